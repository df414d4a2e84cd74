//! What the Admiral has learned, worked out again only when its memory changes.

use crate::rules::battleship::Fleet;
use crate::rules::battleship::computer::Habits;
use crate::save::{Origin, Save};

#[derive(Default)]
pub struct HabitsCache {
    pub fleets: Vec<Fleet>,
    pub habits: Habits,
}

impl HabitsCache {
    /// In a game that does not count, everyone meets the same Admiral: one that knows nothing.
    pub fn for_game(&mut self, origin: Origin, save: &Save) -> &Habits {
        let fleets = if origin.counts() { &save.battleship.memory[..] } else { &[] };
        if self.fleets != fleets {
            self.fleets = fleets.to_vec();
            self.habits = Habits::of(fleets);
        }
        &self.habits
    }
}
