//! Hands a finished [`Canvas`] to macroquad.
//!
//! macroquad starts a new draw call at each change of texture. One material that reads both the
//! atlas and the glyph sheet lets sprites and text interleave freely in a single call.

use super::canvas::Canvas;
use super::glyphs::SHEET;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, window};
use macroquad::prelude::*;

pub struct Renderer {
    material: Material,
    glyphs: Texture2D,
    /// Holds the atlas from the first frame on, and is refilled for each batch.
    mesh: Mesh,
}

impl Renderer {
    /// Quads in a draw call. Indices have 16 bits, so it cannot be much more.
    const BATCH: usize = 10_000;
    pub const VERTEX_CAPACITY: usize = Self::BATCH * 4 + 1;
    pub const INDEX_CAPACITY: usize = Self::BATCH * 6 + 1;

    pub fn load() -> Renderer {
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
        let material = load_material(
            ShaderSource::Glsl {
                vertex: include_str!("shader.vert"),
                fragment: include_str!("shader.frag"),
            },
            MaterialParams {
                pipeline_params: PipelineParams { color_blend, ..Default::default() },
                textures: vec!["Glyphs".into()],
                ..Default::default()
            },
        )
        .expect("the shaders need only OpenGL ES 2");
        // Waiting for a shader also waits for all earlier work, so the textures come after.
        let glyphs = crate::platform::blank_texture(SHEET.map(|side| side as u32));
        material.set_texture("Glyphs", glyphs.clone());
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Renderer { material, glyphs, mesh }
    }

    /// Starts again in a new, empty context. The game itself is untouched.
    pub fn reload(self, canvas: &mut Canvas) -> Renderer {
        drop(self);
        crate::platform::restart_batcher(Self::VERTEX_CAPACITY, Self::INDEX_CAPACITY);
        canvas.glyphs.forget();
        Renderer::load()
    }

    pub fn render(&mut self, canvas: &mut Canvas) {
        self.mesh.texture.get_or_insert_with(crate::platform::load_atlas);
        for (image, [x, y]) in canvas.glyphs.take_new() {
            self.glyphs.update_part(&image, x, y, image.width.into(), image.height.into());
        }
        // The canvas is in device pixels, so that text lands on them exactly.
        let pixels = Vec2::from(window::screen_size());
        set_camera(&Camera2D { target: pixels / 2.0, zoom: 2.0 / pixels, ..Default::default() });
        gl_use_material(&self.material);
        if canvas.vertices.len() <= Self::BATCH * 4 {
            // Nearly every frame is one batch, which is lent and not copied.
            std::mem::swap(&mut self.mesh.vertices, &mut canvas.vertices);
            self.draw_batch();
            return std::mem::swap(&mut self.mesh.vertices, &mut canvas.vertices);
        }
        for batch in canvas.vertices.chunks(Self::BATCH * 4) {
            batch.clone_into(&mut self.mesh.vertices);
            self.draw_batch();
        }
    }

    fn draw_batch(&mut self) {
        let Mesh { vertices, indices, .. } = &mut self.mesh;
        // The indices are the same in every frame, so only those that are new are worked out.
        let (known, quads) = (indices.len() as u16 / 6, (vertices.len() / 4) as u16);
        indices.extend((known..quads).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|n| quad * 4 + n)));
        indices.truncate(usize::from(quads) * 6);
        draw_mesh(&self.mesh);
    }
}
