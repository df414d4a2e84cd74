//! A raid in the Voyage: 20 seconds from the middle of a round, with no lives to lose.

#[cfg(test)]
mod tests;

use super::timetable::Timetable;
use super::waves::Waves;
use super::{DodgeEvent, LIVES, Player, Robot, Round, Warning, player};
use crate::rules::dice::Seed;
use crate::rules::field::{Bullet, Controls, TICKS_PER_SECOND, ticks};
use serde::{Deserialize, Serialize};

const RAID_TIME: u32 = ticks(20.0);
/// No raid starts from a later second of a round.
const HIGHEST_PRESSURE: u32 = 600;
/// More robots, bullets or warnings than a raid can have at once.
const MOST_OF_EACH: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredRaid", into = "StoredRaid")]
pub struct Raid {
    round: Round,
}

/// A raid as a save holds it. With the first three fields alone, its deck is empty.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRaid {
    seed: Seed,
    pressure_from: u32,
    ticks: u32,
    #[serde(default)]
    player: Player,
    #[serde(default)]
    robots: Vec<Robot>,
    #[serde(default)]
    bullets: Vec<Bullet>,
    #[serde(default)]
    waves: Waves,
    #[serde(default)]
    destroyed: u32,
}

impl Raid {
    /// It starts with the pressure, robots and waves of a round that is `pressure_from` seconds old.
    pub fn new(seed: Seed, pressure_from: u32) -> Raid {
        let timetable = Timetable::of_a_raid(seed, pressure_from.min(HIGHEST_PRESSURE));
        Raid { round: Round::following(timetable) }
    }

    /// Plays a sixtieth of a second. What `Hurt` costs is for the caller to say, and `Over` never
    /// comes. A raid that is over no longer changes.
    pub fn tick(&mut self, controls: Controls) -> Vec<DodgeEvent> {
        if self.is_over() {
            return Vec::new();
        }
        let events = self.round.tick(controls);
        self.round.player.lives = LIVES;
        events
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn seed(&self) -> Seed {
        self.round.timetable.seed
    }

    pub fn ticks(&self) -> u32 {
        self.round.ticks
    }

    /// Rounded up, so that it is 0 only at the end.
    pub fn seconds_left(&self) -> u32 {
        RAID_TIME.saturating_sub(self.ticks()).div_ceil(TICKS_PER_SECOND)
    }

    pub fn is_over(&self) -> bool {
        self.ticks() >= RAID_TIME
    }

    /// Whether one that was read from a save has values that the rules can work with.
    pub fn is_possible(&self) -> bool {
        let Round { timetable, ticks, player, robots, bullets, waves, destroyed } = &self.round;
        timetable.pressure_from <= HIGHEST_PRESSURE
            && *ticks <= RAID_TIME
            && destroyed <= ticks
            && player.is_possible()
            && robots.len() <= MOST_OF_EACH
            && robots.iter().all(|robot| robot.age() <= *ticks && robot.is_possible())
            && bullets.len() <= MOST_OF_EACH
            && bullets.iter().all(player::could_have_fired)
            && waves.warnings().len() <= MOST_OF_EACH
            && waves.warnings().iter().all(Warning::is_possible)
            && waves.has_a_possible_count()
    }
}

impl From<StoredRaid> for Raid {
    fn from(stored: StoredRaid) -> Raid {
        let StoredRaid { seed, pressure_from, ticks, player, robots, bullets, waves, destroyed } =
            stored;
        let timetable = Timetable::of_a_raid(seed, pressure_from);
        Raid { round: Round { timetable, ticks, player, robots, bullets, waves, destroyed } }
    }
}

impl From<Raid> for StoredRaid {
    fn from(raid: Raid) -> StoredRaid {
        let Round { timetable, ticks, player, robots, bullets, waves, destroyed } = raid.round;
        let Timetable { seed, pressure_from, .. } = timetable;
        StoredRaid { seed, pressure_from, ticks, player, robots, bullets, waves, destroyed }
    }
}
