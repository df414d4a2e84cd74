//! What monsters leave on the deck: flames, pools and marked beams.

use crate::rules::field::{Body, SIZE, is_near_field, ticks};
use crate::rules::geometry::Vec2;
use serde::{Deserialize, Serialize};

const FLAME_RADIUS: f32 = 26.0;
const POOL_TIME: u32 = ticks(6.0);
const BEAM_DELAY: u32 = ticks(0.8);
pub const BEAM_WIDTH: f32 = 12.0;
/// These keep any monster from covering the deck. The oldest flame or pool makes way for a new one.
const MOST_FLAMES: usize = 150;
const MOST_POOLS: usize = 12;
const MOST_BEAMS: usize = 6;
/// No flame or pool is wider or lasts longer.
const WIDEST_PATCH: f32 = 100.0;
const LONGEST_PATCH: u32 = ticks(15.0);

/// A flame or a pool. It hurts only someone whose centre is inside.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub center: Vec2,
    pub radius: f32,
    pub age: u32,
    pub ticks_left: u32,
}

impl Patch {
    fn covers(&self, point: Vec2) -> bool {
        self.center.distance_squared(point) < self.radius * self.radius
    }

    fn is_possible(&self) -> bool {
        is_near_field(self.center, 0.0)
            && (1.0..=WIDEST_PATCH).contains(&self.radius)
            && self.age.saturating_add(self.ticks_left) <= LONGEST_PATCH
    }
}

/// A line that will be struck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beam {
    pub from: Vec2,
    pub to: Vec2,
    pub ticks_left: u32,
}

impl Beam {
    /// From 0 when marked to 1 when it strikes.
    pub fn progress(&self) -> f32 {
        1.0 - self.ticks_left as f32 / BEAM_DELAY as f32
    }

    pub fn distance_to(&self, point: Vec2) -> f32 {
        let line = self.to - self.from;
        let along = (point - self.from).dot(line) / line.length_squared().max(1.0);
        let nearest = self.from + line * along.clamp(0.0, 1.0);
        point.distance(nearest)
    }

    pub(super) fn touches(&self, body: &Body) -> bool {
        self.distance_to(body.position) <= body.radius + BEAM_WIDTH / 2.0
    }

    fn is_possible(&self) -> bool {
        is_near_field(self.from, 0.0)
            && is_near_field(self.to, 1.0)
            && self.ticks_left <= BEAM_DELAY
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazards {
    #[serde(deserialize_with = "crate::rules::at_most::<MOST_FLAMES, _, _>")]
    pub flames: Vec<Patch>,
    #[serde(deserialize_with = "crate::rules::at_most::<MOST_POOLS, _, _>")]
    pub pools: Vec<Patch>,
    #[serde(deserialize_with = "crate::rules::at_most::<MOST_BEAMS, _, _>")]
    pub beams: Vec<Beam>,
}

fn add(patches: &mut Vec<Patch>, limit: usize, patch: Patch) {
    if patches.len() >= limit {
        patches.remove(0);
    }
    patches.push(patch);
}

fn age(patches: &mut Vec<Patch>) {
    for patch in patches.iter_mut() {
        patch.age = patch.age.saturating_add(1);
        patch.ticks_left = patch.ticks_left.saturating_sub(1);
    }
    patches.retain(|patch| patch.ticks_left > 0);
}

fn distance_to_edge(from: Vec2, direction: Vec2) -> f32 {
    let room_across = if direction.x > 0.0 { SIZE.x - from.x } else { from.x };
    let room_down = if direction.y > 0.0 { SIZE.y - from.y } else { from.y };
    // A line along one axis would otherwise divide by 0 on the other.
    let pace = direction.abs().max(Vec2::splat(1e-6));
    (room_across / pace.x).min(room_down / pace.y)
}

impl Hazards {
    pub(super) fn drop_flame(&mut self, center: Vec2, ticks_left: u32) {
        let flame = Patch { center, radius: FLAME_RADIUS, age: 0, ticks_left };
        add(&mut self.flames, MOST_FLAMES, flame);
    }

    pub(super) fn spill_pool(&mut self, center: Vec2, radius: f32) {
        let pool = Patch { center, radius, age: 0, ticks_left: POOL_TIME };
        add(&mut self.pools, MOST_POOLS, pool);
    }

    /// Marks the line from a point to the edge of the deck.
    pub(super) fn mark_beam(&mut self, from: Vec2, direction: Vec2) {
        if self.beams.len() < MOST_BEAMS {
            let to = from + direction * distance_to_edge(from, direction);
            self.beams.push(Beam { from, to, ticks_left: BEAM_DELAY });
        }
    }

    /// Ages everything by a tick, and returns the beams that strike in it.
    pub(super) fn tick(&mut self) -> Vec<Beam> {
        age(&mut self.flames);
        age(&mut self.pools);
        for beam in &mut self.beams {
            beam.ticks_left = beam.ticks_left.saturating_sub(1);
        }
        self.beams.extract_if(.., |beam| beam.ticks_left == 0).collect()
    }

    pub(super) fn are_possible(&self) -> bool {
        self.patches().all(Patch::is_possible) && self.beams.iter().all(Beam::is_possible)
    }

    pub fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.flames.iter().chain(&self.pools)
    }

    pub(super) fn cover(&self, point: Vec2) -> bool {
        self.patches().any(|patch| patch.covers(point))
    }
}
