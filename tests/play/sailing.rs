//! How a visitor sails a Voyage by the obvious moves, and looks into its save.

use crate::battleship::target;
use crate::visitor::{A_LOOK, Disk, Visitor};
use serde_json::{Value, json};
use sink_or_swarm::platform::{Event, Key};
use sink_or_swarm::rules::arena::BossKind;
use sink_or_swarm::rules::battleship::{Fleet, Level, Side, Square};
use sink_or_swarm::rules::calendar::Day;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::name::Name;
use sink_or_swarm::rules::voyage::{Stage, Voyage};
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
