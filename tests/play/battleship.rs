//! Battleship: placing a fleet, firing, and the end of a game.

use crate::visitor::{Disk, FRAME, Visitor};
use sink_or_swarm::platform::{Event, Key};
use sink_or_swarm::rules::battleship::{Fleet, Side, Square};
use sink_or_swarm::save::Battle;
use std::fmt::Display;

/// Seconds in which the computer has answered a shot.
pub const A_REPLY: f32 = 0.4;

pub fn placing(disk: &Disk, query: &str) -> Visitor {
    let mut visitor = Visitor::with(disk, query);
    visitor.press("Battleship").fill("Your name", "Ann").press("Play now");
    visitor
}

pub fn firing(disk: &Disk, query: &str) -> Visitor {
    let mut visitor = placing(disk, query);
    visitor.press_all(&["Random", "Start"]).see("Your turn");
    visitor
}

pub fn battle(visitor: &Visitor) -> &Battle {
    visitor.save().in_progress.battleship.as_ref().unwrap()
}

pub fn shots(visitor: &Visitor, side: Side) -> Vec<String> {
    let grid = battle(visitor).game().unwrap().target_grid(side);
    grid.shots().iter().map(|shot| shot.square.to_string()).collect()
}

/// The game keeps it secret, so it is read from the disk.
pub fn computer_fleet(visitor: &Visitor) -> Fleet {
    let save = visitor.disk.json();
    let game = &save["in_progress"]["battleship"]["stage"]["firing"];
    serde_json::from_value(game["second_fleet"].clone()).unwrap()
}

pub fn ship_squares(visitor: &Visitor) -> Vec<Square> {
    let fleet = computer_fleet(visitor);
    Square::all().filter(|&square| fleet.placement().ship_at(square).is_some()).collect()
}

pub fn water_squares(visitor: &Visitor) -> Vec<Square> {
    let ships = ship_squares(visitor);
    Square::all().filter(|square| !ships.contains(square)).collect()
}

/// The name of a square of the target grid that has not been shot at.
pub fn target(square: impl Display) -> String {
    format!("Target {square}: unknown")
}

pub fn shoot(visitor: &mut Visitor, square: Square) {
    visitor.press(&target(square)).wait(A_REPLY);
}

pub fn shoot_until_the_game_ends(visitor: &mut Visitor, squares: Vec<Square>) {
    for square in squares {
        if visitor.has("Play again") {
            break;
        }
        shoot(visitor, square);
    }
}

pub fn win(visitor: &mut Visitor) {
    for square in ship_squares(visitor) {
        shoot(visitor, square);
    }
}

/// Leaves the ships until no water is left.
pub fn lose(visitor: &mut Visitor) {
    let mut squares = water_squares(visitor);
    squares.extend(ship_squares(visitor));
    shoot_until_the_game_ends(visitor, squares);
}

#[test]
fn a_click_places_the_next_ship_and_an_illegal_one_says_why() {
    let mut visitor = placing(&Disk::default(), "");
    visitor.press("Ocean A7: empty").hear("The Carrier would stick out").see("Ocean A7: empty");
    visitor.press("Ocean B2: empty").see("Ocean B6: Carrier").press("Rotate");
    visitor.press("Ocean A3: empty").hear("would overlap the Carrier at B3").see("Ocean A3: empty");
    visitor.press("Ocean C3: empty").see("Ocean F3: Battleship");
    visitor.press("Start").hear("Still to place: Cruiser, Submarine and Destroyer");
}

#[test]
fn a_ship_can_be_dragged_from_the_dock_and_then_moved() {
    let mut visitor = placing(&Disk::default(), "");
    visitor.drag("Cruiser", "Ocean C5: empty").see("Ocean C4: Cruiser").see("Ocean C6: Cruiser");
    visitor.drag("Ocean C4: Cruiser", "Ocean J10: empty");
    visitor.see("Ocean J8: Cruiser").see("Ocean C5: empty");
    visitor.drag("Ocean J8: Cruiser", "Random").hear("inside the grid").see("Ocean J8: Cruiser");
}

#[test]
fn by_touch_a_tap_turns_a_ship_and_a_shot_takes_two() {
    let mut visitor = placing(&Disk::default(), "").on_phone();
    visitor.press("Ocean A1: empty").press("Ocean A3: Carrier").see("Ocean E1: Carrier");
    visitor.press_all(&["Random", "Start", "Target A1: unknown", "Target B2: unknown"]);
    assert!(shots(&visitor, Side::Own).is_empty());
    visitor.press("Target B2: unknown").wait(0.5).press_all(&["Target C3: unknown", "Fire"]);
    assert_eq!(shots(&visitor, Side::Own), ["B2", "C3"]);
}

#[test]
fn an_exchange_takes_under_seven_tenths_of_a_second() {
    let mut visitor = firing(&Disk::default(), "");
    visitor.press("Target E5: unknown").hear("Ann fires at E5");
    assert!(!visitor.has("Your turn"));
    let mut frames = 0;
    while !visitor.has("Your turn") {
        visitor.send([]);
        frames += 1;
    }
    assert!(frames as f32 * FRAME < 0.7);
    assert_eq!(visitor.mirror.status.lines.len(), 2, "both calls are in the status");
}

#[test]
fn no_click_is_swallowed_and_no_square_is_shot_twice() {
    let mut visitor = firing(&Disk::default(), "");
    let mut clicks: Vec<Event> = Vec::new();
    for square in ["A1", "A1", "B2", "B2", "C3"] {
        let at = visitor.middle(&target(square));
        clicks.extend(visitor.click(at));
    }
    visitor.send(clicks).wait(2.0).see("Your turn");
    assert_eq!(shots(&visitor, Side::Own), ["A1", "B2", "C3"]);
    assert_eq!(shots(&visitor, Side::Enemy).len(), 3);
}

#[test]
fn a_typed_square_is_fired_at_and_a_wrong_one_costs_no_turn() {
    let mut visitor = firing(&Disk::default(), "");
    visitor.fill("Square", "K11").key(Key::Enter).hear("no such square").see("Your turn");
    visitor.fill("Square", "7b").key(Key::Enter).wait(0.5);
    visitor.type_in("b 7").key(Key::Enter).hear("already shot at B7").see("Your turn");
    assert_eq!(shots(&visitor, Side::Own), ["B7"]);
}

#[test]
fn a_win_is_counted_once_and_play_again_clears_every_board() {
    let disk = Disk::default();
    let mut visitor = firing(&disk, "");
    win(&mut visitor);
    visitor.see("Ann wins").hear("You sunk my");
    visitor.press_all(&["Help", "Back to game"]).see("Ann wins");
    visitor.press("Play again");
    for square in Square::all() {
        visitor.see(&format!("Ocean {square}: empty"));
    }
    let tally = Visitor::with(&disk, "").save().battleship.tallies[0];
    assert_eq!(tally.wins, 1);
    assert_eq!(tally.losses, 0);
    assert_eq!(tally.fewest_shots, Some(17));
}

#[test]
fn a_loss_reveals_the_computers_ships_and_declining_goes_to_the_menu() {
    let mut visitor = firing(&Disk::default(), "seed=1");
    let never_shot = *ship_squares(&visitor).last().unwrap();
    lose(&mut visitor);
    assert!(!visitor.has("Ann wins"));
    assert!(visitor.after(&format!("Target {never_shot}: ")).ends_with("was here"));
    assert_eq!(visitor.save().battleship.tallies, [], "a given seed sets no record");
    visitor.press("Menu").see("Monster Maker");
}

#[test]
fn a_reload_at_any_shot_changes_nothing() {
    let mut steady = firing(&Disk::default(), "seed=9");
    let disk = Disk::default();
    firing(&disk, "seed=9");
    for square in Square::all().step_by(7) {
        shoot(&mut steady, square);
        // The page closes before the computer has answered.
        let mut reloaded = Visitor::with(&disk, "game=battleship");
        reloaded.wait(A_REPLY).press(&target(square));
    }
    let mut reloaded = Visitor::with(&disk, "game=battleship");
    reloaded.wait(A_REPLY);
    assert_eq!(reloaded.save(), steady.save());
}

#[test]
fn resigning_asks_first() {
    let mut visitor = firing(&Disk::default(), "");
    visitor.press("Resign").key(Key::Enter).see("Your turn");
    visitor.press_all(&["Resign", "Resign", "Change level"]).see("Play now");
}

#[test]
fn a_name_is_cut_at_24_characters_with_a_message() {
    let mut visitor = Visitor::open("game=battleship");
    visitor.fill("Your name", &"海".repeat(30)).hear("up to 24 characters");
    assert_eq!(visitor.save().name.as_typed(), "海".repeat(24));
}
