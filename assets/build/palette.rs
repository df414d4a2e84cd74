//! Writes the atlas as lossless WebP in few colours, which is a third of the full download.

use crate::Outcome;
use exoquant::{Color, Histogram, Remapper, SimpleColorSpace, ditherer, optimizer};
use std::{collections::HashMap, fs, path::Path};

/// The art is flat. A colour that fills this many patches of 2 x 2 pixels was drawn, and stays exact.
const FILL_PATCHES: usize = 120;
/// The rest are blends along edges. A few serve for them all.
const BLENDS: usize = 40;

pub fn write(pixels: &[Color], side: u32, path: &Path) -> Outcome<()> {
    let histogram: Histogram = pixels.iter().copied().collect();
    let used: Vec<Color> = histogram.iter().map(|(color, _)| *color).collect();
    let space = SimpleColorSpace::default();
    let mut palette = fills(pixels, side as usize);
    let edges: Histogram =
        pixels.iter().copied().filter(|color| color.a > 0 && !palette.contains(color)).collect();
    let blends = exoquant::generate_palette(&edges, &space, &optimizer::KMeans, BLENDS);
    // Averaging leaves a colour a shade short of solid, which would show what lies behind.
    palette.extend(blends.into_iter().map(|c| if c.a > 235 { Color { a: 255, ..c } } else { c }));

    let nearest = Remapper::new(&palette, &space, &ditherer::None).remap(&used, used.len());
    let index: HashMap<Color, u8> = used.into_iter().zip(nearest).collect();
    let bytes: Vec<u8> =
        pixels.iter().flat_map(|color| channels(palette[usize::from(index[color])])).collect();
    let file = webp::Encoder::from_rgba(&bytes, side, side).encode_simple(true, 100.0);
    Ok(fs::write(path, &*file.map_err(|error| format!("{error:?}"))?)?)
}

fn fills(pixels: &[Color], side: usize) -> Vec<Color> {
    let is_patch = |w: &&[Color]| [w[1], w[side], w[side + 1]] == [w[0]; 3];
    let patches: Histogram =
        pixels.windows(side + 2).filter(is_patch).map(|window| window[0]).collect();
    let mut fills: Vec<Color> =
        patches.iter().filter(|patch| *patch.1 >= FILL_PATCHES).map(|patch| *patch.0).collect();
    fills.sort_by_key(|&color| channels(color));
    fills
}

fn channels(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, color.a]
}
