//! One font: how wide its letters are, and their pictures. An outline is read only when it is
//! drawn, so loading a font does not hold up the first frame.

use crate::platform::Lettering;
use ab_glyph::{Font, FontRef, GlyphId};
use macroquad::math::{Vec2, vec2};

/// What a font gives for a letter that it lacks.
const MISSING: GlyphId = GlyphId(0);

pub struct Typeface {
    font: FontRef<'static>,
    units_per_em: f32,
    /// Nearly all text is ASCII, and it is measured in every frame.
    ascii: [Option<f32>; 128],
}

impl Typeface {
    pub fn new(file: &'static [u8]) -> Typeface {
        let font = FontRef::try_from_slice(file).expect("the fonts are ours");
        let units_per_em = font.units_per_em().expect("the fonts are ours");
        let mut typeface = Typeface { font, units_per_em, ascii: [None; 128] };
        typeface.ascii = std::array::from_fn(|code| typeface.look_up(char::from(code as u8)));
        typeface
    }

    /// How far a letter moves the pen at size 1, if the font has it.
    pub fn advance(&self, letter: char) -> Option<f32> {
        self.ascii.get(letter as usize).copied().unwrap_or_else(|| self.look_up(letter))
    }

    /// The advance of the box that stands for a letter that the font lacks.
    pub fn box_advance(&self) -> f32 {
        self.font.h_advance_unscaled(MISSING) / self.units_per_em
    }

    fn look_up(&self, letter: char) -> Option<f32> {
        let id = self.font.glyph_id(letter);
        if id == MISSING {
            return None;
        }
        Some(self.font.h_advance_unscaled(id) / self.units_per_em)
    }

    /// A white letter with an em of `pixels`, and where its top left corner lies from the pen.
    pub fn draw(&self, letter: char, pixels: u32) -> (Lettering, Vec2) {
        let scale = pixels as f32 * self.font.height_unscaled() / self.units_per_em;
        let Some(outline) = self.font.outline_glyph(self.font.glyph_id(letter).with_scale(scale))
        else {
            return (Lettering { width: 0, height: 0, pixels: Vec::new() }, Vec2::ZERO);
        };
        let bounds = outline.px_bounds();
        let width = bounds.width() as usize;
        let height = bounds.height() as usize;
        let mut pixels = vec![[0; 4]; width * height];
        outline.draw(|x, y, cover| {
            pixels[y as usize * width + x as usize] = [(cover * 255.0 + 0.5) as u8; 4];
        });
        let pixels = pixels.into_flattened();
        (Lettering { width, height, pixels }, vec2(bounds.min.x, bounds.min.y))
    }
}
