//! One foe on deck: its kind, and all that changes about it during a fight.

use super::claw::Claw;
use super::{BossKind, Encounter, LARGEST_COUNT, is_plausible};
use crate::rules::field::{Body, ticks};
use crate::rules::geometry::{Capsule, Vec2};
use crate::rules::monster::Base;
use serde::{Deserialize, Serialize};

pub(super) const RUNT_RADIUS: f32 = 21.0;
const MATE_RADIUS: f32 = 32.0;
const ROBOT_RADIUS: f32 = 24.0;
const ARM_RADIUS: f32 = 46.0;

/// A runt has its base's hp and this much more.
const RUNT_EXTRA_HP: u32 = 9;
/// A mate has so many times its monster's hp, so that its abilities get to act.
const MATE_HP_FACTOR: u32 = 9;
const ARM_HP: u32 = 26;
const RUNT_ATTACK_PERCENT: u32 = 55;
const ROBOT_ATTACK: u32 = 9;
const BOSS_ATTACK: u32 = 14;

/// A foe stands this long after it comes, before it may attack.
const SETTLING: u32 = ticks(0.5);
/// No wind-up or lunge that a save holds is longer.
const LONGEST_MOVE: u32 = ticks(10.0);
/// One of the crew walks ever faster and straighter for this long, so that running in circles does not last.
const PATIENCE: u32 = ticks(20.0);
const MOST_HASTE: f32 = 0.7;
/// The shares of its speed that a chilled foe keeps, and of a shove that a mate feels.
const CHILLED_PACE: f32 = 0.55;
const MATES_GIVE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FoeKind {
    /// Small, and with no abilities.
    Runt(Base),
    /// The encounter's monster in full.
    Mate,
    /// The Iron Admiral's. It flies straight, and any blow destroys it.
    Robot,
    /// The Kraken's. It lies where it fell until it is cut.
    Arm,
    Boss(BossKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Doing {
    Approaching,
    /// It stands, and shows the line that it is about to take.
    WindingUp {
        to: Vec2,
        age: u32,
        ticks: u32,
        #[serde(default)]
        attack: Attack,
    },
    /// Only now does its touch hurt.
    Lunging {
        velocity: Vec2,
        ticks_left: u32,
    },
    Resting {
        ticks_left: u32,
    },
    /// A boss that is out of reach.
    Aloof,
}

/// What a foe winds up for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attack {
    #[default]
    Lunge,
    /// A longer and faster lunge, with horns.
    Ram,
    Spit,
}

/// What enchantments and pets have done to a foe. Each `_for` is in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ailments {
    pub burning_for: u32,
    /// It rises with each touch of ice, until the foe freezes.
    pub chill: u32,
    pub chilled_for: u32,
    pub frozen_for: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    /// No two foes of a fight have the same. It also keeps them out of step with each other.
    pub number: u32,
    pub kind: FoeKind,
    pub body: Body,
    pub hp: u32,
    pub full_hp: u32,
    /// Ticks since it came.
    pub age: u32,
    /// Its age when it was last wounded.
    pub wounded_at: Option<u32>,
    pub doing: Doing,
    pub ailments: Ailments,
    /// The speed at which it is being knocked away.
    pub shove: Vec2,
    #[serde(default)]
    pub(super) claw: Option<Claw>,
    /// One of the two that a mate has split into. It does not split again.
    #[serde(default)]
    pub is_half: bool,
}

/// The ground that a foe is about to lunge or spit over.
pub struct Threat {
    pub attack: Attack,
    pub lane: Capsule,
    /// From 0 when it winds up to 1 when it sets off.
    pub progress: f32,
}

impl FoeKind {
    pub fn is_crew(self) -> bool {
        matches!(self, FoeKind::Runt(_) | FoeKind::Mate)
    }

    pub fn is_runt(self) -> bool {
        matches!(self, FoeKind::Runt(_))
    }

    fn radius(self) -> f32 {
        match self {
            FoeKind::Runt(_) => RUNT_RADIUS,
            FoeKind::Mate => MATE_RADIUS,
            FoeKind::Robot => ROBOT_RADIUS,
            FoeKind::Arm => ARM_RADIUS,
            FoeKind::Boss(kind) => kind.radius(),
        }
    }

    pub fn hp(self, encounter: &Encounter) -> u32 {
        match self {
            FoeKind::Runt(base) => encounter.toughened(base.build().hp() + RUNT_EXTRA_HP),
            FoeKind::Mate => encounter.hardened(MATE_HP_FACTOR * encounter.monster().build().hp()),
            FoeKind::Robot => 1,
            FoeKind::Arm => ARM_HP,
            FoeKind::Boss(kind) => encounter.hardened(kind.hp()),
        }
    }

    /// Before the encounter's ferocity and the warrior's defense.
    pub fn attack(self, encounter: &Encounter) -> u32 {
        match self {
            FoeKind::Runt(base) => (base.build().attack() * RUNT_ATTACK_PERCENT).div_ceil(100),
            FoeKind::Mate => encounter.monster().build().attack(),
            FoeKind::Robot => ROBOT_ATTACK,
            FoeKind::Arm | FoeKind::Boss(_) => BOSS_ATTACK,
        }
    }
}

impl Doing {
    fn is_possible(self) -> bool {
        match self {
            Doing::WindingUp { to, age, ticks, .. } => {
                is_plausible(to) && age < ticks && ticks <= LONGEST_MOVE
            }
            Doing::Lunging { velocity, ticks_left } => {
                is_plausible(velocity) && ticks_left <= LONGEST_MOVE
            }
            Doing::Approaching | Doing::Resting { .. } | Doing::Aloof => true,
        }
    }
}

impl Ailments {
    pub(super) fn wear_off(&mut self) {
        self.burning_for = self.burning_for.saturating_sub(1);
        self.frozen_for = self.frozen_for.saturating_sub(1);
        self.chilled_for = self.chilled_for.saturating_sub(1);
        if self.chilled_for == 0 {
            self.chill = 0;
        }
    }
}

impl Foe {
    pub(super) fn new(number: u32, kind: FoeKind, at: Vec2, hp: u32) -> Foe {
        Foe {
            number,
            kind,
            body: Body::new(at, kind.radius()),
            hp,
            full_hp: hp,
            age: 0,
            wounded_at: None,
            doing: Doing::Resting { ticks_left: SETTLING },
            ailments: Ailments::default(),
            shove: Vec2::ZERO,
            claw: None,
            is_half: false,
        }
    }

    pub fn position(&self) -> Vec2 {
        self.body.position
    }

    /// From its edge to a point.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        self.position().distance(point) - self.body.radius
    }

    /// A robot is not, while it is only announced.
    pub fn is_within_reach(&self) -> bool {
        let is_announced = self.kind == FoeKind::Robot && self.threat().is_some();
        self.hp > 0 && self.doing != Doing::Aloof && !is_announced
    }

    pub fn is_burning(&self) -> bool {
        self.ailments.burning_for > 0
    }

    pub fn is_chilled(&self) -> bool {
        self.ailments.chilled_for > 0
    }

    pub fn is_frozen(&self) -> bool {
        self.ailments.frozen_for > 0
    }

    pub fn is_lunging(&self) -> bool {
        matches!(self.doing, Doing::Lunging { .. })
    }

    pub fn threat(&self) -> Option<Threat> {
        let Doing::WindingUp { to, age, ticks, attack } = self.doing else { return None };
        let lane = Capsule { from: self.position(), to, radius: self.body.radius };
        Some(Threat { attack, lane, progress: age as f32 / ticks as f32 })
    }

    /// From 0 when one of the crew comes to 1 when it has run out of patience.
    pub(super) fn impatience(&self) -> f32 {
        if self.kind.is_crew() { (self.age as f32 / PATIENCE as f32).min(1.0) } else { 0.0 }
    }

    /// The share of its usual speed that it walks at.
    pub(super) fn pace(&self) -> f32 {
        let pace = 1.0 + MOST_HASTE * self.impatience();
        if self.is_chilled() { pace * CHILLED_PACE } else { pace }
    }

    /// Whatever it was about to do is forgotten.
    pub(super) fn freeze(&mut self, ticks: u32) {
        self.ailments.chill = 0;
        self.ailments.frozen_for = ticks;
        self.doing = Doing::Approaching;
    }

    /// A knock puts a runt off its attack. Nothing larger than a mate feels one.
    pub(super) fn knock(&mut self, shove: Vec2) {
        if self.kind.is_runt() {
            self.shove = shove;
            self.doing = Doing::Resting { ticks_left: SETTLING / 2 };
        } else if self.kind == FoeKind::Mate && !self.is_attacking() {
            self.shove = shove * MATES_GIVE;
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        let is_boss = matches!(self.kind, FoeKind::Boss(_));
        self.body.radius == self.kind.radius()
            && [self.body.position, self.body.previous, self.shove].into_iter().all(is_plausible)
            && (1..=self.full_hp).contains(&self.hp)
            && self.full_hp.max(self.age).max(self.ailments.chill) <= LARGEST_COUNT
            && self.wounded_at.is_none_or(|wounded_at| wounded_at <= self.age)
            && self.claw.is_none_or(Claw::is_possible)
            && self.doing.is_possible()
            && (is_boss || self.doing != Doing::Aloof)
    }
}
