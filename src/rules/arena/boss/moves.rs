//! The bosses' attacks. Each marks its ground, or shows its robots, before it does any harm.

use crate::rules::arena::{Attack, Doing, Fight, FoeKind, Strike, StrikeKind};
use crate::rules::dice::Purpose;
use crate::rules::field::ticks;
use crate::rules::geometry::{Capsule, Vec2, heading, vec2};
use rand::RngExt;
use std::f32::consts::TAU;

const SLAM_RADIUS: f32 = 50.0;
const TWIN_SLAM_SPACING: f32 = 270.0;
/// With so many arms on deck, one that slams draws back again.
const MOST_ARMS: usize = 3;
const SWEEP_RADIUS: f32 = 75.0;
const SHELL_RADIUS: f32 = 62.0;
/// One shell is aimed at the hero, and so many more fall this far from it.
const STRAY_SHELLS: u32 = 3;
const SHELL_SCATTER: f32 = 190.0;
/// How far beyond its own edge a boss's stomp reaches.
const STOMP_REACH: f32 = 70.0;
const CLAW_RADIUS: f32 = 26.0;
const CLAW_ANGLES: [f32; 3] = [-0.5, 0.0, 0.5];

const ROBOT_WARNING: u32 = ticks(1.1);
/// A wall or a wedge starts this far from the hero, and flies twice as far.
const ROBOT_RUN: f32 = 430.0;
const WALL_SPACING: f32 = 62.0;
const WEDGE_WING: i32 = 2;
const WEDGE_SPACING: f32 = 52.0;
const RING_ROBOTS: u32 = 12;
const RING_RADIUS: f32 = 330.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    /// An arm falls across the deck.
    Slam,
    TwinSlam,
    /// An arm runs the length of the deck.
    Sweep,
    Shells,
    /// All round the boss.
    Stomp,
    /// Three lanes that fan out from it.
    Claws,
    // RobotDodge's formations.
    Wall,
    Pincer,
    Ring,
}

impl Fight {
    pub(super) fn make(&mut self, chosen: Move) {
        let mark = self.mark_on_the_hero();
        let hero = self.hero.body.position;
        let body = self.foes[0].body;
        match chosen {
            Move::Slam => self.slam(mark.x),
            Move::TwinSlam => {
                self.slam(mark.x);
                self.slam(mark.x - TWIN_SLAM_SPACING.copysign(mark.x));
            }
            Move::Sweep => {
                let lane = self.lane_through(mark, Vec2::X * mark.x.signum(), SWEEP_RADIUS);
                self.hazards.warn(StrikeKind::Sweep, lane);
            }
            Move::Shells => self.lob_shells(mark),
            Move::Stomp => {
                let ground = Capsule::round(body.position, body.radius + STOMP_REACH);
                self.hazards.warn(StrikeKind::Stomp, ground);
                self.stand_for(StrikeKind::Stomp);
            }
            Move::Claws => {
                let from = self.plan().hull.keep_aboard(body.position, 1.0);
                for angle in CLAW_ANGLES {
                    let way = heading(angle).rotate((mark - from).normalize_or(Vec2::Y));
                    let to = self.plan().hull.rail_towards(from, way);
                    self.hazards.warn(StrikeKind::Claw, Capsule { from, to, radius: CLAW_RADIUS });
                }
                self.stand_for(StrikeKind::Claw);
            }
            Move::Wall => self.send_a_wall(hero),
            Move::Pincer => self.send_a_pincer(hero),
            Move::Ring => {
                for place in 0..RING_ROBOTS {
                    let outward = heading(TAU * place as f32 / RING_ROBOTS as f32) * RING_RADIUS;
                    self.send_a_robot(hero + outward, hero - outward);
                }
            }
        }
    }

    /// The boss does nothing else until this strike of its own has landed.
    fn stand_for(&mut self, kind: StrikeKind) {
        self.foes[0].doing = Doing::Resting { ticks_left: kind.rules().warning + ticks(0.4) };
    }

    fn slam(&mut self, x: f32) {
        let lane = self.lane_across(x, SLAM_RADIUS);
        self.hazards.warn(StrikeKind::Slam, lane);
    }

    /// An arm that has slammed lies there to be cut.
    pub(in crate::rules::arena) fn leave_an_arm(&mut self, slam: &Strike) {
        let arms = self.foes.iter().filter(|foe| foe.kind == FoeKind::Arm);
        let is_on_another =
            arms.clone().any(|arm| slam.area.distance_to(arm.position()) < SLAM_RADIUS / 2.0);
        if arms.count() < MOST_ARMS && !is_on_another {
            self.add_foe(FoeKind::Arm, slam.area.center());
        }
    }

    fn lob_shells(&mut self, mark: Vec2) {
        self.hazards.warn(StrikeKind::Shell, Capsule::round(mark, SHELL_RADIUS));
        let first_angle = self.seed.dice(Purpose::Hazards, self.ticks).random_range(0.0..TAU);
        for stray in 0..STRAY_SHELLS {
            let angle = first_angle + TAU * stray as f32 / STRAY_SHELLS as f32;
            let at = mark + heading(angle) * SHELL_SCATTER;
            if self.plan().hull.contains(at) {
                self.hazards.warn(StrikeKind::Shell, Capsule::round(at, SHELL_RADIUS));
            }
        }
    }

    /// It comes from the far end, with one robot in the hero's lane and a gap of two nearby.
    fn send_a_wall(&mut self, hero: Vec2) {
        let run = Vec2::X * ROBOT_RUN * hero.x.signum();
        let half_beam = self.plan().hull.beam / 2.0;
        let towards_the_keel = if hero.y > 0.0 { -1 } else { 1 };
        let gap = [2 * towards_the_keel, 3 * towards_the_keel];
        let places = (2.0 * half_beam / WALL_SPACING) as i32;
        for place in -places..=places {
            let lane = vec2(hero.x, hero.y + place as f32 * WALL_SPACING);
            if lane.y.abs() <= half_beam && !gap.contains(&place) {
                self.send_a_robot(lane - run, lane + run);
            }
        }
    }

    fn send_a_pincer(&mut self, hero: Vec2) {
        for side in [-1.0, 1.0] {
            for place in -WEDGE_WING..=WEDGE_WING {
                let behind_the_leader =
                    vec2(side * place.abs() as f32, place as f32) * WEDGE_SPACING;
                let run = Vec2::X * side * ROBOT_RUN;
                self.send_a_robot(hero + behind_the_leader + run, hero + behind_the_leader - run);
            }
        }
    }

    fn send_a_robot(&mut self, from: Vec2, to: Vec2) {
        self.add_foe(FoeKind::Robot, from).doing =
            Doing::WindingUp { to, age: 0, ticks: ROBOT_WARNING, attack: Attack::Lunge };
    }
}
