//! The shots that each hunter needed, side by side.

use crate::rules::battleship::{Level, POSSIBLE_WINS, Side};
use crate::rules::letter::Hunter;
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Sprite, View};

/// What a friend who gave no name is called.
pub const FRIEND: &str = "Your friend";
const NUMBER_WIDTH: Length = Length::new(90.0, 56.0, 48.0);

pub struct Entrant {
    name: String,
    /// Which fleet they hunted.
    quarry: &'static str,
    has_won: bool,
    face: Sprite,
    /// There is no count while they still hunt.
    shots: Option<u8>,
}

impl Entrant {
    pub fn player(shots: u8, save: &Save) -> Entrant {
        let face = save.settings.captain.sprite();
        Entrant {
            name: save.name.spoken().into(),
            quarry: "on their fleet",
            has_won: false,
            face,
            shots: Some(shots),
        }
    }

    pub fn friend(Hunter { name, shots }: &Hunter, save: &Save) -> Entrant {
        let face = save.settings.captain.other().sprite();
        Entrant {
            name: name.or(FRIEND).into(),
            quarry: "on your fleet",
            has_won: false,
            face,
            shots: Some(*shots),
        }
    }

    /// It need not be the name on this device.
    pub fn called(self, hunter: &Hunter) -> Entrant {
        Entrant { name: hunter.name.or(&self.name).into(), ..self }
    }

    pub fn admiral(shots: Option<u8>) -> Entrant {
        let face = Level::Admiral.robot().sprite();
        Entrant {
            name: "The Admiral".into(),
            quarry: "on that same fleet",
            has_won: false,
            face,
            shots,
        }
    }

    pub fn row<'a>(self, view: View) -> Block<'a> {
        let Entrant { name, quarry, has_won, face, shots } = self;
        let part = f32::from(shots.unwrap_or(0)) / f32::from(*POSSIBLE_WINS.end());
        let number = shots.map_or("?".into(), |shots| shots.to_string());
        let words = match shots {
            Some(shots) => format!("{name}: {shots} shots {quarry}"),
            None => format!("{name} is still hunting"),
        };
        let who = column(NO_GAP)
            .with(caption(&name, LABEL))
            .with(caption(format!("Shots {quarry}"), SMALL.color(SEPIA)));
        row(APART)
            .with(icon(face, if view.is_short() { ICON } else { LARGE_ICON }))
            .with(
                column(HAIR).centered().with(who).with_if(!view.compact, meter(part, BRASS)).grow(),
            )
            .with_if(has_won, icon(Sprite::IconMedal, ICON))
            .with(readout(number, HUGE.right()).wide(NUMBER_WIDTH))
            .plate(TAN)
            .described(words)
    }
}

/// Both have hunted, and the winner has a medal.
pub fn duel<'a>(winner: Option<Side>, mine: Entrant, friend: Entrant, view: View) -> Block<'a> {
    let headline = match winner {
        Some(Side::Own) => format!("{} wins", mine.name),
        Some(Side::Enemy) => format!("{} wins", friend.name),
        None => "A draw".into(),
    };
    let mine = Entrant { has_won: winner == Some(Side::Own), ..mine };
    let friend = Entrant { has_won: winner == Some(Side::Enemy), ..friend };
    block(headline, vec![mine, friend], view)
}

pub fn block<'a>(headline: String, entrants: Vec<Entrant>, view: View) -> Block<'a> {
    column(view.pick(APART, CLOSE))
        .centered()
        .with(heading(headline, view.pick(HUGE, TITLE).centered()))
        .with_all(entrants.into_iter().map(|entrant| entrant.row(view)))
        .panel()
}
