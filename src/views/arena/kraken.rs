//! The Kraken, which rises from the sea behind the far rail. Its deck is never turned.

use super::tableau::Tableau;
use crate::rules::arena::{Act, Boss, Foe, FoeKind, Strike, StrikeKind};
use crate::rules::field::TICK;
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const HEAD_SCALE: f32 = 0.88;
/// Where the sea meets the far rail, and where the chin is when the head rests on the deck.
const WATERLINE: f32 = -228.0;
const CHIN_ON_DECK: f32 = -132.0;
/// How much lower the head is when it lurks, and before it has come.
const LURKING_DEPTH: f32 = 8.0;
const FULL_DEPTH: f32 = 250.0;
const HEAVE_SECONDS: f32 = 0.45;
const IN_THE_WATER: Color = Color::from_hex(0xA9A2D6);
/// Where the arms that only writhe stand, and their sizes.
const IDLE_ARMS: [[f32; 2]; 4] = [[-520.0, 0.5], [-330.0, 0.72], [330.0, 0.72], [520.0, 0.5]];

pub fn draw(canvas: &mut Canvas, tableau: Tableau) {
    let fight = tableau.fight;
    let Some(boss) = fight.boss() else { return };
    let Some(head) = fight.boss_body() else { return };
    for [x, size] in IDLE_ARMS {
        let risen = motion::spring(boss.entrance() - x.abs() / 4000.0, 0.3);
        draw_rising_arm(canvas, tableau, x, size * risen);
    }
    draw_head(canvas, tableau, boss, head);
    for strike in &fight.hazards().strikes {
        draw_striking_arm(canvas, tableau, strike);
    }
    for arm in fight.foes().iter().filter(|foe| foe.kind == FoeKind::Arm) {
        draw_fallen_arm(canvas, tableau, arm);
    }
}

fn draw_head(canvas: &mut Canvas, tableau: Tableau, boss: &Boss, foe: &Foe) {
    let field = tableau.field;
    let heaved = 1.0 - motion::fade(boss.age as f32 * TICK, HEAVE_SECONDS);
    // From 0 in the water to 1 on the deck.
    let aboard = match boss.act {
        Act::Entering => 1.0 - motion::fade(boss.entrance() - 0.4, 0.1),
        Act::Fighting => heaved,
        Act::Lurking => 1.0 - heaved,
        Act::Roaring | Act::Beaten => 1.0,
    };
    let depth = FULL_DEPTH * motion::fade(boss.entrance(), 0.4) + LURKING_DEPTH * (1.0 - aboard);
    let chin = field.place(vec2(0.0, CHIN_ON_DECK + depth + 4.0 * sway(tableau.seconds(), 0.5)));
    // As soon as it heaves, it is in front of the rail.
    let cut = field.place(vec2(0.0, if aboard > 0.2 { 0.0 } else { WATERLINE }));
    canvas.shadow(chin, 190.0 * field.scale * aboard);

    let tint = Color::from_vec(IN_THE_WATER.to_vec().lerp(WHITE.to_vec(), aboard));
    let head = Sprite::KrakenHead.at(chin).pivot(200.0, 372.0).scaled(HEAD_SCALE * field.scale);
    let head = tableau.animate(foe, head.tinted(tint));
    canvas.clip = Some(Rect::new(chin.x - 1000.0, cut.y - 1000.0, 2000.0, 1000.0));
    canvas.draw(head);
    if matches!(boss.act, Act::Roaring | Act::Entering) {
        let gape = 1.05 + 0.05 * sway(tableau.seconds(), 8.0);
        canvas.draw(Sprite::KrakenMouth.at(vec2(200.0, 296.0)).scaled(gape).on(head));
    }
    canvas.clip = None;
    for x in [-90.0, 90.0] {
        let foam = Sprite::SeaFoam.at(field.place(vec2(x, WATERLINE))).scaled(field.scale);
        canvas.draw(foam.faded(motion::fade(aboard, 0.2)));
    }
}

fn far_rail(tableau: Tableau, x: f32) -> Vec2 {
    tableau.field.place(vec2(x, -tableau.fight.plan().hull.half_beam_at(x) - 28.0))
}

fn draw_rising_arm(canvas: &mut Canvas, tableau: Tableau, x: f32, size: f32) {
    let scale = size * tableau.field.scale;
    let root = far_rail(tableau, x);
    let writhe = sway(tableau.seconds() + x * 0.003, 0.4);
    let arm = Sprite::KrakenArm.at(root).pivot(100.0, 296.0).turned(0.08 * writhe);
    canvas.draw(arm.stretched(vec2(-x.signum(), 1.0 + 0.04 * writhe) * scale));
    canvas.draw(Sprite::SeaFoam.at(root).scaled(0.9 * scale));
}

fn draw_striking_arm(canvas: &mut Canvas, tableau: Tableau, strike: &Strike) {
    let field = tableau.field;
    let risen = motion::spring(strike.warning(), 0.5);
    match strike.kind {
        StrikeKind::Slam => draw_rising_arm(canvas, tableau, strike.area.from.x, 0.85 * risen),
        StrikeKind::Sweep => {
            let front = strike.area.from.lerp(strike.area.to, strike.front().unwrap_or(0.0));
            let root = field.place(front + Vec2::Y * strike.area.radius);
            let arm = Sprite::KrakenArm.at(root).pivot(100.0, 296.0).turned(0.2 * strike.way().x);
            canvas.draw(arm.stretched(vec2(strike.way().x, 1.0) * 0.7 * risen * field.scale));
            canvas.draw(Sprite::SeaFoam.at(root).scaled(0.8 * risen * field.scale));
        }
        _ => {}
    }
}

fn draw_fallen_arm(canvas: &mut Canvas, tableau: Tableau, arm: &Foe) {
    let field = tableau.field;
    let x = arm.position().x;
    let root = far_rail(tableau, x);
    let length = 2.0 * tableau.fight.plan().hull.half_beam_at(x) + 40.0;
    let shape =
        vec2(1.0 + 0.03 * sway(arm.age as f32 * TICK, 0.8), length / Sprite::KrakenLimb.size().y);
    let limb = Sprite::KrakenLimb.at(root).pivot(60.0, 0.0).stretched(shape * field.scale);
    canvas.draw(limb.moved_to(root + vec2(8.0, 10.0) * field.scale).tinted(INK.with_alpha(0.35)));
    canvas.draw(tableau.animate(arm, limb));
    canvas.draw(Sprite::SeaFoam.at(root).scaled(0.8 * field.scale));
}
