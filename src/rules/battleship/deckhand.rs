//! The simplest computer: it shoots at random until it hits, then next to its hits on ships that
//! are not yet sunk.

use super::{ShipState, Square, TargetGrid};
use crate::rules::dice::Dice;
use rand::seq::IndexedRandom;

/// A square not yet shot at, or `None` if there is none.
pub fn choose(grid: &TargetGrid, dice: &mut Dice) -> Option<Square> {
    let is_open_hit = |square: Square| {
        let ship = grid.call_at(square).and_then(|call| call.ship());
        ship.is_some_and(|ship| grid.state_of(ship) != ShipState::Sunk)
    };
    let fresh: Vec<Square> = Square::all().filter(|&s| grid.call_at(s).is_none()).collect();
    let promising: Vec<Square> =
        fresh.iter().copied().filter(|square| square.neighbours().any(is_open_hit)).collect();
    promising.choose(dice).or_else(|| fresh.choose(dice)).copied()
}
