//! A haunted fleet: a friend's ships, with the monsters that they built in the holds.

use super::offers::{self, HOLDS, MOST_DARES, Offer};
use super::{Voyage, hold};
use crate::rules::battleship::Fleet;
use crate::rules::dice::Seed;
use crate::rules::monster::Recipe;
use crate::rules::name::Name;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haunting {
    pub name: Name,
    pub fleet: Fleet,
    /// For the first holds, as far as the friend got.
    pub monsters: Vec<Recipe>,
}

impl Haunting {
    pub fn is_possible(&self) -> bool {
        let mut in_holds = self.monsters.iter().zip(1..);
        self.monsters.len() <= HOLDS
            && in_holds.all(|(monster, boarding)| hold::dares_in(monster, boarding) <= MOST_DARES)
    }
}

impl Voyage {
    /// What this run leaves for a friend, once its fleet has been placed.
    pub fn haunting_by(&self, name: Name) -> Option<Haunting> {
        // A run from the first release may have more monsters, and more dares, than holds have now.
        let mut monsters = self.monsters.clone();
        monsters.truncate(HOLDS);
        for (monster, boarding) in monsters.iter_mut().zip(1..) {
            while hold::dares_in(monster, boarding) > MOST_DARES {
                monster.undo();
            }
        }
        Some(Haunting { name, fleet: self.game()?.own_fleet()?, monsters })
    }

    /// The dice of Random. The run's own seed would deal a friend's fleet again, if they pressed it too.
    pub fn seed_for_placing(&self) -> Seed {
        let Some(haunting) = &self.outfit.haunting else { return self.seed };
        let mut seed = self.seed;
        for (_, berth) in haunting.fleet.placement().ships() {
            seed = Seed(seed.0 ^ berth.start.index() as u64).next();
        }
        seed
    }

    /// The friend who built the monster in this hold, if one did.
    pub fn haunter_of_the_hold(&self) -> Option<&Name> {
        let haunting = self.outfit.haunting.as_ref()?;
        if self.monsters.len() < haunting.monsters.len() { Some(&haunting.name) } else { None }
    }

    /// The friend's monster, or the seed's where they built none.
    pub(super) fn monster_in_a_haunted_hold(&self) -> Option<Recipe> {
        let haunting = self.outfit.haunting.as_ref()?;
        haunting.monsters.get(self.monsters.len()).cloned().or_else(|| self.monster_of_the_seed())
    }

    /// It has the first of the offers at each step that the hold needs.
    fn monster_of_the_seed(&self) -> Option<Recipe> {
        let first_offer = |step| offers::parts(self.seed, self.boarding(), step, &[])[0];
        let Offer::Base(base) = first_offer(0) else { return None };
        let mut monster = Recipe::new(base);
        for step in 1..=self.abilities_needed() {
            let Offer::Ability(ability) = first_offer(step) else { return None };
            monster.add(ability).ok()?;
        }
        Some(monster)
    }
}
