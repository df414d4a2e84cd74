//! The waves: their order, their shapes and their fairness.

use super::IDLE;
use crate::rules::dice::{Purpose, Seed};
use crate::rules::dodge::Formation::{
    self, Crossing, Fan, Pincer, Ring, Snake, Spiral, Wall, Zipper,
};
use crate::rules::dodge::{DodgeEvent, Robot, RobotKind, Round, Warning};
use crate::rules::field::{Body, CENTER, SIZE};
use crate::rules::geometry::{Vec2, vec2};
use strum::IntoEnumIterator;

const PLACES: [Vec2; 3] = [CENTER, vec2(200.0, 100.0), vec2(1100.0, 650.0)];

struct Entrance {
    tick: u32,
    ticks_shown: u32,
    robot: Robot,
}

fn entrance(mut warning: Warning, player: Vec2) -> Entrance {
    let mut tick = 0;
    let mut ticks_shown = 0;
    while !warning.is_due() {
        tick += 1;
        ticks_shown += u32::from(warning.is_shown());
        warning.count_down();
    }
    Entrance { tick, ticks_shown, robot: warning.enter(player) }
}

fn entrances(formation: Formation, player: Vec2, lap: u32) -> Vec<Entrance> {
    let warnings = formation.line_up(player, lap, 230.0, &mut Seed(1).dice(Purpose::Robots, lap));
    warnings.into_iter().map(|warning| entrance(warning, player)).collect()
}

fn would_hit(mut robot: Robot, player: Body) -> bool {
    while !robot.has_left() {
        robot.fly(player.position);
        if player.first_touch(robot.body()).is_some() {
            return true;
        }
    }
    false
}

#[test]
fn each_of_the_first_three_minutes_brings_new_waves() {
    let mut round = Round::new(Seed(1));
    round.player.lives = 1000;
    let mut minutes = [Vec::new(), Vec::new(), Vec::new()];
    for tick in 1..3 * 3600 {
        for event in round.tick(IDLE) {
            if let DodgeEvent::WaveBegan(formation) = event {
                minutes[tick / 3600].push(formation);
            }
        }
    }
    assert_eq!(minutes[0], [Wall, Pincer, Ring, Wall, Pincer]);
    assert_eq!(minutes[1], [Spiral, Snake, Ring, Zipper, Wall]);
    assert_eq!(minutes[2], [Crossing, Pincer, Fan, Spiral, Snake, Ring]);
}

#[test]
fn every_formation_is_warned_of_enters_from_outside_and_would_hit_a_player_who_stands_still() {
    for formation in Formation::iter() {
        for place in PLACES {
            for lap in 0..6 {
                let entrances = entrances(formation, place, lap);
                assert!(entrances.len() >= 7, "{formation:?}");
                assert!(entrances.iter().all(|one| one.ticks_shown == 60), "{formation:?}");
                assert!(entrances.iter().all(|one| one.robot.body().is_off_field()));
                let player = Body::new(place, 18.0);
                let hits = entrances.into_iter().any(|one| would_hit(one.robot, player));
                assert!(hits, "{formation:?} at {place}");
            }
        }
    }
}

#[test]
fn a_spiral_goes_round_one_way_one_robot_after_another() {
    for pair in entrances(Spiral, CENTER, 0).windows(2) {
        assert!(pair[0].tick < pair[1].tick);
        assert!(pair[0].robot.direction().perp_dot(pair[1].robot.direction()) > 0.0);
    }
}

#[test]
fn a_snake_keeps_one_path_though_the_player_moves_and_later_has_a_twin() {
    let warnings = Snake.line_up(CENTER, 0, 230.0, &mut Seed(1).dice(Purpose::Robots, 0));
    let head = entrance(warnings[0], CENTER);
    assert_eq!(head.robot.kind(), RobotKind::Wavy);
    for &warning in &warnings[1..] {
        let follower = entrance(warning, vec2(300.0, 600.0));
        assert!(follower.tick > head.tick);
        assert_eq!(follower.robot, head.robot);
    }
    assert_eq!(entrances(Snake, CENTER, 1).len(), 2 * warnings.len());
}

#[test]
fn a_zipper_closes_from_both_rails_in_turn_and_from_the_players_end() {
    for place in PLACES {
        let teeth = entrances(Zipper, place, 0);
        assert!((teeth[0].robot.body().position.x - place.x).abs() <= SIZE.x / 2.0);
        for pair in teeth.windows(2) {
            assert!(pair[0].tick < pair[1].tick);
            assert_eq!(pair[0].robot.direction(), -pair[1].robot.direction());
        }
    }
}

#[test]
fn crossing_walls_leave_a_place_that_neither_touches() {
    for place in PLACES {
        let walls = entrances(Crossing, place, 0);
        assert!(walls.iter().any(|one| one.robot.direction().x == 0.0));
        assert!(walls.iter().any(|one| one.robot.direction().y == 0.0));
        let is_safe =
            |spot| walls.iter().all(|one| !would_hit(one.robot.clone(), Body::new(spot, 18.0)));
        // Each gap is towards the middle, and holds the third place from the player's lane.
        let towards_middle = (CENTER - place).signum();
        assert!(is_safe(place + towards_middle * 3.0 * 72.0), "{place}");
    }
}

#[test]
fn a_fan_is_loopies_from_the_far_side() {
    for entrance in entrances(Fan, vec2(400.0, 300.0), 0) {
        assert_eq!(entrance.robot.kind(), RobotKind::Loopy);
        assert!(entrance.robot.body().position.x > CENTER.x);
    }
}
