//! Whom a pet goes for, and how it walks there, or back to the hero's heel.

use super::RADIUS;
use super::knack::Manner;
use crate::rules::arena::Fight;
use crate::rules::arena::movement::detour;
use crate::rules::field::TICK;
use crate::rules::geometry::{Capsule, Vec2, vec2};

/// From the hero, for each pet in turn.
const HEELS: [Vec2; super::MOST_BODIES] = [
    vec2(-70.0, 24.0),
    vec2(70.0, 24.0),
    vec2(-50.0, -62.0),
    vec2(50.0, -62.0),
    vec2(-36.0, 84.0),
    vec2(36.0, 84.0),
];
/// A pet steps out of this room round the hero, and round another pet, so that it hides neither.
const ELBOW_ROOM: f32 = 58.0;
const SIDESTEP: f32 = 5.0;
/// It stops at this share of its reach.
const CLOSING_SHARE: f32 = 0.8;
/// To a pet that guards, a foe that attacks seems so much nearer.
const URGENCY: f32 = 150.0;

impl Fight {
    pub(super) fn place_at_heel(&self, place: usize) -> Vec2 {
        self.plan().free_place(self.hero.body.position + HEELS[place % HEELS.len()], RADIUS)
    }

    /// The nearest to the pet, of those that are near the hero.
    pub(super) fn quarry_of_pet(&self, place: usize, manner: Manner) -> Option<usize> {
        let here = self.pets.on_deck[place].body.position;
        let near_the_hero = self.foes_in(Capsule::round(self.hero.body.position, manner.leash));
        near_the_hero.into_iter().min_by_key(|&index| {
            let foe = &self.foes[index];
            let urgency = if manner.guards && foe.is_attacking() { URGENCY } else { 0.0 };
            (foe.distance_to(here) - urgency) as i32
        })
    }

    pub(super) fn walk_pet(&mut self, place: usize, quarry: Option<usize>, manner: Manner) {
        let plan = self.plan();
        let mut body = self.pets.on_deck[place].body;
        let mut goal = self.place_at_heel(place);
        let mut distance = body.position.distance(goal);
        if let Some(quarry) = quarry {
            let foe = &self.foes[quarry];
            let to_close = foe.distance_to(body.position) - manner.reach * CLOSING_SHARE;
            // One that strikes from afar keeps to heel if it can reach from there.
            if foe.distance_to(goal) > manner.reach * CLOSING_SHARE {
                goal = foe.position();
                distance = to_close.max(0.0);
            }
        }
        let round_about = if manner.flies { None } else { detour(&body, goal, plan) };
        let way = round_about.or(body.direction_to(goal)).unwrap_or_default();
        body.advance(way * manner.speed.min(distance / TICK));

        let earlier = self.pets.on_deck[..place].iter().map(|pet| pet.body.position);
        for other in earlier.chain([self.hero.body.position]) {
            let apart = body.position - other;
            let overlap = (ELBOW_ROOM - apart.length()).clamp(0.0, SIDESTEP);
            body.position += apart.normalize_or(Vec2::X) * overlap;
        }
        body.position = if manner.flies {
            plan.hull.keep_aboard(body.position, RADIUS)
        } else {
            plan.free_place(body.position, RADIUS)
        };
        self.pets.on_deck[place].body = body;
    }
}
