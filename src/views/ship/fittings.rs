//! What a deck's plan calls for, and the parts that only one ship has.

use super::easel::Easel;
use super::livery::RUNWAY;
use super::obstacles::is_mounted_on;
use super::outline::{Outline, RAIL};
use super::topsides::band;
use crate::rules::arena::decks::{DeckHazard, DeckKind, DeckPlan, Gun};
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Geometry, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const RUNWAY_LIGHT_SPACING: f32 = 140.0;
const RUNWAY_LIGHT: Color = Color::from_hex(0x8CF0DC);
const CABLE_DOT_SPACING: f32 = 15.0;
const INLAY_INSET: f32 = 44.0;
const CHEVRON_SPACING: f32 = 48.0;

struct Fin {
    x: f32,
    scale: f32,
}

const FINS: [Fin; 2] = [Fin { x: -500.0, scale: 1.25 }, Fin { x: 340.0, scale: 0.72 }];

pub fn draw_under_the_hull(easel: &mut Easel, deck: DeckKind) {
    if deck != DeckKind::Submarine {
        return;
    }
    let hull = deck.plan().hull;
    for side in [-1.0, 1.0] {
        for Fin { x, scale } in FINS {
            let root = vec2(x, side * hull.half_beam_at(x));
            let fin = Sprite::HullFin.at(root).pivot(44.0, 128.0);
            easel.lay(fin.stretched(vec2(1.0, -side) * scale));
        }
    }
    let spin = 0.7 + 0.3 * sway(easel.canvas.time, 3.0);
    let hub = vec2(-hull.length / 2.0 - RAIL - 24.0, 0.0);
    let propeller = Sprite::HullPropeller.at(hub + easel.down * 16.0).pivot(20.0, 60.0);
    easel.lay(propeller.stretched(vec2(1.0, 1.3 * spin)));
}

pub fn draw_on_the_floor(easel: &mut Easel, deck: DeckKind, outline: &Outline) {
    let plan = deck.plan();
    match plan.hazard {
        DeckHazard::Planes => runway(easel, plan.hull.length / 2.0),
        DeckHazard::Broadsides(guns) => {
            for gun in guns {
                cable(easel, plan, gun);
            }
        }
        _ => {}
    }
    if deck == DeckKind::Flagship {
        inlay(easel, outline);
    }
    for puddle in plan.puddles {
        easel.stand(Sprite::DeckPuddle.at(puddle.center).wide(2.1 * puddle.radius).faded(0.9));
    }
    for &hatch in plan.hatches {
        easel.stand(Sprite::HatchShut.at(hatch).faded(0.8));
    }
    if let Some(lift) = plan.lift {
        easel.lay(Sprite::LiftShut.at(lift));
    }
}

fn runway(easel: &mut Easel, end: f32) {
    let paint = MIST.with_alpha(0.5);
    for side in [-RUNWAY, RUNWAY] {
        let line = Rect::around(vec2(0.0, side), vec2(2.0 * end, 6.0));
        easel.fill(line, BRASS.with_alpha(0.75));
    }
    for bar in -3..=3 {
        easel.fill(Rect::around(vec2(100.0 - end, bar as f32 * 30.0), vec2(120.0, 16.0)), paint);
    }
    let lights = (end / RUNWAY_LIGHT_SPACING) as i32;
    for index in -lights..=lights {
        let x = index as f32 * RUNWAY_LIGHT_SPACING;
        if index.abs() < lights - 1 {
            easel.fill(Rect::around(vec2(x, 0.0), vec2(76.0, 10.0)), paint);
        }
        // A pulse runs up the lights towards the bow.
        let pulse = 0.5 + 0.25 * sway(easel.canvas.time - x / end, 0.6);
        for at in [vec2(x, -RUNWAY), vec2(x, RUNWAY)] {
            easel.glow(at, 30.0, RUNWAY_LIGHT.with_alpha(pulse));
            easel.stand(Sprite::Disc.at(at).wide(8.0));
        }
    }
}

/// A riveted band of gold that follows the rail.
fn inlay(easel: &mut Easel, outline: &Outline) {
    for side in &outline.sides {
        band(easel, Sprite::HullRail, side, BRASS.with_alpha(0.3), &|post| {
            let middle = post.at * (1.0 - INLAY_INSET / outline.hull.half_size());
            [middle - post.out * 7.0, middle + post.out * 7.0]
        });
    }
}

/// Dots from a gun's plate to its turret.
fn cable(easel: &mut Easel, plan: &DeckPlan, gun: &Gun) {
    for obstacle in plan.obstacles {
        if is_mounted_on(gun, obstacle) {
            let turret = obstacle.footprint.from;
            let dots = (gun.plate.distance(turret) / CABLE_DOT_SPACING) as usize;
            for dot in 0..dots {
                let at = gun.plate.lerp(turret, dot as f32 / dots as f32);
                easel.stand(Sprite::Disc.at(at).wide(10.0).tinted(INK));
                easel.stand(Sprite::Disc.at(at).wide(6.5).tinted(BRASS));
            }
        }
    }
}

pub fn draw_outboard(easel: &mut Easel, deck: DeckKind, outline: &Outline) {
    if matches!(deck.plan().hazard, DeckHazard::DepthCharges) {
        let overhang = Sprite::ChargeRack.size().x / 2.0;
        easel.lay(Sprite::ChargeRack.at(vec2(-outline.hull.length / 2.0 - overhang, 0.0)));
    }
    let Some(gap) = &outline.gap else { return };
    for post in outline.abreast(gap.start.midpoint(gap.end)) {
        let sill = Sprite::HullSill.at(post.outboard(RAIL - 1.0));
        easel.lay(sill.wide(gap.end - gap.start).turned(post.out.perp().to_angle()));
        for step in [-1.0, 0.0, 1.0] {
            let at = post.outboard(-6.0) + Vec2::X * step * CHEVRON_SPACING;
            let chevron = Sprite::PaintChevron.at(at).stretched(vec2(0.38, 0.45));
            easel.lay(chevron.turned(post.out.to_angle()).tinted(BRASS.with_alpha(0.85)));
        }
    }
    for x in [gap.start, gap.end] {
        for post in outline.abreast(x) {
            let foot = post.outboard(RAIL - 2.0);
            easel.stand(Sprite::HullBollard.at(foot - easel.down * 8.0).scaled(1.25));
        }
    }
}
