//! What a shot is worth to the search for the ships that have not been hit.
//!
//! The likeliest square is not the best, because the game lasts until the last ship is found. So
//! each of those ships has a [`Plan`], and a shot is worth the misses that it saves them. The ship
//! with the longest plan is likely to be the last, and weighs most.

use super::berths::{Map, SHIPS};
use super::chances::{Chances, map_of};
use super::plan::{Plan, Unfound, best_square};

/// How many of the likeliest squares are weighed as the next shot.
const CANDIDATES: usize = 16;
/// A square with no more chance than this of an untouched ship is no candidate.
const LEAST_CHANCE: f32 = 1e-3;
/// A ship with no more chance than this of being untouched has no plan.
const LEAST_DOUBT: f32 = 0.01;
/// A certain hit is worth as much as this many misses saved.
const WORTH_OF_A_HIT: f32 = 1.75;

pub struct Search {
    quarries: Vec<Quarry>,
    /// The chance of an untouched ship on each square.
    chances: Map,
}

struct Quarry {
    plan: Plan,
    /// The chance that the ship has not been hit. Its plan supposes that it has not.
    untouched: f32,
}

impl Quarry {
    fn weight(&self) -> f32 {
        // Half a miss more leaves some weight to a ship that is cornered.
        self.untouched * (self.plan.misses + 0.5).powi(2)
    }
}

impl Search {
    /// `ties` are tiny numbers that settle equal choices.
    pub fn new(chances: &Chances, ties: &Map) -> Search {
        let any_ship = chances.map();
        let mut quarries = Vec::new();
        for ship in 0..SHIPS {
            let berths = chances.untouched[ship];
            let untouched: f32 = berths.iter().sum();
            if untouched > LEAST_DOUBT {
                let plan = Plan::for_finding(Unfound::new(ship, berths, &any_ship, ties));
                quarries.push(Quarry { plan, untouched });
            }
        }
        let mut chances = map_of(&chances.untouched);
        for (chance, tie) in chances.iter_mut().zip(ties) {
            *chance += tie;
        }
        Search { quarries, chances }
    }

    /// The misses that a shot here would save the search, from about 0 to 1.
    pub fn saving(&self, square: usize) -> f32 {
        let total: f32 = self.quarries.iter().map(Quarry::weight).sum();
        let share = |quarry: &Quarry| quarry.plan.saving(square) * quarry.weight() / total;
        self.quarries.iter().map(share).sum()
    }

    /// There is none once every ship has been hit.
    pub fn best_shot(&self) -> Option<usize> {
        let last =
            self.quarries.iter().max_by(|one, other| one.weight().total_cmp(&other.weight()))?;
        let mut untried = self.chances;
        let mut best = None;
        let mut highest_worth = f32::NEG_INFINITY;
        for _ in 0..CANDIDATES {
            let square = best_square(&untried, &last.plan.favour);
            let chance = std::mem::take(&mut untried[square]);
            if chance <= LEAST_CHANCE {
                break;
            }
            let worth = self.saving(square) + WORTH_OF_A_HIT * chance;
            if worth > highest_worth {
                best = Some(square);
                highest_worth = worth;
            }
        }
        best
    }

    /// For the rest of a salvo, which is chosen before any call.
    pub fn suppose_a_miss(&mut self, square: usize) {
        self.chances = [0.0; _];
        for Quarry { plan, untouched } in &mut self.quarries {
            let mut unfound = plan.unfound.clone();
            unfound.shoot(square);
            for (chance, more) in self.chances.iter_mut().zip(unfound.chances) {
                *chance += *untouched * more;
            }
            *plan = Plan::for_finding(unfound);
        }
    }
}
