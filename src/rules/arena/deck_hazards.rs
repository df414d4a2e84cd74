//! What each deck does, and what any strike does to the foes in its way.

use super::decks::{DeckHazard, Gun};
use super::{Cause, Fight, FightEvent, Strike, StrikeKind};
use crate::rules::dice::Purpose;
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2, heading, vec2};
use rand::RngExt;
use std::f32::consts::TAU;

const DEPTH_CHARGE_GAP: u32 = ticks(5.0);
const DEPTH_CHARGE_RADIUS: f32 = 35.0;
/// They come in pairs, this far apart.
const DEPTH_CHARGE_SPACING: f32 = 250.0;
const WAVE_GAP: u32 = ticks(8.0);
const WAVE_RADIUS: f32 = 95.0;
const PLANE_GAP: u32 = ticks(4.5);
const STRAFE_RADIUS: f32 = 38.0;
const KEG_RADIUS: f32 = 18.0;
const BLAST_RADIUS: f32 = 76.0;
const KEG_RETURN: u32 = ticks(14.0);
const PLATE_RADIUS: f32 = 40.0;
const BROADSIDE_RADIUS: f32 = 52.0;
const GUN_RELOAD: u32 = ticks(7.0);

impl Fight {
    pub(super) fn work_the_deck(&mut self) {
        match self.plan().hazard {
            DeckHazard::DepthCharges if self.ticks.is_multiple_of(DEPTH_CHARGE_GAP) => {
                let x = self.mark_on_the_hero().x;
                let beside = x - DEPTH_CHARGE_SPACING.copysign(x);
                for x in [x, beside] {
                    let lane = self.lane_across(x, DEPTH_CHARGE_RADIUS);
                    self.hazards.warn(StrikeKind::DepthCharge, lane);
                }
            }
            DeckHazard::Waves if self.ticks.is_multiple_of(WAVE_GAP) => {
                let lane = self.lane_across(self.mark_on_the_hero().x, WAVE_RADIUS);
                self.hazards.warn(StrikeKind::Wave, lane);
            }
            DeckHazard::Planes if self.ticks.is_multiple_of(PLANE_GAP) => {
                let angle = self.seed.dice(Purpose::Hazards, self.ticks).random_range(0.0..TAU);
                let lane =
                    self.lane_through(self.mark_on_the_hero(), heading(angle), STRAFE_RADIUS);
                self.hazards.warn(StrikeKind::Strafe, lane);
            }
            DeckHazard::Broadsides(guns) => self.fire_guns(guns),
            _ => {}
        }
    }

    /// Where the hero is, or every other time where they are going, so that neither standing nor
    /// walking blindly is safe.
    pub(super) fn mark_on_the_hero(&self) -> Vec2 {
        let is_leading = self.seed.dice(Purpose::Marks, self.ticks).random();
        let mark = self.hero.expected_in(if is_leading { ticks(1.0) } else { 0 });
        self.plan().hull.keep_aboard(mark, self.hero.body.radius)
    }

    /// From the far rail to the near one.
    pub(super) fn lane_across(&self, x: f32, radius: f32) -> Capsule {
        let widest_x = (x.abs() - radius).max(0.0).copysign(x);
        let half_beam = self.plan().hull.half_beam_at(widest_x);
        Capsule { from: vec2(x, -half_beam), to: vec2(x, half_beam), radius }
    }

    /// From rail to rail.
    pub(super) fn lane_through(&self, point: Vec2, way: Vec2, radius: f32) -> Capsule {
        let hull = &self.plan().hull;
        Capsule { from: hull.rail_towards(point, -way), to: hull.rail_towards(point, way), radius }
    }

    fn fire_guns(&mut self, guns: &[Gun]) {
        for (place, gun) in guns.iter().enumerate() {
            let is_pressed = gun.plate.distance(self.hero.body.position) <= PLATE_RADIUS;
            if is_pressed && self.hazards.is_ready(place) {
                let to = self.plan().hull.rail_towards(gun.muzzle, gun.aim);
                let lane = Capsule { from: gun.muzzle, to, radius: BROADSIDE_RADIUS };
                self.hazards.warn(StrikeKind::Broadside, lane);
                self.hazards.spend(place, GUN_RELOAD);
            }
        }
    }

    /// Lights the fuse of every keg that is in the area.
    pub(super) fn light_kegs(&mut self, area: Capsule) {
        let DeckHazard::Kegs(kegs) = self.plan().hazard else { return };
        for (place, &keg) in kegs.iter().enumerate() {
            if area.distance_to(keg) <= KEG_RADIUS && self.hazards.is_ready(place) {
                self.hazards.warn(StrikeKind::Keg, Capsule::round(keg, BLAST_RADIUS));
                self.hazards.spend(place, KEG_RETURN);
            }
        }
    }

    pub(super) fn land_strikes(&mut self) {
        for strike in self.hazards.strikes.clone() {
            if strike.has_just_struck() {
                self.events.push(FightEvent::Struck(strike));
                match strike.kind {
                    StrikeKind::Keg => self.light_kegs(strike.area),
                    StrikeKind::Slam => self.leave_an_arm(&strike),
                    _ => {}
                }
            }
            if strike.front().is_some() && strike.kind != StrikeKind::Laser {
                self.strike_the_crew(&strike);
            }
        }
    }

    fn strike_the_crew(&mut self, strike: &Strike) {
        let rules = strike.kind.rules();
        for index in 0..self.foes.len() {
            let foe = &mut self.foes[index];
            let at = foe.position();
            if !foe.kind.is_crew() || !strike.reaches(at, foe.body.radius, 0.0) {
                continue;
            }
            // A wave carries them along, and all else throws them clear.
            let outward = (at - strike.area.nearest_to(at)).normalize_or(Vec2::X);
            let way = if strike.kind == StrikeKind::Wave { strike.way() } else { outward };
            foe.knock(way * rules.shove);
            self.wound(index, rules.damage, Cause::Hazard);
        }
    }
}
