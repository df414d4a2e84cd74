//! What is agreed before a game: the computer's level, and the rules that can be turned on.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumIter};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumCount,
    EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Deckhand,
    #[default]
    Captain,
    Admiral,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// A hit does not name the ship, and a sunk ship's squares are not shown.
    pub silent_hits: bool,
    /// Ships may not touch, not even at a corner.
    pub no_touching: bool,
    /// A turn has as many shots as the shooter has ships afloat.
    pub salvo: bool,
}

impl Options {
    /// The names of those that are on.
    pub fn in_words(self) -> Vec<&'static str> {
        let mut rules = Vec::new();
        if self.silent_hits {
            rules.push("silent hits");
        }
        if self.no_touching {
            rules.push("no touching");
        }
        if self.salvo {
            rules.push("salvo");
        }
        rules
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub level: Level,
    pub options: Options,
}
