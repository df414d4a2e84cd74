//! What a game on its own has beside the grids: hints, marks, resigning, and what comes after.

use super::{FinalStep, SoloAction, SoloPage};
use crate::rules::battleship::computer::{self, Map};
use crate::rules::battleship::{SeatView, Side};
use crate::save::Battle;
use crate::screens::battleship::marking::Pencil;
use crate::shell::share::Share;
use crate::shell::{Context, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Sprite, Ui};
use crate::views::chart::firing::Firing;
use crate::views::chart::{Chart, Names, Notes, Trim};
use crate::views::parts::glyph_tool;

#[derive(Default)]
pub struct Tools {
    pub is_hinting: bool,
    pub pencil: Pencil,
    hint: Option<Hint>,
}

struct Hint {
    chances: Map,
    /// How many shots they follow.
    shots: usize,
}

fn verdict(battle: &Battle, game: SeatView, context: &Context) -> String {
    let winner = game.winner().unwrap_or(Side::Own);
    let shots = game.target_grid(winner).shots().len();
    let best = context.save().battleship.tally(battle.terms()).fewest_shots.map(usize::from);
    if game.was_resigned() {
        "You resigned".into()
    } else if winner == Side::Enemy {
        format!("after {}", count(shots, "shot", "shots"))
    } else if let Some(to_beat) = battle.origin.to_beat() {
        format!("{shots} shots, against {to_beat}")
    } else if battle.hinted {
        format!("{shots} shots, with hints")
    } else if !battle.origin.counts() {
        format!("{shots} shots, in a challenge")
    } else if best == Some(shots) {
        format!("{shots} shots: your best!")
    } else {
        format!("after {}", count(shots, "shot", "shots"))
    }
}

impl Tools {
    pub fn update(&mut self, game: Option<SeatView>) {
        let Some(game) = game.filter(|game| self.is_hinting && game.winner().is_none()) else {
            self.hint = None;
            return;
        };
        let shots = game.target_grid(Side::Own).shots();
        if self.hint.as_ref().is_none_or(|hint| hint.shots != shots.len()) {
            let chances = computer::chances(shots, game.options().no_touching);
            self.hint = Some(Hint { chances, shots: shots.len() });
        }
    }

    pub fn draw_game(
        &self,
        ui: &mut Ui,
        battle: &Battle,
        game: SeatView,
        firing: &Firing,
        context: &Context,
    ) {
        let names = &Names::new(battle.seed, battle.level, context.save());
        let notes = Notes {
            marks: &battle.marks,
            is_marking: self.pencil.is_in_hand,
            chances: self.hint.as_ref().map(|hint| &hint.chances),
        };
        let verdict = &verdict(battle, game, context);
        let trim = if battle.is_over() {
            ui.shows_result = true;
            let again = Button::new("Play again", SoloAction::Play).main_when(firing.has_settled());
            Trim { tools: tools_after_the_game(), verdict, sequel: Some(again) }
        } else {
            Trim { tools: self.tools_in_the_game(), verdict, sequel: None }
        };
        let is_live = !context.dialogs.is_open();
        Chart { game, firing, names, notes, is_live, context }.draw(ui, trim);
    }

    fn tools_in_the_game<'a>(&self) -> Block<'a> {
        let hint = Control::new("Hint", SoloAction::Hint).chosen(self.is_hinting);
        let resign = Control::new("Resign", SoloAction::Ask(FinalStep::Resign));
        row(CLOSE)
            .with(glyph_tool(hint, Sprite::GlyphBulb, "Hint"))
            .with(self.pencil.button())
            .with(glyph_tool(resign, Sprite::GlyphFlag, "Resign"))
    }
}

fn tools_after_the_game<'a>() -> Block<'a> {
    let coach = Control::new("Coach", SoloAction::Open(SoloPage::Coach));
    let level = Control::new("Change level", SoloAction::ChangeLevel);
    row(CLOSE)
        .with(glyph_tool(coach, Sprite::GlyphChart, "Coach"))
        .with(glyph_tool(level, Sprite::GlyphGear, "Level"))
        .with(glyph_tool(Control::new("Share", Share), Sprite::GlyphLink, "Share"))
}
