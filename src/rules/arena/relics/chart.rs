//! The relics of the Chart's family that act in a fight. The rest are in `voyage/chart_relics.rs`.

use crate::rules::arena::triggers::Trigger;
use crate::rules::arena::{Cause, Fight};
use crate::rules::geometry::{Capsule, Vec2};

const SPYGLASS_EVERY: u32 = 40;
const COIN_GAP: u32 = 6;
const COIN_PERCENT: u32 = 35;

/// The Voyage hears that it has acted, and loads the Scout.
pub fn spyglass(fight: &mut Fight, trigger: Trigger) -> bool {
    fight.every_slain(trigger, SPYGLASS_EVERY).is_some()
}

pub fn lodestone(fight: &mut Fight, trigger: Trigger) -> bool {
    if !fight.is_due(trigger, COIN_GAP) {
        return false;
    }
    let mut has_cut = false;
    for place in 0..fight.loot.on_deck.len() {
        let coin = fight.loot.on_deck[place].body;
        let edge = Capsule::round(coin.position, coin.radius);
        if coin.step() != Vec2::ZERO && !fight.foes_in(edge).is_empty() {
            fight.wound_all(edge, fight.might(COIN_PERCENT), Cause::Relic);
            has_cut = true;
        }
    }
    has_cut
}
