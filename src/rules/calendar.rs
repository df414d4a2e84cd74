//! Days, for the games that are the same for everyone on one date.

use super::dice::{Purpose, Seed};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A UTC date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    pub fn at(unix_seconds: f64) -> Day {
        Day((unix_seconds / 86_400.0) as u16)
    }

    /// The seed that everyone gets on this day.
    pub fn seed(self) -> Seed {
        // Short enough to sit well in a link.
        Seed(Seed(self.0.into()).dice(Purpose::Daily, 0).random::<u32>().into())
    }

    pub fn follows(self, other: Day) -> bool {
        other.0.checked_add(1) == Some(self.0)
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
        let dates = [0.0, 1_709_251_199.0, 1_709_251_200.0, 1_798_156_800.0]
            .map(|seconds| Day::at(seconds).to_string());
        assert_eq!(dates, ["1970-01-01", "2024-02-29", "2024-03-01", "2026-12-25"]);
    }
}
