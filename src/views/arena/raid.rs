//! A raid on screen: RobotDodge's picture, with the warrior's hp and the seconds that are left.

use super::{Arena, gauges};
use crate::audio::Sound;
use crate::rules::captain::Captain;
use crate::rules::dodge::{DodgeEvent, Raid};
use crate::rules::field::{Controls, TICK};
use crate::rules::warrior::Warrior;
use crate::shell::{Context, count};
use crate::ui::layout::spacer;
use crate::ui::{Button, Ui};
use crate::views::deck::{DashButton, FieldView, hud};
use crate::views::robots;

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
        warrior: &Warrior,
        captain: Captain,
        way_out: Button,
        context: &Context,
    ) {
        let round = raid.round();
        let sailor = robots::Sailor { captain, is_down: warrior.is_dead() };
        let is_over = self.over_for.is_some();
        let effects = &self.deck.effects;
        let field = self.deck.begin(ui, is_over, context);
        if !is_over && !self.deck.is_paused() {
            hud::hints(ui, field, raid.ticks() as f32 * TICK + 3.0, "Shoot", context);
        }
        if raid.is_over() {
            robots::draw_player(&mut ui.canvas, field, round.player(), effects, context, sailor);
        } else {
            robots::draw(&mut ui.canvas, field, round, effects, context, sailor);
        }
        effects.draw(&mut ui.canvas, field, context);
        self.banner.draw(ui, field);

        let seconds = count(raid.seconds_left(), "second", "seconds");
        let counter = hud::counter(raid.seconds_left(), "seconds", "of the raid", 0.0)
            .described(format!("Raid: {seconds} to go"));
        hud::bar(ui, gauges::hearts(warrior, effects.hurt_age), spacer(), counter, !is_over);
        if self.deck.is_paused() {
            self.deck.draw_pause(ui, &format!("{seconds} to go"), way_out, &[]);
        } else if !is_over {
            self.deck.draw_steering(ui, DashButton::beside_the_field(round.player().dash_charge()));
        }
    }
}
