//! Textures that are filled on the graphics card, which macroquad has no safe calls for.

use macroquad::miniquad::{FilterMode, MipmapFilterMode, RenderingBackend};
use macroquad::miniquad::{TextureAccess, TextureParams, TextureSource};
use macroquad::texture::Texture2D;

const ATLAS_SIDE: u32 = 2048;

fn with_context<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: no other reference to the context is alive, and this one ends with the function.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

pub fn blank_texture([width, height]: [u32; 2]) -> Texture2D {
    let params = TextureParams { width, height, ..Default::default() };
    let id = with_context(|gl| gl.new_texture(TextureAccess::Static, TextureSource::Empty, params));
    Texture2D::from_miniquad_texture(id)
}

/// The sprites, premultiplied by alpha, with mipmaps to keep them smooth when drawn small.
pub fn load_atlas() -> Texture2D {
    let atlas = blank_texture([ATLAS_SIDE; 2]);
    let id = atlas.raw_miniquad_id();
    with_context(|gl| {
        super::fill_atlas(gl, id);
        gl.texture_generate_mipmaps(id);
        gl.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Nearest);
    });
    atlas
}
