//! The deckhouses and turrets, which stand among the figures.

use crate::rules::arena::decks::{DeckHazard, DeckKind, Gun, Obstacle, ObstacleKind};
use crate::ui::theme::MIST;
use crate::ui::{Canvas, Sprite, Stamp};
use crate::views::deck::FieldView;
use macroquad::math::{Vec2, vec2};

/// A sprite's canvas reaches this far past its footprint, at the sides and the bottom.
const MARGIN: f32 = 8.0;
/// The turret is drawn for a footprint of this radius, with its barrels starting so far out.
const TURRET_RADIUS: f32 = 66.0;
const BREECH: f32 = 32.0;
const BARREL_SPACING: f32 = 22.0;
/// How far a gun that is only for show reaches from the middle of its turret.
const IDLE_REACH: f32 = 104.0;
const PUFFS: usize = 3;
const PUFF_SECONDS: f32 = 2.2;
/// The mouths of the Cruiser's funnels, from the middle of their footprint.
const MOUTHS_SIDE_ON: [Vec2; 2] = [vec2(-29.0, -78.0), vec2(25.0, -78.0)];
const MOUTHS_END_ON: [Vec2; 2] = [vec2(0.0, -108.0), vec2(0.0, -48.0)];

pub fn draw_obstacle(
    canvas: &mut Canvas,
    field: FieldView,
    deck: DeckKind,
    obstacle: &Obstacle,
    alpha: f32,
) {
    let outer_alpha = canvas.alpha;
    canvas.alpha *= alpha;
    match obstacle.kind {
        ObstacleKind::SmallTurret | ObstacleKind::GreatTurret => {
            turret(canvas, field, deck, obstacle);
        }
        ObstacleKind::ConningTower => {
            canvas.draw(house(
                field,
                obstacle,
                [Sprite::ConningTowerSide, Sprite::ConningTowerEnd],
            ));
        }
        ObstacleKind::Funnels => {
            canvas.draw(house(field, obstacle, [Sprite::FunnelsSide, Sprite::FunnelsEnd]));
            smoke(canvas, field, obstacle);
        }
        ObstacleKind::Bridge => {
            canvas.draw(house(field, obstacle, [Sprite::BridgeSide, Sprite::BridgeEnd]));
        }
        ObstacleKind::Island => {
            canvas.draw(house(field, obstacle, [Sprite::IslandSide, Sprite::IslandEnd]));
        }
    }
    canvas.alpha = outer_alpha;
}

fn is_end_on(field: FieldView) -> bool {
    field.direction(Vec2::X).x == 0.0
}

fn middle(obstacle: &Obstacle) -> Vec2 {
    obstacle.footprint.from.midpoint(obstacle.footprint.to)
}

fn house(field: FieldView, obstacle: &Obstacle, [side_on, end_on]: [Sprite; 2]) -> Stamp {
    let sprite = if is_end_on(field) { end_on } else { side_on };
    let footprint = obstacle.footprint;
    let half = field.direction(footprint.to - footprint.from).abs() / 2.0 + footprint.radius;
    let foot = field.place(middle(obstacle)) + Vec2::Y * half.y * field.scale;
    let stamp = sprite.at(foot).pivot(sprite.size().x / 2.0, sprite.size().y - MARGIN);
    stamp.wide(2.0 * (half.x + MARGIN) * field.scale)
}

fn smoke(canvas: &mut Canvas, field: FieldView, obstacle: &Obstacle) {
    let astern = field.direction(Vec2::NEG_X);
    for mouth in if is_end_on(field) { MOUTHS_END_ON } else { MOUTHS_SIDE_ON } {
        for puff in 0..PUFFS {
            let head_start = puff as f32 / PUFFS as f32 + mouth.length();
            let age = (canvas.time / PUFF_SECONDS + head_start).fract();
            let drift = vec2(astern.x * 34.0 * age, -44.0) * age;
            let at = field.place(middle(obstacle)) + (mouth + drift) * field.scale;
            let radius = (7.0 + 12.0 * age) * field.scale;
            canvas.disc(at, radius, MIST.with_alpha(0.6 * (1.0 - age).min(6.0 * age)));
        }
    }
}

/// Whether a gun points straight out of an obstacle.
pub fn is_mounted_on(gun: &Gun, obstacle: &Obstacle) -> bool {
    (gun.muzzle - middle(obstacle)).normalize_or_zero().dot(gun.aim) > 0.99
}

fn turret(canvas: &mut Canvas, field: FieldView, deck: DeckKind, obstacle: &Obstacle) {
    let center = middle(obstacle);
    let size = obstacle.footprint.radius / TURRET_RADIUS;
    let mut aim = Vec2::X;
    let mut reach = IDLE_REACH * size;
    let mut rows: &[f32] = &[-0.5, 0.5];
    if let DeckHazard::Broadsides(guns) = deck.plan().hazard
        && let Some(gun) = guns.iter().find(|gun| is_mounted_on(gun, obstacle))
    {
        aim = gun.aim;
        reach = gun.muzzle.distance(center);
        rows = &[-1.0, 0.0, 1.0];
    }

    let upright = |sprite: Sprite| sprite.at(field.place(center)).scaled(size * field.scale);
    let faces_the_player = field.direction(aim).y > 0.5;
    canvas.draw(upright(Sprite::TurretRing));
    if faces_the_player {
        canvas.draw(upright(Sprite::TurretHouse));
    }
    let barrel = Sprite::TurretBarrel.size();
    // Mirrored where need be, so that the light stays on top.
    let thickness = size.copysign(field.direction(aim).x);
    for &row in rows {
        let breech = center + (aim * BREECH + aim.perp() * row * BARREL_SPACING) * size;
        let stretch = vec2((reach - BREECH * size) / barrel.x, thickness);
        let stamp = Sprite::TurretBarrel.at(breech).pivot(0.0, barrel.y / 2.0);
        canvas.draw(field.lay(stamp.stretched(stretch).turned(aim.to_angle())));
    }
    if !faces_the_player {
        canvas.draw(upright(Sprite::TurretHouse));
    }
}
