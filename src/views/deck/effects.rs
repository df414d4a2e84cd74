//! Debris, the shake and the flash. They follow from events and never touch the game.

use super::FieldView;
use crate::shell::Context;
use crate::ui::motion::{self, LONG_AGO};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Particle, Particles, Sprite};
use crate::views::art::room;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const SHAKE_SECONDS: f32 = 0.35;
const NUMBER_SECONDS: f32 = 0.6;
/// More would hide the deck. The oldest makes way.
const MOST_NUMBERS: usize = 12;
const OUTLINE: [Vec2; 4] = [vec2(-1.5, -1.5), vec2(1.5, -1.5), vec2(-1.5, 2.0), vec2(1.5, 2.0)];

pub struct Effects {
    pub particles: Particles,
    /// Seconds since the player was hurt.
    pub hurt_age: f32,
    shake_age: f32,
    shake_size: f32,
    numbers: Vec<Number>,
}

/// Damage, floating up from where it was done.
struct Number {
    at: Vec2,
    text: String,
    size: f32,
    color: Color,
    /// How far above `at` it starts, on screen.
    lift: f32,
    age: f32,
}

impl Default for Effects {
    fn default() -> Effects {
        Effects {
            particles: Particles::default(),
            hurt_age: LONG_AGO,
            shake_age: LONG_AGO,
            shake_size: 0.0,
            numbers: Vec::new(),
        }
    }
}

impl Effects {
    pub fn update(&mut self, seconds: f32) {
        self.particles.update(seconds);
        self.hurt_age += seconds;
        self.shake_age += seconds;
        for number in &mut self.numbers {
            number.age += seconds;
        }
        self.numbers.retain(|number| number.age < NUMBER_SECONDS);
    }

    /// Shakes the deck by `size` units, unless it is already shaking harder.
    pub fn jolt(&mut self, size: f32) {
        if size >= self.shake_size * motion::fade(self.shake_age, SHAKE_SECONDS) {
            self.shake_age = 0.0;
            self.shake_size = size;
        }
    }

    pub fn shake(&self) -> Vec2 {
        motion::rattle(self.shake_age, SHAKE_SECONDS) * self.shake_size
    }

    pub fn hurt(&mut self) {
        self.hurt_age = 0.0;
        self.jolt(14.0);
    }

    /// A robot blown to pieces.
    pub fn wreck(&mut self, at: Vec2, color: Color) {
        self.particles.emit(Particle::puff(Sprite::Ring, 30.0, 140.0, 0.3).tinted(color), 1, at);
        self.particles.emit(Particle::shard(Sprite::Round, 13.0, 420.0).tinted(color), 5, at);
        self.particles.emit(Particle::shard(Sprite::Cog, 24.0, 380.0), 2, at);
        self.particles.emit(Particle::shard(Sprite::Bolt, 22.0, 380.0), 2, at);
        self.particles.emit(Particle::puff(Sprite::Burst, 40.0, 104.0, 0.26), 1, at);
        self.jolt(3.5);
    }

    pub fn number(&mut self, at: Vec2, damage: u32, is_critical: bool, color: Color) {
        let (text, size) =
            if is_critical { (format!("{damage}!"), 34.0) } else { (damage.to_string(), 24.0) };
        let aside = motion::scatter(self.numbers.len() + damage as usize) * 30.0 - 15.0;
        if self.numbers.len() == MOST_NUMBERS {
            self.numbers.remove(0);
        }
        self.numbers.push(Number { at: at + aside, text, size, color, lift: 24.0, age: 0.0 });
    }

    /// What the player has lost. It starts above their hat, so that it hides nothing of them.
    pub fn number_over_a_head(&mut self, at: Vec2, damage: u32) {
        self.number(at, damage, false, PINK);
        if let Some(number) = self.numbers.last_mut() {
            number.lift = 70.0;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, field: FieldView, context: &Context) {
        self.particles.draw(canvas, field.scale, |point| field.place(point));
        self.finish(canvas, field, context);
    }

    /// Ends the picture of the field, with the numbers and the flash.
    pub fn finish(&self, canvas: &mut Canvas, field: FieldView, context: &Context) {
        for Number { at, text, size, color, lift, age } in &self.numbers {
            let at = field.place(*at) - Vec2::Y * (lift + 44.0 * age.sqrt()) * field.scale;
            let rect = Rect::around(at, Vec2::splat(120.0));
            let style = LABEL.sized(size * canvas.view.pick(1.0, 0.75)).centered();
            canvas.alpha = 1.0 - motion::fade(NUMBER_SECONDS - age, 0.25);
            canvas.repeated(&OUTLINE, |canvas| canvas.text(text, rect, style.color(INK)));
            canvas.text(text, rect, style.color(*color));
        }
        canvas.settle();
        if context.flashes() && self.hurt_age < 0.5 {
            room::edges(canvas, RED.with_alpha(0.7 * motion::fade(self.hurt_age, 0.5)));
        }
    }
}
