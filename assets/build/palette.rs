//! Writes the atlas as lossless WebP in few colours, which is a third of the full download.

use crate::Outcome;
use exoquant::{Color, Histogram, Remapper, SimpleColorSpace, ditherer, optimizer};
use std::{
    collections::{HashMap, HashSet},
    fs,
    path::Path,
};

/// The art is flat. A colour that fills this many patches of 2 x 2 pixels was drawn, and stays exact.
const FILL_PATCHES: usize = 120;
/// The rest are blends along edges. A few serve for them all.
const BLENDS: usize = 40;
/// Two colours this far apart, out of 255 a channel, look the same in one pixel of an edge.
const NEAR: i32 = 42;

pub fn write(pixels: &[Color], side: u32, path: &Path) -> Outcome<()> {
    let histogram: Histogram = pixels.iter().copied().collect();
    let used: Vec<Color> = histogram.iter().map(|(color, _)| *color).collect();
    let space = SimpleColorSpace::default();
    let mut palette = fills(pixels, side as usize);
    let exact: HashSet<Color> = palette.iter().copied().collect();
    let edges: Histogram =
        pixels.iter().copied().filter(|color| color.a > 0 && !exact.contains(color)).collect();
    let blends = exoquant::generate_palette(&edges, &space, &optimizer::KMeans, BLENDS);
    // Averaging leaves a colour a shade short of solid, which would show what lies behind.
    palette.extend(blends.into_iter().map(|c| if c.a > 235 { Color { a: 255, ..c } } else { c }));

    let nearest = Remapper::new(&palette, &space, &ditherer::None).remap(&used, used.len());
    let index: HashMap<Color, u8> = used.into_iter().zip(nearest).collect();
    let mut chosen: Vec<Color> =
        pixels.iter().map(|color| palette[usize::from(index[color])]).collect();
    for at in (side as usize..pixels.len()).filter(|&at| !exact.contains(&pixels[at])) {
        // An edge pixel that is nearly its neighbour's colour takes it, which costs almost no bits.
        let neighbour = [chosen[at - 1], chosen[at - side as usize]]
            .into_iter()
            .min_by_key(|&other| distance(other, pixels[at]));
        chosen[at] = neighbour
            .filter(|&other| distance(other, pixels[at]) < NEAR * NEAR)
            .unwrap_or(chosen[at]);
    }
    let bytes: Vec<u8> = chosen.into_iter().flat_map(channels).collect();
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

/// Squared, between the two as they show over black.
fn distance(a: Color, b: Color) -> i32 {
    let shown =
        |c: Color| [c.r, c.g, c.b, 255].map(|channel| i32::from(channel) * i32::from(c.a) / 255);
    shown(a).into_iter().zip(shown(b)).map(|(a, b)| (a - b).pow(2)).sum()
}

fn channels(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, color.a]
}
