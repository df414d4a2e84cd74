//! What the calls so far rule out.

use super::berths::{BERTHS, MASKS, Mask, SHIPS, bit, with_corners};
use crate::rules::battleship::{Call, Shot};

#[derive(Clone)]
pub struct Evidence {
    /// For each ship, the berths that fit every call.
    pub berths: [Vec<usize>; SHIPS],
    pub hits: Mask,
    pub shot: Mask,
    pub is_sunk: [bool; SHIPS],
    pub no_touching: bool,
}

impl Evidence {
    pub fn of(shots: &[Shot], no_touching: bool) -> Evidence {
        // The order matters: a hit that sank nothing rules out a berth that it would have completed.
        let (mut hits, mut shot, mut is_sunk) = (0, 0, [false; SHIPS]);
        let (mut held, mut barred, mut sunk_within) = ([0; SHIPS], [0; SHIPS], [Mask::MAX; SHIPS]);
        for &Shot { square, call } in shots {
            shot |= bit(square);
            hits |= if call == Call::Miss { 0 } else { bit(square) };
            for ship in 0..SHIPS {
                match call.ship().map(|named| named as usize == ship) {
                    Some(true) => held[ship] |= bit(square),
                    None if call != Call::Miss => {}
                    _ => barred[ship] |= bit(square),
                }
            }
            if let Call::Sunk(ship) = call {
                // A ship sinks only once.
                sunk_within[ship as usize] = if is_sunk[ship as usize] { 0 } else { hits };
                is_sunk[ship as usize] = true;
            }
        }
        let berths = std::array::from_fn(|ship| {
            let fits = |mask: Mask| {
                mask != 0
                    && mask & barred[ship] == 0
                    && mask & held[ship] == held[ship]
                    && if is_sunk[ship] {
                        mask & !sunk_within[ship] == 0
                    } else {
                        mask & !hits != 0
                    }
                    && (!no_touching || with_corners(mask) & !mask & hits == 0)
            };
            (0..BERTHS).filter(|&berth| fits(MASKS[ship][berth])).collect()
        });
        let mut evidence = Evidence { berths, hits, shot, is_sunk, no_touching };
        while evidence.make_way() {}
        evidence
    }

    /// The squares that a ship is on wherever it lies.
    pub fn certain(&self, ship: usize) -> Mask {
        self.berths[ship].iter().map(|&berth| MASKS[ship][berth]).reduce(|a, b| a & b).unwrap_or(0)
    }

    /// The squares that a ship here keeps others from.
    pub fn claim(&self, mask: Mask) -> Mask {
        if self.no_touching { with_corners(mask) } else { mask }
    }

    /// Keeps each ship off what the others certainly hold. Returns whether that ruled anything out.
    fn make_way(&mut self) -> bool {
        let claims: [Mask; SHIPS] = std::array::from_fn(|ship| self.claim(self.certain(ship)));
        let mut has_changed = false;
        for (ship, berths) in self.berths.iter_mut().enumerate() {
            let taken =
                (0..SHIPS).filter(|&other| other != ship).fold(0, |all, other| all | claims[other]);
            let before = berths.len();
            berths.retain(|&berth| MASKS[ship][berth] & taken == 0);
            has_changed |= berths.len() < before;
        }
        has_changed
    }

    /// The hits that may be on a ship still afloat.
    pub fn open_hits(&self) -> Mask {
        let afloat = (0..SHIPS).filter(|&ship| !self.is_sunk[ship]);
        let masks =
            afloat.flat_map(|ship| self.berths[ship].iter().map(move |&berth| MASKS[ship][berth]));
        masks.fold(0, |all, mask| all | mask) & self.hits
    }

    /// Whether any legal fleet could have given these calls.
    pub fn is_possible(&self) -> bool {
        self.can_place(&mut [false; SHIPS], self.hits, 0)
    }

    /// Covers the hits first, lowest first, and then finds room for the other ships.
    fn can_place(&self, is_placed: &mut [bool; SHIPS], uncovered: Mask, taken: Mask) -> bool {
        let lowest = uncovered & uncovered.wrapping_neg();
        for ship in 0..SHIPS {
            if is_placed[ship] {
                continue;
            }
            is_placed[ship] = true;
            let mut masks = self.berths[ship].iter().map(|&berth| MASKS[ship][berth]);
            let fits = masks.any(|mask| {
                mask & lowest == lowest
                    && mask & taken == 0
                    && self.can_place(is_placed, uncovered & !mask, taken | self.claim(mask))
            });
            is_placed[ship] = false;
            if fits || uncovered == 0 {
                return fits;
            }
        }
        uncovered == 0
    }
}
