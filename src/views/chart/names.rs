//! What each side is called, and what the computer looks like.

use crate::rules::battleship::{Level, Side, computer_name};
use crate::rules::dice::Seed;
use crate::rules::dodge::RobotKind;
use crate::save::Save;

pub struct Names {
    names: [String; 2],
    pub level: Level,
}

impl Names {
    pub fn new(seed: Seed, level: Level, save: &Save) -> Names {
        let person = save.name.spoken();
        Names { names: [person.into(), computer_name(seed, person).into()], level }
    }

    pub fn of(&self, side: Side) -> &str {
        &self.names[side as usize]
    }

    /// With the computer's rank.
    pub fn in_full(&self, side: Side) -> String {
        if side == Side::Person {
            self.of(side).into()
        } else {
            format!("{} {}", self.level, self.of(side))
        }
    }
}

impl Level {
    pub fn robot(self) -> RobotKind {
        match self {
            Level::Deckhand => RobotKind::Roundy,
            Level::Captain => RobotKind::Boxy,
            Level::Admiral => RobotKind::Spiky,
        }
    }
}
