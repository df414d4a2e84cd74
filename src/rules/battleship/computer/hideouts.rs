//! Where the Admiral hides: in waters that this person has searched late.
//!
//! A person who knows that could look there first. So the record is trusted only as far as it
//! has foretold their games, and with no trust every fleet is as likely as any other.

use super::berths::{self, DESTROYER, FleetBerths, MASKS, Map, SHIPS};
use super::trail::{Trail, first_hit};
use crate::rules::battleship::{Fleet, Options, Square};
use crate::rules::dice::Dice;
use rand::RngExt;
use std::array::from_fn;

/// The fleet is drawn from so many random ones.
const FLEETS_WEIGHED: usize = 300;
/// With full trust, a fleet with this much more merit is e times as likely.
const SHOTS_THAT_MATTER: f32 = 1.5;
/// For each ship. The smallest is the likeliest to be passed over again.
const WORTH_AS_A_SPARE: [f32; SHIPS] = [0.4, 0.4, 0.4, 0.4, 0.8];
/// The correlation of foretold with real lateness that a stranger is credited with.
const STARTING_FORESIGHT: f32 = 0.15;
/// The correlation that earns full trust.
const AMPLE_FORESIGHT: f32 = 0.2;
/// The latest game's share in the running mean of the correlation.
const NEWS: f32 = 0.4;

#[derive(Clone)]
pub struct Hideouts {
    trail: Trail,
    /// How well the earlier games have foretold where each next one came late, from -1 to 1.
    foresight: f32,
}

impl Default for Hideouts {
    fn default() -> Hideouts {
        Hideouts { trail: Trail::default(), foresight: STARTING_FORESIGHT }
    }
}

impl Hideouts {
    /// `shots` are the person's, in a game that is over.
    pub fn learn(&mut self, shots: &[Square]) {
        if self.trail.games() > 0 && !shots.is_empty() {
            let correlation = correlation(&self.trail, &Trail::of(shots));
            self.foresight += NEWS * (correlation - self.foresight);
        }
        self.trail.add(shots);
    }

    pub fn games(&self) -> usize {
        self.trail.games()
    }

    /// From 0 to 1.
    pub fn trust(&self) -> f32 {
        if self.games() == 0 { 0.0 } else { (self.foresight / AMPLE_FORESIGHT).clamp(0.0, 1.0) }
    }

    /// For each square, about how many shots the person would need to find a Destroyer that was
    /// well hidden on it.
    pub fn shelter(&self) -> Map {
        let found = |berth| 1.0 + self.trail.mean(|arrivals| first_hit(arrivals, DESTROYER, berth));
        let is_inside = |berth: &usize| MASKS[DESTROYER][*berth] != 0;
        from_fn(|square| {
            berths::through(DESTROYER, square).filter(is_inside).map(found).fold(0.0, f32::max)
        })
    }

    pub fn hide(&self, options: Options, dice: &mut Dice) -> Fleet {
        let mut chosen = Fleet::random(options, dice);
        if self.trust() == 0.0 {
            return chosen;
        }
        // Each fleet takes the place of the one before by its share of the weight so far.
        let mut total = self.weight(&chosen);
        for _ in 1..FLEETS_WEIGHED {
            let fleet = Fleet::random(options, dice);
            let weight = self.weight(&fleet);
            total += weight;
            if dice.random_bool(weight / total) {
                chosen = fleet;
            }
        }
        chosen
    }

    fn weight(&self, fleet: &Fleet) -> f64 {
        let fleet = berths::numbers(fleet);
        let merit = self.trail.mean(|arrivals| merit(&fleet, arrivals));
        libm::exp(f64::from(self.trust() * merit / SHOTS_THAT_MATTER))
    }
}

/// A game lasts until the best-hidden ship is found. But the next search will not be quite the
/// same, so each ship that was found late counts for something too.
fn merit(fleet: &FleetBerths, arrivals: &Map) -> f32 {
    let mut last: f32 = 0.0;
    let mut spares = 0.0;
    for (ship, &berth) in fleet.iter().enumerate() {
        let found = first_hit(arrivals, ship, berth);
        last = last.max(found);
        spares += WORTH_AS_A_SPARE[ship] * found;
    }
    last + spares
}

/// Of the lateness of every ship's berths in two trails.
fn correlation(one: &Trail, other: &Trail) -> f32 {
    let mut sum = 0.0;
    for ship in 0..SHIPS {
        let pairs = one.lateness(ship).into_iter().zip(other.lateness(ship));
        sum += pairs.map(|(one, other)| one * other).sum::<f32>();
    }
    sum / MASKS.iter().flatten().filter(|&&mask| mask != 0).count() as f32
}
