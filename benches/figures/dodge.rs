//! How long bots last in RobotDodge.

use crate::bots::{AVERAGE, Bot, EXPERT, NOVICE, Skill};
use crate::{mean, trials};
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::dodge::Round;

const ROUNDS: u64 = 1000;

pub fn run() {
    println!("Seconds of RobotDodge, over {ROUNDS} rounds");
    for skill in [None, Some(NOVICE), Some(AVERAGE), Some(EXPERT)] {
        let name = skill.map_or("standing still", |skill| skill.name);
        println!("  {name:16} {}", mean(trials(ROUNDS, |seed| seconds(skill, seed))));
    }
}

fn seconds(skill: Option<Skill>, seed: Seed) -> f64 {
    let (mut round, mut bot) = (Round::new(seed), skill.map(|skill| Bot::new(skill, seed)));
    while !round.is_over() {
        round.tick(bot.as_mut().map(|bot| bot.dodge(&round)).unwrap_or_default());
    }
    round.score().into()
}
