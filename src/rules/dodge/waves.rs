//! Sends the robots: a quickening trickle of single ones, and waves in formation.

use super::DodgeEvent;
use super::robot::{Robot, RobotKind};
use super::timetable::{DueWave, Timetable};
use super::warning::{Course, Warning, offshore};
use crate::rules::dice::{self, Dice};
use crate::rules::field::{SIZE, TICK};
use crate::rules::geometry::{Vec2, heading};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use std::ops::Range;

/// A single robot is announced at least this far from the player.
const ANNOUNCE_DISTANCE: f32 = 320.0;
/// A robot stays away if the player is this near when it is due.
pub(super) const SAFE_DISTANCE: f32 = 150.0;

/// Single robots a second, and their speed in units a second.
const RATE: Pressure = Pressure { start: 0.8, surge: 2.5, rise: 0.003 };
const SPEED: Pressure = Pressure { start: 170.0, surge: 50.0, rise: 0.15 };
const SURGE: Range<f32> = 8.0..27.0;
/// A single robot's speed is multiplied by a number drawn from this range.
const SPEED_SPREAD: Range<f32> = 0.9..1.15;

/// A quantity that is low while the controls are learned, surges to what ends a first try, and then
/// rises for ever, slowly enough that skill buys minutes.
struct Pressure {
    start: f32,
    /// What the seconds of [`SURGE`] add in all.
    surge: f32,
    /// What every second adds.
    rise: f32,
}

impl Pressure {
    fn at(&self, seconds: f32) -> f32 {
        let surged = ((seconds - SURGE.start) / (SURGE.end - SURGE.start)).clamp(0.0, 1.0);
        self.start + self.surge * surged + self.rise * seconds
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Waves {
    warnings: Vec<Warning>,
    /// Rises by the rate each tick; a single robot is announced for each whole 1.
    robots_due: f32,
}

impl Default for Waves {
    fn default() -> Waves {
        Waves { warnings: Vec::new(), robots_due: 1.0 }
    }
}

impl Waves {
    /// Those that are on show, and those of a wave that wait their turn.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub fn has_a_possible_count(&self) -> bool {
        (0.0..=1.0).contains(&self.robots_due)
    }

    pub fn tick(
        &mut self,
        timetable: &Timetable,
        now: u32,
        player: Vec2,
        robots: &mut Vec<Robot>,
        events: &mut Vec<DodgeEvent>,
    ) {
        self.count_down_warnings(player, robots);

        let seconds = timetable.usual_tick(now) as f32 * TICK;
        let speed = SPEED.at(seconds);
        let mut dice = timetable.dice(now);
        if let Some(DueWave { formation, lap }) = timetable.wave_at(now) {
            self.warnings.extend(formation.line_up(player, lap, speed, &mut dice));
            events.push(DodgeEvent::WaveBegan(formation));
        } else if !timetable.is_quiet(now) {
            if let Some(kind) = timetable.newcomer_at(now) {
                self.warnings.push(single(kind, player, speed, &mut dice));
                events.push(DodgeEvent::Introduced(kind));
            }
            self.robots_due += RATE.at(seconds) * TICK;
            while self.robots_due >= 1.0 {
                self.robots_due -= 1.0;
                let kind = dice::draw(timetable.odds_at(now), &mut dice);
                self.warnings.push(single(kind, player, speed, &mut dice));
                events.push(DodgeEvent::Warned);
            }
        }
    }

    fn count_down_warnings(&mut self, player: Vec2, robots: &mut Vec<Robot>) {
        for warning in &mut self.warnings {
            warning.count_down();
            if warning.is_due() && warning.entry.distance(player) >= SAFE_DISTANCE {
                robots.push(warning.enter(player));
            }
        }
        self.warnings.retain(|warning| !warning.is_due());
    }
}

fn single(kind: RobotKind, player: Vec2, usual_speed: f32, dice: &mut Dice) -> Warning {
    let mut entry = offshore(heading(dice.random_range(0.0..TAU)));
    if entry.distance(player) < ANNOUNCE_DISTANCE {
        entry = SIZE - entry;
    }
    let speed = usual_speed * dice.random_range(SPEED_SPREAD);
    Warning::new(kind, entry, Course::Behind { leader: entry, speed })
}
