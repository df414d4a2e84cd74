//! The side on which a Crab's claw is up: a steel arc before it, which turns as the claw does.

use super::tableau::Tableau;
use crate::rules::arena::CLAW_COSINE;
use crate::ui::Canvas;
use crate::ui::theme::*;
use macroquad::math::Vec2;

const PLATES: u32 = 5;
/// From the foe's edge.
const GAP: f32 = 13.0;
const RUNTS_WIDTH: f32 = 4.0;
const LEADERS_WIDTH: f32 = 9.0;
const EDGE: f32 = 5.0;

pub fn draw(canvas: &mut Canvas, Tableau { fight, field, .. }: Tableau) {
    let half_angle = CLAW_COSINE.acos();
    for foe in fight.foes() {
        let Some(guard) = foe.guard() else { continue };
        let center = field.place_body(&foe.body);
        let front = field.direction(guard) * (foe.body.radius + GAP) * field.scale;
        let joint = |place: u32| {
            let angle = half_angle * (2.0 * place as f32 / PLATES as f32 - 1.0);
            center + Vec2::from_angle(angle).rotate(front)
        };
        let width = if foe.kind.is_runt() { RUNTS_WIDTH } else { LEADERS_WIDTH };
        for (width, color) in [(width + EDGE, INK), (width, MIST)] {
            for place in 0..PLATES {
                canvas.line(joint(place), joint(place + 1), width * field.scale, color);
            }
        }
    }
}
