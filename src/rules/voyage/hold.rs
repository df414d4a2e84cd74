//! The hold: the monster that is being built, what it may have next, and its dares.

use super::offers::{self, BOARDINGS, HOLDS, MOST_DARES, Offer};
use super::{Stage, Voyage};
use crate::rules::monster::Recipe;

/// The abilities that a monster has beyond those that its boarding needs. The fifth hold, which
/// only a run from the first release can be in, had no dares.
pub(super) fn dares_in(monster: &Recipe, boarding: usize) -> usize {
    if boarding > HOLDS {
        return 0;
    }
    monster.abilities().len().saturating_sub(offers::abilities_needed(boarding))
}

impl Voyage {
    pub fn abilities_needed(&self) -> usize {
        offers::abilities_needed(self.boarding())
    }

    /// The most dares with which a ship has been taken.
    pub fn boldest_capture(&self) -> usize {
        let beaten = (1..=self.taken).zip(&self.monsters);
        beaten.map(|(boarding, monster)| dares_in(monster, boarding)).max().unwrap_or(0)
    }

    /// The monster being built.
    pub fn draft(&self) -> Option<&Recipe> {
        if let Stage::Building(draft) = &self.stage { draft.as_ref() } else { None }
    }

    /// The abilities that the draft has beyond those that it needs.
    pub fn dares(&self) -> usize {
        self.draft().map_or(0, |draft| dares_in(draft, self.boarding()))
    }

    pub fn can_board(&self) -> bool {
        self.draft().is_some_and(|draft| draft.abilities().len() >= self.abilities_needed())
    }

    /// The three choices for the next step of the monster, if it may have another.
    pub fn offers(&self) -> Option<[Offer; 3]> {
        let Stage::Building(draft) = &self.stage else { return None };
        let step = draft.as_ref().map_or(0, |draft| draft.abilities().len() + 1);
        let most_dares = if self.boarding() < BOARDINGS { MOST_DARES } else { 0 };
        if step > self.abilities_needed() + most_dares {
            return None;
        }
        Some(offers::parts(self.seed, self.boarding(), step, &self.outfit.locked))
    }

    /// The draft as one of the offers would leave it.
    pub fn with_offer(&self, index: usize) -> Option<Recipe> {
        match *self.offers()?.get(index)? {
            Offer::Base(base) => Some(Recipe::new(base)),
            Offer::Ability(ability) => {
                let mut monster = self.draft()?.clone();
                monster.add(ability).ok()?;
                Some(monster)
            }
        }
    }
}
