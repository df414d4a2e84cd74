//! Placing ships. A [`Placement`] may be unfinished, a [`Fleet`] is whole, and both are legal.

use super::ship::{Berth, Direction, ShipKind};
use super::square::{SIDE, Square};
use super::{Call, Options, TargetGrid};
use crate::rules::dice::Dice;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{EnumCount, IntoEnumIterator};

type Berths = [Option<Berth>; ShipKind::COUNT];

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
        ShipKind::iter().filter_map(|ship| Some((ship, self.berth(ship)?)))
    }

    pub fn unplaced(&self) -> impl Iterator<Item = ShipKind> {
        ShipKind::iter().filter(|&ship| self.berth(ship).is_none())
    }

    pub fn ship_at(&self, square: Square) -> Option<ShipKind> {
        for (ship, berth) in self.ships() {
            if berth.squares(ship).any(|covered| covered == square) {
                return Some(ship);
            }
        }
        None
    }

    /// The same, with only the ships that `keep` accepts.
    pub fn only(&self, keep: impl Fn(ShipKind) -> bool) -> Placement {
        let mut kept = Placement::default();
        for ship in ShipKind::iter() {
            if keep(ship) {
                kept.0[ship as usize] = self.berth(ship);
            }
        }
        kept
    }

    /// Whether `ship` could be put, or moved, there.
    pub fn check(&self, ship: ShipKind, berth: Berth, options: Options) -> Result<(), Misplaced> {
        if !berth.is_inside(ship) {
            return Err(Misplaced::OffGrid(ship));
        }
        for at in berth.squares(ship) {
            if let Some(other) = self.ship_at(at)
                && other != ship
            {
                return Err(Misplaced::Overlap { ship, other, at });
            }
        }
        if options.no_touching {
            for near in berth.squares(ship).flat_map(Square::surroundings) {
                if let Some(other) = self.ship_at(near)
                    && other != ship
                {
                    return Err(Misplaced::Touch { ship, other });
                }
            }
        }
        Ok(())
    }

    /// Whether every ship lies as the options allow.
    pub fn obeys(&self, options: Options) -> Result<(), Misplaced> {
        for (ship, berth) in self.ships() {
            self.check(ship, berth, options)?;
        }
        Ok(())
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
            if let Ok(placement) = place_at_random(options, dice) {
                return Fleet(placement);
            }
        }
    }

    /// The answer to a shot, after those already on `grid`.
    pub fn call(&self, square: Square, grid: &TargetGrid, options: Options) -> Call {
        match self.0.ship_at(square) {
            None => Call::Miss,
            Some(ship) if self.hits_on(ship, grid) + 1 == ship.length() => Call::Sunk(ship),
            Some(_) if options.silent_hits => Call::Hit(None),
            Some(ship) => Call::Hit(Some(ship)),
        }
    }

    pub(super) fn hits_on(&self, ship: ShipKind, grid: &TargetGrid) -> i32 {
        let Some(berth) = self.0.berth(ship) else { return 0 };
        let hit = berth.squares(ship).filter(|&square| grid.call_at(square).is_some());
        hit.count() as i32
    }

    /// From the top or the left.
    pub fn squares_of(&self, ship: ShipKind) -> Vec<Square> {
        self.0.berth(ship).map_or(Vec::new(), |berth| berth.squares(ship).collect())
    }

    pub fn placement(&self) -> &Placement {
        &self.0
    }
}

fn place_at_random(options: Options, dice: &mut Dice) -> Result<Placement, Misplaced> {
    let mut placement = Placement::default();
    for ship in ShipKind::iter() {
        placement.place(ship, random_berth(ship, dice), options)?;
    }
    Ok(placement)
}

fn random_berth(ship: ShipKind, dice: &mut Dice) -> Berth {
    loop {
        let direction = if dice.random() { Direction::Across } else { Direction::Down };
        let row = dice.random_range(0..SIDE);
        let column = dice.random_range(0..SIDE);
        let Some(start) = Square::new(row, column) else { continue };
        let berth = Berth { start, direction };
        if berth.is_inside(ship) {
            return berth;
        }
    }
}

impl TryFrom<Berths> for Placement {
    type Error = Misplaced;

    fn try_from(berths: Berths) -> Result<Placement, Misplaced> {
        let mut placement = Placement::default();
        for (ship, berth) in Placement(berths).ships() {
            placement.place(ship, berth, Options::default())?;
        }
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
            let is_last = index + 1 == self.0.len();
            let joint = if index == 0 {
                ""
            } else if is_last {
                " and "
            } else {
                ", "
            };
            write!(f, "{joint}{ship}")?;
        }
        Ok(())
    }
}
