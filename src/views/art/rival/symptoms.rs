//! The steam, sweat and ice round the rival's head. Points are on the canvas of a head.

use super::poses::Symptom;
use crate::ui::motion::sway;
use crate::ui::theme::{BRASS, ON_SLATE, RED, WHITE};
use crate::ui::{Canvas, Sprite, Stamp};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

/// Things that come out of the head one after another, swell, and shrink away.
struct Spray {
    sprite: Sprite,
    tint: Color,
    /// On the right. The left is its mirror image.
    from: Vec2,
    to: Vec2,
    size: f32,
    per_second: f32,
}

const STEAM: Spray = Spray {
    sprite: Sprite::RivalSteam,
    tint: WHITE,
    from: vec2(216.0, 80.0),
    to: vec2(256.0, 4.0),
    size: 0.9,
    per_second: 1.1,
};
const SMOKE: Spray = Spray {
    sprite: Sprite::RivalSteam,
    tint: ON_SLATE,
    from: vec2(200.0, 56.0),
    to: vec2(236.0, -48.0),
    size: 1.0,
    per_second: 0.3,
};
const SWEAT: Spray = Spray {
    sprite: Sprite::RivalSweat,
    tint: WHITE,
    from: vec2(192.0, 36.0),
    to: vec2(240.0, 96.0),
    size: 0.95,
    per_second: 0.8,
};
const SPARKLES: Spray = Spray {
    sprite: Sprite::Sparkle,
    tint: BRASS,
    from: vec2(224.0, 66.0),
    to: vec2(256.0, -30.0),
    size: 1.1,
    per_second: 0.6,
};

const MIDDLE: f32 = 120.0;
const FOREHEAD: Vec2 = vec2(MIDDLE, 52.0);
const FLUSH_RADIUS: f32 = 95.0;
const LARGE_COG: Vec2 = vec2(-8.0, 22.0);
const SMALL_COG: Vec2 = vec2(-6.0, 58.0);
const SMALL_COG_SIZE: f32 = 0.7;
const BRIM_ICICLES: Vec2 = vec2(MIDDLE, 42.0);
const CHIN_ICICLES: Vec2 = vec2(MIDDLE, 200.0);
const CHIN_ICICLES_SIZE: f32 = 0.75;
const GLINTS: [Vec2; 3] = [vec2(30.0, 50.0), vec2(206.0, 116.0), vec2(190.0, -16.0)];

pub fn draw_symptom(canvas: &mut Canvas, symptom: Symptom, head: Stamp) {
    // These do not take the head's colouring.
    let head = head.tinted(WHITE).flashed(0.0);
    match symptom {
        Symptom::Cogs => draw_cogs(canvas, head),
        Symptom::Sparkles => draw_spray(canvas, &SPARKLES, head),
        Symptom::Sweat => draw_spray(canvas, &SWEAT, head),
        Symptom::Smoke => draw_spray(canvas, &SMOKE, head),
        Symptom::Icicles => draw_ice(canvas, head),
        Symptom::Boiling => {
            let radius = FLUSH_RADIUS * head.magnification();
            canvas.glow(head.place(FOREHEAD), radius, RED.with_alpha(0.25));
            draw_spray(canvas, &STEAM, head);
        }
    }
}

/// They take turns on the two sides.
fn draw_spray(canvas: &mut Canvas, spray: &Spray, head: Stamp) {
    const COUNT: usize = 4;
    for index in 0..COUNT {
        let gone = (canvas.time * spray.per_second + index as f32 / COUNT as f32).fract();
        let mut at = spray.from.lerp(spray.to, gone);
        if index.is_multiple_of(2) {
            at.x = 2.0 * MIDDLE - at.x;
        }
        let swell = sway(gone, 0.5).abs().sqrt();
        canvas.draw(spray.sprite.at(at).scaled(spray.size * swell).tinted(spray.tint).on(head));
    }
}

fn draw_cogs(canvas: &mut Canvas, head: Stamp) {
    let turn = canvas.time * 1.5;
    canvas.draw(Sprite::RivalCog.at(LARGE_COG).turned(turn).on(head));
    let small = Sprite::RivalCog.at(SMALL_COG).scaled(SMALL_COG_SIZE);
    canvas.draw(small.turned(-turn).on(head));
}

fn draw_ice(canvas: &mut Canvas, head: Stamp) {
    canvas.draw(Sprite::RivalIcicles.at(BRIM_ICICLES).on(head));
    canvas.draw(Sprite::RivalIcicles.at(CHIN_ICICLES).scaled(CHIN_ICICLES_SIZE).on(head));
    for glint in GLINTS {
        let twinkle = 0.7 + 0.3 * sway(canvas.time + glint.x * 0.37, 0.6);
        canvas.draw(Sprite::Sparkle.at(glint).scaled(twinkle).on(head));
    }
}
