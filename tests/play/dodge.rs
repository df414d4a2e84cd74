//! RobotDodge: a round, its score and its pause.

use crate::visitor::{Disk, Visitor, key_down};
use glam::{Vec2, vec2};
use sink_or_swarm::platform::{Event, Key, Phase};
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::dodge::Round;
use sink_or_swarm::rules::field::{CENTER, Controls, TICKS_PER_SECOND};

/// Where the middle of the field is in the window.
pub const MIDDLE_ON_A_DESKTOP: Vec2 = vec2(640.0, 387.0);
const MIDDLE_ON_A_PHONE: Vec2 = vec2(195.0, 402.0);

#[derive(Debug, PartialEq)]
pub struct RoundResult {
    pub score: u32,
    pub robots_destroyed: u32,
}

impl RoundResult {
    pub fn shown_to(visitor: &Visitor) -> RoundResult {
        RoundResult {
            score: visitor.number_after("Score: "),
            robots_destroyed: visitor.number_after("Robots destroyed: "),
        }
    }
}

fn final_score(visitor: &mut Visitor) -> u32 {
    visitor.wait_for("Game over", 200).number_after("Score: ")
}

fn score_for_standing_still(query: &str) -> u32 {
    final_score(&mut Visitor::open(query))
}

#[test]
fn a_round_starts_at_once_and_ends_with_a_result_and_a_retry() {
    let mut visitor = Visitor::open("seed=1");
    visitor.press("RobotDodge").see("Lives: 5").see("Score: 0").see("Move: WASD or arrows");
    let score = final_score(&mut visitor);
    visitor.see("Lives: 0").see(&format!("Best: {score} seconds"));
    visitor.see("Robots destroyed: 0").see("Menu");
    visitor.key(Key::Enter).see("Lives: 5").see("Score: 0");
    assert_eq!(visitor.save().records.dodge_best, score);
}

#[test]
fn the_score_is_the_same_at_any_frame_rate() {
    let query = "game=dodge&seed=1";
    let usual_score = score_for_standing_still(query);
    for frames_a_second in [30, 60, 144, 240] {
        let mut visitor = Visitor::open(query);
        let ten_and_a_half_seconds = frames_a_second * 21 / 2;
        for _ in 0..ten_and_a_half_seconds {
            visitor.frame(1.0 / frames_a_second as f32, Vec::new());
        }
        visitor.see("Score: 10");
        assert_eq!(final_score(&mut visitor), usual_score);
    }
}

#[test]
fn paused_time_does_not_count() {
    let mut visitor = Visitor::open("game=dodge&seed=1");
    visitor.wait(2.5).press("Pause").wait(30.0).see("Score: 2").see("Lives: 5");
    visitor.press("Menu").wait(30.0).press("RobotDodge").see("Score: 2");
    visitor.press("Resume").wait(1.0).see("Score: 3");
}

#[test]
fn losing_focus_pauses_and_lets_go_of_every_key() {
    let still = score_for_standing_still("game=dodge&seed=4");
    let mut visitor = Visitor::open("game=dodge&seed=4");
    let button_down = visitor.pointer(Phase::Down, [100.0, 400.0]);
    visitor.send([key_down(Key::Left), button_down, Event::Blur]);
    visitor.frame(60.0, Vec::new());
    visitor.see("Paused").see("Score: 0").key(Key::Escape);
    assert_eq!(final_score(&mut visitor), still);
    visitor.see("Robots destroyed: 0");
}

#[test]
fn a_record_is_stored_before_the_round_ends() {
    let disk = Disk::default();
    Visitor::with(&disk, "game=dodge").wait(3.5);
    Visitor::with(&disk, "").see("RobotDodge, Best 3 s");
}

#[test]
fn on_a_phone_the_turned_field_plays_the_same_round() {
    for seed in 1..4 {
        let query = format!("game=dodge&seed={seed}");
        let mut on_a_phone = Visitor::open(&query).on_phone();
        on_a_phone.hold(Key::Down).wait_for("Game over", 200);
        let mut on_a_desktop = Visitor::open(&query);
        on_a_desktop.hold(Key::Right).wait_for("Game over", 200);
        assert_eq!(RoundResult::shown_to(&on_a_phone), RoundResult::shown_to(&on_a_desktop));
    }
}

#[test]
fn a_click_or_a_tap_on_a_robot_destroys_it() {
    // The same round, played by the rules alone, shows where a robot will be after three seconds.
    let mut round = Round::new(Seed(1));
    for _ in 0..3 * TICKS_PER_SECOND {
        round.tick(Controls::default());
    }
    let robot = round.robots()[0].body().position;
    let towards_it = (robot - CENTER).normalize() * 100.0;

    let on_a_desktop = Visitor::open("game=dodge&seed=1");
    let on_a_phone = Visitor::open("game=dodge&seed=1").on_phone();
    for (mut visitor, at) in [
        (on_a_desktop, MIDDLE_ON_A_DESKTOP + towards_it),
        // A phone's field is turned by a quarter.
        (on_a_phone, MIDDLE_ON_A_PHONE + towards_it.perp()),
    ] {
        let click = visitor.click(at.into());
        visitor.wait(3.0).send(click);
        visitor.wait_for("Game over", 60).see("Robots destroyed: 1");
    }
}

#[test]
fn a_key_held_through_a_pause_still_steers() {
    let query = "game=dodge&seed=431";
    let mut pausing = Visitor::open(query);
    pausing.send([key_down(Key::Escape), key_down(Key::Char('A')), key_down(Key::Escape)]);
    let mut steady = Visitor::open(query);
    steady.hold(Key::Char('A'));

    let score = final_score(&mut pausing);
    assert_eq!(score, final_score(&mut steady));
    assert_ne!(score, score_for_standing_still(query));
}

#[test]
fn dashing_through_the_last_heart_does_not_dismiss_the_result() {
    let mut visitor = Visitor::open("game=dodge&seed=1");
    for _ in 0..400 {
        visitor.key(Key::Space).wait(0.2);
    }
    visitor.see("Game over").wait(1.0).key(Key::Space).see("Lives: 5");
}
