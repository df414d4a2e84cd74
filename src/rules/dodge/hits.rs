//! Which robot each bullet destroys, found without trying every pair.

use super::robot::{RADIUS, Robot};
use crate::rules::field::{Body, Bullet};
use crate::rules::geometry::Vec2;

/// A robot that a bullet touched.
#[derive(Clone, Copy)]
struct BulletTouch {
    robot: usize,
    /// How far through the tick, from 0 to 1.
    moment: f32,
}

/// For each bullet, the first robot that it touched in the last tick. An earlier bullet's robot is
/// gone, so no two have the same.
pub(super) fn of(bullets: &[Bullet], robots: &[Robot]) -> Vec<Option<usize>> {
    if bullets.is_empty() {
        return Vec::new();
    }
    let mut hits = Vec::with_capacity(bullets.len());
    for touches in touches_by_bullet(bullets, robots) {
        let standing = touches.iter().filter(|touch| !hits.contains(&Some(touch.robot)));
        let first = standing.min_by(|one, other| one.moment.total_cmp(&other.moment));
        hits.push(first.map(|touch| touch.robot));
    }
    hits
}

fn touches_by_bullet(bullets: &[Bullet], robots: &[Robot]) -> Vec<Vec<BulletTouch>> {
    let lanes = Lanes::of(bullets, longest_step(robots) + RADIUS);
    let mut touches = vec![Vec::new(); bullets.len()];
    for (robot, body) in robots.iter().map(Robot::body).enumerate() {
        let mut near = lanes.bullets_near(body.position);
        while near != 0 {
            let lowest_bit = near.trailing_zeros() as usize;
            near ^= 1 << lowest_bit;
            for bullet in (lowest_bit..bullets.len()).step_by(Lanes::BITS) {
                if let Some(moment) = bullets[bullet].body.first_touch(body) {
                    touches[bullet].push(BulletTouch { robot, moment });
                }
            }
        }
    }
    touches
}

/// The furthest that any robot went in the last tick, along each axis.
fn longest_step(robots: &[Robot]) -> Vec2 {
    let mut longest = Vec2::ZERO;
    for robot in robots {
        longest = longest.max(robot.body().step().abs());
    }
    longest
}

/// For each column and each row of a coarse grid, the bullets that came near it: bullet `n` is bit
/// `n % 64`. The outermost lanes reach for ever.
struct Lanes {
    columns: [u64; Lanes::COUNT],
    rows: [u64; Lanes::COUNT],
}

impl Lanes {
    const BITS: usize = u64::BITS as usize;
    const WIDTH: f32 = 16.0;
    const COUNT: usize = 80;

    fn of(bullets: &[Bullet], margin: Vec2) -> Lanes {
        let mut lanes = Lanes { columns: [0; Lanes::COUNT], rows: [0; Lanes::COUNT] };
        for (number, bullet) in bullets.iter().enumerate() {
            let Body { position, previous, radius } = bullet.body;
            let low = position.min(previous) - margin - radius;
            let high = position.max(previous) + margin + radius;
            let bit = 1 << (number % Lanes::BITS);
            for column in &mut lanes.columns[Lanes::lane(low.x)..=Lanes::lane(high.x)] {
                *column |= bit;
            }
            for row in &mut lanes.rows[Lanes::lane(low.y)..=Lanes::lane(high.y)] {
                *row |= bit;
            }
        }
        lanes
    }

    fn lane(at: f32) -> usize {
        // The cast turns anything below 0 into 0.
        let lane = (at / Lanes::WIDTH) as u32;
        (lane as usize).min(Lanes::COUNT - 1)
    }

    fn bullets_near(&self, point: Vec2) -> u64 {
        self.columns[Lanes::lane(point.x)] & self.rows[Lanes::lane(point.y)]
    }
}
