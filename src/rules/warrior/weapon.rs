//! A weapon: its rolls, its wear and its repair.

use super::enchantment::Qualities;
use super::{Enchantment, Stat, Stats, WeaponKind};
use crate::rules::dice::{self, Dice};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use strum::{Display, IntoEnumIterator};

/// The chance in a hundred that a use wears a weapon.
const WEAR_PERCENT: u32 = 5;
/// The most that a partial repair moves the condition, either way.
const REPAIR_SWING: i32 = 20;
/// Below this condition a weapon loses the top half of its rolls.
const WORN: u8 = 75;
/// Below this condition it loses all its rolls but the lowest.
const BADLY_WORN: u8 = 50;

/// From 0, broken, to 100, as new.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Condition(u8);

impl Condition {
    pub const NEW: Condition = Condition(100);
    pub const BROKEN: Condition = Condition(0);
    /// The conditions below which a weapon rolls less, the highest first.
    pub const BANDS: [u8; 2] = [WORN, BADLY_WORN];

    pub fn percent(self) -> u8 {
        self.0
    }

    fn changed_by(self, change: i32) -> Condition {
        let percent = i32::from(self.0) + change;
        Condition(percent.clamp(0, 100) as u8)
    }
}

/// How a repair turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Repair {
    Restored,
    Better,
    Worse,
    Destroyed,
}

impl Repair {
    /// Each outcome with its chance in a hundred.
    pub const ODDS: [(Repair, u32); 4] = [
        (Repair::Restored, 50),
        (Repair::Better, 20),
        (Repair::Worse, 20),
        (Repair::Destroyed, 10),
    ];
}

/// Only the kind, the enchantments and the condition are kept. All else follows from those, so
/// no two values can disagree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    kind: WeaponKind,
    #[serde(deserialize_with = "crate::rules::at_most::<{ Weapon::LIMIT }, _, _>")]
    enchantments: Vec<Enchantment>,
    condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyEnchantments;

impl Weapon {
    /// The most enchantments that a weapon holds.
    pub const LIMIT: usize = 100;

    /// A plain weapon in condition 100.
    pub fn new(kind: WeaponKind) -> Weapon {
        Weapon { kind, enchantments: Vec::new(), condition: Condition::NEW }
    }

    /// Its kind, whose text form is the base name.
    pub fn kind(&self) -> WeaponKind {
        self.kind
    }

    /// The base name with the latest suffix, and `Broken ` before it at condition 0.
    pub fn full_name(&self) -> String {
        let prefix = if self.is_broken() { "Broken " } else { "" };
        let suffix = self.enchantments.last().map_or("", |latest| latest.suffix());
        format!("{prefix}{}{suffix}", self.kind)
    }

    /// Oldest first.
    pub fn enchantments(&self) -> &[Enchantment] {
        &self.enchantments
    }

    /// The lowest and highest damage in good condition.
    pub fn damage(&self) -> RangeInclusive<u32> {
        let Qualities { low, high, .. } = self.qualities();
        low..=high
    }

    /// What it can roll in its present condition.
    pub fn rolls(&self) -> RangeInclusive<u32> {
        let (low, high) = self.damage().into_inner();
        match self.condition.percent() {
            0 => 0..=0,
            1..BADLY_WORN => low..=low,
            BADLY_WORN..WORN => low..=(low + high) / 2,
            WORN.. => low..=high,
        }
    }

    /// What it adds to its holder's stats, broken or not.
    pub fn bonus(&self) -> Stats {
        self.qualities().bonus
    }

    /// How much condition it loses when a use wears it.
    pub fn breakability(&self) -> u8 {
        self.qualities().breakability
    }

    /// How worn it is.
    pub fn condition(&self) -> Condition {
        self.condition
    }

    /// Whether its condition is 0.
    pub fn is_broken(&self) -> bool {
        self.condition == Condition::BROKEN
    }

    /// Adds an enchantment to those that it has.
    pub fn enchant(&mut self, enchantment: Enchantment) -> Result<(), TooManyEnchantments> {
        if self.enchantments.len() >= Weapon::LIMIT {
            return Err(TooManyEnchantments);
        }
        self.enchantments.push(enchantment);
        if enchantment == Enchantment::Unbreakable {
            self.condition = Condition::NEW;
        }
        Ok(())
    }

    /// The same weapon before its latest enchantment. It keeps its wear, and is no better than `best`.
    pub fn without_latest_enchantment(&self, best: Condition) -> Weapon {
        let mut earlier = Weapon { condition: self.condition.min(best), ..self.clone() };
        earlier.enchantments.pop();
        earlier
    }

    /// One use: rolls the damage, and then may wear.
    pub fn strike(&mut self, dice: &mut Dice) -> u32 {
        let roll = dice.random_range(self.rolls());
        if dice.random_range(0..100) < WEAR_PERCENT {
            self.condition = self.condition.changed_by(-i32::from(self.breakability()));
        }
        roll
    }

    /// Gambles the condition at [`Repair::ODDS`].
    pub fn repair(&mut self, dice: &mut Dice) -> Repair {
        let outcome = dice::draw(&Repair::ODDS, dice);
        let swing = dice.random_range(1..=REPAIR_SWING);
        self.condition = match outcome {
            Repair::Restored => Condition::NEW,
            Repair::Better => self.condition.changed_by(swing),
            Repair::Worse => self.condition.changed_by(-swing),
            Repair::Destroyed => Condition::BROKEN,
        };
        outcome
    }

    fn qualities(&self) -> Qualities {
        let mut qualities = self.kind.qualities();
        for enchantment in &self.enchantments {
            enchantment.apply(&mut qualities);
        }
        qualities
    }
}

impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Qualities { low, high, bonus, breakability } = self.qualities();
        write!(f, "{} ({}): damage {low}-{high}", self.full_name(), self.kind)?;
        for stat in Stat::iter() {
            write!(f, ", {} {:+}", stat.to_string().to_lowercase(), bonus[stat])?;
        }
        write!(f, ", breakability {breakability}, condition {}", self.condition)
    }
}

impl TryFrom<u8> for Condition {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Condition, &'static str> {
        if percent <= 100 { Ok(Condition(percent)) } else { Err("a condition is at most 100") }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for TooManyEnchantments {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "A weapon holds at most {} enchantments", Weapon::LIMIT)
    }
}
