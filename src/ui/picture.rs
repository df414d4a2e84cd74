//! A picture to pass on. The same painter makes its preview and its file.

use super::canvas::Canvas;
use super::view::View;
use macroquad::math::{Rect, Vec2, vec2};
use std::rc::Rc;

#[derive(Clone)]
pub struct Picture {
    /// Without its `.png`.
    pub file_name: String,
    /// For those who cannot see it.
    pub description: String,
    painter: Rc<dyn Fn(&mut Canvas)>,
}

impl Picture {
    /// In pixels. Chats and social sites show this shape uncut.
    pub const SIZE: Vec2 = vec2(1200.0, 630.0);

    /// `painter` gets a canvas of [`SIZE`](Self::SIZE) units, whose clock stands at 0.
    pub fn new(
        file_name: String,
        description: String,
        painter: impl Fn(&mut Canvas) + 'static,
    ) -> Picture {
        Picture { file_name, description, painter: Rc::new(painter) }
    }

    /// Draws it as wide as `rect`, which should have its shape.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let time = std::mem::take(&mut canvas.time);
        // It is a picture of lettering, and not text that must be read at this size.
        let smallest_text = canvas.smallest_text;
        canvas.porthole(rect, Picture::SIZE, &mut |canvas| (self.painter)(canvas));
        canvas.smallest_text = smallest_text;
        canvas.time = time;
    }

    /// Puts it on the canvas in place of the frame, with `density` pixels to a unit.
    pub fn fill(&self, canvas: &mut Canvas, density: f32) {
        canvas.view = View::of_a_picture(Picture::SIZE, density);
        // Its large letters might not fit on a sheet that is in use.
        canvas.glyphs.forget();
        canvas.clear();
        self.draw(canvas, canvas.view.rect());
    }
}
