//! The family of Spark: lightning, which jumps from foe to foe.

use super::share;
use crate::rules::arena::triggers::{Hit, Trigger};
use crate::rules::arena::{Fight, FightEvent, Wonder};
use crate::rules::field::ticks;
use crate::rules::geometry::{Vec2, heading};
use crate::rules::relic::{Family, Relic};
use std::f32::consts::TAU;

const BONUS_JUMPS: u32 = 2;

const MAST: Spark = Spark { range: 450.0, percent: 200, jumps: 1 };
const MAST_GAP: u32 = ticks(3.0);
const EEL: Spark = Spark { range: 130.0, percent: 150, jumps: 1 };
const EEL_GAP: u32 = 3;
const SOCKS: Spark = Spark { range: 260.0, percent: 120, jumps: 2 };
const SOCKS_WALK: u32 = 560;
const JAR: Spark = Spark { range: 320.0, percent: 120, jumps: 1 };
const JAR_EVERY: u32 = 6;
const ROD: Spark = Spark { range: 200.0, percent: 130, jumps: 0 };
const ROD_GAP: u32 = ticks(0.7);
const ROD_SHOVE: f32 = 300.0;

const LIGHT: Spark = Spark { range: 130.0, percent: 70, jumps: 0 };
const LIGHT_GAP: u32 = ticks(0.7);
const LIGHT_ORBIT: f32 = 74.0;
const LIGHT_LAP: u32 = ticks(3.0);

const VANE_RANGE: f32 = 260.0;
const VANE_SHARE_OF_A_BLOW: u32 = 70;
const VANE_JUMPS: u32 = 1;
const WIRE_SHARE_OF_A_BLOW: u32 = 60;
const WIRE_JUMPS: u32 = 2;

#[derive(Clone, Copy)]
struct Spark {
    range: f32,
    percent: u32,
    jumps: u32,
}

impl Fight {
    /// What the family's bonus adds to any lightning.
    pub(in crate::rules::arena) fn extra_jumps(&self) -> u32 {
        if self.kit.relics.is_awake(Family::Spark) { BONUS_JUMPS } else { 0 }
    }

    /// Where the Ghost Light is, if it is held.
    pub fn ghost_light(&self) -> Option<Vec2> {
        if !self.kit.relics.has(Relic::GhostLight) {
            return None;
        }
        let angle = -TAU * (self.ticks % LIGHT_LAP) as f32 / LIGHT_LAP as f32;
        Some(self.hero.body.position + heading(angle) * LIGHT_ORBIT)
    }

    fn strike_with(&mut self, spark: Spark, from: Vec2, foe: usize) {
        let damage = self.might(spark.percent);
        self.shock(from, foe, damage);
        self.jump_from(foe, damage, spark.jumps);
    }

    /// Returns whether there was a foe in range.
    fn strike_the_nearest(&mut self, spark: Spark, from: Vec2) -> bool {
        let Some(&foe) = self.nearest_foes(from, spark.range).first() else { return false };
        self.strike_with(spark, from, foe);
        true
    }
}

pub fn copper_mast(fight: &mut Fight, trigger: Trigger) -> bool {
    if !fight.is_due(trigger, MAST_GAP) {
        return false;
    }
    let near = fight.nearest_foes(fight.hero.body.position, MAST.range);
    let Some(foe) = near.into_iter().max_by_key(|&foe| fight.foes[foe].hp) else { return false };
    let at = fight.foes[foe].position();
    fight.events.push(FightEvent::Wrought(Wonder::Smote { at }));
    fight.strike_with(MAST, at, foe);
    true
}

pub fn eel_skin(fight: &mut Fight, trigger: Trigger) -> bool {
    fight.hero.is_dashing()
        && fight.is_due(trigger, EEL_GAP)
        && fight.strike_the_nearest(EEL, fight.hero.body.position)
}

pub fn wool_socks(fight: &mut Fight, trigger: Trigger) -> bool {
    if trigger != Trigger::Tick {
        return false;
    }
    fight.kit.walked = SOCKS_WALK.min(fight.kit.walked + fight.hero.body.step().length() as u32);
    let has_sparked =
        fight.kit.walked == SOCKS_WALK && fight.strike_the_nearest(SOCKS, fight.hero.body.position);
    if has_sparked {
        fight.kit.walked = 0;
    }
    has_sparked
}

pub fn storm_jar(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Collected { in_all } = trigger else { return false };
    in_all.is_multiple_of(JAR_EVERY) && fight.strike_the_nearest(JAR, fight.hero.body.position)
}

pub fn weathervane(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Swung(blow) = trigger else { return false };
    let here = fight.hero.body.position;
    let is_behind = |&foe: &usize| (fight.foes[foe].position() - here).dot(fight.hero.facing) < 0.0;
    let Some(foe) = fight.nearest_foes(here, VANE_RANGE).into_iter().find(is_behind) else {
        return false;
    };
    let damage = share(blow.damage, VANE_SHARE_OF_A_BLOW);
    fight.shock(here, foe, damage);
    fight.jump_from(foe, damage, VANE_JUMPS);
    true
}

pub fn ghost_light(fight: &mut Fight, trigger: Trigger) -> bool {
    fight.is_due(trigger, LIGHT_GAP)
        && fight.ghost_light().is_some_and(|light| fight.strike_the_nearest(LIGHT, light))
}

/// The shock puts a runt off its attack.
pub fn lightning_rod(fight: &mut Fight, trigger: Trigger) -> bool {
    if !fight.is_due(trigger, ROD_GAP) {
        return false;
    }
    let here = fight.hero.body.position;
    let near = fight.nearest_foes(here, ROD.range);
    let Some(foe) = near.into_iter().find(|&foe| fight.foes[foe].threat().is_some()) else {
        return false;
    };
    let away = (fight.foes[foe].position() - here).normalize_or_zero();
    fight.foes[foe].knock(away * ROD_SHOVE);
    fight.strike_with(ROD, here, foe);
    true
}

pub fn live_wire(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Hit(Hit { foe, blow, is_first: true, .. }) = trigger else { return false };
    let shocked = fight.jump_from(foe, share(blow.damage, WIRE_SHARE_OF_A_BLOW), WIRE_JUMPS);
    shocked.len() > 1
}
