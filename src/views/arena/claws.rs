//! The side on which a Crab's claw is up: a steel arc before it, which turns as the claw does.

use super::tableau::Tableau;
use crate::rules::arena::{CLAW_COSINE, Foe};
use crate::ui::Canvas;
use crate::ui::theme::*;
use macroquad::math::Vec2;

const PLATES: u32 = 8;
/// From the foe's edge.
const GAP: f32 = 14.0;
const RUNTS_WIDTH: f32 = 5.0;
const LEADERS_WIDTH: f32 = 8.0;
const EDGE: f32 = 5.0;
/// Each plate is drawn this share longer at both ends, so that the joints do not show.
const OVERLAP: f32 = 0.15;

/// These lie under the figures, so that in a crowd only the front rank's show.
pub fn draw_runts(canvas: &mut Canvas, tableau: Tableau) {
    for runt in tableau.fight.foes().iter().filter(|foe| foe.kind.is_runt()) {
        draw_arc(canvas, tableau, runt, RUNTS_WIDTH);
    }
}

pub fn draw_leaders(canvas: &mut Canvas, tableau: Tableau) {
    for leader in tableau.fight.foes().iter().filter(|foe| !foe.kind.is_runt()) {
        draw_arc(canvas, tableau, leader, LEADERS_WIDTH);
    }
}

fn draw_arc(canvas: &mut Canvas, Tableau { field, .. }: Tableau, foe: &Foe, width: f32) {
    let Some(guard) = foe.guard() else { return };
    let center = field.place_body(&foe.body);
    let front = field.direction(guard) * (foe.body.radius + GAP) * field.scale;
    let half_angle = CLAW_COSINE.acos();
    let joint = |place: f32| {
        center + Vec2::from_angle(half_angle * (2.0 * place / PLATES as f32 - 1.0)).rotate(front)
    };
    for (width, color, overlap) in [(width + EDGE, INK, 2.0 * OVERLAP), (width, MIST, OVERLAP)] {
        for plate in 0..PLATES {
            let from = joint(plate as f32 - overlap);
            let to = joint(plate as f32 + 1.0 + overlap);
            canvas.band(from, to, width * field.scale, color);
        }
    }
}
