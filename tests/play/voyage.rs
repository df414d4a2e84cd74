//! The Voyage through its screens, and the daily Voyage.

use crate::battleship::target;
use crate::visitor::{A_LOOK, Disk, TODAY, Visitor};
use serde_json::{Value, json};
use sink_or_swarm::audio::Theme;
use sink_or_swarm::platform::{Event, Key};
use sink_or_swarm::rules::arena::BossKind;
use sink_or_swarm::rules::battleship::{Fleet, Level, Side, Square};
use sink_or_swarm::rules::calendar::Day;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::name::Name;
use sink_or_swarm::rules::voyage::{Offer, Stage, Voyage};
use sink_or_swarm::rules::warrior::{Warrior, WeaponKind};

/// The presses from placing a fleet to the quickest ending.
pub const START_AND_GIVE_UP: [&str; 4] = ["Random", "Start", "Abandon", "Abandon"];

// How the obvious moves are made.
const MOST_MOVES: usize = 2000;
/// The most that one frame moves the game on.
const A_LONG_FRAME: f32 = 0.25;

pub fn voyage(visitor: &Visitor) -> &Voyage {
    &visitor.save().in_progress.voyage.as_ref().unwrap().voyage
}

/// The game keeps it secret, so it is read from the disk.
pub fn enemy_fleet(visitor: &Visitor) -> Fleet {
    let save = visitor.disk.json();
    let game = &save["in_progress"]["voyage"]["voyage"]["game"];
    serde_json::from_value(game["second_fleet"].clone()).unwrap()
}

/// The Voyages that have counted, from the Deckhand to the Admiral.
pub fn runs_by_level(visitor: &Visitor) -> Vec<u32> {
    visitor.save().voyage.tallies.iter().map(|tally| tally.runs).collect()
}

pub fn has_tried_the_daily(visitor: &Visitor, day: Day) -> bool {
    visitor.save().voyage.dailies.first_try(day).is_some()
}

fn next_square_with_a_ship(visitor: &Visitor) -> Square {
    let grid = voyage(visitor).game().unwrap().target_grid(Side::Own);
    for (ship, berth) in enemy_fleet(visitor).placement().ships() {
        for square in berth.squares(ship) {
            if grid.call_at(square).is_none() {
                return square;
            }
        }
    }
    panic!("every ship has been sunk");
}

/// The button that someone who knows where the ships are would press, if there is one to press.
fn obvious_move(visitor: &Visitor) -> Option<String> {
    let voyage = voyage(visitor);
    match voyage.stage() {
        _ if visitor.has("Take one relic") => Some(visitor.first_named("Relic ")),
        Stage::Chart if visitor.has("Your turn") => Some(target(next_square_with_a_ship(visitor))),
        Stage::Meeting(_) if visitor.has("Sail on") => Some("Sail on".into()),
        Stage::Taming if visitor.has("To the treasure") => Some("To the treasure".into()),
        Stage::Awaiting if visitor.has("Fight it") => Some("Fight it".into()),
        Stage::Building(_) if voyage.can_board() && visitor.has("Fight it") => {
            Some("Fight it".into())
        }
        Stage::Building(_) if visitor.has("Fight it") => Some(visitor.first_named("Danger")),
        Stage::Forge { .. } if visitor.has("Repair") => Some(visitor.first_named("Enchant")),
        _ => None,
    }
}

/// Everything comes to a warrior who stands still, but for the Kraken's head.
fn fight_or_wait(visitor: &mut Visitor) {
    if visitor.nodes().iter().any(|node| node.name.starts_with("The Kraken: ")) {
        visitor.hold(Key::Up).frame(A_LONG_FRAME, Vec::new());
        visitor.let_go(Key::Up);
    } else {
        visitor.frame(A_LONG_FRAME, Vec::new());
    }
}

/// Makes the obvious move, or else lets time pass.
pub fn sail_on(visitor: &mut Visitor) {
    if let Some(name) = obvious_move(visitor) {
        visitor.press(&name).wait(A_LOOK);
    } else {
        fight_or_wait(visitor);
    }
}

pub fn sail_until(visitor: &mut Visitor, name: &str) {
    for _ in 0..MOST_MOVES {
        if visitor.has(name) {
            break;
        }
        sail_on(visitor);
    }
    visitor.see(name);
}

pub fn seed_with(boss: BossKind) -> Seed {
    let warrior = Warrior::usual(Name::default(), WeaponKind::Sword);
    let has_it = |&seed: &Seed| Voyage::new(seed, Level::Deckhand, warrior.clone()).boss() == boss;
    (0..100).map(Seed).find(has_it).unwrap()
}

/// As another tab might.
pub fn change_the_voyage(visitor: &mut Visitor, change: impl FnOnce(&mut Value)) {
    let mut save = visitor.disk.json();
    change(&mut save["in_progress"]["voyage"]["voyage"]);
    visitor.disk.put("save", save.to_string());
    visitor.send([Event::StorageChanged]);
}

/// These tests are of the screens, and not of skill, so the warrior wins without moving.
pub fn make_the_warrior_mighty(visitor: &mut Visitor) {
    change_the_voyage(visitor, |voyage| {
        voyage["warrior"]["base"] = json!([60, 60, 2, 2]);
        voyage["warrior"]["hp"] = json!(900);
        voyage["warrior"]["max_hp"] = json!(900);
    });
}

pub fn set_sail(disk: &Disk, query: &str) -> Visitor {
    let mut visitor = Visitor::with(disk, query);
    visitor.press_all(&["Settings", "Automatic aim", "Menu"]);
    visitor.press_all(&["Voyage", "Set sail", "Random", "Start"]).hear("Sink a ship to board it");
    make_the_warrior_mighty(&mut visitor);
    visitor
}

#[test]
fn a_voyage_is_won_through_the_screens_and_tells_its_story() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Sail again");
    let score = voyage(&visitor).score();
    visitor.see("Victory!").see(&format!("Score: {score}"));
    assert_eq!(&visitor.save().bestiary[..], voyage(&visitor).monsters());
    visitor.press_all(&["Menu", "Feats"]).see("Swashbuckler, earned: Win a Voyage with the Sword");
    visitor.press_all(&["Menu", "Voyage"]).see("Set sail");
}

#[test]
fn a_dare_shows_its_danger_pet_and_charge_and_once_beaten_gives_them() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Ability 1 of 1");
    assert!(!visitor.has("Optional"));
    sail_until(&mut visitor, "Dare 1 of 3?");
    visitor.see("Optional");
    let Offer::Ability(ability) = voyage(&visitor).offers().unwrap()[2] else { panic!() };
    let card = visitor.control(&ability.to_string()).name.clone();
    for part in ["Danger: ", "Your pet: ", &format!("{} charge: ", ability.charge().short_name())] {
        assert!(card.contains(part), "{card}");
    }
    visitor.key(Key::Char('3')).wait(A_LOOK).press("Fight it");
    let monster = voyage(&visitor).monsters()[0].clone();
    assert_eq!(monster.abilities().last(), Some(&ability));

    sail_until(&mut visitor, "Tamed!");
    visitor.hear("is tamed");
    sail_until(&mut visitor, "Your turn");
    visitor
        .see(&format!("Charge {}", ability.charge()))
        .see(&format!("Pet: {}", monster.short_name()));
    sail_until(&mut visitor, "Dare 1 of 3?");
    sail_until(&mut visitor, "Pause");
    assert_eq!(voyage(&visitor).fight_under_way().unwrap().encounter().pets, [monster]);
}

#[test]
fn the_pet_is_chosen_in_the_hold_and_before_the_boss() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    for stop in ["Pet 2", "Which pet fights beside you?"] {
        sail_until(&mut visitor, stop);
        visitor.wait(A_LOOK).press("Pet 1");
        sail_until(&mut visitor, "Pause");
        let pets = &voyage(&visitor).fight_under_way().unwrap().encounter().pets;
        assert_eq!(pets[..], voyage(&visitor).monsters()[..1]);
    }
}

#[test]
fn the_forge_says_what_a_gift_does_in_a_fight_and_offers_healing_only_to_the_hurt() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Take one gift");
    change_the_voyage(&mut visitor, |voyage| {
        voyage["warrior"]["hp"] = voyage["warrior"]["max_hp"].clone();
    });
    assert!(!visitor.has("Heal fully"));
    let gifts = visitor.controls().into_iter().filter(|gift| gift.name.starts_with("Enchant "));
    assert_eq!(gifts.filter(|gift| gift.name.split(' ').count() > 8).count(), 3);

    change_the_voyage(&mut visitor, |voyage| voyage["warrior"]["hp"] = json!(7));
    visitor.wait(A_LOOK).press("Heal fully");
    assert!(!voyage(&visitor).is_hurt());
}

#[test]
fn a_number_key_takes_the_gift_in_that_place() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Take one gift");
    let second = voyage(&visitor).enchantments()[1];
    visitor.wait(A_LOOK).key(Key::Char('5')).see("Take one gift").key(Key::Char('2'));
    assert_eq!(voyage(&visitor).warrior().weapon().enchantments(), [second]);

    sail_until(&mut visitor, "Take one gift");
    change_the_voyage(&mut visitor, |voyage| voyage["warrior"]["hp"] = json!(7));
    visitor.wait(A_LOOK).key(Key::Char('4'));
    assert!(!voyage(&visitor).is_hurt());
}

#[test]
fn a_fight_left_midway_resumes_paused_and_ends_as_it_would_have() {
    let mut steady = set_sail(&Disk::default(), "seed=2");
    let mut leaving = set_sail(&Disk::default(), "seed=2");
    for visitor in [&mut steady, &mut leaving] {
        sail_until(visitor, "Pause");
        sail_until(visitor, "Take one relic");
        visitor.wait(1.0).key(Key::Char('1')).wait(1.3);
    }
    leaving.send([Event::Blur]);
    let foes_left = leaving.after("Foes left: ");

    let mut back = Visitor::with(&leaving.disk, "");
    back.press("Voyage").wait(3.0).see("Paused").see(&format!("Foes left: {foes_left}"));
    sail_until(back.press("Resume"), "Tamed!");
    sail_until(&mut steady, "Tamed!");
    assert_eq!(voyage(&back), voyage(&steady));
}

/// What a try at the daily Voyage met, and what it left behind.
#[derive(Debug, PartialEq)]
struct DailyTry {
    enemy_fleet: Fleet,
    button_afterwards: String,
    runs_by_level: Vec<u32>,
}

fn try_the_daily(disk: &Disk, day: Day) -> DailyTry {
    let mut visitor = Visitor::on(day, disk, "game=voyage");
    let daily = visitor.first_named("Daily Voyage");
    visitor.press_all(&[&daily, "Random", "Start"]);
    let enemy_fleet = enemy_fleet(&visitor);
    visitor.press_all(&["Abandon", "Abandon", "Harbour"]);
    DailyTry {
        enemy_fleet,
        button_afterwards: visitor.first_named("Daily Voyage"),
        runs_by_level: runs_by_level(&visitor),
    }
}

#[test]
fn the_daily_voyage_is_the_same_for_all_and_only_the_first_try_counts() {
    let disk = Disk::default();
    let first = try_the_daily(&disk, TODAY);
    assert!(first.button_afterwards.starts_with("Daily Voyage, 2026-12-25. Today you scored 0"));
    assert_eq!(first.runs_by_level, [0, 1, 0]);

    let second = try_the_daily(&disk, TODAY);
    assert_eq!(second, first);
    let someone_elses = try_the_daily(&Disk::default(), TODAY);
    assert_eq!(someone_elses, first);

    let next_day = try_the_daily(&disk, Day(TODAY.0 + 1));
    assert_ne!(next_day.enemy_fleet, first.enemy_fleet);
    assert!(next_day.button_afterwards.ends_with("2 days running, best 2"));
    let after_a_day_off = try_the_daily(&disk, Day(TODAY.0 + 3));
    assert!(after_a_day_off.button_afterwards.ends_with("1 day running, best 2"));
}

#[test]
fn a_link_never_replaces_a_voyage_without_asking() {
    let disk = Disk::default();
    let before = set_sail(&disk, "").save().clone();
    let mut visitor = Visitor::with(&disk, "game=voyage&seed=1");
    visitor.see("Abandon this Voyage?").press("Sail on").see("Your turn");
    assert_eq!(visitor.save(), &before);
}

#[test]
fn yesterdays_daily_voyage_is_dropped_if_it_never_began() {
    let disk = Disk::default();
    let mut visitor = Visitor::on(TODAY, &disk, "game=voyage");
    visitor.press(&visitor.first_named("Daily Voyage"));
    Visitor::on(TODAY, &disk, "game=voyage").see("Place your fleet");
    Visitor::on(Day(TODAY.0 + 1), &disk, "game=voyage").see("Set sail");
}

#[test]
fn each_of_three_dares_adds_a_pack_to_the_crew() {
    let mut visitor = set_sail(&Disk::default(), "seed=1&level=captain");
    sail_until(&mut visitor, "Dare 1 of 3?");
    for crew in [72, 83, 94] {
        assert!(visitor.after("Danger: ").contains(&format!("Crew of {crew}")));
        let dare = visitor.first_named(", +2 hp, +3 attack. Danger: ");
        visitor.press(&dare).wait(A_LOOK);
    }
    visitor.see("No more dares").press("Fight it").wait(0.5);
    visitor.see("Foes left: 105").see("On deck: 0").see("Ship 1 of 5");
}

#[test]
fn the_boss_is_named_from_the_start_has_its_own_music_and_can_then_be_fought_in_the_forge() {
    use BossKind::{Chimera, IronAdmiral, Kraken};
    for (kind, theme) in
        [(Kraken, Theme::Kraken), (IronAdmiral, Theme::IronAdmiral), (Chimera, Theme::Chimera)]
    {
        let seed = seed_with(kind);
        let mut visitor = set_sail(&Disk::default(), &format!("seed={}", seed.0));
        let boss = voyage(&visitor).boss().to_string();
        assert!(visitor.after("Ships taken: ").contains(&boss));
        sail_until(&mut visitor, "Phase: 1 of 3");
        visitor.wait(0.5);
        assert_eq!(visitor.app.theme(), theme);
        assert_eq!(voyage(&visitor).monsters().len(), 4);

        visitor.press_all(&["Pause", "Menu", "Forge", "Choose a foe", "Choose a deck"]);
        let locked = visitor
            .controls()
            .into_iter()
            .filter(|card| card.disabled && card.name.starts_with("The "));
        assert_eq!(locked.count(), 2);
        visitor.press_all(&[&boss, "Back", "Fight"]).see(&format!("{boss}: 100% left"));
    }
}

#[test]
fn a_raid_is_twenty_seconds_of_robots_that_cost_ten_hp_each_and_resumes_where_it_was() {
    let mut visitor = set_sail(&Disk::default(), "seed=1&level=admiral");
    let fleet = enemy_fleet(&visitor);
    let mut water = Square::all().filter(|&square| fleet.placement().ship_at(square).is_none());
    while voyage(&visitor).raid_under_way().is_none() {
        if visitor.has("Your turn") {
            visitor.press(&target(water.next().unwrap())).wait(1.5);
        } else {
            sail_on(&mut visitor);
        }
    }
    visitor.wait_for("Raid: 10 seconds to go", 20).press_all(&[
        "Pause",
        "Settings",
        "Automatic aim",
    ]);

    let mut back = Visitor::with(&visitor.disk, "game=voyage");
    back.see("Paused").see("Raid: 10 seconds to go").press("Resume").wait_for("Your turn", 15);
    let lost = 900 - voyage(&back).warrior().hp();
    assert!(lost > 0 && lost.is_multiple_of(10), "{lost}");
    assert_eq!(voyage(&back).warrior().weapon().condition().percent(), 100);
}

#[test]
fn choices_in_the_harbour_do_not_use_up_a_links_seed() {
    let mut visitor = Visitor::open("game=voyage&seed=1");
    visitor.press_all(&["Axe", "Captain", "Set sail"]);
    assert_eq!(voyage(&visitor).seed(), Seed(1));
}

#[test]
fn a_link_to_todays_voyage_is_the_first_try_and_its_score_stands() {
    let Seed(seed) = TODAY.seed();
    let mut visitor = set_sail(&Disk::default(), &format!("seed={seed}&level=captain"));
    sail_until(&mut visitor, "Repair");
    sail_until(&mut visitor, "Your turn");
    visitor.press_all(&["Abandon", "Abandon"]);
    let score = voyage(&visitor).score();
    assert!(score > 100);

    visitor.wait(2.0).press("Harbour");
    let daily = visitor.first_named(&format!("Today you scored {score} (assisted)."));
    visitor.press(&daily).press_all(&START_AND_GIVE_UP).see("Score: 0");
    visitor.wait(2.0).press("Harbour");
    assert_eq!(visitor.first_named("Daily Voyage"), daily);
}

#[test]
fn a_clock_that_was_once_far_ahead_does_not_block_the_daily_voyage() {
    let disk = Disk::default();
    for day in [Day(TODAY.0 + 300), TODAY] {
        let mut visitor = Visitor::on(day, &disk, "game=voyage");
        let daily = visitor.first_named("The first try counts");
        visitor.press_all(&[&daily, "Random", "Start"]);
        assert!(has_tried_the_daily(&visitor, day));
        visitor.press_all(&["Abandon", "Abandon", "Harbour"]);
    }
}

#[test]
fn an_ending_waits_for_a_player_who_left_before_it_showed() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    // After one boarding it shoots only at water, and so is sunk.
    sail_until(&mut visitor, "Repair");
    let fleet = enemy_fleet(&visitor);
    let mut water = Square::all().filter(|&square| fleet.placement().ship_at(square).is_none());
    while voyage(&visitor).ending().is_none() {
        if visitor.has("Your turn") {
            visitor.press(&target(water.next().unwrap()));
        } else {
            sail_on(&mut visitor);
        }
    }
    visitor.wait(0.5).see("Your last ship is going down");
    visitor.press_all(&["Menu", "Voyage"]).wait(2.0).see("Sunk");
}

#[test]
fn a_repair_at_the_forge_says_how_it_went_and_is_tried_once() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    while !visitor.has("Repair") || visitor.control("Repair").disabled {
        assert_eq!(voyage(&visitor).ending(), None);
        sail_on(&mut visitor);
    }
    let before = voyage(&visitor).warrior().weapon().condition();
    visitor.press("Repair");
    let after = voyage(&visitor).warrior().weapon().condition();
    visitor.hear(&format!(": condition {before} to {after}"));
    assert!(visitor.control("Repair").disabled);
}

#[test]
fn a_link_to_the_daily_voyage_shows_the_challenge_and_is_not_to_be_had_at_another_level() {
    let link = format!("game=voyage&seed={}&level=captain&beat=0", TODAY.seed().0);
    let mut friend = Visitor::open(&link);
    friend.see("This is today's Voyage. The score to beat is 0").press("Set sail");
    friend.press_all(&START_AND_GIVE_UP).see("The score to beat was 0");
    assert!(has_tried_the_daily(&friend, TODAY));

    let mut cautious = Visitor::open(&link);
    cautious.press_all(&["Deckhand", "Set sail"]);
    assert_ne!(voyage(&cautious).seed(), TODAY.seed());
}
