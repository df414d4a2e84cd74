//! Turns the window's events into the game's.

use super::layout::KeyboardLayout;
use crate::platform::{Event, Key, Phase, Pointer};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

const MOUSE: i64 = -1;
/// What miniquad reports for one notch of the wheel.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};
const PIXELS_A_NOTCH: f32 = 50.0;

pub struct Collector {
    pub events: Vec<Event>,
    pub ratio: f32,
    layout: KeyboardLayout,
    /// The keys that the game has been told are down.
    held: Vec<Key>,
}

impl Collector {
    pub fn new() -> Collector {
        let layout = KeyboardLayout::current();
        Collector { events: layout.events().collect(), ratio: 1.0, layout, held: Vec::new() }
    }

    fn point(&mut self, id: i64, phase: Phase, x: f32, y: f32) {
        let at = [x / self.ratio, y / self.ratio];
        self.events.push(Event::Pointer(Pointer { id, phase, touch: id != MOUSE, at }));
    }

    fn key_for(&self, code: KeyCode, modifiers: KeyMods) -> Option<Key> {
        let key = match code {
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Space => Key::Space,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Tab if modifiers.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            _ => Key::Char(self.letter_or_digit_for(code)?),
        };
        Some(key)
    }

    fn letter_or_digit_for(&self, code: KeyCode) -> Option<char> {
        // Key codes are X11's: ASCII for what can be typed, and 0xffb0 on for the keypad's digits.
        match (code as u16).to_be_bytes() {
            [0, digit @ b'0'..=b'9'] => Some(digit.into()),
            [0xff, digit @ 0xb0..=0xb9] => Some((digit - 0xb0 + b'0').into()),
            [0, legend] => self.layout.place_of(legend.into()),
            _ => None,
        }
    }

    fn key(&mut self, code: KeyCode, modifiers: KeyMods, down: bool, repeat: bool) {
        let Some(key) = self.key_for(code, modifiers) else { return };
        self.held.retain(|&held| held != key);
        if down {
            self.held.push(key);
        }
        self.events.push(Event::Key { key, down, repeat });
    }

    fn release_keys(&mut self) {
        for key in self.held.drain(..) {
            self.events.push(Event::Key { key, down: false, repeat: false });
        }
    }
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(MOUSE, Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.point(MOUSE, Phase::Down, x, y),
            MouseButton::Right => self.point(MOUSE, Phase::Secondary, x, y),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(MOUSE, Phase::Up, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _sideways: f32, up: f32) {
        self.events.push(Event::Scroll(-up / NOTCH * PIXELS_A_NOTCH));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.point(id as i64, phase, x, y);
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        if matches!(code, KeyCode::LeftSuper | KeyCode::RightSuper) {
            // While Cmd is down, macOS may keep another key's release to itself.
            self.release_keys();
        } else if !(modifiers.ctrl || modifiers.alt || modifiers.logo) {
            self.key(code, modifiers, true, repeat);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, modifiers: KeyMods) {
        self.key(code, modifiers, false, false);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        // macOS reports arrows and function keys as characters from this private range.
        let is_key = ('\u{f700}'..='\u{f8ff}').contains(&character);
        // Ctrl with Alt is AltGr on Windows, which types.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if !(character.is_control() || is_key || is_shortcut) {
            self.events.push(Event::Typed(character));
        }
        let is_shifted_digit = modifiers.shift && character.is_ascii_digit();
        if self.layout.shifts_digits && is_shifted_digit && !is_shortcut {
            let key = Key::Char(character);
            self.events.push(Event::Key { key, down: true, repeat });
            self.events.push(Event::Key { key, down: false, repeat });
        }
    }

    fn window_minimized_event(&mut self) {
        self.events.push(Event::Blur);
    }

    fn window_restored_event(&mut self) {
        // X11 may take the focus and give it back in one go, when the pointer is over the window.
        self.events.pop_if(|event| *event == Event::Blur);
        self.events.push(Event::StorageChanged);
        self.layout = KeyboardLayout::current();
        self.events.extend(self.layout.events());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cmd_lets_go_of_the_keys_that_are_held_and_of_no_others() {
        let mut collector = Collector::new();
        collector.key_down_event(KeyCode::Up, KeyMods::default(), false);
        collector.key_up_event(KeyCode::Up, KeyMods::default());
        collector.key_down_event(KeyCode::Right, KeyMods::default(), false);
        collector.events.clear();

        let cmd = KeyMods { logo: true, ..KeyMods::default() };
        collector.key_down_event(KeyCode::LeftSuper, cmd, false);
        collector.key_down_event(KeyCode::Right, cmd, true);
        collector.key_up_event(KeyCode::LeftSuper, KeyMods::default());
        assert_eq!(collector.events, [Event::Key { key: Key::Right, down: false, repeat: false }]);
    }
}
