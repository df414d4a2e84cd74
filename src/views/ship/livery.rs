//! How each ship is painted and dressed, as a table.

use crate::rules::arena::decks::DeckKind;
use crate::ui::Sprite;
use crate::ui::theme::*;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

/// From the keel to either edge of the Carrier's runway.
pub const RUNWAY: f32 = 126.0;

pub struct Livery {
    /// At the top of the screen and at the bottom.
    pub sea: [Color; 2],
    pub crests: Color,
    pub foam: Color,
    /// How deep the near side of the hull is.
    pub freeboard: f32,
    pub side: Color,
    pub portholes: Color,
    pub has_rail: bool,
    /// What runs round the floor, and its colour.
    pub rim: Sprite,
    pub rail: Color,
    pub flooring: Sprite,
    pub floor: Color,
    pub patches: &'static [FloorPatch],
    pub marks: &'static [FloorMark],
    pub gear: &'static [RailGear],
    pub lantern: Sprite,
    /// Where they stand along the keel.
    pub lanterns: &'static [f32],
    pub light: Color,
}

/// A part of the floor in another colour.
pub struct FloorPatch {
    pub area: Rect,
    pub color: Color,
}

/// Something that lies flat, and turns with the ship.
pub struct FloorMark {
    pub sprite: Sprite,
    pub at: Vec2,
    pub stretch: Vec2,
    pub color: Color,
}

/// Something that is mounted on both rails.
pub struct RailGear {
    pub sprite: Sprite,
    /// Along the keel.
    pub places: &'static [f32],
    pub outboard: f32,
    pub scale: f32,
    /// Otherwise it stays upright on the screen.
    pub points_outward: bool,
}

impl Livery {
    pub fn of(deck: DeckKind) -> &'static Livery {
        match deck {
            DeckKind::Destroyer => &DESTROYER,
            DeckKind::Submarine => &SUBMARINE,
            DeckKind::Cruiser => &CRUISER,
            DeckKind::Battleship => &BATTLESHIP,
            DeckKind::Carrier => &CARRIER,
            DeckKind::Wreck => &WRECK,
            DeckKind::Flagship => &FLAGSHIP,
            DeckKind::Ghost => &GHOST,
        }
    }
}

pub const fn hex(color: u32) -> Color {
    Color::from_hex(color)
}

pub const fn mark(sprite: Sprite, x: f32, y: f32, scale: f32, color: Color) -> FloorMark {
    FloorMark { sprite, at: vec2(x, y), stretch: Vec2::splat(scale), color }
}

/// A length of the Submarine's walkway, with its round end away from the middle.
const fn walkway(x: f32) -> FloorMark {
    FloorMark { stretch: vec2(-x.signum(), 1.0), ..mark(Sprite::FloorGrating, x, 0.0, 1.0, WHITE) }
}

/// Moonlight on the Submarine's wet back.
const fn gleam(x: f32, length: f32) -> FloorMark {
    FloorMark { stretch: vec2(length, 0.14), ..mark(Sprite::Disc, x, -162.0, 1.0, WHITE_PAINT) }
}

/// The floor from one point of the keel to another, from rail to rail.
pub const fn between(from: f32, to: f32, color: Color) -> FloorPatch {
    FloorPatch { area: Rect { x: from, y: -500.0, w: to - from, h: 1000.0 }, color }
}

pub const fn jutting(sprite: Sprite, outboard: f32, places: &'static [f32]) -> RailGear {
    RailGear { sprite, places, outboard, scale: 1.0, points_outward: true }
}

const fn hanging(sprite: Sprite, places: &'static [f32]) -> RailGear {
    RailGear { sprite, places, outboard: 7.0, scale: 1.0, points_outward: false }
}

// Paint is worn thin, so that it is never taken for something that stands on the deck.
const WHITE_PAINT: Color = WHITE.with_alpha(0.24);
const BRASS_PAINT: Color = BRASS.with_alpha(0.55);
const SPLIT: Color = WHITE.with_alpha(0.55);
const DAMP: Color = INK.with_alpha(0.18);
/// Dark, so that it is not taken for poison.
const MOSS: Color = hex(0x17493F).with_alpha(0.45);

pub const WARSHIP: Livery = Livery {
    sea: [hex(0x12275A), hex(0x154478)],
    crests: hex(0x6FC4F0),
    foam: WHITE,
    freeboard: 40.0,
    side: hex(0x8F9CCB),
    portholes: WHITE,
    has_rail: true,
    rim: Sprite::HullRail,
    rail: hex(0xE2EAFF),
    flooring: Sprite::Plank,
    floor: DECK,
    patches: &[],
    marks: &[],
    gear: &[],
    lantern: Sprite::Lantern,
    lanterns: &[-430.0, -130.0, 170.0, 430.0],
    light: BRASS,
};

static DESTROYER: Livery = Livery {
    side: VIOLET,
    rail: hex(0xEEE0FF),
    flooring: Sprite::FloorPlate,
    floor: hex(0x6450AA),
    marks: &[
        mark(Sprite::PaintChevron, 350.0, 0.0, 0.9, WHITE_PAINT),
        mark(Sprite::PaintChevron, 392.0, 0.0, 0.7, WHITE_PAINT),
        mark(Sprite::PaintStar, -60.0, 0.0, 1.4, WHITE.with_alpha(0.12)),
    ],
    gear: &[hanging(Sprite::HullBuoy, &[-240.0, 120.0])],
    lanterns: &[-340.0, 260.0],
    ..WARSHIP
};

static SUBMARINE: Livery = Livery {
    freeboard: 34.0,
    side: hex(0xDC7E28),
    portholes: hex(0xC8FFFF),
    has_rail: false,
    rim: Sprite::HullShoulder,
    rail: hex(0xDC9C3C),
    flooring: Sprite::FloorPlate,
    floor: hex(0xF0AE42),
    patches: &[between(400.0, 600.0, hex(0xF08C38))],
    marks: &[
        walkway(-120.0),
        walkway(120.0),
        walkway(-260.0),
        walkway(260.0),
        walkway(-400.0),
        walkway(400.0),
        gleam(-130.0, 5.0),
        gleam(130.0, 2.2),
        gleam(250.0, 0.7),
    ],
    lanterns: &[],
    ..WARSHIP
};

static CRUISER: Livery = Livery {
    floor: hex(0x26828A),
    marks: &[
        mark(Sprite::PaintHelipad, -490.0, 5.0, 1.1, WHITE.with_alpha(0.36)),
        mark(Sprite::PaintChevron, 515.0, 0.0, 0.6, WHITE_PAINT),
    ],
    gear: &[hanging(Sprite::HullBuoy, &[-280.0, 20.0])],
    ..WARSHIP
};

static BATTLESHIP: Livery = Livery {
    side: hex(0x7584AC),
    floor: hex(0xA8845E),
    patches: &[between(505.0, 620.0, hex(0x3470B4))],
    marks: &[mark(Sprite::PaintStar, 545.0, 0.0, 0.6, BRASS_PAINT)],
    gear: &[jutting(Sprite::HullGun, 22.0, &[-325.0, -235.0, -25.0, 65.0])],
    ..WARSHIP
};

static CARRIER: Livery = Livery {
    side: hex(0x6A76A4),
    rail: hex(0xB4C3DC),
    flooring: Sprite::FloorPlate,
    floor: hex(0x66709E),
    patches: &[FloorPatch {
        area: Rect { x: -960.0, y: -RUNWAY, w: 1920.0, h: 2.0 * RUNWAY },
        color: hex(0x434974),
    }],
    marks: &[
        mark(Sprite::PaintChevron, 750.0, 0.0, 1.5, BRASS_PAINT),
        mark(Sprite::PaintChevron, 830.0, 0.0, 1.5, BRASS_PAINT),
        mark(Sprite::PaintHelipad, -430.0, -260.0, 1.3, WHITE_PAINT),
        mark(Sprite::PaintHelipad, 470.0, 250.0, 1.3, WHITE_PAINT),
        mark(Sprite::PaintStar, 0.0, 260.0, 1.5, WHITE_PAINT),
        mark(Sprite::PaintStar, -620.0, 250.0, 1.5, WHITE_PAINT),
    ],
    gear: &[jutting(Sprite::HullGun, 22.0, &[-540.0, -180.0, 180.0, 540.0])],
    lanterns: &[-720.0, -360.0, 0.0, 360.0, 720.0],
    ..WARSHIP
};

static WRECK: Livery = Livery {
    sea: [hex(0x35246E), hex(0x1A3268)],
    crests: hex(0xB99CFF),
    side: hex(0x70503F),
    rail: hex(0xB08A68),
    floor: hex(0x936848),
    marks: &[
        mark(Sprite::PaintStain, -380.0, -90.0, 1.6, DAMP),
        mark(Sprite::PaintStain, 60.0, 110.0, 1.4, DAMP),
        mark(Sprite::PaintStain, 330.0, -90.0, 1.2, DAMP),
        mark(Sprite::PaintStain, -540.0, -40.0, 0.8, MOSS),
        mark(Sprite::PaintSplit, -190.0, -54.0, 1.2, SPLIT),
        mark(Sprite::PaintSplit, -380.0, 126.0, -1.0, SPLIT),
        mark(Sprite::PaintSplit, 270.0, 18.0, -1.1, SPLIT),
        mark(Sprite::PaintSplit, 110.0, -126.0, 0.9, SPLIT),
    ],
    gear: &[hanging(Sprite::HullWeed, &[-520.0, -250.0, 60.0, 330.0])],
    ..WARSHIP
};

static FLAGSHIP: Livery = Livery {
    sea: [hex(0x141A42), hex(0x1C3260)],
    side: hex(0xA02C3C),
    rail: BRASS,
    flooring: Sprite::FloorPlate,
    floor: hex(0x4C4E6A),
    marks: &[
        mark(Sprite::PaintCrest, -50.0, 0.0, 1.3, BRASS.with_alpha(0.24)),
        mark(Sprite::PaintChevron, 420.0, 0.0, 1.1, BRASS.with_alpha(0.3)),
        mark(Sprite::PaintChevron, 480.0, 0.0, 0.85, BRASS.with_alpha(0.3)),
    ],
    gear: &[
        jutting(Sprite::HullSpike, 14.0, &[-570.0, -510.0, 260.0, 350.0, 500.0, 560.0]),
        jutting(Sprite::HullGun, 22.0, &[-325.0, -235.0, -25.0, 65.0]),
    ],
    light: hex(0xFFA040),
    ..WARSHIP
};

static GHOST: Livery = Livery {
    sea: [hex(0x0E1E38), hex(0x103C48)],
    crests: TEAL,
    foam: hex(0x9CE6B4),
    side: hex(0x4C625C),
    portholes: hex(0x70FFD8),
    rail: hex(0x9AB09C),
    floor: hex(0x5C746A),
    marks: &[
        mark(Sprite::PaintSigil, -50.0, 0.0, 1.35, hex(0x8CF0DC).with_alpha(0.2)),
        mark(Sprite::PaintStain, -480.0, 60.0, 1.4, MOSS),
        mark(Sprite::PaintStain, -230.0, -195.0, -1.3, MOSS),
        mark(Sprite::PaintStain, 120.0, 190.0, 1.5, MOSS),
        mark(Sprite::PaintStain, 420.0, -30.0, -1.1, MOSS),
        mark(Sprite::PaintStain, 230.0, -80.0, 1.5, DAMP),
        mark(Sprite::PaintSplit, -330.0, -54.0, 1.2, SPLIT),
        mark(Sprite::PaintSplit, -130.0, 198.0, -1.0, SPLIT),
        mark(Sprite::PaintSplit, 240.0, 18.0, -1.1, SPLIT),
    ],
    gear: &[
        jutting(Sprite::HullRib, 26.0, &[-520.0, -280.0, -225.0, 55.0, 110.0, 350.0]),
        hanging(Sprite::HullWeed, &[-355.0, -40.0, 260.0]),
    ],
    lantern: Sprite::GhostLantern,
    light: hex(0x5CF0B0),
    ..WARSHIP
};
