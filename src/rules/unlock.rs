//! What the Voyage keeps back at first, and what opens it. Nothing of the four games is locked.

use super::captain::Captain;
use super::feat::Feat;
use super::listed;
use super::monster::{Ability, Base};
use super::relic::Relic;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prize {
    Captain(Captain),
    Base(Base),
    Ability(Ability),
    Relic(Relic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// So many Voyages have ended, in any way.
    Voyages(u32),
    Feat(Feat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock {
    pub goal: Goal,
    pub prizes: &'static [Prize],
}

const fn after(voyages: u32, prizes: &'static [Prize]) -> Unlock {
    Unlock { goal: Goal::Voyages(voyages), prizes }
}

const fn for_feat(feat: Feat, prizes: &'static [Prize]) -> Unlock {
    Unlock { goal: Goal::Feat(feat), prizes }
}

/// In the order in which the ending points them out.
#[rustfmt::skip]
pub const UNLOCKS: [Unlock; 19] = [
    after(1, &[Prize::Base(Base::Crab), Prize::Ability(Ability::Frost), Prize::Ability(Ability::Horns)]),
    after(2, &[Prize::Captain(Captain::Tamer)]),
    after(3, &[Prize::Base(Base::Jelly), Prize::Ability(Ability::Bombs), Prize::Ability(Ability::Twin)]),
    for_feat(Feat::Kindred,       &[Prize::Captain(Captain::Gunner)]),
    for_feat(Feat::Daredevil,     &[Prize::Relic(Relic::DevilsKeg), Prize::Relic(Relic::FullMoon)]),
    for_feat(Feat::Champion,      &[Prize::Captain(Captain::Smith)]),
    for_feat(Feat::Swashbuckler,  &[Prize::Relic(Relic::HotCoals), Prize::Relic(Relic::Weathervane)]),
    for_feat(Feat::Woodcutter,    &[Prize::Relic(Relic::Harpoon), Prize::Relic(Relic::Tinderbox)]),
    for_feat(Feat::SeaWitch,      &[Prize::Relic(Relic::LiveWire), Prize::Relic(Relic::DrownedCrown)]),
    for_feat(Feat::Naturalist,    &[Prize::Relic(Relic::DinnerBell), Prize::Relic(Relic::Cheese)]),
    for_feat(Feat::Stormborn,     &[Prize::Captain(Captain::Ghost)]),
    for_feat(Feat::FullHouse,     &[Prize::Relic(Relic::SpikedCollar)]),
    for_feat(Feat::OldSalt,       &[Prize::Relic(Relic::LuckyGull), Prize::Relic(Relic::Undertow)]),
    for_feat(Feat::SeaLegs,       &[Prize::Relic(Relic::IceSkates)]),
    for_feat(Feat::ScrapDealer,   &[Prize::Relic(Relic::Lodestone), Prize::Relic(Relic::StormJar)]),
    for_feat(Feat::DeadReckoning, &[Prize::Relic(Relic::Hourglass)]),
    for_feat(Feat::Mutiny,        &[Prize::Relic(Relic::BlackSpot)]),
    for_feat(Feat::BareKnuckles,  &[Prize::Relic(Relic::LightningRod)]),
    for_feat(Feat::LastStand,     &[Prize::Relic(Relic::LastWord)]),
];

impl Unlock {
    /// The one that opens a prize. What has none is open from the start.
    pub fn of(prize: Prize) -> Option<Unlock> {
        UNLOCKS.into_iter().find(|unlock| unlock.prizes.contains(&prize))
    }

    /// Its prizes, in words: `Crab, Frost and Horns`.
    pub fn names(self) -> String {
        let names: Vec<String> = self.prizes.iter().map(Prize::to_string).collect();
        listed(&names, "and")
    }
}

impl Feat {
    pub fn unlock(self) -> Option<Unlock> {
        UNLOCKS.into_iter().find(|unlock| unlock.goal == Goal::Feat(self))
    }
}

impl fmt::Display for Prize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Prize::Captain(captain) => write!(f, "the {captain}"),
            Prize::Base(base) => base.fmt(f),
            Prize::Ability(ability) => ability.fmt(f),
            Prize::Relic(relic) => relic.fmt(f),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Goal::Voyages(1) => f.write_str("Sail a Voyage, win or lose"),
            Goal::Voyages(many) => write!(f, "Sail {many} Voyages, win or lose"),
            Goal::Feat(feat) => f.write_str(feat.how_to_earn()),
        }
    }
}
