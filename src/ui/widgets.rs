//! The standard controls: buttons, switches, sliders and text boxes.

use super::block::Block;
use super::canvas::Canvas;
use super::control::{Claim, Control, Look};
use super::geometry::Geometry;
use super::layout::{area, caption, column, glyph, label, picture, row};
use super::sprites::Sprite;
use super::surface::Ui;
use super::theme::*;
use crate::platform::{HAS_PAGE, Role, TextBoxLook, Typing};
use macroquad::color::{BLANK, Color};
use macroquad::math::{Rect, Vec2, vec2};
use std::any::Any;
use std::hash::Hash;

const PRESSED_TINT: Color = Color::from_hex(0xD9D9D9);
/// The thickness that shows along the foot of a button.
const LIP: f32 = 4.0;
const BUTTON_GLYPH: Length = Length::new(26.0, 24.0, 22.0);
const SWITCH_WIDTH: Length = Length::new(76.0, 70.0, 66.0);
const SWITCH_HEIGHT: Length = Length::new(32.0, 28.0, 26.0);
const TEXT_BOX_MARGIN: Length = Length::always(12.0);

impl<'a> Block<'a> {
    /// Makes it a button, with its contents on the face.
    pub fn pressable(mut self, control: Control) -> Block<'a> {
        if self.parts.shape.padding == [NO_GAP; 2] {
            self = self.padded(BUTTON_MARGIN, BUTTON_MARGIN);
        }
        self.parts.shape.height.least.get_or_insert(TOUCH);
        self.behind(|ui, rect| paint_button(ui, rect, control))
    }
}

/// Declares the control and paints its body. What is painted next rises and sinks with it.
/// A chosen one is brass, and ticked for those who cannot tell that.
fn paint_button(ui: &mut Ui, rect: Rect, control: Control) {
    let is_chosen = control.node.pressed == Some(true);
    let look = if is_chosen { Look::Brass } else { control.look };
    let state = ui.control(rect, control);
    let canvas = &mut ui.canvas;
    let (sprite, ink) = match look {
        _ if state.disabled => (Sprite::ButtonSlate, ON_SLATE),
        Look::Brass => (Sprite::ButtonBrass, INK),
        Look::Blue => (Sprite::ButtonBlue, WHITE),
        Look::Paper => (Sprite::ButtonPaper, INK),
    };
    if state.pressed {
        canvas.offset.y += LIP - 1.0;
        canvas.nine_slice(sprite, 17.0, 1.0, rect, PRESSED_TINT);
    } else {
        if !state.disabled {
            canvas.rounded(rect.offset(Vec2::Y * LIP), 12.0, INK.with_alpha(0.4));
        }
        if state.hovered {
            canvas.offset.y -= LIP / 2.0;
        }
        canvas.nine_slice(sprite, 17.0, 1.0, rect, WHITE);
        if state.hovered {
            canvas.rounded(rect.inset(3.0, 3.0), 9.0, WHITE.with_alpha(0.18));
        }
    }
    if is_chosen {
        let radius = (rect.h * 0.2).min(13.0);
        canvas.badge(rect.at(1.0, 0.0) + vec2(4.0 - radius, 3.0), radius, Sprite::GlyphCheck, TEAL);
    }
    if !state.disabled {
        canvas.offset.y -= LIP / 2.0;
    }
    canvas.ink = ink;
}

#[must_use]
pub struct Button {
    control: Control,
    label: Option<String>,
    glyph: Option<Sprite>,
}

impl Button {
    pub fn new(label: impl Into<String>, action: impl Any + Hash) -> Button {
        let label = label.into();
        Button { control: Control::new(&label, action), label: Some(label), glyph: None }
    }

    /// A square button with only a picture. `name` is for screen readers.
    pub fn icon(name: impl Into<String>, glyph: Sprite, action: impl Any + Hash) -> Button {
        Button { control: Control::new(name, action), label: None, glyph: Some(glyph) }
    }

    /// Shows other words than its name.
    pub fn labelled(self, label: impl Into<String>) -> Button {
        Button { label: Some(label.into()), ..self }
    }

    /// Only its glyph shows.
    pub fn without_words(self) -> Button {
        Button { label: None, ..self }
    }

    pub fn glyph(self, glyph: Sprite) -> Button {
        Button { glyph: Some(glyph), ..self }
    }

    pub fn look(self, look: Look) -> Button {
        Button { control: self.control.look(look), ..self }
    }

    /// Brass, and pressed by Enter until the focus is moved.
    pub fn main(self) -> Button {
        self.main_when(true)
    }

    /// Brass at once, but Enter presses it only once `is_ready`, for keys may be on their way.
    pub fn main_when(mut self, is_ready: bool) -> Button {
        self.control.claim = if is_ready { Claim::Now } else { Claim::Soon };
        self.look(Look::Brass)
    }

    /// Makes it a toggle, or one of several choices.
    pub fn chosen(self, chosen: bool) -> Button {
        Button { control: self.control.chosen(chosen), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { control: self.control.enabled(enabled), ..self }
    }

    /// As a block that takes `shares` of its row.
    pub fn grow_by<'a>(self, shares: f32) -> Block<'a> {
        Block::from(self).grow_by(shares)
    }

    pub fn grow<'a>(self) -> Block<'a> {
        self.grow_by(1.0)
    }

    /// As a block, for the button that a screen is about.
    pub fn big<'a>(self) -> Block<'a> {
        Block::from(self).at_least_high(BIG_BUTTON)
    }

    /// As a block that is no higher than a finger needs.
    pub fn low<'a>(self) -> Block<'a> {
        Block::from(self).at_least_high(TOUCH)
    }
}

impl From<Button> for Block<'_> {
    fn from(button: Button) -> Self {
        let face =
            row(CLOSE).centered().with_some(button.glyph.map(|sprite| glyph(sprite, BUTTON_GLYPH)));
        match button.label {
            Some(words) => face
                .with(label(words, LABEL.centered()))
                .padded(APART, BUTTON_MARGIN)
                .at_least_high(BUTTON)
                .pressable(button.control),
            None => face.wide(TOUCH).pressable(button.control),
        }
    }
}

/// A row on paper that turns something on and off.
#[must_use]
pub struct Switch {
    control: Control,
    name: &'static str,
    note: Option<&'static str>,
    is_on: bool,
}

impl Switch {
    pub fn new(name: &'static str, is_on: bool, action: impl Any + Hash) -> Switch {
        Switch { control: Control::new(name, action).chosen(is_on), name, note: None, is_on }
    }

    /// With a few words under its name.
    pub fn noted(mut self, note: &'static str) -> Switch {
        self.control.node.name = format!("{} ({note})", self.name);
        Switch { note: Some(note), ..self }
    }

    /// As a narrow block, with its name above.
    pub fn stacked<'a>(self) -> Block<'a> {
        let face = column(HAIR).centered().with(label(self.name, CAPTION.centered()));
        self.around(face)
    }

    fn around(self, face: Block) -> Block {
        let Switch { control, is_on, .. } = self;
        let track = picture(move |canvas, rect| paint_track(canvas, rect, is_on));
        face.with(track.wide(SWITCH_WIDTH).at_least_high(SWITCH_HEIGHT).hugged())
            .padded(APART, HAIR)
            .at_least_high(TOUCH)
            .behind(|ui, rect| {
                let state = ui.control(rect, control);
                ui.canvas.rounded(
                    rect,
                    10.0,
                    TAN.with_alpha(if state.hovered { 0.6 } else { 1.0 }),
                );
            })
    }
}

impl From<Switch> for Block<'_> {
    fn from(switch: Switch) -> Self {
        let words = column(NO_GAP)
            .centered()
            .with(caption(switch.name, LABEL))
            .with_some(switch.note.map(|note| caption(note, NOTE.color(SEPIA))));
        switch.around(row(CLOSE).with(words.grow()))
    }
}

fn paint_track(canvas: &mut Canvas, track: Rect, is_on: bool) {
    canvas.rounded(track, 12.0, if is_on { KELP } else { SLATE });
    let mut words = track.inset(4.0, 4.0);
    let knob = if is_on { words.cut_right(words.h, 0.0) } else { words.cut_left(words.h, 0.0) };
    canvas.rounded(knob, 9.0, if is_on { BRASS } else { PAPER });
    let style = BODY.in_picture().color(WHITE).centered();
    canvas.text(if is_on { "On" } else { "Off" }, words, style);
}

impl Control {
    /// Makes it a slider, from 0 to 100 percent.
    pub fn slider<'a>(self, percent: u8) -> Block<'a> {
        let control = self.role(Role::Slider { percent }).draggable(true);
        let part = f32::from(percent) / 100.0;
        let slider = area(move |ui, rect| {
            ui.control(rect, control);
            ui.canvas.meter(rect.middle(vec2(rect.w, 16.0)), part, BRASS);
            let knob = Rect::around(rect.at(part, 0.5), vec2(24.0, 34.0));
            ui.canvas.nine_slice(Sprite::ButtonBrass, 17.0, 0.7, knob, WHITE);
        });
        slider.at_least_wide(TOUCH).at_least_high(TOUCH)
    }
}

/// Typing gives `Input::Edit`, and Enter presses it.
pub struct TextBox<'a> {
    pub name: &'static str,
    pub value: &'a str,
    pub placeholder: &'a str,
    pub typing: Typing,
}

impl<'a> TextBox<'a> {
    pub fn block(self, action: impl Any + Hash) -> Block<'a> {
        let control = Control::new(self.name, action);
        // Natively nothing can be selected, so what is there to be copied must all be on show.
        let is_all_on_show = self.typing == Typing::Nothing && !HAS_PAGE;
        let room_for_the_placeholder = caption(self.placeholder, LEAD.color(BLANK));
        let words =
            if is_all_on_show { caption(self.value, NOTE) } else { room_for_the_placeholder };
        words.padded(TEXT_BOX_MARGIN, HAIR).at_least_wide(TOUCH).at_least_high(TOUCH).behind(
            move |ui, rect| {
                let look = TextBoxLook {
                    value: self.value.into(),
                    placeholder: self.placeholder.into(),
                    font_size: LEAD.size(ui.view()) * ui.view().zoom,
                    typing: self.typing,
                };
                let state = ui.control(rect, control.role(Role::Textbox(look)));
                ui.canvas.rounded(rect, 10.0, WHITE);
                ui.canvas.outline(rect, 10.0, if state.focused { OCEAN[1] } else { INK });
                if !HAS_PAGE && !is_all_on_show {
                    self.paint_typing(&mut ui.canvas, rect, state.focused);
                }
            },
        )
    }

    /// Of a long text it shows the end, where the typing is.
    fn paint_typing(&self, canvas: &mut Canvas, rect: Rect, is_focused: bool) {
        let line = rect.inset(TEXT_BOX_MARGIN.units(canvas.view), 0.0);
        let is_empty = self.value.is_empty();
        let mut letters = if is_empty { self.placeholder } else { self.value }.chars();
        while canvas.text_width(letters.as_str(), SMALL.in_picture()) > line.w {
            letters.next();
        }
        let color = if is_empty { SEPIA.with_alpha(0.8) } else { INK };
        canvas.text(letters.as_str(), line, LEAD.color(color));
        if is_focused && canvas.time.fract() < 0.6 {
            let x = canvas.text_width(self.value, LEAD).min(line.w);
            canvas.fill(Rect::around(line.at(0.0, 0.5) + Vec2::X * x, vec2(2.0, 22.0)), INK);
        }
    }
}
