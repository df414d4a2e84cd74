//! The forge after a boarding: one repair, and then a gift.

use super::commands::Events;
use super::{Deed, Hardship, NotNow, Stage, Voyage, VoyageEvent, offers};
use crate::rules::captain::Captain;
use crate::rules::dice::Purpose;
use crate::rules::warrior::{Condition, Enchantment};

/// The most that a forge heals in such a storm.
const SHORT_RATIONS: u32 = 20;

impl Voyage {
    /// What the forge has on show after the latest boarding.
    pub fn enchantments(&self) -> [Enchantment; 3] {
        offers::enchantments(self.seed, self.monsters.len())
    }

    /// Which of those the Smith has already taken.
    pub fn first_gift(&self) -> Option<usize> {
        self.first_gift
    }

    /// The hp that the forge's healing would give.
    pub fn healing(&self) -> u32 {
        let missing = self.warrior.max_hp() - self.warrior.hp();
        if self.outfit.captain == Captain::Smith {
            0
        } else if self.suffers(Hardship::ShortRations) {
            missing.min(SHORT_RATIONS)
        } else {
            missing
        }
    }

    pub(super) fn repair(&mut self) -> Events {
        let mut dice = self.seed.dice(Purpose::Forge, self.monsters.len() as u32);
        let weapon = self.warrior.weapon_mut();
        let before = weapon.condition();
        if before == Condition::NEW {
            return Err(NotNow);
        }
        let outcome = weapon.repair(&mut dice);
        self.deeds.push(Deed::Repaired { before, after: weapon.condition() });
        self.stage = Stage::Forge { has_repaired: true };
        Ok(vec![VoyageEvent::Repaired { outcome, before }])
    }

    pub(super) fn enchant(&mut self, index: usize) -> Events {
        let enchantment = *self.enchantments().get(index).ok_or(NotNow)?;
        if self.first_gift == Some(index) {
            return Err(NotNow);
        }
        self.warrior.weapon_mut().enchant(enchantment).map_err(|_| NotNow)?;
        self.deeds.push(Deed::Enchanted(enchantment));
        if self.outfit.captain == Captain::Smith && self.first_gift.is_none() {
            self.first_gift = Some(index);
            return Ok(vec![VoyageEvent::Enchanted]);
        }
        self.first_gift = None;
        Ok(self.go_on_after(VoyageEvent::Enchanted))
    }
}
