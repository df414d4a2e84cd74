//! The few emoji that a daily's text has. The game's fonts lack them, so each has art of its own.

use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use macroquad::math::Rect;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Emoji {
    Passed,
    Failed,
    NotReached,
    Medal,
}

impl Emoji {
    fn character(self) -> char {
        match self {
            Emoji::Passed => '🟩',
            Emoji::Failed => '🟥',
            Emoji::NotReached => '⬜',
            Emoji::Medal => '🏅',
        }
    }

    pub fn draw(self, canvas: &mut Canvas, rect: Rect) {
        let (color, glyph) = match self {
            Emoji::Passed => (LIME, Some(Sprite::GlyphCheck)),
            Emoji::Failed => (RED, Some(Sprite::GlyphCross)),
            Emoji::NotReached => (ON_SLATE, None),
            Emoji::Medal => return canvas.draw(Sprite::IconMedal.within(rect)),
        };
        canvas.rounded(rect, rect.w * 0.24, INK);
        canvas.rounded(rect.inset(2.0, 2.0), rect.w * 0.2, color);
        if let Some(glyph) = glyph {
            canvas.draw(glyph.at(rect.center()).wide(rect.w * 0.62).tinted(INK));
        }
    }
}

pub fn write(line: &[Emoji]) -> String {
    line.iter().map(|emoji| emoji.character()).collect()
}

/// Nothing, if the line has anything else in it.
pub fn read(line: &str) -> Option<Vec<Emoji>> {
    let known = |letter| Emoji::VARIANTS.iter().copied().find(|emoji| emoji.character() == letter);
    line.chars().map(known).collect()
}
