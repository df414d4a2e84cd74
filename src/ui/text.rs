//! Measuring text, breaking it into lines, and setting it in a rectangle.

use super::canvas::{Canvas, Paint, corners};
use super::geometry::Geometry;
use super::glyphs::{Face, Measured, Piece};
use super::palette::{INK, WHITE};
use super::style::{Style, least_size};
use crate::platform::HAS_PAGE;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const LINE_HEIGHT: f32 = 1.2;
/// The height of a capital in both faces, at size 1.
const CAP_HEIGHT: f32 = 0.7;
/// A heading shrinks to this part of its size before it takes a second line.
const HEADING_SHRINK: f32 = 0.75;
/// A line may be this many units too wide, so that rounding breaks none.
const SLACK: f32 = 0.1;

impl Canvas {
    pub fn text_width(&mut self, text: &str, style: Style) -> f32 {
        self.width_at_size_1(text, style.face) * style.size(self.view)
    }

    pub fn line_height(&self, style: Style) -> f32 {
        style.size(self.view) * LINE_HEIGHT
    }

    pub(super) fn width_at_size_1(&mut self, text: &str, face: Face) -> f32 {
        self.glyphs.pieces(text, face).iter().map(|measured| measured.width).sum()
    }

    /// One line, centred from top to bottom. One that is too long shrinks, and at the last is cut.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        let fitting_size = (rect.w + SLACK) / self.width_at_size_1(text, style.face);
        let least = least_size(self.view);
        if fitting_size >= least || text.is_empty() {
            let size = style.size(self.view).min(fitting_size).max(least);
            return self.set_line(text, rect, style, size);
        }
        self.misfits.push(format!("cut: {text}"));
        let style = style.sized(least);
        let kept = self.shortened(text, rect.w, style);
        self.set_line(&kept, rect, style, least);
    }

    /// The text if it fits in `width`, and else its start and `…`.
    pub fn shortened(&mut self, text: &str, width: f32, style: Style) -> String {
        if self.text_width(text, style) <= width {
            return text.into();
        }
        let room = width - self.text_width("…", style);
        format!("{}…", self.longest_start(text, room, style))
    }

    /// Whether none of it would be drawn as a box. A page lends its fonts for what ours lack.
    pub fn can_write(&self, text: &str) -> bool {
        HAS_PAGE || self.glyphs.foreign_span(text).is_none()
    }

    /// Wrapped lines, centred as a block from top to bottom.
    pub(super) fn paragraph(&mut self, text: &str, rect: Rect, style: Style) {
        let lines = self.lines_of(text, rect.w, style);
        let line_height = self.line_height(style);
        let mut block = rect.middle(vec2(rect.w, lines.len() as f32 * line_height));
        if block.h > rect.h + 1.0 {
            self.misfits.push(format!("spills: {text}"));
        }
        for line in lines {
            self.text(line, block.cut_top(line_height, 0.0), style);
        }
    }

    /// A word or a number on a small plate, as on the corner of a card.
    pub fn tag(&mut self, text: &str, center: Vec2, color: Color, style: Style) {
        let height = self.line_height(style) + 3.0;
        let width = (self.text_width(text, style) + height * 0.6).max(height);
        let plate = Rect::around(center, vec2(width, height));
        self.rounded(plate, 8.0, INK);
        self.text(text, plate, style.color(color).centered());
    }

    pub(super) fn lines_of<'a>(&mut self, text: &'a str, width: f32, style: Style) -> Vec<&'a str> {
        let width = width + SLACK;
        if style.face == Face::Display && !text.contains('\n') {
            let size = (style.size(self.view) * HEADING_SHRINK).max(style.shrunk_size(self.view));
            if self.width_at_size_1(text, style.face) * size <= width {
                return vec![text];
            }
        }
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while !rest.is_empty() {
                let length = self.length_of_first_line(rest, width, style);
                lines.push(rest[..length].trim_end());
                rest = &rest[length..];
            }
        }
        lines
    }

    fn length_of_first_line(&mut self, text: &str, width: f32, style: Style) -> usize {
        let space = self.text_width(" ", style);
        let mut length = 0;
        let mut used = -space;
        for word in text.split_inclusive(' ') {
            used += space + self.text_width(word.trim_end(), style);
            if used > width {
                break;
            }
            length += word.len();
        }
        if length > 0 {
            return length;
        }
        // A word wider than the line, such as a file's path, breaks at a joint, or where it must.
        let start = self.longest_start(text, width, style);
        start.rfind(['-', '/', '\\']).map_or(start.len(), |joint| joint + 1)
    }

    /// As much of the start of `text` as fits in `width`, and at least one character.
    fn longest_start<'a>(&mut self, text: &'a str, width: f32, style: Style) -> &'a str {
        let ends: Vec<usize> =
            text.char_indices().map(|(at, letter)| at + letter.len_utf8()).collect();
        let fitting = ends.partition_point(|&end| self.text_width(&text[..end], style) <= width);
        &text[..ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0)]
    }

    fn set_line(&mut self, text: &str, rect: Rect, style: Style, size: f32) {
        let density = self.view.density;
        let color = style.color.unwrap_or(self.ink);
        let pixels = (size * density + 0.01).floor().max(1.0);
        self.smallest_text = self.smallest_text.min(pixels / density * self.view.zoom);

        let pieces = self.glyphs.pieces(text, style.face);
        let width = pieces.iter().map(|measured| measured.width).sum::<f32>() * pixels;
        let mut pen = rect.at(style.align, 0.5) * density;
        pen += vec2(-width * style.align, pixels * CAP_HEIGHT / 2.0);
        let [red, green, blue, _]: [u8; 4] = color.into();
        for Measured { piece, width } in pieces {
            if let Some(glyph) = self.glyphs.glyph(piece, pixels as u32, [red, green, blue]) {
                let tint = match piece {
                    Piece::Letter(..) => color,
                    Piece::Foreign(_) => WHITE.with_alpha(color.a),
                };
                let at = corners(glyph.bounds.offset(pen.round())).map(|point| point / density);
                self.quad(at, corners(glyph.uv), [tint; 4], Paint::Glyph.with(0.0, 0.0));
            }
            pen.x += width * pixels;
        }
    }
}
