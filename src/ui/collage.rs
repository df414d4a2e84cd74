//! Drawing something whole, text and all, and then tilting it or trimming it to a rectangle.

use super::canvas::Canvas;
use super::view::View;
use macroquad::math::{Rect, Vec2};
use macroquad::models::Vertex;

impl Canvas {
    /// Turns all that `paint` draws about `center`, clockwise.
    pub fn tilted(&mut self, center: Vec2, angle: f32, paint: &mut dyn FnMut(&mut Canvas)) {
        let start = self.vertices.len();
        paint(self);
        let center = (center + self.offset) * self.view.density;
        let turn = Vec2::from_angle(angle);
        for corner in &mut self.vertices[start..] {
            let turned = center + turn.rotate(corner.position.truncate() - center);
            corner.position = turned.extend(0.0);
        }
    }

    /// Hands `paint` a window of `size` units, and shows that in `rect`. Nothing spills out.
    pub fn porthole(&mut self, rect: Rect, size: Vec2, paint: &mut dyn FnMut(&mut Canvas)) {
        let outer_view = self.view;
        let outer_offset = std::mem::take(&mut self.offset);
        let outer_clip = self.clip.take();
        let start = self.vertices.len();
        self.view = View::of_a_picture(size, outer_view.density * rect.w / size.x);
        paint(self);
        let pixels = size * self.view.density;
        self.view = outer_view;
        self.offset = outer_offset;
        self.clip = outer_clip;

        // By whole pixels, so that letters stay sharp.
        let shift = ((rect.point() + self.offset) * self.view.density).round().extend(0.0);
        for quad in self.vertices.split_off(start).chunks(4) {
            for corner in as_quads(&trimmed(quad, pixels)) {
                self.vertices.push(Vertex { position: corner.position + shift, ..corner });
            }
        }
    }
}

/// The polygon that is left of a quad between the origin and `size`.
fn trimmed(quad: &[Vertex], size: Vec2) -> Vec<Vertex> {
    let mut polygon = quad.to_vec();
    polygon = cut(&polygon, Vec2::ZERO, Vec2::X);
    polygon = cut(&polygon, Vec2::ZERO, Vec2::Y);
    polygon = cut(&polygon, size, -Vec2::X);
    cut(&polygon, size, -Vec2::Y)
}

/// What lies `inwards` of the straight edge that goes through `on_the_edge`.
fn cut(polygon: &[Vertex], on_the_edge: Vec2, inwards: Vec2) -> Vec<Vertex> {
    let depth = |corner: &Vertex| (corner.position.truncate() - on_the_edge).dot(inwards);
    let mut kept = Vec::new();
    for (place, corner) in polygon.iter().enumerate() {
        let next = &polygon[(place + 1) % polygon.len()];
        if depth(corner) >= 0.0 {
            kept.push(*corner);
        }
        if depth(corner) * depth(next) < 0.0 {
            kept.push(between(corner, next, depth(corner) / (depth(corner) - depth(next))));
        }
    }
    kept
}

fn between(from: &Vertex, to: &Vertex, part: f32) -> Vertex {
    let mix = |channel: usize| {
        let start = f32::from(from.color[channel]);
        (start + (f32::from(to.color[channel]) - start) * part).round() as u8
    };
    Vertex {
        position: from.position.lerp(to.position, part),
        uv: from.uv.lerp(to.uv, part),
        color: std::array::from_fn(mix),
        normal: from.normal,
    }
}

/// A fan of quads that covers a convex polygon. The last may have two corners in one.
fn as_quads(polygon: &[Vertex]) -> Vec<Vertex> {
    let mut quads = Vec::new();
    let last = polygon.len().saturating_sub(1);
    for second in (1..last).step_by(2) {
        quads.extend([0, second, second + 1, last.min(second + 2)].map(|place| polygon[place]));
    }
    quads
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::color::BLACK;
    use macroquad::math::vec2;

    fn area(canvas: &Canvas) -> f32 {
        let mut area = 0.0;
        for quad in canvas.vertices().chunks(4) {
            let diagonal = |from: usize| (quad[from + 2].position - quad[from].position).truncate();
            area += diagonal(0).perp_dot(diagonal(1)) / 2.0;
        }
        area
    }

    #[test]
    fn a_porthole_trims_a_tilted_square_to_an_octagon() {
        let mut canvas = Canvas::new(View::new(vec2(1280.0, 720.0), 1.0));
        let rect = Rect::new(300.0, 200.0, 100.0, 100.0);
        canvas.porthole(rect, vec2(10.0, 10.0), &mut |canvas| {
            let whole = canvas.view.rect();
            let eighth_of_a_turn = std::f32::consts::FRAC_PI_4;
            canvas
                .tilted(whole.center(), eighth_of_a_turn, &mut |canvas| canvas.fill(whole, BLACK));
        });
        let octagon = 2.0 * (2.0_f32.sqrt() - 1.0) * rect.w * rect.h;
        assert!((area(&canvas) - octagon).abs() < 1.0, "{}", area(&canvas));
        for corner in canvas.vertices() {
            let from_the_middle = corner.position.truncate() - rect.center();
            assert!(from_the_middle.abs().max_element() < 50.01);
        }
    }
}
