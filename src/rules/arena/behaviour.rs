//! How a monster fights. It composes as the monster does: a base that moves in its own way, inside
//! one decorator for each kind of ability.

use super::hazards::{Hazards, StrikeKind};
use super::hull::Hull;
use super::{Foe, FoeKind};
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2};
use crate::rules::monster::{Ability, Base, Recipe};

/// An ability's behaviour stops growing at this many repeats. Its hp and attack do not.
const FULL_GROWN: u32 = 5;

const FLAME_GAP: u32 = ticks(0.35);
const FLAME_TIME: u32 = ticks(2.2);
const FLYING_BOOST: f32 = 0.25;
/// With one repeat. More divide it.
const LASER_GAP: u32 = ticks(5.0);
const LASER_RADIUS: f32 = 15.0;
const POOL_RADIUS: f32 = 56.0;
const POOL_RADIUS_PER_REPEAT: f32 = 10.0;

/// How a mate moves. A runt's lunge is shorter, and a boss's longer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gait {
    pub speed: f32,
    /// How far it goes sideways for each step inward.
    pub swerve: f32,
    /// One that flies crosses obstacles.
    pub flies: bool,
    pub lunge: f32,
    /// In ticks.
    pub wind_up: u32,
}

/// What an ability may see and change.
pub struct Surroundings<'a> {
    pub hero: Vec2,
    pub hull: &'a Hull,
    pub hazards: &'a mut Hazards,
}

pub trait Behaviour {
    fn gait(&self) -> Gait;

    /// Uses its abilities for one tick.
    fn act(&self, _foe: &Foe, _around: &mut Surroundings) {}

    /// Leaves behind what it carries, as a mate does when it dies.
    fn shed(&self, _foe: &Foe, _around: &mut Surroundings) {}
}

pub fn of_base(base: Base) -> Box<dyn Behaviour> {
    match base {
        Base::Alien => Box::new(Spiral),
        Base::Beast => Box::new(Charge),
        Base::Undead | Base::Crab | Base::Jelly => Box::new(Stalk),
    }
}

pub fn of(recipe: &Recipe) -> Box<dyn Behaviour> {
    let mut behaviour = of_base(recipe.base);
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
        Ability::Frost | Ability::Horns | Ability::Bombs | Ability::Twin => inner,
    }
}

struct Spiral;

impl Behaviour for Spiral {
    fn gait(&self) -> Gait {
        Gait { speed: 175.0, swerve: 1.0, flies: false, lunge: 170.0, wind_up: ticks(0.6) }
    }
}

struct Charge;

impl Behaviour for Charge {
    fn gait(&self) -> Gait {
        Gait { speed: 105.0, swerve: 0.0, flies: false, lunge: 300.0, wind_up: ticks(0.8) }
    }
}

struct Stalk;

impl Behaviour for Stalk {
    fn gait(&self) -> Gait {
        Gait { speed: 140.0, swerve: 0.0, flies: false, lunge: 160.0, wind_up: ticks(0.6) }
    }
}

struct Burning {
    inner: Box<dyn Behaviour>,
    repeats: u32,
}

impl Behaviour for Burning {
    fn gait(&self) -> Gait {
        self.inner.gait()
    }

    fn act(&self, foe: &Foe, around: &mut Surroundings) {
        if foe.age.is_multiple_of(FLAME_GAP) {
            around.hazards.drop_flame(foe.position(), FLAME_TIME * self.repeats);
        }
        self.inner.act(foe, around);
    }

    fn shed(&self, foe: &Foe, around: &mut Surroundings) {
        self.inner.shed(foe, around);
    }
}

struct Winged {
    inner: Box<dyn Behaviour>,
    repeats: u32,
}

impl Behaviour for Winged {
    fn gait(&self) -> Gait {
        let gait = self.inner.gait();
        let boost = 1.0 + FLYING_BOOST * self.repeats as f32;
        Gait { speed: gait.speed * boost, lunge: gait.lunge * boost.sqrt(), flies: true, ..gait }
    }

    fn act(&self, foe: &Foe, around: &mut Surroundings) {
        self.inner.act(foe, around);
    }

    fn shed(&self, foe: &Foe, around: &mut Surroundings) {
        self.inner.shed(foe, around);
    }
}

struct Sniping {
    inner: Box<dyn Behaviour>,
    repeats: u32,
}

impl Behaviour for Sniping {
    fn gait(&self) -> Gait {
        self.inner.gait()
    }

    fn act(&self, foe: &Foe, around: &mut Surroundings) {
        let gap = LASER_GAP / self.repeats;
        // A boss has been on deck since the start, but a mate fires soon after it comes.
        let first = if foe.kind == FoeKind::Mate { ticks(0.9) } else { 0 };
        if foe.age % gap == first {
            let from = foe.position();
            let way = foe.body.direction_to(around.hero).unwrap_or(Vec2::X);
            let lane =
                Capsule { from, to: around.hull.rail_towards(from, way), radius: LASER_RADIUS };
            around.hazards.warn(StrikeKind::Laser, lane);
        }
        self.inner.act(foe, around);
    }

    fn shed(&self, foe: &Foe, around: &mut Surroundings) {
        self.inner.shed(foe, around);
    }
}

struct Toxic {
    inner: Box<dyn Behaviour>,
    repeats: u32,
}

impl Behaviour for Toxic {
    fn gait(&self) -> Gait {
        self.inner.gait()
    }

    fn act(&self, foe: &Foe, around: &mut Surroundings) {
        self.inner.act(foe, around);
    }

    fn shed(&self, foe: &Foe, around: &mut Surroundings) {
        let radius = POOL_RADIUS + POOL_RADIUS_PER_REPEAT * self.repeats as f32;
        around.hazards.spill_pool(foe.position(), radius);
        self.inner.shed(foe, around);
    }
}
