//! Hunting a friend's fleet. Nobody shoots back, and the fewer shots the better.

use super::result::{self, OpenCoach, leave};
use super::scoreboard::FRIEND;
use super::yardstick::Yardstick;
use crate::audio::Sound;
use crate::rules::battleship::{PERSON, Side, Square};
use crate::save::{Hunt, Save};
use crate::screens::battleship::coach::{CloseCoach, Coach, Pupil};
use crate::screens::battleship::marking::Pencil;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Input, Ui, View};
use crate::views::art::{confetti, room};
use crate::views::chart::firing::{Firing, Order};
use crate::views::chart::grid::{self, SMALLEST_LABELLED};
use crate::views::chart::{Chart, Names, Notes};
use crate::views::{name_box, page};

/// In characters. A phone's title has no room for a longer name.
const SHORT_NAME: usize = 12;

#[derive(Default)]
pub struct Hunting {
    firing: Firing,
    pencil: Pencil,
    yardstick: Option<Yardstick>,
    coach: Option<Coach>,
}

fn marks(save: &mut Save) -> Option<&mut Vec<Square>> {
    Some(&mut save.open_hunt_mut()?.marks)
}

fn names(hunt: &Hunt, save: &Save) -> Names {
    Names::of_friends(save.name.spoken(), hunt.challenge.sender.or(FRIEND), save.settings.captain)
}

impl Hunting {
    pub fn handle(&mut self, input: &Input, hunt: &Hunt, context: &mut Context) {
        if input.pressed::<OpenCoach>().is_some() {
            self.open_the_coach(hunt);
        } else if input.pressed::<CloseCoach>().is_some() {
            self.coach = None;
        } else if let Some(coach) = &mut self.coach {
            coach.handle(input, context);
        } else if let Input::Edit(_, typed) = input
            && hunt.is_over()
        {
            if self.firing.has_settled() {
                name_box::rename_the_player(typed, context);
            }
        } else {
            self.pencil.handle(input, &mut self.firing, hunt.view(), marks, context);
        }
    }

    fn open_the_coach(&mut self, hunt: &Hunt) {
        let Some(game) = self.yardstick.as_ref().and_then(Yardstick::finished) else { return };
        let admiral = Pupil::computer(game, Side::Own, "Admiral");
        self.coach = Some(Coach::new([Pupil::player(hunt.view()), admiral]));
    }

    pub fn has_settled(&self) -> bool {
        self.firing.has_settled()
    }

    /// Returns whether it was open.
    pub fn close_the_coach(&mut self) -> bool {
        self.coach.take().is_some()
    }

    pub fn update(&mut self, seconds: f32, context: &mut Context) {
        let Some(hunt) = context.save().open_hunt() else { return };
        match &mut self.yardstick {
            Some(yardstick) if yardstick.challenge == hunt.challenge => yardstick.take_a_turn(),
            _ => {
                *self = Hunting {
                    yardstick: Some(Yardstick::new(&hunt.challenge)),
                    ..Hunting::default()
                }
            }
        }
        let Some(Order::Fire(squares)) = self.firing.update(seconds, hunt.view()) else { return };
        let names = names(hunt, context.save());
        let challenge = hunt.challenge.clone();
        let fired = context.store.change(|save| {
            // Another tab may have opened another link.
            let hunt = save.open_hunt_mut().filter(|hunt| hunt.challenge == challenge)?;
            hunt.game.fire(PERSON, &squares).ok()
        });
        let Some(shots) = fired else { return };
        let has_won = context.save().open_hunt().is_some_and(Hunt::is_over);
        self.firing.report(Side::Own, &shots, has_won, &names, context);
        if has_won {
            context.play(Sound::Victory);
        }
    }

    pub fn draw(&self, ui: &mut Ui, context: &Context) {
        room::wall(&mut ui.canvas, CHART_ROOM);
        if let Some(coach) = &self.coach {
            return coach.draw(ui);
        }
        let Some(hunt) = context.save().open_hunt() else {
            // The hunts were lost with a damaged part of the save.
            return page::game(ui, "A challenge", column(NO_GAP).with(leave()));
        };
        let view = ui.view();
        let names = &names(hunt, context.save());
        let notes = Notes { marks: &hunt.marks, is_marking: self.pencil.is_in_hand, chances: None };
        let is_live = !context.dialogs.is_open();
        let chart =
            Chart { game: hunt.view(), firing: &self.firing, names, notes, is_live, context };
        let least = if hunt.is_over() { SMALLEST_LABELLED * 0.7 } else { SMALLEST_LABELLED };
        let target = grid::block(view, least, move |ui, grid| chart.waters().draw_target(ui, grid));
        let side = if hunt.is_over() {
            let admirals_shots = self.yardstick.as_ref().and_then(Yardstick::shots);
            result::block(hunt, admirals_shots, self.firing.has_settled(), context.save(), view)
        } else {
            self.progress(hunt, chart, view)
        };
        let sender = hunt.challenge.sender.or("your friend");
        let has_room = !view.upright || sender.chars().count() <= SHORT_NAME;
        let title =
            if has_room { format!("Sink {sender}'s fleet") } else { "Sink the fleet".into() };
        page::game(ui, &title, page::panes(view, target, side.grow()));
        if hunt.is_over() {
            ui.shows_result = true;
            if hunt.verdict().is_none_or(|verdict| verdict.winner() == Some(Side::Own)) {
                confetti::draw(&mut ui.canvas, self.firing.age(Side::Own));
            }
        }
    }

    fn progress<'a>(&self, hunt: &Hunt, chart: Chart<'a>, view: View) -> Block<'a> {
        let mut goal = match &hunt.challenge.reply {
            Some(reply) => format!(
                "{} sank yours in {} shots. Take fewer to win.",
                chart.names.of(Side::Enemy),
                reply.shots
            ),
            None => "Nobody shoots back. Take as few shots as you can.".into(),
        };
        let rules = hunt.challenge.options.in_words();
        if !rules.is_empty() {
            goal += &format!(" With {}.", rules.join(", "));
        }
        let shots = format!("Shots: {}", hunt.shots());
        let count = row(APART)
            .with(
                readout(&shots, TITLE.color(BRASS))
                    .described(shots)
                    .wide(Length::new(170.0, 128.0, 110.0)),
            )
            .with(text(goal, NOTE).grow())
            .frame()
            .padded(PANEL_MARGIN, APART);
        let call = chart.call(Side::Enemy);
        let board = chart.board(Side::Enemy);
        let log = column(NO_GAP).with(chart.log().grow()).plate(PAPER).padded(HAIR, HAIR);
        let tools = row(CLOSE).with(leave()).with(self.pencil.button());
        column(CLOSE)
            .with_if(!view.is_squat(), if view.is_short() { call.small() } else { call.large() })
            .with(count)
            .with(if view.compact { board.strip() } else { board.wide() })
            .with(if view.is_short() { spacer() } else { log.grow() })
            .with(chart.turn())
            .with(row(CLOSE).with(tools.grow_by(3.0)).with(chart.trigger().grow_by(5.0)))
    }
}
