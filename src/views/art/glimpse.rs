//! A glimpse of each game, drawn from the title's atlas alone.

use super::{crew, room};
use crate::rules::dodge::RobotKind;
use crate::save::Likeness;
use crate::shell::GameKind;
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

/// The figures are laid out for a picture of this size, and scaled to what there is.
const SCENE: Vec2 = vec2(250.0, 100.0);
const HOLD_FLOOR: Color = Color::from_hex(0x7A3C8C);

#[derive(Clone, Copy)]
struct Glimpse {
    rect: Rect,
    unit: f32,
}

pub fn draw(canvas: &mut Canvas, frame: Rect, game: GameKind, captain: Likeness) {
    canvas.rounded(frame, 4.0, INK);
    let rect = frame.inset(2.5, 2.5);
    let glimpse = Glimpse { rect, unit: (rect.size() / SCENE).min_element() };
    canvas.clip = Some(rect);
    match game {
        GameKind::Voyage => glimpse.voyage(canvas),
        GameKind::Dodge => glimpse.dodge(canvas, captain),
        GameKind::Battleship => glimpse.battleship(canvas),
        GameKind::Monster => glimpse.monsters(canvas),
        GameKind::Forge => glimpse.forge(canvas),
    }
    canvas.clip = None;
}

impl Glimpse {
    fn at(self, x: f32, y: f32) -> Vec2 {
        self.rect.center() + vec2(x, y) * self.unit
    }

    fn voyage(self, canvas: &mut Canvas) {
        canvas.gradient(self.rect, DEEP);
        canvas.draw(Sprite::Moon.at(self.at(70.0, -10.0)).wide(64.0 * self.unit));
        let boat = Sprite::Boat.at(self.at(-10.0, 0.0)).wide(108.0 * self.unit);
        canvas.draw(boat.turned(0.03 * sway(canvas.time, 0.2)));
    }

    fn dodge(self, canvas: &mut Canvas, captain: Likeness) {
        room::planks(canvas, self.rect, 0.5, DECK);
        let body = captain.sprite().at(self.at(-62.0, 2.0)).scaled(0.4 * self.unit);
        crew::captain(canvas, body, 0.0);
        crew::blunderbuss(canvas, body, -0.25, 0.0);
        let flown = (canvas.time * 0.9).fract();
        let bullet = Sprite::Bullet.at(self.at(-2.0 + 26.0 * flown, 8.0 - 8.0 * flown));
        canvas.draw(bullet.wide(14.0 * self.unit).faded(1.0 - flown.powi(4)));
        crew::hovering_robot(canvas, RobotKind::Boxy, self.at(50.0, -12.0), 62.0 * self.unit);
        crew::hovering_robot(canvas, RobotKind::Spiky, self.at(98.0, 20.0), 48.0 * self.unit);
    }

    fn battleship(self, canvas: &mut Canvas) {
        canvas.gradient(self.rect, OCEAN);
        let ship = Sprite::Battleship.at(self.at(0.0, 0.0)).scaled(0.85 * self.unit);
        let ship = ship.turned(-0.12 + 0.02 * sway(canvas.time, 0.3));
        canvas.draw(ship);
        canvas.draw(Sprite::PegHit.at(vec2(160.0, 32.0)).scaled(0.8).on(ship));
        for peg in [self.at(-88.0, -28.0), self.at(92.0, 28.0)] {
            canvas.draw(Sprite::PegMiss.at(peg).wide(38.0 * self.unit));
        }
    }

    fn monsters(self, canvas: &mut Canvas) {
        canvas.gradient(self.rect, [HOLD, HOLD_FLOOR]);
        for (sprite, x) in
            [(Sprite::SmallBeast, -82.0), (Sprite::SmallUndead, 84.0), (Sprite::SmallAlien, 0.0)]
        {
            let at = self.at(x, 22.0 + 2.0 * sway(canvas.time + x, 0.4));
            canvas.draw(sprite.at(at).scaled(0.36 * self.unit));
        }
    }

    fn forge(self, canvas: &mut Canvas) {
        room::planks(canvas, self.rect, 0.5, SMITHY);
        canvas.glow(self.at(0.0, 0.0), 110.0 * self.unit, ORANGE.with_alpha(0.6));
        canvas.draw(Sprite::Anvil.at(self.at(0.0, 34.0)).scaled(0.42 * self.unit));
        let flicker = vec2(1.0, 1.0 + 0.08 * sway(canvas.time, 2.4)) * 0.26 * self.unit;
        canvas.draw(Sprite::Flame.at(self.at(14.0, -10.0)).pivot(64.0, 172.0).stretched(flicker));
        let scale = 0.33 * self.unit;
        canvas.draw(Sprite::Axe.at(self.at(-88.0, 6.0)).scaled(scale).turned(-0.25));
        canvas.draw(Sprite::Staff.at(self.at(90.0, 6.0)).scaled(scale).turned(0.25));
        canvas.draw(Sprite::Sword.at(self.at(0.0, -8.0)).scaled(scale).turned(1.35));
    }
}
