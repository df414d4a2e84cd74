//! A sheet of the letters in use, each drawn at the exact size that it is shown.
//!
//! macroquad's own glyph atlas only ever grows, which a window that can be resized soon overflows.
//! This sheet has a fixed size, and starts afresh when it is full.

use super::typeface::Typeface;
use crate::platform::{self, Lettering};
use etagere::{AtlasAllocator, size2};
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::Image;
use std::collections::HashMap;

pub static TEXT_FONT: &[u8] = include_bytes!("../../assets/fonts/Nunito-ExtraBold.ttf");
pub const SHEET: [i32; 2] = [2048, 1024];
/// The size at which the browser's lettering is measured.
const MEASURING_SIZE: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Lilita One, for titles, buttons and numbers.
    Display,
    /// Nunito ExtraBold.
    Text,
}

/// A letter of ours, or a stretch of text that our fonts lack and the browser draws.
#[derive(Clone, Copy, Debug)]
pub enum Piece<'a> {
    Letter(Face, char),
    Foreign(&'a str),
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Letter(Face, char, u32),
    Foreign(String, u32, [u8; 3]),
}

/// Where a piece is on the sheet, and where it goes relative to the pen, in pixels.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub uv: Rect,
    pub bounds: Rect,
}

pub struct Glyphs {
    fonts: [Typeface; 2],
    shelves: AtlasAllocator,
    on_sheet: HashMap<Key, Glyph>,
    foreign_widths: HashMap<String, Option<f32>>,
    new: Vec<(Image, [i32; 2])>,
    full: bool,
}

impl Glyphs {
    pub fn new() -> Glyphs {
        let files: [&[u8]; 2] =
            [include_bytes!("../../assets/fonts/LilitaOne-Regular.ttf"), TEXT_FONT];
        let shelves = AtlasAllocator::new(size2(SHEET[0], SHEET[1]));
        let (on_sheet, foreign_widths, new, full) = Default::default();
        Glyphs { fonts: files.map(Typeface::new), shelves, on_sheet, foreign_widths, new, full }
    }

    /// Empties a full sheet. That is safe only between frames, when no quad points into it.
    pub fn make_room(&mut self) {
        if self.full {
            self.forget();
        }
    }

    /// Takes the sheet to be blank, so that each letter is drawn again when it is next used.
    pub fn forget(&mut self) {
        self.shelves.clear();
        self.on_sheet.clear();
        self.foreign_widths.clear();
        self.new.clear();
        self.full = false;
    }

    /// The pictures added since the last call, each with its corner on the sheet.
    pub fn take_new(&mut self) -> Vec<(Image, [i32; 2])> {
        std::mem::take(&mut self.new)
    }

    /// Splits a line into pieces, each with its width at size 1. All from the first foreign
    /// character to the last is one piece, so that the browser can join and order its letters.
    pub fn pieces<'a>(&mut self, line: &'a str, face: Face) -> Vec<(Piece<'a>, f32)> {
        let has = |face: Face, c: char| self.fonts[face as usize].advance(c).is_some();
        let is_foreign = |c: char| !c.is_ascii() && !has(Face::Text, c);
        let known = line.trim_end_matches(|c| !is_foreign(c)).len();
        // It begins with a whole word, because a mark belongs to the letter before it.
        let word = |at: usize| line[..at].rfind(' ').map_or(0, |space| space + 1);
        let span = line.find(is_foreign).map(|first| word(first)..known);
        let foreign = span.and_then(|span| Some((self.foreign_width(&line[span.clone()])?, span)));

        let letter = |c: char| {
            let from = |face| Some((Piece::Letter(face, c), self.fonts[face as usize].advance(c)?));
            let boxed =
                || (Piece::Letter(Face::Text, c), self.fonts[Face::Text as usize].box_advance());
            from(face).or_else(|| from(Face::Text)).unwrap_or_else(boxed)
        };
        let Some((width, span)) = foreign else {
            return line.chars().map(letter).collect();
        };
        let (before, after) = (line[..span.start].chars(), line[span.end..].chars());
        let middle = [(Piece::Foreign(&line[span]), width)];
        before.map(letter).chain(middle).chain(after.map(letter)).collect()
    }

    fn foreign_width(&mut self, text: &str) -> Option<f32> {
        *self.foreign_widths.entry(text.into()).or_insert_with(|| {
            let lettering = platform::letter(text, MEASURING_SIZE, [0; 3])?;
            Some(lettering.width as f32 / MEASURING_SIZE as f32)
        })
    }

    /// A letter is white, to be tinted. Foreign text has its `color` already, for emoji's sake.
    pub fn glyph(&mut self, piece: Piece, pixels: u32, color: [u8; 3]) -> Option<Glyph> {
        let key = match piece {
            Piece::Letter(face, c) => Key::Letter(face, c, pixels),
            Piece::Foreign(text) => Key::Foreign(text.into(), pixels, color),
        };
        if let Some(&glyph) = self.on_sheet.get(&key) {
            return Some(glyph);
        }
        let (lettering, corner) = match piece {
            Piece::Letter(face, c) => self.fonts[face as usize].draw(c, pixels),
            Piece::Foreign(text) => {
                let lettering = platform::letter(text, pixels, color)?;
                let corner = vec2(0.0, (lettering.height as f32 * -0.7).round());
                (lettering, corner)
            }
        };
        let glyph = self.add(lettering, corner)?;
        self.on_sheet.insert(key, glyph);
        Some(glyph)
    }

    fn add(&mut self, lettering: Lettering, corner: Vec2) -> Option<Glyph> {
        // A clear border keeps the neighbours on the sheet from showing.
        let (width, height) = (lettering.width + 2, lettering.height + 2);
        let Some(cell) = self.shelves.allocate(size2(width as i32, height as i32)) else {
            self.full = true;
            return None;
        };
        let mut bytes = vec![0; width * height * 4];
        for (y, row) in lettering.pixels.chunks(lettering.width.max(1) * 4).enumerate() {
            bytes[((y + 1) * width + 1) * 4..][..row.len()].copy_from_slice(row);
        }
        let at = cell.rectangle.min.to_array();
        self.new.push((Image { bytes, width: width as u16, height: height as u16 }, at));

        let (w, h, [across, down]) = (width as f32, height as f32, SHEET.map(|side| side as f32));
        let uv = Rect::new(at[0] as f32 / across, at[1] as f32 / down, w / across, h / down);
        Some(Glyph { uv, bounds: Rect::new(corner.x - 1.0, corner.y - 1.0, w, h) })
    }
}
