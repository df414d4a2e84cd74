//! A pet's bubbles and bombs, in the air. They light no keg, since a keg would hurt the hero.

use super::Trick;
use super::knack::Outing;
use crate::rules::arena::{Cause, Fight, LARGEST_COUNT, is_plausible};
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2};
use serde::{Deserialize, Serialize};

pub(super) const MOST_THROWS: usize = 16;
const FLIGHT: u32 = ticks(0.6);
const BUBBLE_RADIUS: f32 = 46.0;
const BOMB_RADIUS: f32 = 72.0;
const BOMB_SHOVE: f32 = 650.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThrowKind {
    Bubble,
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Throw {
    pub kind: ThrowKind,
    pub from: Vec2,
    /// It follows its quarry, for as long as that lives.
    pub to: Vec2,
    /// A foe's number.
    quarry: u32,
    age: u32,
    damage: u32,
}

impl Throw {
    /// From 0 when it is thrown to 1 when it lands.
    pub fn progress(&self) -> f32 {
        self.age as f32 / FLIGHT as f32
    }

    pub(super) fn is_possible(&self) -> bool {
        is_plausible(self.from)
            && is_plausible(self.to)
            && self.age < FLIGHT
            && self.damage <= LARGEST_COUNT
    }
}

impl Outing<'_> {
    pub fn throw(&mut self, kind: ThrowKind, quarry: usize, percent: u32) {
        if self.fight.pets.throws.len() < MOST_THROWS {
            let throw = Throw {
                kind,
                from: self.here(),
                to: self.place_of(quarry),
                quarry: self.fight.foes[quarry].number,
                age: 0,
                damage: self.damage(percent),
            };
            self.fight.pets.throws.push(throw);
            self.fight.tell(Trick::Threw(kind));
        }
    }
}

impl Fight {
    pub(super) fn fly_throws(&mut self) {
        for mut throw in std::mem::take(&mut self.pets.throws) {
            throw.age += 1;
            if let Some(quarry) = self.foes.iter().find(|foe| foe.number == throw.quarry) {
                throw.to = quarry.position();
            }
            if throw.age < FLIGHT {
                self.pets.throws.push(throw);
            } else {
                self.land(throw);
            }
        }
    }

    fn land(&mut self, Throw { kind, to, damage, .. }: Throw) {
        let radius = if kind == ThrowKind::Bomb { BOMB_RADIUS } else { BUBBLE_RADIUS };
        let area = Capsule::round(to, radius);
        self.tell(Trick::Landed(kind, area));
        match kind {
            ThrowKind::Bubble => self.maul(area, damage),
            ThrowKind::Bomb => self.blast(area, damage, BOMB_SHOVE, Cause::Pet),
        }
    }
}
