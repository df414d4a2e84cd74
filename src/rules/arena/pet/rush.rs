//! A pet that has set off along a line: a swoop through all in its way, or a run that ends in a butt.

use super::knack::Outing;
use super::{RADIUS, Trick, share};
use crate::rules::arena::movement::TOSSING_SHOVE;
use crate::rules::arena::{Cause, Fight};
use crate::rules::field::{TICK, ticks};
use crate::rules::geometry::{Capsule, Vec2};
use serde::{Deserialize, Serialize};

const SPEED: f32 = 820.0;
const LONGEST: u32 = ticks(0.6);
const SWOOP_RADIUS: f32 = 30.0;
const SWOOP_PERCENT: u32 = 45;
const SWOOP_SHOVE: f32 = 380.0;
/// A run is long enough to be seen, however near the quarry is.
const SHORTEST_RUN: u32 = ticks(0.1);
const BUTT_RADIUS: f32 = 56.0;
const BUTT_PERCENT: u32 = 25;
const BUTT_SHOVE: f32 = 900.0;
/// One runt goes overboard, and one more for each so much of the pet's attack.
const ATTACK_FOR_A_TOSS: u32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RushKind {
    Swoop,
    Butt,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rush {
    pub kind: RushKind,
    pub way: Vec2,
    ticks_left: u32,
}

impl Rush {
    pub(super) fn is_possible(self) -> bool {
        self.way.is_normalized() && (1..=LONGEST).contains(&self.ticks_left)
    }
}

impl Outing<'_> {
    /// It takes the place of any rush that is under way.
    pub fn rush(&mut self, kind: RushKind, quarry: usize) {
        let distance = self.fight.foes[quarry].distance_to(self.here());
        let ticks_left = match kind {
            RushKind::Swoop => LONGEST,
            RushKind::Butt => ticks(distance.max(0.0) / SPEED).clamp(SHORTEST_RUN, LONGEST),
        };
        let way = self.way_to(quarry);
        self.pet().rush = Some(Rush { kind, way, ticks_left });
        self.fight.tell(Trick::SetOff(kind));
    }
}

impl Fight {
    pub(super) fn rush_on(&mut self, place: usize, attack: u32) {
        let hull = &self.plan().hull;
        let pet = &mut self.pets.on_deck[place];
        let Some(mut rush) = pet.rush else { return };
        pet.body.advance(rush.way * SPEED);
        let from = pet.body.previous;
        let is_at_the_rail = !hull.contains(pet.body.position);
        if is_at_the_rail {
            pet.body.position = hull.keep_aboard(pet.body.position, RADIUS);
        }
        rush.ticks_left -= 1;
        let is_over = rush.ticks_left == 0 || is_at_the_rail;
        pet.rush = if is_over { None } else { Some(rush) };
        match rush.kind {
            RushKind::Swoop => self.swoop_past(from, rush.way, attack),
            RushKind::Butt if is_over => self.butt(from, attack),
            RushKind::Butt => {}
        }
    }

    /// Wounds those that it draws level with in this tick, and so each of them once.
    fn swoop_past(&mut self, from: Vec2, way: Vec2, attack: u32) {
        for index in self.foes_in(Capsule::round(from, SWOOP_RADIUS)) {
            let offset = self.foes[index].position() - from;
            if (0.0..SPEED * TICK).contains(&offset.dot(way)) {
                self.foes[index].knock(way.perp() * SWOOP_SHOVE.copysign(way.perp_dot(offset)));
                self.wound(index, share(attack, SWOOP_PERCENT), Cause::Pet);
            }
        }
    }

    /// The nearest runts go over the nearer rail, and the rest are thrown back.
    fn butt(&mut self, at: Vec2, attack: u32) {
        self.tell(Trick::Butted { at });
        let mut runts = self.nearest_foes(at, BUTT_RADIUS);
        runts.retain(|&index| self.foes[index].kind.is_runt());
        for index in runts.into_iter().take(1 + (attack / ATTACK_FOR_A_TOSS) as usize) {
            let runt = &mut self.foes[index];
            runt.shove = Vec2::Y * TOSSING_SHOVE.copysign(runt.position().y);
            self.wound(index, self.foes[index].hp, Cause::Pet);
        }
        let area = Capsule::round(at, BUTT_RADIUS);
        self.blast(area, share(attack, BUTT_PERCENT), BUTT_SHOVE, Cause::Pet);
    }
}
