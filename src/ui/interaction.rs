//! Reads the player's events against the controls on screen. The mouse, a finger, the keyboard and
//! a screen reader all end as the same [`Input`].

use super::controls::{Control, Ui, id_of, letter_index};
use crate::platform::{ControlId, Event, Key, Phase, Pointer, Role, TextBoxLook};
use macroquad::math::Vec2;
use std::hash::Hash;

/// A slider moves by this many percent.
const SLIDER_STEP: u8 = 5;
/// A press this soon after the last, and this near it, is the second half of a double click.
const DOUBLE_CLICK_SECONDS: f32 = 0.35;
const DOUBLE_CLICK_DISTANCE: f32 = 5.0;
/// A key that comes this soon is still meant for the fight or the button that has just gone.
const MASHING_SECONDS: f32 = 0.5;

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
                self.by_id(id).and_then(press)
            }
            Event::Focus(id) => {
                let before = self.focus;
                self.set_focus(self.by_id(id).map(|control| control.action).or(before));
                self.by_keyboard |= self.focus != before;
                None
            }
            Event::Blur => {
                self.held = None;
                Some(Input::Blur)
            }
            Event::Stick(pull) => Some(Input::Stick(pull.into())),
            Event::StorageChanged | Event::FileChosen | Event::GraphicsAreBack => None,
        };
        input.into_iter().collect()
    }

    fn by_id(&self, id: ControlId) -> Option<&Control<A>> {
        self.controls.iter().find(|control| id_of(&control.action) == id)
    }

    fn point(&mut self, Pointer { id, phase, touch, at }: Pointer) -> Vec<Input<A>> {
        let at = Vec2::from(at) / self.view().zoom;
        let over = self.control_at(at).map(|control| control.action);
        self.by_keyboard &= phase == Phase::Move && self.mouse == Some(at);
        (self.by_touch, self.mouse) = (touch, (!touch).then_some(at));
        if phase == Phase::Down {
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
        if let (Some(Input::Press(_)), Some(rect)) =
            (inputs.last(), held.map(|control| control.rect))
        {
            // The first half may have put some other button under the pointer.
            let is_stray = self.last_press.is_some_and(|(last, place, time)| {
                last != rect
                    && place.distance(at) < DOUBLE_CLICK_DISTANCE
                    && self.is_within(DOUBLE_CLICK_SECONDS, time)
            });
            self.last_press = Some((rect, at, self.canvas.time));
            inputs.pop_if(|_| is_stray);
        }
        if matches!(phase, Phase::Up | Phase::Cancel) {
            self.held.take_if(|held| held.0 == id);
        }
        inputs
    }

    fn is_within(&self, seconds: f32, of: f32) -> bool {
        (0.0..seconds).contains(&(self.canvas.time - of))
    }

    /// A letter may be a shortcut for the hand that is not on the mouse, and a text box may be
    /// filled from a phone's own keyboard. Neither means that the pointer has been put down.
    fn shows_focus(&self, key: Key) -> bool {
        let is_tapped_in = self.by_touch && self.focused().and_then(text_box).is_some();
        !is_tapped_in && (self.steering || !matches!(key, Key::Char(_)))
    }

    fn key_down(&mut self, key: Key, repeat: bool) -> Option<Input<A>> {
        if key == Key::Space
            && (self.steering
                || self.last_space.is_some_and(|time| self.is_within(MASHING_SECONDS, time)))
        {
            self.last_space = Some(self.canvas.time);
            return (!repeat).then_some(Input::KeyDown(key));
        }
        let for_screen = (!repeat).then_some(Input::KeyDown(key));
        if self.steering && !matches!(key, Key::Tab | Key::BackTab | Key::Enter) {
            return for_screen;
        }
        if matches!(key, Key::Enter | Key::Space)
            && self.guessed_at.is_some_and(|time| self.is_within(MASHING_SECONDS, time))
        {
            return None;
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
        None
    }

    /// Typing goes to the focused text box, or else starts in the screen's first one.
    fn type_in(&mut self, character: char) -> Option<Input<A>> {
        let first = || self.controls.iter().find_map(text_box).filter(|_| character != ' ');
        let (action, look) = self.focused().and_then(text_box).or_else(first)?;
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
