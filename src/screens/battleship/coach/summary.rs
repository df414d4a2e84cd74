//! The coach's first page: the one habit that cost most, and the score.

use super::{Pupil, plots, words};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, View};

/// The map beside it shows the worst case.
pub fn habit(pupil: &Pupil, view: View) -> Block<'_> {
    let sheet = column(view.pick(CLOSE, HAIR)).centered().panel();
    let title = view.pick(HUGE, TITLE).centered();
    let note = view.pick(BODY, SMALL).color(SEPIA).centered();
    let advise = |advice: String| {
        let advice = text(advice, view.pick(HEADING, CAPTION).color(PAPER).centered());
        column(NO_GAP).with(advice).plate(KELP).padded(CLOSE, view.pick(APART, HAIR))
    };
    let Some(weakness) = pupil.review.weakness() else {
        if pupil.review.moments.is_empty() {
            return sheet.with(heading("No shot was fired", title));
        }
        return sheet
            .with(heading("No shot was weak", title))
            .with(text("Each was within a few points of the likeliest square.", note));
    };
    let worst = words::toll(weakness, &pupil.review.moments[weakness.example]);
    sheet
        .with_if(!view.is_short(), text("The habit that cost most", note))
        .with(heading(words::habit(weakness.mistake), title))
        .with(text(if view.is_short() { words::KEY.into() } else { worst }, note))
        .with(advise(format!("Next game: {}", words::advice(weakness.mistake))))
}

/// `aims` are those of the player's recent games, if this is one of theirs.
pub fn score<'a>(pupil: &Pupil, rival: &Pupil, aims: &'a [u8], view: View) -> Block<'a> {
    let score = text(pupil.score(), view.pick(TITLE, CAPTION).color(BRASS).centered());
    let meaning =
        format!("100 is the best square every time. {}: {}", rival.name, rival.review.rating());
    let has_a_plot = !aims.is_empty();
    column(HAIR)
        .centered()
        .with(score)
        .with(text(meaning, SMALL.color(MIST).centered()))
        .with_if(has_a_plot, plots::aim(aims, aims.last() == Some(&pupil.review.rating())).grow())
        .frame()
}
