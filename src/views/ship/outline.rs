//! A hull as a row of posts down each side, from which the rail, the sides and the foam are hung.

use super::livery::Livery;
use crate::rules::arena::hull::Hull;
use macroquad::math::{Vec2, vec2};
use std::ops::Range;

/// The straight pieces in each curve.
const BOW_STEPS: usize = 9;
const STERN_STEPS: usize = 6;
const CORNER_STEPS: usize = 4;
/// A corner is rounded from this far away. No figure is small enough to stand on what is cut off.
const CORNER: f32 = 30.0;
/// From the floor's edge to the outside of the rail, with its ink.
pub const RAIL: f32 = 17.0;
/// How far the far rail stands above the floor.
const BULWARK: f32 = 15.0;
/// A side that faces the player by this much, out of 1, shows its whole depth.
const FACING: f32 = 0.75;

#[derive(Clone, Copy)]
pub struct Post {
    /// On the edge of the floor.
    pub at: Vec2,
    /// The way to the sea.
    pub out: Vec2,
    /// The distance round the edge from the bow.
    pub along: f32,
    /// From the floor up to the rail. Only the far rail rises, so that none hides the floor.
    pub rise: Vec2,
    /// From the rail down to the water. Only the near side shows.
    pub drop: Vec2,
}

impl Post {
    pub fn outboard(self, distance: f32) -> Vec2 {
        self.at + self.out * distance
    }

    pub fn on_rail(self) -> Vec2 {
        self.outboard(RAIL / 2.0) + self.rise
    }

    pub fn at_sea(self, distance: f32) -> Vec2 {
        self.outboard(RAIL + distance) + self.rise + self.drop
    }

    fn towards(self, next: Post, part: f32) -> Post {
        Post {
            at: self.at.lerp(next.at, part),
            out: self.out.lerp(next.out, part),
            along: self.along + (next.along - self.along) * part,
            rise: self.rise.lerp(next.rise, part),
            drop: self.drop.lerp(next.drop, part),
        }
    }
}

pub struct Outline {
    pub hull: Hull,
    pub gap: Option<Range<f32>>,
    /// Each runs from the tip of the bow to the middle of the stern. The first has y above 0.
    pub sides: [Vec<Post>; 2],
}

impl Outline {
    /// `down` is the way to the bottom of the screen.
    pub fn new(hull: Hull, gap: Option<Range<f32>>, livery: &Livery, down: Vec2) -> Outline {
        let edge = edge(hull, gap.clone());
        let bulwark = if livery.has_rail { BULWARK } else { 0.0 };
        let sides = [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|mirror| {
            let mut posts = Vec::new();
            let mut along = 0.0;
            for (index, &point) in edge.iter().enumerate() {
                along += point.distance(edge[index.saturating_sub(1)]);
                let out = outward(&edge, index) * mirror;
                let facing = (out.dot(down) / FACING).clamp(-1.0, 1.0);
                let rise = down * bulwark * facing.min(0.0);
                let drop = down * livery.freeboard * facing.max(0.0);
                posts.push(Post { at: point * mirror, out, along, rise, drop });
            }
            posts
        });
        Outline { hull, gap, sides }
    }

    pub fn is_in_the_gap(&self, x: f32) -> bool {
        self.gap.as_ref().is_some_and(|gap| gap.start < x && x < gap.end)
    }

    /// The place on each side that is level with a point of the keel.
    pub fn abreast(&self, x: f32) -> Vec<Post> {
        let mut places = Vec::new();
        for side in &self.sides {
            if let Some(pair) = side.windows(2).find(|pair| pair[1].at.x < x) {
                let part = (x - pair[0].at.x) / (pair[1].at.x - pair[0].at.x);
                places.push(pair[0].towards(pair[1], part));
            }
        }
        places
    }
}

/// The place on a side that is so far round from the bow.
pub fn post_along(side: &[Post], along: f32) -> Post {
    let Some(pair) = side.windows(2).find(|pair| along < pair[1].along) else {
        return side[side.len() - 1];
    };
    pair[0].towards(pair[1], (along - pair[0].along) / (pair[1].along - pair[0].along))
}

/// One side of the floor, from the bow to the stern.
fn edge(hull: Hull, gap: Option<Range<f32>>) -> Vec<Vec2> {
    let end = hull.length / 2.0;
    let point = |x: f32| vec2(x, hull.half_beam_at(x));
    let mut edge = rounded_end(hull, end);
    for step in 1..=BOW_STEPS {
        let curve = hull.bow.length - CORNER;
        edge.push(point(end - CORNER - curve * step as f32 / BOW_STEPS as f32));
    }
    if let Some(gap) = gap {
        edge.extend([gap.end, gap.start.midpoint(gap.end), gap.start].map(point));
    }
    for step in (1..=STERN_STEPS).rev() {
        let curve = hull.stern.length - CORNER;
        edge.push(point(CORNER - end + curve * step as f32 / STERN_STEPS as f32));
    }
    edge.extend(rounded_end(hull, -end).iter().rev());
    edge
}

/// From the keel at one end of the hull, round the corner to its side.
fn rounded_end(hull: Hull, x: f32) -> Vec<Vec2> {
    let corner = vec2(x, hull.half_beam_at(x));
    let inboard = x - CORNER.copysign(x);
    let side = vec2(inboard, hull.half_beam_at(inboard));
    if corner.y == 0.0 {
        let tip = corner.lerp(vec2(inboard, 0.0), 0.2);
        return vec![tip, corner.lerp(side, 0.25), side];
    }
    let transom = vec2(x, (corner.y - CORNER).max(1.0));
    let mut points = vec![vec2(x, 0.0)];
    for step in 0..=CORNER_STEPS {
        let part = step as f32 / CORNER_STEPS as f32;
        points.push(transom.lerp(corner, part).lerp(corner.lerp(side, part), part));
    }
    points
}

fn outward(edge: &[Vec2], index: usize) -> Vec2 {
    let point = edge[index];
    if index == 0 || index == edge.len() - 1 {
        return Vec2::X * point.x.signum();
    }
    // Weighted by length, so that a long straight keeps its own direction to its ends.
    -(edge[index + 1] - edge[index - 1]).normalize().perp()
}
