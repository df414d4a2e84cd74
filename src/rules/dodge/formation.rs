//! The shapes that waves of robots come in.

use super::robot::RobotKind;
use super::warning::{Course, Warning, offshore};
use crate::rules::dice::Dice;
use crate::rules::field::{CENTER, SIZE, ticks};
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

const SPIRAL_ROBOTS: u32 = 20;
const SPIRAL_ROBOTS_PER_LAP: u32 = 4;
const LONGEST_SPIRAL: u32 = 32;
/// The angle and the ticks from one robot to the next.
const SPIRAL_TURN: f32 = TAU / 16.0;
const SPIRAL_DELAY: u32 = 7;

const SNAKE_ROBOTS: u32 = 9;
const SNAKE_DELAY: u32 = 11;
const SNAKE_PACE: f32 = 1.15;
const SNAKE_SLANT: Range<f32> = -0.3..0.3;

const ZIPPER_PACE: f32 = 1.15;
/// The ticks from one tooth to the next.
const ZIPPER_DELAY: u32 = 6;

const CROSSING_PACE: f32 = 0.8;
/// The second wall has less far to go, so it waits.
const CROSSING_DELAY: u32 = ticks(1.0);

/// The robots on each side of the middle one, and the angle between two of them.
const FAN_WING: i32 = 3;
const FAN_SPREAD: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Formation {
    /// A line across the whole field, with one gap.
    Wall,
    /// Two wedges from opposite sides.
    Pincer,
    /// Robots from all round, which arrive together.
    Ring,
    /// Robots from all round, each a moment after its neighbour.
    Spiral,
    /// Wavies nose to tail. After the first lap, a second file comes from the other side.
    Snake,
    /// Teeth from the two long rails in turn, which close from the player's end to the other.
    Zipper,
    /// A wall along the field and a wall across it, each with its gap.
    Crossing,
    /// Loopies from one side, which pass the player and come back from the other.
    Fan,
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
            Formation::Wall => {
                let travel_axis = if lap.is_multiple_of(2) { Vec2::X } else { Vec2::Y };
                wall(player, travel_axis, speed * WALL_PACE, dice)
            }
            Formation::Pincer => pincer(lap, speed * PINCER_PACE, dice),
            Formation::Ring => ring(lap, speed, dice),
            Formation::Spiral => spiral(lap, speed, dice),
            Formation::Snake => snakes(player, lap, speed * SNAKE_PACE, dice),
            Formation::Zipper => zipper(player, speed * ZIPPER_PACE),
            Formation::Crossing => crossing(player, speed * CROSSING_PACE, dice),
            Formation::Fan => fan(player, speed),
        }
    }
}

/// The way from the centre, along an axis, to the rail that is further from the player.
fn far_side(player: Vec2, axis: Vec2) -> Vec2 {
    let is_past_centre = (player - CENTER).dot(axis) > 0.0;
    if is_past_centre { -axis } else { axis }
}

/// The wall comes from the far side with one robot in the player's lane; the gap is elsewhere.
fn wall(player: Vec2, travel_axis: Vec2, speed: f32, dice: &mut Dice) -> Vec<Warning> {
    let wall_axis = Vec2::ONE - travel_axis;
    let far_side = far_side(player, travel_axis);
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

fn spiral(lap: u32, speed: f32, dice: &mut Dice) -> Vec<Warning> {
    let count = (SPIRAL_ROBOTS + SPIRAL_ROBOTS_PER_LAP * lap).min(LONGEST_SPIRAL);
    let first_angle = dice.random_range(0.0..TAU);
    let course = Course::Arriving(RING_REACH / speed);
    let mut warnings = Vec::new();
    for place in 0..count {
        let entry = offshore(heading(first_angle + SPIRAL_TURN * place as f32));
        warnings.push(Warning::new(RobotKind::Boxy, entry, course).delayed(place * SPIRAL_DELAY));
    }
    warnings
}

fn snakes(player: Vec2, lap: u32, speed: f32, dice: &mut Dice) -> Vec<Warning> {
    let lair = offshore(far_side(player, Vec2::X) + Vec2::Y * dice.random_range(SNAKE_SLANT));
    let entries: &[Vec2] = if lap == 0 { &[lair] } else { &[lair, SIZE - lair] };
    let course = Course::Through { mark: player, speed };
    let mut warnings = Vec::new();
    for &entry in entries {
        for place in 0..SNAKE_ROBOTS {
            warnings
                .push(Warning::new(RobotKind::Wavy, entry, course).delayed(place * SNAKE_DELAY));
        }
    }
    warnings
}

/// The tooth in the player's lane comes from the far rail.
fn zipper(player: Vec2, speed: f32) -> Vec<Warning> {
    let closing_way = far_side(player, Vec2::X).x;
    let far_rail = far_side(player, Vec2::Y);
    let mut warnings = Vec::new();
    for place in WALL_PLACES {
        let lane = player.x + closing_way * place as f32 * WALL_SPACING;
        if (0.0..=SIZE.x).contains(&lane) {
            let rail = if place % 2 == 0 { far_rail } else { -far_rail };
            let entry = vec2(lane, offshore(rail).y);
            let tooth = Warning::new(RobotKind::Boxy, entry, Course::Across(-rail * speed));
            warnings.push(tooth.delayed(warnings.len() as u32 * ZIPPER_DELAY));
        }
    }
    warnings
}

fn crossing(player: Vec2, speed: f32, dice: &mut Dice) -> Vec<Warning> {
    let mut warnings = wall(player, Vec2::X, speed, dice);
    for warning in wall(player, Vec2::Y, speed, dice) {
        warnings.push(warning.delayed(CROSSING_DELAY));
    }
    warnings
}

fn fan(player: Vec2, speed: f32) -> Vec<Warning> {
    let middle = far_side(player, Vec2::X);
    let mut warnings = Vec::new();
    for place in -FAN_WING..=FAN_WING {
        let entry = offshore(heading(FAN_SPREAD * place as f32).rotate(middle));
        warnings.push(Warning::new(
            RobotKind::Loopy,
            entry,
            Course::Behind { leader: entry, speed },
        ));
    }
    warnings
}
