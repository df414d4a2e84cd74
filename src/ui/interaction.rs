//! Reads the player's events against the controls on screen. The mouse, a finger, the keyboard and
//! a screen reader all end as the same [`Input`].

use super::action::Action;
use super::control::Control;
use super::guard::{Press, Scene, Spot};
use super::surface::{Grip, Ui};
use crate::platform::{ControlId, Event, Key, Phase, Pointer, Role, TextBoxLook, Typing};
use macroquad::math::Vec2;
use std::any::Any;

/// A slider moves by this many percent.
const SLIDER_STEP: i32 = 5;
/// A focus that the game had to guess takes no Enter or Space for this long.
const GUESS_SECONDS: f32 = 0.5;
/// With no control further that way, an arrow key scrolls by this many units.
const SCROLL_STEP: f32 = 80.0;

#[derive(Clone, Debug)]
pub enum Input {
    Press(Action),
    /// A text box's new text.
    Edit(Action, String),
    /// A slider's new percentage.
    Slide(Action, u8),
    /// A key that no control took.
    KeyDown(Key),
    /// Every movement of a pointer, for aiming and dragging.
    Pointer(Touch),
    /// A gamepad's aiming stick, or zero when it is let go.
    Stick(Vec2),
    /// Whether text was put on the clipboard.
    Copied(bool),
    /// The share sheet would not open.
    NotSent,
    /// Where a picture went, or why it was not saved.
    PictureSaved(Result<String, String>),
    /// The browser's or the phone's Back.
    Back,
    /// The window lost the player: nothing is held any more.
    Blur,
}

/// The mouse or a finger, in layout units.
#[derive(Clone, Debug)]
pub struct Touch {
    pub id: i64,
    pub phase: Phase,
    pub by_finger: bool,
    pub at: Vec2,
    over: Option<Action>,
}

impl Input {
    /// The action of the control that was pressed, if it is of this type.
    pub fn pressed<T: Any + Copy>(&self) -> Option<T> {
        match self {
            Input::Press(action) => action.get(),
            _ => None,
        }
    }
}

impl Touch {
    /// The action of the control under it, if that is of this type.
    pub fn over<T: Any + Copy>(&self) -> Option<T> {
        self.over.as_ref()?.get()
    }

    pub fn is_over_a_control(&self) -> bool {
        self.over.is_some()
    }
}

impl Ui {
    pub fn interpret(&mut self, event: Event) -> Vec<Input> {
        let input = match event {
            Event::Pointer(pointer) => return self.point(pointer),
            Event::Key { key, down, repeat } => {
                // Of the Tab that brings the focus into the page, only the release arrives.
                self.by_keyboard |= (down || key == Key::Tab) && self.shows_focus(key);
                if down { self.key_down(key, repeat) } else { None }
            }
            Event::Legend(key, legend) => {
                if key.is_ascii_uppercase() {
                    self.legends.insert(key, legend);
                }
                None
            }
            Event::Typed(character) => self.type_in(character),
            Event::Edit(id, text) => self.by_id(id).map(|control| edit(control, text)),
            Event::Activate(id) => {
                self.by_keyboard = true;
                let is_meant = self.allows(Spot::ScreenReader(id), Some(id));
                if is_meant { self.by_id(id).and_then(press) } else { None }
            }
            Event::Focus(id) => {
                if self.focus != Some(id) && self.by_id(id).is_some() {
                    self.set_focus(Some(id));
                    self.by_keyboard = true;
                    self.guard.note_focus_moved();
                }
                None
            }
            Event::Scroll(pixels) => {
                self.scrolling.scroll_by(pixels / self.view().zoom);
                None
            }
            Event::Blur => {
                self.grip = None;
                Some(Input::Blur)
            }
            Event::Stick(pull) => Some(Input::Stick(pull.into())),
            Event::Copied(is_copied) => Some(Input::Copied(is_copied)),
            Event::NotSent => Some(Input::NotSent),
            Event::PictureSaved(outcome) => Some(Input::PictureSaved(outcome)),
            Event::Back => Some(Input::Back),
            Event::StorageChanged | Event::FileChosen | Event::GraphicsAreBack => None,
        };
        Vec::from_iter(input)
    }

    /// Shows the guard a press, and returns whether it may act on the control that it lands on.
    fn allows(&mut self, spot: Spot, target: Option<ControlId>) -> bool {
        let target = target.and_then(|id| self.by_id(id)).map(Control::sighting);
        let scene = if self.steering {
            Scene::Fight
        } else if self.shows_result {
            Scene::Result
        } else {
            Scene::Other
        };
        let shown = self.controls.iter().map(Control::sighting).collect();
        self.guard.allows(Press { spot, target, shown, scene })
    }

    fn point(&mut self, pointer: Pointer) -> Vec<Input> {
        let Pointer { id, phase, touch: by_finger, .. } = pointer;
        let at = Vec2::from(pointer.at) / self.view().zoom;
        self.by_keyboard &= phase == Phase::Move && self.mouse == Some(at);
        self.by_touch = by_finger;
        self.mouse = if by_finger { None } else { Some(at) };
        if phase == Phase::Down {
            if !self.come_down(pointer, at) {
                return Vec::new();
            }
        } else if self.scrolling.follow_pointer(id, phase, at.y) {
            self.let_go(id);
        }

        let over = self.control_at(at).map(|control| control.action.clone());
        let touch = Touch { id, phase, by_finger, at, over };
        let work = self.work_held_control(&touch);
        if matches!(phase, Phase::Up | Phase::Cancel) {
            self.let_go(id);
        }
        let mut inputs = vec![Input::Pointer(touch)];
        if let Some(input) = work {
            inputs.push(input);
        }
        inputs
    }

    /// Returns false if the guard drops the press.
    fn come_down(&mut self, pointer: Pointer, at: Vec2) -> bool {
        self.let_go(pointer.id);
        if self.control_at(at).is_none_or(|control| !control.is_draggable) {
            self.scrolling.watch(pointer.id, at.y);
        }
        let pixel = Vec2::from(pointer.at);
        let spot = if pointer.touch { Spot::Finger(pixel) } else { Spot::Mouse(pixel) };
        let target = self.control_at(at).map(Control::id);
        if !self.allows(spot, target) {
            return false;
        }
        if let Some(control) = target {
            self.grip = Some(Grip { pointer: pointer.id, control });
            self.set_focus(target);
        }
        true
    }

    fn let_go(&mut self, pointer: i64) {
        if self.grip.is_some_and(|grip| grip.pointer == pointer) {
            self.grip = None;
        }
    }

    /// Moves the slider that a pointer holds, or presses the button that it is let go on.
    fn work_held_control(&self, touch: &Touch) -> Option<Input> {
        let grip = self.grip.filter(|grip| grip.pointer == touch.id)?;
        let control = self.by_id(grip.control)?;
        let is_over_it = touch.over.as_ref().is_some_and(|over| over.id == grip.control);
        match (&control.node.role, touch.phase) {
            (Role::Slider { .. }, Phase::Down | Phase::Move) => {
                let percent = 100.0 * (touch.at.x - control.rect.x) / control.rect.w;
                let steps = (percent / SLIDER_STEP as f32).round() as i32;
                Some(slide(control, steps * SLIDER_STEP))
            }
            (Role::Button, Phase::Up) if is_over_it => press(control),
            _ => None,
        }
    }

    fn is_focus_a_fresh_guess(&self) -> bool {
        self.guessed_at
            .is_some_and(|time| (0.0..GUESS_SECONDS).contains(&(self.canvas.time - time)))
    }

    /// A letter may be a shortcut for the hand that is not on the mouse, and a text box may be
    /// filled from a phone's own keyboard. Neither means that the pointer has been put down.
    fn shows_focus(&self, key: Key) -> bool {
        let is_tapped_in = self.by_touch && self.focused().and_then(text_box).is_some();
        !is_tapped_in && (self.steering || !matches!(key, Key::Char(_)))
    }

    fn key_down(&mut self, key: Key, repeat: bool) -> Option<Input> {
        let for_screen = if repeat { None } else { Some(Input::KeyDown(key)) };
        let is_steering = self.steering && !matches!(key, Key::Tab | Key::BackTab | Key::Enter);
        if matches!(key, Key::Enter | Key::Space) {
            let target = if is_steering { None } else { self.focus };
            let is_meant = self.allows(Spot::Key(target), target);
            if !is_meant || (!is_steering && self.is_focus_a_fresh_guess()) {
                return None;
            }
        }
        if is_steering {
            return for_screen;
        }
        if let Some(control) = self.focused() {
            match (key, &control.node.role) {
                (Key::Backspace, Role::Textbox(look)) => {
                    let mut text = look.value.clone();
                    text.pop();
                    return Some(edit(control, text));
                }
                (Key::Char(_) | Key::Space, Role::Textbox(_)) => return None,
                (Key::Enter | Key::Space, Role::Button | Role::Textbox(_)) => {
                    return if repeat { None } else { press(control) };
                }
                (Key::Left, &Role::Slider { percent }) => {
                    return Some(slide(control, i32::from(percent) - SLIDER_STEP));
                }
                (Key::Right, &Role::Slider { percent }) => {
                    return Some(slide(control, i32::from(percent) + SLIDER_STEP));
                }
                _ => {}
            }
        }
        if !repeat && let Some(id) = self.numbered(key) {
            let is_meant = self.allows(Spot::Key(Some(id)), Some(id));
            return if is_meant { self.by_id(id).and_then(press) } else { None };
        }
        match key {
            Key::Tab => self.tab(1),
            Key::BackTab => self.tab(-1),
            Key::Up => self.follow_arrow(Vec2::NEG_Y),
            Key::Down => self.follow_arrow(Vec2::Y),
            Key::Left => self.follow_arrow(Vec2::NEG_X),
            Key::Right => self.follow_arrow(Vec2::X),
            _ => return for_screen,
        }
        self.guard.note_focus_moved();
        None
    }

    /// The control that has this key's digit as its number.
    fn numbered(&self, key: Key) -> Option<ControlId> {
        let Key::Char(digit) = key else { return None };
        let number = digit.to_digit(10)? as usize;
        self.controls.iter().find(|control| control.number == Some(number)).map(Control::id)
    }

    fn follow_arrow(&mut self, direction: Vec2) {
        let before = self.focus;
        self.move_focus(direction);
        if self.focus == before {
            self.scrolling.scroll_by(direction.y * SCROLL_STEP);
        }
    }

    /// Typing goes to the focused text box, or else starts in the screen's first one.
    fn type_in(&mut self, character: char) -> Option<Input> {
        if self.focused().and_then(text_box).is_none() {
            let first = self.controls.iter().find(|control| text_box(control).is_some())?;
            let is_for_it = match text_box(first)?.typing {
                Typing::Words | Typing::Command => character != ' ',
                Typing::Number => character.is_ascii_digit(),
                Typing::Nothing => false,
            };
            if !is_for_it {
                return None;
            }
            self.set_focus(Some(first.id()));
        }
        let control = self.focused()?;
        Some(edit(control, format!("{}{character}", text_box(control)?.value)))
    }
}

fn press(control: &Control) -> Option<Input> {
    if control.node.disabled { None } else { Some(Input::Press(control.action.clone())) }
}

fn edit(control: &Control, text: String) -> Input {
    Input::Edit(control.action.clone(), text)
}

fn slide(control: &Control, percent: i32) -> Input {
    Input::Slide(control.action.clone(), percent.clamp(0, 100) as u8)
}

fn text_box(control: &Control) -> Option<&TextBoxLook> {
    match &control.node.role {
        Role::Textbox(look) => Some(look),
        _ => None,
    }
}
