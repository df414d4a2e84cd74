//! The computer as a player. It sits outside the game, and sees only its own seat's view.

use super::computer::{self, Habits, Hideouts};
use super::{Fleet, Game, Illegal, Level, Options, Seat, SeatView, Shot, Side, Square, Terms};
use crate::rules::dice::{Purpose, Seed};

/// Against the computer, the person shoots first.
pub const PERSON: Seat = Seat::First;
pub const COMPUTER: Seat = Seat::Second;

#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub seed: Seed,
    pub level: Level,
}

impl Opponent {
    /// Only the Admiral reads `hideouts`. Where those are a stranger's, the fleet follows from the
    /// seed alone.
    pub fn hide_a_fleet(self, options: Options, hideouts: &Hideouts) -> Fleet {
        let dice = &mut self.seed.dice(Purpose::ComputerFleet, 0);
        match self.level {
            Level::Admiral => hideouts.hide(options, dice),
            Level::Deckhand | Level::Captain => Fleet::random(options, dice),
        }
    }

    /// Each turn has its own dice, so a game that is saved and reopened goes on exactly as it
    /// would have.
    pub fn aim(self, view: SeatView, count: usize, habits: &Habits) -> Vec<Square> {
        let shots = view.target_grid(Side::Own).shots();
        let mut dice = self.seed.dice(Purpose::ComputerShot, shots.len() as u32);
        let terms = Terms { level: self.level, options: view.options() };
        computer::choose(shots, count, terms, habits, &mut dice)
    }

    pub fn take_turn(
        self,
        game: &mut Game,
        seat: Seat,
        habits: &Habits,
    ) -> Result<Vec<Shot>, Illegal> {
        let view = game.view(seat);
        let squares = self.aim(view, view.shots_for(Side::Own), habits);
        game.fire(seat, &squares)
    }
}
