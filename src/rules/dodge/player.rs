//! The player: walking, dashing, shooting and getting hurt.

use super::DodgeEvent;
use crate::rules::field::{self, Body, Bullet, Controls, ticks};
use crate::rules::geometry::Vec2;
use serde::{Deserialize, Serialize};

pub const LIVES: u32 = 5;
const RADIUS: f32 = 18.0;
const SPEED: f32 = 300.0;
const RECOVERY: u32 = ticks(1.5);
const DASH_SPEED: f32 = 900.0;
const DASH_TIME: u32 = ticks(0.15);
const DASH_COOLDOWN: u32 = ticks(1.5);
const SHOT_GAP: u32 = 10;
pub(super) const BULLET_RADIUS: f32 = 10.0;
pub(super) const BULLET_SPEED: f32 = 900.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Player {
    pub(super) body: Body,
    /// Only a raid is saved, and it takes no lives.
    #[serde(skip)]
    pub(super) lives: u32,
    /// The unit vector towards the pointer.
    facing: Vec2,
    dash_direction: Vec2,
    /// A click that came too soon after a shot, and fires when the gap ends.
    click_waiting: bool,
    // Ticks left of each.
    recovery: u32,
    dash_cooldown: u32,
    shot_gap: u32,
}

impl Default for Player {
    fn default() -> Player {
        Player {
            body: Body::new(field::CENTER, RADIUS),
            lives: LIVES,
            facing: Vec2::X,
            dash_direction: Vec2::X,
            click_waiting: false,
            recovery: 0,
            dash_cooldown: 0,
            shot_gap: 0,
        }
    }
}

impl Player {
    /// Obeys the controls for one tick, and returns the bullet if one is fired.
    pub(super) fn act(
        &mut self,
        controls: Controls,
        events: &mut Vec<DodgeEvent>,
    ) -> Option<Bullet> {
        self.recovery = self.recovery.saturating_sub(1);
        self.dash_cooldown = self.dash_cooldown.saturating_sub(1);
        self.shot_gap = self.shot_gap.saturating_sub(1);
        self.walk(controls, events);
        self.facing = self.body.direction_to(controls.aim).unwrap_or(self.facing);
        self.shoot(controls, events)
    }

    fn shoot(&mut self, controls: Controls, events: &mut Vec<DodgeEvent>) -> Option<Bullet> {
        self.click_waiting |= controls.click;
        let wants_to_shoot = self.click_waiting || controls.hold;
        if !wants_to_shoot || self.shot_gap > 0 {
            return None;
        }
        self.click_waiting = false;
        self.shot_gap = SHOT_GAP;
        events.push(DodgeEvent::Fired);
        let body = Body::new(self.body.position, BULLET_RADIUS);
        Some(Bullet { body, velocity: self.facing * BULLET_SPEED })
    }

    fn walk(&mut self, controls: Controls, events: &mut Vec<DodgeEvent>) {
        if controls.dash && self.dash_cooldown == 0 {
            self.dash_cooldown = DASH_COOLDOWN;
            self.dash_direction = controls.walk.try_normalize().unwrap_or(self.facing);
            events.push(DodgeEvent::Dashed);
        }
        if self.is_dashing() {
            self.body.walk(self.dash_direction, DASH_SPEED);
        } else {
            self.body.walk(controls.walk, SPEED);
        }
    }

    pub(super) fn hurt(&mut self) {
        self.lives -= 1;
        self.recovery = RECOVERY;
    }

    pub(super) fn is_possible(&self) -> bool {
        self.body.is_possible(0.0)
            && self.facing.is_normalized()
            && self.dash_direction.is_normalized()
            && self.recovery <= RECOVERY
            && self.dash_cooldown <= DASH_COOLDOWN
            && self.shot_gap <= SHOT_GAP
    }

    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn facing(&self) -> Vec2 {
        self.facing
    }

    /// Hurt a moment ago, and safe for now.
    pub fn is_recovering(&self) -> bool {
        self.recovery > 0
    }

    pub fn is_dashing(&self) -> bool {
        self.dash_cooldown > DASH_COOLDOWN - DASH_TIME
    }

    /// From 0 at a dash to 1 when the next is ready.
    pub fn dash_charge(&self) -> f32 {
        1.0 - self.dash_cooldown as f32 / DASH_COOLDOWN as f32
    }

    /// From 1 at a shot to 0 when the next is ready.
    pub fn recoil(&self) -> f32 {
        self.shot_gap as f32 / SHOT_GAP as f32
    }
}

/// Whether a bullet that was read from a save is one that a player could have fired.
pub(super) fn could_have_fired(bullet: &Bullet) -> bool {
    bullet.body.is_possible(2.0 * BULLET_RADIUS) && (bullet.velocity / BULLET_SPEED).is_normalized()
}
