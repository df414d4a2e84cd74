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
        point.distance(self.from + line * along.clamp(0.0, 1.0))
    }

    pub(super) fn touches(&self, body: &Body) -> bool {
        self.distance_to(body.position) <= body.radius + BEAM_WIDTH / 2.0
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

impl Hazards {
    pub(super) fn drop_flame(&mut self, center: Vec2, ticks_left: u32) {
        add(
            &mut self.flames,
            MOST_FLAMES,
            Patch { center, radius: FLAME_RADIUS, age: 0, ticks_left },
        );
    }

    pub(super) fn spill_pool(&mut self, center: Vec2, radius: f32) {
        add(&mut self.pools, MOST_POOLS, Patch { center, radius, age: 0, ticks_left: POOL_TIME });
    }

    /// Marks the line from a point to the edge of the deck.
    pub(super) fn mark_beam(&mut self, from: Vec2, direction: Vec2) {
        if self.beams.len() < MOST_BEAMS {
            let room = Vec2::select(direction.cmpgt(Vec2::ZERO), SIZE - from, from);
            let length = (room / direction.abs().max(Vec2::splat(1e-6))).min_element();
            self.beams.push(Beam { from, to: from + direction * length, ticks_left: BEAM_DELAY });
        }
    }

    /// Ages everything by a tick, and returns the beams that strike in it.
    pub(super) fn tick(&mut self) -> Vec<Beam> {
        for patches in [&mut self.flames, &mut self.pools] {
            patches.retain_mut(|patch| {
                (patch.age, patch.ticks_left) =
                    (patch.age.saturating_add(1), patch.ticks_left.saturating_sub(1));
                patch.ticks_left > 0
            });
        }
        let strikes = |beam: &mut Beam| {
            beam.ticks_left = beam.ticks_left.saturating_sub(1);
            beam.ticks_left == 0
        };
        self.beams.extract_if(.., strikes).collect()
    }

    pub(super) fn are_possible(&self) -> bool {
        let patch_is_possible = |patch: &Patch| {
            is_near_field(patch.center, 0.0)
                && (1.0..=WIDEST_PATCH).contains(&patch.radius)
                && patch.age.saturating_add(patch.ticks_left) <= LONGEST_PATCH
        };
        let beam_is_possible = |beam: &Beam| {
            is_near_field(beam.from, 0.0)
                && is_near_field(beam.to, 1.0)
                && beam.ticks_left <= BEAM_DELAY
        };
        self.patches().all(patch_is_possible) && self.beams.iter().all(beam_is_possible)
    }

    pub fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.flames.iter().chain(&self.pools)
    }

    pub(super) fn cover(&self, point: Vec2) -> bool {
        self.patches()
            .any(|patch| patch.center.distance_squared(point) < patch.radius * patch.radius)
    }
}
