//! The harbour's choices and locks, and the logbook.

use crate::links::shared;
use crate::sailing::{START_AND_GIVE_UP, sail_until, set_sail, voyage};
use crate::upgrading::fixture;
use crate::visitor::{Disk, TODAY, Visitor, read_link};
use serde_json::{Value, json};
use sink_or_swarm::platform::{Event, Key, Phase};
use sink_or_swarm::rules::arena::BossKind;
use sink_or_swarm::rules::battleship::Level;
use sink_or_swarm::rules::calendar::Day;
use sink_or_swarm::rules::captain::Captain;
use sink_or_swarm::rules::feat::Feat;
use sink_or_swarm::rules::monster::{Ability, Base, Recipe};
use sink_or_swarm::rules::relic::Relic;
use sink_or_swarm::rules::unlock::Prize;
use sink_or_swarm::rules::voyage::{Ending, Outfit, Storm};
use sink_or_swarm::rules::warrior::WeaponKind;
use strum::VariantArray;

fn disk_with(change: impl FnOnce(&mut Value)) -> Disk {
    let disk = Disk::default();
    Visitor::with(&disk, "game=voyage").press("Axe");
    let mut save = disk.json();
    change(&mut save);
    Disk::holding(save.to_string())
}

fn past_run(number: usize) -> Value {
    let mut pet = Recipe::new(Base::VARIANTS[number % Base::VARIANTS.len()]);
    pet.add(Ability::VARIANTS[number % Ability::VARIANTS.len()]).unwrap();
    let relics: Vec<_> = Relic::VARIANTS.iter().skip(number).step_by(2).take(number + 4).collect();
    let ending = [Ending::Abandoned, Ending::Sunk, Ending::Victory][number % 3];
    json!({
        "captain": Captain::VARIANTS[number % Captain::VARIANTS.len()],
        "weapon": WeaponKind::Staff,
        "level": Level::Deckhand,
        "storm": number.min(10),
        "ending": ending,
        "score": 1000 * number,
        "relics": relics,
        "pet": pet,
    })
}

/// The save of someone who has opened everything, and filled the logbook.
pub fn old_hand() -> Disk {
    disk_with(|save| {
        save["records"]["feats"] = json!(Feat::VARIANTS);
        save["met"] = json!({
            "relics": Relic::VARIANTS,
            "bases": Base::VARIANTS,
            "abilities": Ability::VARIANTS,
        });
        let log = &mut save["voyage"];
        log["captain"] = json!(Captain::Tamer);
        log["storm"] = json!(7);
        log["storm_opened"] = json!(Storm::WORST);
        log["bosses_met"] = json!(BossKind::VARIANTS);
        log["past_runs"] = (0..12).map(past_run).collect();
        log["tallies"][0] =
            json!({ "runs": 40, "wins": 12, "best_score": 11_000, "earlier_best_score": 2400 });
    })
}

#[track_caller]
fn is_chosen(visitor: &Visitor, name: &str) -> bool {
    visitor.control(name).pressed == Some(true)
}

#[test]
fn the_voyage_sails_as_chosen_and_the_choices_are_kept() {
    for mut visitor in [
        Visitor::with(&old_hand(), "game=voyage"),
        Visitor::with(&old_hand(), "game=voyage").on_phone(),
    ] {
        visitor.press_all(&["Gunner", "Staff", "Admiral", "Stormier"]);
        let mut later = Visitor::with(&visitor.disk, "game=voyage");
        assert!(is_chosen(&later, "Gunner") && !is_chosen(&later, "Tamer"));
        later.see("Storm 8: Thin Pickings").press("Set sail").see("Random");
        let voyage = voyage(&later);
        assert_eq!(voyage.outfit().captain, Captain::Gunner);
        assert_eq!(voyage.outfit().storm, Storm(8));
        assert_eq!(voyage.warrior().weapon().kind(), WeaponKind::Staff);
        assert_eq!(voyage.level(), Level::Admiral);
    }
}

#[test]
fn what_is_locked_says_how_to_open_it_and_changes_nothing() {
    let mut visitor = Visitor::open("game=voyage");
    let before = visitor.save().clone();
    visitor.press("Smith").hear("The Smith is locked. Bring a warrior to level 5");
    visitor.press("Stormier").hear("A win opens storm 1");
    assert!(visitor.control("Calmer").disabled);
    assert!(is_chosen(&visitor, "Skipper"));
    assert_eq!(visitor.save(), &before);
}

#[test]
fn a_stored_captain_or_storm_that_is_locked_does_not_sail() {
    let disk = disk_with(|save| {
        save["voyage"]["captain"] = json!(Captain::Ghost);
        save["voyage"]["storm"] = json!(9);
        save["voyage"]["storm_opened"] = json!(2);
    });
    let mut visitor = Visitor::with(&disk, "game=voyage");
    assert!(is_chosen(&visitor, "Skipper"));
    visitor.see("Storm 2: Press Gang, +20% score. Each crew has one more mate. No flotsam shows");
    visitor.press("Set sail");
    assert_eq!(voyage(&visitor).outfit().captain, Captain::Skipper);
    assert_eq!(voyage(&visitor).outfit().storm, Storm(2));
}

#[test]
fn the_storms_end_at_the_tenth() {
    let mut visitor = Visitor::with(&old_hand(), "game=voyage");
    for _ in 0..3 {
        visitor.press("Stormier").wait(1.0);
    }
    visitor.see("Storm 10: Maelstrom").hear("+100% score");
    assert!(visitor.control("Stormier").disabled);
}

#[test]
fn a_win_opens_the_next_storm_and_is_written_in_the_logbook() {
    let mut visitor = set_sail(&Disk::default(), "");
    sail_until(&mut visitor, "Sail again");
    let score = voyage(&visitor).score();
    visitor.see("Victory!").press_all(&["Menu", "Voyage", "Stormier"]).see("Storm 1: Fog");
    visitor.wait(1.0).press("Stormier").hear("A win in storm 1 opens storm 2").see("Storm 1: Fog");

    visitor.press_all(&["Logbook", "Foes"]).see("Bosses: 1 of 3").press("Runs");
    let run = visitor.after(&format!("Victory, {score} points. "));
    assert!(run.starts_with("Skipper with the Sword. Against the Deckhand, calm sea. Pet: "));
    assert!(run.contains("Relics: "));
}

#[test]
fn the_feats_and_wins_of_the_first_release_count() {
    let mut save: Value = serde_json::from_str(&fixture("save-v1")).unwrap();
    save["in_progress"]["voyage"] = Value::Null;
    save["records"]["feats"] = json!(["champion"]);
    save["voyage"]["tallies"][0]["runs"] = json!(2);
    save["voyage"]["tallies"][0]["wins"] = json!(1);
    let mut visitor = Visitor::with(&Disk::holding(save.to_string()), "game=voyage");
    visitor.press_all(&["Smith", "Stormier", "Set sail"]);
    assert_eq!(voyage(&visitor).outfit().captain, Captain::Smith);
    assert_eq!(voyage(&visitor).outfit().storm, Storm(1));
}

#[test]
fn each_of_the_first_three_runs_unlocks_something() {
    let mut visitor = Visitor::open("game=voyage");
    for prize in [Prize::Base(Base::Crab), Prize::Captain(Captain::Tamer), Prize::Base(Base::Jelly)]
    {
        visitor.press("Set sail");
        assert!(voyage(&visitor).outfit().locked.contains(&prize));
        visitor.press_all(&START_AND_GIVE_UP).wait(2.0).press_all(&["Menu", "Voyage"]);
        assert!(visitor.save().is_unlocked(prize));
    }
    visitor.press_all(&["Tamer", "Set sail"]);
    assert_eq!(voyage(&visitor).outfit().captain, Captain::Tamer);
}

#[test]
fn the_daily_names_its_own_captain_and_storm_whatever_is_chosen_or_locked() {
    let is_stormy = |&day: &Day| Outfit::of_the_day(day).storm > Storm::CALM;
    let day = (TODAY.0..).map(Day).find(is_stormy).unwrap();
    let outfit = Outfit::of_the_day(day);
    for disk in [Disk::default(), old_hand()] {
        let mut visitor = Visitor::on(day, &disk, "game=voyage");
        visitor.see_a_control_with(&format!("{}, storm {}", outfit.captain, outfit.storm.0));
        visitor.press_all(&["Admiral", "Daily Voyage"]);
        assert_eq!(voyage(&visitor).outfit(), &outfit);
        assert_eq!(voyage(&visitor).level(), Level::Captain);
    }
}

#[test]
fn a_link_to_the_daily_shows_its_captain_and_choosing_another_leaves_it() {
    let is_lent = |&day: &Day| Outfit::of_the_day(day).captain == Captain::Ghost;
    let day = (TODAY.0..).map(Day).find(is_lent).unwrap();
    let link = format!("game=voyage&seed={}&level=captain", day.seed().0);
    let mut visitor = Visitor::on(day, &Disk::default(), &link);
    assert!(is_chosen(&visitor, "Ghost"));
    visitor.press_all(&["Skipper", "Set sail"]);
    assert_ne!(voyage(&visitor).seed(), day.seed());
    assert_eq!(voyage(&visitor).outfit().captain, Captain::Skipper);
    assert_eq!(voyage(&visitor).outfit().storm, Storm::CALM);
}

#[test]
fn the_logbook_has_gaps_and_says_how_to_fill_them() {
    let disk = disk_with(|save| save["met"]["relics"] = json!([Relic::KegTail]));
    let mut visitor = Visitor::with(&disk, "game=voyage");
    visitor.press("Logbook, 1 of 40 relics").see("Powder, 1 of 8. Hold 3: Blasts set off blasts");
    visitor.see("Keg Tail, A dash drops a lit keg");
    visitor.see("Pearl, Not taken yet. Look for it in chests");
    visitor.see("Harpoon, Not taken yet. To unlock: Win a Voyage with the Axe");
    visitor.press("Foes").see("Crab, Not met yet. To unlock: Sail a Voyage, win or lose");
    visitor.press("Runs").see("No runs yet");
}

#[test]
fn a_relic_is_read_by_pointing_by_touch_and_by_keyboard() {
    let on_show = "On show: Conch, Waves sweep foes away from you";
    let mut visitor = Visitor::with(&old_hand(), "game=voyage");
    visitor.press("Logbook");
    let pointing = visitor.pointer(Phase::Move, visitor.middle("Conch"));
    visitor.send([pointing]).send([]).see(on_show);

    let pearl = visitor.control("Pearl").id.unwrap();
    visitor.send([Event::Focus(pearl)]).key(Key::Left).send([]).see("On show: Undertow");

    let mut on_a_phone = Visitor::with(&old_hand(), "game=voyage").on_phone();
    on_a_phone.press_all(&["Logbook", "Deep family", "Conch"]).send([]).see(on_show);
}

#[test]
fn the_latest_run_comes_first() {
    let mut visitor = Visitor::with(&old_hand(), "game=voyage");
    visitor.press_all(&["Logbook", "Runs"]);
    let nodes = visitor.nodes();
    let first = nodes.iter().find(|node| node.name.contains(" points")).unwrap();
    assert!(first.name.starts_with("Victory, 11000 points. Tamer with the Staff"));
}

#[test]
fn back_and_escape_shut_the_logbook_and_so_does_leaving() {
    let mut visitor = Visitor::open("game=voyage");
    visitor.press_all(&["Logbook", "Back"]).see("Set sail");
    visitor.press("Logbook").key(Key::Escape).see("Set sail");
    visitor.wait(1.0).press("Logbook").send([Event::Back]).see("Set sail");
    visitor.wait(1.0).press_all(&["Logbook", "Menu", "Voyage"]).see("Set sail");
}

#[test]
fn a_feat_says_what_it_unlocks() {
    let mut visitor = Visitor::open("");
    visitor.press("Feats");
    visitor.see("Sea Legs, not yet: Last 60 seconds in RobotDodge (Unlocks Ice Skates)");
}

#[test]
fn a_link_carries_the_captain_and_the_storm_to_someone_who_has_neither() {
    let mut visitor = Visitor::open("game=voyage&seed=7&captain=ghost&storm=6&beat=900");
    visitor.press("Set sail").press_all(&START_AND_GIVE_UP).wait(2.0);
    let outfit = voyage(&visitor).outfit();
    assert_eq!((outfit.captain, outfit.storm), (Captain::Ghost, Storm(6)));
    visitor.see_one_starting("Unlocked! New at sea: Crab");
    let link = read_link(&shared(&mut visitor)).link;
    assert_eq!((link.captain, link.storm), (Some(Captain::Ghost), Some(Storm(6))));
    assert!(!visitor.save().is_unlocked(Prize::Captain(Captain::Ghost)));
}

#[test]
fn a_score_in_a_link_with_no_captain_or_storm_is_sailed_for_without_them() {
    let disk = old_hand();
    Visitor::with(&disk, "game=voyage").press("Tamer").press("Stormier");
    let mut visitor = Visitor::with(&disk, "game=voyage&seed=7&beat=900");
    let outfit = voyage(visitor.press("Set sail")).outfit();
    assert_eq!((outfit.captain, outfit.storm), (Captain::Skipper, Storm::CALM));
}
