//! The Voyage's part of the save: the run under way, the records and the days played.

use super::dailies::Dailies;
use super::{Origin, Save, has_repeats, push_within};
use crate::rules::arena::BossKind;
use crate::rules::battleship::Level;
use crate::rules::captain::Captain;
use crate::rules::feat::{Feat, OLD_SALTS_DAYS};
use crate::rules::monster::Recipe;
use crate::rules::relic::Relics;
use crate::rules::unlock::Prize;
use crate::rules::voyage::{Ending, Storm, Voyage, VoyageEvent};
use crate::rules::warrior::WeaponKind;
use serde::{Deserialize, Serialize};

/// The logbook keeps so many.
const PAST_RUNS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub voyage: Voyage,
    pub origin: Origin,
    /// Some of its fighting was done with an assist.
    pub assisted: bool,
    /// What the player had yet to unlock at its first shot, so that its ending can say what is new.
    #[serde(default)]
    pub locked_before: Vec<Prize>,
    /// The one that its win has opened.
    #[serde(default)]
    pub storm_opened: Option<Storm>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VoyageLog {
    /// The choices in the harbour.
    pub level: Level,
    pub weapon: WeaponKind,
    pub captain: Captain,
    pub storm: Storm,
    /// The worst that a win has opened. See [`VoyageLog::worst_open_storm`].
    storm_opened: Storm,
    /// Challenges and second tries at a daily. They are in no tally.
    uncounted_runs: u32,
    /// The latest runs, oldest first.
    pub past_runs: Vec<PastRun>,
    /// For the Deckhand, the Captain and the Admiral.
    pub tallies: [RunTally; 3],
    pub dailies: Dailies,
    pub most_days_running: u32,
    /// These can be fought again in the Forge.
    pub bosses_met: Vec<BossKind>,
}

/// A line of the logbook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastRun {
    pub captain: Captain,
    pub weapon: WeaponKind,
    pub level: Level,
    pub storm: Storm,
    pub ending: Ending,
    pub score: u32,
    pub relics: Relics,
    /// The one that fought last.
    pub pet: Option<Recipe>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RunTally {
    pub runs: u32,
    pub wins: u32,
    pub best_score: u32,
    pub best_assisted: u32,
    /// From the rules of the first release, whose scores cannot be compared with these.
    pub earlier_best_score: u32,
    pub earlier_best_assisted: u32,
}

impl Default for VoyageLog {
    fn default() -> VoyageLog {
        VoyageLog {
            level: Level::Deckhand,
            weapon: WeaponKind::Sword,
            captain: Captain::default(),
            storm: Storm::CALM,
            storm_opened: Storm::CALM,
            uncounted_runs: 0,
            past_runs: Vec::new(),
            tallies: Default::default(),
            dailies: Dailies::default(),
            most_days_running: 0,
            bosses_met: Vec::new(),
        }
    }
}

impl RunTally {
    pub fn best(self, is_assisted: bool) -> u32 {
        if is_assisted { self.best_assisted } else { self.best_score }
    }

    fn raise(&mut self, is_assisted: bool, score: u32) {
        let best = if is_assisted { &mut self.best_assisted } else { &mut self.best_score };
        *best = score.max(*best);
    }
}

impl Run {
    pub fn new(voyage: Voyage, origin: Origin) -> Run {
        Run { voyage, origin, assisted: false, locked_before: Vec::new(), storm_opened: None }
    }
}

impl PastRun {
    fn of(voyage: &Voyage, ending: Ending) -> PastRun {
        PastRun {
            captain: voyage.outfit().captain,
            weapon: voyage.warrior().weapon().kind(),
            level: voyage.level(),
            storm: voyage.outfit().storm,
            ending,
            score: voyage.score(),
            relics: voyage.relics().clone(),
            pet: voyage.tamed().get(voyage.pet()).cloned(),
        }
    }
}

impl VoyageLog {
    /// The runs of any origin, however they ended.
    pub fn sailed(&self) -> u32 {
        self.tallies.iter().fold(self.uncounted_runs, |sum, tally| tally.runs.saturating_add(sum))
    }

    /// A win from before there were storms opens the first.
    pub fn worst_open_storm(&self) -> Storm {
        let has_won = self.tallies.iter().any(|tally| tally.wins > 0);
        self.storm_opened.max(Storm(has_won.into()))
    }

    pub(super) fn absorb(&mut self, unsaved: &VoyageLog) {
        for (tally, other) in self.tallies.iter_mut().zip(unsaved.tallies) {
            *tally = RunTally {
                runs: tally.runs.max(other.runs),
                wins: tally.wins.max(other.wins),
                best_score: tally.best_score.max(other.best_score),
                best_assisted: tally.best_assisted.max(other.best_assisted),
                earlier_best_score: tally.earlier_best_score.max(other.earlier_best_score),
                earlier_best_assisted: tally.earlier_best_assisted.max(other.earlier_best_assisted),
            };
        }
        self.storm_opened = self.storm_opened.max(unsaved.storm_opened);
        self.uncounted_runs = self.uncounted_runs.max(unsaved.uncounted_runs);
        for run in &unsaved.past_runs {
            if !self.past_runs.contains(run) {
                push_within(&mut self.past_runs, PAST_RUNS, run.clone());
            }
        }
        self.dailies.absorb(&unsaved.dailies);
        self.most_days_running = self.most_days_running.max(unsaved.most_days_running);
        for &boss in &unsaved.bosses_met {
            self.meet(boss);
        }
    }

    fn meet(&mut self, boss: BossKind) {
        if !self.bosses_met.contains(&boss) {
            self.bosses_met.push(boss);
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.weapon != WeaponKind::Hands
            && !has_repeats(&self.bosses_met)
            && self.storm.max(self.storm_opened) <= Storm::WORST
            && self.past_runs.len() <= PAST_RUNS
            && self
                .past_runs
                .iter()
                .all(|run| run.relics.are_possible() && run.storm <= Storm::WORST)
            && self.tallies.iter().all(|tally| tally.wins <= tally.runs)
    }
}

impl Save {
    /// Stores the run as these events have left it. What they earn is entered in the same change,
    /// so that it counts exactly once.
    pub(super) fn store_run(&mut self, run: &mut Run, events: &[VoyageEvent]) {
        for event in events {
            match event {
                VoyageEvent::Started => {
                    run.locked_before = self.locked();
                    self.begin_run(&mut run.origin);
                }
                VoyageEvent::Boarded(monster) => {
                    self.add_monster(monster);
                    self.meet(monster);
                }
                VoyageEvent::BossCame => self.voyage.meet(run.voyage.boss()),
                VoyageEvent::FightEnded(fight) => self.award(Feat::in_fight(fight)),
                VoyageEvent::Took(relic) => self.met.relics.add(*relic),
                VoyageEvent::Ended(ending) if run.voyage.game().is_some() => {
                    let past = PastRun::of(&run.voyage, *ending);
                    push_within(&mut self.voyage.past_runs, PAST_RUNS, past);
                    if run.origin.counts() {
                        self.record(run, *ending);
                    } else {
                        self.voyage.uncounted_runs = self.voyage.uncounted_runs.saturating_add(1);
                    }
                }
                _ => {}
            }
        }
        if let Some(fight) = run.voyage.fight_under_way() {
            self.award(Feat::in_fight(fight));
        }
        self.award(Feat::in_voyage(&run.voyage));
        self.in_progress.voyage = Some(run.clone());
    }

    /// A daily's first try is used when the first shot can be fired, and not while placing.
    fn begin_run(&mut self, origin: &mut Origin) {
        let Origin::Daily { day, is_first_try, .. } = origin else { return };
        let log = &mut self.voyage;
        *is_first_try = log.dailies.begin(*day);
        log.most_days_running = log.most_days_running.max(log.dailies.days_running(*day));
        if log.most_days_running >= OLD_SALTS_DAYS {
            self.award([Feat::OldSalt]);
        }
    }

    fn record(&mut self, run: &mut Run, ending: Ending) {
        let Some(game) = run.voyage.game() else { return };
        let score = run.voyage.score();
        // A daily may be in a storm that is not yet open, and then opens only the next that is due.
        let worst = self.voyage.worst_open_storm();
        if ending == Ending::Victory && run.voyage.outfit().storm >= worst && worst < Storm::WORST {
            self.voyage.storm_opened = worst.next();
            run.storm_opened = Some(worst.next());
        }
        let tally = &mut self.voyage.tallies[run.voyage.level() as usize];
        tally.runs = tally.runs.saturating_add(1);
        if ending == Ending::Victory {
            tally.wins = tally.wins.saturating_add(1);
        }
        tally.raise(run.assisted, score);
        if let Origin::Daily { day, .. } = run.origin {
            self.voyage.dailies.finish(day, score, run.assisted);
        }
        // Clues, flotsam and charges steer a Voyage's shots, so only its fleet is kept.
        if let Some(recollection) = super::battleship::recollection_of(game, run.voyage.level()) {
            self.battleship.remember(recollection);
        }
    }
}
