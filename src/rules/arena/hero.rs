//! The warrior on deck: walking, dashing, and being ready to strike.

use super::decks::DeckPlan;
use super::is_plausible;
use super::prowess::SLOWEST_RATE;
use crate::rules::field::{Body, Controls, TICK, TICKS_PER_SECOND, ticks};
use crate::rules::geometry::Vec2;
use serde::{Deserialize, Serialize};

const RADIUS: f32 = 16.0;
pub const SPEED: f32 = 260.0;
pub const SPEED_ON_ICE: f32 = 160.0;
const RECOVERY: u32 = ticks(0.7);
const DASH_SPEED: f32 = 900.0;
const DASH_TIME: u32 = ticks(0.18);
const DASH_WAIT: u32 = ticks(1.5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub body: Body,
    /// The unit vector towards the pointer.
    pub facing: Vec2,
    /// Ticks until the next blow. The fraction carries over, so that any rate is kept exactly.
    pub reload: f32,
    /// A click that came too soon after a blow, and is struck when it can be.
    click_waiting: bool,
    dash_way: Vec2,
    // Ticks left of each.
    dashing: u32,
    pub(super) dash_wait: u32,
    recovery: u32,
}

impl Default for Hero {
    fn default() -> Hero {
        Hero {
            body: Body::new(Vec2::ZERO, RADIUS),
            facing: Vec2::X,
            reload: 0.0,
            click_waiting: false,
            dash_way: Vec2::X,
            dashing: 0,
            dash_wait: 0,
            recovery: 0,
        }
    }
}

impl Hero {
    /// Returns whether a dash has begun. Ice slows a walk, and not a dash.
    pub(super) fn walk(&mut self, controls: Controls, plan: &DeckPlan, is_on_ice: bool) -> bool {
        self.recovery = self.recovery.saturating_sub(1);
        self.dashing = self.dashing.saturating_sub(1);
        self.dash_wait = self.dash_wait.saturating_sub(1);
        let is_setting_off = controls.dash && self.dash_wait == 0;
        if is_setting_off {
            self.dash_way = controls.walk.try_normalize().unwrap_or(self.facing);
            self.dashing = DASH_TIME;
            self.dash_wait = DASH_WAIT;
        }
        let speed = if is_on_ice { SPEED_ON_ICE } else { SPEED };
        let walking = controls.walk.clamp_length_max(1.0) * speed;
        self.body.advance(if self.is_dashing() { self.dash_way * DASH_SPEED } else { walking });
        self.body.position = plan.free_place(self.body.position, RADIUS);
        is_setting_off
    }

    /// Aims, and returns whether a blow is to be struck.
    pub(super) fn aim(&mut self, controls: Controls) -> bool {
        self.facing = self.body.direction_to(controls.aim).unwrap_or(self.facing);
        self.click_waiting |= controls.click;
        self.reload = if self.reload > 0.0 { self.reload - 1.0 } else { 0.0 };
        if self.reload > 0.0 {
            return false;
        }
        let wants_to_strike = self.click_waiting || controls.hold;
        self.click_waiting = false;
        wants_to_strike
    }

    /// Where they will be, if they walk straight on.
    pub(super) fn expected_in(&self, ticks: u32) -> Vec2 {
        self.body.position + self.body.step().clamp_length_max(SPEED * TICK) * ticks as f32
    }

    pub(super) fn hurt(&mut self) {
        self.recovery = RECOVERY;
    }

    pub(super) fn was_just_hurt(&self) -> bool {
        self.recovery == RECOVERY
    }

    /// The wait for the next dash is a tick longer, if there is one.
    pub(super) fn put_off_the_dash(&mut self) {
        if self.dash_wait > 0 {
            self.dash_wait = DASH_WAIT.min(self.dash_wait + 1);
        }
    }

    /// Hurt a moment ago, and safe for now.
    pub fn is_recovering(&self) -> bool {
        self.recovery > 0
    }

    /// Nothing hurts during a dash.
    pub fn is_dashing(&self) -> bool {
        self.dashing > 0
    }

    /// It is 1 when the next dash is ready.
    pub fn dash_charge(&self) -> f32 {
        1.0 - self.dash_wait as f32 / DASH_WAIT as f32
    }

    pub(super) fn is_possible(&self) -> bool {
        let longest_reload = TICKS_PER_SECOND as f32 / SLOWEST_RATE;
        is_plausible(self.body.position)
            && is_plausible(self.body.previous)
            && self.body.radius == RADIUS
            && self.facing.is_normalized()
            && self.dash_way.is_normalized()
            && (-1.0..=longest_reload).contains(&self.reload)
            && self.dashing <= DASH_TIME
            && self.dash_wait <= DASH_WAIT
            && self.recovery <= RECOVERY
    }
}
