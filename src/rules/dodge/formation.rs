//! The shapes that waves of robots come in.

use super::robot::RobotKind;
use super::warning::{Course, Warning, offshore};
use crate::rules::dice::Dice;
use crate::rules::field::{CENTER, SIZE};
use crate::rules::geometry::{Vec2, heading, vec2};
use rand::RngExt;
use std::f32::consts::TAU;
use std::ops::{Range, RangeInclusive};

/// A pace is a share of a single robot's speed.
const WALL_PACE: f32 = 0.9;
const WALL_SPACING: f32 = 72.0;
/// Enough places, counted from the player's lane, to span the field from anywhere.
const WALL_PLACES: RangeInclusive<i32> = -20..=20;
/// The gap is two places wide, and begins this many from the player's lane.
const WALL_GAP_DISTANCE: RangeInclusive<i32> = 2..=3;

const PINCER_PACE: f32 = 1.1;
const PINCER_SPACING: f32 = 58.0;
const PINCER_SLANT: Range<f32> = -0.25..0.25;
/// How far each robot of a wing trails the one before, as a share of the spacing.
const PINCER_SWEEP: f32 = 0.7;
/// The robots on each side of a wedge's leader. Each lap adds one.
const SHORTEST_WING: u32 = 2;
const LONGEST_WING: u32 = 4;

const RING_ROBOTS: u32 = 12;
const RING_ROBOTS_PER_LAP: u32 = 2;
/// A ring closes in the time that its speed takes to cover this distance.
const RING_REACH: f32 = 640.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formation {
    /// A line across the whole field, with one gap.
    Wall,
    /// Two wedges from opposite sides.
    Pincer,
    /// Robots from all round, which arrive together.
    Ring,
}

impl Formation {
    /// A warning for each of its robots. `lap` is how often it has come before.
    pub(super) fn line_up(
        self,
        player: Vec2,
        lap: u32,
        speed: f32,
        dice: &mut Dice,
    ) -> Vec<Warning> {
        match self {
            Formation::Wall => wall(player, lap, speed * WALL_PACE, dice),
            Formation::Pincer => pincer(lap, speed * PINCER_PACE, dice),
            Formation::Ring => ring(lap, speed, dice),
        }
    }
}

/// The wall comes from the far side with one robot in the player's lane; the gap is elsewhere.
fn wall(player: Vec2, lap: u32, speed: f32, dice: &mut Dice) -> Vec<Warning> {
    let travel_axis = if lap.is_multiple_of(2) { Vec2::X } else { Vec2::Y };
    let wall_axis = Vec2::ONE - travel_axis;
    let is_past_centre = (player - CENTER).dot(travel_axis) > 0.0;
    let far_side = if is_past_centre { -travel_axis } else { travel_axis };
    let players_lane = player.dot(wall_axis);
    let length = SIZE.dot(wall_axis);

    let towards_middle = if players_lane > length / 2.0 { -1 } else { 1 };
    let gap_start = towards_middle * dice.random_range(WALL_GAP_DISTANCE);
    let gap = [gap_start, gap_start + towards_middle];

    let mut warnings = Vec::new();
    for place in WALL_PLACES {
        let lane = players_lane + place as f32 * WALL_SPACING;
        if (0.0..=length).contains(&lane) && !gap.contains(&place) {
            let entry = offshore(far_side) * travel_axis + wall_axis * lane;
            warnings.push(Warning::new(RobotKind::Boxy, entry, Course::Across(-far_side * speed)));
        }
    }
    warnings
}

fn pincer(lap: u32, speed: f32, dice: &mut Dice) -> Vec<Warning> {
    let slant = dice.random_range(PINCER_SLANT);
    let wing = (SHORTEST_WING + lap).min(LONGEST_WING) as i32;
    let mut warnings = Vec::new();
    for side in [-1.0, 1.0] {
        let leader = offshore(vec2(side, side * slant));
        let course = Course::Behind { leader, speed };
        for place in -wing..=wing {
            let behind = side * place.abs() as f32 * PINCER_SWEEP;
            let entry = leader + vec2(behind, place as f32) * PINCER_SPACING;
            if (0.0..=SIZE.y).contains(&entry.y) {
                warnings.push(Warning::new(RobotKind::Boxy, entry, course));
            }
        }
    }
    warnings
}

fn ring(lap: u32, speed: f32, dice: &mut Dice) -> Vec<Warning> {
    let count = RING_ROBOTS + RING_ROBOTS_PER_LAP * lap;
    let first_angle = dice.random_range(0.0..TAU);
    let course = Course::Arriving(RING_REACH / speed);
    let mut warnings = Vec::new();
    for place in 0..count {
        let angle = first_angle + TAU * place as f32 / count as f32;
        warnings.push(Warning::new(RobotKind::Boxy, offshore(heading(angle)), course));
    }
    warnings
}
