//! The captain and the robots.

use crate::rules::captain::Captain;
use crate::rules::dodge::RobotKind;
use crate::save::Likeness;
use crate::ui::theme::{LIME, ORANGE, PINK, TEAL, VIOLET};
use crate::ui::{Canvas, Sprite, Stamp, motion::sway};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

/// Points on a captain's canvas.
const BOOTS: [Vec2; 2] = [vec2(78.0, 208.0), vec2(122.0, 208.0)];
pub const HAND: Vec2 = vec2(138.0, 168.0);

impl Likeness {
    /// The body, which faces right.
    pub fn sprite(self) -> Sprite {
        match self {
            Likeness::Beard => Sprite::CaptainBeard,
            Likeness::Braid => Sprite::CaptainBraid,
        }
    }
}

impl Captain {
    /// The body, which faces right. The Skipper has the player's own likeness, and the others are in
    /// the Voyage's atlas.
    pub fn sprite(self, likeness: Likeness) -> Sprite {
        match self {
            Captain::Skipper => likeness.sprite(),
            Captain::Tamer => Sprite::CaptainTamer,
            Captain::Gunner => Sprite::CaptainGunner,
            Captain::Smith => Sprite::CaptainSmith,
            Captain::Ghost => Sprite::CaptainGhost,
        }
    }
}

/// `stride` swings from -1 to 1 in a walk.
pub fn captain(canvas: &mut Canvas, body: Stamp, stride: f32) {
    if body.sprite() == Sprite::CaptainGhost {
        return canvas.draw(body);
    }
    for (boot, swing) in BOOTS.into_iter().zip([stride, -stride]) {
        let at = boot + vec2(swing * 12.0, -swing.max(0.0) * 12.0);
        canvas.draw(Sprite::Boot.at(at).turned(-swing * 0.3).on(body));
    }
    canvas.draw(body);
}

/// The gun in a captain's hand, `angle` below level and kicked back by `recoil` (0 to 1).
pub fn blunderbuss(canvas: &mut Canvas, body: Stamp, angle: f32, recoil: f32) {
    let grip = HAND - Vec2::from_angle(angle) * 18.0 * recoil;
    canvas.draw(Sprite::Blunderbuss.at(grip).pivot(20.0, 36.0).turned(angle).on(body));
}

impl RobotKind {
    /// Wavy and Loopy are in the sea's atlas, and the others in the title's.
    pub fn sprite(self) -> Sprite {
        match self {
            RobotKind::Boxy => Sprite::Boxy,
            RobotKind::Roundy => Sprite::Roundy,
            RobotKind::Spiky => Sprite::Spiky,
            RobotKind::Wavy => Sprite::Wavy,
            RobotKind::Loopy => Sprite::Loopy,
        }
    }

    pub fn color(self) -> Color {
        match self {
            RobotKind::Boxy => ORANGE,
            RobotKind::Roundy => TEAL,
            RobotKind::Spiky => PINK,
            RobotKind::Wavy => LIME,
            RobotKind::Loopy => VIOLET,
        }
    }
}

/// `body` is a stamp of the robot's own sprite.
pub fn robot(canvas: &mut Canvas, kind: RobotKind, body: Stamp) {
    canvas.draw(body);
    if kind == RobotKind::Boxy {
        let spin = 0.7 + 0.3 * sway(canvas.time, 7.0);
        canvas.draw(Sprite::Rotor.at(vec2(48.0, 10.0)).stretched(vec2(spin, 1.0)).on(body));
    }
}

/// A robot that bobs where it is.
pub fn hovering_robot(canvas: &mut Canvas, kind: RobotKind, at: Vec2, width: f32) {
    let time = canvas.time + at.x * 0.013;
    let body = kind.sprite().at(at + Vec2::Y * sway(time, 0.5) * width * 0.05).wide(width);
    robot(canvas, kind, body.turned(sway(time, 0.31) * 0.12));
}
