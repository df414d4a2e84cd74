//! The rules of a raid.

use super::Raid;
use crate::rules::dice::Seed;
use crate::rules::dodge::{DodgeEvent, Formation};
use crate::rules::field::{CENTER, Controls};
use crate::rules::geometry::heading;
use serde_json::{Value, json};

const PRESSURES: [u32; 10] = [0, 5, 20, 48, 70, 90, 100, 130, 600, u32::MAX];

/// A captain who runs from rail to rail, dashing, and fires all round.
fn busy(tick: u32) -> Controls {
    let time = tick as f32;
    Controls {
        walk: heading(time * 0.011),
        aim: CENTER + heading(time * 0.07) * 900.0,
        click: tick.is_multiple_of(7),
        hold: false,
        dash: tick.is_multiple_of(130),
    }
}

fn stand_to_the_end(raid: &mut Raid) -> Vec<DodgeEvent> {
    let mut events = Vec::new();
    while !raid.is_over() {
        events.extend(raid.tick(Controls::default()));
    }
    events
}

fn formations(events: &[DodgeEvent]) -> Vec<Formation> {
    let mut formations = Vec::new();
    for event in events {
        if let DodgeEvent::WaveBegan(formation) = event {
            formations.push(*formation);
        }
    }
    formations
}

#[test]
fn a_raid_lasts_20_seconds_however_often_the_captain_is_hit() {
    let mut raid = Raid::new(Seed(1), 100);
    assert_eq!([raid.ticks(), raid.seconds_left()], [0, 20]);
    let events = stand_to_the_end(&mut raid);
    assert_eq!([raid.ticks(), raid.seconds_left()], [1200, 0]);
    assert!(events.iter().filter(|&&event| event == DodgeEvent::Hurt).count() > 5);
    assert!(!events.contains(&DodgeEvent::Over));
    let ended = raid.clone();
    assert_eq!(raid.tick(busy(0)), []);
    assert_eq!(raid, ended);
}

#[test]
fn a_raid_opens_with_a_quiet_second_and_a_half_and_brings_two_waves() {
    for pressure_from in (0..150).chain(PRESSURES) {
        let mut raid = Raid::new(Seed(2), pressure_from);
        for _ in 1..90 {
            assert_eq!(raid.tick(Controls::default()), []);
        }
        assert_eq!(formations(&stand_to_the_end(&mut raid)).len(), 2);
    }
}

#[test]
fn a_raid_has_the_waves_and_the_pressure_that_a_round_has_next() {
    let events = |pressure_from| stand_to_the_end(&mut Raid::new(Seed(3), pressure_from));
    assert_eq!(formations(&events(5)), [Formation::Wall, Formation::Pincer]);
    assert_eq!(formations(&events(30)), [Formation::Ring, Formation::Wall]);
    let singles = |from| events(from).iter().filter(|&&event| event == DodgeEvent::Warned).count();
    assert!(singles(0) < singles(12) && singles(12) < singles(100));
}

#[test]
fn a_raid_is_possible_at_every_tick_and_resumes_exactly_from_its_json() {
    for (seed, pressure_from) in (0..).zip(PRESSURES) {
        let mut raid = Raid::new(Seed(seed), pressure_from);
        while !raid.is_over() {
            let json = serde_json::to_string(&raid).unwrap();
            let mut resumed: Raid = serde_json::from_str(&json).unwrap();
            let controls = busy(raid.ticks());
            assert_eq!(resumed.tick(controls), raid.tick(controls));
            assert_eq!(resumed, raid);
            assert!(raid.is_possible(), "{raid:?}");
        }
    }
}

#[test]
fn a_raid_with_only_a_seed_a_pressure_and_a_clock_plays_the_rest_on_an_empty_deck() {
    let json = r#"{"seed":"5","pressure_from":20,"ticks":600}"#;
    let mut raid: Raid = serde_json::from_str(json).unwrap();
    assert!(raid.is_possible());
    assert_eq!(raid.seed(), Seed(5));
    assert_eq!(raid.seconds_left(), 10);
    assert_eq!(raid.round().robots(), []);
    let first_second: Vec<_> = (0..60).flat_map(|_| raid.tick(Controls::default())).collect();
    assert!((1..=4).contains(&first_second.len()), "the robots of the past must not pile up");
    let events = stand_to_the_end(&mut raid);
    assert_eq!(formations(&events), [Formation::Ring]);
    assert!(events.contains(&DodgeEvent::Hurt));
}

#[test]
fn a_field_that_a_raid_does_not_have_is_refused() {
    let json = r#"{"seed":"5","pressure_from":20,"ticks":600,"gold":1}"#;
    assert!(serde_json::from_str::<Raid>(json).is_err());
}

/// The JSON pointer of each number in a value.
fn numbers_in(value: &Value, path: &str) -> Vec<String> {
    let mut paths = Vec::new();
    match value {
        Value::Number(_) => paths.push(path.to_owned()),
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                paths.extend(numbers_in(item, &format!("{path}/{index}")));
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                paths.extend(numbers_in(field, &format!("{path}/{name}")));
            }
        }
        _ => {}
    }
    paths
}

#[test]
fn a_raid_with_a_damaged_number_is_refused_or_plays_on_with_finite_numbers() {
    let damages = [json!(0), json!(-1), json!(1e-30), json!(900), json!(u32::MAX), json!(1e39)];
    for pressure_from in [5, 30, 70, 100, 140] {
        let mut raid = Raid::new(Seed(4), pressure_from);
        while raid.ticks() < 270 {
            raid.tick(busy(raid.ticks()));
        }
        let whole = serde_json::to_value(&raid).unwrap();
        for path in numbers_in(&whole, "") {
            for damage in &damages {
                let mut damaged = whole.clone();
                *damaged.pointer_mut(&path).unwrap() = damage.clone();
                let Ok(mut raid) = serde_json::from_value::<Raid>(damaged) else { continue };
                if raid.is_possible() {
                    for tick in 0..200 {
                        raid.tick(busy(tick));
                    }
                    // JSON writes a number that is not finite as null.
                    let json = serde_json::to_string(&raid).unwrap();
                    assert!(!json.contains("null"), "{path} = {damage}");
                }
            }
        }
    }
}
