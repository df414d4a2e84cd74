//! The ten storms. Each adds one rule to those before it.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// 0 is calm.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Storm(pub u8);

/// In the order of the storms that bring them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Hardship {
    Fog,
    #[strum(to_string = "Press Gang")]
    PressGang,
    #[strum(to_string = "Iron Rain")]
    IronRain,
    #[strum(to_string = "Short Rations")]
    ShortRations,
    #[strum(to_string = "Thick Hides")]
    ThickHides,
    #[strum(to_string = "Dark Watch")]
    DarkWatch,
    #[strum(to_string = "Sharp Teeth")]
    SharpTeeth,
    #[strum(to_string = "Thin Pickings")]
    ThinPickings,
    #[strum(to_string = "Hot Temper")]
    HotTemper,
    Maelstrom,
}

impl Hardship {
    pub fn rule(self) -> &'static str {
        match self {
            Hardship::Fog => "No flotsam shows",
            Hardship::PressGang => "Each crew has one more mate",
            Hardship::IronRain => "Raids are fiercer",
            Hardship::ShortRations => "The forge heals 20 hp at most",
            Hardship::ThickHides => "Foes have a tenth more hp",
            Hardship::DarkWatch => "No ship is sighted at the start",
            Hardship::SharpTeeth => "Foes hit a fifth harder",
            Hardship::ThinPickings => "Chests hold two relics",
            Hardship::HotTemper => "One more shot in anger",
            Hardship::Maelstrom => "The boss has a third more hp",
        }
    }
}

impl Storm {
    pub const CALM: Storm = Storm(0);
    pub const WORST: Storm = Storm(Hardship::VARIANTS.len() as u8);

    /// The newest is the last.
    pub fn hardships(self) -> &'static [Hardship] {
        &Hardship::VARIANTS[..usize::from(self.min(Storm::WORST).0)]
    }

    pub fn brings(self, hardship: Hardship) -> bool {
        self.hardships().contains(&hardship)
    }

    pub fn next(self) -> Storm {
        Storm::WORST.min(Storm(self.0.saturating_add(1)))
    }
}
