//! The boat, with the captain on its cabin and the pets aboard and aloft.

use super::scene::{Cast, Perch, Seaview, perch};
use crate::rules::monster::{Ability, Recipe};
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite, Stamp};
use crate::views::art::{crew, portrait, weapon};
use macroquad::math::{Vec2, vec2};

const BOAT_SIZE: f32 = 1.33;

// On the boat's canvas.
const WATERLINE: Vec2 = vec2(260.0, 385.0);
const LANTERN: Vec2 = vec2(22.0, 240.0);
const CABIN_ROOF: Vec2 = vec2(108.0, 214.0);
const ABOARD: [Perch; 2] = [perch(262.0, 338.0, 0.58), perch(412.0, 312.0, 0.47)];
/// The top of the near rail, from the stern to the bow.
const RAIL: [Vec2; 9] = [
    vec2(44.0, 287.0),
    vec2(108.0, 287.0),
    vec2(130.0, 292.0),
    vec2(150.0, 304.0),
    vec2(191.0, 307.0),
    vec2(232.0, 306.0),
    vec2(311.0, 295.0),
    vec2(387.0, 276.0),
    vec2(470.0, 249.0),
];
const KEEL: f32 = 420.0;

/// In the picture's units.
const ALOFT: [Perch; 3] =
    [perch(275.0, -350.0, 0.44), perch(-305.0, -400.0, 0.34), perch(95.0, -428.0, 0.24)];

pub fn draw(canvas: &mut Canvas, sea: Seaview, cast: &Cast) {
    let time = canvas.time;
    let boat = sea.stamp(Sprite::Boat, -25.0, 4.0 * sway(time, 0.25));
    let boat = boat.pivot(WATERLINE.x, WATERLINE.y).scaled(BOAT_SIZE);
    let boat = boat.turned(0.015 * sway(time, 0.17));
    canvas.draw(boat);
    canvas.glow(boat.place(LANTERN), 80.0 * sea.scale, BRASS.with_alpha(0.5));
    for (pet, perch) in cast.pets.iter().skip(ABOARD.len()).zip(&ALOFT) {
        draw_aloft(canvas, sea, pet, perch);
    }
    for (pet, perch) in cast.pets.iter().zip(&ABOARD) {
        let scale = Vec2::splat(perch.size * boat.magnification());
        portrait::tamed(canvas, pet, boat.place(perch.feet), scale);
    }
    draw_the_hull_again(canvas, boat);
    draw_captain(canvas, boat, cast);
}

/// One with no wings rides a cloud.
fn draw_aloft(canvas: &mut Canvas, sea: Seaview, pet: &Recipe, perch: &Perch) {
    let feet = sea.place(perch.feet + Vec2::Y * 6.0 * sway(canvas.time + perch.feet.x, 0.3));
    let scale = perch.size * sea.scale;
    if pet.count(Ability::Flying) == 0 {
        canvas.draw(Sprite::Cloud.at(feet).wide(420.0 * scale).tinted(PAPER));
    }
    portrait::tamed(canvas, pet, feet, Vec2::splat(scale));
}

/// The boat is one sprite, and the pets stand between its sail and its rail.
fn draw_the_hull_again(canvas: &mut Canvas, boat: Stamp) {
    for ends in RAIL.windows(2) {
        let strip = [ends[0], ends[1], ends[1].with_y(KEEL), ends[0].with_y(KEEL)];
        let shares = strip.map(|point| point / Sprite::Boat.size());
        canvas.warp(Sprite::Boat, shares, strip.map(|point| boat.place(point)), [WHITE; 4]);
    }
}

fn draw_captain(canvas: &mut Canvas, boat: Stamp, cast: &Cast) {
    let body = cast.captain.at(CABIN_ROOF).pivot(100.0, 222.0).scaled(0.58).on(boat);
    crew::captain(canvas, body, 0.0);
    let held = cast.voyage.warrior().weapon();
    let grip = held.kind().points().grip;
    let raised = held.kind().sprite().at(crew::HAND).pivot(grip.x, grip.y).scaled(0.66);
    weapon::draw(canvas, held, raised.turned(0.5 + 0.08 * sway(canvas.time, 0.6)).on(body));
}
