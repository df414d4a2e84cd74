//! Importing a file in Settings, and the saves that are set aside.

use crate::collecting::big_save;
use crate::saving::{VERSION_1, edited};
use crate::visitor::{Disk, Visitor};
use serde_json::{Value, json};
use sink_or_swarm::save::VERSION;

/// The player chooses this file to import.
fn offer(visitor: &mut Visitor, file: impl Into<Vec<u8>>) -> &mut Visitor {
    visitor.app.receive(Ok(file.into()));
    visitor.send([])
}

/// Someone with two monsters, who is in Settings.
fn collector(disk: &Disk) -> Visitor {
    let mut visitor = Visitor::with(disk, "game=monster");
    visitor.press_all(&["Alien", "Finish", "New monster", "Beast", "Finish", "Settings"]);
    visitor
}

#[test]
fn an_import_shows_what_it_replaces_and_can_be_undone_even_after_a_reload() {
    let disk = Disk::default();
    let mut visitor = collector(&disk);
    let before = visitor.save().clone();
    offer(&mut visitor, VERSION_1);
    visitor.see("Name: Sailor now, Zoë 海 in the file");
    visitor.see("Monsters: 2 now, 2 in the file").see("Warriors: 0 now, 1 in the file");
    visitor.press("Cancel");
    assert_eq!(visitor.save(), &before);
    offer(&mut visitor, VERSION_1);
    visitor.press_all(&["Replace", "Back to game"]).see("Name: Poison Undead");

    let mut later = Visitor::with(&disk, "");
    later.press_all(&["Settings", "Undo import"]).see("Warriors: 1 now, 0 (-1) in the old save");
    later.press("Cancel");
    assert_ne!(later.save(), &before);
    later.press_all(&["Undo import", "Replace"]);
    assert_eq!(later.save(), &before);
}

#[test]
fn with_nothing_stored_it_does_not_ask() {
    let mut visitor = Visitor::open("");
    visitor.press("Settings");
    offer(&mut visitor, VERSION_1).hear("Imported Zoë");
}

#[test]
fn a_file_that_cannot_be_used_names_the_cause_and_changes_nothing() {
    let disk = Disk::default();
    let mut visitor = collector(&disk);
    let before = disk.json();
    for (file, cause) in [
        (String::new(), "it is empty"),
        (VERSION_1[..300].into(), "cut short"),
        (r#"{"name": "left-pad"}"#.into(), "not a Sink or Swarm save"),
        (edited("/version", json!(VERSION + 1)), "newer version"),
        (edited("/forge/warriors/0/warrior/hp", json!(51)), "impossible"),
        (edited_today("/in_progress/fight/fight/muster/packs_sent", json!(999)), "impossible"),
        (edited("/in_progress/voyage/voyage/raids", json!(9)), "impossible"),
        (format!("{VERSION_1}{}", " ".repeat(5_000_000)), "over 5 MB"),
        ("{\"a\":".repeat(100_000), "nested too deeply"),
    ] {
        offer(&mut visitor, file).hear("That file was not imported").hear(cause);
        assert_eq!(disk.json(), before);
    }
}

/// A save of the current version, with one value changed.
fn edited_today(pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(include_str!("../fixtures/save-v2.json")).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

fn one_missile(speed: u32, damage: u32) -> Value {
    let body = json!({ "position": [9, 9], "previous": [9, 9], "radius": 9 });
    let blow = json!({ "damage": damage, "is_critical": false });
    json!([{ "body": body, "way": [speed, 0], "age": 0, "blow": blow, "hit": [] }])
}

#[test]
fn a_file_that_play_could_not_have_made_is_refused_in_a_players_words() {
    let fight = "/in_progress/fight/fight";
    let boarding = "/in_progress/voyage/voyage/stage/fighting";
    let alien = json!({ "base": "alien", "abilities": [] });
    let in_the_fight = "in the Forge's fight under way, some values are impossible";
    let in_the_voyage = "in the Voyage under way, some values are impossible";
    for (pointer, value, cause) in [
        (format!("{fight}/encounter/monsters"), json!([]), in_the_fight),
        (format!("{fight}/missiles"), one_missile(1, u32::MAX), in_the_fight),
        (format!("{fight}/missiles"), one_missile(900, 5), in_the_fight),
        (format!("{fight}/hero/reload"), json!(1e39), in_the_fight),
        (format!("{fight}/hero/facing"), json!([0, 0]), in_the_fight),
        (format!("{fight}/foes/0/hp"), json!(u32::MAX), in_the_fight),
        (format!("{fight}/foes/0/body/radius"), json!(9000), in_the_fight),
        (format!("{fight}/encounter/boss"), json!("kraken"), in_the_fight),
        (format!("{boarding}/hero/reload"), json!(1e30), in_the_voyage),
        (format!("{boarding}/hero/recovery"), json!(u32::MAX), in_the_voyage),
        ("/bestiary".into(), json!([alien, alien]), "a monster stands twice in the bestiary"),
        (
            "/settings/volume".into(),
            json!(300),
            "in the settings, a value is out of range, or of the wrong kind",
        ),
        (
            "/records/feats".into(),
            json!(["pirate"]),
            "in the records, there is a \"pirate\" that the game does not know",
        ),
        ("/bestiary/0".into(), json!({}), "in the bestiary, \"base\" is missing"),
        (
            "/voyage/tallies".into(),
            json!([]),
            "in the Voyage's records, a list is too long or too short",
        ),
        (
            format!("{fight}/seed"),
            json!("x"),
            "in the Forge's fight under way, a seed is not a whole number",
        ),
    ] {
        let mut visitor = Visitor::open("");
        visitor.press("Settings");
        offer(&mut visitor, edited_today(&pointer, value));
        assert_eq!(visitor.status(), format!("That file was not imported: {cause}"));
    }
}

#[test]
fn every_save_that_is_replaced_stays_until_the_player_deletes_it() {
    let disk = Disk::default();
    let mut visitor = collector(&disk);
    let own = visitor.save().clone();
    for name in ["Wrong", "Worse", "Worst"] {
        offer(&mut visitor, edited("/name", json!(name))).wait(1.0).press("Replace");
    }
    visitor.press_all(&["Undo import", "Replace"]).hear("Back to Worse's save");
    assert!(!visitor.has("Undo import"));

    let mut visitor = Visitor::with(&disk, "");
    visitor.press_all(&["Settings", "Old saves (3)"]).see("2026-12-25 18:00 UTC");
    visitor.see("Worst: 2 monsters").see("Wrong: 2 monsters").see("Sailor: 2 monsters");
    visitor.press_all(&["Delete, Before a restore", "Keep", "Delete, Before a restore", "Delete"]);
    assert!(!visitor.has("Worst: 2 monsters"));
    visitor.press_all(&["Delete", "Delete", "Restore"]);
    visitor.see("Name: Worse now, Sailor in the old save");
    visitor.press("Replace").see("Old saves (1)");
    assert_eq!(visitor.save(), &own);
}

#[test]
fn what_the_first_release_set_aside_is_listed_too() {
    let disk = Disk::default();
    disk.put("save.before-import", edited("/name", json!("Ann")));
    disk.put("save.earlier", edited("/name", json!("Bo")));
    disk.put("save.unreadable-1", "{");
    let mut visitor = Visitor::with(&disk, "");
    visitor.press_all(&["Settings", "Old saves (3)"]).see("Ann: 2 monsters").see("Bo: 2 monsters");
    visitor.see("Cause: it is cut short");
    assert!(visitor.control("Restore, Could not be read").disabled);
    visitor.press_all(&["Restore, Before an import", "Replace"]).hear("Back to Ann's save");
}

#[test]
fn an_import_with_no_room_changes_nothing_and_deleting_an_old_save_makes_room() {
    let disk = Disk::holding(big_save(100));
    let mut visitor = Visitor::with(&disk, "");
    // Its monsters and warriors differ from the stored ones, so the two saves can share no page.
    let file =
        big_save(90).replace(r#""beast"},"#, r#""undead"},"#).replace("lightning", "accuracy");
    let files_before = disk.files();
    visitor.press("Settings");
    let save_before = visitor.save().clone();
    let used: usize = files_before.values().map(Vec::len).sum();
    for spare in [0, 20_000, file.len() / 2, file.len() - 20_000] {
        disk.contents().quota = Some(used + spare);
        offer(&mut visitor, file.clone()).wait(1.0).press("Replace");
        visitor.hear("Nothing was changed: the disk is full. Delete an old save to make room");
        assert!(disk.files() == files_before);
        assert!(visitor.save() == &save_before);
    }
    visitor.press_all(&["Old saves", "Delete", "Delete"]);
    offer(&mut visitor, file).wait(1.0).press("Replace").hear("Imported");
    // Going back takes no more room than the two saves have already.
    visitor.press_all(&["Undo import", "Replace"]);
    assert!(visitor.save() == &save_before);
}

#[test]
fn persistent_storage_is_asked_for_once_there_is_progress_and_settings_says_how_safe_a_save_is() {
    let mut visitor = Visitor::open("");
    visitor.press_all(&["Settings", "Mute"]).see_one_starting("This browser may delete the save");
    visitor.press_all(&["Menu", "RobotDodge"]).wait(2.0);
    assert!(!visitor.disk.contents().is_persistent, "not in a fight");
    visitor.press_all(&["Pause", "Settings"]).see_one_starting("Saved in this browser");
}
