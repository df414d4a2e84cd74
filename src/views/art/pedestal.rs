//! A monster on show, before the porthole.

use crate::rules::monster::Recipe;
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use crate::views::art::{portrait, room};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// The scene is drawn for this much room, and scaled to what there is.
const SCENE: Vec2 = vec2(640.0, 630.0);
/// In device pixels. A larger one would crowd the others off the sheet of letters.
const LARGEST_LETTER: f32 = 600.0;
const FLOOR: Color = Color::from_hex(0x5A3A48);

/// `age` is the seconds since the monster last changed.
pub fn draw(canvas: &mut Canvas, room: Rect, recipe: Option<&Recipe>, age: f32, flashes: bool) {
    let scale = (room.size() / SCENE).min_element();
    let feet = room.at(0.5, 1.0) - Vec2::Y * 84.0 * scale;
    let center = feet - Vec2::Y * 280.0 * scale;
    let floor = canvas.view.rect().cut_bottom(canvas.view.size.y - feet.y + 24.0 * scale, 0.0);
    room::planks(canvas, floor, scale.max(0.6), FLOOR);
    canvas.gradient(floor, [INK.with_alpha(0.15), INK.with_alpha(0.6)]);
    canvas.fill(Rect { h: 4.0 * scale, ..floor }, INK);

    canvas.disc(center, 246.0 * scale, DEEP[0]);
    canvas.glow(center + Vec2::Y * 70.0 * scale, 230.0 * scale, TEAL.with_alpha(0.4));
    for index in 0..16 {
        let spot = scatter(index);
        let at = center + Vec2::from_angle(-spot.x * 3.1) * (110.0 + 105.0 * spot.y) * scale;
        let width = (11.0 + 5.0 * sway(canvas.time + index as f32 * 0.37, 0.4)) * scale;
        canvas.draw(Sprite::Sparkle.at(at).wide(width).tinted(PAPER));
    }
    for quarter in 0..4 {
        let rim = Sprite::Porthole.at(center).pivot(280.0, 280.0).scaled(scale);
        canvas.draw(rim.turned(quarter as f32 * FRAC_PI_2));
    }
    canvas.draw(Sprite::Pedestal.at(feet - Vec2::Y * 4.0 * scale).pivot(240.0, 40.0).scaled(scale));
    canvas.shadow(feet, 190.0 * scale);

    let left = motion::fade(age, 0.4);
    if flashes {
        canvas.glow(center, 330.0 * scale, PAPER.with_alpha(0.6 * left));
    }
    let squash = Vec2::ONE + vec2(0.08, -0.1) * motion::wobble(age);
    match recipe {
        Some(recipe) => portrait::standing(canvas, recipe, feet, squash * 1.16 * scale),
        None => {
            let bob = Vec2::Y * 8.0 * scale * sway(canvas.time, 0.3);
            let size = (260.0 * scale).min(LARGEST_LETTER / canvas.view.density);
            let mark = Rect::around(center + bob, Vec2::splat(size));
            canvas.text("?", mark, HUGE.sized(size).color(BRASS).centered());
        }
    }
    if left == 0.0 {
        return;
    }
    for index in 0..12 {
        let way = Vec2::from_angle(index as f32 * 0.52) * (290.0 - 170.0 * left * left) * scale;
        let spark =
            Sprite::Sparkle.at(center + Vec2::Y * 70.0 * scale + way).wide(44.0 * left * scale);
        canvas.draw(spark.tinted(BRASS));
    }
}
