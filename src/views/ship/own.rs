//! The player's own deck. Four rails mark the edge of the field, and nothing stands inside them.

use super::easel::Easel;
use super::livery::{Livery, RailGear, WARSHIP, between, hex, jutting, mark};
use super::outline::Outline;
use super::{floor, sea, topsides};
use crate::rules::arena::hull::{Hull, Taper};
use crate::rules::field::{CENTER, SIZE};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use crate::views::deck::FieldView;
use macroquad::math::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// The field is the straight part of the hull. The ends are short, so that a window which the
/// field nearly fills still shows them curving in.
const STERN: f32 = 66.0;
const BOW: f32 = 190.0;
const HULL: Hull = Hull {
    length: STERN + SIZE.x + BOW,
    beam: SIZE.y,
    stern: Taper { length: STERN, tip: 0.4 },
    bow: Taper { length: BOW, tip: 0.0 },
};
/// The field's middle and its two ends, from the middle of the hull.
const MIDFIELD: f32 = (STERN - BOW) / 2.0;
const AFT: f32 = MIDFIELD - CENTER.x;
const FORE: f32 = MIDFIELD + CENTER.x;
/// Half the width of a rail across the deck, and how many pieces it has.
const CROSS_RAIL: f32 = 8.0;
const CROSS_RAIL_PIECES: usize = 6;

/// RobotDodge waits for no atlas of the fights, so this uses none of their sprites.
static OWN: Livery = Livery {
    freeboard: 26.0,
    side: hex(0x2C62AC),
    rail: BRASS,
    floor: hex(0x926042),
    patches: &[
        between(AFT - 2.0 * STERN, AFT, hex(0x7A4A38)),
        between(FORE, FORE + 2.0 * BOW, hex(0x7A4A38)),
    ],
    marks: &[
        mark(Sprite::Compass, MIDFIELD, 0.0, 1.3, hex(0xFFEDA0).with_alpha(0.2)),
        mark(Sprite::Helm, AFT - 44.0, 0.0, 0.8, WHITE),
        mark(Sprite::Cask, AFT - 38.0, -130.0, 0.9, WHITE),
        mark(Sprite::Cask, AFT - 37.0, -170.0, 0.9, WHITE),
        mark(Sprite::RopeCoil, AFT - 38.0, 150.0, 0.9, WHITE),
        mark(Sprite::Cask, FORE + 42.0, 200.0, 1.0, WHITE),
        mark(Sprite::Cask, FORE + 70.0, 166.0, 1.0, WHITE),
        mark(Sprite::Cask, FORE + 44.0, -90.0, 1.0, WHITE),
        mark(Sprite::RopeCoil, FORE + 52.0, -190.0, 1.1, WHITE),
        mark(Sprite::RopeCoil, FORE + 66.0, 50.0, 1.1, WHITE),
    ],
    gear: &[RailGear {
        scale: 0.7,
        ..jutting(Sprite::Cannon, 20.0, &[MIDFIELD - 330.0, MIDFIELD, MIDFIELD + 330.0])
    }],
    lanterns: &[MIDFIELD - 495.0, MIDFIELD - 165.0, MIDFIELD + 165.0, MIDFIELD + 495.0],
    ..WARSHIP
};

pub fn draw_own(canvas: &mut Canvas, field: FieldView) {
    let easel = &mut Easel::new(canvas, field, CENTER - Vec2::X * MIDFIELD);
    let outline = Outline::new(HULL, None, &OWN, easel.down);
    sea::draw(easel, &outline, &OWN);
    easel.still("ship", "own", &|easel| draw_the_ship(easel, &outline));
}

fn draw_the_ship(easel: &mut Easel, outline: &Outline) {
    floor::draw(easel, outline, &OWN);
    easel.glow(Vec2::X * MIDFIELD, 380.0, BRASS.with_alpha(0.12));
    topsides::draw(easel, outline, &OWN);
    for x in [AFT - CROSS_RAIL, FORE + CROSS_RAIL] {
        cross_rail(easel, x);
        for post in outline.abreast(x.clamp(AFT, FORE)) {
            let corner = vec2(x, (CENTER.y + CROSS_RAIL).copysign(post.at.y));
            easel.stand(Sprite::RailCap.at(corner + post.rise / 2.0).scaled(0.85));
        }
    }
    let bowsprit = Sprite::Rail.at(Vec2::X * (FORE + BOW));
    easel.lay(bowsprit);
    for end in [-0.5, 0.5] {
        let cap = bowsprit.position() + Vec2::X * end * Sprite::Rail.size().x;
        easel.stand(Sprite::RailCap.at(cap).scaled(0.75));
    }
}

fn cross_rail(easel: &mut Easel, x: f32) {
    let size = vec2(SIZE.y / CROSS_RAIL_PIECES as f32, 2.0 * CROSS_RAIL);
    for piece in 0..CROSS_RAIL_PIECES {
        let rail = Sprite::Rail.at(vec2(x, (piece as f32 + 0.5) * size.x - CENTER.y));
        easel.lay(rail.stretched(size / Sprite::Rail.size()).turned(-FRAC_PI_2));
    }
}
