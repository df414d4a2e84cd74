//! Imports point one way.

use std::{fs, path::Path};

/// Fails if any source file under `folder` has one of the `words`.
fn forbid(folder: &Path, words: &[&str]) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            forbid(&path, words);
        } else {
            let source = fs::read_to_string(&path).unwrap();
            let found = words.iter().find(|word| source.contains(**word));
            assert_eq!(found, None, "in {}", path.display());
        }
    }
}

#[test]
fn the_rules_know_no_engine_no_clock_and_nothing_that_differs_between_platforms() {
    let rules = Path::new("src/rules");
    forbid(rules, &["macroquad", "std::fs", "std::time", "getrandom"]);
    forbid(
        rules,
        &[
            "HashMap",
            "HashSet",
            "SmallRng",
            ".sin()",
            ".cos()",
            ".exp()",
            ".powf(",
            "from_angle",
            "to_angle",
        ],
    );
    forbid(
        rules,
        &["crate::ui", "crate::save", "crate::audio", "crate::platform", "crate::screens"],
    );
}

#[test]
fn only_the_platform_knows_the_target_and_nothing_below_the_screens_knows_them() {
    for folder in ["app", "screens", "ui", "audio", "save", "rules"] {
        forbid(&Path::new("src").join(folder), &["target_arch", "target_os"]);
    }
    for folder in ["ui", "audio", "save", "platform"] {
        forbid(&Path::new("src").join(folder), &["crate::screens", "crate::app"]);
    }
}
