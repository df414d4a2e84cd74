//! One frame's picture, as quads in painting order.

use super::geometry::Geometry;
use super::glyphs::{Glyphs, NewGlyph};
use super::palette::{INK, SLATE, WHITE};
use super::reuse::{LayerKey, StillLayers, copy_moved};
use super::sprites::{Atlas, Sprite, Stamp};
use super::view::View;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, Vec4, vec2, vec4};
use macroquad::models::Vertex;

/// How the shader colours a quad.
#[derive(Clone, Copy)]
pub enum Paint {
    Flat,
    Glyph,
    /// Fading from the middle to the edge.
    Soft,
    Atlas(Atlas),
}

impl Paint {
    /// As in `shader.frag`.
    pub fn number(self) -> f32 {
        match self {
            Paint::Flat => 0.0,
            Paint::Glyph => 1.0,
            Paint::Soft => 2.0,
            Paint::Atlas(atlas) => 3.0 + f32::from(atlas as u8),
        }
    }

    /// The shader's settings: the paint, how far to whiten, and how far to add light, not cover.
    pub(super) fn with(self, flash: f32, additive: f32) -> Vec4 {
        vec4(self.number(), flash, additive, 0.0)
    }
}

pub struct Canvas {
    pub view: View,
    /// Seconds since the game opened, for things that move by themselves.
    pub time: f32,
    /// Moves all that is drawn from here on, but not the controls: a shake, a panel springing in.
    pub offset: Vec2,
    pub alpha: f32,
    /// The colour of text and glyphs that name none.
    pub ink: Color,
    /// Cuts off all that is drawn from here on, unless it is turned.
    pub clip: Option<Rect>,
    /// Four to a quad, in device pixels.
    pub(super) vertices: Vec<Vertex>,
    pub(super) glyphs: Glyphs,
    still_layers: StillLayers,
    /// What did not fit in this frame, in words. The tests allow none.
    pub misfits: Vec<String>,
    /// The smallest text of this frame, in CSS pixels.
    pub smallest_text: f32,
}

pub fn corners(rect: Rect) -> [Vec2; 4] {
    [rect.at(0.0, 0.0), rect.at(1.0, 0.0), rect.at(1.0, 1.0), rect.at(0.0, 1.0)]
}

impl Canvas {
    pub(super) fn new(view: View) -> Canvas {
        Canvas {
            view,
            time: 0.0,
            offset: Vec2::ZERO,
            alpha: 1.0,
            ink: INK,
            clip: None,
            vertices: Vec::new(),
            glyphs: Glyphs::new(),
            still_layers: StillLayers::default(),
            misfits: Vec::new(),
            smallest_text: f32::INFINITY,
        }
    }

    pub(super) fn clear(&mut self) {
        self.vertices.clear();
        self.misfits.clear();
        self.smallest_text = f32::INFINITY;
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

    /// The letters that have been drawn for the first time since the last call.
    pub fn take_new_glyphs(&mut self) -> Vec<NewGlyph> {
        self.glyphs.take_new()
    }

    /// Ends any offset, fading and clipping.
    pub fn settle(&mut self) {
        self.offset = Vec2::ZERO;
        self.alpha = 1.0;
        self.clip = None;
    }

    pub(super) fn quad(
        &mut self,
        mut at: [Vec2; 4],
        mut uv: [Vec2; 4],
        tint: [Color; 4],
        how: Vec4,
    ) {
        let is_level = at[0].y == at[1].y;
        if let Some(clip) = self.clip
            && is_level
        {
            let origin = at[0];
            let uv_origin = uv[0];
            let uv_per_unit = (uv[2] - uv[0]) / (at[2] - at[0]);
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

    /// The same in one colour, which is quicker.
    fn tinted_quad(&mut self, at: [Vec2; 4], uv: [Vec2; 4], tint: Color, how: Vec4) {
        if self.clip.is_some() {
            return self.quad(at, uv, [tint; 4], how);
        }
        let color = tint.with_alpha(tint.a * self.alpha).into();
        self.vertices.extend((0..4).map(|corner| Vertex {
            position: ((at[corner] + self.offset) * self.view.density).extend(0.0),
            uv: uv[corner],
            color,
            normal: how,
        }));
    }

    pub fn draw(&mut self, stamp: Stamp) {
        let region = stamp.sprite.region();
        let turn = if stamp.angle == 0.0 { Vec2::X } else { Vec2::from_angle(stamp.angle) };
        // Most of a frame is stamps, so this is spelled out corner by corner.
        let inked = region.inked;
        let first = stamp.position + turn.rotate((inked.point() - stamp.pivot) * stamp.scale);
        let across = turn * inked.w * stamp.scale.x;
        let down = turn.perp() * inked.h * stamp.scale.y;
        let at = [first, first + across, first + across + down, first + down];
        let how = Paint::Atlas(region.atlas).with(stamp.flash, 0.0);
        self.tinted_quad(at, corners(region.uv), stamp.tint, how);
    }

    /// Paints a layer that has no text and does not move by itself. While its key stays the same,
    /// `paint` is not called again.
    pub fn still_layer(&mut self, key: LayerKey, paint: &mut dyn FnMut(&mut Canvas)) {
        if self.still_layers.get(key, self.view).is_none() {
            let start = self.vertices.len();
            let shake = std::mem::take(&mut self.offset);
            paint(self);
            self.offset = shake;
            self.still_layers.keep(key, self.view, self.vertices.split_off(start));
        }
        if let Some(layer) = self.still_layers.get(key, self.view) {
            copy_moved(layer, &mut self.vertices, self.offset * self.view.density);
        }
    }

    /// Paints something once, and shows it moved by each of the offsets.
    pub fn repeated(&mut self, offsets: &[Vec2], paint: impl FnOnce(&mut Canvas)) {
        let start = self.vertices.len();
        paint(self);
        let once = self.vertices.split_off(start);
        for &offset in offsets {
            copy_moved(&once, &mut self.vertices, offset * self.view.density);
        }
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

    /// Pins four points of a sprite, as shares of its canvas, to the corners of any convex quad.
    /// The sprite must be painted out to those points, as a tile is.
    pub fn warp(&mut self, sprite: Sprite, from: [Vec2; 4], to: [Vec2; 4], tints: [Color; 4]) {
        let region = sprite.region();
        let uv = from.map(|share| region.uv(share * region.canvas));
        self.quad(to, uv, tints, Paint::Atlas(region.atlas).with(0.0, 0.0));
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
        let how = Paint::Atlas(region.atlas).with(0.0, 0.0);
        for row in 0..3 {
            for column in 0..3 {
                let piece = |spans: [[Vec2; 2]; 3]| {
                    let [left, right] = spans[column].map(|point| point.x);
                    let [top, bottom] = spans[row].map(|point| point.y);
                    [vec2(left, top), vec2(right, top), vec2(right, bottom), vec2(left, bottom)]
                };
                self.quad(piece(to), piece(from), [tint; 4], how);
            }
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
        self.blend_quad(corners(rect), colors);
    }

    /// Any convex quad, with a colour for each corner. Its edges are not smoothed.
    pub fn blend_quad(&mut self, corners: [Vec2; 4], colors: [Color; 4]) {
        self.quad(corners, [Vec2::ZERO; 4], colors, Paint::Flat.with(0.0, 0.0));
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

    /// A straight stroke with square ends.
    pub fn band(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let aside = (to - from).perp().normalize_or_zero() * width / 2.0;
        let at = [from - aside, to - aside, to + aside, from + aside];
        self.blend_quad(at, [color; 4]);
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
        self.tinted_quad(at, uv, color, Paint::Soft.with(0.0, additive));
    }

    /// A bar that is `part` (0 to 1) full.
    pub fn meter(&mut self, rect: Rect, part: f32, color: Color) {
        let rim = (rect.h * 0.2).min(2.5);
        let inside = rect.inset(rim, rim);
        self.rounded(rect, rect.h * 0.4, INK);
        self.rounded(inside, inside.h * 0.4, SLATE);
        self.rounded(Rect { w: inside.w * part, ..inside }, inside.h * 0.4, color);
    }

    /// A glyph on a small disc.
    pub fn badge(&mut self, at: Vec2, radius: f32, glyph: Sprite, color: Color) {
        self.disc(at, radius, INK);
        self.disc(at, radius * 0.8, color);
        self.draw(glyph.at(at).wide(radius * 1.15).tinted(INK));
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

    fn drop_shadow(&mut self, mut rect: Rect) {
        // Only its foot shows, and painting the rest would be slow without a graphics card.
        let foot = rect.cut_bottom(30.0, 0.0).offset(vec2(1.0, self.view.pick(8.0, 4.0)));
        self.rounded(foot, 12.0, INK.with_alpha(0.45));
    }
}
