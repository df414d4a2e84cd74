//! The records, and what the Admiral has learned.

use super::grid::Grid;
use super::{BattleshipAction, OpeningAction, Page, Step};
use crate::rules::battleship::computer::{Habit, Habits};
use crate::rules::battleship::{Level, Options, Square, Terms};
use crate::save::{Logbook, Played, RECENT_GAMES};
use crate::screens::Ui;
use crate::screens::header::{self, count};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Sprite};
use macroquad::math::{Rect, Vec2};

fn back() -> Button<crate::screens::Action> {
    Button::new("Back", BattleshipAction::Open(Page::Game)).main()
}

/// The rules whose records open first: the chosen ones if they have any, else those last played by.
pub fn first_on_show(logbook: &Logbook, chosen: Options) -> Options {
    if logbook.tallies.iter().any(|tally| tally.terms.options == chosen) {
        return chosen;
    }
    logbook.tallies.last().map_or(chosen, |tally| tally.terms.options)
}

fn choice_of_rules(ui: &mut Ui, row: Rect, options: Options) {
    let [silent, apart, salvo] = row.columns(6.0);
    let button = |name: &str, action: OpeningAction, is_on| Button::new(name, action).chosen(is_on);
    ui.button(silent, button("Silent hits", OpeningAction::SilentHits, options.silent_hits));
    ui.button(apart, button("No touching", OpeningAction::NoTouching, options.no_touching));
    ui.button(salvo, button("Salvo", OpeningAction::Salvo, options.salvo));
}

pub fn records(ui: &mut Ui, logbook: &Logbook, options: Options) {
    let body = header::game_bar(ui, "Records");
    let [table, mut plot] = header::pair(ui.view(), body, 340.0);
    ui.canvas.panel(table);
    let mut room = table.inset(ui.view().pick(28.0, 16.0), ui.view().pick(28.0, 16.0));

    let rules = [
        (options.silent_hits, "silent hits"),
        (options.no_touching, "no touching"),
        (options.salvo, "salvo"),
    ];
    let rules: Vec<&str> = rules.into_iter().filter(|rule| rule.0).map(|rule| rule.1).collect();
    let title = if rules.is_empty() {
        "By the usual rules".into()
    } else {
        format!("With {}", rules.join(", "))
    };
    ui.heading(&title, room.cut_top(30.0, 6.0), LABEL.sized(26.0));
    choice_of_rules(ui, room.cut_top(48.0, ui.view().pick(16.0, 6.0)), options);
    let mut head = room.cut_top(22.0, 4.0).inset(8.0, 0.0);
    let column = head.w * 0.2;
    for title in ["Fewest shots", "Lost", "Won"] {
        ui.canvas.text(
            title,
            head.cut_right(column * if title.len() > 4 { 1.3 } else { 0.8 }, 0.0),
            SMALL.color(SEPIA).centered(),
        );
    }
    for (level, row) in Level::ALL.into_iter().zip(room.rows::<3>(8.0)) {
        let tally = logbook.tally(Terms { level, options });
        let fewest = tally.fewest_shots.map_or("none".into(), |shots| shots.to_string());
        ui.describe(
            format!("{level}: won {}, lost {}, fewest shots {fewest}", tally.wins, tally.losses),
            row,
        );
        ui.canvas.rounded(row, 10.0, TAN);
        let mut row = row.inset(8.0, 6.0);
        for (value, width) in
            [(fewest, 1.3), (tally.losses.to_string(), 0.8), (tally.wins.to_string(), 0.8)]
        {
            ui.canvas.text(
                &value,
                row.cut_right(column * width, 0.0),
                TITLE.sized(ui.view().pick(32.0, 22.0)).centered(),
            );
        }
        ui.canvas.draw(level.robot().sprite().within(row.cut_left(row.w * 0.36, 6.0)));
        ui.canvas.text(&level.to_string(), row, LABEL);
    }
    let button = plot.cut_bottom(56.0, 10.0);
    recent_games(ui, plot, &logbook.recent);
    ui.button(button, back());
}

/// A bar for each game, as high as its shots: solid for a win, hollow for a loss. Stripes over it
/// count the level.
fn recent_games(ui: &mut Ui, frame: Rect, recent: &[Played]) {
    ui.canvas.frame(frame);
    let mut plot = frame.inset(24.0, 20.0);
    ui.heading(
        "Your shots in recent games",
        plot.cut_top(26.0, 0.0),
        LABEL.color(PAPER).centered(),
    );
    if recent.is_empty() {
        return ui.paragraph("Finish a game to start the plot.", plot, BODY.color(MIST).centered());
    }
    let key = "Solid: won. Hollow: lost. Flag: resigned. Stripes: the level";
    ui.paragraph(
        key,
        plot.cut_bottom(ui.view().pick(18.0, 36.0), 10.0),
        SMALL.color(MIST).centered(),
    );
    plot.cut_top(26.0, 0.0);
    let axis = plot.cut_left(26.0, 8.0);
    for shots in [0, 25, 50, 75, 100] {
        let y = plot.at(0.0, 1.0 - shots as f32 / 100.0).y;
        ui.canvas.fill(Rect { y, h: 1.0, ..plot }, MIST.with_alpha(0.3));
        ui.canvas.text(
            &shots.to_string(),
            Rect { y: y - 8.0, h: 16.0, ..axis },
            SMALL.sized(12.0).color(MIST).right(),
        );
    }
    for (index, Played { level, won, resigned, shots }) in recent.iter().enumerate() {
        let mut slot = plot.cell(recent.len().max(RECENT_GAMES / 3), 1, 3.0, index);
        let bar = slot.cut_bottom((slot.h * f32::from(*shots) / 100.0).max(4.0), 0.0);
        ui.canvas.fill(bar, level.robot().color());
        for rank in 0..=*level as u8 {
            let y = bar.y - 7.0 * f32::from(rank + 1);
            ui.canvas.fill(Rect { y, h: 3.0, ..bar }, PAPER);
        }
        if !won {
            ui.canvas.fill(bar.inset(2.0, 2.0), NAVY);
        }
        let shots = count(shots, "shot");
        let words = if *won {
            format!("Beat the {level} in {shots}")
        } else if *resigned {
            let flag = Sprite::GlyphFlag.at(bar.at(0.5, 0.0) - Vec2::Y * 34.0);
            ui.canvas.draw(flag.wide(bar.w.min(20.0)).tinted(PAPER));
            format!("Resigned to the {level} after {shots}")
        } else {
            format!("Lost to the {level} in {shots}")
        };
        ui.describe(words, bar);
    }
}

fn sentence(habits: &Habits, fleets: usize) -> String {
    let (habit, belief) = habits.strongest();
    let what = match habit {
        Habit::Anywhere => "could put your ships anywhere",
        Habit::LikeMostPeople => "lean to the edges and corners, as most people do",
        Habit::NearTheEdge => "keep your ships near the edge",
        Habit::OnTheEdge => "line your ships up along the edge",
        Habit::InTheMiddle => "keep your ships in the middle",
        Habit::Across => "lay your ships across",
        Habit::Down => "lay your ships down",
        Habit::Top => "keep to the top half",
        Habit::Bottom => "keep to the bottom half",
        Habit::Left => "keep to the left half",
        Habit::Right => "keep to the right half",
        Habit::SameSquares => "come back to the same waters",
        Habit::SameBerths => "put ships exactly where you have before",
    };
    let apart = if habits.expects_ships_apart() {
        " It has noticed that your ships never lie side by side."
    } else {
        ""
    };
    match fleets {
        0 => {
            "The Admiral knows nothing about you yet. This is what it expects of a stranger.".into()
        }
        _ => format!(
            "From {}, the Admiral {} you {what}.{apart}",
            count(fleets, "fleet"),
            if belief > 0.8 { "is sure" } else { "suspects" }
        ),
    }
}

pub fn memory(ui: &mut Ui, habits: &Habits, fleets: usize) {
    let body = header::game_bar(ui, "Admiral's notes");
    let [map, mut words] = header::pair(ui.view(), body, body.w.min(body.h - 300.0));
    let (grid, expectation) = (Grid::new(map), habits.expectation());
    grid.draw_water(&mut ui.canvas, DEEP);
    grid.draw_chances(&mut ui.canvas, &expectation, |_| true);
    let hottest =
        Square::all().max_by(|a, b| expectation[a.index()].total_cmp(&expectation[b.index()]));
    hottest.into_iter().for_each(|square| {
        ui.describe(
            format!("It expects a ship most at {square}"),
            Rect::around(grid.square(square).center(), Vec2::splat(20.0)),
        )
    });

    let [forget, leave] = words.cut_bottom(56.0, 10.0).columns(8.0);
    ui.canvas.panel(words);
    let mut room = words.inset(ui.view().pick(32.0, 18.0), ui.view().pick(32.0, 16.0));
    let how = "The map is its chance, in percent, of a ship on each square of your next fleet. It sees a fleet only when a game against it has been played to the end.";
    ui.paragraph(how, room.cut_bottom(room.h * 0.42, 6.0), BODY.color(SEPIA));
    ui.paragraph(&sentence(habits, fleets), room, TITLE.sized(ui.view().pick(32.0, 22.0)));
    ui.button(
        forget,
        Button::new("Forget me", BattleshipAction::Ask(Step::Forget)).enabled(fleets > 0),
    );
    ui.button(leave, back());
}
