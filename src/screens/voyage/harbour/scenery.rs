//! The night, the boat at its mooring, and the woodwork.

use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use crate::views::art::room::{self, darkened};
use crate::views::art::seascape::{self, Mooring};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

pub const WOOD: Color = Color::from_hex(0x70402C);
const PALE_WOOD: Color = Color::from_hex(0xC07A45);
const LIT_WOOD: Color = Color::from_hex(0xD69A5C);
const ROPE: Color = Color::from_hex(0xC9AE8C);
const RIM: f32 = 3.0;

/// Fills the window: the sky down to `horizon`, and the boat on the sea under the moon.
pub fn night(canvas: &mut Canvas, horizon: f32, Mooring { at, scale }: Mooring) {
    let time = canvas.time;
    let mut sea = canvas.view.rect();
    sea.cut_top(horizon, 0.0);
    seascape::sky(canvas, horizon + 30.0 * scale);
    let moon = at + vec2(50.0, -290.0) * scale;
    canvas.glow(moon, 290.0 * scale, PAPER.with_alpha(0.35));
    canvas.draw(Sprite::Moon.at(moon).scaled(1.25 * scale));
    canvas.gradient(sea, [darkened(OCEAN[0], 0.6), darkened(OCEAN[1], 0.7)]);
    seascape::waves(canvas, horizon - 22.0 * scale, 0.8 * scale, 0.6, -6.0, 0.0);

    let hull = Sprite::Boat.at(at + Vec2::Y * 4.0 * scale * sway(time, 0.25)).pivot(260.0, 385.0);
    let hull = hull.scaled(scale).turned(0.015 * sway(time, 0.17));
    canvas.draw(hull);
    let flicker = 0.55 + 0.06 * sway(time, 2.3);
    canvas.glow(hull.place(vec2(22.0, 240.0)), 70.0 * scale, BRASS.with_alpha(flicker));

    seascape::waves(canvas, at.y - 26.0 * scale, 1.1 * scale, 0.74, 9.0, 20.0 * scale);
    seascape::waves(canvas, at.y + 52.0 * scale, 1.4 * scale, 0.6, -12.0, sea.h);
}

/// The walkway along the top of `quay`, on so many piles, from the left edge of the window.
pub fn quay(canvas: &mut Canvas, quay: Rect, thickness: f32, spans: usize) {
    for pile in 0..=spans {
        let top = quay.at(pile as f32 / spans as f32, 0.0);
        let pile = Rect::new(top.x - thickness * 0.35, top.y, thickness * 0.7, quay.h);
        canvas.rounded(pile, 4.0, INK);
        canvas.fill(pile.inset(RIM, RIM), darkened(WOOD, 0.8));
    }
    let walkway = Rect::new(-20.0, quay.y, quay.right() + 20.0 + thickness * 0.4, thickness);
    canvas.rounded(walkway, 6.0, INK);
    let mut boards = walkway.inset(RIM, RIM);
    room::planks(canvas, boards, boards.h / Sprite::Plank.size().y, PALE_WOOD);
    canvas.fill(boards.cut_top(RIM, 0.0), LIT_WOOD);
}

/// Two ropes that hang a sign from `drop` units above it.
pub fn ropes(canvas: &mut Canvas, sign: Rect, drop: f32) {
    for across in [0.12, 0.88] {
        let nail = sign.at(across, 0.0) + Vec2::Y * 9.0;
        let hook = sign.at(across, 0.0) - Vec2::Y * drop;
        canvas.line(hook, nail, 6.5, INK);
        canvas.line(hook, nail, 3.0, ROPE);
        canvas.disc(nail, 4.5, INK);
        canvas.disc(nail, 2.8, BRASS);
    }
}

/// A painted board. A chosen one has a brass rim, and is ticked.
pub fn signboard(canvas: &mut Canvas, rect: Rect, paint: Color, is_chosen: bool) {
    canvas.rounded(rect, 12.0, INK);
    let face = rect.inset(RIM, RIM);
    if is_chosen {
        canvas.rounded(face, 10.0, BRASS);
        canvas.rounded(face.inset(RIM, RIM), 7.0, paint);
        let radius = canvas.view.pick(14.0, 11.0);
        canvas.badge(rect.at(1.0, 0.0) + vec2(-7.0, 4.0), radius, Sprite::GlyphCheck, TEAL);
    } else {
        canvas.rounded(face, 9.0, darkened(paint, 0.78));
        canvas.rounded(Rect { h: face.h - RIM, ..face }, 9.0, paint);
    }
}

/// The near dock, from `edge` to the foot of the window.
pub fn dock(canvas: &mut Canvas, edge: f32) {
    let mut floor = canvas.view.rect();
    floor.cut_top(edge, 0.0);
    if floor.h <= 0.0 {
        return;
    }
    room::planks(canvas, floor, 0.7, CHART_ROOM);
    canvas.gradient(floor, [INK.with_alpha(0.1), INK.with_alpha(0.45)]);
    let kerb = Rect { h: 16.0, ..floor };
    canvas.fill(kerb, INK);
    canvas.gradient(kerb.inset(0.0, RIM), [LIT_WOOD, darkened(PALE_WOOD, 0.8)]);
}

/// A piece of the dock, where there is no room for all of it.
pub fn board(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect, 10.0, INK);
    room::planks(canvas, rect.inset(RIM, RIM), 0.7, darkened(CHART_ROOM, 0.85));
    canvas.outline(rect, 10.0, INK);
}
