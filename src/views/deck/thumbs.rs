//! The two sticks and the Dash button of a touch screen.

use super::{DeckAction, FieldView};
use crate::platform::Phase;
use crate::ui::layout::label;
use crate::ui::theme::*;
use crate::ui::{Control, Geometry, Sprite, Touch, Ui, View};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const STICK_RADIUS: f32 = 62.0;
/// A thumb that has moved less than this is a tap.
const DEAD_ZONE: f32 = 10.0;

/// A stick is centred wherever the thumb came down.
#[derive(Clone, Copy)]
struct Thumb {
    id: i64,
    origin: Vec2,
    pull: Vec2,
    has_moved: bool,
}

#[derive(Default)]
pub struct Stick {
    thumb: Option<Thumb>,
}

#[derive(Default)]
pub struct Thumbs {
    pub walking: Stick,
    pub aiming: Stick,
}

#[derive(Clone, Copy)]
pub struct DashButton {
    /// It is 1 when a dash is ready.
    pub charge: f32,
    /// Then it is above the right thumb, where it is quickest to reach.
    pub may_cover_the_field: bool,
}

impl DashButton {
    pub fn beside_the_field(charge: f32) -> DashButton {
        DashButton { charge, may_cover_the_field: false }
    }
}

impl Stick {
    pub fn pull(&self) -> Option<Vec2> {
        self.thumb.map(|thumb| thumb.pull).filter(|pull| pull.length() > DEAD_ZONE)
    }

    /// Returns whether the touch has ended as a tap.
    fn follow(&mut self, touch: &Touch) -> bool {
        let Some(mut thumb) = self.thumb.take_if(|thumb| thumb.id == touch.id) else {
            return false;
        };
        thumb.pull = (touch.at - thumb.origin).clamp_length_max(STICK_RADIUS);
        // The stick follows a thumb that overshoots, so that turning back is always quick.
        thumb.origin = touch.at - thumb.pull;
        thumb.has_moved |= thumb.pull.length() > DEAD_ZONE;
        if touch.phase == Phase::Move {
            self.thumb = Some(thumb);
        }
        touch.phase == Phase::Up && !thumb.has_moved
    }

    fn draw(&self, ui: &mut Ui, home: Rect, name: &str, knob_color: Color, ink: Color) {
        let scale = thumb_scale(ui.view());
        let center = self.thumb.map_or(home.center(), |thumb| thumb.origin);
        let knob = center + self.thumb.map_or(Vec2::ZERO, |thumb| thumb.pull * 0.6);
        let canvas = &mut ui.canvas;
        canvas.alpha = opacity_at(center, canvas.view);
        canvas.disc(center, STICK_RADIUS * scale, INK.with_alpha(0.35));
        canvas.draw(Sprite::Ring.at(center).wide(home.h).tinted(PAPER));
        canvas.disc(knob, 31.0 * scale, INK);
        canvas.disc(knob, 28.0 * scale, knob_color);
        let style = BODY.sized(15.0 * scale).color(ink).centered();
        canvas.text(name, Rect::around(knob, Vec2::splat(52.0 * scale)), style);
        canvas.alpha = 1.0;
    }
}

impl Thumbs {
    /// Returns whether the touch has ended as a tap.
    pub fn feel(&mut self, touch: &Touch, view: View) -> bool {
        if touch.phase != Phase::Down {
            return self.walking.follow(touch) || self.aiming.follow(touch);
        }
        if !touch.is_over_a_control() {
            let is_on_the_left = touch.at.x < view.size.x / 2.0;
            let stick = if is_on_the_left { &mut self.walking } else { &mut self.aiming };
            let thumb =
                Thumb { id: touch.id, origin: touch.at, pull: Vec2::ZERO, has_moved: false };
            stick.thumb.get_or_insert(thumb);
        }
        false
    }

    pub fn draw(&self, ui: &mut Ui, dash: DashButton) {
        let view = ui.view();
        let scale = thumb_scale(view);
        let side = 2.0 * STICK_RADIUS * scale;
        let mut strip = view.rect().inset(14.0 * scale, 14.0 * scale).cut_bottom(side, 0.0);
        let left = strip.cut_left(side, 0.0);
        let right = strip.cut_right(side, 0.0);
        self.walking.draw(ui, left, "Move", OCEAN[0], WHITE);
        self.aiming.draw(ui, right, "Aim", BRASS, INK);

        let size = vec2(76.0, 48.0) * scale;
        let rect = if view.upright && !dash.may_cover_the_field {
            strip.cut_bottom(size.y, 0.0).cut_right(strip.w.min(size.x * 1.5), 0.0).middle(size)
        } else {
            Rect::around(right.at(0.5, 0.0) - Vec2::Y * size.y * 0.75, size)
        };
        ui.canvas.alpha = opacity_at(rect.center(), view) + 0.15;
        let control = Control::new("Dash", DeckAction::Dash).enabled(dash.charge >= 1.0);
        ui.place(label("Dash", LABEL.sized(20.0 * scale).centered()).pressable(control), rect);
        ui.canvas.alpha = 1.0;
    }
}

/// Thumbs are the same size however far the picture is zoomed out.
fn thumb_scale(view: View) -> f32 {
    (1.0 / view.zoom).max(1.0)
}

/// Where the window is too small to keep the controls off the field, foes must show through.
fn opacity_at(point: Vec2, view: View) -> f32 {
    if FieldView::new(view).rect.contains(point) { 0.5 } else { 0.85 }
}
