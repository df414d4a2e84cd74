//! What real-time games share: the deck, steering, a clock that ticks evenly, effects and pausing.

mod effects;
mod field_view;
pub mod hud;
mod pause;
mod steering;
pub mod thinning;
mod thumbs;
pub mod walker;

pub use effects::Effects;
pub use field_view::{FieldView, HUD_HEIGHT};
pub use thumbs::DashButton;

use crate::rules::field::{Controls, TICK};
use crate::rules::relic::Relic;
use crate::save::Binding;
use crate::shell::Context;
use crate::ui::{Button, Input, Ui};
use crate::views::ship;
use macroquad::math::Vec2;
use steering::Steering;

/// The speed of a game with the slow assist.
const ASSIST_PACE: f32 = 0.7;
/// A held breath lasts so long, at this speed.
const BREATH_SECONDS: f32 = 0.7;
const BREATH_PACE: f32 = 0.2;
/// A big blow stops time for so long, but no sooner than this after the last.
const HIT_STOP_SECONDS: f32 = 0.05;
const HIT_STOP_GAP: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DeckAction {
    Pause,
    Resume,
    Dash,
}

#[derive(Default)]
pub struct Deck {
    pub effects: Effects,
    steering: Steering,
    /// Time that has passed and is less than a tick.
    leftover: f32,
    seconds_passed: f32,
    paused_for: Option<f32>,
    /// Seconds of slow motion that are left.
    slow_for: f32,
    /// Seconds of standing still that are left, and below 0 the seconds since.
    stopped_for: f32,
    /// Which way the field lay when time last passed.
    was_upright: Option<bool>,
}

impl Deck {
    /// For a game that is under way.
    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        let keys = context.save().settings.keys;
        let is_pause_key = matches!(*input, Input::KeyDown(key) if steering::binding_of(key, keys) == Some(Binding::Pause));
        let pressed = input.pressed::<DeckAction>();
        if pressed == Some(DeckAction::Resume) || (is_pause_key && self.is_paused()) {
            self.paused_for = None;
        } else if pressed == Some(DeckAction::Pause) || is_pause_key || matches!(input, Input::Blur)
        {
            self.pause();
        } else if self.is_paused() {
            self.steering.watch(input);
        } else {
            self.steering.handle(input, keys, context.view);
        }
    }

    pub fn pause(&mut self) {
        self.steering.let_go();
        self.paused_for.get_or_insert(0.0);
    }

    /// Forgets any thumb or button that was down, whose release may not have been seen.
    pub fn let_go(&mut self) {
        self.steering.let_go();
    }

    /// Pauses, and returns false if it was paused already.
    pub fn step_back(&mut self) -> bool {
        let was_running = !self.is_paused();
        self.pause();
        was_running
    }

    /// Slows time for a moment, so that something momentous is seen.
    pub fn hold_breath(&mut self) {
        self.slow_for = BREATH_SECONDS;
    }

    /// Stops time for a few frames, so that a blow is felt.
    pub fn hit_stop(&mut self) {
        if self.stopped_for < -HIT_STOP_GAP {
            self.stopped_for = HIT_STOP_SECONDS;
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused_for.is_some()
    }

    /// Lets time pass, and returns how many ticks are due. That is 60 a second on any display.
    pub fn advance(&mut self, seconds: f32, context: &Context) -> u32 {
        // When a phone is turned the field swings round, and the thumbs are in the wrong places.
        self.seconds_passed = 0.0;
        let is_upright = context.view.upright;
        if seconds > 0.0 && self.was_upright == Some(!is_upright) {
            self.pause();
        }
        if seconds > 0.0 || self.is_paused() {
            self.was_upright = Some(is_upright);
        }
        if let Some(age) = &mut self.paused_for {
            *age += seconds;
            return 0;
        }
        let seconds = seconds * if context.save().settings.slow { ASSIST_PACE } else { 1.0 };
        self.slow_for -= seconds;
        let seconds = if self.slow_for > 0.0 { seconds * BREATH_PACE } else { seconds };
        self.seconds_passed = seconds;
        self.effects.update(seconds);
        self.stopped_for -= seconds;
        if self.stopped_for > 0.0 {
            return 0;
        }
        self.leftover += seconds;
        // A frame that is a hair short of a tick still gets one, or motion would stutter.
        let due = (self.leftover / TICK + 0.01).floor();
        self.leftover -= due * TICK;
        due as u32
    }

    /// The time that the latest `advance` gave to effects, with any slowing.
    pub fn seconds_passed(&self) -> f32 {
        self.seconds_passed
    }

    /// The controls for one tick. `quarry` finds where automatic aim would fire, if it is on.
    pub fn controls(
        &mut self,
        field: FieldView,
        player: Vec2,
        quarry: impl FnOnce() -> Option<Vec2>,
        context: &Context,
    ) -> Controls {
        let quarry = if context.save().settings.auto_aim { quarry() } else { None };
        self.steering.take(field, player, quarry, context)
    }

    /// How far the picture is from the last tick but one to the last.
    pub fn part_of_tick(&self, is_over: bool) -> f32 {
        if is_over { 1.0 } else { (self.leftover / TICK).clamp(0.0, 1.0) }
    }

    /// Shakes all that is drawn until the canvas settles, if a shake is due.
    pub fn shake(&self, ui: &mut Ui, field: FieldView, context: &Context) {
        if context.shakes() && !self.is_paused() {
            ui.canvas.offset = self.effects.shake() * field.scale;
        }
    }

    /// Draws the player's own deck, and returns the view to draw the rest by.
    pub fn begin(&self, ui: &mut Ui, is_over: bool, context: &Context) -> FieldView {
        let field = FieldView::new(ui.view()).between_ticks(self.part_of_tick(is_over));
        self.shake(ui, field, context);
        ship::draw_own(&mut ui.canvas, field);
        field
    }

    /// The crosshair or the sticks.
    pub fn draw_steering(&self, ui: &mut Ui, dash: DashButton) {
        ui.steering = true;
        ui.own_cursor = true;
        self.steering.draw(ui, dash);
    }

    /// While paused, the dialog. `note` says how things stand.
    pub fn draw_pause(&self, ui: &mut Ui, note: &str, way_out: Button, relics: &[Relic]) {
        if let Some(age) = self.paused_for {
            pause::draw(ui, note, way_out, relics, age);
        }
    }
}
