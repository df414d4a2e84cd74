//! The boat under the moon, with the swarm coming.

use super::crew;
use super::room::darkened;
use crate::rules::dodge::RobotKind::{Boxy, Roundy, Spiky};
use crate::save::Likeness;
use crate::ui::motion::{scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const SKY: [Color; 2] = [Color::from_hex(0x17134A), Color::from_hex(0x2C6C9E)];

/// Where the boat floats: the middle of its waterline, and its scale.
#[derive(Clone, Copy)]
pub struct Mooring {
    pub at: Vec2,
    pub scale: f32,
}

/// Fills the window. With no captain there is only the sea.
pub fn draw(canvas: &mut Canvas, Mooring { at, scale }: Mooring, captain: Option<Likeness>) {
    let time = canvas.time;
    let place = |x: f32, y: f32| at + vec2(x, y) * scale;
    sky(canvas, at.y - 20.0 * scale);
    canvas.glow(place(160.0, -300.0), 250.0 * scale, PAPER.with_alpha(0.4));
    canvas.draw(Sprite::Moon.at(place(160.0, -300.0)).scaled(scale));

    waves(canvas, at.y - 62.0 * scale, 0.6 * scale, 0.62, -6.0, 40.0 * scale);
    if captain.is_some() {
        for (x, size) in [(335.0, 0.85), (-290.0, -0.42)] {
            let tentacle = Sprite::Tentacle.at(place(x, 6.0)).pivot(55.0, 240.0);
            let shape = vec2(size, size.abs() * (1.0 + 0.04 * sway(time + x, 0.3))) * scale;
            canvas.draw(tentacle.stretched(shape).turned(sway(time + x, 0.2) * 0.07));
        }
    }
    waves(canvas, at.y - 44.0 * scale, 0.8 * scale, 0.78, 9.0, 30.0 * scale);
    if let Some(captain) = captain {
        boat(canvas, Mooring { at, scale }, captain);
        swarm(canvas, Mooring { at, scale });
    }
    waves(canvas, at.y - 22.0 * scale, scale, 1.0, -14.0, 20.0 * scale);
    waves(canvas, at.y + 26.0 * scale, 1.25 * scale, 0.72, 18.0, 0.0);
    let depths = Rect { y: at.y + 125.0 * scale, ..canvas.view.rect() };
    let depths = Rect { h: (canvas.view.size.y - depths.y).max(0.0), ..depths };
    canvas.gradient(depths, [darkened(OCEAN[0], 0.72), NAVY]);
}

pub fn sky(canvas: &mut Canvas, horizon: f32) {
    let sky = Rect { h: horizon, ..canvas.view.rect() };
    let time = canvas.time;
    canvas.gradient(sky, SKY);
    for index in 0..(sky.w * sky.h / 7000.0) as usize {
        let spot = scatter(index);
        let twinkle = 0.65 + 0.35 * sway(time + index as f32 * 0.37, 0.4);
        let width = if index % 7 == 0 { 18.0 } else { 7.0 } * twinkle;
        let star = Sprite::Sparkle.at(sky.at(spot.x, spot.y * 0.8)).wide(width);
        canvas.draw(star.tinted(PAPER).faded(1.0 - spot.y * 0.7));
    }
    for index in 0..4 {
        let across = (index as f32 * 0.27 + time * 0.003).fract() * (sky.w + 400.0) - 200.0;
        let cloud = Sprite::Cloud.at(vec2(across, horizon - 62.0 - 22.0 * (index % 2) as f32));
        canvas.draw(cloud.scaled(1.4).tinted(MIST.with_alpha(0.16)));
    }
}

/// One rolling row, with `skirt` units of plain water below it.
pub fn waves(canvas: &mut Canvas, top: f32, scale: f32, light: f32, speed: f32, skirt: f32) {
    let size = Sprite::Wave.size() * scale;
    let top = top + 3.0 * scale * sway(canvas.time + speed, 0.25);
    let start = (canvas.time * speed * scale).rem_euclid(size.x) - size.x;
    for tile in 0..(canvas.view.size.x / size.x) as usize + 2 {
        let corner = vec2(start + tile as f32 * size.x, top);
        canvas.draw(
            Sprite::Wave.at(corner + size / 2.0).scaled(scale).tinted(darkened(WHITE, light)),
        );
    }
    let below = Rect::new(0.0, top + size.y - 1.0, canvas.view.size.x, skirt + 6.0 * scale);
    canvas.fill(below, darkened(OCEAN[0], light));
}

fn boat(canvas: &mut Canvas, Mooring { at, scale }: Mooring, captain: Likeness) {
    let time = canvas.time;
    let hull = Sprite::Boat.at(at + Vec2::Y * 4.0 * scale * sway(time, 0.25)).pivot(260.0, 385.0);
    let hull = hull.scaled(scale).turned(0.025 * sway(time, 0.17) - 0.02);
    let body = captain.sprite().at(vec2(335.0, 125.0)).pivot(0.0, 0.0).scaled(0.75).on(hull);
    crew::captain(canvas, body, 0.0);
    canvas.draw(hull);
    crew::blunderbuss(canvas, body, -0.7 + 0.06 * sway(time, 0.4), 0.0);
    let flicker = 0.55 + 0.06 * sway(time, 2.3);
    canvas.glow(hull.place(vec2(22.0, 240.0)), 62.0 * scale, BRASS.with_alpha(flicker));
}

fn swarm(canvas: &mut Canvas, Mooring { at, scale }: Mooring) {
    let mut robots = Vec::new();
    if !canvas.view.compact {
        for index in 0..12 {
            let kind = [Boxy, Spiky, Roundy][index % 3];
            let offset = vec2(-190.0 + 36.0 * index as f32, -436.0 + 30.0 * scatter(index).y);
            robots.push((kind, offset, 14.0 + 1.5 * index as f32));
        }
    }
    robots.extend([
        (Roundy, vec2(250.0, -385.0), 52.0),
        (Spiky, vec2(315.0, -352.0), 48.0),
        (Boxy, vec2(372.0, -325.0), 44.0),
        (Spiky, vec2(170.0, -345.0), 70.0),
        (Roundy, vec2(350.0, -255.0), 70.0),
        (Boxy, vec2(258.0, -292.0), 92.0),
    ]);
    for (kind, offset, width) in robots {
        crew::hovering_robot(canvas, kind, at + offset * scale, width * scale);
    }
}

/// The empty sea, dimmed, behind a panel.
pub fn backdrop(canvas: &mut Canvas) {
    let view = canvas.view;
    let mooring =
        Mooring { at: view.rect().at(view.pick(0.78, 0.6), 0.76), scale: view.pick(1.0, 0.7) };
    draw(canvas, mooring, None);
}
