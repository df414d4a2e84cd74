//! Draws in a ship's own units, from its middle, and leaves out what the window does not show.

use crate::ui::{Canvas, Geometry, LayerKey, Sprite, Stamp, corners};
use crate::views::deck::FieldView;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

/// The picture can be shaken this far.
pub const SHAKE: f32 = 40.0;
/// No stamp reaches further than this from its place.
const LARGEST_STAMP: f32 = 180.0;

pub struct Easel<'a> {
    pub canvas: &'a mut Canvas,
    pub field: FieldView,
    /// The way to the bottom of the screen.
    pub down: Vec2,
    pub seen: Rect,
    /// Where the middle of the ship is on the field.
    middle: Vec2,
}

/// A line across a ribbon, from the top of its sprite to the bottom.
#[derive(Clone, Copy)]
pub struct Rung {
    pub top: Vec2,
    pub bottom: Vec2,
    /// How far it is from the start of the pattern.
    pub along: f32,
    pub tint: Color,
}

impl Rung {
    fn towards(self, next: Rung, along: f32) -> Rung {
        let part = (along - self.along) / (next.along - self.along);
        Rung {
            top: self.top.lerp(next.top, part),
            bottom: self.bottom.lerp(next.bottom, part),
            along,
            tint: Color::from_vec(self.tint.to_vec().lerp(next.tint.to_vec(), part)),
        }
    }
}

impl Easel<'_> {
    pub fn new(canvas: &mut Canvas, field: FieldView, middle: Vec2) -> Easel<'_> {
        let margin = SHAKE / field.scale;
        let seen = field.visible(canvas.view).inset(-margin, -margin).offset(-middle);
        Easel { canvas, field, down: field.direction_on_field(Vec2::Y), seen, middle }
    }

    pub fn place(&self, point: Vec2) -> Vec2 {
        self.field.place(self.middle + point)
    }

    /// Paints a layer of `subject` that does not move by itself. It is worked out anew only when the view moves.
    pub fn still(
        &mut self,
        layer: &'static str,
        subject: &'static str,
        paint: &dyn Fn(&mut Easel),
    ) {
        let key =
            LayerKey { layer, subject, anchors: [self.place(Vec2::ZERO), self.place(Vec2::X)] };
        self.canvas.still_layer(key, &mut |canvas| {
            paint(&mut Easel::new(canvas, self.field, self.middle));
        });
    }

    fn is_near(&self, point: Vec2, reach: f32) -> bool {
        self.seen.inset(-reach, -reach).contains(point)
    }

    fn shows(&self, [first, second, third, fourth]: [Vec2; 4]) -> bool {
        let low = first.min(second).min(third).min(fourth);
        let high = first.max(second).max(third).max(fourth);
        self.seen.overlaps(&Rect::around((low + high) / 2.0, high - low))
    }

    /// For what lies flat, and turns with the ship.
    pub fn lay(&mut self, stamp: Stamp) {
        if self.is_near(stamp.position(), LARGEST_STAMP) {
            self.canvas.draw(self.field.lay(stamp.moved_to(self.middle + stamp.position())));
        }
    }

    /// For what stays upright on the screen.
    pub fn stand(&mut self, stamp: Stamp) {
        if self.is_near(stamp.position(), LARGEST_STAMP) {
            self.canvas.draw(stamp.moved_to(self.place(stamp.position())).scaled(self.field.scale));
        }
    }

    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        if self.is_near(center, radius) {
            self.canvas.glow(self.place(center), radius * self.field.scale, color);
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.blend(corners(rect), [color; 4]);
    }

    pub fn blend(&mut self, corners: [Vec2; 4], colors: [Color; 4]) {
        if self.shows(corners) {
            self.canvas.blend_quad(corners.map(|corner| self.place(corner)), colors);
        }
    }

    pub fn warp(&mut self, sprite: Sprite, from: [Vec2; 4], to: [Vec2; 4], tints: [Color; 4]) {
        if self.shows(to) {
            self.canvas.warp(sprite, from, to.map(|corner| self.place(corner)), tints);
        }
    }

    /// Repeats a sprite from rung to rung, bending it to fit. The sprite's own edges are smooth,
    /// which a bare quad's are not.
    pub fn ribbon(&mut self, sprite: Sprite, rungs: &[Rung]) {
        let length = sprite.size().x;
        for pair in rungs.windows(2) {
            let [first, last] = [pair[0], pair[1]];
            if first.top == first.bottom && last.top == last.bottom {
                continue;
            }
            for tile in (first.along / length).floor() as i32..(last.along / length).ceil() as i32 {
                let start = tile as f32 * length;
                let from = first.towards(last, start.max(first.along));
                let to = first.towards(last, (start + length).min(last.along));
                let left = (from.along - start) / length;
                let right = (to.along - start) / length;
                self.warp(
                    sprite,
                    [vec2(left, 0.0), vec2(right, 0.0), vec2(right, 1.0), vec2(left, 1.0)],
                    [from.top, to.top, to.bottom, from.bottom],
                    [from.tint, to.tint, to.tint, from.tint],
                );
            }
        }
    }
}
