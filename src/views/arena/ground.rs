//! What lies on the deck: open hatches, plates, ice, fumes, pools, flames and doubloons.

use super::tableau::Tableau;
use super::{pets, warnings};
use crate::rules::arena::decks::{DeckHazard, Gun};
use crate::rules::arena::{Opening, Patch};
use crate::rules::field::TICK;
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use crate::views::deck::FieldView;
use macroquad::math::{Vec2, vec2};

const PATCH_FADE: f32 = 0.4;
const POOL_BUBBLES: u32 = 4;
/// A doubloon hops this high, for this long, when it falls.
const HOP_HEIGHT: f32 = 34.0;
const HOP_SECONDS: f32 = 0.35;

pub fn draw(canvas: &mut Canvas, tableau: Tableau) {
    let Tableau { fight, field, .. } = tableau;
    if let DeckHazard::Broadsides(guns) = fight.plan().hazard {
        for (place, gun) in guns.iter().enumerate() {
            draw_plate(canvas, tableau, gun, fight.hazards().is_ready(place));
        }
    }
    for ice in &fight.hazards().ice {
        draw_ice(canvas, field, ice);
    }
    for fumes in &fight.pets().fumes {
        pets::draw_fumes(canvas, tableau, fumes);
    }
    for opening in fight.openings() {
        draw_opening(canvas, tableau, opening);
    }
    for pool in &fight.hazards().pools {
        draw_pool(canvas, field, pool);
    }
    for flame in &fight.hazards().flames {
        draw_flame(canvas, field, flame);
    }
}

fn draw_plate(canvas: &mut Canvas, tableau: Tableau, gun: &Gun, is_ready: bool) {
    let field = tableau.field;
    let plate = field.lay(Sprite::Plate.at(gun.plate).turned(gun.aim.to_angle()));
    if is_ready {
        let pulse = 0.45 + 0.15 * sway(tableau.seconds(), 1.0);
        canvas.glow(field.place(gun.plate), 80.0 * field.scale, CYAN.with_alpha(pulse));
        canvas.draw(plate);
    } else {
        canvas.draw(plate.scaled(0.92).tinted(SLATE));
    }
}

fn draw_opening(canvas: &mut Canvas, tableau: Tableau, opening: &Opening) {
    let field = tableau.field;
    let rattle = motion::rattle(tableau.seconds() % 0.3, 1.0) * 3.0 * opening.warning();
    if tableau.fight.plan().lift == Some(opening.at) {
        canvas.draw(field.lay(Sprite::LiftOpen.at(opening.at + rattle)));
    } else {
        warnings::fill_circle(canvas, field, warnings::around_a_hatch(opening), opening.warning());
        canvas.draw(Sprite::HatchOpen.at(field.place(opening.at + rattle)).scaled(field.scale));
    }
}

/// Its radius on screen. It hurts once it has grown to the full.
fn patch_radius(patch: &Patch, field: FieldView) -> f32 {
    patch.radius * field.scale * patch.ripeness()
}

/// How much of it shows, as it dies away.
fn patch_alpha(patch: &Patch) -> f32 {
    1.0 - 0.7 * motion::fade(patch.ticks_left as f32 * TICK, PATCH_FADE)
}

/// It lies on pink, unlike any ice of the player's.
fn draw_ice(canvas: &mut Canvas, field: FieldView, ice: &Patch) {
    let at = field.place(ice.center);
    let alpha = patch_alpha(ice);
    canvas.disc(at, ice.radius * field.scale, LASER.with_alpha(0.45 * alpha));
    let sheet = Sprite::IcePatch.at(at).wide(1.8 * patch_radius(ice, field));
    canvas.draw(sheet.turned(ice.center.x).faded(0.75 * alpha));
    canvas.draw(
        Sprite::DangerRing
            .at(at)
            .wide(2.0 * ice.radius * field.scale)
            .tinted(PINK.with_alpha(alpha)),
    );
}

fn draw_pool(canvas: &mut Canvas, field: FieldView, pool: &Patch) {
    let at = field.place(pool.center);
    let radius = patch_radius(pool, field);
    let alpha = patch_alpha(pool);
    canvas.disc(at, pool.radius * field.scale, LASER.with_alpha(0.3 * alpha));
    canvas.disc(at, radius * 0.94, KELP.with_alpha(alpha));
    canvas.disc(at, radius * 0.86, LIME.with_alpha(0.7 * alpha));
    canvas.draw(Sprite::IconSkull.at(at).wide(radius * 0.8).tinted(KELP.with_alpha(0.5 * alpha)));
    for index in 0..POOL_BUBBLES {
        let swell = (pool.age as f32 * TICK * 0.8 + index as f32 * 0.29).fract();
        let spot = at + Vec2::from_angle(index as f32 * 1.7 + pool.center.x) * radius * 0.62;
        canvas.draw(Sprite::Bubble.at(spot).wide(radius * 0.35 * swell).faded(alpha));
    }
}

/// It is pinker than the fire that the player lights.
fn draw_flame(canvas: &mut Canvas, field: FieldView, flame: &Patch) {
    let at = field.place(flame.center);
    let alpha = patch_alpha(flame);
    canvas.disc(at, flame.radius * field.scale, LASER.with_alpha(0.45 * alpha));
    let flicker = vec2(1.0, 1.0 + 0.12 * sway(flame.age as f32 * TICK, 2.7));
    let tongue =
        Sprite::Flame.at(at).pivot(64.0, 135.0).wide(patch_radius(flame, field) * 1.3 * alpha);
    canvas.draw(tongue.stretched(flicker).tinted(PINK));
}

pub fn draw_doubloons(canvas: &mut Canvas, Tableau { fight, field, .. }: Tableau) {
    if fight.outcome().is_some() {
        return;
    }
    for coin in &fight.loot().on_deck {
        let seconds = coin.age as f32 * TICK;
        let risen = (seconds / HOP_SECONDS).min(1.0);
        let hop = 4.0 * risen * (1.0 - risen) * HOP_HEIGHT;
        let at = field.place_body(&coin.body) - Vec2::Y * hop * field.scale;
        let step = field.direction(coin.body.step()) * field.scale;
        if step != Vec2::ZERO {
            canvas.streak(at - step * 5.0, at + step, 16.0 * field.scale, BRASS.with_alpha(0.7));
        }
        let spin = 0.65 + 0.35 * sway(seconds + coin.body.previous.y * 0.01, 1.2);
        canvas.draw(Sprite::Doubloon.at(at).stretched(vec2(spin, 1.0) * 0.85 * field.scale));
    }
}
