//! A letter as a code that chats and mail leave alone: its version, a hyphen, and then only small
//! letters and digits.
//!
//! Those are a checksum and the letter's bytes, in base 32. The bytes are scrambled by dice that the
//! checksum seeds. That hides a fleet from the eye, and not from anyone who has read this file.

use super::Letter;
use crate::rules::dice::{Purpose, Seed};
use data_encoding::BASE32_NOPAD;
use rand::RngExt;
use std::str::FromStr;
use strum::Display;

const VERSION: u32 = 1;
/// In characters. The game writes none that is over 400, which leaves room for an address.
pub const LONGEST_CODE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Unreadable {
    #[strum(to_string = "Your friend's link has been cut short or altered. Ask for it again")]
    Damaged,
    #[strum(to_string = "That link is too long: a friend's link has at most 500 characters")]
    Oversized,
    #[strum(
        to_string = "Your friend's link is from a newer version of the game. Update or reload the game, and open it again"
    )]
    Newer,
}

impl Letter {
    pub fn code(&self) -> String {
        seal(postcard::to_allocvec(self).expect("a letter is plain data"))
    }
}

impl FromStr for Letter {
    type Err = Unreadable;

    fn from_str(code: &str) -> Result<Letter, Unreadable> {
        let (version, text) = code.split_once('-').ok_or(Unreadable::Damaged)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged),
        }
        if code.len() > LONGEST_CODE {
            return Err(Unreadable::Oversized);
        }
        let bytes = unseal(text).ok_or(Unreadable::Damaged)?;
        let letter: Letter = postcard::from_bytes(&bytes).map_err(|_| Unreadable::Damaged)?;
        if letter.is_possible() { Ok(letter) } else { Err(Unreadable::Damaged) }
    }
}

pub(super) fn seal(mut bytes: Vec<u8>) -> String {
    let checksum = crc32fast::hash(&bytes);
    scramble(&mut bytes, checksum);
    let sealed = [&checksum.to_le_bytes()[..], &bytes].concat();
    format!("{VERSION}-{}", BASE32_NOPAD.encode(&sealed).to_ascii_lowercase())
}

fn unseal(text: &str) -> Option<Vec<u8>> {
    // Mail breaks long lines.
    let text = text.replace(char::is_whitespace, "").to_ascii_uppercase();
    let sealed = BASE32_NOPAD.decode(text.as_bytes()).ok()?;
    let (checksum, scrambled) = sealed.split_first_chunk()?;
    let checksum = u32::from_le_bytes(*checksum);
    let mut bytes = scrambled.to_vec();
    scramble(&mut bytes, checksum);
    if crc32fast::hash(&bytes) == checksum { Some(bytes) } else { None }
}

/// Doing it again undoes it.
fn scramble(bytes: &mut [u8], checksum: u32) {
    let mut dice = Seed(checksum.into()).dice(Purpose::Letters, 0);
    for byte in bytes {
        *byte ^= dice.random::<u8>();
    }
}
