//! A square of the grid, and its name.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Rows and columns in a grid.
pub const SIDE: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Square(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSuchSquare;

impl Square {
    /// Rows and columns count from 0.
    pub fn new(row: i32, column: i32) -> Option<Square> {
        let inside = (0..SIDE).contains(&row) && (0..SIDE).contains(&column);
        inside.then(|| Square((row * SIDE + column) as u8))
    }

    /// A1 to J10, row by row.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..(SIDE * SIDE) as u8).map(Square)
    }

    pub fn row(self) -> i32 {
        i32::from(self.0) / SIDE
    }

    pub fn column(self) -> i32 {
        i32::from(self.0) % SIDE
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row_letter(self) -> char {
        char::from(b'A' + self.row() as u8)
    }

    /// This square and those that touch it, even at a corner.
    pub fn surroundings(self) -> impl Iterator<Item = Square> {
        (0..9).filter_map(move |n| Square::new(self.row() + n / 3 - 1, self.column() + n % 3 - 1))
    }
}

impl FromStr for Square {
    type Err = NoSuchSquare;

    /// Reads `B7`, `b7`, `b 7` and `7B`.
    fn from_str(text: &str) -> Result<Square, NoSuchSquare> {
        let text = text.trim();
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let number = text.strip_prefix(is_letter).or_else(|| text.strip_suffix(is_letter));
        let number = number.map(str::trim).filter(|n| n.bytes().all(|b| b.is_ascii_digit()));
        let column: u8 = number.and_then(|n| n.parse().ok()).ok_or(NoSuchSquare)?;
        let letter = text.bytes().find(u8::is_ascii_alphabetic).ok_or(NoSuchSquare)?;
        let row = letter.to_ascii_uppercase() - b'A';
        Square::new(row.into(), i32::from(column) - 1).ok_or(NoSuchSquare)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.row_letter(), self.column() + 1)
    }
}

impl fmt::Display for NoSuchSquare {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("A square is a row from A to J and a column from 1 to 10, such as B7")
    }
}

impl TryFrom<String> for Square {
    type Error = NoSuchSquare;

    fn try_from(text: String) -> Result<Square, NoSuchSquare> {
        text.parse()
    }
}

impl From<Square> for String {
    fn from(square: Square) -> String {
        square.to_string()
    }
}
