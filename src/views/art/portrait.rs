//! A monster's picture, built as the monster is: a body, wrapped in one decorator for each kind
//! of ability. Each paints something behind the portrait inside it, and something in front.

use crate::rules::monster::{Ability, Base, Recipe};
use crate::ui::motion::sway;
use crate::ui::theme::{LASER, LIME, ORANGE, WHITE};
use crate::ui::{Canvas, Sprite, Stamp};
use macroquad::math::{Vec2, vec2};
use strum::IntoEnumIterator;

/// A layer stops growing at this many repeats.
const FULL_GROWN: usize = 4;
// How much larger each repeat makes a layer.
const FLAME_GROWTH: f32 = 0.16;
const WING_GROWTH: f32 = 0.08;
const BEAM_GROWTH: f32 = 0.2;
const OOZE_GROWTH: f32 = 0.2;
/// Where a body's feet are on its canvas.
pub const FEET: Vec2 = vec2(200.0, 384.0);
const LEFT: f32 = -1.0;
const RIGHT: f32 = 1.0;

pub trait Portrait {
    /// `body` is a stamp of the base's sprite, and `time` drives the animation.
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32);
}

/// From the innermost. The order is fixed, so that wings are always behind flames.
fn layer_number(ability: Ability) -> u8 {
    match ability {
        Ability::Poison => 0,
        Ability::Fire => 1,
        Ability::Lasers => 2,
        Ability::Flying => 3,
    }
}

pub fn of(recipe: &Recipe) -> Box<dyn Portrait> {
    let mut portrait: Box<dyn Portrait> = Box::new(BareBody);
    let mut abilities: Vec<Ability> = Ability::iter().collect();
    abilities.sort_by_key(|&ability| layer_number(ability));
    for ability in abilities {
        let repeats = recipe.count(ability).min(FULL_GROWN);
        if repeats == 0 {
            continue;
        }
        let layer = Layer { inner: portrait, anatomy: anatomy(recipe.base), repeats };
        portrait = match ability {
            Ability::Fire => Box::new(Flames(layer)),
            Ability::Flying => Box::new(Wings(layer)),
            Ability::Lasers => Box::new(Beams(layer)),
            Ability::Poison => Box::new(Ooze(layer)),
        };
    }
    portrait
}

/// Draws a monster that stands on `feet`, breathing, or hovers over them if it flies.
pub fn standing(canvas: &mut Canvas, recipe: &Recipe, feet: Vec2, scale: Vec2) {
    let time = canvas.time;
    let breath = vec2(-0.006, 0.012) * sway(time, 0.45) + 1.0;
    let lift = if recipe.count(Ability::Flying) > 0 { 7.0 + 5.0 * sway(time, 0.9) } else { 0.0 };
    let body = recipe.base.sprite().at(feet - Vec2::Y * lift * scale.y).pivot(FEET.x, FEET.y);
    of(recipe).draw(canvas, body.stretched(scale * breath), time);
}

impl Base {
    pub fn sprite(self) -> Sprite {
        match self {
            Base::Alien => Sprite::Alien,
            Base::Beast => Sprite::Beast,
            Base::Undead => Sprite::Undead,
        }
    }
}

impl Ability {
    pub fn icon(self) -> Sprite {
        match self {
            Ability::Fire => Sprite::IconFire,
            Ability::Flying => Sprite::IconFlying,
            Ability::Lasers => Sprite::IconLasers,
            Ability::Poison => Sprite::IconPoison,
        }
    }
}

/// The points of a body's canvas that layers hang from.
#[derive(Clone, Copy)]
struct Anatomy {
    right_wing: Vec2,
    crown: Vec2,
    /// Left to right.
    eyes: &'static [Vec2],
    mouth: [Vec2; 2],
    hands: [Vec2; 2],
}

fn anatomy(base: Base) -> Anatomy {
    match base {
        Base::Alien => Anatomy {
            right_wing: vec2(244.0, 262.0),
            crown: vec2(200.0, 96.0),
            eyes: const { &[vec2(131.0, 164.0), vec2(200.0, 146.0), vec2(269.0, 164.0)] },
            mouth: [vec2(178.0, 238.0), vec2(229.0, 232.0)],
            hands: [vec2(52.0, 250.0), vec2(350.0, 238.0)],
        },
        Base::Beast => Anatomy {
            right_wing: vec2(260.0, 226.0),
            crown: vec2(200.0, 92.0),
            eyes: const { &[vec2(164.0, 155.0), vec2(236.0, 155.0)] },
            mouth: [vec2(186.0, 242.0), vec2(216.0, 242.0)],
            hands: [vec2(44.0, 372.0), vec2(356.0, 372.0)],
        },
        Base::Undead => Anatomy {
            right_wing: vec2(240.0, 262.0),
            crown: vec2(200.0, 76.0),
            eyes: const { &[vec2(164.0, 141.0), vec2(238.0, 141.0)] },
            mouth: [vec2(180.0, 226.0), vec2(222.0, 224.0)],
            hands: [vec2(54.0, 244.0), vec2(350.0, 208.0)],
        },
    }
}

struct BareBody;

impl Portrait for BareBody {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, _time: f32) {
        canvas.draw(body);
    }
}

/// What every decorator holds.
struct Layer {
    inner: Box<dyn Portrait>,
    anatomy: Anatomy,
    repeats: usize,
}

impl Layer {
    /// 1 for a single ability, and `step` more for each repeat.
    fn growth(&self, step: f32) -> f32 {
        1.0 + step * (self.repeats - 1) as f32
    }
}

struct Flames(Layer);

impl Portrait for Flames {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy, repeats } = &self.0;
        let size = self.0.growth(FLAME_GROWTH) * 0.98;
        let flame = |at: Vec2, size: f32, lean: f32| {
            let flicker = vec2(-0.05, 0.08) * sway(time + at.x * 0.37, 2.6) + 1.0;
            let stamp = Sprite::Flame.at(at).pivot(64.0, 172.0).stretched(flicker * size);
            stamp.turned(lean + 0.04 * sway(time + at.x, 1.3)).on(body)
        };
        let halo = 190.0 * size * body.magnification();
        canvas.glow(body.place(anatomy.crown), halo, ORANGE.with_alpha(0.45));
        // The outer flames come first, so that the middle one is in front.
        let places: &[f32] =
            if *repeats > 1 { &[-2.0, 2.0, -1.0, 1.0, 0.0] } else { &[-1.0, 1.0, 0.0] };
        for &place in places {
            let at = anatomy.crown + vec2(46.0 * place, 26.0 + 12.0 * place * place);
            canvas.draw(flame(at, size * (1.0 - 0.16 * place.abs()), 0.227 * place));
        }
        inner.draw(canvas, body, time);
        if *repeats > 2 {
            for hand in anatomy.hands {
                canvas.draw(flame(hand + Vec2::Y * 12.0, size * 0.4, 0.0));
            }
        }
    }
}

struct Wings(Layer);

struct WingPair {
    size: f32,
    /// Radians that the wings hang down by.
    droop: f32,
    below_shoulder: f32,
}

const UPPER_WINGS: WingPair = WingPair { size: 0.92, droop: 0.14, below_shoulder: 0.0 };
const LOWER_WINGS: WingPair = WingPair { size: 0.62, droop: 0.85, below_shoulder: 40.0 };

impl Wings {
    fn draw_pair(&self, canvas: &mut Canvas, body: Stamp, time: f32, pair: &WingPair) {
        let shoulder = self.0.anatomy.right_wing;
        let size = pair.size * self.0.growth(WING_GROWTH);
        let beat = pair.droop + 0.13 * sway(time + 0.25 - pair.droop * 0.2, 0.9);
        for side in [LEFT, RIGHT] {
            let root =
                vec2(FEET.x + side * (shoulder.x - FEET.x), shoulder.y + pair.below_shoulder);
            let wing = Sprite::Wing.at(root).pivot(20.0, 230.0).scaled(size);
            canvas.draw(wing.stretched(vec2(side, 1.0)).turned(side * beat).on(body));
        }
    }
}

impl Portrait for Wings {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        if self.0.repeats > 1 {
            self.draw_pair(canvas, body, time, &LOWER_WINGS);
        }
        self.draw_pair(canvas, body, time, &UPPER_WINGS);
        self.0.inner.draw(canvas, body, time);
    }
}

struct Beams(Layer);

impl Portrait for Beams {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        self.0.inner.draw(canvas, body, time);
        let eyes = self.0.anatomy.eyes;
        let size = self.0.growth(BEAM_GROWTH) * (1.0 + 0.1 * sway(time, 2.2));
        let width = size * body.magnification();
        let slope = Vec2::from_angle(0.56 + 0.06 * sway(time, 0.35));
        let flare = |at: Vec2| Sprite::Flare.at(at).scaled(size * 0.75).turned(time).on(body);
        for side in [LEFT, RIGHT] {
            let eye = if side == LEFT { eyes[0] } else { eyes[eyes.len() - 1] };
            let end = eye + slope * vec2(side, 1.0) * 205.0;
            draw_beam(canvas, body.place(eye), body.place(end), width);
            canvas.draw(flare(end));
        }
        for &eye in eyes {
            canvas.draw(flare(eye));
        }
    }
}

fn draw_beam(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32) {
    canvas.streak(from.lerp(to, -0.2), from.lerp(to, 1.2), 44.0 * width, LASER);
    canvas.line(from, to, 10.0 * width, LASER);
    canvas.line(from, to, 4.0 * width, WHITE);
}

struct Ooze(Layer);

impl Portrait for Ooze {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy, repeats } = &self.0;
        let size = self.0.growth(OOZE_GROWTH);
        canvas.draw(Sprite::Puddle.at(FEET - Vec2::Y * 4.0).scaled(0.7 + 0.2 * size).on(body));
        inner.draw(canvas, body, time);
        for corner in anatomy.mouth {
            canvas.draw(drip(corner, size, time).on(body));
        }
        if *repeats > 1 {
            for hand in anatomy.hands {
                canvas.draw(drip(hand, size, time).on(body));
            }
        }
        let bubbles = 2 + 2 * repeats;
        for index in 0..bubbles {
            canvas.draw(rising_bubble(index, size, time).on(body));
        }
    }
}

fn drip(at: Vec2, size: f32, time: f32) -> Stamp {
    let sag = 1.0 + 0.15 * sway(time + at.x * 0.11, 0.6);
    Sprite::Drip.at(at).pivot(24.0, 6.0).stretched(vec2(1.0, sag) * size * 0.62)
}

fn rising_bubble(index: usize, size: f32, time: f32) -> Stamp {
    let risen = (time * 0.3 + index as f32 * 0.37).fract();
    let side = if index.is_multiple_of(2) { LEFT } else { RIGHT };
    let across = side * (110.0 + 9.0 * index as f32) + 8.0 * sway(risen, 2.0);
    let bubble = Sprite::Bubble.at(FEET + vec2(across, -130.0 * risen)).tinted(LIME);
    bubble.scaled(size * (0.3 + 0.4 * risen)).faded(1.0 - risen.powi(4))
}
