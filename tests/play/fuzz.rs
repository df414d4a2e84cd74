//! Random input to every reader and every screen. `FUZZ=20` makes each run twenty times as long.

use crate::saving::VERSION_1;
use crate::upgrading::version_1_saves;
use crate::visitor::{Disk, Visitor};
use glam::vec2;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use sink_or_swarm::app::{Link, Reading};
use sink_or_swarm::platform::{Event, Key, Phase};
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use sink_or_swarm::save::format;

fn rounds(usual: u64) -> impl Iterator<Item = (u64, Dice)> {
    let factor = std::env::var("FUZZ").map_or(1, |factor| factor.parse().unwrap());
    (0..usual * factor).map(|seed| (seed, Seed(seed).dice(Purpose::Effects, 0)))
}

fn text(dice: &mut Dice) -> String {
    let parts = [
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
    (0..dice.random_range(0..5)).map(|_| *parts.choose(dice).unwrap()).collect()
}

/// One random input. A monkey that only clicked anywhere would seldom get far, so most are aimed.
fn monkey(visitor: &mut Visitor, dice: &mut Dice) {
    let keys = [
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
    // These would reach for the real disk.
    let is_safe = |name: &str| !name.starts_with("Export") && name != "Import save";
    let at =
        (visitor.window * vec2(dice.random_range(-0.1..1.1), dice.random_range(-0.1..1.1))).into();
    let is_square = dice.random_bool(0.5);
    let controls: Vec<_> = visitor
        .nodes()
        .into_iter()
        .filter(|node| {
            is_safe(&node.name)
                && (is_square || !node.name.contains(": "))
                && (node.name != "Menu" || dice.random_bool(0.3))
        })
        .filter_map(|node| node.id)
        .collect();
    let event = match (dice.random_range(0..100), controls.choose(dice).copied()) {
        (..50, Some(id)) => Event::Activate(id),
        (50..56, Some(id)) => Event::Edit(id, text(dice)),
        (56..60, _) => Event::Blur,
        (60..62, _) => {
            (visitor.window, visitor.by_touch) = (
                vec2(dice.random_range(0.0..2000.0), dice.random_range(0.0..1200.0)),
                dice.random(),
            );
            Event::Stick([dice.random_range(-1.0..1.0), 0.0])
        }
        _ if visitor.has("Export") || visitor.has("Export save") => {
            Event::Key { key: Key::Escape, down: true, repeat: false }
        }
        (62..80, _) => Event::Key {
            key: *keys.choose(dice).unwrap(),
            down: dice.random_bool(0.7),
            repeat: false,
        },
        _ => visitor.pointer(
            *[Phase::Down, Phase::Move, Phase::Up, Phase::Cancel, Phase::Secondary]
                .choose(dice)
                .unwrap(),
            at,
        ),
    };
    visitor.frame(dice.random_range(0.0..0.3), vec![event]);
}

#[test]
fn a_monkey_never_makes_it_panic_or_store_what_it_cannot_read() {
    for (seed, mut dice) in rounds(10) {
        let disk = if seed % 2 == 0 { Disk::default() } else { Disk::holding(VERSION_1) };
        let game = ["voyage", "dodge", "battleship", "monster", "forge"][seed as usize % 5];
        let mut visitor = Visitor::with(&disk, &format!("game={game}&seed={seed}"));
        (0..500).for_each(|_| monkey(&mut visitor, &mut dice));
        assert_eq!(Visitor::with(&disk, "").save(), visitor.save(), "seed {seed}");
    }
}

fn mutate(value: &mut Value, dice: &mut Dice) {
    let children: Vec<&mut Value> = match value {
        Value::Array(items) if !items.is_empty() && dice.random_bool(0.9) => {
            items.iter_mut().collect()
        }
        Value::Object(fields) if !fields.is_empty() && dice.random_bool(0.97) => {
            fields.values_mut().collect()
        }
        Value::Array(items) => {
            return items
                .resize(dice.random_range(0..8), items.first().cloned().unwrap_or_default());
        }
        Value::Number(_) => {
            return *value = [
                json!(0),
                json!(1),
                json!(5),
                json!(-1),
                json!(255),
                json!(u32::MAX),
                json!(1e39),
                json!(-1e30),
                json!(0.5),
            ]
            .choose(dice)
            .unwrap()
            .clone();
        }
        _ => {
            return *value = [
                json!(null),
                json!(true),
                json!("A1"),
                json!("chart"),
                json!("robots"),
                json!("admiral"),
                json!({"forge": false}),
                json!({"building": null}),
                json!({"over": "victory"}),
                json!(text(dice)),
            ]
            .choose(dice)
            .unwrap()
            .clone();
        }
    };
    // Each leaf is about as likely as any other.
    let sizes: Vec<(usize, u32)> = children
        .iter()
        .enumerate()
        .map(|(index, child)| (index, child.to_string().len() as u32 + 30))
        .collect();
    mutate(children.into_iter().nth(sink_or_swarm::rules::dice::draw(&sizes, dice)).unwrap(), dice);
}

#[test]
fn any_damaged_save_is_refused_or_can_be_played() {
    let mut saves = version_1_saves();
    saves.push(("save-v2".into(), include_str!("../fixtures/save-v2.json").into()));
    let mut accepted = 0;
    for (seed, mut dice) in rounds(800) {
        let text = if seed % 2 == 0 { VERSION_1 } else { &saves.choose(&mut dice).unwrap().1 };
        let mut save: Value = serde_json::from_str(text).unwrap();
        mutate(&mut save, &mut dice);
        let mut bytes = save.to_string().into_bytes();
        match format::read_import(&bytes) {
            Ok(_) => {
                accepted += 1;
                for game in ["voyage", "battleship", "forge"] {
                    let disk = Disk::holding(bytes.clone());
                    let mut visitor = Visitor::with(&disk, &format!("game={game}"));
                    visitor.key(Key::Escape).wait(0.5);
                    (0..8).for_each(|_| monkey(&mut visitor, &mut dice));
                    assert_eq!(
                        Visitor::with(&disk, "").status(),
                        "",
                        "it wrote what it cannot read: {seed}"
                    );
                }
            }
            Err(cause) => {
                let is_jargon = |word: &&str| cause.contains(word);
                assert_eq!(
                    ["expected", "`", "invalid", "struct"].into_iter().find(is_jargon),
                    None,
                    "{cause}"
                );
            }
        }
        bytes.truncate(dice.random_range(0..bytes.len()));
        assert!(format::read_import(&bytes).is_err());
    }
    assert!(accepted > 40);
}

#[test]
fn any_link_is_refused_in_one_line_or_reads_back_the_same() {
    for (_, mut dice) in rounds(3000) {
        let name = *["game", "seed", "beat", "assisted", "level", "rules", "monster"]
            .choose(&mut dice)
            .unwrap();
        let Reading { link, problems } = Link::read(&[(name.into(), text(&mut dice))]);
        assert!(
            problems.iter().all(|problem| problem.lines().count() == 1)
                && problems.is_empty() != (link == Link::default())
        );
        let written: Vec<_> =
            link.write().into_iter().map(|(name, value)| (name.into(), value)).collect();
        assert_eq!(Link::read(&written), Reading { link, problems: vec![] });
    }
}
