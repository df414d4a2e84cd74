//! The three robots and how each one flies.

use crate::rules::field::{Body, TICK, ticks};
use crate::rules::geometry::{Vec2, turn_towards};
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub const RADIUS: f32 = 25.0;
/// How long a Roundy follows the player, and how sharply, in radians a second.
const CHASE_TIME: u32 = ticks(3.5);
const CHASE_TURN: f32 = 1.3;
/// The ages at which a Spiky stands still. It takes aim for the first part, then holds its line.
const WAIT: Range<u32> = ticks(0.6)..ticks(1.5);
const AIM_FIXED: u32 = ticks(1.25);
/// Radians a tick, while it takes aim.
const AIM_TURN: f32 = 0.2;
const RUSH_FACTOR: f32 = 3.0;
/// No robot that a save may hold is further from the field, or has a faster course.
pub(super) const FARTHEST_OUT: f32 = 400.0;
pub(super) const TOP_SPEED: f32 = 2000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RobotKind {
    /// Flies straight.
    Boxy,
    /// Curves after the player for a while.
    Roundy,
    /// Comes aboard, waits, then rushes.
    Spiky,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Robot {
    kind: RobotKind,
    body: Body,
    /// Its cruising velocity, in units a second.
    course: Vec2,
    age: u32,
}

impl Robot {
    pub(super) fn new(kind: RobotKind, position: Vec2, course: Vec2) -> Robot {
        Robot { kind, body: Body::new(position, RADIUS), course, age: 0 }
    }

    pub(super) fn fly(&mut self, player: Vec2) {
        self.age += 1;
        let turn = match self.kind {
            RobotKind::Roundy if self.age < CHASE_TIME => CHASE_TURN * TICK,
            RobotKind::Spiky if (WAIT.start..AIM_FIXED).contains(&self.age) => AIM_TURN,
            _ => 0.0,
        };
        if turn > 0.0 {
            self.course = turn_towards(self.course, player - self.body.position, turn);
        }
        let pace = match self.kind {
            RobotKind::Spiky if WAIT.contains(&self.age) => 0.0,
            RobotKind::Spiky if self.age >= WAIT.end => RUSH_FACTOR,
            _ => 1.0,
        };
        self.body.advance(self.course * pace);
    }

    /// Off the field and heading further off. One that is still coming in has not left.
    pub(super) fn has_left(&self) -> bool {
        let before = Body::new(self.body.previous, RADIUS);
        self.body.is_off_field() && self.body.distance_outside() > before.distance_outside()
    }

    pub(super) fn is_possible(&self) -> bool {
        self.body.is_possible(FARTHEST_OUT) && self.course.length() <= TOP_SPEED
    }

    pub fn kind(&self) -> RobotKind {
        self.kind
    }

    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn direction(&self) -> Vec2 {
        self.course.normalize_or_zero()
    }

    /// Ticks since it came.
    pub fn age(&self) -> u32 {
        self.age
    }

    /// For a Spiky that is waiting, how near its rush is, from 0 to 1.
    pub fn wind_up(&self) -> Option<f32> {
        if self.kind != RobotKind::Spiky || !WAIT.contains(&self.age) {
            return None;
        }
        Some((self.age - WAIT.start) as f32 / WAIT.len() as f32)
    }
}
