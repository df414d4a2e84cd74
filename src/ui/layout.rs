//! Fitting the window, and cutting rectangles into smaller ones.

use macroquad::math::{Rect, Vec2, vec2};

/// Screens have three layouts. Each is scaled so that at least this many units fit the window.
const WIDE: Vec2 = vec2(1280.0, 720.0);
const UPRIGHT: Vec2 = vec2(390.0, 700.0);
const SQUAT: Vec2 = vec2(690.0, 372.0);
/// A phone's layouts stretch, up to these.
const MOST_UPRIGHT: Vec2 = vec2(460.0, 900.0);
const MOST_SQUAT: Vec2 = vec2(900.0, 420.0);
/// A window that is wider than it is high, and lower than this, is a phone on its side.
const SQUAT_BELOW: f32 = 520.0;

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
}

impl View {
    /// `window` is in CSS pixels, each of which is `pixel_ratio` device pixels.
    pub fn new(window: Vec2, pixel_ratio: f32) -> View {
        let window = window.max(Vec2::ONE);
        let upright = window.x < window.y * 1.05;
        let compact = upright || window.y < SQUAT_BELOW;
        let zoom = (window
            / if upright {
                UPRIGHT
            } else if compact {
                SQUAT
            } else {
                WIDE
            })
        .min_element();
        View { size: window / zoom, compact, upright, zoom, density: zoom * pixel_ratio }
    }

    /// A phone on its side.
    pub fn is_squat(&self) -> bool {
        self.compact && !self.upright
    }

    pub fn rect(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Where the controls go. Scenery fills the rest.
    pub fn stage(&self) -> Rect {
        self.rect().middle(if self.compact {
            self.size.min(if self.upright { MOST_UPRIGHT } else { MOST_SQUAT })
        } else {
            WIDE
        })
    }

    /// A phone's two panes: one above the other, the first `height` high, or else side by side.
    pub fn panes(&self, mut body: Rect, height: f32) -> [Rect; 2] {
        if self.upright { [body.cut_top(height, 8.0), body] } else { body.columns(10.0) }
    }

    /// One value for the wide layout and another for a phone's.
    pub fn pick<T>(&self, wide: T, tall: T) -> T {
        if self.compact { tall } else { wide }
    }
}

/// The `cut_` methods take a strip off a rectangle and return it, leaving `gap` unused.
pub trait Layout: Sized {
    fn around(center: Vec2, size: Vec2) -> Self;
    fn middle(self, size: Vec2) -> Self;
    fn inset(self, x: f32, y: f32) -> Self;
    fn cut_top(&mut self, height: f32, gap: f32) -> Self;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Self;
    fn cut_left(&mut self, width: f32, gap: f32) -> Self;
    fn cut_right(&mut self, width: f32, gap: f32) -> Self;
    /// The `index`-th cell, row by row, of an even table.
    fn cell(self, columns: usize, rows: usize, gap: f32, index: usize) -> Self;
    /// The point that lies these fractions of the way across and down.
    fn at(self, across: f32, down: f32) -> Vec2;

    fn columns<const N: usize>(self, gap: f32) -> [Self; N]
    where
        Self: Copy,
    {
        std::array::from_fn(|index| self.cell(N, 1, gap, index))
    }

    fn rows<const N: usize>(self, gap: f32) -> [Self; N]
    where
        Self: Copy,
    {
        std::array::from_fn(|index| self.cell(1, N, gap, index))
    }
}

// Screens call these hundreds of times. Inlined, they would add 8 KB to the download.
impl Layout for Rect {
    #[inline(never)]
    fn around(center: Vec2, size: Vec2) -> Rect {
        Rect::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    #[inline(never)]
    fn middle(self, size: Vec2) -> Rect {
        Rect::around(self.center(), size)
    }

    #[inline(never)]
    fn inset(self, x: f32, y: f32) -> Rect {
        self.middle(self.size() - 2.0 * vec2(x, y))
    }

    #[inline(never)]
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        self.y += height + gap;
        self.h -= height + gap;
        strip
    }

    #[inline(never)]
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect { y: self.bottom() - height, h: height, ..*self };
        self.h -= height + gap;
        strip
    }

    #[inline(never)]
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        self.x += width + gap;
        self.w -= width + gap;
        strip
    }

    #[inline(never)]
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect { x: self.right() - width, w: width, ..*self };
        self.w -= width + gap;
        strip
    }

    #[inline(never)]
    fn cell(self, columns: usize, rows: usize, gap: f32, index: usize) -> Rect {
        let pitch = (self.size() + gap) / vec2(columns as f32, rows as f32);
        let corner =
            self.point() + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, pitch.x - gap, pitch.y - gap)
    }

    fn at(self, across: f32, down: f32) -> Vec2 {
        self.point() + self.size() * vec2(across, down)
    }
}
