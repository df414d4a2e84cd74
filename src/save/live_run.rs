//! The one Voyage that is being played, and its checkpoints in the save.

use super::{Run, Save, Store};
use crate::rules::voyage::{Command, Stage, VoyageEvent};

#[derive(Default)]
pub struct LiveRun {
    run: Option<Run>,
    /// What the save had when the two last agreed. In a fight the run is some ticks further on.
    checkpoint: Option<Run>,
}

impl LiveRun {
    pub fn get(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// Stores a new run for [`LiveRun::follow`] to take up, unless another tab has begun one.
    pub fn begin(run: Run, store: &mut Store) {
        store.change(|save| {
            if save.in_progress.voyage.is_none() {
                save.in_progress.voyage = Some(run);
            }
        });
    }

    /// Removes the stored run, unless it is under way.
    pub fn put_away(store: &mut Store) {
        store.change(|save| {
            if let Some(run) = &save.in_progress.voyage
                && matches!(run.voyage.stage(), Stage::Over(_) | Stage::Placing(_))
            {
                save.in_progress.voyage = None;
            }
        });
    }

    /// Takes up the save's run if that has been begun, put away, or changed by another tab.
    /// Returns whether it did.
    pub fn follow(&mut self, save: &Save) -> bool {
        if save.in_progress.voyage == self.checkpoint {
            return false;
        }
        self.checkpoint = save.in_progress.voyage.clone();
        self.run = self.checkpoint.clone();
        true
    }

    /// All but the ticks within a fight are stored at once. A command that does not fit, or that
    /// another tab has overtaken, gives no events.
    pub fn apply(&mut self, command: Command, store: &mut Store) -> Vec<VoyageEvent> {
        let Some(run) = &mut self.run else { return Vec::new() };
        let Ok(events) = run.voyage.apply(command) else { return Vec::new() };
        if matches!(command, Command::Tick(_)) && store.save().settings.is_assisted() {
            run.assisted = true;
        }
        let is_within_a_fight = events
            .iter()
            .all(|event| matches!(event, VoyageEvent::OnDeck(_) | VoyageEvent::InRaid(_)));
        if is_within_a_fight || self.store(&events, store) { events } else { Vec::new() }
    }

    /// Stores a fight as far as it has been played.
    pub fn make_checkpoint(&mut self, store: &mut Store) {
        self.store(&[], store);
    }

    /// Returns false, and stores nothing, if another tab has moved the run on.
    fn store(&mut self, events: &[VoyageEvent], store: &mut Store) -> bool {
        let Some(run) = &mut self.run else { return false };
        store.change(|save| {
            if save.in_progress.voyage != self.checkpoint {
                return false;
            }
            save.store_run(run, events);
            self.checkpoint = Some(run.clone());
            true
        })
    }
}
