//! Things to try, across all the games.

use super::arena::{Fight, Outcome};
use super::battleship::{Level, SeatView, Side};
use super::dodge::Round;
use super::monster::Ability;
use super::relic::Family;
use super::voyage::{Ending, MOST_DARES, Storm, Voyage};
use super::warrior::WeaponKind;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    SeaLegs,
    ScrapDealer,
    Mutiny,
    DeadReckoning,
    Naturalist,
    FullHouse,
    BareKnuckles,
    LastStand,
    Champion,
    Swashbuckler,
    Woodcutter,
    SeaWitch,
    Daredevil,
    OldSalt,
    Kindred,
    Stormborn,
}

pub const SEA_LEGS_SECONDS: u32 = 60;
const SCRAP_DEALERS_ROBOTS: u32 = 100;
const DEAD_RECKONING_SHOTS: usize = 45;
pub const NATURALISTS_MONSTERS: usize = 10;
const CHAMPIONS_LEVEL: u32 = 5;
pub const OLD_SALTS_DAYS: u32 = 3;
pub const STORMBORNS_STORM: Storm = Storm(3);

impl Feat {
    pub fn title(self) -> &'static str {
        match self {
            Feat::SeaLegs => "Sea Legs",
            Feat::ScrapDealer => "Scrap Dealer",
            Feat::Mutiny => "Mutiny",
            Feat::DeadReckoning => "Dead Reckoning",
            Feat::Naturalist => "Naturalist",
            Feat::FullHouse => "Full House",
            Feat::BareKnuckles => "Bare Knuckles",
            Feat::LastStand => "Last Stand",
            Feat::Champion => "Champion",
            Feat::Swashbuckler => "Swashbuckler",
            Feat::Woodcutter => "Woodcutter",
            Feat::SeaWitch => "Sea Witch",
            Feat::Daredevil => "Daredevil",
            Feat::OldSalt => "Old Salt",
            Feat::Kindred => "Kindred",
            Feat::Stormborn => "Stormborn",
        }
    }

    pub fn how_to_earn(self) -> &'static str {
        match self {
            Feat::SeaLegs => "Last 60 seconds in RobotDodge",
            Feat::ScrapDealer => "Destroy 100 robots in one round",
            Feat::Mutiny => "Beat the Admiral with no hints",
            Feat::DeadReckoning => "Win Battleship in 45 shots, with no hints",
            Feat::Naturalist => "Have 10 monsters in the bestiary",
            Feat::FullHouse => "Beat a crew with Fire, Flying, Lasers and Poison",
            Feat::BareKnuckles => "Beat a crew with unenchanted Hands",
            Feat::LastStand => "Beat a crew with a Broken weapon",
            Feat::Champion => "Bring a warrior to level 5",
            Feat::Swashbuckler => "Win a Voyage with the Sword",
            Feat::Woodcutter => "Win a Voyage with the Axe",
            Feat::SeaWitch => "Win a Voyage with the Staff",
            Feat::Daredevil => "Take a ship after three dares",
            Feat::OldSalt => "Sail the daily Voyage 3 days running",
            Feat::Kindred => "Hold three relics of one family",
            Feat::Stormborn => "Win a Voyage in storm 3",
        }
    }

    pub fn in_round(round: &Round) -> Vec<Feat> {
        let mut feats = Vec::new();
        if round.score() >= SEA_LEGS_SECONDS {
            feats.push(Feat::SeaLegs);
        }
        if round.destroyed() >= SCRAP_DEALERS_ROBOTS {
            feats.push(Feat::ScrapDealer);
        }
        feats
    }

    pub fn in_game(game: SeatView, level: Level) -> Vec<Feat> {
        let mut feats = Vec::new();
        if game.winner() != Some(Side::Own) {
            return feats;
        }
        if level == Level::Admiral {
            feats.push(Feat::Mutiny);
        }
        if game.target_grid(Side::Own).shots().len() <= DEAD_RECKONING_SHOTS {
            feats.push(Feat::DeadReckoning);
        }
        feats
    }

    pub fn in_fight(fight: &Fight) -> Vec<Feat> {
        let mut feats = Vec::new();
        if fight.outcome() == Some(Outcome::Won) {
            let monster = fight.encounter().monster();
            let weapon = fight.warrior().weapon();
            let has_them_all = Ability::MENU.iter().all(|&ability| monster.count(ability) > 0);
            if has_them_all && fight.boss().is_none() {
                feats.push(Feat::FullHouse);
            }
            if weapon.kind() == WeaponKind::Hands && weapon.enchantments().is_empty() {
                feats.push(Feat::BareKnuckles);
            }
            if weapon.is_broken() {
                feats.push(Feat::LastStand);
            }
        }
        if fight.warrior().level() >= CHAMPIONS_LEVEL {
            feats.push(Feat::Champion);
        }
        feats
    }

    pub fn in_voyage(voyage: &Voyage) -> Vec<Feat> {
        let mut feats = Vec::new();
        if voyage.ending() == Some(Ending::Victory) {
            match voyage.warrior().weapon().kind() {
                WeaponKind::Hands => {}
                WeaponKind::Sword => feats.push(Feat::Swashbuckler),
                WeaponKind::Axe => feats.push(Feat::Woodcutter),
                WeaponKind::Staff => feats.push(Feat::SeaWitch),
            }
            if voyage.outfit().storm >= STORMBORNS_STORM {
                feats.push(Feat::Stormborn);
            }
        }
        if Family::VARIANTS.iter().any(|&family| voyage.relics().is_awake(family)) {
            feats.push(Feat::Kindred);
        }
        if voyage.boldest_capture() >= MOST_DARES {
            feats.push(Feat::Daredevil);
        }
        feats
    }
}
