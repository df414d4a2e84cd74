//! Who sails a Voyage. Each has one rule.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

pub const HP_IN_A_HEART: u32 = 10;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Captain {
    #[default]
    Skipper,
    Tamer,
    Gunner,
    Smith,
    Ghost,
}

impl Captain {
    pub fn rule(self) -> &'static str {
        match self {
            Captain::Skipper => "A steady hand, and no special rule",
            Captain::Tamer => "Brings a cub, but strikes more weakly",
            Captain::Gunner => "Three charges, a gun, but four hearts",
            Captain::Smith => "Two gifts at a forge, but no healing",
            Captain::Ghost => "The dash strikes, but three hearts",
        }
    }

    /// Out of the usual five.
    pub fn hearts_missing(self) -> u32 {
        match self {
            Captain::Skipper | Captain::Tamer | Captain::Smith => 0,
            Captain::Gunner => 1,
            Captain::Ghost => 2,
        }
    }
}
