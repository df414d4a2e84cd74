//! The daily Voyages that have been sailed, and the run of days.
//!
//! A device's clock can be wrong for a while. So no daily is dropped because of its date, and one
//! that was sailed under a wrong date stands in for the day that it seems to have missed.

use crate::rules::calendar::Day;
use serde::{Deserialize, Serialize};

/// A run of days outlasts this many dailies under a wrong clock.
const REMEMBERED: usize = 30;

/// The first try at a day's Voyage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub day: Day,
    pub score: u32,
    pub assisted: bool,
    pub days_running: u32,
}

/// In the order that they were begun.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dailies(
    #[serde(deserialize_with = "crate::rules::at_most::<REMEMBERED, _, _>")] Vec<Daily>,
);

impl Dailies {
    pub fn first_try(&self, day: Day) -> Option<Daily> {
        self.0.iter().copied().find(|daily| daily.day == day)
    }

    fn first_try_mut(&mut self, day: Day) -> Option<&mut Daily> {
        self.0.iter_mut().find(|daily| daily.day == day)
    }

    /// The run of days is alive until a whole day has been missed.
    pub fn days_running(&self, today: Day) -> u32 {
        let before = self.days_running_before(today);
        match self.first_try(today) {
            Some(daily) => daily.days_running.max(before.saturating_add(1)),
            None => before,
        }
    }

    /// The length of the run that ends on the day before `day`.
    fn days_running_before(&self, day: Day) -> u32 {
        let mut longest = 0;
        for (place, daily) in self.0.iter().enumerate() {
            if daily.day >= day {
                continue;
            }
            let missed = u32::from(day.0 - daily.day.0 - 1);
            let begun_later = &self.0[place + 1..];
            let misdated =
                begun_later.iter().filter(|later| later.day < daily.day || later.day > day);
            let stand_ins = misdated.count() as u32;
            if missed <= stand_ins {
                longest = longest.max(daily.days_running.saturating_add(missed));
            }
        }
        longest
    }

    /// Returns false if that day's first try has been used.
    pub(super) fn begin(&mut self, day: Day) -> bool {
        let days_running = self.days_running_before(day).saturating_add(1);
        if let Some(used) = self.first_try_mut(day) {
            used.days_running = used.days_running.max(days_running);
            return false;
        }
        self.add(Daily { day, score: 0, assisted: false, days_running });
        true
    }

    pub(super) fn finish(&mut self, day: Day, score: u32, assisted: bool) {
        if let Some(daily) = self.first_try_mut(day) {
            daily.score = score;
            daily.assisted = assisted;
        }
    }

    /// Takes in dailies that could not be stored at the time.
    pub(super) fn absorb(&mut self, unsaved: &Dailies) {
        for other in &unsaved.0 {
            match self.first_try_mut(other.day) {
                Some(daily) if other.score > daily.score => *daily = *other,
                Some(_) => {}
                None => self.add(*other),
            }
        }
    }

    fn add(&mut self, daily: Daily) {
        super::push_within(&mut self.0, REMEMBERED, daily);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The run of days after sailing on each of these dates in turn.
    fn run_after(dates: &[u16]) -> u32 {
        let mut dailies = Dailies::default();
        for &date in dates {
            dailies.begin(Day(date));
        }
        dailies.days_running(Day(dates[dates.len() - 1]))
    }

    #[test]
    fn a_missed_day_ends_the_run() {
        assert_eq!(run_after(&[100, 101, 102]), 3);
        assert_eq!(run_after(&[100, 101, 103]), 1);
        assert_eq!(run_after(&[100, 101, 103, 104]), 2);
        assert_eq!(run_after(&[100, 101, 103, 104, 105, 106, 107]), 5);
    }

    #[test]
    fn a_daily_under_a_wrong_clock_does_not_end_the_run() {
        for wrong in [3, 99, 106, 900] {
            assert_eq!(run_after(&[100, 101, wrong, 102]), 3, "{wrong}");
        }
    }

    #[test]
    fn a_daily_under_a_wrong_clock_stands_in_for_the_day_on_which_it_was_sailed() {
        assert_eq!(run_after(&[100, 101, 900, 103]), 4);
        assert_eq!(run_after(&[100, 101, 5, 6, 104]), 5);
        assert_eq!(run_after(&[100, 101, 900, 104]), 1);
    }

    #[test]
    fn the_run_goes_on_through_a_day_whose_daily_was_sailed_early() {
        assert_eq!(run_after(&[100, 101, 103, 102, 103, 104]), 5);
    }
}
