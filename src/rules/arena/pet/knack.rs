//! What a pet can do: a base with its own attack, inside one decorator for each kind of ability.

use super::abilities::{Bomber, Bowler, Doubled, Firebreather, Freezer, Fumer, Lancer, Swooper};
use super::bases::{Blower, Pincher, Slasher, Stomper, Zapper};
use super::{Pet, share};
use crate::rules::arena::Fight;
use crate::rules::arena::behaviour::repeats;
use crate::rules::field::ticks;
use crate::rules::geometry::Vec2;
use crate::rules::monster::{Ability, Base, Recipe};
use strum::VariantArray;

/// In each round, a pet uses each ability once for each repeat.
const ROUND: u32 = ticks(4.0);
/// With more uses than this, the round is longer, so that no pet hides the deck.
const MOST_USES_IN_A_ROUND: u32 = 8;

#[derive(Clone, Copy)]
pub struct Manner {
    pub speed: f32,
    /// It attacks from this far.
    pub reach: f32,
    /// It goes for foes that are within this distance of the hero.
    pub leash: f32,
    /// One that guards goes first for whoever is attacking.
    pub guards: bool,
    pub flies: bool,
    pub bodies: u32,
    /// The attack of each body, in percent of the monster's.
    pub strength_percent: u32,
}

/// One pet in one tick, with all that it may see and change.
pub struct Outing<'a> {
    pub fight: &'a mut Fight,
    pub place: usize,
    pub attack: u32,
}

pub trait Knack {
    fn manner(&self) -> Manner;

    /// A tick with a foe to go for.
    fn fight(&self, outing: &mut Outing, quarry: usize);

    /// A tick of what it has left behind.
    fn linger(&self, _outing: &mut Outing) {}
}

/// What every decorator holds.
pub struct Lesson {
    inner: Box<dyn Knack>,
    pub repeats: u32,
    /// It is used every `gap` ticks, when the pet's age has this remainder.
    gap: u32,
    beat: u32,
}

/// An ability of a pet's. It has only to say what it adds: the rest is passed on to the inner knack.
pub trait Talent {
    fn lesson(&self) -> &Lesson;

    fn alter(&self, manner: Manner) -> Manner {
        manner
    }

    /// Its turn in the round has come.
    fn perform(&self, _outing: &mut Outing, _quarry: usize) {}

    fn also_linger(&self, _outing: &mut Outing) {}
}

impl<T: Talent> Knack for T {
    fn manner(&self) -> Manner {
        self.alter(self.lesson().inner.manner())
    }

    fn fight(&self, outing: &mut Outing, quarry: usize) {
        let Lesson { inner, gap, beat, .. } = self.lesson();
        if outing.pet().age % gap == *beat {
            self.perform(outing, quarry);
        }
        inner.fight(outing, quarry);
    }

    fn linger(&self, outing: &mut Outing) {
        self.also_linger(outing);
        self.lesson().inner.linger(outing);
    }
}

impl Outing<'_> {
    pub fn pet(&mut self) -> &mut Pet {
        &mut self.fight.pets.on_deck[self.place]
    }

    /// Of a Twin, only one acts for the fumes that both have left.
    pub fn is_the_first_body(&self) -> bool {
        let pets = &self.fight.pets.on_deck;
        pets[..self.place].iter().all(|other| other.recipe != pets[self.place].recipe)
    }

    pub fn here(&self) -> Vec2 {
        self.fight.pets.on_deck[self.place].body.position
    }

    pub fn place_of(&self, foe: usize) -> Vec2 {
        self.fight.foes[foe].position()
    }

    pub fn way_to(&self, foe: usize) -> Vec2 {
        (self.place_of(foe) - self.here()).normalize_or(Vec2::X)
    }

    pub fn damage(&self, percent: u32) -> u32 {
        share(self.attack, percent)
    }
}

pub fn of(recipe: &Recipe) -> Box<dyn Knack> {
    let mut knack: Box<dyn Knack> = match recipe.base {
        Base::Alien => Box::new(Zapper),
        Base::Beast => Box::new(Stomper),
        Base::Undead => Box::new(Slasher),
        Base::Crab => Box::new(Pincher),
        Base::Jelly => Box::new(Blower),
    };
    let uses: u32 = Ability::VARIANTS.iter().map(|&ability| repeats(recipe, ability)).sum();
    let round = ROUND * uses.max(MOST_USES_IN_A_ROUND) / MOST_USES_IN_A_ROUND;
    for (turn, &ability) in Ability::VARIANTS.iter().enumerate() {
        let repeats = repeats(recipe, ability);
        if let Some(gap) = round.checked_div(repeats) {
            let beat = gap * turn as u32 / Ability::VARIANTS.len() as u32;
            knack = decorate(Lesson { inner: knack, repeats, gap, beat }, ability);
        }
    }
    knack
}

fn decorate(lesson: Lesson, ability: Ability) -> Box<dyn Knack> {
    match ability {
        Ability::Fire => Box::new(Firebreather(lesson)),
        Ability::Flying => Box::new(Swooper(lesson)),
        Ability::Lasers => Box::new(Lancer(lesson)),
        Ability::Poison => Box::new(Fumer(lesson)),
        Ability::Frost => Box::new(Freezer(lesson)),
        Ability::Horns => Box::new(Bowler(lesson)),
        Ability::Bombs => Box::new(Bomber(lesson)),
        Ability::Twin => Box::new(Doubled(lesson)),
    }
}
