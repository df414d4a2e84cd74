//! How long bots last in RobotDodge.

use crate::bots::{AVERAGE, EXPERT, EXPERT_SECONDS, NOVICE, NOVICE_SECONDS};
use crate::bots::{Skill, seconds_survived};
use crate::report::{Report, Target};
use crate::statistics::{Mean, trials};
use std::ops::RangeInclusive;

const ROUNDS: u64 = 1000;

pub fn run(report: &mut Report) {
    println!("Seconds of RobotDodge, over {ROUNDS} rounds");
    println!("  {:16} {}", "standing still", mean_seconds(None));
    check(report, NOVICE, NOVICE_SECONDS);
    println!("  {:16} {}", AVERAGE.name, mean_seconds(Some(AVERAGE)));
    check(report, EXPERT, EXPERT_SECONDS);
}

fn check(report: &mut Report, skill: Skill, wanted: RangeInclusive<u32>) {
    let mean = mean_seconds(Some(skill));
    let target = Target::Within(f64::from(*wanted.start())..=f64::from(*wanted.end()));
    report.check(&format!("  {:16} {mean}", skill.name), mean.value, &target);
}

fn mean_seconds(skill: Option<Skill>) -> Mean {
    let scores = trials(ROUNDS, |seed| f64::from(seconds_survived(skill, seed)));
    Mean::of(&scores)
}
