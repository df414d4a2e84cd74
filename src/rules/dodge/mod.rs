//! RobotDodge: stay alive on the deck while ever more robots fly at you.

mod formation;
mod hits;
mod player;
mod raid;
mod robot;
mod swarm;
#[cfg(test)]
mod tests;
mod timetable;
mod warning;
mod waves;

pub use formation::Formation;
pub use player::{LIVES, Player};
pub use raid::Raid;
pub use robot::{Robot, RobotKind};
pub use warning::Warning;

use super::dice::Seed;
use super::field::{Bullet, Controls, TICKS_PER_SECOND, aim_at_the_nearest};
use super::geometry::Vec2;
use timetable::Timetable;
use waves::Waves;

const AIM_ASSIST_REACH: f32 = 450.0;

/// What happened in a tick. Screens turn these into effects and sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DodgeEvent {
    Fired,
    Dashed,
    Warned,
    WaveBegan(Formation),
    /// The first robot of a late kind has been announced.
    Introduced(RobotKind),
    Destroyed {
        kind: RobotKind,
        at: Vec2,
    },
    Hurt,
    Over,
}

/// One round, from five lives to none.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    timetable: Timetable,
    ticks: u32,
    player: Player,
    robots: Vec<Robot>,
    bullets: Vec<Bullet>,
    waves: Waves,
    destroyed: u32,
}

impl Round {
    pub fn new(seed: Seed) -> Round {
        Round::following(Timetable::of_a_round(seed))
    }

    fn following(timetable: Timetable) -> Round {
        Round {
            timetable,
            ticks: 0,
            player: Player::default(),
            robots: Vec::new(),
            bullets: Vec::new(),
            waves: Waves::default(),
            destroyed: 0,
        }
    }

    /// Plays a sixtieth of a second. A round that is over no longer changes.
    pub fn tick(&mut self, controls: Controls) -> Vec<DodgeEvent> {
        let mut events = Vec::new();
        if self.is_over() {
            return events;
        }
        self.ticks += 1;
        if let Some(bullet) = self.player.act(controls, &mut events) {
            self.bullets.push(bullet);
        }
        let target = self.player.body().position;
        self.waves.tick(&self.timetable, self.ticks, target, &mut self.robots, &mut events);
        for robot in &mut self.robots {
            robot.fly(target);
        }
        for bullet in &mut self.bullets {
            bullet.fly();
        }
        // Bullets land first: a robot shot in the tick that it arrives does no harm.
        self.land_bullets(&mut events);
        self.touch_player(&mut events);
        self.robots.retain(|robot| !robot.has_left());
        events
    }

    fn land_bullets(&mut self, events: &mut Vec<DodgeEvent>) {
        let hits = hits::of(&self.bullets, &self.robots);
        let mut shot = Vec::new();
        for (bullet, hit) in std::mem::take(&mut self.bullets).into_iter().zip(hits) {
            if let Some(robot) = hit {
                shot.push(robot);
            } else if !bullet.body.is_off_field() {
                self.bullets.push(bullet);
            }
        }
        self.destroyed += shot.len() as u32;
        // From the back, so that each removal leaves the places still to come as they are.
        shot.sort_unstable();
        for robot in shot.into_iter().rev() {
            self.destroy(robot, events);
        }
    }

    fn touch_player(&mut self, events: &mut Vec<DodgeEvent>) {
        if self.player.is_recovering() {
            return;
        }
        if let Some(index) = self.player.body().first_hit(self.robots.iter().map(Robot::body)) {
            self.destroy(index, events);
            self.player.hurt();
            events.push(DodgeEvent::Hurt);
            if self.is_over() {
                events.push(DodgeEvent::Over);
            }
        }
    }

    fn destroy(&mut self, index: usize, events: &mut Vec<DodgeEvent>) {
        let robot = self.robots.swap_remove(index);
        events.push(DodgeEvent::Destroyed { kind: robot.kind(), at: robot.body().position });
    }

    /// Whole seconds survived.
    pub fn score(&self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    pub fn is_over(&self) -> bool {
        self.player.lives() == 0
    }

    /// Where automatic aim would fire.
    pub fn aim_assist(&self) -> Option<Vec2> {
        let robots = self.robots.iter().map(Robot::body).filter(|robot| !robot.is_off_field());
        aim_at_the_nearest(
            self.player.body().position,
            robots,
            AIM_ASSIST_REACH,
            player::BULLET_SPEED,
        )
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Robots shot. One that breaks on the player does not count.
    pub fn destroyed(&self) -> u32 {
        self.destroyed
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn robots(&self) -> &[Robot] {
        &self.robots
    }

    pub fn bullets(&self) -> &[Bullet] {
        &self.bullets
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        self.waves.warnings().iter().filter(|warning| warning.is_shown())
    }
}
