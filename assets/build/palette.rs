//! Writes an atlas as lossless WebP in few colours, which takes a third of the bytes.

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

/// A blend that is more opaque than this is made solid.
const NEARLY_SOLID: u8 = 235;

pub fn write(pixels: &[Color], width: usize, path: &Path) -> Outcome<()> {
    let mut palette = fills(pixels, width);
    let exact: HashSet<Color> = palette.iter().copied().collect();
    palette.extend(blends(pixels, &exact));

    let mut chosen = in_nearest_colors(pixels, &palette);
    for at in width..pixels.len() {
        if exact.contains(&pixels[at]) {
            continue;
        }
        // An edge pixel that is nearly its neighbour's colour takes it, which costs almost no bits.
        let left = chosen[at - 1];
        let above = chosen[at - width];
        let is_left_nearer = distance(left, pixels[at]) <= distance(above, pixels[at]);
        let neighbour = if is_left_nearer { left } else { above };
        if distance(neighbour, pixels[at]) < NEAR * NEAR {
            chosen[at] = neighbour;
        }
    }

    let bytes: Vec<u8> = chosen.into_iter().flat_map(channels).collect();
    let encoder = webp::Encoder::from_rgba(&bytes, width as u32, (pixels.len() / width) as u32);
    let file = encoder.encode_simple(true, 100.0).map_err(|error| format!("{error:?}"))?;
    Ok(fs::write(path, &*file)?)
}

fn fills(pixels: &[Color], width: usize) -> Vec<Color> {
    let is_patch = |run: &&[Color]| [run[1], run[width], run[width + 1]] == [run[0]; 3];
    let patches: Histogram = pixels.windows(width + 2).filter(is_patch).map(|run| run[0]).collect();
    let mut fills = Vec::new();
    for (&color, &count) in patches.iter() {
        if count >= FILL_PATCHES {
            fills.push(color);
        }
    }
    fills.sort_by_key(|&color| channels(color));
    fills
}

fn blends(pixels: &[Color], exact: &HashSet<Color>) -> Vec<Color> {
    let edges: Histogram =
        pixels.iter().copied().filter(|color| color.a > 0 && !exact.contains(color)).collect();
    let space = SimpleColorSpace::default();
    let mut blends = exoquant::generate_palette(&edges, &space, &optimizer::KMeans, BLENDS);
    for color in &mut blends {
        // Averaging leaves a colour a shade short of solid, which would show what lies behind.
        if color.a > NEARLY_SOLID {
            color.a = 255;
        }
    }
    blends
}

fn in_nearest_colors(pixels: &[Color], palette: &[Color]) -> Vec<Color> {
    let histogram: Histogram = pixels.iter().copied().collect();
    let used: Vec<Color> = histogram.iter().map(|(color, _)| *color).collect();
    let space = SimpleColorSpace::default();
    let nearest = Remapper::new(palette, &space, &ditherer::None).remap(&used, used.len());
    let places: HashMap<Color, u8> = used.into_iter().zip(nearest).collect();
    pixels.iter().map(|color| palette[usize::from(places[color])]).collect()
}

/// Squared, between the two as they show over black.
fn distance(one: Color, other: Color) -> i32 {
    let over_black = |color: Color| {
        let solid = [color.r, color.g, color.b, 255];
        solid.map(|channel| i32::from(channel) * i32::from(color.a) / 255)
    };
    let pairs = over_black(one).into_iter().zip(over_black(other));
    pairs.map(|(here, there)| (here - there).pow(2)).sum()
}

fn channels(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, color.a]
}
