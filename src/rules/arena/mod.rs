//! The arena: a warrior against a swarm on a ship's deck, in real time.
//!
//! An [`Encounter`] says what comes, and a [`Fight`] is all that has happened since. It holds no
//! dice, only counts of what it has drawn, so its whole state can be saved. `tick` has the order in
//! which the other files act.

mod behaviour;
mod boss;
mod claw;
mod crowd;
mod danger;
mod deck_hazards;
pub mod decks;
mod enchantments;
mod encounter;
mod events;
mod foe;
mod hazards;
mod hero;
pub mod hull;
mod loot;
mod movement;
mod muster;
mod pet;
mod prowess;
mod relics;
mod spit;
mod swarm;
#[cfg(test)]
mod tests;
mod tick;
mod triggers;
mod twins;
mod weapons;

pub use boss::{Act, Boss, BossKind, PHASES};
pub use claw::CLAW_COSINE;
pub use danger::{Danger, NOTCHES, Odds};
pub use encounter::{CREWS, Crew, Encounter, Pack, USUAL_CREW, Venue};
pub use events::{Cause, FightEvent, Harm, Magic, Outcome, Wonder};
pub use foe::{Attack, Doing, Foe, FoeKind, Threat};
pub use hazards::{Hazards, Patch, Strike, StrikeKind};
pub use hero::{Hero, SPEED, SPEED_ON_ICE};
pub use loot::{Doubloon, Loot};
pub use muster::Opening;
pub use pet::{Pet, Pets, Rush, RushKind, Throw, ThrowKind, Trick};
pub use relics::{Bomb, BombKind, COALS_RADIUS, Critter, CritterKind, DEEPEST_GRUDGE, Kit};
pub use spit::Spittle;
pub use weapons::{Handling, MISSILE_SPEED, Missile};

use super::dice::Seed;
use super::geometry::Vec2;
use super::warrior::{Points, Warrior};
use decks::DeckPlan;
use muster::Muster;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use triggers::Trigger;

/// More than any encounter puts on deck at once.
const MOST_FOES: usize = 400;
/// No count that a save holds is larger, so adding to one cannot overflow. In ticks it is half a year.
const LARGEST_COUNT: u32 = u32::MAX / 4;
/// No place or speed that a save holds is further from nothing.
const FARTHEST: f32 = 10_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    seed: Seed,
    warrior: Warrior,
    points: Points,
    encounter: Encounter,
    ticks: u32,
    blows: u32,
    /// Of the crew. A boss's arms and robots do not count.
    slain: u32,
    // A migration leaves these out, and so starts the fight on an empty deck.
    #[serde(default)]
    hero: Hero,
    #[serde(default)]
    foes: Vec<Foe>,
    #[serde(default)]
    muster: Muster,
    #[serde(default)]
    missiles: Vec<Missile>,
    #[serde(default)]
    hazards: Hazards,
    #[serde(default)]
    loot: Loot,
    #[serde(default)]
    boss: Option<Boss>,
    #[serde(default)]
    pets: Pets,
    #[serde(default)]
    kit: Kit,
    // These two are empty between ticks.
    #[serde(skip)]
    events: Vec<FightEvent>,
    #[serde(skip)]
    triggers: VecDeque<Trigger>,
}

/// False for one that is not a number.
fn is_plausible(vector: Vec2) -> bool {
    vector.abs().cmple(Vec2::splat(FARTHEST)).all()
}

impl Fight {
    pub fn new(seed: Seed, warrior: Warrior, points: Points, encounter: Encounter) -> Fight {
        let mut fight = Fight {
            seed,
            warrior,
            points,
            encounter,
            ticks: 0,
            blows: 0,
            slain: 0,
            hero: Hero::default(),
            foes: Vec::new(),
            muster: Muster::default(),
            missiles: Vec::new(),
            hazards: Hazards::default(),
            loot: Loot::default(),
            boss: None,
            pets: Pets::default(),
            kit: Kit::default(),
            events: Vec::new(),
            triggers: VecDeque::new(),
        };
        if let Some(kind) = fight.encounter.boss {
            fight.summon(kind);
        }
        fight.call_pets();
        fight
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let is_won = match &self.boss {
            Some(boss) => boss.act == Act::Beaten,
            None => self.foes.is_empty() && self.muster.still_to_come(&self.encounter) == 0,
        };
        if self.warrior.is_dead() {
            Some(Outcome::Lost)
        } else if is_won {
            Some(Outcome::Won)
        } else {
            None
        }
    }

    pub fn slain(&self) -> u32 {
        self.slain
    }

    /// The runts and mates on deck.
    pub fn on_deck(&self) -> u32 {
        self.foes.iter().filter(|foe| foe.kind.is_crew()).count() as u32
    }

    /// Those on deck and those still to come, from a hatch or out of a Twin.
    pub fn left(&self) -> u32 {
        self.on_deck() + self.muster.still_to_come(&self.encounter) + self.halves_to_come()
    }

    pub fn crew(&self) -> u32 {
        self.slain + self.left()
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn warrior(&self) -> &Warrior {
        &self.warrior
    }

    pub fn encounter(&self) -> &Encounter {
        &self.encounter
    }

    pub fn plan(&self) -> &'static DeckPlan {
        self.encounter.deck.plan()
    }

    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    pub fn foes(&self) -> &[Foe] {
        &self.foes
    }

    pub fn openings(&self) -> &[Opening] {
        self.muster.openings()
    }

    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    pub fn hazards(&self) -> &Hazards {
        &self.hazards
    }

    pub fn loot(&self) -> &Loot {
        &self.loot
    }

    pub fn boss(&self) -> Option<&Boss> {
        self.boss.as_ref()
    }

    pub fn pets(&self) -> &Pets {
        &self.pets
    }

    /// Whether one that was read from a save has values that the rules can work with.
    pub fn is_possible(&self) -> bool {
        self.warrior.is_possible()
            && self.encounter.is_possible()
            && self.ticks.max(self.slain) <= LARGEST_COUNT
            && self.hero.is_possible()
            && self.foes.len() <= MOST_FOES
            && self.foes.iter().all(Foe::is_possible)
            && self.muster.is_possible(&self.encounter)
            && self.missiles.len() <= weapons::MOST_MISSILES
            && self.missiles.iter().all(Missile::is_possible)
            && self.hazards.are_possible()
            && self.loot.is_possible()
            && self.pets.are_possible(&self.encounter)
            && self.kit.is_possible()
            && self.is_boss_possible()
    }
}
