//! The boat sails home: in triumph at dawn, or quietly by night.

use super::boat;
use super::scene::{Cast, Seaview};
use crate::rules::arena::BossKind;
use crate::rules::monster::Base;
use crate::ui::motion::{scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use crate::views::art::rival::{self, Mood};
use crate::views::art::{seascape, sunburst};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

/// From the top of the sky to the horizon.
const DAWN: [Color; 4] = [
    Color::from_hex(0x2B2468),
    Color::from_hex(0x7A4494),
    Color::from_hex(0xE87C92),
    Color::from_hex(0xFFD9A0),
];
const HORIZON: f32 = -95.0;
const SCRAPS: usize = 46;

pub fn draw_at_dawn(canvas: &mut Canvas, sea: Seaview, cast: &Cast, age: f32) {
    let sky = sea.sky(canvas, HORIZON);
    for (band, colors) in DAWN.windows(2).enumerate() {
        canvas.gradient(sky.cell(1, DAWN.len() - 1, 0.0, band), [colors[0], colors[1]]);
    }
    sunburst::draw(canvas, sea.at(0.0, -170.0), 820.0 * sea.scale, PAPER.with_alpha(0.36));
    for x in [-370.0, 330.0, 700.0] {
        canvas.draw(sea.stamp(Sprite::Cloud, x, HORIZON - 40.0).scaled(1.3).faded(0.35));
    }
    draw_drifting_paper(canvas, sky);
    draw_far_sea(canvas, sea, 0.8);
    boat::draw(canvas, sea, cast);
    draw_surrender(canvas, sea, cast);
    sea.draw_waves(canvas, -22.0, 1.1, 1.0, -14.0);
    sea.draw_foreground(canvas, 0.8);

    let waist = sea.draw_lifebuoy(canvas, 305.0, 4.0, 0.95);
    let size = vec2(150.0, 160.0) * sea.scale;
    let above = Rect::new(waist.x - size.x / 2.0, waist.y - size.y, size.x, size.y);
    rival::bust(canvas, &cast.rival, Mood::Beaten, age, above);
}

pub fn draw_by_night(canvas: &mut Canvas, sea: Seaview, cast: &Cast) {
    seascape::sky(canvas, sea.sky(canvas, HORIZON).h);
    canvas.glow(sea.at(230.0, -370.0), 260.0 * sea.scale, PAPER.with_alpha(0.4));
    canvas.draw(sea.stamp(Sprite::Moon, 230.0, -370.0));
    draw_far_sea(canvas, sea, 0.62);
    boat::draw(canvas, sea, cast);
    sea.draw_waves(canvas, -22.0, 1.1, 0.85, -14.0);
    sea.draw_foreground(canvas, 0.66);
}

fn draw_far_sea(canvas: &mut Canvas, sea: Seaview, light: f32) {
    sea.draw_waves(canvas, HORIZON - 24.0, 0.7, light * 0.85, -6.0);
    sea.draw_waves(canvas, HORIZON + 24.0, 0.9, light, 9.0);
}

/// It goes on falling behind the boat when the first shower is over.
fn draw_drifting_paper(canvas: &mut Canvas, sky: Rect) {
    let width = canvas.view.pick(11.0, 7.0);
    for index in 0..SCRAPS {
        let spot = scatter(index);
        let phase = canvas.time + index as f32 * 0.13;
        let at = sky.at(spot.x + 0.01 * sway(phase, 0.3), (spot.y + canvas.time * 0.05).fract());
        let scrap = Sprite::Round.at(at).wide(width).stretched(vec2(1.0, 0.6)).turned(phase);
        canvas.draw(scrap.tinted([BRASS, PINK, CYAN, PAPER][index % 4]));
    }
}

/// What is left of the boss above water waves a white flag.
fn draw_surrender(canvas: &mut Canvas, sea: Seaview, cast: &Cast) {
    let wave = sway(canvas.time, 0.6);
    let head = cast.pets.first().map_or(Base::Beast, |pet| pet.base).head();
    let (sprite, height) = match cast.voyage.boss() {
        BossKind::Kraken => (Sprite::Tentacle, 115.0),
        BossKind::IronAdmiral => (Sprite::IronClaw, 95.0),
        BossKind::Chimera => (head, 85.0),
    };
    let flag = sea.stamp(Sprite::WhiteFlag, -350.0, 30.0 - height).pivot(12.0, 84.0).scaled(0.8);
    canvas.draw(flag.turned(0.15 * wave - 0.1));
    let size = sprite.size();
    let remnant = sea.stamp(sprite, -350.0, 14.0).pivot(size.x / 2.0, size.y);
    canvas.draw(remnant.scaled(height / size.y).turned(0.04 * wave));
}
