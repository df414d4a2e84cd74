//! Marked ground. A warning fills from its source, and strikes when it is full. Its fill lies under
//! the figures, and its edge over them.

use super::tableau::Tableau;
use crate::rules::arena::{Attack, Fight, FoeKind, Opening, StrikeKind};
use crate::rules::geometry::Capsule;
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite};
use crate::views::deck::FieldView;
use macroquad::math::Vec2;

const HATCH_RADIUS: f32 = 56.0;
const CHEVRON_SPACING: f32 = 56.0;
/// A lane that is narrower or shorter than this has no chevrons, and one that is narrower no sign.
const LEAST_FOR_CHEVRONS: f32 = 130.0;
const LEAST_RADIUS_FOR_A_SIGN: f32 = 45.0;
/// Of a robot's long flight, only so much is shown.
const ROBOTS_LANE: f32 = 110.0;
/// The lane of a foe that is about to spit is as narrow as its bubble.
const SPIT_RADIUS: f32 = 13.0;

pub struct Marked {
    area: Capsule,
    progress: f32,
}

pub fn around_a_hatch(opening: &Opening) -> Capsule {
    Capsule::round(opening.at, HATCH_RADIUS)
}

/// All the ground that is about to be struck or lunged over.
pub fn marked_ground(fight: &Fight) -> Vec<Marked> {
    let mut marked = Vec::new();
    if fight.outcome().is_some() {
        return marked;
    }
    for strike in &fight.hazards().strikes {
        let mut area = strike.area;
        match strike.front() {
            // What a strike has passed over is safe again.
            Some(front) if front < 1.0 => area.from = area.from.lerp(area.to, front),
            Some(_) => continue,
            None => {}
        }
        marked.push(Marked { area, progress: strike.warning() });
    }
    for foe in fight.foes() {
        let Some(threat) = foe.threat() else { continue };
        let Capsule { from, to, radius } = threat.lane;
        let way = (to - from).normalize_or_zero();
        let to =
            if foe.kind == FoeKind::Robot { from + way * ROBOTS_LANE } else { to + way * radius };
        let radius = if threat.attack == Attack::Spit { SPIT_RADIUS } else { radius };
        marked.push(Marked { area: Capsule { from, to, radius }, progress: threat.progress });
    }
    marked
}

pub fn draw_fills(canvas: &mut Canvas, tableau: Tableau, marked: &[Marked]) {
    for &Marked { area, progress } in marked {
        if area.from == area.to {
            fill_circle(canvas, tableau.field, area, progress);
        } else {
            fill_lane(canvas, tableau, area, progress);
        }
    }
}

pub fn fill_circle(canvas: &mut Canvas, field: FieldView, circle: Capsule, progress: f32) {
    let center = field.place(circle.from);
    let radius = circle.radius * field.scale;
    canvas.disc(center, radius, LASER.with_alpha(0.35));
    canvas.disc(center, radius * progress, LASER.with_alpha(0.5));
}

fn fill_lane(canvas: &mut Canvas, tableau: Tableau, lane: Capsule, progress: f32) {
    let field = tableau.field;
    let from = field.place(lane.from);
    let to = field.place(lane.to);
    let width = 2.0 * lane.radius * field.scale;
    canvas.band(from, to, width, LASER.with_alpha(0.35));
    canvas.band(from, from.lerp(to, progress), width, LASER.with_alpha(0.55));

    let length = lane.from.distance(lane.to);
    if length < LEAST_FOR_CHEVRONS {
        return;
    }
    let size = (lane.radius / 36.0).min(1.3) * field.scale;
    let chevron = Sprite::Chevron.at(to).scaled(size).turned((to - from).to_angle());
    // They are counted from the far end, which stays put while a strike runs.
    for place in 1..(length / CHEVRON_SPACING) as u32 {
        let part = 1.0 - place as f32 * CHEVRON_SPACING / length;
        let alpha = if part < progress { 0.85 } else { 0.35 };
        canvas.draw(chevron.moved_to(from.lerp(to, part)).tinted(PAPER.with_alpha(alpha)));
    }
}

pub fn draw_edges(canvas: &mut Canvas, tableau: Tableau, marked: &[Marked]) {
    let Tableau { fight, field, .. } = tableau;
    for &Marked { area, .. } in marked {
        if area.from == area.to {
            draw_ring(canvas, tableau, area);
            continue;
        }
        let from = field.place(area.from);
        let to = field.place(area.to);
        let aside = (to - from).perp().normalize_or_zero() * area.radius * field.scale;
        let width = 3.0 * field.scale;
        for side in [aside, -aside] {
            canvas.line(from + side, to + side, width, PINK);
        }
        canvas.line(to + aside, to - aside, width, PINK);
    }
    for patch in fight.hazards().patches() {
        draw_ring(canvas, tableau, Capsule::round(patch.center, patch.radius));
    }
    for strike in &fight.hazards().strikes {
        let is_large = strike.area.radius >= LEAST_RADIUS_FOR_A_SIGN && !strike.is_round();
        if is_large && strike.front().is_none() && strike.kind != StrikeKind::Broadside {
            draw_sign(canvas, tableau, field.place(strike.area.from), strike.warning());
        }
    }
    for opening in fight.openings().iter().filter(|opening| opening.warning() < 1.0) {
        if fight.plan().lift != Some(opening.at) {
            draw_ring(canvas, tableau, around_a_hatch(opening));
        }
        let above = field.place(opening.at) - Vec2::Y * HATCH_RADIUS * field.scale;
        draw_sign(canvas, tableau, above, opening.warning());
    }
}

fn draw_ring(canvas: &mut Canvas, tableau: Tableau, circle: Capsule) {
    let ring = Sprite::DangerRing.at(tableau.field.place(circle.from));
    let ring = ring.wide(2.0 * circle.radius * tableau.field.scale);
    canvas.draw(ring.turned(tableau.seconds() * 0.6).tinted(PINK));
}

fn draw_sign(canvas: &mut Canvas, tableau: Tableau, at: Vec2, progress: f32) {
    let size = motion::spring(progress, 0.25) * (1.0 + 0.06 * sway(tableau.seconds(), 3.0));
    canvas.draw(Sprite::DangerSign.at(at).scaled(size * tableau.field.scale));
}
