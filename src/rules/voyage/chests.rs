//! Chests of relics: what one offers, and taking one.

use super::commands::Events;
use super::{Hardship, NotNow, Stage, Voyage, VoyageEvent};
use crate::rules::dice::Purpose;
use crate::rules::relic::{Family, Relic, Relics};
use crate::rules::unlock::Prize;
use rand::RngExt;
use rand::seq::SliceRandom;
use strum::VariantArray;

const RELICS_IN_A_CHEST: usize = 3;
/// The chests in a hundred whose first relic is of a family that is held and not yet awake.
const LEANING_PERCENT: u32 = 50;
/// With no more left than these, a chest waits until after the fight.
const LAST_FEW_FOES: u32 = 5;
/// More than can be waiting at once.
pub(super) const MOST_CHESTS: u32 = 20;

impl Voyage {
    pub fn relics(&self) -> &Relics {
        &self.relics
    }

    /// While there is one, nothing goes on until a relic has been taken.
    pub fn open_chest(&self) -> Option<Vec<Relic>> {
        if self.chests == 0 {
            return None;
        }
        let can_open = match &self.stage {
            Stage::Looting => true,
            Stage::Fighting(fight) => fight.boss().is_some() || fight.left() > LAST_FEW_FOES,
            _ => false,
        };
        if !can_open {
            return None;
        }
        let contents = self.contents_of_a_chest();
        if contents.is_empty() { None } else { Some(contents) }
    }

    pub(super) fn has_a_chest(&self) -> bool {
        self.chests > 0 && !self.contents_of_a_chest().is_empty()
    }

    pub(super) fn find_a_chest(&mut self) {
        self.chests = MOST_CHESTS.min(self.chests + 1);
    }

    /// All relics are shuffled, so everyone's first chest is the same, and the later ones nearly.
    fn contents_of_a_chest(&self) -> Vec<Relic> {
        let mut dice = self.seed.dice(Purpose::Chests, self.relics.held().len() as u32);
        let mut relics = Relic::VARIANTS.to_vec();
        relics.shuffle(&mut dice);
        relics.retain(|&relic| self.could_offer(relic));
        if dice.random_range(0..100) < LEANING_PERCENT
            && !self.outfit.has_blind_chests
            && let Some(place) = relics.iter().position(|relic| self.is_stirring(relic.family()))
        {
            relics.swap(0, place);
        }
        relics.truncate(RELICS_IN_A_CHEST - usize::from(self.suffers(Hardship::ThinPickings)));
        relics
    }

    fn could_offer(&self, relic: Relic) -> bool {
        let has_a_pet = !self.tamed().is_empty() || self.outfit.captain.cub().is_some();
        // Once the boss is in sight the chart is done with.
        let is_too_late =
            !self.is_chart_open() && relic.family() == Family::Chart && relic != Relic::Lodestone;
        !self.relics.has(relic)
            && !self.outfit.locked.contains(&Prize::Relic(relic))
            && (has_a_pet || !relic.needs_a_pet())
            && !is_too_late
    }

    fn is_stirring(&self, family: Family) -> bool {
        !self.relics.of(family).is_empty() && !self.relics.is_awake(family)
    }

    pub(super) fn take(&mut self, index: usize) -> Events {
        let relic = *self.open_chest().ok_or(NotNow)?.get(index).ok_or(NotNow)?;
        self.chests -= 1;
        let mut events = self.gain(relic);
        if matches!(self.stage, Stage::Looting) {
            events.extend(self.go_on());
        }
        Ok(events)
    }

    /// The benchmark gives one at the start, to measure it.
    #[doc(hidden)]
    pub fn gain(&mut self, relic: Relic) -> Vec<VoyageEvent> {
        let family = relic.family();
        let was_awake = self.relics.is_awake(family);
        self.relics.add(relic);
        self.warrior.feel(relic, &self.relics);
        let has_woken = self.relics.is_awake(family) && !was_awake;
        let newcomer = if has_woken && family == Family::Pack { self.second_pet() } else { None };
        if let Stage::Fighting(fight) = &mut self.stage {
            fight.take(relic);
            if let Some(pet) = newcomer {
                fight.welcome(pet);
            }
        }
        let mut events = vec![VoyageEvent::Took(relic)];
        if has_woken {
            events.push(VoyageEvent::Woke(family));
        }
        events
    }
}
