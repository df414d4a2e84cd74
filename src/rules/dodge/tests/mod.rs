//! The rules of RobotDodge.

mod formations;
mod newcomers;

use super::RobotKind::{Boxy, Roundy, Spiky};
use super::*;
use crate::rules::field::{Body, CENTER, SIZE};
use crate::rules::geometry::vec2;
use proptest::prelude::*;

const IDLE: Controls =
    Controls { walk: Vec2::ZERO, aim: vec2(1280.0, 360.0), click: false, hold: false, dash: false };
const CLICK: Controls = Controls { click: true, ..IDLE };

/// A round with no robots but those that the test adds.
fn calm() -> Round {
    let mut round = Round::new(Seed(0));
    round.timetable.calm();
    round
}

/// Adds a robot that hovers at `offset` from the centre, where the player starts.
fn hover(round: &mut Round, kind: RobotKind, offset: Vec2) {
    round.robots.push(Robot::new(kind, CENTER + offset, Vec2::ZERO));
}

fn run(round: &mut Round, ticks: u32, controls: Controls) -> Vec<DodgeEvent> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        events.extend(round.tick(controls));
    }
    events
}

/// The ticks, counted from 0, in which a bullet is fired.
fn shots(ticks: u32, controls: impl Fn(u32) -> Controls) -> Vec<u32> {
    let mut round = calm();
    let mut fired = Vec::new();
    for tick in 0..ticks {
        if round.tick(controls(tick)).contains(&DodgeEvent::Fired) {
            fired.push(tick);
        }
    }
    fired
}

fn is_parallel(one: Vec2, other: Vec2) -> bool {
    one.normalize().distance(other.normalize()) < 1e-3
}

#[test]
fn touching_a_robot_costs_one_of_five_lives_and_destroys_it() {
    let mut round = calm();
    assert_eq!(round.player().lives(), 5);
    hover(&mut round, Boxy, Vec2::ZERO);
    assert_eq!(
        round.tick(IDLE),
        [DodgeEvent::Destroyed { kind: Boxy, at: CENTER }, DodgeEvent::Hurt]
    );
    assert_eq!(round.player().lives(), 4);
    assert_eq!(round.robots().len(), 0);
}

#[test]
fn the_player_cannot_be_hurt_again_for_a_second_and_a_half() {
    let mut round = calm();
    for _ in 0..3 {
        hover(&mut round, Boxy, Vec2::ZERO);
    }
    run(&mut round, 90, IDLE);
    assert_eq!(round.player().lives(), 4);
    round.tick(IDLE);
    assert_eq!(round.player().lives(), 3);
}

#[test]
fn collisions_are_circle_against_circle() {
    let reach = calm().player().body().radius + robot::RADIUS;
    // At 0.72 of the reach on both axes two boxes would overlap, but the circles do not.
    for (offset, lives) in [(vec2(0.99, 0.0), 4), (vec2(0.7, 0.7), 4), (vec2(0.72, 0.72), 5)] {
        let mut round = calm();
        hover(&mut round, Boxy, offset * reach);
        round.tick(IDLE);
        assert_eq!(round.player().lives(), lives, "{offset}");
    }
}

#[test]
fn the_score_is_whole_seconds_and_nothing_else() {
    let mut round = calm();
    hover(&mut round, Boxy, vec2(200.0, 0.0));
    run(&mut round, 59, CLICK);
    assert_eq!(round.score(), 0);
    assert_eq!(round.destroyed(), 1);
    round.tick(IDLE);
    assert_eq!(round.score(), 1);
    run(&mut round, 179, IDLE);
    assert_eq!(round.score(), 3);
}

#[test]
fn a_click_sends_one_bullet_from_the_player_straight_at_the_pointer() {
    let mut round = calm();
    let aim = vec2(100.0, 50.0);
    round.tick(Controls { aim, ..CLICK });
    assert_eq!(round.bullets()[0].body.previous, CENTER);
    run(&mut round, 20, IDLE);
    assert_eq!(round.bullets().len(), 1);
    assert!(is_parallel(round.bullets()[0].body.position - CENTER, aim - CENTER));
}

#[test]
fn a_click_on_the_player_fires_the_way_they_face() {
    let mut round = calm();
    round.tick(Controls { aim: vec2(640.0, 0.0), ..IDLE });
    round.tick(Controls { aim: CENTER, ..CLICK });
    assert!(is_parallel(round.bullets()[0].velocity, -Vec2::Y));
}

#[test]
fn a_click_inside_the_gap_fires_when_it_ends() {
    assert_eq!(shots(60, |tick| if tick == 0 || tick == 3 { CLICK } else { IDLE }), [0, 10]);
}

#[test]
fn hammering_fires_no_faster_than_holding() {
    assert_eq!(shots(35, |_| CLICK), [0, 10, 20, 30]);
    assert_eq!(shots(35, |_| Controls { hold: true, ..IDLE }), [0, 10, 20, 30]);
}

#[test]
fn a_bullet_destroys_only_the_first_robot_even_where_two_overlap() {
    let mut round = calm();
    hover(&mut round, Boxy, vec2(201.0, 0.0));
    hover(&mut round, Roundy, vec2(200.0, 0.0));
    round.tick(CLICK);
    let events = run(&mut round, 60, IDLE);
    assert_eq!(events, [DodgeEvent::Destroyed { kind: Roundy, at: CENTER + vec2(200.0, 0.0) }]);
    assert_eq!(round.robots().len(), 1);
    assert_eq!(round.bullets().len(), 0);
}

#[test]
fn two_bullets_are_not_both_spent_on_one_robot() {
    let mut round = calm();
    hover(&mut round, Boxy, vec2(200.0, 0.0));
    let bullet = Bullet { body: Body::new(CENTER, 10.0), velocity: vec2(900.0, 0.0) };
    round.bullets = vec![bullet, bullet];
    run(&mut round, 20, IDLE);
    assert_eq!(round.destroyed(), 1);
    assert_eq!(round.bullets().len(), 1);
}

#[test]
fn a_fast_bullet_never_passes_through_a_robot() {
    let mut round = calm();
    hover(&mut round, Boxy, vec2(300.0, 0.0));
    round.bullets.push(Bullet { body: Body::new(CENTER, 1.0), velocity: vec2(100_000.0, 0.0) });
    round.tick(IDLE);
    assert_eq!(round.destroyed(), 1);
}

#[test]
fn bullets_and_robots_that_leave_the_field_are_gone() {
    let mut round = calm();
    round.robots.push(Robot::new(Boxy, vec2(100.0, -80.0), vec2(0.0, 400.0)));
    round.tick(CLICK);
    assert_eq!(round.robots().len(), 1);
    assert_eq!(round.bullets().len(), 1);
    run(&mut round, 130, IDLE);
    assert_eq!(round.robots().len(), 0);
    assert_eq!(round.bullets().len(), 0);
    assert_eq!(round.destroyed(), 0);
}

#[test]
fn at_no_lives_the_round_ends_and_stays_as_it_is() {
    let mut round = calm();
    round.player.lives = 1;
    hover(&mut round, Boxy, Vec2::ZERO);
    assert_eq!(round.tick(IDLE).last(), Some(&DodgeEvent::Over));
    let ended = round.clone();
    assert_eq!(run(&mut round, 120, CLICK), []);
    assert_eq!(round, ended);
}

#[test]
fn a_diagonal_is_as_fast_as_an_axis_and_a_dash_is_faster_once() {
    let straight = Controls { walk: vec2(1.0, 0.0), ..IDLE };
    let diagonal = Controls { walk: vec2(1.0, -1.0), ..IDLE };
    let dashing = Controls { dash: true, ..straight };
    for (controls, distance, dashes) in
        [(straight, 200.0, 0), (diagonal, 200.0, 0), (dashing, 290.0, 1)]
    {
        let mut round = calm();
        assert_eq!(run(&mut round, 40, controls).len(), dashes);
        assert_eq!(round.player().body().position.distance(CENTER).round(), distance);
    }
}

#[test]
fn boxy_flies_straight_roundy_curves_and_spiky_waits_then_rushes() {
    let steps = |kind| {
        let mut robot = Robot::new(kind, Vec2::ZERO, vec2(120.0, 0.0));
        let mut steps = Vec::new();
        for _ in 0..100 {
            robot.fly(vec2(0.0, 5000.0));
            steps.push(robot.body().step());
        }
        steps
    };
    assert!(steps(Boxy).iter().all(|step| step.distance(vec2(2.0, 0.0)) < 1e-3));
    assert!(steps(Roundy)[..60].windows(2).all(|pair| pair[1].y > pair[0].y));
    let spiky = steps(Spiky);
    assert_eq!(spiky[60], Vec2::ZERO);
    assert!(spiky[99].y > 5.0);
}

#[test]
fn a_single_robot_is_announced_a_second_ahead_and_aimed_at_the_player() {
    for seed in 0..50 {
        let mut round = Round::new(Seed(seed));
        while !round.tick(IDLE).contains(&DodgeEvent::Warned) {}
        let entry = round.warnings().next().unwrap().entry;
        run(&mut round, 10, Controls { walk: Vec2::ONE, ..IDLE });
        run(&mut round, 49, IDLE);
        assert_eq!(round.robots(), []);
        round.tick(IDLE);
        let robot = &round.robots()[0];
        assert_eq!(robot.body().previous, entry);
        assert!(is_parallel(robot.direction(), round.player().body().position - entry));
    }
}

#[test]
fn each_run_of_eight_waves_brings_more_robots_than_the_last() {
    const RUN: u32 = 8 * 11 * 60;
    let timetable = Timetable::of_a_round(Seed(1));
    let mut waves = Waves::default();
    let mut counts = Vec::new();
    for run in 0..15 {
        let mut robots = Vec::new();
        for tick in 1..=RUN {
            waves.tick(&timetable, run * RUN + tick, CENTER, &mut robots, &mut Vec::new());
        }
        counts.push(robots.len());
    }
    assert!(counts.windows(2).all(|pair| pair[0] < pair[1]), "{counts:?}");
}

#[test]
fn standing_still_loses_in_10_to_25_seconds() {
    for seed in 0..3000 {
        let mut round = Round::new(Seed(seed));
        run(&mut round, 26 * 60, IDLE);
        assert!(round.is_over(), "seed {seed}");
        assert!((10..=25).contains(&round.score()), "seed {seed}");
    }
}

/// A place on or near the field.
fn any_point() -> impl Strategy<Value = Vec2> {
    (-99.0..1400f32, -99.0..800f32).prop_map(Vec2::from)
}

fn any_velocity() -> impl Strategy<Value = Vec2> {
    (-3000.0..3000f32, -3000.0..3000f32).prop_map(Vec2::from)
}

prop_compose! {
    fn any_controls()(
        right in -1..=1,
        down in -1..=1,
        aim in any_point(),
        [click, hold, dash] in any::<[bool; 3]>(),
    ) -> Controls {
        Controls { walk: vec2(right as f32, down as f32), aim, click, hold, dash }
    }
}

prop_compose! {
    fn any_robot()(position in any_point(), velocity in any_velocity()) -> Robot {
        Robot::new(Boxy, position, velocity)
    }
}

prop_compose! {
    fn any_bullet()(position in any_point(), velocity in any_velocity()) -> Bullet {
        Bullet { body: Body::new(position, 10.0), velocity }
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(40))]

    #[test]
    fn the_player_stays_inside_and_robots_enter_from_outside_and_afar(
        seed: u64,
        moves in prop::collection::vec(any_controls(), 60),
    ) {
        let mut round = Round::new(Seed(seed));
        round.player.lives = 1000;
        for controls in moves.into_iter().flat_map(|controls| [controls; 170]) {
            round.tick(controls);
            let player = round.player().body();
            let to_nearest_edge = player.position.min(SIZE - player.position).min_element();
            prop_assert!(to_nearest_edge >= player.radius);
            for robot in round.robots().iter().filter(|robot| robot.age() == 1) {
                let entry = Body::new(robot.body().previous, robot.body().radius);
                prop_assert!(entry.is_off_field());
                prop_assert!(entry.position.distance(player.position) >= waves::SAFE_DISTANCE);
            }
        }
    }

    #[test]
    fn bullets_hit_what_trying_every_pair_would_find(
        mut robots in prop::collection::vec(any_robot(), 0..400),
        mut bullets in prop::collection::vec(any_bullet(), 0..150),
    ) {
        for robot in &mut robots {
            robot.fly(CENTER);
        }
        for bullet in &mut bullets {
            bullet.fly();
        }
        let mut standing: Vec<usize> = (0..robots.len()).collect();
        for (number, hit) in hits::of(&bullets, &robots).into_iter().enumerate() {
            let bodies = standing.iter().map(|&robot| robots[robot].body());
            let first = bullets[number].body.first_hit(bodies);
            prop_assert_eq!(hit, first.map(|place| standing.remove(place)));
        }
    }

    #[test]
    fn the_same_seed_and_controls_give_the_same_round(
        seed: u64,
        moves in prop::collection::vec(any_controls(), 20),
    ) {
        let play = |seed| {
            let mut round = Round::new(Seed(seed));
            let mut events = Vec::new();
            for &controls in &moves {
                events.extend(run(&mut round, 40, controls));
            }
            (events, round.robots)
        };
        prop_assert_eq!(play(seed), play(seed));
        prop_assert_ne!(play(seed), play(seed ^ 1));
    }
}
