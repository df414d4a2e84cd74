//! What the relics of the Chart's family do between fights.

use super::turns::CLOSE_SIGHTING;
use super::{Charge, Voyage, VoyageEvent};
use crate::rules::arena::DEEPEST_GRUDGE;
use crate::rules::battleship::{Call, PERSON, Shot, Side};
use crate::rules::relic::{Family, Relic};

const GRUDGE_FOR_A_MISS: u32 = 5;
const GROG_HP: u32 = 2;
const HOURGLASS_TURNS: u32 = 2;

impl Voyage {
    /// How many percent stronger the next fight's blows will be.
    pub fn grudge(&self) -> u32 {
        if !self.relics.has(Relic::Grudge) {
            return 0;
        }
        DEEPEST_GRUDGE.min(GRUDGE_FOR_A_MISS.saturating_mul(self.misses))
    }

    pub(super) fn turns_added_to_the_fuse(&self) -> u32 {
        if self.relics.has(Relic::Hourglass) { HOURGLASS_TURNS } else { 0 }
    }

    /// Under the Black Spot every wounded ship rots, so a Rot would lie in the hand for good.
    pub(super) fn recast_idle_charges(&mut self) {
        if self.relics.has(Relic::BlackSpot) {
            self.hand.recast(Charge::Rot, Charge::Mortar);
        }
    }

    /// After a boarding.
    pub(super) fn take_a_bearing(&mut self) -> Vec<VoyageEvent> {
        if self.relics.has(Relic::Sextant)
            && let Some(sighting) = self.sight_a_ship(CLOSE_SIGHTING)
        {
            return vec![VoyageEvent::RelicActed(Relic::Sextant), sighting];
        }
        Vec::new()
    }

    /// For any shot of the person's.
    pub(super) fn note_a_shot(&mut self, shot: Shot) -> Vec<VoyageEvent> {
        let mut acted = Vec::new();
        if shot.call == Call::Miss {
            let grudge = self.grudge();
            self.misses = self.misses.saturating_add(1);
            if self.grudge() > grudge {
                acted.push(Relic::Grudge);
            }
        } else if self.relics.has(Relic::Grog) && self.warrior.heal(GROG_HP) > 0 {
            acted.push(Relic::Grog);
        }
        if let Some(ship) = self.ship_to_rot(shot.square)
            && self.relics.has(Relic::BlackSpot)
        {
            self.rotting.push(ship);
            acted.push(Relic::BlackSpot);
        }
        acted.into_iter().map(VoyageEvent::RelicActed).collect()
    }

    /// For the turn's own shot, which the rival may not get to answer.
    pub(super) fn earn_another_shot(&mut self, shot: Shot) -> Option<VoyageEvent> {
        let afloat = self.all_flotsam();
        let game = self.game.as_mut()?;
        let is_a_first_hit =
            shot.call.ship().is_some_and(|ship| game.view(PERSON).hits_on(Side::Enemy, ship) == 1);
        let is_on_flotsam = afloat.iter().any(|flotsam| flotsam.square == shot.square);
        let event = if is_a_first_hit && self.relics.is_awake(Family::Chart) {
            VoyageEvent::ShootsAgain
        } else if is_on_flotsam && self.relics.has(Relic::LuckyGull) {
            VoyageEvent::RelicActed(Relic::LuckyGull)
        } else {
            return None;
        };
        game.grant_free_shots(1);
        Some(event)
    }
}
