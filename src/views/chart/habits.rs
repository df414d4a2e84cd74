//! What the Admiral has learned, worked out again only when its memory changes.

use crate::rules::battleship::computer::{Learning, Lesson};
use crate::save::{Origin, Save};

#[derive(Default)]
pub struct HabitsCache {
    pub lessons: Vec<Lesson>,
    pub learning: Learning,
}

impl HabitsCache {
    /// In a game that does not count, everyone meets the same Admiral: one that knows nothing.
    pub fn for_game(&mut self, origin: Origin, save: &Save) -> &Learning {
        let lessons = if origin.counts() { &save.battleship.memory[..] } else { &[] };
        if self.lessons != lessons {
            self.lessons = lessons.to_vec();
            self.learning = Learning::of(lessons);
        }
        &self.learning
    }
}
