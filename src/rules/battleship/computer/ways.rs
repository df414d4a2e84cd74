//! Adds up the ways in which ships can cover all the hits.

use super::berths::{self, ALL_SHIPS, BERTHS, Mask, SHIPS, SQUARES, ShipSet, Weights, includes};
use super::spread::RoomBySet;
use std::array::from_fn;

/// Past about this many ways, an even sample stands for them all. That takes four or five
/// scattered hits, and bounds the work by a count and not by the clock.
const MOST_WAYS: usize = 60_000;
/// A prime, so that its remainder depends on every square of a mask.
const SCRAMBLER: Mask = 1009;

/// A berth that holds a hit.
pub struct Cover {
    pub ship: usize,
    pub berth: usize,
    pub mask: Mask,
    /// The squares that it keeps other ships from.
    pub claim: Mask,
    pub weight: f64,
    /// For each other ship, the chance that it leaves this berth clear while untouched.
    pub clear_of: [f32; SHIPS],
}

/// Some ships placed on hits, and the rest untouched so far.
#[derive(Clone, Copy)]
struct Way {
    uncovered: Mask,
    taken: Mask,
    untouched: ShipSet,
    weight: f64,
    /// For each ship, the chance that it leaves the placed ones clear while untouched.
    clear: [f32; SHIPS],
}

impl Way {
    fn has_room_for(&self, cover: &Cover) -> bool {
        includes(self.untouched, cover.ship) && cover.mask & self.taken == 0
    }

    fn with(&self, cover: &Cover) -> Way {
        Way {
            uncovered: self.uncovered & !cover.mask,
            taken: self.taken | cover.claim,
            untouched: self.untouched & !(1 << cover.ship),
            weight: self.weight * cover.weight,
            clear: from_fn(|ship| self.clear[ship] * cover.clear_of[ship]),
        }
    }
}

/// The weight of some ways.
#[derive(Clone, Copy, Default)]
struct Sums {
    all: f64,
    /// For each ship: the ways that leave it untouched, before its chance of being in the way is
    /// taken off.
    if_untouched: [f64; SHIPS],
}

impl Sums {
    fn add(&mut self, more: &Sums) {
        self.all += more.all;
        for ship in 0..SHIPS {
            self.if_untouched[ship] += more.if_untouched[ship];
        }
    }
}

pub struct WayTally<'a> {
    covers: &'a [Cover],
    /// For each square, the indices of the covers that hold it.
    covers_at: Vec<Vec<usize>>,
    /// For the ships that a way leaves untouched.
    room: RoomBySet,
    total: Sums,
    /// For each cover, the ways that use it.
    by_cover: Vec<Sums>,
    /// For each ship, the ways that leave it untouched.
    by_untouched: [f64; SHIPS],
}

impl<'a> WayTally<'a> {
    pub fn of(hits: Mask, covers: &'a [Cover], room: RoomBySet) -> WayTally<'a> {
        let mut covers_at = vec![Vec::new(); SQUARES];
        for (index, cover) in covers.iter().enumerate() {
            for square in berths::squares(cover.ship, cover.berth) {
                covers_at[square].push(index);
            }
        }
        let mut tally = WayTally {
            covers,
            covers_at,
            room,
            total: Sums::default(),
            by_cover: vec![Sums::default(); covers.len()],
            by_untouched: [0.0; SHIPS],
        };
        let start = Way {
            uncovered: hits,
            taken: 0,
            untouched: ALL_SHIPS,
            weight: 1.0,
            clear: [1.0; SHIPS],
        };
        tally.total = tally.visit(&start, MOST_WAYS);
        // A sample may hold nothing but dead ends.
        if tally.total.all == 0.0 {
            tally.total = tally.visit(&start, usize::MAX);
        }
        tally
    }

    /// Adds up every way of going on from `way`, or at most `budget` of them, and returns their weight.
    fn visit(&mut self, way: &Way, budget: usize) -> Sums {
        if way.uncovered == 0 {
            return self.finish(way);
        }
        let choices = self.covers_for_next_hit(way);
        let sampled = choices.len().min(budget.max(1));
        // Where the sample starts depends on the way so far, so that no berth is always skipped.
        let start = (way.taken % SCRAMBLER) as usize;
        let mut total = Sums::default();
        for pick in 0..sampled {
            let place = start + pick * choices.len() / sampled;
            let index = choices[place % choices.len()];
            let mut further = way.with(&self.covers[index]);
            // It also stands for the choices that the sample skips.
            further.weight = further.weight * choices.len() as f64 / sampled as f64;
            let sums = self.visit(&further, budget / sampled);
            self.by_cover[index].add(&sums);
            total.add(&sums);
        }
        total
    }

    fn covers_for_next_hit(&self, way: &Way) -> Vec<usize> {
        let next_hit = way.uncovered.trailing_zeros() as usize;
        let mut choices = Vec::new();
        for &index in &self.covers_at[next_hit] {
            if way.has_room_for(&self.covers[index]) {
                choices.push(index);
            }
        }
        choices
    }

    /// Weighs a way that covers every hit.
    fn finish(&mut self, way: &Way) -> Sums {
        let mut clear: f32 = 1.0;
        for ship in 0..SHIPS {
            if includes(way.untouched, ship) {
                clear *= way.clear[ship];
            }
        }
        let weight = way.weight * self.room[way.untouched] * f64::from(clear);
        let mut sums = Sums { all: weight, if_untouched: [0.0; SHIPS] };
        for ship in 0..SHIPS {
            if includes(way.untouched, ship) {
                self.by_untouched[ship] += weight;
                sums.if_untouched[ship] = weight / f64::from(way.clear[ship]);
            }
        }
        sums
    }

    /// For each ship, the chance that it is untouched.
    pub fn untouched_shares(&self) -> [f32; SHIPS] {
        self.by_untouched.map(|weight| share(weight, self.total.all))
    }

    /// For each ship, the chance of each berth that holds a hit.
    pub fn struck(&self) -> [Weights; SHIPS] {
        self.chances_of_covers(|sums| sums.all)
    }

    /// The same, supposing that this ship is untouched.
    pub fn struck_if_untouched(&self, ship: usize) -> [Weights; SHIPS] {
        self.chances_of_covers(|sums| sums.if_untouched[ship])
    }

    fn chances_of_covers(&self, weight_in: impl Fn(&Sums) -> f64) -> [Weights; SHIPS] {
        let mut chances = [[0.0; BERTHS]; SHIPS];
        for (cover, sums) in self.covers.iter().zip(&self.by_cover) {
            chances[cover.ship][cover.berth] = share(weight_in(sums), weight_in(&self.total));
        }
        chances
    }
}

fn share(weight: f64, total: f64) -> f32 {
    if total > 0.0 { (weight / total) as f32 } else { 0.0 }
}
