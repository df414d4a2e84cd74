//! What a player keeps between visits. `docs/save-format.md` describes it.

mod forge;
mod format;
mod store;

pub use forge::{Bout, Forge, WARRIOR_LIMIT, WarriorId};
pub use store::Store;

use crate::rules::battleship::{Game, Placement};
use crate::rules::dice::Seed;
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
    pub battleship: BattleshipRecords,
}

/// One tally for each level of the computer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BattleshipRecords {
    pub deckhand: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub fewest_shots: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct InProgress {
    pub battleship: Option<Battle>,
    /// The monster on the pedestal.
    pub monster: Option<Recipe>,
    pub fight: Option<Bout>,
}

/// A game of Battleship from the first ship placed to the last shot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    pub seed: Seed,
    /// The seed in the flag or address that it was started under. Such a game sets no record.
    pub given_seed: Option<Seed>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Placing(Placement),
    Firing(Box<Game>),
}

impl Save {
    /// Takes in what was earned in `unsaved`, which could not be stored at the time.
    fn absorb(&mut self, unsaved: &Save) {
        for recipe in &unsaved.bestiary {
            self.add_monster(recipe, usize::MAX);
        }
        self.forge.absorb(&unsaved.forge);
        self.records.dodge_best = self.records.dodge_best.max(unsaved.records.dodge_best);
        self.records.battleship.deckhand.absorb(unsaved.records.battleship.deckhand);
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

impl Battle {
    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            Stage::Placing(_) => None,
            Stage::Firing(game) => Some(game),
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().is_some_and(|game| game.winner().is_some())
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

impl Tally {
    fn absorb(&mut self, other: Tally) {
        (self.wins, self.losses) = (self.wins.max(other.wins), self.losses.max(other.losses));
        self.fewest_shots = self.fewest_shots.into_iter().chain(other.fewest_shots).min();
    }

    pub fn add_win(&mut self, shots: u32) {
        self.wins = self.wins.saturating_add(1);
        self.fewest_shots = Some(self.fewest_shots.map_or(shots, |fewest| fewest.min(shots)));
    }

    pub fn add_loss(&mut self) {
        self.losses = self.losses.saturating_add(1);
    }
}
