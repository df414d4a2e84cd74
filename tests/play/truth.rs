//! What the game says is so.

use crate::battleship::{firing, shoot, shots, squares, win};
use crate::disk::Disk;
use crate::forge::{flail, smith};
use crate::links::shared;
use crate::visitor::{TODAY, Visitor};
use crate::voyage::{sail_until, set_sail, voyage};
use serde_json::{Value, json};
use sink_or_swarm::platform::{Event, Key, Role};
use sink_or_swarm::rules::battleship::{Fleet, ShipKind, Side};
use sink_or_swarm::rules::calendar::{Day, Moment};

fn salvo(disk: &Disk) -> Visitor {
    let mut visitor = Visitor::with(disk, "game=battleship");
    visitor.press_all(&["Salvo", "Play now", "Random", "Start"]);
    visitor
}

fn lose(visitor: &mut Visitor) {
    for square in [squares(visitor, false), squares(visitor, true)].concat() {
        if !visitor.has("Play again") {
            shoot(visitor, square);
        }
    }
}

fn typed(visitor: &Visitor, name: &str) -> String {
    let Role::Textbox(look) = &visitor.control(name).role else { panic!() };
    look.value.clone()
}

#[test]
fn a_win_is_told_with_the_winners_count_of_shots() {
    let mut visitor = Visitor::open("game=battleship&seed=3");
    visitor.press_all(&["Salvo", "Play now", "Random", "Start"]);
    lose(&mut visitor);
    let winners = shots(&visitor, Side::Computer).len();
    assert_ne!(winners, shots(&visitor, Side::Person).len());
    visitor.see(&format!("after {winners} shots"));
}

#[test]
fn a_loss_counts_after_a_hint_and_the_question_says_so_only_where_it_does() {
    let mut visitor = firing(&Disk::default(), "");
    visitor.press_all(&["Hint", "Show hint", "Resign"]);
    visitor.see("It counts as a loss").press("Resign");
    visitor.wait(2.0).press_all(&["Play again", "Random", "Start", "Hint", "Show hint"]);
    lose(&mut visitor);
    assert_eq!(visitor.save().battleship.tallies[0].losses, 2);
    firing(&Disk::default(), "seed=1").press("Resign").see("The game ends");
}

#[test]
fn a_record_with_automatic_aim_is_marked_as_assisted() {
    let mut visitor = Visitor::open("game=dodge");
    visitor.wait(2.5).press_all(&["Pause", "Settings", "Automatic aim", "Back to game", "Resume"]);
    visitor.wait_for("Game over", 400).after("Best, assisted: ");
    assert_eq!(visitor.save().records.dodge_best, 2);

    let mut visitor = set_sail(&Disk::default(), "");
    sail_until(&mut visitor, "Sail again");
    let tally = visitor.save().voyage.tallies[0];
    assert_eq!((tally.best_score, tally.best_assisted), (0, voyage(&visitor).score()));
    assert!(visitor.nodes().iter().any(|node| node.name.ends_with("(assisted)")));
    assert!(shared(visitor.wait(2.0)).ends_with("&assisted=yes"));
}

#[test]
fn a_square_that_is_typed_twice_in_a_salvo_is_chosen_and_not_shot() {
    let mut visitor = salvo(&Disk::default());
    visitor.fill("Square", "B7").key(Key::Enter).fill("Square", "B7").key(Key::Enter);
    visitor.hear("B7 is already chosen").see("Your turn (1/5)");
}

#[test]
fn two_ships_that_sink_in_one_salvo_are_both_called() {
    let mut visitor = salvo(&Disk::default());
    let stored = visitor.disk.json()["in_progress"]["battleship"]["stage"]["firing"].take();
    let fleet: Fleet = serde_json::from_value(stored["computer_fleet"].clone()).unwrap();
    for ship in [ShipKind::Cruiser, ShipKind::Destroyer] {
        for square in fleet.placement().berth(ship).unwrap().squares(ship) {
            shoot(&mut visitor, square);
        }
    }
    let call = "says: You sunk my Cruiser and Destroyer";
    assert!(visitor.nodes().iter().any(|node| node.name.ends_with(call)));
    assert!(visitor.on_phone().nodes().iter().any(|node| node.name.ends_with(call)));
}

#[test]
fn a_salvos_picks_outlive_a_restart_and_a_full_one_still_waits_for_fire() {
    let disk = Disk::default();
    let picks = ["A1", "C3", "E5", "G7", "I9"].map(|square| format!("Target {square}: unknown"));
    salvo(&disk).press_all(&picks.each_ref().map(String::as_str)[..4]);
    let mut visitor = Visitor::with(&disk, "game=battleship").on_phone();
    visitor.see("Your turn (4/5)").see("Target G7: unknown, chosen").press(&picks[4]);
    let mut visitor = Visitor::with(&disk, "game=battleship");
    assert!(shots(visitor.wait(1.0), Side::Person).is_empty());
    assert_eq!(shots(visitor.press("Fire"), Side::Person), ["A1", "C3", "E5", "G7", "I9"]);
    Visitor::with(&disk, "game=battleship").wait(1.0).after("Your turn (0/");
}

#[test]
fn with_mark_on_a_typed_or_aimed_square_is_marked() {
    let mut visitor = firing(&Disk::default(), "").on_phone();
    visitor
        .press_all(&["Target C3: unknown", "Mark", "Fire"])
        .see("Target C3: unknown, marked empty");
    visitor.fill("Square", "b7").key(Key::Enter).wait(1.0).see("Target B7: unknown, marked empty");
    visitor.fill("Square", "z9").key(Key::Enter).hear("no such square");
    assert!(shots(&visitor, Side::Person).is_empty());
}

#[test]
fn the_records_open_on_rules_that_have_some_and_offer_the_others() {
    let mut visitor = firing(&Disk::default(), "");
    visitor.press_all(&["Resign", "Resign"]).wait(2.0).press_all(&[
        "Change level",
        "Salvo",
        "Records",
    ]);
    visitor.see("By the usual rules").see("Captain: won 0, lost 1");
    visitor.see("Resigned to the Captain after 0 shots");
    visitor
        .press_all(&["Salvo", "Silent hits"])
        .see("With silent hits, salvo")
        .see("Captain: won 0, lost 0");
    assert_eq!(visitor.press("Back").control("Silent hits").pressed, Some(false));
}

#[test]
fn a_trial_earns_no_feat_where_the_same_fight_in_the_forge_does() {
    let mut visitor = smith(&Disk::default());
    visitor.press_all(&["Enchant god"; 12]).press_all(&["Menu", "Monster Maker"]);
    visitor.press_all(&["Fire", "Flying", "Lasers", "Poison", "Finish"]).wait(1.0);
    let before = visitor.disk.files();
    flail(visitor.press("Fight it"));
    assert!(visitor.see("Victory!").disk.files() == before);
    visitor.press_all(&[
        "Menu",
        "Forge",
        "Choose a foe",
        "Poison Flying Firey Alien with Lasers",
        "Fight",
    ]);
    flail(&mut visitor);
    visitor
        .press_all(&["Menu", "Feats"])
        .see("Full House, earned: Beat a crew that has all four abilities");
}

#[test]
fn no_screen_speaks_of_a_seed_to_a_player_who_follows_a_link_or_tries_the_daily_again() {
    let is_silent = |visitor: &mut Visitor| {
        assert!(
            visitor.nodes().iter().all(|node| !node.name.contains("seed")),
            "{:?}",
            visitor.page.nodes
        );
    };
    let disk = Disk::default();
    let mut visitor = Visitor::with(&disk, "game=voyage");
    for standing in ["The daily Voyage of 2026-12-25", "Another try at the daily: no record"] {
        visitor.press_all(&["Daily Voyage", "Random", "Start", "Abandon", "Abandon"]).see(standing);
        is_silent(&mut visitor);
        visitor.wait(2.0).press("Sail again");
    }
    visitor.press("Set sail");
    is_silent(&mut firing(&disk, ""));
    let mut visitor = Visitor::with(&disk, "game=voyage&seed=4");
    is_silent(visitor.see("Abandon this Voyage?"));
    is_silent(visitor.press("Abandon"));
    let mut visitor = Visitor::with(&disk, "game=battleship&seed=4");
    is_silent(visitor.see("Start a new game?"));
    win(visitor.press_all(&["Start afresh", "Play now", "Random", "Start"]));
    is_silent(visitor.see("17 shots, in a challenge"));
}

#[test]
fn only_digits_start_typing_in_the_heal_box() {
    let mut visitor = smith(&Disk::default());
    assert_eq!(typed(visitor.send("wasd".chars().map(Event::Typed)), "Hp to heal"), "");
    assert_eq!(typed(visitor.send("25".chars().map(Event::Typed)), "Hp to heal"), "25");
}

#[test]
fn a_warrior_with_no_name_of_their_own_gets_one_that_is_not_in_use() {
    let mut visitor = smith(&Disk::default());
    let recruit = ["New warrior", "Create warrior"];
    visitor.press_all(&recruit).press_all(&recruit);
    visitor
        .press_all(&["Warriors", "Sailor 2", "Warriors", "Remove", "Remove"])
        .press_all(&recruit);
    let names = visitor.save().forge.warriors.iter().map(|entry| entry.warrior.name().spoken());
    assert_eq!(Vec::from_iter(names), ["Sailor", "Sailor 3", "Sailor 4"]);
}

#[test]
fn share_says_copied_only_once_the_link_has_been() {
    let mut visitor = Visitor::open("game=monster");
    // With no window there is no clipboard.
    visitor.press_all(&["Finish", "Share"]).hear("cannot copy");
    visitor.send([Event::Copied(true)]).hear("Copied").see("Copied. Paste it anywhere");
    assert!(!visitor.press("Copy").hear("cannot copy").has("Copied. Paste it anywhere"));
}

#[test]
fn a_run_of_41_days_outlives_a_daily_under_a_wrong_clock() {
    let mut save: Value = json!({ "format": "sink-or-swarm", "version": 1 });
    let daily = json!({ "day": TODAY.0 - 1, "score": 5, "slowed": false, "days_running": 41 });
    save["voyage"] = json!({ "daily": daily, "most_days_running": 41 });
    for wrong in [0, TODAY.0 - 365, TODAY.0 + 3, TODAY.0 + 4000] {
        for (right, running) in [(TODAY.0, 42), (TODAY.0 + 1, 43)] {
            let disk = Disk::holding(save.to_string());
            for day in [wrong, right] {
                let mut visitor = Visitor::on(Day(day), &disk, "game=voyage");
                visitor.press_all(&["Daily Voyage", "Random", "Start", "Abandon", "Abandon"]);
                visitor.wait(2.0).press("Sail again");
            }
            Visitor::on(Day(right), &disk, "game=voyage")
                .first_named(&format!("{running} days running"));
        }
    }
}

#[test]
fn the_harbour_says_when_the_next_daily_comes() {
    let mut visitor = Visitor::open("game=voyage");
    let midnight = u64::from(TODAY.0 + 1) * 86_400;
    for (seconds_before, words) in [(6 * 3600, "6 hours"), (1500, "25 minutes"), (1, "1 minute")] {
        visitor.app.set_clock(Moment(midnight - seconds_before));
        assert!(visitor.send([]).first_named("Daily").ends_with(&format!("Next in {words}")));
    }
}
