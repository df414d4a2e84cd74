//! Exact chances, from a list of every fleet that fits the evidence.

use super::berths::{BERTHS, MASKS, Mask, SHIPS, Weights};
use super::chances::Chances;
use super::evidence::Evidence;

/// A fleet that may be the real one, or its first few ships.
#[derive(Clone, Copy)]
struct CandidateFleet {
    berths: [u8; SHIPS],
    squares: Mask,
    /// The squares that its ships keep others from.
    taken: Mask,
    weight: f64,
}

pub fn chances(evidence: &Evidence, prior: &[Weights; SHIPS]) -> Chances {
    let fleets = every_fleet(evidence, prior);
    let total: f64 = fleets.iter().map(|fleet| fleet.weight).sum();
    let total = total.max(f64::MIN_POSITIVE);

    let mut struck = [[0.0; BERTHS]; SHIPS];
    let mut untouched = [[0.0; BERTHS]; SHIPS];
    for fleet in fleets {
        let chance = (fleet.weight / total) as f32;
        for ship in 0..SHIPS {
            let berth = usize::from(fleet.berths[ship]);
            if evidence.is_struck(ship, berth) {
                struck[ship][berth] += chance;
            } else {
                untouched[ship][berth] += chance;
            }
        }
    }
    Chances { struck, untouched }
}

fn every_fleet(evidence: &Evidence, prior: &[Weights; SHIPS]) -> Vec<CandidateFleet> {
    let empty = CandidateFleet { berths: [0; SHIPS], squares: 0, taken: 0, weight: 1.0 };
    let mut fleets = vec![empty];
    for (ship, weights) in prior.iter().enumerate() {
        fleets = add_ship(&fleets, ship, weights, evidence);
    }
    // Every hit must be on a ship.
    fleets.retain(|fleet| fleet.squares & evidence.hits == evidence.hits);
    fleets
}

/// Each of the fleets with one more ship, in each berth that is free.
fn add_ship(
    fleets: &[CandidateFleet],
    ship: usize,
    weights: &Weights,
    evidence: &Evidence,
) -> Vec<CandidateFleet> {
    let mut larger_fleets = Vec::new();
    for &berth in &evidence.berths[ship] {
        let mask = MASKS[ship][berth];
        let claim = evidence.claim(mask);
        for fleet in fleets {
            if fleet.taken & mask == 0 {
                let mut larger = *fleet;
                larger.berths[ship] = berth as u8;
                larger.squares |= mask;
                larger.taken |= claim;
                larger.weight *= f64::from(weights[berth]);
                larger_fleets.push(larger);
            }
        }
    }
    larger_fleets
}
