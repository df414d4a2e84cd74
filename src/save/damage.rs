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
    drop_repeated_monsters(&mut parts, &mut causes);
    drop_unreadable_games(&mut parts, &mut causes);
    drop_unreadable_parts(&mut parts, &mut causes);
    match read(&parts) {
        Ok(_) if causes.is_empty() => Unusable::Damaged(String::new()),
        Ok(rest) => Unusable::Partly { cause: causes.remove(0), rest: Box::new(rest) },
        Err(why) => Unusable::Damaged(why),
    }
}

fn drop_repeated_monsters(parts: &mut Value, causes: &mut Vec<String>) {
    let Some(Value::Array(monsters)) = parts.get_mut("bestiary") else { return };
    let before = monsters.len();
    let mut seen = BTreeSet::new();
    monsters.retain(|monster| seen.insert(monster.to_string()));
    if monsters.len() < before {
        causes.push("a monster stands twice in the bestiary".to_owned());
    }
}

fn drop_unreadable_games(parts: &mut Value, causes: &mut Vec<String>) {
    let Some(Value::Object(games)) = parts.get_mut("in_progress") else { return };
    for (name, game) in std::mem::take(games) {
        match read(&json!({ "in_progress": { &name: game } })) {
            Ok(_) => {
                games.insert(name, game);
            }
            Err(why) => causes.push(format!("in {}, {why}", game_in_words(&name))),
        }
    }
}

fn drop_unreadable_parts(parts: &mut Value, causes: &mut Vec<String>) {
    let Value::Object(parts) = parts else { return };
    for (name, part) in std::mem::take(parts) {
        match read(&json!({ &name: part })) {
            Ok(_) => {
                parts.insert(name, part);
            }
            Err(why) => causes.push(format!("in {}, {why}", part_in_words(&name))),
        }
    }
}

fn part_in_words(name: &str) -> &'static str {
    match name {
        "name" => "the player's name",
        "settings" => "the settings",
        "records" => "the records",
        "bestiary" => "the bestiary",
        "battleship" => "Battleship's records",
        "friends" => "the games with friends",
        "forge" => "the Forge",
        "voyage" => "the Voyage's records",
        "in_progress" => "the games under way",
        _ => "the file",
    }
}

fn game_in_words(name: &str) -> &'static str {
    match name {
        "battleship" => "the Battleship game under way",
        "pair" => "the two players' game under way",
        "outbox" | "desk" => "the challenge under way",
        "monster" => "the monster being built",
        "fight" => "the Forge's fight under way",
        "voyage" => "the Voyage under way",
        _ => "the games under way",
    }
}

/// serde's own complaints speak of Rust's types. The rules' complaints are plain already.
fn in_plain_words(complaint: &str) -> String {
    let name = name_quoted_in(complaint);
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

/// serde puts a name between backticks.
fn name_quoted_in(complaint: &str) -> String {
    let name = complaint.split('`').nth(1).unwrap_or_default();
    let printable = name.chars().filter(|character| !character.is_control());
    printable.take(QUOTE_LIMIT).collect()
}
