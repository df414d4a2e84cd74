//! Circles, capsules and angles. Angles use `libm`, because the standard library's differ between platforms.

pub use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub center: Vec2,
    pub radius: f32,
}

impl Circle {
    /// How far along `step` (0 to 1) this circle first touches `other`, if it does. For two moving
    /// circles, `step` is the difference of their steps.
    pub fn first_touch(self, step: Vec2, other: Circle) -> Option<f32> {
        // Solves |gap + t * step| = reach for the smaller t.
        let gap = self.center - other.center;
        let reach = self.radius + other.radius;
        let clearance = gap.length_squared() - reach * reach;
        if clearance <= 0.0 {
            return Some(0.0);
        }
        let closing = -gap.dot(step);
        let discriminant = closing * closing - step.length_squared() * clearance;
        if closing <= 0.0 || discriminant < 0.0 {
            return None;
        }
        let t = (closing - discriminant.sqrt()) / step.length_squared();
        if t <= 1.0 { Some(t) } else { None }
    }
}

/// All that is within `radius` of a line. With no length it is a circle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Capsule {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
}

impl Capsule {
    pub fn round(center: Vec2, radius: f32) -> Capsule {
        Capsule { from: center, to: center, radius }
    }

    pub fn center(&self) -> Vec2 {
        self.from.lerp(self.to, 0.5)
    }

    /// How far along the line a point is, from 0 to 1.
    pub fn part_at(&self, point: Vec2) -> f32 {
        let line = self.to - self.from;
        let part = (point - self.from).dot(line) / line.length_squared().max(1.0);
        part.clamp(0.0, 1.0)
    }

    /// The point of the line that is nearest to another.
    pub fn nearest_to(&self, point: Vec2) -> Vec2 {
        self.from.lerp(self.to, self.part_at(point))
    }

    /// From its edge to a point, and below 0 inside.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        self.nearest_to(point).distance(point) - self.radius
    }
}

/// The unit vector at `angle` radians from the x axis.
pub fn heading(angle: f32) -> Vec2 {
    vec2(libm::cosf(angle), libm::sinf(angle))
}

/// Turns `direction` towards `goal` by at most `limit` radians, keeping its length.
pub fn turn_towards(direction: Vec2, goal: Vec2, limit: f32) -> Vec2 {
    let angle = libm::atan2f(direction.perp_dot(goal), direction.dot(goal));
    heading(angle.clamp(-limit, limit)).rotate(direction)
}
