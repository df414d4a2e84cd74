//! The binary's flags, with no display.

use std::process::Command;

fn run(arguments: &[&str]) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sink-or-swarm"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").current_dir(&folder);
    let output = command.env("XDG_DATA_HOME", folder.path()).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn help_and_version_need_no_display() {
    let (status, help, _) = run(&["--help"]);
    assert_eq!(status, Some(0));
    assert!(["--game", "--seed", "--data-dir"].iter().all(|flag| help.contains(flag)));
    assert_eq!(run(&["--version"]).1.trim(), concat!("sink-or-swarm ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_flag_or_value_gets_one_line_with_the_choices_and_status_2() {
    for (arguments, named, choice) in [
        (&["--gaem"][..], "--gaem", "--game"),
        (&["dodge"], "dodge", "--game"),
        (&["--game", "chess"], "chess", "battleship"),
        (&["--game"], "game", "battleship"),
        (&["--seed", "1.5"], "1.5", "whole number"),
        (&["--data-dir"], "--data-dir", "--game"),
    ] {
        let (status, output, error) = run(arguments);
        assert_eq!((status, output.as_str(), error.lines().count()), (Some(2), "", 1), "{error}");
        assert!(error.contains(named) && error.contains(choice), "{error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_and_does_not_panic() {
    let (status, _, error) = run(&[]);
    assert_eq!((status, error.lines().count()), (Some(1), 1), "{error}");
    assert!(error.contains("no display"));
}

#[test]
fn a_save_goes_in_and_out_as_a_file_and_a_bad_file_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [data, copy] = ["data", "copy"].map(|name| folder.path().join(name).display().to_string());
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/save-v2.json");
    let older = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/voyage-raid.json");
    let json = |path: &str| {
        serde_json::from_slice::<serde_json::Value>(&std::fs::read(path).unwrap()).unwrap()
    };
    for (file, words) in
        [(older, "Imported"), (fixture, "Undo import"), (fixture, "stored already")]
    {
        let (status, output, _) = run(&["--data-dir", &data, "--import", file]);
        assert!(status == Some(0) && output.contains(words), "{output}");
    }
    for (file, cause) in [
        (concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE"), "not JSON"),
        ("nowhere.json", "not found"),
    ] {
        let (status, _, error) = run(&["--data-dir", &data, "--import", file]);
        assert!(status == Some(2) && error.contains(cause), "{error}");
    }
    assert_eq!(run(&["--export", &copy, "--data-dir", &data]).0, Some(0));
    assert_eq!(json(&copy), json(fixture));
}

#[test]
fn an_export_from_a_folder_with_no_save_leaves_the_file_and_the_folder_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let backup = folder.path().join("backup.json");
    std::fs::write(&backup, "precious").unwrap();
    for data in [folder.path().join("mistyped"), folder.path().to_owned()] {
        let (status, _, error) =
            run(&["--export", backup.to_str().unwrap(), "--data-dir", data.to_str().unwrap()]);
        assert!(status == Some(2) && error.contains("no save"), "{error}");
        assert_eq!(std::fs::read_to_string(&backup).unwrap(), "precious");
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    }
}
