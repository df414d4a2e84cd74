//! Who comes aboard in a fight.

use crate::rules::field::ticks;
use crate::rules::monster::Recipe;
use crate::rules::warrior::Warrior;
use serde::{Deserialize, Serialize};

const MONSTER_RADIUS: f32 = 20.0;
const CHIEF_RADIUS: f32 = 46.0;
/// A chief has the hp of this many of its crew.
const CHIEF_STRENGTH: u32 = 10;
const ROBOT_RADIUS: f32 = 24.0;
/// One heart, whatever the defense.
const ROBOT_DAMAGE: u32 = 10;
const CREW_ENTRY_TIME: u32 = ticks(40.0);
const ROBOT_ENTRY_TIME: u32 = ticks(20.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Foe {
    Crew(Recipe),
    /// A crew whose last is a giant.
    Flagship(Recipe),
    /// They fly straight across, and any blow destroys one.
    Robots,
}

/// The size and strength of one who enters.
pub(super) struct Physique {
    pub radius: f32,
    pub hp: u32,
}

impl Foe {
    pub fn monster(&self) -> Option<&Recipe> {
        match self {
            Foe::Crew(monster) | Foe::Flagship(monster) => Some(monster),
            Foe::Robots => None,
        }
    }

    /// The ticks over which they all enter.
    pub(super) fn entry_time(&self) -> u32 {
        match self {
            Foe::Crew(_) | Foe::Flagship(_) => CREW_ENTRY_TIME,
            Foe::Robots => ROBOT_ENTRY_TIME,
        }
    }

    /// Any of them but the last to enter.
    pub(super) fn member(&self) -> Physique {
        match self.monster() {
            Some(monster) => Physique { radius: MONSTER_RADIUS, hp: monster.build().hp() },
            None => Physique { radius: ROBOT_RADIUS, hp: 1 },
        }
    }

    pub(super) fn last_member(&self) -> Physique {
        let usual = self.member();
        match self {
            Foe::Flagship(_) => Physique { radius: CHIEF_RADIUS, hp: CHIEF_STRENGTH * usual.hp },
            Foe::Crew(_) | Foe::Robots => usual,
        }
    }

    pub(super) fn damage_to(&self, warrior: &Warrior) -> u32 {
        match self.monster() {
            Some(monster) => warrior.damage_taken(monster.build().attack()),
            None => ROBOT_DAMAGE,
        }
    }
}
