//! Battleship: two seats, for people or for the computer.
//!
//! A [`Fleet`] is secret. A shooter learns about it only through [`Call`]s, which go on their
//! [`TargetGrid`], and that grid is all that the computer's gunner is ever handed.

pub mod computer;
mod fleet;
mod game;
mod names;
mod opponent;
mod options;
mod review;
mod ship;
mod square;
mod target;
#[cfg(test)]
mod tests;

pub use fleet::{Fleet, Misplaced, Placement, Unplaced};
pub use game::{Game, Illegal, LogEntry, Seat, SeatView, Side};
pub use names::{COMPUTER_NAMES, computer_name};
pub use opponent::{COMPUTER, Opponent, PERSON};
pub use options::{Level, Options, Terms};
pub use review::{Marksmanship, Mistake, Review, ReviewedShot, Weakness};
pub use ship::{Berth, Direction, ShipKind, Step};
pub use square::{NoSuchSquare, SIDE, Square};
pub use target::{Call, POSSIBLE_WINS, ShipState, Shot, TargetGrid};
