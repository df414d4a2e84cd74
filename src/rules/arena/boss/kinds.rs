//! The three bosses, as a table: their size, their deck, and the moves of each phase.

use super::moves::Move::{self, Claws, Pincer, Ring, Shells, Slam, Stomp, Sweep, TwinSlam, Wall};
use super::{Act, Boss, PHASES};
use crate::rules::arena::behaviour::{self, Behaviour, Gait, Surroundings};
use crate::rules::arena::decks::DeckKind;
use crate::rules::arena::{Encounter, Foe};
use crate::rules::field::ticks;
use crate::rules::geometry::{Vec2, vec2};
use crate::rules::monster::{Base, Recipe};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum BossKind {
    #[strum(to_string = "The Kraken")]
    Kraken,
    #[strum(to_string = "The Iron Admiral")]
    IronAdmiral,
    #[strum(to_string = "The Chimera")]
    Chimera,
}

/// Moves that are made in turn, `gap` ticks apart.
#[derive(Clone, Copy)]
pub(super) struct Script {
    pub moves: &'static [Move],
    pub gap: u32,
}

const fn every(seconds: f32, moves: &'static [Move]) -> Script {
    Script { moves, gap: ticks(seconds) }
}

type Phases = [Script; PHASES as usize];

const KRAKENS_ARMS: Phases = [
    every(2.0, &[Slam]),
    every(1.9, &[Slam, Slam, Sweep]),
    every(1.7, &[TwinSlam, Sweep, Slam, Shells]),
];
const KRAKENS_HEAD: Phases =
    [every(2.2, &[Shells]), every(1.9, &[Shells, Stomp]), every(1.7, &[Claws, Shells, Stomp])];
const IRON_ADMIRAL: Phases = [
    every(2.6, &[Wall, Shells, Stomp]),
    every(2.2, &[Pincer, Stomp, Wall, Shells]),
    every(1.9, &[Ring, Shells, Pincer, Stomp, Wall]),
];
const CHIMERA: Phases =
    [every(3.8, &[Claws]), every(3.2, &[Stomp, Claws]), every(2.6, &[Claws, Shells, Stomp])];

const IRON_ADMIRALS_SPEED: f32 = 62.0;
/// The Chimera is slower than a mate, and its lunge longer and better warned.
const CHIMERAS_PACE: f32 = 0.7;
const CHIMERAS_LUNGE: f32 = 380.0;
const CHIMERAS_WIND_UP: u32 = ticks(1.1);
/// It is too large to be got round quickly, so its claw gives way sooner.
const CHIMERAS_BLOCKS: u32 = 1;

impl BossKind {
    pub fn deck(self) -> DeckKind {
        match self {
            BossKind::Kraken => DeckKind::Wreck,
            BossKind::IronAdmiral => DeckKind::Flagship,
            BossKind::Chimera => DeckKind::Ghost,
        }
    }

    pub(in crate::rules::arena) fn hp(self) -> u32 {
        match self {
            BossKind::Kraken => 640,
            BossKind::IronAdmiral => 1940,
            BossKind::Chimera => 1500,
        }
    }

    pub(in crate::rules::arena) fn radius(self) -> f32 {
        match self {
            BossKind::Kraken => 130.0,
            BossKind::IronAdmiral | BossKind::Chimera => 66.0,
        }
    }

    /// The Kraken stays in the sea, beside the far rail.
    pub fn walks(self) -> bool {
        self != BossKind::Kraken
    }

    pub(super) fn starting_place(self) -> Vec2 {
        if self.walks() { vec2(230.0, 40.0) } else { vec2(0.0, -270.0) }
    }

    /// The base of its runts. With none, they are those of the monsters that the player built.
    pub(in crate::rules::arena) fn minions(self) -> Option<Base> {
        match self {
            BossKind::Kraken => Some(Base::Alien),
            BossKind::IronAdmiral => Some(Base::Undead),
            BossKind::Chimera => None,
        }
    }
}

impl Boss {
    pub(super) fn script(&self) -> Script {
        let phases = match (self.kind, self.act) {
            (BossKind::Kraken, Act::Lurking) => KRAKENS_ARMS,
            (BossKind::Kraken, Act::Fighting) => KRAKENS_HEAD,
            (BossKind::IronAdmiral, Act::Fighting) => IRON_ADMIRAL,
            (BossKind::Chimera, Act::Fighting) => CHIMERA,
            _ => return every(1.0, &[]),
        };
        phases[self.phase as usize]
    }

    /// The monster that the Chimera is in this phase. The first two phases are each one of the
    /// player's monsters, and the last is all the others together.
    pub fn form(&self, encounter: &Encounter) -> Recipe {
        let first = (self.phase as usize).min(encounter.monsters.len() - 1);
        let mut form = encounter.monsters[first].clone();
        if self.phase == PHASES - 1 {
            for &ability in encounter.monsters[first + 1..].iter().flat_map(Recipe::abilities) {
                // One that has too many does without.
                let _ = form.add(ability);
            }
        }
        form
    }

    pub(in crate::rules::arena) fn behaviour(&self, encounter: &Encounter) -> Box<dyn Behaviour> {
        match self.kind {
            BossKind::Kraken => Box::new(Plod { speed: 0.0 }),
            BossKind::IronAdmiral => Box::new(Plod { speed: IRON_ADMIRALS_SPEED }),
            BossKind::Chimera => Box::new(Giant(behaviour::of(&self.form(encounter)))),
        }
    }
}

/// It walks straight at the hero, and never lunges.
struct Plod {
    speed: f32,
}

impl Behaviour for Plod {
    fn gait(&self) -> Gait {
        Gait { speed: self.speed, ..Gait::default() }
    }
}

/// A decorator that makes any monster the Chimera's size.
struct Giant(Box<dyn Behaviour>);

impl Behaviour for Giant {
    fn gait(&self) -> Gait {
        let gait = self.0.gait();
        let speed = gait.speed * CHIMERAS_PACE;
        let blocks = gait.blocks.min(CHIMERAS_BLOCKS);
        Gait { speed, blocks, lunge: CHIMERAS_LUNGE, wind_up: CHIMERAS_WIND_UP, ..gait }
    }

    fn act(&self, foe: &mut Foe, around: &mut Surroundings) {
        self.0.act(foe, around);
    }

    fn shed(&self, foe: &Foe, around: &mut Surroundings) {
        self.0.shed(foe, around);
    }

    fn halves(&self) -> Option<u32> {
        self.0.halves()
    }
}
