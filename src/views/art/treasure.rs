//! A treasure chest that bursts open.

use super::sunburst;
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use macroquad::math::{Rect, Vec2, vec2};

/// So many lie on the floor beside it.
const SPILT_COINS: usize = 12;

/// `age` is the seconds since it burst open.
pub fn draw(canvas: &mut Canvas, room: Rect, age: f32) {
    let height = room.h.min(room.w * 0.75).min(230.0);
    let foot = room.at(0.5, 1.0) + Vec2::Y * 10.0;
    let center = foot - Vec2::Y * height * 0.5;
    let opened = motion::spring(age, 0.4);
    sunburst::draw(canvas, center, height * 2.0 * opened, BRASS.with_alpha(0.55));
    let squash = Vec2::ONE + vec2(0.12, -0.14) * motion::wobble(age);
    let chest = Sprite::Treasure.at(foot).pivot(130.0, 200.0).scaled(height / 200.0);
    canvas.draw(chest.stretched(squash));
    for spot in (0..SPILT_COINS).map(scatter) {
        let aside = (0.55 + 0.5 * spot.y) * (spot.x - 0.5).signum();
        let at = foot + vec2(aside * opened, -0.1 - 0.1 * (2.0 * spot.x).fract()) * height;
        let coin = Sprite::Doubloon.at(at).wide(height * 0.2 * opened);
        canvas.draw(coin.stretched(vec2(1.0, 0.7)));
    }
    for spot in (0..18).map(scatter) {
        let thrown =
            vec2((spot.x - 0.5) * 4.0, -1.6 - 1.6 * spot.y) * age + Vec2::Y * 3.2 * age * age;
        if (0.0..1.0).contains(&age) {
            let coin = Sprite::Doubloon.at(center + thrown * height).wide(height * 0.16);
            canvas.draw(coin.faded(motion::fade(age - 0.7, 0.3)));
        }
    }
    for (index, spot) in (0..8).map(scatter).enumerate() {
        let twinkle = sway(canvas.time + index as f32 * 0.31, 0.6).max(0.0);
        let at = center + (spot - 0.5) * vec2(1.7, 0.9) * height;
        canvas.draw(Sprite::Sparkle.at(at).wide(height * 0.14 * twinkle).tinted(PAPER));
    }
}
