//! Every place where a ship can lie, numbered, and sets of squares as 128-bit masks.

use crate::rules::battleship::{self, Berth, Direction, Fleet, ShipKind, Square};
use std::array::from_fn;
use std::sync::LazyLock;
use strum::EnumCount;

pub const SIDE: usize = battleship::SIDE as usize;
pub const SQUARES: usize = SIDE * SIDE;
pub const SHIPS: usize = ShipKind::COUNT;
/// A berth's number is its first square, plus 100 if it runs down.
pub const BERTHS: usize = 2 * SQUARES;

/// A set of squares, with a bit for each.
pub type Mask = u128;
/// A number for each square.
pub type Map = [f32; SQUARES];
/// A weight for each berth of one ship. It is 0 where the ship cannot lie.
pub type Weights = [f32; BERTHS];

/// A set of ships, with a bit for each.
pub type ShipSet = usize;

/// The number of each ship's berth.
pub type FleetBerths = [usize; SHIPS];

pub const DESTROYER: usize = ShipKind::Destroyer as usize;
pub const ALL_SHIPS: ShipSet = (1 << SHIPS) - 1;
const GRID: Mask = (1 << SQUARES) - 1;
const FIRST_ROW: Mask = (1 << SIDE) - 1;
/// The grid is the first row repeated at each square of the first column, and so their product.
const FIRST_COLUMN: Mask = GRID / FIRST_ROW;

pub const LENGTHS: [usize; SHIPS] = [5, 4, 3, 3, 2];

/// For each ship and berth, its squares; none if it would stick out.
pub static MASKS: LazyLock<[[Mask; BERTHS]; SHIPS]> =
    LazyLock::new(|| from_fn(|ship| from_fn(|berth| mask_of(ship, berth))));

fn mask_of(ship: usize, berth: usize) -> Mask {
    let first = berth % SQUARES;
    let start = if runs_across(berth) { column(first) } else { row(first) };
    if start + LENGTHS[ship] > SIDE {
        return 0;
    }
    let mut mask = 0;
    for square in squares(ship, berth) {
        mask |= 1 << square;
    }
    mask
}

fn number(berth: Berth) -> usize {
    match berth.direction {
        Direction::Across => berth.start.index(),
        Direction::Down => SQUARES + berth.start.index(),
    }
}

pub fn numbers(fleet: &Fleet) -> FleetBerths {
    let mut numbers = [0; SHIPS];
    for (ship, berth) in fleet.placement().ships() {
        numbers[ship as usize] = number(berth);
    }
    numbers
}

pub fn runs_across(berth: usize) -> bool {
    berth < SQUARES
}

pub fn row(square: usize) -> usize {
    square / SIDE
}

pub fn column(square: usize) -> usize {
    square % SIDE
}

pub fn bit(square: Square) -> Mask {
    1 << square.index()
}

pub fn has(mask: Mask, square: usize) -> bool {
    (mask >> square) & 1 == 1
}

pub fn includes(ships: ShipSet, ship: usize) -> bool {
    (ships >> ship) & 1 == 1
}

/// From one square of a berth to the next.
pub fn stride(berth: usize) -> usize {
    if runs_across(berth) { 1 } else { SIDE }
}

pub fn squares(ship: usize, berth: usize) -> impl Iterator<Item = usize> {
    (0..LENGTHS[ship]).map(move |part| berth % SQUARES + part * stride(berth))
}

/// The berths that hold a square, and some that stick out and so have no weight.
pub fn through(ship: usize, square: usize) -> impl Iterator<Item = usize> {
    let across = square.saturating_sub(LENGTHS[ship] - 1)..square + 1;
    let parts = LENGTHS[ship].min(row(square) + 1);
    let down = (0..parts).map(move |part| SQUARES + square - SIDE * part);
    across.chain(down)
}

/// Each berth that has any weight, with that weight.
pub fn possible(weights: &Weights) -> impl Iterator<Item = (usize, f32)> {
    weights.iter().copied().enumerate().filter(|&(_, weight)| weight > 0.0)
}

/// Scales the weights to add up to `total`, and returns what they added up to.
pub fn normalise(weights: &mut [f32], total: f32) -> f32 {
    let sum: f32 = weights.iter().sum();
    let scale = if sum > 0.0 { total / sum } else { 0.0 };
    for weight in weights {
        *weight *= scale;
    }
    sum
}

/// The squares of all the ships but one.
pub fn of_other_ships(masks: &[Mask; SHIPS], ship: usize) -> Mask {
    let mut union = 0;
    for (other, mask) in masks.iter().enumerate() {
        if other != ship {
            union |= mask;
        }
    }
    union
}

/// The squares, and those to their left and right. None wraps round into another row.
fn widened(mask: Mask) -> Mask {
    let to_the_right = (mask << 1) & !FIRST_COLUMN;
    let to_the_left = (mask & !FIRST_COLUMN) >> 1;
    (mask | to_the_right | to_the_left) & GRID
}

/// The squares, and those above and below them.
fn heightened(mask: Mask) -> Mask {
    (mask | (mask << SIDE) | (mask >> SIDE)) & GRID
}

/// The squares, and those that share a side with them.
pub fn with_sides(mask: Mask) -> Mask {
    widened(mask) | heightened(mask)
}

/// The squares, and those that touch them even at a corner.
pub fn with_corners(mask: Mask) -> Mask {
    heightened(widened(mask))
}
