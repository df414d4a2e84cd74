//! What a player keeps between visits. `docs/save-format.md` describes it.

mod battleship;
mod forge;
pub mod format;
mod settings;
mod store;
mod voyage;

use crate::rules::feat::{Feat, NATURALISTS_MONSTERS};
pub use battleship::{Battle, Logbook, Played, RECENT_GAMES, Stage};
pub use forge::{Bout, Forge, WARRIOR_LIMIT, WarriorId};
pub use settings::{Binding, Captain, Keys, Settings};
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    pub dodge_best: u32,
    /// With the slow assist.
    pub dodge_best_slowed: u32,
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
        for is_slowed in [false, true] {
            self.records.raise_dodge(is_slowed, unsaved.records.dodge(is_slowed));
        }
        self.forge.absorb(&unsaved.forge);
        self.voyage.absorb(&unsaved.voyage);
        self.award(unsaved.records.feats.iter().copied());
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

    /// How much of each thing is in it.
    pub fn counts(&self) -> [(&'static str, u64); 7] {
        let tallies = self.battleship.tallies.iter();
        let games = tallies.map(|tally| u64::from(tally.wins) + u64::from(tally.losses));
        let InProgress { battleship, fight, voyage, .. } = &self.in_progress;
        let open = [battleship.is_some(), fight.is_some(), voyage.is_some()];
        [
            ("monsters", self.bestiary.len() as u64),
            ("warriors", self.forge.warriors.len() as u64),
            ("feats", self.records.feats.len() as u64),
            ("Battleship games", games.sum()),
            ("Voyages", self.voyage.tallies.iter().map(|tally| u64::from(tally.runs)).sum()),
            ("RobotDodge best", self.records.dodge_best.into()),
            ("games under way", open.into_iter().map(u64::from).sum()),
        ]
    }

    /// What is in it, in a line.
    pub fn summary(&self) -> String {
        let counts = self.counts().map(|(what, count)| format!("{what} {count}"));
        format!("{}'s save ({})", self.name.spoken(), counts.join(", "))
    }

    pub fn award(&mut self, feats: impl IntoIterator<Item = Feat>) {
        for feat in feats {
            if !self.records.feats.contains(&feat) {
                self.records.feats.push(feat);
            }
        }
    }
}

impl Records {
    pub fn dodge(&self, is_slowed: bool) -> u32 {
        if is_slowed { self.dodge_best_slowed } else { self.dodge_best }
    }

    pub fn raise_dodge(&mut self, is_slowed: bool, score: u32) {
        let best = if is_slowed { &mut self.dodge_best_slowed } else { &mut self.dodge_best };
        *best = score.max(*best);
    }
}
