//! The computer's shooting and hiding. All that it is ever handed is its own shots with their calls, the
//! agreed terms, and what it remembers of finished games.

mod berths;
mod chances;
mod counting;
mod evidence;
mod habit;
mod habits;
mod hideouts;
mod levels;
mod memory;
mod plan;
mod search;
mod spread;
#[cfg(test)]
mod tests;
mod trail;
mod ways;

pub use berths::Map;
pub use habit::{Habit, pull_on_people};
pub use habits::{FLEETS_REMEMBERED, Habits};
pub use hideouts::Hideouts;
pub use memory::{Learning, Recollection};
pub use trail::SEARCHES_REMEMBERED;

use super::{Level, Shot, Square, Terms};
use crate::rules::dice::Dice;
use berths::{BERTHS, SHIPS, Weights, has};
use chances::{Chances, map_of};
use evidence::Evidence;
use rand::RngExt;

const NO_HABIT: [Weights; SHIPS] = [[1.0; BERTHS]; SHIPS];

/// The chance of a ship on each square after these shots, with every legal fleet as likely as any other.
pub fn chances(shots: &[Shot], no_touching: bool) -> Map {
    Chances::of(&Evidence::of(shots, no_touching), &NO_HABIT).map()
}

/// What a shooter can know, for the coach.
pub struct Survey {
    /// As from [`chances`].
    pub chances: Map,
    /// The part of those that comes from ships which have been hit.
    pub wounded: Map,
    /// The hits that may be on a ship still afloat.
    pub open_hits: Vec<Square>,
}

pub fn survey(shots: &[Shot], no_touching: bool) -> Survey {
    let evidence = Evidence::of(shots, no_touching);
    let chances = Chances::of(&evidence, &NO_HABIT);
    let open = evidence.open_hits();
    Survey {
        chances: chances.map(),
        wounded: map_of(&chances.struck),
        open_hits: Square::all().filter(|square| has(open, square.index())).collect(),
    }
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
    let rank = match terms.level {
        Level::Deckhand => levels::deckhand(&evidence, &luck),
        Level::Captain => levels::captain(&evidence, &luck, dice),
        Level::Admiral => levels::admiral(&evidence, &luck, habits, count),
    };
    let mut fresh: Vec<Square> = Square::all().collect();
    fresh.retain(|square| !has(evidence.shot, square.index()));
    let mut chosen = Vec::new();
    while chosen.len() < count {
        let Some(best) = highest_ranked(&fresh, &rank) else { break };
        fresh.retain(|&square| square != best);
        chosen.push(best);
    }
    chosen
}

fn highest_ranked(squares: &[Square], rank: &Map) -> Option<Square> {
    squares.iter().copied().max_by(|one, other| rank[one.index()].total_cmp(&rank[other.index()]))
}
