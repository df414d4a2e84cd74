//! How a monster fights. It composes as the monster does: a base that moves in its own way, inside
//! one decorator for each kind of ability.

use super::enemy::{CHARGE_BEGINS, CHARGE_ENDS, CHARGE_FORGOTTEN, ChargeLine, Enemy};
use super::hazards::Hazards;
use crate::rules::field::ticks;
use crate::rules::geometry::Vec2;
use crate::rules::monster::{Ability, Base, Recipe};

/// An ability's behaviour stops growing at this many repeats. Its hp and attack do not.
const FULL_GROWN: u32 = 5;

const ALIEN_SIDEWAYS: f32 = 150.0;
const ALIEN_INWARD: f32 = 80.0;
const BEAST_WALK: f32 = 80.0;
const BEAST_CHARGE: f32 = 420.0;
const BEAST_SIGHT: f32 = 250.0;
const UNDEAD_WALK: f32 = 145.0;
const ROBOT_SPEED: f32 = 400.0;

const FLAME_GAP: u32 = ticks(0.25);
const FLAME_TIME: u32 = ticks(2.5);
const FLYING_BOOST: f32 = 0.3;
const LASER_GAP: u32 = ticks(9.0);
const POOL_RADIUS: f32 = 38.0;
const POOL_RADIUS_PER_REPEAT: f32 = 6.0;

pub trait Behaviour {
    /// Decides one tick: returns the velocity, and may leave hazards.
    fn act(&self, enemy: &mut Enemy, hero: Vec2, hazards: &mut Hazards) -> Vec2;

    fn die(&self, _enemy: &Enemy, _hazards: &mut Hazards) {}
}

/// With no monster, a robot's.
pub fn of(recipe: Option<&Recipe>) -> Box<dyn Behaviour> {
    let Some(recipe) = recipe else { return Box::new(Ram) };
    let mut behaviour: Box<dyn Behaviour> = match recipe.base {
        Base::Alien => Box::new(Spiral),
        Base::Beast => Box::new(Charge),
        Base::Undead => Box::new(Stalk),
    };
    for ability in Ability::MENU {
        let repeats = repeats(recipe, ability);
        if repeats > 0 {
            behaviour = decorate(behaviour, ability, repeats);
        }
    }
    behaviour
}

/// How many of an ability's repeats count in a fight.
pub fn repeats(recipe: &Recipe, ability: Ability) -> u32 {
    (recipe.count(ability) as u32).min(FULL_GROWN)
}

fn decorate(inner: Box<dyn Behaviour>, ability: Ability, repeats: u32) -> Box<dyn Behaviour> {
    match ability {
        Ability::Fire => Box::new(Burning { inner, repeats }),
        Ability::Flying => Box::new(Winged { inner, repeats }),
        Ability::Lasers => Box::new(Sniping { inner, repeats }),
        Ability::Poison => Box::new(Toxic { inner, repeats }),
    }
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
        let inward = towards(enemy, hero);
        if let Some(charge) = &mut enemy.charge
            && charge.age < CHARGE_FORGOTTEN - 1
        {
            charge.age += 1;
        } else if enemy.body.position.distance(hero) <= BEAST_SIGHT {
            enemy.charge = Some(ChargeLine { direction: inward, age: 0 });
        } else {
            enemy.charge = None;
        }
        match enemy.charge {
            Some(charge) if charge.age < CHARGE_BEGINS => Vec2::ZERO,
            Some(charge) if charge.age < CHARGE_ENDS => charge.direction * BEAST_CHARGE,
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
        // A robot does not wind up, so its charge has begun from the first.
        let at_the_hero = ChargeLine { direction: towards(enemy, hero), age: CHARGE_BEGINS };
        let charge = enemy.charge.get_or_insert(at_the_hero);
        charge.direction.normalize_or(Vec2::X) * ROBOT_SPEED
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
        let boost = 1.0 + FLYING_BOOST * self.repeats as f32;
        self.inner.act(enemy, hero, hazards) * boost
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
        let own_clock = enemy.age.wrapping_add(enemy.whim.into());
        if own_clock.is_multiple_of(LASER_GAP / self.repeats) {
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
        let radius = POOL_RADIUS + POOL_RADIUS_PER_REPEAT * self.repeats as f32;
        hazards.spill_pool(enemy.body.position, radius);
        self.inner.die(enemy, hazards);
    }
}
