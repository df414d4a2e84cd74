//! The rules of a fight. This file has the set-ups that the others share.

mod bosses;
mod decks;
mod enchantments;
mod foes;
mod pets;
mod relics;
mod sea_parts;
mod weapons;
mod whole_fights;

use super::decks::DeckKind;
use super::*;
use crate::rules::battleship::ShipKind;
use crate::rules::field::{Body, Controls};
use crate::rules::geometry::vec2;
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::name::Name;
use crate::rules::warrior::{Enchantment, Stats, Weapon, WeaponKind};

const IDLE: Controls =
    Controls { walk: Vec2::ZERO, aim: vec2(5000.0, 0.0), click: false, hold: false, dash: false };
const HOLD: Controls = Controls { hold: true, ..IDLE };
const CLICK: Controls = Controls { click: true, ..IDLE };
/// A test that waits for something fails after so many ticks, and does not hang.
const LONGEST_TEST: u32 = 60_000;
const AMPLE_HP: u32 = 5000;
/// With this much accuracy, every blow is a critical.
const SURE: i32 = 20;

fn armed(kind: WeaponKind, stats: [i32; 4]) -> Warrior {
    let mut warrior = Warrior::new(Name::default(), Name::default(), Stats(stats), AMPLE_HP);
    warrior.equip(Weapon::new(kind));
    warrior
}

fn enchanted(mut warrior: Warrior, enchantments: &[Enchantment]) -> Warrior {
    for &enchantment in enchantments {
        warrior.weapon_mut().enchant(enchantment).unwrap();
    }
    warrior
}

fn swordsman() -> Warrior {
    armed(WeaponKind::Sword, [2; 4])
}

fn recipe(base: Base, abilities: &[Ability]) -> Recipe {
    let mut recipe = Recipe::new(base);
    for &ability in abilities {
        recipe.add(ability).unwrap();
    }
    recipe
}

/// An empty deck. One pack is always still to come, so the fight never ends by itself.
fn stage(deck: DeckKind, warrior: Warrior, monster: Recipe) -> Fight {
    let mut encounter = Encounter::practice(Venue::Ship(ShipKind::Cruiser), monster, USUAL_CREW);
    encounter.deck = deck;
    encounter.crowd = 0;
    Fight::new(Seed(1), warrior, Points::Drawn, encounter)
}

/// The same, with no obstacles and no hazard.
fn open_stage(warrior: Warrior) -> Fight {
    stage(DeckKind::Flagship, warrior, Recipe::new(Base::Undead))
}

/// A mate that stands `distance` ahead of the hero, and is ready to move.
fn facing(base: Base, abilities: &[Ability], distance: f32) -> Fight {
    let mut fight = stage(DeckKind::Flagship, swordsman(), recipe(base, abilities));
    fight.add_foe(FoeKind::Mate, Vec2::X * distance).doing = Doing::Approaching;
    fight
}

impl Fight {
    /// A runt that stands still and outlasts many blows.
    fn add_dummy(&mut self, x: f32, y: f32) -> &mut Foe {
        let dummy = self.add_foe(FoeKind::Runt(Base::Undead), vec2(x, y));
        dummy.doing = Doing::Resting { ticks_left: u32::MAX };
        dummy.hp = AMPLE_HP;
        dummy.full_hp = AMPLE_HP;
        dummy
    }

    fn put_hero_at(&mut self, at: Vec2) {
        self.hero.body = Body::new(at, self.hero.body.radius);
    }

    fn run(&mut self, ticks: u32, controls: Controls) -> Vec<FightEvent> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            events.extend(self.tick(controls));
        }
        events
    }

    /// For each foe, whether it has lost any hp.
    fn wounded(&self) -> Vec<bool> {
        self.foes.iter().map(|foe| foe.hp < foe.full_hp).collect()
    }

    fn is_hero_hurt(&self) -> bool {
        self.warrior.hp() < self.warrior.max_hp()
    }
}

fn wounds(events: &[FightEvent], wanted: Cause) -> Vec<u32> {
    let mut wounds = Vec::new();
    for &event in events {
        if let FightEvent::Wounded { damage, cause, .. } = event
            && cause == wanted
        {
            wounds.push(damage);
        }
    }
    wounds
}

fn count(events: &[FightEvent], is_wanted: fn(&FightEvent) -> bool) -> usize {
    events.iter().filter(|event| is_wanted(event)).count()
}
