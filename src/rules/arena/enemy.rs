//! One of the crew on deck: all that changes about it during a fight.

use super::Foe;
use crate::rules::field::{Body, ticks};
use crate::rules::geometry::Vec2;
use serde::{Deserialize, Serialize};

/// The ages of a charge at which the Beast sets off, stops, and may charge again.
pub const CHARGE_BEGINS: u32 = ticks(0.6);
pub const CHARGE_ENDS: u32 = ticks(1.2);
pub const CHARGE_FORGOTTEN: u32 = ticks(2.7);
/// Only a flagship's chief has a larger radius than this.
const GIANT_RADIUS: f32 = 40.0;

/// One of the crew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub body: Body,
    pub hp: u32,
    pub full_hp: u32,
    /// Ticks since it came.
    pub age: u32,
    /// Its age when it was last struck.
    pub struck_at: Option<u32>,
    pub(super) charge: Option<ChargeLine>,
    /// Drawn when it enters: which way it circles, and when it first fires.
    pub(super) whim: u16,
}

/// The line that an enemy has fixed on. A save holds it as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(Vec2, u32)", into = "(Vec2, u32)")]
pub(super) struct ChargeLine {
    pub direction: Vec2,
    /// Ticks since it was fixed.
    pub age: u32,
}

pub struct WindUp {
    pub direction: Vec2,
    /// How near it is to setting off, from 0 to 1.
    pub progress: f32,
}

impl Enemy {
    pub(super) fn new(body: Body, hp: u32, whim: u16) -> Enemy {
        Enemy { body, hp, full_hp: hp, age: 0, struck_at: None, charge: None, whim }
    }

    pub(super) fn take_damage(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
        self.struck_at = Some(self.age);
    }

    pub(super) fn is_possible(&self, foe: &Foe) -> bool {
        // Only a robot ever crosses the edge.
        let margin = if *foe == Foe::Robots { self.body.radius } else { 0.0 };
        self.body.is_possible(margin)
            && (1..=self.full_hp).contains(&self.hp)
            && self.full_hp <= foe.last_member().hp
            && self.struck_at.is_none_or(|struck_at| struck_at <= self.age)
            && self.charge.is_none_or(ChargeLine::is_possible)
    }

    pub fn is_giant(&self) -> bool {
        self.body.radius > GIANT_RADIUS
    }

    /// While it stands before a charge.
    pub fn wind_up(&self) -> Option<WindUp> {
        let charge = self.charge?;
        if charge.age >= CHARGE_BEGINS {
            return None;
        }
        let progress = charge.age as f32 / CHARGE_BEGINS as f32;
        Some(WindUp { direction: charge.direction, progress })
    }
}

impl ChargeLine {
    fn is_possible(self) -> bool {
        self.direction.is_normalized() && self.age < CHARGE_FORGOTTEN
    }
}

impl From<(Vec2, u32)> for ChargeLine {
    fn from((direction, age): (Vec2, u32)) -> ChargeLine {
        ChargeLine { direction, age }
    }
}

impl From<ChargeLine> for (Vec2, u32) {
    fn from(charge: ChargeLine) -> (Vec2, u32) {
        (charge.direction, charge.age)
    }
}
