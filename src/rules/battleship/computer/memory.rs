//! All that the Admiral keeps of finished games, and what it makes of them.

use super::{Habits, Hideouts};
use crate::rules::battleship::{Fleet, POSSIBLE_WINS, Square};
use serde::{Deserialize, Serialize};

const MOST_SHOTS: usize = *POSSIBLE_WINS.end() as usize;

/// One finished game. Its shots are left out where they would teach nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recollection {
    /// The person's.
    pub fleet: Fleet,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "crate::rules::at_most::<MOST_SHOTS, _, _>")]
    pub admirals_shots: Vec<Square>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "crate::rules::at_most::<MOST_SHOTS, _, _>")]
    pub persons_shots: Vec<Square>,
}

impl Recollection {
    pub fn of_a_fleet(fleet: Fleet) -> Recollection {
        Recollection { fleet, admirals_shots: Vec::new(), persons_shots: Vec::new() }
    }
}

#[derive(Clone, Default)]
pub struct Learning {
    pub habits: Habits,
    pub hideouts: Hideouts,
}

impl Learning {
    /// `recollections` is newest last.
    pub fn of(recollections: &[Recollection]) -> Learning {
        let mut learning = Learning::default();
        for recollection in recollections {
            learning.habits.learn(&recollection.fleet, &recollection.admirals_shots);
            learning.hideouts.learn(&recollection.persons_shots);
        }
        learning
    }
}
