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
        if !(0..SIDE).contains(&row) || !(0..SIDE).contains(&column) {
            return None;
        }
        Some(Square((row * SIDE + column) as u8))
    }

    /// The same, or else the square of the grid that is nearest to there.
    pub fn nearest(row: i32, column: i32) -> Square {
        Square((row.clamp(0, SIDE - 1) * SIDE + column.clamp(0, SIDE - 1)) as u8)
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
        let mut squares = Vec::new();
        for row in self.row() - 1..=self.row() + 1 {
            for column in self.column() - 1..=self.column() + 1 {
                if let Some(square) = Square::new(row, column) {
                    squares.push(square);
                }
            }
        }
        squares.into_iter()
    }
}

impl FromStr for Square {
    type Err = NoSuchSquare;

    /// Reads `B7`, `b7`, `b 7` and `7B`.
    fn from_str(text: &str) -> Result<Square, NoSuchSquare> {
        let (letter, digits) = split_off_letter(text.trim()).ok_or(NoSuchSquare)?;
        let digits = digits.trim();
        // `parse` alone would take a plus sign.
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(NoSuchSquare);
        }
        let number: u8 = digits.parse().map_err(|_| NoSuchSquare)?;
        let row = letter.to_ascii_uppercase() - b'A';
        Square::new(row.into(), i32::from(number) - 1).ok_or(NoSuchSquare)
    }
}

/// The letter at either end of the text, and the rest.
fn split_off_letter(text: &str) -> Option<(u8, &str)> {
    match *text.as_bytes() {
        [first, ..] if first.is_ascii_alphabetic() => Some((first, &text[1..])),
        [.., last] if last.is_ascii_alphabetic() => Some((last, &text[..text.len() - 1])),
        _ => None,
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
