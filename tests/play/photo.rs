//! Paints a frame's quads with no graphics card, as the shaders would.

use glam::{Vec2, Vec3, Vec4, vec2};
use macroquad::models::Vertex;
use macroquad::texture::Image;
use sink_or_swarm::platform::atlas_pixels;
use sink_or_swarm::ui::{Atlas, Canvas, Paint, SHEET};
use std::sync::LazyLock;
use strum::IntoEnumIterator;

const MIPMAPS: usize = 5;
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

    /// Every quad is a parallelogram.
    fn paint(&self, quad: &[Vertex], photo: &mut Photo) {
        let corners = [0, 1, 2, 3].map(|corner| quad[corner].position.truncate());
        let across = corners[1] - corners[0];
        let down = corners[3] - corners[0];
        let area = across.perp_dot(down);
        let size = vec2(photo.width as f32, photo.height() as f32);
        let first = corners.into_iter().fold(size, Vec2::min).floor();
        let last = corners.into_iter().fold(Vec2::ZERO, Vec2::max).ceil().min(size);

        let texture = self.texture_for(quad);
        let tints = [0, 1, 2, 3].map(|corner| color(quad[corner].color));
        let [paint, flash, additive, _] = quad[0].normal.to_array();
        for y in first.y as usize..last.y as usize {
            for x in first.x as usize..last.x as usize {
                let offset = vec2(x as f32, y as f32) + 0.5 - corners[0];
                let part = vec2(offset.perp_dot(down), across.perp_dot(offset)) / area;
                if !(part.min_element() >= 0.0 && part.max_element() < 1.0 && part.is_finite()) {
                    continue;
                }
                let uv = quad[0].uv
                    + (quad[1].uv - quad[0].uv) * part.x
                    + (quad[3].uv - quad[0].uv) * part.y;
                let source = match texture {
                    Some(texture) => texture.sample(uv),
                    None if paint == Paint::Soft.number() => softness(uv),
                    None => Vec4::ONE,
                };
                let tint =
                    tints[0].lerp(tints[1], part.x).lerp(tints[3].lerp(tints[2], part.x), part.y);
                let light =
                    source.truncate().lerp(Vec3::splat(source.w), flash) * tint.truncate() * tint.w;
                let cover = source.w * tint.w * (1.0 - additive);
                let pixel = &mut photo.pixels[y * photo.width + x];
                *pixel = (light + *pixel * (1.0 - cover)).min(Vec3::ONE);
            }
        }
    }
}

fn softness(uv: Vec2) -> Vec4 {
    let near = (1.0 - uv.length()).max(0.0);
    Vec4::splat(near * near * (3.0 - 2.0 * near))
}
