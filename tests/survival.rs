//! How long bots last in RobotDodge. The benchmark has the exact figures.

#[allow(dead_code)] // the Voyage's tests use the rest
mod bots;

use bots::{EXPERT, NOVICE, seconds_survived};
use sink_or_swarm::rules::dice::Seed;

#[test]
fn a_first_try_lasts_about_45_seconds_and_three_minutes_is_excellent() {
    for (skill, wanted) in [(NOVICE, 40..=52), (EXPERT, 150..=195)] {
        let mean = (0..40).map(|seed| seconds_survived(Some(skill), Seed(seed))).sum::<u32>() / 40;
        assert!(wanted.contains(&mean), "{}: {mean}", skill.name);
    }
}
