//! How many shots a hunter needs for the Admiral's fleets, and for uniform ones.

use super::hunter::Hunter;
use super::{DUELS, GAMES_IN_A_DUEL, GAMES_TO_SIZE_UP, OPTIONS};
use crate::report::{Report, Target};
use crate::statistics::{Mean, trials};
use sink_or_swarm::rules::battleship::computer::Hideouts;
use sink_or_swarm::rules::battleship::{Level, Opponent};
use sink_or_swarm::rules::dice::{Purpose, Seed};
use strum::IntoEnumIterator;

pub fn run(report: &mut Report) {
    println!(
        "A hunter's shots at the Admiral's fleets, in {DUELS} series of {GAMES_IN_A_DUEL}, \
         after {GAMES_TO_SIZE_UP} games"
    );
    for hunter in Hunter::iter() {
        let hidden = shots_needed(hunter, Level::Admiral);
        let uniform = shots_needed(hunter, Level::Captain);
        let line = format!("  {:38} {hidden}, and {uniform} at uniform ones", hunter.name());
        match hunter {
            Hunter::Density => report.check(&line, hidden.value, &Target::AtLeast(49.0)),
            Hunter::Sweep => report.check(&line, hidden.value, &Target::AtLeast(58.0)),
            Hunter::Parity => report.check(&line, hidden.value, &Target::AtLeast(49.5)),
            _ => println!("{line}"),
        }
    }
}

fn shots_needed(hunter: Hunter, level: Level) -> Mean {
    Mean::of(&trials(DUELS, |seed| play_series(hunter, level, seed)).concat())
}

fn play_series(hunter: Hunter, level: Level, mut seed: Seed) -> Vec<f64> {
    let mut dice = seed.dice(Purpose::ComputerShot, 0);
    let mut hideouts = Hideouts::default();
    let mut shots = Vec::new();
    let mut counts = Vec::new();
    for _ in 0..GAMES_IN_A_DUEL {
        seed = seed.next();
        let fleet = Opponent { seed, level }.hide_a_fleet(OPTIONS, &hideouts);
        shots = hunter.hunt(&fleet, &shots, &mut dice);
        hideouts.learn(&shots);
        counts.push(shots.len() as f64);
    }
    counts.split_off(GAMES_TO_SIZE_UP)
}
