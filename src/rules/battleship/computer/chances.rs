//! The chance of each berth, given the evidence.
//!
//! The ways in which ships can cover all the hits are enumerated. The ships that such a way leaves
//! untouched are weighed against the others one pair at a time, until so few fleets are left that
//! all of them can be counted.

use super::berths::{self, BERTHS, MASKS, Map, SHIPS, SQUARES, Weights, normalise, possible};
use super::counting;
use super::evidence::Evidence;
use super::spread::{LEAST_CHANCE, Spread, room};
use super::ways::{Cover, WayTally};
use std::array::from_fn;

/// With no more combinations of berths than this, every fleet is counted, and the chances are exact.
const MOST_FLEETS: usize = 100_000;

pub struct Chances {
    /// For each ship, the chance of each berth that holds a hit.
    pub struck: [Weights; SHIPS],
    /// For each ship, the chance of each berth that holds none.
    pub untouched: [Weights; SHIPS],
}

impl Chances {
    /// `prior` is how likely each berth was thought before the first shot.
    pub fn of(evidence: &Evidence, prior: &[Weights; SHIPS]) -> Chances {
        if evidence.combinations() <= MOST_FLEETS {
            counting::chances(evidence, prior)
        } else {
            estimate(evidence, prior)
        }
    }

    /// The chance that each square holds a ship.
    pub fn map(&self) -> Map {
        let struck = map_of(&self.struck);
        let untouched = map_of(&self.untouched);
        from_fn(|square| (struck[square] + untouched[square]).min(1.0))
    }
}

pub fn map_of(ships: &[Weights; SHIPS]) -> Map {
    let mut map = [0.0; SQUARES];
    for (ship, weights) in ships.iter().enumerate() {
        for (berth, chance) in possible(weights) {
            for square in berths::squares(ship, berth) {
                map[square] += chance;
            }
        }
    }
    map
}

fn estimate(evidence: &Evidence, prior: &[Weights; SHIPS]) -> Chances {
    let mut untouched = untouched_berths(evidence, prior);
    let mut totals = [0.0; SHIPS];
    for ship in 0..SHIPS {
        totals[ship] = normalise(&mut untouched[ship], 1.0);
    }
    let spreads = from_fn(|ship| Spread::of(ship, &untouched[ship], evidence.no_touching));
    let covers = covers(evidence, prior, &spreads);
    let tally = WayTally::of(evidence.hits, &covers, room(&untouched, &spreads, totals));

    // An untouched berth is less likely by the chance that another ship is in the way.
    let shares = tally.untouched_shares();
    for (ship, weights) in untouched.iter_mut().enumerate() {
        let struck = Spread::of_all(&tally.struck_if_untouched(ship), evidence.no_touching);
        for (berth, weight) in weights.iter_mut().enumerate() {
            if *weight > 0.0 {
                let clear_of_struck = struck.leaves_clear(ship, berth);
                *weight *= clear_of_struck * clear_of_untouched(ship, berth, &spreads, &shares);
            }
        }
        normalise(weights, shares[ship]);
    }
    Chances { struck: tally.struck(), untouched }
}

/// The weight of each berth that fits the evidence and holds no hit.
fn untouched_berths(evidence: &Evidence, prior: &[Weights; SHIPS]) -> [Weights; SHIPS] {
    let mut untouched = [[0.0; BERTHS]; SHIPS];
    for (ship, berths) in evidence.berths.iter().enumerate() {
        for &berth in berths {
            if !evidence.is_struck(ship, berth) {
                untouched[ship][berth] = prior[ship][berth];
            }
        }
    }
    untouched
}

/// The berths that fit the evidence and hold a hit.
fn covers(evidence: &Evidence, prior: &[Weights; SHIPS], spreads: &[Spread; SHIPS]) -> Vec<Cover> {
    let mut covers = Vec::new();
    for (ship, berths) in evidence.berths.iter().enumerate() {
        for &berth in berths {
            if evidence.is_struck(ship, berth) {
                let mask = MASKS[ship][berth];
                covers.push(Cover {
                    ship,
                    berth,
                    mask,
                    claim: evidence.claim(mask),
                    weight: prior[ship][berth].into(),
                    clear_of: from_fn(|other| spreads[other].leaves_clear(ship, berth)),
                });
            }
        }
    }
    covers
}

/// The chance that no other untouched ship is on a berth. `shares` are the ships' chances of
/// being untouched.
fn clear_of_untouched(
    ship: usize,
    berth: usize,
    spreads: &[Spread; SHIPS],
    shares: &[f32; SHIPS],
) -> f32 {
    let mut clear: f32 = 1.0;
    for other in 0..SHIPS {
        if other != ship && shares[other] > 0.0 {
            let in_the_way = 1.0 - spreads[other].leaves_clear(ship, berth);
            clear *= 1.0 - shares[other] * in_the_way;
        }
    }
    clear.max(LEAST_CHANCE)
}
