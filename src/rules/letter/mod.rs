//! What one friend sends another in a link. Each letter is whole in itself, so it can be opened on
//! any device, and needs no server.
//!
//! A code holds the fields and variants of these types by their order, and those of the types
//! within them. To change any of that, raise the version in `code.rs` and go on reading the old one.

mod code;
#[cfg(test)]
mod tests;

pub use code::{LONGEST_CODE, Unreadable};

use super::battleship::{Fleet, Level, Opponent, Options, POSSIBLE_WINS, Side};
use super::captain::Captain;
use super::dice::Seed;
use super::name::Name;
use super::voyage::{Haunting, Storm};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

pub const HIGHEST_SCORE: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Letter {
    Challenge(Challenge),
    Verdict(Verdict),
    Haunted(HauntedFleet),
}

/// A fleet to hunt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// Tells it from another with the same fleet, and gives the Admiral its dice.
    pub number: u32,
    pub sender: Name,
    pub options: Options,
    pub fleet: Fleet,
    pub reply: Option<Reply>,
}

/// What a challenge has when it answers one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    /// That of the challenge that it answers.
    pub number: u32,
    pub to: Name,
    /// Those in which the sender sank the first fleet.
    pub shots: u8,
}

/// Both fleets have been hunted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verdict {
    pub sender: Hunter,
    pub receiver: Hunter,
    /// For another round.
    pub options: Options,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hunter {
    pub name: Name,
    pub shots: u8,
}

/// A finished Voyage, to be sailed against.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HauntedFleet {
    pub haunting: Haunting,
    pub seed: Seed,
    pub level: Level,
    pub captain: Captain,
    pub storm: Storm,
    pub score: u32,
    pub assisted: bool,
    /// In a revenge, the score that it answers.
    pub answers: Option<u32>,
}

impl Letter {
    fn is_possible(&self) -> bool {
        match self {
            Letter::Challenge(challenge) => challenge.is_possible(),
            Letter::Verdict(verdict) => verdict.is_possible(),
            Letter::Haunted(haunted) => haunted.is_possible(),
        }
    }
}

impl Challenge {
    /// It hunts this fleet in the same way for everyone.
    pub fn admiral(&self) -> Opponent {
        Opponent { seed: Seed(self.number.into()), level: Level::Admiral }
    }

    /// For one who has sunk it in so many shots. There is none until both have hunted.
    pub fn verdict(&self, shots: u8) -> Option<Verdict> {
        let reply = self.reply.as_ref()?;
        Some(Verdict {
            sender: Hunter { name: reply.to.clone(), shots },
            receiver: Hunter { name: self.sender.clone(), shots: reply.shots },
            options: self.options,
        })
    }

    pub fn is_possible(&self) -> bool {
        self.fleet.placement().obeys(self.options).is_ok()
            && self.reply.as_ref().is_none_or(Reply::is_possible)
    }
}

impl Reply {
    pub fn is_possible(&self) -> bool {
        POSSIBLE_WINS.contains(&self.shots)
    }
}

impl Verdict {
    /// Fewer shots win, and a draw has no winner. The sender's side is [`Side::Own`].
    pub fn winner(&self) -> Option<Side> {
        match self.sender.shots.cmp(&self.receiver.shots) {
            Ordering::Less => Some(Side::Own),
            Ordering::Equal => None,
            Ordering::Greater => Some(Side::Enemy),
        }
    }

    pub fn is_possible(&self) -> bool {
        POSSIBLE_WINS.contains(&self.sender.shots) && POSSIBLE_WINS.contains(&self.receiver.shots)
    }
}

impl HauntedFleet {
    fn is_possible(&self) -> bool {
        self.haunting.is_possible()
            && self.storm <= Storm::WORST
            && self.score <= HIGHEST_SCORE
            && self.answers.is_none_or(|score| score <= HIGHEST_SCORE)
    }
}
