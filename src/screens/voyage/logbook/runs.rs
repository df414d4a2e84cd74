//! The last runs, the latest first, each with its build.

use crate::rules::relic::Relic;
use crate::rules::voyage::{Ending, Storm};
use crate::save::{PastRun, Save};
use crate::screens::voyage::ending::headline;
use crate::screens::voyage::pets;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Sprite, View};
use crate::views::art::crew;
use crate::views::relics::{draw_socket, sockets_in};
use crate::views::shelf::{Cards, Shelf};
use macroquad::math::Rect;

const CARD_WIDTH: Length = Length::new(520.0, 330.0, 330.0);
const FIGURE_WIDTH: Length = Length::new(92.0, 56.0, 48.0);
const RELICS_HEIGHT: Length = Length::new(44.0, 40.0, 34.0);
const EMPTY_WIDTH: Length = Length::always(420.0);

pub fn on_a_shelf<'a>(
    view: View,
    shelf: &'a Shelf,
    save: &Save,
    make: &'a dyn Fn(usize) -> Block<'a>,
) -> Block<'a> {
    let count = save.voyage.past_runs.len();
    if count > 0 {
        return shelf.block(view, Cards { count, least_width: CARD_WIDTH, make }, row(NO_GAP));
    }
    let note = column(CLOSE)
        .with(icon(Sprite::Logbook, LARGE_ICON))
        .with(heading("No runs yet", HEADING.centered()))
        .with(text("Each Voyage is written here when it ends.", BODY.color(SEPIA).centered()));
    column(NO_GAP).centered().with(note.panel().at_most_wide(EMPTY_WIDTH))
}

fn outcome(ending: Ending) -> &'static str {
    headline(ending).trim_end_matches('!')
}

fn terms(run: &PastRun) -> String {
    let weather = match run.storm {
        Storm::CALM => "calm sea".into(),
        Storm(number) => format!("storm {number}"),
    };
    format!("{} with the {}\nAgainst the {}, {weather}", run.captain, run.weapon, run.level)
}

/// For a screen reader.
fn in_full(run: &PastRun) -> String {
    let mut facts = vec![format!("{}, {} points", outcome(run.ending), run.score)];
    facts.extend(terms(run).lines().map(String::from));
    if let Some(pet) = &run.pet {
        facts.push(format!("Pet: {}", pet.short_name()));
    }
    let relics: Vec<String> = run.relics.held().iter().map(Relic::to_string).collect();
    if !relics.is_empty() {
        facts.push(format!("Relics: {}", relics.join(", ")));
    }
    facts.join(". ")
}

/// `age` is 0 for the latest run.
pub fn card(save: &Save, age: usize) -> Block<'_> {
    let runs = &save.voyage.past_runs;
    let run = &runs[runs.len() - 1 - age];
    let captain = picture(move |canvas, rect| {
        let body = run.captain.sprite(save.settings.captain).within(rect);
        crew::captain(canvas, body, 0.0);
        let hand = run.weapon.sprite().at(crew::HAND).pivot(70.0, 265.0);
        canvas.draw(hand.scaled(0.45).turned(0.5).on(body));
    });
    let pet = picture(move |canvas, rect| {
        if let Some(pet) = &run.pet {
            pets::draw_figure(canvas, rect, pet, true);
        }
    });
    let color = if run.ending == Ending::Victory { KELP } else { WAX };
    let headline = wrapping_row(CLOSE)
        .with(label(outcome(run.ending), LABEL.color(color)))
        .with(label(format!("{} points", run.score), CAPTION));
    let relics = picture(move |canvas, rect| draw_relics(canvas, rect, run.relics.held()));
    let words = column(HAIR)
        .with(headline)
        .with(caption(terms(run), SMALL.color(SEPIA)))
        .with(relics.at_least_high(RELICS_HEIGHT).grow());
    row(APART)
        .with(captain.wide(FIGURE_WIDTH))
        .with(words.grow())
        .with(pet.wide(FIGURE_WIDTH))
        .panel()
        .described(in_full(run))
}

fn draw_relics(canvas: &mut Canvas, room: Rect, relics: &[Relic]) {
    if relics.is_empty() {
        return canvas.text("No relics", room, SMALL.color(SEPIA));
    }
    for (&relic, socket) in relics.iter().zip(sockets_in(room, relics.len())) {
        draw_socket(canvas, socket.center(), socket.w * 0.96, relic);
    }
}
