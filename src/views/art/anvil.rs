//! The weapon on show over the anvil.

use crate::rules::warrior::{Weapon, WeaponKind};
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use crate::views::art::weapon;
use macroquad::math::{Rect, Vec2, vec2};

/// The scene is drawn for this much room, and scaled to what there is.
const SCENE: Vec2 = vec2(420.0, 340.0);

/// `age` is the seconds since the weapon was last worked on.
pub fn draw(canvas: &mut Canvas, room: Rect, held: &Weapon, age: f32) {
    let time = canvas.time;
    let scale = (room.size() / SCENE).min_element();
    let foot = room.at(0.5, 1.0) + Vec2::Y * 8.0 * scale;
    let center = foot - Vec2::Y * (205.0 + 4.0 * sway(time, 0.4)) * scale;
    canvas.glow(center, 300.0 * scale, ORANGE.with_alpha(0.5 + 0.04 * sway(time, 1.1)));
    for index in 0..14 {
        let spot = scatter(index);
        let risen = (time * 0.12 + spot.y).fract();
        let at =
            foot + vec2((spot.x - 0.5) * 420.0 + 12.0 * sway(risen, 2.0), -340.0 * risen) * scale;
        canvas.draw(Sprite::Sparkle.at(at).wide(16.0 * scale * (1.0 - risen)).tinted(BRASS));
    }
    canvas.draw(Sprite::Anvil.at(foot).pivot(170.0, 134.0).scaled(0.92 * scale));

    let lean = if held.kind() == WeaponKind::Hands { 0.25 } else { 1.2 };
    let stamp = held.kind().sprite().at(center).scaled(scale * (1.08 + 0.1 * motion::wobble(age)));
    weapon::draw(canvas, held, stamp.turned(lean + 0.02 * sway(time, 0.3)));
    let left = motion::fade(age, 0.45);
    if left == 0.0 {
        return;
    }
    for index in 0..14 {
        let way = Vec2::from_angle(index as f32 * 0.449) * (210.0 - 170.0 * left * left) * scale;
        canvas.draw(Sprite::Sparkle.at(center + way).wide(40.0 * left * scale).tinted(BRASS));
    }
}
