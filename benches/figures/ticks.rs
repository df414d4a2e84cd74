//! How the time of a tick of RobotDodge grows with the number of robots.

use crate::report::{Report, Target};
use crate::statistics::median;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::dodge::Round;
use sink_or_swarm::rules::field::Controls;
use std::time::{Duration, Instant};

const RUNS: usize = 21;
const TICKS_IN_A_RUN: u32 = 3000;
const FEW_ROBOTS: usize = 200;
const MANY_ROBOTS: usize = 2000;
const BULLETS: usize = 30;
const TIMES_AS_LONG: Target = Target::AtMost(12.0);

pub fn run(report: &mut Report) {
    let mut with_few = Vec::new();
    let mut with_many = Vec::new();
    // The two take turns, so that a busy moment on the machine falls on both.
    for _ in 0..RUNS {
        with_few.push(microseconds_a_tick(FEW_ROBOTS));
        with_many.push(microseconds_a_tick(MANY_ROBOTS));
    }
    let few = median(with_few);
    let many = median(with_many);
    let ratio = many / few;
    let line = format!(
        "A tick with {BULLETS} bullets, median of {RUNS}: {many:.0} µs with {MANY_ROBOTS} robots, \
         {few:.1} µs with {FEW_ROBOTS}: {ratio:.1} x"
    );
    report.check(&line, ratio, &TIMES_AS_LONG);
}

fn microseconds_a_tick(robots: usize) -> f64 {
    let mut round = Round::new(Seed(1));
    let mut spent = Duration::ZERO;
    for _ in 0..TICKS_IN_A_RUN {
        round.swarm(robots, BULLETS);
        let start = Instant::now();
        round.tick(Controls::default());
        spent += start.elapsed();
    }
    spent.as_secs_f64() * 1e6 / f64::from(TICKS_IN_A_RUN)
}
