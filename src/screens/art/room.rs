//! Below decks: a plank wall that fills the window.

use crate::ui::theme::INK;
use crate::ui::{Canvas, Layout, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

pub fn wall(canvas: &mut Canvas, tint: Color) {
    let whole = canvas.view.rect();
    planks(canvas, whole, canvas.view.pick(1.4, 1.0), tint);
    vignette(canvas);
}

/// Staggered planks, cut off at the edges of `rect`.
pub fn planks(canvas: &mut Canvas, rect: Rect, scale: f32, tint: Color) {
    let (size, outer_clip) = (Sprite::Plank.size() * scale, canvas.clip.replace(rect));
    for row in 0..(rect.h / size.y).ceil() as usize {
        for column in 0..=(rect.w / size.x).ceil() as usize {
            let corner = rect.point() + size * vec2(column as f32 - stagger(row), row as f32);
            let plank = Sprite::Plank.at(corner + size / 2.0).scaled(scale);
            canvas.draw(plank.tinted(weathered(tint, row * 7 + column)));
        }
    }
    canvas.clip = outer_clip;
}

/// How far a row of planks is set back, in lengths.
pub fn stagger(row: usize) -> f32 {
    [0.0, 0.55, 0.25, 0.8][row % 4]
}

/// No two neighbouring planks are quite the same shade.
pub fn weathered(tint: Color, index: usize) -> Color {
    darkened(tint, [1.0, 0.93, 0.98, 0.9, 0.96][index % 5])
}

pub fn darkened(color: Color, light: f32) -> Color {
    Color::new(color.r * light, color.g * light, color.b * light, color.a)
}

/// Darkens the edges of the window.
pub fn vignette(canvas: &mut Canvas) {
    edges(canvas, INK.with_alpha(0.6));
}

/// A colour that is strongest at the window's edges and gone a little way in.
pub fn edges(canvas: &mut Canvas, color: Color) {
    let (whole, clear) = (canvas.view.rect(), color.with_alpha(0.0));
    let depth = whole.size().min_element() * 0.2;
    canvas.gradient({ whole }.cut_top(depth, 0.0), [color, clear]);
    canvas.gradient({ whole }.cut_bottom(depth, 0.0), [clear, color]);
    canvas.blend({ whole }.cut_left(depth, 0.0), [color, clear, clear, color]);
    canvas.blend({ whole }.cut_right(depth, 0.0), [clear, color, color, clear]);
}
