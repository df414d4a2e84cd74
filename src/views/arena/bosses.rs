//! The two bosses that walk, each put together from its parts.

use super::tableau::Tableau;
use crate::rules::arena::{Act, BossKind, Foe};
use crate::rules::field::TICK;
use crate::rules::monster::{Ability, Base, Recipe};
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite, Stamp};
use crate::views::art::portrait;
use macroquad::math::{Vec2, vec2};

/// A boss falls from this height, and lands this far through its entrance.
const FALL: f32 = 900.0;
const LANDING: f32 = 0.4;
/// Each is a little larger in each phase.
const SCALE: f32 = 0.86;
const GROWTH: f32 = 0.05;

// Points on the bodies' canvases.
const IRON_FEET: Vec2 = vec2(130.0, 262.0);
const IRON_HIPS: [Vec2; 2] = [vec2(98.0, 196.0), vec2(162.0, 196.0)];
const IRON_STACKS: [Vec2; 2] = [vec2(50.0, 56.0), vec2(210.0, 56.0)];
const IRON_FURNACE: Vec2 = vec2(130.0, 180.0);
const CHIMERAS_FEET: Vec2 = vec2(140.0, 206.0);
/// The middle one is last, and so in front.
const CHIMERAS_NECKS: [Vec2; 3] = [vec2(82.0, 84.0), vec2(198.0, 84.0), vec2(140.0, 72.0)];
const CHIMERAS_HANDS: [Vec2; 2] = [vec2(40.0, 176.0), vec2(240.0, 176.0)];
const CHIMERAS_SHOULDERS: [Vec2; 2] = [vec2(84.0, 96.0), vec2(196.0, 96.0)];

pub(super) fn draw(canvas: &mut Canvas, tableau: Tableau, foe: &Foe, kind: BossKind) {
    let Some(boss) = tableau.fight.boss() else { return };
    let field = tableau.field;
    let feet = tableau.feet_of(foe) - Vec2::Y * 16.0 * field.scale;
    let to_fall = motion::fade(boss.entrance(), LANDING);
    canvas.shadow(feet, 130.0 * field.scale * (1.0 - 0.7 * to_fall));
    canvas.draw(Sprite::FootRing.at(feet).scaled(1.9 * field.scale).tinted(LASER));

    let is_roaring = boss.act == Act::Roaring || (boss.act == Act::Entering && to_fall == 0.0);
    let rage = if is_roaring { sway(tableau.seconds(), 9.0) } else { 0.0 };
    let is_walking = foe.body.step() != Vec2::ZERO;
    let stride = if is_walking { sway(foe.age as f32 * TICK, 1.1) } else { 0.0 };
    let height = FALL * (1.0 - (1.0 - to_fall).powi(2)) + 5.0 * stride.abs();
    let body = body_of(kind, feet - Vec2::Y * height * field.scale);
    let size = (SCALE + GROWTH * boss.phase as f32 + 0.02 * rage) * field.scale;
    let body = tableau.animate(foe, body.scaled(size).turned(0.04 * stride + 0.02 * rage));
    if kind == BossKind::IronAdmiral {
        draw_iron_admiral(canvas, body, boss.phase, stride, tableau.seconds());
    } else {
        let encounter = tableau.fight.encounter();
        let form = boss.form(encounter);
        draw_chimera(canvas, body, &form, &encounter.monsters, boss.phase, tableau.seconds());
    }
}

fn draw_krakens_portrait(canvas: &mut Canvas, feet: Vec2, scale: f32) {
    for side in [-1.0, 1.0] {
        let arm = Sprite::KrakenArm.at(feet + Vec2::X * side * 175.0 * scale).pivot(100.0, 296.0);
        let writhe = 0.08 * sway(canvas.time + side * 0.4, 0.4);
        canvas.draw(arm.stretched(vec2(-side, 1.0) * 0.8 * scale).turned(writhe));
    }
    let head = Sprite::KrakenHead.at(feet).pivot(200.0, 372.0).scaled(scale);
    canvas.draw(head);
    canvas.draw(Sprite::KrakenMouth.at(vec2(200.0, 296.0)).on(head));
}

/// Outside a fight. The Chimera is made of the `monsters`.
pub fn draw_portrait(
    canvas: &mut Canvas,
    kind: BossKind,
    monsters: &[Recipe],
    feet: Vec2,
    scale: f32,
) {
    if kind == BossKind::Kraken {
        return draw_krakens_portrait(canvas, feet, scale);
    }
    // The Kraken's head is drawn larger than their bodies.
    let body = body_of(kind, feet).scaled(1.4 * scale);
    if kind == BossKind::IronAdmiral {
        draw_iron_admiral(canvas, body, 1, 0.0, canvas.time);
    } else if let Some(form) = monsters.last() {
        draw_chimera(canvas, body, form, monsters, 0, canvas.time);
    }
}

fn body_of(kind: BossKind, feet: Vec2) -> Stamp {
    match kind {
        BossKind::IronAdmiral => Sprite::IronBody.at(feet).pivot(IRON_FEET.x, IRON_FEET.y),
        _ => Sprite::ChimeraBody.at(feet).pivot(CHIMERAS_FEET.x, CHIMERAS_FEET.y),
    }
}

fn draw_iron_admiral(canvas: &mut Canvas, body: Stamp, phase: u32, stride: f32, seconds: f32) {
    for (hip, side) in IRON_HIPS.into_iter().zip([-1.0, 1.0]) {
        let lifted = 12.0 * (stride * side).max(0.0);
        let leg = Sprite::IronLeg.at(hip - Vec2::Y * lifted).pivot(22.0, 12.0);
        canvas.draw(leg.stretched(vec2(side, 1.0)).on(body));
    }
    let swing = 0.12 * sway(seconds, 0.5 + 0.3 * phase as f32);
    canvas.draw(Sprite::IronCannon.at(vec2(42.0, 136.0)).pivot(66.0, 16.0).turned(swing).on(body));
    canvas.draw(
        Sprite::IronClaw.at(vec2(228.0, 140.0)).pivot(14.0, 120.0).turned(2.0 * swing).on(body),
    );
    canvas.draw(body);
    let heat = 0.3 + 0.2 * phase as f32;
    canvas.glow(body.place(IRON_FURNACE), 90.0 * body.magnification(), ORANGE.with_alpha(heat));
    for stack in IRON_STACKS {
        for puff in 0..3 {
            let risen = (seconds * 0.8 + puff as f32 / 3.0).fract();
            let smoke =
                Sprite::Smoke.at(stack + vec2(-20.0, -70.0) * risen).scaled(0.4 + 0.7 * risen);
            canvas.draw(smoke.tinted(MIST.with_alpha(0.6 * (1.0 - risen))).on(body));
        }
        if phase > 0 {
            let flame =
                Sprite::Flame.at(stack).pivot(64.0, 172.0).scaled(0.14 * phase as f32 + 0.1);
            canvas.draw(flame.stretched(vec2(1.0, 1.0 + 0.15 * sway(seconds, 4.0))).on(body));
        }
    }
}

/// The head in the middle is that of the monster which it is in this phase, and it wears that one's abilities.
fn draw_chimera(
    canvas: &mut Canvas,
    body: Stamp,
    form: &Recipe,
    monsters: &[Recipe],
    phase: u32,
    seconds: f32,
) {
    let has = |ability| form.count(ability) > 0;
    let crown = CHIMERAS_NECKS[2] - Vec2::Y * 60.0;
    if has(Ability::Poison) {
        canvas.draw(Sprite::Puddle.at(CHIMERAS_FEET).on(body));
    }
    if has(Ability::Flying) {
        for (shoulder, side) in CHIMERAS_SHOULDERS.into_iter().zip([-1.0, 1.0]) {
            let wing =
                Sprite::Wing.at(shoulder).pivot(20.0, 230.0).stretched(vec2(side, 1.0) * 0.66);
            canvas.draw(wing.turned(side * (0.15 + 0.15 * sway(seconds, 0.9))).on(body));
        }
    }
    if has(Ability::Fire) {
        for place in [-1.0, 1.0, 0.0] {
            let flame = Sprite::Flame.at(crown + vec2(30.0 * place, 0.0)).pivot(64.0, 172.0);
            let flicker = vec2(0.5, 0.52 + 0.05 * sway(seconds + place * 0.3, 2.6));
            canvas.draw(flame.stretched(flicker).turned(0.3 * place).on(body));
        }
    }
    draw_behind_the_chimera(canvas, body, form);
    canvas.draw(body);
    for (place, neck) in CHIMERAS_NECKS.into_iter().enumerate() {
        let other = &monsters[(phase as usize + place + 1) % monsters.len()];
        // With only one monster to be made of, it finds its other heads elsewhere.
        let spare = if monsters.len() > 1 {
            other.base
        } else {
            Base::MENU[(form.base as usize + place + 1) % Base::MENU.len()]
        };
        let base = if neck == CHIMERAS_NECKS[2] { form.base } else { spare };
        let tilt =
            (neck.x - CHIMERAS_FEET.x) / 150.0 + 0.07 * sway(seconds + place as f32 * 0.4, 0.7);
        let head = base.head().at(neck).pivot(60.0, 112.0).turned(tilt).on(body);
        canvas.draw(head);
        if has(Ability::Lasers) {
            for eye in [vec2(43.0, 60.0), vec2(77.0, 60.0)] {
                canvas.draw(Sprite::Flare.at(eye).scaled(0.5).turned(seconds).on(head));
            }
        }
        if has(Ability::Horns) {
            for side in [-1.0, 1.0] {
                let horn = Sprite::Horn.at(vec2(60.0 + 24.0 * side, 40.0)).pivot(24.0, 132.0);
                canvas.draw(horn.stretched(vec2(side, 1.0) * 0.34).on(head));
            }
        }
    }
    if has(Ability::Bombs) {
        for hand in CHIMERAS_HANDS {
            let bomb = Sprite::Bomb.at(hand).pivot(48.0, 76.0).scaled(0.6);
            portrait::draw_lit_bomb(canvas, bomb.on(body), seconds);
        }
    }
}

/// Its Twin and its Frost.
fn draw_behind_the_chimera(canvas: &mut Canvas, body: Stamp, form: &Recipe) {
    if form.count(Ability::Twin) > 0 {
        for (shoulder, side) in CHIMERAS_SHOULDERS.into_iter().zip([-1.0, 1.0]) {
            let bud = form.base.head().at(shoulder + vec2(44.0 * side, 40.0)).pivot(60.0, 112.0);
            canvas.draw(bud.scaled(0.7).turned(1.1 * side).tinted(MIST).on(body));
        }
    }
    if form.count(Ability::Frost) > 0 {
        canvas.draw(Sprite::IceFloe.at(CHIMERAS_FEET).scaled(0.9).on(body));
        for lean in [-1.2, 1.2, -0.7, 0.7, -0.25, 0.25] {
            let root = CHIMERAS_NECKS[2] + Vec2::from_angle(lean).rotate(Vec2::NEG_Y) * 70.0;
            canvas.draw(
                Sprite::IceSpike.at(root).pivot(32.0, 134.0).scaled(0.6).turned(lean).on(body),
            );
        }
    }
}
