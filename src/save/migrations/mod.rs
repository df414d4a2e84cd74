//! Bringing the save of an earlier release up to date, one version at a time.
//!
//! A migration works on JSON, so that it goes on meaning the same when the game's types change.
//! What it cannot make sense of it leaves alone, for the reader to refuse.

mod pets;
mod seats;
mod swarms;

use crate::rules::calendar::Day;
use crate::rules::dice::Seed;
use serde_json::{Map, Value, json};

/// The first turns version 1 into version 2, and so on.
const MIGRATIONS: [fn(&mut Value); 1] = [to_version_2];

pub const VERSION: usize = MIGRATIONS.len() + 1;

/// No game of Battleship can be lost in fewer shots, even by salvos.
const FEWEST_SHOTS_IN_A_DEFEAT: u64 = 11;

pub fn bring_up_to_date(parts: &mut Value, version: usize) {
    for migration in &MIGRATIONS[version - 1..] {
        migration(parts);
    }
}

fn object<'a>(parts: &'a mut Value, pointer: &str) -> Option<&'a mut Map<String, Value>> {
    parts.pointer_mut(pointer)?.as_object_mut()
}

fn objects<'a>(parts: &'a mut Value, pointer: &str) -> Vec<&'a mut Map<String, Value>> {
    match parts.pointer_mut(pointer) {
        Some(Value::Array(list)) => list.iter_mut().filter_map(Value::as_object_mut).collect(),
        _ => Vec::new(),
    }
}

fn rename(object: &mut Map<String, Value>, old: &str, new: &str) {
    if let Some(value) = object.remove(old) {
        object.insert(new.into(), value);
    }
}

fn name_pair(pair: &mut Value, first_name: &str, second_name: &str) {
    if let Some([first, second]) = pair.as_array().map(Vec::as_slice) {
        *pair = json!({ first_name: first, second_name: second });
    }
}

fn to_version_2(parts: &mut Value) {
    add_origins_and_assists(parts);
    swarms::bring_in(parts);
    pets::bring_in(parts);
    seats::bring_in(parts);
    make_recollections_of_fleets(parts);
}

fn make_recollections_of_fleets(parts: &mut Value) {
    if let Some(Value::Array(memory)) = parts.pointer_mut("/battleship/memory") {
        for fleet in memory {
            *fleet = json!({ "fleet": fleet.take() });
        }
    }
}

/// A game stores where it came from, records with any assist are kept together, more
/// than the latest daily Voyage is remembered, and values that were known by their place have names.
fn add_origins_and_assists(parts: &mut Value) {
    if let Some(records) = object(parts, "/records") {
        rename(records, "dodge_best_slowed", "dodge_best_assisted");
    }
    for played in objects(parts, "/battleship/recent") {
        let shots = played.get("shots").and_then(Value::as_u64);
        let has_resigned = shots.is_some_and(|shots| shots < FEWEST_SHOTS_IN_A_DEFEAT);
        played.insert("resigned".into(), has_resigned.into());
    }
    for tally in objects(parts, "/voyage/tallies") {
        rename(tally, "best_slowed", "best_assisted");
    }
    if let Some(log) = object(parts, "/voyage")
        && let Some(mut daily) = log.remove("daily")
        && !daily.is_null()
    {
        if let Value::Object(daily) = &mut daily {
            rename(daily, "slowed", "assisted");
        }
        log.insert("dailies".into(), json!([daily]));
    }
    if let Some(battle) = object(parts, "/in_progress/battleship") {
        let origin = match battle.remove("given_seed") {
            None | Some(Value::Null) => json!("free"),
            Some(seed) => json!({ "challenge": { "seed": seed } }),
        };
        battle.insert("origin".into(), origin);
        battle.insert("picks".into(), json!([]));
    }
    if let Some(placing) = parts.pointer_mut("/in_progress/battleship/stage/placing") {
        name_pair(placing, "terms", "placement");
    }
    for deed in objects(parts, "/in_progress/voyage/voyage/deeds") {
        if let Some(repair) = deed.get_mut("repaired") {
            name_pair(repair, "before", "after");
        }
    }
    if let Some(forge) = parts.pointer_mut("/in_progress/voyage/voyage/stage/forge") {
        *forge = json!({ "has_repaired": forge.take() });
    }
    if let Some(run) = object(parts, "/in_progress/voyage") {
        rename(run, "slowed", "assisted");
        if let Some(kind) = run.remove("kind") {
            let seed = run.get("voyage").map_or(&Value::Null, |voyage| &voyage["seed"]);
            run.insert("origin".into(), origin_of_run(kind, seed));
        }
    }
}

/// Version 1 called both a link's run and a second try at a daily Voyage "seeded".
fn origin_of_run(kind: Value, seed: &Value) -> Value {
    if kind == "usual" {
        json!("free")
    } else if kind == "seeded" {
        let number: Option<Seed> = seed.as_str().and_then(|digits| digits.parse().ok());
        match number.and_then(Day::with_seed) {
            Some(day) => json!({ "daily": { "day": day.0, "is_first_try": false } }),
            None => json!({ "challenge": { "seed": seed } }),
        }
    } else if let Some(day) = kind.get("daily") {
        json!({ "daily": { "day": day, "is_first_try": true } })
    } else {
        kind
    }
}
