//! One SVG, drawn as pixels.
//!
//! Its `viewBox` is its canvas, in the units that the game places it by. Its `width` and `height`
//! are its pixels in the atlas. `peg-hit.svg` becomes `Sprite::PegHit`.

use crate::Outcome;
use exoquant::Color;
use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg;
use std::{fs, path::Path};

pub const CLEAR: Color = Color { r: 0, g: 0, b: 0, a: 0 };
/// So many clear pixels are kept round the paint, where the canvas has them, for a soft edge.
const MARGIN: i32 = 2;

pub struct Drawing {
    pub name: String,
    pub canvas: [f32; 2],
    pixels: Pixmap,
    /// The part of `pixels` that is painted.
    pub inked: IntRect,
}

/// `peg-hit.svg` gives `PegHit`.
pub fn variant_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

impl Drawing {
    pub fn from_file(path: &Path) -> Outcome<Drawing> {
        let source = fs::read_to_string(path)?;
        let document = usvg::roxmltree::Document::parse(&source)?;
        let view_box = document.root_element().attribute("viewBox").unwrap_or_default();
        let numbers: Vec<f32> = view_box.split_whitespace().flat_map(str::parse).collect();
        let [0.0, 0.0, width, height] = numbers[..] else {
            return Err("the viewBox must be \"0 0 WIDTH HEIGHT\"".into());
        };

        let resources_dir = path.parent().map(Path::to_owned);
        let options = usvg::Options { resources_dir, ..Default::default() };
        let tree = usvg::Tree::from_xmltree(&document, &options, &Default::default())?;
        let size = tree.size().to_int_size();
        let mut pixels = Pixmap::new(size.width(), size.height()).ok_or("it has no size")?;
        resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());

        let inked = inked_part(&pixels).ok_or("the picture is blank")?;
        Ok(Drawing { name: variant_name(path), canvas: [width, height], pixels, inked })
    }

    /// The colour at a point of the inked part. Past the canvas, its edge goes on.
    pub fn color(&self, x: i32, y: i32) -> Color {
        let width = self.pixels.width() as i32;
        let height = self.pixels.height() as i32;
        let x = (self.inked.x() + x).clamp(0, width - 1);
        let y = (self.inked.y() + y).clamp(0, height - 1);
        let pixel = self.pixels.pixels()[(y * width + x) as usize].demultiply();
        if pixel.alpha() == 0 {
            return CLEAR;
        }
        Color::new(pixel.red(), pixel.green(), pixel.blue(), pixel.alpha())
    }

    pub fn inked_in_units(&self) -> [f32; 4] {
        let across = self.canvas[0] / self.pixels.width() as f32;
        let down = self.canvas[1] / self.pixels.height() as f32;
        let part = self.inked.to_rect();
        [part.x() * across, part.y() * down, part.width() * across, part.height() * down]
    }
}

fn inked_part(pixels: &Pixmap) -> Option<IntRect> {
    let width = pixels.width() as i32;
    let height = pixels.height() as i32;
    let mut left = width;
    let mut top = height;
    let mut right = 0;
    let mut bottom = 0;
    for (index, pixel) in (0..).zip(pixels.pixels()) {
        if pixel.alpha() > 0 {
            let x = index % width;
            let y = index / width;
            left = left.min(x - MARGIN);
            top = top.min(y - MARGIN);
            right = right.max(x + 1 + MARGIN);
            bottom = bottom.max(y + 1 + MARGIN);
        }
    }
    IntRect::from_ltrb(left.max(0), top.max(0), right.min(width), bottom.min(height))
}
