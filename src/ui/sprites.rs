//! The atlases, which the build script packs, and how to say where a sprite goes.

use super::palette::WHITE;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use strum::{EnumCount, EnumIter, IntoStaticStr};

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

impl Atlas {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// In pixels.
    pub fn size(self) -> [u32; 2] {
        ATLAS_SIZES[self as usize]
    }
}

pub(super) struct Region {
    pub atlas: Atlas,
    pub canvas: Vec2,
    /// The painted part of the canvas. The rest is not in the atlas.
    pub inked: Rect,
    /// Where that is in the atlas.
    pub uv: Rect,
}

impl Region {
    const fn new(atlas: Atlas, canvas: [f32; 2], inked: [f32; 4], uv: [f32; 4]) -> Region {
        const fn rect([x, y, w, h]: [f32; 4]) -> Rect {
            Rect { x, y, w, h }
        }
        Region { atlas, canvas: Vec2::from_array(canvas), inked: rect(inked), uv: rect(uv) }
    }

    /// Where a point of the canvas is in the atlas.
    pub fn uv(&self, point: Vec2) -> Vec2 {
        self.uv.point() + (point - self.inked.point()) / self.inked.size() * self.uv.size()
    }
}

impl Sprite {
    pub(super) fn region(self) -> &'static Region {
        &REGIONS[self as usize]
    }

    /// The size of its SVG's `viewBox`.
    pub fn size(self) -> Vec2 {
        self.region().canvas
    }

    /// The sprite at its own size, centred on `position`.
    pub fn at(self, position: Vec2) -> Stamp {
        Stamp {
            sprite: self,
            position,
            pivot: self.size() / 2.0,
            scale: Vec2::ONE,
            angle: 0.0,
            tint: WHITE,
            flash: 0.0,
        }
    }

    /// The sprite as large as fits in `rect`.
    pub fn within(self, rect: Rect) -> Stamp {
        self.at(rect.center()).scaled((rect.size() / self.size()).min_element())
    }

    /// The sprite stretched to cover `rect`.
    pub fn over(self, rect: Rect) -> Stamp {
        self.at(rect.center()).stretched(rect.size() / self.size())
    }
}

/// A sprite with its place and its look, ready for `Canvas::draw`.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Stamp {
    pub(super) sprite: Sprite,
    pub(super) position: Vec2,
    pub(super) pivot: Vec2,
    pub(super) scale: Vec2,
    pub(super) angle: f32,
    pub(super) tint: Color,
    pub(super) flash: f32,
}

impl Stamp {
    /// Puts this point of the sprite's canvas on the position, and turns about it.
    pub fn pivot(self, x: f32, y: f32) -> Stamp {
        Stamp { pivot: vec2(x, y), ..self }
    }

    pub fn sprite(&self) -> Sprite {
        self.sprite
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn moved_to(self, position: Vec2) -> Stamp {
        Stamp { position, ..self }
    }

    pub fn scaled(self, factor: f32) -> Stamp {
        self.stretched(Vec2::splat(factor))
    }

    /// A negative factor mirrors it.
    pub fn stretched(self, factors: Vec2) -> Stamp {
        Stamp { scale: self.scale * factors, ..self }
    }

    pub fn wide(self, width: f32) -> Stamp {
        self.scaled(width / self.sprite.size().x)
    }

    /// Clockwise, in radians.
    pub fn turned(self, angle: f32) -> Stamp {
        Stamp { angle: self.angle + angle, ..self }
    }

    pub fn tinted(self, tint: Color) -> Stamp {
        Stamp { tint, ..self }
    }

    pub fn faded(self, alpha: f32) -> Stamp {
        self.tinted(self.tint.with_alpha(self.tint.a * alpha))
    }

    /// Whitens it, from 0 (not at all) to 1.
    pub fn flashed(self, flash: f32) -> Stamp {
        Stamp { flash, ..self }
    }

    /// Takes a stamp placed on `parent`'s canvas to where `parent` is drawn, so that the parts
    /// of a figure move, turn and mirror as one.
    pub fn on(self, parent: Stamp) -> Stamp {
        let mirror = (parent.scale.x * parent.scale.y).signum();
        Stamp {
            position: parent.place(self.position),
            scale: self.scale * parent.scale,
            angle: parent.angle + self.angle * mirror,
            tint: Color::from_vec(self.tint.to_vec() * parent.tint.to_vec()),
            flash: self.flash.max(parent.flash),
            ..self
        }
    }

    /// Where a point of the sprite's canvas lands.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.position + Vec2::from_angle(self.angle).rotate((point - self.pivot) * self.scale)
    }

    /// How many units one unit of the sprite's canvas covers.
    pub fn magnification(&self) -> f32 {
        self.scale.y.abs()
    }
}
