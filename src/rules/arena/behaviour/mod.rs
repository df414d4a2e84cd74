//! How a monster fights. It composes as the monster does: a base that moves in its own way, inside
//! one decorator for each kind of ability.

mod abilities;
mod bases;
mod sea_abilities;

use super::decks::DeckPlan;
use super::hazards::Hazards;
use super::{Foe, FoeKind, Hero};
use crate::rules::field::ticks;
use crate::rules::monster::{Ability, Base, Recipe};
use strum::VariantArray;

/// An ability's behaviour stops growing at this many repeats. Its hp and attack do not.
const FULL_GROWN: u32 = 5;

/// How a mate moves and attacks. A runt does less of it, and a boss more.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gait {
    pub speed: f32,
    /// How far it goes sideways for each step inward.
    pub swerve: f32,
    /// It comes no nearer to the hero than this, until it loses patience.
    pub keeps_off: f32,
    /// One that flies crosses obstacles.
    pub flies: bool,
    pub lunge: f32,
    /// So many are spat at once, in place of a lunge.
    pub bubbles: u32,
    /// In ticks.
    pub wind_up: u32,
    /// The blows that its claw stops before it gives way.
    pub blocks: u32,
}

/// What an ability may see and change.
pub struct Surroundings<'a> {
    pub hero: &'a Hero,
    pub plan: &'a DeckPlan,
    pub hazards: &'a mut Hazards,
}

pub trait Behaviour {
    fn gait(&self) -> Gait;

    /// Uses its abilities for one tick.
    fn act(&self, _foe: &mut Foe, _around: &mut Surroundings) {}

    /// Leaves behind what it carries, as a mate does when it dies.
    fn shed(&self, _foe: &Foe, _around: &mut Surroundings) {}

    /// If it splits in two, the hp of each half in percent of its own.
    fn halves(&self) -> Option<u32> {
        None
    }
}

/// What every decorator holds.
struct Wrapped {
    inner: Box<dyn Behaviour>,
    repeats: u32,
}

/// An ability's behaviour. It has only to say what it adds: the rest is passed on to the inner one.
trait Decorator {
    fn wrapped(&self) -> &Wrapped;

    fn alter(&self, gait: Gait) -> Gait {
        gait
    }

    fn also_act(&self, _foe: &mut Foe, _around: &mut Surroundings) {}

    fn also_shed(&self, _foe: &Foe, _around: &mut Surroundings) {}

    fn split(&self) -> Option<u32> {
        None
    }
}

impl<T: Decorator> Behaviour for T {
    fn gait(&self) -> Gait {
        self.alter(self.wrapped().inner.gait())
    }

    fn act(&self, foe: &mut Foe, around: &mut Surroundings) {
        self.also_act(foe, around);
        self.wrapped().inner.act(foe, around);
    }

    fn shed(&self, foe: &Foe, around: &mut Surroundings) {
        self.also_shed(foe, around);
        self.wrapped().inner.shed(foe, around);
    }

    fn halves(&self) -> Option<u32> {
        self.split().or(self.wrapped().inner.halves())
    }
}

pub fn of_base(base: Base) -> Box<dyn Behaviour> {
    match base {
        Base::Alien => Box::new(bases::Spiral),
        Base::Beast => Box::new(bases::Stampede),
        Base::Undead => Box::new(bases::Stalk),
        Base::Crab => Box::new(bases::Sidle),
        Base::Jelly => Box::new(bases::Drift),
    }
}

pub fn of(recipe: &Recipe) -> Box<dyn Behaviour> {
    let mut behaviour = of_base(recipe.base);
    for &ability in Ability::VARIANTS {
        let repeats = repeats(recipe, ability);
        if repeats > 0 {
            behaviour = decorate(Wrapped { inner: behaviour, repeats }, ability);
        }
    }
    behaviour
}

/// How many of an ability's repeats count in a fight.
pub fn repeats(recipe: &Recipe, ability: Ability) -> u32 {
    (recipe.count(ability) as u32).min(FULL_GROWN)
}

fn decorate(wrapped: Wrapped, ability: Ability) -> Box<dyn Behaviour> {
    match ability {
        Ability::Fire => Box::new(abilities::Burning(wrapped)),
        Ability::Flying => Box::new(abilities::Winged(wrapped)),
        Ability::Lasers => Box::new(abilities::Sniping(wrapped)),
        Ability::Poison => Box::new(abilities::Toxic(wrapped)),
        Ability::Frost => Box::new(sea_abilities::Icy(wrapped)),
        Ability::Horns => Box::new(sea_abilities::Ramming(wrapped)),
        Ability::Bombs => Box::new(sea_abilities::Bombing(wrapped)),
        Ability::Twin => Box::new(sea_abilities::Splitting(wrapped)),
    }
}

/// The ticks since an ability that is used every `gap` ticks was last due. A mate's is first due
/// so many seconds after it comes. A boss has been on deck since the start.
fn overdue(foe: &Foe, gap: u32, first_seconds: f32) -> u32 {
    let first = if foe.kind == FoeKind::Mate { ticks(first_seconds) } else { 0 };
    (foe.age + gap - first % gap) % gap
}
