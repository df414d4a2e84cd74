//! The hull above the water: its near side, the far bulwark, the rail and what is mounted on it.

use super::easel::{Easel, Rung};
use super::livery::Livery;
use super::outline::{Outline, Post, RAIL, post_along};
use crate::ui::Sprite;
use crate::views::art::room::darkened;
use macroquad::color::Color;
use macroquad::math::Vec2;

/// Each band reaches this far under the next, so that no seam opens between them.
const OVERLAP: f32 = 2.0;
const PORTHOLE_SPACING: f32 = 88.0;
/// So much of the side must show for a porthole to fit, out of 1.
const PORTHOLE_ROOM: f32 = 0.8;
/// No porthole is put this near to gear on the rail, which would half hide it.
const GEAR_REACH: f32 = 26.0;
/// The anchor hangs in place of this porthole, counting from the bow.
const ANCHOR_PLACE: usize = 1;
/// A lantern's light on the floor, and in the air round it.
const POOL_RADIUS: f32 = 130.0;
const HALO_RADIUS: f32 = 44.0;

pub fn draw(easel: &mut Easel, outline: &Outline, livery: &Livery) {
    let lanterns = lanterns(outline, livery);
    for post in &lanterns {
        easel.glow(post.at, POOL_RADIUS, livery.light.with_alpha(0.34));
    }
    for side in &outline.sides {
        band(easel, Sprite::HullSide, side, livery.side, &|post| {
            let top = post.outboard(RAIL - OVERLAP);
            [top, top + post.drop]
        });
        for run in side.split(|post| outline.is_in_the_gap(post.at.x)) {
            rail(easel, run, livery);
        }
        portholes(easel, outline, side, livery);
    }
    for post in lanterns {
        let at = post.on_rail() - easel.down * 10.0;
        easel.glow(at, HALO_RADIUS, livery.light.with_alpha(0.55));
        easel.stand(livery.lantern.at(at).scaled(0.7));
    }
    for gear in livery.gear {
        for &x in gear.places {
            for post in outline.abreast(x) {
                let stamp = gear.sprite.at(post.on_rail() + post.out * gear.outboard);
                if gear.points_outward {
                    easel.lay(stamp.scaled(gear.scale).turned(post.out.perp().to_angle()));
                } else {
                    easel.stand(stamp.scaled(gear.scale));
                }
            }
        }
    }
}

fn rail(easel: &mut Easel, posts: &[Post], livery: &Livery) {
    let bulwark = darkened(livery.side, 0.8);
    band(easel, Sprite::HullSide, posts, bulwark, &|post| [post.at + post.rise * 1.2, post.at]);
    band(easel, livery.rim, posts, livery.rail, &|post| {
        [post.outboard(-OVERLAP) + post.rise, post.outboard(RAIL + 1.0) + post.rise]
    });
}

/// A ribbon past some posts. `span` gives its top and its bottom at each.
pub fn band(
    easel: &mut Easel,
    sprite: Sprite,
    posts: &[Post],
    tint: Color,
    span: &dyn Fn(Post) -> [Vec2; 2],
) {
    let mut rungs = Vec::new();
    for &post in posts {
        let [top, bottom] = span(post);
        rungs.push(Rung { top, bottom, along: post.along, tint });
    }
    easel.ribbon(sprite, &rungs);
}

fn portholes(easel: &mut Easel, outline: &Outline, side: &[Post], livery: &Livery) {
    // A whole number of them, so that the two sides meet evenly at the stern.
    let length = side[side.len() - 1].along;
    let count = (length / PORTHOLE_SPACING) as usize;
    for index in 0..count {
        let post = post_along(side, (index as f32 + 0.5) * length / count as f32);
        let is_near = |x: &f32| (x - post.at.x).abs() < GEAR_REACH;
        let is_covered = outline.is_in_the_gap(post.at.x)
            || livery.gear.iter().any(|gear| gear.places.iter().any(is_near));
        if !is_covered && post.drop.length() > PORTHOLE_ROOM * livery.freeboard {
            let is_anchor = index == ANCHOR_PLACE && livery.has_rail;
            let sprite = if is_anchor { Sprite::HullAnchor } else { Sprite::HullLight };
            let at = post.outboard(RAIL - OVERLAP) + post.drop * 0.45;
            easel.stand(sprite.at(at).tinted(livery.portholes));
        }
    }
}

fn lanterns(outline: &Outline, livery: &Livery) -> Vec<Post> {
    let mut posts = Vec::new();
    for &x in livery.lanterns {
        posts.extend(outline.abreast(x));
    }
    posts
}
