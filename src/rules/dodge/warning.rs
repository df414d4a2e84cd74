//! A robot that has been announced, and how it comes onto the field.

use super::robot::{FARTHEST_OUT, RADIUS, Robot, RobotKind, TOP_SPEED};
use crate::rules::field::{CENTER, is_near_field, ticks};
use crate::rules::geometry::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::Range;

const WARNING_TIME: u32 = ticks(1.0);
/// No robot of a wave comes later than this after its first.
const LONGEST_DELAY: u32 = ticks(4.0);
/// Robots start this far beyond the edge: wholly outside the field.
const OFFSHORE: f32 = RADIUS + 5.0;
/// No robot that a save may hold is to arrive in fewer seconds, or more.
const POSSIBLE_ARRIVALS: Range<f32> = 1.0..10.0;

/// How a robot's course is set at the moment that it enters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub(super) enum Course {
    /// Parallel to the line from its formation's leader to the player. A single robot leads itself.
    Behind { leader: Vec2, speed: f32 },
    /// Straight across the field.
    Across(Vec2),
    /// At the player, at whatever speed gets it there in this many seconds.
    Arriving(f32),
    /// At where the player stood when its formation was announced, so that a file keeps one path.
    Through { mark: Vec2, speed: f32 },
}

/// A robot that is about to enter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warning {
    pub kind: RobotKind,
    /// Where it will start, outside the field.
    pub entry: Vec2,
    course: Course,
    ticks_left: u32,
}

impl Warning {
    pub(super) fn new(kind: RobotKind, entry: Vec2, course: Course) -> Warning {
        Warning { kind, entry, course, ticks_left: WARNING_TIME }
    }

    /// Shows it, and sends its robot, that many ticks later.
    pub(super) fn delayed(self, delay: u32) -> Warning {
        Warning { ticks_left: self.ticks_left + delay.min(LONGEST_DELAY), ..self }
    }

    pub(super) fn is_shown(&self) -> bool {
        self.ticks_left <= WARNING_TIME
    }

    /// From 0 when it is first shown to 1 when it enters.
    pub fn progress(&self) -> f32 {
        1.0 - self.ticks_left as f32 / WARNING_TIME as f32
    }

    pub(super) fn count_down(&mut self) {
        self.ticks_left -= 1;
    }

    pub(super) fn is_due(&self) -> bool {
        self.ticks_left == 0
    }

    pub(super) fn is_possible(&self) -> bool {
        let has_a_possible_course = match self.course {
            Course::Behind { leader: point, speed } | Course::Through { mark: point, speed } => {
                is_near_field(point, FARTHEST_OUT) && (0.0..=TOP_SPEED).contains(&speed)
            }
            Course::Across(velocity) => velocity.length() <= TOP_SPEED,
            Course::Arriving(seconds) => POSSIBLE_ARRIVALS.contains(&seconds),
        };
        has_a_possible_course
            && is_near_field(self.entry, FARTHEST_OUT)
            && (1..=WARNING_TIME + LONGEST_DELAY).contains(&self.ticks_left)
    }

    pub(super) fn enter(&self, player: Vec2) -> Robot {
        let course = match self.course {
            Course::Behind { leader, speed } => (player - leader).normalize_or_zero() * speed,
            Course::Across(velocity) => velocity,
            Course::Arriving(seconds) => (player - self.entry) / seconds,
            Course::Through { mark, speed } => (mark - self.entry).normalize_or_zero() * speed,
        };
        let mark = if let Course::Through { mark, .. } = self.course { mark } else { player };
        Robot::new(self.kind, self.entry, course).aimed_at(mark)
    }
}

/// The starting point that lies in `direction` from the centre of the field.
pub(super) fn offshore(direction: Vec2) -> Vec2 {
    let half_size = CENTER + OFFSHORE;
    let share_of_the_way = (direction.abs() / half_size).max_element();
    CENTER + direction / share_of_the_way
}
