//! Hands a finished [`Canvas`] to macroquad.
//!
//! macroquad starts a new draw call at each change of texture. One material that reads every
//! atlas and the sheet of letters lets sprites and text interleave freely in a single call.

use super::canvas::{Canvas, Paint};
use super::glyphs::{NewGlyph, SHEET};
use super::picture::Picture;
use super::sprites::Atlas;
use crate::platform;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, window};
use macroquad::prelude::*;
use strum::IntoEnumIterator;

/// Quads in a draw call. Indices have 16 bits, so it cannot be much more.
const BATCH: usize = 10_000;
/// A quad's two triangles, by its corners.
const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];

pub struct Renderer {
    material: Material,
    glyphs: Texture2D,
    loaded: Vec<Atlas>,
    /// It is refilled for each batch.
    mesh: Mesh,
}

fn sampler(atlas: Atlas) -> String {
    format!("Atlas{}", atlas as u8)
}

/// WebGL cannot pick a texture by a number, so each atlas gets a branch of its own.
fn fragment_shader() -> String {
    let mut samplers = String::new();
    let mut lookups = String::new();
    for atlas in Atlas::iter() {
        let name = sampler(atlas);
        let paint = Paint::Atlas(atlas).number() as u8;
        samplers += &format!("uniform sampler2D {name};\n");
        lookups +=
            &format!("if (paint.x < {paint}.5) color = texture2D({name}, uv, SHARPER); else ");
    }
    include_str!("shader.frag")
        .replace("// SAMPLERS", &format!("{samplers}//"))
        .replace("// LOOKUPS", &format!("{lookups}{{}} //"))
}

/// Each pixel is the mean of four, and opaque.
fn halved(image: &Image) -> Image {
    let row = image.width() * 4;
    let mut bytes = Vec::with_capacity(image.bytes.len() / 4);
    for two_rows in image.bytes.chunks(row * 2) {
        for left in (0..row).step_by(8) {
            for channel in left..left + 3 {
                let four = [0, 4, row, row + 4].map(|step| u16::from(two_rows[channel + step]));
                bytes.push(((four.iter().sum::<u16>() + 2) / 4) as u8);
            }
            bytes.push(u8::MAX);
        }
    }
    Image { bytes, width: image.width / 2, height: image.height / 2 }
}

impl Renderer {
    pub const VERTEX_CAPACITY: usize = BATCH * 4 + 1;
    pub const INDEX_CAPACITY: usize = BATCH * TRIANGLES.len() + 1;

    pub fn load() -> Renderer {
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
        let material = load_material(
            ShaderSource::Glsl {
                vertex: include_str!("shader.vert"),
                fragment: &fragment_shader(),
            },
            MaterialParams {
                pipeline_params: PipelineParams { color_blend, ..Default::default() },
                textures: Atlas::iter().map(sampler).collect(),
                ..Default::default()
            },
        )
        .expect("the shaders need only OpenGL ES 2");
        // Waiting for a shader also waits for all earlier work, so the textures come after.
        let glyphs = platform::blank_texture(SHEET.map(|side| side as u32));
        let mesh =
            Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(glyphs.clone()) };
        Renderer { material, glyphs, loaded: Vec::new(), mesh }
    }

    /// Starts again in a new, empty context. The game itself is untouched.
    pub fn reload(self, canvas: &mut Canvas) -> Renderer {
        drop(self);
        platform::restart_batcher(Self::VERTEX_CAPACITY, Self::INDEX_CAPACITY);
        canvas.glyphs.forget();
        Renderer::load()
    }

    pub fn has(&self, atlas: Atlas) -> bool {
        self.loaded.contains(&atlas)
    }

    /// For an atlas that has arrived.
    pub fn take_in(&mut self, atlas: Atlas) {
        let texture = platform::load_atlas(atlas.name(), atlas.size());
        self.material.set_texture(&sampler(atlas), texture);
        self.loaded.push(atlas);
    }

    pub fn render(&mut self, canvas: &mut Canvas) {
        self.render_to(None, Vec2::from(window::screen_size()), canvas);
    }

    /// Draws a picture off the screen, and reads it back. That uses up the frame on the canvas.
    pub fn photograph(&mut self, picture: &Picture, canvas: &mut Canvas) -> Image {
        // A change of camera sends off what has been drawn, here before its letters are replaced.
        set_default_camera();
        // At twice the size, and then halved, its slanting edges are smooth.
        let pixels = Picture::SIZE * 2.0;
        picture.fill(canvas, 2.0);
        let target = render_target(pixels.x as u32, pixels.y as u32);
        self.render_to(Some(target.clone()), pixels, canvas);
        set_default_camera();
        halved(&target.texture.get_texture_data())
    }

    fn render_to(&mut self, target: Option<RenderTarget>, pixels: Vec2, canvas: &mut Canvas) {
        for NewGlyph { image, corner: [x, y] } in canvas.take_new_glyphs() {
            self.glyphs.update_part(&image, x, y, image.width.into(), image.height.into());
        }
        // The canvas is in device pixels, so that text lands on them exactly.
        set_camera(&Camera2D {
            target: pixels / 2.0,
            zoom: 2.0 / pixels,
            render_target: target,
            ..Default::default()
        });
        gl_use_material(&self.material);
        if canvas.vertices.len() <= BATCH * 4 {
            // Nearly every frame is one batch, which is lent and not copied.
            std::mem::swap(&mut self.mesh.vertices, &mut canvas.vertices);
            self.draw_batch();
            std::mem::swap(&mut self.mesh.vertices, &mut canvas.vertices);
        } else {
            for batch in canvas.vertices.chunks(BATCH * 4) {
                batch.clone_into(&mut self.mesh.vertices);
                self.draw_batch();
            }
        }
    }

    fn draw_batch(&mut self) {
        let Mesh { vertices, indices, .. } = &mut self.mesh;
        // The indices are the same in every frame, so only those that are new are worked out.
        let quads = vertices.len() / 4;
        for quad in indices.len() / TRIANGLES.len()..quads {
            indices.extend(TRIANGLES.map(|corner| quad as u16 * 4 + corner));
        }
        indices.truncate(quads * TRIANGLES.len());
        draw_mesh(&self.mesh);
    }
}
