//! The arena: a warrior against a crew of one monster, in real time, on RobotDodge's deck.
//!
//! A fight holds no dice, only counts of what it has drawn, so its whole state can be saved.

mod behaviour;
mod danger;
pub mod decks;
mod enemy;
mod foe;
mod hazards;
mod hero;
pub mod hull;
#[cfg(test)]
mod tests;
mod tick;

pub use danger::{Danger, Odds};
pub use enemy::{Enemy, WindUp};
pub use foe::Foe;
pub use hazards::{BEAM_WIDTH, Beam, Hazards, Patch};
pub use hero::{Handling, Hero, MISSILE_SPEED, Missile, SPEED};

use super::dice::Seed;
use super::geometry::Vec2;
use super::monster::Recipe;
use super::warrior::{LevelUp, Points, Warrior};
use serde::{Deserialize, Serialize};

/// The sizes of crew that the Forge offers, and the usual one.
pub const CREWS: [u32; 3] = [12, 24, 48];
pub const USUAL_CREW: u32 = CREWS[1];
const LARGEST_CREW: u32 = 200;
/// More than can be in the air at once.
const MOST_MISSILES: usize = 200;
/// The clock stops here, after more than a year.
const LONGEST_FIGHT: u32 = u32::MAX / 2;

/// What happened in a tick. Screens turn these into effects and sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightEvent {
    Threw,
    Struck { at: Vec2, damage: u32, is_critical: bool },
    Slain { at: Vec2 },
    Marked,
    Zapped(Beam),
    Hurt { damage: u32 },
    WeaponBroke,
    LevelledUp(LevelUp),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    seed: Seed,
    warrior: Warrior,
    points: Points,
    foe: Foe,
    crew: u32,
    ticks: u32,
    entered: u32,
    blows: u32,
    hero: Hero,
    enemies: Vec<Enemy>,
    missiles: Vec<Missile>,
    hazards: Hazards,
}

impl Fight {
    pub fn new(seed: Seed, warrior: Warrior, points: Points, foe: Foe, crew: u32) -> Fight {
        Fight {
            seed,
            warrior,
            points,
            foe,
            crew,
            ticks: 0,
            entered: 0,
            blows: 0,
            hero: Hero::new(),
            enemies: Vec::new(),
            missiles: Vec::new(),
            hazards: Hazards::default(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.warrior.is_dead() {
            Some(Outcome::Lost)
        } else if self.left() == 0 {
            Some(Outcome::Won)
        } else {
            None
        }
    }

    /// The experience for each kill.
    pub fn bounty(&self) -> u32 {
        let Some(recipe) = self.monster() else { return 0 };
        let monster = recipe.build();
        monster.hp() + monster.attack()
    }

    pub fn slain(&self) -> u32 {
        self.entered - self.enemies.len() as u32
    }

    /// Those on deck and those still to come.
    pub fn left(&self) -> u32 {
        self.crew - self.slain()
    }

    pub fn crew(&self) -> u32 {
        self.crew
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

    /// A raid has none.
    pub fn monster(&self) -> Option<&Recipe> {
        self.foe.monster()
    }

    pub fn foe(&self) -> &Foe {
        &self.foe
    }

    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    pub fn hazards(&self) -> &Hazards {
        &self.hazards
    }

    /// Whether one that was read from a save has values that the rules can work with.
    pub fn is_possible(&self) -> bool {
        self.warrior.is_possible()
            && self.ticks <= LONGEST_FIGHT
            && (1..=LARGEST_CREW).contains(&self.crew)
            && self.entered <= self.crew
            && self.enemies.len() <= self.entered as usize
            && self.hero.is_possible()
            && self.enemies.iter().all(|enemy| enemy.is_possible(&self.foe))
            && self.missiles.len() <= MOST_MISSILES
            && self.missiles.iter().all(Missile::is_possible)
            && self.hazards.are_possible()
    }
}
