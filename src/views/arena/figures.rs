//! All that stands on deck but the captain and pets: foes, kegs and obstacles, from the back to the front.

use super::bosses;
use super::tableau::Tableau;
use crate::rules::arena::decks::{DeckHazard, Obstacle};
use crate::rules::arena::{Doing, Foe, FoeKind, StrikeKind};
use crate::rules::dodge::RobotKind;
use crate::rules::field::TICK;
use crate::rules::geometry::Capsule;
use crate::rules::monster::{Ability, Base};
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite, Stamp};
use crate::views::art::crew;
use crate::views::art::portrait::{self, FEET, Portrait};
use crate::views::ship;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

/// Units of the field in a unit of a monster's canvas.
const MATE_SCALE: f32 = 0.31;
const HALF_SCALE: f32 = 0.25;
const ROBOT_WIDTH: f32 = 70.0;
/// Feet are this many radii below the middle of a body.
const FEET_BELOW: f32 = 1.0;
const SPRING_SECONDS: f32 = 0.25;
const FLASH_SECONDS: f32 = 0.14;
const CHILLED_TINT: Color = Color::from_hex(0x9FD8FF);
/// A deckhouse hides whoever stands this far behind it, and then fades.
const HIDDEN_DEPTH: f32 = 60.0;
const FADED: f32 = 0.78;
/// The last so many runts are pointed to as well.
const FEW: usize = 3;
const POINTER_MARGIN: f32 = 34.0;

enum Upright<'a> {
    Foe(&'a Foe),
    Obstacle(&'a Obstacle),
    Keg { at: Vec2, is_lit: bool },
}

struct Standing<'a> {
    piece: Upright<'a>,
    /// How far down the screen its foot is.
    depth: i32,
}

impl Tableau<'_> {
    pub fn feet_of(self, foe: &Foe) -> Vec2 {
        self.field.place_body(&foe.body) + Vec2::Y * foe.body.radius * FEET_BELOW * self.field.scale
    }

    /// Squashes, whitens and tints a foe's figure for all that is happening to it.
    pub fn animate(self, foe: &Foe, figure: Stamp) -> Stamp {
        let wounded_for =
            foe.wounded_at.map_or(motion::LONG_AGO, |age| (foe.age - age) as f32 * TICK);
        let mut squash = Vec2::ONE;
        let mut figure = figure;
        if wounded_for < 0.5 {
            squash += vec2(4.0, -4.0) / foe.body.radius * motion::wobble(wounded_for);
            if self.flashes {
                figure = figure.flashed(0.8 * motion::fade(wounded_for, FLASH_SECONDS));
            }
        }
        if let Some(threat) = foe.threat() {
            squash += vec2(0.18, -0.2) * threat.progress;
        }
        if foe.is_chilled() || foe.is_frozen() {
            figure = figure.tinted(CHILLED_TINT);
        }
        figure.stretched(squash)
    }
}

fn all_that_stands(Tableau { fight, field, .. }: Tableau<'_>, seen: Rect) -> Vec<Standing<'_>> {
    let mut standing = Vec::with_capacity(fight.foes().len());
    let mut stand = |piece, foot: Vec2| {
        if seen.contains(foot) {
            standing.push(Standing { piece, depth: (4.0 * field.place(foot).y) as i32 });
        }
    };
    for foe in fight.foes() {
        stand(Upright::Foe(foe), foe.position());
    }
    for obstacle in fight.plan().obstacles {
        stand(Upright::Obstacle(obstacle), obstacle.footprint.center());
    }
    if let DeckHazard::Kegs(kegs) = fight.plan().hazard {
        for (place, &at) in kegs.iter().enumerate() {
            let mut strikes = fight.hazards().strikes.iter();
            let is_lit =
                strikes.any(|strike| strike.kind == StrikeKind::Keg && strike.area.from == at);
            if is_lit || fight.hazards().is_ready(place) {
                stand(Upright::Keg { at, is_lit }, at);
            }
        }
    }
    standing.sort_unstable_by_key(|standing| standing.depth);
    standing
}

pub fn draw(canvas: &mut Canvas, tableau: Tableau) {
    let Tableau { fight, field, .. } = tableau;
    let monster = fight.encounter().monster();
    let whole = portrait::of(monster);
    let half = portrait::of(&monster.without(Ability::Twin));
    // The margin is for the largest figure.
    let seen = field.visible(canvas.view).inset(-220.0, -220.0);
    for Standing { piece, .. } in all_that_stands(tableau, seen) {
        match piece {
            Upright::Foe(foe) if foe.is_half => draw_foe(canvas, tableau, foe, half.as_ref()),
            Upright::Foe(foe) => draw_foe(canvas, tableau, foe, whole.as_ref()),
            Upright::Obstacle(obstacle) => {
                let alpha = if hides_someone(tableau, obstacle) { FADED } else { 1.0 };
                ship::draw_obstacle(canvas, field, fight.encounter().deck, obstacle, alpha);
            }
            Upright::Keg { at, is_lit } => draw_keg(canvas, tableau, at, is_lit),
        }
    }
}

fn hides_someone(Tableau { fight, field, .. }: Tableau, obstacle: &Obstacle) -> bool {
    let down = field.direction_on_field(Vec2::Y) * HIDDEN_DEPTH;
    let Capsule { from, to, radius } = obstacle.footprint;
    let is_covered =
        |point: Vec2| point.distance_squared(point.clamp(from, to)) < (radius - 10.0).powi(2);
    fight.foes().iter().any(|foe| is_covered(foe.position() + down))
}

fn draw_keg(canvas: &mut Canvas, tableau: Tableau, at: Vec2, is_lit: bool) {
    let field = tableau.field;
    let at = field.place(at);
    canvas.shadow(at + Vec2::Y * 18.0 * field.scale, 26.0 * field.scale);
    let keg = Sprite::Keg.at(at).pivot(22.0, 30.0).scaled(field.scale);
    if !is_lit {
        return canvas.draw(keg);
    }
    let throb = sway(tableau.seconds(), 6.0);
    canvas.draw(keg.scaled(1.12 + 0.1 * throb).turned(0.1 * throb));
    let fuse = at + vec2(6.0, -32.0) * field.scale;
    canvas.glow(fuse, 40.0 * field.scale, BRASS);
    canvas.draw(Sprite::HitStar.at(fuse).wide(24.0 * field.scale).turned(throb));
}

fn draw_foe(canvas: &mut Canvas, tableau: Tableau, foe: &Foe, portrait: &dyn Portrait) {
    match foe.kind {
        FoeKind::Runt(base) => draw_runt(canvas, tableau, foe, base),
        FoeKind::Mate => draw_mate(canvas, tableau, foe, portrait),
        FoeKind::Robot => return draw_robot(canvas, tableau, foe),
        FoeKind::Boss(kind) if kind.walks() => bosses::draw(canvas, tableau, foe, kind),
        // The Kraken is in the sea, behind everything.
        FoeKind::Boss(_) | FoeKind::Arm => {}
    }
    draw_ailments(canvas, tableau, foe);
}

fn draw_runt(canvas: &mut Canvas, tableau: Tableau, runt: &Foe, base: Base) {
    let field = tableau.field;
    let feet = tableau.feet_of(runt);
    let step = field.direction(runt.body.step());
    let seconds = runt.age as f32 * TICK;
    let is_hopping = runt.doing == Doing::Approaching && !runt.is_frozen();
    let stride = if is_hopping { sway(seconds + runt.number as f32 * 0.37, 2.2) } else { 0.0 };
    canvas.shadow(feet, 22.0 * field.scale);

    let lean = 0.1 * stride + (0.04 * step.x).clamp(-0.4, 0.4);
    let figure =
        base.runt().at(feet - Vec2::Y * 6.0 * stride.abs() * field.scale).pivot(30.0, 55.0);
    let figure = figure.scaled(field.scale * motion::spring(seconds, SPRING_SECONDS)).turned(lean);
    canvas.draw(tableau.animate(runt, figure));
}

fn draw_mate(canvas: &mut Canvas, tableau: Tableau, mate: &Foe, portrait: &dyn Portrait) {
    let field = tableau.field;
    let monster = tableau.fight.encounter().monster();
    let feet = tableau.feet_of(mate);
    let seconds = if mate.is_frozen() { SPRING_SECONDS } else { mate.age as f32 * TICK };
    canvas.shadow(feet, 46.0 * field.scale);
    canvas.draw(Sprite::FootRing.at(feet).scaled(0.9 * field.scale).tinted(LASER));

    let lift =
        if monster.count(Ability::Flying) > 0 { 10.0 + 4.0 * sway(seconds, 0.9) } else { 0.0 };
    let figure =
        monster.base.sprite().at(feet - Vec2::Y * lift * field.scale).pivot(FEET.x, FEET.y);
    let scale = if mate.is_half { HALF_SCALE } else { MATE_SCALE };
    let size = scale * field.scale * motion::spring(seconds, SPRING_SECONDS);
    let figure = figure.scaled(size).turned(0.06 * sway(seconds, 1.6));
    portrait.draw(canvas, tableau.animate(mate, figure), seconds);
}

fn draw_robot(canvas: &mut Canvas, Tableau { field, .. }: Tableau, robot: &Foe) {
    let at = field.place_body(&robot.body);
    let step = field.direction(robot.body.step()) * field.scale;
    let width = ROBOT_WIDTH * field.scale * motion::spring(robot.age as f32 * TICK, 0.5);
    canvas.glow(at, 0.8 * width, LASER.with_alpha(0.6));
    canvas.streak(at, at - step * 16.0, width * 0.5, LASER);
    crew::robot(canvas, RobotKind::Boxy, Sprite::Boxy.at(at).wide(width).turned(step.x * 0.04));
}

fn draw_ailments(canvas: &mut Canvas, tableau: Tableau, foe: &Foe) {
    let feet = tableau.feet_of(foe);
    let size = (foe.body.radius / 21.0).min(2.2) * tableau.field.scale;
    if foe.is_frozen() {
        canvas
            .draw(Sprite::IceBlock.at(feet).pivot(36.0, 67.0).scaled(size * size.max(0.95).sqrt()));
    } else if foe.is_chilled() {
        let flake = Sprite::Snowflake.at(feet + vec2(17.0, -52.0) * size).scaled(0.7 * size);
        canvas.draw(flake.turned(foe.age as f32 * 0.04));
    }
    if foe.is_burning() && foe.doing != Doing::Aloof {
        let flicker = 1.0 + 0.02 * (foe.age.wrapping_add(foe.number) % 12) as f32;
        let flame = Sprite::Flame.at(feet + vec2(-6.0, -40.0) * size).pivot(64.0, 172.0);
        canvas.draw(flame.stretched(vec2(1.0, flicker) * 0.19 * size));
    }
}

/// The hp of the mates and of the Kraken's arms.
pub fn draw_bars(canvas: &mut Canvas, tableau: Tableau) {
    let scale = tableau.field.scale;
    for foe in tableau.fight.foes() {
        let above = match foe.kind {
            FoeKind::Mate if foe.is_half => 114.0,
            FoeKind::Mate => 138.0,
            FoeKind::Arm => 110.0,
            _ => continue,
        };
        let bar =
            Rect::around(tableau.feet_of(foe) - Vec2::Y * above * scale, vec2(76.0, 12.0) * scale);
        canvas.meter(bar, foe.hp as f32 / foe.full_hp as f32, RED);
    }
}

/// At the window's edge, towards each foe that is out of sight and worth going to.
pub fn draw_pointers(canvas: &mut Canvas, Tableau { fight, field, .. }: Tableau) {
    let room = field.rect.inset(POINTER_MARGIN, POINTER_MARGIN + 20.0);
    let are_few_left =
        fight.boss().is_none() && fight.foes().len() <= FEW && fight.left() <= FEW as u32;
    for foe in fight.foes() {
        let face = match foe.kind {
            FoeKind::Runt(base) if are_few_left => base.runt(),
            FoeKind::Mate => fight.encounter().monster().base.runt(),
            FoeKind::Arm => Sprite::KrakenArm,
            FoeKind::Boss(kind) if foe.is_within_reach() => kind.icon(),
            _ => continue,
        };
        let at = field.place_body(&foe.body);
        let reach = foe.body.radius * field.scale;
        if !field.rect.inset(-reach, -reach).contains(at) {
            let spot = at.clamp(room.point(), room.at(1.0, 1.0));
            let pin = Sprite::Pointer.at(spot).pivot(24.0, 24.0).scaled(0.8);
            canvas.draw(pin.turned((at - spot).to_angle()));
            canvas.draw(face.within(Rect::around(spot, Vec2::splat(28.0))));
        }
    }
}
