//! The Admiral's hunt of a friend's fleet, to set beside the player's.

use crate::rules::battleship::computer::Habits;
use crate::rules::battleship::{Game, PERSON, SeatView, Side};
use crate::rules::letter::Challenge;

pub struct Yardstick {
    pub challenge: Challenge,
    game: Game,
    habits: Habits,
}

impl Yardstick {
    pub fn new(challenge: &Challenge) -> Yardstick {
        let game = Game::hunt(challenge.options, challenge.fleet);
        Yardstick { challenge: challenge.clone(), game, habits: Habits::default() }
    }

    /// One turn a frame holds no frame up.
    pub fn take_a_turn(&mut self) {
        if self.game.winner().is_none() {
            let turn = self.challenge.admiral().take_turn(&mut self.game, PERSON, &self.habits);
            debug_assert!(turn.is_ok(), "in a hunt it is always the hunter's turn");
        }
    }

    /// There is none until the fleet has sunk.
    pub fn finished(&self) -> Option<SeatView<'_>> {
        self.game.winner().map(|_| self.game.view(PERSON))
    }

    pub fn shots(&self) -> Option<u8> {
        Some(self.finished()?.target_grid(Side::Own).shots().len() as u8)
    }
}
