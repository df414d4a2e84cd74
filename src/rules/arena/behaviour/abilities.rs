//! What Fire, Flying, Lasers and Poison add to a foe.

use super::{Decorator, Gait, Surroundings, Wrapped, overdue};
use crate::rules::arena::{Foe, StrikeKind};
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2};

const FLAME_GAP: u32 = ticks(0.35);
const FLAME_TIME: u32 = ticks(2.2);
const FLYING_BOOST: f32 = 0.25;
/// With one repeat. More divide it.
const LASER_GAP: u32 = ticks(5.0);
const FIRST_LASER_SECONDS: f32 = 0.9;
const LASER_RADIUS: f32 = 15.0;
const POOL_RADIUS: f32 = 56.0;
const POOL_RADIUS_PER_REPEAT: f32 = 10.0;

pub struct Burning(pub(super) Wrapped);

impl Decorator for Burning {
    fn wrapped(&self) -> &Wrapped {
        &self.0
    }

    fn also_act(&self, foe: &mut Foe, around: &mut Surroundings) {
        if foe.age.is_multiple_of(FLAME_GAP) {
            around.hazards.drop_flame(foe.position(), FLAME_TIME * self.0.repeats);
        }
    }
}

pub struct Winged(pub(super) Wrapped);

impl Decorator for Winged {
    fn wrapped(&self) -> &Wrapped {
        &self.0
    }

    fn alter(&self, gait: Gait) -> Gait {
        let boost = 1.0 + FLYING_BOOST * self.0.repeats as f32;
        Gait { speed: gait.speed * boost, lunge: gait.lunge * boost.sqrt(), flies: true, ..gait }
    }
}

pub struct Sniping(pub(super) Wrapped);

impl Decorator for Sniping {
    fn wrapped(&self) -> &Wrapped {
        &self.0
    }

    fn also_act(&self, foe: &mut Foe, around: &mut Surroundings) {
        if overdue(foe, LASER_GAP / self.0.repeats, FIRST_LASER_SECONDS) == 0 {
            let from = foe.position();
            let way = foe.body.direction_to(around.hero.body.position).unwrap_or(Vec2::X);
            let to = around.plan.hull.rail_towards(from, way);
            around.hazards.warn(StrikeKind::Laser, Capsule { from, to, radius: LASER_RADIUS });
        }
    }
}

pub struct Toxic(pub(super) Wrapped);

impl Decorator for Toxic {
    fn wrapped(&self) -> &Wrapped {
        &self.0
    }

    fn also_shed(&self, foe: &Foe, around: &mut Surroundings) {
        let radius = POOL_RADIUS + POOL_RADIUS_PER_REPEAT * self.0.repeats as f32;
        around.hazards.spill_pool(foe.position(), radius);
    }
}
