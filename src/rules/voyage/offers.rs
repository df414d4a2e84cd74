//! What a Voyage offers and sends. Each offer has its own dice, so it follows from the seed and
//! the place in the run, and never from an earlier choice.

use crate::rules::battleship::Level;
use crate::rules::dice::{Purpose, Seed};
use crate::rules::monster::{Ability, Base};
use crate::rules::warrior::Enchantment;
use rand::RngExt;
use rand::seq::SliceRandom;
use strum::IntoEnumIterator;

pub const BOARDINGS: usize = 5;
pub const MOST_DARES: usize = 5;
pub const SHOTS_PER_DARE: usize = 2;
/// The visits to the forge in a hundred at which `god` is on show.
const GOD_PERCENT: u32 = 5;

/// The monsters in a boarding, from 1, when the alarm has been raised on so many ships.
///
/// A crew that tests those who dare would kill a newcomer to the level. So crews start small, and
/// grow only for those who dare.
pub fn crew(level: Level, boarding: usize, alarms: usize) -> u32 {
    let crews = match level {
        Level::Deckhand => [15, 16, 16, 16, 17],
        Level::Captain => [16, 17, 19, 20, 22],
        Level::Admiral => [30, 31, 32, 33, 35],
    };
    crews[boarding.clamp(1, BOARDINGS) - 1] + reinforcements(level) * alarms as u32
}

/// The first dare on a ship raises the alarm, which adds so many to its crew and every later one.
pub fn reinforcements(level: Level) -> u32 {
    match level {
        Level::Deckhand => 0,
        Level::Captain => 6,
        Level::Admiral => 8,
    }
}

/// The robots in a raid.
pub fn robots(level: Level) -> u32 {
    match level {
        Level::Deckhand => 32,
        Level::Captain => 41,
        Level::Admiral => 64,
    }
}

/// One step in building a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Base(Base),
    Ability(Ability),
}

/// Two different bases at step 0, and two different abilities at each step after it.
pub fn parts(seed: Seed, boarding: usize, step: usize) -> [Offer; 2] {
    let mut all = if step == 0 {
        Base::MENU.map(Offer::Base).to_vec()
    } else {
        Ability::MENU.map(Offer::Ability).to_vec()
    };
    all.shuffle(&mut seed.dice(Purpose::Parts, (boarding * 100 + step) as u32));
    [all[0], all[1]]
}

/// Three different enchantments.
pub fn enchantments(seed: Seed, boarding: usize) -> [Enchantment; 3] {
    let mut dice = seed.dice(Purpose::Enchantments, boarding as u32);
    let mut common: Vec<Enchantment> =
        Enchantment::iter().filter(|&enchantment| enchantment != Enchantment::God).collect();
    common.shuffle(&mut dice);
    let is_lucky = dice.random_range(0..100) < GOD_PERCENT;
    [common[0], common[1], if is_lucky { Enchantment::God } else { common[2] }]
}
