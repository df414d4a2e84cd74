//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. A layer may import those below it, and none beside it.
const LAYERS: [&[&str]; 7] = [
    &["app"],
    &["screens"],
    &["views"],
    &["shell"],
    &["ui", "audio", "save"],
    &["platform"],
    &["rules"],
];

fn rust_files(path: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            files.extend(rust_files(&entry.unwrap().path()));
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        files.push(path.to_owned());
    }
    files
}

/// Fails if any source file at or under `path` has one of the `words`.
fn forbid(path: impl AsRef<Path>, words: &[impl AsRef<str>]) {
    let files = rust_files(path.as_ref());
    assert!(!files.is_empty(), "{} has no source", path.as_ref().display());
    for file in files {
        let source = fs::read_to_string(&file).unwrap();
        for word in words.iter().map(AsRef::as_ref) {
            assert!(!source.contains(word), "{word} in {}", file.display());
        }
    }
}

fn module_name(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

#[test]
fn a_layer_imports_only_those_below_it() {
    // Written so, an import would escape this test.
    forbid("src", &["use crate::{", "super::super::super"]);
    for (depth, layer) in LAYERS.iter().enumerate() {
        for folder in *layer {
            let mut banned = Vec::new();
            for other in LAYERS[..=depth].concat() {
                if other != *folder {
                    banned.push(format!("crate::{other}"));
                }
            }
            forbid(format!("src/{folder}"), &banned);
        }
    }
}

#[test]
fn no_screen_imports_another() {
    let mut screens = Vec::new();
    for entry in fs::read_dir("src/screens").unwrap() {
        screens.push(entry.unwrap().path());
    }
    screens.retain(|path| !path.ends_with("mod.rs"));
    for screen in &screens {
        let mut banned = vec!["screens::{".to_owned(), "super::super".to_owned()];
        for other in screens.iter().filter(|&other| other != screen) {
            banned.push(format!("screens::{}", module_name(other)));
            banned.push(format!("super::{}::", module_name(other)));
        }
        forbid(screen, &banned);
    }
}

/// The files beside it that a file names, as `super::canvas` or `super::{motion, scroll}`.
fn neighbours_imported_by(file: &Path) -> BTreeSet<String> {
    let source = fs::read_to_string(file).unwrap();
    let source = source.split("#[cfg(test)]").next().unwrap();
    let mut imported = BTreeSet::new();
    for rest in source.split("super::").skip(1) {
        let names = match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap(),
            None => rest.split([':', ';']).next().unwrap(),
        };
        imported.extend(names.split(',').map(|name| name.trim().to_owned()));
    }
    imported
}

#[test]
fn the_files_of_ui_import_each_other_in_no_circle() {
    forbid("src/ui", &["use crate::ui"]);
    let mut imports = BTreeMap::new();
    for file in rust_files(Path::new("src/ui")) {
        imports.insert(module_name(&file), neighbours_imported_by(&file));
    }
    for name in imports.values().flatten() {
        assert!(imports.contains_key(name), "import {name} from its own file, not through mod.rs");
    }
    // A file that imports none of those that are left is in no circle.
    while !imports.is_empty() {
        let left: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|_, imported| !imported.is_disjoint(&left));
        assert!(imports.len() < left.len(), "there is a circle among {imports:#?}");
    }
}

#[test]
fn the_rules_know_no_engine_no_clock_and_nothing_that_differs_between_platforms() {
    forbid("src/rules", &["macroquad", "std::fs", "std::time", "getrandom"]);
    forbid("src/rules", &["HashMap", "HashSet", "SmallRng"]);
    forbid("src/rules", &[".sin()", ".cos()", ".exp()", ".powf(", "from_angle", "to_angle"]);
}

#[test]
fn only_the_platform_knows_the_target() {
    for folder in LAYERS.concat() {
        if folder != "platform" {
            forbid(format!("src/{folder}"), &["target_arch", "target_os"]);
        }
    }
}
