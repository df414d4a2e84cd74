//! Turns a Voyage's events into sights and sounds.

use super::{SINKING_SECONDS, VoyageScreen, ending};
use crate::audio::Sound;
use crate::rules::voyage::{Ending, VoyageEvent};
use crate::save::Run;
use crate::shell::Context;
use crate::views::arena::Arena;
use crate::views::chart::Names;
use crate::views::monster_sheet::summary;
use crate::views::weapon_card::RepairNews;

impl VoyageScreen {
    pub(super) fn show(&mut self, events: Vec<VoyageEvent>, context: &mut Context) {
        let Some(Run { voyage, .. }) = self.run.get() else { return };
        for event in events {
            match event {
                VoyageEvent::Arranged | VoyageEvent::OnDeck(_) | VoyageEvent::InRaid(_) => {}
                VoyageEvent::Started => {
                    let boss = voyage.boss();
                    context
                        .messages
                        .show(format!("Sink a ship to board it. {boss} guards the fifth"));
                }
                VoyageEvent::Fired { side, shots } => {
                    let names = Names::new(voyage.seed(), voyage.level(), context.save());
                    let has_won = voyage.game().is_some_and(|game| game.winner().is_some());
                    self.firing.report(side, &shots, has_won, &names, context);
                }
                VoyageEvent::HoldOpened
                | VoyageEvent::BossCame
                | VoyageEvent::RaidBegan
                | VoyageEvent::Ended(Ending::Sunk) => {
                    self.sinking_for = SINKING_SECONDS;
                    self.is_hatch_due = true;
                    if matches!(event, VoyageEvent::RaidBegan | VoyageEvent::BossCame) {
                        self.arena = Some(Arena::default());
                    }
                }
                VoyageEvent::Picked(monster) => {
                    self.choice_age = 0.0;
                    context.messages.say(summary(&monster));
                    context.play(Sound::Growl);
                }
                VoyageEvent::Boarded(_) => {
                    self.arena = Some(Arena::default());
                    self.is_hatch_due = true;
                    context.play(Sound::Horn);
                }
                VoyageEvent::FightEnded(fight) => {
                    self.finished_fight = Some(fight);
                    self.repair = None;
                    self.is_hatch_due = true;
                }
                VoyageEvent::RaidEnded(raid) => {
                    self.finished_raid = Some(raid);
                    self.is_hatch_due = true;
                }
                VoyageEvent::Repaired { outcome, before } => {
                    let news = self.repair.insert(RepairNews::new(
                        outcome,
                        before,
                        voyage.warrior().weapon(),
                    ));
                    self.choice_age = 0.0;
                    context.messages.say(news.words.clone());
                    context.play(news.sound);
                }
                VoyageEvent::Enchanted => {
                    self.is_hatch_due = true;
                    context.play(Sound::Spell);
                }
                VoyageEvent::Healed => {
                    self.is_hatch_due = true;
                    context.play(Sound::Heal);
                }
                VoyageEvent::Ended(ending) => {
                    self.is_hatch_due = true;
                    if ending == Ending::Abandoned {
                        self.arena = None;
                    }
                }
            }
        }
    }

    pub(super) fn open_hatch(&mut self, context: &mut Context) {
        self.is_hatch_due = false;
        self.hatch_age = 0.0;
        let Some(voyage) = self.voyage() else { return };
        let Some(ending) = voyage.ending() else { return context.play(Sound::Creak) };
        let boss = voyage.boss();
        self.has_shown_ending = true;
        context.messages.say(ending::story(ending, boss));
        context.play(if ending == Ending::Victory { Sound::Victory } else { Sound::Defeat });
    }
}
