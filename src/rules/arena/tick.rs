//! One tick of a fight, step by step.

use super::behaviour::{Behaviour, Surroundings};
use super::triggers::Trigger;
use super::{Fight, FightEvent, FoeKind, Harm, LARGEST_COUNT, Outcome, StrikeKind};
use crate::rules::field::Controls;
use crate::rules::relic::Curse;

/// The hero is hurt only when a strike or a lunge comes this far into their circle.
const GRACE: f32 = 8.0;
/// A strike that runs along a lane is this thick, so that the hero cannot step through it.
const FRONT_DEPTH: f32 = 12.0;
/// A flame or a pool, a bomb and a bubble have these shares of their monster's attack.
const PATCH_ATTACK_PERCENT: u32 = 40;
const BOMB_ATTACK_PERCENT: u32 = 80;
const BUBBLE_ATTACK_PERCENT: u32 = 65;

struct Assault {
    harm: Harm,
    attack: u32,
}

impl Fight {
    /// Plays a sixtieth of a second. A fight that is over no longer changes.
    pub fn tick(&mut self, controls: Controls) -> Vec<FightEvent> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        self.ticks = LARGEST_COUNT.min(self.ticks + 1);
        let leader = self.leaders_behaviour();
        self.hazards.age();
        self.move_hero(controls);

        self.send_packs();
        self.direct_the_boss(leader.as_ref());
        self.work_the_deck();
        self.move_foes(leader.as_ref());
        self.part_the_crowd();
        self.keep_foes_aboard(leader.as_ref());

        // The warrior's blows land first: a foe that dies as it lunges does no harm.
        if self.hero.aim(controls) {
            self.swing();
        }
        self.fly_missiles();
        self.lead_pets();
        self.float_bubbles();
        self.land_strikes();
        self.gather_doubloons();
        self.triggers.push_back(Trigger::Tick);
        self.run_triggers();
        self.remove_the_slain(leader.as_ref());
        self.hazards.leave_room_on(&self.encounter.deck.plan().hull);

        if self.outcome() == Some(Outcome::Won) {
            self.sweep_up();
        } else {
            self.hurt_the_hero();
        }
        self.tell_of_the_tick()
    }

    fn move_hero(&mut self, controls: Controls) {
        if self.hero.was_just_hurt() {
            self.triggers.push_back(Trigger::Hurt);
        }
        if self.kit.relics.bears(Curse::Winded) && self.ticks.is_multiple_of(2) {
            self.hero.put_off_the_dash();
        }
        let was_on_ice = self.hazards.is_icy(self.hero.body.position);
        let has_dashed = self.hero.walk(controls, self.encounter.deck.plan(), was_on_ice);
        if !was_on_ice && !self.hero.is_dashing() && self.hazards.is_icy(self.hero.body.position) {
            self.events.push(FightEvent::Slipped);
        }
        if has_dashed {
            self.events.push(FightEvent::Dashed);
            self.triggers.push_back(Trigger::Dashed);
        }
    }

    fn remove_the_slain(&mut self, leader: &dyn Behaviour) {
        let plan = self.plan();
        let slain: Vec<_> = self.foes.extract_if(.., |foe| foe.hp == 0).collect();
        for foe in slain {
            let at = foe.position();
            let is_overboard =
                foe.is_tossed() || (foe.is_toppling(plan) && !plan.hull.contains(at));
            self.events.push(FightEvent::Slain {
                kind: foe.kind,
                at,
                shove: foe.shove,
                is_overboard,
            });
            self.loot_the_slain(&foe);
            match foe.kind {
                FoeKind::Runt(_) => self.slain += 1,
                FoeKind::Mate => {
                    self.slain += 1;
                    let hazards = &mut self.hazards;
                    leader.shed(&foe, &mut Surroundings { hero: &self.hero, plan, hazards });
                    self.split(&foe, leader);
                }
                FoeKind::Arm => self.note_a_cut_arm(),
                FoeKind::Boss(_) => self.end_the_boss(),
                FoeKind::Robot => {}
            }
        }
    }

    fn hurt_the_hero(&mut self) {
        if self.hero.is_recovering() || self.hero.is_dashing() {
            return;
        }
        let Some(Assault { harm, attack }) = self.worst_assault_on_the_hero() else { return };
        self.hero.hurt();
        if !self.pop_the_bubble() {
            let damage = self.warrior.damage_taken(self.kit.hurt(self.encounter.sharpened(attack)));
            self.warrior.take_damage(damage);
            self.events.push(FightEvent::Hurt { damage });
        }
        if self.warrior.is_dead() {
            self.events.push(FightEvent::Felled(harm));
        }
        let hero = self.hero.body;
        self.burst_bubbles(&|bubble| bubble.touches(hero.position, hero.radius));
    }

    fn worst_assault_on_the_hero(&self) -> Option<Assault> {
        let here = self.hero.body.position;
        let radius = self.hero.body.radius - GRACE;
        let mut assaults = Vec::new();
        for foe in &self.foes {
            if foe.is_lunging() && foe.distance_to(here) <= radius {
                let attack = foe.kind.attack(&self.encounter);
                assaults.push(Assault { harm: Harm::Lunge(foe.kind), attack });
            }
        }
        for strike in &self.hazards.strikes {
            if strike.reaches(here, 0.0, FRONT_DEPTH) {
                let attack = match strike.kind {
                    StrikeKind::Laser => self.leaders_attack(),
                    StrikeKind::Bomb => self.leaders_attack() * BOMB_ATTACK_PERCENT / 100,
                    kind => kind.rules().attack,
                };
                assaults.push(Assault { harm: Harm::Strike(strike.kind), attack });
            }
        }
        for bubble in &self.hazards.bubbles {
            if bubble.touches(here, radius) {
                let attack =
                    (bubble.spitter.attack(&self.encounter) * BUBBLE_ATTACK_PERCENT).div_ceil(100);
                assaults.push(Assault { harm: Harm::Bubble, attack });
            }
        }
        if self.hazards.is_patch_harming(here) {
            let attack = self.leaders_attack() * PATCH_ATTACK_PERCENT / 100;
            assaults.push(Assault { harm: Harm::Patch, attack });
        }
        assaults.into_iter().max_by_key(|assault| assault.attack)
    }

    fn leaders_attack(&self) -> u32 {
        self.encounter.leader().attack(&self.encounter)
    }

    fn tell_of_the_tick(&mut self) -> Vec<FightEvent> {
        for strike in &self.hazards.strikes {
            if strike.age == 0 {
                self.events.push(FightEvent::Warned(strike.kind));
            }
        }
        if let Some(outcome) = self.outcome() {
            self.events.push(FightEvent::Over(outcome));
        }
        std::mem::take(&mut self.events)
    }
}
