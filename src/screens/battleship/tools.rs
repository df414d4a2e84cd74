//! What a game on its own has beside the grids: hints, marks, resigning, and what comes after.

use super::chart::{Chart, Notes};
use super::firing::Firing;
use super::{BattleshipAction, Names, Page, Step};
use crate::audio::Sound;
use crate::rules::battleship::computer::{self, Map};
use crate::rules::battleship::{Game, Illegal, Side, Square};
use crate::save::Battle;
use crate::screens::header::count;
use crate::screens::{Action, Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite};
use macroquad::math::Rect;

/// Keys typed ahead must not wipe the reveal, so Enter plays again only after this many seconds.
const REVEAL_SECONDS: f32 = 1.5;

#[derive(Default)]
pub struct Tools {
    pub is_hinting: bool,
    pub is_marking: bool,
    /// The chances, and how many shots they follow.
    hint: Option<(usize, Map)>,
}

pub fn mark(square: Square, context: &mut Context) {
    let game = super::battle(context).and_then(Battle::game);
    if game.is_some_and(|game| game.target_grid(Side::Person).call_at(square).is_some()) {
        return context.refuse(Illegal::AlreadyShot(square));
    }
    let is_marked = context.store.change(|save| {
        let marks = &mut save.in_progress.battleship.as_mut()?.marks;
        let was_marked = marks.extract_if(.., |other| *other == square).count() > 0;
        marks.extend((!was_marked).then_some(square));
        Some(!was_marked)
    });
    context.messages.say(format!(
        "{square} is {}",
        if is_marked == Some(true) { "marked empty" } else { "unmarked" }
    ));
    context.play(Sound::Click);
}

fn verdict(battle: &Battle, game: &Game, context: &Context) -> String {
    let winner = game.winner().unwrap_or(Side::Person);
    let shots = game.target_grid(winner).shots().len();
    let best = context.save().battleship.tally(game.terms()).fewest_shots.map(usize::from);
    if game.has_resigned() {
        "You resigned".into()
    } else if winner == Side::Computer {
        format!("after {}", count(shots, "shot"))
    } else if let Some(to_beat) = battle.origin.to_beat() {
        format!("{shots} shots, against {to_beat}")
    } else if battle.hinted {
        format!("{shots} shots, with hints")
    } else if !battle.origin.counts() {
        format!("{shots} shots, in a challenge")
    } else if best == Some(shots) {
        format!("{shots} shots: your best!")
    } else {
        format!("after {}", count(shots, "shot"))
    }
}

impl Tools {
    pub fn update(&mut self, game: Option<&Game>) {
        let game = game.filter(|game| self.is_hinting && game.winner().is_none());
        self.hint = game.map(|game| {
            let shots = game.target_grid(Side::Person).shots();
            let known = self.hint.filter(|hint| hint.0 == shots.len());
            known.unwrap_or_else(|| {
                (shots.len(), computer::chances(shots, game.terms().options.no_touching))
            })
        });
    }

    pub fn draw_game(
        &self,
        ui: &mut Ui,
        battle: &Battle,
        firing: &Firing,
        is_live: bool,
        context: &Context,
    ) {
        let Some(game) = battle.game() else { return };
        let names = &Names::new(battle.seed, game.terms().level, context.save());
        let notes = Notes {
            marks: &battle.marks,
            is_marking: self.is_marking,
            chances: self.hint.as_ref().map(|hint| &hint.1),
        };
        let verdict = &verdict(battle, game, context);
        let [tools, ending] =
            Chart { game, firing, names, notes, verdict, is_live, strip: None }.draw(ui, context);
        if game.winner().is_none() {
            let [hint, mark, resign] = tools.columns(4.0);
            tool(
                ui,
                hint,
                Control::new("Hint", BattleshipAction::Hint),
                ("Hint", Sprite::GlyphBulb),
                Some(self.is_hinting),
            );
            tool(
                ui,
                mark,
                Control::new("Mark", BattleshipAction::Mark),
                ("Mark", Sprite::GlyphCross),
                Some(self.is_marking),
            );
            return tool(
                ui,
                resign,
                Control::new("Resign", BattleshipAction::Ask(Step::Resign)),
                ("Resign", Sprite::GlyphFlag),
                None,
            );
        }
        ui.shows_result = true;
        let [review, level, share] = tools.columns(4.0);
        tool(
            ui,
            review,
            Control::new("Coach", BattleshipAction::Open(Page::Coach)),
            ("Coach", Sprite::GlyphChart),
            None,
        );
        tool(
            ui,
            level,
            Control::new("Change level", BattleshipAction::ChangeLevel),
            ("Level", Sprite::GlyphGear),
            None,
        );
        tool(ui, share, Control::new("Share", Action::Share), ("Share", Sprite::GlyphLink), None);
        let since_end = firing.age(Side::Person).min(firing.age(Side::Computer));
        ui.button(
            ending,
            Button::new("Play again", BattleshipAction::Play).main_when(since_end > REVEAL_SECONDS),
        );
    }
}

/// A small button with a glyph over its label.
fn tool(
    ui: &mut Ui,
    rect: Rect,
    control: Control<Action>,
    (label, glyph): (&str, Sprite),
    is_on: Option<bool>,
) {
    let control = match is_on {
        Some(is_on) => control.chosen(is_on),
        None => control,
    };
    let (face, ink) = ui.blank_button(rect, control, Look::Blue);
    let mut room = face.inset(3.0, 6.0);
    ui.canvas.text(label, room.cut_bottom(12.0, 2.0), SMALL.sized(13.0).color(ink).centered());
    ui.canvas.draw(glyph.within(room).tinted(ink));
}
