//! The Voyage: a small state machine that joins the four games. It has no rules of theirs.
//! This file is what a run is, and `commands` is the one way to change it.

mod charges;
mod chart_relics;
mod chests;
mod clues;
mod commands;
mod fights;
mod flotsam;
mod forge;
mod haunting;
mod hold;
pub mod offers;
mod outfit;
mod score;
mod spending;
mod storms;
mod strangers;
#[cfg(test)]
mod tests;
mod turns;
mod validity;

pub use charges::{Aim, Charge, FROZEN_TURNS, HAND, Hand};
pub use clues::{Clue, Zone};
pub use commands::{Command, NotNow, VoyageEvent};
pub use flotsam::{Cargo, Flotsam};
pub use haunting::Haunting;
pub use offers::{BOARDINGS, HOLDS, MOST_DARES, Offer};
pub use outfit::Outfit;
pub use score::PERCENT_FOR_A_STORM;
pub use spending::Misfire;
pub use storms::{Hardship, Storm};
pub use strangers::{Bargain, Price, Reward, Snag, Stranger};
pub use turns::Anger;

use super::arena::{BossKind, Fight, Harm};
use super::battleship::{
    Call, Fleet, Game, Level, Opponent, PERSON, Placement, SeatView, ShipKind, Side,
};
use super::dice::Seed;
use super::dodge::Raid;
use super::monster::Recipe;
use super::relic::Relics;
use super::warrior::{Condition, Enchantment, Warrior};
use serde::{Deserialize, Serialize};

const MOST_DOUBLOONS: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Stage {
    Placing(Placement),
    Chart,
    Meeting(Stranger),
    /// A chest is open, outside a fight.
    Looting,
    /// There is no monster until its base is chosen.
    Building(Option<Recipe>),
    /// The boss is in sight, and a pet may be chosen.
    Awaiting,
    /// A boarding, or the boss.
    Fighting(Box<Fight>),
    Raided(Box<Raid>),
    /// The monster that has just been beaten joins the crew.
    Taming,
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
    /// From the fights that have ended, less what has been spent.
    doubloons: u32,
    deeds: Vec<Deed>,
    /// Which of the tamed monsters fights beside the captain.
    #[serde(default)]
    pet: usize,
    #[serde(default)]
    hand: Hand,
    #[serde(default)]
    clues: Vec<Clue>,
    #[serde(default)]
    rotting: Vec<ShipKind>,
    /// The rival's turns since its last burst of anger.
    #[serde(default)]
    fuse_burnt: u32,
    /// Those who have been found, and wait to be met.
    #[serde(default)]
    hailing: Vec<Stranger>,
    #[serde(default)]
    outfit: Outfit,
    #[serde(default)]
    relics: Relics,
    /// Those that have been filled or found, and wait to be opened.
    #[serde(default)]
    chests: u32,
    /// On the chart, since the last fight began.
    #[serde(default)]
    misses: u32,
    #[serde(default)]
    was_hurt_in_the_raid: bool,
    /// Which enchantment the Smith has taken at this forge.
    #[serde(default)]
    first_gift: Option<usize>,
    /// What struck the last blow, in a run that a fight has ended.
    #[serde(default)]
    undoing: Option<Harm>,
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
            pet: 0,
            hand: Hand::default(),
            clues: Vec::new(),
            rotting: Vec::new(),
            fuse_burnt: 0,
            hailing: Vec::new(),
            outfit: Outfit::default(),
            relics: Relics::default(),
            chests: 0,
            misses: 0,
            was_hurt_in_the_raid: false,
            first_gift: None,
            undoing: None,
        }
    }

    /// The boarding that is being prepared or is next, from 1.
    pub fn boarding(&self) -> usize {
        self.monsters.len() + 1
    }

    /// The one that waits at the fifth sinking.
    pub fn boss(&self) -> BossKind {
        offers::boss(self.seed)
    }

    /// The first of the sunk enemy ships that has yet to be taken.
    pub fn prize(&self) -> Option<ShipKind> {
        self.ship_sunk_by(Side::Own, self.taken)
    }

    /// The ship whose loss brought the latest raid.
    pub fn ship_raided(&self) -> Option<ShipKind> {
        self.ship_sunk_by(Side::Enemy, self.raids.checked_sub(1)?)
    }

    /// `place` is its place in the order of sinking, from 0.
    fn ship_sunk_by(&self, side: Side, place: usize) -> Option<ShipKind> {
        let shots = self.game()?.target_grid(side).shots();
        let sinking = shots.iter().filter(|shot| matches!(shot.call, Call::Sunk(_))).nth(place)?;
        sinking.call.ship()
    }

    /// The monsters that have been beaten, in order.
    pub fn tamed(&self) -> &[Recipe] {
        &self.monsters[..self.taken.min(self.monsters.len())]
    }

    /// Which of [`Voyage::tamed`] fights beside the captain.
    pub fn pet(&self) -> usize {
        self.pet
    }

    pub fn undoing(&self) -> Option<Harm> {
        self.undoing
    }

    /// Boardings that have been won.
    pub fn ships_taken(&self) -> usize {
        self.taken
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Stage::Over(ending) = self.stage { Some(ending) } else { None }
    }

    pub fn warrior(&self) -> &Warrior {
        self.fight_under_way().map_or(&self.warrior, Fight::warrior)
    }

    pub fn is_hurt(&self) -> bool {
        self.warrior().hp() < self.warrior().max_hp()
    }

    pub fn doubloons(&self) -> u32 {
        self.doubloons
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The rival's ships that take a hit each turn.
    pub fn rotting(&self) -> &[ShipKind] {
        &self.rotting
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

    /// As the captain sees it.
    pub fn game(&self) -> Option<SeatView<'_>> {
        self.game.as_ref().map(|game| game.view(PERSON))
    }

    /// It is a secret until the run is over.
    pub fn rivals_fleet_at_the_end(&self) -> Option<Fleet> {
        self.ending().and(self.hidden_fleet()).copied()
    }

    fn hidden_fleet(&self) -> Option<&Fleet> {
        self.game.as_ref().map(Game::second_fleet)
    }

    pub fn monsters(&self) -> &[Recipe] {
        &self.monsters
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    fn sunk_by(&self, side: Side) -> usize {
        self.game().map_or(0, |game| game.target_grid(side).ships_sunk())
    }

    fn is_chart_open(&self) -> bool {
        self.game().is_some_and(|game| game.winner().is_none())
    }

    /// The game on the chart may be won, with a hold or the boss still to come.
    fn has_more_to_take(&self) -> bool {
        self.is_chart_open()
            || (self.sunk_by(Side::Own) == BOARDINGS && self.monsters.len() <= HOLDS)
    }

    fn rival(&self) -> Opponent {
        Opponent { seed: self.seed, level: self.level }
    }
}
