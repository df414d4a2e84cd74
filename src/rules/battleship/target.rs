//! What a shooter knows: their own shots, and what was called for each.

use super::ship::ShipKind;
use super::square::{SIDE, Square};
use std::fmt;
use std::ops::RangeInclusive;
use strum::Display;

/// A win takes a shot for each square of the fleet, and at most one for each of the grid.
pub const POSSIBLE_WINS: RangeInclusive<u8> = 17..=100;

/// The answer to a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Miss,
    /// With silent hits it names no ship.
    Hit(Option<ShipKind>),
    Sunk(ShipKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub square: Square,
    pub call: Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum ShipState {
    Safe,
    /// Safe or hit: with silent hits, the enemy's board does not say which.
    Afloat,
    Hit,
    Sunk,
}

/// One side's pegs. It holds no fleet, so whoever reads it cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetGrid {
    shots: Vec<Shot>,
    pegs: [Option<Call>; (SIDE * SIDE) as usize],
}

impl Call {
    /// In one word.
    pub fn outcome(self) -> &'static str {
        match self {
            Call::Miss => "Miss",
            Call::Hit(_) => "Hit",
            Call::Sunk(_) => "Sunk",
        }
    }

    pub fn ship(self) -> Option<ShipKind> {
        match self {
            Call::Miss => None,
            Call::Hit(ship) => ship,
            Call::Sunk(ship) => Some(ship),
        }
    }
}

impl Default for TargetGrid {
    fn default() -> TargetGrid {
        TargetGrid { shots: Vec::new(), pegs: [None; _] }
    }
}

impl TargetGrid {
    pub fn record(&mut self, shot: Shot) {
        self.shots.push(shot);
        self.pegs[shot.square.index()] = Some(shot.call);
    }

    /// Oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn call_at(&self, square: Square) -> Option<Call> {
        self.pegs[square.index()]
    }

    pub fn ships_sunk(&self) -> usize {
        self.shots.iter().filter(|shot| matches!(shot.call, Call::Sunk(_))).count()
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Call::Miss => f.write_str("Miss"),
            Call::Hit(None) => f.write_str("Hit"),
            Call::Hit(Some(ship)) => write!(f, "You hit my {ship}"),
            Call::Sunk(ship) => write!(f, "You sunk my {ship}"),
        }
    }
}
