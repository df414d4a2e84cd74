//! The deck at sea. Its four rails mark the edge of the field, and nothing stands inside them.

use super::FieldView;
use crate::rules::field::{CENTER, SIZE};
use crate::ui::motion::{scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use crate::views::art::room;
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

/// Rows of planks across the field.
const ROWS: usize = 20;
/// Half the width of a rail.
const RAIL: f32 = 12.0;
/// How fast the sea slips past, in units a second.
const CURRENT: f32 = 26.0;

pub fn draw(canvas: &mut Canvas, field: FieldView) {
    // The margin is for the shake.
    let seen = field.visible(canvas.view).inset(-40.0, -40.0);
    sea(canvas, field, seen);
    planks(canvas, field, seen);
    canvas.draw(field.lay(Sprite::Compass.at(CENTER).scaled(1.3).tinted(BRASS.with_alpha(0.16))));
    canvas.glow(field.place(CENTER), 420.0 * field.scale, BRASS.with_alpha(0.13));
    rails(canvas, field, seen);
    room::edges(canvas, INK.with_alpha(0.35));
    fittings(canvas, field);
}

/// The starts of the tiles, `length` long and shifted by `shift`, that cover what is seen.
fn tiles(seen: Rect, length: f32, shift: f32) -> impl Iterator<Item = (i32, f32)> {
    let index = |x: f32| ((x - shift) / length).floor() as i32;
    (index(seen.x)..=index(seen.right())).map(move |tile| (tile, tile as f32 * length + shift))
}

fn sea(canvas: &mut Canvas, field: FieldView, seen: Rect) {
    canvas.gradient(canvas.view.rect().inset(-40.0, -40.0), DEEP);
    let drift = canvas.time * CURRENT;
    for index in 0..(seen.w * seen.h / 9000.0) as usize {
        let spot = scatter(index);
        let at = seen.at((spot.x - drift / seen.w).rem_euclid(1.0), spot.y);
        if !(0.0..SIZE.y).contains(&at.y) {
            canvas.draw(field.lay(Sprite::Ripple.at(at).tinted(MIST.with_alpha(0.3))));
        }
    }
    for (y, side) in [(0.0, -1.0), (SIZE.y, 1.0)] {
        let swell = 2.0 * RAIL + 7.0 + 2.5 * sway(canvas.time + side, 0.4);
        for (_, x) in tiles(seen, 128.0, -drift) {
            let foam = Sprite::Foam.at(vec2(x + 64.0, y + side * swell)).stretched(vec2(1.0, side));
            canvas.draw(field.lay(foam));
        }
    }
}

fn planks(canvas: &mut Canvas, field: FieldView, seen: Rect) {
    let scale = vec2(2.0, SIZE.y / ROWS as f32 / Sprite::Plank.size().y);
    let size = Sprite::Plank.size() * scale;
    for row in 0..ROWS {
        for (column, x) in tiles(seen, size.x, -room::stagger(row) * size.x) {
            let plank =
                Sprite::Plank.at(vec2(x, row as f32 * size.y) + size / 2.0).stretched(scale);
            let shade = room::weathered(
                room::darkened(DECK, 0.88),
                row * 7 + column.rem_euclid(5) as usize,
            );
            canvas.draw(field.lay(plank.tinted(shade)));
        }
    }
    for x in [250.0, SIZE.x - 250.0] {
        // Hatches lie flush, in the deck's own colour, so that nobody walks round them.
        let hatch = Sprite::Hatch.at(vec2(x, CENTER.y)).scaled(0.9);
        canvas.draw(field.lay(hatch.flashed(0.45).tinted(DECK.with_alpha(0.55))));
    }
    // Beyond the end rails the deck goes on, in shadow.
    for (from, to) in [(seen.x, 0.0), (SIZE.x, seen.right())] {
        let [near, far] = [vec2(from, 0.0), vec2(to, SIZE.y)].map(|corner| field.place(corner));
        canvas.fill(Rect::around((near + far) / 2.0, (near - far).abs()), INK.with_alpha(0.5));
    }
}

fn rails(canvas: &mut Canvas, field: FieldView, seen: Rect) {
    for x in [-RAIL, SIZE.x + RAIL] {
        for piece in 0..6 {
            let rail = Sprite::Rail.at(vec2(x, 120.0 * piece as f32 + 60.0)).turned(-FRAC_PI_2);
            canvas.draw(field.lay(rail.stretched(vec2(120.0 / 128.0, 1.0))));
        }
    }
    for y in [-RAIL, SIZE.y + RAIL] {
        for (_, x) in tiles(seen, 128.0, 0.0) {
            canvas.draw(field.lay(Sprite::Rail.at(vec2(x + 64.0, y))));
        }
        for x in [-RAIL, SIZE.x + RAIL] {
            canvas.draw(field.lay(Sprite::RailCap.at(vec2(x, y))));
        }
    }
}

/// Cannons and lanterns, all outboard.
fn fittings(canvas: &mut Canvas, field: FieldView) {
    for (x, turn) in [(-66.0, -FRAC_PI_2), (SIZE.x + 66.0, FRAC_PI_2)] {
        for y in [130.0, 360.0, 590.0] {
            canvas.draw(field.lay(Sprite::Cannon.at(vec2(x, y)).turned(turn).tinted(MIST)));
        }
    }
    for (y, outward, turn) in [(0.0, -1.0, 0.0), (SIZE.y, 1.0, PI)] {
        for x in [490.0, 790.0] {
            let cannon = Sprite::Cannon.at(vec2(x, y + outward * 34.0)).scaled(0.8).turned(turn);
            canvas.draw(field.lay(cannon));
        }
        for x in [300.0, 640.0, 980.0] {
            let at = field.place(vec2(x, y + outward * RAIL));
            let flicker = 0.3 + 0.03 * sway(canvas.time + x, 1.7);
            canvas.glow(at, 190.0 * field.scale, BRASS.with_alpha(flicker));
            canvas.draw(
                Sprite::Lantern.at(at - Vec2::Y * 6.0 * field.scale).scaled(0.9 * field.scale),
            );
        }
    }
}
