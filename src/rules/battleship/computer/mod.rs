//! The computer's shooting. All that it is ever handed is its own shots with their calls, the
//! agreed terms, and what it remembers of finished games.

mod berths;
mod chances;
mod evidence;
mod habits;
mod search;
#[cfg(test)]
mod tests;

pub use berths::Map;
pub use habits::{FLEETS_REMEMBERED, Habit, Habits};

use super::{Level, Shot, Square, Terms};
use crate::rules::dice::Dice;
use berths::{BERTHS, Mask, SHIPS, bit, with_sides};
use chances::{Chances, map_of};
use evidence::Evidence;
use rand::RngExt;

/// The share of its searching shots that the Captain takes on a whim.
const CAPTAINS_WHIMS: f64 = 0.9;
/// In a salvo, a square beside a hit is worth a shot at this chance. Below it, searching is better.
const WORTH_A_SALVO_SHOT: f32 = 0.2;

const NO_HABIT: [berths::Weights; SHIPS] = [[1.0; BERTHS]; SHIPS];

/// The chance of a ship on each square after these shots, with every legal fleet as likely as any other.
pub fn chances(shots: &[Shot], no_touching: bool) -> Map {
    Chances::of(&Evidence::of(shots, no_touching), &NO_HABIT).map()
}

/// Whether any legal fleet could have given these calls.
pub fn is_possible(shots: &[Shot], no_touching: bool) -> bool {
    Evidence::of(shots, no_touching).is_possible()
}

/// The next `count` shots, all fresh and all different. Only the Admiral reads `habits`.
pub fn choose(
    shots: &[Shot],
    count: usize,
    terms: Terms,
    habits: &Habits,
    dice: &mut Dice,
) -> Vec<Square> {
    let evidence = Evidence::of(shots, terms.options.no_touching);
    let luck: Map = std::array::from_fn(|_| dice.random());
    // Each level ranks the squares. Luck settles ties, and is all that a whim goes by.
    let rank = match terms.level {
        Level::Deckhand => deckhand(&evidence, luck),
        Level::Captain => captain(&evidence, luck, dice.random_bool(CAPTAINS_WHIMS)),
        Level::Admiral => admiral(&evidence, habits, luck, count),
    };
    let mut fresh: Vec<Square> =
        Square::all().filter(|&square| evidence.shot & bit(square) == 0).collect();
    let mut take_best = || {
        let best = (0..fresh.len())
            .max_by(|&a, &b| rank[fresh[a].index()].total_cmp(&rank[fresh[b].index()]))?;
        Some(fresh.remove(best))
    };
    (0..count).map_while(|_| take_best()).collect()
}

fn has(mask: Mask, square: usize) -> bool {
    mask >> square & 1 == 1
}

/// At random until it hits, then next to hits on ships that may not yet be sunk.
fn deckhand(evidence: &Evidence, luck: Map) -> Map {
    let promising = with_sides(evidence.open_hits());
    std::array::from_fn(|square| luck[square] + f32::from(has(promising, square)))
}

/// The likeliest square once it has a hit. Its search is often a whim, but never where no ship fits.
fn captain(evidence: &Evidence, luck: Map, is_whim: bool) -> Map {
    let chances = Chances::of(evidence, &NO_HABIT);
    let (map, struck) = (chances.map(), map_of(&chances.struck));
    std::array::from_fn(|square| match map[square] {
        chance if struck[square] > 0.1 => 2.0 + chance + luck[square] * 1e-5,
        0.0 => 0.0,
        _ if is_whim => luck[square],
        chance => chance + luck[square] * 1e-5,
    })
}

fn admiral(evidence: &Evidence, habits: &Habits, luck: Map, count: usize) -> Map {
    let chances = Chances::of(evidence, &habits.prior(evidence));
    let (map, struck) = (chances.map(), map_of(&chances.struck));
    let ties = luck.map(|luck| luck * 1e-5);
    let mut rank: Map = std::array::from_fn(|square| map[square] + ties[square]);
    let is_lead =
        |square: usize| !has(evidence.shot, square) && struck[square] > WORTH_A_SALVO_SHOT;
    let leads = (0..rank.len()).filter(|&square| is_lead(square)).count();
    if leads < count {
        let plan = search::plan(&chances.untouched, &ties);
        for (place, square) in plan.order.into_iter().enumerate() {
            rank[square] = 200.0 - place as f32;
        }
    }
    for square in (0..rank.len()).filter(|&square| is_lead(square)) {
        rank[square] = 1000.0 * (1.0 + map[square] + ties[square]);
    }
    rank
}
