//! A monster's picture, built as the monster is: a body, wrapped in one decorator for each kind
//! of ability. Each paints something behind the portrait inside it, and something in front.

use crate::rules::monster::{Ability, Base, Recipe};
use crate::ui::motion::sway;
use crate::ui::theme::{LASER, LIME, ORANGE, WHITE};
use crate::ui::{Canvas, Sprite, Stamp};
use macroquad::math::{Vec2, vec2};

/// A layer stops growing at this many repeats.
const FULL_GROWN: usize = 4;
/// Where a body's feet are on its canvas.
pub const FEET: Vec2 = vec2(200.0, 384.0);

pub trait Portrait {
    /// `body` is a stamp of the base's sprite, and `time` drives the animation.
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32);
}

pub fn of(recipe: &Recipe) -> Box<dyn Portrait> {
    // Innermost first. The order is fixed, so that wings are always behind flames.
    let order = [Ability::Poison, Ability::Fire, Ability::Lasers, Ability::Flying];
    let present = order.into_iter().filter(|&ability| recipe.count(ability) > 0);
    present.fold(Box::new(Body), |inner, ability| {
        let repeats = recipe.count(ability).min(FULL_GROWN);
        let layer = Layer { inner, anatomy: anatomy(recipe.base), repeats };
        match ability {
            Ability::Fire => Box::new(Flames(layer)),
            Ability::Flying => Box::new(Wings(layer)),
            Ability::Lasers => Box::new(Beams(layer)),
            Ability::Poison => Box::new(Ooze(layer)),
        }
    })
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
    eyes: &'static [[f32; 2]],
    mouth: [Vec2; 2],
    hands: [Vec2; 2],
}

fn anatomy(base: Base) -> Anatomy {
    match base {
        Base::Alien => Anatomy {
            right_wing: vec2(244.0, 262.0),
            crown: vec2(200.0, 96.0),
            eyes: &[[131.0, 164.0], [200.0, 146.0], [269.0, 164.0]],
            mouth: [vec2(178.0, 238.0), vec2(229.0, 232.0)],
            hands: [vec2(52.0, 250.0), vec2(350.0, 238.0)],
        },
        Base::Beast => Anatomy {
            right_wing: vec2(260.0, 226.0),
            crown: vec2(200.0, 92.0),
            eyes: &[[164.0, 155.0], [236.0, 155.0]],
            mouth: [vec2(186.0, 242.0), vec2(216.0, 242.0)],
            hands: [vec2(44.0, 372.0), vec2(356.0, 372.0)],
        },
        Base::Undead => Anatomy {
            right_wing: vec2(240.0, 262.0),
            crown: vec2(200.0, 76.0),
            eyes: &[[164.0, 141.0], [238.0, 141.0]],
            mouth: [vec2(180.0, 226.0), vec2(222.0, 224.0)],
            hands: [vec2(54.0, 244.0), vec2(350.0, 208.0)],
        },
    }
}

struct Body;

impl Portrait for Body {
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
        let size = self.0.growth(0.16) * 0.98;
        let flame = |at: Vec2, size: f32, lean: f32| {
            let flicker = vec2(-0.05, 0.08) * sway(time + at.x * 0.37, 2.6) + 1.0;
            let stamp = Sprite::Flame.at(at).pivot(64.0, 172.0).stretched(flicker * size);
            stamp.turned(lean + 0.04 * sway(time + at.x, 1.3)).on(body)
        };
        let halo = 190.0 * size * body.magnification();
        canvas.glow(body.place(anatomy.crown), halo, ORANGE.with_alpha(0.45));
        let places: &[f32] =
            if *repeats > 1 { &[-2.0, 2.0, -1.0, 1.0, 0.0] } else { &[-1.0, 1.0, 0.0] };
        for &place in places {
            let at = anatomy.crown + vec2(46.0 * place, 26.0 + 12.0 * place * place);
            canvas.draw(flame(at, size * (1.0 - 0.16 * place.abs()), 0.227 * place));
        }
        inner.draw(canvas, body, time);
        for hand in anatomy.hands.into_iter().filter(|_| *repeats > 2) {
            canvas.draw(flame(hand + Vec2::Y * 12.0, size * 0.4, 0.0));
        }
    }
}

struct Wings(Layer);

impl Portrait for Wings {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy, repeats } = &self.0;
        let pairs = [(0.62, 0.85, 40.0), (0.92, 0.14, 0.0)];
        for (size, droop, lower) in pairs.into_iter().skip(usize::from(*repeats == 1)) {
            for side in [-1.0, 1.0] {
                let root = vec2(
                    FEET.x + side * (anatomy.right_wing.x - FEET.x),
                    anatomy.right_wing.y + lower,
                );
                let wing =
                    Sprite::Wing.at(root).pivot(20.0, 230.0).scaled(size * self.0.growth(0.08));
                let beat = droop + 0.13 * sway(time + 0.25 - droop * 0.2, 0.9);
                canvas.draw(wing.stretched(vec2(side, 1.0)).turned(side * beat).on(body));
            }
        }
        inner.draw(canvas, body, time);
    }
}

struct Beams(Layer);

impl Portrait for Beams {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy: Anatomy { eyes, .. }, .. } = &self.0;
        inner.draw(canvas, body, time);
        let size = self.0.growth(0.2) * (1.0 + 0.1 * sway(time, 2.2));
        let flare = |at: Vec2| Sprite::Flare.at(at).scaled(size * 0.75).turned(time).on(body);
        for (eye, side) in [(eyes[0], -1.0), (eyes[eyes.len() - 1], 1.0)] {
            let slope = Vec2::from_angle(0.56 + 0.06 * sway(time, 0.35)) * vec2(side, 1.0);
            let end = Vec2::from(eye) + slope * 205.0;
            let (from, to) = (body.place(eye.into()), body.place(end));
            let width = size * body.magnification();
            canvas.streak(from.lerp(to, -0.2), from.lerp(to, 1.2), 44.0 * width, LASER);
            canvas.line(from, to, 10.0 * width, LASER);
            canvas.line(from, to, 4.0 * width, WHITE);
            canvas.draw(flare(end));
        }
        eyes.iter().for_each(|&eye| canvas.draw(flare(eye.into())));
    }
}

struct Ooze(Layer);

impl Portrait for Ooze {
    fn draw(&self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let Layer { inner, anatomy, repeats } = &self.0;
        let size = self.0.growth(0.2);
        canvas.draw(Sprite::Puddle.at(FEET - Vec2::Y * 4.0).scaled(0.7 + 0.2 * size).on(body));
        inner.draw(canvas, body, time);
        let arms = anatomy.hands.into_iter().filter(|_| *repeats > 1);
        for at in anatomy.mouth.into_iter().chain(arms) {
            let stretch = vec2(1.0, 1.0 + 0.15 * sway(time + at.x * 0.11, 0.6)) * size * 0.62;
            canvas.draw(Sprite::Drip.at(at).pivot(24.0, 6.0).stretched(stretch).on(body));
        }
        for index in 0..2 + 2 * repeats {
            let (risen, side) =
                ((time * 0.3 + index as f32 * 0.37).fract(), [-1.0, 1.0][index % 2]);
            let across = side * (110.0 + 9.0 * index as f32) + 8.0 * sway(risen, 2.0);
            let bubble = Sprite::Bubble.at(FEET + vec2(across, -130.0 * risen)).tinted(LIME);
            canvas.draw(
                bubble.scaled(size * (0.3 + 0.4 * risen)).faded(1.0 - risen.powi(4)).on(body),
            );
        }
    }
}
