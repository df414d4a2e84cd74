//! The binary's flags, with no display.

mod program;

use program::{Finished, program};
use serde_json::Value;
use std::fs;

const CURRENT_SAVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/save-v2.json");
const OLDER_SAVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/voyage-raid.json");
const NOT_A_SAVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE");

fn run(arguments: &[&str]) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    let mut command = program();
    command.current_dir(&folder).env("XDG_DATA_HOME", folder.path()).args(arguments);
    Finished::from(command.output().unwrap())
}

fn read_json(path: &str) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn help_and_version_need_no_display() {
    let help = run(&["--help"]);
    assert_eq!(help.status, Some(0));
    for word in ["Voyage", "--game", "--seed", "--data-dir"] {
        assert!(help.output.contains(word), "{word}");
    }
    let version = run(&["--version"]);
    assert_eq!(version.output.trim(), concat!("sink-or-swarm ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_flag_or_value_gets_one_line_with_the_choices_and_status_2() {
    for (arguments, named, choice) in [
        (vec!["--gaem"], "--gaem", "--game"),
        (vec!["dodge"], "dodge", "--game"),
        (vec!["--game", "chess"], "chess", "battleship"),
        (vec!["--game"], "game", "battleship"),
        (vec!["--seed", "1.5"], "1.5", "whole number"),
        (vec!["--data-dir"], "--data-dir", "--game"),
    ] {
        let refused = run(&arguments);
        refused.assert_failed_in_one_line(2);
        assert_eq!(refused.output, "");
        assert!(refused.error.contains(named), "{refused:?}");
        assert!(refused.error.contains(choice), "{refused:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_and_does_not_panic() {
    let failed = run(&[]);
    failed.assert_failed_in_one_line(1);
    assert!(failed.error.contains("no display"));
}

#[test]
fn a_save_goes_in_and_out_as_a_file_and_a_bad_file_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data").display().to_string();
    let copy = folder.path().join("copy").display().to_string();
    for (file, words) in
        [(OLDER_SAVE, "Imported"), (CURRENT_SAVE, "Undo import"), (CURRENT_SAVE, "stored already")]
    {
        let imported = run(&["--data-dir", &data, "--import", file]);
        assert_eq!(imported.status, Some(0), "{imported:?}");
        assert!(imported.output.contains(words), "{imported:?}");
    }
    for (file, cause) in [(NOT_A_SAVE, "not JSON"), ("nowhere.json", "not found")] {
        let refused = run(&["--data-dir", &data, "--import", file]);
        assert_eq!(refused.status, Some(2), "{refused:?}");
        assert!(refused.error.contains(cause), "{refused:?}");
    }
    let exported = run(&["--export", &copy, "--data-dir", &data]);
    assert_eq!(exported.status, Some(0));
    assert_eq!(read_json(&copy), read_json(CURRENT_SAVE));
}

#[test]
fn an_export_from_a_folder_with_no_save_leaves_the_file_and_the_folder_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let backup = folder.path().join("backup.json");
    fs::write(&backup, "precious").unwrap();
    for data in [folder.path().join("mistyped"), folder.path().to_owned()] {
        let refused =
            run(&["--export", backup.to_str().unwrap(), "--data-dir", data.to_str().unwrap()]);
        assert_eq!(refused.status, Some(2), "{refused:?}");
        assert!(refused.error.contains("no save"), "{refused:?}");
        assert_eq!(fs::read_to_string(&backup).unwrap(), "precious");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
