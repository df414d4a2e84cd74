//! Random input to every reader and every screen. `FUZZ=20` makes each run twenty times as long.

use crate::saving::VERSION_1;
use crate::upgrading::version_1_saves;
use crate::visitor::{Disk, Visitor, key_down};
use glam::{Vec2, vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use sink_or_swarm::app::{Link, Reading};
use sink_or_swarm::platform::{ControlId, Event, Key, Phase};
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed, draw};
use sink_or_swarm::save::format;
use std::ops::Range;

const MONKEYS: u64 = 10;
const INPUTS_OF_A_MONKEY: usize = 500;
const DAMAGED_SAVES: u64 = 800;
const INPUTS_ON_A_DAMAGED_SAVE: usize = 8;
const LINKS: u64 = 3000;

// The monkey.
/// Squares would crowd out the other controls, so they are not always among the choices.
const CHANCE_OF_SQUARES: f64 = 0.5;
/// Likewise the menu, so that a game goes on for a while.
const CHANCE_OF_THE_MENU: f64 = 0.3;
const CHANCE_THAT_A_KEY_GOES_DOWN: f64 = 0.7;
/// As a share of the window, so that some points are outside it.
const POINTS: Range<f32> = -0.1..1.1;
const LARGEST_WINDOW: Vec2 = vec2(2000.0, 1200.0);
const SECONDS_OF_A_FRAME: Range<f32> = 0.0..0.3;
const PHASES: [Phase; 5] = [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel, Phase::Secondary];
const KEYS: [Key; 13] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Enter,
    Key::Escape,
    Key::Space,
    Key::Backspace,
    Key::Tab,
    Key::Char('1'),
    Key::Char('5'),
    Key::Char('R'),
    Key::Char('J'),
];

// Random text.
const PIECES_IN_A_TEXT: Range<i32> = 0..5;
const PIECES: [&str; 14] = [
    "B7",
    "a",
    " ",
    "10",
    "-",
    "海",
    "🦑",
    "\u{202e}",
    "\n",
    "beast",
    "fire",
    "salvo",
    "voyage",
    "99999999999",
];

// Damage to a save.
const CHANCE_TO_GO_INTO_A_LIST: f64 = 0.9;
const CHANCE_TO_GO_INTO_AN_OBJECT: f64 = 0.97;
const LENGTHS_OF_A_DAMAGED_LIST: Range<usize> = 0..8;
/// Added to the length of a value's text, so that short values are chosen too.
const LEAST_WEIGHT: u32 = 30;

fn seeds(usual_count: u64) -> Range<u64> {
    let factor = std::env::var("FUZZ").map_or(1, |factor| factor.parse().unwrap());
    0..usual_count * factor
}

fn dice_for(seed: u64) -> Dice {
    Seed(seed).dice(Purpose::Effects, 0)
}

fn one_of<T: Clone>(choices: &[T], dice: &mut Dice) -> T {
    choices.choose(dice).unwrap().clone()
}

fn random_text(dice: &mut Dice) -> String {
    let mut text = String::new();
    for _ in 0..dice.random_range(PIECES_IN_A_TEXT) {
        text += one_of(&PIECES, dice);
    }
    text
}

fn controls_to_choose_from(visitor: &Visitor, dice: &mut Dice) -> Vec<ControlId> {
    let with_squares = dice.random_bool(CHANCE_OF_SQUARES);
    let mut controls = Vec::new();
    for node in visitor.nodes() {
        let uses_the_real_disk = node.name.starts_with("Export") || node.name == "Import save";
        let is_square = node.name.contains(": ");
        if uses_the_real_disk || (is_square && !with_squares) {
            continue;
        }
        if node.name == "Menu" && !dice.random_bool(CHANCE_OF_THE_MENU) {
            continue;
        }
        if let Some(id) = node.id {
            controls.push(id);
        }
    }
    controls
}

fn change_device(visitor: &mut Visitor, dice: &mut Dice) {
    let width = dice.random_range(0.0..LARGEST_WINDOW.x);
    let height = dice.random_range(0.0..LARGEST_WINDOW.y);
    visitor.window = vec2(width, height);
    visitor.by_touch = dice.random();
}

/// One random input. A monkey that only clicked anywhere would seldom get far, so most are aimed.
fn monkey(visitor: &mut Visitor, dice: &mut Dice) {
    let point = visitor.window * vec2(dice.random_range(POINTS), dice.random_range(POINTS));
    let controls = controls_to_choose_from(visitor, dice);
    let percentile = dice.random_range(0..100);
    let control = controls.choose(dice).copied();
    let event = match (percentile, control) {
        (..50, Some(id)) => Event::Activate(id),
        (50..56, Some(id)) => Event::Edit(id, random_text(dice)),
        (56..60, _) => Event::Blur,
        (60..62, _) => {
            change_device(visitor, dice);
            Event::Stick([dice.random_range(-1.0..1.0), 0.0])
        }
        // Here a stray key or click could reach for the real disk.
        _ if visitor.has("Export") || visitor.has("Export save") => key_down(Key::Escape),
        (62..80, _) => {
            let key = one_of(&KEYS, dice);
            let down = dice.random_bool(CHANCE_THAT_A_KEY_GOES_DOWN);
            Event::Key { key, down, repeat: false }
        }
        _ => visitor.pointer(one_of(&PHASES, dice), point.into()),
    };
    visitor.frame(dice.random_range(SECONDS_OF_A_FRAME), vec![event]);
}

#[test]
fn a_monkey_never_makes_it_panic_or_store_what_it_cannot_read() {
    let games = ["voyage", "dodge", "battleship", "monster", "forge"];
    for seed in seeds(MONKEYS) {
        let mut dice = dice_for(seed);
        let disk = if seed % 2 == 0 { Disk::default() } else { Disk::holding(VERSION_1) };
        let game = games[seed as usize % games.len()];
        let mut visitor = Visitor::with(&disk, &format!("game={game}&seed={seed}"));
        for _ in 0..INPUTS_OF_A_MONKEY {
            monkey(&mut visitor, &mut dice);
        }
        assert_eq!(Visitor::with(&disk, "").save(), visitor.save(), "seed {seed}");
    }
}

/// Changes one value, most often one that is deep inside this one.
fn damage(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Array(items) if !items.is_empty() && dice.random_bool(CHANCE_TO_GO_INTO_A_LIST) => {
            damage_one_of(items.iter_mut().collect(), dice);
        }
        Value::Object(fields)
            if !fields.is_empty() && dice.random_bool(CHANCE_TO_GO_INTO_AN_OBJECT) =>
        {
            damage_one_of(fields.values_mut().collect(), dice);
        }
        Value::Array(items) => {
            let filler = items.first().cloned().unwrap_or(Value::Null);
            items.resize(dice.random_range(LENGTHS_OF_A_DAMAGED_LIST), filler);
        }
        Value::Number(_) => *value = odd_number(dice),
        _ => *value = odd_value(dice),
    }
}

/// A longer value is likelier to be chosen, so that each leaf is about as likely as any other.
fn damage_one_of(mut values: Vec<&mut Value>, dice: &mut Dice) {
    let mut odds = Vec::new();
    for (index, value) in values.iter().enumerate() {
        let weight = value.to_string().len() as u32 + LEAST_WEIGHT;
        odds.push((index, weight));
    }
    let chosen = draw(&odds, dice);
    damage(values[chosen], dice);
}

fn odd_number(dice: &mut Dice) -> Value {
    let numbers = json!([0, 1, 5, -1, 255, u32::MAX, 1e39, -1e30, 0.5]);
    one_of(numbers.as_array().unwrap(), dice)
}

fn odd_value(dice: &mut Dice) -> Value {
    let values = json!([
        null,
        true,
        "A1",
        "chart",
        "robots",
        "admiral",
        { "forge": false },
        { "building": null },
        { "over": "victory" },
        random_text(dice),
    ]);
    one_of(values.as_array().unwrap(), dice)
}

fn play_for_a_moment(save: &[u8], dice: &mut Dice, seed: u64) {
    for game in ["voyage", "battleship", "forge"] {
        let disk = Disk::holding(save);
        let mut visitor = Visitor::with(&disk, &format!("game={game}"));
        visitor.key(Key::Escape).wait(0.5);
        for _ in 0..INPUTS_ON_A_DAMAGED_SAVE {
            monkey(&mut visitor, dice);
        }
        let later = Visitor::with(&disk, "");
        assert_eq!(later.status(), "", "it wrote what it cannot read: {seed}");
    }
}

#[test]
fn any_damaged_save_is_refused_or_can_be_played() {
    let mut real_saves = Vec::new();
    for (_name, text) in version_1_saves() {
        real_saves.push(text);
    }
    real_saves.push(include_str!("../fixtures/save-v2.json").to_owned());

    let mut accepted = 0;
    for seed in seeds(DAMAGED_SAVES) {
        let mut dice = dice_for(seed);
        let text = if seed % 2 == 0 { VERSION_1 } else { real_saves.choose(&mut dice).unwrap() };
        let mut save: Value = serde_json::from_str(text).unwrap();
        damage(&mut save, &mut dice);
        let bytes = save.to_string().into_bytes();
        match format::read_import(&bytes) {
            Ok(_) => {
                accepted += 1;
                play_for_a_moment(&bytes, &mut dice, seed);
            }
            Err(cause) => {
                for jargon in ["expected", "`", "invalid", "struct"] {
                    assert!(!cause.contains(jargon), "{jargon} in {cause}");
                }
            }
        }
        let cut_short = &bytes[..dice.random_range(0..bytes.len())];
        assert!(format::read_import(cut_short).is_err());
    }
    assert!(accepted > 40);
}

#[test]
fn any_link_is_refused_in_one_line_or_reads_back_the_same() {
    let names = ["game", "seed", "beat", "assisted", "level", "rules", "monster"];
    for seed in seeds(LINKS) {
        let mut dice = dice_for(seed);
        let name = one_of(&names, &mut dice);
        let Reading { link, problems } = Link::read(&[(name.into(), random_text(&mut dice))]);
        for problem in &problems {
            assert_eq!(problem.lines().count(), 1, "{problem}");
        }
        let is_refused = !problems.is_empty();
        let is_blank = link == Link::default();
        assert_eq!(is_refused, is_blank);

        let mut written = Vec::new();
        for (name, value) in link.write() {
            written.push((name.to_owned(), value));
        }
        assert_eq!(Link::read(&written), Reading { link, problems: Vec::new() });
    }
}
