//! What the Admiral learns: where this person hides ships.
//!
//! It holds a handful of habits, each a weight for every berth, and the odds of each. Every
//! revealed fleet moves the odds by Bayes' rule, and so do the calls of the game in hand.

use super::berths::{
    self, BERTHS, MASKS, Map, Mask, SHIPS, SQUARES, Spread, Weights, normalise, with_sides,
};
use super::chances::{Chances, room};
use super::evidence::Evidence;
use crate::rules::battleship::Fleet;
use std::array::from_fn;

/// The fleets that are kept, newest last.
pub const FLEETS_REMEMBERED: usize = 30;
/// After each fleet this share of the odds goes back to the start, so that a change is noticed.
const DOUBT: f64 = 0.02;
/// A fleet counts for this much less with each newer one.
const FADING: f32 = 0.85;
/// The odds at the start that a person never lets ships touch, and how often five ships placed
/// at random happen not to.
const APART_ODDS: f64 = 0.1;
const APART_BY_CHANCE: f64 = 0.19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Anywhere,
    LikeMostPeople,
    NearTheEdge,
    OnTheEdge,
    InTheMiddle,
    Across,
    Down,
    Top,
    Bottom,
    Left,
    Right,
    SameSquares,
    SameBerths,
}

const STARTING_ODDS: [(Habit, f64); 13] = [
    (Habit::Anywhere, 0.58),
    (Habit::LikeMostPeople, 0.3),
    (Habit::NearTheEdge, 0.015),
    (Habit::OnTheEdge, 0.01),
    (Habit::InTheMiddle, 0.01),
    (Habit::Across, 0.0075),
    (Habit::Down, 0.0075),
    (Habit::Top, 0.005),
    (Habit::Bottom, 0.005),
    (Habit::Left, 0.005),
    (Habit::Right, 0.005),
    (Habit::SameSquares, 0.025),
    (Habit::SameBerths, 0.025),
];
const HABITS: usize = STARTING_ODDS.len();

/// How strongly people are drawn to a square, by how far it is from the nearer edge each way.
/// Fitted to cliambrown's counts from about 59,700 games (github.com/cliambrown/battleship-data).
const PEOPLE: [[f32; 5]; 5] = [
    [2.12, 1.33, 1.16, 1.09, 1.18],
    [1.33, 1.2, 1.12, 1.12, 1.04],
    [1.16, 1.12, 1.06, 1.0, 0.97],
    [1.09, 1.12, 1.0, 0.99, 0.95],
    [1.18, 1.04, 0.97, 0.95, 1.0],
];

type Layout = [usize; SHIPS];

fn layout(fleet: &Fleet) -> Layout {
    let mut berths = fleet.placement().ships().map(|(_, berth)| berths::number(berth));
    from_fn(|_| berths.next().unwrap_or_default())
}

/// A habit as a chance for each berth of each ship.
#[derive(Clone)]
struct Model {
    chances: [Weights; SHIPS],
    /// How often five ships drawn by those chances do not overlap.
    legal: f64,
}

impl Model {
    fn new(weight: impl Fn(usize, usize) -> f32) -> Model {
        let mut chances: [Weights; SHIPS] = from_fn(|ship| {
            from_fn(|berth| if MASKS[ship][berth] == 0 { 0.0 } else { weight(ship, berth) })
        });
        chances.iter_mut().for_each(|weights| _ = normalise(weights, 1.0));
        let spreads = from_fn(|ship| Spread::of(ship, &chances[ship], false));
        Model { chances, legal: room(&chances, &spreads, [1.0; SHIPS])[(1 << SHIPS) - 1] }
    }

    /// Each berth as likely as the product of `pull` over its squares, given by row and column.
    fn pulled(pull: impl Fn(usize, usize) -> f32) -> Model {
        Model::new(|ship, berth| {
            berths::squares(ship, berth).map(|square| pull(square / 10, square % 10)).product()
        })
    }

    /// `past` is newest last.
    fn of(habit: Habit, past: &[Layout]) -> Model {
        let inward = |line: usize| line.min(9 - line);
        let depth = |row, column| inward(row).min(inward(column));
        let only = |is_liked: bool| if is_liked { 1.0 } else { 0.1 };
        let recent = || {
            past.iter().rev().zip(std::iter::successors(Some(1.0), |weight| Some(weight * FADING)))
        };
        match habit {
            Habit::Anywhere => Model::new(|_, _| 1.0),
            Habit::LikeMostPeople => {
                Model::pulled(|row, column| PEOPLE[inward(row)][inward(column)])
            }
            Habit::NearTheEdge => {
                Model::pulled(|row, column| [1.0, 0.6, 0.35, 0.3, 0.3][depth(row, column)])
            }
            Habit::OnTheEdge => {
                Model::pulled(|row, column| if depth(row, column) == 0 { 1.0 } else { 0.02 })
            }
            Habit::InTheMiddle => {
                Model::pulled(|row, column| [0.05, 0.4, 1.0, 1.0, 1.0][depth(row, column)])
            }
            Habit::Across => Model::new(|_, berth| if berth < SQUARES { 1.0 } else { 0.02 }),
            Habit::Down => Model::new(|_, berth| if berth < SQUARES { 0.02 } else { 1.0 }),
            Habit::Top => Model::pulled(|row, _| only(row < 5)),
            Habit::Bottom => Model::pulled(|row, _| only(row >= 5)),
            Habit::Left => Model::pulled(|_, column| only(column < 5)),
            Habit::Right => Model::pulled(|_, column| only(column >= 5)),
            Habit::SameSquares => {
                let (mut used, mut ways) = ([0.12; SQUARES], [1.0; 2]);
                for (layout, weight) in recent() {
                    for (ship, &berth) in layout.iter().enumerate() {
                        berths::squares(ship, berth).for_each(|square| used[square] += weight);
                        ways[berth / SQUARES] += weight;
                    }
                }
                // A berth is as strong as its weakest part: the harmonic mean of its squares.
                Model::new(|ship, berth| {
                    let mean = berths::LENGTHS[ship] as f32
                        / berths::squares(ship, berth)
                            .map(|square| 1.0 / used[square])
                            .sum::<f32>();
                    mean * mean * ways[berth / SQUARES]
                })
            }
            Habit::SameBerths => {
                let mut used = [[0.002; BERTHS]; SHIPS];
                for (layout, weight) in recent() {
                    layout
                        .iter()
                        .enumerate()
                        .for_each(|(ship, &berth)| used[ship][berth] += weight);
                }
                Model::new(|ship, berth| used[ship][berth])
            }
        }
    }
}

#[derive(Clone)]
pub struct Habits {
    past: Vec<Layout>,
    models: Vec<Model>,
    odds: [f64; HABITS],
    /// The chance that this person keeps ships from touching.
    apart: f64,
}

impl Default for Habits {
    fn default() -> Habits {
        let models = STARTING_ODDS.iter().map(|&(habit, _)| Model::of(habit, &[])).collect();
        Habits {
            past: Vec::new(),
            models,
            odds: STARTING_ODDS.map(|(_, odds)| odds),
            apart: APART_ODDS,
        }
    }
}

fn normalised(odds: [f64; HABITS]) -> [f64; HABITS] {
    let total: f64 = odds.iter().sum();
    odds.map(|odds| if total > 0.0 { odds / total } else { 1.0 / HABITS as f64 })
}

impl Habits {
    /// `fleets` is newest last.
    pub fn of(fleets: &[Fleet]) -> Habits {
        let mut habits = Habits::default();
        fleets.iter().for_each(|fleet| habits.learn(fleet));
        habits
    }

    pub fn learn(&mut self, fleet: &Fleet) {
        let layout = layout(fleet);
        let likelihood = |model: &Model| {
            (0..SHIPS).map(|ship| f64::from(model.chances[ship][layout[ship]])).product::<f64>()
                / model.legal
        };
        let odds = normalised(from_fn(|habit| self.odds[habit] * likelihood(&self.models[habit])));
        self.odds = from_fn(|habit| odds[habit] * (1.0 - DOUBT) + STARTING_ODDS[habit].1 * DOUBT);

        let mask = |ship: usize| MASKS[ship][layout[ship]];
        let touches =
            (0..SHIPS).any(|ship| (0..ship).any(|other| with_sides(mask(ship)) & mask(other) != 0));
        let apart = if touches {
            0.0
        } else {
            self.apart / (self.apart + (1.0 - self.apart) * APART_BY_CHANCE)
        };
        self.apart = apart * (1.0 - DOUBT) + APART_ODDS * DOUBT;

        self.past.push(layout);
        self.past.drain(..self.past.len().saturating_sub(FLEETS_REMEMBERED));
        for (model, (habit, _)) in self.models.iter_mut().zip(STARTING_ODDS) {
            if matches!(habit, Habit::SameSquares | Habit::SameBerths) {
                *model = Model::of(habit, &self.past);
            }
        }
    }

    /// The weight of each berth, with the habits weighed by how well they fit this game so far.
    pub(super) fn prior(&self, evidence: &Evidence) -> [Weights; SHIPS] {
        let fits: Vec<[f32; SHIPS]> = self
            .models
            .iter()
            .map(|model| {
                from_fn(|ship| {
                    evidence.berths[ship].iter().map(|&berth| model.chances[ship][berth]).sum()
                })
            })
            .collect();
        // The evidence has already kept ships off the sunk ones, which is what `legal` allows for.
        let afloat = evidence.is_sunk.iter().filter(|&&is_sunk| !is_sunk).count();
        let settled =
            1.0 - (afloat * afloat.saturating_sub(1)) as f64 / (SHIPS * (SHIPS - 1)) as f64;
        let likelihood = |habit: usize| {
            fits[habit].iter().map(|&fit| f64::from(fit)).product::<f64>()
                / libm::pow(self.models[habit].legal, settled)
        };
        let odds = normalised(from_fn(|habit| self.odds[habit] * likelihood(habit)));

        let certain: [Mask; SHIPS] = from_fn(|ship| evidence.certain(ship));
        let mut prior = [[0.0; BERTHS]; SHIPS];
        for (ship, weights) in prior.iter_mut().enumerate() {
            for (habit, model) in
                self.models.iter().enumerate().filter(|&(habit, _)| odds[habit] > 1e-4)
            {
                let share = odds[habit] as f32 / fits[habit][ship].max(1e-20);
                evidence.berths[ship]
                    .iter()
                    .for_each(|&berth| weights[berth] += share * model.chances[ship][berth]);
            }
            let beside = with_sides(
                (0..SHIPS)
                    .filter(|&other| other != ship)
                    .fold(0, |all, other| all | certain[other]),
            );
            for &berth in
                evidence.berths[ship].iter().filter(|&&berth| MASKS[ship][berth] & beside != 0)
            {
                weights[berth] *= 1.0 - self.apart as f32;
            }
        }
        prior
    }

    /// Where it expects the next fleet: the chance of a ship on each square.
    pub fn expectation(&self) -> Map {
        let evidence = Evidence::of(&[], false);
        Chances::of(&evidence, &self.prior(&evidence)).map()
    }

    /// The habit that it believes in most, and how strongly, from 0 to 1.
    pub fn strongest(&self) -> (Habit, f64) {
        let all = STARTING_ODDS.iter().zip(self.odds).map(|(&(habit, _), odds)| (habit, odds));
        all.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or(STARTING_ODDS[0])
    }

    pub fn expects_ships_apart(&self) -> bool {
        self.apart > 0.8
    }
}
