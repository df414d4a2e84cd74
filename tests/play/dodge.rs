use crate::visitor::{Disk, Visitor};
use glam::vec2;
use sink_or_swarm::platform::{Event, Key, Phase};
use sink_or_swarm::rules::{
    dice::Seed,
    dodge::Round,
    field::{CENTER, Controls},
};

fn final_score(visitor: &mut Visitor) -> u32 {
    visitor.wait_for("Game over", 200).after("Score: ").split(',').next().unwrap().parse().unwrap()
}

#[test]
fn a_round_starts_at_once_and_ends_with_a_result_and_a_retry() {
    let mut visitor = Visitor::open("seed=1");
    visitor.press("RobotDodge").see("Lives: 5").see("Score: 0").see("Move: WASD or arrows");
    let score = final_score(&mut visitor);
    visitor
        .see("Lives: 0")
        .see(&format!("Best: {score} seconds"))
        .see("Robots destroyed: 0")
        .see("Menu");
    visitor.key(Key::Enter).see("Lives: 5").see("Score: 0");
    assert_eq!(visitor.save().records.dodge_best, score);
}

#[test]
fn the_score_is_the_same_at_any_frame_rate() {
    for rate in [30, 60, 144, 240] {
        let mut visitor = Visitor::open("game=dodge&seed=1");
        (0..rate * 21 / 2).for_each(|_| visitor.frame(1.0 / rate as f32, Vec::new()));
        visitor.see("Score: 10");
        assert_eq!(final_score(&mut visitor), final_score(&mut Visitor::open("game=dodge&seed=1")));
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
    let still = final_score(&mut Visitor::open("game=dodge&seed=4"));
    let mut visitor = Visitor::open("game=dodge&seed=4");
    let left = Event::Key { key: Key::Left, down: true, repeat: false };
    visitor.send([left, visitor.pointer(Phase::Down, [100.0, 400.0]), Event::Blur]);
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
    let play = |mut visitor: Visitor, key| {
        visitor.hold(key, true);
        (final_score(&mut visitor), visitor.after("Robots destroyed: "))
    };
    for seed in 1..4 {
        let open = || Visitor::open(&format!("game=dodge&seed={seed}"));
        assert_eq!(play(open().on_phone(), Key::Down), play(open(), Key::Right));
    }
}

#[test]
fn a_click_or_a_tap_on_a_robot_destroys_it() {
    let mut round = Round::new(Seed(1));
    (0..180).for_each(|_| drop(round.tick(Controls::default())));
    let way = (round.robots()[0].body().position - CENTER).normalize() * 100.0;
    let open = || Visitor::open("game=dodge&seed=1");
    for (mut visitor, at) in
        [(open(), vec2(640.0, 387.0) + way), (open().on_phone(), vec2(195.0, 402.0) + way.perp())]
    {
        let click = visitor.click(at.into());
        visitor.wait(3.0).send(click).wait_for("Game over", 60).see("Robots destroyed: 1");
    }
}

#[test]
fn a_key_held_through_a_pause_still_steers() {
    let play = |pauses: bool| {
        let mut visitor = Visitor::open("game=dodge&seed=217");
        let keys = [Key::Escape, Key::Char('A'), Key::Escape]
            .into_iter()
            .filter(|&key| pauses || key != Key::Escape);
        visitor.send(keys.map(|key| Event::Key { key, down: true, repeat: false }));
        final_score(&mut visitor)
    };
    assert_eq!(play(true), play(false));
    assert_ne!(play(true), final_score(&mut Visitor::open("game=dodge&seed=217")));
}

#[test]
fn dashing_through_the_last_heart_does_not_dismiss_the_result() {
    let mut visitor = Visitor::open("game=dodge&seed=1");
    (0..400).for_each(|_| _ = visitor.key(Key::Space).wait(0.2));
    visitor.see("Game over").wait(1.0).key(Key::Space).see("Lives: 5");
}
