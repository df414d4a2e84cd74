//! The title waits for its own atlas alone, and each other place for those that it draws from.

use crate::photo::atlas_of;
use crate::tour::{tour, tour_of_real_saves};
use crate::visitor::Visitor;
use sink_or_swarm::platform::{Arrival, Key};
use sink_or_swarm::save::TextSize;
use sink_or_swarm::ui::Atlas;
use strum::IntoEnumIterator;

fn ahead_of_the_atlases() -> Visitor {
    let mut visitor = Visitor::open("seed=1");
    for atlas in Atlas::iter().filter(|&atlas| atlas != Atlas::Title) {
        visitor.app.note_arrival(atlas, Arrival::Coming(0.0));
    }
    visitor
}

fn assert_that_it_draws_from_no_missing_atlas(visitor: &mut Visitor) {
    for missing in Atlas::iter().filter(|&atlas| atlas != Atlas::Title) {
        visitor.app.note_arrival(missing, Arrival::Coming(0.5));
        visitor.frame(0.0, Vec::new());
        let is_used =
            visitor.app.canvas().vertices().iter().any(|corner| atlas_of(corner) == Some(missing));
        visitor.app.note_arrival(missing, Arrival::Here);
        visitor.frame(0.0, Vec::new());
        assert!(!is_used, "{missing:?} in {:?}", visitor.page.nodes);
    }
}

#[test]
fn no_screen_draws_from_an_atlas_that_it_has_not_waited_for() {
    tour(assert_that_it_draws_from_no_missing_atlas);
    tour_of_real_saves(TextSize::Usual, assert_that_it_draws_from_no_missing_atlas);
}

#[test]
fn a_player_who_gets_there_first_sees_progress_and_loses_no_time_in_the_game() {
    let mut visitor = ahead_of_the_atlases();
    visitor.press("RobotDodge").wait(5.0).see("Loading the pictures: 0%");
    visitor.app.note_arrival(Atlas::Sea, Arrival::Coming(0.4));
    visitor.send([]).see("Loading the pictures: 40%");
    visitor.app.note_arrival(Atlas::Sea, Arrival::Here);
    visitor.send([]).see("Score: 0").see("Lives: 5");
}

#[test]
fn an_atlas_that_fails_is_told_of_and_the_way_back_stays_open() {
    let mut visitor = ahead_of_the_atlases();
    visitor.app.note_arrival(Atlas::Hold, Arrival::Failed);
    visitor.press("Forge").wait(1.0).see_one_starting("The pictures could not load");
    visitor.press("Menu").press("Monster Maker").wait(1.0).key(Key::Escape).see("Sink or Swarm");
    visitor.press_all(&["Settings", "Mute"]);
    assert!(visitor.save().settings.muted);
}
