//! What the Admiral has learned, worked out again only when its memory changes.

use crate::rules::battleship::computer::{Learning, Recollection};
use crate::save::{Origin, Save};

#[derive(Default)]
pub struct LearningCache {
    pub recollections: Vec<Recollection>,
    pub learning: Learning,
}

impl LearningCache {
    /// In a game that does not count, everyone meets the same Admiral: one that knows nothing.
    pub fn for_game(&mut self, origin: Origin, save: &Save) -> &Learning {
        let recollections = if origin.counts() { &save.battleship.memory[..] } else { &[] };
        if self.recollections != recollections {
            self.recollections = recollections.to_vec();
            self.learning = Learning::of(recollections);
        }
        &self.learning
    }
}
