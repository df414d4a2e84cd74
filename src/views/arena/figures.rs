//! Draws a fight: the hazards, the crew, the warrior and the blows in flight.

use crate::rules::arena::{BEAM_WIDTH, Beam, Enemy, Fight, Missile, Patch, WindUp};
use crate::rules::dodge::RobotKind;
use crate::rules::field::{TICK, TICKS_PER_SECOND};
use crate::rules::monster::Base;
use crate::rules::warrior::{Weapon, WeaponKind};
use crate::shell::Context;
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use crate::views::art::portrait::{self, Portrait};
use crate::views::art::{crew, weapon};
use crate::views::deck::{Effects, FieldView, walker};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

pub const ZAP_SECONDS: f32 = 0.25;
/// Units of the field in a unit of a monster's canvas.
const MONSTER_SCALE: f32 = 0.2;
/// A monster with a larger radius than this is drawn larger to match.
const USUAL_RADIUS: f32 = 20.0;
/// A robot's sprite is this many times as wide as its radius.
const ROBOT_WIDTH: f32 = 3.1;

// The seconds that each takes to spring up, or to die away.
const PATCH_SPRING: f32 = 0.2;
const PATCH_FADE: f32 = 0.4;
const ROBOT_SPRING: f32 = 0.15;
const MONSTER_SPRING: f32 = 0.3;
const FLASH_FADE: f32 = 0.15;

const POOL_BUBBLES: u32 = 4;
/// A beam's mark has a dash in about this many units, and the dash fills this share of them.
const DASH_SPACING: f32 = 36.0;
const DASH_SHARE: f32 = 0.55;
const MOST_DASHES: f32 = 50.0;
const REACH_DOTS: u32 = 60;
const RADIANS_PER_DOT: f32 = 0.1047;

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
    for pool in &hazards.pools {
        draw_pool(canvas, field, pool);
    }
    for flame in &hazards.flames {
        draw_flame(canvas, field, flame);
    }
    for beam in &hazards.beams {
        draw_mark(canvas, field, beam);
    }
    draw_crew(canvas, field, fight, context);
    if fight.outcome().is_none() {
        draw_reach(canvas, field, fight);
    }
    draw_hero(canvas, field, fight, effects, context);
    for missile in fight.missiles() {
        draw_missile(canvas, field, missile, fight.warrior().weapon());
    }
}

/// Its radius on screen, as it springs up.
fn patch_radius(patch: &Patch, field: FieldView) -> f32 {
    patch.radius * field.scale * motion::spring(patch.age as f32 * TICK, PATCH_SPRING)
}

/// How much of it shows, as it dies away.
fn patch_alpha(patch: &Patch) -> f32 {
    1.0 - 0.7 * motion::fade(patch.ticks_left as f32 * TICK, PATCH_FADE)
}

fn draw_pool(canvas: &mut Canvas, field: FieldView, pool: &Patch) {
    let at = field.place(pool.center);
    let radius = patch_radius(pool, field);
    let alpha = patch_alpha(pool);
    canvas.disc(at, radius + 3.0 * field.scale, KELP.with_alpha(alpha));
    canvas.disc(at, radius - 2.0 * field.scale, LIME.with_alpha(0.85 * alpha));
    canvas.draw(Sprite::IconSkull.at(at).wide(radius * 0.8).tinted(KELP.with_alpha(0.5 * alpha)));
    for index in 0..POOL_BUBBLES {
        let swell = (pool.age as f32 * TICK * 0.8 + index as f32 * 0.29).fract();
        let spot = at + Vec2::from_angle(index as f32 * 1.7 + pool.center.x) * radius * 0.68;
        canvas.draw(Sprite::Bubble.at(spot).wide(radius * 0.4 * swell).faded(alpha));
    }
}

fn draw_flame(canvas: &mut Canvas, field: FieldView, flame: &Patch) {
    let at = field.place(flame.center);
    let radius = patch_radius(flame, field);
    let alpha = patch_alpha(flame);
    canvas.disc(at, radius, RED.with_alpha(0.3 * alpha));
    let flicker = vec2(1.0, 1.0 + 0.12 * sway(flame.age as f32 * TICK, 2.7));
    let tongue = Sprite::Flame.at(at).pivot(64.0, 125.0).wide(radius * 1.25 * alpha);
    canvas.draw(tongue.stretched(flicker));
}

/// A dashed line that thickens until it strikes.
fn draw_mark(canvas: &mut Canvas, field: FieldView, beam: &Beam) {
    let from = field.place(beam.from);
    let to = field.place(beam.to);
    let band = LASER.with_alpha(0.15 + 0.35 * beam.progress());
    canvas.line(from, to, BEAM_WIDTH * field.scale, band);

    let dashes = (beam.from.distance(beam.to) / DASH_SPACING).ceil().clamp(1.0, MOST_DASHES);
    let width = (2.5 + 3.0 * beam.progress()) * field.scale;
    for dash in 0..dashes as u32 {
        let start = from.lerp(to, dash as f32 / dashes);
        let end = from.lerp(to, (dash as f32 + DASH_SHARE) / dashes);
        canvas.line(start, end, width, PINK);
    }
}

pub fn zap(canvas: &mut Canvas, field: FieldView, beam: Beam, age: f32) {
    let from = field.place(beam.from);
    let to = field.place(beam.to);
    let width = BEAM_WIDTH * field.scale * motion::fade(age, ZAP_SECONDS);
    canvas.line(from, to, width * 2.0, LASER);
    canvas.line(from, to, width, WHITE);
}

fn draw_crew(canvas: &mut Canvas, field: FieldView, fight: &Fight, context: &Context) {
    let Some(monster) = fight.monster() else {
        for robot in fight.enemies() {
            draw_robot(canvas, field, robot);
        }
        return;
    };
    let portrait = portrait::of(monster);
    for enemy in fight.enemies() {
        let figure = Figure { enemy, base: monster.base, portrait: portrait.as_ref() };
        figure.draw(canvas, field, context.flashes());
    }
}

fn draw_robot(canvas: &mut Canvas, field: FieldView, robot: &Enemy) {
    let at = field.place_body(&robot.body);
    let step = field.direction(robot.body.step()) * field.scale;
    let width = robot.body.radius
        * ROBOT_WIDTH
        * field.scale
        * motion::spring(robot.age as f32 * TICK, ROBOT_SPRING);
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
        let unit = field.scale * enemy.body.radius / USUAL_RADIUS;
        let at = field.place_body(&enemy.body);
        let seconds = enemy.age as f32 * TICK;
        let struck_for = match enemy.struck_at {
            Some(age) => seconds - age as f32 * TICK,
            None => motion::LONG_AGO,
        };
        let mut squash = Vec2::ONE + vec2(0.25, -0.25) * motion::wobble(struck_for);
        if let Some(WindUp { direction: line, progress: wound }) = enemy.wind_up() {
            let end = at + field.direction(line) * (80.0 + 190.0 * wound) * field.scale;
            canvas.line(at, end, 40.0 * field.scale, RED.with_alpha(0.12 + 0.25 * wound));
            squash *= Vec2::ONE + vec2(0.15, -0.2) * wound;
        }
        canvas.shadow(at + Vec2::Y * 28.0 * unit, 32.0 * unit);
        let size = MONSTER_SCALE * unit * motion::spring(seconds, MONSTER_SPRING);
        let body = base.sprite().at(at).pivot(200.0, 230.0).stretched(squash * size);
        let flash = if flashes { motion::fade(struck_for, FLASH_FADE) } else { 0.0 };
        let waddle = 0.1 * sway(seconds, 1.8);
        portrait.draw(canvas, body.turned(waddle).flashed(flash), seconds);
        if enemy.hp < enemy.full_hp {
            draw_hp_bar(canvas, field, enemy, unit);
        }
    }
}

/// `unit` is a unit of the field on screen, enlarged for a giant.
fn draw_hp_bar(canvas: &mut Canvas, field: FieldView, enemy: &Enemy, unit: f32) {
    let start = field.place_body(&enemy.body) + vec2(-22.0, 40.0) * unit;
    let whole = Vec2::X * 44.0 * unit;
    let left = whole * enemy.hp as f32 / enemy.full_hp as f32;
    canvas.line(start, start + whole, 7.0 * field.scale, INK);
    canvas.line(start, start + left, 5.0 * field.scale, LIME);
}

/// A ring of dots shows how far the weapon reaches.
fn draw_reach(canvas: &mut Canvas, field: FieldView, fight: &Fight) {
    let center = field.place_body(&fight.hero().body);
    let reach = fight.warrior().weapon().kind().handling().reach;
    for dot in 0..REACH_DOTS {
        let at = center + Vec2::from_angle(dot as f32 * RADIANS_PER_DOT) * reach * field.scale;
        if field.rect.contains(at) {
            canvas.disc(at, 2.5 * field.scale, PAPER.with_alpha(0.3));
        }
    }
}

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
            WeaponKind::Sword => WeaponPose { lunge: 0.0, lean: -0.8 + 1.5 * swing, size: 0.6 },
            WeaponKind::Axe => WeaponPose { lunge: 0.0, lean: -1.2 + 2.0 * swing, size: 0.6 },
            WeaponKind::Staff => {
                WeaponPose { lunge: 30.0 * swing, lean: -0.9 + 0.9 * swing, size: 0.62 }
            }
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
    let hero = fight.hero();
    let warrior = fight.warrior();
    let pose = walker::Pose {
        body: &hero.body,
        facing: hero.facing,
        is_recovering: hero.is_recovering(),
        is_down: warrior.is_dead(),
    };
    let (body, angle) = walker::draw(canvas, field, pose, effects, context);

    let held = warrior.weapon();
    let reload_left = hero.reload * warrior.attacks_per_second() / TICKS_PER_SECOND as f32;
    let swing = reload_left.clamp(0.0, 1.0).powi(2);
    let WeaponPose { lunge, lean, size } = WeaponPose::of(held.kind(), swing);
    let hand = crew::HAND + Vec2::from_angle(angle) * lunge;
    let grip = held.kind().points().grip;
    let stamp = held.kind().sprite().at(hand).pivot(grip.x, grip.y);
    weapon::draw(canvas, held, stamp.scaled(size).turned(angle + lean + FRAC_PI_2).on(body));
}

fn draw_missile(canvas: &mut Canvas, field: FieldView, missile: &Missile, weapon: &Weapon) {
    let at = field.place_body(&missile.bullet.body);
    let way = field.direction(missile.bullet.velocity);
    let angle = way.to_angle();
    let radius = missile.bullet.body.radius * field.scale;
    let color = weapon.enchantments().last().map_or(PAPER, |latest| latest.color());
    let tail = at - way * 0.08 * field.scale;
    let nose = at + way * 0.02 * field.scale;
    canvas.streak(tail, nose, radius * 2.6, color.with_alpha(0.6));
    let stamp = match weapon.kind() {
        WeaponKind::Hands => Sprite::Fist.at(at).wide(radius * 2.2).turned(angle + FRAC_PI_2),
        WeaponKind::Sword => Sprite::Slash.at(at).wide(radius * 3.2).turned(angle).tinted(color),
        WeaponKind::Axe => {
            let spin = missile.reach * -0.035;
            Sprite::Axe.at(at).pivot(70.0, 110.0).wide(radius * 2.4).turned(spin)
        }
        WeaponKind::Staff => Sprite::Orb.at(at).wide(radius * 3.0),
    };
    canvas.draw(if weapon.is_broken() { stamp.scaled(0.75).tinted(MIST) } else { stamp });
}
