//! What a player keeps between visits. `docs/save-format.md` describes it.

mod battleship;
mod forge;
mod format;
mod store;

pub use battleship::{Battle, Logbook, Played, RECENT_GAMES, Stage};
pub use forge::{Bout, Forge, WARRIOR_LIMIT, WarriorId};
pub use store::Store;

use crate::rules::monster::Recipe;
use crate::rules::name::Name;
use serde::{Deserialize, Serialize};

/// A full bestiary refuses the next monster; it never drops an old one.
pub const BESTIARY_LIMIT: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub name: Name,
    pub settings: Settings,
    pub records: Records,
    /// Oldest first. A recipe is its own identity, so none stands twice.
    pub bestiary: Vec<Recipe>,
    pub battleship: Logbook,
    pub forge: Forge,
    pub in_progress: InProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// Until the player chooses, these two follow the system's wish for reduced motion.
    pub shake: Option<bool>,
    pub flashes: Option<bool>,
    pub captain: Captain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Captain {
    Beard,
    Braid,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    pub dodge_best: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct InProgress {
    pub battleship: Option<Battle>,
    /// The monster on the pedestal.
    pub monster: Option<Recipe>,
    pub fight: Option<Bout>,
}

impl Save {
    /// Takes in what was earned in `unsaved`, which could not be stored at the time.
    fn absorb(&mut self, unsaved: &Save) {
        for recipe in &unsaved.bestiary {
            self.add_monster(recipe, usize::MAX);
        }
        self.forge.absorb(&unsaved.forge);
        self.records.dodge_best = self.records.dodge_best.max(unsaved.records.dodge_best);
        unsaved.battleship.tallies.iter().for_each(|&tally| self.battleship.raise(tally));
    }

    /// Puts a monster in the bestiary, at `index` or else at the end, unless it is there already.
    /// Returns false if there is no room.
    pub fn add_monster(&mut self, recipe: &Recipe, index: usize) -> bool {
        if !self.bestiary.contains(recipe) && self.bestiary.len() < BESTIARY_LIMIT {
            self.bestiary.insert(index.min(self.bestiary.len()), recipe.clone());
        }
        self.bestiary.contains(recipe)
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { volume: 70, muted: false, shake: None, flashes: None, captain: Captain::Beard }
    }
}

impl Settings {
    /// From 0 to 1.
    pub fn loudness(&self) -> f32 {
        if self.muted { 0.0 } else { f32::from(self.volume) / 100.0 }
    }
}
