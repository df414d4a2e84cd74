//! A Crab's claw. It stops blows from the front, turns slowly, and is down while the Crab strikes.

use super::triggers::Hit;
use super::{Doing, Fight, FightEvent, Foe};
use crate::rules::field::{TICK, ticks};
use crate::rules::geometry::{Vec2, turn_towards};
use serde::{Deserialize, Serialize};

/// Radians a second. A hero who walks round it at a sword's length goes twice as fast.
const TURN: f32 = 1.2;
/// It covers the directions that have at least this cosine with its own: 60° each way.
pub const CLAW_COSINE: f32 = 0.5;
const DOWN_AFTER_A_LUNGE: u32 = ticks(1.3);
/// A mate's or a boss's is up again this long after it gave way. A runt's never is.
const DOWN_WHEN_BEATEN: u32 = ticks(4.0);
/// More than any gait has.
const MOST_BLOCKS: u32 = 10;
/// A blow that is stopped still pushes, at this speed.
const RECOIL: f32 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claw {
    way: Vec2,
    blocks_left: u32,
    /// In ticks.
    down_for: u32,
}

impl Claw {
    pub(super) fn is_possible(self) -> bool {
        self.way.is_normalized()
            && self.blocks_left <= MOST_BLOCKS
            && self.down_for <= DOWN_WHEN_BEATEN
    }
}

impl Foe {
    /// The way that its claw faces, while that is up.
    pub fn guard(&self) -> Option<Vec2> {
        let claw = self.claw?;
        let is_up = claw.blocks_left > 0 && claw.down_for == 0 && !self.is_frozen();
        if is_up && self.is_within_reach() { Some(claw.way) } else { None }
    }

    /// Whether a blow that travels this way would be stopped.
    pub fn blocks(&self, way: Vec2) -> bool {
        self.guard().is_some_and(|guard| guard.dot(-way) >= CLAW_COSINE)
    }

    /// A tick of the claw of one whose gait has so many `blocks`.
    pub(super) fn hold_claw(&mut self, blocks: u32, hero: Vec2) {
        if blocks == 0 {
            self.claw = None;
            return;
        }
        let to_hero = self.body.direction_to(hero).unwrap_or(Vec2::X);
        let mut claw = self.claw.unwrap_or(Claw { way: to_hero, blocks_left: blocks, down_for: 0 });
        claw.down_for = claw.down_for.saturating_sub(1);
        if matches!(self.doing, Doing::Lunging { .. }) {
            claw.down_for = claw.down_for.max(DOWN_AFTER_A_LUNGE);
        }
        if claw.blocks_left == 0 && claw.down_for == 0 && !self.kind.is_runt() {
            claw.blocks_left = blocks;
        }
        if !self.is_attacking() && !self.is_frozen() {
            claw.way = turn_towards(claw.way, to_hero, TURN * TICK).normalize();
        }
        self.claw = Some(claw);
    }
}

impl Fight {
    /// Returns whether a claw has stopped the blow. None stops a critical.
    pub(super) fn parry(&mut self, hit: Hit) -> bool {
        let foe = &mut self.foes[hit.foe];
        let is_stopped = foe.blocks(hit.way) && !hit.blow.is_critical;
        if is_stopped && let Some(claw) = &mut foe.claw {
            claw.blocks_left -= 1;
            let gave_way = claw.blocks_left == 0;
            if gave_way {
                claw.down_for = DOWN_WHEN_BEATEN;
            }
            foe.knock(hit.way * RECOIL);
            let at = foe.position() - hit.way * foe.body.radius;
            self.events.push(FightEvent::Blocked { at, gave_way });
        }
        is_stopped
    }
}
