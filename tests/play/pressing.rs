//! No press lands on what the player has not seen, and Esc and Back close the top thing only.

use crate::battleship::{firing, placing, ship_squares, shoot, target, win};
use crate::forge::{saved_fight, smith};
use crate::sailing::{sail_until, set_sail, voyage};
use crate::visitor::{A_LOOK, DESKTOP, Disk, PHONE, Visitor};
use glam::vec2;
use sink_or_swarm::platform::{ControlId, Event, Key, Phase};

fn at_the_hold() -> Visitor {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "What is in the hold?");
    visitor.wait(2.0);
    visitor
}

/// There is no count until the monster's base has been picked.
fn abilities(visitor: &Visitor) -> Option<usize> {
    voyage(visitor).draft().map(|draft| draft.abilities().len())
}

#[test]
fn a_double_click_or_tap_on_a_card_in_the_hold_is_one_pick() {
    for mut visitor in [at_the_hold(), at_the_hold().on_phone()] {
        for picked in 0..4 {
            let card = visitor.first_named("Danger");
            visitor.double_click(&card);
            assert_eq!(abilities(&visitor), Some(picked));
        }
    }
}

#[test]
fn enter_twice_or_three_clicks_on_a_card_are_one_pick() {
    let mut visitor = at_the_hold();
    visitor.key(Key::Enter).wait(0.15).key(Key::Enter).wait(1.0);
    assert_eq!(abilities(&visitor), Some(0));
    let card = visitor.first_named("Danger");
    let click = visitor.click(visitor.middle(&card));
    for _ in 0..3 {
        visitor.send(click.clone()).wait(0.3);
    }
    assert_eq!(abilities(&visitor), Some(1));
}

#[test]
fn a_player_who_clicks_on_steadily_or_goes_to_the_other_card_is_not_held_up() {
    let mut visitor = at_the_hold();
    let [x, y] = visitor.middle(&visitor.first_named("Danger"));
    let left_card = [x, y];
    let right_card = [x + 270.0, y];
    visitor.send(visitor.click(left_card)).wait(A_LOOK);
    visitor.send(visitor.click(left_card)).wait(0.1);
    visitor.send(visitor.click(right_card));
    assert_eq!(abilities(&visitor), Some(2));
}

fn control_ids(visitor: &Visitor) -> Vec<ControlId> {
    visitor.nodes().iter().filter_map(|node| node.id).collect()
}

#[test]
fn a_double_click_on_any_button_of_the_title_changes_nothing_on_the_next_screen() {
    for name in ["Voyage", "Battleship", "Monster Maker", "Forge", "Feats", "Help", "Settings"] {
        for is_phone in [false, true] {
            let mut once = Visitor::open("seed=1");
            let mut twice = Visitor::open("seed=1");
            if is_phone {
                once = once.on_phone();
                twice = twice.on_phone();
            }
            once.press(name);
            twice.double_click(name);
            assert_eq!(twice.save(), once.save());
            assert_eq!(control_ids(&twice), control_ids(&once), "{name}");
        }
    }
}

#[test]
fn the_result_of_the_winning_shot_waits_for_a_player_who_taps_on() {
    let mut visitor = firing(&Disk::default(), "");
    let ships = ship_squares(&visitor);
    for &square in &ships[1..] {
        shoot(&mut visitor, square);
    }
    let mut visitor = visitor.on_phone();
    let last = target(ships[0]);
    let on_the_grid = visitor.click(visitor.middle(&last));
    let on_fire = visitor.click(visitor.middle("Fire"));
    visitor.press(&last).double_click("Fire").see("Ann wins");
    for _ in 0..20 {
        visitor.wait(0.3).send(on_the_grid.clone());
        visitor.wait(0.3).send(on_fire.clone()).see("Ann wins");
    }
    visitor.wait(0.6).send(on_fire).see("Place your fleet");
}

/// Taps land all over the part of a phone's screen where a result has its buttons.
fn place_of_tap(tap: u32) -> [f32; 2] {
    let x = 60 + tap * 71 % 270;
    let y = 470 + tap * 37 % 170;
    [x as f32, y as f32]
}

#[test]
fn tapping_on_through_the_last_heart_does_not_press_the_result_away() {
    for game in ["dodge", "forge"] {
        let mut visitor = Visitor::open(&format!("game={game}&seed=1")).on_phone();
        if game == "forge" {
            visitor.press("Fight");
        }
        let mut taps_on_the_result = 0;
        for tap in 0..2000 {
            if visitor.has("Result") {
                taps_on_the_result += 1;
            } else {
                assert_eq!(taps_on_the_result, 0, "the result of {game} has gone");
            }
            if taps_on_the_result == 30 {
                break;
            }
            visitor.send(visitor.click(place_of_tap(tap))).wait(0.5);
        }
        visitor.see("Result").wait(0.3).press("Menu").see("Monster Maker");
    }
}

#[test]
fn a_question_closes_when_another_tab_has_moved_its_subject_on() {
    let disk = Disk::default();
    let mut asked = set_sail(&disk, "");
    let mut unaware = Visitor::with(&disk, "game=voyage");
    asked.press("Abandon");
    unaware.press("Abandon");
    let mut other = Visitor::with(&disk, "game=voyage");
    other.press_all(&["Abandon", "Abandon"]).wait(2.0);
    other.press_all(&["Sail again", "Random", "Start"]);
    asked.send([Event::StorageChanged]).see("Your turn");
    assert!(!asked.has("Abandon this Voyage?"));
    unaware.press("Abandon").see("Your turn");
    assert_eq!(voyage(&unaware).ending(), None);

    let mut asked = firing(&disk, "");
    asked.press("Resign");
    let mut other = Visitor::with(&disk, "game=battleship");
    other.press_all(&["Resign", "Resign"]).wait(2.0);
    other.press_all(&["Play again", "Random", "Start"]);
    asked.press("Resign").see("Your turn");

    let mut asked = smith(&disk);
    asked.press_all(&["Warriors", "Remove"]);
    Visitor::with(&disk, "game=forge").press_all(&["New warrior", "Create warrior"]);
    asked.press("Remove").see("Warriors (2)");
}

#[test]
fn change_level_in_a_tab_that_is_out_of_date_resigns_nothing() {
    let disk = Disk::default();
    let mut stale = firing(&disk, "");
    stale.press_all(&["Resign", "Resign"]).wait(2.0);
    firing(&disk, "");
    stale.press("Change level").see("Your turn");
}

#[test]
fn daily_on_the_pause_screen_asks_and_keeps_the_round_otherwise() {
    let mut visitor = Visitor::open("game=dodge");
    visitor.wait(2.5).press_all(&["Pause", "Daily"]).see("Leave this round?");
    visitor.key(Key::Escape).see("Resume").see("Score: 2");
}

#[test]
fn back_while_placing_asks_once_a_ship_is_placed() {
    let mut voyager = Visitor::open("game=voyage");
    voyager.press("Set sail");
    let battler = placing(&Disk::default(), "");
    for (mut visitor, start) in [(battler, "Play now"), (voyager, "Set sail")] {
        visitor.press_all(&["Back", start, "Ocean B2: empty", "Back", "Keep placing"]);
        visitor.see("Ocean B2: Carrier").press_all(&["Back", "Leave"]).see(start);
    }
}

#[test]
fn the_review_outlives_the_menu_a_restart_and_the_next_placing() {
    let disk = Disk::default();
    let mut visitor = firing(&disk, "");
    win(&mut visitor);
    visitor.wait(1.0).press_all(&["Coach", "My shots", "Next shot"]);
    let restarted = disk.twin();
    visitor.press_all(&["Menu", "Battleship"]).see("Shot 2 of 17").press("Back").see("Play now");
    let mut later = Visitor::with(&restarted, "game=battleship");
    later.press_all(&["Play now", "Back", "Coach", "My shots"]).see("Shot 1 of 17");
}

#[test]
fn escape_and_cancel_close_the_top_thing_only() {
    let mut visitor = smith(&Disk::default());
    visitor.press_all(&["Warriors", "Remove"]).key(Key::Escape).see("Warriors (1)");
    assert!(!visitor.has("Remove this warrior?"));
    visitor.key(Key::Escape).see("Weapon: Sword");
    visitor.press("New warrior").see("Weapon: Hands").press("Cancel").see("Weapon: Sword");
    visitor.press_all(&["New warrior", "Choose a foe"]).key(Key::Escape).see("Create warrior");
    visitor.key(Key::Escape).see("Weapon: Sword").key(Key::Escape).see("Weapon: Sword");
}

#[test]
fn the_browsers_back_pauses_or_goes_up_one_and_leaves_only_from_the_title() {
    let mut visitor = Visitor::open("");
    assert!(!visitor.mirror.can_go_back);
    visitor.press("RobotDodge").wait(1.5).send([Event::Back]).see("Resume");
    visitor.press_all(&["Settings", "Keys"]);
    for shown in ["Export save", "Resume", "Monster Maker"] {
        assert!(visitor.mirror.can_go_back);
        visitor.send([Event::Back]).see(shown);
    }
    assert!(!visitor.mirror.can_go_back);
    visitor.press("RobotDodge").see("Score: 1").press("Menu");

    visitor.press_all(&["Monster Maker", "Finish", "Bestiary", "Alien", "Share"]);
    for shown in ["From your bestiary", "Bestiary (1)", "Finish", "Feats"] {
        visitor.send([Event::Back]).see(shown);
    }
    visitor.press_all(&["Forge", "Fight"]).send([Event::Back]).see("Resume");
}

#[test]
fn turning_the_phone_pauses_and_lets_go_of_the_sticks() {
    let mut visitor = smith(&Disk::default()).on_phone();
    visitor.press("Fight").wait(0.1);
    visitor.send([
        visitor.pointer(Phase::Down, [80.0, 700.0]),
        visitor.pointer(Phase::Move, [130.0, 700.0]),
    ]);
    visitor.wait(0.3);
    visitor.window = vec2(PHONE.y, PHONE.x);
    visitor.wait(1.0).see("Paused");
    let turned_at = saved_fight(&visitor).hero().body.position;
    visitor.press("Resume").wait(1.0).press("Pause");
    assert_eq!(saved_fight(&visitor).hero().body.position, turned_at);

    let mut visitor = Visitor::open("game=dodge");
    visitor.wait(0.5);
    visitor.window = DESKTOP * 0.8;
    visitor.wait(0.5).see("Pause");
}

#[test]
fn turning_the_phone_in_a_pause_leaves_it_paused_and_resume_resumes() {
    let mut visitor = Visitor::open("game=dodge&seed=217").on_phone();
    visitor.wait(0.5).press("Pause");
    visitor.window = vec2(PHONE.y, PHONE.x);
    visitor.wait(1.0).see("Paused").press("Resume").wait(1.0).see("Score: 1");
    assert!(!visitor.has("Paused"));
}

#[test]
fn a_shot_that_was_meant_for_the_fight_presses_nothing_on_the_pause_screen() {
    let mut visitor = Visitor::open("game=dodge&seed=217");
    let where_menu_will_be = visitor.press("Pause").wait(A_LOOK).middle("Menu");
    let shot = visitor.click(where_menu_will_be);
    visitor.press("Resume").wait(1.0);
    visitor
        .send(shot.clone())
        .wait(0.1)
        .key(Key::Escape)
        .wait(0.1)
        .send(shot.clone())
        .see("Paused");
    visitor.wait(1.0).send(shot).see("Monster Maker");
}
