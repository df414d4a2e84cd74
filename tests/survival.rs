//! How long bots last in RobotDodge. The benchmark has the exact figures.

#[allow(dead_code)] // the Voyage's tests use the rest
mod bots;

use bots::{EXPERT, EXPERT_SECONDS, NOVICE, NOVICE_SECONDS, seconds_survived};
use sink_or_swarm::rules::dice::Seed;

const ROUNDS: u32 = 40;

#[test]
fn a_first_try_lasts_about_45_seconds_and_three_minutes_is_excellent() {
    for (skill, wanted) in [(NOVICE, NOVICE_SECONDS), (EXPERT, EXPERT_SECONDS)] {
        let mut total = 0;
        for round in 0..ROUNDS {
            total += seconds_survived(Some(skill), Seed(round.into()));
        }
        let mean = total / ROUNDS;
        assert!(wanted.contains(&mean), "{}: {mean}", skill.name);
    }
}
