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
use std::ops::Range;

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

#[derive(Clone, Copy, Debug)]
pub struct Measured<'a> {
    pub piece: Piece<'a>,
    /// At size 1.
    pub width: f32,
}

/// A picture that is to be copied to the sheet.
pub struct NewGlyph {
    pub image: Image,
    pub corner: [i32; 2],
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum GlyphKey {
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
    on_sheet: HashMap<GlyphKey, Glyph>,
    foreign_widths: HashMap<String, Option<f32>>,
    new: Vec<NewGlyph>,
    full: bool,
}

impl Glyphs {
    pub fn new() -> Glyphs {
        let files: [&[u8]; 2] =
            [include_bytes!("../../assets/fonts/LilitaOne-Regular.ttf"), TEXT_FONT];
        Glyphs {
            fonts: files.map(Typeface::new),
            shelves: AtlasAllocator::new(size2(SHEET[0], SHEET[1])),
            on_sheet: HashMap::new(),
            foreign_widths: HashMap::new(),
            new: Vec::new(),
            full: false,
        }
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

    /// The pictures added since the last call.
    pub fn take_new(&mut self) -> Vec<NewGlyph> {
        std::mem::take(&mut self.new)
    }

    /// Splits a line into pieces. All from the first foreign character to the last is one piece,
    /// so that the browser can join and order its letters.
    pub fn pieces<'a>(&mut self, line: &'a str, face: Face) -> Vec<Measured<'a>> {
        if let Some(span) = self.foreign_span(line)
            && let Some(width) = self.foreign_width(&line[span.clone()])
        {
            let mut pieces = self.letters(&line[..span.start], face);
            pieces.push(Measured { piece: Piece::Foreign(&line[span.clone()]), width });
            pieces.extend(self.letters(&line[span.end..], face));
            return pieces;
        }
        self.letters(line, face)
    }

    fn letters(&self, text: &str, face: Face) -> Vec<Measured<'static>> {
        text.chars().map(|letter| self.letter(letter, face)).collect()
    }

    /// From the face that is asked for, else from the text's face, else a box.
    fn letter(&self, letter: char, face: Face) -> Measured<'static> {
        if let Some(width) = self.fonts[face as usize].advance(letter) {
            return Measured { piece: Piece::Letter(face, letter), width };
        }
        let font = &self.fonts[Face::Text as usize];
        let width = font.advance(letter).unwrap_or_else(|| font.box_advance());
        Measured { piece: Piece::Letter(Face::Text, letter), width }
    }

    pub fn foreign_span(&self, line: &str) -> Option<Range<usize>> {
        let font = &self.fonts[Face::Text as usize];
        let is_foreign = |letter: char| !letter.is_ascii() && font.advance(letter).is_none();
        let first = line.find(is_foreign)?;
        // It begins with a whole word, because a mark belongs to the letter before it.
        let start = line[..first].rfind(' ').map_or(0, |space| space + 1);
        let end = line.trim_end_matches(|letter| !is_foreign(letter)).len();
        Some(start..end)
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
            Piece::Letter(face, letter) => GlyphKey::Letter(face, letter, pixels),
            Piece::Foreign(text) => GlyphKey::Foreign(text.into(), pixels, color),
        };
        if let Some(&glyph) = self.on_sheet.get(&key) {
            return Some(glyph);
        }
        let (lettering, corner) = match piece {
            Piece::Letter(face, letter) => self.fonts[face as usize].draw(letter, pixels),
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
        let width = lettering.width + 2;
        let height = lettering.height + 2;
        let Some(cell) = self.shelves.allocate(size2(width as i32, height as i32)) else {
            self.full = true;
            return None;
        };
        let mut bytes = vec![0; width * height * 4];
        for (y, row) in lettering.pixels.chunks(lettering.width.max(1) * 4).enumerate() {
            bytes[((y + 1) * width + 1) * 4..][..row.len()].copy_from_slice(row);
        }
        let [left, top] = cell.rectangle.min.to_array();
        let image = Image { bytes, width: width as u16, height: height as u16 };
        self.new.push(NewGlyph { image, corner: [left, top] });

        let size = vec2(width as f32, height as f32);
        let sheet = vec2(SHEET[0] as f32, SHEET[1] as f32);
        let uv = Rect::new(
            left as f32 / sheet.x,
            top as f32 / sheet.y,
            size.x / sheet.x,
            size.y / sheet.y,
        );
        Some(Glyph { uv, bounds: Rect::new(corner.x - 1.0, corner.y - 1.0, size.x, size.y) })
    }
}
