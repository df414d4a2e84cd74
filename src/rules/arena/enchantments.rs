//! What each enchantment does in a fight, beyond its fixed numbers. `strength` is its repeats.

use super::triggers::{Effect, Hit, Trigger};
use super::{Cause, Fight, FightEvent, FoeKind, Magic};
use crate::rules::field::ticks;
use crate::rules::geometry::Capsule;
use crate::rules::warrior::{Enchantment, Weapon};
use strum::IntoEnumIterator;

/// An effect stops growing at this many repeats. The weapon's numbers do not.
const FULL_GROWN: u32 = 5;

pub(super) const BURN_TIME: u32 = ticks(3.0);
pub(super) const BURN_GAP: u32 = ticks(0.75);
const SPREAD: Growth = Growth { first: 44.0, repeat: 12.0 };
const POOL_BLAST_DAMAGE: u32 = 30;
/// A pool's blast is so many times as wide as the pool.
const POOL_BLAST_WIDTH: f32 = 1.6;

const RANGE_THROUGH_WATER: f32 = 500.0;
const MOST_SHOCKED_THROUGH_WATER: usize = 12;

const FROST: Growth = Growth { first: 28.0, repeat: 12.0 };
pub(super) const CHILL_TIME: u32 = ticks(2.5);
/// The touches of ice that freeze a runt, and a mate. Nothing larger freezes.
const CHILL_FOR_A_RUNT: u32 = 2;
const CHILL_FOR_A_MATE: u32 = 6;
const FREEZE_SECONDS: Growth = Growth { first: 1.6, repeat: 0.3 };
const SHARDS_RADIUS: f32 = 60.0;

/// Each repeat leaves this share of the wait for a dash.
const DASH_WAIT_PERCENT: u32 = 70;
const PIERCE_LENGTH: Growth = Growth { first: 170.0, repeat: 60.0 };
const PIERCE_RADIUS: f32 = 12.0;
const RAM_SHOVE: Growth = Growth { first: 1000.0, repeat: 200.0 };
const LIGHT_GAP: u32 = ticks(1.5);
const LIGHT_RADIUS: Growth = Growth { first: 130.0, repeat: 20.0 };
const LIGHT_DAMAGE: u32 = 6;
const BLAST_SHOVE: f32 = 500.0;

/// A number that grows with repeats.
struct Growth {
    first: f32,
    repeat: f32,
}

impl Growth {
    fn at(&self, strength: u32) -> f32 {
        self.first + self.repeat * (strength - 1) as f32
    }
}

pub(super) fn effects_of(weapon: &Weapon) -> Vec<Effect> {
    let mut effects = Vec::new();
    for enchantment in Enchantment::iter() {
        let repeats = weapon.enchantments().iter().filter(|&&other| other == enchantment).count();
        let act = match enchantment {
            Enchantment::Fire => fire,
            Enchantment::Lightning => lightning,
            Enchantment::Ice => ice,
            Enchantment::Speed => speed,
            Enchantment::Unbreakable => unbreakable,
            Enchantment::Accuracy => accuracy,
            Enchantment::God => god,
        };
        if repeats > 0 {
            effects.push(Effect { act, strength: FULL_GROWN.min(repeats as u32) });
        }
    }
    effects
}

/// It burns, spreads on death, and sets off kegs and pools.
fn fire(fight: &mut Fight, trigger: Trigger, strength: u32) {
    match trigger {
        Trigger::Hit(hit) => fight.foes[hit.foe].ailments.burning_for = BURN_TIME,
        Trigger::Slain { foe, .. } if fight.foes[foe].is_burning() => {
            let area = Capsule::round(fight.foes[foe].position(), SPREAD.at(strength));
            for neighbour in fight.foes_in(area) {
                fight.foes[neighbour].ailments.burning_for = BURN_TIME;
            }
            set_off_what_burns(fight, area);
        }
        Trigger::Tick => {
            for index in 0..fight.foes.len() {
                let foe = &fight.foes[index];
                if foe.is_burning() && foe.age.is_multiple_of(BURN_GAP) {
                    let area = Capsule::round(foe.position(), foe.body.radius);
                    fight.wound(index, strength, Cause::Burning);
                    set_off_what_burns(fight, area);
                }
            }
        }
        _ => {}
    }
}

fn set_off_what_burns(fight: &mut Fight, flames: Capsule) {
    fight.light_kegs(flames);
    let pools = &mut fight.hazards.pools;
    if let Some(lit) = pools.iter().position(|pool| flames.distance_to(pool.center) <= pool.radius)
    {
        let pool = pools.remove(lit);
        let radius = pool.radius * POOL_BLAST_WIDTH;
        fight.events.push(FightEvent::Enchanted(Magic::PoolBlew { at: pool.center, radius }));
        fight.blast(
            Capsule::round(pool.center, radius),
            POOL_BLAST_DAMAGE,
            BLAST_SHOVE,
            Cause::Hazard,
        );
    }
}

/// It jumps from neighbour to neighbour at half the blow's damage, and runs through water.
fn lightning(fight: &mut Fight, trigger: Trigger, strength: u32) {
    let Trigger::Hit(Hit { foe, blow, is_first: true, .. }) = trigger else { return };
    let damage = blow.damage.div_ceil(2);
    let shocked = fight.jump_from(foe, damage, strength + 1);

    let path = shocked.iter().map(|&index| fight.foes[index].position());
    let Some(water) = path.rev().find(|&at| fight.plan().is_wet(at)) else { return };
    let mut wet = fight.nearest_foes(water, RANGE_THROUGH_WATER);
    wet.retain(|index| {
        !shocked.contains(index) && fight.plan().is_wet(fight.foes[*index].position())
    });
    for index in wet.into_iter().take(MOST_SHOCKED_THROUGH_WATER) {
        fight.shock(water, index, damage);
    }
}

/// It slows the foe and its neighbours, then freezes them. The frozen shatter under a critical.
fn ice(fight: &mut Fight, trigger: Trigger, strength: u32) {
    let Trigger::Hit(Hit { foe, blow, .. }) = trigger else { return };
    let at = fight.foes[foe].position();
    if blow.is_critical && fight.foes[foe].is_frozen() {
        fight.foes[foe].ailments.frozen_for = 0;
        fight.events.push(FightEvent::Enchanted(Magic::Shattered { at }));
        return fight.blast(
            Capsule::round(at, SHARDS_RADIUS),
            blow.damage,
            BLAST_SHOVE,
            Cause::Shards,
        );
    }
    for index in fight.foes_in(Capsule::round(at, FROST.at(strength))) {
        chill(fight, index, strength);
    }
}

fn chill(fight: &mut Fight, index: usize, strength: u32) {
    let foe = &mut fight.foes[index];
    if foe.is_frozen() {
        return;
    }
    foe.ailments.chilled_for = CHILL_TIME;
    let enough = match foe.kind {
        FoeKind::Runt(_) => CHILL_FOR_A_RUNT,
        FoeKind::Mate => CHILL_FOR_A_MATE,
        FoeKind::Robot | FoeKind::Arm | FoeKind::Boss(_) => return,
    };
    foe.ailments.chill += 1;
    if foe.ailments.chill >= enough {
        foe.freeze(ticks(FREEZE_SECONDS.at(strength)));
        fight.events.push(FightEvent::Enchanted(Magic::Froze { at: foe.position() }));
    }
}

/// It shortens the wait for the next dash.
fn speed(fight: &mut Fight, trigger: Trigger, strength: u32) {
    if trigger == Trigger::Dashed {
        for _ in 0..strength {
            fight.hero.dash_wait = fight.hero.dash_wait * DASH_WAIT_PERCENT / 100;
        }
        // Or one dash would run into the next, and nothing could hurt.
        fight.hero.dash_wait += ticks(0.15);
        fight.events.push(FightEvent::Enchanted(Magic::Hastened));
    }
}

/// It knocks foes far back, and so over the side.
fn unbreakable(fight: &mut Fight, trigger: Trigger, strength: u32) {
    if let Trigger::Hit(Hit { foe, way, .. }) = trigger {
        fight.foes[foe].knock(way * RAM_SHOVE.at(strength));
        fight.events.push(FightEvent::Enchanted(Magic::Rammed { at: fight.foes[foe].position() }));
    }
}

/// A critical goes on through all that stand behind.
fn accuracy(fight: &mut Fight, trigger: Trigger, strength: u32) {
    let Trigger::Hit(Hit { foe, way, blow, is_first: true }) = trigger else { return };
    if !blow.is_critical {
        return;
    }
    let from = fight.foes[foe].position();
    let line = Capsule { from, to: from + way * PIERCE_LENGTH.at(strength), radius: PIERCE_RADIUS };
    fight.events.push(FightEvent::Enchanted(Magic::Pierced(line)));
    for behind in fight.foes_in(line) {
        if behind != foe {
            fight.wound(behind, blow.damage, Cause::Critical);
        }
    }
}

/// A ring of light spreads from the hero, again and again.
fn god(fight: &mut Fight, trigger: Trigger, strength: u32) {
    if trigger == Trigger::Tick && fight.ticks.is_multiple_of(LIGHT_GAP) {
        let radius = LIGHT_RADIUS.at(strength);
        fight.events.push(FightEvent::Enchanted(Magic::Shone { radius }));
        let ring = Capsule::round(fight.hero.body.position, radius);
        fight.blast(ring, LIGHT_DAMAGE * strength, BLAST_SHOVE, Cause::Light);
    }
}
