//! What the Admiral learns: where this person hides ships.
//!
//! It holds a handful of habits, each a weight for every berth, and the odds of each. Every
//! revealed fleet moves the odds by Bayes' rule, and so do the calls of the game in hand.

use super::berths::{
    self, BERTHS, FleetBerths, MASKS, Map, Mask, SHIPS, Weights, of_other_ships, with_sides,
};
use super::chances::Chances;
use super::evidence::Evidence;
use super::habit::{Habit, Model};
use super::trail::Trail;
use crate::rules::battleship::{Fleet, Square};
use std::array::from_fn;
use strum::IntoEnumIterator;

/// The fleets that are kept, newest last.
pub const FLEETS_REMEMBERED: usize = 30;
/// After each fleet this share of the odds goes back to the start, so that a change is noticed.
const DOUBT: f64 = 0.02;
/// No habit starts a game with lower odds, or a change to a rare one would be noticed too late.
const LEAST_ODDS: f64 = 0.001;
/// A habit with lower odds than this has no say in a shot.
const NEGLIGIBLE_ODDS: f64 = 1e-4;
/// The odds at the start that a person never lets ships touch, and how often five ships placed
/// at random happen not to.
const APART_ODDS: f64 = 0.1;
const APART_BY_CHANCE: f64 = 0.19;
/// Above these odds, the Admiral says that it expects ships apart.
const SURE_OF_APART: f64 = 0.8;

#[derive(Clone)]
pub struct Habits {
    past: Vec<FleetBerths>,
    /// The Admiral's own. A person who watches its shots knows no more than this.
    trail: Trail,
    beliefs: Vec<HabitBelief>,
    /// The chance that this person keeps ships from touching.
    apart: f64,
}

#[derive(Clone)]
struct HabitBelief {
    habit: Habit,
    model: Model,
    odds: f64,
}

impl Default for Habits {
    fn default() -> Habits {
        let mut beliefs = Vec::new();
        for habit in Habit::iter() {
            let model = Model::of(habit, &[], &Trail::default());
            beliefs.push(HabitBelief { habit, model, odds: habit.starting_odds() });
        }
        Habits { past: Vec::new(), trail: Trail::default(), beliefs, apart: APART_ODDS }
    }
}

impl Habits {
    /// `own_shots` are those that the Admiral fired at it, if they are known.
    pub fn learn(&mut self, fleet: &Fleet, own_shots: &[Square]) {
        let fleet = berths::numbers(fleet);
        self.weigh_habits(&fleet);
        self.weigh_keeping_apart(&fleet);
        self.trail.add(own_shots);
        self.remember(fleet);
    }

    fn weigh_habits(&mut self, fleet: &FleetBerths) {
        let mut odds = Vec::new();
        for belief in &self.beliefs {
            odds.push(belief.odds * belief.model.chance_of(fleet));
        }
        normalise_odds(&mut odds);
        for (belief, odds) in self.beliefs.iter_mut().zip(odds) {
            belief.odds = with_doubt(odds, belief.habit.starting_odds()).max(LEAST_ODDS);
        }
    }

    fn weigh_keeping_apart(&mut self, fleet: &FleetBerths) {
        let by_chance = (1.0 - self.apart) * APART_BY_CHANCE;
        let odds =
            if has_touching_ships(fleet) { 0.0 } else { self.apart / (self.apart + by_chance) };
        self.apart = with_doubt(odds, APART_ODDS);
    }

    fn remember(&mut self, fleet: FleetBerths) {
        self.past.push(fleet);
        if self.past.len() > FLEETS_REMEMBERED {
            self.past.remove(0);
        }
        for belief in &mut self.beliefs {
            if belief.habit.depends_on_the_past() {
                belief.model = Model::of(belief.habit, &self.past, &self.trail);
            }
        }
    }

    /// The weight of each berth, with the habits weighed by how well they fit this game so far.
    pub(super) fn prior(&self, evidence: &Evidence) -> [Weights; SHIPS] {
        let fits: Vec<[f32; SHIPS]> =
            self.beliefs.iter().map(|belief| belief.model.fit(evidence)).collect();
        let odds = self.odds_in_this_game(evidence, &fits);
        let mut prior = [[0.0; BERTHS]; SHIPS];
        for (habit, belief) in self.beliefs.iter().enumerate() {
            if odds[habit] <= NEGLIGIBLE_ODDS {
                continue;
            }
            for (ship, berths) in evidence.berths.iter().enumerate() {
                // A ship that fits nowhere would otherwise divide by 0.
                let share = odds[habit] as f32 / fits[habit][ship].max(1e-20);
                for &berth in berths {
                    prior[ship][berth] += share * belief.model.chances[ship][berth];
                }
            }
        }
        self.discount_touching_berths(&mut prior, evidence);
        prior
    }

    /// `fits` has the [`Model::fit`] of each habit.
    fn odds_in_this_game(&self, evidence: &Evidence, fits: &[[f32; SHIPS]]) -> Vec<f64> {
        // The evidence has already kept ships off the sunk ones, which is what `legal` allows for.
        let afloat = evidence.is_sunk.iter().filter(|&&is_sunk| !is_sunk).count();
        let settled = 1.0 - ordered_pairs(afloat) / ordered_pairs(SHIPS);
        let mut odds = Vec::new();
        for (belief, fit) in self.beliefs.iter().zip(fits) {
            let all_ships_fit: f64 = fit.iter().copied().map(f64::from).product();
            let likelihood = all_ships_fit / libm::pow(belief.model.legal, settled);
            odds.push(belief.odds * likelihood);
        }
        normalise_odds(&mut odds);
        odds
    }

    /// A berth beside another ship is less likely by the odds that this person keeps ships apart.
    fn discount_touching_berths(&self, prior: &mut [Weights; SHIPS], evidence: &Evidence) {
        let certain: [Mask; SHIPS] = from_fn(|ship| evidence.certain(ship));
        for (ship, berths) in evidence.berths.iter().enumerate() {
            let beside_others = with_sides(of_other_ships(&certain, ship));
            for &berth in berths {
                if MASKS[ship][berth] & beside_others != 0 {
                    prior[ship][berth] *= 1.0 - self.apart as f32;
                }
            }
        }
    }

    /// Where it expects the next fleet: the chance of a ship on each square.
    pub fn expectation(&self) -> Map {
        let evidence = Evidence::of(&[], false);
        Chances::of(&evidence, &self.prior(&evidence)).map()
    }

    /// The habit that it believes in most, and how strongly, from 0 to 1.
    pub fn strongest(&self) -> (Habit, f64) {
        let mut strongest = &self.beliefs[0];
        for belief in &self.beliefs {
            if belief.odds >= strongest.odds {
                strongest = belief;
            }
        }
        (strongest.habit, strongest.odds)
    }

    pub fn expects_ships_apart(&self) -> bool {
        self.apart > SURE_OF_APART
    }
}

/// Scales the odds to add up to 1. If all are 0, they become even.
fn normalise_odds(all_odds: &mut [f64]) {
    let total: f64 = all_odds.iter().sum();
    let even = 1.0 / all_odds.len() as f64;
    for odds in all_odds {
        *odds = if total > 0.0 { *odds / total } else { even };
    }
}

fn with_doubt(odds: f64, starting_odds: f64) -> f64 {
    odds * (1.0 - DOUBT) + starting_odds * DOUBT
}

fn ordered_pairs(ships: usize) -> f64 {
    (ships * ships.saturating_sub(1)) as f64
}

fn has_touching_ships(fleet: &FleetBerths) -> bool {
    let masks: [Mask; SHIPS] = from_fn(|ship| MASKS[ship][fleet[ship]]);
    (0..SHIPS).any(|ship| with_sides(masks[ship]) & of_other_ships(&masks, ship) != 0)
}
