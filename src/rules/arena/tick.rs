//! One tick of a fight, step by step.

use super::behaviour::{self, Behaviour};
use super::{Beam, Enemy, Fight, FightEvent, Foe, LONGEST_FIGHT, Missile};
use crate::rules::dice::{Dice, Purpose};
use crate::rules::field::{Body, Controls, SIZE, ticks};
use crate::rules::geometry::{Vec2, vec2};
use rand::RngExt;

/// The deck is empty for a moment, and then the crew enter evenly.
const FIRST_ENTRY: u32 = ticks(2.0);
/// None of them enters nearer to the hero.
const ENTRY_DISTANCE: f32 = 250.0;

impl Fight {
    /// Plays a sixtieth of a second. A fight that is over no longer changes.
    pub fn tick(&mut self, controls: Controls) -> Vec<FightEvent> {
        let mut events = Vec::new();
        if self.outcome().is_some() {
            return events;
        }
        self.ticks = LONGEST_FIGHT.min(self.ticks + 1);
        let is_throwing = self.hero.act(controls);
        if is_throwing {
            self.throw(&mut events);
        }
        let behaviour = behaviour::of(self.monster());
        let striking = self.hazards.tick();
        if self.is_an_entry_due() {
            self.admit_one();
        }
        self.move_crew(behaviour.as_ref(), &mut events);
        self.land_missiles(behaviour.as_ref(), &mut events);
        for &beam in &striking {
            events.push(FightEvent::Zapped(beam));
        }
        if self.outcome().is_none() && !self.hero.is_recovering() {
            self.touch_hero(&striking, &mut events);
        }
        if let Some(outcome) = self.outcome() {
            events.push(FightEvent::Over(outcome));
        }
        events
    }

    fn throw(&mut self, events: &mut Vec<FightEvent>) {
        let was_broken = self.warrior.weapon().is_broken();
        let mut dice = self.seed.dice(Purpose::Blows, self.blows);
        self.blows = self.blows.wrapping_add(1);
        let missile = self.hero.throw(&mut self.warrior, &mut dice);
        self.missiles.push(missile);
        events.push(FightEvent::Threw);
        if self.warrior.weapon().is_broken() && !was_broken {
            events.push(FightEvent::WeaponBroke);
        }
    }

    fn is_an_entry_due(&self) -> bool {
        if self.entered >= self.crew {
            return false;
        }
        let delay = self.foe.entry_time() * self.entered / self.crew;
        self.ticks >= FIRST_ENTRY + delay
    }

    fn admit_one(&mut self) {
        let is_last = self.entered + 1 == self.crew;
        let physique = if is_last { self.foe.last_member() } else { self.foe.member() };
        let mut dice = self.seed.dice(Purpose::Crew, self.entered);
        let position = entry_point(self.hero.body.position, physique.radius, &mut dice);
        let whim = dice.random();
        self.enemies.push(Enemy::new(Body::new(position, physique.radius), physique.hp, whim));
        self.entered += 1;
    }

    fn move_crew(&mut self, behaviour: &dyn Behaviour, events: &mut Vec<FightEvent>) {
        let beams_before = self.hazards.beams.len();
        for enemy in &mut self.enemies {
            enemy.age = enemy.age.saturating_add(1);
            let velocity = behaviour.act(enemy, self.hero.body.position, &mut self.hazards);
            enemy.body.advance(velocity);
            if self.foe != Foe::Robots {
                enemy.body.keep_on_field();
            }
        }
        self.enemies.retain(|enemy| !enemy.body.is_off_field());
        if self.hazards.beams.len() > beams_before {
            events.push(FightEvent::Marked);
        }
    }

    /// The index of the enemy that `body` touched first in this tick.
    fn enemy_touched_by(&self, body: &Body) -> Option<usize> {
        body.first_hit(self.enemies.iter().map(|enemy| &enemy.body))
    }

    fn land_missiles(&mut self, behaviour: &dyn Behaviour, events: &mut Vec<FightEvent>) {
        for mut missile in std::mem::take(&mut self.missiles) {
            missile.fly();
            if let Some(index) = self.enemy_touched_by(&missile.bullet.body) {
                self.strike(index, missile, behaviour, events);
            } else if missile.reach > 0.0 {
                self.missiles.push(missile);
            }
        }
    }

    fn strike(
        &mut self,
        index: usize,
        missile: Missile,
        behaviour: &dyn Behaviour,
        events: &mut Vec<FightEvent>,
    ) {
        let Missile { damage, is_critical, .. } = missile;
        let enemy = &mut self.enemies[index];
        let at = enemy.body.position;
        enemy.take_damage(damage);
        events.push(FightEvent::Struck { at, damage, is_critical });
        if enemy.hp == 0 {
            let slain = self.enemies.remove(index);
            behaviour.die(&slain, &mut self.hazards);
            events.push(FightEvent::Slain { at });
            self.collect_bounty(events);
        }
    }

    fn collect_bounty(&mut self, events: &mut Vec<FightEvent>) {
        let mut dice = self.seed.dice(Purpose::Levels, self.warrior.level());
        for level_up in self.warrior.gain(self.bounty(), self.points, &mut dice) {
            events.push(FightEvent::LevelledUp(level_up));
        }
    }

    fn touch_hero(&mut self, striking: &[Beam], events: &mut Vec<FightEvent>) {
        let body = &self.hero.body;
        let toucher = self.enemy_touched_by(body);
        let is_hurt = toucher.is_some()
            || self.hazards.cover(body.position)
            || striking.iter().any(|beam| beam.touches(body));
        if !is_hurt {
            return;
        }
        if self.foe == Foe::Robots
            && let Some(index) = toucher
        {
            let robot = self.enemies.remove(index);
            events.push(FightEvent::Slain { at: robot.body.position });
        }
        let damage = self.foe.damage_to(&self.warrior);
        self.warrior.take_damage(damage);
        self.hero.hurt();
        events.push(FightEvent::Hurt { damage });
    }
}

/// A random point on the edge of the deck, well away from the hero.
fn entry_point(hero: Vec2, radius: f32, dice: &mut Dice) -> Vec2 {
    let room = SIZE - 2.0 * radius;
    loop {
        // A point on the top or left edge, or else the one opposite it.
        let along = dice.random_range(0.0..room.x + room.y);
        let top_or_left = if along < room.x { vec2(along, 0.0) } else { vec2(0.0, along - room.x) };
        let on_edge = if dice.random() { top_or_left } else { room - top_or_left };
        let point = on_edge + radius;
        if point.distance(hero) >= ENTRY_DISTANCE {
            return point;
        }
    }
}
