//! A boss's entrance and three phases. `kinds` is the table of bosses, and `moves` what they do.

mod kinds;
mod moves;

pub use kinds::BossKind;

use super::behaviour::{Behaviour, Surroundings};
use super::{Doing, Fight, FightEvent, Foe, FoeKind, Hazards, LARGEST_COUNT};
use crate::rules::field::ticks;
use serde::{Deserialize, Serialize};

pub const PHASES: u32 = 3;
const ENTRANCE: u32 = ticks(3.5);
const ROAR: u32 = ticks(1.6);
/// An act's first move comes this soon.
const FIRST_MOVE: u32 = ticks(0.6);
/// So many cut arms bring the Kraken's head up, for so long.
const ARMS_TO_SURFACE: u32 = 3;
const SURFACED: u32 = ticks(8.0);

/// It can be wounded only while it is `Fighting`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Entering,
    Fighting,
    /// The Kraken fights with its arms, and keeps its head down.
    Lurking,
    /// Between two phases.
    Roaring,
    Beaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub kind: BossKind,
    /// From 0.
    pub phase: u32,
    pub act: Act,
    /// Ticks since the act began.
    pub age: u32,
    moves_made: u32,
    arms_cut: u32,
}

impl Boss {
    /// How far through its entrance it is, from 0 to 1.
    pub fn entrance(&self) -> f32 {
        if self.act == Act::Entering { self.age as f32 / ENTRANCE as f32 } else { 1.0 }
    }

    /// While the Kraken lurks, how many more of its arms must be cut.
    pub fn arms_to_cut(&self) -> Option<u32> {
        if self.act == Act::Lurking {
            Some(ARMS_TO_SURFACE.saturating_sub(self.arms_cut))
        } else {
            None
        }
    }

    /// The hp at which this phase ends.
    fn floor(&self, full_hp: u32) -> u32 {
        full_hp / PHASES * (PHASES - 1 - self.phase)
    }

    /// What it does when it has made its entrance, or roared.
    fn opening_act(&self) -> Act {
        if self.kind.walks() { Act::Fighting } else { Act::Lurking }
    }

    fn next_act(&self, body: &Foe) -> Option<Act> {
        match self.act {
            Act::Entering if self.age >= ENTRANCE => Some(self.opening_act()),
            Act::Roaring if self.age >= ROAR => Some(self.opening_act()),
            Act::Fighting if body.hp <= self.floor(body.full_hp) => Some(Act::Roaring),
            Act::Fighting if !self.kind.walks() && self.age >= SURFACED => Some(Act::Lurking),
            Act::Lurking if self.arms_cut >= ARMS_TO_SURFACE => Some(Act::Fighting),
            _ => None,
        }
    }
}

impl Fight {
    pub(super) fn summon(&mut self, kind: BossKind) {
        self.add_foe(FoeKind::Boss(kind), kind.starting_place()).doing = Doing::Aloof;
        self.boss =
            Some(Boss { kind, phase: 0, act: Act::Entering, age: 0, moves_made: 0, arms_cut: 0 });
    }

    /// A boss comes first, and so stays first among the foes for as long as it lives.
    pub fn boss_body(&self) -> Option<&Foe> {
        self.foes.first().filter(|foe| matches!(foe.kind, FoeKind::Boss(_)))
    }

    /// No blow takes a boss past the end of a phase, so every phase is seen.
    pub(super) fn least_hp_of(&self, foe: &Foe) -> u32 {
        match (foe.kind, &self.boss) {
            (FoeKind::Boss(_), Some(boss)) => boss.floor(foe.full_hp).min(foe.hp),
            _ => 0,
        }
    }

    pub(super) fn direct_the_boss(&mut self, behaviour: &dyn Behaviour) {
        let Some(mut boss) = self.boss else { return };
        boss.age = LARGEST_COUNT.min(boss.age + 1);
        if self.ticks == 1 {
            self.events.push(FightEvent::BossBegan(Act::Entering));
        }
        if let Some(act) = boss.next_act(&self.foes[0]) {
            self.begin_act(&mut boss, act);
        }

        let script = boss.script();
        if !script.moves.is_empty() && boss.age % script.gap == FIRST_MOVE {
            self.make(script.moves[boss.moves_made as usize % script.moves.len()]);
            boss.moves_made = boss.moves_made.wrapping_add(1);
            // A boss dies only once, so what a mate would leave at its death, it leaves at each move.
            let plan = self.plan();
            let mut around = Surroundings { hero: &self.hero, plan, hazards: &mut self.hazards };
            behaviour.shed(&self.foes[0], &mut around);
            self.bud(behaviour);
        }
        self.boss = Some(boss);
    }

    fn begin_act(&mut self, boss: &mut Boss, act: Act) {
        boss.act = act;
        boss.age = 0;
        boss.arms_cut = 0;
        if act == Act::Roaring {
            boss.phase += 1;
            boss.moves_made = 0;
            self.hazards = Hazards::default();
        }
        self.foes[0].doing = if act == Act::Fighting { Doing::Approaching } else { Doing::Aloof };
        self.events.push(FightEvent::BossBegan(act));
    }

    pub(super) fn note_a_cut_arm(&mut self) {
        if let Some(boss) = &mut self.boss {
            boss.arms_cut = boss.arms_cut.saturating_add(1);
        }
    }

    /// All that it has brought goes with it.
    pub(super) fn end_the_boss(&mut self) {
        let Some(boss) = &mut self.boss else { return };
        boss.act = Act::Beaten;
        self.hazards = Hazards::default();
        for foe in std::mem::take(&mut self.foes) {
            let Foe { kind, shove, .. } = foe;
            self.events.push(FightEvent::Slain {
                kind,
                at: foe.position(),
                shove,
                is_overboard: false,
            });
        }
    }

    pub(super) fn is_boss_possible(&self) -> bool {
        let bodies = self.foes.iter().filter(|foe| matches!(foe.kind, FoeKind::Boss(_))).count();
        let Some(boss) = &self.boss else { return bodies == 0 && self.encounter.boss.is_none() };
        let is_in_character = |body: &Foe| {
            body.kind == FoeKind::Boss(boss.kind)
                && (body.doing == Doing::Aloof) == (boss.act != Act::Fighting)
        };
        self.encounter.boss == Some(boss.kind)
            && boss.phase < PHASES
            && !(boss.act == Act::Lurking && boss.kind.walks())
            && boss.age <= LARGEST_COUNT
            && (boss.act == Act::Beaten
                || bodies == 1 && self.boss_body().is_some_and(is_in_character))
    }
}
