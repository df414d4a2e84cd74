//! What the calls so far rule out.

use super::berths::{
    ALL_SHIPS, MASKS, Mask, SHIPS, ShipSet, bit, includes, of_other_ships, with_corners,
};
use crate::rules::battleship::{Call, Shot};
use std::array::from_fn;

#[derive(Clone)]
pub struct Evidence {
    /// For each ship, the berths that fit every call.
    pub berths: [Vec<usize>; SHIPS],
    pub hits: Mask,
    pub shot: Mask,
    pub is_sunk: [bool; SHIPS],
    pub no_touching: bool,
}

/// What the calls say about one ship.
#[derive(Default)]
struct ShipClues {
    /// The squares that it is on.
    held: Mask,
    /// The squares that it is not on.
    barred: Mask,
    /// If it has sunk, the hits that there were by then. Its berth lies within those.
    sunk_within: Option<Mask>,
}

impl ShipClues {
    fn of(ship: usize, shots: &[Shot]) -> ShipClues {
        let mut clues = ShipClues::default();
        // The order matters: a hit that sank nothing rules out a berth that it would have completed.
        let mut hits_so_far = 0;
        for &Shot { square, call } in shots {
            if call != Call::Miss {
                hits_so_far |= bit(square);
            }
            match call {
                Call::Hit(None) => {}
                Call::Hit(Some(named)) if named as usize == ship => clues.held |= bit(square),
                Call::Sunk(named) if named as usize == ship => {
                    clues.held |= bit(square);
                    // A ship sinks only once, so a second such call leaves it no berth.
                    let has_sunk = clues.sunk_within.is_some();
                    clues.sunk_within = Some(if has_sunk { 0 } else { hits_so_far });
                }
                _ => clues.barred |= bit(square),
            }
        }
        clues
    }

    fn allow(&self, mask: Mask, hits: Mask) -> bool {
        let has_the_right_damage = match self.sunk_within {
            Some(hits_by_then) => is_within(mask, hits_by_then),
            None => !is_within(mask, hits),
        };
        mask != 0 && mask & self.barred == 0 && is_within(self.held, mask) && has_the_right_damage
    }
}

fn is_within(inner: Mask, outer: Mask) -> bool {
    inner & !outer == 0
}

impl Evidence {
    pub fn of(shots: &[Shot], no_touching: bool) -> Evidence {
        let mut evidence = Evidence {
            berths: Default::default(),
            hits: 0,
            shot: 0,
            is_sunk: [false; SHIPS],
            no_touching,
        };
        for shot in shots {
            evidence.shot |= bit(shot.square);
            if shot.call != Call::Miss {
                evidence.hits |= bit(shot.square);
            }
        }
        for ship in 0..SHIPS {
            let clues = ShipClues::of(ship, shots);
            evidence.is_sunk[ship] = clues.sunk_within.is_some();
            evidence.berths[ship] = evidence.berths_that_fit(ship, &clues);
        }
        // A berth that is ruled out can pin its ship down, and so rule out more.
        while evidence.make_way() {}
        evidence
    }

    fn berths_that_fit(&self, ship: usize, clues: &ShipClues) -> Vec<usize> {
        let mut berths = Vec::new();
        for (berth, &mask) in MASKS[ship].iter().enumerate() {
            if clues.allow(mask, self.hits) && !self.is_too_near_a_hit(mask) {
                berths.push(berth);
            }
        }
        berths
    }

    /// Whether a ship here would touch another, where that is forbidden.
    fn is_too_near_a_hit(&self, mask: Mask) -> bool {
        let kept_clear = self.claim(mask) & !mask;
        kept_clear & self.hits != 0
    }

    /// The squares of each berth that a ship may have.
    fn masks(&self, ship: usize) -> impl Iterator<Item = Mask> {
        self.berths[ship].iter().map(move |&berth| MASKS[ship][berth])
    }

    /// In how many ways each ship can be given a berth, counting those that overlap.
    pub fn combinations(&self) -> usize {
        let mut combinations: usize = 1;
        for berths in &self.berths {
            combinations = combinations.saturating_mul(berths.len());
        }
        combinations
    }

    pub fn is_struck(&self, ship: usize, berth: usize) -> bool {
        MASKS[ship][berth] & self.hits != 0
    }

    /// The squares that a ship is on wherever it lies.
    pub fn certain(&self, ship: usize) -> Mask {
        self.masks(ship).reduce(|common, mask| common & mask).unwrap_or(0)
    }

    /// The squares that a ship here keeps others from.
    pub fn claim(&self, mask: Mask) -> Mask {
        if self.no_touching { with_corners(mask) } else { mask }
    }

    /// Keeps each ship off what the others certainly hold. Returns whether that ruled anything out.
    fn make_way(&mut self) -> bool {
        let claims: [Mask; SHIPS] = from_fn(|ship| self.claim(self.certain(ship)));
        let mut has_changed = false;
        for (ship, berths) in self.berths.iter_mut().enumerate() {
            let taken = of_other_ships(&claims, ship);
            let before = berths.len();
            berths.retain(|&berth| MASKS[ship][berth] & taken == 0);
            has_changed |= berths.len() < before;
        }
        has_changed
    }

    /// The hits that may be on a ship still afloat.
    pub fn open_hits(&self) -> Mask {
        let mut may_be_afloat = 0;
        for ship in 0..SHIPS {
            if !self.is_sunk[ship] {
                for mask in self.masks(ship) {
                    may_be_afloat |= mask;
                }
            }
        }
        may_be_afloat & self.hits
    }

    /// Whether any legal fleet could have given these calls.
    pub fn is_possible(&self) -> bool {
        self.can_place(ALL_SHIPS, self.hits, 0)
    }

    /// Covers the hits first, lowest first, and then finds room for the other ships.
    fn can_place(&self, unplaced: ShipSet, uncovered: Mask, taken: Mask) -> bool {
        if unplaced == 0 {
            return uncovered == 0;
        }
        let lowest_hit = if uncovered == 0 { 0 } else { 1 << uncovered.trailing_zeros() };
        for ship in 0..SHIPS {
            if !includes(unplaced, ship) {
                continue;
            }
            let others = unplaced & !(1 << ship);
            for mask in self.masks(ship) {
                if is_within(lowest_hit, mask)
                    && mask & taken == 0
                    && self.can_place(others, uncovered & !mask, taken | self.claim(mask))
                {
                    return true;
                }
            }
            // With no hit left to cover, trying the ships in another order would not help.
            if uncovered == 0 {
                return false;
            }
        }
        false
    }
}
