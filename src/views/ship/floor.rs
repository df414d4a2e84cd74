//! The floor: planks or plates cut to the hull, what is painted on them, and the night's shade.

use super::easel::Easel;
use super::livery::Livery;
use super::outline::Outline;
use crate::ui::theme::INK;
use crate::ui::{Geometry, Sprite, corners};
use crate::views::art::room;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const PLANK: Vec2 = vec2(256.0, 40.0);
const PLATE: Vec2 = vec2(150.0, 90.0);
/// The line across the deck where a patch of another colour starts.
const SEAM: f32 = 3.0;
/// The floor runs this far under the rail, which hides its jagged edge.
const TUCK: f32 = 2.0;
/// The shade deepens from this share of the way out from the middle, to this much at the rail.
const LIT_SHARE: f32 = 0.55;
const SHADE: f32 = 0.42;

pub fn draw(easel: &mut Easel, outline: &Outline, livery: &Livery) {
    let [one_side, other_side] = &outline.sides;
    let mut edge = Vec::new();
    for post in one_side.iter().chain(other_side[1..].iter().rev().skip(1)) {
        edge.push(post.outboard(TUCK));
    }
    let whole = Rect::around(Vec2::ZERO, 2.0 * (outline.hull.half_size() + TUCK));
    cover(easel, whole, &edge, livery.flooring, livery.floor);
    for patch in livery.patches {
        cover(easel, patch.area, &edge, livery.flooring, patch.color);
        let start = vec2(patch.area.x, 0.0);
        if outline.hull.contains(start) {
            let seam = vec2(SEAM, 2.0 * outline.hull.half_beam_at(start.x));
            easel.fill(Rect::around(start, seam), INK.with_alpha(0.6));
        }
    }
    shade(easel, outline, livery);
    for mark in livery.marks {
        easel.lay(mark.sprite.at(mark.at).stretched(mark.stretch).tinted(mark.color));
    }
}

/// Lays staggered rows of a sprite over the part of `area` that is inside `edge`.
fn cover(easel: &mut Easel, area: Rect, edge: &[Vec2], sprite: Sprite, color: Color) {
    let Some(area) = area.intersect(easel.seen) else { return };
    let size = if sprite == Sprite::Plank { PLANK } else { PLATE };
    for row in (area.y / size.y).floor() as i32..(area.bottom() / size.y).ceil() as i32 {
        let setback = room::stagger(row.rem_euclid(4) as usize);
        let first = (area.x / size.x + setback).floor() as i32;
        for column in first..(area.right() / size.x + setback).ceil() as i32 {
            let corner = vec2(column as f32 - setback, row as f32) * size;
            let Some(part) = Rect::new(corner.x, corner.y, size.x, size.y).intersect(area) else {
                continue;
            };
            let tint = room::weathered(color, (row * 7 + column).rem_euclid(5) as usize);
            let piece = cut(corners(part).to_vec(), edge);
            // A fan of quads, of which the last may be a triangle.
            for index in (1..piece.len().saturating_sub(1)).step_by(2) {
                let last = (index + 2).min(piece.len() - 1);
                let to = [piece[0], piece[index], piece[index + 1], piece[last]];
                easel.warp(sprite, to.map(|point| (point - corner) / size), to, [tint; 4]);
            }
        }
    }
}

/// The part of a convex piece that is inside a convex, clockwise edge.
fn cut(mut piece: Vec<Vec2>, edge: &[Vec2]) -> Vec<Vec2> {
    let mut from = edge[edge.len() - 1];
    for &to in edge {
        let depth = |point: Vec2| (to - from).perp_dot(point - from);
        if piece.iter().any(|&point| depth(point) < 0.0) {
            let mut kept = Vec::new();
            let mut before = piece[piece.len() - 1];
            for &point in &piece {
                if (depth(before) < 0.0) != (depth(point) < 0.0) {
                    kept.push(before.lerp(point, depth(before) / (depth(before) - depth(point))));
                }
                if depth(point) >= 0.0 {
                    kept.push(point);
                }
                before = point;
            }
            piece = kept;
        }
        from = to;
    }
    piece
}

/// Darkens the floor towards the rail.
fn shade(easel: &mut Easel, outline: &Outline, livery: &Livery) {
    let dark = INK.with_alpha(if livery.has_rail { SHADE } else { SHADE / 3.0 });
    let clear = INK.with_alpha(0.0);
    for side in &outline.sides {
        for pair in side.windows(2) {
            let [from, to] = [pair[0].outboard(TUCK), pair[1].outboard(TUCK)];
            easel.blend([from, to, to * LIT_SHARE, from * LIT_SHARE], [dark, dark, clear, clear]);
        }
    }
}
