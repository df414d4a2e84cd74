//! What floats on the chart's empty squares. It follows from the seed and the fleet, so it is not stored.

use super::Stranger;
use crate::rules::battleship::{Fleet, Square};
use crate::rules::dice::{Purpose, Seed};
use rand::seq::SliceRandom;

pub const RUM_HP: u32 = 10;
/// What rum sells for, to a captain who is unhurt.
pub const RUM_DOUBLOONS: u32 = 25;
/// What a bottle sells for, when every ship has been found.
pub const BOTTLE_DOUBLOONS: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cargo {
    Bottle,
    Rum,
    Chest,
    Stranger(Stranger),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flotsam {
    pub square: Square,
    pub cargo: Cargo,
    /// It bobs on the chart before it is found.
    pub is_showing: bool,
}

/// Two each of bottles, rum, castaways, traders and chests. One of each shows.
pub fn scatter(seed: Seed, fleet: &Fleet) -> Vec<Flotsam> {
    let mut dice = seed.dice(Purpose::Flotsam, 0);
    let mut castaways = Stranger::CASTAWAYS;
    castaways.shuffle(&mut dice);
    let mut traders = Stranger::TRADERS;
    traders.shuffle(&mut dice);
    let mut empty: Vec<Square> = Square::all().collect();
    empty.retain(|&square| fleet.placement().ship_at(square).is_none());
    empty.shuffle(&mut dice);

    let mut flotsam = Vec::new();
    for (set, is_showing) in [true, false].into_iter().enumerate() {
        let castaway = Cargo::Stranger(castaways[set]);
        let trader = Cargo::Stranger(traders[set]);
        for cargo in [Cargo::Bottle, Cargo::Rum, castaway, trader, Cargo::Chest] {
            flotsam.push(Flotsam { square: empty[flotsam.len()], cargo, is_showing });
        }
    }
    flotsam
}
