//! Whether a Voyage that was read from a save has values that the rules can work with.

use super::chests::MOST_CHESTS;
use super::{
    BOARDINGS, Clue, Ending, HOLDS, Haunting, MOST_DOUBLOONS, Stage, Storm, Stranger, Voyage,
};
use crate::rules::battleship::{Game, Options, ShipState, Side};
use crate::rules::unlock::Unlock;
use strum::VariantArray;

/// The first release let a draft have more abilities than this one offers.
const MOST_STORED_DARES: usize = 8;
// Each is more than a run can come to.
const MOST_DEEDS: usize = 40;
const MOST_CLUES: usize = 200;
const LONGEST_FUSE: u32 = 100;

impl Voyage {
    pub fn is_possible(&self) -> bool {
        let is_building = matches!(self.stage, Stage::Building(_));
        let has_won = self.ending() == Some(Ending::Victory);
        self.can_go_on()
            && self.warrior.is_possible()
            && (self.ending().is_some() || !self.warrior.is_dead())
            && self.taken <= self.monsters.len() + usize::from(has_won)
            && self.doubloons <= MOST_DOUBLOONS
            && self.monsters.len() + usize::from(is_building) <= self.sunk_by(Side::Own)
            && self.raids <= self.sunk_by(Side::Enemy)
            && self.deeds.len() <= MOST_DEEDS
            && self.game().is_none_or(|game| game.options() == Options::default())
            && !self.game.as_ref().is_some_and(Game::is_a_hunt)
            && self.pet < self.tamed().len().max(1)
            && self.is_the_chart_possible()
            && self.relics.are_possible()
            && self.chests <= MOST_CHESTS
            && self.outfit.haunting.as_ref().is_none_or(Haunting::is_possible)
            && self.outfit.storm <= Storm::WORST
            && self.outfit.locked.iter().all(|&prize| Unlock::of(prize).is_some())
    }

    fn can_go_on(&self) -> bool {
        match &self.stage {
            Stage::Placing(_) => self.game.is_none(),
            Stage::Chart => self.is_chart_open(),
            Stage::Looting => self.has_more_to_take() && self.has_a_chest(),
            Stage::Building(_) => self.dares() <= MOST_STORED_DARES,
            Stage::Awaiting => self.monsters.len() == HOLDS && self.sunk_by(Side::Own) == BOARDINGS,
            Stage::Fighting(fight) => {
                fight.is_possible()
                    && fight.outcome().is_none()
                    && self.taken < self.sunk_by(Side::Own)
                    && (self.taken < self.monsters.len() || fight.boss().is_some())
            }
            Stage::Raided(raid) => raid.is_possible() && !raid.is_over() && self.is_chart_open(),
            Stage::Taming => self.has_more_to_take() && !self.tamed().is_empty(),
            Stage::Forge { .. } | Stage::Meeting(_) => self.has_more_to_take(),
            Stage::Over(_) => true,
        }
    }

    /// A clue that is false is refused with the rest.
    fn is_the_chart_possible(&self) -> bool {
        let is_wounded = |&ship| {
            self.game().is_some_and(|game| game.state_of(Side::Enemy, ship) == ShipState::Hit)
        };
        let is_true = |clue: &Clue| self.hidden_fleet().is_some_and(|fleet| clue.is_true_of(fleet));
        self.hand.is_possible()
            && self.clues.len() <= MOST_CLUES
            && self.clues.iter().all(is_true)
            && self.rotting.len() <= BOARDINGS
            && self.rotting.iter().all(is_wounded)
            && self.fuse_burnt <= LONGEST_FUSE
            && self.hailing.len() <= Stranger::VARIANTS.len()
    }
}
