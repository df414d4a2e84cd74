//! What a fight is made of, as data: a deck, the kinds of foe, and the packs that they come in.

use super::decks::DeckKind;
use super::{BossKind, FoeKind};
use crate::rules::battleship::ShipKind;
use crate::rules::monster::{Base, Recipe};
use serde::{Deserialize, Serialize};

/// The sizes of crew that the Forge offers, and the usual one.
pub const CREWS: [u32; 3] = [60, 120, 200];
pub const USUAL_CREW: u32 = CREWS[0];
/// In the Forge, one of so many is a mate.
const HEADS_FOR_A_MATE: u32 = 40;

/// Each foe on deck has at least so many square units of the deck's bounding box.
const ROOM_FOR_A_FOE: f32 = 9_500.0;
/// A mixed crew's every third pack is of another base.
const MIXED_EVERY: usize = 3;
/// The last mate comes when this share of the packs have, so that no fight ends in a lull.
const LAST_MATE_AT_PERCENT: u32 = 75;
const BOSS_TOUGHNESS: u32 = 150;
const BOSS_CROWD: u32 = 14;
const BOSS_FEROCITY_PERCENT: u32 = 120;
const BOSS_PACKS: usize = 16;
const RUNTS_IN_A_BOSS_PACK: u32 = 10;

pub(super) const MOST_PETS: usize = 3;

// The most that a save may hold.
const MOST_MONSTERS: usize = 5;
const MOST_PACKS: usize = 100;
const LARGEST_PACK: u32 = 40;
const LARGEST_CROWD: u32 = 200;
const HIGHEST_PERCENT: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub deck: DeckKind,
    /// The mates are the first of these. The Chimera is stitched from them all.
    pub monsters: Vec<Recipe>,
    pub boss: Option<BossKind>,
    pub packs: Vec<Pack>,
    /// The next pack comes when there are fewer than this on deck.
    pub crowd: u32,
    /// The hp of runts, mates and the boss, in percent of the usual.
    pub toughness: u32,
    /// Mates and the boss have so many percent more than that.
    #[serde(default)]
    pub brawn: u32,
    /// The attack of all that hurts the warrior, in percent of the usual.
    pub ferocity: u32,
    /// The tamed monsters that fight beside the warrior.
    #[serde(default)]
    pub pets: Vec<Recipe>,
    /// The doubloons that fill a chest of relics. With none, the chest has rum.
    #[serde(default)]
    pub chest: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// Of its runts.
    pub base: Base,
    pub runts: u32,
    pub mates: u32,
}

/// The numbers that a boarding's packs are dealt from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crew {
    pub mates: u32,
    pub packs: u32,
    pub runts_in_a_pack: u32,
    pub crowd: u32,
    pub toughness: u32,
    pub brawn: u32,
    /// Whether some of the runts are of other bases.
    pub is_mixed: bool,
}

/// Where a fight outside a Voyage is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    Ship(ShipKind),
    Boss(BossKind),
}

impl Pack {
    pub fn size(self) -> u32 {
        self.runts + self.mates
    }

    pub(super) fn is_possible(self) -> bool {
        self.runts.max(self.mates) <= LARGEST_PACK
    }
}

/// The base that comes `steps` after this one in the menu, going round. It is never one met at sea.
fn base_after(base: Base, steps: usize) -> Base {
    let place = Base::MENU.iter().position(|&other| other == base).unwrap_or(0);
    Base::MENU[(place + steps) % Base::MENU.len()]
}

impl Encounter {
    pub fn boarding(ship: ShipKind, monster: Recipe, crew: Crew, ferocity: u32) -> Encounter {
        let mut packs = Vec::new();
        for number in 1..=crew.packs as usize {
            let mut base = monster.base;
            if crew.is_mixed && number.is_multiple_of(MIXED_EVERY) {
                base = base_after(base, 1 + number / MIXED_EVERY % 2);
            }
            packs.push(Pack { base, runts: crew.runts_in_a_pack, mates: 0 });
        }
        let last_with_a_mate = (crew.packs - 1) * LAST_MATE_AT_PERCENT / 100;
        for mate in 1..=crew.mates {
            packs[(last_with_a_mate * mate / crew.mates) as usize].mates += 1;
        }

        let deck = DeckKind::of(ship);
        let hull = deck.plan().hull;
        let room = (hull.length * hull.beam / ROOM_FOR_A_FOE) as u32;
        Encounter {
            deck,
            monsters: vec![monster],
            boss: None,
            packs,
            crowd: crew.crowd.min(room),
            toughness: crew.toughness,
            brawn: crew.brawn,
            ferocity,
            pets: Vec::new(),
            chest: None,
        }
    }

    /// `monsters` must not be empty.
    pub fn boss(kind: BossKind, monsters: Vec<Recipe>, ferocity: u32) -> Encounter {
        let mut packs = Vec::new();
        for monster in monsters.iter().cycle().take(BOSS_PACKS) {
            let base = kind.minions().unwrap_or(monster.base);
            packs.push(Pack { base, runts: RUNTS_IN_A_BOSS_PACK, mates: 0 });
        }
        let crowd = BOSS_CROWD;
        let ferocity = ferocity * BOSS_FEROCITY_PERCENT / 100;
        Encounter {
            deck: kind.deck(),
            monsters,
            boss: Some(kind),
            packs,
            crowd,
            toughness: BOSS_TOUGHNESS,
            brawn: 0,
            ferocity,
            pets: Vec::new(),
            chest: None,
        }
    }

    /// For the Forge and *Fight it*. `heads` is one of [`CREWS`], and a boss takes no notice of it.
    pub fn practice(venue: Venue, monster: Recipe, heads: u32) -> Encounter {
        const PACK: u32 = 10;
        let ship = match venue {
            Venue::Ship(ship) => ship,
            Venue::Boss(kind) => return Encounter::boss(kind, vec![monster], 100),
        };
        let crew = Crew {
            mates: heads.div_ceil(HEADS_FOR_A_MATE),
            packs: heads / PACK,
            runts_in_a_pack: PACK,
            crowd: heads / 4,
            toughness: 100,
            brawn: 0,
            is_mixed: heads > USUAL_CREW,
        };
        let mut encounter = Encounter::boarding(ship, monster, crew, 100);
        // Mates and their halves take the place of runts, so that the crew is as large as was asked.
        let heads_in_a_mate = 1 + encounter.halves_in_a_mate();
        for pack in &mut encounter.packs {
            pack.runts -= pack.mates * heads_in_a_mate;
        }
        encounter
    }

    /// Brings a pet along. There is room for three, and a fourth stays behind.
    pub fn with_pet(mut self, pet: Recipe) -> Encounter {
        if self.pets.len() < MOST_PETS {
            self.pets.push(pet);
        }
        self
    }

    /// The boss, or else the mates.
    pub fn leader(&self) -> FoeKind {
        self.boss.map_or(FoeKind::Mate, FoeKind::Boss)
    }

    /// What the mates are.
    pub fn monster(&self) -> &Recipe {
        &self.monsters[0]
    }

    pub fn mates(&self) -> u32 {
        self.packs.iter().map(|pack| pack.mates).sum()
    }

    pub fn runts(&self) -> u32 {
        self.packs.iter().map(|pack| pack.runts).sum()
    }

    /// All who have to be slain, with both halves of each Twin.
    pub fn heads(&self) -> u32 {
        self.mates() * (1 + self.halves_in_a_mate()) + self.runts()
    }

    pub(super) fn toughened(&self, usual_hp: u32) -> u32 {
        (usual_hp * self.toughness / 100).max(1)
    }

    /// The same, for a mate or the boss.
    pub(super) fn hardened(&self, usual_hp: u32) -> u32 {
        self.toughened(usual_hp) * (100 + self.brawn) / 100
    }

    /// What an attack of this strength has, before the warrior's defense.
    pub fn sharpened(&self, usual_attack: u32) -> u32 {
        (usual_attack * self.ferocity + 50) / 100
    }

    pub(super) fn is_possible(&self) -> bool {
        (1..=MOST_MONSTERS).contains(&self.monsters.len())
            && self.pets.len() <= MOST_PETS
            && self.chest != Some(0)
            && self.packs.len() <= MOST_PACKS
            && self.packs.iter().all(|pack| pack.is_possible())
            && (1..=LARGEST_CROWD).contains(&self.crowd)
            && self.toughness.max(self.brawn).max(self.ferocity) <= HIGHEST_PERCENT
    }
}
