//! The five ships, and where one can lie.

use super::square::{SIDE, Square};
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{EnumCount, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter)]
pub enum ShipKind {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
}

impl ShipKind {
    pub const ALL: [ShipKind; 5] =
        [Self::Carrier, Self::Battleship, Self::Cruiser, Self::Submarine, Self::Destroyer];

    pub fn length(self) -> i32 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Cruiser | Self::Submarine => 3,
            Self::Destroyer => 2,
        }
    }
}

impl fmt::Display for ShipKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub fn turned(self) -> Direction {
        match self {
            Direction::Across => Direction::Down,
            Direction::Down => Direction::Across,
        }
    }

    /// The rows and columns from one square of a ship to the next.
    pub fn step(self) -> (i32, i32) {
        match self {
            Direction::Across => (0, 1),
            Direction::Down => (1, 0),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Direction::Across { "across" } else { "down" })
    }
}

/// Where a ship lies: its top or left square, and the way it runs from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Berth {
    pub start: Square,
    pub direction: Direction,
}

impl Berth {
    /// The squares that `ship` covers from here, as far as the grid goes.
    pub fn squares(self, ship: ShipKind) -> impl Iterator<Item = Square> {
        let (down, right) = self.direction.step();
        let (row, column) = (self.start.row(), self.start.column());
        (0..ship.length()).filter_map(move |n| Square::new(row + n * down, column + n * right))
    }

    pub fn is_inside(self, ship: ShipKind) -> bool {
        self.squares(ship).count() == ship.length() as usize
    }

    /// The berth that puts the ship's `part`-th square on `square`, slid back inside the grid
    /// where it would stick out.
    pub fn holding(ship: ShipKind, part: i32, square: Square, direction: Direction) -> Berth {
        let (down, right) = direction.step();
        let slide =
            |at: i32, step: i32| (at - part * step).clamp(0, SIDE - 1 - (ship.length() - 1) * step);
        let start = Square::new(slide(square.row(), down), slide(square.column(), right));
        Berth { start: start.unwrap_or(square), direction }
    }
}
