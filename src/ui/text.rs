//! Setting text in a rectangle. Text that is too long shrinks; it never spills.

use super::canvas::{Canvas, Paint, corners};
use super::glyphs::{Face, Piece};
use super::layout::Layout;
use super::theme::{INK, WHITE};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

const LINE_HEIGHT: f32 = 1.25;
/// The height of a capital in both faces, at size 1.
const CAP_HEIGHT: f32 = 0.7;
/// Below this, text is cut with an ellipsis instead of shrinking further.
const SMALLEST: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Style {
    face: Face,
    pub size: f32,
    color: Color,
    /// 0 is left, 1 right.
    align: f32,
}

impl Style {
    pub(super) const fn new(face: Face, size: f32) -> Style {
        Style { face, size, color: INK, align: 0.0 }
    }

    pub const fn color(self, color: Color) -> Style {
        Style { color, ..self }
    }

    pub const fn sized(self, size: f32) -> Style {
        Style { size, ..self }
    }

    pub const fn centered(self) -> Style {
        Style { align: 0.5, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: 1.0, ..self }
    }
}

impl Canvas {
    pub fn text_width(&mut self, text: &str, style: Style) -> f32 {
        self.glyphs.pieces(text, style.face).iter().map(|piece| piece.1).sum::<f32>() * style.size
    }

    /// One line, centred from top to bottom.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        let width = self.text_width(text, style);
        let size = style.size * (rect.w / width).min(1.0);
        if size >= SMALLEST.min(style.size) || text.is_empty() {
            return self.set_line(text, rect, style.sized(size));
        }
        self.cut_texts.push(text.into());
        let style = style.sized(SMALLEST.min(style.size));
        let room = rect.w - self.text_width("…", style);
        let kept = self.longest_start(text, room, style);
        self.set_line(&format!("{kept}…"), rect, style);
    }

    /// Wrapped lines, centred as a block from top to bottom.
    pub fn paragraph(&mut self, text: &str, rect: Rect, mut style: Style) {
        let mut lines = self.wrap(text, rect.w, style);
        let room = |style: Style| ((rect.h / (style.size * LINE_HEIGHT) + 0.01) as usize).max(1);
        while lines.len() > room(style) && style.size > SMALLEST {
            style = style.sized((style.size * 0.92).floor().max(SMALLEST));
            lines = self.wrap(text, rect.w, style);
        }
        let (shown, height) = (lines.len().min(room(style)), style.size * LINE_HEIGHT);
        if shown < lines.len() {
            self.cut_texts.push(text.into());
        }
        let mut block = rect.middle(vec2(rect.w, shown as f32 * height));
        for (index, line) in lines[..shown].iter().enumerate() {
            let is_cut = index + 1 == shown && shown < lines.len();
            let line = if is_cut { &format!("{line}…") } else { *line };
            self.text(line, block.cut_top(height, 0.0), style);
        }
    }

    /// The height that a paragraph needs if it is not to shrink.
    pub fn paragraph_height(&mut self, text: &str, width: f32, style: Style) -> f32 {
        self.wrap(text, width, style).len() as f32 * style.size * LINE_HEIGHT
    }

    fn wrap<'a>(&mut self, text: &'a str, width: f32, style: Style) -> Vec<&'a str> {
        let mut lines = Vec::new();
        let space = self.text_width(" ", style);
        for mut rest in text.lines() {
            while !rest.is_empty() {
                let (mut end, mut used) = (0, -space);
                for word in rest.split_inclusive(' ') {
                    used += space + self.text_width(word.trim_end(), style);
                    if used > width {
                        break;
                    }
                    end += word.len();
                }
                // A word wider than the line, such as a file's path, breaks where it must.
                let end = if end > 0 { end } else { self.longest_start(rest, width, style).len() };
                lines.push(rest[..end].trim_end());
                rest = &rest[end..];
            }
        }
        lines
    }

    /// As much of the start of `text` as fits in `width`, and at least one character.
    fn longest_start<'a>(&mut self, text: &'a str, width: f32, style: Style) -> &'a str {
        let ends: Vec<usize> = text.char_indices().map(|(at, c)| at + c.len_utf8()).collect();
        let fitting = ends.partition_point(|&end| self.text_width(&text[..end], style) <= width);
        &text[..ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0)]
    }

    fn set_line(&mut self, text: &str, rect: Rect, style: Style) {
        let density = self.view.density;
        let pieces = self.glyphs.pieces(text, style.face);
        let size = (style.size * density + 0.01).floor().max(1.0);
        let width = pieces.iter().map(|piece| piece.1).sum::<f32>() * size;
        let mut pen = rect.at(style.align, 0.5) * density;
        pen += vec2(-width * style.align, size * CAP_HEIGHT / 2.0);
        let [red, green, blue, _]: [u8; 4] = style.color.into();
        for (piece, advance) in pieces {
            if let Some(glyph) = self.glyphs.glyph(piece, size as u32, [red, green, blue]) {
                let tint = match piece {
                    Piece::Letter(..) => style.color,
                    Piece::Foreign(_) => WHITE.with_alpha(style.color.a),
                };
                let at = corners(glyph.bounds.offset(pen.round())).map(|point| point / density);
                self.quad(at, corners(glyph.uv), [tint; 4], Paint::Glyph.with(0.0, 0.0));
            }
            pen.x += advance * size;
        }
    }
}
