//! What a game on its own has beside the grids: hints, marks, resigning, and what comes after.

use super::{BattleshipAction, BattleshipPage, FinalStep};
use crate::audio::Sound;
use crate::rules::battleship::computer::{self, Map};
use crate::rules::battleship::{Game, Illegal, Side, Square};
use crate::save::Battle;
use crate::shell::share::Share;
use crate::shell::{Context, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Sprite, Ui};
use crate::views::chart::firing::Firing;
use crate::views::chart::{Chart, Names, Notes, Trim};
use crate::views::parts;

/// Keys typed ahead must not wipe the reveal, so Enter plays again only after this many seconds.
const REVEAL_SECONDS: f32 = 1.5;

#[derive(Default)]
pub struct Tools {
    pub is_hinting: bool,
    pub is_marking: bool,
    hint: Option<Hint>,
}

struct Hint {
    chances: Map,
    /// How many shots they follow.
    shots: usize,
}

pub fn mark(square: Square, context: &mut Context) {
    let game = super::battle(context).and_then(Battle::game);
    if game.is_some_and(|game| game.target_grid(Side::Person).call_at(square).is_some()) {
        return context.refuse(Illegal::AlreadyShot(square));
    }
    let is_marked = context.store.change(|save| {
        let Some(Battle { marks, .. }) = &mut save.in_progress.battleship else { return false };
        let was_marked = marks.contains(&square);
        if was_marked {
            marks.retain(|&other| other != square);
        } else {
            marks.push(square);
        }
        !was_marked
    });
    context
        .messages
        .say(format!("{square} is {}", if is_marked { "marked empty" } else { "unmarked" }));
    context.play(Sound::Click);
}

fn verdict(battle: &Battle, game: &Game, context: &Context) -> String {
    let winner = game.winner().unwrap_or(Side::Person);
    let shots = game.target_grid(winner).shots().len();
    let best = context.save().battleship.tally(game.terms()).fewest_shots.map(usize::from);
    if game.has_resigned() {
        "You resigned".into()
    } else if winner == Side::Computer {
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
    pub fn update(&mut self, game: Option<&Game>) {
        let Some(game) = game.filter(|game| self.is_hinting && game.winner().is_none()) else {
            self.hint = None;
            return;
        };
        let shots = game.target_grid(Side::Person).shots();
        if self.hint.as_ref().is_none_or(|hint| hint.shots != shots.len()) {
            let chances = computer::chances(shots, game.terms().options.no_touching);
            self.hint = Some(Hint { chances, shots: shots.len() });
        }
    }

    pub fn draw_game(
        &self,
        ui: &mut Ui,
        battle: &Battle,
        game: &Game,
        firing: &Firing,
        context: &Context,
    ) {
        let names = &Names::new(battle.seed, game.terms().level, context.save());
        let notes = Notes {
            marks: &battle.marks,
            is_marking: self.is_marking,
            chances: self.hint.as_ref().map(|hint| &hint.chances),
        };
        let verdict = &verdict(battle, game, context);
        let trim = if battle.is_over() {
            ui.shows_result = true;
            let since_end = firing.age(Side::Person).min(firing.age(Side::Computer));
            let again = Button::new("Play again", BattleshipAction::Play)
                .main_when(since_end > REVEAL_SECONDS);
            Trim { tools: tools_after_the_game(), verdict, sequel: Some(again) }
        } else {
            Trim { tools: self.tools_in_the_game(), verdict, sequel: None }
        };
        let is_live = !context.dialogs.is_open();
        Chart { game, firing, names, notes, is_live, context }.draw(ui, trim);
    }

    fn tools_in_the_game<'a>(&self) -> Block<'a> {
        let hint = Control::new("Hint", BattleshipAction::Hint).chosen(self.is_hinting);
        let mark = Control::new("Mark", BattleshipAction::Mark).chosen(self.is_marking);
        let resign = Control::new("Resign", BattleshipAction::Ask(FinalStep::Resign));
        row(CLOSE)
            .with(tool(hint, Sprite::GlyphBulb, "Hint"))
            .with(tool(mark, Sprite::GlyphCross, "Mark"))
            .with(tool(resign, Sprite::GlyphFlag, "Resign"))
    }
}

fn tools_after_the_game<'a>() -> Block<'a> {
    let coach = Control::new("Coach", BattleshipAction::Open(BattleshipPage::Coach));
    let level = Control::new("Change level", BattleshipAction::ChangeLevel);
    row(CLOSE)
        .with(tool(coach, Sprite::GlyphChart, "Coach"))
        .with(tool(level, Sprite::GlyphGear, "Level"))
        .with(tool(Control::new("Share", Share), Sprite::GlyphLink, "Share"))
}

fn tool<'a>(control: Control, sprite: Sprite, words: &str) -> Block<'a> {
    parts::tool(control, glyph(sprite, SMALL_ICON), words).grow()
}
