//! Draws the icon at each size that a home screen or a window asks for.

use crate::Outcome;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::Tree;
use std::{fs, path::Path};

const APPLE_SIDE: u32 = 180;
const MANIFEST_SIDES: [u32; 2] = [192, 512];
const WINDOW_SIDES: [u32; 3] = [16, 32, 64];

pub fn draw(svg: &Path, out: &Path) -> Outcome<()> {
    let source = fs::read(svg)?;
    let icon = Tree::from_data(&source, &Default::default(), &Default::default())?;
    // iOS rounds the corners itself, and shows black through any that are clear.
    let navy = Color::from_rgba8(0x14, 0x24, 0x4a, 0xff);
    let pixels = render(&icon, APPLE_SIDE, navy)?;
    pixels.save_png(out.join(format!("icon-{APPLE_SIDE}.png")))?;
    for side in MANIFEST_SIDES {
        let pixels = render(&icon, side, Color::TRANSPARENT)?;
        pixels.save_png(out.join(format!("icon-{side}.png")))?;
    }
    for side in WINDOW_SIDES {
        let pixels = render(&icon, side, Color::TRANSPARENT)?.take_demultiplied();
        fs::write(out.join(format!("icon-{side}.rgba")), pixels)?;
    }
    Ok(())
}

fn render(icon: &Tree, side: u32, background: Color) -> Outcome<Pixmap> {
    let mut pixels = Pixmap::new(side, side).ok_or("an icon has no size")?;
    pixels.fill(background);
    let scale = side as f32 / icon.size().width();
    resvg::render(icon, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}
