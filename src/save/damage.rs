//! Finding what is wrong with a save, saying it in a player's words, and keeping the rest.

use super::Save;
use super::format::Unusable;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// A name from the file is quoted up to this many characters.
const QUOTE_LIMIT: usize = 24;

/// Reads a document of the current version, or says what is wrong with it.
pub fn read(parts: &Value) -> Result<Save, String> {
    let save = Save::deserialize(parts).map_err(|error| in_plain_words(&error.to_string()))?;
    save.check()?;
    Ok(save)
}

/// Leaves out each part that cannot be read alone. A missing part has its default.
pub fn salvage(mut parts: Value) -> Unusable {
    let mut causes = Vec::new();
    if let Some(Value::Array(monsters)) = parts.get_mut("bestiary") {
        let before = monsters.len();
        let mut seen = BTreeSet::new();
        monsters.retain(|monster| seen.insert(monster.to_string()));
        if monsters.len() < before {
            causes.push("a monster stands twice in the bestiary".to_owned());
        }
    }
    if let Some(Value::Object(games)) = parts.get_mut("in_progress") {
        games.retain(|name, game| {
            let Err(why) = read(&json!({ "in_progress": { name: game } })) else { return true };
            causes.push(format!("in {}, {why}", game_in_words(name)));
            false
        });
    }
    if let Value::Object(parts) = &mut parts {
        parts.retain(|name, part| {
            let Err(why) = read(&json!({ name: part })) else { return true };
            causes.push(format!("in {}, {why}", part_in_words(name)));
            false
        });
    }
    match read(&parts) {
        Ok(rest) if !causes.is_empty() => {
            Unusable::Partly { cause: causes.remove(0), rest: Box::new(rest) }
        }
        rest => Unusable::Damaged(rest.err().unwrap_or_default()),
    }
}

fn part_in_words(name: &str) -> &'static str {
    match name {
        "name" => "the player's name",
        "settings" => "the settings",
        "records" => "the records",
        "bestiary" => "the bestiary",
        "battleship" => "Battleship's records",
        "forge" => "the Forge",
        "voyage" => "the Voyage's records",
        "in_progress" => "the games under way",
        _ => "the file",
    }
}

fn game_in_words(name: &str) -> &'static str {
    match name {
        "battleship" => "the Battleship game under way",
        "monster" => "the monster being built",
        "fight" => "the Forge's fight under way",
        "voyage" => "the Voyage under way",
        _ => "the games under way",
    }
}

/// serde's own complaints speak of Rust's types. The rules' complaints are plain already.
fn in_plain_words(complaint: &str) -> String {
    let name = complaint.split('`').nth(1).unwrap_or_default();
    let name: String = name.chars().filter(|c| !c.is_control()).take(QUOTE_LIMIT).collect();
    if complaint.starts_with("unknown ") {
        format!("there is a \"{name}\" that the game does not know")
    } else if complaint.starts_with("missing field") {
        format!("\"{name}\" is missing")
    } else if complaint.starts_with("invalid length") {
        "a list is too long or too short".into()
    } else if complaint.starts_with("invalid ") {
        "a value is out of range, or of the wrong kind".into()
    } else {
        complaint.into()
    }
}
