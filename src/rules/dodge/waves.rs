//! When robots come: a quickening trickle of single ones, and waves in formation.

use super::DodgeEvent;
use super::formation::Formation;
use super::robot::{Robot, RobotKind};
use super::warning::{Course, Warning, offshore};
use crate::rules::dice::{self, Dice};
use crate::rules::field::{SIZE, TICK, ticks};
use crate::rules::geometry::{Vec2, heading};
use rand::RngExt;
use std::f32::consts::TAU;
use std::ops::Range;

/// A single robot is announced at least this far from the player.
const ANNOUNCE_DISTANCE: f32 = 320.0;
/// A robot stays away if the player is this near when it is due.
pub(super) const SAFE_DISTANCE: f32 = 150.0;

const FIRST_ROBOT: u32 = ticks(1.0);
const KIND_ODDS: [(RobotKind, u32); 3] =
    [(RobotKind::Roundy, 3), (RobotKind::Spiky, 3), (RobotKind::Boxy, 4)];
/// Before these seconds, a Boxy comes in that robot's place.
const ROUNDY_FROM: f32 = 5.0;
const SPIKY_FROM: f32 = 14.0;
/// Single robots a second, and their speed in units a second.
const RATE: Pressure = Pressure { start: 0.8, surge: 2.5, rise: 0.003 };
const SPEED: Pressure = Pressure { start: 170.0, surge: 50.0, rise: 0.15 };
const SURGE: Range<f32> = 8.0..27.0;
/// A single robot's speed is multiplied by a number drawn from this range.
const SPEED_SPREAD: Range<f32> = 0.9..1.15;

const FIRST_WAVE: u32 = ticks(10.0);
const WAVE_GAP: u32 = ticks(11.0);
/// No single robot is announced for this long after a wave is, so that its shape can be read.
const WAVE_LULL: u32 = ticks(2.0);
/// The waves take these in turn. Once through them all is a lap.
const FORMATIONS: [Formation; 3] = [Formation::Wall, Formation::Pincer, Formation::Ring];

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

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Waves {
    dice: Dice,
    warnings: Vec<Warning>,
    /// Rises by the rate each tick; a single robot is announced for each whole 1.
    robots_due: f32,
    quiet_until: u32,
    next_wave: u32,
    waves_sent: usize,
}

impl Waves {
    pub fn new(dice: Dice) -> Waves {
        Waves {
            dice,
            warnings: Vec::new(),
            robots_due: 1.0,
            quiet_until: FIRST_ROBOT,
            next_wave: FIRST_WAVE,
            waves_sent: 0,
        }
    }

    /// A calm sea, for tests that place their own robots.
    #[cfg(test)]
    pub fn calm(&mut self) {
        self.quiet_until = u32::MAX;
        self.next_wave = u32::MAX;
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub fn tick(
        &mut self,
        now: u32,
        player: Vec2,
        robots: &mut Vec<Robot>,
        events: &mut Vec<DodgeEvent>,
    ) {
        self.count_down_warnings(player, robots);

        let seconds = now as f32 * TICK;
        let speed = SPEED.at(seconds);
        if now >= self.next_wave {
            let formation = self.announce_wave(player, speed);
            events.push(DodgeEvent::WaveBegan(formation));
            self.next_wave = now + WAVE_GAP;
            self.quiet_until = now + WAVE_LULL;
        } else if now >= self.quiet_until {
            self.robots_due += RATE.at(seconds) * TICK;
            while self.robots_due >= 1.0 {
                self.robots_due -= 1.0;
                self.announce_single(player, seconds, speed);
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

    fn announce_single(&mut self, player: Vec2, seconds: f32, usual_speed: f32) {
        let kind = match dice::draw(&KIND_ODDS, &mut self.dice) {
            RobotKind::Roundy if seconds < ROUNDY_FROM => RobotKind::Boxy,
            RobotKind::Spiky if seconds < SPIKY_FROM => RobotKind::Boxy,
            kind => kind,
        };
        let angle = self.dice.random_range(0.0..TAU);
        let mut entry = offshore(heading(angle));
        if entry.distance(player) < ANNOUNCE_DISTANCE {
            entry = SIZE - entry;
        }
        let speed = usual_speed * self.dice.random_range(SPEED_SPREAD);
        self.warnings.push(Warning::new(kind, entry, Course::Behind { leader: entry, speed }));
    }

    fn announce_wave(&mut self, player: Vec2, speed: f32) -> Formation {
        let formation = FORMATIONS[self.waves_sent % FORMATIONS.len()];
        let lap = (self.waves_sent / FORMATIONS.len()) as u32;
        self.waves_sent += 1;
        self.warnings.extend(formation.line_up(player, lap, speed, &mut self.dice));
        formation
    }
}
