//! A crowded field, for the benchmark.

use super::player::{BULLET_RADIUS, BULLET_SPEED};
use super::{LIVES, Robot, RobotKind, Round};
use crate::rules::field::{Body, Bullet, SIZE};
use crate::rules::geometry::{Vec2, vec2};

/// Slow enough that the robots stay on the field.
const DRIFT: f32 = 6.0;

impl Round {
    /// Tops the field up to these counts, and keeps the player alive. Robots cover the field, and
    /// bullets are fired into them from all over.
    pub fn swarm(&mut self, robots: usize, bullets: usize) {
        self.player.lives = LIVES;
        let salt = self.ticks as usize * 13;
        while self.robots.len() < robots {
            let number = self.robots.len() + salt;
            let position = wrapped_onto_field(number * 37, number * 91);
            let drift = if number.is_multiple_of(2) { DRIFT } else { -DRIFT };
            self.robots.push(Robot::new(RobotKind::Boxy, position, vec2(drift, 0.0)));
        }
        while self.bullets.len() < bullets {
            let number = self.bullets.len() + salt;
            let body = Body::new(wrapped_onto_field(number * 211, number * 53), BULLET_RADIUS);
            self.bullets.push(Bullet { body, velocity: vec2(BULLET_SPEED, 0.0) });
        }
    }
}

fn wrapped_onto_field(x: usize, y: usize) -> Vec2 {
    vec2((x % SIZE.x as usize) as f32, (y % SIZE.y as usize) as f32)
}
