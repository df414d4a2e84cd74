//! The slow bubbles that a Jelly spits.

use super::{Fight, FightEvent, Foe, FoeKind, is_plausible};
use crate::rules::field::{Body, ticks};
use crate::rules::geometry::{Vec2, heading};
use serde::{Deserialize, Serialize};

const RADIUS: f32 = 13.0;
const SPEED: f32 = 165.0;
const LIFE: u32 = ticks(2.6);
/// The radians between those that are spat together. At a Jelly's distance, the hero fits through.
const FAN: f32 = 0.5;
/// With so many in the air no runt spits, and with the most nobody does. So they never make a wall.
pub(super) const ENOUGH_FOR_RUNTS: usize = 7;
pub(super) const MOST_BUBBLES: usize = 14;

/// One bubble.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spittle {
    pub body: Body,
    way: Vec2,
    pub age: u32,
    /// Its attack comes from this one.
    pub spitter: FoeKind,
}

impl Spittle {
    pub(super) fn is_possible(&self) -> bool {
        is_plausible(self.body.position)
            && is_plausible(self.body.previous)
            && self.body.radius == RADIUS
            && self.way.is_normalized()
            && self.age <= LIFE
    }

    pub(super) fn touches(&self, center: Vec2, radius: f32) -> bool {
        self.body.position.distance(center) <= RADIUS + radius
    }
}

impl Foe {
    /// Spits a fan of so many towards a point.
    pub(super) fn spit(&self, towards: Vec2, count: u32, bubbles: &mut Vec<Spittle>) {
        let aim = self.body.direction_to(towards).unwrap_or(Vec2::X);
        let room = MOST_BUBBLES.saturating_sub(bubbles.len()) as u32;
        let count = count.min(room);
        for place in 0..count {
            let from_the_middle = place as f32 - (count - 1) as f32 / 2.0;
            let way = heading(FAN * from_the_middle).rotate(aim).normalize();
            let body = Body::new(self.position() + way * self.body.radius, RADIUS);
            bubbles.push(Spittle { body, way, age: 0, spitter: self.kind });
        }
    }
}

impl Fight {
    /// A bubble bursts of old age, or on an obstacle or the rail.
    pub(super) fn float_bubbles(&mut self) {
        let plan = self.plan();
        for bubble in &mut self.hazards.bubbles {
            if bubble.age == 0 {
                self.events.push(FightEvent::Spat);
            }
            bubble.age += 1;
            bubble.body.advance(bubble.way * SPEED);
        }
        self.burst_bubbles(&|bubble| {
            let at = bubble.body.position;
            bubble.age >= LIFE || !plan.hull.contains(at) || plan.obstacle_within(at, 0.0).is_some()
        });
    }

    pub(super) fn burst_bubbles(&mut self, is_bursting: &dyn Fn(&Spittle) -> bool) {
        for bubble in self.hazards.bubbles.extract_if(.., |bubble| is_bursting(bubble)) {
            self.events.push(FightEvent::BubbleBurst { at: bubble.body.position });
        }
    }
}
