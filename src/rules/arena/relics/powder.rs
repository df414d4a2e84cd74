//! The family of Powder: blasts. None of them hurts the captain, or lights a deck's keg.

use super::share;
use crate::rules::arena::enchantments::{BURN_GAP, BURN_TIME};
use crate::rules::arena::triggers::{Hit, Trigger};
use crate::rules::arena::{Cause, Fight, FightEvent, Wonder, is_plausible};
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2, heading};
use serde::{Deserialize, Serialize};

const SHOVE: f32 = 380.0;
pub(super) const MOST_BOMBS: usize = 12;
const FUSE: u32 = ticks(0.6);

const SHORT_FUSE: Blast = Blast { radius: 56.0, percent: 80 };
const KEG: Blast = Blast { radius: 125.0, percent: 260 };
const SHELL: Blast = Blast { radius: 76.0, percent: 85 };
const LAST_WORD: Blast = Blast { radius: 180.0, percent: 300 };
const CHAIN: Blast = Blast { radius: 64.0, percent: 220 };
const TINDER_RADIUS: f32 = 95.0;
const DEVILS_RADIUS: f32 = 58.0;
const DEVILS_SHARE_OF_A_BLOW: u32 = 60;

const GRAPESHOT_EVERY: u32 = 4;
/// The radians from the aim at which the shot flies.
const GRAPESHOT_SPREAD: [f32; 5] = [-0.5, -0.25, 0.0, 0.25, 0.5];
const GRAPESHOT_RANGE: f32 = 300.0;
const GRAPESHOT_RADIUS: f32 = 5.0;
const GRAPESHOT_SHARE_OF_A_BLOW: u32 = 70;

const SWIVEL_GAP: u32 = ticks(3.0);
const SWIVEL_RANGE: f32 = 420.0;
/// It looks for a crowd round so many of the nearest.
const SWIVEL_CHOICES: usize = 16;

pub const COALS_RADIUS: f32 = 100.0;
const COALS_PERCENT: u32 = 18;

#[derive(Clone, Copy)]
struct Blast {
    radius: f32,
    percent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BombKind {
    Keg,
    Shell,
}

/// A keg that has been dropped, or a shell on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bomb {
    pub kind: BombKind,
    pub at: Vec2,
    age: u32,
}

impl Bomb {
    /// From 0 when it is lit to 1 when it goes off.
    pub fn progress(&self) -> f32 {
        self.age as f32 / FUSE as f32
    }

    pub(super) fn is_possible(&self) -> bool {
        is_plausible(self.at) && self.age < FUSE
    }
}

impl Fight {
    fn explode(&mut self, at: Vec2, radius: f32, damage: u32) {
        let area = Capsule::round(at, radius);
        self.events.push(FightEvent::Wrought(Wonder::Blew(area)));
        self.blast(area, damage, SHOVE, Cause::Blast);
    }

    fn set_off(&mut self, blast: Blast, at: Vec2) {
        self.explode(at, blast.radius, self.might(blast.percent));
    }

    fn light(&mut self, kind: BombKind, at: Vec2) {
        if self.kit.bombs.len() < MOST_BOMBS {
            self.kit.bombs.push(Bomb { kind, at, age: 0 });
        }
    }

    pub(super) fn burn_fuses(&mut self) {
        for mut bomb in std::mem::take(&mut self.kit.bombs) {
            bomb.age += 1;
            match bomb.kind {
                _ if bomb.age < FUSE => self.kit.bombs.push(bomb),
                BombKind::Keg => self.set_off(KEG, bomb.at),
                BombKind::Shell => self.set_off(SHELL, bomb.at),
            }
        }
    }
}

/// Whoever a blast slays is a blast too.
pub fn bonus(fight: &mut Fight, slain: usize, cause: Cause) {
    if cause == Cause::Blast {
        fight.set_off(CHAIN, fight.foes[slain].position());
    }
}

pub fn short_fuse(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Slain { foe, cause: Cause::Blow | Cause::Critical | Cause::Surplus } = trigger
    else {
        return false;
    };
    fight.set_off(SHORT_FUSE, fight.foes[foe].position());
    true
}

pub fn keg_tail(fight: &mut Fight, trigger: Trigger) -> bool {
    if trigger != Trigger::Dashed {
        return false;
    }
    fight.light(BombKind::Keg, fight.hero.body.previous);
    true
}

pub fn grapeshot(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Swung(blow) = trigger else { return false };
    if !fight.blows.is_multiple_of(GRAPESHOT_EVERY) {
        return false;
    }
    let from = fight.hero.body.position;
    for angle in GRAPESHOT_SPREAD {
        let to = from + heading(angle).rotate(fight.hero.facing) * GRAPESHOT_RANGE;
        let line = Capsule { from, to, radius: GRAPESHOT_RADIUS };
        fight.events.push(FightEvent::Wrought(Wonder::Shot(line)));
        fight.wound_all(line, share(blow.damage, GRAPESHOT_SHARE_OF_A_BLOW), Cause::Blast);
    }
    true
}

pub fn swivel_gun(fight: &mut Fight, trigger: Trigger) -> bool {
    if !fight.is_due(trigger, SWIVEL_GAP) {
        return false;
    }
    let nearest = fight.nearest_foes(fight.hero.body.position, SWIVEL_RANGE);
    let marks = nearest.into_iter().take(SWIVEL_CHOICES).map(|foe| fight.foes[foe].position());
    let crowd_at = |&mark: &Vec2| fight.foes_in(Capsule::round(mark, SHELL.radius)).len();
    let Some(mark) = marks.max_by_key(crowd_at) else { return false };
    fight.light(BombKind::Shell, mark);
    true
}

pub fn tinderbox(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Hit(Hit { foe, blow, is_first: true, .. }) = trigger else { return false };
    if blow.is_critical {
        fight.explode(fight.foes[foe].position(), TINDER_RADIUS, blow.damage);
    }
    blow.is_critical
}

pub fn hot_coals(fight: &mut Fight, trigger: Trigger) -> bool {
    if !fight.is_due(trigger, BURN_GAP) {
        return false;
    }
    let close = fight.foes_in(Capsule::round(fight.hero.body.position, COALS_RADIUS));
    for &foe in &close {
        fight.foes[foe].ailments.burning_for = BURN_TIME;
    }
    fight.scorch_the_burning(fight.might(COALS_PERCENT));
    !close.is_empty()
}

pub fn last_word(fight: &mut Fight, trigger: Trigger) -> bool {
    if trigger != Trigger::Hurt {
        return false;
    }
    fight.set_off(LAST_WORD, fight.hero.body.position);
    true
}

pub fn devils_keg(fight: &mut Fight, trigger: Trigger) -> bool {
    let Trigger::Hit(Hit { foe, blow, is_first: true, .. }) = trigger else { return false };
    let damage = share(blow.damage, DEVILS_SHARE_OF_A_BLOW);
    fight.explode(fight.foes[foe].position(), DEVILS_RADIUS, damage);
    true
}
