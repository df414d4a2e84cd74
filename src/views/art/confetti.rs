//! A shower of paper for a win.

use crate::ui::motion::{fade, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use macroquad::math::vec2;

const SECONDS: f32 = 3.0;
const SCRAPS: usize = 90;

/// Falls through the window in the first seconds of `age`.
pub fn draw(canvas: &mut Canvas, age: f32) {
    if age >= SECONDS {
        return;
    }
    let window = canvas.view.rect();
    for index in 0..SCRAPS {
        let spot = scatter(index);
        let phase = age + index as f32 * 0.13;
        let fallen = age * (0.45 + 0.04 * (index % 7) as f32) - spot.y * 0.7;
        let scrap =
            Sprite::Round.at(window.at(spot.x + 0.015 * sway(phase, 0.7), fallen)).wide(13.0);
        let scrap = scrap.stretched(vec2(1.0, 0.6 * sway(phase, 1.3))).turned(phase * 2.0);
        let color = [BRASS, PINK, TEAL, PAPER, ORANGE][index % 5];
        canvas.draw(scrap.tinted(color).faded(1.0 - fade(SECONDS - age, 0.5)));
    }
}
