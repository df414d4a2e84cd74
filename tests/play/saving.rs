use crate::battleship::firing;
use crate::visitor::{Disk, Visitor};
use serde_json::{Value, json};

pub const VERSION_1: &str = include_str!("../fixtures/save-v1.json");

pub fn edited(pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

#[test]
fn a_version_1_save_opens_whole() {
    let disk = Disk::holding(VERSION_1);
    let mut visitor = Visitor::with(&disk, "");
    assert_eq!(visitor.status(), "");
    visitor.see("RobotDodge, Best 3 s").press("Battleship").see("Zoë 海").see("Your turn");
    assert!(!visitor.has("Target B7: unknown"));
    visitor.press_all(&["Menu", "Monster Maker"]).see("Name: Poison Undead");
    visitor.press("Bestiary").see("Flying Firey Beast");
    visitor.press_all(&["Menu", "Forge"]).see("Paused").see("Weapon: Axe of ice");
    visitor.press_all(&["Menu", "Voyage"]).see("Paused").see("Foes left: 15");
}

#[test]
fn a_save_from_another_editor_opens_the_same() {
    let pretty = format!("{:#}", serde_json::from_str::<Value>(VERSION_1).unwrap());
    let marked = format!("\u{feff}{}", pretty.replace('\n', "\r\n"));
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let plain = Visitor::with(&Disk::holding(VERSION_1), "");
    for bytes in [marked.into_bytes(), little, big] {
        assert_eq!(Visitor::with(&Disk::holding(bytes), "").save(), plain.save());
    }
}

#[test]
fn an_unreadable_save_is_kept_aside_untouched_and_the_player_is_told() {
    for (text, cause) in [
        (VERSION_1[..100].to_owned(), "cut short"),
        ("hello".into(), "not JSON"),
        ("[]".into(), "not a Sink or Swarm save"),
        ("[".repeat(100_000), "nested too deeply"),
        (" ".repeat(5_000_001), "over 5 MB"),
        (edited("/settings/volume", json!(101)), "volume"),
        (edited("/records/dodge_best", json!(-1)), "in the records"),
        (edited("/name", json!("x".repeat(25))), "24 characters"),
        (edited("/bestiary/0/abilities", json!(vec!["fire"; 101])), "limit of 100"),
    ] {
        let disk = Disk::holding(text.clone());
        let mut visitor = Visitor::with(&disk, "");
        visitor.hear("could not be read").hear(cause).press_all(&["Monster Maker", "Finish"]);
        assert_eq!(disk.all("save.unreadable"), [text.into_bytes()]);
    }
}

#[test]
fn a_damaged_game_in_progress_costs_nothing_else() {
    let disk = Disk::holding(edited(
        "/in_progress/battleship/stage/firing/shots",
        json!(["A1", "A1", "A1"]),
    ));
    let mut visitor = Visitor::with(&disk, "");
    visitor
        .hear("in the Battleship game under way")
        .see("RobotDodge, Best 3 s")
        .see("Monster Maker, 2 monsters");
    visitor.press("Monster Maker").see("Name: Poison Undead");
    assert_eq!(disk.all("save.unreadable").len(), 1);
}

#[test]
fn a_damaged_save_on_a_full_disk_is_set_aside_and_saved_at_the_next_change_with_room() {
    let damaged = edited("/in_progress/fight/fight/crew", json!(0));
    let disk = Disk::holding(damaged.clone());
    disk.0.borrow_mut().is_full = true;
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.hear("cannot save").press("Fire");
    assert_eq!(disk.all(""), [damaged.as_bytes()]);
    disk.0.borrow_mut().is_full = false;
    visitor.press("Finish");
    assert_eq!(disk.all("save."), [damaged.as_bytes()]);
    assert_eq!(Visitor::with(&disk, "").see("Monster Maker, 3 monsters").status(), "");
}

#[test]
fn a_damaged_part_or_a_monster_that_was_stored_twice_costs_nothing_else() {
    let alien = json!({ "base": "alien", "abilities": [] });
    let beast = json!({ "base": "beast", "abilities": [] });
    for text in [
        edited("/settings/volume", json!("loud")),
        edited("/bestiary", json!([alien, beast, alien])),
    ] {
        let mut visitor = Visitor::with(&Disk::holding(text), "");
        visitor.hear("Part of your save").see("Monster Maker, 2 monsters").see("Forge, Resume");
    }
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let newer = edited("/version", json!(999));
    let disk = Disk::holding(newer.clone());
    let mut visitor = Visitor::with(&disk, "");
    visitor.hear("cannot save").hear("newer version").press_all(&[
        "Monster Maker",
        "Fire",
        "Finish",
    ]);
    visitor.see("Name: Firey Alien");
    assert_eq!(disk.all(""), [newer.into_bytes()]);
}

#[test]
fn full_storage_is_mentioned_once_and_catches_up_when_there_is_room() {
    let disk = Disk::default();
    disk.0.borrow_mut().is_full = true;
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.press("Fire").hear("cannot save").press("Finish").see("Name: Firey Alien");
    assert!(!visitor.status().contains("cannot save"));
    disk.0.borrow_mut().is_full = false;
    visitor.press_all(&["New monster", "Beast"]);
    assert_eq!(Visitor::with(&disk, "").save().bestiary.len(), 1);
}

#[test]
fn two_tabs_add_to_each_other() {
    let disk = Disk::default();
    let [mut one, mut two] = ["game=monster"; 2].map(|query| Visitor::with(&disk, query));
    firing(&disk, "");
    Visitor::with(&disk, "game=dodge").wait(2.5);
    one.press_all(&["Beast", "Finish"]);
    two.press_all(&["Undead", "Finish"]);
    Visitor::with(&disk, "")
        .see("Monster Maker, 2 monsters")
        .see("RobotDodge, Best 2 s")
        .see("Battleship, Resume");
}

#[test]
fn settings_are_saved_as_they_change() {
    let disk = Disk::default();
    Visitor::with(&disk, "").press_all(&["Settings", "Volume", "Mute", "Shake", "Flashes"]);
    let settings = Visitor::with(&disk, "").save().settings;
    assert_eq!((settings.volume, settings.muted), (50, true));
    assert_eq!((settings.shake, settings.flashes), (Some(false), Some(false)));
}

#[test]
fn what_could_not_be_stored_survives_another_tabs_write() {
    let disk = Disk::default();
    disk.0.borrow_mut().is_full = true;
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.press_all(&["Beast", "Finish"]);
    disk.0.borrow_mut().is_full = false;
    Visitor::with(&disk, "game=monster").press_all(&["Undead", "Finish"]);
    visitor.press_all(&["New monster", "Fire"]);
    Visitor::with(&disk, "").see("Monster Maker, 2 monsters");
}
