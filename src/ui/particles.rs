//! Debris, sparks and splashes: sprites that are thrown, fade, and affect nothing.

use super::canvas::Canvas;
use super::motion;
use super::palette::WHITE;
use super::sprites::Sprite;
use crate::rules::dice::{Dice, Purpose, Seed};
use macroquad::color::Color;
use macroquad::math::Vec2;
use rand::RngExt;
use std::f32::consts::TAU;

/// Past this many, new ones are not made.
const LIMIT: usize = 400;
/// How quickly a thrown particle slows, per second.
const DRAG: f32 = 4.0;

/// A kind of particle.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub sprite: Sprite,
    pub tint: Color,
    pub first_width: f32,
    pub last_width: f32,
    pub seconds: f32,
    /// The most that it is thrown at, in any direction. One that is thrown also spins.
    pub speed: f32,
}

impl Particle {
    /// One that swells where it is.
    pub const fn puff(sprite: Sprite, from: f32, to: f32, seconds: f32) -> Particle {
        Particle { sprite, tint: WHITE, first_width: from, last_width: to, seconds, speed: 0.0 }
    }

    /// One that flies off and dwindles.
    pub const fn shard(sprite: Sprite, width: f32, speed: f32) -> Particle {
        Particle {
            sprite,
            tint: WHITE,
            first_width: width,
            last_width: width * 0.5,
            seconds: 0.6,
            speed,
        }
    }

    pub const fn tinted(self, tint: Color) -> Particle {
        Particle { tint, ..self }
    }
}

struct Airborne {
    kind: Particle,
    origin: Vec2,
    velocity: Vec2,
    angle: f32,
    age: f32,
}

pub struct Particles {
    live: Vec<Airborne>,
    dice: Dice,
}

impl Default for Particles {
    fn default() -> Particles {
        Particles { live: Vec::new(), dice: Seed(0).dice(Purpose::Effects, 0) }
    }
}

impl Particles {
    pub fn emit(&mut self, kind: Particle, count: usize, origin: Vec2) {
        for _ in 0..count.min(LIMIT - self.live.len()) {
            let angle = self.dice.random_range(0.0..TAU);
            let velocity = Vec2::from_angle(angle) * kind.speed * self.dice.random_range(0.4..1.0);
            self.live.push(Airborne { kind, origin, velocity, angle, age: 0.0 });
        }
    }

    pub fn update(&mut self, seconds: f32) {
        for particle in &mut self.live {
            particle.age += seconds;
        }
        self.live.retain(|particle| particle.age < particle.kind.seconds);
    }

    /// `place` takes the points given to [`emit`](Self::emit) to the screen, at `scale`.
    pub fn draw(&self, canvas: &mut Canvas, scale: f32, place: impl Fn(Vec2) -> Vec2) {
        for Airborne { kind, origin, velocity, angle, age } in &self.live {
            let left = motion::fade(*age, kind.seconds);
            let travel = (1.0 - (-DRAG * age).exp()) / DRAG;
            let width = kind.last_width + (kind.first_width - kind.last_width) * left.powi(3);
            let stamp = kind.sprite.at(place(*origin + *velocity * travel)).wide(width * scale);
            let angle = angle + travel * kind.speed * 0.06;
            canvas.draw(stamp.turned(angle).tinted(kind.tint).faded((left * 2.5).min(1.0)));
        }
    }
}
