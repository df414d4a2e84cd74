//! Where the player can be. A button whose action is a [`Place`] goes there.

use crate::ui::Atlas;
use strum::{Display, EnumIter, IntoStaticStr};

/// It is displayed as its name in a flag or an address.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    Voyage,
    Dodge,
    Battleship,
    Monster,
    Forge,
}

impl GameKind {
    pub fn title(self) -> &'static str {
        match self {
            GameKind::Voyage => "Voyage",
            GameKind::Dodge => "RobotDodge",
            GameKind::Battleship => "Battleship",
            GameKind::Monster => "Monster Maker",
            GameKind::Forge => "Forge",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Title,
    Settings,
    Help,
    Feats,
    Game(GameKind),
}

impl Place {
    /// The atlases that must have arrived before it opens, beside the title's.
    /// Every game must wait for the sea's, because the page brings the games' code with that one.
    pub fn atlases(self) -> &'static [Atlas] {
        match self {
            Place::Title | Place::Settings | Place::Help | Place::Feats => &[],
            Place::Game(GameKind::Dodge) => &[Atlas::Sea],
            Place::Game(GameKind::Battleship) => &[Atlas::Sea, Atlas::Chart],
            Place::Game(GameKind::Monster | GameKind::Forge) => {
                &[Atlas::Sea, Atlas::Hold, Atlas::Fight]
            }
            Place::Game(GameKind::Voyage) => {
                &[Atlas::Sea, Atlas::Chart, Atlas::Hold, Atlas::Fight, Atlas::Voyage]
            }
        }
    }
}
