//! What the slain leave: experience, and doubloons, which fill a chest of relics or of rum.

use super::triggers::Trigger;
use super::{Fight, FightEvent, Foe, FoeKind, LARGEST_COUNT, is_plausible};
use crate::rules::dice::Purpose;
use crate::rules::field::{Body, ticks};
use crate::rules::geometry::heading;
use crate::rules::relic::Relic;
use serde::{Deserialize, Serialize};

/// The doubloons that fill a chest of rum, and the hp that it then gives.
const RUM_CHEST: u32 = 50;
const RUM: u32 = 4;
const MATES_DOUBLOONS: u32 = 6;
const HALFS_DOUBLOONS: u32 = 2;
const ARMS_DOUBLOONS: u32 = 3;
const RUNTS_EXPERIENCE: u32 = 5;
const HALFS_EXPERIENCE: u32 = 20;
/// A mate is worth so many times its monster's hp and attack.
const MATES_EXPERIENCE_FACTOR: u32 = 4;
const BOSSES_EXPERIENCE: u32 = 800;

const DOUBLOON_RADIUS: f32 = 10.0;
/// Several that fall together land this far from where they fell.
const SCATTER: f32 = 30.0;
/// A doubloon lies this long, and then flies to a hero who is within the pull.
const BOUNCE: u32 = ticks(0.35);
const PULL: f32 = 190.0;
const FLYING_SPEED: f32 = 620.0;
/// With more than this on deck, the oldest fly to the hero from anywhere.
const MOST_LYING: usize = 50;
const MOST_DOUBLOONS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doubloon {
    pub body: Body,
    pub age: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    /// Oldest first.
    pub on_deck: Vec<Doubloon>,
    /// The doubloons and the experience that this fight has brought.
    pub doubloons: u32,
    pub experience: u32,
}

impl Loot {
    pub(super) fn is_possible(&self) -> bool {
        let is_doubloon_possible =
            |coin: &Doubloon| is_plausible(coin.body.position) && is_plausible(coin.body.previous);
        self.on_deck.len() <= MOST_DOUBLOONS
            && self.on_deck.iter().all(is_doubloon_possible)
            && self.doubloons <= LARGEST_COUNT
    }
}

impl Fight {
    /// The doubloons that fill one.
    pub fn chest(&self) -> u32 {
        self.encounter.chest.unwrap_or(RUM_CHEST)
    }

    pub(super) fn loot_the_slain(&mut self, foe: &Foe) {
        let doubloons = match foe.kind {
            FoeKind::Runt(_) => 1,
            FoeKind::Mate if foe.is_half => HALFS_DOUBLOONS,
            FoeKind::Mate => MATES_DOUBLOONS,
            FoeKind::Arm => ARMS_DOUBLOONS,
            FoeKind::Robot | FoeKind::Boss(_) => 0,
        };
        for coin in 0..doubloons {
            let aside = heading(coin as f32) * if doubloons > 1 { SCATTER } else { 0.0 };
            let at = self.plan().free_place(foe.position() + aside, DOUBLOON_RADIUS);
            self.loot.on_deck.push(Doubloon { body: Body::new(at, DOUBLOON_RADIUS), age: 0 });
        }
        self.gain(self.bounty_on(foe));
    }

    fn bounty_on(&self, foe: &Foe) -> u32 {
        match foe.kind {
            FoeKind::Runt(_) => RUNTS_EXPERIENCE,
            FoeKind::Mate if foe.is_half => HALFS_EXPERIENCE,
            FoeKind::Mate => {
                let monster = self.encounter.monster().build();
                MATES_EXPERIENCE_FACTOR * (monster.hp() + monster.attack())
            }
            FoeKind::Boss(_) => BOSSES_EXPERIENCE,
            // There is no end of these.
            FoeKind::Robot | FoeKind::Arm => 0,
        }
    }

    fn gain(&mut self, experience: u32) {
        self.loot.experience = self.loot.experience.saturating_add(experience);
        let mut dice = self.seed.dice(Purpose::Levels, self.warrior.level());
        for level_up in self.warrior.gain(experience, self.points, &mut dice) {
            self.events.push(FightEvent::LevelledUp(level_up));
        }
    }

    pub(super) fn gather_doubloons(&mut self) {
        let hero = self.hero.body;
        let most_lying = if self.kit.relics.has(Relic::Lodestone) { 0 } else { MOST_LYING };
        let surplus = self.loot.on_deck.len().saturating_sub(most_lying);
        for (place, coin) in self.loot.on_deck.iter_mut().enumerate() {
            coin.age = coin.age.saturating_add(1);
            let to_hero = hero.position - coin.body.position;
            let is_flying = coin.body.step().length_squared() > 0.0;
            let is_drawn = is_flying || place < surplus || to_hero.length_squared() < PULL * PULL;
            if coin.age >= BOUNCE && is_drawn {
                coin.body.advance(to_hero.normalize_or_zero() * FLYING_SPEED);
            }
        }
        let lying = self.loot.on_deck.len();
        self.loot.on_deck.retain(|coin| {
            coin.age < BOUNCE || coin.body.position.distance(hero.position) > hero.radius
        });
        for _ in self.loot.on_deck.len()..lying {
            self.collect_one();
            self.triggers.push_back(Trigger::Collected { in_all: self.loot.doubloons });
        }
    }

    fn collect_one(&mut self) {
        self.loot.doubloons += 1;
        self.events.push(FightEvent::Collected);
        if !self.loot.doubloons.is_multiple_of(self.chest()) {
            return;
        }
        if self.encounter.chest.is_some() {
            self.events.push(FightEvent::ChestOpened);
        } else {
            let healed = self.warrior.heal(RUM);
            self.events.push(FightEvent::ChestFilled { healed });
        }
    }

    /// The winner has all that still lies on deck.
    pub(super) fn sweep_up(&mut self) {
        for _ in std::mem::take(&mut self.loot.on_deck) {
            self.collect_one();
        }
    }
}
