//! Every place where a ship can lie, numbered, and sets of squares as 128-bit masks.

use crate::rules::battleship::{Berth, Direction, ShipKind, Square};

pub const SQUARES: usize = 100;
pub const SHIPS: usize = ShipKind::ALL.len();
/// A berth's number is its first square, plus 100 if it runs down.
pub const BERTHS: usize = 2 * SQUARES;

pub type Mask = u128;
/// A number for each square.
pub type Map = [f32; SQUARES];
/// A weight for each berth of one ship. It is 0 where the ship cannot lie.
pub type Weights = [f32; BERTHS];

const GRID: Mask = (1 << SQUARES) - 1;
const FIRST_COLUMN: Mask = GRID / ((1 << 10) - 1);

pub const LENGTHS: [usize; SHIPS] = [5, 4, 3, 3, 2];

/// For each ship and berth, its squares; none if it would stick out.
pub static MASKS: std::sync::LazyLock<[[Mask; BERTHS]; SHIPS]> = std::sync::LazyLock::new(|| {
    let mask = |ship: usize, berth: usize| {
        let room = 10 - if berth < SQUARES { berth % 10 } else { berth % SQUARES / 10 };
        squares(ship, berth).filter(|_| LENGTHS[ship] <= room).map(|square| 1 << square).sum()
    };
    std::array::from_fn(|ship| std::array::from_fn(|berth| mask(ship, berth)))
});

pub fn number(berth: Berth) -> usize {
    berth.start.index() + if berth.direction == Direction::Down { SQUARES } else { 0 }
}

pub fn bit(square: Square) -> Mask {
    1 << square.index()
}

fn stride(berth: usize) -> usize {
    if berth < SQUARES { 1 } else { 10 }
}

pub fn squares(ship: usize, berth: usize) -> impl Iterator<Item = usize> {
    (0..LENGTHS[ship]).map(move |part| berth % SQUARES + part * stride(berth))
}

/// The berths that hold a square, and some that stick out and so have no weight.
pub fn through(ship: usize, square: usize) -> impl Iterator<Item = usize> {
    let across = square.saturating_sub(LENGTHS[ship] - 1)..square + 1;
    let down =
        (0..LENGTHS[ship].min(square / 10 + 1)).map(move |part| SQUARES + square - 10 * part);
    across.chain(down)
}

pub fn possible(weights: &Weights) -> impl Iterator<Item = (usize, f32)> {
    weights.iter().copied().enumerate().filter(|&(_, weight)| weight > 0.0)
}

/// Scales the weights to add up to `total`, and returns what they added up to.
pub fn normalise(weights: &mut [f32], total: f32) -> f32 {
    let sum: f32 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight *= if sum > 0.0 { total / sum } else { 0.0 });
    sum
}

fn members(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

fn widened(mask: Mask) -> Mask {
    mask | (mask << 1 & !FIRST_COLUMN) | (mask & !FIRST_COLUMN) >> 1
}

/// The squares, and those that share a side with them.
pub fn with_sides(mask: Mask) -> Mask {
    (widened(mask) | mask << 10 | mask >> 10) & GRID
}

/// The squares, and those that touch them even at a corner.
pub fn with_corners(mask: Mask) -> Mask {
    let wide = widened(mask) & GRID;
    (wide | wide << 10 | wide >> 10) & GRID
}

/// How one ship's chances spread over the grid.
#[derive(Clone)]
pub struct Spread {
    pub squares: Map,
    /// The chance that it covers a square and the next, numbered as berths are.
    joints: Weights,
}

impl Spread {
    const NONE: Spread = Spread { squares: [0.0; SQUARES], joints: [0.0; BERTHS] };

    /// With `no_touching`, a ship also holds the squares around it.
    pub fn of(ship: usize, chances: &Weights, no_touching: bool) -> Spread {
        Spread::NONE.and(ship, chances, no_touching)
    }

    /// Several ships as one. That is near enough, for a berth seldom overlaps two of them.
    pub fn of_all(ships: &[Weights; SHIPS], no_touching: bool) -> Spread {
        (0..SHIPS).fold(Spread::NONE, |spread, ship| spread.and(ship, &ships[ship], no_touching))
    }

    fn and(mut self, ship: usize, chances: &Weights, no_touching: bool) -> Spread {
        for (berth, chance) in possible(chances) {
            let held =
                if no_touching { with_corners(MASKS[ship][berth]) } else { MASKS[ship][berth] };
            members(held).for_each(|square| self.squares[square] += chance);
            members(held & held >> 1).for_each(|square| self.joints[square] += chance);
            members(held & held >> 10).for_each(|square| self.joints[SQUARES + square] += chance);
        }
        self
    }

    /// The chance that it leaves another ship's berth clear. Two ships that overlap share one
    /// more square than they share joints, so the difference counts each overlap once.
    pub fn leaves_clear(&self, ship: usize, berth: usize) -> f32 {
        let shared: f32 = squares(ship, berth).map(|square| self.squares[square]).sum();
        let joints: f32 =
            (0..LENGTHS[ship] - 1).map(|part| self.joints[berth + part * stride(berth)]).sum();
        // Never quite 0, so that rounding cannot rule out what is possible.
        (1.0 - shared + joints).max(1e-6)
    }
}
