//! A save with a large collection, for tests and the benchmark.

use serde_json::{Value, json};

const ABILITIES: [&str; 4] = ["fire", "flying", "lasers", "poison"];
/// Five digits in base four tell 1,024 monsters apart.
const DIGITS: u32 = 5;
/// The most abilities that a monster can have, and the most enchantments for a weapon.
const MOST_PARTS: u32 = 100;

/// A version 1 save with so many monsters of 100 abilities, and so many warriors whose weapons
/// have 100 enchantments. The oldest warrior is the chosen one.
pub fn big_save(entries: usize) -> String {
    let mut save: Value = serde_json::from_str(include_str!("../fixtures/save-v1.json")).unwrap();
    let mut warrior = save["forge"]["warriors"][0]["warrior"].take();
    warrior["weapon"]["enchantments"] = json!(vec!["lightning"; MOST_PARTS as usize]);

    let mut monsters = Vec::new();
    let mut warriors = Vec::new();
    for number in 0..entries {
        monsters.push(numbered_monster(number, MOST_PARTS));
        warriors.push(json!({ "id": number + 1, "warrior": warrior }));
    }
    save["bestiary"] = Value::Array(monsters);
    save["forge"]["warriors"] = Value::Array(warriors);
    save["in_progress"]["monster"] = Value::Null;
    save.to_string()
}

/// No two monsters of a bestiary may be alike, so its abilities spell out its number, over and over.
pub fn numbered_monster(number: usize, ability_count: u32) -> Value {
    let mut abilities = Vec::new();
    for place in 0..ability_count {
        let place_value = ABILITIES.len().pow(place % DIGITS);
        let digit = number / place_value % ABILITIES.len();
        abilities.push(ABILITIES[digit]);
    }
    json!({ "base": "beast", "abilities": abilities })
}
