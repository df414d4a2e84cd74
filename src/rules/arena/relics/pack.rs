//! The family of the Pack: pets, and smaller friends.

use super::CritterKind;
use crate::rules::arena::triggers::Trigger;
use crate::rules::arena::{Cause, Fight, FightEvent, FoeKind, Trick, Wonder};
use crate::rules::field::ticks;
use crate::rules::geometry::Capsule;
use crate::rules::relic::Relic;

const POUNCE_RANGE: f32 = 300.0;
const POUNCE_RADIUS: f32 = 90.0;
const POUNCE_PERCENT: u32 = 170;
const POUNCE_SHOVE: f32 = 500.0;
const EGG_EVERY: u32 = 15;
const MEAT_HP: u32 = 2;
const COLLAR_GAP: u32 = ticks(0.5);
const COLLAR_RADIUS: f32 = 66.0;
const COLLAR_PERCENT: u32 = 32;
const RATS: usize = 2;
const GULLS: usize = 3;
const MOON_FACTOR: u32 = 2;

impl Fight {
    /// What a pet's attack is multiplied by.
    pub(in crate::rules::arena) fn pet_factor(&self) -> u32 {
        if self.kit.relics.has(Relic::FullMoon) { MOON_FACTOR } else { 1 }
    }
}

/// The first pet leaps on the foe that is nearest to the hero.
pub fn whistle(fight: &mut Fight, trigger: Trigger) -> bool {
    if trigger != Trigger::Dashed || fight.pets.on_deck.is_empty() {
        return false;
    }
    let near = fight.nearest_foes(fight.hero.body.position, POUNCE_RANGE);
    let Some(&foe) = near.first() else { return false };
    let ground = Capsule::round(fight.foes[foe].position(), POUNCE_RADIUS);
    let pet = &mut fight.pets.on_deck[0].body;
    let from = pet.position;
    pet.position = fight.encounter.deck.plan().free_place(ground.from, pet.radius);
    fight.events.push(FightEvent::Wrought(Wonder::Leapt { from, to: ground.from }));
    fight.events.push(FightEvent::PetDid(Trick::Stomped(ground)));
    fight.blast(ground, fight.might(POUNCE_PERCENT), POUNCE_SHOVE, Cause::Pet);
    true
}

pub fn egg(fight: &mut Fight, trigger: Trigger) -> bool {
    let Some(foe) = fight.every_slain(trigger, EGG_EVERY) else { return false };
    fight.let_out(CritterKind::Hatchling, 1, fight.foes[foe].position());
    true
}

pub fn raw_meat(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Slain { foe, .. } = trigger else { return false };
    if fight.foes[foe].kind != FoeKind::Mate || fight.foes[foe].is_half {
        return false;
    }
    let hp = fight.warrior.heal(MEAT_HP);
    fight.events.push(FightEvent::Wrought(Wonder::Healed { hp }));
    true
}

pub fn parrot(fight: &mut Fight, trigger: Trigger) -> bool {
    let is_out =
        |fight: &Fight| fight.kit.critters.iter().any(|one| one.kind == CritterKind::Parrot);
    if trigger != Trigger::Tick || is_out(fight) {
        return false;
    }
    fight.let_out(CritterKind::Parrot, 1, fight.hero.body.position);
    is_out(fight)
}

pub fn spiked_collar(fight: &mut Fight, trigger: Trigger) -> bool {
    if !fight.is_due(trigger, COLLAR_GAP) || fight.pets.are_dozing() {
        return false;
    }
    let mut has_cut = false;
    for place in 0..fight.pets.on_deck.len() {
        let reach = Capsule::round(fight.pets.on_deck[place].body.position, COLLAR_RADIUS);
        if !fight.foes_in(reach).is_empty() {
            fight.events.push(FightEvent::Wrought(Wonder::Bristled(reach)));
            fight.wound_all(reach, fight.might(COLLAR_PERCENT), Cause::Pet);
            has_cut = true;
        }
    }
    has_cut
}

pub fn cheese(fight: &mut Fight, trigger: Trigger) -> bool {
    if trigger != Trigger::Dashed {
        return false;
    }
    fight.let_out(CritterKind::Rat, RATS, fight.hero.body.position);
    true
}

pub fn dinner_bell(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::PackCame { at } = trigger else { return false };
    fight.let_out(CritterKind::Gull, GULLS, at);
    true
}
