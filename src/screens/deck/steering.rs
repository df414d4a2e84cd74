//! Turns keys, the mouse and two thumbs into one tick's [`Controls`].

use super::{DeckAction, FieldView};
use crate::platform::{Key, Phase};
use crate::rules::field::Controls;
use crate::save::{Binding, Keys};
use crate::screens::{Action, Context, Input, Ui};
use crate::ui::theme::*;
use crate::ui::{Control, Layout, Look, Sprite, Touch, View};
use macroquad::math::{Rect, Vec2, vec2};

const STICK_RADIUS: f32 = 62.0;
/// A thumb that has moved less than this is a tap, and one that has moved `FULL_PULL` runs.
const DEAD_ZONE: f32 = 10.0;
const FULL_PULL: f32 = 36.0;
const WALKING: usize = 0;
const AIMING: usize = 1;

/// On screen, not on the field.
#[derive(Clone, Copy)]
enum Aim {
    At(Vec2),
    Along(Vec2),
}

/// A stick is centred wherever the thumb came down.
#[derive(Clone, Copy)]
struct Thumb {
    id: i64,
    origin: Vec2,
    pull: Vec2,
    has_moved: bool,
}

#[derive(Default)]
pub struct Steering {
    /// Keys pressed since the last tick. One that is already up again still moves a step.
    tapped: Vec<Key>,
    thumbs: [Option<Thumb>; 2],
    /// A gamepad's aim.
    stick: Vec2,
    aim: Option<Aim>,
    /// Where a click was made, until a tick has seen it.
    click: Option<Aim>,
    hold: bool,
    dash: bool,
}

/// In the order of the bindings.
const WAYS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X];

/// What a key does. The arrows, Space and Esc are fixed, so that they always work.
pub fn binding_of(key: Key, keys: Keys) -> Option<Binding> {
    match key {
        Key::Char(key) => keys.binding(key),
        Key::Space => Some(Binding::Dash),
        Key::Escape => Some(Binding::Pause),
        _ => (0..)
            .zip([Key::Up, Key::Left, Key::Down, Key::Right])
            .find(|arrow| arrow.1 == key)
            .map(|arrow| Binding::Move(arrow.0)),
    }
}

impl Steering {
    pub fn handle(&mut self, input: &Input, keys: Keys, view: View) {
        self.watch(input);
        match *input {
            Input::KeyDown(key) if binding_of(key, keys) == Some(Binding::Dash) => self.dash = true,
            Input::Stick(pull) => self.stick = pull,
            Input::KeyDown(key) => self.tapped.push(key),
            Input::Pointer(touch) if touch.by_finger => self.feel(touch, view),
            Input::Pointer(Touch { phase, at, over, .. }) => match phase {
                Phase::Down if over.is_none() => {
                    (self.click, self.hold) = (Some(Aim::At(at)), true)
                }
                Phase::Up | Phase::Cancel => self.hold = false,
                Phase::Secondary => self.dash = true,
                Phase::Down | Phase::Move => {}
            },
            _ => {}
        }
    }

    /// Follows the mouse, and nothing else.
    pub fn watch(&mut self, input: &Input) {
        if let Input::Pointer(Touch { by_finger: false, at, .. }) = *input {
            self.aim = Some(Aim::At(at));
        }
    }

    pub fn let_go(&mut self) {
        *self = Steering { aim: self.aim, ..Steering::default() };
    }

    fn feel(&mut self, Touch { id, phase, at, over, .. }: Touch<Action>, view: View) {
        if phase == Phase::Down {
            // A button presses on release, which is too late for a dash.
            self.dash |= over == Some(DeckAction::Dash.into());
            if over.is_none() {
                let side = if at.x < view.size.x / 2.0 { WALKING } else { AIMING };
                let thumb = Thumb { id, origin: at, pull: Vec2::ZERO, has_moved: false };
                self.thumbs[side].get_or_insert(thumb);
            }
            return;
        }
        for slot in &mut self.thumbs {
            let Some(thumb) = slot.as_mut().filter(|thumb| thumb.id == id) else { continue };
            thumb.pull = (at - thumb.origin).clamp_length_max(STICK_RADIUS);
            // The stick follows a thumb that overshoots, so that turning back is always quick.
            thumb.origin = at - thumb.pull;
            thumb.has_moved |= thumb.pull.length() > DEAD_ZONE;
            if phase == Phase::Up && !thumb.has_moved {
                (self.aim, self.click) = (Some(Aim::At(at)), Some(Aim::At(at)));
            }
            slot.take_if(|_| phase != Phase::Move);
        }
    }

    fn pull(&self, side: usize) -> Option<Vec2> {
        self.thumbs[side].map(|thumb| thumb.pull).filter(|pull| pull.length() > DEAD_ZONE)
    }

    /// `quarry` is where automatic aim would fire, if there is anything to fire at.
    pub fn take(&mut self, player: Vec2, quarry: Option<Vec2>, context: &Context) -> Controls {
        let (field, settings) = (FieldView::new(context.view), context.save().settings);
        let is_down = |binding| {
            context
                .held
                .iter()
                .chain(&self.tapped)
                .any(|&key| binding_of(key, settings.keys) == Some(binding))
        };
        let way = |binding: fn(u8) -> Binding| {
            (0..).zip(WAYS).filter(|way| is_down(binding(way.0))).map(|way| way.1).sum::<Vec2>()
        };
        let walk = self.pull(WALKING).map_or(way(Binding::Move), |pull| pull / FULL_PULL);
        let by_hand = self
            .pull(AIMING)
            .or([way(Binding::Fire), self.stick].into_iter().find(|&way| way != Vec2::ZERO));
        let automatic = quarry
            .filter(|_| settings.auto_aim && !self.hold)
            .map(|quarry| field.direction(quarry - player));
        let firing = by_hand.or(automatic).filter(|&way| way != Vec2::ZERO);
        self.tapped.clear();
        self.aim = firing.map(Aim::Along).or(self.aim);
        let aim = match self.click.or(self.aim).unwrap_or(Aim::Along(Vec2::X)) {
            Aim::At(point) => field.point_on_field(point),
            Aim::Along(way) => player + field.direction_on_field(way.normalize()) * 1000.0,
        };
        Controls {
            walk: field.direction_on_field(walk),
            aim,
            click: self.click.take().is_some(),
            hold: self.hold || firing.is_some(),
            dash: std::mem::take(&mut self.dash),
        }
    }

    pub fn draw(&self, ui: &mut Ui, dash: Option<f32>) {
        if let Some(mouse) = ui.mouse().filter(|_| ui.attention().is_none()) {
            ui.canvas.draw(Sprite::Crosshair.at(mouse).wide(if self.hold { 38.0 } else { 44.0 }));
        }
        if !ui.expects_touch() {
            return;
        }
        // Thumbs are the same size however far the picture is zoomed out.
        let scale = (1.0 / ui.view().zoom).max(1.0);
        let mut strip = ui.view().rect().inset(14.0 * scale, 14.0 * scale);
        strip = strip.cut_bottom(2.0 * STICK_RADIUS * scale, 0.0);
        let homes = [strip.cut_left(strip.h, 0.0), strip.cut_right(strip.h, 0.0)];
        // Where the window is too small to keep them off the field, foes must show through.
        let field = FieldView::new(ui.view()).rect;
        let opacity = |at: Vec2| if field.contains(at) { 0.5 } else { 0.85 };
        for (side, label, color) in [(WALKING, "Move", OCEAN[0]), (AIMING, "Aim", BRASS)] {
            let (thumb, canvas) = (self.thumbs[side], &mut ui.canvas);
            let center = thumb.map_or(homes[side].center(), |thumb| thumb.origin);
            let knob = center + thumb.map_or(Vec2::ZERO, |thumb| thumb.pull * 0.6);
            canvas.alpha = opacity(center);
            canvas.disc(center, STICK_RADIUS * scale, INK.with_alpha(0.35));
            canvas.draw(Sprite::Ring.at(center).wide(strip.h).tinted(PAPER));
            canvas.disc(knob, 31.0 * scale, INK);
            canvas.disc(knob, 28.0 * scale, color);
            let style = BODY.sized(15.0 * scale).color([WHITE, INK][side]).centered();
            canvas.text(label, Rect::around(knob, Vec2::splat(52.0 * scale)), style);
            canvas.alpha = 1.0;
        }
        if let Some(charge) = dash {
            let size = vec2(76.0, 48.0) * scale;
            let rect = if ui.view().upright {
                strip.cut_bottom(size.y, 0.0).cut_right(strip.w.min(size.x * 1.5), 0.0).middle(size)
            } else {
                Rect::around(homes[AIMING].at(0.5, 0.0) - Vec2::Y * size.y * 0.75, size)
            };
            ui.canvas.alpha = opacity(rect.center()) + 0.15;
            let control = Control::new("Dash", DeckAction::Dash).enabled(charge >= 1.0);
            let (face, ink) = ui.blank_button(rect, control, Look::Blue);
            ui.canvas.text("Dash", face, LABEL.sized(20.0 * scale).color(ink).centered());
            ui.canvas.alpha = 1.0;
        }
    }
}
