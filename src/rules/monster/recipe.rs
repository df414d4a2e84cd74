//! The menus, and a monster as the list of choices made from them. This is what is saved.

use super::{Monster, abilities, bases};
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{Display, VariantArray};

/// With more abilities than this, a short name only counts them.
const MOST_ABILITIES_NAMED: usize = 6;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Base {
    Alien,
    Beast,
    Undead,
    Crab,
    Jelly,
}

impl Base {
    /// What keys 1 to 3 choose. The Monster Maker's rules fix this list.
    pub const MENU: [Base; 3] = [Base::Alien, Base::Beast, Base::Undead];
    /// Those that are first met on a Voyage.
    pub const AT_SEA: [Base; 2] = [Base::Crab, Base::Jelly];

    pub fn build(self) -> Box<dyn Monster> {
        match self {
            Base::Alien => Box::new(bases::Alien),
            Base::Beast => Box::new(bases::Beast),
            Base::Undead => Box::new(bases::Undead),
            Base::Crab => Box::new(bases::Crab),
            Base::Jelly => Box::new(bases::Jelly),
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Ability {
    Fire,
    Flying,
    Lasers,
    Poison,
    Frost,
    Horns,
    Bombs,
    Twin,
}

impl Ability {
    /// What keys 1 to 4 add. The Monster Maker's rules fix this list.
    pub const MENU: [Ability; 4] = [Self::Fire, Self::Flying, Self::Lasers, Self::Poison];
    /// Those that are first met on a Voyage.
    pub const AT_SEA: [Ability; 4] = [Self::Frost, Self::Horns, Self::Bombs, Self::Twin];

    pub fn wrap(self, monster: Box<dyn Monster>) -> Box<dyn Monster> {
        match self {
            Ability::Fire => Box::new(abilities::Fire(monster)),
            Ability::Flying => Box::new(abilities::Flying(monster)),
            Ability::Lasers => Box::new(abilities::Lasers(monster)),
            Ability::Poison => Box::new(abilities::Poison(monster)),
            Ability::Frost => Box::new(abilities::Frost(monster)),
            Ability::Horns => Box::new(abilities::Horns(monster)),
            Ability::Bombs => Box::new(abilities::Bombs(monster)),
            Ability::Twin => Box::new(abilities::Twin(monster)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub base: Base,
    /// Innermost first.
    #[serde(deserialize_with = "crate::rules::at_most::<{ Recipe::LIMIT }, _, _>")]
    abilities: Vec<Ability>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyAbilities;

impl Recipe {
    pub const LIMIT: usize = 100;

    pub fn new(base: Base) -> Recipe {
        Recipe { base, abilities: Vec::new() }
    }

    pub fn add(&mut self, ability: Ability) -> Result<(), TooManyAbilities> {
        if self.abilities.len() == Recipe::LIMIT {
            return Err(TooManyAbilities);
        }
        self.abilities.push(ability);
        Ok(())
    }

    /// Takes off the outermost ability.
    pub fn undo(&mut self) -> Option<Ability> {
        self.abilities.pop()
    }

    pub fn abilities(&self) -> &[Ability] {
        &self.abilities
    }

    pub fn count(&self, ability: Ability) -> usize {
        self.abilities.iter().filter(|&&other| other == ability).count()
    }

    /// The same monster, with no repeat of one ability.
    pub fn without(&self, ability: Ability) -> Recipe {
        let mut recipe = self.clone();
        recipe.abilities.retain(|&other| other != ability);
        recipe
    }

    /// The monster's name, or where that would fill a paragraph, its gist.
    pub fn short_name(&self) -> String {
        if self.abilities.len() <= MOST_ABILITIES_NAMED { self.build().name() } else { self.gist() }
    }

    /// The base and the count of abilities.
    pub fn gist(&self) -> String {
        let base = self.base.build().name();
        match self.abilities.len() {
            0 => base,
            1 => format!("{base} with 1 ability"),
            many => format!("{base} with {many} abilities"),
        }
    }

    pub fn build(&self) -> Box<dyn Monster> {
        let mut monster = self.base.build();
        for ability in &self.abilities {
            monster = ability.wrap(monster);
        }
        monster
    }
}

impl fmt::Display for TooManyAbilities {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "A monster holds at most {} abilities", Recipe::LIMIT)
    }
}
