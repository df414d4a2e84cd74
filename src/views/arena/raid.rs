//! A raid on screen: RobotDodge's picture, with the warrior's hp and the seconds that are left.

use super::{Arena, gauges};
use crate::audio::Sound;
use crate::rules::dodge::{DodgeEvent, Raid};
use crate::rules::field::{Controls, TICK};
use crate::rules::voyage::Voyage;
use crate::rules::warrior::Warrior;
use crate::shell::{Context, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Sprite, Ui, View};
use crate::views::deck::{DashButton, FieldView, hud};
use crate::views::robots;

/// The chest that an untouched captain will salvage. A phone has no room for it.
fn stake<'a>(is_unhurt: bool, view: View) -> Block<'a> {
    let words = text("Untouched: a relic", CAPTION.color(BRASS)).hugged();
    let badge = row(CLOSE).with(icon(Sprite::Chest, ICON)).with(words).plate(INK.with_alpha(0.7));
    row(NO_GAP).centered().with_if(is_unhurt && !view.compact, badge.hugged())
}

impl Arena {
    pub fn controls_in_raid(&mut self, raid: &Raid, context: &Context) -> Controls {
        let round = raid.round();
        let player = round.player().body().position;
        self.deck.controls(FieldView::new(context.view), player, || round.aim_assist(), context)
    }

    /// `raid` and `warrior` are as the tick has left them.
    pub fn show_tick_of_raid(
        &mut self,
        events: &[DodgeEvent],
        raid: &Raid,
        warrior: &Warrior,
        context: &mut Context,
    ) {
        self.count_a_tick();
        if raid.ticks() == 1 {
            self.announce("Raid! Stay untouched, and salvage a relic".into(), context);
        }
        for &event in events {
            self.is_checkpoint_urgent |= event == DodgeEvent::Hurt;
            robots::react(event, raid.round(), &mut self.deck.effects, &mut self.banner, context);
        }
        if warrior.is_dead() {
            self.over_for = Some(0.0);
            context.play(Sound::Defeat);
        } else if raid.is_over() {
            self.over_for = Some(0.0);
            for robot in raid.round().robots() {
                self.deck.effects.wreck(robot.body().position, robot.kind().color());
            }
            self.announce("The raid is beaten off!".into(), context);
            context.play(Sound::Victory);
        }
    }

    pub fn draw_raid(
        &self,
        ui: &mut Ui,
        raid: &Raid,
        voyage: &Voyage,
        way_out: Button,
        context: &Context,
    ) {
        let round = raid.round();
        let warrior = voyage.warrior();
        let sailor =
            robots::Sailor { captain: voyage.outfit().captain, is_down: warrior.is_dead() };
        let is_over = self.over_for.is_some();
        let effects = &self.deck.effects;
        let field = self.deck.begin(ui, is_over, context);
        if !is_over && !self.deck.is_paused() {
            hud::hints(ui, field, raid.ticks() as f32 * TICK + 3.0, "Shoot", &[], context);
        }
        if raid.is_over() {
            robots::draw_player(&mut ui.canvas, field, round.player(), effects, context, sailor);
        } else {
            robots::draw(&mut ui.canvas, field, round, effects, context, sailor);
        }
        effects.draw(&mut ui.canvas, field, context);
        self.banner.draw(ui, field);

        let stake = stake(voyage.is_unhurt_in_the_raid(), ui.view());
        let seconds = count(raid.seconds_left(), "second", "seconds");
        let counter = hud::counter(raid.seconds_left(), "seconds", "of the raid", 0.0)
            .described(format!("Raid: {seconds} to go"));
        hud::bar(ui, gauges::hearts(warrior, effects.hurt_age), stake, counter, !is_over);
        if self.deck.is_paused() {
            self.deck.draw_pause(ui, &format!("{seconds} to go"), way_out, &[]);
        } else if !is_over {
            self.deck.draw_steering(ui, DashButton::beside_the_field(round.player().dash_charge()));
        }
    }
}
