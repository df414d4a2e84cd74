//! How each weapon strikes. One swing is one use of the real `Weapon`, however many it hits.

use super::triggers::{Hit, Trigger};
use super::{Cause, Fight, FightEvent, FoeKind, LARGEST_COUNT, is_plausible};
use crate::rules::dice::Purpose;
use crate::rules::field::{Body, TICK, TICKS_PER_SECOND, aim_at_the_nearest, ticks};
use crate::rules::geometry::{Capsule, Vec2, heading, turn_towards};
use crate::rules::warrior::WeaponKind;
use rand::RngExt;
use serde::{Deserialize, Serialize};

const CRITICAL_FACTOR: u32 = 2;
/// An arc reaches foes whose direction has at least this cosine with the aim: 70° each way.
const ARC_COSINE: f32 = 0.34;
const MOST_CUT_BY_A_SWORD: usize = 6;
const MOST_SHOVED_BY_HANDS: usize = 4;

const BOWLING_RANGE: f32 = 90.0;
const MOST_BOWLED_OVER: usize = 3;

pub const MISSILE_SPEED: f32 = 680.0;
const AXE_RADIUS: f32 = 20.0;
const BOLT_RADIUS: f32 = 9.0;
/// The radians from the aim at which the Staff's bolts leave.
const BOLT_SPREAD: [f32; 3] = [0.0, -0.4, 0.4];
/// A bolt turns, by so many radians a tick, after the nearest foe that is ahead and in sight.
const BOLT_TURN: f32 = 0.09;
const BOLT_SIGHT: f32 = 170.0;

/// An axe that has not found its way home by now is there anyway.
const LONGEST_FLIGHT: u32 = ticks(4.0);
pub(super) const MOST_MISSILES: usize = 100;
/// No warrior that a save may hold strikes harder.
const MOST_DAMAGE: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handling {
    /// Attacks a second at speed 0.
    pub rate: f32,
    pub reach: f32,
    /// The speed at which it knocks a runt away.
    pub shove: f32,
}

impl WeaponKind {
    pub fn handling(self) -> Handling {
        match self {
            WeaponKind::Hands => Handling { rate: 2.4, reach: 80.0, shove: 800.0 },
            WeaponKind::Sword => Handling { rate: 1.65, reach: 126.0, shove: 420.0 },
            WeaponKind::Axe => Handling { rate: 0.85, reach: 280.0, shove: 260.0 },
            WeaponKind::Staff => Handling { rate: 0.8, reach: 400.0, shove: 140.0 },
        }
    }
}

/// What one use of the weapon does to each foe that it hits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Blow {
    pub damage: u32,
    pub is_critical: bool,
}

/// The Axe, or a bolt of the Staff, in flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missile {
    pub body: Body,
    pub way: Vec2,
    pub age: u32,
    blow: Blow,
    /// The numbers of the foes that an axe has hit since it last turned.
    hit: Vec<u32>,
}

impl Missile {
    pub(super) fn is_possible(&self) -> bool {
        is_plausible(self.body.position)
            && is_plausible(self.body.previous)
            && [AXE_RADIUS, BOLT_RADIUS].contains(&self.body.radius)
            && self.way.is_normalized()
            && self.age <= LONGEST_FLIGHT
            && self.blow.damage <= MOST_DAMAGE
            && self.hit.len() <= super::MOST_FOES
    }

    fn fly(&mut self) {
        self.age += 1;
        self.body.advance(self.way * MISSILE_SPEED);
    }

    fn path(&self) -> Capsule {
        Capsule { from: self.body.previous, to: self.body.position, radius: self.body.radius }
    }
}

/// How long a missile takes to go as far as its weapon reaches.
fn ticks_out(weapon: WeaponKind) -> u32 {
    ticks(weapon.handling().reach / MISSILE_SPEED)
}

impl Fight {
    /// Where automatic aim would strike.
    pub fn aim_assist(&self) -> Option<Vec2> {
        let targets = self.foes.iter().filter(|foe| foe.is_within_reach()).map(|foe| &foe.body);
        let weapon = self.warrior.weapon().kind();
        let speed = match weapon {
            WeaponKind::Hands | WeaponKind::Sword => f32::INFINITY,
            WeaponKind::Axe | WeaponKind::Staff => MISSILE_SPEED,
        };
        aim_at_the_nearest(self.hero.body.position, targets, weapon.handling().reach, speed)
    }

    pub(super) fn swing(&mut self) {
        self.hero.reload += TICKS_PER_SECOND as f32 / self.warrior.attacks_per_second();
        let blow = self.roll_a_blow();
        let way = self.hero.facing;
        self.events.push(FightEvent::Swung { way });
        self.triggers.push_back(Trigger::Swung(blow));
        match self.warrior.weapon().kind() {
            WeaponKind::Hands => self.cut_an_arc(blow, MOST_SHOVED_BY_HANDS),
            WeaponKind::Sword => self.cut_an_arc(blow, MOST_CUT_BY_A_SWORD),
            WeaponKind::Axe => self.launch(blow, way, AXE_RADIUS),
            WeaponKind::Staff => {
                for angle in BOLT_SPREAD {
                    self.launch(blow, heading(angle).rotate(way), BOLT_RADIUS);
                }
            }
        }
    }

    fn roll_a_blow(&mut self) -> Blow {
        let mut dice = self.seed.dice(Purpose::Blows, self.blows);
        self.blows = self.blows.wrapping_add(1) % LARGEST_COUNT;
        let was_broken = self.warrior.weapon().is_broken();
        let roll = self.warrior.weapon_mut().strike(&mut dice);
        if self.warrior.weapon().is_broken() && !was_broken {
            self.events.push(FightEvent::WeaponBroke);
        }
        let is_critical = dice.random_range(0..100) < self.warrior.critical_percent();
        let factor = if is_critical { CRITICAL_FACTOR } else { 1 };
        Blow { damage: self.kit.blow(self.warrior.damage_dealt(roll)) * factor, is_critical }
    }

    /// Hits the nearest foes in front.
    fn cut_an_arc(&mut self, blow: Blow, most: usize) {
        let here = self.hero.body.position;
        let facing = self.hero.facing;
        let reach = self.warrior.weapon().kind().handling().reach;
        let mut cut = 0;
        for index in self.nearest_foes(here, reach) {
            let way = (self.foes[index].position() - here).normalize_or(facing);
            let is_underfoot = self.foes[index].distance_to(here) <= 0.0;
            if cut < most && (way.dot(facing) >= ARC_COSINE || is_underfoot) {
                self.land_blow(Hit { foe: index, way, blow, is_first: cut == 0 });
                cut += 1;
            }
        }
        self.light_kegs(Capsule::round(here + facing * reach / 2.0, reach / 2.0));
    }

    fn launch(&mut self, blow: Blow, way: Vec2, radius: f32) {
        let body = Body::new(self.hero.body.position, radius);
        self.missiles.push(Missile { body, way: way.normalize(), age: 0, blow, hit: Vec::new() });
    }

    pub(super) fn fly_missiles(&mut self) {
        let is_axe = self.warrior.weapon().kind() == WeaponKind::Axe;
        for mut missile in std::mem::take(&mut self.missiles) {
            let flies_on =
                if is_axe { self.fly_axe(&mut missile) } else { self.fly_bolt(&mut missile) };
            self.light_kegs(missile.path());
            if flies_on {
                self.missiles.push(missile);
            }
        }
    }

    /// It ploughs through all in its way, out and, at half strength, back. Returns whether it is still in the air.
    fn fly_axe(&mut self, axe: &mut Missile) -> bool {
        let hero = self.hero.body.position;
        let turning_age = ticks_out(WeaponKind::Axe);
        if axe.age == turning_age {
            axe.hit.clear();
            axe.blow.damage = axe.blow.damage.div_ceil(2);
        }
        let is_returning = axe.age >= turning_age;
        if is_returning {
            axe.way = axe.body.direction_to(hero).unwrap_or(axe.way);
        }
        axe.fly();
        for index in self.foes_in(axe.path()) {
            let number = self.foes[index].number;
            if !axe.hit.contains(&number) {
                // On its way back it knocks them aside, and not into the hero's arms.
                let way = if is_returning { axe.way.perp() } else { axe.way };
                self.land_blow(Hit {
                    foe: index,
                    way,
                    blow: axe.blow,
                    is_first: axe.hit.is_empty(),
                });
                axe.hit.push(number);
            }
        }
        let is_home =
            is_returning && axe.body.position.distance(hero) <= 2.0 * MISSILE_SPEED * TICK;
        !is_home && axe.age < LONGEST_FLIGHT
    }

    /// It is spent on the first foe that it meets. Returns whether it is still in the air.
    fn fly_bolt(&mut self, bolt: &mut Missile) -> bool {
        if let Some(quarry) = self.quarry_of(bolt) {
            bolt.way = turn_towards(bolt.way, quarry - bolt.body.position, BOLT_TURN).normalize();
        }
        bolt.fly();
        if let Some(&index) = self.foes_in(bolt.path()).first() {
            self.land_blow(Hit { foe: index, way: bolt.way, blow: bolt.blow, is_first: true });
            return false;
        }
        bolt.age < ticks_out(WeaponKind::Staff)
    }

    fn quarry_of(&self, bolt: &Missile) -> Option<Vec2> {
        let here = bolt.body.position;
        let mut quarry = None;
        let mut nearest = BOLT_SIGHT;
        for foe in &self.foes {
            let is_ahead = (foe.position() - here).dot(bolt.way) > 0.0;
            // A boss is easy enough to hit.
            let is_sought = is_ahead && !matches!(foe.kind, FoeKind::Boss(_));
            if is_sought && foe.distance_to(here) < nearest && foe.is_within_reach() {
                quarry = Some(foe.position());
                nearest = foe.distance_to(here);
            }
        }
        quarry
    }

    fn land_blow(&mut self, hit: Hit) {
        if self.parry(hit) {
            return;
        }
        let shove = self.warrior.weapon().kind().handling().shove;
        self.foes[hit.foe].knock(hit.way * shove);
        self.triggers.push_back(Trigger::Hit(hit));
        let cause = if hit.blow.is_critical { Cause::Critical } else { Cause::Blow };
        let surplus = hit.blow.damage.saturating_sub(self.foes[hit.foe].hp);
        self.wound(hit.foe, hit.blow.damage, cause);
        if self.foes[hit.foe].hp == 0 {
            self.bowl_over(self.foes[hit.foe].position(), surplus, hit.way * shove);
        }
    }

    /// What a killing blow has to spare goes on to the next foe, so no strength is wasted.
    fn bowl_over(&mut self, from: Vec2, mut surplus: u32, shove: Vec2) {
        for index in self.nearest_foes(from, BOWLING_RANGE).into_iter().take(MOST_BOWLED_OVER) {
            if surplus == 0 {
                return;
            }
            let damage = surplus.min(self.foes[index].hp);
            self.foes[index].knock(shove);
            self.wound(index, damage, Cause::Surplus);
            surplus -= damage;
        }
    }
}
