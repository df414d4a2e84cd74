//! How long bots last in RobotDodge.

use crate::bots::{AVERAGE, EXPERT, NOVICE, seconds_survived};
use crate::{mean, trials};
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::dodge::Round;

use std::time::{Duration, Instant};

const ROUNDS: u64 = 1000;
const TICKS: u32 = 3000;

pub fn run() {
    println!("Seconds of RobotDodge, over {ROUNDS} rounds");
    for skill in [None, Some(NOVICE), Some(AVERAGE), Some(EXPERT)] {
        let name = skill.map_or("standing still", |skill| skill.name);
        println!(
            "  {name:16} {}",
            mean(trials(ROUNDS, |seed| f64::from(seconds_survived(skill, seed))))
        );
    }
}

pub fn ticks() {
    // The two take turns, so that a busy moment on the machine falls on both.
    let runs: [[f64; 2]; 21] = std::array::from_fn(|_| [200, 2000].map(microseconds_a_tick));
    let [few, many] = [0, 1].map(|crowd| {
        let mut times = runs.map(|run| run[crowd]);
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    println!(
        "A tick with 30 bullets, median of 21: {many:.0} µs with 2,000 robots, {few:.1} µs with 200: {:.1} x (target 12)",
        many / few
    );
}

fn microseconds_a_tick(robots: usize) -> f64 {
    let (mut round, mut spent) = (Round::new(Seed(1)), Duration::ZERO);
    for _ in 0..TICKS {
        round.swarm(robots, 30);
        let start = Instant::now();
        round.tick(Default::default());
        spent += start.elapsed();
    }
    spent.as_secs_f64() * 1e6 / f64::from(TICKS)
}
