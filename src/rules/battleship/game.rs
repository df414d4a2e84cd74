//! A game from the first shot to the last: whose turn it is, the calls, and who has won.

use super::{Call, Fleet, Placement, ShipKind, ShipState, Shot, Square, TargetGrid, deckhand};
use crate::rules::dice::{Purpose, Seed};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::fmt;

const COMPUTER_NAMES: [&str; 8] =
    ["Rusty", "Sprocket", "Barnacle", "Gasket", "Rivet", "Bilge", "Ratchet", "Piston"];

/// The computer's name for a game. It is never the same as the person's.
pub fn computer_name(seed: Seed, person: &str) -> &'static str {
    let count = COMPUTER_NAMES.len();
    let drawn = seed.dice(Purpose::ComputerName, 0).random_range(0..count);
    let taken = COMPUTER_NAMES[drawn].eq_ignore_ascii_case(person);
    COMPUTER_NAMES[(drawn + usize::from(taken)) % count]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Person,
    Computer,
}

impl Side {
    pub fn other(self) -> Side {
        match self {
            Side::Person => Side::Computer,
            Side::Computer => Side::Person,
        }
    }
}

/// Why a shot was not fired. It costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    AlreadyShot(Square),
    OutOfTurn,
    GameOver,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Game {
    seed: Seed,
    fleets: [Fleet; 2],
    targets: [TargetGrid; 2],
    /// Both sides' shots, oldest first.
    log: Vec<(Side, Shot)>,
    turn: Side,
}

impl Game {
    /// The computer places its fleet by the seed alone, and the person shoots first.
    pub fn new(seed: Seed, fleet: Fleet) -> Game {
        Game::between(seed, fleet, Fleet::random(&mut seed.dice(Purpose::ComputerFleet, 0)))
    }

    pub(super) fn between(seed: Seed, person: Fleet, computer: Fleet) -> Game {
        let (targets, log) = Default::default();
        Game { seed, fleets: [person, computer], targets, log, turn: Side::Person }
    }

    /// The person's shot.
    pub fn fire(&mut self, square: Square) -> Result<Shot, Illegal> {
        self.shoot(Side::Person, square)
    }

    /// The computer's shot. Each has its own dice, so a game that is saved and reopened goes on
    /// exactly as it would have.
    pub fn let_computer_fire(&mut self) -> Result<Shot, Illegal> {
        let grid = self.target_grid(Side::Computer);
        let mut dice = self.seed.dice(Purpose::ComputerShot, grid.shots().len() as u32);
        let square = deckhand::choose(grid, &mut dice).ok_or(Illegal::GameOver)?;
        self.shoot(Side::Computer, square)
    }

    fn shoot(&mut self, side: Side, square: Square) -> Result<Shot, Illegal> {
        if self.turn().ok_or(Illegal::GameOver)? != side {
            return Err(Illegal::OutOfTurn);
        }
        let grid = &mut self.targets[side as usize];
        if grid.call_at(square).is_some() {
            return Err(Illegal::AlreadyShot(square));
        }
        let call = match self.fleets[side.other() as usize].placement().ship_at(square) {
            None => Call::Miss,
            Some(ship) if grid.hits_on(ship) + 1 == ship.length() => Call::Sunk(ship),
            Some(ship) => Call::Hit(ship),
        };
        let shot = Shot { square, call };
        grid.record(shot);
        self.log.push((side, shot));
        self.turn = side.other();
        Ok(shot)
    }

    /// Who shoots next; nobody once the game is won.
    pub fn turn(&self) -> Option<Side> {
        self.winner().is_none().then_some(self.turn)
    }

    pub fn winner(&self) -> Option<Side> {
        let has_won = |&side: &Side| self.target_grid(side).ships_sunk() == ShipKind::ALL.len();
        [Side::Person, Side::Computer].into_iter().find(has_won)
    }

    /// The shots that `side` has fired.
    pub fn target_grid(&self, side: Side) -> &TargetGrid {
        &self.targets[side as usize]
    }

    /// The ships of `side` that the person may see: all of their own, the computer's once sunk,
    /// and the rest of those when the game is over.
    pub fn ships_in_view(&self, side: Side) -> Placement {
        let fleet = self.fleets[side as usize].placement();
        if side == Side::Person || self.winner().is_some() {
            return *fleet;
        }
        fleet.only(|ship| self.target_grid(Side::Person).state_of(ship) == ShipState::Sunk)
    }

    pub fn log(&self) -> &[(Side, Shot)] {
        &self.log
    }
}

/// A game as it is stored. Opening one plays its shots again, so only a legal game can be opened.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    seed: Seed,
    person_fleet: Fleet,
    computer_fleet: Fleet,
    shots: Vec<Square>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        let [person_fleet, computer_fleet] = game.fleets;
        let shots = game.log.iter().map(|(_, shot)| shot.square).collect();
        Record { seed: game.seed, person_fleet, computer_fleet, shots }
    }
}

impl TryFrom<Record> for Game {
    type Error = Illegal;

    fn try_from(record: Record) -> Result<Game, Illegal> {
        let mut game = Game::between(record.seed, record.person_fleet, record.computer_fleet);
        for square in record.shots {
            game.shoot(game.turn, square)?;
        }
        Ok(game)
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Illegal::AlreadyShot(square) => write!(f, "You have already shot at {square}"),
            Illegal::OutOfTurn => f.write_str("The other side shoots next"),
            Illegal::GameOver => f.write_str("The game is over"),
        }
    }
}
