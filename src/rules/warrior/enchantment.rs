//! The kinds of weapon, the enchantments, and what each does to a weapon's values.

use super::{Stat, Stats};
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{EnumCount, EnumIter};

/// The accuracy enchantment raises a weapon's bonus no higher.
const ACCURACY_CAP: i32 = 10;

/// What a weapon's kind and enchantments add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Qualities {
    pub low: u32,
    pub high: u32,
    pub bonus: Stats,
    pub breakability: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumCount, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum WeaponKind {
    Hands,
    Sword,
    Axe,
    Staff,
}

impl WeaponKind {
    pub const ALL: [WeaponKind; 4] = [Self::Hands, Self::Sword, Self::Axe, Self::Staff];

    pub(super) fn qualities(self) -> Qualities {
        let (low, high, bonus, breakability) = match self {
            WeaponKind::Hands => (1, 3, [0, 0, 0, 0], 0),
            WeaponKind::Sword => (4, 8, [0, 0, 1, 1], 5),
            WeaponKind::Axe => (6, 12, [2, 0, -1, -1], 1),
            WeaponKind::Staff => (3, 5, [0, 4, 0, 0], 2),
        };
        Qualities { low, high, bonus: Stats(bonus), breakability }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumCount, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Enchantment {
    Fire,
    Lightning,
    Ice,
    Speed,
    Unbreakable,
    Accuracy,
    God,
}

impl Enchantment {
    pub const ALL: [Enchantment; 7] = [
        Self::Fire,
        Self::Lightning,
        Self::Ice,
        Self::Speed,
        Self::Unbreakable,
        Self::Accuracy,
        Self::God,
    ];

    /// What it adds to a weapon's name.
    pub fn suffix(self) -> &'static str {
        match self {
            Enchantment::Fire => " of fire",
            Enchantment::Lightning => " of lightning",
            Enchantment::Ice => " of ice",
            Enchantment::Speed => " of speed",
            Enchantment::Unbreakable => " of unbreakability",
            Enchantment::Accuracy => " of accuracy",
            Enchantment::God => " of god",
        }
    }

    pub(super) fn apply(self, weapon: &mut Qualities) {
        let Qualities { low, high, bonus, breakability } = weapon;
        match self {
            Enchantment::Fire => {
                (*low, *high) = (*low + 2, *high + 2);
                bonus[Stat::Attack] += 1;
            }
            Enchantment::Lightning => *high += 5,
            Enchantment::Ice => bonus[Stat::Defense] += 2,
            Enchantment::Speed => bonus[Stat::Speed] += 2,
            Enchantment::Unbreakable => *breakability = 0,
            Enchantment::Accuracy => {
                bonus[Stat::Accuracy] += (ACCURACY_CAP - bonus[Stat::Accuracy]).clamp(0, 3);
            }
            Enchantment::God => {
                (*low, *high, *breakability) = (*low + 10, *high + 10, 0);
                *bonus = *bonus + Stats([2; 4]);
            }
        }
    }
}

impl fmt::Display for WeaponKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl fmt::Display for Enchantment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
