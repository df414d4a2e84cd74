//! What a player keeps between visits. `docs/save-format.md` describes it.

mod battleship;
mod collection;
mod dailies;
mod damage;
mod forge;
pub mod format;
mod friends;
mod kept;
mod live_run;
mod met;
mod migrations;
mod origin;
mod pages;
mod pairs;
mod settings;
mod store;
mod undo;
mod unlocks;
mod vault;
mod voyage;

pub use battleship::{Battle, BattleStage, Logbook, Played, RECENT_GAMES};
pub use collection::Collection;
pub use forge::{AtTheBench, Bout, Forge, WARRIOR_LIMIT, WarriorId};
pub use friends::{Desk, Friends, Hiding, Hunt, Outbox};
pub use kept::{Kept, Reason};
pub use live_run::LiveRun;
pub use met::Met;
pub use migrations::VERSION;
pub use origin::{Origin, Score};
pub use pairs::{PairGame, PairStage};
pub use settings::{Binding, Keys, Likeness, Settings, TextSize};
pub use store::Store;
pub use undo::History;
pub use unlocks::Progress;
pub use voyage::{PastRun, Run, VoyageLog};

use crate::rules::feat::{Feat, NATURALISTS_MONSTERS};
use crate::rules::has_repeats;
use crate::rules::monster::Recipe;
use crate::rules::name::Name;
use serde::{Deserialize, Serialize};

/// A full bestiary refuses the next monster; it never drops an old one.
pub const BESTIARY_LIMIT: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Save {
    pub name: Name,
    pub settings: Settings,
    pub records: Records,
    /// Oldest first. A recipe is its own identity, so none stands twice.
    pub bestiary: Collection<Recipe>,
    pub met: Met,
    pub battleship: Logbook,
    pub friends: Friends,
    pub forge: Forge,
    pub voyage: VoyageLog,
    pub in_progress: InProgress,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    pub dodge_best: u32,
    /// With the slow assist or automatic aim.
    pub dodge_best_assisted: u32,
    /// In the order that they were earned.
    pub feats: Vec<Feat>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct InProgress {
    pub battleship: Option<Battle>,
    pub pair: Option<PairGame>,
    pub outbox: Option<Outbox>,
    pub desk: Option<Desk>,
    /// The monster on the pedestal.
    pub monster: Option<Recipe>,
    pub fight: Option<Bout>,
    pub voyage: Option<Run>,
}

/// How much of one thing a save holds.
#[derive(Clone, Copy)]
pub struct Count {
    pub what: &'static str,
    pub number: u64,
}

fn push_within<T>(list: &mut Vec<T>, limit: usize, newest: T) {
    list.push(newest);
    list.drain(..list.len().saturating_sub(limit));
}

impl Save {
    /// Says why a save that has been read is not one that play could have made.
    fn check(&self) -> Result<(), String> {
        let games = &self.in_progress;
        let is_possible = self.battleship.is_possible()
            && self.are_letters_possible()
            && games.pair.as_ref().is_none_or(PairGame::is_possible)
            && self.met.is_possible()
            && self.forge.is_possible()
            && self.voyage.is_possible()
            && games.battleship.as_ref().is_none_or(Battle::is_possible)
            && games.fight.as_ref().is_none_or(Bout::is_possible)
            && games.voyage.as_ref().is_none_or(|run| run.voyage.is_possible());
        if self.settings.volume.max(self.settings.music) > 100 {
            Err("the volume is over 100".into())
        } else if has_repeats(&self.records.feats) {
            Err("a feat stands twice".into())
        } else if self.bestiary.len() > BESTIARY_LIMIT {
            Err(format!("there are over {BESTIARY_LIMIT} monsters"))
        } else if has_repeats(&self.bestiary) {
            Err("a monster stands twice".into())
        } else if self.forge.warriors.len() > WARRIOR_LIMIT {
            Err(format!("there are over {WARRIOR_LIMIT} warriors"))
        } else if !is_possible {
            Err("some values are impossible".into())
        } else {
            Ok(())
        }
    }

    /// Takes in what was earned in `unsaved`, which could not be stored at the time.
    fn absorb(&mut self, unsaved: &Save) {
        for recipe in unsaved.bestiary.iter() {
            self.add_monster(recipe);
        }
        for is_assisted in [false, true] {
            self.records.raise_dodge(is_assisted, unsaved.records.dodge(is_assisted));
        }
        self.met.add(&unsaved.met.bases, &unsaved.met.abilities);
        for &relic in unsaved.met.relics.held() {
            self.met.relics.add(relic);
        }
        self.forge.absorb(&unsaved.forge);
        self.voyage.absorb(&unsaved.voyage);
        self.award(unsaved.records.feats.iter().copied());
        for &tally in &unsaved.battleship.tallies {
            self.battleship.raise(tally);
        }
        for score in &unsaved.friends.scores {
            self.raise_score(score.clone());
        }
        for hunt in &unsaved.friends.hunts {
            self.friends.keep(hunt.clone());
        }
    }

    /// Puts a monster last in the bestiary, unless it is there already.
    /// Returns false if there is no room.
    pub fn add_monster(&mut self, recipe: &Recipe) -> bool {
        self.insert_monster(self.bestiary.len(), recipe)
    }

    /// The same, at `index`, or last if the bestiary is shorter than that.
    pub fn insert_monster(&mut self, index: usize, recipe: &Recipe) -> bool {
        if !self.bestiary.contains(recipe) && self.bestiary.len() < BESTIARY_LIMIT {
            self.bestiary.insert(index.min(self.bestiary.len()), recipe.clone());
        }
        if self.bestiary.len() >= NATURALISTS_MONSTERS {
            self.award([Feat::Naturalist]);
        }
        self.bestiary.contains(recipe)
    }

    /// How much of each thing is in it.
    pub fn counts(&self) -> [Count; 7] {
        let tallies = self.battleship.tallies.iter();
        let games = tallies.map(|tally| u64::from(tally.wins) + u64::from(tally.losses));
        let InProgress { battleship, pair, fight, voyage, .. } = &self.in_progress;
        let open = [battleship.is_some(), pair.is_some(), fight.is_some(), voyage.is_some()];
        [
            ("monsters", self.bestiary.len() as u64),
            ("warriors", self.forge.warriors.len() as u64),
            ("feats", self.records.feats.len() as u64),
            ("Battleship games", games.sum()),
            ("Voyages", self.voyage.tallies.iter().map(|tally| u64::from(tally.runs)).sum()),
            ("RobotDodge best", self.records.dodge_best.into()),
            ("games under way", open.into_iter().map(u64::from).sum()),
        ]
        .map(|(what, number)| Count { what, number })
    }

    /// What is in it, in a line.
    pub fn summary(&self) -> String {
        let counts = self.counts().map(|Count { what, number }| format!("{what} {number}"));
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
    pub fn dodge(&self, is_assisted: bool) -> u32 {
        if is_assisted { self.dodge_best_assisted } else { self.dodge_best }
    }

    pub fn raise_dodge(&mut self, is_assisted: bool, score: u32) {
        let best = if is_assisted { &mut self.dodge_best_assisted } else { &mut self.dodge_best };
        *best = score.max(*best);
    }
}
