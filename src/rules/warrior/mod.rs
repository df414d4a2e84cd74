//! The Forge's rules: a warrior, and the weapon in their hand.

mod enchantment;
mod stats;
#[cfg(test)]
mod tests;
mod weapon;

pub use enchantment::{Enchantment, WeaponKind};
pub use stats::{Stat, Stats};
pub use weapon::{Condition, Repair, TooManyEnchantments, Weapon};

use super::dice::{self, Dice};
use super::name::Name;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{Display, EnumCount};

/// The experience for level 2. Each later mark is twice the last.
const FIRST_MARK: u32 = 500;
const POINTS_PER_LEVEL: u32 = 2;
const POINT_ODDS: [(Stat, u32); 4] =
    [(Stat::Attack, 40), (Stat::Defense, 20), (Stat::Accuracy, 20), (Stat::Speed, 20)];
const VETERAN_LEVEL: u32 = 3;
const CHAMPION_LEVEL: u32 = 5;
const WARLORD_LEVEL: u32 = 8;
/// No stored hp or starting stat is larger. Play never comes near it.
const PLAUSIBLE: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Class {
    Warrior,
    Veteran,
    Champion,
    Warlord,
}

/// Who places the points of a new level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Points {
    #[default]
    Drawn,
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelUp {
    pub level: u32,
    /// Where the points went, unless they wait to be chosen.
    pub raised: Option<[Stat; POINTS_PER_LEVEL as usize]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warrior {
    name: Name,
    sex: Name,
    base: Stats,
    hp: u32,
    max_hp: u32,
    experience: u32,
    unplaced_points: u32,
    weapon: Weapon,
}

impl Warrior {
    /// What a new warrior has, unless the player moves the points.
    pub const USUAL_STATS: Stats = Stats([2; Stat::COUNT]);
    pub const USUAL_HP: u32 = 50;

    /// A level 1 warrior at full hp, holding Hands.
    pub fn new(name: Name, sex: Name, base: Stats, hp: u32) -> Warrior {
        let weapon = Weapon::new(WeaponKind::Hands);
        Warrior { name, sex, base, hp, max_hp: hp, experience: 0, unplaced_points: 0, weapon }
    }

    /// A new warrior with the usual stats and hp, holding a new weapon of this kind.
    pub fn usual(name: Name, kind: WeaponKind) -> Warrior {
        let unarmed = Warrior::new(name, Name::default(), Warrior::USUAL_STATS, Warrior::USUAL_HP);
        Warrior { weapon: Weapon::new(kind), ..unarmed }
    }

    /// What they are called.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Free text, which may be empty.
    pub fn sex(&self) -> &str {
        self.sex.as_typed()
    }

    /// It rises with their level.
    pub fn class(&self) -> Class {
        match self.level() {
            ..VETERAN_LEVEL => Class::Warrior,
            VETERAN_LEVEL..CHAMPION_LEVEL => Class::Veteran,
            CHAMPION_LEVEL..WARLORD_LEVEL => Class::Champion,
            WARLORD_LEVEL.. => Class::Warlord,
        }
    }

    /// 1, and one more for each mark reached.
    pub fn level(&self) -> u32 {
        if self.experience < FIRST_MARK {
            return 1;
        }
        let doublings = (self.experience / FIRST_MARK).ilog2();
        2 + doublings
    }

    /// All that they have gained.
    pub fn experience(&self) -> u32 {
        self.experience
    }

    /// The experience at which the next level comes.
    pub fn next_mark(&self) -> u64 {
        u64::from(FIRST_MARK) << (self.level() - 1)
    }

    /// The experience as a share of the next mark, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.experience as f32 / self.next_mark() as f32
    }

    /// The stats without the weapon.
    pub fn base(&self) -> Stats {
        self.base
    }

    /// The base stats plus the weapon's bonus.
    pub fn effective(&self) -> Stats {
        self.base + self.weapon.bonus()
    }

    /// Points from level-ups that wait for [`place_point`](Self::place_point).
    pub fn unplaced_points(&self) -> u32 {
        self.unplaced_points
    }

    /// The hp that they have now.
    pub fn hp(&self) -> u32 {
        self.hp
    }

    /// The hp that healing stops at.
    pub fn max_hp(&self) -> u32 {
        self.max_hp
    }

    /// At 0 hp, and for good.
    pub fn is_dead(&self) -> bool {
        self.hp == 0
    }

    /// What they hold. They are never without one.
    pub fn weapon(&self) -> &Weapon {
        &self.weapon
    }

    /// The held weapon, to enchant, use or repair by its own rules.
    pub fn weapon_mut(&mut self) -> &mut Weapon {
        &mut self.weapon
    }

    /// Takes up a weapon, and returns the one that it replaces.
    pub fn equip(&mut self, weapon: Weapon) -> Weapon {
        std::mem::replace(&mut self.weapon, weapon)
    }

    /// Gains experience, and returns each level that it brings.
    pub fn gain(&mut self, experience: u32, points: Points, dice: &mut Dice) -> Vec<LevelUp> {
        let before = self.level();
        self.experience = self.experience.saturating_add(experience);
        let mut level_ups = Vec::new();
        for level in before + 1..=self.level() {
            let raised = match points {
                Points::Drawn => Some(self.raise_drawn_stats(dice)),
                Points::Chosen => {
                    self.unplaced_points += POINTS_PER_LEVEL;
                    None
                }
            };
            level_ups.push(LevelUp { level, raised });
        }
        level_ups
    }

    fn raise_drawn_stats(&mut self, dice: &mut Dice) -> [Stat; POINTS_PER_LEVEL as usize] {
        let drawn = std::array::from_fn(|_| dice::draw(&POINT_ODDS, dice));
        for stat in drawn {
            self.base[stat] += 1;
        }
        drawn
    }

    /// Puts a waiting point on a base stat. Returns false if none waits.
    pub fn place_point(&mut self, stat: Stat) -> bool {
        if self.unplaced_points == 0 {
            return false;
        }
        self.unplaced_points -= 1;
        self.base[stat] += 1;
        true
    }

    /// Loses hp, but not below 0.
    pub fn take_damage(&mut self, amount: u32) {
        self.hp = self.hp.saturating_sub(amount);
    }

    /// Lowers the most hp that they can have, though never to nothing.
    pub fn lose_max_hp(&mut self, amount: u32) {
        self.max_hp = self.max_hp.saturating_sub(amount).max(1);
        self.hp = self.hp.min(self.max_hp);
    }

    /// Raises the most hp that they can have, and heals as much.
    pub fn gain_max_hp(&mut self, amount: u32) {
        self.max_hp = PLAUSIBLE.min(self.max_hp + amount);
        self.heal(amount);
    }

    /// Gains hp up to the maximum, and returns how much. The dead gain none.
    pub fn heal(&mut self, amount: u32) -> u32 {
        if self.is_dead() {
            return 0;
        }
        let gained = amount.min(self.max_hp - self.hp);
        self.hp += gained;
        gained
    }

    /// Heals to the maximum, and returns how much that was. The dead gain none.
    pub fn heal_fully(&mut self) -> u32 {
        self.heal(self.max_hp)
    }

    /// Whether one that was read from a save has values that the rules can work with.
    pub fn is_possible(&self) -> bool {
        let earned = (self.level() - 1) * POINTS_PER_LEVEL;
        let Some(placed) = earned.checked_sub(self.unplaced_points) else { return false };
        let possible_stats = 0..=(PLAUSIBLE + placed) as i32;
        self.base.0.iter().all(|stat| possible_stats.contains(stat))
            && (1..=PLAUSIBLE).contains(&self.max_hp)
            && self.hp <= self.max_hp
    }
}

impl fmt::Display for LevelUp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Level {}! ", self.level)?;
        match self.raised {
            Some([first, second]) if first == second => write!(f, "{first} +2"),
            Some([first, second]) => write!(f, "{first} +1, {second} +1"),
            None => write!(f, "{POINTS_PER_LEVEL} points to place"),
        }
    }
}
