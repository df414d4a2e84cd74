//! Pets: tamed monsters that follow the hero and fight. Nothing harms them, and they harm only foes.
//!
//! `knack` composes what a pet can do, as `behaviour` does for a foe. `bases` and `abilities` are
//! its parts, and `steps`, `rush` and `throws` move what they set going.

mod abilities;
mod bases;
mod knack;
mod rush;
mod steps;
mod throws;

pub use rush::{Rush, RushKind};
pub use throws::{Throw, ThrowKind};

use super::encounter::MOST_PETS;
use super::{Cause, Encounter, Fight, FightEvent, LARGEST_COUNT, Patch, is_plausible};
use crate::rules::field::{Body, ticks};
use crate::rules::geometry::{Capsule, Vec2};
use crate::rules::monster::Recipe;
use knack::Outing;
use serde::{Deserialize, Serialize};

const RADIUS: f32 = 22.0;
/// A Twin is two.
const MOST_BODIES: usize = 2 * MOST_PETS;
/// Pets doze off when the hero has not moved for this long, so they win no fight by themselves.
const DOZING_AFTER: u32 = ticks(3.0);
/// Each pet is this much older than the one before, so that they do not act at once.
const OUT_OF_STEP: u32 = ticks(1.3);
/// Pets grow so much stronger with each level that the warrior gains.
const PERCENT_FOR_A_LEVEL: u32 = 30;
const LONGEST_RELOAD: u32 = ticks(5.0);
const MOST_FUMES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pet {
    /// Its place among the encounter's pets.
    pub recipe: usize,
    pub body: Body,
    /// In ticks. Its abilities keep time by it.
    pub age: u32,
    /// Ticks until its base can attack again.
    pub reload: u32,
    pub rush: Option<Rush>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pets {
    pub on_deck: Vec<Pet>,
    pub throws: Vec<Throw>,
    pub fumes: Vec<Patch>,
    /// How long the hero has stood still, up to the time that sends them to sleep.
    idle_ticks: u32,
}

/// What a pet has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trick {
    Zapped { from: Vec2, to: Vec2 },
    Stomped(Capsule),
    Slashed { from: Vec2, way: Vec2 },
    Pinched { at: Vec2 },
    Threw(ThrowKind),
    Landed(ThrowKind, Capsule),
    Breathed(Capsule),
    Beamed(Capsule),
    Fumed,
    Frosted(Capsule),
    SetOff(RushKind),
    Butted { at: Vec2 },
}

impl Pet {
    fn is_possible(&self, encounter: &Encounter) -> bool {
        self.recipe < encounter.pets.len()
            && is_plausible(self.body.position)
            && is_plausible(self.body.previous)
            && self.body.radius == RADIUS
            && self.age <= LARGEST_COUNT
            && self.reload <= LONGEST_RELOAD
            && self.rush.is_none_or(Rush::is_possible)
    }
}

impl Pets {
    pub fn are_dozing(&self) -> bool {
        self.idle_ticks >= DOZING_AFTER
    }

    pub(super) fn are_possible(&self, encounter: &Encounter) -> bool {
        self.on_deck.len() <= MOST_BODIES
            && self.on_deck.iter().all(|pet| pet.is_possible(encounter))
            && self.throws.len() <= throws::MOST_THROWS
            && self.throws.iter().all(Throw::is_possible)
            && self.fumes.len() <= MOST_FUMES
            && self.fumes.iter().all(Patch::is_possible)
            && self.idle_ticks <= DOZING_AFTER
    }
}

impl Fight {
    pub(super) fn call_pets(&mut self) {
        for recipe in 0..self.encounter.pets.len() {
            self.call_pet(recipe);
        }
    }

    /// `recipe` is its place among the encounter's pets.
    fn call_pet(&mut self, recipe: usize) {
        for _ in 0..knack::of(&self.encounter.pets[recipe]).manner().bodies {
            let place = self.pets.on_deck.len();
            let body = Body::new(self.place_at_heel(place), RADIUS);
            let age = OUT_OF_STEP * place as u32;
            self.pets.on_deck.push(Pet { recipe, body, age, reload: 0, rush: None });
        }
    }

    /// One more joins a fight that is under way, if there is room.
    pub(in crate::rules) fn welcome(&mut self, pet: Recipe) {
        if self.encounter.pets.len() < MOST_PETS {
            self.encounter.pets.push(pet);
            self.call_pet(self.encounter.pets.len() - 1);
        }
    }

    pub(super) fn lead_pets(&mut self) {
        let is_idle = self.hero.body.step() == Vec2::ZERO;
        self.pets.idle_ticks = if is_idle { DOZING_AFTER.min(self.pets.idle_ticks + 1) } else { 0 };
        super::hazards::age(&mut self.pets.fumes);
        self.fly_throws();
        for place in 0..self.pets.on_deck.len() {
            self.lead_pet(place);
        }
    }

    fn lead_pet(&mut self, place: usize) {
        let recipe = &self.encounter.pets[self.pets.on_deck[place].recipe];
        let knack = knack::of(recipe);
        let manner = knack.manner();
        let growth = 100 + PERCENT_FOR_A_LEVEL * (self.warrior.level() - 1);
        let strength = self.pet_factor() * manner.strength_percent * growth / 100;
        let attack = recipe.build().attack() * strength / 100;
        let quarry = if self.pets.are_dozing() { None } else { self.quarry_of_pet(place, manner) };
        if self.pets.on_deck[place].rush.is_some() {
            self.rush_on(place, attack);
        } else {
            self.walk_pet(place, quarry, manner);
        }

        let is_awake = !self.pets.are_dozing();
        let pet = &mut self.pets.on_deck[place];
        pet.age = (pet.age + 1) % LARGEST_COUNT;
        pet.reload = pet.reload.saturating_sub(1);
        let mut outing = Outing { fight: self, place, attack };
        if is_awake {
            knack.linger(&mut outing);
        }
        // What lingers may have slain it.
        if let Some(quarry) = quarry
            && outing.fight.foes[quarry].is_within_reach()
        {
            knack.fight(&mut outing, quarry);
        }
    }

    fn maul(&mut self, area: Capsule, damage: u32) {
        self.wound_all(area, damage, Cause::Pet);
    }

    fn tell(&mut self, trick: Trick) {
        self.events.push(FightEvent::PetDid(trick));
    }
}

/// So many percent of a pet's attack, and at least 1.
fn share(attack: u32, percent: u32) -> u32 {
    (attack * percent).div_ceil(100).max(1)
}
