//! The WANTED poster itself: the monster before its swarm, its numbers and its name.

use super::{in_two_lines, write};
use crate::rules::monster::{Ability, Base, Recipe};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use crate::views::art::{portrait, sunburst};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use strum::VariantArray;

const TILT: f32 = -0.03;
// Before the tilt.
const CENTER: Vec2 = vec2(402.0, 314.0);
const HEADLINE: Vec2 = vec2(402.0, 111.0);
/// A little larger than the hole in the paper.
const PORTRAIT: Rect = Rect { x: 79.0, y: 165.0, w: 646.0, h: 312.0 };
const FEET: Vec2 = vec2(402.0, 474.0);
const HP_SEAL: Vec2 = vec2(130.0, 420.0);
const ATTACK_SEAL: Vec2 = vec2(674.0, 420.0);
const NAME: Vec2 = vec2(402.0, 533.0);
const NAME_WIDTH: f32 = 440.0;
const NAME_SIZE: f32 = 37.0;

const SKY: [Color; 2] = [Color::from_hex(0x27589E), Color::from_hex(0x1B3C78)];
/// The rows of the swarm, from the back.
const SHADES: [Color; 2] = [Color::from_hex(0x1A3770), Color::from_hex(0x122552)];

pub fn draw(canvas: &mut Canvas, recipe: &Recipe) {
    let monster = recipe.build();
    canvas.tilted(CENTER, TILT, &mut |canvas| {
        canvas.draw(Sprite::PosterPaper.at(CENTER + vec2(5.0, 9.0)).tinted(INK).faded(0.45));
        canvas.porthole(PORTRAIT, PORTRAIT.size(), &mut |canvas| draw_swarm(canvas, recipe.base));
        canvas.draw(Sprite::PosterPaper.at(CENTER));
        write(canvas, "WANTED", HEADLINE, 460.0, GIANT.sized(118.0).color(INK));
        portrait::standing(canvas, recipe, FEET, Vec2::splat(size_of_the_portrait(recipe)));
        draw_seal(canvas, HP_SEAL, -0.1, Sprite::Heart, "Hp", monster.hp());
        draw_seal(canvas, ATTACK_SEAL, 0.14, Sprite::IconAttack, "Attack", monster.attack());
        draw_name(canvas, &recipe.short_name());
        draw_abilities(canvas, recipe);
    });
}

/// Flames grow with each repeat, and must leave the headline to be read. A Crab is low enough.
fn size_of_the_portrait(recipe: &Recipe) -> f32 {
    match (recipe.base, recipe.count(Ability::Fire)) {
        (Base::Crab, _) | (_, 0) => 0.84,
        (_, 1 | 2) => 0.73,
        _ => 0.67,
    }
}

fn draw_swarm(canvas: &mut Canvas, base: Base) {
    let whole = canvas.view.rect();
    canvas.gradient(whole, SKY);
    sunburst::draw(canvas, whole.at(0.5, 0.55), 520.0, CYAN.with_alpha(0.3));
    for side in [-1.0, 1.0] {
        let mut lurk = |across: f32, down: f32, size: f32, shade: Color| {
            let body = base.sprite().at(whole.at(0.5 + side * across, down)).scaled(size);
            portrait::lurking(canvas, base, body.turned(side * 0.08), shade);
        };
        lurk(0.445, 0.48 - side * 0.03, 0.34, SHADES[0]);
        lurk(0.33, 0.62, 0.3, SHADES[0]);
        lurk(0.47, 0.9, 0.4, SHADES[1]);
        lurk(0.275, 0.9, 0.36, SHADES[1]);
    }
}

fn draw_seal(canvas: &mut Canvas, at: Vec2, tilt: f32, icon: Sprite, name: &str, value: u32) {
    canvas.tilted(at, tilt, &mut |canvas| {
        canvas.draw(Sprite::PosterSeal.at(at));
        canvas.draw(icon.at(at - Vec2::Y * 51.0).wide(44.0));
        write(canvas, &value.to_string(), at - Vec2::Y * 4.0, 74.0, HUGE.sized(46.0).color(PAPER));
        write(canvas, name, at + Vec2::Y * 26.0, 70.0, BODY.sized(17.0).color(MIST));
    });
}

/// On one large line if it is short, and else on two.
fn draw_name(canvas: &mut Canvas, name: &str) {
    let large = HUGE.sized(54.0).color(WAX);
    if canvas.text_width(name, large) <= NAME_WIDTH {
        return write(canvas, name, NAME, NAME_WIDTH, large);
    }
    let [first, second] = in_two_lines(name);
    let usual = HUGE.sized(NAME_SIZE);
    let widest = canvas.text_width(first, usual).max(canvas.text_width(second, usual));
    let style = usual.sized(NAME_SIZE * (NAME_WIDTH / widest).min(1.0));
    write(canvas, first, NAME - Vec2::Y * 19.0, NAME_WIDTH, style.color(INK));
    write(canvas, second, NAME + Vec2::Y * 19.0, NAME_WIDTH, style.color(WAX));
}

/// An icon for each kind, shared out between the two sides of the name.
fn draw_abilities(canvas: &mut Canvas, recipe: &Recipe) {
    let mut kinds = Ability::VARIANTS.to_vec();
    kinds.retain(|&ability| recipe.count(ability) > 0);
    let (left, right) = kinds.split_at(kinds.len().div_ceil(2));
    for (group, side) in [(left, -1.0), (right, 1.0)] {
        let room = Rect::around(NAME + Vec2::X * side * 276.0, vec2(100.0, 74.0));
        let columns = group.len().min(2);
        let rows = group.len().div_ceil(2);
        for (place, ability) in group.iter().enumerate() {
            let cell = room.cell(columns, rows, 0.0, place);
            canvas.draw(ability.icon().at(cell.center()).wide(cell.h.min(50.0)));
        }
    }
}
