//! What a Voyage is fitted out with in the harbour, and the fights that follow from it.

use super::hold::dares_in;
use super::offers::{self, FINALE_BRAWN, FINALE_CHEST, FINALE_FEROCITY, FINALE_TOUGHNESS};
use super::{Charge, Hardship, Haunting, Storm, Voyage};
use crate::rules::arena::{Encounter, Odds};
use crate::rules::battleship::{Level, ShipKind};
use crate::rules::calendar::Day;
use crate::rules::captain::{Captain, HP_IN_A_HEART};
use crate::rules::dice::{Purpose, Seed};
use crate::rules::monster::{Base, Recipe};
use crate::rules::relic::{Family, Relic};
use crate::rules::unlock::{Prize, UNLOCKS};
use crate::rules::warrior::Warrior;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

const GUNNERS_CHARGES: [Charge; 3] = [Charge::Mortar, Charge::Scout, Charge::Torpedo];
const WORST_DAILY_STORM: u8 = 3;
/// In percent.
const MERCY_FOR_A_LOCKED_RELIC: u32 = 1;
// What storms do, in percent.
const THICK_HIDES: u32 = 110;
const SHARP_TEETH: u32 = 120;
const MAELSTROM: u32 = 133;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Outfit {
    pub captain: Captain,
    pub storm: Storm,
    /// What is never offered. It stays so for the whole run, whatever is unlocked on the way.
    pub locked: Vec<Prize>,
    /// Chests take no notice of the families that are held.
    pub has_blind_chests: bool,
    pub haunting: Option<Haunting>,
}

impl Outfit {
    /// The same for everyone, and with nothing locked.
    pub fn of_the_day(day: Day) -> Outfit {
        let mut dice = day.seed().dice(Purpose::Daily, 1);
        let captain = dice.random_range(0..Captain::VARIANTS.len() as u32);
        Outfit {
            captain: Captain::VARIANTS[captain as usize],
            storm: Storm(dice.random_range(0..=WORST_DAILY_STORM)),
            locked: Vec::new(),
            haunting: None,
            has_blind_chests: true,
        }
    }

    /// How many percent less hp foes have. Chests are poorer while relics are locked, and a first
    /// Voyage would otherwise be the hardest.
    fn mercy(&self) -> u32 {
        let is_locked = |&&relic: &&Relic| self.locked.contains(&Prize::Relic(relic));
        Relic::VARIANTS.iter().filter(is_locked).count() as u32 * MERCY_FOR_A_LOCKED_RELIC
    }
}

impl Captain {
    /// The Tamer's, which fights beside any other pet.
    pub fn cub(self) -> Option<Recipe> {
        if self == Captain::Tamer { Some(Recipe::new(Base::Beast)) } else { None }
    }
}

impl Voyage {
    pub fn fitted_out(seed: Seed, level: Level, mut warrior: Warrior, outfit: Outfit) -> Voyage {
        warrior.lose_max_hp(HP_IN_A_HEART * outfit.captain.hearts_missing());
        let mut voyage = Voyage { outfit, ..Voyage::new(seed, level, warrior) };
        if voyage.outfit.captain == Captain::Gunner {
            for charge in GUNNERS_CHARGES {
                voyage.hand.gain(charge);
            }
            voyage.relics.add(Relic::SwivelGun);
        }
        voyage
    }

    pub fn outfit(&self) -> &Outfit {
        &self.outfit
    }

    /// A newcomer has enough to learn from the chart, the hold and the fight, so flotsam waits.
    pub(super) fn is_too_soon_for_flotsam(&self) -> bool {
        let is_a_first_voyage = self.outfit.locked.contains(&UNLOCKS[0].prizes[0]);
        is_a_first_voyage && self.taken == 0
    }

    pub(super) fn suffers(&self, hardship: Hardship) -> bool {
        self.outfit.storm.brings(hardship)
    }

    /// What boarding the prize would be, with this monster in its hold.
    pub fn encounter_with(&self, monster: &Recipe) -> Encounter {
        let mut crew = offers::crew(self.boarding(), dares_in(monster, self.boarding()));
        crew.mates += u32::from(self.suffers(Hardship::PressGang));
        let ship = self.prize().unwrap_or(ShipKind::Cruiser);
        let ferocity = offers::difficulty(self.level).ferocity;
        let usual = Encounter::boarding(ship, monster.clone(), crew, ferocity);
        self.at_sea(Encounter { chest: Some(offers::chest(self.boarding())), ..usual })
    }

    /// There must have been a hold.
    pub fn encounter_with_the_boss(&self) -> Encounter {
        let ferocity = offers::difficulty(self.level).ferocity * FINALE_FEROCITY / 100;
        let mut encounter = Encounter::boss(self.boss(), self.monsters.clone(), ferocity);
        encounter.chest = Some(FINALE_CHEST);
        encounter.toughness = FINALE_TOUGHNESS;
        encounter.brawn = FINALE_BRAWN;
        if self.suffers(Hardship::Maelstrom) {
            encounter.brawn = (100 + FINALE_BRAWN) * MAELSTROM / 100 - 100;
        }
        self.at_sea(encounter)
    }

    /// For the captain as they are now, with their relics.
    pub fn odds(&self, encounter: &Encounter) -> Odds {
        Odds::with_relics(self.warrior(), encounter, &self.relics)
    }

    /// With the storm's rules and the pets.
    fn at_sea(&self, mut encounter: Encounter) -> Encounter {
        encounter.toughness = encounter.toughness * (100 - self.outfit.mercy()) / 100;
        if self.suffers(Hardship::ThickHides) {
            encounter.toughness = encounter.toughness * THICK_HIDES / 100;
        }
        if self.suffers(Hardship::SharpTeeth) {
            encounter.ferocity = encounter.ferocity * SHARP_TEETH / 100;
        }
        encounter.pets.extend(self.tamed().get(self.pet).cloned());
        encounter.pets.extend(self.second_pet());
        encounter.pets.extend(self.outfit.captain.cub());
        encounter
    }

    /// The Pack's bonus: the strongest of the others, or a plain Beast if there is no other.
    pub(super) fn second_pet(&self) -> Option<Recipe> {
        if !self.relics.is_awake(Family::Pack) {
            return None;
        }
        let mut others = self.tamed().to_vec();
        if self.pet < others.len() {
            others.remove(self.pet);
        }
        let strongest = others.into_iter().max_by_key(|pet| pet.abilities().len());
        Some(strongest.unwrap_or(Recipe::new(Base::Beast)))
    }
}
