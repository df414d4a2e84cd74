//! What a Voyage offers and sends. Each offer has its own dice, so it follows from the seed and
//! the place in the run, and never from an earlier choice.

use crate::rules::arena::{BossKind, Crew};
use crate::rules::battleship::Level;
use crate::rules::dice::{Purpose, Seed};
use crate::rules::monster::{Ability, Base};
use crate::rules::unlock::Prize;
use crate::rules::warrior::Enchantment;
use rand::RngExt;
use rand::seq::SliceRandom;
use strum::{IntoEnumIterator, VariantArray};

/// The last has no hold: the boss comes.
pub const BOARDINGS: usize = 5;
pub const HOLDS: usize = BOARDINGS - 1;
pub const MOST_DARES: usize = 3;
/// The visits to the forge in a hundred at which `god` is on show.
const GOD_PERCENT: u32 = 5;

const ABILITIES_NEEDED: [usize; HOLDS] = [1, 1, 2, 2];
#[rustfmt::skip]
const CREWS: [Crew; HOLDS] = [
    Crew { mates: 2, packs: 7,  runts_in_a_pack: 10, crowd: 20, toughness: 110, brawn: 0,   is_mixed: false },
    Crew { mates: 3, packs: 8,  runts_in_a_pack: 14, crowd: 28, toughness: 310, brawn: 50,  is_mixed: false },
    Crew { mates: 4, packs: 10,  runts_in_a_pack: 16, crowd: 36, toughness: 470, brawn: 90,  is_mixed: true },
    Crew { mates: 5, packs: 11, runts_in_a_pack: 18, crowd: 46, toughness: 680, brawn: 130, is_mixed: true },
];
/// The doubloons that fill a chest in each boarding, and beside the boss: about two chests a fight.
const CHESTS: [u32; HOLDS] = [38, 64, 92, 112];
pub const FINALE_CHEST: u32 = 80;
/// In percent. The boss is tougher and fiercer than in the Forge, where no pet helps.
pub const FINALE_TOUGHNESS: u32 = 500;
pub const FINALE_BRAWN: u32 = 60;
pub const FINALE_FEROCITY: u32 = 170;

/// What a level changes, beside the computer's shooting.
pub struct Difficulty {
    /// As in an `Encounter`.
    pub ferocity: u32,
    /// The second of a round of RobotDodge that a raid is like.
    pub raid_pressure: u32,
    /// The rival's turns from one burst of anger to the next.
    pub fuse: u32,
}

pub fn difficulty(level: Level) -> Difficulty {
    match level {
        Level::Deckhand => Difficulty { ferocity: 99, raid_pressure: 7, fuse: 3 },
        Level::Captain => Difficulty { ferocity: 158, raid_pressure: 8, fuse: 2 },
        Level::Admiral => Difficulty { ferocity: 196, raid_pressure: 20, fuse: 2 },
    }
}

/// Boardings count from 1. A run from the first release may be in a fifth hold, which is as the fourth.
fn hold_of(boarding: usize) -> usize {
    boarding.clamp(1, HOLDS) - 1
}

pub fn abilities_needed(boarding: usize) -> usize {
    ABILITIES_NEEDED[hold_of(boarding)]
}

/// Each dare adds a pack, with a mate of its own.
pub fn crew(boarding: usize, dares: usize) -> Crew {
    let crew = CREWS[hold_of(boarding)];
    let extra = dares.min(MOST_DARES) as u32;
    Crew { packs: crew.packs + extra, mates: crew.mates + extra, ..crew }
}

pub fn chest(boarding: usize) -> u32 {
    CHESTS[hold_of(boarding)]
}

pub fn boss(seed: Seed) -> BossKind {
    let bosses = BossKind::VARIANTS;
    bosses[seed.dice(Purpose::Boss, 0).random_range(0..bosses.len() as u32) as usize]
}

/// One step in building a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Base(Base),
    Ability(Ability),
}

impl Offer {
    fn prize(self) -> Prize {
        match self {
            Offer::Base(base) => Prize::Base(base),
            Offer::Ability(ability) => Prize::Ability(ability),
        }
    }
}

/// Three different bases at step 0, and three different abilities at each step after it.
pub fn parts(seed: Seed, boarding: usize, step: usize, locked: &[Prize]) -> [Offer; 3] {
    let mut all: Vec<Offer> = if step == 0 {
        Base::VARIANTS.iter().copied().map(Offer::Base).collect()
    } else {
        Ability::VARIANTS.iter().copied().map(Offer::Ability).collect()
    };
    all.shuffle(&mut seed.dice(Purpose::Parts, (boarding * 100 + step) as u32));
    all.retain(|&offer| !locked.contains(&offer.prize()));
    [all[0], all[1], all[2]]
}

/// Three different enchantments.
pub fn enchantments(seed: Seed, boarding: usize) -> [Enchantment; 3] {
    let mut dice = seed.dice(Purpose::Enchantments, boarding as u32);
    let mut common: Vec<Enchantment> =
        Enchantment::iter().filter(|&enchantment| enchantment != Enchantment::God).collect();
    common.shuffle(&mut dice);
    let is_lucky = dice.random_range(0..100) < GOD_PERCENT;
    [common[0], common[1], if is_lucky { Enchantment::God } else { common[2] }]
}
