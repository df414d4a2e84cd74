//! The five ships, and where one can lie.

use super::square::{SIDE, Square};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumIter};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumCount, EnumIter, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum ShipKind {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
}

impl ShipKind {
    pub fn length(self) -> i32 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Cruiser | Self::Submarine => 3,
            Self::Destroyer => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Across,
    Down,
}

/// The rows and columns from one square of a ship to the next.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub down: i32,
    pub right: i32,
}

impl Direction {
    pub fn turned(self) -> Direction {
        match self {
            Direction::Across => Direction::Down,
            Direction::Down => Direction::Across,
        }
    }

    pub fn step(self) -> Step {
        match self {
            Direction::Across => Step { down: 0, right: 1 },
            Direction::Down => Step { down: 1, right: 0 },
        }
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
        let Step { down, right } = self.direction.step();
        let row = self.start.row();
        let column = self.start.column();
        (0..ship.length())
            .filter_map(move |part| Square::new(row + part * down, column + part * right))
    }

    pub fn is_inside(self, ship: ShipKind) -> bool {
        self.squares(ship).count() == ship.length() as usize
    }

    /// The berth that puts the ship's `part`-th square on `square`, slid back inside the grid
    /// where it would stick out.
    pub fn holding(ship: ShipKind, part: i32, square: Square, direction: Direction) -> Berth {
        let Step { down, right } = direction.step();
        let overhang = ship.length() - 1;
        let last_row = SIDE - 1 - overhang * down;
        let last_column = SIDE - 1 - overhang * right;
        let row = (square.row() - part * down).clamp(0, last_row);
        let column = (square.column() - part * right).clamp(0, last_column);
        let start = Square::new(row, column);
        Berth { start: start.unwrap_or(square), direction }
    }
}
