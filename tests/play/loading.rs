//! The title waits for its own atlas alone, and each other place for those that it draws from.

use crate::photo::atlas_of;
use crate::tour::{tour, tour_of_real_saves};
use crate::visitor::{Disk, TODAY, Visitor};
use sink_or_swarm::platform::{Arrival, Event, Key};
use sink_or_swarm::save::TextSize;
use sink_or_swarm::ui::Atlas;
use strum::IntoEnumIterator;

fn ahead_of_the_atlases(mut visitor: Visitor) -> Visitor {
    for atlas in Atlas::iter().filter(|&atlas| atlas != Atlas::Title) {
        visitor.app.note_arrival(atlas, Arrival::Coming(0.0));
    }
    visitor
}

fn bring_the_atlases(visitor: &mut Visitor) {
    for atlas in Atlas::iter() {
        visitor.app.note_arrival(atlas, Arrival::Here);
    }
}

fn assert_that_it_draws_from_no_missing_atlas(visitor: &mut Visitor) {
    for missing in Atlas::iter().filter(|&atlas| atlas != Atlas::Title) {
        visitor.app.note_arrival(missing, Arrival::Coming(0.5));
        visitor.frame(0.0, Vec::new());
        let is_used =
            visitor.app.canvas().vertices().iter().any(|corner| atlas_of(corner) == Some(missing));
        visitor.app.note_arrival(missing, Arrival::Here);
        visitor.frame(0.0, Vec::new());
        assert!(!is_used, "{missing:?} in {:?}", visitor.mirror.nodes);
    }
}

#[test]
fn no_screen_draws_from_an_atlas_that_it_has_not_waited_for() {
    tour(assert_that_it_draws_from_no_missing_atlas);
    tour_of_real_saves(TextSize::Usual, assert_that_it_draws_from_no_missing_atlas);
}

#[test]
fn every_game_waits_for_the_atlas_that_its_code_comes_with() {
    for game in ["Voyage", "RobotDodge", "Battleship", "Monster Maker", "Forge"] {
        let mut visitor = Visitor::open("");
        visitor.app.note_arrival(Atlas::Sea, Arrival::Failed);
        visitor.press(game).wait(1.0).see_one_starting("The pictures could not load");
    }
}

#[test]
fn a_player_who_gets_there_first_sees_progress_and_loses_no_time_in_the_game() {
    let mut visitor = ahead_of_the_atlases(Visitor::open("seed=1"));
    visitor.press("RobotDodge").wait(5.0).see("Loading the pictures: 0%");
    visitor.app.note_arrival(Atlas::Sea, Arrival::Coming(0.4));
    visitor.send([]).see("Loading the pictures: 40%");
    visitor.app.note_arrival(Atlas::Sea, Arrival::Here);
    visitor.send([]).see("Score: 0").see("Lives: 5");
}

#[test]
fn an_atlas_that_fails_is_told_of_and_the_way_back_stays_open() {
    let mut visitor = ahead_of_the_atlases(Visitor::open("seed=1"));
    visitor.app.note_arrival(Atlas::Hold, Arrival::Failed);
    visitor.press("Forge").wait(1.0).see_one_starting("The pictures could not load");
    visitor.press("Menu").press("Monster Maker").wait(1.0).key(Key::Escape).see("Sink or Swarm");
    visitor.press_all(&["Settings", "Mute"]);
    assert!(visitor.save().settings.muted);
}

#[test]
fn a_round_does_not_start_without_a_player_who_looked_away_during_the_wait() {
    let mut visitor = ahead_of_the_atlases(Visitor::open("seed=1"));
    visitor.press("RobotDodge").wait(1.0).send([Event::Blur]);
    bring_the_atlases(&mut visitor);
    visitor.wait(5.0).see("Resume").press("Resume").see("Score: 0");
}

#[test]
fn a_links_question_is_not_answered_by_leaving_before_it_was_seen() {
    let disk = Disk::default();
    Visitor::with(&disk, "").press_all(&["Voyage", "Set sail", "Random", "Start"]);
    let visitor = Visitor::before_the_first_frame(TODAY, &disk, "game=voyage&seed=5");
    let mut visitor = ahead_of_the_atlases(visitor);
    visitor.wait(1.0).press("Menu");
    bring_the_atlases(&mut visitor);
    visitor.wait(1.0).press("Voyage").see("Sail on");
}
