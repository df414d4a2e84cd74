//! What a tick tells the outside. Screens turn these into effects and sounds.

use super::{Act, FoeKind, Strike, StrikeKind, Trick};
use crate::rules::geometry::{Capsule, Vec2};
use crate::rules::relic::Relic;
use crate::rules::warrior::LevelUp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightEvent {
    Swung {
        way: Vec2,
    },
    Dashed,
    Wounded {
        at: Vec2,
        damage: u32,
        cause: Cause,
    },
    /// `shove` is the speed that it was knocked away at.
    Slain {
        kind: FoeKind,
        at: Vec2,
        shove: Vec2,
        is_overboard: bool,
    },
    /// A claw has stopped a blow.
    Blocked {
        at: Vec2,
        gave_way: bool,
    },
    Spat,
    BubbleBurst {
        at: Vec2,
    },
    /// A foe has wound up to ram.
    HornsLowered,
    /// The hero has stepped onto ice.
    Slipped,
    Split {
        at: Vec2,
    },
    PetDid(Trick),
    HatchRattled,
    HatchBurst {
        at: Vec2,
    },
    Warned(StrikeKind),
    /// Its warning is over.
    Struck(Strike),
    Enchanted(Magic),
    /// What it did comes before it.
    RelicActed(Relic),
    Wrought(Wonder),
    Collected,
    /// With rum, outside a Voyage.
    ChestFilled {
        healed: u32,
    },
    /// With relics.
    ChestOpened,
    Hurt {
        damage: u32,
    },
    /// That hurt was the last.
    Felled(Harm),
    WeaponBroke,
    LevelledUp(LevelUp),
    BossBegan(Act),
    Over(Outcome),
}

/// What an enchantment has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Magic {
    Arced { from: Vec2, to: Vec2 },
    Froze { at: Vec2 },
    Shattered { at: Vec2 },
    Pierced(Capsule),
    Hastened,
    Rammed { at: Vec2 },
    PoolBlew { at: Vec2, radius: f32 },
    Shone { radius: f32 },
}

/// What a relic has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wonder {
    Blew(Capsule),
    Shot(Capsule),
    /// A bolt from the sky.
    Smote {
        at: Vec2,
    },
    Frosted(Capsule),
    Whirled(Capsule),
    Surged(Capsule),
    Harpooned(Capsule),
    /// A pet.
    Leapt {
        from: Vec2,
        to: Vec2,
    },
    /// A spiked pet or a dashing Ghost has cut all round.
    Bristled(Capsule),
    /// A critter.
    Bit {
        at: Vec2,
    },
    Healed {
        hp: u32,
    },
}

/// What hurt the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Harm {
    Lunge(FoeKind),
    Strike(StrikeKind),
    Bubble,
    /// A flame or a pool.
    Patch,
}

/// What wounded a foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Blow,
    Critical,
    /// What was left of a blow that killed another.
    Surplus,
    Burning,
    Lightning,
    Shards,
    Light,
    Pet,
    /// A relic's.
    Blast,
    Relic,
    /// The Ghost's dash.
    Haunting,
    /// Whatever the deck does.
    Hazard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}
