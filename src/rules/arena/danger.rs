//! How dangerous a fight is, worked out before it begins.

use super::behaviour;
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::warrior::Warrior;
use libm::{expf, logf};
use strum::Display;
use strum::IntoEnumIterator;

// These weigh on the logarithm of the hits that a beginner takes. They were fitted to fights by
// the benchmark's novice bot, which also checks them.
const CREW_WEIGHT: f32 = 1.84;
const KILLING_TIME_WEIGHT: f32 = 1.13;
const FIRE_WEIGHT: f32 = 0.34;
const FLYING_WEIGHT: f32 = 0.28;
const LASERS_WEIGHT: f32 = 0.24;
const POISON_WEIGHT: f32 = 0.26;
const BEAST_RELIEF: f32 = 0.18;
const REACH_RELIEF: f32 = 0.28;
const BASELINE_RELIEF: f32 = 3.69;

// The peril at which each danger begins.
const FAIR_FROM: f32 = 0.2;
const RISKY_FROM: f32 = 0.5;
const DEADLY_FROM: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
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
    pub fn of(warrior: &Warrior, recipe: &Recipe, crew: u32) -> Odds {
        let monster = recipe.build();
        let hits_to_die = warrior.hp().div_ceil(warrior.damage_taken(monster.attack()));

        // Monsters that come faster than they die pile up, so these two weigh most.
        let killing_time = seconds_to_kill(warrior, monster.hp());
        let crowding = CREW_WEIGHT * logf(crew as f32) + KILLING_TIME_WEIGHT * logf(killing_time);
        let reach = REACH_RELIEF * logf(warrior.weapon().kind().handling().reach);
        let hits = expf(crowding + menace(recipe) - reach - BASELINE_RELIEF);
        Odds { hits_to_die, peril: (hits + 0.5) / hits_to_die.max(1) as f32 }
    }

    pub fn danger(self) -> Danger {
        match self.peril {
            ..FAIR_FROM => Danger::Easy,
            ..RISKY_FROM => Danger::Fair,
            ..DEADLY_FROM => Danger::Risky,
            _ => Danger::Deadly,
        }
    }
}

fn seconds_to_kill(warrior: &Warrior, hp: u32) -> f32 {
    let (low, high) = warrior.weapon().rolls().into_inner();
    let plain_blow = (warrior.damage_dealt(low) + warrior.damage_dealt(high)) as f32 / 2.0;
    let mean_blow = plain_blow * (1.0 + warrior.critical_percent() as f32 / 100.0);
    // On average, half of the last blow is wasted.
    let blows = (hp as f32 / mean_blow + 0.5).max(1.0);
    blows / warrior.attacks_per_second()
}

/// What the monster's way of fighting adds to the danger.
fn menace(recipe: &Recipe) -> f32 {
    let mut abilities = 0.0;
    for ability in Ability::iter() {
        let repeats = behaviour::repeats(recipe, ability) as f32;
        abilities += match ability {
            Ability::Fire => FIRE_WEIGHT * repeats.sqrt(),
            Ability::Flying => FLYING_WEIGHT * repeats,
            Ability::Lasers => LASERS_WEIGHT * repeats.sqrt(),
            Ability::Poison => POISON_WEIGHT * repeats.sqrt(),
        };
    }
    if recipe.base == Base::Beast { abilities - BEAST_RELIEF } else { abilities }
}
