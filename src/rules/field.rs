//! The deck that real-time games are played on: its size, its clock, moving bodies and bullets.

use super::geometry::{Circle, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The field, in units, on every screen. The origin is a corner.
pub const SIZE: Vec2 = vec2(1280.0, 720.0);
pub const CENTER: Vec2 = vec2(SIZE.x / 2.0, SIZE.y / 2.0);
pub const TICKS_PER_SECOND: u32 = 60;
/// One tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// No body that a save may hold is smaller or larger.
const POSSIBLE_RADII: Range<f32> = 1.0..100.0;

/// A duration as whole ticks.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// False for a point that is not a number.
pub fn is_near_field(point: Vec2, margin: f32) -> bool {
    (-margin..=SIZE.x + margin).contains(&point.x) && (-margin..=SIZE.y + margin).contains(&point.y)
}

/// Everything that a player can ask for in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// The way to walk. Anything longer than 1 is full speed.
    pub walk: Vec2,
    /// The point of the field under the pointer.
    pub aim: Vec2,
    /// The trigger went down since the last tick.
    pub click: bool,
    /// The trigger is down.
    pub hold: bool,
    pub dash: bool,
}

/// A circle that moves. It remembers where the last tick began, so that collisions can follow its
/// whole path and a screen can draw it between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub position: Vec2,
    pub previous: Vec2,
    pub radius: f32,
}

impl Body {
    pub fn new(position: Vec2, radius: f32) -> Body {
        Body { position, previous: position, radius }
    }

    /// Moves for one tick at `velocity` units a second.
    pub fn advance(&mut self, velocity: Vec2) {
        self.previous = self.position;
        self.position += velocity * TICK;
    }

    /// Goes one tick's way, as fast on a diagonal as on an axis, and stays on the field.
    pub fn walk(&mut self, way: Vec2, speed: f32) {
        self.advance(way.clamp_length_max(1.0) * speed);
        self.keep_on_field();
    }

    /// The unit vector towards a point, unless that is where it stands.
    pub fn direction_to(&self, point: Vec2) -> Option<Vec2> {
        (point - self.position).try_normalize()
    }

    pub fn keep_on_field(&mut self) {
        self.position = self.position.clamp(Vec2::splat(self.radius), SIZE - self.radius);
    }

    /// How far the centre lies beyond the edge; 0 inside.
    pub fn distance_outside(&self) -> f32 {
        let nearest_on_field = self.position.clamp(Vec2::ZERO, SIZE);
        self.position.distance(nearest_on_field)
    }

    pub fn is_off_field(&self) -> bool {
        self.distance_outside() > self.radius
    }

    /// Whether one that was read from a save is of a usual size, and within `margin` of the field.
    pub fn is_possible(&self, margin: f32) -> bool {
        POSSIBLE_RADII.contains(&self.radius)
            && is_near_field(self.position, margin)
            && is_near_field(self.previous, margin)
    }

    /// Where it was, `part` (0 to 1) of the way through the last tick.
    pub fn at(&self, part: f32) -> Vec2 {
        self.previous.lerp(self.position, part)
    }

    pub fn step(&self) -> Vec2 {
        self.position - self.previous
    }

    /// How far through the last tick the two first touched, if they did.
    pub fn first_touch(&self, other: &Body) -> Option<f32> {
        let start = Circle { center: self.previous, radius: self.radius };
        let others_start = Circle { center: other.previous, radius: other.radius };
        start.first_touch(self.step() - other.step(), others_start)
    }

    /// The index of the one among `others` that it touched first during the last tick.
    pub fn first_hit<'a>(&self, others: impl Iterator<Item = &'a Body>) -> Option<usize> {
        let mut first = None;
        let mut earliest = f32::INFINITY;
        for (index, other) in others.enumerate() {
            if let Some(moment) = self.first_touch(other)
                && moment < earliest
            {
                first = Some(index);
                earliest = moment;
            }
        }
        first
    }
}

/// A round shot that flies in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bullet {
    pub body: Body,
    pub velocity: Vec2,
}

impl Bullet {
    pub fn fly(&mut self) {
        self.body.advance(self.velocity);
    }
}

/// Where to fire a shot of this speed to hit the nearest foe in reach.
pub fn aim_at_the_nearest<'a>(
    from: Vec2,
    foes: impl Iterator<Item = &'a Body>,
    reach: f32,
    speed: f32,
) -> Option<Vec2> {
    let gap = |foe: &Body| foe.position.distance(from) - foe.radius;
    let in_reach = foes.filter(|foe| gap(foe) < reach);
    let nearest = in_reach.min_by(|one, other| gap(one).total_cmp(&gap(other)))?;
    let ticks_in_flight = nearest.position.distance(from) / (speed * TICK);
    Some(nearest.position + nearest.step() * ticks_in_flight)
}
