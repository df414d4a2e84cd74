//! The arena: a warrior against a crew of one monster, in real time, on RobotDodge's deck.
//!
//! A fight holds no dice, only counts of what it has drawn, so its whole state can be saved.

mod behaviour;
mod danger;
mod foe;
mod hazards;
mod hero;
#[cfg(test)]
mod tests;

pub use behaviour::Enemy;
pub use danger::{Danger, Odds};
pub use foe::Foe;
pub use hazards::{BEAM_WIDTH, Beam, Hazards, Patch};
pub use hero::{Handling, Hero, MISSILE_SPEED, Missile, SPEED};

use super::dice::{Dice, Purpose, Seed};
use super::field::{Body, Controls, SIZE, ticks};
use super::geometry::{Vec2, vec2};
use super::monster::Recipe;
use super::warrior::{LevelUp, Points, Warrior};
use behaviour::Behaviour;
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// The sizes of crew that the Forge offers, and the usual one.
pub const CREWS: [u32; 3] = [12, 24, 48];
pub const USUAL_CREW: u32 = CREWS[1];
const LARGEST_CREW: u32 = 200;
/// More than can be in the air at once.
const MOST_MISSILES: usize = 200;
/// The clock stops here, after more than a year.
const LONGEST_FIGHT: u32 = u32::MAX / 2;
/// The deck is empty for a moment, and then the crew enter evenly.
const FIRST_ENTRY: u32 = ticks(2.0);

const ENTRY_DISTANCE: f32 = 250.0;

/// What happened in a tick. Screens turn these into effects and sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightEvent {
    Threw,
    Struck { at: Vec2, damage: u32, is_critical: bool },
    Slain { at: Vec2 },
    Marked,
    Zapped(Beam),
    Hurt { damage: u32 },
    WeaponBroke,
    LevelledUp(LevelUp),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    seed: Seed,
    warrior: Warrior,
    points: Points,
    foe: Foe,
    crew: u32,
    ticks: u32,
    entered: u32,
    blows: u32,
    hero: Hero,
    enemies: Vec<Enemy>,
    missiles: Vec<Missile>,
    hazards: Hazards,
}

impl Fight {
    pub fn new(seed: Seed, warrior: Warrior, points: Points, foe: Foe, crew: u32) -> Fight {
        let (ticks, entered, blows, enemies, missiles, hazards) = Default::default();
        let hero = Hero::new();
        Fight {
            seed,
            warrior,
            points,
            foe,
            crew,
            ticks,
            entered,
            blows,
            hero,
            enemies,
            missiles,
            hazards,
        }
    }

    /// Plays a sixtieth of a second. A fight that is over no longer changes.
    pub fn tick(&mut self, controls: Controls) -> Vec<FightEvent> {
        let mut events = Vec::new();
        if self.outcome().is_some() {
            return events;
        }
        self.ticks = LONGEST_FIGHT.min(self.ticks + 1);
        if self.hero.act(controls) {
            self.throw(&mut events);
        }
        let behaviour = behaviour::of(self.monster());
        let striking = self.hazards.tick();
        self.admit_crew();
        self.move_crew(behaviour.as_ref(), &mut events);
        self.land_missiles(behaviour.as_ref(), &mut events);
        events.extend(striking.iter().copied().map(FightEvent::Zapped));
        if self.outcome().is_none() && !self.hero.is_recovering() {
            self.touch_hero(&striking, &mut events);
        }
        events.extend(self.outcome().map(FightEvent::Over));
        events
    }

    fn throw(&mut self, events: &mut Vec<FightEvent>) {
        let (mut dice, was_broken) =
            (self.seed.dice(Purpose::Blows, self.blows), self.warrior.weapon().is_broken());
        self.blows = self.blows.wrapping_add(1);
        self.missiles.push(self.hero.throw(&mut self.warrior, &mut dice));
        events.push(FightEvent::Threw);
        if self.warrior.weapon().is_broken() && !was_broken {
            events.push(FightEvent::WeaponBroke);
        }
    }

    fn admit_crew(&mut self) {
        if self.entered < self.crew
            && self.ticks >= FIRST_ENTRY + self.foe.entry_time() * self.entered / self.crew
        {
            let mut dice = self.seed.dice(Purpose::Crew, self.entered);
            let (radius, hp) = self.foe.build(self.entered + 1 == self.crew);
            let body = Body::new(entry(self.hero.body.position, radius, &mut dice), radius);
            self.enemies.push(Enemy {
                body,
                hp,
                full_hp: hp,
                age: 0,
                struck_at: None,
                charge: None,
                whim: dice.random(),
            });
            self.entered += 1;
        }
    }

    fn move_crew(&mut self, behaviour: &dyn Behaviour, events: &mut Vec<FightEvent>) {
        let marked = self.hazards.beams.len();
        for enemy in &mut self.enemies {
            enemy.age = enemy.age.saturating_add(1);
            let velocity = behaviour.act(enemy, self.hero.body.position, &mut self.hazards);
            enemy.body.advance(velocity);
            if self.foe != Foe::Robots {
                enemy.body.keep_on_field();
            }
        }
        self.enemies.retain(|enemy| !enemy.body.is_off_field());
        events.extend((self.hazards.beams.len() > marked).then_some(FightEvent::Marked));
    }

    fn land_missiles(&mut self, behaviour: &dyn Behaviour, events: &mut Vec<FightEvent>) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            missile.fly();
            let target =
                missile.bullet.body.first_hit(self.enemies.iter().map(|enemy| &enemy.body));
            target.inspect(|&index| self.strike(index, missile, behaviour, events));
            target.is_none() && missile.reach > 0.0
        });
        self.missiles = missiles;
    }

    fn strike(
        &mut self,
        index: usize,
        missile: &Missile,
        behaviour: &dyn Behaviour,
        events: &mut Vec<FightEvent>,
    ) {
        let (enemy, Missile { damage, is_critical, .. }) = (&mut self.enemies[index], *missile);
        let at = enemy.body.position;
        (enemy.hp, enemy.struck_at) = (enemy.hp.saturating_sub(damage), Some(enemy.age));
        events.push(FightEvent::Struck { at, damage, is_critical });
        if enemy.hp == 0 {
            behaviour.die(&self.enemies.remove(index), &mut self.hazards);
            events.push(FightEvent::Slain { at });
            let mut dice = self.seed.dice(Purpose::Levels, self.warrior.level());
            let levels = self.warrior.gain(self.bounty(), self.points, &mut dice);
            events.extend(levels.into_iter().map(FightEvent::LevelledUp));
        }
    }

    fn touch_hero(&mut self, striking: &[Beam], events: &mut Vec<FightEvent>) {
        let body = &self.hero.body;
        let toucher = body.first_hit(self.enemies.iter().map(|enemy| &enemy.body));
        if toucher.is_some()
            || self.hazards.cover(body.position)
            || striking.iter().any(|beam| beam.touches(body))
        {
            let damage = self.foe.damage_to(&self.warrior);
            if let Some(robot) = toucher.filter(|_| self.foe == Foe::Robots) {
                events.push(FightEvent::Slain { at: self.enemies.remove(robot).body.position });
            }
            self.warrior.take_damage(damage);
            self.hero.hurt();
            events.push(FightEvent::Hurt { damage });
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.left() {
            _ if self.warrior.is_dead() => Some(Outcome::Lost),
            0 => Some(Outcome::Won),
            _ => None,
        }
    }

    /// The experience for each kill.
    pub fn bounty(&self) -> u32 {
        self.monster().map(Recipe::build).map_or(0, |monster| monster.hp() + monster.attack())
    }

    pub fn slain(&self) -> u32 {
        self.entered - self.enemies.len() as u32
    }

    /// Those on deck and those still to come.
    pub fn left(&self) -> u32 {
        self.crew - self.slain()
    }

    pub fn crew(&self) -> u32 {
        self.crew
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn warrior(&self) -> &Warrior {
        &self.warrior
    }

    /// A raid has none.
    pub fn monster(&self) -> Option<&Recipe> {
        self.foe.monster()
    }

    pub fn foe(&self) -> &Foe {
        &self.foe
    }

    /// Becomes `later`, if that is this same fight further on.
    pub fn catch_up(&mut self, later: &Fight) {
        if later.seed == self.seed && later.ticks > self.ticks {
            *self = later.clone();
        }
    }

    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    pub fn hazards(&self) -> &Hazards {
        &self.hazards
    }

    /// Whether one that was read from a save has values that the rules can work with.
    pub fn is_possible(&self) -> bool {
        self.warrior.is_possible()
            && self.ticks <= LONGEST_FIGHT
            && (1..=LARGEST_CREW).contains(&self.crew)
            && (self.enemies.len()..=self.crew as usize).contains(&(self.entered as usize))
            && self.hero.is_possible()
            && self.enemies.iter().all(|enemy| enemy.is_possible(&self.foe))
            && self.missiles.len() <= MOST_MISSILES
            && self.missiles.iter().all(Missile::is_possible)
            && self.hazards.are_possible()
    }
}

/// A random point on the edge of the deck, well away from the hero.
fn entry(hero: Vec2, radius: f32, dice: &mut Dice) -> Vec2 {
    let room = SIZE - 2.0 * radius;
    loop {
        let along = dice.random_range(0.0..room.x + room.y);
        let near = if along < room.x { vec2(along, 0.0) } else { vec2(0.0, along - room.x) };
        let point = radius + if dice.random() { near } else { room - near };
        if point.distance(hero) >= ENTRY_DISTANCE {
            return point;
        }
    }
}
