//! The coach: each shot of a finished game beside the best that there was.

use super::computer::{self, Map};
use super::{Game, Shot, Side, Square};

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
    pub fn of(game: &Game, side: Side) -> Review {
        let shots = game.target_grid(side).shots();
        let entries = game.log().iter().filter(|entry| entry.side == side).enumerate();
        let moments = entries.map(|(index, entry)| {
            let chances =
                computer::chances(&shots[..entry.known], game.terms().options.no_touching);
            let free = Square::all()
                .filter(|&square| shots[..index].iter().all(|shot| shot.square != square));
            let better = |best: Square, other: Square| {
                if chances[other.index()] > chances[best.index()] + 1e-4 { other } else { best }
            };
            ReviewedShot {
                shot: entry.shot,
                known: entry.known,
                chances,
                best: free.fold(entry.shot.square, better),
            }
        });
        Review { moments: moments.collect() }
    }

    /// The chances taken as a share of the best that there were, in percent.
    pub fn rating(&self) -> u32 {
        let total = |chance: fn(&ReviewedShot) -> f32| self.moments.iter().map(chance).sum::<f32>();
        (100.0 * total(ReviewedShot::chance) / total(ReviewedShot::best_chance).max(1e-6)).round()
            as u32
    }

    /// Up to three shots that gave away most, worst first, by their place in the game.
    pub fn costliest(&self) -> Vec<usize> {
        let mut worst: Vec<usize> = Vec::new();
        for _ in 0..3 {
            let rest = (0..self.moments.len())
                .rev()
                .filter(|index| !worst.contains(index) && self.moments[*index].cost() > 0.005);
            worst.extend(
                rest.max_by(|&a, &b| self.moments[a].cost().total_cmp(&self.moments[b].cost())),
            );
        }
        worst
    }
}
