//! What the Admiral has learned of the player.

use super::{FinalStep, SoloAction, SoloPage};
use crate::rules::battleship::Square;
use crate::rules::battleship::computer::{Habit, Habits, Hideouts, Learning, Map};
use crate::shell::count;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Button, Ui};
use crate::views::chart::LearningCache;
use crate::views::chart::grid::{self, Grid, SMALLEST_LABELLED};
use crate::views::page;

const HOW_IT_LOOKS: &str = "The map is its chance, in percent, of a ship on each square of your next fleet. It learns only from games that were played to the end.";
const HOW_IT_HIDES: &str = "The map is about how many shots you take to come to each square: brighter is later. It trusts the map only while you keep to it.";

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
        Habit::WhereItComesLate => "hide your Destroyer where it has looked last",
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
        _ if habit == Habit::Anywhere => format!(
            "From {}, the Admiral has found no pattern in where you hide.{apart}",
            count(fleets, "fleet", "fleets")
        ),
        _ => format!(
            "From {}, the Admiral {} you {what}.{apart}",
            count(fleets, "fleet", "fleets"),
            if belief > 0.8 { "is sure" } else { "suspects" }
        ),
    }
}

fn sentence_on_hiding(hideouts: &Hideouts) -> String {
    let games = count(hideouts.games(), "game", "games");
    match (hideouts.games(), hideouts.trust()) {
        (0, _) => {
            "The Admiral has not yet seen you search, so it has no map yet, and hides anywhere."
                .into()
        }
        (_, 0.0) => {
            format!(
                "From {games}, the Admiral cannot tell where you will look next. It ignores this map, and hides anywhere."
            )
        }
        (_, ..1.0) => format!(
            "From {games}, the Admiral suspects where you look late, and leans towards hiding there."
        ),
        _ => format!(
            "From {games}, the Admiral knows where you look late, and will hide a ship there."
        ),
    }
}

fn hottest(map: &Map) -> Square {
    let by_heat = |one: &Square, other: &Square| map[one.index()].total_cmp(&map[other.index()]);
    Square::all().max_by(by_heat).expect("the grid has squares")
}

fn draw_expectation(ui: &mut Ui, grid: Grid, habits: &Habits) {
    let expectation = habits.expectation();
    grid.draw_chances(&mut ui.canvas, &expectation, |_| true);
    let hottest = hottest(&expectation);
    ui.describe(format!("It expects a ship most at {hottest}"), grid.square(hottest));
}

fn draw_shelter(ui: &mut Ui, grid: Grid, hideouts: &Hideouts) {
    if hideouts.games() == 0 {
        return;
    }
    // A map of chances shows hundredths, and so these as whole shots.
    let shelter = hideouts.shelter().map(|shots| shots / 100.0);
    grid.draw_chances(&mut ui.canvas, &shelter, |_| true);
    let hottest = hottest(&shelter);
    ui.describe(format!("You come latest to {hottest}"), grid.square(hottest));
}

pub fn draw(ui: &mut Ui, cache: &LearningCache, shows_hideouts: bool) {
    let view = ui.view();
    let Learning { habits, hideouts } = &cache.learning;
    let fleets = cache.recollections.len();
    let map = grid::block(view, SMALLEST_LABELLED, |ui, grid| {
        grid.draw_water(&mut ui.canvas, DEEP);
        if shows_hideouts {
            draw_shelter(ui, grid, hideouts);
        } else {
            draw_expectation(ui, grid, habits);
        }
    });
    let finding =
        if shows_hideouts { sentence_on_hiding(hideouts) } else { sentence(habits, fleets) };
    let how = if shows_hideouts { HOW_IT_HIDES } else { HOW_IT_LOOKS };
    let words = column(view.pick(APART, CLOSE))
        .centered()
        .with(text(finding, view.pick(TITLE, LABEL)))
        .with(text(how, view.pick(BODY, SMALL).color(SEPIA)));
    let tab = |name: &str, shows: bool| {
        Button::new(name, SoloAction::ShowHideouts(shows)).chosen(shows == shows_hideouts)
    };
    let tabs = even_row(CLOSE).with(tab("Where it looks", false)).with(tab("Where it hides", true));
    let buttons = even_row(CLOSE)
        .with(Button::new("Forget me", SoloAction::Ask(FinalStep::Forget)).enabled(fleets > 0))
        .with(Button::new("Back", SoloAction::Open(SoloPage::Game)).main());
    let side = column(CLOSE).with(tabs).with(words.panel().grow()).with(buttons);
    page::game(ui, "Admiral's notes", page::panes(view, map, side.grow()));
}
