//! Where a game came from, which decides whether it counts.

use crate::rules::calendar::Day;
use crate::rules::dice::Seed;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Origin {
    /// The player began it, with dice that nobody knows.
    Free,
    /// The game that everyone gets on one day.
    Daily { day: Day, is_first_try: bool, to_beat: Option<Score> },
    /// From a link or a flag with this seed.
    Challenge { seed: Seed, to_beat: Option<Score> },
}

/// A result that someone has shared: seconds, shots or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub value: u32,
    pub assisted: bool,
}

impl Origin {
    /// A game whose secrets can be known beforehand sets no record, and teaches the Admiral nothing.
    pub fn counts(self) -> bool {
        match self {
            Origin::Free => true,
            Origin::Daily { is_first_try, .. } => is_first_try,
            Origin::Challenge { .. } => false,
        }
    }

    pub fn to_beat(self) -> Option<Score> {
        match self {
            Origin::Free => None,
            Origin::Daily { to_beat, .. } | Origin::Challenge { to_beat, .. } => to_beat,
        }
    }

    /// The seed that a link to this game has.
    pub fn link_seed(self) -> Option<Seed> {
        match self {
            Origin::Free => None,
            Origin::Daily { day, .. } => Some(day.seed()),
            Origin::Challenge { seed, .. } => Some(seed),
        }
    }
}

impl Score {
    /// The number, and its unit if it needs one, with a word for any assist: `40 seconds (assisted)`.
    pub fn marked(self, number: impl fmt::Display) -> String {
        if self.assisted { format!("{number} (assisted)") } else { number.to_string() }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.marked(self.value))
    }
}
