//! How dangerous a fight is, worked out before it begins.

use super::behaviour::FULL_GROWN;
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::warrior::Warrior;
use libm::{expf, logf};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    Easy,
    Fair,
    Risky,
    Deadly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// Hits that would kill the warrior as they are now.
    pub hits_to_die: u32,
    /// The hits that a beginner can expect, as a share of those.
    pub peril: f32,
}

impl Odds {
    /// The weights were fitted to fights by the benchmark's novice bot, which also checks them.
    pub fn of(warrior: &Warrior, recipe: &Recipe, crew: u32) -> Odds {
        let (monster, (low, high)) = (recipe.build(), warrior.weapon().rolls().into_inner());
        let blow = (warrior.damage_dealt(low) + warrior.damage_dealt(high)) as f32 / 2.0;
        let blow = blow * (1.0 + warrior.critical_percent() as f32 / 100.0);
        let blows = (monster.hp() as f32 / blow + 0.5).max(1.0);
        let hits_to_die = warrior.hp().div_ceil(warrior.damage_taken(monster.attack()));

        let repeats = |ability| (recipe.count(ability) as f32).min(FULL_GROWN as f32);
        let menace = 0.34 * repeats(Ability::Fire).sqrt()
            + 0.28 * repeats(Ability::Flying)
            + 0.24 * repeats(Ability::Lasers).sqrt()
            + 0.26 * repeats(Ability::Poison).sqrt()
            - if recipe.base == Base::Beast { 0.18 } else { 0.0 };
        // Monsters that come faster than they die pile up, so these two weigh most.
        let crowding = 1.84 * logf(crew as f32) + 1.13 * logf(blows / warrior.attacks_per_second());
        let reach = 0.28 * logf(warrior.weapon().kind().handling().reach);
        let hits = expf(crowding + menace - reach - 3.69);
        Odds { hits_to_die, peril: (hits + 0.5) / hits_to_die.max(1) as f32 }
    }

    pub fn danger(self) -> Danger {
        match self.peril {
            ..0.2 => Danger::Easy,
            ..0.5 => Danger::Fair,
            ..1.2 => Danger::Risky,
            _ => Danger::Deadly,
        }
    }
}

impl fmt::Display for Danger {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
