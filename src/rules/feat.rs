//! Things to try, across all the games.

use super::arena::{Fight, Outcome};
use super::battleship::{Game, Level, Side};
use super::dodge::Round;
use super::monster::Ability;
use super::voyage::{Ending, MOST_DARES, Voyage};
use super::warrior::WeaponKind;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

pub const NATURALISTS_MONSTERS: usize = 10;
pub const OLD_SALTS_DAYS: u32 = 3;

/// Each feat with its name, and how it is earned.
pub const FEATS: [(Feat, &str, &str); 14] = [
    (Feat::SeaLegs, "Sea Legs", "Last 60 seconds in RobotDodge"),
    (Feat::ScrapDealer, "Scrap Dealer", "Destroy 100 robots in one round"),
    (Feat::Mutiny, "Mutiny", "Beat the Admiral with no hints"),
    (Feat::DeadReckoning, "Dead Reckoning", "Win Battleship in 45 shots, with no hints"),
    (Feat::Naturalist, "Naturalist", "Have 10 monsters in the bestiary"),
    (Feat::FullHouse, "Full House", "Beat a crew that has all four abilities"),
    (Feat::BareKnuckles, "Bare Knuckles", "Beat a crew with unenchanted Hands"),
    (Feat::LastStand, "Last Stand", "Beat a crew with a Broken weapon"),
    (Feat::Champion, "Champion", "Bring a warrior to level 5"),
    (Feat::Swashbuckler, "Swashbuckler", "Win a Voyage with the Sword"),
    (Feat::Woodcutter, "Woodcutter", "Win a Voyage with the Axe"),
    (Feat::SeaWitch, "Sea Witch", "Win a Voyage with the Staff"),
    (Feat::Daredevil, "Daredevil", "Take a ship after five dares"),
    (Feat::OldSalt, "Old Salt", "Sail the daily Voyage 3 days running"),
];

fn earned<const N: usize>(tests: [(Feat, bool); N]) -> Vec<Feat> {
    tests.into_iter().filter_map(|(feat, holds)| holds.then_some(feat)).collect()
}

impl Feat {
    pub fn title(self) -> &'static str {
        FEATS[self as usize].1
    }

    pub fn in_round(round: &Round) -> Vec<Feat> {
        earned([
            (Feat::SeaLegs, round.score() >= 60),
            (Feat::ScrapDealer, round.destroyed() >= 100),
        ])
    }

    pub fn in_game(game: &Game) -> Vec<Feat> {
        let has_won = game.winner() == Some(Side::Person);
        earned([
            (Feat::Mutiny, has_won && game.terms().level == Level::Admiral),
            (Feat::DeadReckoning, has_won && game.target_grid(Side::Person).shots().len() <= 45),
        ])
    }

    pub fn in_fight(fight: &Fight) -> Vec<Feat> {
        let (beaten, weapon) = (
            fight.monster().filter(|_| fight.outcome() == Some(Outcome::Won)),
            fight.warrior().weapon(),
        );
        earned([
            (
                Feat::FullHouse,
                beaten.is_some_and(|monster| {
                    Ability::MENU.iter().all(|&ability| monster.count(ability) > 0)
                }),
            ),
            (
                Feat::BareKnuckles,
                beaten.is_some()
                    && weapon.kind() == WeaponKind::Hands
                    && weapon.enchantments().is_empty(),
            ),
            (Feat::LastStand, beaten.is_some() && weapon.is_broken()),
            (Feat::Champion, fight.warrior().level() >= 5),
        ])
    }

    pub fn in_voyage(voyage: &Voyage) -> Vec<Feat> {
        let won_with =
            (voyage.ending() == Some(Ending::Victory)).then(|| voyage.warrior().weapon().kind());
        earned([
            (Feat::Swashbuckler, won_with == Some(WeaponKind::Sword)),
            (Feat::Woodcutter, won_with == Some(WeaponKind::Axe)),
            (Feat::SeaWitch, won_with == Some(WeaponKind::Staff)),
            (Feat::Daredevil, voyage.boldest_capture() >= MOST_DARES),
        ])
    }
}
