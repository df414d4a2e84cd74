//! The five robots and how each one flies.

use crate::rules::field::{Body, SIZE, TICK, ticks};
use crate::rules::geometry::{Vec2, heading, turn_towards};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;
use std::ops::Range;
use strum::EnumIter;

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
/// How far a Wavy swings to each side of its line, and about how many ticks it stays on one side.
const SWING: f32 = 85.0;
const SWING_TIME: f32 = ticks(0.9) as f32;
/// A Loopy's times count from when it passes the place that it was aimed at. It brakes, and then
/// stands still: it takes aim for the first part of that, and holds its line for the rest.
const BRAKE: Range<u32> = ticks(0.25)..ticks(0.7);
const TURN_BACK: Range<u32> = BRAKE.end..ticks(1.5);
const WAY_BACK_FIXED: u32 = ticks(1.15);
const SWOOP_FACTOR: f32 = 1.7;
const RETURN_FACTOR: f32 = 2.2;
/// No robot that a save may hold is further from the field, or has a faster course.
pub(super) const FARTHEST_OUT: f32 = 400.0;
pub(super) const TOP_SPEED: f32 = 2000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum RobotKind {
    /// Flies straight.
    Boxy,
    /// Curves after the player for a while.
    Roundy,
    /// Comes aboard, waits, then rushes.
    Spiky,
    /// Weaves in a wide S, which crosses the place that it was aimed at.
    Wavy,
    /// Swoops past, brakes, takes aim again and comes back once.
    Loopy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Robot {
    kind: RobotKind,
    body: Body,
    /// Its cruising velocity, in units a second.
    course: Vec2,
    age: u32,
    /// The age at which a Wavy or a Loopy reaches the place that it was aimed at.
    #[serde(default)]
    arrival: u32,
    /// How far a Wavy is to the right of its line.
    #[serde(default)]
    aside: f32,
}

impl Robot {
    pub(super) fn new(kind: RobotKind, position: Vec2, course: Vec2) -> Robot {
        Robot { kind, body: Body::new(position, RADIUS), course, age: 0, arrival: 0, aside: 0.0 }
    }

    /// Plans the flight of one that is entering, so that it passes through `mark`.
    pub(super) fn aimed_at(self, mark: Vec2) -> Robot {
        let step = self.course.length() * self.pace() * TICK;
        Robot { arrival: (self.body.position.distance(mark) / step).round() as u32, ..self }
    }

    pub(super) fn fly(&mut self, player: Vec2) {
        self.age += 1;
        let turn = match self.kind {
            RobotKind::Roundy if self.age < CHASE_TIME => CHASE_TURN * TICK,
            RobotKind::Spiky if (WAIT.start..AIM_FIXED).contains(&self.age) => AIM_TURN,
            RobotKind::Loopy if (TURN_BACK.start..WAY_BACK_FIXED).contains(&self.overshoot()) => {
                AIM_TURN
            }
            _ => 0.0,
        };
        if turn > 0.0 {
            self.course = turn_towards(self.course, player - self.body.position, turn);
        }
        let mut velocity = self.course * self.pace();
        if self.kind == RobotKind::Wavy {
            let aside = self.next_aside();
            velocity += self.direction().perp() * (aside - self.aside) / TICK;
            self.aside = aside;
        }
        self.body.advance(velocity);
    }

    /// Its speed now, as a share of its cruising speed.
    fn pace(&self) -> f32 {
        match self.kind {
            RobotKind::Spiky if WAIT.contains(&self.age) => 0.0,
            RobotKind::Spiky if self.age >= WAIT.end => RUSH_FACTOR,
            RobotKind::Loopy if self.overshoot() >= TURN_BACK.end => RETURN_FACTOR,
            RobotKind::Loopy => {
                let braking_left =
                    BRAKE.end.saturating_sub(self.overshoot()).min(BRAKE.len() as u32);
                SWOOP_FACTOR * braking_left as f32 / BRAKE.len() as f32
            }
            _ => 1.0,
        }
    }

    /// Ticks since it passed the place that it was aimed at.
    fn overshoot(&self) -> u32 {
        self.age.saturating_sub(self.arrival)
    }

    /// A Wavy's swings are stretched a little, so that a whole number of them ends where it was
    /// aimed. They narrow near a rail, so that none takes it off the field.
    fn next_aside(&self) -> f32 {
        let trip = self.arrival.max(1) as f32;
        let swings = (trip / SWING_TIME).round().max(1.0);
        let on_its_line = self.body.position - self.direction().perp() * self.aside;
        let to_nearest_rail = on_its_line.min(SIZE - on_its_line).min_element();
        to_nearest_rail.clamp(0.0, SWING) * heading(PI * swings * self.age as f32 / trip).y
    }

    /// Off the field and heading further off. One that is still coming in has not left.
    pub(super) fn has_left(&self) -> bool {
        let before = Body::new(self.body.previous, RADIUS);
        self.body.is_off_field() && self.body.distance_outside() > before.distance_outside()
    }

    pub(super) fn is_possible(&self) -> bool {
        self.body.is_possible(FARTHEST_OUT)
            && self.course.length() <= TOP_SPEED
            && self.aside.abs() <= SWING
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

    /// For a Spiky or a Loopy that stands and shows its line, how near its rush is, from 0 to 1.
    pub fn wind_up(&self) -> Option<f32> {
        match self.kind {
            RobotKind::Spiky => share_of(WAIT, self.age),
            RobotKind::Loopy => share_of(TURN_BACK, self.overshoot()),
            _ => None,
        }
    }
}

/// How much of a span has gone, if `now` is in it.
fn share_of(span: Range<u32>, now: u32) -> Option<f32> {
    if !span.contains(&now) {
        return None;
    }
    Some((now - span.start) as f32 / span.len() as f32)
}
