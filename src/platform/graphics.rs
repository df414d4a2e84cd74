//! Work on the graphics card that macroquad has no safe calls for.

use macroquad::miniquad::{FilterMode, MipmapFilterMode, RenderingBackend};
use macroquad::miniquad::{TextureAccess, TextureParams, TextureSource, gl};
use macroquad::prelude::{QuadGl, Texture2D, get_internal_gl};

fn with_context<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: no other reference to the context is alive, and this one ends with the function.
    work(unsafe { get_internal_gl() }.quad_context)
}

pub fn blank_texture([width, height]: [u32; 2]) -> Texture2D {
    let params = TextureParams { width, height, ..Default::default() };
    let id = with_context(|gl| gl.new_texture(TextureAccess::Static, TextureSource::Empty, params));
    Texture2D::from_miniquad_texture(id)
}

/// An atlas that has arrived, premultiplied by alpha, with mipmaps to keep it smooth when drawn small.
pub fn load_atlas(name: &str, size: [u32; 2]) -> Texture2D {
    let atlas = blank_texture(size);
    let id = atlas.raw_miniquad_id();
    with_context(|gl| {
        super::fill_atlas(gl, id, name);
        gl.texture_generate_mipmaps(id);
        gl.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Nearest);
    });
    atlas
}

/// Gives macroquad new shaders and buffers in place of those that went with a lost context.
/// Materials point into the old batcher, so drop them first.
pub fn restart_batcher(vertices: usize, indices: usize) {
    // SAFETY: as in `with_context`. The two GL calls take no pointers.
    unsafe {
        let engine = get_internal_gl();
        *engine.quad_gl = QuadGl::new(engine.quad_context, vertices, indices);
        // miniquad remembers that it has set the renderer's blending, and will not do so again.
        gl::glEnable(gl::GL_BLEND);
        gl::glBlendFunc(gl::GL_ONE, gl::GL_ONE_MINUS_SRC_ALPHA);
    }
}
