//! Rays that turn slowly behind something precious.

use crate::ui::Canvas;
use macroquad::color::Color;
use macroquad::math::Vec2;
use std::f32::consts::TAU;

const RAYS: usize = 14;
/// Radians a second.
const SPIN: f32 = 0.08;

/// They fade from `color` at the centre to nothing at `radius`.
pub fn draw(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    let step = TAU / RAYS as f32;
    let clear = color.with_alpha(0.0);
    for ray in 0..RAYS {
        let angle = ray as f32 * step + canvas.time * SPIN;
        let one = center + Vec2::from_angle(angle) * radius;
        let other = center + Vec2::from_angle(angle + step / 2.0) * radius;
        canvas.blend_quad([center, one, other, center], [color, clear, clear, color]);
    }
    canvas.glow(center, radius * 0.7, color);
}
