//! The habits that a person may have in hiding ships, each as a chance for every berth.

use super::berths::{
    self, ALL_SHIPS, BERTHS, FleetBerths, LENGTHS, MASKS, SHIPS, SIDE, SQUARES, Weights, normalise,
    runs_across,
};
use super::evidence::Evidence;
use super::spread::{Spread, room};
use super::trail::Trail;
use crate::rules::battleship::Square;
use std::array::from_fn;
use strum::EnumIter;

/// How strongly people are drawn to a square, by how far it is from the nearer edge each way.
/// Fitted to cliambrown's counts from about 59,700 games (github.com/cliambrown/battleship-data).
const PEOPLE: [[f32; 5]; 5] = [
    [2.12, 1.33, 1.16, 1.09, 1.18],
    [1.33, 1.2, 1.12, 1.12, 1.04],
    [1.16, 1.12, 1.06, 1.0, 0.97],
    [1.09, 1.12, 1.0, 0.99, 0.95],
    [1.18, 1.04, 0.97, 0.95, 1.0],
];

/// How strongly a square draws, by its distance from the nearest edge.
const NEAR_THE_EDGE: [f32; 5] = [1.0, 0.6, 0.35, 0.3, 0.3];
const ON_THE_EDGE: [f32; 5] = [1.0, 0.02, 0.02, 0.02, 0.02];
const IN_THE_MIDDLE: [f32; 5] = [0.05, 0.4, 1.0, 1.0, 1.0];
/// The weights of what goes against a habit, where what goes with it has 1.
const WRONG_DIRECTION: f32 = 0.02;
const WRONG_HALF: f32 = 0.1;
/// The weights of what no fleet has used. The latest fleet adds 1 to what it used.
const UNUSED_SQUARE: f32 = 0.12;
const UNUSED_BERTH: f32 = 0.002;
const UNUSED_DIRECTION: f32 = 1.0;
/// A fleet counts for this much less with each newer one.
const FADING: f32 = 0.85;
/// How strongly each ship is drawn to berths that the Admiral finds late. The smallest hides best.
const PULL_OF_LATENESS: [f32; SHIPS] = [0.15, 0.15, 0.3, 0.3, 1.5];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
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
    WhereItComesLate,
}

impl Habit {
    /// The chance that a stranger has it.
    pub(super) fn starting_odds(self) -> f64 {
        match self {
            Habit::Anywhere => 0.56,
            Habit::LikeMostPeople => 0.3,
            Habit::NearTheEdge => 0.015,
            Habit::OnTheEdge | Habit::InTheMiddle => 0.01,
            Habit::Across | Habit::Down => 0.0075,
            Habit::Top | Habit::Bottom | Habit::Left | Habit::Right => 0.005,
            Habit::SameSquares | Habit::SameBerths => 0.025,
            Habit::WhereItComesLate => 0.02,
        }
    }

    pub(super) fn depends_on_the_past(self) -> bool {
        matches!(self, Habit::SameSquares | Habit::SameBerths | Habit::WhereItComesLate)
    }
}

/// A habit as a chance for each berth of each ship.
#[derive(Clone)]
pub struct Model {
    pub chances: [Weights; SHIPS],
    /// How often five ships drawn by those chances do not overlap.
    pub legal: f64,
}

impl Model {
    /// `past` is newest last, and `trail` is the Admiral's own.
    pub fn of(habit: Habit, past: &[FleetBerths], trail: &Trail) -> Model {
        match habit {
            Habit::Anywhere => Model::by_berth(|_, _| 1.0),
            Habit::LikeMostPeople => {
                Model::by_square(|row, column| PEOPLE[from_edge(row)][from_edge(column)])
            }
            Habit::NearTheEdge => Model::by_depth(NEAR_THE_EDGE),
            Habit::OnTheEdge => Model::by_depth(ON_THE_EDGE),
            Habit::InTheMiddle => Model::by_depth(IN_THE_MIDDLE),
            Habit::Across => Model::by_direction(1.0, WRONG_DIRECTION),
            Habit::Down => Model::by_direction(WRONG_DIRECTION, 1.0),
            Habit::Top => Model::by_half(|row, _| row < SIDE / 2),
            Habit::Bottom => Model::by_half(|row, _| row >= SIDE / 2),
            Habit::Left => Model::by_half(|_, column| column < SIDE / 2),
            Habit::Right => Model::by_half(|_, column| column >= SIDE / 2),
            Habit::SameSquares => Model::same_squares(past),
            Habit::SameBerths => Model::same_berths(past),
            Habit::WhereItComesLate => Model::where_it_comes_late(trail),
        }
    }

    /// `weight` takes a ship and a berth.
    fn by_berth(weight: impl Fn(usize, usize) -> f32) -> Model {
        let mut chances = [[0.0; BERTHS]; SHIPS];
        for ship in 0..SHIPS {
            for (berth, &mask) in MASKS[ship].iter().enumerate() {
                if mask != 0 {
                    chances[ship][berth] = weight(ship, berth);
                }
            }
            normalise(&mut chances[ship], 1.0);
        }
        let spreads = from_fn(|ship| Spread::of(ship, &chances[ship], false));
        let legal = room(&chances, &spreads, [1.0; SHIPS])[ALL_SHIPS];
        Model { chances, legal }
    }

    /// Each berth as likely as the product of `pull` over its squares, given by row and column.
    fn by_square(pull: impl Fn(usize, usize) -> f32) -> Model {
        Model::by_berth(|ship, berth| {
            let squares = berths::squares(ship, berth);
            squares.map(|square| pull(berths::row(square), berths::column(square))).product()
        })
    }

    fn by_depth(pulls: [f32; 5]) -> Model {
        Model::by_square(|row, column| pulls[from_edge(row).min(from_edge(column))])
    }

    fn by_direction(across: f32, down: f32) -> Model {
        Model::by_berth(|_, berth| if runs_across(berth) { across } else { down })
    }

    fn by_half(is_liked: impl Fn(usize, usize) -> bool) -> Model {
        Model::by_square(|row, column| if is_liked(row, column) { 1.0 } else { WRONG_HALF })
    }

    fn same_squares(past: &[FleetBerths]) -> Model {
        let mut used = [UNUSED_SQUARE; SQUARES];
        let mut across = UNUSED_DIRECTION;
        let mut down = UNUSED_DIRECTION;
        let mut weight = 1.0;
        for fleet in past.iter().rev() {
            for (ship, &berth) in fleet.iter().enumerate() {
                for square in berths::squares(ship, berth) {
                    used[square] += weight;
                }
                if runs_across(berth) {
                    across += weight;
                } else {
                    down += weight;
                }
            }
            weight *= FADING;
        }
        Model::by_berth(|ship, berth| {
            // A berth is as strong as its weakest part: the harmonic mean of its squares.
            let inverses: f32 = berths::squares(ship, berth).map(|square| 1.0 / used[square]).sum();
            let mean = LENGTHS[ship] as f32 / inverses;
            let direction = if runs_across(berth) { across } else { down };
            mean * mean * direction
        })
    }

    fn same_berths(past: &[FleetBerths]) -> Model {
        let mut used = [[UNUSED_BERTH; BERTHS]; SHIPS];
        let mut weight = 1.0;
        for fleet in past.iter().rev() {
            for (ship, &berth) in fleet.iter().enumerate() {
                used[ship][berth] += weight;
            }
            weight *= FADING;
        }
        Model::by_berth(|ship, berth| used[ship][berth])
    }

    fn where_it_comes_late(trail: &Trail) -> Model {
        let lateness: [Weights; SHIPS] = from_fn(|ship| trail.lateness(ship));
        Model::by_berth(|ship, berth| libm::expf(PULL_OF_LATENESS[ship] * lateness[ship][berth]))
    }

    /// The chance that someone with this habit places exactly this fleet.
    pub fn chance_of(&self, fleet: &FleetBerths) -> f64 {
        let mut chance = 1.0;
        for (ship, &berth) in fleet.iter().enumerate() {
            chance *= f64::from(self.chances[ship][berth]);
        }
        chance / self.legal
    }

    /// For each ship, the chance that someone with this habit puts it where the evidence allows.
    pub fn fit(&self, evidence: &Evidence) -> [f32; SHIPS] {
        let mut fit = [0.0; SHIPS];
        for (ship, berths) in evidence.berths.iter().enumerate() {
            fit[ship] = berths.iter().map(|&berth| self.chances[ship][berth]).sum();
        }
        fit
    }
}

/// How strongly most people are drawn to a square, where the middle has 1.
pub fn pull_on_people(square: Square) -> f32 {
    PEOPLE[from_edge(square.row() as usize)][from_edge(square.column() as usize)]
}

/// How far a row or a column is from the nearer edge.
fn from_edge(line: usize) -> usize {
    line.min(SIDE - 1 - line)
}
