//! How each level ranks the squares. The highest is shot first.
//!
//! `luck` is a number from 0 to 1 for each square. It settles ties, and is all that a whim goes by.

use super::berths::{Map, SQUARES, has, with_sides};
use super::chances::{Chances, map_of};
use super::evidence::Evidence;
use super::search::Search;
use super::{Habits, NO_HABIT};
use crate::rules::dice::Dice;
use rand::RngExt;
use std::array::from_fn;

/// Luck is scaled down by this where it should only settle ties.
const TIE_BREAK: f32 = 1e-5;

/// The share of its searching shots that the Captain takes on a whim.
const CAPTAINS_WHIMS: f64 = 0.9;
/// The Captain follows up a square with more than this chance of holding a ship that it has hit.
const WORTH_FOLLOWING_UP: f32 = 0.1;
/// Above any chance and any luck.
const FOLLOW_UP_RANK: f32 = 2.0;

/// In a salvo, a square beside a hit is worth a shot at this chance. Below it, searching is better.
const WORTH_A_SALVO_SHOT: f32 = 0.2;
/// A lead counts for this many times more for each miss that it would save the search.
const WORTH_OF_A_USEFUL_MISS: f32 = 2.1;
/// A lead with more than this chance is shot before any other.
const CERTAIN: f32 = 0.99;
/// The Admiral ranks its leads highest, then its plan of search, and then the rest by their chances.
const LEAD_RANK: f32 = 1000.0;
const PLAN_RANK: f32 = 200.0;

/// At random until it hits, then next to hits on ships that may not yet be sunk.
pub fn deckhand(evidence: &Evidence, luck: &Map) -> Map {
    let promising = with_sides(evidence.open_hits());
    from_fn(|square| if has(promising, square) { luck[square] + 1.0 } else { luck[square] })
}

/// The likeliest square once it has a hit. Its search is often a whim, but never where no ship fits.
pub fn captain(evidence: &Evidence, luck: &Map, dice: &mut Dice) -> Map {
    let is_whim = dice.random_bool(CAPTAINS_WHIMS);
    let chances = Chances::of(evidence, &NO_HABIT);
    let map = chances.map();
    let struck = map_of(&chances.struck);
    from_fn(|square| {
        let chance = map[square];
        let tie = luck[square] * TIE_BREAK;
        if struck[square] > WORTH_FOLLOWING_UP {
            FOLLOW_UP_RANK + chance + tie
        } else if chance == 0.0 {
            0.0
        } else if is_whim {
            luck[square]
        } else {
            chance + tie
        }
    })
}

/// Follows up its hits, and spends what is left of its `shots` on a planned search.
pub fn admiral(evidence: &Evidence, luck: &Map, habits: &Habits, shots: usize) -> Map {
    let chances = Chances::of(evidence, &habits.prior(evidence));
    let map = chances.map();
    let struck = map_of(&chances.struck);
    let ties = luck.map(|luck| luck * TIE_BREAK);
    let is_lead = |square| !has(evidence.shot, square) && struck[square] > WORTH_A_SALVO_SHOT;
    let leads: Vec<usize> = (0..SQUARES).filter(|&square| is_lead(square)).collect();

    let mut search = Search::new(&chances, &ties);
    let mut rank: Map = from_fn(|square| map[square] + ties[square]);
    for &square in &leads {
        rank[square] =
            LEAD_RANK * (1.0 + worth_of_a_lead(map[square], square, &search) + ties[square]);
    }
    let mut just_picked = leads;
    for place in just_picked.len()..shots {
        for square in just_picked {
            search.suppose_a_miss(square);
        }
        let Some(square) = search.best_shot() else { break };
        rank[square] = PLAN_RANK - place as f32;
        just_picked = vec![square];
    }
    rank
}

/// A miss beside a hit costs little if the search would have had to shoot that square anyway.
fn worth_of_a_lead(chance: f32, square: usize, search: &Search) -> f32 {
    let saving = if chance > CERTAIN { 1.0 } else { search.saving(square).clamp(0.0, 1.0) };
    chance * (1.0 + WORTH_OF_A_USEFUL_MISS * saving)
}
