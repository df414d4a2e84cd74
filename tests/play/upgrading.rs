//! Real saves from each released version of the format open whole, and play on.

use crate::battleship::{A_REPLY, ship_squares, shoot, shots};
use crate::chests::empty_every_chest;
use crate::collecting::big_save;
use crate::sailing::{runs_by_level, sail_until, voyage};
use crate::saving::VERSION_1;
use crate::visitor::{Disk, SECONDS_A_DAY, TODAY, Visitor};
use serde_json::{Value, json};
use sink_or_swarm::platform::Event;
use sink_or_swarm::rules::battleship::Side;
use sink_or_swarm::rules::calendar::Moment;
use sink_or_swarm::save::{VERSION, format};
use std::fs;

pub const FORGE_FIGHT: &str = "/in_progress/fight/fight";
pub const BOARDING: &str = "/in_progress/voyage/voyage/stage/fighting";

pub fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/{name}.json")).unwrap()
}

/// The name and the text of every save that the first release made.
pub fn version_1_saves() -> Vec<(String, String)> {
    let mut saves = vec![("save-v1".into(), VERSION_1.into())];
    for file in fs::read_dir("tests/fixtures/v1").unwrap() {
        let path = file.unwrap().path();
        saves.push((path.display().to_string(), fs::read_to_string(path).unwrap()));
    }
    saves.sort();
    assert_eq!(saves.len(), 21);
    saves
}

pub fn open(name: &str, game: &str) -> Visitor {
    let mut visitor = Visitor::with(&Disk::holding(fixture(name)), "");
    assert_eq!(visitor.status(), "", "{name}");
    visitor.press(game);
    visitor
}

/// A number, a string or a boolean, and the JSON pointer to it.
struct Leaf {
    pointer: String,
    value: Value,
}

fn leaves(value: &Value, pointer: &str) -> Vec<Leaf> {
    let mut found = Vec::new();
    match value {
        Value::Object(fields) => {
            for (name, field) in fields {
                found.extend(leaves(field, &format!("{pointer}/{name}")));
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                found.extend(leaves(item, &format!("{pointer}/{index}")));
            }
        }
        Value::Null => {}
        _ => found.push(Leaf { pointer: pointer.to_owned(), value: value.clone() }),
    }
    found
}

/// What becomes of these is tested in `earlier_rules`.
fn is_part_of_a_fight_that_is_made_anew(pointer: &str, old: &Value) -> bool {
    let is_in_a_raid = old.pointer(&format!("{BOARDING}/foe")) == Some(&json!("robots"));
    pointer.starts_with(FORGE_FIGHT)
        || pointer.starts_with(BOARDING)
        || pointer == "/forge/crew"
        || (is_in_a_raid && pointer.starts_with("/in_progress/voyage/voyage/warrior"))
}

#[test]
fn every_value_of_a_version_1_save_is_in_the_new_one() {
    let moved = [
        ("slowed", "assisted"),
        ("/voyage/daily/", "/voyage/dailies/0/"),
        ("/given_seed", "/origin/challenge/seed"),
        ("/kind/daily", "/origin/daily/day"),
        ("battleship/stage/placing/0", "battleship/stage/placing/terms"),
        ("battleship/stage/placing/1", "battleship/stage/placing/placement"),
        ("battleship/stage/placing/terms/level", "battleship/level"),
        ("battleship/stage/firing/terms/level", "battleship/level"),
        ("battleship/stage/firing/seed", "battleship/seed"),
        ("voyage/game/terms/level", "voyage/level"),
        ("voyage/game/seed", "voyage/seed"),
        ("placing/terms/options", "placing/options"),
        ("firing/terms/options", "firing/options"),
        ("game/terms/options", "game/options"),
        ("person_fleet", "first_fleet"),
        ("computer_fleet", "second_fleet"),
        ("/repaired/0", "/repaired/before"),
        ("/repaired/1", "/repaired/after"),
        ("/stage/forge", "/stage/forge/has_repaired"),
    ];
    for (name, text) in version_1_saves() {
        let disk = Disk::holding(text.clone());
        assert_eq!(Visitor::with(&disk, "").status(), "", "{name}");
        let old: Value = serde_json::from_str(&text).unwrap();
        let new = disk.json();
        assert_eq!(new["version"], VERSION);
        for Leaf { mut pointer, value } in leaves(&old, "") {
            // What a run's kind has become is tested by playing it.
            if pointer == "/version" || pointer == "/in_progress/voyage/kind" {
                continue;
            }
            if is_part_of_a_fight_that_is_made_anew(&pointer, &old) {
                continue;
            }
            if pointer.ends_with("/resigned") && !pointer.contains("/recent/") {
                assert_eq!(new.pointer(&pointer) == Some(&json!("first")), value == true);
                continue;
            }
            for (from, to) in moved {
                pointer = pointer.replace(from, to);
            }
            if let Some(rest) = pointer.strip_prefix("/battleship/memory/") {
                pointer = format!("/battleship/memory/{}", rest.replacen('/', "/fleet/", 1));
            }
            if pointer.starts_with("/voyage/tallies") {
                pointer = pointer.replace("/best_", "/earlier_best_");
            }
            assert_eq!(new.pointer(&pointer), Some(&value), "{pointer} in {name}");
        }
    }
}

#[test]
fn the_old_save_is_kept_untouched_once_and_an_import_gives_the_same_game() {
    for (name, text) in version_1_saves() {
        let disk = Disk::holding(text.clone());
        Visitor::with(&disk, "");
        let mut again = Visitor::with(&disk, "");
        assert_eq!(disk.all("save."), [text.as_bytes()], "{name}");
        assert_eq!(format::read_import(text.as_bytes()).as_ref(), Ok(again.save()));
        again.press_all(&["Settings", "Old saves"]).see("Before the game's update");
        again.see("2026-12-25 18:00 UTC");
    }
}

#[test]
fn a_save_of_the_current_version_opens_and_is_written_back_the_same() {
    let text = fixture(&format!("save-v{VERSION}"));
    let disk = Disk::holding(text.clone());
    let visitor = Visitor::with(&disk, "");
    assert_eq!(disk.all(""), [text.as_bytes()]);
    assert_eq!(format::write_export(visitor.save()), text.trim_end());
}

#[test]
fn a_voyage_from_any_stage_resumes_there_and_sails_to_an_ending_that_counts() {
    for (name, shown) in [
        ("voyage-placing", "Ocean D7: Battleship"),
        ("voyage-chart", "Your turn"),
        ("voyage-hold", "Dare 2 of 3?"),
        ("voyage-boarding", "Ship 3 of 5"),
        ("voyage-raid", "Paused"),
        ("voyage-forge", "Repair"),
        ("daily-first-try", "Your turn"),
    ] {
        let mut visitor = open(&format!("v1/{name}"), "Voyage");
        empty_every_chest(&mut visitor);
        visitor.see(shown);
        let before: u32 = runs_by_level(&visitor).iter().sum();
        if visitor.has("Resume") {
            visitor.press("Resume");
        } else if visitor.has("Start") {
            visitor.press_all(&["Random", "Start"]);
        }
        sail_until(&mut visitor, "Sail again");
        let after: u32 = runs_by_level(&visitor).iter().sum();
        assert_eq!(after, before + 1, "{name}");
    }
}

#[test]
fn each_ending_still_tells_its_story_and_leads_to_the_harbour() {
    for (name, headline) in [
        ("victory", "Victory!"),
        ("sunk", "Sunk"),
        ("slain", "Slain"),
        ("overrun", "Swarmed"),
        ("abandoned", "Turned back"),
    ] {
        let mut visitor = open(&format!("v1/ending-{name}"), "Voyage");
        let score = format!("Score: {}", voyage(&visitor).score());
        visitor.see(headline).see(&score);
        visitor.wait(1.0).press("Harbour").see("Set sail");
    }
    open("v1/ending-slain", "Voyage").see("A challenge: no record (assisted)");
}

#[test]
fn the_run_of_days_goes_on_and_a_second_try_stays_one() {
    let mut visitor = open("v1/daily-second-try", "Voyage");
    visitor.wait(0.5).press_all(&["Abandon", "Abandon"]).see("Another try at the daily: no record");
    visitor.wait(2.0).press("Harbour").see_a_control_with("3 days running, best 3");
}

#[test]
fn a_forge_fight_goes_on_to_its_end() {
    let mut visitor = open("v1/forge-fight", "Forge");
    visitor.see("Paused").see("Weapon: Staff of ice");
    visitor.press("Resume").wait_for("Defeat", 120);
    assert!(visitor.save().forge.warrior().unwrap().is_dead());
}

fn first_free_target(visitor: &Visitor) -> String {
    for node in visitor.nodes() {
        if node.name.starts_with("Target") && node.name.ends_with("unknown") {
            return node.name.clone();
        }
    }
    panic!("every square has been chosen or shot at");
}

#[test]
fn battleship_goes_on_from_any_stage() {
    let mut visitor = open("v1/battleship-placing", "Battleship");
    visitor.see("Ocean C6: Battleship").press("Ocean B7: empty").hear("would touch");

    open("v1/battleship-won", "Battleship").press_all(&["Coach", "My shots"]).see("Shot 1 of 17");

    let mut visitor = open("v1/battleship-challenge", "Battleship");
    // The first has been hit already.
    for square in ship_squares(&visitor).into_iter().skip(1) {
        visitor.wait(A_REPLY);
        shoot(&mut visitor, square);
    }
    visitor.see("Ann wins");
    assert_eq!(visitor.save().battleship.tallies, []);

    for name in ["v1/salvo-before-the-reply", "v1/salvo-mid-turn"] {
        let mut visitor = open(name, "Battleship");
        visitor.wait(A_REPLY);
        while !visitor.has("Play again") {
            let square = first_free_target(&visitor);
            visitor.press(&square).wait(A_REPLY);
        }
        assert_eq!(shots(&visitor, Side::Own)[4], "I9");
        visitor.wait(1.0).press_all(&["Change level", "Records"]);
        visitor.see("Beat the Admiral in 17 shots").see("Resigned to the Admiral after 0 shots");
    }
}

/// The first release looks under this name for the format and the version, and if the version is
/// over 1 it writes nothing more.
#[test]
fn a_tab_of_the_first_release_finds_a_newer_save_however_large_that_is() {
    for text in [VERSION_1.to_owned(), big_save(100)] {
        let disk = Disk::holding(text);
        Visitor::with(&disk, "");
        assert_eq!(disk.json()["format"], "sink-or-swarm");
        assert!(disk.json()["version"].as_u64().unwrap() > 1);
    }
}

#[test]
fn an_old_tab_that_writes_at_the_very_moment_of_the_update_costs_nothing() {
    let disk = Disk::holding(big_save(40));
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.press_all(&["Undead", "Finish"]);
    let mut late: Value = serde_json::from_str(&big_save(40)).unwrap();
    late["records"] = json!({ "dodge_best": 77 });
    disk.put("save", late.to_string());
    visitor.send([Event::StorageChanged]);
    Visitor::with(&disk, "").see("Monster Maker, 41 monsters").see("RobotDodge, Best 77 s");
}

#[test]
fn a_2_mb_save_is_updated_and_kept_within_a_browsers_5_mb() {
    let old = big_save(1000);
    assert!(old.len() > 2_000_000);
    let disk = Disk::holding(old.clone());
    disk.contents().quota = Some(5_000_000);
    assert_eq!(Visitor::with(&disk, "").status(), "");
    assert!(disk.all("save.version-1") == [old.as_bytes()]);
    Visitor::with(&disk, "").see("Monster Maker, 1000 monsters");
}

#[test]
fn with_no_room_for_the_update_the_old_save_is_left_as_it_is_until_room_is_made() {
    let old = big_save(100);
    let disk = Disk::holding(old.clone());
    disk.put("save.before-import", old.clone());
    disk.contents().quota = Some(old.len() * 5 / 2);
    let before = disk.files();
    let mut visitor = Visitor::with(&disk, "");
    visitor.hear("cannot save").hear("can be deleted to make room").press("Dismiss");
    visitor.press_all(&["Monster Maker", "Undead", "Finish"]);
    assert!(disk.files() == before);
    visitor.press_all(&["Settings", "Old saves", "Delete", "Delete"]);
    Visitor::with(&disk, "").see("Monster Maker, 101 monsters");
}

#[test]
fn a_large_old_save_with_a_damaged_part_is_updated_in_as_little_room() {
    let mut old: Value = serde_json::from_str(&big_save(1000)).unwrap();
    old["settings"] = json!({ "volume": "loud" });
    let old = old.to_string();
    let disk = Disk::holding(old.clone());
    disk.contents().quota = Some(5_000_000);
    Visitor::with(&disk, "").hear("Part of your save").hear("is kept untouched");
    assert!(disk.all("save.unreadable") == [old.as_bytes()]);
    assert_eq!(Visitor::with(&disk, "").see("Monster Maker, 1000 monsters").status(), "");
}

#[test]
fn a_kill_during_an_update_in_little_room_leaves_a_whole_save() {
    let old = big_save(40);
    for steps in 0..100 {
        let disk = Disk::holding(old.clone());
        disk.contents().quota = Some(old.len() * 5 / 2);
        disk.contents().steps_left = Some(steps);
        let is_done = Visitor::with(&disk, "").status().is_empty();
        Visitor::with(&disk.twin(), "").see("Monster Maker, 40 monsters");
        if is_done {
            return;
        }
    }
    panic!("the update never ended");
}

#[test]
fn an_update_that_has_no_room_is_not_tried_again_at_every_move() {
    let old = big_save(100);
    let disk = Disk::holding(old.clone());
    disk.contents().quota = Some(old.len() * 3 / 2);
    let mut visitor = Visitor::with(&disk, "game=monster");
    disk.contents().quota = None;
    visitor.press("Undead");
    assert!(disk.all("") == [old.as_bytes()]);
    visitor.app.set_clock(Moment(u64::from(TODAY.0 + 1) * SECONDS_A_DAY));
    visitor.press("Finish");
    Visitor::with(&disk, "").see("Monster Maker, 101 monsters");
}
