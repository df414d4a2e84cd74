//! Packs come up through the hatches, after a warning, as soon as the deck thins.

use super::triggers::Trigger;
use super::{Encounter, Fight, FightEvent, Foe, FoeKind, LARGEST_COUNT, Pack, is_plausible};
use crate::rules::dice::Purpose;
use crate::rules::field::ticks;
use crate::rules::geometry::{Vec2, heading};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

const FIRST_PACK: u32 = ticks(1.0);
const WARNING: u32 = ticks(1.0);
/// From one pack's warning to the next one's, at the least.
const PACK_GAP: u32 = ticks(0.4);
const BOSS_PACK_GAP: u32 = ticks(6.0);
/// From one foe of a pack to the next.
const CLIMB: u32 = 2;
const BURST_SHOVE: f32 = 520.0;
/// Foes leave a hatch this many radians apart, which spreads any number of them evenly.
pub(super) const GOLDEN_ANGLE: f32 = 2.399_963;
/// A pack comes no nearer to the hero than this, and no further off, where there is a choice.
const NEAREST: f32 = 190.0;
const FURTHEST: f32 = 520.0;
const MOST_OPENINGS: usize = 3;

/// A hatch with a pack under it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub at: Vec2,
    /// Those who have yet to climb out.
    pack: Pack,
    age: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Muster {
    packs_sent: usize,
    ticks_since_a_pack: u32,
    openings: Vec<Opening>,
    /// How many foes have been given a number.
    numbered: u32,
}

impl Opening {
    /// From 0 when the hatch rattles to 1 when it bursts.
    pub fn warning(&self) -> f32 {
        (self.age as f32 / WARNING as f32).min(1.0)
    }

    /// The next to climb out, if one does in this tick. A mate leads its pack.
    fn let_one_out(&mut self) -> Option<FoeKind> {
        self.age += 1;
        if self.age < WARNING || !self.age.is_multiple_of(CLIMB) {
            None
        } else if self.pack.mates > 0 {
            self.pack.mates -= 1;
            Some(FoeKind::Mate)
        } else {
            self.pack.runts = self.pack.runts.checked_sub(1)?;
            Some(FoeKind::Runt(self.pack.base))
        }
    }
}

impl Muster {
    pub fn openings(&self) -> &[Opening] {
        &self.openings
    }

    fn under_the_hatches(&self) -> u32 {
        self.openings.iter().map(|opening| opening.pack.size()).sum()
    }

    pub fn still_to_come(&self, encounter: &Encounter) -> u32 {
        let unsent: u32 = encounter.packs[self.packs_sent..].iter().map(|pack| pack.size()).sum();
        unsent + self.under_the_hatches()
    }

    pub fn mates_to_come(&self, encounter: &Encounter) -> u32 {
        let under_the_hatches = self.openings.iter().map(|opening| &opening.pack);
        encounter.packs[self.packs_sent..]
            .iter()
            .chain(under_the_hatches)
            .map(|pack| pack.mates)
            .sum()
    }

    pub fn is_possible(&self, encounter: &Encounter) -> bool {
        let is_opening_possible = |opening: &Opening| {
            is_plausible(opening.at) && opening.pack.is_possible() && opening.age <= LARGEST_COUNT
        };
        self.packs_sent <= encounter.packs.len()
            && self.openings.len() <= MOST_OPENINGS
            && self.openings.iter().all(is_opening_possible)
    }
}

impl Fight {
    pub(super) fn add_foe(&mut self, kind: FoeKind, at: Vec2) -> &mut Foe {
        let number = self.muster.numbered;
        self.muster.numbered = number.wrapping_add(1);
        let place = self.foes.len();
        self.foes.push(Foe::new(number, kind, at, kind.hp(&self.encounter)));
        &mut self.foes[place]
    }

    pub(super) fn send_packs(&mut self) {
        self.muster.ticks_since_a_pack = self.muster.ticks_since_a_pack.saturating_add(1);
        if self.is_a_pack_due()
            && let Some(&pack) = self.encounter.packs.get(self.muster.packs_sent)
        {
            let at = self.choose_a_hatch();
            self.muster.openings.push(Opening { at, pack, age: 0 });
            self.muster.packs_sent += 1;
            self.muster.ticks_since_a_pack = 0;
            self.events.push(FightEvent::HatchRattled);
        }

        for place in 0..self.muster.openings.len() {
            let opening = &mut self.muster.openings[place];
            let at = opening.at;
            let climber = opening.let_one_out();
            if opening.age == WARNING {
                self.events.push(FightEvent::HatchBurst { at });
                self.triggers.push_back(Trigger::PackCame { at });
            }
            if let Some(kind) = climber {
                let foe = self.add_foe(kind, at);
                let way = heading(GOLDEN_ANGLE * foe.number as f32);
                // Towards the keel, or the burst itself would throw some overboard.
                let is_outward = way.y * at.y > 0.0;
                foe.shove = way * BURST_SHOVE * if is_outward { 0.3 } else { 1.0 };
            }
        }
        self.muster.openings.retain(|opening| opening.pack.size() > 0);
    }

    fn is_a_pack_due(&self) -> bool {
        let gap = match (&self.boss, self.muster.packs_sent) {
            (Some(_), _) => BOSS_PACK_GAP,
            (None, 0) => FIRST_PACK,
            (None, _) => PACK_GAP,
        };
        self.muster.ticks_since_a_pack >= gap
            && self.muster.openings.len() < MOST_OPENINGS
            && self.on_deck() + self.muster.under_the_hatches() < self.encounter.crowd
    }

    fn choose_a_hatch(&self) -> Vec2 {
        let plan = self.plan();
        let distance = |hatch: Vec2| hatch.distance(self.hero.body.position);
        if let Some(lift) = plan.lift
            && self.muster.packs_sent.is_multiple_of(2)
            && distance(lift) >= NEAREST
        {
            return lift;
        }
        let mut fit = plan.hatches.to_vec();
        fit.retain(|&hatch| distance(hatch) >= NEAREST);
        let is_free = |hatch: Vec2| self.muster.openings.iter().all(|opening| opening.at != hatch);
        let mut best = fit.clone();
        best.retain(|&hatch| distance(hatch) <= FURTHEST && is_free(hatch));

        let mut dice = self.seed.dice(Purpose::Crew, self.muster.packs_sent as u32);
        let choices = if best.is_empty() { fit } else { best };
        *choices.choose(&mut dice).unwrap_or(&plan.hatches[0])
    }
}
