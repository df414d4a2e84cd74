//! A ribbon with two forked tails, to write a few words on.

use super::room::darkened;
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

/// The tails reach beyond `band`.
pub fn draw(canvas: &mut Canvas, band: Rect, cloth: Color) {
    let edge = (band.h * 0.05).max(2.5);
    for (end, outwards) in [(band.at(0.0, 0.0), -1.0), (band.at(1.0, 0.0), 1.0)] {
        let point = |out: f32, down: f32| end + vec2(out * outwards, down) * band.h;
        let notch = point(0.36, 0.7);
        let tail =
            [point(-0.3, 0.24), point(0.62, 0.24), notch, point(0.62, 1.16), point(-0.3, 1.16)];
        for half in [[tail[0], tail[1]], [tail[4], tail[3]]] {
            canvas.blend_quad(
                [half[0], half[1], notch, point(-0.3, 0.7)],
                [darkened(cloth, 0.72); 4],
            );
        }
        for (place, &corner) in tail.iter().enumerate() {
            canvas.band(corner, tail[(place + 1) % tail.len()], edge, INK);
            canvas.disc(corner, edge / 2.0, INK);
        }
    }
    canvas.rounded(band, 10.0, INK);
    let face = band.inset(edge, edge);
    canvas.rounded(face, 7.0, darkened(cloth, 0.8));
    canvas.rounded(Rect { h: face.h - edge, ..face }, 7.0, cloth);
}
