//! Turns a Voyage's events into sights and sounds.

use super::chest::Chest;
use super::ribbon::RIBBON_SECONDS;
use super::{VoyageScreen, ending, meeting};
use crate::audio::Sound;
use crate::rules::relic::Relic;
use crate::rules::voyage::{Cargo, Ending, Flotsam, Reward, Stage, Voyage, VoyageEvent};
use crate::shell::{Context, count};
use crate::ui::Sprite;
use crate::views::arena::Arena;
use crate::views::chart::Names;
use crate::views::monster_sheet::summary;
use crate::views::weapon_card::RepairNews;

fn news_of(flotsam: Flotsam, reward: Reward) -> String {
    let thing = if flotsam.cargo == Cargo::Rum { "Rum" } else { "A bottle" };
    match reward {
        Reward::Sighting => format!("{thing} with a clue"),
        Reward::Doubloons(count) => format!("{thing}: sold for {count}"),
        _ => format!("{thing}: {}", meeting::billing(reward).title),
    }
}

fn news_of_a_relic(relic: Relic, voyage: &Voyage) -> String {
    match relic {
        Relic::Grudge => format!("Next fight +{}%", voyage.grudge()),
        Relic::Grog => format!("Healed to {}", voyage.warrior().hp()),
        Relic::BlackSpot => "The ship rots".into(),
        Relic::LuckyGull => "Shoot again".into(),
        Relic::Sextant => "A ship is sighted".into(),
        _ => relic.line().into(),
    }
}

impl VoyageScreen {
    pub(super) fn show(&mut self, events: Vec<VoyageEvent>, context: &mut Context) {
        let mut spent = None;
        for event in events {
            self.show_on_the_chart(&event, context);
            if let VoyageEvent::Spent { charge, .. } = event {
                spent = Some(charge);
            }
            self.show_off_the_chart(event, context);
        }
        if let Some(charge) = spent {
            context.messages.add(format!("That was your {charge}."));
        }
    }

    fn show_on_the_chart(&mut self, event: &VoyageEvent, context: &mut Context) {
        let Some(voyage) = self.run.get().map(|run| &run.voyage) else { return };
        let names = |context: &Context| Names::of_a_voyage(voyage, context.save());
        match *event {
            VoyageEvent::Started => {
                let boss = voyage.boss();
                context.messages.show(format!("Sink a ship to board it. {boss} guards the fifth"));
            }
            VoyageEvent::Fired { side, ref shots } => {
                let has_won = voyage.game().is_some_and(|game| game.winner().is_some());
                self.firing.report(side, shots, has_won, &names(context), context);
            }
            VoyageEvent::Spent { charge, aim } => {
                self.flashes.note_launch(charge, aim);
                context.messages.clear();
                context.play(charge.sound());
            }
            VoyageEvent::Learned(clue) => context.messages.add(format!("{clue}.")),
            VoyageEvent::Rotted(square) => context.messages.add(format!("{square} was the rot.")),
            VoyageEvent::PickedUp { flotsam, reward } => {
                let news = news_of(flotsam, reward);
                context.messages.add(format!("{news}."));
                context.play(if matches!(reward, Reward::Hp(_)) {
                    Sound::Heal
                } else {
                    Sound::Chest
                });
                self.flashes.note_find(flotsam, news);
            }
            VoyageEvent::RelicActed(relic) => {
                let news = news_of_a_relic(relic, voyage);
                context.messages.add(format!("{relic}: {news}."));
                self.flashes.note_relic(relic.icon(), news);
            }
            VoyageEvent::ShootsAgain => {
                context.messages.add("A first hit: shoot again.");
                self.flashes.note_relic(Sprite::Compass, "Shoot again".into());
            }
            VoyageEvent::Raged { extra_shots } => {
                let shots = count(extra_shots, "shot was", "shots were");
                context.messages.add(format!("{shots} fired in anger."));
                context.play(Sound::Roar);
                self.flashes.note_rage();
            }
            VoyageEvent::HoldOpened
            | VoyageEvent::BossSighted
            | VoyageEvent::RaidBegan
            | VoyageEvent::Met(_)
            | VoyageEvent::ChestOpened
            | VoyageEvent::Ended(Ending::Sunk) => {
                self.aiming.cancel();
                self.is_ribbon_due = true;
                self.is_hatch_due = true;
            }
            _ => {}
        }
    }

    fn show_off_the_chart(&mut self, event: VoyageEvent, context: &mut Context) {
        let Some(voyage) = self.run.get().map(|run| &run.voyage) else { return };
        match event {
            VoyageEvent::Picked(monster) => {
                self.choice_age = 0.0;
                context.messages.say(summary(&monster));
                let newest = monster.abilities().last();
                context.play(newest.map_or(monster.base.sound(), |ability| ability.sound()));
            }
            VoyageEvent::PetChosen => context.play(voyage.tamed()[voyage.pet()].base.sound()),
            VoyageEvent::Boarded(_) | VoyageEvent::BossCame => {
                self.arena = Some(Arena::default());
                self.leave_with(Sound::Horn, context);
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
                let news = RepairNews::new(outcome, before, voyage.warrior().weapon());
                self.choice_age = 0.0;
                context.messages.say(news.words.clone());
                context.play(news.sound);
                self.repair = Some(news);
            }
            VoyageEvent::Bargained(bargain) => {
                context
                    .messages
                    .say(format!("You take: {}.", meeting::billing(bargain.reward).title));
                self.leave_with(Sound::Chest, context);
            }
            VoyageEvent::Took(relic) => {
                self.chest = Chest::default();
                context.messages.say(format!("You take the {relic}."));
                context.play(Sound::Spell);
                match &mut self.arena {
                    Some(arena) => arena.go_on_with_a_relic(),
                    None => self.is_hatch_due = true,
                }
            }
            VoyageEvent::Woke(family) => {
                context
                    .messages
                    .show(format!("{family} wakes! {}, and you gain a heart", family.bonus()));
                context.play(Sound::LevelUp);
            }
            VoyageEvent::Enchanted if voyage.first_gift().is_some() => {
                self.choice_age = 0.0;
                context.play(Sound::Spell);
            }
            VoyageEvent::Enchanted => self.leave_with(Sound::Spell, context),
            VoyageEvent::Healed => self.leave_with(Sound::Heal, context),
            VoyageEvent::SailedOn => self.is_hatch_due = true,
            VoyageEvent::Ended(ending) => {
                self.is_hatch_due = true;
                if ending == Ending::Abandoned {
                    self.arena = None;
                }
            }
            _ => {}
        }
    }

    fn leave_with(&mut self, sound: Sound, context: &mut Context) {
        self.is_hatch_due = true;
        context.play(sound);
    }

    /// Once the last fight has been seen out, the chart shows what comes next.
    pub(super) fn unroll_the_ribbon(&mut self) {
        if !self.is_ribbon_due || self.is_seeing_a_fight_out() {
            return;
        }
        self.is_ribbon_due = false;
        self.ribbon_for = RIBBON_SECONDS;
        if self.voyage().is_some_and(|voyage| voyage.raid_under_way().is_some()) {
            self.arena = Some(Arena::default());
        }
    }

    pub(super) fn open_hatch(&mut self, context: &mut Context) {
        self.is_hatch_due = false;
        self.hatch_age = 0.0;
        let Some(voyage) = self.voyage() else { return };
        match *voyage.stage() {
            Stage::Over(ending) => {
                context.messages.say(ending::story(voyage, ending, context.save()));
                context.play(if ending == Ending::Victory {
                    Sound::Victory
                } else {
                    Sound::Defeat
                });
                self.has_shown_ending = true;
            }
            Stage::Taming => {
                let Some(monster) = voyage.tamed().last() else { return };
                context
                    .messages
                    .say(format!("{} is tamed, and fights beside you.", monster.short_name()));
                context.play(monster.base.sound());
            }
            Stage::Forge { .. } | Stage::Looting => context.play(Sound::Chest),
            _ => context.play(Sound::Creak),
        }
    }
}
