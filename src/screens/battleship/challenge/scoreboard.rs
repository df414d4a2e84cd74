//! The shots that each hunter needed, side by side.

use crate::rules::battleship::{Level, POSSIBLE_WINS};
use crate::rules::letter::Hunter;
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Sprite, View};
use std::cmp::Ordering;

/// What a friend who gave no name is called.
pub const FRIEND: &str = "Your friend";
const NUMBER_WIDTH: Length = Length::new(90.0, 56.0, 48.0);

pub struct Entrant {
    name: String,
    /// Which fleet they hunted.
    quarry: &'static str,
    face: Sprite,
    shots: u8,
}

impl Entrant {
    pub fn player(shots: u8, save: &Save) -> Entrant {
        let face = save.settings.captain.sprite();
        Entrant { name: save.name.spoken().into(), quarry: "on their fleet", face, shots }
    }

    pub fn friend(Hunter { name, shots }: &Hunter, save: &Save) -> Entrant {
        let face = save.settings.captain.other().sprite();
        Entrant { name: name.or(FRIEND).into(), quarry: "on your fleet", face, shots: *shots }
    }

    /// It need not be the name on this device.
    pub fn called(self, hunter: &Hunter) -> Entrant {
        Entrant { name: hunter.name.or(&self.name).into(), ..self }
    }

    pub fn admiral(shots: u8) -> Entrant {
        let face = Level::Admiral.robot().sprite();
        Entrant { name: "The Admiral".into(), quarry: "on their fleet", face, shots }
    }

    fn row<'a>(self, view: View) -> Block<'a> {
        let Entrant { name, quarry, face, shots } = self;
        let part = f32::from(shots) / f32::from(*POSSIBLE_WINS.end());
        let who =
            column(NO_GAP).with(caption(&name, LABEL)).with(label(quarry, SMALL.color(SEPIA)));
        row(APART)
            .with(icon(face, if view.is_short() { ICON } else { LARGE_ICON }))
            .with(
                column(HAIR).centered().with(who).with_if(!view.compact, meter(part, BRASS)).grow(),
            )
            .with(readout(shots.to_string(), HUGE.right()).wide(NUMBER_WIDTH))
            .plate(TAN)
            .described(format!("{name}: {shots} shots {quarry}"))
    }
}

/// Fewer shots win.
pub fn headline(one: &Entrant, other: &Entrant) -> String {
    match one.shots.cmp(&other.shots) {
        Ordering::Less => format!("{} wins", one.name),
        Ordering::Equal => "A draw".into(),
        Ordering::Greater => format!("{} wins", other.name),
    }
}

pub fn block<'a>(headline: String, entrants: Vec<Entrant>, view: View) -> Block<'a> {
    column(view.pick(APART, CLOSE))
        .centered()
        .with(heading(headline, view.pick(HUGE, TITLE).centered()))
        .with_all(entrants.into_iter().map(|entrant| entrant.row(view)))
        .panel()
}
