//! Fights, holds and scores that were stored under the first release's rules go on under today's.

use crate::chests::empty_every_chest;
use crate::sailing::{make_the_warrior_mighty, sail_until, voyage};
use crate::upgrading::{BOARDING, FORGE_FIGHT, fixture, open, version_1_saves};
use crate::visitor::{Disk, Visitor};
use serde_json::{Value, json};
use sink_or_swarm::rules::voyage::Voyage;
use sink_or_swarm::save::format;

/// The share of a version 1 fight's crew that was left.
fn share_left(fight: &Value) -> f64 {
    let crew = fight["crew"].as_f64().unwrap();
    let on_deck = fight["enemies"].as_array().unwrap().len() as f64;
    (crew - fight["entered"].as_f64().unwrap() + on_deck) / crew
}

#[test]
fn a_stored_fight_goes_on_as_a_swarm_with_its_warrior_its_monster_and_its_share_of_the_crew() {
    let mut fights = 0;
    for (name, text) in version_1_saves() {
        let old: Value = serde_json::from_str(&text).unwrap();
        let save = format::read_import(text.as_bytes()).unwrap();
        assert_eq!(save.forge.crew, if old["forge"]["crew"] == 48 { 120 } else { 60 }, "{name}");

        let voyage = save.in_progress.voyage.as_ref().map(|run| &run.voyage);
        let in_the_forge = save.in_progress.fight.as_ref().map(|bout| &bout.fight);
        for (pointer, fight) in
            [(FORGE_FIGHT, in_the_forge), (BOARDING, voyage.and_then(Voyage::fight_under_way))]
        {
            let Some(before) = old.pointer(pointer) else { continue };
            fights += 1;
            if before["foe"] == "robots" {
                let voyage = voyage.unwrap();
                let seconds_left = f64::from(voyage.raid_under_way().unwrap().seconds_left());
                assert!((seconds_left - 20.0 * share_left(before)).abs() <= 1.0, "{name}");
                assert_eq!(json!(voyage.warrior()), before["warrior"], "{name}");
                continue;
            }
            let fight = fight.unwrap();
            assert_eq!(json!(fight.warrior()), before["warrior"], "{name}");
            assert_eq!(json!(fight.encounter().monster()), before["foe"]["crew"], "{name}");
            let wanted = f64::from(fight.crew()) * share_left(before);
            assert_eq!(f64::from(fight.left()), wanted.ceil(), "{name}");
        }
    }
    assert_eq!(fights, 5);
}

#[test]
fn a_stored_boarding_is_on_the_deck_of_the_ship_that_sank_and_is_owed_two_relics_for_each_ship_taken()
 {
    let mut visitor = open("v1/voyage-boarding", "Voyage");
    assert_eq!(empty_every_chest(&mut visitor), 4);
    visitor.see("Cruiser").see("Ship 3 of 5");
}

#[test]
fn a_stored_boarding_hits_as_hard_as_a_new_one_at_its_level() {
    for level in ["deckhand", "captain", "admiral"] {
        let text = fixture("v1/voyage-boarding").replace("deckhand", level);
        let voyage =
            format::read_import(text.as_bytes()).unwrap().in_progress.voyage.unwrap().voyage;
        let stored = voyage.fight_under_way().unwrap().encounter();
        assert_eq!(stored.ferocity, voyage.encounter_with(stored.monster()).ferocity);
    }
}

/// The first release's victory, taken back to a moment when the fifth ship had just sunk.
fn in_the_fifth_hold(stage: impl Fn(Value) -> Value, has_boarded: bool) -> Visitor {
    let mut save: Value = serde_json::from_str(&fixture("v1/ending-victory")).unwrap();
    let voyage = &mut save["in_progress"]["voyage"]["voyage"];
    let monster = voyage["monsters"][4].clone();
    if !has_boarded {
        voyage["monsters"].as_array_mut().unwrap().pop();
    }
    voyage["taken"] = json!(4);
    voyage["stage"] = stage(monster);
    save["settings"]["auto_aim"] = json!(true);
    Visitor::with(&Disk::holding(save.to_string()), "game=voyage")
}

#[test]
fn a_fifth_hold_which_the_new_rules_lack_keeps_its_draft_and_leads_to_victory() {
    let mut visitor = in_the_fifth_hold(|monster| json!({ "building": monster }), false);
    assert_eq!(voyage(&visitor).draft().unwrap().abilities().len(), 5);
    make_the_warrior_mighty(&mut visitor);
    sail_until(&mut visitor, "Victory!");
}

#[test]
fn a_stored_last_fight_with_its_giant_goes_on_as_a_fifth_boarding() {
    let boarding: Value = serde_json::from_str(&fixture("v1/voyage-boarding")).unwrap();
    let last_fight = |monster| {
        let mut fight = boarding.pointer(BOARDING).unwrap().clone();
        fight["foe"] = json!({ "flagship": monster });
        json!({ "fighting": fight })
    };
    let mut visitor = in_the_fifth_hold(last_fight, true);
    empty_every_chest(&mut visitor);
    visitor.see("Paused").see("Ship 5 of 5").see("Foes left: 124");
}

#[test]
fn an_old_best_score_stays_on_show_as_from_the_earlier_rules() {
    let old: Value = serde_json::from_str(&fixture("v1/ending-victory")).unwrap();
    let best = &old["voyage"]["tallies"][0]["best_score"];
    assert!(best.as_u64().unwrap() > 0);
    let mut visitor = open("v1/ending-victory", "Voyage");
    visitor.wait(2.0).press("Harbour").see(&format!("Best under the earlier rules: {best}"));
    assert_eq!(visitor.save().voyage.tallies[0].best_score, 0);
}

#[test]
fn a_stored_run_keeps_its_free_shots_and_its_beaten_monster_is_a_pet_with_charges() {
    let mut visitor = open("v1/voyage-forge", "Voyage");
    assert_eq!(voyage(&visitor).tamed(), voyage(&visitor).monsters());
    sail_until(&mut visitor, "Charge Scan");
    assert_eq!(voyage(&visitor).game().unwrap().free_shots(), 2);
    visitor.see_a_control_with("Charge Scan");
    let pet = voyage(&visitor).tamed()[0].short_name();
    visitor.see(&format!("Pet: {pet}"));
}
