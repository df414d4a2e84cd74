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
        let mut dice = Seed(self.0.into()).dice(Purpose::Daily, 0);
        // Short enough to sit well in a link.
        let short: u32 = dice.random();
        Seed(short.into())
    }

    /// The day whose seed this is, if there is one.
    pub fn with_seed(seed: Seed) -> Option<Day> {
        if seed.0 > u32::MAX.into() {
            return None;
        }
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
        let mut year = 1970;
        let mut month = 1;
        let mut days_left = self.0;
        while days_left >= days_in_month(year, month) {
            days_left -= days_in_month(year, month);
            month += 1;
            if month > 12 {
                month = 1;
                year += 1;
            }
        }
        write!(f, "{year}-{month:02}-{:02}", days_left + 1)
    }
}

fn days_in_month(year: u32, month: u32) -> u16 {
    // A `Day` reaches only to 2149, so 2100 is the one century that is not a leap year.
    let is_leap = year.is_multiple_of(4) && year != 2100;
    match month {
        2 if is_leap => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_midnight_utc() {
        assert_eq!(Moment(0).day().to_string(), "1970-01-01");
        assert_eq!(Moment(1_709_251_199).day().to_string(), "2024-02-29");
        assert_eq!(Moment(1_709_251_200).day().to_string(), "2024-03-01");
        assert_eq!(Moment(1_798_156_800).day().to_string(), "2026-12-25");
    }
}
