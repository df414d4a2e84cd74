//! How a pet of each base attacks. Each `_PERCENT` is of its attack.

use super::knack::{Knack, Manner, Outing};
use super::{ThrowKind, Trick};
use crate::rules::arena::Cause;
use crate::rules::field::ticks;
use crate::rules::geometry::Capsule;

const USUAL: Manner = Manner {
    speed: 290.0,
    reach: 50.0,
    leash: 300.0,
    guards: false,
    flies: false,
    bodies: 1,
    strength_percent: 100,
};

const ZAP_GAP: u32 = ticks(1.2);
const ZAP_PERCENT: u32 = 55;
const ZAP_JUMP: f32 = 120.0;

const STOMP_GAP: u32 = ticks(2.0);
const STOMP_PERCENT: u32 = 37;
const STOMP_RADIUS: f32 = 85.0;
const STOMP_SHOVE: f32 = 300.0;

const SLASH_GAP: u32 = ticks(1.0);
const SLASH_PERCENT: u32 = 35;
const SLASH_RADIUS: f32 = 30.0;

const PINCH_GAP: u32 = ticks(1.2);
const PINCH_PERCENT: u32 = 130;
const PINCH_SHOVE: f32 = 520.0;

const BLOW_GAP: u32 = ticks(1.7);
const BLOW_PERCENT: u32 = 50;

impl Outing<'_> {
    /// Whether the pet is ready, and near enough. If so, its next attack is `gap` ticks away.
    fn begins_an_attack(&mut self, quarry: usize, manner: Manner, gap: u32) -> bool {
        let foe = &self.fight.foes[quarry];
        let is_near = foe.is_within_reach() && foe.distance_to(self.here()) <= manner.reach;
        let pet = self.pet();
        let begins = is_near && pet.reload == 0 && pet.rush.is_none();
        if begins {
            pet.reload = gap;
        }
        begins
    }
}

/// An Alien zaps a foe from afar, and the zap jumps to one more.
pub struct Zapper;

impl Knack for Zapper {
    fn manner(&self) -> Manner {
        Manner { reach: 210.0, ..USUAL }
    }

    fn fight(&self, outing: &mut Outing, quarry: usize) {
        if outing.begins_an_attack(quarry, self.manner(), ZAP_GAP) {
            let first = outing.place_of(quarry);
            let neighbours = outing.fight.nearest_foes(first, ZAP_JUMP);
            let second = neighbours.into_iter().find(|&foe| foe != quarry);
            let mut from = outing.here();
            for foe in [quarry].into_iter().chain(second) {
                let to = outing.place_of(foe);
                outing.fight.tell(Trick::Zapped { from, to });
                outing.fight.wound(foe, outing.damage(ZAP_PERCENT), Cause::Pet);
                from = to;
            }
        }
    }
}

/// A Beast wades in, and stomps on all around it.
pub struct Stomper;

impl Knack for Stomper {
    fn manner(&self) -> Manner {
        Manner { speed: 260.0, reach: 30.0, ..USUAL }
    }

    fn fight(&self, outing: &mut Outing, quarry: usize) {
        if outing.begins_an_attack(quarry, self.manner(), STOMP_GAP) {
            let ground = Capsule::round(outing.here(), STOMP_RADIUS);
            outing.fight.tell(Trick::Stomped(ground));
            outing.fight.blast(ground, outing.damage(STOMP_PERCENT), STOMP_SHOVE, Cause::Pet);
        }
    }
}

/// An Undead slashes at those in front of it, and often.
pub struct Slasher;

impl Knack for Slasher {
    fn manner(&self) -> Manner {
        Manner { speed: 320.0, ..USUAL }
    }

    fn fight(&self, outing: &mut Outing, quarry: usize) {
        if outing.begins_an_attack(quarry, self.manner(), SLASH_GAP) {
            let from = outing.here();
            let way = outing.way_to(quarry);
            outing.fight.tell(Trick::Slashed { from, way });
            let cut = Capsule::round(from + way * self.manner().reach, SLASH_RADIUS);
            outing.fight.maul(cut, outing.damage(SLASH_PERCENT));
        }
    }
}

/// A Crab stays by the hero, and pinches whoever attacks them, which puts a runt off its attack.
pub struct Pincher;

impl Knack for Pincher {
    fn manner(&self) -> Manner {
        Manner { speed: 340.0, leash: 210.0, guards: true, ..USUAL }
    }

    fn fight(&self, outing: &mut Outing, quarry: usize) {
        if outing.begins_an_attack(quarry, self.manner(), PINCH_GAP) {
            let at = outing.place_of(quarry);
            let away = (at - outing.fight.hero.body.position).normalize_or_zero();
            outing.fight.tell(Trick::Pinched { at });
            outing.fight.foes[quarry].knock(away * PINCH_SHOVE);
            outing.fight.wound(quarry, outing.damage(PINCH_PERCENT), Cause::Pet);
        }
    }
}

/// A Jelly hangs back, and blows bubbles that burst among the foes.
pub struct Blower;

impl Knack for Blower {
    fn manner(&self) -> Manner {
        Manner { speed: 250.0, reach: 190.0, ..USUAL }
    }

    fn fight(&self, outing: &mut Outing, quarry: usize) {
        if outing.begins_an_attack(quarry, self.manner(), BLOW_GAP) {
            outing.throw(ThrowKind::Bubble, quarry, BLOW_PERCENT);
        }
    }
}
