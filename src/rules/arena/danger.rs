//! How dangerous a fight is, worked out before it begins.

use super::{Encounter, FoeKind, behaviour};
use crate::rules::monster::{Ability, Base};
use crate::rules::warrior::{Warrior, WeaponKind};
use libm::{expf, logf};
use strum::Display;

// These weigh on the logarithm of the hp that a beginner loses. They were fitted to fights by the
// benchmark's novice bot, with 4 hp added to each loss since some are 0. The benchmark checks them.
const BASELINE: f32 = -2.2;
const KILLING_TIME_WEIGHT: f32 = 0.71;
const LEADERS_HIT_WEIGHT: f32 = 0.82;
const FIRE_WEIGHT: f32 = 0.07;
const LASERS_WEIGHT: f32 = 0.12;
const BOSS_WEIGHT: f32 = 0.27;
const HANDS_WEIGHT: f32 = 0.6;
const AXE_WEIGHT: f32 = -0.47;
const STAFF_WEIGHT: f32 = -0.31;
/// An Undead hits hardest, but is the easiest to keep away from.
const UNDEAD_WEIGHT: f32 = -0.22;
/// However quickly the foes die, a beginner is taken to be hit so often by their leaders.
const FEWEST_BIG_HITS: f32 = 2.5;
/// A blow hits about so many runts.
const RUNTS_A_BLOW: f32 = 3.0;

// The peril at which each danger begins.
const FAIR_FROM: f32 = 0.22;
const RISKY_FROM: f32 = 0.6;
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
    /// Hits from a mate, or from the boss, that would kill the warrior as they are now.
    pub hits_to_die: u32,
    /// The hp that a beginner can expect to lose, as a share of what the warrior has.
    pub peril: f32,
}

impl Odds {
    pub fn of(warrior: &Warrior, encounter: &Encounter) -> Odds {
        let hit_by =
            |kind: FoeKind| warrior.damage_taken(encounter.sharpened(kind.attack(encounter)));
        let leader = encounter.leader();
        let runt = FoeKind::Runt(encounter.monster().base);

        let leaders = if encounter.boss.is_some() { 1 } else { encounter.mates() };
        let killing_time = leaders as f32 * seconds_to_kill(warrior, leader.hp(encounter))
            + encounter.runts() as f32 * seconds_to_kill(warrior, runt.hp(encounter))
                / RUNTS_A_BLOW;
        let weapon = match warrior.weapon().kind() {
            WeaponKind::Hands => HANDS_WEIGHT,
            WeaponKind::Sword => 0.0,
            WeaponKind::Axe => AXE_WEIGHT,
            WeaponKind::Staff => STAFF_WEIGHT,
        };
        let hp_lost = expf(
            BASELINE
                + KILLING_TIME_WEIGHT * logf(killing_time)
                + LEADERS_HIT_WEIGHT * logf(hit_by(leader) as f32)
                + weapon
                + menace(encounter),
        );
        let hits_to_die = warrior.hp().div_ceil(hit_by(leader));
        let peril = hp_lost / warrior.hp().max(1) as f32;
        Odds { hits_to_die, peril: peril.max(FEWEST_BIG_HITS / hits_to_die.max(1) as f32) }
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

/// What the leader's way of fighting adds to the danger.
fn menace(encounter: &Encounter) -> f32 {
    if encounter.boss.is_some() {
        return BOSS_WEIGHT;
    }
    let mut menace = if encounter.monster().base == Base::Undead { UNDEAD_WEIGHT } else { 0.0 };
    for ability in Ability::MENU {
        let weight = match ability {
            Ability::Fire => FIRE_WEIGHT,
            Ability::Lasers => LASERS_WEIGHT,
            // These add nothing but their hp and attack.
            _ => 0.0,
        };
        menace += weight * (behaviour::repeats(encounter.monster(), ability) as f32).sqrt();
    }
    menace
}
