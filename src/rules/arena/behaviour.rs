//! How a monster fights. It composes as the monster does: a base that moves in its own way, inside
//! one decorator for each kind of ability.

use super::Foe;
use super::hazards::Hazards;
use crate::rules::field::{Body, ticks};
use crate::rules::geometry::Vec2;
use crate::rules::monster::{Ability, Base, Recipe};
use serde::{Deserialize, Serialize};

/// An ability's behaviour stops growing at this many repeats. Its hp and attack do not.
pub const FULL_GROWN: u32 = 5;

const ALIEN_SIDEWAYS: f32 = 150.0;
const ALIEN_INWARD: f32 = 80.0;
const BEAST_WALK: f32 = 80.0;
const BEAST_CHARGE: f32 = 420.0;
const BEAST_SIGHT: f32 = 250.0;
/// The ticks of a charge at which the Beast sets off, stops, and may charge again.
const CHARGE_BEGINS: u32 = ticks(0.6);
const CHARGE_ENDS: u32 = ticks(1.2);
const CHARGE_FORGOTTEN: u32 = ticks(2.7);
const UNDEAD_WALK: f32 = 145.0;
const ROBOT_SPEED: f32 = 400.0;

const FLAME_GAP: u32 = ticks(0.25);
const FLAME_TIME: u32 = ticks(2.5);
const FLYING_BOOST: f32 = 0.3;
const LASER_GAP: u32 = ticks(9.0);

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
    /// The line of a charge, and the ticks since that was fixed.
    pub(super) charge: Option<(Vec2, u32)>,
    /// Drawn when it enters: which way it circles, and when it first fires.
    pub(super) whim: u16,
}

impl Enemy {
    pub(super) fn is_possible(&self, foe: &Foe) -> bool {
        let (_, most_hp) = foe.build(true);
        // Only a robot ever crosses the edge.
        let margin = if *foe == Foe::Robots { self.body.radius } else { 0.0 };
        self.body.is_possible(margin)
            && (1..=self.full_hp).contains(&self.hp)
            && self.full_hp <= most_hp
            && self.struck_at.is_none_or(|struck_at| struck_at <= self.age)
            && self
                .charge
                .is_none_or(|(line, since)| line.is_normalized() && since < CHARGE_FORGOTTEN)
    }

    pub fn is_giant(&self) -> bool {
        self.body.radius > 40.0
    }

    /// While it stands before a charge: the line, and how near it is to setting off, from 0 to 1.
    pub fn wind_up(&self) -> Option<(Vec2, f32)> {
        let waiting = self.charge.filter(|&(_, since)| since < CHARGE_BEGINS);
        waiting.map(|(line, since)| (line, since as f32 / CHARGE_BEGINS as f32))
    }
}

pub trait Behaviour {
    /// Decides one tick: returns the velocity, and may leave hazards.
    fn act(&self, enemy: &mut Enemy, hero: Vec2, hazards: &mut Hazards) -> Vec2;

    fn die(&self, _enemy: &Enemy, _hazards: &mut Hazards) {}
}

/// With no monster, a robot's.
pub fn of(recipe: Option<&Recipe>) -> Box<dyn Behaviour> {
    let Some(recipe) = recipe else { return Box::new(Ram) };
    let base: Box<dyn Behaviour> = match recipe.base {
        Base::Alien => Box::new(Spiral),
        Base::Beast => Box::new(Charge),
        Base::Undead => Box::new(Stalk),
    };
    Ability::MENU.into_iter().fold(base, |inner, ability| {
        match (ability, (recipe.count(ability) as u32).min(FULL_GROWN)) {
            (_, 0) => inner,
            (Ability::Fire, repeats) => Box::new(Burning { inner, repeats }),
            (Ability::Flying, repeats) => Box::new(Winged { inner, repeats }),
            (Ability::Lasers, repeats) => Box::new(Sniping { inner, repeats }),
            (Ability::Poison, repeats) => Box::new(Toxic { inner, repeats }),
        }
    })
}

fn towards(enemy: &Enemy, hero: Vec2) -> Vec2 {
    enemy.body.direction_to(hero).unwrap_or(Vec2::X)
}

struct Spiral;

impl Behaviour for Spiral {
    fn act(&self, enemy: &mut Enemy, hero: Vec2, _: &mut Hazards) -> Vec2 {
        let side = if enemy.whim < u16::MAX / 2 { 1.0 } else { -1.0 };
        let inward = towards(enemy, hero);
        inward * ALIEN_INWARD + inward.perp() * side * ALIEN_SIDEWAYS
    }
}

struct Charge;

impl Behaviour for Charge {
    fn act(&self, enemy: &mut Enemy, hero: Vec2, _: &mut Hazards) -> Vec2 {
        let (inward, is_near) =
            (towards(enemy, hero), enemy.body.position.distance(hero) <= BEAST_SIGHT);
        enemy.charge = match enemy.charge {
            Some((line, since)) if since < CHARGE_FORGOTTEN - 1 => Some((line, since + 1)),
            _ => is_near.then_some((inward, 0)),
        };
        match enemy.charge {
            Some((_, ..CHARGE_BEGINS)) => Vec2::ZERO,
            Some((line, CHARGE_BEGINS..CHARGE_ENDS)) => line * BEAST_CHARGE,
            _ => inward * BEAST_WALK,
        }
    }
}

struct Stalk;

impl Behaviour for Stalk {
    fn act(&self, enemy: &mut Enemy, hero: Vec2, _: &mut Hazards) -> Vec2 {
        towards(enemy, hero) * UNDEAD_WALK
    }
}

/// Flies straight at where the hero stood when it came.
struct Ram;

impl Behaviour for Ram {
    fn act(&self, enemy: &mut Enemy, hero: Vec2, _: &mut Hazards) -> Vec2 {
        let line = towards(enemy, hero);
        enemy.charge.get_or_insert((line, CHARGE_BEGINS)).0.normalize_or(Vec2::X) * ROBOT_SPEED
    }
}

struct Burning {
    inner: Box<dyn Behaviour>,
    repeats: u32,
}

impl Behaviour for Burning {
    fn act(&self, enemy: &mut Enemy, hero: Vec2, hazards: &mut Hazards) -> Vec2 {
        if enemy.age.is_multiple_of(FLAME_GAP) {
            hazards.drop_flame(enemy.body.position, FLAME_TIME * self.repeats);
        }
        self.inner.act(enemy, hero, hazards)
    }

    fn die(&self, enemy: &Enemy, hazards: &mut Hazards) {
        self.inner.die(enemy, hazards);
    }
}

struct Winged {
    inner: Box<dyn Behaviour>,
    repeats: u32,
}

impl Behaviour for Winged {
    fn act(&self, enemy: &mut Enemy, hero: Vec2, hazards: &mut Hazards) -> Vec2 {
        self.inner.act(enemy, hero, hazards) * (1.0 + FLYING_BOOST * self.repeats as f32)
    }

    fn die(&self, enemy: &Enemy, hazards: &mut Hazards) {
        self.inner.die(enemy, hazards);
    }
}

struct Sniping {
    inner: Box<dyn Behaviour>,
    repeats: u32,
}

impl Behaviour for Sniping {
    fn act(&self, enemy: &mut Enemy, hero: Vec2, hazards: &mut Hazards) -> Vec2 {
        if enemy.age.wrapping_add(enemy.whim.into()).is_multiple_of(LASER_GAP / self.repeats) {
            hazards.mark_beam(enemy.body.position, towards(enemy, hero));
        }
        self.inner.act(enemy, hero, hazards)
    }

    fn die(&self, enemy: &Enemy, hazards: &mut Hazards) {
        self.inner.die(enemy, hazards);
    }
}

struct Toxic {
    inner: Box<dyn Behaviour>,
    repeats: u32,
}

impl Behaviour for Toxic {
    fn act(&self, enemy: &mut Enemy, hero: Vec2, hazards: &mut Hazards) -> Vec2 {
        self.inner.act(enemy, hero, hazards)
    }

    fn die(&self, enemy: &Enemy, hazards: &mut Hazards) {
        hazards.spill_pool(enemy.body.position, 38.0 + 6.0 * self.repeats as f32);
        self.inner.die(enemy, hazards);
    }
}
