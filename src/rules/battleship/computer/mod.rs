//! The computer's shooting. All that it is ever handed is its own shots with their calls, the
//! agreed terms, and what it remembers of finished games.

mod berths;
mod chances;
mod counting;
mod evidence;
mod habit;
mod habits;
mod levels;
mod search;
mod spread;
#[cfg(test)]
mod tests;
mod ways;

pub use berths::Map;
pub use habit::Habit;
pub use habits::{FLEETS_REMEMBERED, Habits};

use super::{Level, Shot, Square, Terms};
use crate::rules::dice::Dice;
use berths::{BERTHS, SHIPS, Weights, has};
use chances::Chances;
use evidence::Evidence;
use rand::RngExt;

const NO_HABIT: [Weights; SHIPS] = [[1.0; BERTHS]; SHIPS];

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
