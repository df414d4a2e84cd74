//! What a player keeps between visits. `docs/save-format.md` describes it.

mod battleship;
mod forge;
mod format;
mod store;
mod voyage;

use crate::rules::feat::{Feat, NATURALISTS_MONSTERS};
pub use battleship::{Battle, Logbook, Played, RECENT_GAMES, Stage};
pub use forge::{Bout, Forge, WARRIOR_LIMIT, WarriorId};
pub use store::Store;
pub use voyage::{Run, RunKind, VoyageLog};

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
    pub voyage: VoyageLog,
    pub in_progress: InProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Of the sounds and of the music, each from 0 to 100.
    pub volume: u8,
    pub music: u8,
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
    /// In the order that they were earned.
    pub feats: Vec<Feat>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct InProgress {
    pub battleship: Option<Battle>,
    /// The monster on the pedestal.
    pub monster: Option<Recipe>,
    pub fight: Option<Bout>,
    pub voyage: Option<Run>,
}

impl Save {
    /// Takes in what was earned in `unsaved`, which could not be stored at the time.
    fn absorb(&mut self, unsaved: &Save) {
        for recipe in &unsaved.bestiary {
            self.add_monster(recipe, usize::MAX);
        }
        self.forge.absorb(&unsaved.forge);
        self.voyage.absorb(&unsaved.voyage);
        self.award(unsaved.records.feats.iter().copied());
        self.records.dodge_best = self.records.dodge_best.max(unsaved.records.dodge_best);
        unsaved.battleship.tallies.iter().for_each(|&tally| self.battleship.raise(tally));
    }

    /// Puts a monster in the bestiary, at `index` or else at the end, unless it is there already.
    /// Returns false if there is no room.
    pub fn add_monster(&mut self, recipe: &Recipe, index: usize) -> bool {
        if !self.bestiary.contains(recipe) && self.bestiary.len() < BESTIARY_LIMIT {
            self.bestiary.insert(index.min(self.bestiary.len()), recipe.clone());
        }
        self.award((self.bestiary.len() >= NATURALISTS_MONSTERS).then_some(Feat::Naturalist));
        self.bestiary.contains(recipe)
    }

    pub fn award(&mut self, feats: impl IntoIterator<Item = Feat>) {
        for feat in feats {
            if !self.records.feats.contains(&feat) {
                self.records.feats.push(feat);
            }
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            volume: 70,
            music: 50,
            muted: false,
            shake: None,
            flashes: None,
            captain: Captain::Beard,
        }
    }
}

impl Settings {
    /// Of the sounds and of the music, each from 0 to 1.
    pub fn loudness(&self) -> [f32; 2] {
        [self.volume, self.music]
            .map(|percent| if self.muted { 0.0 } else { f32::from(percent) / 100.0 })
    }
}
