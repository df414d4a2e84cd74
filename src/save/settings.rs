//! The player's settings.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumIter, IntoEnumIterator};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Of the sounds and of the music, each from 0 to 100.
    pub volume: u8,
    pub music: u8,
    pub muted: bool,
    /// Until the player chooses, these two follow the system's wish for reduced motion.
    pub shake: Option<bool>,
    pub flashes: Option<bool>,
    pub auto_aim: bool,
    /// Real-time games run slower.
    pub slow: bool,
    pub text_size: TextSize,
    pub captain: Likeness,
    pub keys: Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Likeness {
    Beard,
    Braid,
}

impl Likeness {
    pub fn other(self) -> Likeness {
        match self {
            Likeness::Beard => Likeness::Braid,
            Likeness::Braid => Likeness::Beard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    Usual,
    Large,
    Largest,
}

impl TextSize {
    /// What it adds to every size of type, so that the smallest grows most.
    pub fn extra_pixels(self) -> f32 {
        match self {
            TextSize::Usual => 0.0,
            TextSize::Large => 3.0,
            TextSize::Largest => 6.0,
        }
    }
}

/// Something that a key can be bound to. The keys are stored in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter)]
pub enum Binding {
    MoveUp,
    MoveLeft,
    MoveDown,
    MoveRight,
    FireUp,
    FireLeft,
    FireDown,
    FireRight,
    Dash,
    Pause,
}

impl Binding {
    /// Up, left, down and right, as W, A, S and D are.
    pub const MOVES: [Binding; 4] = [Self::MoveUp, Self::MoveLeft, Self::MoveDown, Self::MoveRight];
    pub const FIRES: [Binding; 4] = [Self::FireUp, Self::FireLeft, Self::FireDown, Self::FireRight];
}

/// A different capital or digit for each binding. It is stored as a string.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Keys([u8; Binding::COUNT]);

impl Keys {
    pub fn of(self, binding: Binding) -> char {
        self.0[binding as usize].into()
    }

    pub fn binding(self, key: char) -> Option<Binding> {
        Binding::iter().find(|&binding| self.of(binding) == key)
    }

    /// Whatever had that key gets this binding's old one, so that nothing is left without.
    pub fn bind(&mut self, binding: Binding, key: char) {
        match self.binding(key) {
            Some(other) => self.0.swap(binding as usize, other as usize),
            None if is_bindable(key) => self.0[binding as usize] = key as u8,
            None => {}
        }
    }
}

fn is_bindable(key: char) -> bool {
    key.is_ascii_uppercase() || key.is_ascii_digit()
}

impl Default for Keys {
    fn default() -> Keys {
        Keys(*b"WASDIJKLFP")
    }
}

impl TryFrom<String> for Keys {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Keys, &'static str> {
        let is_good = |key: char| is_bindable(key) && text.matches(key).count() == 1;
        match text.as_bytes().try_into() {
            Ok(keys) if text.chars().all(is_good) => Ok(Keys(keys)),
            _ => Err("the keys must be ten different capitals or digits"),
        }
    }
}

impl From<Keys> for String {
    fn from(keys: Keys) -> String {
        keys.0.into_iter().map(char::from).collect()
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            volume: 70,
            music: 50,
            muted: false,
            shake: None,
            flashes: None,
            auto_aim: false,
            slow: false,
            text_size: TextSize::Usual,
            captain: Likeness::Beard,
            keys: Keys::default(),
        }
    }
}

impl Settings {
    /// Play with an assist keeps records of its own.
    pub fn is_assisted(&self) -> bool {
        self.slow || self.auto_aim
    }

    /// From 0 to 1.
    pub fn loudness_of_sounds(&self) -> f32 {
        self.loudness(self.volume)
    }

    pub fn loudness_of_music(&self) -> f32 {
        self.loudness(self.music)
    }

    fn loudness(&self, percent: u8) -> f32 {
        if self.muted { 0.0 } else { f32::from(percent) / 100.0 }
    }
}
