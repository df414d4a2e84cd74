//! Bots that play the real-time games through the same controls as a person, and with a person's
//! faults: they see late, aim badly, watch only a few threats, and lose the thread now and then.

mod fighter;
pub mod mindless;
mod navigator;
pub mod voyager;

use glam::{Vec2, vec2};
use rand::RngExt;
use sink_or_swarm::rules::arena::Patch;
use sink_or_swarm::rules::arena::decks::DeckPlan;
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use sink_or_swarm::rules::dodge::Round;
use sink_or_swarm::rules::field::{Body, CENTER, Controls, SIZE, TICK, ticks};
use sink_or_swarm::rules::geometry::{Capsule, heading};
use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// How long a round of RobotDodge is meant to last, on average.
pub const NOVICE_SECONDS: RangeInclusive<u32> = 40..=52;
pub const EXPERT_SECONDS: RangeInclusive<u32> = 150..=195;

/// A bot looks and decides once in this many ticks.
const GLANCE: u32 = 3;
/// Its aim is off by the same angle for this many ticks.
const WOBBLE: u32 = 4 * GLANCE;
const LAPSE: u32 = ticks(0.6);
/// The moments ahead, in seconds, at which it imagines where everything will be.
const FORESIGHT: [f32; 3] = [0.1, 0.25, 0.45];

/// Patches stay put, so it can keep more of them in mind.
const PATCHES_FOR_EACH_THREAT: usize = 2;

// How it fights.
const DODGE_SPEED: f32 = 300.0;
const DODGE_REACH: f32 = 700.0;
const BULLET_SPEED: f32 = 900.0;
/// It attacks when its target is no farther than this beyond its reach.
const EAGERNESS: f32 = 20.0;
/// It aims at a point so far off that its own steps hardly change the direction.
const AIM_DISTANCE: f32 = 2000.0;

// What it weighs when it chooses a way to walk. Touching a mover or a patch costs 1.
const WARY_OF_MOVERS_WITHIN: f32 = 90.0;
const WARY_OF_HAZARDS_WITHIN: f32 = 30.0;
const WARY_OF_THE_CROWD_WITHIN: f32 = 50.0;
const COST_OF_MARKED_GROUND: f32 = 0.5;
const COST_OF_THE_CROWD: f32 = 0.15;
const COST_OF_THE_EDGE: f32 = 0.15;
/// Nothing comes over a ship's rail, so there the edge seems further off.
const SHARE_OF_THE_EDGE_ABOARD: f32 = 0.7;
/// It likes its target to be within this share of its reach.
const LIKED_SHARE_OF_REACH: f32 = 0.7;
const COST_OF_A_PIXEL_TOO_FAR: f32 = 0.0003;
/// In a fight the foes must be gone after, so it minds being too far so many times as much.
const BOLDNESS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub name: &'static str,
    /// In seconds.
    reaction: f32,
    /// The standard deviation of its aim, in degrees.
    aim_error: f32,
    threats_tracked: usize,
    /// The share of the time in which it stops steering.
    lapses: f64,
    /// The share of its shots on the chart that it thinks about, and of its dashes that it remembers.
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
    /// Foes whose touch does no harm just now.
    crowd: Vec<Body>,
    patches: Vec<Patch>,
    /// Ground that is about to be struck.
    marked: Vec<Capsule>,
    /// What it means to strike, if that is not simply the nearest mover.
    quarry: Option<Body>,
}

/// The figure that a bot steers.
#[derive(Clone, Copy)]
struct Figure {
    body: Body,
    speed: f32,
    reach: f32,
    missile_speed: f32,
    /// With none, it is on RobotDodge's field.
    deck: Option<&'static DeckPlan>,
}

pub struct Bot {
    skill: Skill,
    dice: Dice,
    /// It acts on the oldest.
    sights: VecDeque<Sight>,
    controls: Controls,
    is_lapsing: bool,
    /// In radians.
    aim_error: f32,
}

/// The score of a round of RobotDodge. With no skill, the captain stands still.
pub fn seconds_survived(skill: Option<Skill>, seed: Seed) -> u32 {
    let mut round = Round::new(seed);
    let mut bot = skill.map(|skill| Bot::new(skill, seed));
    while !round.is_over() {
        let controls = match &mut bot {
            Some(bot) => bot.dodge(&round),
            None => Controls::default(),
        };
        round.tick(controls);
    }
    round.score()
}

fn keep_nearest<T>(things: &mut Vec<T>, count: usize, distance: impl Fn(&T) -> f32) {
    things.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    things.truncate(count);
}

/// 1 at a gap of nothing, fading to 0 at `range`.
fn dread(gap: f32, range: f32) -> f32 {
    let nearness = (1.0 - gap / range).max(0.0);
    nearness.powi(2)
}

impl Figure {
    fn nearest_free_place(self, place: Vec2) -> Vec2 {
        let radius = self.body.radius;
        match self.deck {
            Some(deck) => deck.free_place(place, radius),
            None => place.clamp(Vec2::splat(radius), SIZE - radius),
        }
    }

    /// Nearly nothing in the middle, and rising steeply towards the edge.
    fn cost_of_the_edge(self, place: Vec2) -> f32 {
        let off_center = match self.deck {
            Some(deck) => place / deck.hull.half_size() * SHARE_OF_THE_EDGE_ABOARD,
            None => (place - CENTER) / (SIZE / 2.0),
        };
        off_center.length_squared().powi(2) * COST_OF_THE_EDGE
    }
}

impl Sight {
    fn target(&self) -> Option<&Body> {
        self.quarry.as_ref().or(self.movers.first())
    }

    fn of_a_round(round: &Round) -> Sight {
        let movers = round.robots().iter().map(|robot| *robot.body()).collect();
        Sight { movers, ..Sight::default() }
    }

    fn narrow_to(&mut self, threats: usize, me: Vec2) {
        let patches = PATCHES_FOR_EACH_THREAT * threats;
        keep_nearest(&mut self.movers, threats, |mover| mover.position.distance_squared(me));
        keep_nearest(&mut self.patches, patches, |patch| patch.center.distance_squared(me));
        keep_nearest(&mut self.crowd, threats, |foe| foe.position.distance_squared(me));
        keep_nearest(&mut self.marked, threats, |area| area.distance_to(me));
    }

    fn cost_of_patches(&self, place: Vec2) -> f32 {
        let mut cost = 0.0;
        for patch in &self.patches {
            let gap = patch.center.distance(place) - patch.radius;
            cost += dread(gap, WARY_OF_HAZARDS_WITHIN);
        }
        cost
    }

    fn cost_of_marked_ground(&self, place: Vec2) -> f32 {
        let mut cost = 0.0;
        for area in &self.marked {
            cost += dread(area.distance_to(place), WARY_OF_HAZARDS_WITHIN) * COST_OF_MARKED_GROUND;
        }
        cost
    }
}

impl Bot {
    pub fn new(skill: Skill, seed: Seed) -> Bot {
        // It sees nothing until its reaction time has passed.
        let mut sights = VecDeque::new();
        for _ in 0..ticks(skill.reaction) / GLANCE {
            sights.push_back(Sight::default());
        }
        Bot {
            skill,
            dice: seed.dice(Purpose::Effects, 1),
            sights,
            controls: Controls::default(),
            is_lapsing: false,
            aim_error: 0.0,
        }
    }

    pub fn dodge(&mut self, round: &Round) -> Controls {
        if round.ticks().is_multiple_of(GLANCE) {
            let me = Figure {
                body: *round.player().body(),
                speed: DODGE_SPEED,
                reach: DODGE_REACH,
                missile_speed: BULLET_SPEED,
                deck: None,
            };
            self.decide(Sight::of_a_round(round), me, round.ticks());
        }
        self.controls
    }

    fn decide(&mut self, mut latest: Sight, me: Figure, now: u32) {
        latest.narrow_to(self.skill.threats_tracked, me.body.position);
        self.sights.push_back(latest);
        let sight = self.sights.pop_front().unwrap();

        if now.is_multiple_of(LAPSE) {
            self.is_lapsing = self.dice.random_bool(self.skill.lapses);
        }
        if now.is_multiple_of(WOBBLE) {
            self.aim_error = self.draw_from_a_bell_curve() * self.skill.aim_error.to_radians();
        }
        if !self.is_lapsing {
            self.controls.walk = self.best_way(&sight, me);
        }
        self.controls.dash = me.deck.is_some() && self.thinks_of_a_dash(&sight, me);
        match sight.target() {
            Some(target) => self.attack(target, me),
            None => self.controls.hold = false,
        }
    }

    /// Three even draws add up to nearly a bell curve, with a deviation of 1.
    fn draw_from_a_bell_curve(&mut self) -> f32 {
        let mut sum = 0.0;
        for _ in 0..3 {
            let draw: f32 = self.dice.random_range(-1.0..1.0);
            sum += draw;
        }
        sum
    }

    /// Aims at where the target will be when a missile gets there, give or take the bot's error.
    fn attack(&mut self, target: &Body, me: Figure) {
        let here = me.body.position;
        let distance = self.foresee(target, 0.0).distance(here);
        let meeting = self.foresee(target, distance / me.missile_speed);
        let true_aim = (meeting - here).normalize_or_zero();
        self.controls.aim = here + heading(self.aim_error).rotate(true_aim) * AIM_DISTANCE;
        let girth = if me.deck.is_some() { target.radius } else { 0.0 };
        self.controls.hold = distance - girth < me.reach + EAGERNESS;
    }

    /// Where something that was seen a moment ago will be, if it goes straight on.
    fn foresee(&self, body: &Body, seconds: f32) -> Vec2 {
        let velocity = body.step() / TICK;
        body.position + velocity * (seconds + self.skill.reaction)
    }

    /// One of the eight ways that keys can give, or standing still.
    fn best_way(&self, sight: &Sight, me: Figure) -> Vec2 {
        let mut best_way = Vec2::ZERO;
        let mut lowest_cost = f32::INFINITY;
        for down in [-1.0, 0.0, 1.0] {
            for across in [-1.0, 0.0, 1.0] {
                let way = vec2(across, down).normalize_or_zero();
                let cost = self.cost_of_walking(way, sight, me);
                if cost < lowest_cost {
                    best_way = way;
                    lowest_cost = cost;
                }
            }
        }
        best_way
    }

    fn cost_of_walking(&self, way: Vec2, sight: &Sight, me: Figure) -> f32 {
        let radius = me.body.radius;
        let velocity = way * me.speed;
        let mut cost = 0.0;
        for seconds in FORESIGHT {
            let unhindered = me.body.position + velocity * seconds;
            let place = me.nearest_free_place(unhindered);
            let gap_to =
                |mover: &Body| self.foresee(mover, seconds).distance(place) - mover.radius - radius;

            let mut cost_of_movers = 0.0;
            for mover in &sight.movers {
                cost_of_movers += dread(gap_to(mover), WARY_OF_MOVERS_WITHIN);
            }
            cost += cost_of_movers;
            cost += sight.cost_of_patches(place);
            cost += sight.cost_of_marked_ground(place);
            for foe in &sight.crowd {
                cost += dread(gap_to(foe), WARY_OF_THE_CROWD_WITHIN) * COST_OF_THE_CROWD;
            }
            cost += me.cost_of_the_edge(place);
            if let Some(target) = sight.target() {
                let too_far = (gap_to(target) - me.reach * LIKED_SHARE_OF_REACH).max(0.0);
                cost += too_far
                    * COST_OF_A_PIXEL_TOO_FAR
                    * if me.deck.is_some() { BOLDNESS } else { 1.0 };
            }
        }
        cost
    }
}
