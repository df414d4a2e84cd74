//! What is due at each tick. It follows from the clock alone, so a raid can start anywhere.

use super::formation::Formation;
use crate::rules::dice::{Dice, Purpose, Seed};
use crate::rules::field::{TICKS_PER_SECOND, ticks};

const FIRST_ROBOT: u32 = ticks(1.0);
const FIRST_WAVE: u32 = ticks(10.0);
const WAVE_GAP: u32 = ticks(11.0);
/// A raid has room for two waves, and the second has time to cross the deck.
const RAIDS_FIRST_ROBOT: u32 = ticks(1.5);
const RAIDS_FIRST_WAVE: u32 = ticks(4.0);
const RAIDS_WAVE_GAP: u32 = ticks(9.0);
/// No single robot is announced for this long after a wave is, so that its shape can be read.
const WAVE_LULL: u32 = ticks(2.0);
/// The waves take these in turn. Once through them all is a lap.
const FORMATIONS: [Formation; 3] = [Formation::Wall, Formation::Pincer, Formation::Ring];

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
        let formation = FORMATIONS[number as usize % FORMATIONS.len()];
        DueWave { formation, lap: number / FORMATIONS.len() as u32 }
    }
}
