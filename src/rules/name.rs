//! What a person is called.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One line of at most [`Name::LIMIT`] characters, in any script. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

impl Name {
    pub const LIMIT: usize = 24;

    /// As much of `typed` as a name holds, and whether any had to be left out.
    pub fn fit(typed: &str) -> (Name, Option<TooLong>) {
        let mut name = String::new();
        let allowed = typed.chars().filter(|&character| is_allowed(character));
        for (count, character) in allowed.enumerate() {
            if count == Name::LIMIT {
                return (Name(name), Some(TooLong));
            }
            name.push(character);
        }
        (Name(name), None)
    }

    pub fn as_typed(&self) -> &str {
        &self.0
    }

    /// The name to use in messages: a person who gave none is a sailor.
    pub fn spoken(&self) -> &str {
        match self.0.trim() {
            "" => "Sailor",
            name => name,
        }
    }
}

fn is_allowed(character: char) -> bool {
    // A direction override would turn the rest of every message with this name backwards.
    let is_override = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    !character.is_control() && !is_override
}

impl TryFrom<String> for Name {
    type Error = TooLong;

    fn try_from(text: String) -> Result<Name, TooLong> {
        match Name::fit(&text) {
            (name, None) => Ok(name),
            (_, Some(too_long)) => Err(too_long),
        }
    }
}

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "A name holds up to {} characters", Name::LIMIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(typed: &str) -> Name {
        let (name, _) = Name::fit(typed);
        name
    }

    #[test]
    fn a_name_holds_24_characters_of_any_script() {
        for letter in ["a", "é", "海", "🦑"] {
            let full = Name(letter.repeat(24));
            assert_eq!(Name::fit(&letter.repeat(24)), (full.clone(), None));
            assert_eq!(Name::fit(&letter.repeat(25)), (full, Some(TooLong)));
        }
    }

    #[test]
    fn a_name_is_one_line_that_leaves_other_text_alone() {
        assert_eq!(fitted("A\nn\u{202E}n\0").as_typed(), "Ann");
    }

    #[test]
    fn a_blank_name_is_spoken_as_sailor() {
        assert_eq!(fitted("  ").spoken(), "Sailor");
        assert_eq!(fitted(" Ann ").spoken(), "Ann");
    }
}
