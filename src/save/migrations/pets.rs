//! Version 1 had no pets and no relics. The monsters that a run has beaten are tamed, and give their
//! charges and their chests, without which the later crews could not be beaten.

use super::object;
use serde_json::{Value, json};

const CHARGES: [[&str; 2]; 4] =
    [["fire", "mortar"], ["flying", "scout"], ["lasers", "scan"], ["poison", "rot"]];
/// As many as a hand may be stored with.
const MOST_CHARGES: usize = 100;
const CHESTS_FOR_A_SHIP: usize = 2;

pub fn bring_in(parts: &mut Value) {
    let Some(voyage) = object(parts, "/in_progress/voyage/voyage") else { return };
    let Some(taken) = voyage.get("taken").and_then(Value::as_u64) else { return };
    let Some(monsters) = voyage.get("monsters").and_then(Value::as_array) else { return };
    let tamed = &monsters[..monsters.len().min(taken as usize)];

    let mut charges = Vec::new();
    for monster in tamed {
        for ability in monster["abilities"].as_array().into_iter().flatten() {
            if let Some([_, charge]) = CHARGES.into_iter().find(|[name, _]| ability == name) {
                charges.push(charge);
            }
        }
    }
    charges.truncate(MOST_CHARGES);
    let latest = tamed.len().saturating_sub(1);
    let chests = CHESTS_FOR_A_SHIP * tamed.len();
    voyage.insert("chests".into(), chests.into());
    voyage.insert("pet".into(), latest.into());
    voyage.insert("hand".into(), json!({ "charges": charges }));
}
