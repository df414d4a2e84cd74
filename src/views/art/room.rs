//! Below decks: a plank wall that fills the window.

use crate::ui::motion::scatter;
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

pub fn wall(canvas: &mut Canvas, tint: Color) {
    let whole = canvas.view.rect();
    planks(canvas, whole, canvas.view.pick(1.4, 1.0), tint);
    vignette(canvas);
}

/// Staggered planks, cut off at the edges of `rect`.
pub fn planks(canvas: &mut Canvas, rect: Rect, scale: f32, tint: Color) {
    let size = Sprite::Plank.size() * scale;
    let outer_clip = canvas.clip.replace(rect);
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
    let clear = color.with_alpha(0.0);
    let depth = canvas.view.size.min_element() * 0.2;
    canvas.gradient(canvas.view.rect().cut_top(depth, 0.0), [color, clear]);
    canvas.gradient(canvas.view.rect().cut_bottom(depth, 0.0), [clear, color]);
    canvas.blend(canvas.view.rect().cut_left(depth, 0.0), [color, clear, clear, color]);
    canvas.blend(canvas.view.rect().cut_right(depth, 0.0), [clear, color, color, clear]);
}

/// Two doors that slide apart as `open` goes from 0 to 1.
pub fn hatch(canvas: &mut Canvas, open: f32) {
    if open >= 1.0 {
        return;
    }
    let whole = canvas.view.rect();
    let [left, right] = whole.columns(0.0);
    for (door, side) in [(left, -1.0), (right, 1.0)] {
        let door = door.offset(vec2(side * (door.w + 30.0) * open * open, 0.0));
        planks(canvas, door, 1.2, CHART_ROOM);
        let edge = door.at(0.5 - side * 0.5, 0.5);
        canvas.fill(Rect::around(edge + vec2(side * 14.0, 0.0), vec2(28.0, whole.h)), INK);
        canvas.fill(Rect::around(edge + vec2(side * 14.0, 0.0), vec2(18.0, whole.h)), SLATE);
        canvas.draw(Sprite::Ring.at(edge + vec2(side * 80.0, 0.0)).wide(76.0).tinted(BRASS));
    }
}

pub fn rain(canvas: &mut Canvas, seconds: f32) {
    let whole = canvas.view.rect();
    for spot in (0..50).map(scatter) {
        let drop =
            whole.at((spot.x - seconds * 0.3).rem_euclid(1.0), (spot.y + seconds * 1.2).fract());
        canvas.line(drop, drop + vec2(-12.0, 30.0), 2.0, MIST.with_alpha(0.3));
    }
}
