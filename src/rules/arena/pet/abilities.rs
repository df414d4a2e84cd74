//! What each ability adds to a pet. Each `_PERCENT` is of its attack.

use super::knack::{Lesson, Manner, Outing, Talent};
use super::{MOST_FUMES, RushKind, ThrowKind, Trick};
use crate::rules::arena::enchantments::{BURN_GAP, BURN_TIME};
use crate::rules::arena::{Patch, hazards};
use crate::rules::field::ticks;
use crate::rules::geometry::Capsule;

/// The flames go this far past the quarry, and no further than the longest.
const BREATH_OVERSHOOT: f32 = 70.0;
const LONGEST_BREATH: f32 = 300.0;
const BREATH_RADIUS: f32 = 28.0;
const BURN_PERCENT: u32 = 20;

const FLYING_BOOST: f32 = 1.25;

const BEAM_RADIUS: f32 = 16.0;
const BEAM_PERCENT: u32 = 55;

const FUMES_RADIUS: f32 = 72.0;
const FUMES_TIME: u32 = ticks(3.0);
const CHOKE_GAP: u32 = ticks(0.6);
const CHOKE_PERCENT: u32 = 11;

const FROST_RADIUS: f32 = 62.0;
const FROST_PERCENT: u32 = 40;

const BOMB_PERCENT: u32 = 50;

const TWIN_PERCENT: u32 = 65;
const TWIN_PERCENT_PER_REPEAT: u32 = 25;

/// Fire.
pub struct Firebreather(pub Lesson);

impl Talent for Firebreather {
    fn lesson(&self) -> &Lesson {
        &self.0
    }

    fn perform(&self, outing: &mut Outing, quarry: usize) {
        let from = outing.here();
        let length = LONGEST_BREATH.min(from.distance(outing.place_of(quarry)) + BREATH_OVERSHOOT);
        let flames =
            Capsule { from, to: from + outing.way_to(quarry) * length, radius: BREATH_RADIUS };
        outing.fight.tell(Trick::Breathed(flames));
        for foe in outing.fight.foes_in(flames) {
            outing.fight.foes[foe].ailments.burning_for = BURN_TIME;
        }
    }

    fn also_linger(&self, outing: &mut Outing) {
        if outing.pet().age.is_multiple_of(BURN_GAP) {
            outing.fight.scorch_the_burning(outing.damage(BURN_PERCENT));
        }
    }
}

/// Flying.
pub struct Swooper(pub Lesson);

impl Talent for Swooper {
    fn lesson(&self) -> &Lesson {
        &self.0
    }

    fn alter(&self, manner: Manner) -> Manner {
        Manner { speed: manner.speed * FLYING_BOOST, flies: true, ..manner }
    }

    fn perform(&self, outing: &mut Outing, quarry: usize) {
        outing.rush(RushKind::Swoop, quarry);
    }
}

/// Lasers.
pub struct Lancer(pub Lesson);

impl Talent for Lancer {
    fn lesson(&self) -> &Lesson {
        &self.0
    }

    fn perform(&self, outing: &mut Outing, quarry: usize) {
        let from = outing.here();
        let to = outing.fight.plan().hull.rail_towards(from, outing.way_to(quarry));
        // The Kraken's head is beyond the rail.
        let to = if to.distance(from) < outing.place_of(quarry).distance(from) {
            outing.place_of(quarry)
        } else {
            to
        };
        let beam = Capsule { from, to, radius: BEAM_RADIUS };
        outing.fight.tell(Trick::Beamed(beam));
        outing.fight.maul(beam, outing.damage(BEAM_PERCENT));
    }
}

/// Poison.
pub struct Fumer(pub Lesson);

impl Talent for Fumer {
    fn lesson(&self) -> &Lesson {
        &self.0
    }

    fn perform(&self, outing: &mut Outing, quarry: usize) {
        let center = outing.place_of(quarry);
        let fumes = Patch { center, radius: FUMES_RADIUS, age: 0, ticks_left: FUMES_TIME };
        hazards::add(&mut outing.fight.pets.fumes, MOST_FUMES, fumes);
        outing.fight.tell(Trick::Fumed);
    }

    fn also_linger(&self, outing: &mut Outing) {
        if outing.is_the_first_body() && outing.pet().age.is_multiple_of(CHOKE_GAP) {
            for fumes in outing.fight.pets.fumes.clone() {
                outing
                    .fight
                    .maul(Capsule::round(fumes.center, fumes.radius), outing.damage(CHOKE_PERCENT));
            }
        }
    }
}

/// Frost.
pub struct Freezer(pub Lesson);

impl Talent for Freezer {
    fn lesson(&self) -> &Lesson {
        &self.0
    }

    fn perform(&self, outing: &mut Outing, quarry: usize) {
        let ground = Capsule::round(outing.place_of(quarry), FROST_RADIUS);
        outing.fight.tell(Trick::Frosted(ground));
        outing.fight.freeze_all(ground);
        outing.fight.maul(ground, outing.damage(FROST_PERCENT));
    }
}

/// Horns.
pub struct Bowler(pub Lesson);

impl Talent for Bowler {
    fn lesson(&self) -> &Lesson {
        &self.0
    }

    fn perform(&self, outing: &mut Outing, quarry: usize) {
        outing.rush(RushKind::Butt, quarry);
    }
}

/// Bombs.
pub struct Bomber(pub Lesson);

impl Talent for Bomber {
    fn lesson(&self) -> &Lesson {
        &self.0
    }

    fn perform(&self, outing: &mut Outing, quarry: usize) {
        outing.throw(ThrowKind::Bomb, quarry, BOMB_PERCENT);
    }
}

/// Twin.
pub struct Doubled(pub Lesson);

impl Talent for Doubled {
    fn lesson(&self) -> &Lesson {
        &self.0
    }

    fn alter(&self, manner: Manner) -> Manner {
        let strength_percent = TWIN_PERCENT + TWIN_PERCENT_PER_REPEAT * self.0.repeats;
        Manner { bodies: 2, strength_percent, ..manner }
    }
}
