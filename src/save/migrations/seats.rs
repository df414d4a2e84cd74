//! Version 1 had the computer inside a game of Battleship. Now a game has two seats, and whatever
//! holds the game knows the computer's level and dice.

use super::{object, rename};
use serde_json::{Map, Value, json};

const BATTLE: &str = "/in_progress/battleship";
const PLACING: &str = "/in_progress/battleship/stage/placing";
const FIRING: &str = "/in_progress/battleship/stage/firing";
const GAMES: [&str; 3] = [FIRING, "/battleship/last_game", "/in_progress/voyage/voyage/game"];

pub fn bring_in(parts: &mut Value) {
    for stage in [PLACING, FIRING] {
        let Some(terms) = parts.pointer(&format!("{stage}/terms")) else { continue };
        let level = terms.get("level").cloned().unwrap_or(json!("captain"));
        if let Some(battle) = object(parts, BATTLE) {
            battle.insert("level".into(), level);
        }
    }
    if let Some(placing) = object(parts, PLACING) {
        keep_only_the_options(placing);
    }
    for pointer in GAMES {
        let Some(game) = object(parts, pointer) else { continue };
        keep_only_the_options(game);
        game.remove("seed");
        rename(game, "person_fleet", "first_fleet");
        rename(game, "computer_fleet", "second_fleet");
        if let Some(has_resigned) = game.get("resigned").and_then(Value::as_bool) {
            game.insert("resigned".into(), if has_resigned { json!("first") } else { Value::Null });
        }
    }
}

fn keep_only_the_options(holder: &mut Map<String, Value>) {
    if let Some(terms) = holder.remove("terms") {
        holder.insert("options".into(), terms.get("options").cloned().unwrap_or(json!({})));
    }
}
