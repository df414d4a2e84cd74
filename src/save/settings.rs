//! The player's settings.

use serde::{Deserialize, Serialize};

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
    pub captain: Captain,
    pub keys: Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Captain {
    Beard,
    Braid,
}

/// Something that a key can be bound to. Directions count from up, against the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binding {
    Move(u8),
    Fire(u8),
    Dash,
    Pause,
}

impl Binding {
    pub const ALL: [Binding; 10] = {
        use Binding::*;
        [Move(0), Move(1), Move(2), Move(3), Fire(0), Fire(1), Fire(2), Fire(3), Dash, Pause]
    };

    fn index(self) -> usize {
        Binding::ALL.iter().position(|&other| other == self).unwrap_or_default()
    }
}

/// A different capital or digit for each binding. It is stored as a string.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Keys([u8; Binding::ALL.len()]);

impl Keys {
    pub fn of(self, binding: Binding) -> char {
        self.0[binding.index()].into()
    }

    pub fn binding(self, key: char) -> Option<Binding> {
        Binding::ALL.into_iter().find(|&binding| self.of(binding) == key)
    }

    /// Whatever had that key gets this binding's old one, so that nothing is left without.
    pub fn bind(&mut self, binding: Binding, key: char) {
        match self.binding(key) {
            Some(other) => self.0.swap(binding.index(), other.index()),
            None if is_bindable(key) => self.0[binding.index()] = key as u8,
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
        let keys = text.as_bytes().try_into().ok().filter(|_| {
            text.chars().all(|key| is_bindable(key) && text.find(key) == text.rfind(key))
        });
        keys.map(Keys).ok_or("the keys must be ten different capitals or digits")
    }
}

impl From<Keys> for String {
    fn from(keys: Keys) -> String {
        keys.0.into_iter().map(char::from).collect()
    }
}

impl Default for Settings {
    fn default() -> Settings {
        let (muted, shake, flashes, auto_aim, slow, keys) = Default::default();
        Settings {
            volume: 70,
            music: 50,
            muted,
            shake,
            flashes,
            auto_aim,
            slow,
            captain: Captain::Beard,
            keys,
        }
    }
}

impl Settings {
    /// Play with an assist keeps records of its own.
    pub fn is_assisted(&self) -> bool {
        self.slow || self.auto_aim
    }

    /// Of the sounds and of the music, each from 0 to 1.
    pub fn loudness(&self) -> [f32; 2] {
        [self.volume, self.music]
            .map(|percent| if self.muted { 0.0 } else { f32::from(percent) / 100.0 })
    }
}
