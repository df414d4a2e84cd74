//! A game from the first shot to the last: whose turn it is, the calls, and who has won.

mod record;

use super::computer::{self, Habits};
use super::{Fleet, Placement, ShipKind, ShipState, Shot, Square, TargetGrid, Terms};
use crate::rules::dice::{Purpose, Seed};
use record::Record;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::EnumCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// A turn has exactly this many shots.
    WrongCount(usize),
    GameOver,
}

/// A line of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub side: Side,
    pub shot: Shot,
    /// How many of that side's shots had been called when this one was chosen.
    pub known: usize,
}

/// Free shots that the person was given. A save holds it as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(usize, u8)", into = "(usize, u8)")]
struct ShotGrant {
    /// How many shots the two sides had fired by then.
    after_shots: usize,
    count: u8,
}

/// A shot that was no part of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExtraShot {
    /// How many shots the two sides had fired by then.
    after_shots: usize,
    side: Side,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Game {
    seed: Seed,
    terms: Terms,
    fleets: [Fleet; 2],
    targets: [TargetGrid; 2],
    /// Both sides' shots, oldest first.
    log: Vec<LogEntry>,
    turn: Side,
    grants: Vec<ShotGrant>,
    extras: Vec<ExtraShot>,
    /// Turns that the computer has yet to miss.
    skips: usize,
    /// Whether the computer missed its last turn.
    is_free_shot: bool,
    has_resigned: bool,
}

impl Game {
    /// The computer places its fleet by the seed alone, and the person shoots first.
    pub fn new(seed: Seed, terms: Terms, fleet: Fleet) -> Game {
        let theirs = Fleet::random(terms.options, &mut seed.dice(Purpose::ComputerFleet, 0));
        Game::between(seed, terms, [fleet, theirs])
    }

    pub(super) fn between(seed: Seed, terms: Terms, fleets: [Fleet; 2]) -> Game {
        Game {
            seed,
            terms,
            fleets,
            targets: Default::default(),
            log: Vec::new(),
            turn: Side::Person,
            grants: Vec::new(),
            extras: Vec::new(),
            skips: 0,
            is_free_shot: false,
            has_resigned: false,
        }
    }

    /// How many shots the side that is to shoot must choose.
    pub fn shots_due(&self) -> usize {
        self.shots_for(self.turn)
    }

    /// How many shots a turn of this side would have now.
    pub fn shots_for(&self, side: Side) -> usize {
        let afloat = ShipKind::COUNT - self.target_grid(side.other()).ships_sunk();
        let fresh = Square::all().count() - self.target_grid(side).shots().len();
        let allowed = if self.terms.options.salvo { afloat } else { 1 };
        allowed.min(fresh)
    }

    /// The person's turn. The shots are called in order, as far as the one that wins.
    pub fn fire(&mut self, squares: &[Square]) -> Result<Vec<Shot>, Illegal> {
        self.take_turn(Side::Person, squares)
    }

    /// The computer's turn. Each has its own dice, so a game that is saved and reopened goes on
    /// exactly as it would have.
    pub fn let_computer_fire(&mut self, habits: &Habits) -> Result<Vec<Shot>, Illegal> {
        let squares = self.ask_the_computer(self.shots_due(), habits);
        self.take_turn(Side::Computer, &squares)
    }

    fn ask_the_computer(&self, count: usize, habits: &Habits) -> Vec<Square> {
        let shots = self.target_grid(Side::Computer).shots();
        let mut dice = self.seed.dice(Purpose::ComputerShot, shots.len() as u32);
        computer::choose(shots, count, self.terms, habits, &mut dice)
    }

    /// A shot that is no part of a turn, and passes none. Only a Voyage has these.
    pub(in crate::rules) fn fire_extra(
        &mut self,
        side: Side,
        square: Square,
    ) -> Result<Shot, Illegal> {
        if self.winner().is_some() {
            return Err(Illegal::GameOver);
        }
        if self.target_grid(side).call_at(square).is_some() {
            return Err(Illegal::AlreadyShot(square));
        }
        self.extras.push(ExtraShot { after_shots: self.log.len(), side });
        Ok(self.call_shots(side, &[square])[0])
    }

    pub(in crate::rules) fn let_computer_fire_extra(
        &mut self,
        habits: &Habits,
    ) -> Result<Shot, Illegal> {
        let square = *self.ask_the_computer(1, habits).first().ok_or(Illegal::GameOver)?;
        self.fire_extra(Side::Computer, square)
    }

    /// The computer's fleet, for a Voyage to read clues from. No screen can ask for it.
    pub(in crate::rules) fn hidden_fleet(&self) -> &Fleet {
        &self.fleets[Side::Computer as usize]
    }

    fn take_turn(&mut self, side: Side, squares: &[Square]) -> Result<Vec<Shot>, Illegal> {
        if self.winner().is_some() {
            return Err(Illegal::GameOver);
        }
        if side != self.turn {
            return Err(Illegal::OutOfTurn);
        }
        for (index, &square) in squares.iter().enumerate() {
            let is_in_this_turn = squares[..index].contains(&square);
            if is_in_this_turn || self.target_grid(side).call_at(square).is_some() {
                return Err(Illegal::AlreadyShot(square));
            }
        }
        if squares.len() != self.shots_due() {
            return Err(Illegal::WrongCount(self.shots_due()));
        }
        let shots = self.call_shots(side, squares);
        self.pass_the_turn();
        Ok(shots)
    }

    fn call_shots(&mut self, side: Side, squares: &[Square]) -> Vec<Shot> {
        let target = self.fleets[side.other() as usize];
        let known = self.target_grid(side).shots().len();
        let mut shots = Vec::new();
        for &square in squares {
            if self.winner().is_some() {
                break;
            }
            let grid = &mut self.targets[side as usize];
            let shot = Shot { square, call: target.call(square, grid, self.terms.options) };
            grid.record(shot);
            self.log.push(LogEntry { side, shot, known });
            shots.push(shot);
        }
        shots
    }

    fn pass_the_turn(&mut self) {
        self.turn = self.turn.other();
        self.is_free_shot = false;
        self.skip_if_owed();
    }

    fn skip_if_owed(&mut self) {
        if self.turn == Side::Computer && self.skips > 0 {
            self.skips -= 1;
            self.turn = Side::Person;
            self.is_free_shot = true;
        }
    }

    /// Makes the computer miss this many turns more.
    pub fn grant_free_shots(&mut self, count: u8) {
        self.grants.push(ShotGrant { after_shots: self.log.len(), count });
        self.skips += usize::from(count);
        self.skip_if_owed();
    }

    /// The shots that the person has in hand beyond their own turns.
    pub fn free_shots(&self) -> usize {
        self.skips + usize::from(self.is_free_shot)
    }

    /// How many of the person's next shots will go unanswered.
    pub fn turns_to_miss(&self) -> usize {
        self.skips
    }

    /// The person gives up, unless the game is over.
    pub fn resign(&mut self) {
        if self.winner().is_none() {
            self.has_resigned = true;
        }
    }

    pub fn has_resigned(&self) -> bool {
        self.has_resigned
    }

    /// Who shoots next; nobody once the game is won.
    pub fn turn(&self) -> Option<Side> {
        if self.winner().is_some() { None } else { Some(self.turn) }
    }

    pub fn winner(&self) -> Option<Side> {
        if self.has_sunk_the_fleet(Side::Person) {
            Some(Side::Person)
        } else if self.has_sunk_the_fleet(Side::Computer) || self.has_resigned {
            Some(Side::Computer)
        } else {
            None
        }
    }

    fn has_sunk_the_fleet(&self, shooter: Side) -> bool {
        self.target_grid(shooter).ships_sunk() == ShipKind::COUNT
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The shots that `side` has fired.
    pub fn target_grid(&self, side: Side) -> &TargetGrid {
        &self.targets[side as usize]
    }

    /// The person's fleet, for the computer to learn from, once the game has been played out.
    pub fn revealed_fleet(&self) -> Option<Fleet> {
        if self.winner().is_none() || self.has_resigned {
            return None;
        }
        Some(self.fleets[Side::Person as usize])
    }

    fn is_secret(&self, side: Side) -> bool {
        side == Side::Computer && self.winner().is_none()
    }

    fn hides_its_hits(&self, side: Side) -> bool {
        self.is_secret(side) && self.terms.options.silent_hits
    }

    /// The ships of `side` that the person may see: all of their own, the computer's once sunk
    /// unless hits are silent, and the rest of those when the game is over.
    pub fn ships_in_view(&self, side: Side) -> Placement {
        let placement = self.fleets[side as usize].placement();
        if self.hides_its_hits(side) {
            Placement::default()
        } else if self.is_secret(side) {
            placement.only(|ship| self.state_of(side, ship) == ShipState::Sunk)
        } else {
            *placement
        }
    }

    /// The hits on a ship of `side`, as far as the person may know them.
    pub fn hits_on(&self, side: Side, ship: ShipKind) -> i32 {
        let hits = self.fleets[side as usize].hits_on(ship, self.target_grid(side.other()));
        if self.hides_its_hits(side) && hits < ship.length() { 0 } else { hits }
    }

    pub fn state_of(&self, side: Side, ship: ShipKind) -> ShipState {
        match self.hits_on(side, ship) {
            0 if self.hides_its_hits(side) => ShipState::Afloat,
            0 => ShipState::Safe,
            hits if hits < ship.length() => ShipState::Hit,
            _ => ShipState::Sunk,
        }
    }

    /// The shots of a side's latest turn.
    pub fn latest_turn(&self, side: Side) -> &[Shot] {
        let Some(latest) = self.log.iter().rfind(|entry| entry.side == side) else { return &[] };
        &self.target_grid(side).shots()[latest.known..]
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Illegal::AlreadyShot(square) => write!(f, "You have already shot at {square}"),
            Illegal::OutOfTurn => f.write_str("The other side shoots next"),
            Illegal::WrongCount(1) => f.write_str("This turn has one shot"),
            Illegal::WrongCount(count) => write!(f, "This turn has {count} shots"),
            Illegal::GameOver => f.write_str("The game is over"),
        }
    }
}
