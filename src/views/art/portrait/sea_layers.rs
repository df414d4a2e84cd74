//! The layers of Frost, Horns, Bombs and Twin.

use super::{FEET, LEFT, Layer, Portrait, RIGHT, on_side};
use crate::ui::motion::sway;
use crate::ui::theme::{BRASS, CYAN};
use crate::ui::{Canvas, Sprite, Stamp};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

// How much larger each repeat makes a layer.
const ICE_GROWTH: f32 = 0.12;
const HORN_GROWTH: f32 = 0.14;
const BOMB_GROWTH: f32 = 0.08;

/// Spikes stand on a circle that passes through the crown, this many radians apart.
const SPIKE_CIRCLE: f32 = 100.0;
const SPIKE_SPACING: f32 = 0.42;
/// On the bomb's canvas.
const FUSE_TIP: Vec2 = vec2(76.0, 14.0);
const SPARE_BOMBS: [Vec2; 3] = [vec2(140.0, 364.0), vec2(264.0, 366.0), vec2(202.0, 374.0)];
const SHADE: Color = Color::from_hex(0x8F8CC4);

pub struct Icicles(pub Layer);

impl Portrait for Icicles {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy, repeats, .. } = &self.0;
        let size = self.0.growth(ICE_GROWTH);
        let hub = anatomy.crown + Vec2::Y * (SPIKE_CIRCLE + 12.0);
        canvas.glow(body.place(hub), 230.0 * body.magnification(), CYAN.with_alpha(0.25));
        // The outer spikes come first, so that the middle one is in front.
        for place in [-3.0_f32, 3.0, -2.0, 2.0, -1.0, 1.0, 0.0] {
            let lean = place * SPIKE_SPACING;
            let root = hub + Vec2::from_angle(lean).rotate(Vec2::NEG_Y) * SPIKE_CIRCLE;
            let spike = Sprite::IceSpike.at(root).pivot(32.0, 134.0).turned(lean);
            canvas.draw(spike.scaled(size * (0.86 - 0.03 * place.abs())).on(body));
        }
        canvas.draw(Sprite::IceFloe.at(FEET - Vec2::Y * 10.0).scaled(1.1).on(body));
        inner.draw(canvas, body, time);
        let chin = anatomy.mouth[0].midpoint(anatomy.mouth[1]) + Vec2::Y * 14.0;
        canvas.draw(Sprite::Icicles.at(chin).pivot(48.0, 4.0).scaled(0.85 * size).on(body));
        for index in 0..2 + repeats {
            canvas.draw(falling_flake(index, time).on(body));
        }
    }
}

fn falling_flake(index: usize, time: f32) -> Stamp {
    let fallen = (time * 0.2 + index as f32 * 0.37).fract();
    let side = if index.is_multiple_of(2) { RIGHT } else { LEFT };
    let across = side * (150.0 + 7.0 * index as f32) + 10.0 * sway(fallen, 2.0);
    let flake = Sprite::Snowflake.at(FEET + vec2(across, -280.0 * (1.0 - fallen))).wide(30.0);
    flake.turned(time + index as f32).faded((4.0 * fallen * (1.0 - fallen)).sqrt())
}

pub struct Horned(pub Layer);

impl Portrait for Horned {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy, repeats, .. } = &self.0;
        let size = 0.8 * self.0.growth(HORN_GROWTH);
        let horn = |root: Vec2, side: f32| {
            Sprite::Horn
                .at(on_side(root, side))
                .pivot(24.0, 132.0)
                .stretched(vec2(side, 1.0) * size)
        };
        if *repeats > 1 {
            for side in [LEFT, RIGHT] {
                let lower = horn(anatomy.right_horn + vec2(14.0, 40.0), side);
                canvas.draw(lower.scaled(0.7).turned(side * 0.7).on(body));
            }
        }
        inner.draw(canvas, body, time);
        for side in [LEFT, RIGHT] {
            canvas.draw(horn(anatomy.right_horn, side).on(body));
        }
    }
}

pub struct Bandolier(pub Layer);

impl Portrait for Bandolier {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy, repeats, .. } = &self.0;
        inner.draw(canvas, body, time);
        let size = self.0.growth(BOMB_GROWTH);
        for (hand, side) in anatomy.hands.into_iter().zip([LEFT, RIGHT]) {
            let toss = 10.0 * sway(time + 0.25 * side, 0.8).abs();
            let bomb = Sprite::Bomb.at(hand - Vec2::Y * (30.0 + toss)).pivot(48.0, 76.0);
            draw_lit_bomb(canvas, bomb.stretched(vec2(side, 1.0) * size).on(body), time);
        }
        for &spot in SPARE_BOMBS.iter().take(*repeats) {
            canvas.draw(Sprite::Bomb.at(spot).pivot(48.0, 76.0).scaled(0.58).turned(-0.5).on(body));
        }
    }
}

pub fn draw_lit_bomb(canvas: &mut Canvas, bomb: Stamp, time: f32) {
    canvas.draw(bomb);
    let flicker = 1.0 + 0.2 * sway(time, 2.8);
    canvas.glow(bomb.place(FUSE_TIP), 44.0 * flicker * bomb.magnification(), BRASS.with_alpha(0.7));
    canvas.draw(Sprite::HitStar.at(FUSE_TIP).wide(34.0 * flicker).turned(3.0 * time).on(bomb));
}

pub struct Double(pub Layer);

impl Portrait for Double {
    /// One darker copy stands behind it, and with a repeat, one on each side.
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, base, repeats, .. } = &self.0;
        let copy = |step: Vec2| base.sprite().at(FEET + step).pivot(FEET.x, FEET.y);
        let sides: &[f32] = if *repeats > 1 { &[LEFT, RIGHT] } else { &[LEFT] };
        let apart = if *repeats > 1 { 116.0 } else { 84.0 };
        for &side in sides {
            let behind = copy(vec2(side * apart, -44.0)).stretched(vec2(side, 1.0) * 0.74);
            inner.draw(canvas, behind.tinted(SHADE).on(body), time + 0.4 * side);
        }
        let aside = if *repeats > 1 { 0.0 } else { 48.0 };
        inner.draw(canvas, copy(Vec2::X * aside).scaled(0.84).on(body), time);
    }
}
