//! Two players on one device.

use crate::battleship::target;
use crate::visitor::{A_LOOK, Disk, Visitor};
use sink_or_swarm::platform::Key;
use sink_or_swarm::rules::battleship::{Fleet, Square};

/// Ann and Bob have placed their fleets, and Ann is about to take the device.
pub fn placed(disk: &Disk, options: &[&str]) -> Visitor {
    let mut visitor = Visitor::with(disk, "seed=1");
    visitor.press("Battleship").press_all(options).press("Two players");
    for name in ["Ann", "Bob"] {
        visitor.fill("Your name", name).see(&format!("Over to {name}"));
        visitor.press_all(&["Ready", "Random", "Start"]);
    }
    visitor
}

fn fleet(visitor: &Visitor, seat: &str) -> Fleet {
    let game = &visitor.disk.json()["in_progress"]["pair"]["stage"]["firing"];
    serde_json::from_value(game[format!("{seat}_fleet")].clone()).unwrap()
}

fn ships_and_water(fleet: Fleet) -> (Vec<Square>, Vec<Square>) {
    Square::all().partition(|&square| fleet.placement().ship_at(square).is_some())
}

fn take_a_turn(visitor: &mut Visitor, square: Square) {
    visitor.wait(A_LOOK).press("Ready").wait(A_LOOK).press(&target(square));
}

pub fn let_the_first_seat_win(visitor: &mut Visitor) {
    let (ships, _) = ships_and_water(fleet(visitor, "second"));
    let (_, water) = ships_and_water(fleet(visitor, "first"));
    for (ship, miss) in ships.into_iter().zip(water) {
        take_a_turn(visitor, ship);
        if !visitor.has("Play again") {
            take_a_turn(visitor, miss);
        }
    }
    visitor.wait(2.0);
}

#[track_caller]
fn assert_no_fleet_is_in_the_mirror(visitor: &mut Visitor) {
    visitor.see("Ready");
    for node in visitor.nodes() {
        assert!(
            !node.name.starts_with("Ocean") && !node.name.starts_with("Target"),
            "{}",
            node.name
        );
    }
    let status = format!("{:?}", visitor.mirror.status);
    assert!(!status.contains("placed") && !status.contains(" lies "), "{status}");
}

#[test]
fn ready_comes_before_each_private_view() {
    let mut visitor = Visitor::open("game=battleship");
    assert_no_fleet_is_in_the_mirror(visitor.press("Two players").see("Over to Player 1"));
    visitor.press_all(&["Ready", "Ocean A1: empty", "Random", "Start"]).see("Over to Player 2");
    assert_no_fleet_is_in_the_mirror(&mut visitor);
    visitor.press("Ready");
    let empty = visitor.nodes().iter().filter(|node| node.name.ends_with(": empty")).count();
    assert_eq!(empty, 100);
    assert_no_fleet_is_in_the_mirror(
        visitor.press_all(&["Random", "Start"]).see("Over to Player 1"),
    );
    assert_ne!(fleet(&visitor, "first"), fleet(&visitor, "second"));

    visitor
        .press("Ready")
        .see("Your turn")
        .press("Target A1: unknown")
        .hear("Player 1 fires at A1");
    assert_no_fleet_is_in_the_mirror(visitor.see("Over to Player 2"));
    let (ships, _) = ships_and_water(fleet(&visitor, "second"));
    let ship = fleet(&visitor, "second").placement().ship_at(ships[16]).unwrap();
    visitor.press("Ready").see(&format!("Ocean {}: {ship}", ships[16]));
}

#[test]
fn a_hand_over_looks_the_same_wherever_the_ships_are() {
    let picture = |other_fleet: bool| {
        let mut visitor = Visitor::open("seed=1");
        visitor.press_all(&["Battleship", "Two players"]);
        for _ in 0..2 {
            visitor.press_all(&["Ready", "Random", if other_fleet { "Random" } else { "Carrier" }]);
            visitor.press("Start");
        }
        visitor.press("Ready");
        let second = fleet(&visitor, "second");
        visitor.press("Target A1: unknown");
        assert_eq!(second.placement().ship_at("A1".parse().unwrap()), None);
        let corners: Vec<_> = visitor
            .app
            .canvas()
            .vertices()
            .iter()
            .map(|corner| (corner.position, corner.uv))
            .collect();
        (second, corners)
    };
    let (one_fleet, one_picture) = picture(false);
    let (other_fleet, other_picture) = picture(true);
    assert_ne!(one_fleet, other_fleet);
    assert!(one_picture == other_picture);
}

#[test]
fn a_restart_the_menu_and_help_all_come_back_to_the_hand_over() {
    let disk = Disk::default();
    let mut visitor = placed(&disk, &[]);
    take_a_turn(&mut visitor, "A1".parse().unwrap());
    for away_and_back in [["Menu", "Battleship"], ["Help", "Back to game"]] {
        visitor.wait(A_LOOK).press("Ready").see("Your turn").press_all(&away_and_back);
        assert_no_fleet_is_in_the_mirror(visitor.see("Over to Bob"));
    }
    visitor.press("Ready");
    assert_no_fleet_is_in_the_mirror(
        Visitor::with(&disk, "").press("Battleship").see("Over to Bob"),
    );
}

#[test]
fn a_second_enter_or_click_does_not_open_the_next_view() {
    let mut visitor = placed(&Disk::default(), &[]);
    visitor.press("Ready").fill("Square", "B7").key(Key::Enter).wait(0.2).key(Key::Enter);
    assert_no_fleet_is_in_the_mirror(&mut visitor);
    visitor.wait(1.0).key(Key::Enter).see("Your turn").double_click("Target C3: unknown");
    assert_no_fleet_is_in_the_mirror(visitor.see("Over to Ann"));
}

#[test]
fn neither_fleet_can_be_called_up_as_the_last_one() {
    let disk = Disk::default();
    let mut visitor = Visitor::with(&disk, "game=battleship");
    visitor.press_all(&["Play now", "Random", "Start", "Resign", "Resign"]).wait(2.0);
    let last = visitor.save().battleship.last_fleet;
    visitor.press_all(&["Change level", "Two players", "Ready"]);
    assert!(!visitor.has("Last fleet"));
    visitor.press_all(&["Random", "Start"]);
    assert_eq!(visitor.save().battleship.last_fleet, last);
}

#[test]
fn the_score_runs_on_and_the_other_player_opens_the_next_game() {
    let disk = Disk::default();
    let mut visitor = placed(&disk, &[]);
    let_the_first_seat_win(&mut visitor);
    visitor.see("Ann wins").see("after 17 shots Score: Ann 1, Bob 0");
    visitor.press("Coach").see_one_starting("Ann's aim").press("Bob").see_one_starting("Bob's aim");
    visitor.press_all(&["Back", "Play again"]).see("Over to Bob");
    visitor.press_all(&["Ready", "Random", "Start", "Ready", "Random", "Start", "Ready"]);
    visitor.press_all(&["Resign", "Resign"]).see("Ann wins").wait(2.0).press("Leave");
    assert!(
        visitor.save().battleship.tallies.is_empty() && visitor.save().battleship.memory.is_empty()
    );

    let mut later = Visitor::with(&disk, "game=battleship");
    later.press("Two players").see("Score: Ann 2, Bob 0");
    later.fill("Your name", "Cy").see("Score: Cy 0, Bob 0");
}

#[test]
fn every_option_holds_for_both() {
    let mut visitor = placed(&Disk::default(), &["Silent hits", "No touching", "Salvo"]);
    for (seat, shooter, caller) in [("second", "Ann", "Bob"), ("first", "Bob", "Ann")] {
        let (ships, water) = ships_and_water(fleet(&visitor, seat));
        visitor.wait(A_LOOK).press("Ready").see("Your turn (0/5)").wait(A_LOOK);
        for square in [ships[0], water[0], water[1], water[2], water[3]] {
            visitor.press(&target(square));
        }
        visitor.hear(&format!("{shooter} fires at {}. {caller}: Hit.", ships[0])).see("Ready");
    }
    let options = visitor.save().in_progress.pair.as_ref().unwrap().options;
    assert!(options.no_touching && fleet(&visitor, "second").placement().obeys(options).is_ok());
}

#[test]
fn marks_are_each_players_own() {
    let mut visitor = placed(&Disk::default(), &[]);
    visitor.press_all(&["Ready", "Mark", "Target J10: unknown", "Mark"]);
    visitor.see("Target J10: unknown, marked empty").press("Target A1: unknown");
    visitor.wait(A_LOOK).press("Ready");
    assert!(!visitor.has("Target J10: unknown, marked empty"));
}

#[test]
fn neither_leaving_nor_a_link_ends_a_game_without_asking() {
    let disk = Disk::default();
    let mut visitor = placed(&disk, &[]);
    visitor.press_all(&["Leave", "Keep playing"]).see("Over to Ann");
    let link = "game=battleship&seed=7&beat=40";
    Visitor::with(&disk, link).see("Start a new game?").press("Keep playing").see("Over to Ann");
    Visitor::with(&disk, link).press("Start afresh").see("Battleship: beat 40 shots");
}
