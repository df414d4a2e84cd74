//! The Voyage: a small state machine that joins the four games. It has no rules of theirs.
//! This file is what a run is, and `commands` is all that can change one.

mod commands;
mod offers;

pub use commands::{Command, NotNow, VoyageEvent};
pub use offers::{BOARDINGS, HOLDS, MOST_DARES, Offer, SHOTS_PER_DARE};

use super::arena::{BossKind, Encounter, Fight};
use super::battleship::{Call, Game, Level, Placement, ShipKind, Side, Terms};
use super::dice::Seed;
use super::dodge::Raid;
use super::monster::Recipe;
use super::warrior::{Condition, Enchantment, Warrior};
use serde::{Deserialize, Serialize};

/// The parts of the score. A doubloon is a point too. The last three are for a victory only.
const EXPERIENCE_FOR_A_POINT: u32 = 10;
const POINTS_FOR_A_SHIP_TAKEN: u32 = 100;
const POINTS_FOR_VICTORY: u32 = 500;
const POINTS_FOR_AN_HP: u32 = 10;
const POINTS_FOR_A_SHIP_AFLOAT: u32 = 100;

/// The first release let a draft have more abilities than this one offers.
const MOST_STORED_DARES: usize = 8;
const MOST_DOUBLOONS: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Stage {
    Placing(Placement),
    Chart,
    /// There is no monster until its base is chosen.
    Building(Option<Recipe>),
    /// A boarding, or the boss.
    Fighting(Box<Fight>),
    Raided(Box<Raid>),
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
    /// By the boss.
    Crushed,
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
    /// During a fight, as they were when it began.
    warrior: Warrior,
    /// One for each hold that has been left.
    monsters: Vec<Recipe>,
    /// Boardings that have been won, the boss's among them.
    taken: usize,
    raids: usize,
    /// From the fights that have ended.
    doubloons: u32,
    deeds: Vec<Deed>,
}

/// The abilities that a monster has beyond those that its boarding needs. The fifth hold, which
/// only a run from the first release can be in, had no dares.
fn dares_in(monster: &Recipe, boarding: usize) -> usize {
    if boarding > HOLDS {
        return 0;
    }
    monster.abilities().len().saturating_sub(offers::abilities_needed(boarding))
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
            doubloons: 0,
            deeds: Vec::new(),
        }
    }

    /// The boarding that is being prepared or is next, from 1.
    pub fn boarding(&self) -> usize {
        self.monsters.len() + 1
    }

    pub fn abilities_needed(&self) -> usize {
        offers::abilities_needed(self.boarding())
    }

    /// The one that waits at the fifth sinking.
    pub fn boss(&self) -> BossKind {
        offers::boss(self.seed)
    }

    /// The enemy ship that sank last.
    pub fn prize(&self) -> Option<ShipKind> {
        let shots = self.game()?.target_grid(Side::Person).shots();
        shots.iter().rev().find_map(|shot| match shot.call {
            Call::Sunk(ship) => Some(ship),
            _ => None,
        })
    }

    /// What boarding that ship would be, with this monster in its hold.
    pub fn encounter_with(&self, monster: &Recipe) -> Encounter {
        let crew = offers::crew(self.boarding(), dares_in(monster, self.boarding()));
        let ship = self.prize().unwrap_or(ShipKind::Cruiser);
        Encounter::boarding(ship, monster.clone(), crew, offers::difficulty(self.level).ferocity)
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

    /// The two choices for the next step of the monster, if it may have another.
    pub fn offers(&self) -> Option<[Offer; 2]> {
        let Stage::Building(draft) = &self.stage else { return None };
        let step = draft.as_ref().map_or(0, |draft| draft.abilities().len() + 1);
        let most_dares = if self.boarding() < BOARDINGS { MOST_DARES } else { 0 };
        if step > self.abilities_needed() + most_dares {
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
        score += self.doubloons;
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

    pub fn raid_under_way(&self) -> Option<&Raid> {
        if let Stage::Raided(raid) = &self.stage { Some(raid) } else { None }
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
            Stage::Chart | Stage::Forge { .. } => self.is_chart_open(),
            Stage::Building(_) => self.dares() <= MOST_STORED_DARES,
            Stage::Fighting(fight) => {
                fight.is_possible()
                    && fight.outcome().is_none()
                    && self.taken < sunk(Side::Person)
                    && (self.taken < self.monsters.len() || fight.boss().is_some())
            }
            Stage::Raided(raid) => raid.is_possible() && !raid.is_over() && self.is_chart_open(),
            Stage::Over(_) => true,
        };
        can_go_on
            && self.warrior.is_possible()
            && (self.ending().is_some() || !self.warrior.is_dead())
            && self.taken
                <= self.monsters.len() + usize::from(self.ending() == Some(Ending::Victory))
            && self.doubloons <= MOST_DOUBLOONS
            && self.monsters.len() + usize::from(is_building) <= sunk(Side::Person)
            && self.raids <= sunk(Side::Computer)
            && self.deeds.len() <= 4 * BOARDINGS
            && self.game().is_none_or(|game| game.terms() == self.terms())
    }

    fn is_chart_open(&self) -> bool {
        self.game().is_some_and(|game| game.winner().is_none())
    }

    fn terms(&self) -> Terms {
        Terms { level: self.level, ..Terms::default() }
    }
}
