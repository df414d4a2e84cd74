//! The family of the Deep: ice, water and iron.

use crate::rules::arena::enchantments::CHILL_TIME;
use crate::rules::arena::triggers::{Hit, Trigger};
use crate::rules::arena::{Cause, Fight, FightEvent, Magic, Wonder};
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2, heading};
use crate::rules::relic::Relic;
use std::f32::consts::TAU;

const SHARDS_RADIUS: f32 = 70.0;
const SHARDS_PERCENT: u32 = 240;

const ANCHOR_ORBIT: f32 = 112.0;
const ANCHOR_LAP: u32 = ticks(1.5);
const ANCHOR_GAP: u32 = 6;
const ANCHOR_RADIUS: f32 = 26.0;
const ANCHOR_PERCENT: u32 = 42;
const ANCHOR_SHOVE: f32 = 260.0;

const UNDERTOW_RADIUS: f32 = 150.0;
const UNDERTOW_PULL: f32 = 420.0;
const UNDERTOW_PERCENT: u32 = 30;

/// Longer than a boarding, and shorter than a boss.
const BUBBLE_WAIT: u32 = ticks(60.0);
const BUBBLE: Rime = Rime { radius: 100.0, percent: 30 };

const CONCH_GAP: u32 = ticks(5.0);
const CONCH_RADIUS: f32 = 180.0;
const CONCH_PERCENT: u32 = 60;
const CONCH_SHOVE: f32 = 700.0;

const SKATES: Rime = Rime { radius: 70.0, percent: 55 };
const SKATES_GAP: u32 = 4;
const HARPOON: Rime = Rime { radius: 16.0, percent: 100 };
const HARPOON_EVERY: u32 = 4;
const HARPOON_RANGE: f32 = 520.0;
const GLOBE: Rime = Rime { radius: 105.0, percent: 55 };
const GLOBE_EVERY: u32 = 10;
const CROWN: Rime = Rime { radius: 46.0, percent: 70 };
const CROWN_EVERY: u32 = 3;

#[derive(Clone, Copy)]
struct Rime {
    radius: f32,
    percent: u32,
}

impl Fight {
    /// Where the anchor is, if the Anchor Chain is held.
    pub fn anchor(&self) -> Option<Vec2> {
        if !self.kit.relics.has(Relic::AnchorChain) {
            return None;
        }
        let angle = TAU * (self.ticks % ANCHOR_LAP) as f32 / ANCHOR_LAP as f32;
        Some(self.hero.body.position + heading(angle) * ANCHOR_ORBIT)
    }

    /// The Pearl blows one for a hero who is down to half their hp.
    pub fn has_a_bubble(&self) -> bool {
        let is_in_need = 2 * self.warrior.hp() <= self.warrior.max_hp();
        self.kit.relics.has(Relic::Pearl) && is_in_need && self.kit.bubble_wait == 0
    }

    /// Returns whether the Pearl's bubble has taken a hit that was meant for the hero.
    pub(in crate::rules::arena) fn pop_the_bubble(&mut self) -> bool {
        if !self.has_a_bubble() {
            return false;
        }
        self.kit.bubble_wait = BUBBLE_WAIT;
        true
    }

    fn spread(&mut self, rime: Rime, at: Vec2) {
        let ground = Capsule::round(at, rime.radius);
        self.events.push(FightEvent::Wrought(Wonder::Frosted(ground)));
        self.freeze_all(ground);
        self.wound_all(ground, self.might(rime.percent), Cause::Shards);
    }

    fn chill_all(&mut self, area: Capsule) {
        for foe in self.foes_in(area) {
            self.foes[foe].ailments.chilled_for = CHILL_TIME;
        }
    }
}

/// Whoever is slain while frozen bursts into shards.
pub fn bonus(fight: &mut Fight, slain: usize) {
    if fight.foes[slain].is_frozen() {
        let at = fight.foes[slain].position();
        fight.events.push(FightEvent::Enchanted(Magic::Shattered { at }));
        fight.wound_all(
            Capsule::round(at, SHARDS_RADIUS),
            fight.might(SHARDS_PERCENT),
            Cause::Shards,
        );
    }
}

pub fn anchor_chain(fight: &mut Fight, trigger: Trigger) -> bool {
    if !fight.is_due(trigger, ANCHOR_GAP) {
        return false;
    }
    let Some(anchor) = fight.anchor() else { return false };
    let area = Capsule::round(anchor, ANCHOR_RADIUS);
    let has_struck = !fight.foes_in(area).is_empty();
    fight.blast(area, fight.might(ANCHOR_PERCENT), ANCHOR_SHOVE, Cause::Relic);
    has_struck
}

pub fn undertow(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Hit(Hit { foe, blow, is_first: true, .. }) = trigger else { return false };
    if blow.is_critical {
        let whirlpool = Capsule::round(fight.foes[foe].position(), UNDERTOW_RADIUS);
        fight.events.push(FightEvent::Wrought(Wonder::Whirled(whirlpool)));
        fight.chill_all(whirlpool);
        fight.blast(whirlpool, fight.might(UNDERTOW_PERCENT), -UNDERTOW_PULL, Cause::Relic);
    }
    blow.is_critical
}

/// The bubble freezes those round it as it bursts.
pub fn pearl(fight: &mut Fight, trigger: Trigger) -> bool {
    if trigger != Trigger::Tick {
        return false;
    }
    let has_burst = fight.kit.bubble_wait == BUBBLE_WAIT;
    if has_burst {
        fight.spread(BUBBLE, fight.hero.body.position);
    }
    fight.kit.bubble_wait = fight.kit.bubble_wait.saturating_sub(1);
    has_burst
}

pub fn conch(fight: &mut Fight, trigger: Trigger) -> bool {
    if !fight.is_due(trigger, CONCH_GAP) {
        return false;
    }
    let wave = Capsule::round(fight.hero.body.position, CONCH_RADIUS);
    fight.events.push(FightEvent::Wrought(Wonder::Surged(wave)));
    fight.chill_all(wave);
    fight.blast(wave, fight.might(CONCH_PERCENT), CONCH_SHOVE, Cause::Relic);
    true
}

pub fn ice_skates(fight: &mut Fight, trigger: Trigger) -> bool {
    if !fight.hero.is_dashing() || !fight.is_due(trigger, SKATES_GAP) {
        return false;
    }
    fight.spread(SKATES, fight.hero.body.position);
    true
}

pub fn harpoon(fight: &mut Fight, trigger: Trigger) -> bool {
    // It is out of step with Grapeshot.
    if !matches!(trigger, Trigger::Swung(_)) || fight.blows % HARPOON_EVERY != HARPOON_EVERY / 2 {
        return false;
    }
    let from = fight.hero.body.position;
    let line =
        Capsule { from, to: from + fight.hero.facing * HARPOON_RANGE, radius: HARPOON.radius };
    fight.events.push(FightEvent::Wrought(Wonder::Harpooned(line)));
    fight.freeze_all(line);
    fight.wound_all(line, fight.might(HARPOON.percent), Cause::Shards);
    true
}

pub fn snow_globe(fight: &mut Fight, trigger: Trigger) -> bool {
    let Some(foe) = fight.every_slain(trigger, GLOBE_EVERY) else { return false };
    fight.spread(GLOBE, fight.foes[foe].position());
    true
}

pub fn drowned_crown(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Hit(hit) = trigger else { return false };
    if !fight.blows.is_multiple_of(CROWN_EVERY) {
        return false;
    }
    fight.spread(CROWN, fight.foes[hit.foe].position());
    true
}
