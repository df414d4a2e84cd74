//! The special shots that tamed monsters give, and the hand that holds them.

use super::Zone;
use crate::rules::battleship::{Direction, SIDE, Square};
use crate::rules::monster::Ability;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

pub const HAND: usize = 5;
/// The turns that a Freeze makes the rival miss.
pub const FROZEN_TURNS: u8 = 2;
const MORTAR_LENGTH: i32 = 3;
const SCOUT_SIDE: i32 = 3;
const DEPTH_CHARGE_SIDE: i32 = 2;
/// More than a run can earn.
const MOST_CHARGES: usize = 100;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Charge {
    Mortar,
    Scout,
    Scan,
    Rot,
    Freeze,
    Torpedo,
    #[strum(to_string = "Depth charge")]
    Depth,
    Echo,
}

/// Where a charge is pointed. One that needs no aim takes no notice of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub square: Square,
    pub direction: Direction,
}

impl Ability {
    pub fn charge(self) -> Charge {
        match self {
            Ability::Fire => Charge::Mortar,
            Ability::Flying => Charge::Scout,
            Ability::Lasers => Charge::Scan,
            Ability::Poison => Charge::Rot,
            Ability::Frost => Charge::Freeze,
            Ability::Horns => Charge::Torpedo,
            Ability::Bombs => Charge::Depth,
            Ability::Twin => Charge::Echo,
        }
    }
}

impl Charge {
    pub fn needs_aim(self) -> bool {
        !matches!(self, Charge::Freeze | Charge::Echo)
    }

    /// Whether it can lie across or down.
    pub fn turns(self) -> bool {
        matches!(self, Charge::Mortar | Charge::Scan)
    }

    /// The squares that it covers.
    pub fn zone(self, aim: Aim) -> Zone {
        let line = |length| match aim.direction {
            Direction::Across => Zone::around(aim.square, 1, length),
            Direction::Down => Zone::around(aim.square, length, 1),
        };
        match self {
            Charge::Mortar => line(MORTAR_LENGTH),
            Charge::Scout => Zone::around(aim.square, SCOUT_SIDE, SCOUT_SIDE),
            Charge::Scan => line(SIDE),
            Charge::Torpedo => Zone::around(aim.square, 1, SIDE),
            Charge::Depth => Zone::around(aim.square, DEPTH_CHARGE_SIDE, DEPTH_CHARGE_SIDE),
            Charge::Rot | Charge::Freeze | Charge::Echo => Zone::around(aim.square, 1, 1),
        }
    }
}

impl Aim {
    /// A torpedo enters its row at the end that is nearer to the aim.
    pub fn is_from_the_right(self) -> bool {
        self.square.column() >= SIDE / 2
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hand {
    /// Oldest first. Those after the first five wait for a place, so that none is lost.
    charges: Vec<Charge>,
    /// The next charge is not used up.
    is_echoing: bool,
    /// One has been spent in this turn.
    has_spent: bool,
}

impl Hand {
    /// Those that can be spent.
    pub fn held(&self) -> &[Charge] {
        &self.charges[..self.charges.len().min(HAND)]
    }

    pub fn waiting(&self) -> &[Charge] {
        &self.charges[self.held().len()..]
    }

    pub fn is_echoing(&self) -> bool {
        self.is_echoing
    }

    pub fn has_spent(&self) -> bool {
        self.has_spent
    }

    pub(super) fn gain(&mut self, charge: Charge) {
        if self.charges.len() < MOST_CHARGES {
            self.charges.push(charge);
        }
    }

    pub(super) fn recast(&mut self, old: Charge, new: Charge) {
        for charge in &mut self.charges {
            if *charge == old {
                *charge = new;
            }
        }
    }

    pub(super) fn part_with(&mut self, charge: Charge) {
        if let Some(place) = self.charges.iter().position(|&held| held == charge) {
            self.charges.remove(place);
        }
    }

    pub(super) fn spend(&mut self, charge: Charge) {
        if !self.is_echoing {
            self.part_with(charge);
        }
        self.is_echoing = charge == Charge::Echo;
        self.has_spent = true;
    }

    pub(super) fn end_the_turn(&mut self) {
        self.has_spent = false;
    }

    pub(super) fn is_possible(&self) -> bool {
        self.charges.len() <= MOST_CHARGES
    }
}
