//! What the ending's pictures share: who is in them, where things go, the sea and the lifebuoy.

use crate::rules::battleship::Side;
use crate::rules::monster::Recipe;
use crate::rules::voyage::Voyage;
use crate::save::Save;
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite, Stamp};
use crate::views::art::room::darkened;
use crate::views::art::seascape;
use crate::views::chart::Names;
use macroquad::math::{Rect, Vec2, vec2};

/// All that matters in a picture is within this, in its own units.
const PICTURE: Vec2 = vec2(770.0, 540.0);
/// How much of that is below the waterline.
const FOREGROUND: f32 = 26.0;
/// On the lifebuoy's canvas: the middle of its hole, where a figure in it is cut off.
const LIFEBUOYS_HOLE: Vec2 = vec2(80.0, 40.0);

pub struct Cast<'a> {
    pub voyage: &'a Voyage,
    pub captain: Sprite,
    pub rival: String,
    /// The latest, which is the grandest, comes first.
    pub pets: Vec<Recipe>,
}

impl<'a> Cast<'a> {
    pub fn of(voyage: &'a Voyage, save: &Save) -> Cast<'a> {
        let captain = voyage.outfit().captain;
        Cast {
            voyage,
            captain: captain.sprite(save.settings.captain),
            rival: Names::of_a_voyage(voyage, save).of(Side::Enemy).into(),
            pets: voyage.tamed().iter().rev().cloned().chain(captain.cub()).collect(),
        }
    }
}

/// Where a pet's feet go, and how large it is.
pub struct Perch {
    pub feet: Vec2,
    pub size: f32,
}

pub const fn perch(x: f32, y: f32, size: f32) -> Perch {
    Perch { feet: vec2(x, y), size }
}

/// Takes a picture's own units to the window. They start from the middle of the nearest waterline.
#[derive(Clone, Copy)]
pub struct Seaview {
    origin: Vec2,
    pub scale: f32,
}

impl Seaview {
    pub fn within(room: Rect) -> Seaview {
        let scale = (room.size() / PICTURE).min_element();
        Seaview { origin: room.at(0.5, 1.0) - Vec2::Y * FOREGROUND * scale, scale }
    }

    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.place(vec2(x, y))
    }

    pub fn place(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn stamp(self, sprite: Sprite, x: f32, y: f32) -> Stamp {
        sprite.at(self.at(x, y)).scaled(self.scale)
    }

    /// The whole width of the window, from its top down to `y`.
    pub fn sky(self, canvas: &Canvas, y: f32) -> Rect {
        Rect { h: self.at(0.0, y).y.max(0.0), ..canvas.view.rect() }
    }

    /// A row with its crests at `y`. Neighbouring rows should have opposite speeds.
    pub fn draw_waves(self, canvas: &mut Canvas, y: f32, size: f32, light: f32, speed: f32) {
        let scale = self.scale;
        seascape::waves(canvas, self.at(0.0, y).y, size * scale, light, speed, 70.0 * scale);
    }

    /// The nearest row, and the water from there to the foot of the window.
    pub fn draw_foreground(self, canvas: &mut Canvas, light: f32) {
        self.draw_waves(canvas, 48.0, 1.3, light, 18.0);
        let top = self.at(0.0, 150.0).y;
        let depths = Rect::new(0.0, top, canvas.view.size.x, (canvas.view.size.y - top).max(0.0));
        canvas.gradient(depths, [darkened(OCEAN[0], light), NAVY]);
    }

    /// Draws it bobbing, and returns the point at which a figure in it is cut off.
    pub fn draw_lifebuoy(self, canvas: &mut Canvas, x: f32, y: f32, size: f32) -> Vec2 {
        let buoy = self.stamp(Sprite::Lifebuoy, x, y + 4.0 * sway(canvas.time, 0.4));
        canvas.draw(buoy.pivot(LIFEBUOYS_HOLE.x, LIFEBUOYS_HOLE.y).scaled(size));
        buoy.position()
    }
}
