//! Wins and losses by each set of rules, and a plot of the recent games.

use super::{OpeningAction, SoloAction, SoloPage};
use crate::rules::battleship::{Level, Options, Terms};
use crate::save::{Logbook, Played, RECENT_GAMES};
use crate::shell::count;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Geometry, Sprite, Ui};
use crate::views::page;
use macroquad::math::{Rect, Vec2};
use strum::IntoEnumIterator;

const NUMBER_WIDTH: Length = Length::new(90.0, 58.0, 54.0);
const LEAST_PLOT_HEIGHT: Length = Length::always(130.0);

/// The rules whose records open first: the chosen ones if they have any, else those last played by.
pub fn first_on_show(logbook: &Logbook, chosen: Options) -> Options {
    if logbook.tallies.iter().any(|tally| tally.terms.options == chosen) {
        return chosen;
    }
    logbook.tallies.last().map_or(chosen, |tally| tally.terms.options)
}

pub fn draw(ui: &mut Ui, logbook: &Logbook, options: Options) {
    let rule = |name: &str, action: OpeningAction, is_on| Button::new(name, action).chosen(is_on);
    let rules = even_row(CLOSE)
        .with(rule("Silent hits", OpeningAction::SilentHits, options.silent_hits))
        .with(rule("No touching", OpeningAction::NoTouching, options.no_touching))
        .with(rule("Salvo", OpeningAction::Salvo, options.salvo));
    let headings = ["Won", "Lost", "Fewest shots"]
        .map(|words| caption(words, SMALL.color(SEPIA).centered()).wide(NUMBER_WIDTH));
    let title = title(options);
    let table = column(CLOSE)
        .with(readout(&title, HEADING).described_as_heading(title))
        .with(rules)
        .with(row(NO_GAP).with(spacer()).with_all(headings).padded(CLOSE, NO_GAP))
        .with_all(Level::iter().map(|level| tally(logbook, Terms { level, options }).grow()))
        .panel();
    let back = Button::new("Back", SoloAction::Open(SoloPage::Game)).main();
    let side = column(APART).with(recent_games(&logbook.recent).grow()).with(back);
    page::game(ui, "Records", page::panes(ui.view(), table.grow(), side.grow_by(2.0)));
}

fn title(options: Options) -> String {
    let rules = options.in_words();
    if rules.is_empty() {
        "By the usual rules".into()
    } else {
        format!("With {}", rules.join(", "))
    }
}

fn tally<'a>(logbook: &Logbook, terms: Terms) -> Block<'a> {
    let level = terms.level;
    let tally = logbook.tally(terms);
    let fewest = tally.fewest_shots.map_or("none".into(), |shots| shots.to_string());
    let words =
        format!("{level}: won {}, lost {}, fewest shots {fewest}", tally.wins, tally.losses);
    let numbers = [tally.wins.to_string(), tally.losses.to_string(), fewest];
    row(NO_GAP)
        .with(icon(level.robot().sprite(), LARGE_ICON))
        .with(label(level.to_string(), LABEL).padded(CLOSE, NO_GAP).grow())
        .with_all(numbers.map(|number| readout(number, HEADING.centered()).wide(NUMBER_WIDTH)))
        .plate(TAN)
        .described(words)
}

fn recent_games(recent: &[Played]) -> Block<'_> {
    let frame = column(CLOSE).with(heading("Your shots in recent games", LABEL.centered())).frame();
    if recent.is_empty() {
        return frame
            .with(text("Finish a game to start the plot.", BODY.color(MIST).centered()).grow());
    }
    let key = "Solid: won. Hollow: lost. Flag: resigned. Stripes: the level";
    frame
        .with(area(|ui, plot| draw_plot(ui, plot, recent)).at_least_high(LEAST_PLOT_HEIGHT).grow())
        .with(text(key, SMALL.color(MIST).centered()))
}

fn draw_plot(ui: &mut Ui, room: Rect, recent: &[Played]) {
    let mut plot = room.inset(0.0, 8.0);
    plot.cut_top(16.0, 0.0);
    let style = SMALL.in_picture().color(MIST).right();
    let axis = plot.cut_left(ui.canvas.text_width("100", style), 8.0);
    for shots in [0, 25, 50, 75, 100] {
        let y = plot.at(0.0, 1.0 - shots as f32 / 100.0).y;
        ui.canvas.fill(Rect { y, h: 1.0, ..plot }, MIST.with_alpha(0.3));
        ui.canvas.text(&shots.to_string(), Rect { y: y - 8.0, h: 16.0, ..axis }, style);
    }
    for (index, &played) in recent.iter().enumerate() {
        draw_bar(ui, plot.cell(recent.len().max(RECENT_GAMES / 3), 1, 3.0, index), played);
    }
}

/// As high as the game's shots: solid for a win, hollow for a loss. Stripes over it count the level.
fn draw_bar(ui: &mut Ui, mut slot: Rect, played: Played) {
    let Played { level, won, resigned, shots, .. } = played;
    let bar = slot.cut_bottom((slot.h * f32::from(shots) / 100.0).max(4.0), 0.0);
    ui.canvas.fill(bar, level.robot().color());
    for rank in 0..=level as u8 {
        let y = bar.y - 7.0 * f32::from(rank + 1);
        ui.canvas.fill(Rect { y, h: 3.0, ..bar }, PAPER);
    }
    if !won {
        ui.canvas.fill(bar.inset(2.0, 2.0), NAVY);
    }
    let shots = count(shots, "shot", "shots");
    let words = if won {
        format!("Beat the {level} in {shots}")
    } else if resigned {
        let flag = Sprite::GlyphFlag.at(bar.at(0.5, 0.0) - Vec2::Y * 34.0);
        ui.canvas.draw(flag.wide(bar.w.min(20.0)).tinted(PAPER));
        format!("Resigned to the {level} after {shots}")
    } else {
        format!("Lost to the {level} in {shots}")
    };
    ui.describe(words, bar);
}
