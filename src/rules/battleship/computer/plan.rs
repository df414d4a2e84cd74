//! A whole order of search for one ship, supposing that every shot misses it.

use super::berths::{self, LENGTHS, Map, SQUARES, Weights, possible};
use std::array::from_fn;

/// A plan that follows a lattice counts its squares for this much more.
const LATTICE_FAVOUR: f32 = 1.2;
const NO_FAVOUR: Map = [1.0; SQUARES];
/// A plan ends when the chance that the ship is still to find falls below this.
const AS_GOOD_AS_FOUND: f32 = 0.002;

pub struct Plan {
    pub unfound: Unfound,
    /// What each square's chance is multiplied by, when the plan picks its next shot.
    pub favour: Map,
    /// Those that it expects before the ship is found.
    pub misses: f32,
}

impl Plan {
    /// The best of the plans on each lattice, and on none.
    pub fn for_finding(unfound: Unfound) -> Plan {
        let mut favour = NO_FAVOUR;
        let mut misses = unfound.clone().misses_until_found(&favour);
        for lattice in lattices(LENGTHS[unfound.ship]) {
            let on_it = unfound.clone().misses_until_found(&lattice);
            if on_it < misses {
                favour = lattice;
                misses = on_it;
            }
        }
        Plan { unfound, favour, misses }
    }

    /// The misses that it would be spared if this square were shot for nothing: about one for a
    /// square that it would soon shoot anyway, and none for one that it never needs.
    pub fn saving(&self, square: usize) -> f32 {
        let mut after = self.unfound.clone();
        after.shoot(square);
        self.misses - after.misses_until_found(&self.favour)
    }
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

/// Where the chance times the favour is greatest.
pub fn best_square(chances: &Map, favour: &Map) -> usize {
    let mut best = 0;
    let mut highest = f32::NEG_INFINITY;
    for square in 0..SQUARES {
        let favoured = chances[square] * favour[square];
        if favoured > highest {
            best = square;
            highest = favoured;
        }
    }
    best
}

/// A ship that has not been hit, as the search for it goes on.
#[derive(Clone)]
pub struct Unfound {
    ship: usize,
    berths: Weights,
    /// The chance that it is still to find.
    left: f32,
    /// The chance that a shot at each square would find it.
    pub chances: Map,
    /// The chance that no other ship is on each square. Only there can a shot be a miss.
    clear: Map,
}

impl Unfound {
    /// `any_ship` is the chance of a ship on each square, and `ties` are tiny numbers that
    /// settle equal choices.
    pub fn new(ship: usize, mut berths: Weights, any_ship: &Map, ties: &Map) -> Unfound {
        let untouched = berths::normalise(&mut berths, 1.0);
        let mut chances = *ties;
        for (berth, chance) in possible(&berths) {
            for square in berths::squares(ship, berth) {
                chances[square] += chance;
            }
        }
        let clear = from_fn(|square| 1.0 - any_ship[square] + untouched * chances[square]);
        Unfound { ship, berths, left: 1.0, chances, clear }
    }

    pub fn shoot(&mut self, square: usize) {
        for berth in berths::through(self.ship, square) {
            let chance = std::mem::take(&mut self.berths[berth]);
            if chance > 0.0 {
                self.left -= chance;
                for covered in berths::squares(self.ship, berth) {
                    self.chances[covered] -= chance;
                }
            }
        }
        self.chances[square] = f32::NEG_INFINITY;
    }

    /// Always shoots where the chance times the `favour` is greatest.
    fn misses_until_found(mut self, favour: &Map) -> f32 {
        let mut misses = 0.0;
        for _ in 0..SQUARES {
            if self.left < AS_GOOD_AS_FOUND {
                break;
            }
            let square = best_square(&self.chances, favour);
            self.shoot(square);
            misses += self.left * self.clear[square];
        }
        misses
    }
}
