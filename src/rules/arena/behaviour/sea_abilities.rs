//! What Frost, Horns, Bombs and Twin add to a foe.

use super::{Decorator, Gait, Surroundings, Wrapped, overdue};
use crate::rules::arena::muster::GOLDEN_ANGLE;
use crate::rules::arena::{Attack, Doing, Foe};
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2, heading};

const ICE_GAP: u32 = ticks(0.5);
const ICE_RADIUS: f32 = 50.0;
const ICE_RADIUS_PER_REPEAT: f32 = 6.0;
const ICE_TIME: u32 = ticks(4.5);
const ICE_TIME_PER_REPEAT: u32 = ticks(1.5);

const RAM_GAP: u32 = ticks(4.6);
const RAM_GAP_SAVED_BY_A_REPEAT: u32 = ticks(0.5);
const FIRST_RAM_SECONDS: f32 = 0.5;
/// A ram that is due waits so long for another attack to end. That is less than a ram and its rest.
const RAM_PATIENCE: u32 = ticks(1.7);
const RAM_WARNING: u32 = ticks(0.8);
/// It ends this far past the hero, and is never longer than the longest.
const RAM_OVERSHOOT: f32 = 170.0;
const LONGEST_RAM: f32 = 760.0;
/// It is not begun if an obstacle would stop it before this share of the way to its mark.
const LEAST_SHARE_OF_THE_WAY: f32 = 0.7;

const BOMB_GAP: u32 = ticks(4.5);
const FIRST_BOMB_SECONDS: f32 = 1.6;
const BOMB_RADIUS: f32 = 58.0;
/// One bomb is for the hero, and one more for each repeat falls this far off, which leaves a way out.
const BOMB_SCATTER: f32 = 175.0;

const HALF_HP_PERCENT: u32 = 20;
const HALF_HP_PERCENT_PER_REPEAT: u32 = 10;

pub struct Icy(pub(super) Wrapped);

impl Decorator for Icy {
    fn wrapped(&self) -> &Wrapped {
        &self.0
    }

    fn also_act(&self, foe: &mut Foe, around: &mut Surroundings) {
        if foe.age.is_multiple_of(ICE_GAP) {
            let radius = ICE_RADIUS + ICE_RADIUS_PER_REPEAT * self.0.repeats as f32;
            let time = ICE_TIME + ICE_TIME_PER_REPEAT * self.0.repeats;
            around.hazards.lay_ice(foe.position(), radius, time);
        }
    }
}

pub struct Ramming(pub(super) Wrapped);

impl Decorator for Ramming {
    fn wrapped(&self) -> &Wrapped {
        &self.0
    }

    fn also_act(&self, foe: &mut Foe, around: &mut Surroundings) {
        let gap = RAM_GAP - RAM_GAP_SAVED_BY_A_REPEAT * self.0.repeats;
        if foe.doing != Doing::Approaching || overdue(foe, gap, FIRST_RAM_SECONDS) > RAM_PATIENCE {
            return;
        }
        // Every other ram is at where the hero is going.
        let mark = around.hero.expected_in(foe.age / gap % 2 * RAM_WARNING);
        let to_mark = mark - foe.position();
        let lunge = LONGEST_RAM.min(to_mark.length() + RAM_OVERSHOOT);
        let gait = Gait { lunge, ..self.0.inner.gait() };
        let to = foe.end_of_a_lunge(to_mark.normalize_or(Vec2::X), gait, around.plan);
        if to != foe.position()
            && foe.position().distance(to)
                >= to_mark.length().min(LONGEST_RAM) * LEAST_SHARE_OF_THE_WAY
        {
            foe.doing = Doing::WindingUp { to, age: 0, ticks: RAM_WARNING, attack: Attack::Ram };
        }
    }
}

pub struct Bombing(pub(super) Wrapped);

impl Decorator for Bombing {
    fn wrapped(&self) -> &Wrapped {
        &self.0
    }

    fn also_act(&self, foe: &mut Foe, around: &mut Surroundings) {
        if overdue(foe, BOMB_GAP, FIRST_BOMB_SECONDS) > 0 {
            return;
        }
        let hull = &around.plan.hull;
        // Every other throw is at where the hero is going.
        let throw = foe.age / BOMB_GAP;
        let mark = hull.keep_aboard(around.hero.expected_in(throw % 2 * ticks(1.0)), 1.0);
        around.hazards.lob_bomb(foe.position(), Capsule::round(mark, BOMB_RADIUS));
        for stray in 0..self.0.repeats {
            let at = mark + heading(GOLDEN_ANGLE * (throw + stray) as f32) * BOMB_SCATTER;
            if hull.contains(at) {
                around.hazards.lob_bomb(foe.position(), Capsule::round(at, BOMB_RADIUS));
            }
        }
    }
}

pub struct Splitting(pub(super) Wrapped);

impl Decorator for Splitting {
    fn wrapped(&self) -> &Wrapped {
        &self.0
    }

    fn split(&self) -> Option<u32> {
        Some(HALF_HP_PERCENT + HALF_HP_PERCENT_PER_REPEAT * self.0.repeats)
    }
}
