//! The captain on deck: walking, facing the aim, and reeling from a blow.

use super::{Effects, FieldView};
use crate::rules::captain::Captain;
use crate::rules::field::Body;
use crate::shell::Context;
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite, Stamp};
use crate::views::art::crew;
use macroquad::math::{Vec2, vec2};
use std::f32::consts::TAU;

/// Units of the field in a unit of the captain's canvas. The figure is larger than the circle
/// that can be hurt, which errs in the player's favour.
const SCALE: f32 = 0.4;
/// Only the captain has a white rim, so that they are found at a glance in any crowd. It is so many
/// white copies of them, each this far to one side.
const RIM_COPIES: u32 = 8;
const RIM_WIDTH: f32 = 3.0;

pub struct Pose<'a> {
    pub captain: Captain,
    pub body: &'a Body,
    pub facing: Vec2,
    /// Hurt a moment ago, and safe for now.
    pub is_recovering: bool,
    pub is_down: bool,
}

/// Returns the body's stamp and the angle of the aim on its canvas, to put a weapon in its hand.
pub fn draw(
    canvas: &mut Canvas,
    field: FieldView,
    pose: Pose,
    effects: &Effects,
    context: &Context,
) -> (Stamp, f32) {
    let at = field.place_body(pose.body);
    let facing = field.direction(pose.facing);
    let side = if facing.x < 0.0 { -1.0 } else { 1.0 };
    let is_walking = pose.body.step() != Vec2::ZERO && !pose.is_down;
    // The stride follows the ground covered, so the feet stop when the game does.
    let stride = if is_walking { sway(pose.body.position.dot(vec2(1.0, 1.7)), 0.009) } else { 0.0 };
    let fall = if pose.is_down { 1.5 * motion::spring(effects.hurt_age, 0.4) } else { 0.0 };
    let flash = if context.flashes() { 0.6 * motion::fade(effects.hurt_age, 0.2) } else { 0.0 };

    canvas.glow(at, 150.0 * field.scale, PAPER.with_alpha(0.2));
    canvas.shadow(at + Vec2::Y * 34.0 * field.scale, 36.0 * field.scale);
    let ring = Sprite::Ring.at(at + Vec2::Y * 33.0 * field.scale).wide(74.0 * field.scale);
    canvas.draw(ring.stretched(vec2(1.0, 0.45)).tinted(BRASS));
    let body = pose.captain.sprite(context.save().settings.captain);
    let body = body.at(at - Vec2::Y * stride.abs() * 3.0 * field.scale).pivot(100.0, 134.0);
    let body = body.stretched(vec2(side, 1.0) * SCALE * field.scale).flashed(flash);
    let body = body.turned(stride * 0.05 + 0.3 * motion::wobble(effects.hurt_age) - side * fall);
    for copy in 0..RIM_COPIES {
        let aside =
            Vec2::from_angle(TAU * copy as f32 / RIM_COPIES as f32) * RIM_WIDTH * field.scale;
        canvas.draw(body.moved_to(body.position() + aside).flashed(1.0));
    }
    crew::captain(canvas, body, stride);
    if pose.is_recovering && !pose.is_down {
        let width = (112.0 + 5.0 * sway(effects.hurt_age, 3.0)) * field.scale;
        let center = at - Vec2::Y * 6.0 * field.scale;
        canvas.draw(Sprite::Ring.at(center).wide(width).tinted(MIST));
    }
    (body, (facing * vec2(side, 1.0)).to_angle())
}
