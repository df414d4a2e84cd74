//! The dialog of a game that is paused.

use super::DeckAction;
use crate::rules::relic::Relic;
use crate::shell::Place;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Button, Sprite, Ui};
use crate::views::relics;

/// By this age the dialog has sprung in, and frames can be skipped.
const STILL_AFTER: f32 = 0.5;

pub fn draw(ui: &mut Ui, note: &str, way_out: Button, held: &[Relic], age: f32) {
    let others = [
        Button::new("Help", Place::Help).glyph(Sprite::GlyphHelp),
        Button::new("Settings", Place::Settings).glyph(Sprite::GlyphGear),
        way_out.glyph(Sprite::GlyphFlag),
        Button::new("Menu", Place::Title).glyph(Sprite::GlyphHome),
    ];
    let contents = column(CLOSE)
        .with(heading("Paused", HUGE.centered()))
        .with(text(note, BODY.color(SEPIA).centered()).padded(NO_GAP, HAIR))
        .with(Button::new("Resume", DeckAction::Resume).glyph(Sprite::GlyphPlay).main().big())
        .with(table(2, CLOSE, others))
        .with_if(!held.is_empty(), relics::list(held));
    ui.dialog("Paused", 420.0, age, contents);
    ui.is_still = age > STILL_AFTER;
}
