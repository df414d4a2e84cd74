//! Importing a file in Settings.

use crate::saving::{VERSION_1, edited};
use crate::visitor::{Disk, Visitor};
use serde_json::json;

fn offer(visitor: &mut Visitor, file: impl Into<Vec<u8>>) -> &mut Visitor {
    visitor.app.receive(Ok(file.into()));
    visitor.send([])
}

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
    offer(&mut visitor, VERSION_1)
        .see("Name: Sailor now, Zoë 海 in the file")
        .see("Monsters: 2 now, 2 in the file")
        .see("Warriors: 0 now, 1 in the file");
    assert_eq!(visitor.press("Cancel").save(), &before);
    offer(&mut visitor, VERSION_1)
        .press_all(&["Replace", "Back to game"])
        .see("Name: Poison Undead");
    assert_eq!(Visitor::with(&disk, "").press_all(&["Settings", "Undo import"]).save(), &before);
}

#[test]
fn with_nothing_stored_it_does_not_ask() {
    offer(Visitor::open("").press("Settings"), VERSION_1).hear("Imported Zoë");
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
        (edited("/version", json!(2)), "newer version"),
        (edited("/forge/warriors/0/warrior/hp", json!(51)), "impossible"),
        (edited("/in_progress/fight/fight/entered", json!(999)), "impossible"),
        (edited("/in_progress/voyage/voyage/raids", json!(9)), "impossible"),
        (format!("{VERSION_1}{}", " ".repeat(5_000_000)), "over 5 MB"),
        ("{\"a\":".repeat(100_000), "nested too deeply"),
    ] {
        offer(&mut visitor, file).hear("That file was not imported").hear(cause);
        assert_eq!(disk.json(), before);
    }
}

#[test]
fn once_an_import_is_undone_the_button_says_that_it_would_redo_it() {
    let mut visitor = collector(&Disk::default());
    let imported = offer(&mut visitor, VERSION_1).press("Replace").save().clone();
    assert_ne!(visitor.press("Undo import").save(), &imported);
    assert_eq!(visitor.press("Redo import").see("Undo import").save(), &imported);
}
