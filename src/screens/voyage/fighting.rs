//! Ticks the run's fight or raid, and has the arena show what comes of it.

use super::VoyageScreen;
use crate::rules::arena::Fight;
use crate::rules::dodge::Raid;
use crate::rules::voyage::{Command, Voyage, VoyageEvent};
use crate::shell::Context;
use crate::views::arena::Arena;

/// A fight that is over stays this long after its result would be due.
const LINGERING_SECONDS: f32 = 0.6;

impl VoyageScreen {
    pub(super) fn fight(&mut self, seconds: f32, context: &mut Context) {
        let Some(mut arena) = self.arena.take() else { return };
        for _ in 0..arena.advance(seconds, context) {
            // A second raid may already be waiting.
            if self.is_seeing_a_fight_out() || self.chest_on_show().is_some() {
                break;
            }
            if let Some(fight) = self.voyage().and_then(Voyage::fight_under_way) {
                let controls = arena.controls(fight, context);
                let events = self.run.apply(Command::Tick(controls), &mut context.store);
                self.show_the_fight(&mut arena, events, context);
            } else if let Some(raid) = self.voyage().and_then(Voyage::raid_under_way) {
                let controls = arena.controls_in_raid(raid, context);
                let events = self.run.apply(Command::Tick(controls), &mut context.store);
                self.show_the_raid(&mut arena, events, context);
            }
        }
        if arena.take_checkpoint() {
            self.run.make_checkpoint(&mut context.store);
        }
        if arena.result_age().is_some_and(|age| age > LINGERING_SECONDS) {
            self.finished_fight = None;
            self.finished_raid = None;
        } else {
            self.arena = Some(arena);
        }
    }

    fn show_the_fight(
        &mut self,
        arena: &mut Arena,
        events: Vec<VoyageEvent>,
        context: &mut Context,
    ) {
        let mut on_deck = Vec::new();
        for event in &events {
            if let VoyageEvent::OnDeck(event) = event {
                on_deck.push(*event);
            }
        }
        self.show(events, context);
        if let Some(fight) = self.fight_on_show() {
            arena.show_tick(&on_deck, fight, context);
        }
    }

    fn show_the_raid(
        &mut self,
        arena: &mut Arena,
        events: Vec<VoyageEvent>,
        context: &mut Context,
    ) {
        let mut in_raid = Vec::new();
        for event in &events {
            if let VoyageEvent::InRaid(event) = event {
                in_raid.push(*event);
            }
        }
        self.show(events, context);
        if let Some(raid) = self.raid_on_show()
            && let Some(voyage) = self.voyage()
        {
            arena.show_tick_of_raid(&in_raid, raid, voyage.warrior(), context);
        }
    }

    pub(super) fn fight_on_show(&self) -> Option<&Fight> {
        self.finished_fight.as_deref().or(self.voyage()?.fight_under_way())
    }

    pub(super) fn raid_on_show(&self) -> Option<&Raid> {
        self.finished_raid.as_deref().or(self.voyage()?.raid_under_way())
    }
}
