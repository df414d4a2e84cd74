//! Small pieces that many screens have.

use crate::rules::warrior::{Warrior, Weapon};
use crate::shell::share::Share;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Sprite};
use crate::views::art::weapon::condition_color;

/// A row on paper that states a value. It is mirrored as `name: value`.
pub fn fact<'a>(sprite: Sprite, name: &str, value: &str) -> Block<'a> {
    row(CLOSE)
        .with(icon(sprite, ICON))
        .with(caption(name, BODY.color(SEPIA)).grow())
        .with(label(value, LABEL))
        .plate(TAN)
        .described(format!("{name}: {value}"))
}

/// A small button with a picture over its words.
pub fn tool<'a>(control: Control, picture: Block<'a>, words: &str) -> Block<'a> {
    // With its padding, that is as wide as a finger however short the words are.
    let strut = spacer().wide(Length::always(38.0)).grow_by(0.0);
    column(NO_GAP)
        .centered()
        .with(strut)
        .with(picture)
        .with(label(words, SMALL.centered()))
        .padded(Length::always(4.0), Length::always(5.0))
        .at_least_high(TOUCH)
        .pressable(control)
}

/// One of a row of them, with a glyph for its picture.
pub fn glyph_tool<'a>(control: Control, sprite: Sprite, words: &str) -> Block<'a> {
    tool(control, glyph(sprite, SMALL_ICON), words).grow()
}

pub fn share_button() -> Button {
    Button::new("Share", Share).glyph(Sprite::GlyphLink)
}

pub fn condition_meter<'a>(weapon: &Weapon) -> Block<'a> {
    let condition = weapon.condition();
    meter(f32::from(condition.percent()) / 100.0, condition_color(condition))
}

/// From 0 to 1.
pub fn health(warrior: &Warrior) -> f32 {
    warrior.hp() as f32 / warrior.max_hp() as f32
}
