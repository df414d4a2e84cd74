//! What relics do in a fight. Each family has a file, and each relic a function that is told of every
//! trigger and returns whether it acted. A `_PERCENT` is of the captain's [might](Fight::might).

mod chart;
mod critters;
mod deep;
mod ghost;
mod pack;
mod powder;
mod spark;

pub use critters::{Critter, CritterKind};
pub use powder::{Bomb, BombKind, COALS_RADIUS};

use super::triggers::Trigger;
use super::{Fight, FightEvent, LARGEST_COUNT};
use crate::rules::captain::{Captain, HP_IN_A_HEART};
use crate::rules::relic::{Curse, Family, Relic, Relics, WAKING};
use crate::rules::warrior::{Stat, Warrior};
use serde::{Deserialize, Serialize};

const LEAST_MIGHT: u32 = 4;
const MIGHT_FOR_A_LEVEL: u32 = 2;
// Of a blow, and of a hit that is taken.
const TAMERS_BLOW_PERCENT: u32 = 85;
const FEEBLE_BLOW_PERCENT: u32 = 80;
const FRAIL_HURT_PERCENT: u32 = 125;
pub const DEEPEST_GRUDGE: u32 = 60;

/// What a captain brings to a fight beside the warrior, and all that it has set going.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kit {
    pub captain: Captain,
    pub relics: Relics,
    /// Blows are so many percent stronger.
    pub grudge: u32,
    pub bombs: Vec<Bomb>,
    pub critters: Vec<Critter>,
    /// All that have been slain by a wound.
    kills: u32,
    /// Units since the Wool Socks last sparked.
    walked: u32,
    /// Ticks until the Pearl's bubble is back.
    bubble_wait: u32,
}

type RelicEffect = fn(&mut Fight, Trigger) -> bool;

/// Some have none, since they act on the chart or change a number.
fn effect_of(relic: Relic) -> Option<RelicEffect> {
    Some(match relic {
        Relic::ShortFuse => powder::short_fuse,
        Relic::KegTail => powder::keg_tail,
        Relic::Grapeshot => powder::grapeshot,
        Relic::SwivelGun => powder::swivel_gun,
        Relic::Tinderbox => powder::tinderbox,
        Relic::HotCoals => powder::hot_coals,
        Relic::LastWord => powder::last_word,
        Relic::DevilsKeg => powder::devils_keg,
        Relic::CopperMast => spark::copper_mast,
        Relic::EelSkin => spark::eel_skin,
        Relic::WoolSocks => spark::wool_socks,
        Relic::StormJar => spark::storm_jar,
        Relic::Weathervane => spark::weathervane,
        Relic::GhostLight => spark::ghost_light,
        Relic::LightningRod => spark::lightning_rod,
        Relic::LiveWire => spark::live_wire,
        Relic::AnchorChain => deep::anchor_chain,
        Relic::Undertow => deep::undertow,
        Relic::Pearl => deep::pearl,
        Relic::Conch => deep::conch,
        Relic::IceSkates => deep::ice_skates,
        Relic::Harpoon => deep::harpoon,
        Relic::SnowGlobe => deep::snow_globe,
        Relic::DrownedCrown => deep::drowned_crown,
        Relic::Whistle => pack::whistle,
        Relic::Egg => pack::egg,
        Relic::RawMeat => pack::raw_meat,
        Relic::Parrot => pack::parrot,
        Relic::SpikedCollar => pack::spiked_collar,
        Relic::Cheese => pack::cheese,
        Relic::DinnerBell => pack::dinner_bell,
        Relic::Spyglass => chart::spyglass,
        Relic::Lodestone => chart::lodestone,
        Relic::FullMoon
        | Relic::LuckyGull
        | Relic::Grudge
        | Relic::Sextant
        | Relic::Grog
        | Relic::Hourglass
        | Relic::BlackSpot => return None,
    })
}

impl Kit {
    pub fn new(captain: Captain, relics: Relics, grudge: u32) -> Kit {
        Kit { captain, relics, grudge, ..Kit::default() }
    }

    /// What a blow of this damage comes to.
    pub(super) fn blow(&self, usual: u32) -> u32 {
        let mut percent = 100 + self.grudge;
        if self.captain == Captain::Tamer {
            percent = percent * TAMERS_BLOW_PERCENT / 100;
        }
        if self.relics.bears(Curse::Feeble) {
            percent = percent * FEEBLE_BLOW_PERCENT / 100;
        }
        share(usual, percent)
    }

    /// What a hit of this attack comes to, before the warrior's defense.
    pub(super) fn hurt(&self, usual: u32) -> u32 {
        if self.relics.bears(Curse::Frail) { share(usual, FRAIL_HURT_PERCENT) } else { usual }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.relics.are_possible()
            && self.grudge <= DEEPEST_GRUDGE
            && self.bombs.len() <= powder::MOST_BOMBS
            && self.bombs.iter().all(Bomb::is_possible)
            && self.critters.len() <= critters::MOST_CRITTERS
            && self.critters.iter().all(Critter::is_possible)
            && self.kills.max(self.walked) <= LARGEST_COUNT
    }
}

impl Warrior {
    /// A relic that has just joined those `held` may cost a heart, or wake its family and so give one.
    pub(in crate::rules) fn feel(&mut self, relic: Relic, held: &Relics) {
        if held.of(relic.family()).len() == WAKING {
            self.gain_max_hp(HP_IN_A_HEART);
        }
        if relic.curse() == Some(Curse::Heartless) {
            self.lose_max_hp(HP_IN_A_HEART);
        }
    }
}

/// So many percent, to the nearest, and at least 1.
fn share(whole: u32, percent: u32) -> u32 {
    ((whole * percent + 50) / 100).max(1)
}

impl Fight {
    pub fn with_kit(self, kit: Kit) -> Fight {
        Fight { kit, ..self }
    }

    pub fn kit(&self) -> &Kit {
        &self.kit
    }

    pub(in crate::rules) fn take(&mut self, relic: Relic) {
        self.kit.relics.add(relic);
        self.warrior.feel(relic, &self.kit.relics);
    }

    /// So many percent of the captain's might, which grows with attack and level whatever the weapon.
    pub(super) fn might(&self, percent: u32) -> u32 {
        let attack = self.warrior.effective()[Stat::Attack].max(0) as u32;
        let might = LEAST_MIGHT + attack + MIGHT_FOR_A_LEVEL * self.warrior.level();
        share(might, percent * (100 + self.kit.grudge) / 100)
    }

    /// Whether something that comes every `gap` ticks is due.
    fn is_due(&self, trigger: Trigger, gap: u32) -> bool {
        trigger == Trigger::Tick && self.ticks.is_multiple_of(gap)
    }

    /// The foe that this trigger tells of, if it is one of every so many that are slain.
    fn every_slain(&self, trigger: Trigger, gap: u32) -> Option<usize> {
        let Trigger::Slain { foe, .. } = trigger else { return None };
        if self.kit.kills.is_multiple_of(gap) { Some(foe) } else { None }
    }

    pub(super) fn tell_the_kit(&mut self, trigger: Trigger) {
        match trigger {
            Trigger::Tick => {
                self.burn_fuses();
                self.lead_critters();
            }
            Trigger::Slain { .. } => self.kit.kills = (self.kit.kills + 1) % LARGEST_COUNT,
            _ => {}
        }
        for place in 0..self.kit.relics.held().len() {
            let relic = self.kit.relics.held()[place];
            if effect_of(relic).is_some_and(|effect| effect(self, trigger)) {
                self.events.push(FightEvent::RelicActed(relic));
            }
        }
        if let Trigger::Slain { foe, cause } = trigger {
            if self.kit.relics.is_awake(Family::Powder) {
                powder::bonus(self, foe, cause);
            }
            if self.kit.relics.is_awake(Family::Deep) {
                deep::bonus(self, foe);
            }
        }
        if self.kit.captain == Captain::Ghost {
            ghost::haunt(self, trigger);
        }
    }
}
