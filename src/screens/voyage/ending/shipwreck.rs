//! A defeat: the wreck, the captain and the pets in the water, and whatever put them there.

use super::scene::{Cast, Perch, Seaview, perch};
use crate::rules::dodge::RobotKind::{self, Boxy, Loopy, Roundy, Spiky, Wavy};
use crate::rules::voyage::Ending;
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use crate::views::arena::bosses;
use crate::views::art::rival::{self, Mood};
use crate::views::art::{crew, portrait, sunburst};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const STORMY_SKY: [Color; 2] = [Color::from_hex(0x120E2C), Color::from_hex(0x55305F)];
const HORIZON: f32 = -195.0;
const RAINDROPS: usize = 70;
/// Where the victor comes out of the sea.
const VICTORS_FEET: Vec2 = vec2(160.0, -145.0);
/// The pets tread water, so their feet are under it.
const SWIMMING: [Perch; 5] = [
    perch(-170.0, 36.0, 0.46),
    perch(130.0, 34.0, 0.44),
    perch(305.0, 30.0, 0.38),
    perch(-310.0, 30.0, 0.36),
    perch(222.0, 18.0, 0.24),
];
const ROBOTS: [RobotKind; 5] = [Boxy, Spiky, Roundy, Wavy, Loopy];
const SMALL_ROBOTS: usize = 22;

pub fn draw(canvas: &mut Canvas, sea: Seaview, cast: &Cast, ending: Ending, age: f32) {
    let sky = sea.sky(canvas, HORIZON);
    canvas.gradient(sky, STORMY_SKY);
    draw_clouds(canvas, sky, sea.scale);
    let glare = sea.place(VICTORS_FEET - Vec2::Y * 190.0);
    sunburst::draw(canvas, glare, 520.0 * sea.scale, LASER.with_alpha(0.34));
    sea.draw_waves(canvas, HORIZON - 24.0, 0.7, 0.36, -12.0);
    draw_victor(canvas, sea, cast, ending, age);
    sea.draw_waves(canvas, -172.0, 0.85, 0.43, 16.0);

    let wreck = sea.stamp(Sprite::Wreck, -185.0, -126.0 + 3.0 * sway(canvas.time, 0.2));
    canvas.draw(wreck.pivot(260.0, 320.0).scaled(0.84));
    sea.draw_waves(canvas, -140.0, 0.95, 0.5, -20.0);
    sea.draw_waves(canvas, -80.0, 1.0, 0.55, 12.0);
    for (pet, perch) in cast.pets.iter().zip(&SWIMMING) {
        let bob = Vec2::Y * 5.0 * sway(canvas.time + perch.feet.x * 0.01, 0.4);
        let scale = Vec2::splat(perch.size * sea.scale);
        portrait::tamed(canvas, pet, sea.place(perch.feet + bob), scale);
    }
    sea.draw_waves(canvas, -22.0, 1.1, 0.6, 24.0);
    sea.draw_foreground(canvas, 0.5);
    draw_castaway(canvas, sea, cast);
    draw_rain(canvas, sea.sky(canvas, 60.0), sea.scale);
}

fn draw_clouds(canvas: &mut Canvas, sky: Rect, scale: f32) {
    for index in 0..9 {
        let spot = scatter(index);
        let across = (spot.x + canvas.time * 0.006).fract() * 1.4 - 0.2;
        let cloud = Sprite::Cloud.at(sky.at(across, 0.1 + 0.7 * spot.y)).scaled(1.7 * scale);
        canvas.draw(cloud.tinted(SLATE.with_alpha(0.35)));
    }
}

fn draw_rain(canvas: &mut Canvas, air: Rect, scale: f32) {
    for index in 0..RAINDROPS {
        let spot = scatter(index);
        let fallen = (spot.y + canvas.time * 0.9).fract();
        let top = air.at(spot.x * 1.1 - 0.1 * fallen, fallen);
        canvas.line(top, top + vec2(-6.0, 26.0) * scale, 2.0 * scale, MIST.with_alpha(0.25));
    }
}

fn draw_castaway(canvas: &mut Canvas, sea: Seaview, cast: &Cast) {
    let waist = sea.draw_lifebuoy(canvas, -20.0, -16.0, 1.2);
    canvas.clip = Some(Rect { h: waist.y.max(0.0), ..canvas.view.rect() });
    canvas.draw(cast.captain.at(waist).pivot(100.0, 184.0).scaled(0.92 * sea.scale));
    canvas.clip = None;
}

/// It rises from the sea as the ending opens, and shakes with laughter.
fn draw_victor(canvas: &mut Canvas, sea: Seaview, cast: &Cast, ending: Ending, age: f32) {
    let sunken = 50.0 * (1.0 - motion::spring(age - 0.2, 0.7));
    let chuckle = 5.0 * sway(canvas.time, 1.6).abs();
    let feet = sea.place(VICTORS_FEET + Vec2::Y * (sunken + chuckle));
    match (ending, cast.voyage.monsters()) {
        (Ending::Overrun, _) => draw_robots(canvas, sea),
        (Ending::Crushed, [_, ..]) => draw_boss(canvas, cast, feet, sea.scale),
        (Ending::Slain, [.., monster]) => {
            portrait::standing(canvas, monster, feet, Vec2::splat(0.92 * sea.scale));
        }
        _ => {
            let size = vec2(345.0, 371.0) * sea.scale;
            let above = Rect::new(feet.x - size.x / 2.0, feet.y - size.y, size.x, size.y);
            rival::bust(canvas, &cast.rival, Mood::Gloating, age, above);
        }
    }
}

fn draw_boss(canvas: &mut Canvas, cast: &Cast, feet: Vec2, scale: f32) {
    let boss = cast.voyage.boss();
    bosses::draw_portrait(canvas, boss, cast.voyage.monsters(), feet, scale);
}

fn draw_robots(canvas: &mut Canvas, sea: Seaview) {
    for index in 0..SMALL_ROBOTS {
        let at = sea.place(vec2(-340.0, -490.0) + vec2(700.0, 220.0) * scatter(index));
        let width = (34.0 + 1.6 * index as f32) * sea.scale;
        crew::hovering_robot(canvas, ROBOTS[index % ROBOTS.len()], at, width);
    }
    for (kind, x, y, width) in
        [(Roundy, 305.0, -255.0, 130.0), (Spiky, 40.0, -375.0, 120.0), (Boxy, 165.0, -295.0, 200.0)]
    {
        crew::hovering_robot(canvas, kind, sea.at(x, y), width * sea.scale);
    }
}
