//! The coach: each shot of a finished game beside the best that there was.

use super::computer::{self, Map};
use super::{SeatView, Shot, Side, Square};

/// A square is better than another only by more than rounding could explain.
const ROUNDING: f32 = 1e-4;
/// A shot is weak if it gave away more than this chance of a hit.
const WEAK_SHOT_COST: f32 = 0.005;
const MOST_WEAK_SHOTS: usize = 3;

/// One shot, and what its shooter could have known.
pub struct ReviewedShot {
    pub shot: Shot,
    /// How many of the side's shots had been called.
    pub known: usize,
    pub chances: Map,
    /// The likeliest square that was still free.
    pub best: Square,
}

impl ReviewedShot {
    pub fn chance(&self) -> f32 {
        self.chances[self.shot.square.index()]
    }

    pub fn best_chance(&self) -> f32 {
        self.chances[self.best.index()]
    }

    /// The chance of a hit that was given away.
    pub fn cost(&self) -> f32 {
        self.best_chance() - self.chance()
    }
}

/// One side's game.
pub struct Review {
    pub moments: Vec<ReviewedShot>,
}

impl Review {
    pub fn of(game: SeatView, side: Side) -> Review {
        let shots = game.target_grid(side).shots();
        let no_touching = game.options().no_touching;
        let entries = game.log().into_iter().filter(|entry| entry.side == side);
        let mut moments = Vec::new();
        for (index, entry) in entries.enumerate() {
            let chances = computer::chances(&shots[..entry.known], no_touching);
            let best = best_square(&chances, entry.shot.square, &shots[..index]);
            moments.push(ReviewedShot { shot: entry.shot, known: entry.known, chances, best });
        }
        Review { moments }
    }

    /// The chances taken as a share of the best that there were, in percent.
    pub fn rating(&self) -> u32 {
        let taken: f32 = self.moments.iter().map(ReviewedShot::chance).sum();
        let best: f32 = self.moments.iter().map(ReviewedShot::best_chance).sum();
        // A game with no shots would otherwise divide by 0.
        let percent = 100.0 * taken / best.max(1e-6);
        percent.round() as u32
    }

    /// Up to three shots that gave away most, worst first, by their place in the game.
    pub fn costliest(&self) -> Vec<usize> {
        let mut costliest = Vec::new();
        while costliest.len() < MOST_WEAK_SHOTS {
            let Some(next) = self.costliest_besides(&costliest) else { break };
            costliest.push(next);
        }
        costliest
    }

    /// Of two weak shots that cost the same, it is the earlier.
    fn costliest_besides(&self, found: &[usize]) -> Option<usize> {
        let mut costliest = None;
        let mut highest_cost = WEAK_SHOT_COST;
        for (index, moment) in self.moments.iter().enumerate() {
            if moment.cost() > highest_cost && !found.contains(&index) {
                costliest = Some(index);
                highest_cost = moment.cost();
            }
        }
        costliest
    }
}

/// The likeliest square that no `earlier` shot took. The one that was `chosen` wins a tie.
fn best_square(chances: &Map, chosen: Square, earlier: &[Shot]) -> Square {
    let mut best = chosen;
    for square in Square::all() {
        let is_free = earlier.iter().all(|shot| shot.square != square);
        if is_free && chances[square.index()] > chances[best.index()] + ROUNDING {
            best = square;
        }
    }
    best
}
