//! The Voyage's chart through its screen: charges, clues, flotsam and the rival.

use crate::battleship::target;
use crate::sailing::{change_the_voyage, enemy_fleet, sail_until, set_sail, voyage};
use crate::visitor::{A_LOOK, Disk, Visitor};
use serde_json::json;
use sink_or_swarm::platform::{Event, Key};
use sink_or_swarm::rules::battleship::{ShipKind, Side, Square};

pub fn deal(visitor: &mut Visitor, charges: &[&str]) {
    change_the_voyage(visitor, |voyage| voyage["hand"] = json!({ "charges": charges }));
}

fn holding(charges: &[&str]) -> Visitor {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    deal(&mut visitor, charges);
    visitor.wait(A_LOOK);
    visitor
}

fn squares_shot(visitor: &Visitor, side: Side) -> Vec<String> {
    let shots = voyage(visitor).game().unwrap().target_grid(side).shots();
    shots.iter().map(|shot| shot.square.to_string()).collect()
}

fn ship_squares_in_row(visitor: &Visitor, row: i32) -> usize {
    let fleet = enemy_fleet(visitor);
    let is_counted =
        |square: &Square| square.row() == row && fleet.placement().ship_at(*square).is_some();
    Square::all().filter(is_counted).count()
}

/// Shoots at a square that holds nothing that shows, and deals with whatever that brings.
pub fn pass_a_turn(visitor: &mut Visitor) {
    let fleet = enemy_fleet(visitor);
    let is_blank = |square: &Square| {
        let name = format!("Target {square}: unknown");
        fleet.placement().ship_at(*square).is_none()
            && visitor.nodes().iter().any(|node| node.name == name)
    };
    let square = Square::all().find(is_blank).unwrap();
    visitor.press(&target(square)).wait(A_LOOK);
    sail_until(visitor, "Your turn");
}

#[test]
fn a_charge_is_aimed_and_spent_with_the_mouse_and_the_turn_goes_on() {
    let mut visitor = holding(&["mortar", "scout"]);
    visitor.press("Charge Mortar").see("Aim the Mortar").see_a_control_with("Mortar on E4 to E6");
    visitor.press("Rotate").see_a_control_with("Mortar on D5 to F5").press("Target E5: unknown");
    assert_eq!(squares_shot(&visitor, Side::Own), ["D5", "E5", "F5"]);
    sail_until(&mut visitor, "Your turn");
    assert_eq!(squares_shot(visitor.wait(2.0), Side::Enemy).len(), 0);
    assert!(!visitor.has("Charge Mortar"));
    visitor.press("Charge Scout").hear("One charge a turn");
}

#[test]
fn by_touch_a_first_tap_aims_a_charge_and_a_second_tap_or_fire_spends_it() {
    for confirm in ["Target C3: unknown", "Fire"] {
        let mut visitor = holding(&["depth"]).on_phone();
        visitor.press_all(&["Charge Depth charge", "Target H8: unknown", "Target C3: unknown"]);
        assert_eq!(squares_shot(&visitor, Side::Own).len(), 0);
        visitor.wait(A_LOOK).press(confirm);
        assert_eq!(squares_shot(&visitor, Side::Own), ["C3", "C4", "D3", "D4"]);
    }
}

#[test]
fn a_charge_is_chosen_by_its_number_and_aimed_by_typing() {
    let mut visitor = holding(&["scout", "scan"]);
    visitor.type_in("2").key(Key::Enter).see("Aim the Scan").wait(A_LOOK);
    visitor.type_in("z9").key(Key::Enter).hear("There is no such square").wait(A_LOOK);
    visitor.type_in("c3").key(Key::Enter);
    let clue = *voyage(&visitor).clues().last().unwrap();
    assert_eq!(clue.ship_squares, ship_squares_in_row(&visitor, 2));
    visitor.hear(&clue.to_string()).hear("in row C");
}

#[test]
fn what_a_scan_learned_stays_marked_after_a_restart_and_is_told_to_a_screen_reader() {
    let mut visitor = holding(&["scan"]);
    let empty_row = (0..10).find(|&row| ship_squares_in_row(&visitor, row) == 0).unwrap();
    let square = Square::nearest(empty_row, 0);
    for name in ["Charge Scan".to_owned(), target(square)] {
        let id = visitor.control(&name).id.unwrap();
        visitor.send([Event::Activate(id)]).wait(A_LOOK);
    }
    let mut back = Visitor::with(&visitor.disk, "game=voyage");
    back.see(&format!("No ship squares in row {}", square.row_letter()));
    assert!(back.control(&target(square)).name.ends_with("no ship here"));
}

#[test]
fn a_charge_can_be_put_back_and_a_misfire_costs_nothing() {
    let mut visitor = holding(&["rot", "torpedo"]);
    visitor.press("Charge Rot").hear("Rot needs a ship that you have hit");
    visitor.press("Charge Torpedo").see("Aim the Torpedo").key(Key::Escape).see("Your turn");
    assert!(!visitor.has("Aim the Torpedo"));
    visitor.wait(A_LOOK).press_all(&["Charge Torpedo", "Cancel"]);

    let wound = enemy_fleet(&visitor).squares_of(ShipKind::Carrier)[0];
    visitor.press(&target(wound)).wait(1.0).press("Charge Rot");
    visitor.press(&visitor.first_named(": unknown")).hear("Rot needs a ship").see("Aim the Rot");
    assert_eq!(voyage(&visitor).hand().held().len(), 2);
    visitor.press(&format!("Target {wound}: hit")).see_a_control_with("the Carrier is rotting");
}

#[test]
fn a_freeze_and_an_echo_need_no_square() {
    let mut visitor = holding(&["echo", "freeze"]);
    visitor.press_all(&["Charge Echo", "Fire"]).see("Echo: the next is kept");
    pass_a_turn(&mut visitor);
    visitor.press_all(&["Charge Freeze", "Fire"]).see("Frozen for 2 turns").see("Charge Freeze");
    pass_a_turn(&mut visitor);
    pass_a_turn(&mut visitor);
    assert_eq!(squares_shot(&visitor, Side::Enemy).len(), 1);
}

#[test]
fn a_run_opens_with_a_true_clue_and_its_flotsam_is_found_by_a_miss() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    let clue = voyage(&visitor).clues()[0];
    assert!(clue.is_true_of(&enemy_fleet(&visitor)));
    visitor.see(&clue.to_string());

    visitor
        .press(&visitor.first_named("unknown, flotsam, a bottled clue"))
        .hear("lies within")
        .wait(1.0);
    visitor.press(&visitor.first_named("unknown, flotsam, a cask of rum")).hear("Rum: sold for 25");
    visitor.wait(1.0).see("Doubloons: 25");
    visitor.press(&visitor.first_named("unknown, flotsam, a castaway")).wait_for("Take one", 3);
    let before = voyage(&visitor).clone();
    let mut back = Visitor::with(&visitor.disk, "game=voyage");
    let bargain =
        back.controls().into_iter().find(|card| card.name.starts_with("Take ") && !card.disabled);
    back.press(&bargain.unwrap().name.clone()).wait_for("Your turn", 3);
    assert!(voyage(&back).hand() != before.hand() || voyage(&back).warrior() != before.warrior());
}

#[test]
fn the_rivals_anger_counts_down_in_view_and_then_it_fires_as_many_shots_as_were_shown() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    assert!(visitor.after("Anger: ").starts_with("none"));
    sail_until(&mut visitor, "Repair");
    sail_until(&mut visitor, "Your turn");
    while !visitor.after("Anger: ").ends_with("1 extra shot in 1 turn") {
        pass_a_turn(&mut visitor);
    }
    let before = squares_shot(&visitor, Side::Enemy).len();
    pass_a_turn(&mut visitor);
    assert_eq!(squares_shot(&visitor, Side::Enemy).len(), before + 2);
}

#[test]
fn plain_battleship_has_no_charges_flotsam_or_anger() {
    let mut visitor = Visitor::open("game=battleship&seed=1");
    visitor.press_all(&["Play now", "Random", "Start"]).see("Your turn");
    for node in visitor.nodes() {
        assert!(
            !["harge", "flotsam", "Anger", "lies within"]
                .iter()
                .any(|word| node.name.contains(word))
        );
    }
}
