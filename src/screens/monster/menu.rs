//! The two pages of parts, and what the number keys choose on each.

use super::MonsterAction;
use crate::rules::monster::{Ability, Base};

pub const HOW_TO_MEET: &str = "Meet it in the hold of a ship that you sink on a Voyage";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PartsPage {
    #[default]
    First,
    AtSea,
}

impl PartsPage {
    pub fn other(self) -> PartsPage {
        match self {
            PartsPage::First => PartsPage::AtSea,
            PartsPage::AtSea => PartsPage::First,
        }
    }

    pub fn bases(self) -> &'static [Base] {
        match self {
            PartsPage::First => &Base::MENU,
            PartsPage::AtSea => &Base::AT_SEA,
        }
    }

    pub fn abilities(self) -> &'static [Ability] {
        match self {
            PartsPage::First => &Ability::MENU,
            PartsPage::AtSea => &Ability::AT_SEA,
        }
    }

    /// Until there is a base the keys choose one. Then they add abilities, and the next one finishes.
    pub(super) fn action_of(self, digit: char, has_base: bool) -> Option<MonsterAction> {
        let place = digit.to_digit(10)?.checked_sub(1)? as usize;
        if !has_base {
            self.bases().get(place).copied().map(MonsterAction::Base)
        } else if place == self.abilities().len() {
            Some(MonsterAction::Finish)
        } else {
            self.abilities().get(place).copied().map(MonsterAction::Add)
        }
    }
}
