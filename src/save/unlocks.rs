//! What has been unlocked. It follows from the feats and the Voyages sailed, so it is not stored,
//! and what was earned before there were unlocks counts.

use super::Save;
use crate::rules::feat::{
    Feat, NATURALISTS_MONSTERS, OLD_SALTS_DAYS, SEA_LEGS_SECONDS, STORMBORNS_STORM,
};
use crate::rules::unlock::{Goal, Prize, UNLOCKS, Unlock};

/// How far someone is on the way to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u32,
    pub needed: u32,
}

impl Save {
    pub fn has_reached(&self, goal: Goal) -> bool {
        match goal {
            Goal::Voyages(count) => self.voyage.sailed() >= count,
            Goal::Feat(feat) => self.records.feats.contains(&feat),
        }
    }

    pub fn is_unlocked(&self, prize: Prize) -> bool {
        self.goal_for(prize).is_none()
    }

    /// What would unlock a prize that is still locked.
    pub fn goal_for(&self, prize: Prize) -> Option<Goal> {
        Unlock::of(prize).map(|unlock| unlock.goal).filter(|&goal| !self.has_reached(goal))
    }

    pub fn locked(&self) -> Vec<Prize> {
        let mut locked = Vec::new();
        for unlock in UNLOCKS {
            if !self.has_reached(unlock.goal) {
                locked.extend(unlock.prizes);
            }
        }
        locked
    }

    /// The first that is two thirds done, or else the first of all.
    pub fn next_unlock(&self) -> Option<Unlock> {
        let mut ahead = UNLOCKS.to_vec();
        ahead.retain(|unlock| !self.has_reached(unlock.goal));
        let is_near = |unlock: &&Unlock| {
            self.progress(unlock.goal)
                .is_some_and(|Progress { done, needed }| 3 * done >= 2 * needed)
        };
        ahead.iter().find(is_near).or(ahead.first()).copied()
    }

    /// Some goals are reached at one stroke, and have none.
    pub fn progress(&self, goal: Goal) -> Option<Progress> {
        let of = |done: u32, needed| Some(Progress { done: done.min(needed), needed });
        match goal {
            Goal::Voyages(count) => of(self.voyage.sailed(), count),
            Goal::Feat(Feat::Naturalist) => {
                of(self.bestiary.len() as u32, NATURALISTS_MONSTERS as u32)
            }
            Goal::Feat(Feat::OldSalt) => of(self.voyage.most_days_running, OLD_SALTS_DAYS),
            Goal::Feat(Feat::SeaLegs) => of(self.records.dodge_best, SEA_LEGS_SECONDS),
            // The calm has to be won in too.
            Goal::Feat(Feat::Stormborn) => {
                of(self.voyage.worst_open_storm().0.into(), STORMBORNS_STORM.next().0.into())
            }
            Goal::Feat(_) => None,
        }
    }
}
