//! The end of a round.

use super::DodgeAction;
use crate::rules::dodge::Round;
use crate::save::Score;
use crate::shell::share::Share;
use crate::shell::{Place, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Geometry, Look, Sprite, Ui, motion};
use crate::views::parts::fact;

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
    let score = round.score();
    let best = if marks.is_assisted { "Best, assisted" } else { "Best" };
    let outcome = column(CLOSE)
        .with(score_plate(score, marks, age))
        .with(fact(Sprite::Star, best, &count(score.max(marks.best), "second", "seconds")))
        .with(fact(Sprite::Boxy, "Robots destroyed", &round.destroyed().to_string()));
    let others = even_row(CLOSE)
        .with(Button::new("Share", Share).look(Look::Paper))
        .with(Button::new("Daily round", DodgeAction::Daily).labelled("Daily").look(Look::Paper))
        .with(Button::new("Menu", Place::Title));
    let again = Button::new("Play again", DodgeAction::Again).glyph(Sprite::GlyphRotate).main();
    let buttons = column(CLOSE).centered().with(again.big()).with(others);

    let (width, body) =
        if ui.view().is_squat() { (640.0, even_row(APART)) } else { (460.0, column(APART)) };
    let contents = column(CLOSE)
        .with(heading("Game over", HUGE.centered()))
        .with(body.with(outcome).with(buttons));
    ui.dialog("Result", width, age, contents);
    ui.shows_result = true;
}

/// The score counts up, and a record gets stars.
fn score_plate<'a>(score: u32, marks: Marks, age: f32) -> Block<'a> {
    let verdict = verdict(score, marks);
    let number = readout("", GIANT).over(move |ui, rect| {
        let counted = (score as f32 * (1.0 - motion::fade(age, 0.5))).round();
        ui.canvas.text(&counted.to_string(), rect, GIANT.color(BRASS).centered());
        if score > marks.best {
            for side in [0.16, 0.84] {
                let star =
                    Sprite::Star.at(rect.at(side, 0.5)).wide(52.0 * motion::spring(age - 0.5, 0.4));
                ui.canvas.draw(star.turned(0.15 * motion::sway(age + side, 0.6)));
            }
        }
    });
    column(NO_GAP)
        .with(number)
        .with(caption(&verdict, BODY.color(PAPER).centered()))
        .plate(NAVY)
        .padded(APART, APART)
        .described(format!("{score} {verdict}"))
}
