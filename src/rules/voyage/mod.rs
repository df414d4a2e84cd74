//! The Voyage: a small state machine that joins the four games. It has no rules of theirs.
//! This file is what a run is, and `commands` is all that can change one.

mod commands;
mod offers;

pub use commands::{Command, NotNow, VoyageEvent};
pub use offers::{BOARDINGS, MOST_DARES, Offer, SHOTS_PER_DARE, reinforcements};

use super::arena::Fight;
use super::battleship::{Game, Level, Placement, Side, Terms};
use super::dice::Seed;
use super::monster::Recipe;
use super::warrior::{Condition, Enchantment, Warrior};
use serde::{Deserialize, Serialize};

/// The parts of the score. All but the first two are for a victory only.
const EXPERIENCE_FOR_A_POINT: u32 = 10;
const POINTS_FOR_A_SHIP_TAKEN: u32 = 100;
const POINTS_FOR_VICTORY: u32 = 500;
const POINTS_FOR_AN_HP: u32 = 10;
const POINTS_FOR_A_SHIP_AFLOAT: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Stage {
    Placing(Placement),
    Chart,
    /// There is no monster until its base is chosen.
    Building(Option<Recipe>),
    /// A boarding or a raid.
    Fighting(Box<Fight>),
    /// One repair may be tried.
    Forge {
        has_repaired: bool,
    },
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Victory,
    /// The fifth ship went down.
    Sunk,
    /// In a boarding.
    Slain,
    /// In a raid.
    Overrun,
    Abandoned,
}

/// A line of the weapon's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    Enchanted(Enchantment),
    Repaired { before: Condition, after: Condition },
    Broke,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voyage {
    seed: Seed,
    level: Level,
    stage: Stage,
    game: Option<Game>,
    /// As they were when the latest fight began or ended.
    warrior: Warrior,
    /// One for each boarding begun.
    monsters: Vec<Recipe>,
    /// Boardings that have been won.
    taken: usize,
    raids: usize,
    deeds: Vec<Deed>,
}

/// The dares in each boarding's monster, from the first boarding on.
fn dares_of<'a>(monsters: impl Iterator<Item = &'a Recipe>) -> impl Iterator<Item = usize> {
    (1..).zip(monsters).map(|(needed, monster)| monster.abilities().len().saturating_sub(needed))
}

impl Voyage {
    pub fn new(seed: Seed, level: Level, warrior: Warrior) -> Voyage {
        Voyage {
            seed,
            level,
            stage: Stage::Placing(Placement::default()),
            game: None,
            warrior,
            monsters: Vec::new(),
            taken: 0,
            raids: 0,
            deeds: Vec::new(),
        }
    }

    /// The boarding that is being prepared or is next, from 1. It needs as many abilities.
    pub fn boarding(&self) -> usize {
        self.monsters.len() + 1
    }

    /// The size of that boarding's crew, with this monster or before there is one.
    pub fn crew(&self, monster: Option<&Recipe>) -> u32 {
        let alarms = dares_of(self.monsters.iter().chain(monster)).filter(|&dares| dares > 0);
        offers::crew(self.level, self.boarding(), alarms.count())
    }

    /// The most dares with which a ship has been taken.
    pub fn boldest_capture(&self) -> usize {
        dares_of(self.monsters[..self.ships_taken()].iter()).max().unwrap_or(0)
    }

    /// The monster being built.
    pub fn draft(&self) -> Option<&Recipe> {
        if let Stage::Building(draft) = &self.stage { draft.as_ref() } else { None }
    }

    /// The abilities that the draft has beyond those that it needs.
    pub fn dares(&self) -> usize {
        self.draft().map_or(0, |draft| draft.abilities().len().saturating_sub(self.boarding()))
    }

    pub fn can_board(&self) -> bool {
        self.draft().is_some_and(|draft| draft.abilities().len() >= self.boarding())
    }

    /// The two choices for the next step of the monster, if it may have another.
    pub fn offers(&self) -> Option<[Offer; 2]> {
        let Stage::Building(draft) = &self.stage else { return None };
        let step = draft.as_ref().map_or(0, |draft| draft.abilities().len() + 1);
        let most_dares = if self.boarding() < BOARDINGS { MOST_DARES } else { 0 };
        if step > self.boarding() + most_dares {
            return None;
        }
        Some(offers::parts(self.seed, self.boarding(), step))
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

    /// What the forge has on show after the latest boarding.
    pub fn enchantments(&self) -> [Enchantment; 3] {
        offers::enchantments(self.seed, self.monsters.len())
    }

    /// Boardings that have been won.
    pub fn ships_taken(&self) -> usize {
        self.taken
    }

    pub fn score(&self) -> u32 {
        let mut score = self.warrior().experience() / EXPERIENCE_FOR_A_POINT;
        score += POINTS_FOR_A_SHIP_TAKEN * self.taken as u32;
        if self.ending() == Some(Ending::Victory) {
            score += POINTS_FOR_VICTORY + POINTS_FOR_AN_HP * self.warrior.hp();
            score += POINTS_FOR_A_SHIP_AFLOAT * (BOARDINGS - self.raids) as u32;
        }
        score
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Stage::Over(ending) = self.stage { Some(ending) } else { None }
    }

    pub fn warrior(&self) -> &Warrior {
        self.fight_under_way().map_or(&self.warrior, Fight::warrior)
    }

    pub fn fight_under_way(&self) -> Option<&Fight> {
        if let Stage::Fighting(fight) = &self.stage { Some(fight) } else { None }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn monsters(&self) -> &[Recipe] {
        &self.monsters
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    /// Whether one that was read from a save has values that the rules can work with.
    pub fn is_possible(&self) -> bool {
        let sunk = |side| self.game().map_or(0, |game| game.target_grid(side).ships_sunk());
        let is_building = matches!(self.stage, Stage::Building(_));
        let can_go_on = match &self.stage {
            Stage::Placing(_) => self.game.is_none(),
            Stage::Chart | Stage::Forge { .. } => {
                self.game().is_some_and(|game| game.winner().is_none())
            }
            Stage::Building(_) => self.dares() <= MOST_DARES,
            Stage::Fighting(fight) => {
                fight.is_possible()
                    && fight.outcome().is_none()
                    && self.game.is_some()
                    && self.taken + usize::from(fight.monster().is_some()) <= self.monsters.len()
            }
            Stage::Over(_) => true,
        };
        can_go_on
            && self.warrior.is_possible()
            && (self.ending().is_some() || !self.warrior.is_dead())
            && self.taken <= self.monsters.len()
            && self.monsters.len() + usize::from(is_building) <= sunk(Side::Person)
            && self.raids <= sunk(Side::Computer)
            && self.deeds.len() <= 4 * BOARDINGS
            && self.game().is_none_or(|game| game.terms() == self.terms())
    }

    fn terms(&self) -> Terms {
        Terms { level: self.level, ..Terms::default() }
    }
}
