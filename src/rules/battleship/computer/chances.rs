//! The chance of each berth, given the evidence.
//!
//! The ways in which ships can cover all the hits are enumerated. The ships that such a way leaves
//! untouched are not: each is weighed against each other ship, one pair at a time.

use super::berths::{
    self, BERTHS, MASKS, Map, Mask, SHIPS, SQUARES, Spread, Weights, normalise, possible,
};
use super::evidence::Evidence;
use std::array::from_fn;

/// Past about this many ways, an even sample stands for them all. That takes four or five
/// scattered hits, and bounds the work by a count and not by the clock.
const MOST_WAYS: usize = 60_000;

pub struct Chances {
    /// For each ship, the chance of each berth that holds a hit.
    pub struck: [Weights; SHIPS],
    /// For each ship, the chance of each berth that holds none.
    pub untouched: [Weights; SHIPS],
}

/// A berth that holds a hit.
struct Cover {
    ship: usize,
    berth: usize,
    mask: Mask,
    claim: Mask,
    weight: f64,
    /// For each other ship, the chance that it leaves this berth clear while untouched.
    clear_of: [f32; SHIPS],
}

struct Tally {
    /// For each hit, the berths that hold it.
    covers: Vec<Vec<usize>>,
    /// For each set of untouched ships, as bits: the weight of all the ways in which they can lie.
    room: [f64; 1 << SHIPS],
    by_cover: Vec<f64>,
    by_untouched: [f64; SHIPS],
}

impl Chances {
    /// `prior` is how likely each berth was thought before the first shot.
    pub fn of(evidence: &Evidence, prior: &[Weights; SHIPS]) -> Chances {
        let mut untouched = [[0.0; BERTHS]; SHIPS];
        let mut covers = Vec::new();
        for (ship, berth) in (0..SHIPS)
            .flat_map(|ship| evidence.berths[ship].iter().map(move |&berth| (ship, berth)))
        {
            let (mask, weight) = (MASKS[ship][berth], prior[ship][berth]);
            if mask & evidence.hits == 0 {
                untouched[ship][berth] = weight;
            } else {
                let (claim, weight) = (evidence.claim(mask), weight.into());
                covers.push(Cover { ship, berth, mask, claim, weight, clear_of: [1.0; SHIPS] });
            }
        }
        let totals: [f32; SHIPS] = from_fn(|ship| normalise(&mut untouched[ship], 1.0));
        let spreads: [Spread; SHIPS] = from_fn(|ship| Spread::of(ship, &untouched[ship]));
        for cover in &mut covers {
            cover.clear_of = from_fn(|other| spreads[other].leaves_clear(cover.ship, cover.berth));
        }

        let mut tally = Tally::new(&covers, room(&untouched, &spreads, totals));
        let mut total = 0.0;
        for ways in [MOST_WAYS, usize::MAX] {
            // A sample may hold nothing but dead ends.
            if total == 0.0 {
                let all = Way {
                    uncovered: evidence.hits,
                    taken: 0,
                    untouched: (1 << SHIPS) - 1,
                    weight: 1.0,
                    clear: [1.0; SHIPS],
                };
                total = tally.visit(&covers, all, ways);
            }
        }
        let share = |weight: f64| if total > 0.0 { (weight / total) as f32 } else { 0.0 };
        let mut struck = [[0.0; BERTHS]; SHIPS];
        for (cover, &weight) in covers.iter().zip(&tally.by_cover) {
            struck[cover.ship][cover.berth] = share(weight);
        }
        let mut chances = Chances { struck, untouched };
        chances.keep_apart(tally.by_untouched.map(share));
        chances
    }

    /// Makes each untouched berth less likely by the chance that another ship is in the way, and
    /// scales each ship's untouched berths to its share.
    fn keep_apart(&mut self, shares: [f32; SHIPS]) {
        let whole = |ship: usize| {
            from_fn(|berth| self.struck[ship][berth] + self.untouched[ship][berth] * shares[ship])
        };
        let spreads: [Spread; SHIPS] = from_fn(|ship| Spread::of(ship, &whole(ship)));
        // Berths that a ship in a known place is in the way of were ruled out already.
        let is_unsure: [bool; SHIPS] =
            from_fn(|ship| shares[ship] > 0.0 || possible(&self.struck[ship]).count() > 1);
        for (ship, weights) in self.untouched.iter_mut().enumerate() {
            for (berth, weight) in
                weights.iter_mut().enumerate().filter(|(_, weight)| **weight > 0.0)
            {
                let others = (0..SHIPS).filter(|&other| other != ship && is_unsure[other]);
                *weight *=
                    others.map(|other| spreads[other].leaves_clear(ship, berth)).product::<f32>();
            }
            normalise(weights, shares[ship]);
        }
    }

    /// The chance that each square holds a ship.
    pub fn map(&self) -> Map {
        let (struck, untouched) = (map_of(&self.struck), map_of(&self.untouched));
        from_fn(|square| (struck[square] + untouched[square]).min(1.0))
    }
}

pub fn map_of(ships: &[Weights; SHIPS]) -> Map {
    let mut map = [0.0; SQUARES];
    for (ship, weights) in ships.iter().enumerate() {
        for (berth, chance) in possible(weights) {
            berths::squares(ship, berth).for_each(|square| map[square] += chance);
        }
    }
    map
}

/// For each set of ships, as bits: their weights multiplied, less their chances of overlapping.
pub fn room(
    chances: &[Weights; SHIPS],
    spreads: &[Spread; SHIPS],
    totals: [f32; SHIPS],
) -> [f64; 1 << SHIPS] {
    let mut room = [1.0; 1 << SHIPS];
    for ship in 0..SHIPS {
        let clear_of = |other: usize| {
            possible(&chances[ship])
                .map(|(berth, chance)| chance * spreads[other].leaves_clear(ship, berth))
                .sum::<f32>()
        };
        let clear: Vec<f32> = (0..ship).map(clear_of).collect();
        for others in 0..1 << ship {
            let apart: f32 = (0..ship)
                .filter(|other| others >> other & 1 == 1)
                .map(|other| clear[other])
                .product();
            room[others | 1 << ship] = room[others] * f64::from(totals[ship]) * f64::from(apart);
        }
    }
    room
}

/// Some ships placed on hits, and the rest untouched so far.
#[derive(Clone, Copy)]
struct Way {
    uncovered: Mask,
    taken: Mask,
    /// As bits.
    untouched: usize,
    weight: f64,
    clear: [f32; SHIPS],
}

impl Tally {
    fn new(covers: &[Cover], room: [f64; 1 << SHIPS]) -> Tally {
        let mut by_square = vec![Vec::new(); SQUARES];
        for (index, cover) in covers.iter().enumerate() {
            berths::squares(cover.ship, cover.berth)
                .for_each(|square| by_square[square].push(index));
        }
        Tally {
            covers: by_square,
            room,
            by_cover: vec![0.0; covers.len()],
            by_untouched: [0.0; SHIPS],
        }
    }

    /// Adds up every way of going on from `way`, or at most `budget` of them, and returns their weight.
    fn visit(&mut self, covers: &[Cover], way: Way, budget: usize) -> f64 {
        if way.uncovered == 0 {
            let untouched = || (0..SHIPS).filter(|ship| way.untouched >> ship & 1 == 1);
            let clear: f32 = untouched().map(|ship| way.clear[ship]).product();
            let weight = way.weight * self.room[way.untouched] * f64::from(clear);
            untouched().for_each(|ship| self.by_untouched[ship] += weight);
            return weight;
        }
        let fits = |&index: &usize| {
            way.untouched >> covers[index].ship & 1 == 1 && covers[index].mask & way.taken == 0
        };
        let next: Vec<usize> = self.covers[way.uncovered.trailing_zeros() as usize]
            .iter()
            .copied()
            .filter(fits)
            .collect();
        let taken = next.len().min(budget.max(1));
        // Where the sample starts depends on the way so far, so that no berth is always skipped.
        let start = (way.taken % 1009) as usize;
        let mut total = 0.0;
        for index in (0..taken).map(|pick| next[(start + pick * next.len() / taken) % next.len()]) {
            let cover = &covers[index];
            let further = Way {
                uncovered: way.uncovered & !cover.mask,
                taken: way.taken | cover.claim,
                untouched: way.untouched & !(1 << cover.ship),
                weight: way.weight * cover.weight * next.len() as f64 / taken as f64,
                clear: from_fn(|ship| way.clear[ship] * cover.clear_of[ship]),
            };
            let weight = self.visit(covers, further, budget / taken);
            self.by_cover[index] += weight;
            total += weight;
        }
        total
    }
}
