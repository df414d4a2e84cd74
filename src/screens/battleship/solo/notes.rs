//! What the Admiral has learned of the player.

use super::{FinalStep, SoloAction, SoloPage};
use crate::rules::battleship::Square;
use crate::rules::battleship::computer::{Habit, Habits};
use crate::shell::count;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Button, Ui};
use crate::views::chart::grid::{self, SMALLEST_LABELLED};
use crate::views::page;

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
            count(fleets, "fleet", "fleets"),
            if belief > 0.8 { "is sure" } else { "suspects" }
        ),
    }
}

pub fn draw(ui: &mut Ui, habits: &Habits, fleets: usize) {
    let view = ui.view();
    let map = grid::block(view, SMALLEST_LABELLED, |ui, grid| {
        let expectation = habits.expectation();
        grid.draw_water(&mut ui.canvas, DEEP);
        grid.draw_chances(&mut ui.canvas, &expectation, |_| true);
        let chance = |square: &Square| expectation[square.index()];
        if let Some(hottest) =
            Square::all().max_by(|one, other| chance(one).total_cmp(&chance(other)))
        {
            ui.describe(format!("It expects a ship most at {hottest}"), grid.square(hottest));
        }
    });
    let how = "The map is its chance, in percent, of a ship on each square of your next fleet. It sees a fleet only when a game against it has been played to the end.";
    let words = column(APART)
        .centered()
        .with(text(sentence(habits, fleets), view.pick(TITLE, LABEL)))
        .with(text(how, BODY.color(SEPIA)));
    let buttons = even_row(CLOSE)
        .with(Button::new("Forget me", SoloAction::Ask(FinalStep::Forget)).enabled(fleets > 0))
        .with(Button::new("Back", SoloAction::Open(SoloPage::Game)).main());
    let side = column(APART).with(words.panel().grow()).with(buttons);
    page::game(ui, "Admiral's notes", page::panes(view, map, side.grow()));
}
