//! Before a Voyage: who sails, with what, against whom and in what weather.
//! This file lays the harbour out. `sailing` has what its presses do.

mod captains;
mod daily;
mod haunted;
mod records;
mod sailing;
mod scenery;
mod stands;
mod weather;

use super::logbook::{self, OpenLogbook};
use crate::rules::battleship::Level;
use crate::rules::captain::Captain;
use crate::rules::warrior::WeaponKind;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Control, Geometry, Input, Look, Sprite, Ui, View};
use crate::views::page;

const STORY: &str = "Sink five ships. Board four and beat their crews, then face the boss.";
const SAIL_HEIGHT: Length = Length::new(124.0, 62.0, 48.0);
/// On an upright phone, the edge of the dock runs behind the faces of the captains.
const DOCK_ABOVE_THE_WEAPONS: f32 = 40.0;
const SAIL_GLYPH: Length = Length::new(48.0, 30.0, 24.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum HarbourAction {
    Captain(Captain),
    Weapon(WeaponKind),
    Level(Level),
    Calmer,
    Stormier,
    Sail,
    Daily,
}

#[derive(Default)]
pub struct Harbour {
    logbook: Option<OpenLogbook>,
    /// The player has gone on from a friend's monsters to the choices.
    is_past_the_ghosts: bool,
}

impl Harbour {
    pub fn enter(&mut self, context: &Context) {
        if !context.is_back_from_aside() {
            self.logbook = None;
        }
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        if let Some(action) = input.pressed::<HarbourAction>() {
            sailing::press(action, context);
        } else if input.pressed::<haunted::ToTheHarbour>().is_some() {
            self.is_past_the_ghosts = true;
        } else if let Some(clasp) = input.pressed::<logbook::Clasp>() {
            self.logbook = match clasp {
                logbook::Clasp::Open => Some(OpenLogbook::default()),
                logbook::Clasp::Shut => None,
            };
        } else if let Some(logbook) = &mut self.logbook {
            logbook.handle(input);
        }
    }

    /// Shuts the logbook, and returns false if it was not open.
    pub fn step_back(&mut self) -> bool {
        self.logbook.take().is_some()
    }

    pub fn draw(&self, ui: &mut Ui, context: &Context) {
        if let Some(logbook) = &self.logbook {
            return logbook.draw(ui, context.save());
        }
        if let Some(haunted) = sailing::haunted_fleet(context)
            && !self.is_past_the_ghosts
        {
            return haunted::draw(ui, haunted);
        }
        let view = ui.view();
        let body = if view.is_squat() {
            squat(view, context)
        } else if view.upright {
            upright(view, context)
        } else {
            wide(view, context)
        };
        page::show(ui, "Harbour", bar(view, context), body);
    }
}

/// With the choices that were made last.
pub fn sail_as_before(context: &mut Context) {
    sailing::press(HarbourAction::Sail, context);
}

fn bar<'a>(view: View, context: &Context) -> Block<'a> {
    let title = match sailing::to_beat(context) {
        Some(score) => format!("Voyage: beat {} points", score.value),
        None => "Who sails tonight?".into(),
    };
    let words = column(NO_GAP)
        .centered()
        .with(heading(title, view.pick(TITLE, HEADING).color(PAPER)))
        .with_if(!view.compact, text(STORY, SMALL.color(MIST)))
        .padded(CLOSE, NO_GAP);
    if view.upright {
        return page::bar(words);
    }
    page::bar(
        row(CLOSE)
            .with(words.grow())
            .with(daily::button(view, context))
            .with(logbook::button(view, context.save())),
    )
}

fn wide<'a>(view: View, context: &Context) -> Block<'a> {
    let going = column(CLOSE).with(spacer()).with(records::block(context)).with(set_sail(view));
    let dock = row(FAR)
        .with(stands::weapons(context).grow_by(3.2))
        .with(stands::hats(context).grow_by(3.3))
        .with(weather::chooser(view, context).grow_by(2.5))
        .with(going.grow_by(2.9))
        .scenery(|canvas, rect| scenery::dock(canvas, rect.at(0.0, 0.5).y));
    column(CLOSE).with(captains::in_a_line(context).grow()).with(dock)
}

fn upright<'a>(view: View, context: &Context) -> Block<'a> {
    let elsewhere = row(CLOSE)
        .with(daily::button(view, context).grow())
        .with(logbook::button(view, context.save()));
    let weapons = stands::weapons(context)
        .scenery(|canvas, rect| scenery::dock(canvas, rect.y - DOCK_ABOVE_THE_WEAPONS));
    column(CLOSE)
        .with(elsewhere)
        .with(captains::one_at_a_time(context).grow_by(6.0))
        .with(weapons.grow())
        .with(stands::hats(context).grow())
        .with(weather::chooser(view, context))
        .with(records::block(context))
        .with(set_sail(view))
}

fn squat<'a>(view: View, context: &Context) -> Block<'a> {
    let quay = column(CLOSE)
        .with(captains::one_at_a_time(context).grow())
        .with(weather::chooser(view, context));
    let board = column(CLOSE)
        .with(stands::weapons(context).grow())
        .with(stands::hats(context).grow())
        .with(records::block(context))
        .with(set_sail(view))
        .padded(CARD_MARGIN, CARD_MARGIN)
        .behind(|ui, rect| scenery::board(&mut ui.canvas, rect));
    row(APART).with(quay.grow()).with(board.grow())
}

fn set_sail<'a>(view: View) -> Block<'a> {
    let motto = view.pick("What you beat, you keep", "Sink five ships, then face the boss");
    let name = row(CLOSE)
        .centered()
        .with(glyph(Sprite::GlyphPlay, SAIL_GLYPH))
        .with(label("Set sail", view.pick(HUGE, TITLE)));
    let control = Control::new("Set sail", HarbourAction::Sail);
    column(NO_GAP)
        .centered()
        .with(name)
        .with(caption(motto, NOTE.centered()))
        .at_least_high(SAIL_HEIGHT)
        .pressable(control.look(Look::Brass).by_default(true))
}
