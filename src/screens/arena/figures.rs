//! Draws a fight: the hazards, the crew, the warrior and the blows in flight.

use crate::rules::arena::{BEAM_WIDTH, Beam, Enemy, Fight, Missile, Patch};
use crate::rules::dodge::RobotKind;
use crate::rules::field::{TICK, TICKS_PER_SECOND};
use crate::rules::monster::Base;
use crate::rules::warrior::{Weapon, WeaponKind};
use crate::screens::Context;
use crate::screens::art::portrait::{self, Portrait};
use crate::screens::art::{crew, weapon};
use crate::screens::deck::{Effects, FieldView, walker};
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

pub const ZAP_SECONDS: f32 = 0.25;
/// Units of the field in a unit of a monster's canvas.
const MONSTER_SCALE: f32 = 0.2;

pub fn color_of(base: Base) -> Color {
    match base {
        Base::Alien => VIOLET,
        Base::Beast => ORANGE,
        Base::Undead => PAPER,
    }
}

pub fn draw(
    canvas: &mut Canvas,
    field: FieldView,
    fight: &Fight,
    effects: &Effects,
    context: &Context,
) {
    let hazards = fight.hazards();
    hazards.pools.iter().for_each(|pool| draw_pool(canvas, field, pool));
    hazards.flames.iter().for_each(|flame| draw_flame(canvas, field, flame));
    hazards.beams.iter().for_each(|beam| draw_mark(canvas, field, beam));
    let monster = fight.monster().map(|monster| (monster.base, portrait::of(monster)));
    for enemy in fight.enemies() {
        match &monster {
            Some((base, portrait)) => Figure { enemy, base: *base, portrait: portrait.as_ref() }
                .draw(canvas, field, context.flashes()),
            None => draw_robot(canvas, field, enemy),
        }
    }
    draw_hero(canvas, field, fight, effects, context);
    fight
        .missiles()
        .iter()
        .for_each(|missile| draw_missile(canvas, field, missile, fight.warrior().weapon()));
}

/// Its radius on screen as it springs up, and how much of it shows as it dies away.
fn bloom(patch: &Patch, field: FieldView) -> (f32, f32) {
    let radius = patch.radius * field.scale * motion::spring(patch.age as f32 * TICK, 0.2);
    (radius, 1.0 - 0.7 * motion::fade(patch.ticks_left as f32 * TICK, 0.4))
}

fn draw_pool(canvas: &mut Canvas, field: FieldView, pool: &Patch) {
    let (at, (radius, alpha)) = (field.place(pool.center), bloom(pool, field));
    canvas.disc(at, radius + 3.0 * field.scale, KELP.with_alpha(alpha));
    canvas.disc(at, radius - 2.0 * field.scale, LIME.with_alpha(0.85 * alpha));
    canvas.draw(Sprite::IconSkull.at(at).wide(radius * 0.8).tinted(KELP.with_alpha(0.5 * alpha)));
    for index in 0..4 {
        let swell = (pool.age as f32 * TICK * 0.8 + index as f32 * 0.29).fract();
        let spot = at + Vec2::from_angle(index as f32 * 1.7 + pool.center.x) * radius * 0.68;
        canvas.draw(Sprite::Bubble.at(spot).wide(radius * 0.4 * swell).faded(alpha));
    }
}

fn draw_flame(canvas: &mut Canvas, field: FieldView, flame: &Patch) {
    let (at, (radius, alpha)) = (field.place(flame.center), bloom(flame, field));
    canvas.disc(at, radius, RED.with_alpha(0.3 * alpha));
    let flicker = vec2(1.0, 1.0 + 0.12 * sway(flame.age as f32 * TICK, 2.7));
    let tongue = Sprite::Flame.at(at).pivot(64.0, 125.0).wide(radius * 1.25 * alpha);
    canvas.draw(tongue.stretched(flicker));
}

/// A dashed line that thickens until it strikes.
fn draw_mark(canvas: &mut Canvas, field: FieldView, beam: &Beam) {
    let (from, to) = (field.place(beam.from), field.place(beam.to));
    let dashes = (beam.from.distance(beam.to) / 36.0).ceil().clamp(1.0, 50.0);
    canvas.line(
        from,
        to,
        BEAM_WIDTH * field.scale,
        LASER.with_alpha(0.15 + 0.35 * beam.progress()),
    );
    for dash in (0..dashes as u32).map(|dash| dash as f32) {
        let [start, end] = [dash, dash + 0.55].map(|part| from.lerp(to, part / dashes));
        canvas.line(start, end, (2.5 + 3.0 * beam.progress()) * field.scale, PINK);
    }
}

pub fn zap(canvas: &mut Canvas, field: FieldView, beam: Beam, age: f32) {
    let (from, to) = (field.place(beam.from), field.place(beam.to));
    let width = BEAM_WIDTH * field.scale * motion::fade(age, ZAP_SECONDS);
    canvas.line(from, to, width * 2.0, LASER);
    canvas.line(from, to, width, WHITE);
}

fn draw_robot(canvas: &mut Canvas, field: FieldView, robot: &Enemy) {
    let (at, step) =
        (field.place_body(&robot.body), field.direction(robot.body.step()) * field.scale);
    let width =
        robot.body.radius * 3.1 * field.scale * motion::spring(robot.age as f32 * TICK, 0.15);
    canvas.streak(at, at - step * 14.0, width * 0.4, ORANGE.with_alpha(0.7));
    crew::robot(canvas, RobotKind::Boxy, Sprite::Boxy.at(at).wide(width).turned(step.x * 0.04));
}

struct Figure<'a> {
    enemy: &'a Enemy,
    base: Base,
    portrait: &'a dyn Portrait,
}

impl Figure<'_> {
    fn draw(&self, canvas: &mut Canvas, field: FieldView, flashes: bool) {
        let Figure { enemy, base, portrait } = *self;
        let unit = field.scale * enemy.body.radius / 20.0;
        let (at, seconds) = (field.place_body(&enemy.body), enemy.age as f32 * TICK);
        let struck_for =
            enemy.struck_at.map_or(motion::LONG_AGO, |age| seconds - age as f32 * TICK);
        let mut squash = Vec2::ONE + vec2(0.25, -0.25) * motion::wobble(struck_for);
        if let Some((line, wound)) = enemy.wind_up() {
            let end = at + field.direction(line) * (80.0 + 190.0 * wound) * field.scale;
            canvas.line(at, end, 40.0 * field.scale, RED.with_alpha(0.12 + 0.25 * wound));
            squash *= Vec2::ONE + vec2(0.15, -0.2) * wound;
        }
        canvas.shadow(at + Vec2::Y * 28.0 * unit, 32.0 * unit);
        let size = MONSTER_SCALE * unit * motion::spring(seconds, 0.3);
        let body = base.sprite().at(at).pivot(200.0, 230.0).stretched(squash * size);
        let flash = if flashes { motion::fade(struck_for, 0.15) } else { 0.0 };
        portrait.draw(canvas, body.turned(0.1 * sway(seconds, 1.8)).flashed(flash), seconds);
        if enemy.hp < enemy.full_hp {
            let (start, length) = (at + vec2(-22.0, 40.0) * unit, Vec2::X * 44.0 * unit);
            canvas.line(start, start + length, 7.0 * field.scale, INK);
            canvas.line(
                start,
                start + length * enemy.hp as f32 / enemy.full_hp as f32,
                5.0 * field.scale,
                LIME,
            );
        }
    }
}

fn draw_hero(
    canvas: &mut Canvas,
    field: FieldView,
    fight: &Fight,
    effects: &Effects,
    context: &Context,
) {
    let (hero, warrior) = (fight.hero(), fight.warrior());
    let (held, center) = (warrior.weapon(), field.place_body(&hero.body));
    // A ring of dots shows how far the weapon reaches.
    for dot in (0..60).filter(|_| fight.outcome().is_none()) {
        let at = center
            + Vec2::from_angle(dot as f32 * 0.1047) * held.kind().handling().reach * field.scale;
        if field.rect.contains(at) {
            canvas.disc(at, 2.5 * field.scale, PAPER.with_alpha(0.3));
        }
    }
    let pose = walker::Pose {
        body: &hero.body,
        facing: hero.facing,
        is_recovering: hero.is_recovering(),
        is_down: warrior.is_dead(),
    };
    let (body, angle) = walker::draw(canvas, field, pose, effects, context);
    let swing = (hero.reload * warrior.attacks_per_second() / TICKS_PER_SECOND as f32)
        .clamp(0.0, 1.0)
        .powi(2);
    let (lunge, lean, size) = match held.kind() {
        WeaponKind::Hands => (10.0 + 60.0 * swing, 0.0, 0.45),
        WeaponKind::Sword => (0.0, -0.8 + 1.5 * swing, 0.6),
        WeaponKind::Axe => (0.0, -1.2 + 2.0 * swing, 0.6),
        WeaponKind::Staff => (30.0 * swing, -0.9 + 0.9 * swing, 0.62),
    };
    let grip = held.kind().points()[0];
    let stamp =
        held.kind().sprite().at(crew::HAND + Vec2::from_angle(angle) * lunge).pivot(grip.x, grip.y);
    weapon::draw(canvas, held, stamp.scaled(size).turned(angle + lean + FRAC_PI_2).on(body));
}

fn draw_missile(canvas: &mut Canvas, field: FieldView, missile: &Missile, weapon: &Weapon) {
    let (at, way) =
        (field.place_body(&missile.bullet.body), field.direction(missile.bullet.velocity));
    let (angle, radius) = (way.to_angle(), missile.bullet.body.radius * field.scale);
    let color = weapon.enchantments().last().map_or(PAPER, |latest| latest.color());
    canvas.streak(
        at - way * 0.08 * field.scale,
        at + way * 0.02 * field.scale,
        radius * 2.6,
        color.with_alpha(0.6),
    );
    let stamp = match weapon.kind() {
        WeaponKind::Hands => Sprite::Fist.at(at).wide(radius * 2.2).turned(angle + FRAC_PI_2),
        WeaponKind::Sword => Sprite::Slash.at(at).wide(radius * 3.2).turned(angle).tinted(color),
        WeaponKind::Axe => {
            Sprite::Axe.at(at).pivot(70.0, 110.0).wide(radius * 2.4).turned(missile.reach * -0.035)
        }
        WeaponKind::Staff => Sprite::Orb.at(at).wide(radius * 3.0),
    };
    canvas.draw(if weapon.is_broken() { stamp.scaled(0.75).tinted(MIST) } else { stamp });
}
