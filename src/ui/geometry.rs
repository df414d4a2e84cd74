//! Rectangles within rectangles, for drawing pictures. Words and controls go by `layout` instead.

use macroquad::math::{Rect, Vec2, vec2};

/// The `cut_` methods take a strip off a rectangle and return it, leaving `gap` unused.
pub trait Geometry: Sized {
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
}

impl Geometry for Rect {
    fn around(center: Vec2, size: Vec2) -> Rect {
        Rect::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    fn middle(self, size: Vec2) -> Rect {
        Rect::around(self.center(), size)
    }

    fn inset(self, x: f32, y: f32) -> Rect {
        self.middle(self.size() - 2.0 * vec2(x, y))
    }

    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        self.y += height + gap;
        self.h -= height + gap;
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect { y: self.bottom() - height, h: height, ..*self };
        self.h -= height + gap;
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        self.x += width + gap;
        self.w -= width + gap;
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect { x: self.right() - width, w: width, ..*self };
        self.w -= width + gap;
        strip
    }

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
