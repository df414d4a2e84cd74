//! The relics of a Voyage, as a table. What they do is in `arena/relics` and `voyage/chart_relics.rs`.

use super::has_repeats;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{Display, VariantArray};

/// So many relics of one family wake its bonus.
pub const WAKING: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Relic {
    ShortFuse,
    KegTail,
    Grapeshot,
    SwivelGun,
    Tinderbox,
    HotCoals,
    LastWord,
    DevilsKeg,
    CopperMast,
    EelSkin,
    WoolSocks,
    StormJar,
    Weathervane,
    GhostLight,
    LightningRod,
    LiveWire,
    AnchorChain,
    Undertow,
    Pearl,
    Conch,
    IceSkates,
    Harpoon,
    SnowGlobe,
    DrownedCrown,
    Whistle,
    Egg,
    RawMeat,
    Parrot,
    SpikedCollar,
    Cheese,
    DinnerBell,
    FullMoon,
    Spyglass,
    LuckyGull,
    Grudge,
    Sextant,
    Grog,
    Lodestone,
    Hourglass,
    BlackSpot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
pub enum Family {
    Powder,
    Spark,
    Deep,
    Pack,
    Chart,
}

/// The price of a cursed relic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Curse {
    #[strum(to_string = "Hits hurt a quarter more")]
    Frail,
    #[strum(to_string = "Dashes come half as often")]
    Winded,
    #[strum(to_string = "You lose one heart")]
    Heartless,
    #[strum(to_string = "Your blows are a fifth weaker")]
    Feeble,
    #[strum(to_string = "One more shot in anger")]
    Hated,
}

struct Row {
    family: Family,
    name: &'static str,
    line: &'static str,
}

impl Relic {
    #[rustfmt::skip]
    fn row(self) -> Row {
        use Family::{Chart, Deep, Pack, Powder, Spark};
        let row = |family, name, line| Row { family, name, line };
        match self {
            Self::ShortFuse =>     row(Powder, "Short Fuse",    "Foes slain by your weapon explode"),
            Self::KegTail =>       row(Powder, "Keg Tail",      "A dash drops a lit keg"),
            Self::Grapeshot =>     row(Powder, "Grapeshot",     "Every fourth blow fires a fan of shot"),
            Self::SwivelGun =>     row(Powder, "Swivel Gun",    "Shells fall on the thickest crowd"),
            Self::Tinderbox =>     row(Powder, "Tinderbox",     "Criticals explode"),
            Self::HotCoals =>      row(Powder, "Hot Coals",     "Foes that come close catch fire"),
            Self::LastWord =>      row(Powder, "Last Word",     "When you are hit, you blast all round"),
            Self::DevilsKeg =>     row(Powder, "Devil's Keg",   "Every blow explodes"),

            Self::CopperMast =>    row(Spark,  "Copper Mast",   "Bolts fall on the strongest foe"),
            Self::EelSkin =>       row(Spark,  "Eel Skin",      "A dash throws lightning as it goes"),
            Self::WoolSocks =>     row(Spark,  "Wool Socks",    "Walking builds up a spark"),
            Self::StormJar =>      row(Spark,  "Storm Jar",     "Every sixth doubloon is a bolt"),
            Self::Weathervane =>   row(Spark,  "Weathervane",   "Each blow also shocks a foe behind you"),
            Self::GhostLight =>    row(Spark,  "Ghost Light",   "A ball of lightning circles you"),
            Self::LightningRod =>  row(Spark,  "Lightning Rod", "Foes that wind up near you are shocked"),
            Self::LiveWire =>      row(Spark,  "Live Wire",     "Every blow throws lightning"),

            Self::AnchorChain =>   row(Deep,   "Anchor Chain",  "An anchor whirls round you"),
            Self::Undertow =>      row(Deep,   "Undertow",      "Criticals drag foes into a whirlpool"),
            Self::Pearl =>         row(Deep,   "Pearl",         "At half hp, a bubble takes one hit a minute"),
            Self::Conch =>         row(Deep,   "Conch",         "Waves sweep foes away from you"),
            Self::IceSkates =>     row(Deep,   "Ice Skates",    "A dash freezes all that it passes"),
            Self::Harpoon =>       row(Deep,   "Harpoon",       "Every fourth blow freezes a long line"),
            Self::SnowGlobe =>     row(Deep,   "Snow Globe",    "Every tenth foe slain freezes those near it"),
            Self::DrownedCrown =>  row(Deep,   "Drowned Crown", "Every third blow freezes"),

            Self::Whistle =>       row(Pack,   "Whistle",       "When you dash, your pet pounces"),
            Self::Egg =>           row(Pack,   "Egg",           "Every 15th foe slain hatches a friend"),
            Self::RawMeat =>       row(Pack,   "Raw Meat",      "A mate slain heals you 2 hp"),
            Self::Parrot =>        row(Pack,   "Parrot",        "A parrot flies with you, and pecks"),
            Self::SpikedCollar =>  row(Pack,   "Spiked Collar", "Your pet cuts all that it brushes"),
            Self::Cheese =>        row(Pack,   "Cheese",        "A dash lets out two fighting rats"),
            Self::DinnerBell =>    row(Pack,   "Dinner Bell",   "Gulls dive on each new pack"),
            Self::FullMoon =>      row(Pack,   "Full Moon",     "Your pet grows, and strikes twice as hard"),

            Self::Spyglass =>      row(Chart,  "Spyglass",      "Every 40th foe slain in a fight loads a Scout"),
            Self::LuckyGull =>     row(Chart,  "Lucky Gull",    "All flotsam shows, and costs no turn"),
            Self::Grudge =>        row(Chart,  "Grudge",        "Up to 12 misses sharpen your next fight"),
            Self::Sextant =>       row(Chart,  "Sextant",       "Each ship that you take betrays another"),
            Self::Grog =>          row(Chart,  "Grog",          "Each hit on the chart heals you 2 hp"),
            Self::Lodestone =>     row(Chart,  "Lodestone",     "Doubloons fly to you, and cut as they come"),
            Self::Hourglass =>     row(Chart,  "Hourglass",     "The rival's fuse is two turns longer"),
            Self::BlackSpot =>     row(Chart,  "Black Spot",    "A ship that you hit begins to rot"),
        }
    }

    pub fn family(self) -> Family {
        self.row().family
    }

    /// What it does.
    pub fn line(self) -> &'static str {
        self.row().line
    }

    pub fn curse(self) -> Option<Curse> {
        match self {
            Relic::DevilsKeg => Some(Curse::Frail),
            Relic::LiveWire => Some(Curse::Winded),
            Relic::DrownedCrown => Some(Curse::Heartless),
            Relic::FullMoon => Some(Curse::Feeble),
            Relic::BlackSpot => Some(Curse::Hated),
            _ => None,
        }
    }

    /// Such a one is not offered to a captain who has none.
    pub fn needs_a_pet(self) -> bool {
        matches!(self, Relic::Whistle | Relic::SpikedCollar | Relic::FullMoon)
    }
}

impl fmt::Display for Relic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.row().name)
    }
}

impl Family {
    pub fn bonus(self) -> &'static str {
        match self {
            Family::Powder => "Blasts set off blasts",
            Family::Spark => "Lightning jumps twice more",
            Family::Deep => "Frozen foes shatter",
            Family::Pack => "A second pet fights",
            Family::Chart => "A first hit shoots again",
        }
    }
}

/// The relics that a captain holds, in the order of taking.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relics(Vec<Relic>);

impl Relics {
    pub fn held(&self) -> &[Relic] {
        &self.0
    }

    pub fn has(&self, relic: Relic) -> bool {
        self.0.contains(&relic)
    }

    pub fn of(&self, family: Family) -> Vec<Relic> {
        self.0.iter().copied().filter(|relic| relic.family() == family).collect()
    }

    pub fn is_awake(&self, family: Family) -> bool {
        self.0.iter().filter(|relic| relic.family() == family).count() >= WAKING
    }

    pub fn bears(&self, curse: Curse) -> bool {
        self.0.iter().any(|relic| relic.curse() == Some(curse))
    }

    pub fn add(&mut self, relic: Relic) {
        if !self.has(relic) {
            self.0.push(relic);
        }
    }

    /// None is held twice.
    pub fn are_possible(&self) -> bool {
        !has_repeats(&self.0)
    }
}
