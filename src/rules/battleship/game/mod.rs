//! A game from the first shot to the last: whose turn it is, the calls, and who has won.
//!
//! It has two [`Seat`]s, and does not know who sits in them. All that can be seen of it is the
//! [`SeatView`] from one of those.

mod record;
mod view;

pub use view::{LogEntry, SeatView, Side};

use super::{Fleet, Options, ShipKind, Shot, Square, TargetGrid};
use record::Record;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::EnumCount;

/// The first shoots first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct FiredShot {
    seat: Seat,
    shot: Shot,
    /// How many of that seat's shots had been called when this one was chosen.
    known: usize,
}

/// Free shots that the first seat was given. A save holds it as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(usize, u8)", into = "(usize, u8)")]
struct ShotGrant {
    /// How many shots the two seats had fired by then.
    after_shots: usize,
    count: u8,
}

/// A shot that was no part of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExtraShot {
    /// How many shots the two seats had fired by then.
    after_shots: usize,
    seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Game {
    options: Options,
    /// A hunter has none.
    first_fleet: Option<Fleet>,
    second_fleet: Fleet,
    targets: [TargetGrid; 2],
    /// Both seats' shots, oldest first.
    log: Vec<FiredShot>,
    turn: Seat,
    grants: Vec<ShotGrant>,
    extras: Vec<ExtraShot>,
    /// Turns that the second seat has yet to miss.
    skips: usize,
    /// Whether it missed its last turn.
    is_free_shot: bool,
    resigned: Option<Seat>,
}

impl Game {
    pub fn between(options: Options, first_fleet: Fleet, second_fleet: Fleet) -> Game {
        Game { first_fleet: Some(first_fleet), ..Game::hunt(options, second_fleet) }
    }

    /// The first seat shoots at `fleet` until it has sunk, and nobody shoots back.
    pub fn hunt(options: Options, fleet: Fleet) -> Game {
        Game {
            options,
            first_fleet: None,
            second_fleet: fleet,
            targets: Default::default(),
            log: Vec::new(),
            turn: Seat::First,
            grants: Vec::new(),
            extras: Vec::new(),
            skips: 0,
            is_free_shot: false,
            resigned: None,
        }
    }

    pub fn is_a_hunt(&self) -> bool {
        self.first_fleet.is_none()
    }

    pub fn view(&self, seat: Seat) -> SeatView<'_> {
        SeatView::new(self, seat)
    }

    /// A whole turn. The shots are called in order, as far as the one that wins.
    pub fn fire(&mut self, seat: Seat, squares: &[Square]) -> Result<Vec<Shot>, Illegal> {
        if self.winner().is_some() {
            return Err(Illegal::GameOver);
        }
        if seat != self.turn {
            return Err(Illegal::OutOfTurn);
        }
        for (index, &square) in squares.iter().enumerate() {
            let is_in_this_turn = squares[..index].contains(&square);
            if is_in_this_turn || self.target_grid(seat).call_at(square).is_some() {
                return Err(Illegal::AlreadyShot(square));
            }
        }
        if squares.len() != self.shots_for(seat) {
            return Err(Illegal::WrongCount(self.shots_for(seat)));
        }
        let shots = self.call_shots(seat, squares)?;
        self.pass_the_turn();
        Ok(shots)
    }

    /// A shot that is no part of a turn, and passes none. Only a Voyage has these.
    pub(in crate::rules) fn fire_extra(
        &mut self,
        seat: Seat,
        square: Square,
    ) -> Result<Shot, Illegal> {
        if self.winner().is_some() {
            return Err(Illegal::GameOver);
        }
        if self.target_grid(seat).call_at(square).is_some() {
            return Err(Illegal::AlreadyShot(square));
        }
        let after_shots = self.log.len();
        let shots = self.call_shots(seat, &[square])?;
        self.extras.push(ExtraShot { after_shots, seat });
        Ok(shots[0])
    }

    /// For a Voyage to read clues from. No screen can ask for it.
    pub(in crate::rules) fn second_fleet(&self) -> &Fleet {
        &self.second_fleet
    }

    fn fleet(&self, seat: Seat) -> Option<Fleet> {
        match seat {
            Seat::First => self.first_fleet,
            Seat::Second => Some(self.second_fleet),
        }
    }

    fn call_shots(&mut self, seat: Seat, squares: &[Square]) -> Result<Vec<Shot>, Illegal> {
        let target = self.fleet(seat.other()).ok_or(Illegal::OutOfTurn)?;
        let known = self.target_grid(seat).shots().len();
        let mut shots = Vec::new();
        for &square in squares {
            if self.winner().is_some() {
                break;
            }
            let grid = &mut self.targets[seat as usize];
            let shot = Shot { square, call: target.call(square, grid, self.options) };
            grid.record(shot);
            self.log.push(FiredShot { seat, shot, known });
            shots.push(shot);
        }
        Ok(shots)
    }

    fn pass_the_turn(&mut self) {
        if !self.is_a_hunt() {
            self.turn = self.turn.other();
        }
        self.is_free_shot = false;
        self.skip_if_owed();
    }

    fn skip_if_owed(&mut self) {
        if self.turn == Seat::Second && self.skips > 0 {
            self.skips -= 1;
            self.turn = Seat::First;
            self.is_free_shot = true;
        }
    }

    /// Makes the second seat miss this many turns more.
    pub(in crate::rules) fn grant_free_shots(&mut self, count: u8) {
        self.grants.push(ShotGrant { after_shots: self.log.len(), count });
        self.skips += usize::from(count);
        self.skip_if_owed();
    }

    /// It does nothing once the game is over.
    pub fn resign(&mut self, seat: Seat) {
        if self.winner().is_none() {
            self.resigned = Some(seat);
        }
    }

    /// Who shoots next; nobody once the game is won.
    pub fn turn(&self) -> Option<Seat> {
        if self.winner().is_some() { None } else { Some(self.turn) }
    }

    pub fn winner(&self) -> Option<Seat> {
        for seat in [Seat::First, Seat::Second] {
            if self.target_grid(seat).ships_sunk() == ShipKind::COUNT {
                return Some(seat);
            }
        }
        self.resigned.map(Seat::other)
    }

    /// How many shots a turn of this seat would have now.
    fn shots_for(&self, seat: Seat) -> usize {
        let afloat = ShipKind::COUNT - self.target_grid(seat.other()).ships_sunk();
        let fresh = Square::all().count() - self.target_grid(seat).shots().len();
        let allowed = if self.options.salvo { afloat } else { 1 };
        allowed.min(fresh)
    }

    fn target_grid(&self, seat: Seat) -> &TargetGrid {
        &self.targets[seat as usize]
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
