//! Draws every SVG under `assets/art` into `atlas.webp`, and lists them in `sprites.rs`.
//!
//! An SVG's `viewBox` is its canvas, in the units that the game places it by. Its `width` and
//! `height` are its pixels in the atlas. `ships/peg-hit.svg` becomes `Sprite::PegHit`.

use crate::Outcome;
use exoquant::Color;
use resvg::{tiny_skia, usvg};
use std::{fmt::Write, fs, path::Path};

const SIDE: i32 = 2048;
/// Each sprite's edge is repeated this far, so that tiles show no seam when scaled down.
const BLEED: i32 = 4;
const CLEAR: Color = Color { r: 0, g: 0, b: 0, a: 0 };

struct Drawing {
    name: String,
    canvas: [f32; 2],
    pixels: tiny_skia::Pixmap,
    /// The part of `pixels` that is painted.
    inked: tiny_skia::IntRect,
}

pub fn pack(art: &Path, out: &Path) -> Outcome<()> {
    let mut drawings = Vec::new();
    for folder in fs::read_dir(art)?.flatten().filter(|entry| entry.path().is_dir()) {
        for file in fs::read_dir(folder.path())? {
            let path = file?.path();
            if path.extension().is_some_and(|extension| extension == "svg") {
                drawings.push(draw(&path).map_err(|why| format!("{}: {why}", path.display()))?);
            }
        }
    }
    drawings.sort_by(|a, b| a.name.cmp(&b.name));

    let padded = |pixels: u32| (pixels + 2 * BLEED as u32) as usize;
    let items = drawings.iter().map(|drawing| {
        let (width, height) = (padded(drawing.inked.width()), padded(drawing.inked.height()));
        crunch::Item::new(drawing, width, height, crunch::Rotation::None)
    });
    let cells = crunch::pack(crunch::Rect::of_size(SIDE as usize, SIDE as usize), items)
        .map_err(|_| "the atlas is full: lower some SVG's width and height")?;

    let mut atlas = vec![CLEAR; (SIDE * SIDE) as usize];
    let (mut names, mut regions) = (String::new(), String::new());
    for crunch::PackedItem { data: drawing, rect } in cells {
        let (width, height) = (drawing.inked.width() as i32, drawing.inked.height() as i32);
        let (left, top) = (rect.x as i32 + BLEED, rect.y as i32 + BLEED);
        for y in -BLEED..height + BLEED {
            for x in -BLEED..width + BLEED {
                atlas[((top + y) * SIDE + left + x) as usize] = drawing.color(x, y);
            }
        }
        let uv = [left, top, width, height].map(|pixels| pixels as f32 / SIDE as f32);
        writeln!(names, "    {},", drawing.name)?;
        let (canvas, inked) = (drawing.canvas, drawing.inked_in_units());
        writeln!(regions, "    Region::new({canvas:?}, {inked:?}, {uv:?}),")?;
    }

    let count = drawings.len();
    let source = format!(
        "/// A picture in the atlas, named after its file under `assets/art`.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Sprite {{\n{names}}}\n\n\
         #[allow(clippy::approx_constant)]\nstatic REGIONS: [Region; {count}] = [\n{regions}];\n"
    );
    fs::write(out.join("sprites.rs"), source)?;
    crate::palette::write(&atlas, SIDE as u32, &out.join("atlas.webp"))
}

fn draw(path: &Path) -> Outcome<Drawing> {
    let source = fs::read_to_string(path)?;
    let document = usvg::roxmltree::Document::parse(&source)?;
    let view_box = document.root_element().attribute("viewBox").unwrap_or_default();
    let numbers: Vec<f32> = view_box.split_whitespace().flat_map(str::parse).collect();
    let [0.0, 0.0, width, height] = numbers[..] else {
        return Err("the viewBox must be \"0 0 WIDTH HEIGHT\"".into());
    };

    let tree = usvg::Tree::from_xmltree(&document, &Default::default(), &Default::default())?;
    let size = tree.size().to_int_size();
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).ok_or("no size")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());

    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let inked = inked_part(&pixels).ok_or("the picture is blank")?;
    Ok(Drawing { name, canvas: [width, height], pixels, inked })
}

/// The bounds of the paint, with a clear margin where the canvas has one, for a soft edge.
fn inked_part(pixels: &tiny_skia::Pixmap) -> Option<tiny_skia::IntRect> {
    let (width, height) = (pixels.width() as i32, pixels.height() as i32);
    let (mut left, mut top, mut right, mut bottom) = (width, height, 0, 0);
    for (index, _) in (0..).zip(pixels.pixels()).filter(|(_, pixel)| pixel.alpha() > 0) {
        let (x, y) = (index % width, index / width);
        (left, top) = (left.min(x - 2), top.min(y - 2));
        (right, bottom) = (right.max(x + 3), bottom.max(y + 3));
    }
    tiny_skia::IntRect::from_ltrb(left.max(0), top.max(0), right.min(width), bottom.min(height))
}

impl Drawing {
    /// The colour at a point of the inked part. Past the canvas, its edge goes on.
    fn color(&self, x: i32, y: i32) -> Color {
        let (width, height) = (self.pixels.width() as i32, self.pixels.height() as i32);
        let x = (self.inked.x() + x).clamp(0, width - 1);
        let y = (self.inked.y() + y).clamp(0, height - 1);
        match self.pixels.pixels()[(y * width + x) as usize].demultiply() {
            pixel if pixel.alpha() == 0 => CLEAR,
            pixel => Color::new(pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()),
        }
    }

    fn inked_in_units(&self) -> [f32; 4] {
        let across = self.canvas[0] / self.pixels.width() as f32;
        let down = self.canvas[1] / self.pixels.height() as f32;
        let part = self.inked.to_rect();
        [part.x() * across, part.y() * down, part.width() * across, part.height() * down]
    }
}
