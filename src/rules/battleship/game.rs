//! A game from the first shot to the last: whose turn it is, the calls, and who has won.

use super::computer::{self, Habits};
use super::{Fleet, Placement, ShipKind, ShipState, Shot, Square, TargetGrid, Terms};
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
    /// Each grant of free shots: the length of the log at the time, and how many.
    grants: Vec<(usize, u8)>,
    /// Turns that the computer has yet to miss, and whether it missed the last.
    skips: usize,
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
        let (targets, log, grants, skips, is_free_shot, has_resigned) = Default::default();
        Game {
            seed,
            terms,
            fleets,
            targets,
            log,
            turn: Side::Person,
            grants,
            skips,
            is_free_shot,
            has_resigned,
        }
    }

    /// How many shots the side that is to shoot must choose.
    pub fn shots_due(&self) -> usize {
        self.shots_for(self.turn)
    }

    /// How many shots a turn of this side would have now.
    pub fn shots_for(&self, side: Side) -> usize {
        let afloat = ShipKind::ALL.len() - self.target_grid(side.other()).ships_sunk();
        let fresh = Square::all().count() - self.target_grid(side).shots().len();
        fresh.min(if self.terms.options.salvo { afloat } else { 1 })
    }

    /// The person's turn. The shots are called in order, as far as the one that wins.
    pub fn fire(&mut self, squares: &[Square]) -> Result<Vec<Shot>, Illegal> {
        self.take_turn(Side::Person, squares)
    }

    /// The computer's turn. Each has its own dice, so a game that is saved and reopened goes on
    /// exactly as it would have.
    pub fn let_computer_fire(&mut self, habits: &Habits) -> Result<Vec<Shot>, Illegal> {
        let shots = self.target_grid(Side::Computer).shots();
        let mut dice = self.seed.dice(Purpose::ComputerShot, shots.len() as u32);
        let squares = computer::choose(shots, self.shots_due(), self.terms, habits, &mut dice);
        self.take_turn(Side::Computer, &squares)
    }

    fn take_turn(&mut self, side: Side, squares: &[Square]) -> Result<Vec<Shot>, Illegal> {
        if self.turn().ok_or(Illegal::GameOver)? != side {
            return Err(Illegal::OutOfTurn);
        }
        let is_repeat = |&(index, square): &(usize, &Square)| {
            self.target_grid(side).call_at(*square).is_some() || squares[..index].contains(square)
        };
        if let Some((_, &square)) = squares.iter().enumerate().find(is_repeat) {
            return Err(Illegal::AlreadyShot(square));
        } else if squares.len() != self.shots_due() {
            return Err(Illegal::WrongCount(self.shots_due()));
        }
        Ok(self.call_shots(squares))
    }

    fn call_shots(&mut self, squares: &[Square]) -> Vec<Shot> {
        let (side, known) = (self.turn, self.target_grid(self.turn).shots().len());
        for &square in squares {
            if self.winner().is_none() {
                let grid = &mut self.targets[side as usize];
                let call =
                    self.fleets[side.other() as usize].call(square, grid, self.terms.options);
                grid.record(Shot { square, call });
                self.log.push(LogEntry { side, shot: Shot { square, call }, known });
            }
        }
        (self.turn, self.is_free_shot) = (side.other(), false);
        self.skip_if_owed();
        self.target_grid(side).shots()[known..].to_vec()
    }

    fn skip_if_owed(&mut self) {
        if self.turn == Side::Computer && self.skips > 0 {
            (self.turn, self.skips, self.is_free_shot) = (Side::Person, self.skips - 1, true);
        }
    }

    /// Makes the computer miss this many turns more.
    pub fn grant_free_shots(&mut self, count: u8) {
        self.grants.push((self.log.len(), count));
        self.skips += usize::from(count);
        self.skip_if_owed();
    }

    /// The shots that the person has in hand beyond their own turns.
    pub fn free_shots(&self) -> usize {
        self.skips + usize::from(self.is_free_shot)
    }

    /// The person gives up, unless the game is over.
    pub fn resign(&mut self) {
        self.has_resigned |= self.winner().is_none();
    }

    pub fn has_resigned(&self) -> bool {
        self.has_resigned
    }

    /// Who shoots next; nobody once the game is won.
    pub fn turn(&self) -> Option<Side> {
        self.winner().is_none().then_some(self.turn)
    }

    pub fn winner(&self) -> Option<Side> {
        let has_won = |&side: &Side| self.target_grid(side).ships_sunk() == ShipKind::ALL.len();
        [Side::Person, Side::Computer]
            .into_iter()
            .find(has_won)
            .or(self.has_resigned.then_some(Side::Computer))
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
        (self.winner().is_some() && !self.has_resigned)
            .then_some(self.fleets[Side::Person as usize])
    }

    fn is_secret(&self, side: Side) -> bool {
        side == Side::Computer && self.winner().is_none()
    }

    /// The ships of `side` that the person may see: all of their own, the computer's once sunk
    /// unless hits are silent, and the rest of those when the game is over.
    pub fn ships_in_view(&self, side: Side) -> Placement {
        let is_shown =
            |ship| !self.terms.options.silent_hits && self.state_of(side, ship) == ShipState::Sunk;
        self.fleets[side as usize].placement().only(|ship| !self.is_secret(side) || is_shown(ship))
    }

    /// The hits on a ship of `side`, as far as the person may know them.
    pub fn hits_on(&self, side: Side, ship: ShipKind) -> i32 {
        let hits = self.fleets[side as usize].hits_on(ship, self.target_grid(side.other()));
        if self.is_secret(side) && self.terms.options.silent_hits && hits < ship.length() {
            0
        } else {
            hits
        }
    }

    pub fn state_of(&self, side: Side, ship: ShipKind) -> ShipState {
        match self.hits_on(side, ship) {
            0 if self.is_secret(side) && self.terms.options.silent_hits => ShipState::Afloat,
            0 => ShipState::Safe,
            hits if hits < ship.length() => ShipState::Hit,
            _ => ShipState::Sunk,
        }
    }

    /// The shots of a side's latest turn.
    pub fn latest_turn(&self, side: Side) -> &[Shot] {
        let known =
            self.log.iter().rfind(|entry| entry.side == side).map_or(0, |entry| entry.known);
        &self.target_grid(side).shots()[known..]
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }
}

/// A game as it is stored. Opening one plays its shots again, so only a legal game can be opened.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    seed: Seed,
    terms: Terms,
    person_fleet: Fleet,
    computer_fleet: Fleet,
    shots: Vec<Square>,
    free_shots: Vec<(usize, u8)>,
    resigned: bool,
}

impl From<Game> for Record {
    fn from(
        Game {
            seed, terms, fleets: [person_fleet, computer_fleet], log, grants, has_resigned, ..
        }: Game,
    ) -> Record {
        let shots = log.iter().map(|entry| entry.shot.square).collect();
        Record {
            seed,
            terms,
            person_fleet,
            computer_fleet,
            shots,
            free_shots: grants,
            resigned: has_resigned,
        }
    }
}

impl TryFrom<Record> for Game {
    type Error = String;

    fn try_from(record: Record) -> Result<Game, String> {
        let fleets = [record.person_fleet, record.computer_fleet];
        for fleet in fleets {
            fleet.placement().obeys(record.terms.options).map_err(|why| why.to_string())?;
        }
        let mut game = Game::between(record.seed, record.terms, fleets);
        let mut grants = record.free_shots.into_iter().peekable();
        loop {
            while let Some((_, count)) = grants.next_if(|&(at, _)| at <= game.log.len()) {
                game.grant_free_shots(count);
            }
            let rest = &record.shots[game.log.len()..];
            if rest.is_empty() {
                break;
            }
            // A winning salvo is stored only as far as it was called.
            let mut squares: Vec<Square> = rest.iter().copied().take(game.shots_due()).collect();
            let is_spare = |square: &Square| {
                game.target_grid(game.turn).call_at(*square).is_none() && !rest.contains(square)
            };
            squares.extend(Square::all().filter(is_spare).take(game.shots_due() - squares.len()));
            if game.take_turn(game.turn, &squares).map_err(|why| why.to_string())?.len()
                > rest.len()
            {
                return Err("a salvo is cut short".into());
            }
        }
        if record.resigned {
            game.resign();
        }
        Ok(game)
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Illegal::AlreadyShot(square) => write!(f, "You have already shot at {square}"),
            Illegal::OutOfTurn => f.write_str("The other side shoots next"),
            Illegal::WrongCount(count) => write!(f, "This turn has {count} shots"),
            Illegal::GameOver => f.write_str("The game is over"),
        }
    }
}
