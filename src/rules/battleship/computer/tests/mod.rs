//! How the computer shoots, learns and hides. This file has the set-ups that the others share.

mod exact_chances;
mod hiding;
mod learning;
mod shooting;

use super::berths::{MASKS, Mask, bit, with_corners, with_sides};
use super::*;
use crate::rules::battleship::{
    Berth, Call, Direction, Fleet, Options, Placement, ShipKind, TargetGrid,
};
use crate::rules::dice::{Purpose, Seed};
use strum::IntoEnumIterator;

const SILENT: Options = Options { silent_hits: true, no_touching: false, salvo: false };

fn dice(seed: u64) -> Dice {
    Seed(seed).dice(Purpose::RandomFleet, 0)
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn after(fleets: &[Fleet]) -> Habits {
    let recollections: Vec<Recollection> =
        fleets.iter().copied().map(Recollection::of_a_fleet).collect();
    Learning::of(&recollections).habits
}

/// Five ships side by side.
fn huddle(top: i32) -> Fleet {
    let mut placement = Placement::default();
    for (row, ship) in (top..).zip(ShipKind::iter()) {
        let berth = Berth { start: Square::new(row, 2).unwrap(), direction: Direction::Across };
        placement.place(ship, berth, SILENT).unwrap();
    }
    placement.try_into().unwrap()
}

/// Every shot that a level takes to sink a fleet.
fn sink(fleet: Fleet, terms: Terms, habits: &Habits, seed: u64) -> Vec<Shot> {
    let mut grid = TargetGrid::default();
    let mut dice = dice(seed);
    while grid.ships_sunk() < 5 {
        let count = if terms.options.salvo { 5.min(100 - grid.shots().len()) } else { 1 };
        let squares = choose(grid.shots(), count, terms, habits, &mut dice);
        assert_eq!(squares.len(), count);
        for square in squares {
            assert_eq!(grid.call_at(square), None, "{square} again");
            grid.record(Shot { square, call: fleet.call(square, &grid, terms.options) });
        }
    }
    grid.shots().to_vec()
}
