//! How the time of a tick of RobotDodge, and of a fight, grows with the number of foes.

use crate::report::{Report, Target};
use crate::statistics::median;
use sink_or_swarm::rules::arena::Fight;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::dodge::Round;
use sink_or_swarm::rules::field::Controls;
use sink_or_swarm::rules::geometry::heading;
use std::time::{Duration, Instant};

const RUNS: usize = 21;
const TICKS_IN_A_RUN: u32 = 3000;
const FEW_ROBOTS: usize = 200;
const MANY_ROBOTS: usize = 2000;
const BULLETS: usize = 30;
const FEW_FOES: usize = 100;
const MANY_FOES: usize = 1000;
const TICKS_IN_A_FIGHT: u32 = 600;
const TIMES_AS_LONG: Target = Target::AtMost(12.0);

pub fn run(report: &mut Report) {
    let what = format!("A tick with {BULLETS} bullets");
    compare(report, &what, "robots", [FEW_ROBOTS, MANY_ROBOTS], microseconds_a_tick);
    let what = "A tick of a fight, at the same crowding, burning and chained";
    compare(report, what, "foes", [FEW_FOES, MANY_FOES], microseconds_a_tick_of_a_fight);
}

fn compare(
    report: &mut Report,
    what: &str,
    whom: &str,
    counts: [usize; 2],
    time: fn(usize) -> f64,
) {
    let [few, many] = counts;
    let mut with_few = Vec::new();
    let mut with_many = Vec::new();
    // The two take turns, so that a busy moment on the machine falls on both.
    for _ in 0..RUNS {
        with_few.push(time(few));
        with_many.push(time(many));
    }
    let quick = median(with_few);
    let slow = median(with_many);
    let ratio = slow / quick;
    let line = format!(
        "{what}, median of {RUNS}: {slow:.0} µs with {many} {whom}, {quick:.1} µs with {few}: {ratio:.1} x"
    );
    report.check(&line, ratio, &TIMES_AS_LONG);
}

fn microseconds_a_tick_of_a_fight(foes: usize) -> f64 {
    let mut fight = Fight::for_a_swarm();
    let mut spent = Duration::ZERO;
    for tick in 0..TICKS_IN_A_FIGHT {
        fight.swarm(foes);
        fight.close_ranks();
        let controls =
            Controls { aim: heading(tick as f32) * 100.0, hold: true, ..Controls::default() };
        let start = Instant::now();
        fight.tick(controls);
        spent += start.elapsed();
    }
    spent.as_secs_f64() * 1e6 / f64::from(TICKS_IN_A_FIGHT)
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
