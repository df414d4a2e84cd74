//! The chance of each berth, given the evidence.
//!
//! The ways in which ships can cover all the hits are enumerated. The ships that such a way leaves
//! untouched are weighed against the others one pair at a time, until so few fleets are left that
//! all of them can be counted.

use super::berths::{
    self, BERTHS, MASKS, Map, Mask, SHIPS, SQUARES, Spread, Weights, normalise, possible,
};
use super::evidence::Evidence;
use std::array::from_fn;

/// Past about this many ways, an even sample stands for them all. That takes four or five
/// scattered hits, and bounds the work by a count and not by the clock.
const MOST_WAYS: usize = 60_000;

/// With no more combinations of berths than this, every fleet is counted, and the chances are exact.
const MOST_FLEETS: usize = 100_000;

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

/// The weight of some ways. The last is that of them all. The others are each for one ship: the
/// ways that leave it untouched, before its chance of being in the way is taken off.
type Sums = [f64; SHIPS + 1];

struct Tally {
    /// For each hit, the berths that hold it.
    covers: Vec<Vec<usize>>,
    /// For each set of untouched ships, as bits: the weight of all the ways in which they can lie.
    room: [f64; 1 << SHIPS],
    by_cover: Vec<Sums>,
    by_untouched: [f64; SHIPS],
}

impl Chances {
    /// `prior` is how likely each berth was thought before the first shot.
    pub fn of(evidence: &Evidence, prior: &[Weights; SHIPS]) -> Chances {
        if evidence.berths.iter().map(Vec::len).fold(1, usize::saturating_mul) <= MOST_FLEETS {
            return Chances::counted(evidence, prior);
        }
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
        let spreads: [Spread; SHIPS] =
            from_fn(|ship| Spread::of(ship, &untouched[ship], evidence.no_touching));
        for cover in &mut covers {
            cover.clear_of = from_fn(|other| spreads[other].leaves_clear(cover.ship, cover.berth));
        }

        let mut tally = Tally::new(&covers, room(&untouched, &spreads, totals));
        let mut sums = [0.0; SHIPS + 1];
        for ways in [MOST_WAYS, usize::MAX] {
            // A sample may hold nothing but dead ends.
            if sums[SHIPS] == 0.0 {
                let all = Way {
                    uncovered: evidence.hits,
                    taken: 0,
                    untouched: (1 << SHIPS) - 1,
                    weight: 1.0,
                    clear: [1.0; SHIPS],
                };
                sums = tally.visit(&covers, all, ways);
            }
        }
        let share = |weight: f64, of: f64| if of > 0.0 { (weight / of) as f32 } else { 0.0 };
        let struck_given = |given: usize| {
            let mut struck = [[0.0; BERTHS]; SHIPS];
            covers.iter().zip(&tally.by_cover).for_each(|(cover, weights)| {
                struck[cover.ship][cover.berth] = share(weights[given], sums[given])
            });
            struck
        };
        let shares = tally.by_untouched.map(|weight| share(weight, sums[SHIPS]));
        // An untouched berth is less likely by the chance that another ship is in the way.
        for (ship, weights) in untouched.iter_mut().enumerate() {
            let struck = Spread::of_all(&struck_given(ship), evidence.no_touching);
            for (berth, weight) in
                weights.iter_mut().enumerate().filter(|(_, weight)| **weight > 0.0)
            {
                let clear_of = |other: usize| {
                    1.0 - shares[other] * (1.0 - spreads[other].leaves_clear(ship, berth))
                };
                let others = (0..SHIPS).filter(|&other| other != ship && shares[other] > 0.0);
                *weight *= struck.leaves_clear(ship, berth)
                    * others.map(clear_of).product::<f32>().max(1e-6);
            }
            normalise(weights, shares[ship]);
        }
        Chances { struck: struck_given(SHIPS), untouched }
    }

    fn counted(evidence: &Evidence, prior: &[Weights; SHIPS]) -> Chances {
        // Each is some ships' berths, their squares, what they keep others from, and their weight.
        let mut fleets: Vec<([u8; SHIPS], Mask, Mask, f64)> = vec![([0; SHIPS], 0, 0, 1.0)];
        for (ship, berths) in evidence.berths.iter().enumerate() {
            let fewer = std::mem::take(&mut fleets);
            for &berth in berths {
                let (mask, claim) = (MASKS[ship][berth], evidence.claim(MASKS[ship][berth]));
                for &(mut layout, squares, taken, weight) in
                    fewer.iter().filter(|fleet| fleet.2 & mask == 0)
                {
                    layout[ship] = berth as u8;
                    fleets.push((
                        layout,
                        squares | mask,
                        taken | claim,
                        weight * f64::from(prior[ship][berth]),
                    ));
                }
            }
        }
        fleets.retain(|fleet| fleet.1 & evidence.hits == evidence.hits);
        let total: f64 = fleets.iter().map(|fleet| fleet.3).sum::<f64>().max(f64::MIN_POSITIVE);
        let [mut struck, mut untouched] = [[[0.0; BERTHS]; SHIPS]; 2];
        for (layout, .., weight) in fleets {
            for (ship, berth) in layout.map(usize::from).into_iter().enumerate() {
                let part = if MASKS[ship][berth] & evidence.hits == 0 {
                    &mut untouched
                } else {
                    &mut struck
                };
                part[ship][berth] += (weight / total) as f32;
            }
        }
        Chances { struck, untouched }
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
            by_cover: vec![[0.0; SHIPS + 1]; covers.len()],
            by_untouched: [0.0; SHIPS],
        }
    }

    /// Adds up every way of going on from `way`, or at most `budget` of them, and returns their weight.
    fn visit(&mut self, covers: &[Cover], way: Way, budget: usize) -> Sums {
        if way.uncovered == 0 {
            let untouched = || (0..SHIPS).filter(|ship| way.untouched >> ship & 1 == 1);
            let clear: f32 = untouched().map(|ship| way.clear[ship]).product();
            let weight = way.weight * self.room[way.untouched] * f64::from(clear);
            let mut sums = [0.0; SHIPS + 1];
            for ship in untouched() {
                self.by_untouched[ship] += weight;
                sums[ship] = weight / f64::from(way.clear[ship]);
            }
            sums[SHIPS] = weight;
            return sums;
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
        let mut total = [0.0; SHIPS + 1];
        for index in (0..taken).map(|pick| next[(start + pick * next.len() / taken) % next.len()]) {
            let cover = &covers[index];
            let further = Way {
                uncovered: way.uncovered & !cover.mask,
                taken: way.taken | cover.claim,
                untouched: way.untouched & !(1 << cover.ship),
                weight: way.weight * cover.weight * next.len() as f64 / taken as f64,
                clear: from_fn(|ship| way.clear[ship] * cover.clear_of[ship]),
            };
            for (which, weight) in
                self.visit(covers, further, budget / taken).into_iter().enumerate()
            {
                self.by_cover[index][which] += weight;
                total[which] += weight;
            }
        }
        total
    }
}
