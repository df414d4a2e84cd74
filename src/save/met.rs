//! The relics and the parts of monsters that have been met at sea. The logbook shows them, and the
//! Monster Maker offers the parts on its second page.

use super::{Save, has_repeats};
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::relic::Relics;
use serde::{Deserialize, Serialize};

/// Each list is in the order of meeting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Met {
    pub bases: Vec<Base>,
    pub abilities: Vec<Ability>,
    /// Those that have been taken.
    pub relics: Relics,
}

impl Met {
    /// Whether the Monster Maker has it to offer. Its own three it always has.
    pub fn offers_base(&self, base: Base) -> bool {
        Base::MENU.contains(&base) || self.bases.contains(&base)
    }

    pub fn offers_ability(&self, ability: Ability) -> bool {
        Ability::MENU.contains(&ability) || self.abilities.contains(&ability)
    }

    pub(super) fn add(&mut self, bases: &[Base], abilities: &[Ability]) {
        for base in bases {
            if !self.bases.contains(base) {
                self.bases.push(*base);
            }
        }
        for ability in abilities {
            if !self.abilities.contains(ability) {
                self.abilities.push(*ability);
            }
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        !has_repeats(&self.bases) && !has_repeats(&self.abilities) && self.relics.are_possible()
    }
}

impl Save {
    /// Notes all the parts of a monster as met at sea.
    pub fn meet(&mut self, monster: &Recipe) {
        self.met.add(&[monster.base], monster.abilities());
    }
}
