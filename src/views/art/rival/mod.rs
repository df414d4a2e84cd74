//! The robot admiral who plays Battleship against you: a puppet with a look for each of the
//! computer's names and a pose for each mood.

mod looks;
mod poses;
mod symptoms;

use crate::ui::motion::{LONG_AGO, fade, sway, wobble};
use crate::ui::theme::INK;
use crate::ui::{Canvas, Geometry, Sprite, Stamp};
use looks::{RivalLook, look_of};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use poses::{Gesture, RivalPose, Symptom, pose_of};
use std::f32::consts::TAU;
use symptoms::draw_symptom;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Calm,
    Thinking,
    Gloating,
    Worried,
    Furious,
    Frozen,
    Beaten,
}

/// The whole bust, in the sprites' units.
const BUST: Vec2 = vec2(316.0, 340.0);
/// In a low area the coat sinks, until only this much of the bust's height is left.
const HEAD_ROOM: f32 = 306.0;
const NECK_BELOW_TOP: f32 = 242.0;
/// The widest hat. With the head, it is about a fifth higher than that.
const FACE_WIDTH: f32 = 250.0;
const NECK_BELOW_FACE_CENTRE: f32 = 100.0;

// On the canvas of a head, a mouth or a jaw.
const NECK: Vec2 = vec2(120.0, 170.0);
const CROWN: Vec2 = vec2(120.0, 33.0);
const BETWEEN_EYES: Vec2 = vec2(120.0, 90.0);
const FIRE: Vec2 = vec2(120.0, 166.0);
const EYE_OFFSET: f32 = 36.0;
const BROW_ABOVE_EYE: f32 = 20.0;
const BROW_SIZE: f32 = 0.92;

// On the canvases of the other parts.
const HAT_SEAT: Vec2 = vec2(130.0, 108.0);
const COLLAR: Vec2 = vec2(120.0, 16.0);
const WRIST: Vec2 = vec2(50.0, 140.0);
const FIRE_ROOT: Vec2 = vec2(40.0, 56.0);

const COAT_SIZE: f32 = 0.92;
const HAND_SIZE: f32 = 0.92;
/// From the neck.
const SHOULDER: Vec2 = vec2(70.0, 62.0);
/// An arm bends towards a point this far below its shoulder or its wrist, whichever is lower.
const ELBOW_DROP: f32 = 22.0;
const ARM_RIBS: usize = 11;
const ARM_RADIUS: f32 = 17.0;
/// A turned sprite cannot be clipped, so a wrist stays this far above the bottom edge.
const WRIST_CLEARANCE: f32 = 15.0;

// What a change of mood does, at its strongest.
const JOLT_STRETCH: Vec2 = vec2(-0.08, 0.1);
const JOLT_HAT_LIFT: f32 = 16.0;
const JOLT_FLASH: f32 = 0.4;
const JOLT_FLASH_SECONDS: f32 = 0.15;

const RAYS: usize = 12;
const RAY_ALPHA: f32 = 0.45;
/// How far along a ray it starts to fade.
const RAY_FADES_FROM: f32 = 0.55;
const RAY_TURNS_PER_SECOND: f32 = 0.01;
const LEFT: f32 = -1.0;
const RIGHT: f32 = 1.0;

/// Draws it as large as fits in `area`, with its coat cut off by the bottom edge.
pub fn bust(canvas: &mut Canvas, name: &str, mood: Mood, seconds_in_mood: f32, area: Rect) {
    let puppet = Puppet { look: look_of(name), pose: pose_of(mood), seconds_in_mood };
    let scale = (area.w / BUST.x).min(area.h / HEAD_ROOM);
    let top = area.top().max(area.bottom() - BUST.y * scale);
    let below_top = NECK_BELOW_TOP + puppet.pose.slump.at(canvas.time);
    let neck = vec2(area.center().x, top + below_top * scale);
    draw_rays(canvas, Rect { y: top, h: area.bottom() - top, ..area }, puppet.pose.light);

    // Only the bottom edge cuts, so that a hat or a hand may swing past the others.
    let outer_clip = canvas.clip;
    let above_edge = area.inset(-area.w, -area.h).offset(Vec2::NEG_Y * area.h);
    let clip = outer_clip.map_or(Some(above_edge), |outer| outer.intersect(above_edge));
    canvas.clip = Some(clip.unwrap_or_default());

    let body = puppet.place(puppet.look.coat, neck, scale).pivot(0.0, 0.0);
    let lowest_wrist = (area.bottom() - neck.y) / scale - WRIST_CLEARANCE;
    let hands = [
        draw_arm(canvas, body, &puppet.pose.left, LEFT, lowest_wrist),
        draw_arm(canvas, body, &puppet.pose.right, RIGHT, lowest_wrist),
    ];
    canvas.draw(body.pivot(COLLAR.x, COLLAR.y).scaled(COAT_SIZE));
    let head = puppet.head(neck, scale, canvas.time);
    puppet.draw_head(canvas, head);
    for hand in hands {
        canvas.draw(hand);
    }
    if let Some(symptom) = puppet.pose.symptom {
        draw_symptom(canvas, symptom, head);
    }
    canvas.clip = outer_clip;
}

/// Draws only the head and its hat.
pub fn face(canvas: &mut Canvas, name: &str, mood: Mood, centre: Vec2, width: f32) {
    let puppet = Puppet { look: look_of(name), pose: pose_of(mood), seconds_in_mood: LONG_AGO };
    let scale = width / FACE_WIDTH;
    let neck = centre + Vec2::Y * NECK_BELOW_FACE_CENTRE * scale;
    puppet.draw_head(canvas, puppet.head(neck, scale, canvas.time));
}

struct Puppet {
    look: &'static RivalLook,
    pose: &'static RivalPose,
    seconds_in_mood: f32,
}

impl Puppet {
    /// A part in the mood's colouring.
    fn place(&self, sprite: Sprite, at: Vec2, scale: f32) -> Stamp {
        let flash = JOLT_FLASH * fade(self.seconds_in_mood, JOLT_FLASH_SECONDS);
        sprite.at(at).scaled(scale).tinted(self.pose.tint).flashed(self.pose.pallor.max(flash))
    }

    fn head(&self, neck: Vec2, scale: f32, time: f32) -> Stamp {
        let stretch = JOLT_STRETCH * wobble(self.seconds_in_mood) + 1.0;
        let head = self.place(self.look.head, neck, scale).pivot(NECK.x, NECK.y);
        head.stretched(stretch).turned(self.pose.head_tilt.at(time))
    }

    fn draw_head(&self, canvas: &mut Canvas, head: Stamp) {
        let Puppet { look, pose, seconds_in_mood } = *self;
        let time = canvas.time;
        canvas.draw(head);
        self.draw_mouth(canvas, head);
        for side in [LEFT, RIGHT] {
            self.draw_eye(canvas, head, side);
        }
        let lift = pose.hat_lift.at(time) + JOLT_HAT_LIFT * wobble(seconds_in_mood).abs();
        let hat = look.hat.at(CROWN - Vec2::Y * lift).pivot(HAT_SEAT.x, HAT_SEAT.y);
        canvas.draw(hat.turned(pose.hat_tilt.at(time)).on(head));
    }

    fn draw_mouth(&self, canvas: &mut Canvas, head: Stamp) {
        let jaw_drop = Vec2::Y * self.pose.jaw_drop.at(canvas.time);
        canvas.draw(self.pose.mouth.at(Vec2::ZERO).pivot(0.0, 0.0).on(head));
        if self.pose.symptom == Some(Symptom::Boiling) {
            let flicker = vec2(-0.05, 0.1) * sway(canvas.time, 4.0) + 1.0;
            let fire = Sprite::RivalFire.at(FIRE + jaw_drop).pivot(FIRE_ROOT.x, FIRE_ROOT.y);
            canvas.draw(fire.stretched(flicker).on(head));
        }
        canvas.draw(self.look.jaw.at(jaw_drop).pivot(0.0, 0.0).on(head));
    }

    fn draw_eye(&self, canvas: &mut Canvas, head: Stamp, side: f32) {
        let pose = self.pose;
        let centre = BETWEEN_EYES + Vec2::X * side * EYE_OFFSET;
        let eye = pose.eye.at(centre).stretched(vec2(side, 1.0));
        canvas.draw(eye.tinted(self.look.eye_color).on(head));
        if let Some(gaze) = pose.gaze {
            canvas.draw(Sprite::RivalPupil.at(centre + gaze).on(head));
        }
        let cocked = if side == RIGHT { pose.cocked_brow } else { 0.0 };
        let lift = BROW_ABOVE_EYE + pose.brow_lift.at(canvas.time) + cocked;
        let brow = Sprite::RivalBrow.at(centre - Vec2::Y * lift).scaled(BROW_SIZE);
        canvas.draw(brow.turned(-side * pose.frown).on(head));
    }
}

/// Draws a hose from shoulder to wrist, and returns the hand, which goes in front of the head.
/// `body` has its pivot at the neck.
fn draw_arm(
    canvas: &mut Canvas,
    body: Stamp,
    gesture: &Gesture,
    side: f32,
    lowest_wrist: f32,
) -> Stamp {
    let mirror = vec2(side, 1.0);
    let mut wrist = gesture.wrist * mirror;
    wrist.y = (wrist.y - gesture.lift.at(canvas.time)).min(lowest_wrist);
    let shoulder = SHOULDER * mirror;
    let elbow = vec2(wrist.x, shoulder.y.max(wrist.y) + ELBOW_DROP);
    let rib = |index: usize| {
        let along = index as f32 / (ARM_RIBS - 1) as f32;
        shoulder.lerp(elbow, along).lerp(elbow.lerp(wrist, along), along)
    };
    for index in 0..ARM_RIBS {
        canvas.disc(body.place(rib(index)), ARM_RADIUS * body.magnification(), INK);
    }
    for index in 0..ARM_RIBS {
        canvas.draw(Sprite::RivalArm.at(rib(index)).on(body));
    }
    let hand = gesture.hand.at(wrist).pivot(WRIST.x, WRIST.y).stretched(mirror * HAND_SIZE);
    hand.turned(side * gesture.lean.at(canvas.time)).on(body)
}

/// A glow, and turning rays that fade out at the edges of `area`.
fn draw_rays(canvas: &mut Canvas, area: Rect, color: Color) {
    let centre = area.center();
    canvas.glow(centre, area.size().min_element() / 2.0, color);
    let bright = color.with_alpha(RAY_ALPHA);
    let clear = color.with_alpha(0.0);
    let turned = canvas.time * RAY_TURNS_PER_SECOND;
    let rim = |place: f32| {
        let towards = Vec2::from_angle((place / RAYS as f32 + turned) * TAU);
        // Halfway between the oval in the area and the area's own edge.
        let reach = (1.0 + 1.0 / towards.abs().max_element()) / 2.0;
        centre + towards * reach * area.size() / 2.0
    };
    for ray in 0..RAYS {
        let first_tip = rim(ray as f32);
        let second_tip = rim(ray as f32 + 0.5);
        let first = centre.lerp(first_tip, RAY_FADES_FROM);
        let second = centre.lerp(second_tip, RAY_FADES_FROM);
        canvas.blend_quad([centre, first, second, second], [bright; 4]);
        canvas.blend_quad([first, first_tip, second_tip, second], [bright, clear, clear, bright]);
    }
}
