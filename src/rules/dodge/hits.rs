//! Which robot each bullet destroys, found without trying every pair.

use super::robot::{RADIUS, Robot};
use crate::rules::field::{Body, Bullet};
use crate::rules::geometry::Vec2;

/// For each bullet, the first robot that it touched in the last tick. An earlier bullet's robot is
/// gone, so no two have the same.
pub(super) fn of(bullets: &[Bullet], robots: &[Robot]) -> Vec<Option<usize>> {
    if bullets.is_empty() {
        return Vec::new();
    }
    let stride = robots.iter().fold(Vec2::ZERO, |most, robot| most.max(robot.body().step().abs()));
    let lanes = Lanes::of(bullets, stride + RADIUS);
    // The moment and the robot of each bullet's touches.
    let mut touches = vec![Vec::new(); bullets.len()];
    for (index, body) in robots.iter().map(Robot::body).enumerate() {
        let mut near = lanes.at(body.position);
        while near != 0 {
            for number in (near.trailing_zeros() as usize..bullets.len()).step_by(Lanes::BITS) {
                if let Some(moment) = bullets[number].body.first_touch(body) {
                    touches[number].push((moment, index));
                }
            }
            near &= near - 1;
        }
    }
    let mut hits = Vec::with_capacity(bullets.len());
    for touches in touches {
        let standing = touches.into_iter().filter(|&(_, index)| !hits.contains(&Some(index)));
        let first = standing.min_by(|a, b| a.0.total_cmp(&b.0));
        hits.push(first.map(|(_, index)| index));
    }
    hits
}

/// For each column and each row of a coarse grid, the bullets that came near it: bullet `n` is bit
/// `n % 64`. The outermost lanes reach for ever.
struct Lanes([[u64; Lanes::COUNT]; 2]);

impl Lanes {
    const BITS: usize = u64::BITS as usize;
    const WIDTH: f32 = 16.0;
    const COUNT: usize = 80;

    fn of(bullets: &[Bullet], margin: Vec2) -> Lanes {
        let mut lanes = [[0; Lanes::COUNT]; 2];
        for (number, bullet) in bullets.iter().enumerate() {
            let Body { position, previous, radius } = bullet.body;
            let low = position.min(previous) - margin - radius;
            let high = position.max(previous) + margin + radius;
            for (axis, lanes) in lanes.iter_mut().enumerate() {
                for lane in &mut lanes[Lanes::lane(low[axis])..=Lanes::lane(high[axis])] {
                    *lane |= 1 << (number % Lanes::BITS);
                }
            }
        }
        Lanes(lanes)
    }

    fn lane(at: f32) -> usize {
        ((at / Lanes::WIDTH) as u32 as usize).min(Lanes::COUNT - 1)
    }

    fn at(&self, point: Vec2) -> u64 {
        self.0[0][Lanes::lane(point.x)] & self.0[1][Lanes::lane(point.y)]
    }
}
