//! What is due at each tick. It follows from the clock alone, so a raid can start anywhere.

use super::formation::Formation::{self, Crossing, Fan, Pincer, Ring, Snake, Spiral, Wall, Zipper};
use super::robot::RobotKind::{self, Boxy, Loopy, Roundy, Spiky, Wavy};
use crate::rules::dice::{Dice, Purpose, Seed};
use crate::rules::field::{TICKS_PER_SECOND, ticks};

/// Any sooner, and bad luck could take all five lives within ten seconds.
const FIRST_ROBOT: u32 = ticks(1.25);
const FIRST_WAVE: u32 = ticks(10.0);
const WAVE_GAP: u32 = ticks(11.0);
/// A raid has room for two waves, and the second has time to cross the deck.
const RAIDS_FIRST_ROBOT: u32 = ticks(1.5);
const RAIDS_FIRST_WAVE: u32 = ticks(4.0);
const RAIDS_WAVE_GAP: u32 = ticks(9.0);
/// No single robot is announced for this long after a wave is, so that its shape can be read.
const WAVE_LULL: u32 = ticks(2.0);
/// The waves of the first minute, and those that then come in turn for ever.
const OPENING: [Formation; 5] = [Wall, Pincer, Ring, Wall, Pincer];
const ROTA: [Formation; 8] = [Spiral, Snake, Ring, Zipper, Wall, Crossing, Pincer, Fan];

/// Which single robots come. A newcomer comes halfway between two waves, to have its own banner.
const FIRST_ODDS: &[(RobotKind, u32)] = &[(Boxy, 10)];
const MIXES: [RobotMix; 4] = [
    RobotMix { from: ticks(5.0), newcomer: None, odds: &[(Roundy, 3), (Boxy, 7)] },
    RobotMix { from: ticks(14.0), newcomer: None, odds: &[(Roundy, 3), (Spiky, 3), (Boxy, 4)] },
    RobotMix {
        from: ticks(49.0),
        newcomer: Some(Wavy),
        odds: &[(Roundy, 2), (Spiky, 2), (Boxy, 4), (Wavy, 2)],
    },
    RobotMix {
        from: ticks(93.0),
        newcomer: Some(Loopy),
        odds: &[(Roundy, 2), (Spiky, 2), (Boxy, 2), (Wavy, 2), (Loopy, 2)],
    },
];

struct RobotMix {
    /// The tick of a usual round at which it takes over.
    from: u32,
    /// A robot that is introduced at that tick.
    newcomer: Option<RobotKind>,
    odds: &'static [(RobotKind, u32)],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Timetable {
    pub seed: Seed,
    /// The second of a usual round that it starts from.
    pub pressure_from: u32,
    first_robot: u32,
    first_wave: u32,
    wave_gap: u32,
}

pub(super) struct DueWave {
    pub formation: Formation,
    /// How often it has come before.
    pub lap: u32,
}

impl Timetable {
    pub fn of_a_round(seed: Seed) -> Timetable {
        Timetable {
            seed,
            pressure_from: 0,
            first_robot: FIRST_ROBOT,
            first_wave: FIRST_WAVE,
            wave_gap: WAVE_GAP,
        }
    }

    pub fn of_a_raid(seed: Seed, pressure_from: u32) -> Timetable {
        Timetable {
            seed,
            pressure_from,
            first_robot: RAIDS_FIRST_ROBOT,
            first_wave: RAIDS_FIRST_WAVE,
            wave_gap: RAIDS_WAVE_GAP,
        }
    }

    /// A calm sea, for tests that place their own robots.
    #[cfg(test)]
    pub fn calm(&mut self) {
        self.first_robot = u32::MAX;
        self.first_wave = u32::MAX;
    }

    /// Each tick has its own dice, so there is no generator to save.
    pub fn dice(&self, now: u32) -> Dice {
        self.seed.dice(Purpose::Robots, now)
    }

    /// The tick of a usual round that has the same pressure.
    pub fn usual_tick(&self, now: u32) -> u32 {
        self.pressure_from * TICKS_PER_SECOND + now
    }

    /// Whether single robots stay away.
    pub fn is_quiet(&self, now: u32) -> bool {
        let is_lull = now >= self.first_wave && (now - self.first_wave) % self.wave_gap < WAVE_LULL;
        now < self.first_robot || is_lull
    }

    pub fn odds_at(&self, now: u32) -> &'static [(RobotKind, u32)] {
        let latest = MIXES.iter().rfind(|mix| mix.from <= self.usual_tick(now));
        latest.map_or(FIRST_ODDS, |mix| mix.odds)
    }

    pub fn newcomer_at(&self, now: u32) -> Option<RobotKind> {
        MIXES.iter().find(|mix| mix.from == self.usual_tick(now))?.newcomer
    }

    pub fn wave_at(&self, now: u32) -> Option<DueWave> {
        let since_first = now.checked_sub(self.first_wave)?;
        if !since_first.is_multiple_of(self.wave_gap) {
            return None;
        }
        let skipped = self.usual_tick(0).saturating_sub(FIRST_WAVE).div_ceil(WAVE_GAP);
        Some(DueWave::numbered(skipped + since_first / self.wave_gap))
    }
}

impl DueWave {
    /// The waves of a usual round are numbered from 0.
    fn numbered(number: u32) -> DueWave {
        let number = number as usize;
        let in_rota = number.saturating_sub(OPENING.len());
        let formation = OPENING.get(number).copied().unwrap_or(ROTA[in_rota % ROTA.len()]);
        let in_opening = OPENING.iter().take(number).filter(|&&past| past == formation).count();
        DueWave { formation, lap: (in_opening + in_rota / ROTA.len()) as u32 }
    }
}
