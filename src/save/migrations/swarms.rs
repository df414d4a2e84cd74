//! Version 1's fights had a crew of a few dozen, in one room. They go on as swarms, on an empty deck,
//! with the same warrior and monster and the same share of the crew left.

use super::{object, objects, rename};
use crate::rules::battleship::{Berth, ShipKind, Square};
use serde::Deserialize;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

/// The Forge's crews before, and the ones that they become.
const FORGE_CREWS: [[u64; 2]; 3] = [[12, 60], [24, 60], [48, 120]];
/// The crews of a Voyage's five boardings.
const VOYAGE_CREWS: [u64; 5] = [72, 99, 130, 165, 165];
const PACK: u64 = 10;
/// One pack of so many has a mate.
const PACKS_FOR_A_MATE: usize = 3;
const RAID_TICKS: u64 = 1200;
/// That of the easiest level, since the raid was begun under gentler rules.
const RAID_PRESSURE: u64 = 7;

pub fn bring_in(parts: &mut Value) {
    for tally in objects(parts, "/voyage/tallies") {
        rename(tally, "best_score", "earlier_best_score");
        rename(tally, "best_assisted", "earlier_best_assisted");
    }
    if let Some(crew) = parts.pointer_mut("/forge/crew")
        && let Some(heads) = forge_crew(crew)
    {
        *crew = heads.into();
    }
    if let Some(fight) = parts.pointer_mut("/in_progress/fight/fight")
        && let Some(heads) = forge_crew(&fight["crew"])
        && let Some(swarm) = as_a_swarm(fight, heads, ShipKind::Cruiser, 100)
    {
        *fight = swarm;
    }
    if let Some(voyage) = object(parts, "/in_progress/voyage/voyage") {
        voyage.insert("doubloons".into(), 0.into());
    }
    if let Some(voyage) = parts.pointer_mut("/in_progress/voyage/voyage") {
        go_on_with_the_fight(voyage);
    }
}

fn forge_crew(old: &Value) -> Option<u64> {
    let [_, new] = FORGE_CREWS.into_iter().find(|[before, _]| old == before)?;
    Some(new)
}

/// Gives nothing, and changes nothing, if the Voyage is in no fight that can be read.
fn go_on_with_the_fight(voyage: &mut Value) -> Option<()> {
    let fight = voyage.pointer("/stage/fighting")?.clone();
    let ferocity = match voyage["level"].as_str()? {
        "deckhand" => 99,
        "captain" => 158,
        _ => 196,
    };
    if fight["foe"] == "robots" {
        let ticks = RAID_TICKS - share_left(&fight, RAID_TICKS)?;
        let raid = json!({ "seed": fight["seed"], "pressure_from": RAID_PRESSURE, "ticks": ticks });
        voyage["stage"] = json!({ "raided": raid });
        voyage["warrior"] = fight["warrior"].clone();
    } else {
        let boarding = voyage["monsters"].as_array()?.len();
        let heads = *VOYAGE_CREWS.get(boarding.checked_sub(1)?)?;
        let ship = ship_hit_last(&voyage["game"]).unwrap_or(ShipKind::Cruiser);
        voyage["stage"] = json!({ "fighting": as_a_swarm(&fight, heads, ship, ferocity)? });
    }
    Some(())
}

/// As much of `whole` as was left of the old fight's crew, rounded up.
fn share_left(fight: &Value, whole: u64) -> Option<u64> {
    let crew = fight["crew"].as_u64().filter(|crew| (1..=200).contains(crew))?;
    let on_deck = fight["enemies"].as_array()?.len() as u64;
    let slain = fight["entered"].as_u64()?.checked_sub(on_deck)?;
    Some((whole * crew.checked_sub(slain)?).div_ceil(crew))
}

fn ship_hit_last(game: &Value) -> Option<ShipKind> {
    let square = Square::deserialize(game["shots"].as_array()?.last()?).ok()?;
    for (ship, berth) in ShipKind::iter().zip(game["computer_fleet"].as_array()?) {
        if Berth::deserialize(berth).ok()?.squares(ship).any(|part| part == square) {
            return Some(ship);
        }
    }
    None
}

fn as_a_swarm(fight: &Value, heads: u64, ship: ShipKind, ferocity: u64) -> Option<Value> {
    let monster = fight["foe"].get("crew").or(fight["foe"].get("flagship"))?;
    let left = share_left(fight, heads)?;
    let mut packs = Vec::new();
    for dealt in (0..left).step_by(PACK as usize) {
        let mates = u64::from(packs.len().is_multiple_of(PACKS_FOR_A_MATE));
        let runts = PACK.min(left - dealt) - mates;
        packs.push(json!({ "base": monster["base"], "runts": runts, "mates": mates }));
    }
    Some(json!({
        "seed": fight["seed"],
        "warrior": fight["warrior"],
        "points": fight["points"],
        "ticks": 0,
        "blows": fight["blows"],
        "slain": heads - left,
        "encounter": {
            "deck": ship.to_string().to_lowercase(),
            "monsters": [monster],
            "boss": null,
            "packs": packs,
            "crowd": (heads / 5).min(30),
            "toughness": 100,
            "ferocity": ferocity,
        },
    }))
}
