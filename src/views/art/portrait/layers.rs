//! The layers of Fire, Flying, Lasers and Poison.

use super::{FEET, LEFT, Layer, Portrait, RIGHT, Temper, on_side};
use crate::ui::motion::sway;
use crate::ui::theme::{CYAN, INK, LASER, LIME, ORANGE, WHITE};
use crate::ui::{Canvas, Sprite, Stamp};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

// How much larger each repeat makes a layer.
const FLAME_GROWTH: f32 = 0.16;
const WING_GROWTH: f32 = 0.08;
const BEAM_GROWTH: f32 = 0.2;
const OOZE_GROWTH: f32 = 0.2;
/// A pet's wings are whitened this far, so that they take its colour.
const BLEACH: f32 = 0.72;
const WING_OUTLINE: f32 = 6.0;

pub struct Flames(pub Layer);

impl Portrait for Flames {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy, repeats, .. } = &self.0;
        let size = self.0.growth(FLAME_GROWTH) * 0.98;
        let flame = |at: Vec2, size: f32, lean: f32| {
            let flicker = vec2(-0.05, 0.08) * sway(time + at.x * 0.37, 2.6) + 1.0;
            let stamp = Sprite::Flame.at(at).pivot(64.0, 172.0).stretched(flicker * size);
            stamp.turned(lean + 0.04 * sway(time + at.x, 1.3)).on(body)
        };
        let halo = 190.0 * size * body.magnification();
        canvas.glow(body.place(anatomy.crown), halo, ORANGE.with_alpha(0.45));
        // The outer flames come first, so that the middle one is in front.
        let places: &[f32] =
            if *repeats > 1 { &[-2.0, 2.0, -1.0, 1.0, 0.0] } else { &[-1.0, 1.0, 0.0] };
        for &place in places {
            let at = anatomy.crown + vec2(46.0 * place, 26.0 + 12.0 * place * place);
            canvas.draw(flame(at, size * (1.0 - 0.16 * place.abs()), 0.227 * place));
        }
        inner.draw(canvas, body, time);
        if *repeats > 2 {
            for hand in anatomy.hands {
                canvas.draw(flame(hand + Vec2::Y * 12.0, size * 0.4, 0.0));
            }
        }
    }
}

pub struct Wings(pub Layer);

struct WingPair {
    size: f32,
    /// Radians that the wings hang down by.
    droop: f32,
    below_shoulder: f32,
}

const UPPER_WINGS: WingPair = WingPair { size: 0.92, droop: 0.14, below_shoulder: 0.0 };
const LOWER_WINGS: WingPair = WingPair { size: 0.62, droop: 0.85, below_shoulder: 40.0 };

impl Wings {
    fn draw_pair(&self, canvas: &mut Canvas, body: Stamp, time: f32, pair: &WingPair) {
        let shoulder = self.0.anatomy.right_wing;
        let size = pair.size * self.0.growth(WING_GROWTH);
        let beat = pair.droop + 0.13 * sway(time + 0.25 - pair.droop * 0.2, 0.9);
        for side in [LEFT, RIGHT] {
            let root = on_side(shoulder, side) + Vec2::Y * pair.below_shoulder;
            let wing = Sprite::Wing.at(root).pivot(20.0, 230.0).scaled(size);
            let wing = wing.stretched(vec2(side, 1.0)).turned(side * beat);
            match self.0.temper {
                Temper::Wild => canvas.draw(wing.on(body)),
                Temper::Tame => draw_a_pets_wing(canvas, wing, body),
            }
        }
    }
}

/// Whitening takes its outline away, so dark copies behind it give it another.
fn draw_a_pets_wing(canvas: &mut Canvas, wing: Stamp, body: Stamp) {
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        canvas.draw(wing.moved_to(wing.position() + outward * WING_OUTLINE).tinted(INK).on(body));
    }
    canvas.draw(wing.flashed(BLEACH).tinted(CYAN).on(body));
}

impl Portrait for Wings {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        if self.0.repeats > 1 {
            self.draw_pair(canvas, body, time, &LOWER_WINGS);
        }
        self.draw_pair(canvas, body, time, &UPPER_WINGS);
        self.0.inner.draw(canvas, body, time);
    }
}

pub struct Beams(pub Layer);

impl Portrait for Beams {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        self.0.inner.draw(canvas, body, time);
        let eyes = self.0.anatomy.eyes;
        let size = self.0.growth(BEAM_GROWTH) * (1.0 + 0.1 * sway(time, 2.2));
        let width = size * body.magnification();
        let slope = Vec2::from_angle(0.56 + 0.06 * sway(time, 0.35));
        let (color, flare) = match self.0.temper {
            Temper::Wild => (LASER, Sprite::Flare.at(Vec2::ZERO)),
            Temper::Tame => (CYAN, Sprite::Flare.at(Vec2::ZERO).flashed(1.0).tinted(CYAN)),
        };
        let flare = |at: Vec2| flare.moved_to(at).scaled(size * 0.75).turned(time).on(body);
        for side in [LEFT, RIGHT] {
            let eye = if side == LEFT { eyes[0] } else { eyes[eyes.len() - 1] };
            let end = eye + slope * vec2(side, 1.0) * 205.0;
            draw_beam(canvas, body.place(eye), body.place(end), width, color);
            canvas.draw(flare(end));
        }
        for &eye in eyes {
            canvas.draw(flare(eye));
        }
    }
}

fn draw_beam(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, color: Color) {
    canvas.streak(from.lerp(to, -0.2), from.lerp(to, 1.2), 44.0 * width, color);
    canvas.line(from, to, 10.0 * width, color);
    canvas.line(from, to, 4.0 * width, WHITE);
}

pub struct Ooze(pub Layer);

impl Portrait for Ooze {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy, repeats, .. } = &self.0;
        let size = self.0.growth(OOZE_GROWTH);
        canvas.draw(Sprite::Puddle.at(FEET - Vec2::Y * 4.0).scaled(0.7 + 0.2 * size).on(body));
        inner.draw(canvas, body, time);
        for corner in anatomy.mouth {
            canvas.draw(drip(corner, size, time).on(body));
        }
        if *repeats > 1 {
            for hand in anatomy.hands {
                canvas.draw(drip(hand, size, time).on(body));
            }
        }
        let bubbles = 2 + 2 * repeats;
        for index in 0..bubbles {
            canvas.draw(rising_bubble(index, size, time).on(body));
        }
    }
}

fn drip(at: Vec2, size: f32, time: f32) -> Stamp {
    let sag = 1.0 + 0.15 * sway(time + at.x * 0.11, 0.6);
    Sprite::Drip.at(at).pivot(24.0, 6.0).stretched(vec2(1.0, sag) * size * 0.62)
}

fn rising_bubble(index: usize, size: f32, time: f32) -> Stamp {
    let risen = (time * 0.3 + index as f32 * 0.37).fract();
    let side = if index.is_multiple_of(2) { LEFT } else { RIGHT };
    let across = side * (110.0 + 9.0 * index as f32) + 8.0 * sway(risen, 2.0);
    let bubble = Sprite::Bubble.at(FEET + vec2(across, -130.0 * risen)).tinted(LIME);
    bubble.scaled(size * (0.3 + 0.4 * risen)).faded(1.0 - risen.powi(4))
}
