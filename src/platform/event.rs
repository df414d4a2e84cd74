//! What a player does, in the same terms on every platform. `web/input.js` sends these as JSON.

use super::ControlId;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Event {
    Pointer(Pointer),
    Key {
        key: Key,
        down: bool,
        repeat: bool,
    },
    /// The key in this place bears this character, on the player's keyboard.
    Legend(char, char),
    /// A character typed in the native window.
    Typed(char),
    /// The page's text box now holds this text.
    Edit(ControlId, String),
    /// A screen reader pressed a control.
    Activate(ControlId),
    /// The page's focus moved.
    Focus(ControlId),
    /// A gamepad's aiming stick, or zero when it is let go.
    Stick([f32; 2]),
    /// The wheel has turned so many CSS pixels down.
    Scroll(f32),
    /// The file that was asked for can be taken.
    FileChosen,
    /// Whether the text that was to be copied is now on the clipboard.
    Copied(bool),
    /// The share sheet would not open. One that the player closes is no news.
    NotSent,
    /// Where a picture went, or why it was not saved.
    PictureSaved(Result<String, String>),
    /// The browser's or the phone's Back.
    Back,
    /// The window lost the keyboard, or was hidden.
    Blur,
    /// Another window may have changed the save.
    StorageChanged,
    /// The browser has replaced a lost WebGL context with an empty one.
    GraphicsAreBack,
}

/// The mouse or one finger.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Pointer {
    pub id: i64,
    pub phase: Phase,
    pub touch: bool,
    /// In CSS pixels, or their native equivalent, from the window's top left corner.
    pub at: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system took the pointer away, so nothing is pressed by its release.
    Cancel,
    /// The right mouse button went down.
    Secondary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Space,
    Backspace,
    Tab,
    BackTab,
    /// A capital letter or a digit, which names the key's place on a US keyboard.
    Char(char),
}
