//! How many shots each level of the computer needs, with silent hits, and how long it thinks.

mod hider;

use crate::report::Report;
use crate::statistics::{Mean, trials};
use hider::Hider;
use rand::RngExt;
use rand::seq::IndexedRandom;
use sink_or_swarm::rules::battleship::computer::{self, Habits};
use sink_or_swarm::rules::battleship::{Level, Options, ShipKind, Shot, Square, TargetGrid, Terms};
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use std::time::Instant;
use strum::{EnumCount, IntoEnumIterator};

const OPTIONS: Options = Options { silent_hits: true, no_touching: false, salvo: false };
/// A series is played with one person. The memory is wiped between series.
const GAMES_IN_A_SERIES: usize = 20;
const UNIFORM_SERIES: u64 = 500;
const SERIES_FOR_A_HABIT: u64 = 50;
/// Against a habit, these first games of a series are not counted.
const GAMES_TO_LEARN: usize = 5;
/// Added to a square's chance at random, to choose between squares that are equally likely.
const LARGEST_NUDGE: f32 = 1e-5;

#[derive(Clone, Copy, PartialEq)]
enum Shooter {
    Random,
    Likeliest,
    Computer(Level),
}

const ADMIRAL: Shooter = Shooter::Computer(Level::Admiral);

struct FinishedGame {
    shots: usize,
    seconds: f64,
}

/// These figures have no targets.
pub fn run(_report: &mut Report) {
    println!("Shots to sink uniform fleets, in {UNIFORM_SERIES} series of {GAMES_IN_A_SERIES}");
    print_row("at random", &against_uniform_fleets(Shooter::Random));
    print_row("likeliest square", &against_uniform_fleets(Shooter::Likeliest));
    for level in Level::iter() {
        print_row(&level.to_string(), &against_uniform_fleets(Shooter::Computer(level)));
    }

    println!(
        "Against habits, in {SERIES_FOR_A_HABIT} series, after {GAMES_TO_LEARN} games: \
         the Admiral, then the likeliest square"
    );
    for hider in Hider::iter() {
        if hider != Hider::Anywhere {
            print_row(hider.name(), &against_a_habit(ADMIRAL, hider));
            print_row("", &against_a_habit(Shooter::Likeliest, hider));
        }
    }
}

fn against_uniform_fleets(shooter: Shooter) -> Vec<FinishedGame> {
    let all_series = trials(UNIFORM_SERIES, |seed| play_series(shooter, Hider::Anywhere, seed));
    all_series.into_iter().flatten().collect()
}

fn against_a_habit(shooter: Shooter, hider: Hider) -> Vec<FinishedGame> {
    let mut counted = Vec::new();
    for mut series in trials(SERIES_FOR_A_HABIT, |seed| play_series(shooter, hider, seed)) {
        counted.extend(series.split_off(GAMES_TO_LEARN));
    }
    counted
}

fn print_row(name: &str, games: &[FinishedGame]) {
    let shots: Vec<f64> = games.iter().map(|game| game.shots as f64).collect();
    let seconds: f64 = games.iter().map(|game| game.seconds).sum();
    let milliseconds_a_shot = 1000.0 * seconds / shots.iter().sum::<f64>();
    println!("  {name:18} {}   {milliseconds_a_shot:.3} ms a shot", Mean::of(&shots));
}

fn play_series(shooter: Shooter, hider: Hider, seed: Seed) -> Vec<FinishedGame> {
    let mut hiders_dice = seed.dice(Purpose::RandomFleet, 0);
    let mut shooters_dice = seed.dice(Purpose::ComputerShot, 0);
    let mut habits = Habits::default();
    let mut past_fleets = Vec::new();
    let mut games = Vec::new();
    for _ in 0..GAMES_IN_A_SERIES {
        let fleet = hider.hide(&past_fleets, &mut hiders_dice);
        let mut grid = TargetGrid::default();
        let start = Instant::now();
        while grid.ships_sunk() < ShipKind::COUNT {
            let square = aim(shooter, &grid, &habits, &mut shooters_dice);
            let call = fleet.call(square, &grid, OPTIONS);
            grid.record(Shot { square, call });
        }
        if shooter == ADMIRAL {
            habits.learn(&fleet);
        }
        past_fleets.push(fleet);
        let seconds = start.elapsed().as_secs_f64();
        games.push(FinishedGame { shots: grid.shots().len(), seconds });
    }
    games
}

fn aim(shooter: Shooter, grid: &TargetGrid, habits: &Habits, dice: &mut Dice) -> Square {
    match shooter {
        Shooter::Random => *unknown_squares(grid).choose(dice).unwrap(),
        Shooter::Likeliest => likeliest_square(grid, dice),
        Shooter::Computer(level) => {
            let terms = Terms { level, options: OPTIONS };
            computer::choose(grid.shots(), 1, terms, habits, dice)[0]
        }
    }
}

fn unknown_squares(grid: &TargetGrid) -> Vec<Square> {
    Square::all().filter(|&square| grid.call_at(square).is_none()).collect()
}

fn likeliest_square(grid: &TargetGrid, dice: &mut Dice) -> Square {
    let mut chances = computer::chances(grid.shots(), OPTIONS.no_touching);
    for chance in &mut chances {
        *chance += dice.random_range(0.0..LARGEST_NUDGE);
    }
    let by_chance = |a: &Square, b: &Square| chances[a.index()].total_cmp(&chances[b.index()]);
    unknown_squares(grid).into_iter().max_by(by_chance).unwrap()
}
