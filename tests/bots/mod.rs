//! Bots that play the real-time games through the same controls as a person, and with a person's
//! faults: they see late, aim badly, watch only a few threats, and lose the thread now and then.

pub mod voyager;

use glam::{Vec2, vec2};
use rand::RngExt;
use sink_or_swarm::rules::arena::{self, Beam, Fight, Patch};
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use sink_or_swarm::rules::dodge::Round;
use sink_or_swarm::rules::field::{Body, CENTER, Controls, SIZE, TICK, ticks};
use sink_or_swarm::rules::geometry::heading;
use std::collections::VecDeque;

/// A bot looks and decides once in this many ticks.
const GLANCE: u32 = 3;
const LAPSE: u32 = ticks(0.6);
/// The moments ahead, in seconds, at which it imagines where everything will be.
const FORESIGHT: [f32; 3] = [0.1, 0.25, 0.45];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub name: &'static str,
    reaction: f32,
    /// The standard deviation of its aim, in degrees.
    aim_error: f32,
    threats_tracked: usize,
    /// The share of the time in which it stops steering.
    lapses: f64,
    /// The share of its shots on the chart that it thinks about.
    wits: f64,
}

pub const NOVICE: Skill = Skill {
    name: "novice",
    reaction: 0.4,
    aim_error: 9.0,
    threats_tracked: 3,
    lapses: 0.25,
    wits: 0.15,
};
pub const AVERAGE: Skill = Skill {
    name: "average",
    reaction: 0.25,
    aim_error: 6.0,
    threats_tracked: 4,
    lapses: 0.18,
    wits: 0.45,
};
pub const EXPERT: Skill = Skill {
    name: "expert",
    reaction: 0.15,
    aim_error: 3.5,
    threats_tracked: 6,
    lapses: 0.12,
    wits: 0.75,
};

/// What was on the screen at one glance.
#[derive(Default)]
struct Sight {
    /// Nearest first.
    movers: Vec<Body>,
    patches: Vec<Patch>,
    /// Marked beams, and the lines of charges.
    lines: Vec<Beam>,
}

pub struct Bot {
    skill: Skill,
    dice: Dice,
    /// It acts on the oldest.
    sights: VecDeque<Sight>,
    controls: Controls,
    is_lapsing: bool,
    aim_error: f32,
}

fn nearest<T>(mut things: Vec<T>, count: usize, distance: impl Fn(&T) -> f32) -> Vec<T> {
    things.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    things.truncate(count);
    things
}

/// The score of a round of RobotDodge. With no skill, the captain stands still.
pub fn seconds_survived(skill: Option<Skill>, seed: Seed) -> u32 {
    let (mut round, mut bot) = (Round::new(seed), skill.map(|skill| Bot::new(skill, seed)));
    while !round.is_over() {
        round.tick(bot.as_mut().map(|bot| bot.dodge(&round)).unwrap_or_default());
    }
    round.score()
}

impl Bot {
    pub fn new(skill: Skill, seed: Seed) -> Bot {
        let sights = (0..ticks(skill.reaction) / GLANCE).map(|_| Sight::default()).collect();
        let dice = seed.dice(Purpose::Effects, 1);
        Bot {
            skill,
            dice,
            sights,
            controls: Controls::default(),
            is_lapsing: false,
            aim_error: 0.0,
        }
    }

    pub fn fight(&mut self, fight: &Fight) -> Controls {
        if fight.ticks().is_multiple_of(GLANCE) {
            let me = fight.hero().body;
            let is_near = |patch: &&Patch| patch.center.distance(me.position) < 240.0;
            let charges = fight.enemies().iter().filter_map(|enemy| {
                let (from, (line, _)) = (enemy.body.position, enemy.wind_up()?);
                Some(Beam { from, to: from + line * 300.0, ticks_left: 0 })
            });
            let sight = Sight {
                movers: fight.enemies().iter().map(|enemy| enemy.body).collect(),
                patches: fight.hazards().patches().filter(is_near).copied().collect(),
                lines: fight.hazards().beams.iter().copied().chain(charges).collect(),
            };
            let reach = fight.warrior().weapon().kind().handling().reach;
            self.decide(sight, me, arena::SPEED, reach, fight.ticks());
        }
        self.controls
    }

    pub fn dodge(&mut self, round: &Round) -> Controls {
        if round.ticks().is_multiple_of(GLANCE) {
            let movers = round.robots().iter().map(|robot| *robot.body()).collect();
            self.decide(
                Sight { movers, ..Sight::default() },
                *round.player().body(),
                300.0,
                700.0,
                round.ticks(),
            );
        }
        self.controls
    }

    fn decide(&mut self, mut sight: Sight, me: Body, speed: f32, reach: f32, now: u32) {
        let tracked = self.skill.threats_tracked;
        sight.movers =
            nearest(sight.movers, tracked, |body| body.position.distance_squared(me.position));
        sight.patches =
            nearest(sight.patches, 2 * tracked, |patch| patch.center.distance_squared(me.position));
        sight.lines = nearest(sight.lines, tracked, |line| line.distance_to(me.position));
        self.sights.push_back(sight);
        let sight = self.sights.pop_front().unwrap();

        if now.is_multiple_of(LAPSE) {
            self.is_lapsing = self.dice.random_bool(self.skill.lapses);
        }
        if now.is_multiple_of(4 * GLANCE) {
            // Three even draws add up to nearly a bell curve, with a deviation of 1.
            let bell: f32 = (0..3).map(|_| self.dice.random_range(-1.0..1.0)).sum();
            self.aim_error = bell * self.skill.aim_error.to_radians();
        }
        if !self.is_lapsing {
            let ways =
                (0..9).map(|n| vec2((n % 3 - 1) as f32, (n / 3 - 1) as f32).normalize_or_zero());
            let costs = ways.map(|way| (way, self.cost(&sight, me, way * speed, reach)));
            self.controls.walk = costs.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0;
        }
        self.controls.hold = false;
        if let Some(target) = sight.movers.first() {
            let distance = self.foresee(target, 0.0).distance(me.position);
            let lead = self.foresee(target, distance / arena::MISSILE_SPEED) - me.position;
            self.controls.aim =
                me.position + heading(self.aim_error).rotate(lead.normalize_or_zero()) * 2000.0;
            self.controls.hold = distance < reach + 20.0;
        }
    }

    /// Where something that was seen a moment ago will be, if it goes straight on.
    fn foresee(&self, body: &Body, seconds: f32) -> Vec2 {
        body.position + body.step() / TICK * (seconds + self.skill.reaction)
    }

    /// How bad it would be to walk at this velocity.
    fn cost(&self, sight: &Sight, me: Body, velocity: Vec2, reach: f32) -> f32 {
        let dread = |gap: f32, range: f32| (1.0 - gap / range).max(0.0).powi(2);
        let mut cost = 0.0;
        for seconds in FORESIGHT {
            let at =
                (me.position + velocity * seconds).clamp(Vec2::splat(me.radius), SIZE - me.radius);
            let gap =
                |body: &Body| self.foresee(body, seconds).distance(at) - body.radius - me.radius;
            cost += sight.movers.iter().map(|body| dread(gap(body), 90.0)).sum::<f32>();
            cost += sight
                .patches
                .iter()
                .map(|p| dread(p.center.distance(at) - p.radius, 30.0))
                .sum::<f32>();
            cost += sight
                .lines
                .iter()
                .map(|line| dread(line.distance_to(at) - 30.0, 30.0) * 0.5)
                .sum::<f32>();
            cost += ((at - CENTER) / vec2(640.0, 360.0)).length_squared().powi(2) * 0.15;
            cost += sight
                .movers
                .first()
                .map_or(0.0, |body| (gap(body) - reach * 0.7).max(0.0) * 0.0003);
        }
        cost
    }
}
