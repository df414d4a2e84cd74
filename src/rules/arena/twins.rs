//! What becomes of a Twin: a mate splits in two when it dies, and the Chimera buds runts.

use super::behaviour::Behaviour;
use super::{Encounter, Fight, FightEvent, Foe, FoeKind};
use crate::rules::geometry::Vec2;
use crate::rules::monster::Ability;

/// The two spring apart, across the line to the hero, at this speed.
const PARTING_SHOVE: f32 = 560.0;
/// The Chimera buds no more while it has so many times its usual crowd.
const MOST_CROWDS: u32 = 2;

impl Encounter {
    /// The foes that are still inside a whole mate.
    pub(super) fn halves_in_a_mate(&self) -> u32 {
        if self.monster().count(Ability::Twin) > 0 { 2 } else { 0 }
    }
}

impl Fight {
    /// The halves of all the whole mates, on deck or still to come.
    pub(super) fn halves_to_come(&self) -> u32 {
        let on_deck = self.foes.iter().filter(|foe| foe.kind == FoeKind::Mate && !foe.is_half);
        let whole = on_deck.count() as u32 + self.muster.mates_to_come(&self.encounter);
        whole * self.encounter.halves_in_a_mate()
    }

    pub(super) fn split(&mut self, mate: &Foe, leader: &dyn Behaviour) {
        if !mate.is_half
            && let Some(percent) = leader.halves()
        {
            let hp = (FoeKind::Mate.hp(&self.encounter) * percent / 100).max(1);
            for half in self.add_a_pair(FoeKind::Mate, mate) {
                half.is_half = true;
                half.hp = hp;
                half.full_hp = hp;
            }
        }
    }

    /// Each of the two has a runt's hp and, as a half has, a share more for each repeat.
    pub(super) fn bud(&mut self, leader: &dyn Behaviour) {
        if self.on_deck() < MOST_CROWDS * self.encounter.crowd
            && let Some(percent) = leader.halves()
            && let Some(boss) = self.boss
        {
            let body = self.foes[0].clone();
            for runt in self.add_a_pair(FoeKind::Runt(boss.form(&self.encounter).base), &body) {
                runt.full_hp += runt.full_hp * percent / 100;
                runt.hp = runt.full_hp;
            }
        }
    }

    fn add_a_pair(&mut self, kind: FoeKind, parent: &Foe) -> &mut [Foe] {
        let at = parent.position();
        let aside = parent.body.direction_to(self.hero.body.position).unwrap_or(Vec2::X).perp();
        let first = self.foes.len();
        for way in [aside, -aside] {
            self.add_foe(kind, at + way * parent.body.radius).shove = way * PARTING_SHOVE;
        }
        self.events.push(FightEvent::Split { at });
        &mut self.foes[first..]
    }
}
