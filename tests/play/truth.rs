//! What the game says is so.

use crate::battleship::{computer_fleet, firing, lose, shoot, shots, target, win};
use crate::disk::Disk;
use crate::forge::{flail, smith};
use crate::links::shared;
use crate::sailing::{START_AND_GIVE_UP, sail_until, set_sail, voyage};
use crate::visitor::{SECONDS_A_DAY, SECONDS_AN_HOUR, TODAY, Visitor, read_link};
use serde_json::json;
use sink_or_swarm::platform::{Event, Key};
use sink_or_swarm::rules::battleship::{ShipKind, Side};
use sink_or_swarm::rules::calendar::{Day, Moment};

fn salvo(disk: &Disk) -> Visitor {
    let mut visitor = Visitor::with(disk, "game=battleship");
    visitor.press_all(&["Salvo", "Play now", "Random", "Start"]);
    visitor
}

#[test]
fn a_win_is_told_with_the_winners_count_of_shots() {
    let mut visitor = Visitor::open("game=battleship&seed=3");
    visitor.press_all(&["Salvo", "Play now", "Random", "Start"]);
    lose(&mut visitor);
    let winners = shots(&visitor, Side::Enemy).len();
    assert_ne!(winners, shots(&visitor, Side::Own).len());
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
    visitor.wait_for("Game over", 400).see_one_starting("Best, assisted: ");
    assert_eq!(visitor.save().records.dodge_best, 2);

    let mut visitor = set_sail(&Disk::default(), "");
    sail_until(&mut visitor, "Sail again");
    let tally = visitor.save().voyage.tallies[0];
    assert_eq!(tally.best_score, 0);
    assert_eq!(tally.best_assisted, voyage(&visitor).score());
    assert!(visitor.has_text_ending("(assisted)"));
    visitor.wait(2.0);
    assert!(read_link(&shared(&mut visitor)).link.is_assisted);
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
    let fleet = computer_fleet(&visitor);
    for ship in [ShipKind::Cruiser, ShipKind::Destroyer] {
        let berth = fleet.placement().berth(ship).unwrap();
        for square in berth.squares(ship) {
            shoot(&mut visitor, square);
        }
    }
    let call = "says: You sunk my Cruiser and Destroyer";
    assert!(visitor.has_text_ending(call));
    assert!(visitor.on_phone().has_text_ending(call));
}

#[test]
fn a_salvos_picks_outlive_a_restart_and_a_full_one_still_waits_for_fire() {
    let disk = Disk::default();
    let mut visitor = salvo(&disk);
    for square in ["A1", "C3", "E5", "G7"] {
        visitor.press(&target(square));
    }

    let mut visitor = Visitor::with(&disk, "game=battleship").on_phone();
    visitor.see("Your turn (4/5)").see("Target G7: unknown, chosen").press("Target I9: unknown");

    let mut visitor = Visitor::with(&disk, "game=battleship");
    visitor.wait(1.0);
    assert!(shots(&visitor, Side::Own).is_empty());
    visitor.press("Fire");
    assert_eq!(shots(&visitor, Side::Own), ["A1", "C3", "E5", "G7", "I9"]);

    Visitor::with(&disk, "game=battleship").wait(1.0).see_one_starting("Your turn (0/");
}

#[test]
fn with_mark_on_a_typed_or_aimed_square_is_marked() {
    let mut visitor = firing(&Disk::default(), "").on_phone();
    visitor.press_all(&["Target C3: unknown", "Mark", "Fire"]);
    visitor.see("Target C3: unknown, marked empty");
    visitor.fill("Square", "b7").key(Key::Enter).wait(1.0).see("Target B7: unknown, marked empty");
    visitor.fill("Square", "z9").key(Key::Enter).hear("no such square");
    assert!(shots(&visitor, Side::Own).is_empty());
}

#[test]
fn the_records_open_on_rules_that_have_some_and_offer_the_others() {
    let mut visitor = firing(&Disk::default(), "");
    visitor.press_all(&["Resign", "Resign"]).wait(2.0);
    visitor.press_all(&["Change level", "Salvo", "Records"]);
    visitor.see("By the usual rules").see("Captain: won 0, lost 1");
    visitor.see("Resigned to the Captain after 0 shots");
    visitor.press_all(&["Salvo", "Silent hits"]);
    visitor.see("With silent hits, salvo").see("Captain: won 0, lost 0");
    visitor.press("Back");
    assert_eq!(visitor.control("Silent hits").pressed, Some(false));
}

#[test]
fn a_trial_earns_no_feat_where_the_same_fight_in_the_forge_does() {
    let mut visitor = smith(&Disk::default());
    visitor.press_all(&["Enchant god"; 12]).press_all(&["Menu", "Monster Maker"]);
    visitor.press_all(&["Fire", "Flying", "Lasers", "Poison", "Finish"]).wait(1.0);
    let before = visitor.disk.files();
    visitor.press("Fight it");
    flail(&mut visitor);
    visitor.see("Victory!");
    assert!(visitor.disk.files() == before);

    visitor.press_all(&["Menu", "Forge", "Choose a foe"]);
    visitor.press_all(&["Poison Flying Firey Alien with Lasers", "Fight"]);
    flail(&mut visitor);
    visitor.press_all(&["Menu", "Feats"]);
    visitor.see("Full House, earned: Beat a crew with Fire, Flying, Lasers and Poison");
}

#[track_caller]
fn assert_no_word_of_a_seed(visitor: &Visitor) {
    for node in visitor.nodes() {
        assert!(!node.name.contains("seed"), "{}", node.name);
    }
}

#[test]
fn no_screen_speaks_of_a_seed_to_a_player_who_follows_a_link_or_tries_the_daily_again() {
    let disk = Disk::default();
    let mut visitor = Visitor::with(&disk, "game=voyage");
    for standing in ["The daily Voyage of 2026-12-25", "Another try at the daily: no record"] {
        visitor.press("Daily Voyage").press_all(&START_AND_GIVE_UP).see(standing);
        assert_no_word_of_a_seed(&visitor);
        visitor.wait(2.0).press("Harbour");
    }
    visitor.press("Set sail");
    assert_no_word_of_a_seed(&firing(&disk, ""));

    let mut visitor = Visitor::with(&disk, "game=voyage&seed=4");
    visitor.see("Abandon this Voyage?");
    assert_no_word_of_a_seed(&visitor);
    visitor.press("Abandon");
    assert_no_word_of_a_seed(&visitor);

    let mut visitor = Visitor::with(&disk, "game=battleship&seed=4");
    visitor.see("Start a new game?");
    assert_no_word_of_a_seed(&visitor);
    visitor.press_all(&["Start afresh", "Play now", "Random", "Start"]);
    win(&mut visitor);
    visitor.see("17 shots, in a challenge");
    assert_no_word_of_a_seed(&visitor);
}

#[test]
fn only_digits_start_typing_in_the_heal_box() {
    let mut visitor = smith(&Disk::default());
    visitor.type_in("wasd");
    assert_eq!(visitor.text_in("Hp to heal"), "");
    visitor.type_in("25");
    assert_eq!(visitor.text_in("Hp to heal"), "25");
}

#[test]
fn a_warrior_with_no_name_of_their_own_gets_one_that_is_not_in_use() {
    let mut visitor = smith(&Disk::default());
    let recruit = ["New warrior", "Create warrior"];
    visitor.press_all(&recruit).press_all(&recruit);
    visitor.press_all(&["Warriors", "Sailor 2", "Warriors", "Remove", "Remove"]);
    visitor.press_all(&recruit);
    let warriors = &visitor.save().forge.warriors;
    let names: Vec<_> = warriors.iter().map(|entry| entry.warrior.name().spoken()).collect();
    assert_eq!(names, ["Sailor", "Sailor 3", "Sailor 4"]);
}

#[test]
fn share_says_copied_only_once_the_link_has_been() {
    let mut visitor = Visitor::open("game=monster");
    // With no window there is no clipboard.
    visitor.press_all(&["Finish", "Share"]).hear("cannot copy");
    visitor.send([Event::Copied(true)]).hear("Copied").see("Copied. Paste it anywhere");
    visitor.press("Copy").hear("cannot copy");
    assert!(!visitor.has("Copied. Paste it anywhere"));
}

#[test]
fn a_run_of_41_days_outlives_a_daily_under_a_wrong_clock() {
    let Day(today) = TODAY;
    let save = json!({
        "format": "sink-or-swarm",
        "version": 1,
        "voyage": {
            "daily": { "day": today - 1, "score": 5, "slowed": false, "days_running": 41 },
            "most_days_running": 41,
        },
    });
    for wrong_day in [0, today - 365, today + 3, today + 4000] {
        for (right_day, days_running) in [(today, 42), (today + 1, 43)] {
            let disk = Disk::holding(save.to_string());
            for day in [wrong_day, right_day] {
                let mut visitor = Visitor::on(Day(day), &disk, "game=voyage");
                visitor.press("Daily Voyage").press_all(&START_AND_GIVE_UP);
                visitor.wait(2.0).press("Harbour");
            }
            let mut later = Visitor::on(Day(right_day), &disk, "game=voyage");
            later.see_a_control_with(&format!("{days_running} days running"));
        }
    }
}

#[test]
fn the_harbour_says_when_the_next_daily_comes() {
    let mut visitor = Visitor::open("game=voyage");
    let midnight = u64::from(TODAY.0 + 1) * SECONDS_A_DAY;
    for (seconds_before, words) in
        [(6 * SECONDS_AN_HOUR, "6 hours"), (25 * 60, "25 minutes"), (1, "1 minute")]
    {
        visitor.app.set_clock(Moment(midnight - seconds_before));
        visitor.send([]);
        assert!(visitor.first_named("Daily").ends_with(&format!("Next in {words}")));
    }
}
