//! Days, for the games that are the same for everyone on one date, and moments.

use super::dice::{Purpose, Seed};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A UTC date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    /// The seed that everyone gets on this day.
    pub fn seed(self) -> Seed {
        // Short enough to sit well in a link.
        Seed(Seed(self.0.into()).dice(Purpose::Daily, 0).random::<u32>().into())
    }

    /// The day whose seed this is, if there is one.
    pub fn with_seed(seed: Seed) -> Option<Day> {
        u32::try_from(seed.0).ok()?;
        (0..=u16::MAX).map(Day).find(|day| day.seed() == seed)
    }
}

/// Seconds since 1970-01-01, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment(pub u64);

const SECONDS_A_DAY: u64 = 86_400;

impl Moment {
    pub fn day(self) -> Day {
        Day(u16::try_from(self.0 / SECONDS_A_DAY).unwrap_or(u16::MAX))
    }

    /// Rounded up, so that it is never 0.
    pub fn minutes_to_midnight(self) -> u64 {
        (SECONDS_A_DAY - self.0 % SECONDS_A_DAY).div_ceil(60)
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let minutes = self.0 % SECONDS_A_DAY / 60;
        write!(f, "{} {:02}:{:02} UTC", self.day(), minutes / 60, minutes % 60)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut year, mut month, mut day) = (1970, 1, self.0);
        loop {
            let is_leap = year % 4 == 0 && year != 2100;
            let length =
                [31, 28 + u16::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
            if day < length {
                return write!(f, "{year}-{month:02}-{:02}", day + 1);
            }
            (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_midnight_utc() {
        let dates = [0, 1_709_251_199, 1_709_251_200, 1_798_156_800]
            .map(|seconds| Moment(seconds).day().to_string());
        assert_eq!(dates, ["1970-01-01", "2024-02-29", "2024-03-01", "2026-12-25"]);
    }
}
