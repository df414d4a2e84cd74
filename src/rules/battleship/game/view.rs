//! A game as one seat may see it. Screens and the computer are handed this, and not the game.

use super::{FiredShot, Game, Seat};
use crate::rules::battleship::{Fleet, Options, Placement, ShipKind, ShipState, Shot, TargetGrid};

/// A seat, as seen from the viewer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Own,
    Enemy,
}

impl Side {
    pub fn other(self) -> Side {
        match self {
            Side::Own => Side::Enemy,
            Side::Enemy => Side::Own,
        }
    }
}

/// A line of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub side: Side,
    pub shot: Shot,
    /// How many of that side's shots had been called when this one was chosen.
    pub known: usize,
}

#[derive(Clone, Copy)]
pub struct SeatView<'a> {
    game: &'a Game,
    viewer: Seat,
}

impl<'a> SeatView<'a> {
    pub(super) fn new(game: &'a Game, viewer: Seat) -> SeatView<'a> {
        SeatView { game, viewer }
    }

    fn seat(self, side: Side) -> Seat {
        match side {
            Side::Own => self.viewer,
            Side::Enemy => self.viewer.other(),
        }
    }

    fn side(self, seat: Seat) -> Side {
        if seat == self.viewer { Side::Own } else { Side::Enemy }
    }

    pub fn options(self) -> Options {
        self.game.options
    }

    /// Who shoots next; nobody once the game is won.
    pub fn turn(self) -> Option<Side> {
        self.game.turn().map(|seat| self.side(seat))
    }

    pub fn winner(self) -> Option<Side> {
        self.game.winner().map(|seat| self.side(seat))
    }

    pub fn was_resigned(self) -> bool {
        self.game.resigned.is_some()
    }

    /// How many shots a turn of this side would have now.
    pub fn shots_for(self, side: Side) -> usize {
        self.game.shots_for(self.seat(side))
    }

    /// The shots that the first seat has in hand beyond its own turns.
    pub fn free_shots(self) -> usize {
        self.game.skips + usize::from(self.game.is_free_shot)
    }

    /// How many of the first seat's next shots will go unanswered.
    pub fn turns_to_miss(self) -> usize {
        self.game.skips
    }

    /// The shots that `side` has fired.
    pub fn target_grid(self, side: Side) -> &'a TargetGrid {
        self.game.target_grid(self.seat(side))
    }

    /// Both sides' shots, oldest first.
    pub fn log(self) -> Vec<LogEntry> {
        let entry =
            |&FiredShot { seat, shot, known }| LogEntry { side: self.side(seat), shot, known };
        self.game.log.iter().map(entry).collect()
    }

    /// The shots of a side's latest turn.
    pub fn latest_turn(self, side: Side) -> &'a [Shot] {
        match self.game.log.iter().rfind(|fired| fired.seat == self.seat(side)) {
            Some(latest) => &self.target_grid(side).shots()[latest.known..],
            None => &[],
        }
    }

    pub fn own_fleet(self) -> Option<Fleet> {
        self.game.fleet(self.viewer)
    }

    fn is_secret(self, side: Side) -> bool {
        side == Side::Enemy && self.winner().is_none()
    }

    fn hides_its_hits(self, side: Side) -> bool {
        self.is_secret(side) && self.options().silent_hits
    }

    /// All of the viewer's own ships, the enemy's once sunk unless hits are silent, and the rest of
    /// those when the game is over.
    pub fn ships_in_view(self, side: Side) -> Placement {
        let Some(fleet) = self.game.fleet(self.seat(side)) else { return Placement::default() };
        if self.hides_its_hits(side) {
            Placement::default()
        } else if self.is_secret(side) {
            fleet.placement().only(|ship| self.state_of(side, ship) == ShipState::Sunk)
        } else {
            *fleet.placement()
        }
    }

    /// The hits on a ship of `side`, as far as the viewer may know them.
    pub fn hits_on(self, side: Side, ship: ShipKind) -> i32 {
        let Some(fleet) = self.game.fleet(self.seat(side)) else { return 0 };
        let hits = fleet.hits_on(ship, self.target_grid(side.other()));
        if self.hides_its_hits(side) && hits < ship.length() { 0 } else { hits }
    }

    pub fn state_of(self, side: Side, ship: ShipKind) -> ShipState {
        match self.hits_on(side, ship) {
            0 if self.hides_its_hits(side) => ShipState::Afloat,
            0 => ShipState::Safe,
            hits if hits < ship.length() => ShipState::Hit,
            _ => ShipState::Sunk,
        }
    }
}
