//! A fight on screen: the controls for each tick, and sights and sounds for what comes of it.
//! Whoever has the fight ticks it, and says what comes after. `tableau` has the order of painting.

pub mod bosses;
mod briefing;
mod captain;
mod claws;
mod duel;
mod figures;
mod gauges;
mod ground;
mod kit;
mod kraken;
mod pets;
mod raid;
mod reactions;
mod result;
mod sights;
mod strikes;
mod tableau;
mod tricks;
mod warnings;
mod wonders;

pub use duel::Duel;

use super::deck::hud::Banner;
use super::deck::{DashButton, Deck, FieldView};
use crate::audio::Theme;
use crate::rules::arena::{BossKind, Fight, FightEvent};
use crate::rules::field::{Controls, ticks};
use crate::rules::warrior::LevelUp;
use crate::shell::{Context, count};
use crate::ui::{Button, Input, Ui, View};
use kit::Sockets;
use reactions::Streak;
use sights::Sights;
use tableau::Tableau;

/// The result waits this long after the last blow, so that a late click presses nothing.
const RESULT_DELAY: f32 = 1.0;
const RESULT_DELAY_AFTER_A_BOSS: f32 = 2.4;
/// A fight is stored this often, and at once when something is lost or it is paused.
const CHECKPOINT_GAP: u32 = ticks(2.0);
/// Resuming gives a moment of slow motion no more often than this, or pausing would be an assist.
const BREATH_GAP: u32 = ticks(15.0);

#[derive(Default)]
pub struct Arena {
    deck: Deck,
    sights: Sights,
    sockets: Sockets,
    kills: Streak,
    coins: Streak,
    /// Whose music plays.
    boss: Option<BossKind>,
    banner: Banner,
    level_ups: Vec<LevelUp>,
    ticks_since_checkpoint: u32,
    is_checkpoint_urgent: bool,
    ticks_until_breath: u32,
    /// Seconds since the fight ended.
    over_for: Option<f32>,
}

impl Arena {
    /// For a fight that is taken up from the save.
    pub fn paused() -> Arena {
        let mut arena = Arena::default();
        arena.wait();
        arena
    }

    /// Pauses a fight that is under way.
    pub fn wait(&mut self) {
        if self.over_for.is_none() {
            self.deck.pause();
        }
    }

    /// Pauses, and returns false if there was nothing running to pause.
    pub fn step_back(&mut self) -> bool {
        self.over_for.is_none() && self.deck.step_back()
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        let was_paused = self.deck.is_paused();
        if self.over_for.is_none() {
            self.deck.handle(input, context);
        }
        if was_paused && !self.deck.is_paused() && self.ticks_until_breath == 0 {
            // The dialog has hidden what is about to strike.
            self.deck.hold_breath();
            self.ticks_until_breath = BREATH_GAP;
        }
    }

    pub fn theme(&self) -> Theme {
        match self.boss {
            None => Theme::Fight,
            Some(BossKind::Kraken) => Theme::Kraken,
            Some(BossKind::IronAdmiral) => Theme::IronAdmiral,
            Some(BossKind::Chimera) => Theme::Chimera,
        }
    }

    /// Lets time pass, and returns how many ticks are due.
    pub fn advance(&mut self, seconds: f32, context: &mut Context) -> u32 {
        context.fight_theme = self.theme();
        self.banner.update(seconds);
        self.sockets.update(seconds);
        let due = self.deck.advance(seconds, context);
        self.sights.update(self.deck.seconds_passed(), &mut self.deck.effects, context.flashes());
        if let Some(age) = &mut self.over_for {
            *age += seconds;
            return 0;
        }
        due
    }

    fn field(&self, view: View, fight: &Fight) -> FieldView {
        let part = self.deck.part_of_tick(fight.outcome().is_some());
        FieldView::aboard(view, fight.encounter().deck, fight.hero().body.at(part))
            .between_ticks(part)
    }

    pub fn controls(&mut self, fight: &Fight, context: &Context) -> Controls {
        let field = self.field(context.view, fight);
        self.deck.controls(field, fight.hero().body.position, || fight.aim_assist(), context)
    }

    fn count_a_tick(&mut self) {
        self.ticks_since_checkpoint += 1;
        self.ticks_until_breath = self.ticks_until_breath.saturating_sub(1);
    }

    /// Shows what a tick has brought. `fight` is as that has left it.
    pub fn show_tick(&mut self, events: &[FightEvent], fight: &Fight, context: &mut Context) {
        self.count_a_tick();
        self.boss = fight.encounter().boss;
        for &event in events {
            self.is_checkpoint_urgent |= matches!(
                event,
                FightEvent::Hurt { .. }
                    | FightEvent::WeaponBroke
                    | FightEvent::ChestOpened
                    | FightEvent::Over(_)
            );
            if let Some(sound) = self.react(event, fight, context) {
                context.play(sound);
            }
        }
    }

    /// Returns whether the fight should be stored now, and takes it that it will be.
    pub fn take_checkpoint(&mut self) -> bool {
        let is_urgent = std::mem::take(&mut self.is_checkpoint_urgent) || self.deck.is_paused();
        let is_due = self.ticks_since_checkpoint >= if is_urgent { 1 } else { CHECKPOINT_GAP };
        if is_due {
            self.ticks_since_checkpoint = 0;
        }
        is_due
    }

    fn announce(&mut self, words: String, context: &mut Context) {
        context.messages.say(words.clone());
        self.banner.raise(words);
    }

    /// Once the result is due, how long it has been.
    pub fn result_age(&self) -> Option<f32> {
        let delay = if self.boss.is_some() { RESULT_DELAY_AFTER_A_BOSS } else { RESULT_DELAY };
        let age = self.over_for? - delay;
        if age > 0.0 { Some(age) } else { None }
    }

    /// The ship and all who are on it, with no gauges and no controls.
    pub fn draw_picture(&self, ui: &mut Ui, fight: &Fight, context: &Context) {
        let field = self.field(ui.view(), fight);
        let tableau = Tableau { fight, field, flashes: context.flashes() };
        tableau.draw(&mut ui.canvas, &self.sights, &self.deck.effects, context);
    }

    /// Draws all but the result. `way_out` gives a paused fight up, and `standing` says what the
    /// fight is a part of.
    pub fn draw(
        &self,
        ui: &mut Ui,
        fight: &Fight,
        way_out: Button,
        standing: Option<&str>,
        context: &Context,
    ) {
        let field = self.field(ui.view(), fight);
        let relics = fight.kit().relics.held();
        self.deck.shake(ui, field, context);
        self.draw_picture(ui, fight, context);
        // The top of the picture is the boss's.
        self.banner.draw_at(ui, field, if fight.boss().is_some() { 0.8 } else { 0.06 });
        gauges::draw(ui, fight, standing, self.deck.effects.hurt_age);
        self.sockets.draw(ui, relics, gauges::room_for_relics(ui.view(), fight));
        if self.deck.is_paused() {
            let note = match fight.boss() {
                Some(boss) => format!("{}, phase {}", boss.kind, boss.phase + 1),
                None => format!("{} left", count(fight.left(), "foe", "foes")),
            };
            self.deck.draw_pause(ui, &note, way_out, relics);
        } else if fight.outcome().is_none() {
            briefing::draw(ui, field, fight, context);
            self.deck.draw_steering(
                ui,
                DashButton { charge: fight.hero().dash_charge(), may_cover_the_field: true },
            );
        }
    }
}
