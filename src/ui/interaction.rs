//! Reads the player's events against the controls on screen. The mouse, a finger, the keyboard and
//! a screen reader all end as the same [`Input`].

use super::controls::{Control, Ui, id_of, letter_index};
use super::guard::{Press, Scene, Spot};
use crate::platform::{ControlId, Event, Key, Phase, Pointer, Role, TextBoxLook, Typing};
use macroquad::math::Vec2;
use std::hash::Hash;

/// A slider moves by this many percent.
const SLIDER_STEP: u8 = 5;
/// A focus that the game had to guess takes no Enter or Space for this long.
const GUESS_SECONDS: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub enum Input<A> {
    Press(A),
    /// A text box's new text.
    Edit(A, String),
    /// A slider's new percentage.
    Slide(A, u8),
    /// A key that no control took.
    KeyDown(Key),

    /// Every movement of a pointer, for aiming and dragging.
    Pointer(Touch<A>),
    /// A gamepad's aiming stick, or zero when it is let go.
    Stick(Vec2),
    /// Whether text was put on the clipboard.
    Copied(bool),
    /// The browser's or the phone's Back.
    Back,
    /// The window lost the player: nothing is held any more.
    Blur,
}

/// The mouse or a finger, in layout units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch<A> {
    pub id: i64,
    pub phase: Phase,
    pub by_finger: bool,
    pub at: Vec2,
    /// The control under it.
    pub over: Option<A>,
}

impl<A: Copy + PartialEq + Hash> Ui<A> {
    pub fn interpret(&mut self, event: Event) -> Vec<Input<A>> {
        let input = match event {
            Event::Pointer(pointer) => return self.point(pointer),
            Event::Key { key, down, repeat } => {
                // Of the Tab that brings the focus into the page, only the release arrives.
                self.by_keyboard |= (down || key == Key::Tab) && self.shows_focus(key);
                down.then(|| self.key_down(key, repeat)).flatten()
            }
            Event::Legend(key, legend) => {
                letter_index(key).inspect(|&index| self.legends[index] = legend);
                None
            }
            Event::Typed(character) => self.type_in(character),
            Event::Edit(id, text) => {
                self.by_id(id).map(|control| Input::Edit(control.action, text))
            }
            Event::Activate(id) => {
                self.by_keyboard = true;
                let is_meant = self
                    .allows(Spot::ScreenReader(id), self.by_id(id).map(|control| control.action));
                if is_meant { self.by_id(id).and_then(press) } else { None }
            }
            Event::Focus(id) => {
                let before = self.focus;
                self.set_focus(self.by_id(id).map(|control| control.action).or(before));
                if self.focus != before {
                    self.by_keyboard = true;
                    self.guard.note_focus_moved();
                }
                None
            }
            Event::Blur => {
                self.held = None;
                Some(Input::Blur)
            }
            Event::Stick(pull) => Some(Input::Stick(pull.into())),
            Event::Copied(is_copied) => Some(Input::Copied(is_copied)),
            Event::Back => Some(Input::Back),
            Event::StorageChanged | Event::FileChosen | Event::GraphicsAreBack => None,
        };
        input.into_iter().collect()
    }

    fn by_id(&self, id: ControlId) -> Option<&Control<A>> {
        self.controls.iter().find(|control| id_of(&control.action) == id)
    }

    /// Shows the guard a press, and returns whether it may act on the control that it lands on.
    fn allows(&mut self, spot: Spot, target: Option<A>) -> bool {
        let target = self.controls.iter().find(|control| Some(control.action) == target);
        let scene = if self.steering {
            Scene::Fight
        } else if self.shows_result {
            Scene::Result
        } else {
            Scene::Other
        };
        let shown = self.controls.iter().map(Control::sighting).collect();
        self.guard.allows(Press { spot, target: target.map(Control::sighting), shown, scene })
    }

    fn point(&mut self, Pointer { id, phase, touch, at }: Pointer) -> Vec<Input<A>> {
        let spot = if touch { Spot::Finger(at.into()) } else { Spot::Mouse(at.into()) };
        let at = Vec2::from(at) / self.view().zoom;
        let over = self.control_at(at).map(|control| control.action);
        self.by_keyboard &= phase == Phase::Move && self.mouse == Some(at);
        (self.by_touch, self.mouse) = (touch, (!touch).then_some(at));
        if phase == Phase::Down {
            if !self.allows(spot, over) {
                self.held.take_if(|held| held.0 == id);
                return Vec::new();
            }
            self.held = over.map(|action| (id, action)).or(self.held.filter(|held| held.0 != id));
            self.set_focus(over.or(self.focus));
        }

        let mut inputs = vec![Input::Pointer(Touch { id, phase, by_finger: touch, at, over })];
        let held = self.controls.iter().find(|control| self.held == Some((id, control.action)));
        inputs.extend(held.and_then(|control| match (&control.node.role, phase) {
            (Role::Slider { .. }, Phase::Down | Phase::Move) => {
                let steps = (at.x - control.rect.x) / control.rect.w * f32::from(100 / SLIDER_STEP);
                Some(slide(control, steps.round() as i32 * i32::from(SLIDER_STEP)))
            }
            (Role::Button, Phase::Up) if over == Some(control.action) => press(control),
            _ => None,
        }));
        if matches!(phase, Phase::Up | Phase::Cancel) {
            self.held.take_if(|held| held.0 == id);
        }
        inputs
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

    fn key_down(&mut self, key: Key, repeat: bool) -> Option<Input<A>> {
        let for_screen = (!repeat).then_some(Input::KeyDown(key));
        let is_steering = self.steering && !matches!(key, Key::Tab | Key::BackTab | Key::Enter);
        if matches!(key, Key::Enter | Key::Space) {
            let target = if is_steering { None } else { self.focus };
            let is_meant = self.allows(Spot::Key(target.as_ref().map(id_of)), target);
            if !is_meant || (!is_steering && self.is_focus_a_fresh_guess()) {
                return None;
            }
        }
        if is_steering {
            return for_screen;
        }
        let focused = self.focused().map(|control| (control, &control.node.role));
        match (key, focused) {
            (Key::Backspace, Some((control, Role::Textbox(look)))) => {
                let mut text = look.value.clone();
                text.pop();
                return Some(Input::Edit(control.action, text));
            }
            (Key::Char(_) | Key::Space, Some((_, Role::Textbox(_)))) => return None,
            (Key::Enter | Key::Space, Some((control, Role::Button | Role::Textbox(_)))) => {
                return press(control).filter(|_| !repeat);
            }
            (Key::Left | Key::Right, Some((control, &Role::Slider { percent }))) => {
                let step = i32::from(SLIDER_STEP) * if key == Key::Left { -1 } else { 1 };
                return Some(slide(control, i32::from(percent) + step));
            }
            (Key::Tab, _) => self.tab(1),
            (Key::BackTab, _) => self.tab(-1),
            (Key::Up, _) => self.move_focus(-Vec2::Y),
            (Key::Down, _) => self.move_focus(Vec2::Y),
            (Key::Left, _) => self.move_focus(-Vec2::X),
            (Key::Right, _) => self.move_focus(Vec2::X),
            _ => return for_screen,
        }
        self.guard.note_focus_moved();
        None
    }

    /// Typing goes to the focused text box, or else starts in the screen's first one.
    fn type_in(&mut self, character: char) -> Option<Input<A>> {
        let (action, look) = match self.focused().and_then(text_box) {
            Some(focused) => focused,
            None => {
                let (action, look) = self.controls.iter().find_map(text_box)?;
                let is_for_it = match look.typing {
                    Typing::Words | Typing::Command => character != ' ',
                    Typing::Number => character.is_ascii_digit(),
                    Typing::Nothing => false,
                };
                is_for_it.then_some((action, look))?
            }
        };
        let text = format!("{}{character}", look.value);
        self.set_focus(Some(action));
        Some(Input::Edit(action, text))
    }
}

fn press<A: Copy>(control: &Control<A>) -> Option<Input<A>> {
    (!control.node.disabled).then_some(Input::Press(control.action))
}

fn slide<A: Copy>(control: &Control<A>, percent: i32) -> Input<A> {
    Input::Slide(control.action, percent.clamp(0, 100) as u8)
}

fn text_box<A: Copy>(control: &Control<A>) -> Option<(A, &TextBoxLook)> {
    match &control.node.role {
        Role::Textbox(look) => Some((control.action, look)),
        _ => None,
    }
}
