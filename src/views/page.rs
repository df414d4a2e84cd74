//! The furniture of a page: the bar along the top, and panes below it.

use crate::shell::{Context, Place};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Geometry, Sprite, Ui, View};
use crate::views::art::ribbon;
use macroquad::math::{Rect, vec2};

/// The stage without its margins.
pub fn room(view: View) -> Rect {
    view.stage().inset(view.pick(20.0, 6.0), view.pick(16.0, 8.0))
}

fn corner_button<'a>(name: &str, glyph: Sprite, place: Place) -> Block<'a> {
    Button::icon(name, glyph, place).low().hugged()
}

pub fn menu<'a>() -> Block<'a> {
    corner_button("Menu", Sprite::GlyphHome, Place::Title)
}

pub fn help<'a>() -> Block<'a> {
    corner_button("Help", Sprite::GlyphHelp, Place::Help)
}

pub fn settings<'a>() -> Block<'a> {
    corner_button("Settings", Sprite::GlyphGear, Place::Settings)
}

/// Menu on the left, Help and Settings on the right, and `middle` between them.
pub fn bar(middle: Block) -> Block {
    row(CLOSE).with(menu()).with(middle.grow()).with(help()).with(settings())
}

pub fn title<'a>(words: &str) -> Block<'a> {
    heading(words, TITLE.color(PAPER)).padded(CLOSE, NO_GAP)
}

/// A red ribbon that says what there is to do.
pub fn banner<'a>(words: &str, view: View) -> Block<'a> {
    heading(words, view.pick(HUGE, HEADING).color(PAPER).centered())
        .padded(Length::always(view.pick(56.0, 24.0)), HAIR)
        .behind(|ui, rect| ribbon::draw(&mut ui.canvas, rect, RED))
        .hugged()
}

/// Shows which key picks a card, on its top edge.
pub fn number_tab(number: usize) -> impl FnOnce(&mut Ui, Rect) {
    move |ui, card| {
        let corner = card.at(1.0, 0.0) - vec2(28.0, 0.0);
        ui.canvas.tag(&number.to_string(), corner, PAPER, BODY.in_picture());
    }
}

/// Fills the stage with a bar, and `body` below it.
pub fn show(ui: &mut Ui, name: &str, bar: Block, body: Block) {
    ui.show(name, column(APART).with(bar).with(body.grow()), room(ui.view()));
}

/// A page of a game.
pub fn game(ui: &mut Ui, name: &str, body: Block) {
    show(ui, name, bar(title(name)), body);
}

/// A page of Settings or Help, with the way back to the game that it was opened from.
pub fn aside(ui: &mut Ui, name: &str, body: Block, context: &Context) {
    let mut bar = row(CLOSE).with(menu()).with(title(name).grow());
    if let Some(game) = context.game {
        bar = bar.with(Button::new("Back to game", Place::Game(game)).main().low().hugged());
    }
    show(ui, name, bar, body);
}

/// Side by side and equally wide. On an upright phone the first is above, and each grows as it says.
pub fn panes<'a>(view: View, first: Block<'a>, second: Block<'a>) -> Block<'a> {
    if view.upright {
        column(APART).with(first).with(second)
    } else {
        even_row(FAR).with(first.grow()).with(second.grow())
    }
}
