//! The page between two private views. Both players may be looking, so it has no ship on it:
//! only the shots that both have heard called.

use super::views::running_score;
use super::{PairAction, names_from};
use crate::rules::battleship::{Seat, SeatView, Shot, Side};
use crate::save::PairGame;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Sprite, Ui, View};
use crate::views::art::room;
use crate::views::chart::firing::Firing;
use crate::views::chart::grid::{self, Grid, SMALLEST_LABELLED};
use crate::views::chart::{Chart, Names, Notes, versus};
use crate::views::{name_box, page};

/// An Enter that was meant for the shot must not open the other player's view.
const SECONDS_BEFORE_ENTER: f32 = 0.7;
const WIDEST_PAGE: Length = Length::always(780.0);

pub struct HandOver<'a> {
    pub pair: &'a PairGame,
    /// Who is to take the device.
    pub next: Seat,
    pub firing: &'a Firing,
    pub age: f32,
    pub context: &'a Context,
}

impl<'a> HandOver<'a> {
    pub fn draw(&self, ui: &mut Ui) {
        room::wall(&mut ui.canvas, CHART_ROOM);
        ui.forget_places();
        let view = ui.view();
        let players = names_from(self.pair.host, self.pair, self.context);
        let last = self.next.other();
        let as_the_last_saw_them = names_from(last, self.pair, self.context);
        let fired = self.pair.game().map(|game| game.view(last));
        let body = match fired.filter(|game| !game.latest_turn(Side::Own).is_empty()) {
            Some(game) => self.after_a_shot(game, &as_the_last_saw_them, &players, view),
            None if view.is_squat() => page::panes(view, self.score(&players), self.summons()),
            None => {
                let both = column(APART).with(self.score(&players).grow()).with(self.summons());
                column(NO_GAP).with(both.at_most_wide(WIDEST_PAGE).grow())
            }
        };
        page::game(ui, "Two players", body);
    }

    /// The grid stays on the side where the shooter had it.
    fn after_a_shot(
        &self,
        game: SeatView<'a>,
        names: &'a Names,
        players: &'a Names,
        view: View,
    ) -> Block<'a> {
        let firing = self.firing;
        let caption = format!("{}'s shots", names.of(Side::Own));
        let latest = firing.latest(game, Side::Own);
        let shots = grid::block(view, SMALLEST_LABELLED, move |ui, grid: Grid| {
            grid.draw_water(&mut ui.canvas, DEEP);
            let all = game.target_grid(Side::Own).shots();
            grid.draw_pegs(&mut ui.canvas, all, latest.len(), firing.age(Side::Own));
            grid.draw_caption(&mut ui.canvas, &caption);
        });
        let shots = shots.described(in_words(latest, names));
        let chart = Chart {
            game,
            firing,
            names,
            notes: Notes::default(),
            is_live: false,
            context: self.context,
        };
        let side = column(CLOSE)
            .with(chart.call(Side::Enemy).large())
            .with_if(!view.is_short(), self.score(players).grow())
            .with(self.summons().grow_by(0.1))
            .grow();
        if view.compact { page::panes(view, shots, side) } else { page::panes(view, side, shots) }
    }

    fn score(&self, players: &'a Names) -> Block<'a> {
        let [first, second] = self.context.save().wins_of(&self.pair.names);
        let middle =
            if first == 0 && second == 0 { "vs".into() } else { format!("{first} : {second}") };
        let next = if self.next == self.pair.host { Side::Own } else { Side::Enemy };
        let score = running_score(self.pair, self.context);
        versus::block(players, middle, Some(next)).described(format!("Score: {score}"))
    }

    fn summons(&self) -> Block<'a> {
        let pair = self.pair;
        let is_placing = pair.game().is_none();
        let task = if is_placing { "hide your fleet" } else { "shoot" };
        let advice = format!(
            "You {task} next. Press Ready once {} has looked away.",
            pair.name(self.next.other())
        );
        let name = &pair.names[pair.player(self.next)];
        let ready = Button::new("Ready", PairAction::Ready).glyph(Sprite::GlyphPlay);
        let buttons = row(CLOSE)
            .with(Button::new("Leave", PairAction::AskToLeave))
            .with(ready.main_when(self.age > SECONDS_BEFORE_ENTER).big().grow());
        let words = column(CLOSE)
            .centered()
            .with(heading(format!("Over to {}", pair.name(self.next)), TITLE.centered()))
            .with(text(advice, BODY.color(SEPIA).centered()).with_room_for_lines(2))
            .with_if(
                is_placing,
                name_box::block(name, pair.placeholder(self.next), PairAction::Named),
            );
        column(CLOSE).with(words.panel().grow()).with(buttons)
    }
}

fn in_words(latest: &[Shot], names: &Names) -> String {
    let shots: Vec<String> = latest
        .iter()
        .map(|shot| format!("{}: {}", shot.square, shot.call.outcome().to_lowercase()))
        .collect();
    format!("{} fired at {}", names.of(Side::Own), shots.join(", "))
}
