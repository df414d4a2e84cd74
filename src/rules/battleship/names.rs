//! What the computer is called.

use crate::rules::dice::{Purpose, Seed};
use rand::RngExt;

pub const COMPUTER_NAMES: [&str; 8] =
    ["Rusty", "Sprocket", "Barnacle", "Gasket", "Rivet", "Bilge", "Ratchet", "Piston"];

/// The computer's name for a game. It is never the same as the person's.
pub fn computer_name(seed: Seed, person: &str) -> &'static str {
    let mut drawn = seed.dice(Purpose::ComputerName, 0).random_range(0..COMPUTER_NAMES.len());
    if COMPUTER_NAMES[drawn].eq_ignore_ascii_case(person) {
        drawn = (drawn + 1) % COMPUTER_NAMES.len();
    }
    COMPUTER_NAMES[drawn]
}
