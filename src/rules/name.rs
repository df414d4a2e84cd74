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

    /// As much of `typed` as a name holds.
    pub fn fit(typed: &str) -> Name {
        Name(allowed_in(typed).take(Name::LIMIT).collect())
    }

    /// Whether [`Name::fit`] would have to leave some of it out.
    pub fn check_length(typed: &str) -> Result<(), TooLong> {
        if allowed_in(typed).count() > Name::LIMIT { Err(TooLong) } else { Ok(()) }
    }

    pub fn as_typed(&self) -> &str {
        &self.0
    }

    pub fn is_blank(&self) -> bool {
        self.0.trim().is_empty()
    }

    /// The name to use in messages: a person who gave none is a sailor.
    pub fn spoken(&self) -> &str {
        self.or("Sailor")
    }

    /// The same, with another word for one who gave none.
    pub fn or<'a>(&'a self, nameless: &'a str) -> &'a str {
        match self.0.trim() {
            "" => nameless,
            name => name,
        }
    }
}

fn allowed_in(typed: &str) -> impl Iterator<Item = char> {
    typed.chars().filter(|&character| is_allowed(character))
}

fn is_allowed(character: char) -> bool {
    // A direction override would turn the rest of every message with this name backwards.
    let is_override = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    !character.is_control() && !is_override
}

impl TryFrom<String> for Name {
    type Error = TooLong;

    fn try_from(text: String) -> Result<Name, TooLong> {
        Name::check_length(&text)?;
        Ok(Name::fit(&text))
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

    #[test]
    fn a_name_holds_24_characters_of_any_script() {
        for letter in ["a", "é", "海", "🦑"] {
            let full = Name(letter.repeat(24));
            assert_eq!(Name::fit(&letter.repeat(24)), full);
            assert_eq!(Name::check_length(&letter.repeat(24)), Ok(()));
            assert_eq!(Name::fit(&letter.repeat(25)), full);
            assert_eq!(Name::check_length(&letter.repeat(25)), Err(TooLong));
        }
    }

    #[test]
    fn a_name_is_one_line_that_leaves_other_text_alone() {
        assert_eq!(Name::fit("A\nn\u{202E}n\0").as_typed(), "Ann");
    }

    #[test]
    fn a_blank_name_is_spoken_as_sailor() {
        assert_eq!(Name::fit("  ").spoken(), "Sailor");
        assert_eq!(Name::fit(" Ann ").spoken(), "Ann");
    }
}
