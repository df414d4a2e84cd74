//! Fitting the window: which of the three layouts it gets, and at what scale.

use super::geometry::Geometry;
use macroquad::math::{Rect, Vec2, vec2};

/// Each layout is scaled so that at least this many units fit the window.
const WIDE: Vec2 = vec2(1280.0, 720.0);
const UPRIGHT: Vec2 = vec2(390.0, 700.0);
const SQUAT: Vec2 = vec2(690.0, 372.0);
/// A phone's layouts stretch, up to these.
const MOST_UPRIGHT: Vec2 = vec2(460.0, 900.0);
const MOST_SQUAT: Vec2 = vec2(900.0, 420.0);
/// A window that is wider than it is high, and lower than this, is a phone on its side.
const SQUAT_BELOW: f32 = 520.0;
/// A phone that is lower than this has room only for what a screen cannot do without.
const SHORT_BELOW: f32 = 800.0;

/// How generous the spacings and the type are. A screen takes the next one down if it does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Roomy,
    Snug,
    Tight,
}

/// The window, in the units that screens are laid out in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub size: Vec2,
    /// Laid out for a phone.
    pub compact: bool,
    /// Higher than it is wide.
    pub upright: bool,
    /// CSS pixels in a unit.
    pub zoom: f32,
    /// Device pixels in a unit.
    pub density: f32,
    pub fit: Fit,
    /// What the player's text size adds to every size of type.
    pub extra_text: f32,
}

impl View {
    /// `window` is in CSS pixels, each of which is `pixel_ratio` device pixels.
    pub fn new(window: Vec2, pixel_ratio: f32) -> View {
        let window = window.max(Vec2::ONE);
        let upright = window.x < window.y * 1.05;
        let compact = upright || window.y < SQUAT_BELOW;
        let least = match (compact, upright) {
            (false, _) => WIDE,
            (true, true) => UPRIGHT,
            (true, false) => SQUAT,
        };
        let zoom = (window / least).min_element();
        View {
            size: window / zoom,
            compact,
            upright,
            zoom,
            density: zoom * pixel_ratio,
            fit: if compact { Fit::Snug } else { Fit::Roomy },
            extra_text: 0.0,
        }
    }

    /// For a picture, which looks the same whatever the window and the player's text size.
    pub(super) fn of_a_picture(size: Vec2, density: f32) -> View {
        View { size, density, ..View::new(WIDE, 1.0) }
    }

    /// A phone on its side.
    pub fn is_squat(&self) -> bool {
        self.compact && !self.upright
    }

    /// A small phone, one with the browser's bars on show, or one on its side.
    pub fn is_short(&self) -> bool {
        self.compact && self.size.y < SHORT_BELOW
    }

    pub fn rect(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Where the controls go. Scenery fills the rest.
    pub fn stage(&self) -> Rect {
        let most = match (self.compact, self.upright) {
            (false, _) => WIDE,
            (true, true) => MOST_UPRIGHT,
            (true, false) => MOST_SQUAT,
        };
        // In a small window the text does not shrink with the rest, and so takes more units.
        self.rect().middle(self.size.min(most / self.zoom.min(1.0)))
    }

    /// One value for the wide layout and another for a phone's.
    pub fn pick<T>(&self, wide: T, phone: T) -> T {
        if self.compact { phone } else { wide }
    }
}
