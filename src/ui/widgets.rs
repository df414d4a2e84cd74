//! The standard controls: buttons, switches, sliders, text boxes and dialogs.

use super::controls::{Claim, Control, State, Ui};
use super::theme::*;
use super::{Layout, Sprite, motion};
use crate::platform::{HAS_PAGE, Role, TextBoxLook, Typing};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use std::hash::Hash;

const BADGE_RADIUS: f32 = 13.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The main button of a screen, or the chosen one of several.
    Brass,
    Blue,
    Paper,
}

#[must_use]
pub struct Button<A> {
    control: Control<A>,
    label: String,
    glyph: Option<Sprite>,
    look: Look,
}

impl<A> Button<A> {
    pub fn new(label: impl Into<String>, action: impl Into<A>) -> Button<A> {
        let label = label.into();
        Button { control: Control::new(&label, action), label, glyph: None, look: Look::Blue }
    }

    /// A button with only a picture. `name` is for screen readers.
    pub fn icon(name: &str, glyph: Sprite, action: impl Into<A>) -> Button<A> {
        Button::new(name, action).labelled("").glyph(glyph)
    }

    /// Shows other words than its name.
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Button { label: label.into(), ..self }
    }

    pub fn glyph(self, glyph: Sprite) -> Self {
        Button { glyph: Some(glyph), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Button { look, ..self }
    }

    /// Brass, and pressed by Enter until the focus is moved.
    pub fn main(self) -> Self {
        self.main_when(true)
    }

    /// Brass at once, but Enter presses it only once `is_ready`, for keys may be on their way.
    pub fn main_when(self, is_ready: bool) -> Self {
        let claim = if is_ready { Claim::Now } else { Claim::Soon };
        let mut control = self.control;
        control.claim = claim;
        Button { control, look: Look::Brass, ..self }
    }

    /// Makes it a toggle, or one of several choices.
    pub fn chosen(self, chosen: bool) -> Self {
        Button { control: self.control.chosen(chosen), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Button { control: self.control.enabled(enabled), ..self }
    }
}

pub struct TextBox<'a> {
    pub name: &'static str,
    pub value: &'a str,
    pub placeholder: &'a str,
    pub typing: Typing,
}

impl<A: Copy + PartialEq + Hash> Ui<A> {
    /// Declares a control and draws a blank button for it. Returns the face to draw on, which
    /// rises and sinks with the pointer, and the colour for words there. A chosen one is brass, and
    /// ticked for those who cannot tell that.
    pub fn blank_button(&mut self, rect: Rect, control: Control<A>, look: Look) -> (Rect, Color) {
        let is_chosen = control.node.pressed == Some(true);
        let State { hovered, pressed, disabled, .. } = self.control(rect, control);
        let (sprite, ink) = match if is_chosen { Look::Brass } else { look } {
            _ if disabled => (Sprite::ButtonSlate, ON_SLATE),
            Look::Brass => (Sprite::ButtonBrass, INK),
            Look::Blue => (Sprite::ButtonBlue, WHITE),
            Look::Paper => (Sprite::ButtonPaper, INK),
        };
        if !pressed && !disabled {
            self.canvas.rounded(rect.offset(vec2(0.0, 4.0)), 12.0, INK.with_alpha(0.4));
        }
        let (sink, tint) = match (pressed, hovered) {
            (true, _) => (3.0, Color::from_hex(0xD9D9D9)),
            (_, true) => (-2.0, WHITE),
            _ => (0.0, WHITE),
        };
        let body = rect.offset(vec2(0.0, sink));
        self.canvas.nine_slice(sprite, 17.0, 1.0, body, tint);
        if hovered && !pressed {
            self.canvas.rounded(body.inset(3.0, 3.0), 9.0, WHITE.with_alpha(0.18));
        }
        if is_chosen {
            let radius = (rect.h * 0.2).min(BADGE_RADIUS);
            let corner = body.at(1.0, 0.0) + vec2(4.0 - radius, 3.0);
            self.sized_badge(corner, radius, Sprite::GlyphCheck, TEAL);
        }
        (Rect { h: body.h - if disabled { 0.0 } else { 4.0 }, ..body }, ink)
    }

    /// A glyph on a small disc.
    pub fn badge(&mut self, at: Vec2, glyph: Sprite, color: Color) {
        self.sized_badge(at, BADGE_RADIUS, glyph, color);
    }

    fn sized_badge(&mut self, at: Vec2, radius: f32, glyph: Sprite, color: Color) {
        self.canvas.disc(at, radius, INK);
        self.canvas.disc(at, radius * 0.8, color);
        self.canvas.draw(glyph.at(at).wide(radius * 1.15).tinted(INK));
    }

    pub fn button(&mut self, rect: Rect, button: Button<A>) {
        let (face, ink) = self.blank_button(rect, button.control, button.look);
        let style = LABEL.color(ink).centered();
        let glyph_room = match button.glyph {
            None => 0.0,
            Some(_) if button.label.is_empty() => 26.0,
            Some(_) => 32.0,
        };
        let width = glyph_room + self.canvas.text_width(&button.label, style);
        let mut content = face.middle(vec2(width.min(face.w - 18.0), face.h));
        if let Some(glyph) = button.glyph {
            let spot = content.cut_left(26.0, glyph_room - 26.0);
            self.canvas.draw(glyph.within(spot).tinted(ink));
        }
        self.canvas.text(&button.label, content, style);
    }

    /// A row on paper that states a value. It is mirrored as `label: value`.
    pub fn fact(&mut self, rect: Rect, icon: Sprite, label: &str, value: &str) {
        self.canvas.rounded(rect, 10.0, TAN);
        let mut row = rect.inset(10.0, 5.0);
        self.canvas.draw(icon.within(row.cut_left(row.h, 8.0)));
        let width = self.canvas.text_width(value, LABEL).min(row.w * 0.6);
        self.canvas.text(value, row.cut_right(width + 1.0, 8.0), LABEL.right());
        self.canvas.text(label, row, BODY.color(SEPIA));
        self.describe(format!("{label}: {value}"), rect);
    }

    /// A row on paper that turns something on and off.
    pub fn switch(&mut self, rect: Rect, name: &str, on: bool, action: impl Into<A>) {
        self.noted_switch(rect, name, "", on, action);
    }

    /// A switch with a few words under its name.
    pub fn noted_switch(
        &mut self,
        rect: Rect,
        name: &str,
        note: &str,
        on: bool,
        action: impl Into<A>,
    ) {
        let in_full = if note.is_empty() { name.into() } else { format!("{name} ({note})") };
        let state = self.control(rect, Control::new(in_full, action).chosen(on));
        self.canvas.rounded(rect, 10.0, TAN.with_alpha(if state.hovered { 0.6 } else { 1.0 }));
        let mut row = rect.inset(14.0, 0.0);
        let track = row.cut_right(76.0, 8.0).middle(vec2(76.0, 32.0));
        let mut lines = row.middle(vec2(row.w, self.view().pick(50.0, 40.0)));
        if !note.is_empty() {
            self.canvas.text(
                note,
                lines.cut_bottom(lines.h * 0.42, 0.0),
                self.view().pick(BODY, SMALL).color(SEPIA),
            );
        }
        self.canvas.text(name, lines, LABEL);
        self.canvas.rounded(track, 12.0, if on { KELP } else { SLATE });
        let mut words = track.inset(4.0, 4.0);
        let knob = if on { words.cut_right(24.0, 0.0) } else { words.cut_left(24.0, 0.0) };
        self.canvas.rounded(knob, 9.0, if on { BRASS } else { PAPER });
        self.canvas.text(if on { "On" } else { "Off" }, words, BODY.color(WHITE).centered());
    }

    pub fn slider(&mut self, rect: Rect, name: &str, percent: u8, action: impl Into<A>) {
        self.control(rect, Control::new(name, action).role(Role::Slider { percent }));
        let (track, part) = (rect.middle(vec2(rect.w, 16.0)), f32::from(percent) / 100.0);
        self.meter(track, part, BRASS);
        let knob = Rect::around(rect.at(part, 0.5), vec2(24.0, 34.0));
        self.canvas.nine_slice(Sprite::ButtonBrass, 17.0, 0.7, knob, WHITE);
    }

    /// A bar that is `part` (0 to 1) full.
    pub fn meter(&mut self, rect: Rect, part: f32, color: Color) {
        let rim = (rect.h * 0.2).min(2.5);
        let inside = rect.inset(rim, rim);
        self.canvas.rounded(rect, rect.h * 0.4, INK);
        self.canvas.rounded(inside, inside.h * 0.4, SLATE);
        self.canvas.rounded(Rect { w: inside.w * part, ..inside }, inside.h * 0.4, color);
    }

    /// Typing gives [`Input::Edit`](super::Input::Edit), and Enter presses it.
    pub fn text_box(&mut self, rect: Rect, text_box: TextBox, action: impl Into<A>) {
        let TextBox { name, value, placeholder, typing } = text_box;
        let style = BODY.sized(18.0);
        let font_size = style.size * self.view().zoom;
        let look =
            TextBoxLook { value: value.into(), placeholder: placeholder.into(), font_size, typing };
        let state = self.control(rect, Control::new(name, action).role(Role::Textbox(look)));
        self.canvas.rounded(rect, 10.0, WHITE);
        self.canvas.outline(rect, 10.0, if state.focused { OCEAN[1] } else { INK });
        if HAS_PAGE {
            return;
        }
        let line = rect.inset(12.0, 0.0);
        match value {
            "" => self.canvas.text(placeholder, line, style.color(SEPIA.with_alpha(0.8))),
            _ => self.canvas.text(value, line, style),
        }
        if state.focused && self.canvas.time.fract() < 0.6 {
            let x = self.canvas.text_width(value, style).min(line.w);
            self.canvas.fill(Rect::around(line.at(0.0, 0.5) + Vec2::X * x, vec2(2.0, 22.0)), INK);
        }
    }

    /// A paper panel that springs in over a dimmed screen, `age` seconds after it opened.
    /// `inside` gets the room within its padding.
    pub fn dialog(
        &mut self,
        name: &str,
        size: Vec2,
        age: f32,
        inside: impl FnOnce(&mut Self, Rect),
    ) {
        let view = self.view();
        self.block();
        self.canvas.settle();
        self.canvas.alpha = 1.0 - motion::fade(age, 0.12);
        self.canvas.fill(view.rect(), INK.with_alpha(0.62));
        self.canvas.offset.y = 40.0 * (1.0 - motion::spring(age, 0.3));
        let rect = view.rect().middle(size.min(view.stage().size() - 20.0));
        self.canvas.panel(rect);
        let padding = view.pick(28.0, 20.0);
        self.group(Role::Dialog, name, rect, |ui| inside(ui, rect.inset(padding, padding)));
        self.canvas.settle();
    }
}
