//! The save: opening it, surviving damage and a full disk, and sharing it between tabs.

use crate::battleship::firing;
use crate::collecting::big_save;
use crate::visitor::{Disk, Visitor};
use serde_json::{Value, json};
use sink_or_swarm::rules::calendar::Moment;
use sink_or_swarm::save::Store;

pub const VERSION_1: &str = include_str!("../fixtures/save-v1.json");

/// The version 1 save, with another value at this JSON pointer.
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
    visitor.see("RobotDodge, Best 3 s");
    visitor.press("Battleship").see("Zoë 海").see("Your turn");
    assert!(!visitor.has("Target B7: unknown"));
    visitor.press_all(&["Menu", "Monster Maker"]).see("Name: Poison Undead");
    visitor.press("Bestiary").see("Flying Firey Beast");
    visitor.press_all(&["Menu", "Forge"]).see("Paused").see("Weapon: Axe of ice");
    visitor.press_all(&["Menu", "Voyage"]).see("Paused").see("Foes left: 72");
}

#[test]
fn a_save_from_another_editor_opens_the_same() {
    let save: Value = serde_json::from_str(VERSION_1).unwrap();
    let pretty = serde_json::to_string_pretty(&save).unwrap();
    let marked = format!("\u{feff}{}", pretty.replace('\n', "\r\n"));
    let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let plain = Visitor::with(&Disk::holding(VERSION_1), "");
    for bytes in [marked.into_bytes(), little_endian, big_endian] {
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
    let repeated_shots = json!(["A1", "A1", "A1"]);
    let disk = Disk::holding(edited("/in_progress/battleship/stage/firing/shots", repeated_shots));
    let mut visitor = Visitor::with(&disk, "");
    visitor.hear("in the Battleship game under way");
    visitor.see("RobotDodge, Best 3 s").see("Monster Maker, 2 monsters");
    visitor.press("Monster Maker").see("Name: Poison Undead");
    assert_eq!(disk.all("save.unreadable").len(), 1);
}

#[test]
fn a_damaged_save_on_a_full_disk_is_set_aside_and_saved_at_the_next_change_with_room() {
    let damaged = edited("/in_progress/fight/fight/crew", json!(0));
    let disk = Disk::holding(damaged.clone());
    disk.contents().is_full = true;
    let mut visitor = Visitor::with(&disk, "game=monster");
    assert!(!visitor.status().contains("is kept"));
    visitor.hear("cannot save").press("Fire");
    assert_eq!(disk.all(""), [damaged.as_bytes()]);
    disk.contents().is_full = false;
    visitor.press("Finish");
    assert_eq!(disk.all("save."), [damaged.as_bytes()]);
    let mut later = Visitor::with(&disk, "");
    later.see("Monster Maker, 3 monsters");
    assert_eq!(later.status(), "");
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
    visitor.hear("cannot save").hear("newer version");
    visitor.press_all(&["Monster Maker", "Fire", "Finish"]).see("Name: Firey Alien");
    assert_eq!(disk.all(""), [newer.into_bytes()]);
}

#[test]
fn full_storage_is_mentioned_once_and_catches_up_when_there_is_room() {
    let disk = Disk::default();
    disk.contents().is_full = true;
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.press("Fire").hear("cannot save").press("Finish").see("Name: Firey Alien");
    assert!(!visitor.status().contains("cannot save"));
    disk.contents().is_full = false;
    visitor.press_all(&["New monster", "Beast"]);
    assert_eq!(Visitor::with(&disk, "").save().bestiary.len(), 1);
}

#[test]
fn two_tabs_add_to_each_other() {
    let disk = Disk::default();
    let mut one = Visitor::with(&disk, "game=monster");
    let mut two = Visitor::with(&disk, "game=monster");
    firing(&disk, "");
    Visitor::with(&disk, "game=dodge").wait(2.5);
    one.press_all(&["Beast", "Finish"]);
    two.press_all(&["Undead", "Finish"]);
    let mut later = Visitor::with(&disk, "");
    later.see("Monster Maker, 2 monsters").see("RobotDodge, Best 2 s").see("Battleship, Resume");
}

#[test]
fn settings_are_saved_as_they_change() {
    let disk = Disk::default();
    Visitor::with(&disk, "").press_all(&["Settings", "Volume", "Mute", "Shake", "Flashes"]);
    let settings = Visitor::with(&disk, "").save().settings;
    assert_eq!(settings.volume, 50);
    assert!(settings.muted);
    assert_eq!(settings.shake, Some(false));
    assert_eq!(settings.flashes, Some(false));
}

#[test]
fn what_could_not_be_stored_survives_another_tabs_write() {
    let disk = Disk::default();
    disk.contents().is_full = true;
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.press_all(&["Beast", "Finish"]);
    disk.contents().is_full = false;
    Visitor::with(&disk, "game=monster").press_all(&["Undead", "Finish"]);
    visitor.press_all(&["New monster", "Fire"]);
    Visitor::with(&disk, "").see("Monster Maker, 2 monsters");
}

fn disk_with_pages() -> Disk {
    let disk = Disk::holding(big_save(40));
    Visitor::with(&disk, "");
    assert!(!disk.all("save.page-").is_empty());
    disk
}

#[test]
fn the_pages_of_a_head_that_cannot_be_read_are_kept_and_exported_with_it() {
    let damages: [fn(&mut Vec<u8>); 2] = [|head| head.truncate(30), |head| head[5] = 0xff];
    for damage in damages {
        let disk = disk_with_pages();
        let pages = disk.all("save.page-");
        damage(disk.contents().files.get_mut("save").unwrap());
        let mut store = Store::open(Box::new(disk.clone()), Moment(1));
        let [unreadable, before_the_update] = store.kept().try_into().unwrap();

        // Deleting anything clears out the pages that no save needs.
        store.delete_kept(&before_the_update).unwrap();
        assert!(disk.all("save.page-") == pages);
        let file = store.export_kept(&unreadable).unwrap();
        assert!(file.split(|&byte| byte == b'\n').skip(1).eq(&pages));

        store.delete_kept(&unreadable).unwrap();
        assert_eq!(disk.all("save.").len(), 0);
    }
}

#[test]
fn beside_a_newer_save_no_old_one_is_deleted() {
    let disk = disk_with_pages();
    disk.put("save", edited("/version", json!(999)));
    let before = disk.files();
    let mut store = Store::open(Box::new(disk.clone()), Moment(1));
    assert!(store.delete_kept(&store.kept()[0]).unwrap_err().contains("newer version"));
    assert!(disk.files() == before);
}

#[test]
fn the_browser_is_not_asked_to_keep_the_save_in_the_middle_of_a_fight() {
    let mut visitor = Visitor::with(&Disk::holding(VERSION_1), "game=dodge&seed=217");
    visitor.wait(1.0);
    assert!(!visitor.disk.contents().is_persistent);
    visitor.press("Pause");
    assert!(visitor.disk.contents().is_persistent);
}
