//! The warrior on deck, and how their stats and weapon act in a fight.

use crate::rules::dice::Dice;
use crate::rules::field::{self, Body, Bullet, Controls, TICKS_PER_SECOND, ticks};
use crate::rules::geometry::Vec2;
use crate::rules::warrior::{Stat, Warrior, WeaponKind};
use rand::RngExt;
use serde::{Deserialize, Serialize};

const RADIUS: f32 = 16.0;
pub const SPEED: f32 = 260.0;
const RECOVERY: u32 = ticks(1.0);
pub const MISSILE_SPEED: f32 = 900.0;
/// Attacks a second that a point of speed adds.
const RATE_PER_SPEED: f32 = 0.3;
const SLOWEST_RATE: f32 = 1.0;
const FASTEST_RATE: f32 = 20.0;
const CRITICAL_PERCENT_PER_ACCURACY: i32 = 10;
const CRITICAL_FACTOR: u32 = 2;
/// So much defense halves a hit.
const HALVING_DEFENSE: u32 = 5;
/// No weapon reaches further, and no warrior that a save may hold strikes harder.
const LONGEST_REACH: f32 = 500.0;
const MOST_DAMAGE: u32 = 100_000;

/// How a kind of weapon is thrown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handling {
    /// Attacks a second at speed 0.
    pub rate: f32,
    pub reach: f32,
    pub radius: f32,
}

impl WeaponKind {
    pub fn handling(self) -> Handling {
        match self {
            WeaponKind::Hands => Handling { rate: 3.0, reach: 160.0, radius: 18.0 },
            WeaponKind::Sword => Handling { rate: 2.4, reach: 360.0, radius: 14.0 },
            WeaponKind::Axe => Handling { rate: 1.6, reach: 285.0, radius: 14.0 },
            WeaponKind::Staff => Handling { rate: 2.4, reach: 420.0, radius: 8.0 },
        }
    }
}

/// The Forge allows any stats, so each of these is bounded.
impl Warrior {
    pub fn attacks_per_second(&self) -> f32 {
        let speed = self.effective()[Stat::Speed] as f32;
        let rate = self.weapon().kind().handling().rate + RATE_PER_SPEED * speed;
        rate.clamp(SLOWEST_RATE, FASTEST_RATE)
    }

    /// The chance in a hundred that a blow counts double.
    pub fn critical_percent(&self) -> i32 {
        (CRITICAL_PERCENT_PER_ACCURACY * self.effective()[Stat::Accuracy]).clamp(0, 100)
    }

    /// What a blow with this roll does, if it is not critical.
    pub fn damage_dealt(&self, roll: u32) -> u32 {
        roll.saturating_add_signed(self.effective()[Stat::Attack]).max(1)
    }

    /// What a hit from a monster with this attack costs.
    pub fn damage_taken(&self, attack: u32) -> u32 {
        let defense = self.effective()[Stat::Defense].max(0) as u32;
        divide_to_nearest(attack * HALVING_DEFENSE, HALVING_DEFENSE + defense).max(1)
    }
}

fn divide_to_nearest(dividend: u32, divisor: u32) -> u32 {
    (2 * dividend + divisor) / (2 * divisor)
}

/// A blow in flight. Its damage was rolled when it was thrown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missile {
    pub bullet: Bullet,
    pub damage: u32,
    pub is_critical: bool,
    /// How much further it can go.
    pub reach: f32,
}

impl Missile {
    /// The last step is cut short, so that the reach is exact.
    pub(super) fn fly(&mut self) {
        let full_step = MISSILE_SPEED * field::TICK;
        let step = full_step.min(self.reach);
        self.bullet.body.advance(self.bullet.velocity * (step / full_step));
        self.reach -= step;
    }

    pub(super) fn is_possible(&self) -> bool {
        self.bullet.body.is_possible(LONGEST_REACH - self.reach)
            && (self.bullet.velocity.length() - MISSILE_SPEED).abs() < 1.0
            && (0.0..=LONGEST_REACH).contains(&self.reach)
            && self.damage <= MOST_DAMAGE
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub body: Body,
    /// The unit vector towards the pointer.
    pub facing: Vec2,
    /// Ticks until the next blow. The fraction carries over, so that any rate is kept exactly.
    pub reload: f32,
    /// A click that came too soon after a blow, and is thrown when it can be.
    click_waiting: bool,
    recovery: u32,
}

impl Hero {
    pub(super) fn new() -> Hero {
        let body = Body::new(field::CENTER, RADIUS);
        Hero { body, facing: Vec2::X, reload: 0.0, click_waiting: false, recovery: 0 }
    }

    /// Walks and aims for one tick, and returns whether a blow is to be thrown.
    pub(super) fn act(&mut self, controls: Controls) -> bool {
        self.recovery = self.recovery.saturating_sub(1);
        self.body.walk(controls.walk, SPEED);
        self.facing = self.body.direction_to(controls.aim).unwrap_or(self.facing);
        self.click_waiting |= controls.click;
        self.reload = if self.reload > 0.0 { self.reload - 1.0 } else { 0.0 };
        if self.reload > 0.0 {
            return false;
        }
        let wants_to_throw = self.click_waiting || controls.hold;
        self.click_waiting = false;
        wants_to_throw
    }

    pub(super) fn throw(&mut self, warrior: &mut Warrior, dice: &mut Dice) -> Missile {
        self.reload += TICKS_PER_SECOND as f32 / warrior.attacks_per_second();
        let roll = warrior.weapon_mut().strike(dice);
        let is_critical = dice.random_range(0..100) < warrior.critical_percent();
        let mut damage = warrior.damage_dealt(roll);
        if is_critical {
            damage *= CRITICAL_FACTOR;
        }
        let Handling { reach, radius, .. } = warrior.weapon().kind().handling();
        let bullet = Bullet {
            body: Body::new(self.body.position, radius),
            velocity: self.facing * MISSILE_SPEED,
        };
        Missile { bullet, damage, is_critical, reach }
    }

    pub(super) fn is_possible(&self) -> bool {
        let longest_reload = TICKS_PER_SECOND as f32 / SLOWEST_RATE;
        self.body.is_possible(0.0)
            && self.body.radius == RADIUS
            && self.facing.is_normalized()
            && (-1.0..=longest_reload).contains(&self.reload)
            && self.recovery <= RECOVERY
    }

    pub(super) fn hurt(&mut self) {
        self.recovery = RECOVERY;
    }

    /// Hurt a moment ago, and safe for now.
    pub fn is_recovering(&self) -> bool {
        self.recovery > 0
    }
}
