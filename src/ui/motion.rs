//! Small curves that give things weight. Each is a function of time, so none holds state.

use macroquad::math::{Vec2, vec2};
use std::f32::consts::TAU;

/// The age of something that has not happened: every curve here has come to rest by then.
pub const LONG_AGO: f32 = 1000.0;

/// Swings between -1 and 1, `rate` times a second.
pub fn sway(time: f32, rate: f32) -> f32 {
    (time * rate * TAU).sin()
}

/// Rises from 0 to 1 in `seconds`, overshooting a little on the way.
pub fn spring(age: f32, seconds: f32) -> f32 {
    let left = 1.0 - (age / seconds).clamp(0.0, 1.0);
    1.0 + left * left * (1.7 - 2.7 * left)
}

/// Falls from 1 to 0 in `seconds`.
pub fn fade(age: f32, seconds: f32) -> f32 {
    1.0 - (age / seconds).clamp(0.0, 1.0)
}

/// Rings about 0 after a knock, for half a second.
pub fn wobble(age: f32) -> f32 {
    sway(age, 5.0) * fade(age, 0.5).powi(2)
}

/// An offset that rattles and dies away, at most 1 long on each axis.
pub fn rattle(age: f32, seconds: f32) -> Vec2 {
    vec2(sway(age, 17.0), sway(age + 0.02, 23.0)) * fade(age, seconds).powi(2)
}

/// A fixed point in the unit square for each `index`, evenly scattered: stars, ripples, bubbles.
pub fn scatter(index: usize) -> Vec2 {
    let mixed = (index as u32 + 1).wrapping_mul(0x9E37_79B9);
    let jitter = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) as f32 / u32::MAX as f32;
    (vec2(0.754_877_7, 0.569_840_3) * index as f32 + vec2(0.09, -0.07) * jitter + 0.5).fract()
}
