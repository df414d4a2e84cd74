//! What the canvas shows, as a tree that `web/mirror.js` turns into invisible HTML.

use serde::Serialize;

/// Names one control for as long as it is on screen.
pub type ControlId = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Mirror {
    pub nodes: Vec<Node>,
    pub status: Status,
    pub focus: Option<ControlId>,
    pub cursor: Cursor,
    /// The game on show, as an address names it.
    pub game: Option<&'static str>,
    /// Back has somewhere to go in the game. Otherwise it leaves the page.
    pub can_go_back: bool,
    /// The link that opened the page has had its game, so the address is to be cleared.
    pub is_link_spent: bool,
    /// Nothing will move until the player acts, so frames can be skipped.
    pub is_still: bool,
}

/// The latest message.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Status {
    /// It may grow by a line, which alone is then read out.
    pub lines: Vec<String>,
    /// Rises with each new message, even one that repeats the last.
    pub serial: u32,
    /// Where it is shown, if no node stands for it.
    pub rect: Option<[f32; 4]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Node {
    pub role: Role,
    pub name: String,
    /// Left, top, width and height in CSS pixels.
    pub rect: [f32; 4],
    pub id: Option<ControlId>,
    pub disabled: bool,
    /// Whether a toggle, or one of several choices, is on.
    pub pressed: Option<bool>,
    pub tab_stop: bool,
    pub children: Vec<Node>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Role {
    #[default]
    Text,
    Heading,
    Button,
    Slider {
        percent: u8,
    },
    Textbox(TextBoxLook),
    Dialog,
    Grid,
    Row,
    Gridcell,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TextBoxLook {
    pub value: String,
    pub placeholder: String,
    pub font_size: f32,
    pub typing: Typing,
}

/// What can be typed in a text box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Typing {
    #[default]
    Words,
    /// Enter empties it, as with a command line.
    Command,
    /// Only a digit starts typing in it, and a phone shows its number pad.
    Number,
    /// It is there to be copied from.
    Nothing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cursor {
    #[default]
    Default,
    Pointer,
    /// The game draws its own.
    None,
}
