//! Wavy and Loopy, the robots that come late.

use super::{IDLE, is_parallel};
use crate::rules::dice::Seed;
use crate::rules::dodge::RobotKind::{self, Loopy, Wavy};
use crate::rules::dodge::warning::offshore;
use crate::rules::dodge::{DodgeEvent, Robot, Round};
use crate::rules::field::{Body, CENTER};
use crate::rules::geometry::{Vec2, heading, vec2};

/// One that enters at a usual speed, aimed at `mark`.
fn entering(kind: RobotKind, entry: Vec2, mark: Vec2) -> Robot {
    Robot::new(kind, entry, (mark - entry).normalize() * 230.0).aimed_at(mark)
}

/// The robot after each tick until it has left.
fn flight(mut robot: Robot, player: Vec2) -> Vec<Robot> {
    let mut flight = Vec::new();
    while !robot.has_left() {
        robot.fly(player);
        flight.push(robot.clone());
        assert!(flight.len() < 1200, "it never leaves");
    }
    flight
}

#[test]
fn wavy_swings_far_to_both_sides_of_its_line() {
    let flight = flight(entering(Wavy, offshore(-Vec2::X), CENTER), CENTER);
    let asides: Vec<f32> = flight.iter().map(|robot| robot.body().position.y - CENTER.y).collect();
    assert!(asides.iter().any(|&aside| aside > 80.0));
    assert!(asides.iter().any(|&aside| aside < -80.0));
}

#[test]
fn from_any_side_wavy_and_loopy_come_aboard_and_hit_a_player_who_stands_still() {
    for kind in [Wavy, Loopy] {
        for place in [CENTER, vec2(250.0, 200.0), vec2(1200.0, 690.0)] {
            let player = Body::new(place, 18.0);
            for degrees in 0..360 {
                let entry = offshore(heading((degrees as f32).to_radians()));
                let flight = flight(entering(kind, entry, place), place);
                let hits = flight.iter().any(|robot| player.first_touch(robot.body()).is_some());
                assert!(hits, "{kind:?} from {entry} at {place}");
            }
        }
    }
}

#[test]
fn loopy_overshoots_shows_its_line_and_comes_back_once() {
    let sidestepped = CENTER + vec2(0.0, 100.0);
    let flight = flight(entering(Loopy, offshore(-Vec2::X), CENTER), sidestepped);
    let waiting: Vec<&Robot> = flight.iter().filter(|robot| robot.wind_up().is_some()).collect();
    assert_eq!(waiting.len(), 48, "it waits once, for 0.8 s");
    assert!(waiting.iter().all(|robot| robot.body().step() == Vec2::ZERO));

    let turning_point = waiting[0].body().position;
    assert!(turning_point.x > CENTER.x + 100.0);
    let shown_line = waiting[30].direction();
    assert!(is_parallel(shown_line, sidestepped - turning_point));
    for robot in &flight[waiting[47].age() as usize..] {
        assert!(is_parallel(robot.body().step(), shown_line));
    }
}

#[test]
fn each_newcomer_is_introduced_once_and_none_comes_before_that() {
    let mut round = Round::new(Seed(1));
    round.player.lives = 1000;
    let mut introduced = Vec::new();
    while round.score() < 180 {
        for event in round.tick(IDLE) {
            if let DodgeEvent::Introduced(kind) = event {
                let seconds = if kind == Wavy { 45..=60 } else { 90..=100 };
                assert!(seconds.contains(&round.score()));
                assert!(round.warnings().any(|warning| warning.kind == kind));
                introduced.push(kind);
            }
        }
        for kind in round.warnings().map(|warning| warning.kind) {
            assert!(introduced.contains(&kind) || ![Wavy, Loopy].contains(&kind));
        }
    }
    assert_eq!(introduced, [Wavy, Loopy]);
}
