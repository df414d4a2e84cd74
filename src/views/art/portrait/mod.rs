//! A monster's picture, built as the monster is: a body, wrapped in one decorator for each kind
//! of ability. Each paints something behind the portrait inside it, and something in front.

mod anatomy;
mod layers;
mod sea_layers;

pub use sea_layers::draw_lit_bomb;

use crate::rules::monster::{Ability, Base, Recipe};
use crate::ui::motion::sway;
use crate::ui::theme::BRASS;
use crate::ui::{Canvas, Sprite, Stamp};
use anatomy::Anatomy;
use layers::{Beams, Flames, Ooze, Wings};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use sea_layers::{Bandolier, Double, Horned, Icicles};
use strum::VariantArray;

/// A layer stops growing at this many repeats.
const FULL_GROWN: usize = 4;
/// Where a body's feet are on its canvas.
pub const FEET: Vec2 = vec2(200.0, 384.0);
const LEFT: f32 = -1.0;
const RIGHT: f32 = 1.0;

pub trait Portrait {
    /// `body` is a stamp of the base's sprite, and `time` drives the animation.
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32);
}

/// A tame monster wears a hat, and none of its layers has the colour of danger.
#[derive(Clone, Copy, PartialEq)]
enum Temper {
    Wild,
    Tame,
}

/// From the innermost. The order is fixed, so that wings are always behind flames.
fn layer_number(ability: Ability) -> u8 {
    match ability {
        Ability::Horns => 0,
        Ability::Poison => 1,
        Ability::Frost => 2,
        Ability::Fire => 3,
        Ability::Bombs => 4,
        Ability::Lasers => 5,
        Ability::Flying => 6,
        Ability::Twin => 7,
    }
}

pub fn of(recipe: &Recipe) -> Box<dyn Portrait> {
    wrap(Box::new(BareBody), recipe, Temper::Wild)
}

pub fn of_a_pet(recipe: &Recipe) -> Box<dyn Portrait> {
    wrap(Box::new(HattedBody(recipe.base)), recipe, Temper::Tame)
}

fn wrap(mut portrait: Box<dyn Portrait>, recipe: &Recipe, temper: Temper) -> Box<dyn Portrait> {
    let base = recipe.base;
    let mut abilities = Ability::VARIANTS.to_vec();
    abilities.sort_by_key(|&ability| layer_number(ability));
    for ability in abilities {
        let repeats = recipe.count(ability).min(FULL_GROWN);
        if repeats == 0 {
            continue;
        }
        let layer = Layer { inner: portrait, base, anatomy: Anatomy::of(base), repeats, temper };
        portrait = match ability {
            Ability::Fire => Box::new(Flames(layer)),
            Ability::Flying => Box::new(Wings(layer)),
            Ability::Lasers => Box::new(Beams(layer)),
            Ability::Poison => Box::new(Ooze(layer)),
            Ability::Frost => Box::new(Icicles(layer)),
            Ability::Horns => Box::new(Horned(layer)),
            Ability::Bombs => Box::new(Bandolier(layer)),
            Ability::Twin => Box::new(Double(layer)),
        };
    }
    portrait
}

/// Draws a monster that stands on `feet`, breathing, or hovers over them if it flies.
pub fn standing(canvas: &mut Canvas, recipe: &Recipe, feet: Vec2, scale: Vec2) {
    let time = canvas.time;
    of(recipe).draw(canvas, breathing(recipe, feet, scale, time), time);
}

/// The same monster as a pet.
pub fn tamed(canvas: &mut Canvas, recipe: &Recipe, feet: Vec2, scale: Vec2) {
    let time = canvas.time;
    of_a_pet(recipe).draw(canvas, breathing(recipe, feet, scale, time), time);
}

/// A bare body in the dark, of which only the shape and the eyes show.
pub fn lurking(canvas: &mut Canvas, base: Base, body: Stamp, shade: Color) {
    canvas.draw(body.flashed(1.0).tinted(shade));
    for &eye in Anatomy::of(base).eyes {
        let scowl = 0.4 * ((FEET.x - eye.x) / 30.0).clamp(-1.0, 1.0);
        let slit = Sprite::Disc.at(eye).wide(40.0).stretched(vec2(1.0, 0.42)).turned(scowl);
        canvas.draw(slit.tinted(BRASS).on(body));
    }
}

fn breathing(recipe: &Recipe, feet: Vec2, scale: Vec2, time: f32) -> Stamp {
    let breath = vec2(-0.006, 0.012) * sway(time, 0.45) + 1.0;
    let lift = if recipe.count(Ability::Flying) > 0 { 7.0 + 5.0 * sway(time, 0.9) } else { 0.0 };
    let body = recipe.base.sprite().at(feet - Vec2::Y * lift * scale.y).pivot(FEET.x, FEET.y);
    body.stretched(scale * breath)
}

struct BareBody;

impl Portrait for BareBody {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, _time: f32) {
        canvas.draw(body);
    }
}

struct HattedBody(Base);

impl Portrait for HattedBody {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        canvas.draw(body);
        let hat = Sprite::PetHat.at(Anatomy::of(self.0).brim).pivot(80.0, 96.0).scaled(1.25);
        canvas.draw(hat.turned(-0.1 + 0.03 * sway(time, 0.45)).on(body));
    }
}

/// What every decorator holds.
struct Layer {
    inner: Box<dyn Portrait>,
    base: Base,
    anatomy: Anatomy,
    repeats: usize,
    temper: Temper,
}

impl Layer {
    /// 1 for a single ability, and `step` more for each repeat.
    fn growth(&self, step: f32) -> f32 {
        1.0 + step * (self.repeats - 1) as f32
    }
}

/// A point on the right of a body, or its mirror image on the left.
fn on_side(right: Vec2, side: f32) -> Vec2 {
    vec2(FEET.x + side * (right.x - FEET.x), right.y)
}
