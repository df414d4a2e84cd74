//! What is known of the rival's fleet beyond the calls. A clue is read off the real fleet, so it
//! cannot lie.

use crate::rules::battleship::{Fleet, SIDE, ShipKind, Square, TargetGrid};
use crate::rules::dice::Dice;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    /// The top left.
    pub first: Square,
    /// The bottom right.
    pub last: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clue {
    pub zone: Zone,
    /// This ship lies wholly in the zone. With none, the clue is a count.
    pub ship: Option<ShipKind>,
    /// Of that ship, or else of all ships, whether hit or not.
    pub ship_squares: usize,
}

impl Zone {
    /// Slid back inside the grid where it would stick out.
    pub fn inside(top: i32, left: i32, rows: i32, columns: i32) -> Zone {
        let top = top.clamp(0, SIDE - rows);
        let left = left.clamp(0, SIDE - columns);
        Zone {
            first: Square::nearest(top, left),
            last: Square::nearest(top + rows - 1, left + columns - 1),
        }
    }

    /// With `middle` in its middle, or just above and left of that.
    pub fn around(middle: Square, rows: i32, columns: i32) -> Zone {
        let top = middle.row() - (rows - 1) / 2;
        let left = middle.column() - (columns - 1) / 2;
        Zone::inside(top, left, rows, columns)
    }

    pub fn contains(self, square: Square) -> bool {
        (self.first.row()..=self.last.row()).contains(&square.row())
            && (self.first.column()..=self.last.column()).contains(&square.column())
    }

    /// Row by row.
    pub fn squares(self) -> Vec<Square> {
        Square::all().filter(|&square| self.contains(square)).collect()
    }

    pub fn is_a_row(self) -> bool {
        self.last.column() - self.first.column() + 1 == SIDE
    }

    pub fn is_a_column(self) -> bool {
        self.last.row() - self.first.row() + 1 == SIDE
    }
}

impl Clue {
    pub(super) fn count(zone: Zone, fleet: &Fleet) -> Clue {
        let mut squares = zone.squares();
        squares.retain(|&square| fleet.placement().ship_at(square).is_some());
        Clue { zone, ship: None, ship_squares: squares.len() }
    }

    /// A box of `side` squares each way, with the ship anywhere in it. No ship is longer than that.
    pub(super) fn sighting(ship: ShipKind, side: i32, fleet: &Fleet, dice: &mut Dice) -> Clue {
        let squares = fleet.squares_of(ship);
        let bow = squares[0];
        let stern = squares[squares.len() - 1];
        let top = dice.random_range(stern.row() + 1 - side..=bow.row());
        let left = dice.random_range(stern.column() + 1 - side..=bow.column());
        Clue {
            zone: Zone::inside(top, left, side, side),
            ship: Some(ship),
            ship_squares: squares.len(),
        }
    }

    pub fn is_true_of(self, fleet: &Fleet) -> bool {
        let Some(ship) = self.ship else { return self == Clue::count(self.zone, fleet) };
        let squares = fleet.squares_of(ship);
        squares.len() == self.ship_squares
            && squares.into_iter().all(|square| self.zone.contains(square))
    }

    /// How many of its ship squares have yet to be hit.
    pub fn still_hidden(self, grid: &TargetGrid) -> usize {
        let mut found = 0;
        for shot in grid.shots() {
            let ship = shot.call.ship();
            let is_meant = ship.is_some() && (self.ship.is_none() || self.ship == ship);
            if is_meant && self.zone.contains(shot.square) {
                found += 1;
            }
        }
        self.ship_squares.saturating_sub(found)
    }

    /// Whether it shows that a square which has not been shot at holds no ship.
    pub fn rules_out(self, square: Square, grid: &TargetGrid) -> bool {
        self.ship.is_none() && self.zone.contains(square) && self.still_hidden(grid) == 0
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_a_row() {
            write!(f, "row {}", self.first.row_letter())
        } else if self.is_a_column() {
            write!(f, "column {}", self.first.column() + 1)
        } else if self.first == self.last {
            write!(f, "{}", self.first)
        } else {
            write!(f, "{} to {}", self.first, self.last)
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let zone = self.zone;
        match (self.ship, self.ship_squares) {
            (Some(ship), _) => write!(f, "The {ship} lies within {zone}"),
            (None, 0) => write!(f, "No ship squares in {zone}"),
            (None, 1) => write!(f, "1 ship square in {zone}"),
            (None, many) => write!(f, "{many} ship squares in {zone}"),
        }
    }
}
