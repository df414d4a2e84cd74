//! The outline of a deck. Its middle is the origin, and its bow points along the x axis.

use crate::rules::geometry::{Vec2, vec2};

/// How one end of a hull narrows.
#[derive(Clone, Copy, Debug)]
pub struct Taper {
    pub length: f32,
    /// The share of the beam that is left at the very end.
    pub tip: f32,
}

/// The floor inside the rail. It is convex, so the way between two points never leaves it.
#[derive(Clone, Copy, Debug)]
pub struct Hull {
    pub length: f32,
    pub beam: f32,
    pub stern: Taper,
    pub bow: Taper,
}

impl Hull {
    pub fn half_size(&self) -> Vec2 {
        vec2(self.length, self.beam) / 2.0
    }

    /// The distance from the keel to either rail.
    pub fn half_beam_at(&self, x: f32) -> f32 {
        let taper = if x < 0.0 { self.stern } else { self.bow };
        let past_the_straight = x.abs() - (self.length / 2.0 - taper.length);
        let part = (past_the_straight / taper.length).clamp(0.0, 1.0);
        self.beam / 2.0 * (1.0 - (1.0 - taper.tip) * part * part)
    }

    /// The nearest place where a circle is wholly on deck.
    pub fn keep_aboard(&self, point: Vec2, radius: f32) -> Vec2 {
        // A pointed bow ends, for a circle, well before its tip.
        let bow_margin = radius * if self.bow.tip == 0.0 { 2.0 } else { 1.0 };
        let mut x = point.x.clamp(radius - self.length / 2.0, self.length / 2.0 - bow_margin);
        let mut y = point.y.abs();

        let half_beam = self.half_beam_at(x);
        if y + 2.0 * radius <= half_beam {
            return vec2(x, point.y);
        }
        let outward = vec2(half_beam - self.half_beam_at(x + 1.0), 1.0).normalize();
        let overhang = (y - half_beam) * outward.y + radius;
        if overhang > 0.0 {
            x -= outward.x * overhang;
            y -= outward.y * overhang;
        }
        vec2(x, y.clamp(0.0, self.half_beam_at(x)).copysign(point.y))
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.x.abs() <= self.length / 2.0 && point.y.abs() <= self.half_beam_at(point.x)
    }

    /// Where a line from a point on deck meets the rail, to within a step.
    pub fn rail_towards(&self, from: Vec2, way: Vec2) -> Vec2 {
        const STEP: f32 = 12.0;
        let mut point = from;
        for _ in 0..(self.length / STEP) as u32 {
            if !self.contains(point + way * STEP) {
                break;
            }
            point += way * STEP;
        }
        point
    }
}
