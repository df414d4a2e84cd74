//! When and where robots come: a quickening trickle of single ones, and waves in formation.

use super::DodgeEvent;
use super::robot::{RADIUS, Robot, RobotKind};
use crate::rules::dice::Dice;
use crate::rules::field::{CENTER, SIZE, TICK, ticks};
use crate::rules::geometry::{Vec2, heading, vec2};
use rand::RngExt;
use std::f32::consts::TAU;
use std::ops::Range;

const WARNING_TIME: u32 = ticks(1.0);
/// Robots start this far beyond the edge: wholly outside the field.
const OFFSHORE: f32 = RADIUS + 5.0;
/// A single robot is announced at least this far from the player.
const ANNOUNCE_DISTANCE: f32 = 320.0;
/// A robot stays away if the player is this near when it is due.
pub(super) const SAFE_DISTANCE: f32 = 150.0;

const FIRST_ROBOT: u32 = ticks(1.0);
const ROUNDY_FROM: f32 = 5.0;
const SPIKY_FROM: f32 = 14.0;
/// Single robots a second, and their speed in units a second.
const RATE: Pressure = Pressure { start: 0.8, surge: 2.5, rise: 0.003 };
const SPEED: Pressure = Pressure { start: 170.0, surge: 50.0, rise: 0.15 };
const SURGE: Range<f32> = 8.0..27.0;

const FIRST_WAVE: u32 = ticks(10.0);
const WAVE_GAP: u32 = ticks(11.0);
/// No single robot is announced for this long after a wave is, so that its shape can be read.
const WAVE_LULL: u32 = ticks(2.0);
const WALL_SPACING: f32 = 72.0;
const PINCER_SPACING: f32 = 58.0;
/// A ring closes in the time that its speed takes to cover this distance.
const RING_REACH: f32 = 640.0;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formation {
    /// A line across the whole field, with one gap.
    Wall,
    /// Two wedges from opposite sides.
    Pincer,
    /// Robots from all round, which arrive together.
    Ring,
}

/// How a robot's course is set at the moment that it enters.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Course {
    /// Parallel to the line from its formation's leader to the player. A single robot leads itself.
    Behind { leader: Vec2, speed: f32 },
    /// Straight across the field.
    Across(Vec2),
    /// At the player, at whatever speed gets it there in this many seconds.
    Arriving(f32),
}

/// A robot that is about to enter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warning {
    pub kind: RobotKind,
    /// Where it will start, outside the field.
    pub entry: Vec2,
    course: Course,
    ticks_left: u32,
}

impl Warning {
    /// From 0 when announced to 1 when it enters.
    pub fn progress(&self) -> f32 {
        1.0 - self.ticks_left as f32 / WARNING_TIME as f32
    }

    fn enter(&self, player: Vec2) -> Robot {
        let course = match self.course {
            Course::Behind { leader, speed } => (player - leader).normalize_or_zero() * speed,
            Course::Across(velocity) => velocity,
            Course::Arriving(seconds) => (player - self.entry) / seconds,
        };
        Robot::new(self.kind, self.entry, course)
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
    waves_sent: u32,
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
        (self.quiet_until, self.next_wave) = (u32::MAX, u32::MAX);
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub fn tick(
        &mut self,
        now: u32,
        player: Vec2,
        robots: &mut Vec<Robot>,
        out: &mut Vec<DodgeEvent>,
    ) {
        self.warnings.retain_mut(|warning| {
            warning.ticks_left -= 1;
            if warning.ticks_left == 0 && warning.entry.distance(player) >= SAFE_DISTANCE {
                robots.push(warning.enter(player));
            }
            warning.ticks_left > 0
        });

        let seconds = now as f32 * TICK;
        let speed = SPEED.at(seconds);
        if now >= self.next_wave {
            out.push(DodgeEvent::WaveBegan(self.announce_wave(player, speed)));
            (self.next_wave, self.quiet_until) = (now + WAVE_GAP, now + WAVE_LULL);
        } else if now >= self.quiet_until {
            self.robots_due += RATE.at(seconds) * TICK;
            while self.robots_due >= 1.0 {
                self.robots_due -= 1.0;
                self.announce_single(player, seconds, speed);
                out.push(DodgeEvent::Warned);
            }
        }
    }

    fn announce(&mut self, kind: RobotKind, entry: Vec2, course: Course) {
        self.warnings.push(Warning { kind, entry, course, ticks_left: WARNING_TIME });
    }

    fn announce_single(&mut self, player: Vec2, seconds: f32, speed: f32) {
        let kind = match self.dice.random_range(0..10) {
            0..3 if seconds >= ROUNDY_FROM => RobotKind::Roundy,
            3..6 if seconds >= SPIKY_FROM => RobotKind::Spiky,
            _ => RobotKind::Boxy,
        };
        let mut entry = offshore(heading(self.dice.random_range(0.0..TAU)));
        if entry.distance(player) < ANNOUNCE_DISTANCE {
            entry = SIZE - entry;
        }
        let speed = speed * self.dice.random_range(0.9..1.15);
        self.announce(kind, entry, Course::Behind { leader: entry, speed });
    }

    fn announce_wave(&mut self, player: Vec2, speed: f32) -> Formation {
        let formation =
            [Formation::Wall, Formation::Pincer, Formation::Ring][self.waves_sent as usize % 3];
        let lap = self.waves_sent / 3;
        self.waves_sent += 1;
        match formation {
            Formation::Wall => self.announce_wall(player, lap, speed * 0.9),
            Formation::Pincer => self.announce_pincer(lap, speed * 1.1),
            Formation::Ring => self.announce_ring(lap, speed),
        }
        formation
    }

    /// The wall comes from the far side with one robot in the player's lane; the gap is elsewhere.
    fn announce_wall(&mut self, player: Vec2, lap: u32, speed: f32) {
        let (axis, along) =
            if lap.is_multiple_of(2) { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
        let outward = if (player - CENTER).dot(axis) > 0.0 { -axis } else { axis };
        let (lane, length) = (player.dot(along), SIZE.dot(along));
        let side = if lane > length / 2.0 { -1 } else { 1 };
        let gap = [0, 1].map({
            let first = self.dice.random_range(2..=3);
            move |next| side * (first + next)
        });
        for place in (-20..=20).filter(|place| !gap.contains(place)) {
            let offset = lane + place as f32 * WALL_SPACING;
            if (0.0..=length).contains(&offset) {
                let entry = offshore(outward) * axis + along * offset;
                self.announce(RobotKind::Boxy, entry, Course::Across(-outward * speed));
            }
        }
    }

    fn announce_pincer(&mut self, lap: u32, speed: f32) {
        let slant = self.dice.random_range(-0.25..0.25);
        let wing = 2 + lap.min(2) as i32;
        for side in [-1.0, 1.0] {
            let leader = offshore(vec2(side, side * slant));
            for place in -wing..=wing {
                let back = vec2(side * place.abs() as f32 * 0.7, place as f32) * PINCER_SPACING;
                if (0.0..=SIZE.y).contains(&(leader + back).y) {
                    self.announce(RobotKind::Boxy, leader + back, Course::Behind { leader, speed });
                }
            }
        }
    }

    fn announce_ring(&mut self, lap: u32, speed: f32) {
        let count = 12 + 2 * lap;
        let start = self.dice.random_range(0.0..TAU);
        for place in 0..count {
            let entry = offshore(heading(start + TAU * place as f32 / count as f32));
            self.announce(RobotKind::Boxy, entry, Course::Arriving(RING_REACH / speed));
        }
    }
}

/// The starting point that lies in `direction` from the centre of the field.
fn offshore(direction: Vec2) -> Vec2 {
    CENTER + direction / (direction.abs() / (CENTER + OFFSHORE)).max_element()
}
