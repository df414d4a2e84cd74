//! The Voyage's part of the save: the run under way, the records and the days played.

use super::Save;
use crate::rules::battleship::Level;
use crate::rules::calendar::Day;
use crate::rules::feat::{Feat, OLD_SALTS_DAYS};
use crate::rules::voyage::{Ending, Voyage};
use crate::rules::warrior::WeaponKind;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub voyage: Voyage,
    pub kind: RunKind,
    /// Some of its fighting was done with the slow assist.
    pub slowed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RunKind {
    Usual,
    /// The first try at a day's Voyage.
    Daily(Day),
    /// From a link to some other seed, or a later try at a day's Voyage. It sets no record.
    Seeded,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VoyageLog {
    /// The choices in the harbour.
    pub level: Level,
    pub weapon: WeaponKind,
    /// For the Deckhand, the Captain and the Admiral.
    pub tallies: [RunTally; 3],
    /// The latest daily Voyage that was begun.
    pub daily: Option<Daily>,
    pub most_days_running: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunTally {
    pub runs: u32,
    pub wins: u32,
    pub best_score: u32,
    pub best_slowed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub day: Day,
    pub score: u32,
    pub slowed: bool,
    pub days_running: u32,
}

impl Default for VoyageLog {
    fn default() -> VoyageLog {
        let (tallies, daily, most_days_running) = Default::default();
        VoyageLog {
            level: Level::Deckhand,
            weapon: WeaponKind::Sword,
            tallies,
            daily,
            most_days_running,
        }
    }
}

impl Run {
    pub fn counts(&self) -> bool {
        self.kind != RunKind::Seeded
    }
}

impl RunTally {
    pub fn best(self, is_slowed: bool) -> u32 {
        if is_slowed { self.best_slowed } else { self.best_score }
    }

    fn raise(&mut self, is_slowed: bool, score: u32) {
        let best = if is_slowed { &mut self.best_slowed } else { &mut self.best_score };
        *best = score.max(*best);
    }
}

impl VoyageLog {
    /// The run of days is alive until a whole day has been missed.
    pub fn days_running(&self, today: Day) -> u32 {
        self.daily
            .filter(|daily| daily.day == today || today.follows(daily.day))
            .map_or(0, |daily| daily.days_running)
    }

    /// The try that has used up this day's Voyage. One from the day after also has, since a clock
    /// may step back over midnight. One from later still was made by a clock that was wrong.
    pub fn first_try(&self, day: Day) -> Option<Daily> {
        self.daily.filter(|daily| daily.day == day || daily.day.follows(day))
    }

    /// Returns false if that day's first try has been used.
    fn begin_daily(&mut self, day: Day) -> bool {
        let is_first = self.first_try(day).is_none();
        if is_first {
            let days_running = self.days_running(day).saturating_add(1);
            self.daily = Some(Daily { day, score: 0, slowed: false, days_running });
            self.most_days_running = self.most_days_running.max(days_running);
        }
        is_first
    }

    pub(super) fn absorb(&mut self, unsaved: &VoyageLog) {
        for (tally, other) in self.tallies.iter_mut().zip(unsaved.tallies) {
            *tally = RunTally {
                runs: tally.runs.max(other.runs),
                wins: tally.wins.max(other.wins),
                best_score: tally.best_score.max(other.best_score),
                best_slowed: tally.best_slowed.max(other.best_slowed),
            };
        }
        self.daily = unsaved
            .daily
            .into_iter()
            .chain(self.daily)
            .max_by_key(|daily| (daily.day, daily.score));
        self.most_days_running = self.most_days_running.max(unsaved.most_days_running);
    }

    pub(super) fn is_possible(&self) -> bool {
        self.weapon != WeaponKind::Hands
            && self.tallies.iter().all(|tally| tally.wins <= tally.runs)
    }
}

impl Save {
    /// Makes a move in the Voyage under way. What that earns is entered in the same change, so
    /// that it counts exactly once.
    pub fn sail<T>(&mut self, make_move: impl FnOnce(&mut Voyage) -> T) -> Option<T> {
        let mut run = self.in_progress.voyage.take_if(|run| run.voyage.ending().is_none())?;
        let (had_begun, boarded) = (run.voyage.game().is_some(), run.voyage.monsters().len());
        run.slowed |= self.settings.slow && run.voyage.fight_under_way().is_some();
        let outcome = make_move(&mut run.voyage);
        if let (RunKind::Daily(day), false, Some(_)) = (run.kind, had_begun, run.voyage.game()) {
            run.kind = if self.voyage.begin_daily(day) { run.kind } else { RunKind::Seeded };
            self.award((self.voyage.most_days_running >= OLD_SALTS_DAYS).then_some(Feat::OldSalt));
        }
        run.voyage.monsters()[boarded..]
            .iter()
            .for_each(|monster| _ = self.add_monster(monster, usize::MAX));
        self.award(Feat::in_voyage(&run.voyage));
        if let Some((ending, game)) =
            run.voyage.ending().zip(run.voyage.game()).filter(|_| run.counts())
        {
            let (tally, score) =
                (&mut self.voyage.tallies[run.voyage.level() as usize], run.voyage.score());
            tally.runs = tally.runs.saturating_add(1);
            tally.wins = tally.wins.saturating_add((ending == Ending::Victory).into());
            tally.raise(run.slowed, score);
            self.voyage
                .daily
                .iter_mut()
                .filter(|daily| run.kind == RunKind::Daily(daily.day))
                .for_each(|daily| (daily.score, daily.slowed) = (score, run.slowed));
            self.battleship.remember(game);
        }
        self.in_progress.voyage = Some(run);
        Some(outcome)
    }
}
