//! When one hunter came to each square, in their recent games.

use super::berths::{self, BERTHS, MASKS, Map, SQUARES, Weights};
use crate::rules::battleship::Square;

/// The games that are kept, newest last.
pub const SEARCHES_REMEMBERED: usize = 10;
/// A game counts for this much less with each newer one.
const FADING: f32 = 0.9;
/// A square that was never shot counts as this many shots after the last.
const NEVER: usize = 10;

#[derive(Clone, Default)]
pub struct Trail {
    /// For each game, the number of the shot at each square.
    games: Vec<Map>,
}

impl Trail {
    pub fn of(shots: &[Square]) -> Trail {
        let mut trail = Trail::default();
        trail.add(shots);
        trail
    }

    pub fn add(&mut self, shots: &[Square]) {
        if shots.is_empty() {
            return;
        }
        let mut arrivals = [(shots.len() + NEVER) as f32; SQUARES];
        for (number, square) in shots.iter().enumerate() {
            arrivals[square.index()] = number as f32;
        }
        self.games.push(arrivals);
        if self.games.len() > SEARCHES_REMEMBERED {
            self.games.remove(0);
        }
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// The mean of something that is measured on each game's arrivals, with the newer counting more.
    pub fn mean(&self, measure: impl Fn(&Map) -> f32) -> f32 {
        let mut sum = 0.0;
        let mut weight = 0.0;
        for arrivals in &self.games {
            sum = sum * FADING + measure(arrivals);
            weight = weight * FADING + 1.0;
        }
        if weight > 0.0 { sum / weight } else { 0.0 }
    }

    /// How much later than a ship's other berths each was found, in standard deviations.
    pub fn lateness(&self, ship: usize) -> Weights {
        let inside: Vec<usize> = (0..BERTHS).filter(|&berth| MASKS[ship][berth] != 0).collect();
        let count = inside.len() as f32;
        let mut lateness = [0.0; BERTHS];
        for &berth in &inside {
            lateness[berth] = self.mean(|arrivals| first_hit(arrivals, ship, berth));
        }
        let mean = lateness.iter().sum::<f32>() / count;
        let squares: f32 = inside.iter().map(|&berth| (lateness[berth] - mean).powi(2)).sum();
        // With no games, all are alike.
        let deviation = (squares / count).sqrt().max(1e-3);
        for &berth in &inside {
            lateness[berth] = (lateness[berth] - mean) / deviation;
        }
        lateness
    }
}

/// The number of the shot that would have found a ship in this berth.
pub fn first_hit(arrivals: &Map, ship: usize, berth: usize) -> f32 {
    berths::squares(ship, berth).map(|square| arrivals[square]).fold(f32::INFINITY, f32::min)
}
