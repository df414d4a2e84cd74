//! What lies on the deck to be kept off: flames, pools, ice, bubbles, and ground marked to be struck.

use super::hull::Hull;
use super::is_plausible;
use super::spit::{MOST_BUBBLES, Spittle};
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// The travel of a strike that lands on all its ground in one tick.
const AT_ONCE: u32 = 1;
const FLAME_RADIUS: f32 = 26.0;
const POOL_TIME: u32 = ticks(9.0);
/// A patch does no harm while it springs up.
const PATCH_WARNING: u32 = ticks(0.6);
/// These keep any monster from covering the deck. The oldest patch makes way for a new one.
const MOST_FLAMES: usize = 48;
const MOST_POOLS: usize = 6;
/// Of the deck's bounding box.
const MOST_COVERED: f32 = 0.45;
const MOST_ICE: usize = 14;
const MOST_LASERS: usize = 4;
const MOST_BOMBS: usize = 8;
// The most that a save may hold.
const MOST_STRIKES: usize = 60;
const MOST_SPENT: usize = 20;
const WIDEST: f32 = 400.0;
const LONGEST_PATCH: u32 = ticks(15.0);

/// A flame, a pool, ice or fumes. It acts only on someone whose centre is inside.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub center: Vec2,
    pub radius: f32,
    pub age: u32,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StrikeKind {
    // The monsters'.
    Laser,
    Bomb,
    // The decks'.
    Keg,
    DepthCharge,
    Wave,
    Strafe,
    Broadside,
    // The bosses'.
    Slam,
    Sweep,
    Shell,
    Stomp,
    Claw,
}

/// What a kind of strike does. Times are in ticks.
#[derive(Clone, Copy, Debug)]
pub struct StrikeRules {
    pub warning: u32,
    /// How long it takes to run the length of its lane.
    pub travel: u32,
    /// Against the warrior. A laser's or a bomb's comes from its monster.
    pub attack: u32,
    /// What it does to a foe.
    pub damage: u32,
    pub shove: f32,
}

/// A lane or a circle that is marked, and then struck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    pub kind: StrikeKind,
    pub area: Capsule,
    pub age: u32,
    /// Where a bomb was thrown from.
    #[serde(default)]
    pub thrower: Option<Vec2>,
}

/// A keg or a gun that has gone off, and will be ready again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Spent {
    /// Its place in the deck's plan.
    place: usize,
    ticks_left: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazards {
    pub flames: Vec<Patch>,
    pub pools: Vec<Patch>,
    #[serde(default)]
    pub ice: Vec<Patch>,
    #[serde(default)]
    pub bubbles: Vec<Spittle>,
    pub strikes: Vec<Strike>,
    spent: Vec<Spent>,
}

impl Patch {
    pub(super) fn covers(&self, point: Vec2) -> bool {
        self.center.distance_squared(point) < self.radius * self.radius
    }

    /// From 0 when it appears to 1 when it begins to hurt.
    pub fn ripeness(&self) -> f32 {
        (self.age as f32 / PATCH_WARNING as f32).min(1.0)
    }

    pub(super) fn is_possible(&self) -> bool {
        is_plausible(self.center)
            && (1.0..=WIDEST).contains(&self.radius)
            && self.age.saturating_add(self.ticks_left) <= LONGEST_PATCH
    }
}

impl StrikeKind {
    #[rustfmt::skip]
    pub fn rules(self) -> StrikeRules {
        match self {
            Self::Laser =>       StrikeRules { warning: ticks(0.9), travel: AT_ONCE,    attack: 0,  damage: 0,  shove: 0.0 },
            Self::Bomb =>        StrikeRules { warning: ticks(1.3), travel: AT_ONCE,    attack: 0,  damage: 6,  shove: 600.0 },
            Self::Keg =>         StrikeRules { warning: ticks(0.9), travel: AT_ONCE,    attack: 7,  damage: 40, shove: 900.0 },
            Self::DepthCharge => StrikeRules { warning: ticks(1.2), travel: ticks(0.8), attack: 7,  damage: 20, shove: 700.0 },
            Self::Wave =>        StrikeRules { warning: ticks(1.5), travel: ticks(0.7), attack: 7,  damage: 0,  shove: 1100.0 },
            Self::Strafe =>      StrikeRules { warning: ticks(1.2), travel: ticks(0.9), attack: 7,  damage: 20, shove: 500.0 },
            Self::Broadside =>   StrikeRules { warning: ticks(0.8), travel: ticks(0.4), attack: 7,  damage: 40, shove: 900.0 },
            Self::Slam =>        StrikeRules { warning: ticks(1.0), travel: AT_ONCE,    attack: 13, damage: 30, shove: 800.0 },
            Self::Sweep =>       StrikeRules { warning: ticks(1.3), travel: ticks(1.0), attack: 13, damage: 30, shove: 800.0 },
            Self::Shell =>       StrikeRules { warning: ticks(1.1), travel: AT_ONCE,    attack: 11, damage: 15, shove: 600.0 },
            Self::Stomp =>       StrikeRules { warning: ticks(1.2), travel: AT_ONCE,    attack: 14, damage: 15, shove: 900.0 },
            Self::Claw =>        StrikeRules { warning: ticks(1.0), travel: ticks(0.2), attack: 11, damage: 15, shove: 600.0 },
        }
    }
}

impl Strike {
    pub fn is_round(&self) -> bool {
        self.area.from == self.area.to
    }

    /// The way that it runs along its lane.
    pub fn way(&self) -> Vec2 {
        (self.area.to - self.area.from).normalize_or(Vec2::X)
    }

    /// From 0 when marked to 1 when it strikes.
    pub fn warning(&self) -> f32 {
        (self.age as f32 / self.kind.rules().warning as f32).min(1.0)
    }

    /// How far along its lane it has run, from 0 to 1. There is none during the warning.
    pub fn front(&self) -> Option<f32> {
        let rules = self.kind.rules();
        let ticks_run = self.age.checked_sub(rules.warning)? + 1;
        Some(ticks_run as f32 / rules.travel as f32)
    }

    pub(super) fn has_just_struck(&self) -> bool {
        self.age == self.kind.rules().warning
    }

    /// Whether in this tick it passes within `aside` of a point, or `ahead` of it along its lane.
    pub(super) fn reaches(&self, point: Vec2, aside: f32, ahead: f32) -> bool {
        let Some(front) = self.front() else { return false };
        if self.is_round() {
            return self.area.distance_to(point) <= aside;
        }
        let length = self.area.from.distance(self.area.to);
        let front = length * front;
        let back = front - length / self.kind.rules().travel as f32;
        let from_start = point - self.area.from;
        from_start.perp_dot(self.way()).abs() <= self.area.radius + aside
            && (back - ahead..front + ahead).contains(&from_start.dot(self.way()))
    }

    fn is_spent(&self) -> bool {
        let rules = self.kind.rules();
        self.age >= rules.warning + rules.travel
    }

    fn is_possible(&self) -> bool {
        is_plausible(self.area.from)
            && is_plausible(self.area.to)
            && (1.0..=WIDEST).contains(&self.area.radius)
            && self.thrower.is_none_or(is_plausible)
            && !self.is_spent()
    }
}

pub(super) fn add(patches: &mut Vec<Patch>, limit: usize, patch: Patch) {
    if patches.len() >= limit {
        patches.remove(0);
    }
    patches.push(patch);
}

pub(super) fn age(patches: &mut Vec<Patch>) {
    for patch in patches.iter_mut() {
        patch.age += 1;
        patch.ticks_left = patch.ticks_left.saturating_sub(1);
    }
    patches.retain(|patch| patch.ticks_left > 0);
}

impl Hazards {
    pub(super) fn drop_flame(&mut self, center: Vec2, ticks_left: u32) {
        // A monster that stands still would pile them up.
        if !self.flames.iter().any(|flame| flame.covers(center)) {
            let flame = Patch { center, radius: FLAME_RADIUS, age: 0, ticks_left };
            add(&mut self.flames, MOST_FLAMES, flame);
        }
    }

    pub(super) fn spill_pool(&mut self, center: Vec2, radius: f32) {
        let pool = Patch { center, radius, age: 0, ticks_left: POOL_TIME };
        add(&mut self.pools, MOST_POOLS, pool);
    }

    pub(super) fn lay_ice(&mut self, center: Vec2, radius: f32, ticks_left: u32) {
        if !self.ice.iter().any(|ice| ice.covers(center)) {
            add(&mut self.ice, MOST_ICE, Patch { center, radius, age: 0, ticks_left });
        }
    }

    pub(super) fn warn(&mut self, kind: StrikeKind, area: Capsule) {
        self.mark(Strike { kind, area, age: 0, thrower: None });
    }

    pub(super) fn lob_bomb(&mut self, from: Vec2, area: Capsule) {
        self.mark(Strike { kind: StrikeKind::Bomb, area, age: 0, thrower: Some(from) });
    }

    fn mark(&mut self, strike: Strike) {
        let most_of_its_kind = match strike.kind {
            StrikeKind::Laser => MOST_LASERS,
            StrikeKind::Bomb => MOST_BOMBS,
            _ => MOST_STRIKES,
        };
        let of_its_kind = self.strikes.iter().filter(|other| other.kind == strike.kind).count();
        if of_its_kind < most_of_its_kind && self.strikes.len() < MOST_STRIKES {
            self.strikes.push(strike);
        }
    }

    /// Whether the keg or gun at this place in the deck's plan can go off.
    pub fn is_ready(&self, place: usize) -> bool {
        self.spent.iter().all(|spent| spent.place != place)
    }

    pub(super) fn spend(&mut self, place: usize, ticks_left: u32) {
        self.spent.push(Spent { place, ticks_left });
    }

    pub(super) fn age(&mut self) {
        age(&mut self.flames);
        age(&mut self.pools);
        age(&mut self.ice);
        for strike in &mut self.strikes {
            strike.age += 1;
        }
        self.strikes.retain(|strike| !strike.is_spent());
        for spent in &mut self.spent {
            spent.ticks_left = spent.ticks_left.saturating_sub(1);
        }
        self.spent.retain(|spent| spent.ticks_left > 0);
    }

    /// On a small deck the oldest flames, and then pools, go out early, so that there is room to stand.
    pub(super) fn leave_room_on(&mut self, hull: &Hull) {
        let most = MOST_COVERED * hull.length * hull.beam;
        while self.patches().map(|patch| PI * patch.radius * patch.radius).sum::<f32>() > most {
            let patches = if self.flames.is_empty() { &mut self.pools } else { &mut self.flames };
            patches.remove(0);
        }
    }

    /// Those that hurt.
    pub fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.flames.iter().chain(&self.pools)
    }

    pub(super) fn is_patch_harming(&self, point: Vec2) -> bool {
        self.patches().any(|patch| patch.age >= PATCH_WARNING && patch.covers(point))
    }

    pub fn is_icy(&self, point: Vec2) -> bool {
        self.ice.iter().any(|ice| ice.age >= PATCH_WARNING && ice.covers(point))
    }

    pub(super) fn are_possible(&self) -> bool {
        self.flames.len() <= MOST_FLAMES
            && self.pools.len() <= MOST_POOLS
            && self.strikes.len() <= MOST_STRIKES
            && self.spent.len() <= MOST_SPENT
            && self.ice.len() <= MOST_ICE
            && self.bubbles.len() <= MOST_BUBBLES
            && self.bubbles.iter().all(Spittle::is_possible)
            && self.patches().chain(&self.ice).all(Patch::is_possible)
            && self.strikes.iter().all(Strike::is_possible)
    }
}
