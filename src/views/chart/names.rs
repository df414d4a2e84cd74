//! What each side is called, and what it looks like.

use crate::rules::battleship::{Level, Side, computer_name};
use crate::rules::dice::Seed;
use crate::rules::dodge::RobotKind;
use crate::rules::voyage::Voyage;
use crate::save::{Likeness, Save};

/// Who the enemy is.
#[derive(Clone, Copy)]
pub enum Persona {
    Computer(Level),
    Friend(Likeness),
}

pub struct Names {
    names: [String; 2],
    /// The viewer's.
    pub likeness: Likeness,
    pub enemy: Persona,
}

impl Names {
    /// The player, against the computer.
    pub fn new(seed: Seed, level: Level, save: &Save) -> Names {
        let person = save.name.spoken();
        Names {
            names: [person.into(), computer_name(seed, person).into()],
            likeness: save.settings.captain,
            enemy: Persona::Computer(level),
        }
    }

    /// The computer commands a haunted fleet in the name of the friend who sent it.
    pub fn of_a_voyage(voyage: &Voyage, save: &Save) -> Names {
        let mut names = Names::new(voyage.seed(), voyage.level(), save);
        if let Some(haunting) = &voyage.outfit().haunting {
            let ghost = haunting.name.or(names.of(Side::Enemy)).to_owned();
            names.names[Side::Enemy as usize] = ghost;
        }
        names
    }

    /// The friend has the other likeness.
    pub fn of_friends(viewer: &str, friend: &str, likeness: Likeness) -> Names {
        let enemy = Persona::Friend(likeness.other());
        Names { names: [viewer.into(), friend.into()], likeness, enemy }
    }

    pub fn of(&self, side: Side) -> &str {
        &self.names[side as usize]
    }

    /// With the computer's rank.
    pub fn in_full(&self, side: Side) -> String {
        match (side, self.enemy) {
            (Side::Enemy, Persona::Computer(level)) => format!("{level} {}", self.of(side)),
            _ => self.of(side).into(),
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
