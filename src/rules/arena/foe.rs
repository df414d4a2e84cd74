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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Foe {
    Crew(Recipe),
    /// A crew whose last is a giant.
    Flagship(Recipe),
    /// They fly straight across, and any blow destroys one.
    Robots,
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
        ticks(if *self == Foe::Robots { 20.0 } else { 40.0 })
    }

    /// The radius and hp of one who enters.
    pub(super) fn build(&self, is_last: bool) -> (f32, u32) {
        match self {
            Foe::Flagship(monster) if is_last => {
                (CHIEF_RADIUS, CHIEF_STRENGTH * monster.build().hp())
            }
            Foe::Crew(monster) | Foe::Flagship(monster) => (MONSTER_RADIUS, monster.build().hp()),
            Foe::Robots => (ROBOT_RADIUS, 1),
        }
    }

    pub(super) fn damage_to(&self, warrior: &Warrior) -> u32 {
        self.monster()
            .map_or(ROBOT_DAMAGE, |monster| warrior.damage_taken(monster.build().attack()))
    }
}
