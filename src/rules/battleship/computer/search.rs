//! Looking for ships when no hit is open.
//!
//! The likeliest square is not the best, because the game lasts until the last ship is found, and
//! that is usually the smallest. So whole orders of search are planned, supposing that every shot
//! misses, and the one that expects to find all the ships soonest is begun.

use super::berths::{self, LENGTHS, Map, Mask, SHIPS, SQUARES, Weights, possible};

/// A plan that follows a lattice counts its squares for this much more.
const LATTICE_FAVOUR: f32 = 1.3;
/// How many of the best first shots are each played out.
const OPENINGS: usize = 14;

/// Squares on diagonals `spacing` apart. Every ship of that length crosses one.
fn lattices(spacing: usize) -> impl Iterator<Item = Mask> {
    let lattice = move |(slope, offset)| {
        let is_on = |square: &usize| (square / 10 * slope + square % 10) % spacing == offset;
        (0..SQUARES).filter(is_on).map(|square| 1 << square).sum()
    };
    let slopes = [1, spacing - 1].into_iter().take(spacing - 1);
    slopes.flat_map(move |slope| (0..spacing).map(move |offset| (slope, offset))).map(lattice)
}

pub struct Plan {
    pub order: Vec<usize>,
    /// The shots expected until every ship has been found.
    length: f32,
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
        let urgency = LENGTHS.map(|length| 2.0 / length as f32);
        let mut worth = *ties;
        for (ship, weights) in berths.iter().enumerate() {
            for (berth, chance) in possible(weights) {
                berths::squares(ship, berth)
                    .for_each(|square| worth[square] += chance * urgency[ship]);
            }
        }
        Unfound {
            berths: *berths,
            left: berths.map(|weights| weights.iter().sum()),
            worth,
            urgency,
        }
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
                    berths::squares(ship, berth).for_each(|square| self.worth[square] -= worth);
                }
            }
        }
        self.worth[square] = f32::NEG_INFINITY;
    }

    /// Shoots `first`, and then always where the worth times the `favour` is greatest.
    fn plan(mut self, first: Option<usize>, favour: &Map) -> Plan {
        let mut plan = Plan { order: Vec::with_capacity(64), length: 0.0 };
        loop {
            let unfinished = 1.0 - self.left.iter().map(|left| 1.0 - left).product::<f32>();
            if unfinished < 0.002 || plan.order.len() == SQUARES {
                return plan;
            }
            let square =
                first.filter(|_| plan.order.is_empty()).unwrap_or_else(|| self.best(favour));
            self.shoot(square);
            plan.order.push(square);
            plan.length += unfinished;
        }
    }

    fn best(&self, favour: &Map) -> usize {
        let mut best = (0, f32::NEG_INFINITY);
        for (square, (worth, favour)) in self.worth.iter().zip(favour).enumerate() {
            if worth * favour > best.1 {
                best = (square, worth * favour);
            }
        }
        best.0
    }
}

/// `untouched` are the chances of the berths, and `ties` tiny numbers that settle equal choices.
pub fn plan(untouched: &[Weights; SHIPS], ties: &Map) -> Plan {
    let unfound = Unfound::new(untouched, ties);
    let smallest =
        (0..SHIPS).rfind(|&ship| unfound.left[ship] > 0.0).map_or(2, |ship| LENGTHS[ship]);
    let favours = lattices(smallest).chain([0]).map(|lattice| {
        std::array::from_fn(|square| if lattice >> square & 1 == 1 { LATTICE_FAVOUR } else { 1.0 })
    });
    let plans = favours.map(|favour: Map| (unfound.clone().plan(None, &favour), favour));
    let (best, favour) = plans
        .min_by(|a, b| a.0.length.total_cmp(&b.0.length))
        .expect("there is always the plan with no lattice");

    let (mut best, mut untried) = (best, unfound.clone());
    for _ in 0..OPENINGS {
        let first = untried.best(&favour);
        if std::mem::replace(&mut untried.worth[first], f32::NEG_INFINITY) > 1e-3 {
            let plan = unfound.clone().plan(Some(first), &favour);
            best = if plan.length < best.length { plan } else { best };
        }
    }
    best
}
