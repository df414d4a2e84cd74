//! A save with a large collection, for tests and the benchmark.

use serde_json::{Value, json};

/// A version 1 save with so many monsters of 100 abilities, and so many warriors whose weapons
/// have 100 enchantments. The oldest warrior is the chosen one.
pub fn big_save(entries: usize) -> String {
    let mut save: Value = serde_json::from_str(include_str!("../fixtures/save-v1.json")).unwrap();
    let mut warrior = save["forge"]["warriors"][0]["warrior"].take();
    warrior["weapon"]["enchantments"] = json!(["lightning"; 100][..]);
    let monster = |number: usize| {
        let ability =
            |place: usize| ["fire", "flying", "lasers", "poison"][number >> (place % 5 * 2) & 3];
        json!({ "base": "beast", "abilities": Vec::from_iter((0..100).map(ability)) })
    };
    save["bestiary"] = (0..entries).map(monster).collect();
    save["forge"]["warriors"] =
        (1..=entries).map(|id| json!({ "id": id, "warrior": warrior })).collect();
    save["in_progress"]["monster"].take();
    save.to_string()
}
