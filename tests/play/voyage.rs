//! The Voyage through its screens, and the daily Voyage.

use crate::battleship::target;
use crate::links::shared;
use crate::visitor::{A_LOOK, Disk, TODAY, Visitor};
use sink_or_swarm::platform::{Event, Key};
use sink_or_swarm::rules::battleship::{Fleet, Side, Square};
use sink_or_swarm::rules::calendar::Day;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::voyage::{Stage, Voyage};

/// The presses from placing a fleet to the quickest ending.
pub const START_AND_GIVE_UP: [&str; 4] = ["Random", "Start", "Abandon", "Abandon"];

// How the obvious moves are made.
const HEALS_UNDER_HP: u32 = 40;
const SECONDS_UP_OR_DOWN_THE_DECK: f32 = 0.9;
const SECONDS_ALONG_THE_DECK: f32 = 1.6;
const MOST_MOVES: usize = 2000;

pub fn voyage(visitor: &Visitor) -> &Voyage {
    &visitor.save().in_progress.voyage.as_ref().unwrap().voyage
}

/// The game keeps it secret, so it is read from the disk.
pub fn enemy_fleet(visitor: &Visitor) -> Fleet {
    let save = visitor.disk.json();
    let game = &save["in_progress"]["voyage"]["voyage"]["game"];
    serde_json::from_value(game["computer_fleet"].clone()).unwrap()
}

/// The Voyages that have counted, from the Deckhand to the Admiral.
pub fn runs_by_level(visitor: &Visitor) -> Vec<u32> {
    visitor.save().voyage.tallies.iter().map(|tally| tally.runs).collect()
}

pub fn has_tried_the_daily(visitor: &Visitor, day: Day) -> bool {
    visitor.save().voyage.dailies.first_try(day).is_some()
}

fn next_square_with_a_ship(visitor: &Visitor) -> Square {
    let grid = voyage(visitor).game().unwrap().target_grid(Side::Person);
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
        Stage::Chart if visitor.has("Your turn") => Some(target(next_square_with_a_ship(visitor))),
        Stage::Building(_) if voyage.can_board() => Some("Fight it".into()),
        Stage::Building(_) if visitor.has("Fight it") => Some(visitor.first_named("Danger")),
        Stage::Forge { .. } if visitor.has("Repair") => {
            if voyage.warrior().hp() < HEALS_UNDER_HP {
                Some("Heal fully".into())
            } else {
                Some(visitor.first_named("Enchant"))
            }
        }
        _ => None,
    }
}

fn run_round_the_deck_if_fighting(visitor: &mut Visitor) {
    for (key, seconds) in [
        (Key::Up, SECONDS_UP_OR_DOWN_THE_DECK),
        (Key::Left, SECONDS_ALONG_THE_DECK),
        (Key::Down, SECONDS_UP_OR_DOWN_THE_DECK),
        (Key::Right, SECONDS_ALONG_THE_DECK),
    ] {
        if visitor.has("Pause") {
            visitor.hold(key).wait(seconds).let_go(key);
        }
    }
}

/// Makes the obvious move, or else lets time pass.
pub fn sail_on(visitor: &mut Visitor) {
    if let Some(name) = obvious_move(visitor) {
        visitor.press(&name).wait(A_LOOK);
    } else {
        run_round_the_deck_if_fighting(visitor);
        visitor.wait(0.1);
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

pub fn set_sail(disk: &Disk, query: &str) -> Visitor {
    let mut visitor = Visitor::with(disk, query);
    visitor.press_all(&["Settings", "Automatic aim", "Menu"]);
    visitor.press_all(&["Voyage", "Set sail", "Random", "Start"]).hear("Sink a ship to board it");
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

fn computers_shots(visitor: &Visitor) -> usize {
    let game = voyage(visitor).game().unwrap();
    game.target_grid(Side::Computer).shots().len()
}

#[test]
fn each_dare_shows_its_gain_and_danger_and_the_shots_are_then_free() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Dare 1 of 5?");
    let dare = visitor.first_named(", +2 free shots, +2 hp, +3 attack. Danger: ");
    visitor.press(&dare).press("Fight it");
    sail_until(&mut visitor, "Your turn");
    visitor.see("Free shots: 2").see("Ships taken: 1 of 5");
    let before = computers_shots(&visitor);
    sail_on(&mut visitor);
    visitor.see("Free shots: 1");
    assert_eq!(computers_shots(&visitor), before);
}

#[test]
fn a_fight_left_midway_resumes_paused_and_ends_as_it_would_have() {
    let mut steady = set_sail(&Disk::default(), "seed=2");
    let mut leaving = set_sail(&Disk::default(), "seed=2");
    for visitor in [&mut steady, &mut leaving] {
        sail_until(visitor, "Pause");
        visitor.wait(11.3);
    }
    leaving.send([Event::Blur]);
    let foes_left = leaving.after("Foes left: ");

    let mut back = Visitor::with(&leaving.disk, "");
    back.press("Voyage").wait(3.0).see("Paused").see(&format!("Foes left: {foes_left}"));
    back.press("Resume").wait_for("Repair", 90);
    steady.wait_for("Repair", 90);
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
    visitor.press_all(&["Abandon", "Abandon", "Sail again"]);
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
fn against_the_captain_the_first_dare_also_shows_what_it_adds_to_the_crews() {
    let mut visitor = set_sail(&Disk::default(), "seed=1&level=captain");
    sail_until(&mut visitor, "Dare 1 of 5?");
    assert!(visitor.after("Danger: ").contains("Crew of 16"));
    let first_dare = visitor.first_named(", +2 free shots, +2 hp, +3 atk, +6 foes. Danger: ");
    visitor.press(&first_dare);
    assert!(visitor.after("Danger: ").contains("Crew of 22"));
    let second_dare = visitor.first_named(", +2 free shots, +2 hp, +3 attack. Danger: ");
    visitor.press(&second_dare);
    assert!(visitor.after("Danger: ").contains("Crew of 22"));
    visitor.press("Fight it").wait(1.0);
    visitor.see("Foes left: 22").see("Ship 1 of 5").see("4 free shots");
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

    visitor.wait(2.0).press("Sail again");
    let daily = visitor.first_named(&format!("Today you scored {score} (assisted)."));
    visitor.press(&daily).press_all(&START_AND_GIVE_UP).see("Score: 0");
    visitor.wait(2.0).press("Sail again");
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
        visitor.press_all(&["Abandon", "Abandon", "Sail again"]);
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
        sail_on(&mut visitor);
    }
    let before = voyage(&visitor).warrior().weapon().condition();
    visitor.press("Repair");
    let after = voyage(&visitor).warrior().weapon().condition();
    visitor.hear(&format!(": condition {before} to {after}"));
    assert!(visitor.control("Repair").disabled);
}

#[test]
fn a_shared_daily_voyage_shows_the_challenge_and_is_not_to_be_had_at_another_level() {
    let mut visitor = Visitor::open("game=voyage");
    let daily = visitor.first_named("Daily Voyage");
    visitor.press(&daily).press_all(&START_AND_GIVE_UP);
    let link = shared(&mut visitor);

    let mut friend = Visitor::open(&link);
    friend.see("This is today's Voyage. The score to beat is 0").press("Set sail");
    friend.press_all(&START_AND_GIVE_UP).see("The score to beat was 0");
    assert!(has_tried_the_daily(&friend, TODAY));

    let mut cautious = Visitor::open(&link);
    cautious.press_all(&["Deckhand", "Set sail"]);
    assert_ne!(voyage(&cautious).seed(), TODAY.seed());
}
