//! Paints a frame's quads with no graphics card, as the shaders would.

use glam::{DVec2, Vec2, Vec3, Vec4, dvec2, dvec3, vec2};
use macroquad::models::Vertex;
use macroquad::texture::Image;
use sink_or_swarm::platform::atlas_pixels;
use sink_or_swarm::ui::{Atlas, Canvas, Paint, SHEET};
use std::sync::LazyLock;
use strum::IntoEnumIterator;

const MIPMAPS: usize = 5;
/// A tiny part of a pixel, at a slant that no edge has.
const NUDGE: DVec2 = dvec2(0.000_137, 0.000_071);
/// For each atlas: the picture, then at half the size, and so on.
static ATLASES: LazyLock<Vec<Vec<Texture>>> =
    LazyLock::new(|| Atlas::iter().map(mipmaps).collect());

#[derive(Default)]
struct Texture {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

impl Texture {
    fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    fn texel(&self, x: usize, y: usize) -> Vec4 {
        let start = 4 * (y.min(self.height - 1) * self.width + x.min(self.width - 1));
        color(self.bytes[start..start + 4].try_into().unwrap())
    }

    fn sample(&self, uv: Vec2) -> Vec4 {
        let at = (uv * self.size() - 0.5).max(Vec2::ZERO);
        let x = at.x as usize;
        let y = at.y as usize;
        let above = self.texel(x, y).lerp(self.texel(x + 1, y), at.x.fract());
        let below = self.texel(x, y + 1).lerp(self.texel(x + 1, y + 1), at.x.fract());
        above.lerp(below, at.y.fract())
    }

    fn halved(&self) -> Texture {
        let mut half =
            Texture { width: self.width / 2, height: self.height / 2, bytes: Vec::new() };
        for y in 0..half.height {
            for x in 0..half.width {
                let middle = (vec2(x as f32, y as f32) + 0.5) / half.size();
                half.bytes.extend(bytes(self.sample(middle)));
            }
        }
        half
    }
}

fn color(bytes: [u8; 4]) -> Vec4 {
    Vec4::from(bytes.map(f32::from)) / 255.0
}

fn bytes(color: Vec4) -> [u8; 4] {
    color.to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
}

fn mipmaps(atlas: Atlas) -> Vec<Texture> {
    let [width, height] = atlas.size().map(|side| side as usize);
    let mut levels = vec![Texture { width, height, bytes: atlas_pixels(atlas.name()) }];
    for level in 1..MIPMAPS {
        levels.push(levels[level - 1].halved());
    }
    levels
}

/// The atlas that a quad is painted from, if it is a sprite.
pub fn atlas_of(corner: &Vertex) -> Option<Atlas> {
    Atlas::iter().find(|&atlas| Paint::Atlas(atlas).number() == corner.normal.x)
}

#[derive(Clone)]
pub struct Photo {
    pub width: usize,
    /// Row by row, each channel from 0 to 1.
    pub pixels: Vec<Vec3>,
}

impl Photo {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn cropped(&self, [x, y, width, height]: [usize; 4]) -> Photo {
        let rows = self.pixels.chunks(self.width).skip(y).take(height);
        Photo { width, pixels: rows.flat_map(|row| &row[x..x + width]).copied().collect() }
    }

    pub fn save(&self, path: &str) {
        // macroquad writes the last row first.
        let pixels = self.pixels.chunks(self.width).rev().flatten();
        let bytes = pixels.flat_map(|pixel| bytes(pixel.extend(1.0))).collect();
        Image { bytes, width: self.width as u16, height: self.height() as u16 }.export_png(path);
    }
}

/// It keeps the sheet of letters from one photo to the next, as the graphics card does.
#[derive(Default)]
pub struct Camera {
    letters: Texture,
}

impl Camera {
    pub fn shoot(&mut self, canvas: &mut Canvas) -> Photo {
        self.take_in_letters(canvas);
        let size = (canvas.view.size * canvas.view.density).round();
        let mut photo =
            Photo { width: size.x as usize, pixels: vec![Vec3::ZERO; (size.x * size.y) as usize] };
        for quad in canvas.vertices().chunks(4) {
            self.paint(quad, &mut photo);
        }
        photo
    }

    fn take_in_letters(&mut self, canvas: &mut Canvas) {
        let [width, height] = SHEET.map(|side| side as usize);
        if self.letters.bytes.is_empty() {
            self.letters = Texture { width, height, bytes: vec![0; 4 * width * height] };
        }
        for glyph in canvas.take_new_glyphs() {
            let [left, top] = glyph.corner.map(|side| side as usize);
            for (y, row) in glyph.image.bytes.chunks(4 * glyph.image.width()).enumerate() {
                let start = 4 * ((top + y) * width + left);
                self.letters.bytes[start..start + row.len()].copy_from_slice(row);
            }
        }
    }

    /// The picture that a quad is painted from, at about the size that it is shown.
    fn texture_for(&self, quad: &[Vertex]) -> Option<&Texture> {
        if quad[0].normal.x == Paint::Glyph.number() {
            return Some(&self.letters);
        }
        let levels = &ATLASES[atlas_of(&quad[0])? as usize];
        let shrinking = |corner: &Vertex| {
            let texels = (corner.uv - quad[0].uv) * levels[0].size();
            texels.length() / corner.position.distance(quad[0].position)
        };
        let level = shrinking(&quad[1]).max(shrinking(&quad[3])).log2() as usize;
        Some(&levels[level.min(MIPMAPS - 1)])
    }

    /// A quad is two triangles, which share the line from its first corner to its third.
    fn paint(&self, quad: &[Vertex], photo: &mut Photo) {
        let texture = self.texture_for(quad);
        paint_triangle([quad[0], quad[1], quad[2]], texture, photo);
        paint_triangle([quad[0], quad[2], quad[3]], texture, photo);
    }
}

/// How much each corner counts at a point, if the point is in the triangle.
fn weights(corners: [Vec2; 3], point: Vec2) -> Option<Vec3> {
    // No edge runs exactly through the nudged point, so no pixel is in two triangles that touch.
    let point = point.as_dvec2() + NUDGE;
    let [first, second, third] = corners.map(|corner| corner.as_dvec2() - point);
    let areas = dvec3(second.perp_dot(third), third.perp_dot(first), first.perp_dot(second));
    let is_inside = areas.min_element() > 0.0 || areas.max_element() < 0.0;
    is_inside.then(|| (areas / areas.element_sum()).as_vec3())
}

fn paint_triangle(triangle: [Vertex; 3], texture: Option<&Texture>, photo: &mut Photo) {
    let corners = triangle.map(|corner| corner.position.truncate());
    let size = vec2(photo.width as f32, photo.height() as f32);
    let first = corners.into_iter().fold(size, Vec2::min).floor();
    let last = corners.into_iter().fold(Vec2::ZERO, Vec2::max).ceil().min(size);

    let uvs = triangle.map(|corner| corner.uv);
    let tints = triangle.map(|corner| color(corner.color));
    let [paint, flash, additive, _] = triangle[0].normal.to_array();
    for y in first.y as usize..last.y as usize {
        for x in first.x as usize..last.x as usize {
            let Some(weight) = weights(corners, vec2(x as f32, y as f32) + 0.5) else { continue };
            let uv = uvs[0] * weight.x + uvs[1] * weight.y + uvs[2] * weight.z;
            let source = match texture {
                Some(texture) => texture.sample(uv),
                None if paint == Paint::Soft.number() => softness(uv),
                None => Vec4::ONE,
            };
            let tint = tints[0] * weight.x + tints[1] * weight.y + tints[2] * weight.z;
            let light =
                source.truncate().lerp(Vec3::splat(source.w), flash) * tint.truncate() * tint.w;
            let cover = source.w * tint.w * (1.0 - additive);
            let pixel = &mut photo.pixels[y * photo.width + x];
            *pixel = (light + *pixel * (1.0 - cover)).min(Vec3::ONE);
        }
    }
}

fn softness(uv: Vec2) -> Vec4 {
    let near = (1.0 - uv.length()).max(0.0);
    Vec4::splat(near * near * (3.0 - 2.0 * near))
}
