//! The end of a Voyage: what it tells, and the ways on from it.

use crate::sailing::{
    START_AND_GIVE_UP, change_the_voyage, make_the_warrior_mighty, sail_until, set_sail, voyage,
};
use crate::visitor::{Disk, PHONE, TODAY, Visitor};
use serde_json::{Value, json};
use sink_or_swarm::platform::{Event, Key};
use sink_or_swarm::rules::battleship::{Level, Side, computer_name};
use sink_or_swarm::rules::relic::{Family, Relic};
use sink_or_swarm::rules::warrior::WeaponKind;
use sink_or_swarm::save::Origin;
use strum::VariantArray;

/// On the chart, with one ship left to sink. The run counts, although its dice are fixed.
pub fn with_four_pets(disk: &Disk) -> Visitor {
    let mut visitor = set_sail(disk, "seed=1");
    let mut save = disk.json();
    save["in_progress"]["voyage"]["origin"] = json!(Origin::Free);
    disk.put("save", save.to_string());
    visitor.send([Event::StorageChanged]);
    while voyage(&visitor).tamed().len() < 4 {
        sail_until(&mut visitor, "Tamed!");
        sail_until(&mut visitor, "Take one gift");
    }
    sail_until(&mut visitor, "Your turn");
    visitor
}

pub fn end_it(visitor: &mut Visitor, ending: &str, undoing: Value) {
    change_the_voyage(visitor, |voyage| {
        voyage["stage"] = json!({ "over": ending });
        voyage["undoing"] = undoing;
    });
}

/// So many of each family.
pub fn load_with_relics(visitor: &mut Visitor, counts: [usize; 5]) {
    let mut relics: Vec<Relic> = Vec::new();
    for (&family, count) in Family::VARIANTS.iter().zip(counts) {
        relics.extend(Relic::VARIANTS.iter().filter(|relic| relic.family() == family).take(count));
    }
    change_the_voyage(visitor, |voyage| voyage["relics"] = json!(relics));
}

fn give_up(visitor: &mut Visitor) -> &mut Visitor {
    visitor.press_all(&START_AND_GIVE_UP).wait(2.0)
}

fn has_unlocked_something(visitor: &Visitor) -> bool {
    visitor.nodes().iter().any(|node| node.name.starts_with("Unlocked!"))
}

#[test]
fn a_fight_that_is_lost_names_the_blow_the_monster_and_the_ship() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Pause");
    let monster = voyage(&visitor).monsters()[0].short_name();
    let ship = voyage(&visitor).prize().unwrap();
    for (undoing, blow) in [
        (json!({ "strike": "laser" }), format!("A laser of the {monster}")),
        (json!({ "lunge": "mate" }), format!("A lunge of the {monster}")),
        (json!({ "strike": "keg" }), "A powder keg".into()),
        (Value::Null, format!("A blow of the {monster}")),
    ] {
        end_it(&mut visitor, "slain", undoing);
        visitor.see("Slain").see(&format!("{blow} felled you on the {ship}."));
    }
}

#[test]
fn the_other_defeats_say_what_ended_the_run() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Tamed!");
    sail_until(&mut visitor, "Your turn");
    visitor.press_all(&["Abandon", "Abandon"]).wait(1.0);
    let story = "You turned for home with 1 ship taken.";
    visitor.see("Turned back").see(story).hear(story);

    let boss = voyage(&visitor).boss().to_string().replace("The", "the");
    end_it(&mut visitor, "crushed", json!({ "strike": "shell" }));
    visitor.see(&format!("A shell of {boss} felled you in the last fight."));
    end_it(&mut visitor, "crushed", json!({ "strike": "wave" }));
    visitor.see(&format!("A wave felled you in the fight with {boss}."));

    let rival = computer_name(voyage(&visitor).seed(), visitor.save().name.spoken());
    end_it(&mut visitor, "sunk", Value::Null);
    visitor.see(&format!("Deckhand {rival} sank your fleet, and had 4 ships left."));

    let mut visitor = crate::upgrading::open("v1/ending-overrun", "Voyage");
    let ship = voyage(&visitor).ship_raided().unwrap();
    visitor.see(&format!("The robots overran you when your {ship} went down."));
}

#[test]
fn the_first_win_is_a_best_and_opens_a_storm_and_a_second_in_the_calm_does_not() {
    let disk = Disk::default();
    let mut visitor = set_sail(&disk, "");
    sail_until(&mut visitor, "Sail again");
    let boss = voyage(&visitor).boss();
    let shots = voyage(&visitor).game().unwrap().target_grid(Side::Own).shots().len();
    visitor.see(&format!("{boss} is beaten, and 4 monsters sail home with you."));
    visitor.see("New best!").see("Skipper, against the Deckhand");
    visitor.see(&format!("You sank 5 ships in {shots} shots"));
    visitor.see("What you built is in the bestiary");
    let news = visitor.after("Unlocked! ");
    assert!(news.contains("storm 1 in the Harbour") && news.contains("Hot Coals"), "{news}");

    let mut save = disk.json();
    save["voyage"]["tallies"][0]["best_assisted"] = json!(99_000);
    disk.put("save", save.to_string());
    visitor.send([Event::StorageChanged]).press_all(&["Sail again", "Random", "Start"]);
    make_the_warrior_mighty(&mut visitor);
    sail_until(&mut visitor, "Sail again");
    assert!(visitor.wait(2.0).has("Victory!") && !visitor.has("New best!"));
    assert!(!visitor.nodes().iter().any(|node| node.name.contains("storm 1 in the Harbour")));
}

#[test]
fn each_of_the_first_three_runs_unlocks_something_and_points_to_the_next() {
    let mut visitor = Visitor::open("game=voyage");
    give_up(visitor.press("Set sail"))
        .see("Unlocked! New at sea: Crab, Frost and Horns.")
        .see("Next unlock: the Tamer. Sail 2 Voyages, win or lose. 1 of 2");
    give_up(visitor.press("Sail again")).see("Unlocked! Choose the Tamer in the Harbour.");
    give_up(visitor.press("Sail again"))
        .see("Unlocked! New at sea: Jelly, Bombs and Twin.")
        .see("Next unlock: the Gunner. Hold three relics of one family");
    assert!(!has_unlocked_something(give_up(visitor.press("Sail again"))));
}

#[test]
fn a_daily_and_a_challenge_unlock_as_any_run_does() {
    let mut visitor = Visitor::open("game=voyage");
    give_up(visitor.press("Daily Voyage")).see("Unlocked! New at sea: Crab, Frost and Horns.");
    let mut visitor = Visitor::with(&visitor.disk, "game=voyage&seed=5&beat=900");
    give_up(visitor.press("Set sail")).see("Unlocked! Choose the Tamer in the Harbour.");
}

#[test]
fn a_screen_reader_gets_each_relic_and_woken_bonus_in_any_window() {
    let mut visitor = Visitor::open("game=voyage");
    give_up(visitor.press("Set sail"));
    load_with_relics(&mut visitor, [3, 2, 0, 0, 0]);
    for window in [visitor.window, PHONE, PHONE.with_y(664.0)] {
        visitor.window = window;
        visitor.send([]).see("Powder is awake: Blasts set off blasts");
        assert!(!visitor.has("Spark is awake: Lightning jumps twice more"));
        for relic in voyage(&visitor).relics().held().to_vec() {
            visitor.see(&format!("Held: {relic}. {}", relic.in_full()));
        }
    }
}

#[test]
fn sail_again_is_one_press_and_keeps_the_choices() {
    let mut visitor = Visitor::open("game=voyage");
    give_up(visitor.press_all(&["Axe", "Admiral", "Set sail"]));
    let first_seed = voyage(&visitor).seed();
    visitor.press("Sail again").see("Place your fleet");
    assert_eq!(voyage(&visitor).level(), Level::Admiral);
    assert_eq!(voyage(&visitor).warrior().weapon().kind(), WeaponKind::Axe);
    assert_ne!(voyage(&visitor).seed(), first_seed);
    give_up(&mut visitor).press("Harbour").see("Set sail");
}

#[test]
fn after_a_daily_or_a_challenge_sail_again_is_a_free_voyage() {
    let link_to_the_daily = format!("game=voyage&seed={}&beat=9", TODAY.seed().0);
    for (query, button) in [
        ("game=voyage", "Daily Voyage"),
        (&link_to_the_daily, "Set sail"),
        ("game=voyage&seed=5&beat=900", "Set sail"),
    ] {
        let mut visitor = Visitor::open(query);
        give_up(visitor.press(button)).press("Sail again").see("Place your fleet");
        assert_eq!(visitor.save().in_progress.voyage.as_ref().unwrap().origin, Origin::Free);
    }
}

#[test]
fn enter_sails_again_only_once_there_has_been_time_to_read() {
    let mut visitor = Visitor::open("game=voyage");
    visitor.press("Set sail").press_all(&START_AND_GIVE_UP);
    visitor.key(Key::Enter).see("Turned back");
    visitor.wait(2.0).key(Key::Enter).see("Place your fleet");
}
