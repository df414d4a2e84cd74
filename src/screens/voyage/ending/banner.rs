//! The words on the picture: a ribbon above it, and a line below.

use super::words;
use crate::rules::voyage::Ending;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, View};
use crate::views::art::ribbon;
use crate::views::art::room::darkened;

pub fn headline<'a>(ending: Ending, view: View) -> Block<'a> {
    let cloth = match ending {
        Ending::Victory => RED,
        Ending::Abandoned => OCEAN[1],
        _ => darkened(VIOLET, 0.7),
    };
    let words = words::headline(ending);
    let band = label(words, GIANT.sized(view.pick(60.0, 28.0)).color(PAPER).centered())
        .padded(Length::always(view.pick(40.0, 12.0)), HAIR)
        .behind(move |ui, rect| ribbon::draw(&mut ui.canvas, rect, cloth))
        .described_as_heading(words);
    row(NO_GAP).centered().with(band.hugged())
}

pub fn subtitle<'a>(story: String, view: View) -> Block<'a> {
    let line = text(story, view.pick(LEAD, SMALL).color(PAPER).centered());
    row(NO_GAP).centered().with(line.plate(INK).padded(APART, CLOSE))
}
