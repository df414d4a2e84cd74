//! The water round a ship under way: swell, foam, the bow wave and the wake, all sliding astern.

use super::easel::{Easel, Rung, SHAKE};
use super::livery::Livery;
use super::outline::{Outline, Post, post_along};
use crate::ui::motion::{scatter, sway};
use crate::ui::{Geometry, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

/// How fast the open sea and the foam slip past, in units a second.
const CURRENT: f32 = 26.0;
const FOAM_CURRENT: f32 = 64.0;
const SWELL_SPACING: f32 = 52.0;
const FOAM_WIDTH: f32 = 40.0;
/// The bow wave starts so far from the tip, and draws away from the hull by this share of its length.
const BOW_WAVE_START: f32 = 60.0;
const BOW_WAVE_LENGTH: f32 = 440.0;
const BOW_WAVE_STEPS: usize = 10;
const BOW_WAVE_SPREAD: f32 = 0.25;
const WAKE_LENGTH: f32 = 420.0;
const WAKE_SPREAD: f32 = 0.2;
const TRAIL_WIDTH: f32 = 46.0;

pub fn draw(easel: &mut Easel, outline: &Outline, livery: &Livery) {
    // Nothing is painted under the straight part of the hull, to spare a slow graphics card.
    let hull = outline.hull;
    let half = hull.half_size();
    let aft = easel.place(vec2(hull.stern.length, 0.0) - half);
    let fore = easel.place(half - vec2(hull.bow.length, 0.0));
    let hidden = Rect::around((aft + fore) / 2.0, (aft - fore).abs() - 4.0);
    water(easel, hidden, livery.sea);
    swell(easel, hidden, livery.crests);
    wake(easel, outline, livery.foam);
    for side in &outline.sides {
        bow_wave(easel, side, livery.foam);
        foam(easel, side, livery.foam);
    }
}

fn water(easel: &mut Easel, hidden: Rect, [far, near]: [Color; 2]) {
    let window = easel.canvas.view.rect().inset(-SHAKE, -SHAKE);
    let hidden = hidden.intersect(window).unwrap_or(Rect { w: 0.0, h: 0.0, ..window });
    let color_at =
        |y: f32| Color::from_vec(far.to_vec().lerp(near.to_vec(), (y - window.y) / window.h));
    let mut rest = window;
    let above = rest.cut_top(hidden.y - window.y, 0.0);
    let mut level = rest.cut_top(hidden.h, 0.0);
    let left = level.cut_left(hidden.x - window.x, hidden.w);
    for part in [above, left, level, rest] {
        easel.canvas.gradient(part, [color_at(part.y), color_at(part.bottom())]);
    }
}

/// Crests lie level on the screen, whichever way the ship heads.
fn swell(easel: &mut Easel, hidden: Rect, color: Color) {
    let time = easel.canvas.time;
    let scale = easel.field.scale;
    let window = easel.canvas.view.rect().inset(-SHAKE, -SHAKE);
    let origin = easel.place(Vec2::NEG_X * time * CURRENT);
    let size = Sprite::SeaSwell.size() * scale;
    let spacing = SWELL_SPACING * scale;
    let first_row = ((window.y - origin.y) / spacing).floor() as i32;
    for row in first_row..=first_row + (window.h / spacing) as i32 + 1 {
        let chance = scatter(row.unsigned_abs() as usize % 64);
        let roll = vec2(9.0 * sway(time + 7.0 * chance.y, 0.15), 3.0 * sway(time + chance.x, 0.3));
        let start = origin + vec2(chance.x * size.x, row as f32 * spacing) + roll * scale;
        let left = window.x - (window.x - start.x).rem_euclid(size.x);
        for column in 0..((window.right() - left) / size.x).ceil() as usize {
            let crest = Rect::new(left + column as f32 * size.x, start.y, size.x, size.y);
            if !(hidden.contains(crest.point()) && hidden.contains(crest.at(1.0, 1.0))) {
                let tint = color.with_alpha(0.16 + 0.14 * chance.y);
                easel.canvas.draw(Sprite::SeaSwell.over(crest).tinted(tint));
            }
        }
    }
}

fn foam(easel: &mut Easel, side: &[Post], tint: Color) {
    let time = easel.canvas.time;
    let mut rungs = Vec::new();
    // Measured out in the water, or the foam would be stretched round every corner.
    let mut along = -time * FOAM_CURRENT;
    let mut before = side[0].at_sea(FOAM_WIDTH / 2.0);
    for post in side {
        let middle = post.at_sea(FOAM_WIDTH / 2.0);
        along += middle.distance(before);
        before = middle;
        let lap = 4.0 * sway(time - post.along / 200.0, 0.45);
        let top = post.at_sea(-3.0);
        let bottom = post.at_sea(FOAM_WIDTH + lap - 3.0);
        rungs.push(Rung { top, bottom, along, tint });
    }
    easel.ribbon(Sprite::Foam, &rungs);
}

fn bow_wave(easel: &mut Easel, side: &[Post], color: Color) {
    let mut rungs = Vec::new();
    for step in 0..=BOW_WAVE_STEPS {
        let spent = step as f32 / BOW_WAVE_STEPS as f32;
        let run = BOW_WAVE_LENGTH * spent;
        let post = post_along(side, BOW_WAVE_START + run);
        rungs.push(trail(easel, post.at_sea(run * BOW_WAVE_SPREAD), post.out, run, spent, color));
    }
    easel.ribbon(Sprite::Wake, &rungs);
}

fn wake(easel: &mut Easel, outline: &Outline, color: Color) {
    let stern = -outline.hull.length / 2.0;
    for side in [-1.0, 0.0, 1.0] {
        let start = vec2(stern, side * outline.hull.half_beam_at(stern) * 0.8);
        let way = vec2(-1.0, side * WAKE_SPREAD);
        let rungs = [0.0, 0.7, 1.0].map(|spent| {
            let run = WAKE_LENGTH * spent;
            trail(easel, start + way * run, Vec2::Y, run + side * 70.0, spent, color)
        });
        easel.ribbon(Sprite::Wake, &rungs);
    }
}

/// A rung of a trail of foam, which thins and fades as `spent` goes from 0 to 1.
fn trail(easel: &Easel, middle: Vec2, across: Vec2, run: f32, spent: f32, color: Color) -> Rung {
    let half = across * TRAIL_WIDTH / 2.0 * (1.0 - 0.85 * spent);
    Rung {
        top: middle - half,
        bottom: middle + half,
        along: run - easel.canvas.time * 2.0 * FOAM_CURRENT,
        tint: color.with_alpha(1.0 - spent.powi(4)),
    }
}
