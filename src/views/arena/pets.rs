//! The pets on deck, and what they have thrown or left lying. None of it is red or pink.

use super::tableau::Tableau;
use crate::rules::arena::{Patch, Pet, RushKind, Throw, ThrowKind};
use crate::rules::field::TICK;
use crate::rules::monster::Ability;
use crate::rules::relic::Relic;
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use crate::views::art::portrait::{self, FEET};
use macroquad::math::{Vec2, vec2};
use std::f32::consts::TAU;

/// Its canvas of 400 is 84 units of the field.
const SCALE: f32 = 0.21;
const UNDER_A_FULL_MOON: f32 = 1.35;
const RIM: f32 = 3.0;
const RIM_COPIES: u32 = 8;
const HEART_ABOVE: f32 = 96.0;
const HOVER: f32 = 12.0;
const SWOOP_HEIGHT: f32 = 26.0;
const LOB_HEIGHT: f32 = 90.0;
const PUFFS: usize = 7;
/// A pet fades between these distances from the captain, down to this opacity.
const STANDING_CLEAR: f32 = 72.0;
const CROWDING: f32 = 44.0;
const FAINTEST: f32 = 0.45;

pub fn draw(canvas: &mut Canvas, tableau: Tableau, pet: &Pet) {
    let Tableau { fight, field, .. } = tableau;
    // Each of a Twin's two bodies is a pet of its own.
    let recipe = fight.encounter().pets[pet.recipe].without(Ability::Twin);
    let seconds = pet.age as f32 * TICK;
    let feet = field.place_body(&pet.body) + Vec2::Y * pet.body.radius * field.scale;
    let step = field.direction(pet.body.step());
    canvas.shadow(feet, 32.0 * field.scale);
    canvas.draw(Sprite::FootRing.at(feet).scaled(0.66 * field.scale).tinted(CYAN));

    let stride = sway(seconds, 2.6) * (step.length() / 4.0).min(1.0);
    let lift = match pet.rush {
        Some(rush) if rush.kind == RushKind::Swoop => SWOOP_HEIGHT,
        _ if recipe.count(Ability::Flying) > 0 => HOVER + 3.0 * sway(seconds, 0.9),
        _ => 7.0 * stride.abs(),
    };
    let at = feet - Vec2::Y * lift * field.scale;
    if let Some(rush) = pet.rush {
        let middle = at - Vec2::Y * 34.0 * field.scale;
        let color = if rush.kind == RushKind::Swoop { CYAN } else { BRASS };
        let way = field.direction(rush.way) * field.scale;
        canvas.streak(middle - way * 190.0, middle + way * 50.0, 84.0 * field.scale, color);
    }

    let is_dozing = fight.pets().are_dozing();
    let slump = if is_dozing { vec2(1.06, 0.86 + 0.03 * sway(seconds, 0.4)) } else { Vec2::ONE };
    let growth = if fight.kit().relics.has(Relic::FullMoon) { UNDER_A_FULL_MOON } else { 1.0 };
    let body = recipe.base.sprite().at(at).pivot(FEET.x, FEET.y);
    let body = body.stretched(slump * growth * SCALE * field.scale);
    let body = body.turned(0.08 * stride + (0.035 * step.x).clamp(-0.45, 0.45));
    let clear = clearness(pet.body.position.distance(fight.hero().body.position));
    // The rim is whole copies, which would show through a faint body.
    canvas.alpha = clear.powi(4);
    for copy in 0..RIM_COPIES {
        let outward = Vec2::from_angle(TAU * copy as f32 / RIM_COPIES as f32) * RIM * field.scale;
        canvas.draw(body.moved_to(at + outward).flashed(1.0).tinted(CYAN));
    }
    canvas.alpha = FAINTEST + (1.0 - FAINTEST) * clear;
    portrait::of_a_pet(&recipe).draw(canvas, body, seconds);
    canvas.alpha = 1.0;

    let above = at - Vec2::Y * HEART_ABOVE * growth * field.scale;
    if is_dozing {
        draw_snores(canvas, above, field.scale, seconds);
    } else {
        let heart = Sprite::Heart.at(above).wide((22.0 + 1.5 * sway(seconds, 1.2)) * field.scale);
        canvas.draw(heart.scaled(1.25).tinted(INK));
        canvas.draw(heart.flashed(1.0).tinted(CYAN));
    }
}

/// From 0 for a pet that is on top of the captain, to 1 for one that stands clear.
fn clearness(distance: f32) -> f32 {
    ((distance - CROWDING) / (STANDING_CLEAR - CROWDING)).clamp(0.0, 1.0)
}

/// Each is a Z of three strokes.
fn draw_snores(canvas: &mut Canvas, from: Vec2, scale: f32, seconds: f32) {
    const Z: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
    for snore in 0..3 {
        let risen = (0.5 * seconds + snore as f32 / 3.0).fract();
        let at = from + vec2(34.0 * risen, 18.0 - 50.0 * risen) * scale;
        let size = (3.0 + 6.0 * risen) * scale;
        for (width, color) in [(7.0, INK), (3.0, CYAN)] {
            for stroke in Z.windows(2) {
                let color = color.with_alpha(1.0 - risen.powi(4));
                canvas.line(at + stroke[0] * size, at + stroke[1] * size, width * scale, color);
            }
        }
    }
}

pub fn draw_fumes(canvas: &mut Canvas, Tableau { field, .. }: Tableau, fumes: &Patch) {
    let seconds = fumes.age as f32 * TICK;
    let at = field.place(fumes.center);
    let radius = fumes.radius * field.scale * motion::spring(seconds, 0.4);
    let alpha = 1.0 - motion::fade(fumes.ticks_left as f32 * TICK, 0.5);
    canvas.glow(at, 1.5 * radius, BRASS.with_alpha(0.5 * alpha));
    for puff in 0..PUFFS {
        let outward = Vec2::from_angle(TAU * puff as f32 / PUFFS as f32 + 0.5 * seconds);
        let width = radius * (0.8 + 0.12 * sway(seconds + scatter(puff).x, 0.8));
        let smoke = Sprite::Smoke.at(at + outward * radius * 0.62).wide(width);
        canvas.draw(smoke.tinted(BRASS.with_alpha(0.45 * alpha)));
    }
    canvas.draw(Sprite::IconSkull.at(at).wide(0.6 * radius).tinted(BRASS.with_alpha(0.7 * alpha)));
}

pub fn draw_throw(canvas: &mut Canvas, tableau: Tableau, throw: &Throw) {
    let field = tableau.field;
    let part = throw.progress();
    let over = field.place(throw.from.lerp(throw.to, part));
    match throw.kind {
        ThrowKind::Bubble => {
            let at = over - Vec2::Y * (12.0 + 6.0 * sway(part, 2.0)) * field.scale;
            let width = (22.0 + 26.0 * part) * field.scale;
            canvas.glow(at, width, CYAN.with_alpha(0.6));
            canvas.draw(Sprite::Spit.at(at).wide(width).tinted(CYAN));
        }
        ThrowKind::Bomb => {
            let at = over - Vec2::Y * 4.0 * part * (1.0 - part) * LOB_HEIGHT * field.scale;
            canvas.shadow(over, 16.0 * field.scale);
            canvas.glow(at, 40.0 * field.scale, CYAN);
            let bomb = Sprite::Bomb.at(at).pivot(48.0, 76.0).scaled(0.36 * field.scale);
            portrait::draw_lit_bomb(canvas, bomb.turned(5.0 * part), tableau.seconds());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::clearness;

    #[test]
    fn a_pet_fades_over_the_captain_but_not_at_heel() {
        assert_eq!(clearness(0.0), 0.0);
        assert!((0.1..0.9).contains(&clearness(58.0)));
        assert_eq!(clearness(74.0), 1.0);
    }
}
