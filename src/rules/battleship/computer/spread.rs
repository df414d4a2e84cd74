//! How likely ships are to be in each other's way, judged one pair at a time.

use super::berths::{
    self, BERTHS, LENGTHS, MASKS, Map, Mask, SHIPS, SIDE, SQUARES, Weights, includes, possible,
    stride, with_corners,
};

/// A chance of being clear is never quite 0, so that rounding cannot rule out what is possible.
pub const LEAST_CHANCE: f32 = 1e-6;

/// For each [`ShipSet`](berths::ShipSet), the weight of all the ways in which those ships can lie.
pub type RoomBySet = [f64; 1 << SHIPS];

/// How one ship's chances spread over the grid.
pub struct Spread {
    squares: Map,
    /// The chance that it covers a square and the next, numbered as berths are.
    joints: Weights,
}

impl Spread {
    const NONE: Spread = Spread { squares: [0.0; SQUARES], joints: [0.0; BERTHS] };

    /// With `no_touching`, a ship also holds the squares around it.
    pub fn of(ship: usize, chances: &Weights, no_touching: bool) -> Spread {
        let mut spread = Spread::NONE;
        spread.add(ship, chances, no_touching);
        spread
    }

    /// Several ships as one. That is near enough, for a berth seldom overlaps two of them.
    pub fn of_all(ships: &[Weights; SHIPS], no_touching: bool) -> Spread {
        let mut spread = Spread::NONE;
        for (ship, chances) in ships.iter().enumerate() {
            spread.add(ship, chances, no_touching);
        }
        spread
    }

    fn add(&mut self, ship: usize, chances: &Weights, no_touching: bool) {
        for (berth, chance) in possible(chances) {
            let mask = MASKS[ship][berth];
            let held = if no_touching { with_corners(mask) } else { mask };
            let joined_across = held & (held >> 1);
            let joined_down = held & (held >> SIDE);
            add_at_each(&mut self.squares, held, chance);
            add_at_each(&mut self.joints[..SQUARES], joined_across, chance);
            add_at_each(&mut self.joints[SQUARES..], joined_down, chance);
        }
    }

    /// The chance that it leaves another ship's berth clear. Two ships that overlap share one
    /// more square than they share joints, so the difference counts each overlap once.
    pub fn leaves_clear(&self, ship: usize, berth: usize) -> f32 {
        let shared: f32 = berths::squares(ship, berth).map(|square| self.squares[square]).sum();
        let joints = (0..LENGTHS[ship] - 1).map(|part| berth + part * stride(berth));
        let shared_joints: f32 = joints.map(|joint| self.joints[joint]).sum();
        (1.0 - shared + shared_joints).max(LEAST_CHANCE)
    }

    /// The chance that it leaves another ship clear, wherever that lies.
    fn leaves_ship_clear(&self, ship: usize, chances: &Weights) -> f32 {
        possible(chances).map(|(berth, chance)| chance * self.leaves_clear(ship, berth)).sum()
    }
}

fn add_at_each(map: &mut [f32], mut squares: Mask, chance: f32) {
    while squares != 0 {
        map[squares.trailing_zeros() as usize] += chance;
        // This clears the lowest bit.
        squares &= squares - 1;
    }
}

/// For each set of ships: their `totals` multiplied, less their chances of overlapping.
pub fn room(
    chances: &[Weights; SHIPS],
    spreads: &[Spread; SHIPS],
    totals: [f32; SHIPS],
) -> RoomBySet {
    let mut room = [1.0; 1 << SHIPS];
    for ship in 0..SHIPS {
        let mut clear_of = Vec::new();
        for spread in &spreads[..ship] {
            clear_of.push(spread.leaves_ship_clear(ship, &chances[ship]));
        }
        // Every set of the earlier ships is known by now, and this ship joins each.
        for earlier in 0..(1 << ship) {
            let mut apart: f32 = 1.0;
            for (other, clear) in clear_of.iter().enumerate() {
                if includes(earlier, other) {
                    apart *= clear;
                }
            }
            room[earlier | (1 << ship)] =
                room[earlier] * f64::from(totals[ship]) * f64::from(apart);
        }
    }
    room
}
