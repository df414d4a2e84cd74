//! One frame's picture, as quads in painting order.

use super::glyphs::Glyphs;
use super::layout::{Layout, View};
use super::sprites::{Sprite, Stamp};
use super::theme::{INK, WHITE};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, Vec4, vec2, vec4};
use macroquad::models::Vertex;

/// How the shader colours a quad. The numbers are those in `shader.frag`.
#[derive(Clone, Copy)]
pub(super) enum Paint {
    Flat = 0,
    Atlas = 1,
    Glyph = 2,
    Soft = 3,
}

impl Paint {
    /// The shader's settings: the paint, how far to whiten, and how far to add light, not cover.
    pub fn with(self, flash: f32, additive: f32) -> Vec4 {
        vec4(self as u8 as f32, flash, additive, 0.0)
    }
}

pub struct Canvas {
    pub view: View,
    /// Seconds since the game opened, for things that move by themselves.
    pub time: f32,
    /// Moves all that is drawn from here on, but not the controls: a shake, a panel springing in.
    pub offset: Vec2,
    pub alpha: f32,
    /// Cuts off all that is drawn from here on, unless it is turned.
    pub clip: Option<Rect>,
    /// Four to a quad, in device pixels.
    pub(super) vertices: Vec<Vertex>,
    pub(super) glyphs: Glyphs,
    /// The texts of this frame that did not fit, and so end in an ellipsis.
    pub cut_texts: Vec<String>,
}

pub(super) fn corners(rect: Rect) -> [Vec2; 4] {
    [rect.at(0.0, 0.0), rect.at(1.0, 0.0), rect.at(1.0, 1.0), rect.at(0.0, 1.0)]
}

impl Canvas {
    pub(super) fn new(view: View) -> Canvas {
        Canvas {
            view,
            time: 0.0,
            offset: Vec2::ZERO,
            alpha: 1.0,
            clip: None,
            vertices: Vec::new(),
            glyphs: Glyphs::new(),
            cut_texts: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.vertices.clear();
        self.cut_texts.clear();
        self.glyphs.make_room();
        self.settle();
    }

    /// Moves the clock on. It starts over each hour, before an `f32` grows too coarse.
    pub fn advance(&mut self, seconds: f32) {
        self.time = (self.time + seconds) % 3600.0;
    }

    /// Four to a quad, in painting order.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// Ends any offset, fading and clipping.
    pub fn settle(&mut self) {
        (self.offset, self.alpha, self.clip) = (Vec2::ZERO, 1.0, None);
    }

    pub(super) fn quad(
        &mut self,
        mut at: [Vec2; 4],
        mut uv: [Vec2; 4],
        tint: [Color; 4],
        how: Vec4,
    ) {
        if let Some(clip) = self.clip.filter(|_| at[0].y == at[1].y) {
            let (origin, uv_origin, uv_per_unit) =
                (at[0], uv[0], (uv[2] - uv[0]) / (at[2] - at[0]));
            at = at.map(|point| point.clamp(clip.point(), clip.at(1.0, 1.0)));
            if at[0].x == at[2].x || at[0].y == at[2].y {
                return;
            }
            uv = at.map(|point| uv_origin + (point - origin) * uv_per_unit);
        }
        self.vertices.extend((0..4).map(|corner| Vertex {
            position: ((at[corner] + self.offset) * self.view.density).extend(0.0),
            uv: uv[corner],
            color: tint[corner].with_alpha(tint[corner].a * self.alpha).into(),
            normal: how,
        }));
    }

    pub fn draw(&mut self, stamp: Stamp) {
        let region = stamp.sprite.region();
        let turn = if stamp.angle == 0.0 { Vec2::X } else { Vec2::from_angle(stamp.angle) };
        let at = corners(region.inked)
            .map(|point| stamp.position + turn.rotate((point - stamp.pivot) * stamp.scale));
        let uv = corners(region.uv);
        self.quad(at, uv, [stamp.tint; 4], Paint::Atlas.with(stamp.flash, 0.0));
    }

    /// Draws one stamp moved by each of the offsets, much faster than one at a time.
    pub fn draw_many(&mut self, stamp: Stamp, offsets: impl Iterator<Item = Vec2>) {
        let start = self.vertices.len();
        self.draw(stamp);
        let Ok(quad) = <[Vertex; 4]>::try_from(self.vertices.split_off(start)) else { return };
        // Corner by corner: copying a whole quad would be a slow call out of WebAssembly.
        for offset in offsets {
            let offset = (offset * self.view.density).extend(0.0);
            let moved = |corner: &Vertex| Vertex { position: corner.position + offset, ..*corner };
            self.vertices.extend(quad.iter().map(moved));
        }
    }

    /// Covers `rect` with a sprite whose corners, `corner` units of its canvas, keep their shape
    /// at `scale`.
    pub fn nine_slice(&mut self, sprite: Sprite, corner: f32, scale: f32, rect: Rect, tint: Color) {
        let region = sprite.region();
        let edge = (corner * scale).min(rect.size().min_element() / 2.0);
        let cuts = |low: Vec2, high: Vec2, edge: f32| [low, low + edge, high - edge, high];
        let to = cuts(rect.point(), rect.at(1.0, 1.0), edge);
        let from = cuts(Vec2::ZERO, region.canvas, corner).map(|point| region.uv(point));
        // An edge is one line of the sprite. A squeezed stretch of it would pick a blurry mipmap.
        let middle = (from[1] + from[2]) / 2.0;
        let from = [[from[0], from[1]], [middle; 2], [from[2], from[3]]];
        let to = [[to[0], to[1]], [to[1], to[2]], [to[2], to[3]]];
        for (x, y) in (0..9).map(|part| (part % 3, part / 3)) {
            let piece = |spans: [[Vec2; 2]; 3]| {
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| vec2(spans[x][i].x, spans[y][j].y))
            };
            self.quad(piece(to), piece(from), [tint; 4], Paint::Atlas.with(0.0, 0.0));
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, [color; 2]);
    }

    /// From the first colour at the top to the second at the bottom.
    pub fn gradient(&mut self, rect: Rect, [top, bottom]: [Color; 2]) {
        self.blend(rect, [top, top, bottom, bottom]);
    }

    /// A colour for each corner, clockwise from the top left.
    pub fn blend(&mut self, rect: Rect, colors: [Color; 4]) {
        self.quad(corners(rect), [Vec2::ZERO; 4], colors, Paint::Flat.with(0.0, 0.0));
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.nine_slice(Sprite::Round, 16.0, radius / 12.0, rect, color);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, color: Color) {
        self.nine_slice(Sprite::Outline, 16.0, radius / 12.0, rect, color);
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.draw(Sprite::Disc.at(center).wide(radius * 2.0).tinted(color));
    }

    /// A straight stroke with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let size = vec2(from.distance(to), width) / Sprite::Round.size();
        let stroke = Sprite::Round.at((from + to) / 2.0).stretched(size).tinted(color);
        self.draw(stroke.turned((to - from).to_angle()));
    }

    /// A round pool of light.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        self.soft(center, Vec2::X * radius, radius, color, 0.8);
    }

    /// A streak of light, brightest halfway.
    pub fn streak(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.soft((from + to) / 2.0, (to - from) / 2.0, width / 2.0, color, 0.6);
    }

    /// The soft oval under something that stands or hovers.
    pub fn shadow(&mut self, center: Vec2, radius: f32) {
        self.soft(center, Vec2::X * radius, radius * 0.45, INK.with_alpha(0.75), 0.0);
    }

    fn soft(&mut self, center: Vec2, along: Vec2, half_width: f32, color: Color, additive: f32) {
        let across = along.perp().normalize_or_zero() * half_width;
        let uv = corners(Rect::new(-1.0, -1.0, 2.0, 2.0));
        let at = uv.map(|corner| center + along * corner.x + across * corner.y);
        self.quad(at, uv, [color; 4], Paint::Soft.with(0.0, additive));
    }

    /// Riveted parchment.
    pub fn panel(&mut self, rect: Rect) {
        self.drop_shadow(rect);
        self.nine_slice(Sprite::Panel, 24.0, self.view.pick(1.0, 0.75), rect, WHITE);
    }

    /// Navy in a wooden rim with brass corners.
    pub fn frame(&mut self, rect: Rect) {
        self.drop_shadow(rect);
        self.nine_slice(Sprite::Frame, 30.0, self.view.pick(1.0, 0.75), rect, WHITE);
    }

    fn drop_shadow(&mut self, rect: Rect) {
        // Only its foot shows, and painting the rest would be slow without a graphics card.
        let foot = { rect }.cut_bottom(30.0, 0.0).offset(vec2(1.0, self.view.pick(8.0, 4.0)));
        self.rounded(foot, 12.0, INK.with_alpha(0.45));
    }
}
