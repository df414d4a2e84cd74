//! Boardings, the boss and raids: how each begins, and where its end leads.

use super::commands::Events;
use super::offers::{self, BOARDINGS};
use super::{Charge, Deed, Ending, Hardship, NotNow, Stage, Voyage, VoyageEvent};
use crate::rules::arena::{Encounter, Fight, FightEvent, Kit, Outcome};
use crate::rules::captain::HP_IN_A_HEART;
use crate::rules::dice::{Purpose, Seed};
use crate::rules::dodge::{DodgeEvent, Raid};
use crate::rules::field::Controls;
use crate::rules::monster::Recipe;
use crate::rules::relic::Relic;
use crate::rules::warrior::Points;
use rand::RngExt;

/// What a robot's touch costs, whatever the defense.
const RAID_DAMAGE: u32 = HP_IN_A_HEART;
/// In such a storm, a raid is like a round of RobotDodge that is so many seconds older.
const IRON_RAIN: u32 = 15;

impl Voyage {
    pub fn is_unhurt_in_the_raid(&self) -> bool {
        !self.was_hurt_in_the_raid
    }

    pub(super) fn board(&mut self, monster: Recipe) -> Events {
        self.begin_fight(self.encounter_with(&monster));
        self.monsters.push(monster.clone());
        Ok(vec![VoyageEvent::Boarded(monster)])
    }

    pub(super) fn face_the_boss(&mut self) -> Vec<VoyageEvent> {
        self.begin_fight(self.encounter_with_the_boss());
        vec![VoyageEvent::BossCame]
    }

    /// Each fight and raid of a run has its own `number`, and so its own dice.
    fn seed_of_fight(&self, number: usize) -> Seed {
        Seed(self.seed.dice(Purpose::Crew, number as u32).random())
    }

    fn begin_fight(&mut self, encounter: Encounter) {
        let seed = self.seed_of_fight(self.boarding());
        let kit = Kit::new(self.outfit.captain, self.relics.clone(), self.grudge());
        let fight = Fight::new(seed, self.warrior.clone(), Points::Drawn, encounter).with_kit(kit);
        self.stage = Stage::Fighting(Box::new(fight));
        self.misses = 0;
    }

    pub(super) fn begin_raid(&mut self) -> VoyageEvent {
        self.raids += 1;
        let mut pressure = offers::difficulty(self.level).raid_pressure;
        if self.suffers(Hardship::IronRain) {
            pressure += IRON_RAIN;
        }
        let raid = Raid::new(self.seed_of_fight(BOARDINGS + self.raids), pressure);
        self.stage = Stage::Raided(Box::new(raid));
        self.was_hurt_in_the_raid = false;
        VoyageEvent::RaidBegan
    }

    pub(super) fn tick_the_fight(&mut self, controls: Controls) -> Events {
        let Stage::Fighting(fight) = &mut self.stage else { return Err(NotNow) };
        let on_deck = fight.tick(controls);
        let finished = if fight.outcome().is_some() { Some(fight.clone()) } else { None };
        let mut events = Vec::new();
        for event in on_deck {
            match event {
                FightEvent::ChestOpened => self.find_a_chest(),
                FightEvent::RelicActed(Relic::Spyglass) => self.hand.gain(Charge::Scout),
                FightEvent::Felled(harm) => self.undoing = Some(harm),
                _ => {}
            }
            events.push(VoyageEvent::OnDeck(event));
        }
        if let Some(fight) = finished {
            events.extend(self.leave_the_deck(fight));
        }
        Ok(events)
    }

    /// Goes where the end of a fight leads.
    fn leave_the_deck(&mut self, fight: Box<Fight>) -> Vec<VoyageEvent> {
        if fight.warrior().weapon().is_broken() && !self.warrior.weapon().is_broken() {
            self.deeds.push(Deed::Broke);
        }
        self.warrior = fight.warrior().clone();
        self.earn(fight.loot().doubloons);
        let defeat = if fight.boss().is_some() { Ending::Crushed } else { Ending::Slain };
        // A run from the first release may have a fifth monster, and no boss.
        let is_the_last = fight.boss().is_some() || self.monsters.len() >= BOARDINGS;
        let is_won = fight.outcome() == Some(Outcome::Won);
        let mut events = vec![VoyageEvent::FightEnded(fight)];
        if is_won {
            self.taken += 1;
            if is_the_last {
                events.push(self.end(Ending::Victory));
            } else {
                events.extend(self.tame());
                events.extend(self.take_a_bearing());
            }
        } else {
            events.push(self.end(defeat));
        }
        events
    }

    /// The monster that has just been beaten becomes the pet, and its abilities become charges.
    fn tame(&mut self) -> Option<VoyageEvent> {
        self.stage = Stage::Taming;
        let monster = self.tamed().last()?.clone();
        self.pet = self.tamed().len() - 1;
        for ability in monster.abilities() {
            self.hand.gain(ability.charge());
        }
        Some(VoyageEvent::Tamed(monster))
    }

    pub(super) fn tick_the_raid(&mut self, controls: Controls) -> Events {
        let Stage::Raided(raid) = &mut self.stage else { return Err(NotNow) };
        let mut events = Vec::new();
        for event in raid.tick(controls) {
            if event == DodgeEvent::Hurt {
                self.warrior.take_damage(RAID_DAMAGE);
                self.was_hurt_in_the_raid = true;
            }
            events.push(VoyageEvent::InRaid(event));
        }
        if raid.is_over() || self.warrior.is_dead() {
            events.push(VoyageEvent::RaidEnded(raid.clone()));
        }
        if self.warrior.is_dead() {
            events.push(self.end(Ending::Overrun));
        } else if raid.is_over() {
            if !self.was_hurt_in_the_raid {
                self.find_a_chest();
            }
            events.extend(self.go_on());
        }
        Ok(events)
    }
}
