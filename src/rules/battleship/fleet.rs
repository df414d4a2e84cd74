//! Placing ships. A [`Placement`] may be unfinished, a [`Fleet`] is whole, and both are legal.

use super::ship::{Berth, Direction, ShipKind};
use super::square::{SIDE, Square};
use super::{Call, Options, TargetGrid};
use crate::rules::dice::Dice;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::fmt;

type Berths = [Option<Berth>; ShipKind::ALL.len()];

/// The ships placed so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Berths")]
pub struct Placement(Berths);

/// All five ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Placement")]
pub struct Fleet(Placement);

/// Why a ship cannot lie where it was put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplaced {
    OffGrid(ShipKind),
    Overlap { ship: ShipKind, other: ShipKind, at: Square },
    Touch { ship: ShipKind, other: ShipKind },
}

/// The ships that a placement still lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplaced(pub Vec<ShipKind>);

impl Placement {
    pub fn berth(&self, ship: ShipKind) -> Option<Berth> {
        self.0[ship as usize]
    }

    pub fn ships(&self) -> impl Iterator<Item = (ShipKind, Berth)> {
        ShipKind::ALL.into_iter().filter_map(|ship| Some((ship, self.berth(ship)?)))
    }

    pub fn unplaced(&self) -> impl Iterator<Item = ShipKind> {
        ShipKind::ALL.into_iter().filter(|&ship| self.berth(ship).is_none())
    }

    pub fn ship_at(&self, square: Square) -> Option<ShipKind> {
        let covers = |&(ship, berth): &(ShipKind, Berth)| berth.squares(ship).any(|s| s == square);
        self.ships().find(covers).map(|(ship, _)| ship)
    }

    /// The same, with only the ships that `keep` accepts.
    pub fn only(&self, keep: impl Fn(ShipKind) -> bool) -> Placement {
        Placement(ShipKind::ALL.map(|ship| self.berth(ship).filter(|_| keep(ship))))
    }

    /// Whether `ship` could be put, or moved, there.
    pub fn check(&self, ship: ShipKind, berth: Berth, options: Options) -> Result<(), Misplaced> {
        if !berth.is_inside(ship) {
            return Err(Misplaced::OffGrid(ship));
        }
        let other_at = |square: Square| self.ship_at(square).filter(|&other| other != ship);
        if let Some((other, at)) = berth.squares(ship).find_map(|at| Some((other_at(at)?, at))) {
            return Err(Misplaced::Overlap { ship, other, at });
        }
        let mut around =
            berth.squares(ship).filter(|_| options.no_touching).flat_map(Square::surroundings);
        around.find_map(other_at).map_or(Ok(()), |other| Err(Misplaced::Touch { ship, other }))
    }

    /// Whether every ship lies as the options allow.
    pub fn obeys(&self, options: Options) -> Result<(), Misplaced> {
        self.ships().try_for_each(|(ship, berth)| self.check(ship, berth, options))
    }

    /// Puts or moves a ship. An illegal berth changes nothing.
    pub fn place(
        &mut self,
        ship: ShipKind,
        berth: Berth,
        options: Options,
    ) -> Result<(), Misplaced> {
        self.check(ship, berth, options)?;
        self.0[ship as usize] = Some(berth);
        Ok(())
    }
}

impl Fleet {
    /// Every legal fleet is as likely as any other. That takes starting afresh after a clash:
    /// retrying only the last ship would favour some.
    pub fn random(options: Options, dice: &mut Dice) -> Fleet {
        loop {
            let mut placement = Placement::default();
            let mut place = |ship| placement.place(ship, random_berth(ship, dice), options).is_ok();
            if ShipKind::ALL.into_iter().all(&mut place) {
                return Fleet(placement);
            }
        }
    }

    /// The answer to a shot, after those already on `grid`.
    pub fn call(&self, square: Square, grid: &TargetGrid, options: Options) -> Call {
        match self.0.ship_at(square) {
            None => Call::Miss,
            Some(ship) if self.hits_on(ship, grid) + 1 == ship.length() => Call::Sunk(ship),
            Some(ship) => Call::Hit(Some(ship).filter(|_| !options.silent_hits)),
        }
    }

    pub(super) fn hits_on(&self, ship: ShipKind, grid: &TargetGrid) -> i32 {
        let squares = self.0.berth(ship).into_iter().flat_map(|berth| berth.squares(ship));
        squares.filter(|&square| grid.call_at(square).is_some()).count() as i32
    }

    pub fn placement(&self) -> &Placement {
        &self.0
    }
}

fn random_berth(ship: ShipKind, dice: &mut Dice) -> Berth {
    loop {
        let direction = if dice.random() { Direction::Across } else { Direction::Down };
        let start = Square::new(dice.random_range(0..SIDE), dice.random_range(0..SIDE));
        let berth = start.map(|start| Berth { start, direction });
        if let Some(berth) = berth.filter(|berth| berth.is_inside(ship)) {
            return berth;
        }
    }
}

impl TryFrom<Berths> for Placement {
    type Error = Misplaced;

    fn try_from(berths: Berths) -> Result<Placement, Misplaced> {
        let mut placement = Placement::default();
        Placement(berths)
            .ships()
            .try_for_each(|(ship, berth)| placement.place(ship, berth, Options::default()))?;
        Ok(placement)
    }
}

impl TryFrom<Placement> for Fleet {
    type Error = Unplaced;

    fn try_from(placement: Placement) -> Result<Fleet, Unplaced> {
        let missing: Vec<ShipKind> = placement.unplaced().collect();
        if missing.is_empty() { Ok(Fleet(placement)) } else { Err(Unplaced(missing)) }
    }
}

impl fmt::Display for Misplaced {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Misplaced::OffGrid(ship) => write!(f, "The {ship} would stick out of the grid"),
            Misplaced::Touch { ship, other } => write!(f, "The {ship} would touch the {other}"),
            Misplaced::Overlap { ship, other, at } => {
                write!(f, "The {ship} would overlap the {other} at {at}")
            }
        }
    }
}

impl fmt::Display for Unplaced {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Still to place: ")?;
        for (index, ship) in self.0.iter().enumerate() {
            let joint = match index {
                0 => "",
                _ if index + 1 == self.0.len() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{ship}")?;
        }
        Ok(())
    }
}
