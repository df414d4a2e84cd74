//! One seed, and a separate stream of dice for each purpose, so that a choice in one place never
//! shifts the luck in another.

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use std::{num::ParseIntError, str::FromStr};

/// A generator that gives the same numbers on 32-bit and 64-bit machines.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// Stored as a string, because many JSON readers round numbers above 2^53.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub u64);

/// What dice are wanted for. New purposes go at the end, to keep the others' streams.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    NextGame,
    Robots,
    ComputerName,
    ComputerFleet,
    ComputerShot,
    RandomFleet,
    Effects,
    Forge,
    Crew,
    Blows,
    Levels,
    Parts,
    Enchantments,
    Daily,
    Hazards,
    Marks,
    Boss,
    Flotsam,
    Sightings,
    Chests,
    Letters,
}

impl Seed {
    /// The dice for one `stage` of a purpose, such as the computer's twelfth shot.
    pub fn dice(self, purpose: Purpose, stage: u32) -> Dice {
        let scrambled: u64 = Dice::seed_from_u64(self.0).random();
        let stream = ((purpose as u64) << 32) | u64::from(stage);
        Dice::seed_from_u64(scrambled ^ stream)
    }

    /// The seed of the game after this one.
    pub fn next(self) -> Seed {
        Seed(self.dice(Purpose::NextGame, 0).random())
    }
}

/// One of several outcomes, each listed with its weight.
pub fn draw<T: Copy>(odds: &[(T, u32)], dice: &mut Dice) -> T {
    let tickets: u32 = odds.iter().map(|&(_, weight)| weight).sum();
    let mut ticket = dice.random_range(0..tickets);
    for &(outcome, weight) in odds {
        if ticket < weight {
            return outcome;
        }
        ticket -= weight;
    }
    unreachable!("every ticket belongs to an outcome")
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Seed, ParseIntError> {
        text.parse().map(Seed)
    }
}

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Seed, &'static str> {
        text.parse().map_err(|_| "a seed is not a whole number")
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> String {
        seed.0.to_string()
    }
}
