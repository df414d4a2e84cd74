//! Draws a round: the captain, the robots, the bullets and the warnings.

use crate::rules::captain::Captain;
use crate::rules::dodge::{Player, Robot, RobotKind, Round, Warning};
use crate::rules::field::{SIZE, TICK};
use crate::shell::Context;
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use crate::views::art::crew;
use crate::views::deck::{Effects, FieldView, walker};
use macroquad::math::Vec2;
use strum::IntoEnumIterator;

/// A robot's sprite is this many of its radii wide: a little more than what can hurt.
const ROBOT_WIDTH: f32 = 3.1;
/// With more robots than this, shadows, trails and swaying would only be a blur, and are left out.
const CROWD: usize = 250;
/// In radians a second.
const LOOPYS_SPIN: f32 = 11.0;
const WARNING_WIDTH: f32 = 70.0;

/// `is_down` lays the captain on the deck.
/// Who holds the gun.
#[derive(Clone, Copy)]
pub struct Sailor {
    pub captain: Captain,
    pub is_down: bool,
}

pub fn draw(
    canvas: &mut Canvas,
    field: FieldView,
    round: &Round,
    effects: &Effects,
    context: &Context,
    sailor: Sailor,
) {
    for warning in round.warnings() {
        draw_warning(canvas, field, warning);
    }
    let is_crowded = round.robots().len() > CROWD;
    if !is_crowded {
        for robot in round.robots() {
            draw_wake(canvas, field, robot);
        }
    }
    for bullet in round.bullets() {
        let at = field.place_body(&bullet.body);
        let radius = bullet.body.radius * field.scale;
        let tail = at - field.direction(bullet.velocity) * 0.07 * field.scale;
        canvas.streak(tail, at.lerp(tail, -0.3), radius * 2.6, BRASS.with_alpha(0.7));
        canvas.draw(Sprite::Bullet.at(at).wide(radius * 2.7));
    }
    draw_player(canvas, field, round.player(), effects, context, sailor);
    if is_crowded {
        draw_crowd(canvas, field, round.robots());
    } else {
        for robot in round.robots() {
            draw_robot(canvas, field, robot);
        }
    }
}

fn draw_crowd(canvas: &mut Canvas, field: FieldView, crowd: &[Robot]) {
    let width = crowd[0].body().radius * ROBOT_WIDTH * field.scale;
    for kind in RobotKind::iter() {
        let robots = crowd.iter().filter(|robot| robot.kind() == kind);
        let places = robots.map(|robot| field.place_body(robot.body()));
        canvas.draw_many(kind.sprite().at(Vec2::ZERO).wide(width), places);
    }
}

pub fn draw_player(
    canvas: &mut Canvas,
    field: FieldView,
    player: &Player,
    effects: &Effects,
    context: &Context,
    sailor: Sailor,
) {
    let at = field.place_body(player.body());
    if player.is_dashing() {
        let behind = at - field.direction(player.body().step()) * 9.0 * field.scale;
        canvas.streak(behind, at, 54.0 * field.scale, MIST.with_alpha(0.7));
    }
    let pose = walker::Pose {
        body: player.body(),
        facing: player.facing(),
        is_recovering: player.is_recovering(),
        captain: sailor.captain,
        is_down: sailor.is_down,
    };
    let (body, angle) = walker::draw(canvas, field, pose, effects, context);
    if sailor.is_down {
        return;
    }
    crew::blunderbuss(canvas, body, angle, player.recoil());
    if player.recoil() > 0.75 {
        let muzzle = body.place(crew::HAND + Vec2::from_angle(angle) * 120.0);
        canvas.glow(muzzle, 34.0 * field.scale, BRASS);
    }
    if player.dash_charge() < 1.0 {
        let start = at + Vec2::new(-20.0, 46.0) * field.scale;
        let length = Vec2::X * 40.0 * field.scale;
        canvas.line(start, start + length, 5.0 * field.scale, INK);
        canvas.line(start, start + length * player.dash_charge(), 5.0 * field.scale, MIST);
    }
}

/// What lies under a robot: its shadow, its exhaust, and the line that it is about to rush along.
fn draw_wake(canvas: &mut Canvas, field: FieldView, robot: &Robot) {
    let at = field.place_body(robot.body());
    let way = field.direction(way_of(robot));
    let radius = robot.body().radius * field.scale;
    let color = robot.kind().color();
    canvas.shadow(at + Vec2::Y * radius * 1.5, radius * 1.2);
    let (length, alpha) = match robot.wind_up() {
        Some(wound) => (4.0 + 14.0 * wound, 0.2 + 0.4 * wound),
        None => (-1.8 - robot.body().step().length() * 0.4, 0.7),
    };
    canvas.streak(at, at + way * radius * length, radius * 1.1, color.with_alpha(alpha));
}

/// The way that it moves, or while it stands still the way that it points.
fn way_of(robot: &Robot) -> Vec2 {
    robot.body().step().try_normalize().unwrap_or(robot.direction())
}

fn draw_robot(canvas: &mut Canvas, field: FieldView, robot: &Robot) {
    let seconds = robot.age() as f32 * TICK;
    let wound = robot.wind_up().unwrap_or(0.0);
    let tremble = motion::rattle(seconds % 0.2, 1.0) * 3.0 * wound * field.scale;
    let lean = match robot.kind() {
        RobotKind::Spiky => sway(seconds, 2.0) * 0.2,
        // Its picture swims down the screen.
        RobotKind::Wavy => Vec2::Y.angle_between(field.direction(way_of(robot))),
        // It stops spinning to take aim.
        RobotKind::Loopy if robot.wind_up().is_some() => 0.0,
        RobotKind::Loopy => seconds * LOOPYS_SPIN,
        RobotKind::Boxy | RobotKind::Roundy => {
            field.direction(robot.direction()).x * 0.22 + sway(seconds, 1.1) * 0.06
        }
    };
    let width = robot.body().radius * ROBOT_WIDTH * field.scale * (1.0 + 0.12 * wound);
    let body = robot.kind().sprite().at(field.place_body(robot.body()) + tremble);
    crew::robot(canvas, robot.kind(), body.wide(width).turned(lean));
}

fn draw_warning(canvas: &mut Canvas, field: FieldView, warning: &Warning) {
    let margin = Vec2::splat(WARNING_WIDTH * 0.38);
    let spot = warning.entry.clamp(margin, SIZE - margin);
    let at = field.place(spot);
    let outward = field.direction(warning.entry - spot);
    let width = WARNING_WIDTH * field.scale * motion::spring(warning.progress(), 0.25);
    let ripple = (warning.progress() * 2.0).fract();
    canvas.draw(
        Sprite::Ring.at(at).wide(width * (0.7 + 0.7 * ripple)).tinted(RED).faded(1.0 - ripple),
    );
    canvas.draw(Sprite::Warning.at(at).wide(width).turned(outward.to_angle()));
    canvas.draw(warning.kind.sprite().at(at).wide(width * 0.46));
}
