//! The end of a round.

use super::DodgeAction;
use crate::rules::dodge::Round;
use crate::save::Score;
use crate::screens::header::count;
use crate::screens::{Action, Place, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look, Sprite, motion};
use macroquad::math::vec2;

/// What a score is held against.
#[derive(Clone, Copy)]
pub struct Marks {
    /// The record when the round began.
    pub best: u32,
    pub is_assisted: bool,
    /// The score in the link that the round came from.
    pub to_beat: Option<Score>,
}

fn verdict(score: u32, marks: Marks) -> String {
    match (marks.to_beat, marks.best.checked_sub(score)) {
        (Some(target), _) if score > target.value => format!("seconds: you beat {target}!"),
        (Some(target), _) => format!("seconds: the score to beat is {target}"),
        (_, None) => "seconds: a new best!".into(),
        (_, Some(0)) => "seconds: level with your best".into(),
        (_, Some(short)) => format!("seconds: {short} short of your best"),
    }
}

pub fn draw(ui: &mut Ui, round: &Round, marks: Marks, age: f32) {
    let (score, is_squat) = (round.score(), ui.view().is_squat());
    ui.dialog(
        "Result",
        if is_squat { vec2(640.0, 340.0) } else { vec2(460.0, 480.0) },
        age,
        |ui, mut room| {
            ui.heading("Game over", room.cut_top(52.0, 8.0), HUGE.centered());
            let [mut upper, mut lower] = if is_squat {
                room.columns(12.0)
            } else {
                [room.cut_top(room.h - 124.0, 10.0), room]
            };
            let facts = upper.cut_bottom(94.0, 8.0).rows::<2>(6.0);
            ui.canvas.rounded(upper, 12.0, NAVY);
            let mut words = upper.inset(12.0, 12.0);
            let verdict = verdict(score, marks);
            ui.canvas.text(&verdict, words.cut_bottom(24.0, 0.0), BODY.color(PAPER).centered());
            let counted = (score as f32 * (1.0 - motion::fade(age, 0.5))).round();
            ui.canvas.text(&counted.to_string(), words, HUGE.sized(72.0).color(BRASS).centered());
            ui.describe(format!("{score} {verdict}"), upper);
            for side in [0.16, 0.84].into_iter().filter(|_| score > marks.best) {
                let star = Sprite::Star
                    .at(upper.at(side, 0.4))
                    .wide(52.0 * motion::spring(age - 0.5, 0.4));
                ui.canvas.draw(star.turned(0.15 * motion::sway(age + side, 0.6)));
            }
            let best = if marks.is_assisted { "Best, assisted" } else { "Best" };
            ui.fact(facts[0], Sprite::Star, best, &count(score.max(marks.best), "second"));
            ui.fact(facts[1], Sprite::Boxy, "Robots destroyed", &round.destroyed().to_string());

            let [share, daily, menu] = lower.cut_bottom(50.0, 10.0).columns(6.0);
            ui.button(
                lower.cut_bottom(lower.h.min(84.0), 0.0),
                Button::new("Play again", DodgeAction::Again).glyph(Sprite::GlyphRotate).main(),
            );
            ui.button(share, Button::new("Share", Action::Share).look(Look::Paper));
            ui.button(
                daily,
                Button::new("Daily round", DodgeAction::Daily).labelled("Daily").look(Look::Paper),
            );
            ui.button(menu, Button::new("Menu", Place::Title));
        },
    );
    ui.shows_result = true;
}
