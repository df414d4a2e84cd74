//! The furniture that screens share: the bar along the top, and two panes below it.

use super::{Context, Place, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Sprite, View};
use macroquad::math::{Rect, vec2};

/// The side of a square button.
pub const SQUARE: f32 = 46.0;

/// The stage without its margins, as the bar along the top and the room below it.
pub fn split(ui: &Ui) -> (Rect, Rect) {
    let view = ui.view();
    let mut body = view.stage().inset(view.pick(20.0, 6.0), view.pick(16.0, 8.0));
    (body.cut_top(SQUARE, view.pick(16.0, 10.0)), body)
}

/// Menu on the left, Help and Settings on the right. Returns the room between them.
pub fn buttons(ui: &mut Ui, mut bar: Rect) -> Rect {
    let gap = ui.view().pick(10.0, 4.0);
    ui.button(
        bar.cut_left(SQUARE, gap + 6.0),
        Button::icon("Menu", Sprite::GlyphHome, Place::Title),
    );
    let settings = bar.cut_right(SQUARE, gap);
    ui.button(bar.cut_right(SQUARE, gap), Button::icon("Help", Sprite::GlyphHelp, Place::Help));
    ui.button(settings, Button::icon("Settings", Sprite::GlyphGear, Place::Settings));
    bar
}

/// The bar of a game's screen. Returns the room below it.
pub fn game_bar(ui: &mut Ui, title: &str) -> Rect {
    let (bar, body) = split(ui);
    let between = buttons(ui, bar);
    ui.heading(title, between, TITLE.sized(ui.view().pick(32.0, 26.0)).color(PAPER));
    body
}

/// The bar of Settings and Help, with the way back to the game that they were opened from.
pub fn aside_bar(ui: &mut Ui, title: &str, context: &Context) -> Rect {
    let (mut bar, body) = split(ui);
    ui.button(bar.cut_left(SQUARE, 16.0), Button::icon("Menu", Sprite::GlyphHome, Place::Title));
    if let Some(game) = context.game {
        let back = Button::new("Back to game", Place::Game(game)).main();
        ui.button(bar.cut_right(ui.view().pick(200.0, 160.0), 8.0), back);
    }
    ui.heading(title, bar, TITLE.color(PAPER));
    body
}

/// Two panes: side by side, or on an upright phone the first, `height` high, above the second.
pub fn pair(view: View, body: Rect, height: f32) -> [Rect; 2] {
    if view.compact {
        view.panes(body, height)
    } else {
        body.middle(vec2(1180.0, 578.0)).columns(24.0)
    }
}

/// `shot` for 1, and otherwise `shots`.
pub fn noun(number: impl ToString, singular: &str) -> String {
    format!("{singular}{}", if number.to_string() == "1" { "" } else { "s" })
}

/// `1 shot`, `2 shots`.
pub fn count(number: impl std::fmt::Display, what: &str) -> String {
    format!("{number} {}", noun(&number, what))
}
