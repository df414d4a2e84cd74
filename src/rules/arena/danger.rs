//! How dangerous a fight is, worked out before it begins.

use super::{Encounter, FoeKind, behaviour};
use crate::rules::monster::{Ability, Base};
use crate::rules::relic::Relics;
use crate::rules::warrior::{Warrior, WeaponKind};
use libm::{expf, logf};
use strum::{Display, VariantArray};

// These weigh on the logarithm of the hp that a beginner loses. They were fitted to fights by the
// benchmark's novice bot, with 4 hp added to each loss since some are 0. The benchmark checks them.
const BASELINE: f32 = -1.88;
const KILLING_TIME_WEIGHT: f32 = 0.88;
const LEADERS_HIT_WEIGHT: f32 = 0.35;
const RUNTS_HIT_WEIGHT: f32 = 0.24;
const PETS_WEIGHT: f32 = -1.08;
/// For each that is held, and for one more where a chest will give some on the way.
const RELICS_WEIGHT: f32 = -0.06;
const RELICS_WEIGHT_AGAINST_A_BOSS: f32 = -0.13;
const BOSS_WEIGHT: f32 = 0.3;
const HANDS_WEIGHT: f32 = 0.38;
const AXE_WEIGHT: f32 = -0.58;
const STAFF_WEIGHT: f32 = -0.46;
/// A Jelly has to be gone after, through its bubbles, by whoever cannot strike from afar.
const JELLY_UP_CLOSE_WEIGHT: f32 = 0.45;
/// A pet is worth so much damage a second for each point of attack, and as much again for each ability.
const PETS_DAMAGE: f32 = 0.1;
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
        Odds::with_relics(warrior, encounter, &Relics::default())
    }

    /// All relics are taken to be equally good.
    pub fn with_relics(warrior: &Warrior, encounter: &Encounter, relics: &Relics) -> Odds {
        let relics = relics.held().len() + usize::from(encounter.chest.is_some());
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
        let relics_weight =
            if encounter.boss.is_some() { RELICS_WEIGHT_AGAINST_A_BOSS } else { RELICS_WEIGHT };
        let hp_lost = expf(
            BASELINE
                + KILLING_TIME_WEIGHT * logf(killing_time)
                + LEADERS_HIT_WEIGHT * logf(hit_by(leader) as f32)
                + RUNTS_HIT_WEIGHT * logf(hit_by(runt) as f32)
                + PETS_WEIGHT * logf(1.0 + pets_share(warrior, encounter))
                + relics_weight * relics as f32
                + weapon
                + menace(warrior, encounter),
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

/// A gauge has three notches for each danger.
pub const NOTCHES: usize = 12;
const NOTCHES_FOR_A_DANGER: usize = 3;
/// The peril at which a gauge is full.
const FULL_AT: f32 = 2.0 * DEADLY_FROM;

impl Danger {
    /// The one that a notch of the gauge belongs to, counting from 0.
    pub fn at_notch(notch: usize) -> Danger {
        let dangers = [Danger::Easy, Danger::Fair, Danger::Risky, Danger::Deadly];
        dangers[notch.min(NOTCHES - 1) / NOTCHES_FOR_A_DANGER]
    }
}

impl Odds {
    /// How many of a gauge's notches it fills. The last of them is one of its danger's.
    pub fn notches(self) -> usize {
        let starts = [0.0, FAIR_FROM, RISKY_FROM, DEADLY_FROM, FULL_AT];
        let step = self.danger() as usize;
        let part = (self.peril - starts[step]) / (starts[step + 1] - starts[step]);
        let within = (part * NOTCHES_FOR_A_DANGER as f32) as usize;
        step * NOTCHES_FOR_A_DANGER + within.min(NOTCHES_FOR_A_DANGER - 1) + 1
    }
}

fn mean_blow(warrior: &Warrior) -> f32 {
    let (low, high) = warrior.weapon().rolls().into_inner();
    let plain_blow = (warrior.damage_dealt(low) + warrior.damage_dealt(high)) as f32 / 2.0;
    plain_blow * (1.0 + warrior.critical_percent() as f32 / 100.0)
}

fn seconds_to_kill(warrior: &Warrior, hp: u32) -> f32 {
    // On average, half of the last blow is wasted.
    let blows = (hp as f32 / mean_blow(warrior) + 0.5).max(1.0);
    blows / warrior.attacks_per_second()
}

/// What the pets deal, as a share of what the warrior does.
fn pets_share(warrior: &Warrior, encounter: &Encounter) -> f32 {
    let mut damage = 0.0;
    for pet in &encounter.pets {
        damage += PETS_DAMAGE * pet.build().attack() as f32 * (1 + pet.abilities().len()) as f32;
    }
    damage / (mean_blow(warrior) * warrior.attacks_per_second())
}

/// What the leader's way of fighting adds to the danger.
fn menace(warrior: &Warrior, encounter: &Encounter) -> f32 {
    if encounter.boss.is_some() {
        return BOSS_WEIGHT;
    }
    let monster = encounter.monster();
    let mut menace = weight_of_base(monster.base);
    let is_up_close = matches!(warrior.weapon().kind(), WeaponKind::Hands | WeaponKind::Sword);
    if monster.base == Base::Jelly && is_up_close {
        menace += JELLY_UP_CLOSE_WEIGHT;
    }
    for &ability in Ability::VARIANTS {
        menace += weight_of_ability(ability) * (behaviour::repeats(monster, ability) as f32).sqrt();
    }
    menace
}

fn weight_of_base(base: Base) -> f32 {
    match base {
        Base::Alien | Base::Beast => 0.0,
        Base::Undead => -0.04,
        Base::Crab => -0.02,
        Base::Jelly => 0.13,
    }
}

/// Beyond its hp and attack. Repeats add less and less.
fn weight_of_ability(ability: Ability) -> f32 {
    match ability {
        Ability::Fire => 0.06,
        Ability::Flying => 0.03,
        Ability::Lasers => 0.23,
        Ability::Poison => 0.08,
        Ability::Frost => 0.18,
        Ability::Horns => 0.09,
        Ability::Bombs => 0.07,
        Ability::Twin => 0.36,
    }
}
