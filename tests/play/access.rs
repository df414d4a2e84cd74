//! Other ways to play: rebound keys, a gamepad and the assists.

use crate::visitor::{Disk, Visitor};
use sink_or_swarm::platform::{Event, Key};

/// The result of a round of RobotDodge after these settings, with these inputs at its start.
fn round(disk: &Disk, events: Vec<Event>) -> (String, String) {
    let mut visitor = Visitor::with(disk, "game=dodge&seed=217");
    visitor.send(events).wait_for("Game over", 400);
    (
        visitor.after("Score: ").split(',').next().unwrap().into(),
        visitor.after("Robots destroyed: "),
    )
}

fn down(key: char) -> Vec<Event> {
    vec![Event::Key { key: Key::Char(key), down: true, repeat: false }]
}

#[test]
fn a_rebound_key_takes_over_and_the_arrows_still_move() {
    let (usual, rebound) = (Disk::default(), Disk::default());
    let mut visitor = Visitor::with(&rebound, "");
    visitor.press_all(&["Settings", "Keys", "Move left"]).key(Key::Char('Q')).see("Move left, Q");
    visitor.press("Dash").key(Key::Char('W')).see("Dash, W").see("Move up, F");
    assert_eq!(round(&rebound, down('Q')), round(&usual, down('A')));
    assert_eq!(
        round(&rebound, vec![Event::Key { key: Key::Left, down: true, repeat: false }]),
        round(&usual, down('A'))
    );
    assert_eq!(round(&rebound, down('A')), round(&usual, vec![]));
    assert_ne!(round(&usual, down('A')), round(&usual, vec![]));
}

#[test]
fn keys_and_a_stick_fire_alike() {
    let disk = Disk::default();
    assert_eq!(round(&disk, down('J')), round(&disk, vec![Event::Stick([-0.8, 0.0])]));
    assert_ne!(round(&disk, down('J')), round(&disk, vec![]));
}

#[test]
fn automatic_aim_fires_by_itself() {
    let disk = Disk::default();
    Visitor::with(&disk, "").press_all(&["Settings", "Automatic aim"]);
    assert!(round(&disk, vec![]).1.parse::<u32>().unwrap() > 30);
}

#[test]
fn the_slow_assist_slows_the_game_and_keeps_a_record_that_says_so() {
    let mut visitor = Visitor::open("seed=217");
    visitor
        .press_all(&["Settings", "Slow assist", "Menu", "RobotDodge"])
        .wait(10.5)
        .see("Score: 7");
    visitor
        .wait_for("Game over", 60)
        .see("Best, assisted: 17 seconds")
        .press("Menu")
        .see("RobotDodge, Assisted 17 s");
    assert_eq!(visitor.save().records.dodge_best, 0);
}

#[test]
fn the_button_that_dashed_can_press_resume() {
    let mut visitor = Visitor::open("game=dodge");
    visitor
        .key(Key::Space)
        .key(Key::Escape)
        .wait(0.3)
        .key(Key::Space)
        .wait(1.0)
        .key(Key::Space)
        .see("Pause");
}

#[test]
fn keys_are_named_as_on_the_players_keyboard_and_as_they_are_bound() {
    let mut visitor = Visitor::open("game=dodge");
    visitor.send([Event::Legend('W', 'Z'), Event::Legend('A', 'Q')]).see("Move: ZQSD or arrows");
    visitor.press_all(&["Pause", "Menu", "Settings", "Keys"]).see("Move up, Z");
    visitor.press("Move down").key(Key::Char('X')).press_all(&["Menu", "Help"]);
    visitor.see("Move: ZQXD, arrows, or the left thumb").see("Pause: Esc, P, or the button");
}

#[test]
fn shake_and_flashes_can_each_be_turned_off() {
    // Whether the picture moves, and whether more of it is whitened, at a hit.
    let effects = |turned_off: &[&str]| {
        let mut visitor = Visitor::open("seed=1");
        visitor.press("Settings").press_all(turned_off).press_all(&["Menu", "RobotDodge"]);
        let look = |visitor: &mut Visitor| {
            let corners = visitor.app.canvas().vertices();
            (corners[0].position, corners.iter().filter(|corner| corner.normal.y > 0.0).count())
        };
        let calm = look(&mut visitor);
        while visitor.has("Lives: 5") {
            visitor.send([]);
        }
        let hit = look(visitor.send([]));
        (hit.0 != calm.0, hit.1 > calm.1)
    };
    assert_eq!(effects(&[]), (true, true));
    assert_eq!(effects(&["Shake"]), (false, true));
    assert_eq!(effects(&["Flashes"]), (true, false));
}
