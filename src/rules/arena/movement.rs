//! How foes move: closing in round obstacles, winding up, lunging or spitting, and being knocked about.

use super::behaviour::{self, Behaviour, Gait, Surroundings};
use super::decks::DeckPlan;
use super::spit::ENOUGH_FOR_RUNTS;
use super::triggers::Trigger;
use super::{Attack, Cause, Doing, Fight, FightEvent, Foe, FoeKind, Hero};
use crate::rules::field::{Body, TICK, ticks};
use crate::rules::geometry::Vec2;
use crate::rules::monster::Base;

const RUNT_LUNGE_SHARE: f32 = 0.5;
/// Runts take these in turn, so that a pack strings out and comes from several sides.
const RUNT_PACES: [f32; 5] = [1.0, 0.85, 1.2, 0.92, 1.1];
const RUNT_SWERVES: [f32; 3] = [0.0, 0.3, 0.6];
const LUNGE_SPEED: f32 = 560.0;
const RAM_SPEED: f32 = 860.0;
const ROBOT_SPEED: f32 = 290.0;
/// A lunge is planned in steps of this length, and may be turned aside by so much.
const LUNGE_STRIDE: f32 = 10.0;
const MOST_DEFLECTION: f32 = 8.0;
const REST: u32 = ticks(0.8);
/// A foe winds up when its mark is within this share of its lunge.
const SURE_SHARE: f32 = 0.9;
const CHANGE_OF_AIM: u32 = ticks(2.5);
/// Only so many runts attack at once, so that their warnings can be read.
const MOST_RUNTS_ATTACKING: usize = 5;
/// A foe spits from this near, shows so much of the line, and then rests so long.
const SPITTING_RANGE: f32 = 260.0;
const SPIT_LANE: f32 = 50.0;
const REST_AFTER_SPITTING: u32 = ticks(1.0);
/// One that keeps its distance backs away at this share of its speed, so that it can be caught.
const RETREAT_SHARE: f32 = 0.3;
/// It stands easy within so much of that distance.
const EASY_BAND: f32 = 30.0;
/// With its patience it loses this share of that distance and of its range, so no fight stalls.
const DISTANCE_LOST: f32 = 0.6;
/// A foe turns aside when an obstacle is this near.
const DETOUR_GAP: f32 = 24.0;
/// The share of a shove that is left after a tick, and the speeds at which it counts.
const SHOVE_LEFT: f32 = 0.86;
const LEAST_SHOVE: f32 = 10.0;
const TOPPLING_SHOVE: f32 = 90.0;
/// No weapon shoves so hard. It clears any rail.
pub(super) const TOSSING_SHOVE: f32 = 2500.0;

impl Foe {
    pub(super) fn is_attacking(&self) -> bool {
        matches!(self.doing, Doing::WindingUp { .. } | Doing::Lunging { .. })
    }

    /// Knocked over the side, where there is no rail.
    pub(super) fn is_toppling(&self, plan: &DeckPlan) -> bool {
        self.kind.is_runt()
            && self.shove.length_squared() > TOPPLING_SHOVE * TOPPLING_SHOVE
            && plan.gap.as_ref().is_some_and(|gap| gap.contains(&self.position().x))
    }

    /// Thrown clean over the rail, by a pet's horns.
    pub(super) fn is_tossed(&self) -> bool {
        self.shove.y.abs() >= TOSSING_SHOVE
    }

    /// Goes on with what it is doing for a tick, and returns its velocity.
    fn carry_on(&mut self, gait: Gait, around: &mut Surroundings) -> Vec2 {
        let Surroundings { hero, plan, hazards } = around;
        match &mut self.doing {
            Doing::Approaching => return self.way_in(gait, hero, plan) * gait.speed * self.pace(),
            Doing::WindingUp { age, ticks, .. } if *age + 1 < *ticks => *age += 1,
            &mut Doing::WindingUp { to, attack: Attack::Spit, .. } => {
                self.spit(to, gait.bubbles, &mut hazards.bubbles);
                self.doing = Doing::Resting { ticks_left: REST_AFTER_SPITTING };
            }
            &mut Doing::WindingUp { to, attack, .. } => {
                let speed = match attack {
                    Attack::Ram => RAM_SPEED,
                    _ if self.kind == FoeKind::Robot => ROBOT_SPEED,
                    _ => LUNGE_SPEED,
                };
                let velocity = self.body.direction_to(to).unwrap_or(Vec2::X) * speed;
                let ticks_left = ticks(self.position().distance(to) / speed);
                self.doing = Doing::Lunging { velocity, ticks_left };
            }
            Doing::Lunging { ticks_left: 0, .. } => {
                self.doing = Doing::Resting { ticks_left: REST }
            }
            Doing::Lunging { velocity, ticks_left } => {
                *ticks_left -= 1;
                return *velocity;
            }
            Doing::Resting { ticks_left: 0 } => self.doing = Doing::Approaching,
            Doing::Resting { ticks_left } => *ticks_left -= 1,
            Doing::Aloof => {}
        }
        Vec2::ZERO
    }

    fn way_in(&self, gait: Gait, hero: &Hero, plan: &DeckPlan) -> Vec2 {
        let target = hero.body.position;
        let inward = self.body.direction_to(target).unwrap_or_default();
        if !gait.flies
            && let Some(detour) = detour(&self.body, target, plan)
        {
            return detour;
        }
        if self.distance_to(target) <= hero.body.radius + gait.speed * TICK {
            return Vec2::ZERO;
        }
        let swerve = gait.swerve * (1.0 - self.impatience());
        let side = if self.number % 4 < 2 { 1.0 } else { -1.0 };
        let kept = self.shortened_by_impatience(gait.keeps_off);
        let distance = self.distance_to(target);
        if distance < kept - EASY_BAND {
            -inward * RETREAT_SHARE
        } else if distance < kept {
            inward.perp() * side * RETREAT_SHARE
        } else {
            (inward + inward.perp() * side * swerve).normalize_or_zero()
        }
    }

    fn shortened_by_impatience(&self, distance: f32) -> f32 {
        distance * (1.0 - DISTANCE_LOST * self.impatience())
    }

    /// Begins an attack if the hero is near enough.
    fn wind_up(&mut self, gait: Gait, hero: &Hero, plan: &DeckPlan) {
        let here = self.position();
        let lead = if self.is_leading() {
            gait.wind_up + ticks(gait.lunge * SURE_SHARE / LUNGE_SPEED)
        } else {
            0
        };
        let mark = hero.expected_in(lead);
        if here.distance(mark) > gait.lunge * SURE_SHARE {
            return;
        }
        let to = self.end_of_a_lunge((mark - here).normalize_or(Vec2::X), gait, plan);
        if to != here
            && self.body.radius + here.distance(to) >= here.distance(mark).min(gait.lunge / 2.0)
        {
            self.doing =
                Doing::WindingUp { to, age: 0, ticks: gait.wind_up, attack: Attack::Lunge };
        }
    }

    fn wind_up_to_spit(&mut self, gait: Gait, hero: &Hero) {
        if self.distance_to(hero.body.position) <= self.shortened_by_impatience(SPITTING_RANGE) {
            let mark = hero.expected_in(if self.is_leading() { gait.wind_up } else { 0 });
            let to = self.position() + self.body.direction_to(mark).unwrap_or(Vec2::X) * SPIT_LANE;
            self.doing = Doing::WindingUp { to, age: 0, ticks: gait.wind_up, attack: Attack::Spit };
        }
    }

    /// Half the time it aims where the hero is going.
    fn is_leading(&self) -> bool {
        self.number % 2 == self.age / CHANGE_OF_AIM % 2
    }

    fn has_just_lowered_its_horns(&self) -> bool {
        matches!(self.doing, Doing::WindingUp { attack: Attack::Ram, age: 0, .. })
    }

    /// A lunge stops at a rail or an obstacle, which would turn it off the line that it has shown.
    pub(super) fn end_of_a_lunge(&self, way: Vec2, gait: Gait, plan: &DeckPlan) -> Vec2 {
        let radius = self.body.radius;
        let mut end = self.position();
        for _ in 0..(gait.lunge / LUNGE_STRIDE) as u32 {
            let next = end + way * LUNGE_STRIDE;
            let allowed = if gait.flies {
                plan.hull.keep_aboard(next, radius)
            } else {
                plan.free_place(next, radius)
            };
            if allowed.distance(next) > MOST_DEFLECTION {
                break;
            }
            end = next;
        }
        end
    }

    fn take_a_step(&mut self, gait: Gait, may_attack: bool, around: &mut Surroundings) {
        let mut velocity = self.shove;
        if !self.is_frozen() {
            if may_attack && self.doing == Doing::Approaching {
                if gait.bubbles > 0 {
                    self.wind_up_to_spit(gait, around.hero);
                } else if gait.lunge > 0.0 {
                    self.wind_up(gait, around.hero, around.plan);
                }
            }
            velocity += self.carry_on(gait, around);
        }
        self.body.advance(velocity);
        self.hold_claw(gait.blocks, around.hero.body.position);
        self.shove *= SHOVE_LEFT;
        if self.shove.length_squared() < LEAST_SHOVE * LEAST_SHOVE {
            self.shove = Vec2::ZERO;
        }
    }
}

/// The way along an obstacle that a body has come up against, round whichever side is shorter.
pub(super) fn detour(body: &Body, target: Vec2, plan: &DeckPlan) -> Option<Vec2> {
    let here = body.position;
    let footprint = plan.obstacle_within(here, body.radius + DETOUR_GAP)?;
    let outward = (here - footprint.nearest_to(here)).normalize_or(Vec2::Y);
    if (target - here).dot(outward) >= 0.0 {
        return None;
    }
    let center = footprint.center();
    Some(outward.perp() * (here - center).perp_dot(target - center).signum())
}

/// A runt lunges less far than a mate, spits one bubble, and blocks one blow.
fn runts_gait(base: Base, number: u32) -> Gait {
    let gait = behaviour::of_base(base).gait();
    Gait {
        speed: gait.speed * RUNT_PACES[number as usize % RUNT_PACES.len()],
        swerve: gait.swerve + RUNT_SWERVES[number as usize % RUNT_SWERVES.len()],
        lunge: gait.lunge * RUNT_LUNGE_SHARE,
        bubbles: gait.bubbles.min(1),
        blocks: gait.blocks.min(1),
        ..gait
    }
}

impl Fight {
    /// The mates', or the boss's. No fight has both.
    pub(super) fn leaders_behaviour(&self) -> Box<dyn Behaviour> {
        match &self.boss {
            Some(boss) => boss.behaviour(&self.encounter),
            None => behaviour::of(self.encounter.monster()),
        }
    }

    pub(super) fn move_foes(&mut self, leader: &dyn Behaviour) {
        let plan = self.plan();
        let leaders_gait = leader.gait();
        let mut attacking =
            self.foes.iter().filter(|foe| foe.kind.is_runt() && foe.is_attacking()).count();
        let hero = self.hero.body.position;
        let mut around = Surroundings { hero: &self.hero, plan, hazards: &mut self.hazards };

        for foe in &mut self.foes {
            foe.age += 1;
            foe.ailments.wear_off();
            match foe.kind {
                FoeKind::Runt(base) => {
                    let gait = runts_gait(base, foe.number);
                    let is_air_full = gait.bubbles > 0
                        && around.hazards.bubbles.len() + attacking >= ENOUGH_FOR_RUNTS;
                    let may_attack = attacking < MOST_RUNTS_ATTACKING && !is_air_full;
                    let was_attacking = foe.is_attacking();
                    foe.take_a_step(gait, may_attack, &mut around);
                    if foe.is_attacking() && !was_attacking {
                        attacking += 1;
                    }
                }
                FoeKind::Mate | FoeKind::Boss(_) => {
                    foe.take_a_step(leaders_gait, true, &mut around);
                    if !foe.is_frozen() && foe.is_within_reach() {
                        leader.act(foe, &mut around);
                        if foe.has_just_lowered_its_horns() {
                            self.events.push(FightEvent::HornsLowered);
                        }
                    }
                }
                FoeKind::Robot => foe.take_a_step(leaders_gait, false, &mut around),
                FoeKind::Arm => {
                    // It lies right across the deck, and its body is whichever part is nearest.
                    let reach = plan.hull.half_beam_at(foe.position().x) - foe.body.radius;
                    foe.body.previous = foe.body.position;
                    foe.body.position.y = hero.y.min(reach).max(-reach);
                }
            }
        }
        // A robot's one lunge takes it across the deck and away.
        self.foes.retain(|foe| foe.kind != FoeKind::Robot || foe.is_attacking());
    }

    /// Puts back whoever has gone through a rail or into an obstacle. Those who go overboard die.
    pub(super) fn keep_foes_aboard(&mut self, leader: &dyn Behaviour) {
        let plan = self.plan();
        let leaders_fly = leader.gait().flies;
        for (index, foe) in self.foes.iter_mut().enumerate() {
            let at = foe.position();
            let radius = foe.body.radius;
            foe.body.position = match foe.kind {
                FoeKind::Runt(_) if foe.is_toppling(plan) => {
                    if !plan.hull.contains(at) {
                        foe.hp = 0;
                        self.triggers
                            .push_back(Trigger::Slain { foe: index, cause: Cause::Hazard });
                    }
                    plan.clear_of_obstacles(at, radius)
                }
                FoeKind::Mate if leaders_fly => plan.hull.keep_aboard(at, radius),
                FoeKind::Runt(_) | FoeKind::Mate => plan.free_place(at, radius),
                FoeKind::Boss(kind) if kind.walks() => plan.free_place(at, radius),
                FoeKind::Boss(_) | FoeKind::Robot | FoeKind::Arm => at,
            };
        }
    }
}
