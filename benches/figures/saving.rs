//! What a move costs with a small collection and with a full one, on a real disk.

#[path = "../../tests/bots/big_save.rs"]
mod big_save;

use crate::report::{Report, Target};
use crate::statistics::median;
use glam::vec2;
use sink_or_swarm::app::{App, Device, Link};
use sink_or_swarm::platform::{ControlId, Event, Mirror, Node, SaveFolder};
use sink_or_swarm::rules::calendar::Moment;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::ui::View;
use std::fs;
use std::time::Instant;
use tempfile::TempDir;

const ROUNDS: usize = 9;
const MOVES_A_ROUND: usize = 5;
const FEW_ENTRIES: usize = 10;
const MANY_ENTRIES: usize = 1000;
const TIMES_AS_LONG: Target = Target::AtMost(2.0);
const FRAME: f32 = 1.0 / 60.0;
const FRAMES_FOR_A_REPLY: usize = 120;

/// The game with no window, and the folder that its save is in.
struct Sitting {
    app: App,
    mirror: Mirror,
    _folder: TempDir,
}

pub fn run(report: &mut Report) {
    compare(report, "A shot", time_shots);
    compare(report, "A fight's checkpoint", time_checkpoints);
}

/// The two sizes take turns, so that a busy moment on the machine falls on both.
fn compare(report: &mut Report, what: &str, time_moves: fn(usize) -> Vec<f64>) {
    let mut with_few = Vec::new();
    let mut with_many = Vec::new();
    for _ in 0..ROUNDS {
        with_few.extend(time_moves(FEW_ENTRIES));
        with_many.extend(time_moves(MANY_ENTRIES));
    }
    let moves = with_many.len();
    let few = median(with_few);
    let many = median(with_many);
    let ratio = many / few;
    let line = format!(
        "{what} on a disk, with {MANY_ENTRIES} full monsters and warriors, median of {moves}: \
         {many:.2} ms, against {few:.2} with {FEW_ENTRIES}: {ratio:.2} x"
    );
    report.check(&line, ratio, &TIMES_AS_LONG);
}

fn time_shots(entries: usize) -> Vec<f64> {
    let mut sitting = Sitting::open("battleship", entries);
    let mut times = Vec::new();
    for _ in 0..MOVES_A_ROUND {
        let square = find(&sitting.mirror.nodes, ": unknown").expect("a square is left");
        let before = sitting.app.save().in_progress.battleship.clone();
        times.push(sitting.timed_frame(vec![Event::Activate(square)]));
        assert_ne!(sitting.app.save().in_progress.battleship, before, "no shot was fired");
        for _ in 0..FRAMES_FOR_A_REPLY {
            sitting.timed_frame(Vec::new());
        }
    }
    times
}

fn time_checkpoints(entries: usize) -> Vec<f64> {
    let mut sitting = Sitting::open("forge", entries);
    let resume = find(&sitting.mirror.nodes, "Resume").expect("the fight is paused");
    sitting.timed_frame(vec![Event::Activate(resume)]);
    let mut times = Vec::new();
    while times.len() < MOVES_A_ROUND {
        let before = sitting.app.save().in_progress.fight.clone().expect("the fight goes on");
        let time = sitting.timed_frame(Vec::new());
        if sitting.app.save().in_progress.fight.as_ref() != Some(&before) {
            times.push(time);
        }
    }
    times
}

/// The first control whose name ends so.
fn find(nodes: &[Node], ending: &str) -> Option<ControlId> {
    for node in nodes {
        if node.id.is_some() && node.name.ends_with(ending) {
            return node.id;
        }
        if let Some(id) = find(&node.children, ending) {
            return Some(id);
        }
    }
    None
}

fn view() -> View {
    View::new(vec2(1280.0, 720.0), 1.0)
}

impl Sitting {
    fn open(game: &str, entries: usize) -> Sitting {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("save.json"), big_save::big_save(entries)).unwrap();
        let storage = Box::new(SaveFolder::new(Some(folder.path().into())));
        let fresh_seed = || Seed(1);
        let device =
            Device { view: view(), now: Moment::default(), reduced_motion: false, fresh_seed };
        let link = Link::read(&[("game".into(), game.into())]);
        let mut app = App::new(link, storage, device);
        let mirror = app.frame(view(), FRAME, Vec::new());
        Sitting { app, mirror, _folder: folder }
    }

    /// In milliseconds.
    fn timed_frame(&mut self, events: Vec<Event>) -> f64 {
        let start = Instant::now();
        self.mirror = self.app.frame(view(), FRAME, events);
        start.elapsed().as_secs_f64() * 1000.0
    }
}
