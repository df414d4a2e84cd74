//! The few moments that effects hang on, and the means that effects have.
//!
//! A foe is named by its index, which holds for the whole tick: the slain are removed at its end.
//! Only the weapon raises `Hit`, and a foe is slain only once, so no chain of effects is endless.

use super::weapons::Blow;
use super::{Cause, Fight, FightEvent, Magic, enchantments};
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2};

const JUMP_RANGE: f32 = 130.0;
const RUNT_FROZEN: u32 = ticks(2.0);
const MATE_FROZEN: u32 = ticks(0.6);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trigger {
    Tick,
    Dashed,
    Swung(Blow),
    Hit(Hit),
    Slain {
        foe: usize,
        cause: Cause,
    },
    /// In the tick before.
    Hurt,
    Collected {
        in_all: u32,
    },
    PackCame {
        at: Vec2,
    },
}

/// The weapon has landed on a foe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hit {
    pub foe: usize,
    pub way: Vec2,
    pub blow: Blow,
    /// No other foe has been hit by this swing, this bolt, or this leg of the Axe's flight.
    pub is_first: bool,
}

/// Something that the warrior carries, and that is told of every trigger.
pub(super) struct Effect {
    pub act: fn(&mut Fight, Trigger, strength: u32),
    pub strength: u32,
}

impl Fight {
    pub(super) fn run_triggers(&mut self) {
        let effects = enchantments::effects_of(self.warrior.weapon());
        while let Some(trigger) = self.triggers.pop_front() {
            for effect in &effects {
                (effect.act)(self, trigger, effect.strength);
            }
            self.tell_the_kit(trigger);
        }
    }

    /// The one way in which a foe loses hp, short of going overboard.
    pub(super) fn wound(&mut self, index: usize, damage: u32, cause: Cause) {
        let least_hp = self.least_hp_of(&self.foes[index]);
        let foe = &mut self.foes[index];
        if damage == 0 || !foe.is_within_reach() {
            return;
        }
        foe.hp = foe.hp.saturating_sub(damage).max(least_hp);
        if cause != Cause::Burning {
            foe.wounded_at = Some(foe.age);
        }
        self.events.push(FightEvent::Wounded { at: foe.position(), damage, cause });
        if foe.hp == 0 {
            self.triggers.push_back(Trigger::Slain { foe: index, cause });
        }
    }

    /// It does not knock them.
    pub(super) fn wound_all(&mut self, area: Capsule, damage: u32, cause: Cause) {
        for index in self.foes_in(area) {
            self.wound(index, damage, cause);
        }
    }

    pub(super) fn scorch_the_burning(&mut self, damage: u32) {
        for index in 0..self.foes.len() {
            if self.foes[index].is_burning() {
                self.wound(index, damage, Cause::Burning);
            }
        }
    }

    /// Nothing larger than a mate freezes, but all are chilled.
    pub(super) fn freeze_all(&mut self, area: Capsule) {
        for index in self.foes_in(area) {
            let foe = &mut self.foes[index];
            foe.ailments.chilled_for = enchantments::CHILL_TIME;
            if foe.kind.is_crew() && !foe.is_frozen() {
                foe.freeze(if foe.kind.is_runt() { RUNT_FROZEN } else { MATE_FROZEN });
            }
        }
    }

    pub(super) fn shock(&mut self, from: Vec2, foe: usize, damage: u32) {
        let to = self.foes[foe].position();
        self.events.push(FightEvent::Enchanted(Magic::Arced { from, to }));
        self.wound(foe, damage, Cause::Lightning);
    }

    /// Lightning goes on from a foe, from neighbour to neighbour. Returns that foe and all that it shocked.
    pub(super) fn jump_from(&mut self, first: usize, damage: u32, jumps: u32) -> Vec<usize> {
        let mut path = vec![first];
        let mut from = self.foes[first].position();
        for _ in 0..jumps + self.extra_jumps() {
            let neighbours = self.nearest_foes(from, JUMP_RANGE);
            let Some(next) = neighbours.into_iter().find(|index| !path.contains(index)) else {
                break;
            };
            self.shock(from, next, damage);
            from = self.foes[next].position();
            path.push(next);
        }
        path
    }

    /// Wounds all in the area, and knocks them out of it.
    pub(super) fn blast(&mut self, area: Capsule, damage: u32, shove: f32, cause: Cause) {
        for index in self.foes_in(area) {
            let at = self.foes[index].position();
            self.foes[index].knock((at - area.nearest_to(at)).normalize_or_zero() * shove);
            self.wound(index, damage, cause);
        }
    }

    /// Those within reach that touch the area.
    pub(super) fn foes_in(&self, area: Capsule) -> Vec<usize> {
        // Most are far off, and this finds that out without a square root.
        let center = area.center();
        let extent = (area.to - area.from).abs() / 2.0 + area.radius;
        let mut found = Vec::new();
        for (index, foe) in self.foes.iter().enumerate() {
            let is_near = (foe.position() - center).abs().cmple(extent + foe.body.radius).all();
            if is_near
                && area.distance_to(foe.position()) <= foe.body.radius
                && foe.is_within_reach()
            {
                found.push(index);
            }
        }
        found
    }

    /// Those within `range` of a point, nearest first.
    pub(super) fn nearest_foes(&self, point: Vec2, range: f32) -> Vec<usize> {
        let mut found = self.foes_in(Capsule::round(point, range));
        found.sort_by_key(|&index| self.foes[index].distance_to(point) as i32);
        found
    }
}
