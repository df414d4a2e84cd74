//! Which page the two players see: a hand-over, a private view, or the result.

use super::hand_over::HandOver;
use super::{Pair, PairAction, names_from};
use crate::rules::battleship::{Game, Seat, Side};
use crate::save::{PairGame, PairStage};
use crate::shell::{Context, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Button, Control, Sprite, Ui};
use crate::views::art::room;
use crate::views::chart::dock::Dock;
use crate::views::chart::{Chart, Notes, Trim};
use crate::views::parts::glyph_tool;

/// `Ann 2, Bob 1`.
pub fn running_score(pair: &PairGame, context: &Context) -> String {
    let [first, second] = context.save().wins_of(&pair.names);
    format!("{} {first}, {} {second}", pair.name(pair.host), pair.name(pair.host.other()))
}

impl Pair {
    pub(super) fn draw_game(&self, ui: &mut Ui, pair: &PairGame, context: &Context) {
        match (&pair.stage, pair.turn()) {
            (_, Some(next)) if self.viewer(pair).is_none() => {
                HandOver { pair, next, firing: &self.firing, age: self.veiled_for, context }
                    .draw(ui);
            }
            (PairStage::Placing { placement, .. }, _) => {
                let dock = Dock { placing: &self.placing, placement, options: pair.options };
                dock.draw(ui, context.save());
            }
            (PairStage::Firing(game), Some(seat)) => self.draw_turn(ui, pair, game, seat, context),
            (PairStage::Firing(game), None) => self.draw_result(ui, pair, game, context),
        }
    }

    fn draw_turn(&self, ui: &mut Ui, pair: &PairGame, game: &Game, seat: Seat, context: &Context) {
        let resign = Control::new("Resign", PairAction::AskToResign);
        let tools = row(CLOSE).with(self.pencil.button()).with(glyph_tool(
            resign,
            Sprite::GlyphFlag,
            "Resign",
        ));
        let marks = &pair.marks[seat as usize];
        let chart = Chart {
            game: game.view(seat),
            firing: &self.firing,
            names: &names_from(seat, pair, context),
            notes: Notes { marks, is_marking: self.pencil.is_in_hand, chances: None },
            is_live: !context.dialogs.is_open(),
            context,
        };
        chart.draw(ui, Trim { tools, verdict: "", sequel: None });
    }

    /// From the winner's seat.
    fn draw_result(&self, ui: &mut Ui, pair: &PairGame, game: &Game, context: &Context) {
        if let Some(coach) = &self.coach {
            room::wall(&mut ui.canvas, CHART_ROOM);
            return coach.draw(ui);
        }
        let Some(winner) = game.winner() else { return };
        let game = game.view(winner);
        let how = if game.was_resigned() {
            "by resignation".into()
        } else {
            format!("after {}", count(game.target_grid(Side::Own).shots().len(), "shot", "shots"))
        };
        let verdict = &format!("{how}\nScore: {}", running_score(pair, context));
        let tools = row(CLOSE)
            .with(glyph_tool(Control::new("Coach", PairAction::Coach), Sprite::GlyphChart, "Coach"))
            .with(glyph_tool(Control::new("Leave", PairAction::Leave), Sprite::GlyphBack, "Leave"));
        let again =
            Button::new("Play again", PairAction::Rematch).main_when(self.firing.has_settled());
        let chart = Chart {
            game,
            firing: &self.firing,
            names: &names_from(winner, pair, context),
            notes: Notes::default(),
            is_live: false,
            context,
        };
        ui.shows_result = true;
        chart.draw(ui, Trim { tools, verdict, sequel: Some(again) });
    }
}
