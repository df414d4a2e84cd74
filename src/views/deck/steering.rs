//! Turns keys, the mouse and two thumbs into one tick's [`Controls`].

use super::thumbs::{DashButton, Thumbs};
use super::{DeckAction, FieldView};
use crate::platform::{Key, Phase};
use crate::rules::field::Controls;
use crate::save::{Binding, Keys};
use crate::shell::Context;
use crate::ui::{Input, Sprite, Touch, Ui, View};
use macroquad::math::Vec2;

/// A thumb that has moved this far runs.
const FULL_PULL: f32 = 36.0;
/// In the order of [`Binding::MOVES`].
const WAYS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X];

/// On screen, not on the field.
#[derive(Clone, Copy)]
enum Bearing {
    At(Vec2),
    Along(Vec2),
}

#[derive(Default)]
pub struct Steering {
    /// Keys pressed since the last tick. One that is already up again still moves a step.
    tapped: Vec<Key>,
    thumbs: Thumbs,
    /// A gamepad's aim.
    stick: Vec2,
    aim: Option<Bearing>,
    /// Where a click was made, until a tick has seen it.
    click: Option<Bearing>,
    hold: bool,
    dash: bool,
}

/// What a key does. The arrows, Space and Esc are fixed, so that they always work.
pub fn binding_of(key: Key, keys: Keys) -> Option<Binding> {
    match key {
        Key::Char(key) => keys.binding(key),
        Key::Up => Some(Binding::MoveUp),
        Key::Left => Some(Binding::MoveLeft),
        Key::Down => Some(Binding::MoveDown),
        Key::Right => Some(Binding::MoveRight),
        Key::Space => Some(Binding::Dash),
        Key::Escape => Some(Binding::Pause),
        Key::Enter | Key::Backspace | Key::Tab | Key::BackTab => None,
    }
}

impl Steering {
    pub fn handle(&mut self, input: &Input, keys: Keys, view: View) {
        self.watch(input);
        match input {
            Input::KeyDown(key) if binding_of(*key, keys) == Some(Binding::Dash) => {
                self.dash = true;
            }
            Input::KeyDown(key) => self.tapped.push(*key),
            Input::Stick(pull) => self.stick = *pull,
            Input::Pointer(touch) if touch.by_finger => self.feel(touch, view),
            Input::Pointer(mouse) => match mouse.phase {
                Phase::Down if !mouse.is_over_a_control() => {
                    self.click = Some(Bearing::At(mouse.at));
                    self.hold = true;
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
        if let Input::Pointer(Touch { by_finger: false, at, .. }) = input {
            self.aim = Some(Bearing::At(*at));
        }
    }

    pub fn let_go(&mut self) {
        *self = Steering { aim: self.aim, ..Steering::default() };
    }

    fn feel(&mut self, touch: &Touch, view: View) {
        // A button presses on release, which is too late for a dash.
        if touch.phase == Phase::Down && touch.over() == Some(DeckAction::Dash) {
            self.dash = true;
        }
        let is_tap = self.thumbs.feel(touch, view);
        if is_tap {
            self.aim = Some(Bearing::At(touch.at));
            self.click = self.aim;
        }
    }

    /// The way that four keys point together.
    fn way_of(&self, bindings: [Binding; 4], context: &Context) -> Vec2 {
        let keys = context.save().settings.keys;
        let mut sum = Vec2::ZERO;
        for (binding, way) in bindings.into_iter().zip(WAYS) {
            let mut down = context.held.iter().chain(&self.tapped);
            if down.any(|&key| binding_of(key, keys) == Some(binding)) {
                sum += way;
            }
        }
        sum
    }

    /// `quarry` is where automatic aim would fire, if it is on and there is anything to fire at.
    pub fn take(
        &mut self,
        field: FieldView,
        player: Vec2,
        quarry: Option<Vec2>,
        context: &Context,
    ) -> Controls {
        let walk = match self.thumbs.walking.pull() {
            Some(pull) => pull / FULL_PULL,
            None => self.way_of(Binding::MOVES, context),
        };
        let by_thumb = self.thumbs.aiming.pull().unwrap_or_default();
        let by_keys = self.way_of(Binding::FIRES, context);
        let automatic = match quarry {
            // A foe may be right under the player.
            Some(quarry) if !self.hold => field.direction((quarry - player).normalize_or(Vec2::X)),
            _ => Vec2::ZERO,
        };
        let ways = [by_thumb, by_keys, self.stick, automatic];
        let firing = ways.into_iter().find(|&way| way != Vec2::ZERO);
        if let Some(way) = firing {
            self.aim = Some(Bearing::Along(way));
        }
        self.tapped.clear();

        let aim = match self.click.or(self.aim).unwrap_or(Bearing::Along(Vec2::X)) {
            Bearing::At(point) => field.point_on_field(point),
            Bearing::Along(way) => player + field.direction_on_field(way.normalize()) * 1000.0,
        };
        Controls {
            walk: field.direction_on_field(walk),
            aim,
            click: self.click.take().is_some(),
            hold: self.hold || firing.is_some(),
            dash: std::mem::take(&mut self.dash),
        }
    }

    pub fn draw(&self, ui: &mut Ui, dash: DashButton) {
        if let Some(mouse) = ui.mouse()
            && !ui.is_attending_to_a_control()
        {
            ui.canvas.draw(Sprite::Crosshair.at(mouse).wide(if self.hold { 38.0 } else { 44.0 }));
        }
        if ui.expects_touch() {
            self.thumbs.draw(ui, dash);
        }
    }
}
