//! The warrior in a fight: their figure, their weapon, and what it throws.

use super::tableau::Tableau;
use crate::rules::arena::Missile;
use crate::rules::field::TICKS_PER_SECOND;
use crate::rules::warrior::{Enchantment, Weapon, WeaponKind};
use crate::shell::Context;
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use crate::views::art::{crew, weapon};
use crate::views::deck::{Effects, FieldView, walker};
use macroquad::color::Color;
use macroquad::math::Vec2;
use std::f32::consts::FRAC_PI_2;

/// A dash leaves so many pale copies of the captain, this many ticks' travel apart.
const GHOSTS: u32 = 3;
const GHOST_SPACING: f32 = 2.2;
const AXE_SPIN: f32 = 0.42;

/// How a weapon is held, on the captain's canvas.
struct WeaponPose {
    /// How far it is thrust from the hand.
    lunge: f32,
    /// Radians from the line of aim.
    lean: f32,
    size: f32,
}

impl WeaponPose {
    /// `swing` is 1 at a blow, and falls to 0 when the next is ready.
    fn of(kind: WeaponKind, swing: f32) -> WeaponPose {
        match kind {
            WeaponKind::Hands => WeaponPose { lunge: 10.0 + 60.0 * swing, lean: 0.0, size: 0.45 },
            WeaponKind::Sword => WeaponPose { lunge: 0.0, lean: -0.9 + 2.0 * swing, size: 0.66 },
            WeaponKind::Axe => WeaponPose { lunge: 0.0, lean: -1.2 + 2.0 * swing, size: 0.6 },
            WeaponKind::Staff => {
                WeaponPose { lunge: 30.0 * swing, lean: -0.9 + 0.9 * swing, size: 0.62 }
            }
        }
    }
}

/// The colour of the weapon's trails. It is never red or pink, which mean danger.
pub fn trail_color(weapon: &Weapon) -> Color {
    match weapon.enchantments().last() {
        Some(Enchantment::Fire) => ORANGE,
        Some(Enchantment::God) => BRASS,
        _ => CYAN,
    }
}

pub fn draw(canvas: &mut Canvas, tableau: Tableau, effects: &Effects, context: &Context) {
    let Tableau { fight, field, .. } = tableau;
    let hero = fight.hero();
    let warrior = fight.warrior();
    if hero.is_dashing() {
        draw_ghosts(canvas, tableau, context);
    }
    let pose = walker::Pose {
        captain: fight.kit().captain,
        body: &hero.body,
        facing: hero.facing,
        is_recovering: hero.is_recovering(),
        is_down: warrior.is_dead(),
    };
    let (body, angle) = walker::draw(canvas, field, pose, effects, context);

    let held = warrior.weapon();
    if held.kind() == WeaponKind::Axe && !fight.missiles().is_empty() {
        return;
    }
    let reload_left = hero.reload * warrior.attacks_per_second() / TICKS_PER_SECOND as f32;
    let swing = reload_left.clamp(0.0, 1.0).powi(2);
    let WeaponPose { lunge, lean, size } = WeaponPose::of(held.kind(), swing);
    let hand = crew::HAND + Vec2::from_angle(angle) * lunge;
    let grip = held.kind().points().grip;
    let stamp = held.kind().sprite().at(hand).pivot(grip.x, grip.y);
    weapon::draw(canvas, held, stamp.scaled(size).turned(angle + lean + FRAC_PI_2).on(body));
}

fn draw_ghosts(canvas: &mut Canvas, Tableau { fight, field, .. }: Tableau, context: &Context) {
    let body = &fight.hero().body;
    let at = field.place_body(body);
    let step = field.direction(body.step()) * field.scale * GHOST_SPACING;
    canvas.streak(at - step * (GHOSTS + 2) as f32, at, 70.0 * field.scale, CYAN.with_alpha(0.5));
    let figure = fight.kit().captain.sprite(context.save().settings.captain);
    for ghost in 1..=GHOSTS {
        let copy = figure.at(at - step * ghost as f32).wide(80.0 * field.scale).flashed(0.7);
        canvas.draw(copy.tinted(CYAN.with_alpha(0.5 / ghost as f32)));
    }
}

pub fn draw_missile(canvas: &mut Canvas, field: FieldView, missile: &Missile, weapon: &Weapon) {
    let at = field.place_body(&missile.body);
    let way = field.direction(missile.way) * field.scale;
    let color = trail_color(weapon);
    if weapon.kind() == WeaponKind::Axe {
        let spin = missile.age as f32 * AXE_SPIN;
        canvas.streak(at - way * 110.0, at + way * 20.0, 60.0 * field.scale, color.with_alpha(0.5));
        let whirl = Sprite::SwordArc.at(at).pivot(6.0, 116.0).scaled(0.38 * field.scale);
        canvas.draw(whirl.turned(spin - 2.2).faded(0.8));
        let axe = Sprite::Axe.at(at).pivot(70.0, 140.0).scaled(0.3 * field.scale).turned(spin);
        canvas.draw(if weapon.is_broken() { axe.tinted(MIST) } else { axe });
    } else {
        canvas.streak(at - way * 64.0, at + way * 14.0, 26.0 * field.scale, color);
        canvas.draw(Sprite::Orb.at(at).wide(24.0 * field.scale));
    }
}
