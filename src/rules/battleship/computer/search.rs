//! Looking for ships when no hit is open.
//!
//! The likeliest square is not the best, because the game lasts until the last ship is found, and
//! that is usually the smallest. So whole orders of search are planned, supposing that every shot
//! misses, and the one that expects to find all the ships soonest is begun.

use super::berths::{self, LENGTHS, Map, SHIPS, SQUARES, Weights, possible};
use std::array::from_fn;

/// A plan that follows a lattice counts its squares for this much more.
const LATTICE_FAVOUR: f32 = 1.3;
/// How many of the best first shots are each played out.
const OPENINGS: usize = 14;
/// A first shot that is worth no more than this is not tried.
const LEAST_WORTH: f32 = 1e-3;
/// A plan ends when the chance that any ship is still to find falls below this.
const AS_GOOD_AS_FOUND: f32 = 0.002;
const SHORTEST_SHIP: usize = 2;
/// Few plans are longer.
const USUAL_PLAN_LENGTH: usize = 64;

const NO_FAVOUR: Map = [1.0; SQUARES];

pub struct Plan {
    pub order: Vec<usize>,
    /// The shots expected until every ship has been found.
    length: f32,
    /// What each square's worth was multiplied by.
    favour: Map,
}

/// `untouched` are the chances of the berths, and `ties` tiny numbers that settle equal choices.
pub fn plan(untouched: &[Weights; SHIPS], ties: &Map) -> Plan {
    let unfound = Unfound::new(untouched, ties);
    let plan = plan_on_the_best_lattice(&unfound);
    with_the_best_opening(plan, &unfound)
}

fn plan_on_the_best_lattice(unfound: &Unfound) -> Plan {
    let mut favours = lattices(unfound.shortest_length());
    favours.push(NO_FAVOUR);
    let plans = favours.iter().map(|favour| unfound.clone().plan(None, favour));
    let shortest = plans.min_by(|one, other| one.length.total_cmp(&other.length));
    shortest.expect("there is always the plan with no lattice")
}

fn with_the_best_opening(mut best: Plan, unfound: &Unfound) -> Plan {
    let mut untried = unfound.worth;
    for _ in 0..OPENINGS {
        let first = best_square(&untried, &best.favour);
        if untried[first] > LEAST_WORTH {
            let plan = unfound.clone().plan(Some(first), &best.favour);
            if plan.length < best.length {
                best = plan;
            }
        }
        untried[first] = f32::NEG_INFINITY;
    }
    best
}

/// Each favours the squares on diagonals `spacing` apart. Every ship of that length crosses one.
fn lattices(spacing: usize) -> Vec<Map> {
    let mut slopes = vec![1];
    // On a chessboard, the diagonals of both directions are the same squares.
    if spacing > 2 {
        slopes.push(spacing - 1);
    }
    let mut lattices = Vec::new();
    for slope in slopes {
        for offset in 0..spacing {
            lattices.push(from_fn(|square| {
                let diagonal = berths::row(square) * slope + berths::column(square);
                if diagonal % spacing == offset { LATTICE_FAVOUR } else { 1.0 }
            }));
        }
    }
    lattices
}

/// Where the worth times the favour is greatest.
fn best_square(worth: &Map, favour: &Map) -> usize {
    let mut best = 0;
    let mut highest = f32::NEG_INFINITY;
    for square in 0..SQUARES {
        let favoured = worth[square] * favour[square];
        if favoured > highest {
            best = square;
            highest = favoured;
        }
    }
    best
}

/// The ships not yet found, as a search goes on.
#[derive(Clone)]
struct Unfound {
    berths: [Weights; SHIPS],
    /// For each ship, the chance that it is still to find.
    left: [f32; SHIPS],
    /// What a shot at each square would find, with small ships counting for more.
    worth: Map,
    urgency: [f32; SHIPS],
}

impl Unfound {
    fn new(berths: &[Weights; SHIPS], ties: &Map) -> Unfound {
        let urgency = LENGTHS.map(|length| SHORTEST_SHIP as f32 / length as f32);
        let mut worth = *ties;
        for (ship, weights) in berths.iter().enumerate() {
            for (berth, chance) in possible(weights) {
                for square in berths::squares(ship, berth) {
                    worth[square] += chance * urgency[ship];
                }
            }
        }
        Unfound {
            berths: *berths,
            left: berths.map(|weights| weights.iter().sum()),
            worth,
            urgency,
        }
    }

    fn shortest_length(&self) -> usize {
        // The ships are listed longest first.
        match (0..SHIPS).rfind(|&ship| self.left[ship] > 0.0) {
            Some(ship) => LENGTHS[ship],
            None => SHORTEST_SHIP,
        }
    }

    fn chance_that_any_is_left(&self) -> f32 {
        let all_found: f32 = self.left.iter().map(|left| 1.0 - left).product();
        1.0 - all_found
    }

    fn shoot(&mut self, square: usize) {
        for ship in 0..SHIPS {
            if self.left[ship] <= 0.0 {
                continue;
            }
            for berth in berths::through(ship, square) {
                let chance = std::mem::take(&mut self.berths[ship][berth]);
                if chance > 0.0 {
                    self.left[ship] -= chance;
                    let worth = chance * self.urgency[ship];
                    for covered in berths::squares(ship, berth) {
                        self.worth[covered] -= worth;
                    }
                }
            }
        }
        self.worth[square] = f32::NEG_INFINITY;
    }

    /// Shoots `first`, and then always where the worth times the `favour` is greatest.
    fn plan(mut self, first: Option<usize>, favour: &Map) -> Plan {
        let mut order = Vec::with_capacity(USUAL_PLAN_LENGTH);
        let mut length = 0.0;
        loop {
            let unfinished = self.chance_that_any_is_left();
            if unfinished < AS_GOOD_AS_FOUND || order.len() == SQUARES {
                return Plan { order, length, favour: *favour };
            }
            let square = match first {
                Some(first) if order.is_empty() => first,
                _ => best_square(&self.worth, favour),
            };
            self.shoot(square);
            order.push(square);
            length += unfinished;
        }
    }
}
