//! The kinds of weapon, the enchantments, and what each does to a weapon's values.

use super::{Stat, Stats};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumIter};

// What each enchantment adds to a weapon.
const FIRE_DAMAGE: u32 = 2;
const FIRE_ATTACK: i32 = 1;
const LIGHTNING_TOP_DAMAGE: u32 = 5;
const ICE_DEFENSE: i32 = 2;
const SPEED_BONUS: i32 = 2;
const ACCURACY_BONUS: i32 = 3;
const GOD_DAMAGE: u32 = 10;
const GOD_BONUS: Stats = Stats([2; Stat::COUNT]);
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

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumCount, EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum WeaponKind {
    Hands,
    Sword,
    Axe,
    Staff,
}

impl WeaponKind {
    pub(super) fn qualities(self) -> Qualities {
        // A bonus is to attack, defense, accuracy and speed.
        match self {
            WeaponKind::Hands => {
                Qualities { low: 1, high: 3, bonus: Stats([0, 0, 0, 0]), breakability: 0 }
            }
            WeaponKind::Sword => {
                Qualities { low: 4, high: 8, bonus: Stats([0, 0, 1, 1]), breakability: 5 }
            }
            WeaponKind::Axe => {
                Qualities { low: 6, high: 12, bonus: Stats([2, 0, -1, -1]), breakability: 1 }
            }
            WeaponKind::Staff => {
                Qualities { low: 3, high: 5, bonus: Stats([0, 4, 0, 0]), breakability: 2 }
            }
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumCount, EnumIter,
)]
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
        match self {
            Enchantment::Fire => {
                weapon.low += FIRE_DAMAGE;
                weapon.high += FIRE_DAMAGE;
                weapon.bonus[Stat::Attack] += FIRE_ATTACK;
            }
            Enchantment::Lightning => weapon.high += LIGHTNING_TOP_DAMAGE,
            Enchantment::Ice => weapon.bonus[Stat::Defense] += ICE_DEFENSE,
            Enchantment::Speed => weapon.bonus[Stat::Speed] += SPEED_BONUS,
            Enchantment::Unbreakable => weapon.breakability = 0,
            Enchantment::Accuracy => {
                let room = ACCURACY_CAP - weapon.bonus[Stat::Accuracy];
                weapon.bonus[Stat::Accuracy] += room.clamp(0, ACCURACY_BONUS);
            }
            Enchantment::God => {
                weapon.low += GOD_DAMAGE;
                weapon.high += GOD_DAMAGE;
                weapon.bonus = weapon.bonus + GOD_BONUS;
                weapon.breakability = 0;
            }
        }
    }
}
