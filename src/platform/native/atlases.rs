//! The atlases are inside the binary, so that it runs from any folder.

use crate::platform::Arrival;
use macroquad::miniquad::{RenderingBackend, TextureId};
use std::io::Cursor;

/// Each atlas's name and its file.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/atlas_files.rs"));

pub fn arrival_of(_atlas: &str) -> Arrival {
    Arrival::Here
}

pub(in crate::platform) fn fill_atlas(
    gl: &mut dyn RenderingBackend,
    texture: TextureId,
    atlas: &str,
) {
    gl.texture_update(texture, &atlas_pixels(atlas));
}

/// Red, green, blue and alpha, premultiplied.
pub fn atlas_pixels(atlas: &str) -> Vec<u8> {
    let (_, file) = FILES.iter().find(|(name, _)| *name == atlas).expect("the build wrote it");
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).expect("it is WebP");
    let mut pixels = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut pixels).expect("it is WebP");
    let (colors, _) = pixels.as_chunks_mut::<4>();
    for [color @ .., alpha] in colors {
        *color = color.map(|channel| (u16::from(channel) * u16::from(*alpha) / 255) as u8);
    }
    pixels
}
