//! Other ways to play: rebound keys, a gamepad and the assists.

use crate::dodge::RoundResult;
use crate::visitor::{Disk, Visitor, key_down};
use glam::Vec3;
use sink_or_swarm::platform::{Event, Key};

/// A round of RobotDodge by the settings on this disk, with these inputs at its start.
fn round(disk: &Disk, events: Vec<Event>) -> RoundResult {
    let mut visitor = Visitor::with(disk, "game=dodge&seed=431");
    visitor.send(events).wait_for("Game over", 400);
    RoundResult::shown_to(&visitor)
}

fn round_holding(disk: &Disk, key: Key) -> RoundResult {
    round(disk, vec![key_down(key)])
}

fn idle_round(disk: &Disk) -> RoundResult {
    round(disk, Vec::new())
}

#[test]
fn a_rebound_key_takes_over_and_the_arrows_still_move() {
    let usual = Disk::default();
    let rebound = Disk::default();
    let mut visitor = Visitor::with(&rebound, "");
    visitor.press_all(&["Settings", "Keys", "Move left"]).key(Key::Char('Q')).see("Move left, Q");
    visitor.press("Dash").key(Key::Char('W')).see("Dash, W").see("Move up, F");

    let going_left = round_holding(&usual, Key::Char('A'));
    let standing_still = idle_round(&usual);
    assert_ne!(going_left, standing_still);
    assert_eq!(round_holding(&rebound, Key::Char('Q')), going_left);
    assert_eq!(round_holding(&rebound, Key::Left), going_left);
    assert_eq!(round_holding(&rebound, Key::Char('A')), standing_still);
}

#[test]
fn keys_and_a_stick_fire_alike() {
    let disk = Disk::default();
    let by_key = round_holding(&disk, Key::Char('J'));
    let by_stick = round(&disk, vec![Event::Stick([-0.8, 0.0])]);
    assert_eq!(by_key, by_stick);
    assert_ne!(by_key, idle_round(&disk));
}

#[test]
fn automatic_aim_fires_by_itself() {
    let disk = Disk::default();
    Visitor::with(&disk, "").press_all(&["Settings", "Automatic aim"]);
    assert!(idle_round(&disk).robots_destroyed > 30);
}

#[test]
fn the_slow_assist_slows_the_game_and_keeps_a_record_that_says_so() {
    let mut visitor = Visitor::open("seed=431");
    visitor.press_all(&["Settings", "Slow assist", "Menu", "RobotDodge"]);
    visitor.wait(10.5).see("Score: 7");
    visitor.wait_for("Game over", 60).see("Best, assisted: 17 seconds");
    visitor.press("Menu").see("RobotDodge, Assisted 17 s");
    assert_eq!(visitor.save().records.dodge_best, 0);
}

#[test]
fn the_button_that_dashed_can_press_resume() {
    let mut visitor = Visitor::open("game=dodge");
    visitor.key(Key::Space).key(Key::Escape);
    visitor.wait(0.3).key(Key::Space);
    visitor.wait(1.0).key(Key::Space).see("Pause");
}

#[test]
fn keys_are_named_as_on_the_players_keyboard_and_as_they_are_bound() {
    let mut visitor = Visitor::open("game=dodge");
    visitor.send([Event::Legend('W', 'Z'), Event::Legend('A', 'Q')]).see("Move: ZQSD or arrows");
    visitor.press_all(&["Pause", "Menu", "Settings", "Keys"]).see("Move up, Z");
    visitor.press("Move down").key(Key::Char('X')).press_all(&["Menu", "Help"]);
    visitor.see("Move: ZQXD, arrows, or the left thumb").see("Pause: Esc, P, or the button");
}

/// As much of the picture as shows a shake or a flash.
struct Picture {
    first_corner: Vec3,
    whitened_corners: usize,
}

impl Picture {
    fn shown_to(visitor: &mut Visitor) -> Picture {
        let corners = visitor.app.canvas().vertices();
        // The shader takes how far to whiten a corner from its normal.
        let whitened_corners = corners.iter().filter(|corner| corner.normal.y > 0.0).count();
        Picture { first_corner: corners[0].position, whitened_corners }
    }
}

#[derive(Debug, PartialEq)]
struct Effects {
    shakes: bool,
    flashes: bool,
}

fn effects_of_a_hit(turned_off: &[&str]) -> Effects {
    let mut visitor = Visitor::open("seed=1");
    visitor.press("Settings").press_all(turned_off).press_all(&["Menu", "RobotDodge"]);
    let calm = Picture::shown_to(&mut visitor);
    while visitor.has("Lives: 5") {
        visitor.send([]);
    }
    visitor.send([]);
    let hit = Picture::shown_to(&mut visitor);
    Effects {
        shakes: hit.first_corner != calm.first_corner,
        flashes: hit.whitened_corners > calm.whitened_corners,
    }
}

#[test]
fn shake_and_flashes_can_each_be_turned_off() {
    assert_eq!(effects_of_a_hit(&[]), Effects { shakes: true, flashes: true });
    assert_eq!(effects_of_a_hit(&["Shake"]), Effects { shakes: false, flashes: true });
    assert_eq!(effects_of_a_hit(&["Flashes"]), Effects { shakes: true, flashes: false });
}
