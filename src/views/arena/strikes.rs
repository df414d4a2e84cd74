//! The thing that a warning stands for: a depth charge, a wave, a plane, a shot, a shell or a bomb.
//! Bubbles are drawn here too.

use super::tableau::Tableau;
use crate::rules::arena::{BossKind, Strike, StrikeKind};
use crate::rules::field::TICK;
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use crate::views::art::portrait;
use macroquad::math::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// A wave and a plane come from this far beyond the start of their lanes.
const WAVES_RUN_UP: f32 = 130.0;
const PLANES_RUN_UP: f32 = 900.0;
const PLANES_HEIGHT: f32 = 70.0;
const SHELLS_FALL: f32 = 900.0;
const BOMBS_HEIGHT: f32 = 170.0;
/// A bomb is in the air for this share of its warning, and then lies fizzing.
const BOMBS_FLIGHT: f32 = 0.6;
const BULLET_HITS: usize = 4;

pub fn draw(canvas: &mut Canvas, tableau: Tableau) {
    if tableau.fight.outcome().is_none() {
        for strike in &tableau.fight.hazards().strikes {
            draw_one(canvas, tableau, strike);
        }
    }
}

fn draw_one(canvas: &mut Canvas, tableau: Tableau, strike: &Strike) {
    let field = tableau.field;
    let way = strike.way();
    let angle = way.to_angle();
    let still_to_come = 1.0 - strike.warning();
    let front = strike.area.from.lerp(strike.area.to, strike.front().unwrap_or(0.0));
    match strike.kind {
        StrikeKind::DepthCharge => {
            let rock = 0.1 * sway(tableau.seconds(), 5.0);
            let barrel = Sprite::DepthCharge.at(front).scaled(1.1).turned(angle - FRAC_PI_2 + rock);
            canvas.draw(field.lay(barrel));
        }
        StrikeKind::Wave => {
            let wave =
                Sprite::Breaker.at(front - way * WAVES_RUN_UP * still_to_come).pivot(80.0, 100.0);
            canvas.draw(
                field.lay(wave.stretched(vec2(1.4, 1.0)).turned(angle).faded(strike.warning())),
            );
        }
        StrikeKind::Strafe => {
            draw_plane(canvas, tableau, strike, front - way * PLANES_RUN_UP * still_to_come);
        }
        StrikeKind::Broadside if strike.front().is_some() => {
            for barrel in [-0.6, 0.0, 0.6] {
                let ball = front + way.perp() * barrel * strike.area.radius;
                let tail = field.place(ball - way * 170.0);
                canvas.streak(tail, field.place(ball + way * 20.0), 30.0 * field.scale, ORANGE);
                canvas.draw(field.lay(Sprite::Cannonball.at(ball)));
            }
        }
        StrikeKind::Shell => {
            let at = field.place(front) - Vec2::Y * SHELLS_FALL * still_to_come * field.scale;
            let is_iron = tableau.fight.encounter().boss == Some(BossKind::IronAdmiral);
            let sprite = if is_iron { Sprite::Cannonball } else { Sprite::Goo };
            canvas.streak(at - Vec2::Y * 110.0 * field.scale, at, 34.0 * field.scale, LASER);
            canvas.draw(sprite.at(at).wide(40.0 * field.scale));
        }
        StrikeKind::Bomb => draw_bomb(canvas, tableau, strike),
        _ => {}
    }
}

fn draw_bomb(canvas: &mut Canvas, tableau: Tableau, strike: &Strike) {
    let field = tableau.field;
    let flown = (strike.warning() / BOMBS_FLIGHT).min(1.0);
    let mark = strike.area.from;
    let over = field.place(strike.thrower.unwrap_or(mark).lerp(mark, flown));
    let at = over - Vec2::Y * 4.0 * flown * (1.0 - flown) * BOMBS_HEIGHT * field.scale;
    let swell = 0.42 + 0.25 * (strike.warning() - BOMBS_FLIGHT).max(0.0);
    canvas.glow(at, 44.0 * field.scale, LASER);
    let bomb = Sprite::Bomb.at(at).pivot(48.0, 76.0).scaled(swell * field.scale);
    portrait::draw_lit_bomb(canvas, bomb.turned(TAU * flown), tableau.seconds());
}

pub fn draw_bubbles(canvas: &mut Canvas, Tableau { fight, field, .. }: Tableau) {
    if fight.outcome().is_some() {
        return;
    }
    for bubble in &fight.hazards().bubbles {
        let at = field.place_body(&bubble.body);
        let seconds = bubble.age as f32 * TICK;
        let width = 2.6 * bubble.body.radius * field.scale * motion::spring(seconds, 0.2);
        let wobble = Vec2::ONE + vec2(0.08, -0.08) * sway(seconds, 2.4);
        canvas.glow(at, width, LASER.with_alpha(0.7));
        canvas.draw(Sprite::Spit.at(at).wide(width).stretched(wobble).tinted(LASER));
        canvas.disc(at - 0.16 * width, 0.1 * width, WHITE);
    }
}

fn draw_plane(canvas: &mut Canvas, tableau: Tableau, strike: &Strike, over: Vec2) {
    let field = tableau.field;
    let way = strike.way();
    if strike.front().is_some() {
        for hit in 0..BULLET_HITS {
            let spot = scatter(if tableau.flashes { hit + strike.age as usize / 3 } else { hit });
            let at =
                over - way * 90.0 * spot.x + way.perp() * strike.area.radius * (2.0 * spot.y - 1.0);
            canvas.draw(Sprite::HitStar.at(field.place(at)).wide(30.0 * field.scale));
        }
    }
    let shadow = field.lay(Sprite::Plane.at(over - way * 60.0).turned(way.to_angle()));
    canvas.draw(shadow.tinted(INK.with_alpha(0.35)));
    canvas.draw(
        shadow.moved_to(shadow.position() - Vec2::Y * PLANES_HEIGHT * field.scale).scaled(1.2),
    );
}
