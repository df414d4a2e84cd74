//! A fight on screen: the controls for each tick, and sights and sounds for what comes of it.
//! Whoever has the fight ticks it, and says what comes after.

mod briefing;
mod duel;
mod figures;
mod gauges;
mod result;

pub use duel::Duel;

use super::art::room;
use super::deck::Deck;
use super::deck::hud::Banner;
use crate::audio::Sound;
use crate::rules::arena::{Beam, Fight, FightEvent, Foe, Outcome};
use crate::rules::field::{Controls, TICK, ticks};
use crate::rules::warrior::{LevelUp, WeaponKind};
use crate::shell::{Context, count};
use crate::ui::theme::*;
use crate::ui::{Block, Button, Input, Particle, Sprite, Ui};

/// The result waits this long after the last blow, so that a late click presses nothing.
const RESULT_DELAY: f32 = 1.0;
/// A fight is stored this often, and at once when something is lost or it is paused.
const CHECKPOINT_GAP: u32 = ticks(2.0);
/// Resuming gives a moment of slow motion no more often than this, or pausing would be an assist.
const BREATH_GAP: u32 = ticks(15.0);

/// A beam that has struck.
struct Zap {
    beam: Beam,
    age: f32,
}

#[derive(Default)]
pub struct Arena {
    deck: Deck,
    zaps: Vec<Zap>,
    banner: Banner,
    level_ups: Vec<LevelUp>,
    ticks_since_checkpoint: u32,
    is_checkpoint_urgent: bool,
    ticks_until_breath: u32,
    /// Seconds since the fight ended.
    over_for: Option<f32>,
}

impl Arena {
    /// For a fight that is taken up from the save.
    pub fn paused() -> Arena {
        let mut arena = Arena::default();
        arena.wait();
        arena
    }

    /// Pauses a fight that is under way.
    pub fn wait(&mut self) {
        if self.over_for.is_none() {
            self.deck.pause();
        }
    }

    /// Pauses, and returns false if there was nothing running to pause.
    pub fn step_back(&mut self) -> bool {
        self.over_for.is_none() && self.deck.step_back()
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        let was_paused = self.deck.is_paused();
        if self.over_for.is_none() {
            self.deck.handle(input, context);
        }
        if was_paused && !self.deck.is_paused() && self.ticks_until_breath == 0 {
            // The dialog has hidden what is about to strike.
            self.deck.hold_breath();
            self.ticks_until_breath = BREATH_GAP;
        }
    }

    /// Lets time pass, and returns how many ticks are due.
    pub fn advance(&mut self, seconds: f32, context: &Context) -> u32 {
        for zap in &mut self.zaps {
            zap.age += seconds;
        }
        self.zaps.retain(|zap| zap.age < figures::ZAP_SECONDS);
        self.banner.update(seconds);
        let due = self.deck.advance(seconds, context);
        if let Some(age) = &mut self.over_for {
            *age += seconds;
            return 0;
        }
        due
    }

    pub fn controls(&mut self, fight: &Fight, context: &Context) -> Controls {
        let foes = fight.enemies().iter().map(|enemy| &enemy.body);
        let reach = fight.warrior().weapon().kind().handling().reach;
        self.deck.controls(fight.hero().body.position, foes, reach, context)
    }

    /// Shows what a tick has brought. `fight` is as that has left it.
    pub fn show_tick(&mut self, events: &[FightEvent], fight: &Fight, context: &mut Context) {
        self.ticks_since_checkpoint += 1;
        self.ticks_until_breath = self.ticks_until_breath.saturating_sub(1);
        for &event in events {
            self.is_checkpoint_urgent |= matches!(
                event,
                FightEvent::Hurt { .. } | FightEvent::WeaponBroke | FightEvent::Over(_)
            );
            let sound = self.show_event(event, fight, context);
            context.play(sound);
        }
        let has_giant_come =
            fight.enemies().last().is_some_and(|enemy| enemy.age == 1 && enemy.is_giant());
        if has_giant_come && matches!(fight.foe(), Foe::Flagship(_)) {
            self.deck.effects.jolt(22.0);
            self.deck.hold_breath();
            self.announce("Their chief!".into(), context);
            context.play(Sound::Growl);
        }
    }

    /// Returns whether the fight should be stored now, and takes it that it will be.
    pub fn take_checkpoint(&mut self) -> bool {
        let is_urgent = std::mem::take(&mut self.is_checkpoint_urgent) || self.deck.is_paused();
        let is_due = self.ticks_since_checkpoint >= if is_urgent { 1 } else { CHECKPOINT_GAP };
        if is_due {
            self.ticks_since_checkpoint = 0;
        }
        is_due
    }

    /// Returns the sound that goes with it.
    fn show_event(&mut self, event: FightEvent, fight: &Fight, context: &mut Context) -> Sound {
        let effects = &mut self.deck.effects;
        let hero = fight.hero().body.position;
        let weapon = fight.warrior().weapon().kind();
        match event {
            FightEvent::Threw => sound_of_a_blow(weapon),
            FightEvent::Struck { at, damage, is_critical } => {
                effects.number(at, damage, is_critical, if is_critical { BRASS } else { WHITE });
                let spark = Particle::shard(Sprite::Sparkle, 18.0, 300.0).tinted(PAPER);
                effects.particles.emit(spark, 3, at);
                Sound::Thud
            }
            FightEvent::Slain { at } => {
                match fight.monster() {
                    Some(monster) => effects.splat(at, figures::color_of(monster.base)),
                    None => effects.wreck(at, ORANGE),
                }
                Sound::Pop
            }
            FightEvent::Marked => Sound::Warning,
            FightEvent::Zapped(beam) => {
                self.zaps.push(Zap { beam, age: 0.0 });
                Sound::Laser
            }
            FightEvent::Hurt { damage } => {
                effects.hurt();
                effects.number(hero, damage, false, PINK);
                Sound::Hurt
            }
            FightEvent::WeaponBroke => {
                effects.particles.emit(Particle::shard(Sprite::Bolt, 30.0, 700.0), 18, hero);
                effects.particles.emit(Particle::puff(Sprite::Ring, 40.0, 420.0, 0.6), 1, hero);
                effects.jolt(18.0);
                self.deck.hold_breath();
                self.announce(format!("Your {weapon} breaks!"), context);
                Sound::Shatter
            }
            FightEvent::LevelledUp(level_up) => {
                effects.particles.emit(Particle::shard(Sprite::Star, 28.0, 520.0), 12, hero);
                self.level_ups.push(level_up);
                self.announce(level_up.to_string(), context);
                Sound::LevelUp
            }
            FightEvent::Over(outcome) => {
                self.over_for = Some(0.0);
                if outcome == Outcome::Lost {
                    return Sound::Defeat;
                }
                self.announce("The deck is clear!".into(), context);
                Sound::Victory
            }
        }
    }

    fn announce(&mut self, words: String, context: &mut Context) {
        context.messages.say(words.clone());
        self.banner.raise(words);
    }

    /// Once the result is due, how long it has been.
    pub fn result_age(&self) -> Option<f32> {
        let age = self.over_for? - RESULT_DELAY;
        if age > 0.0 { Some(age) } else { None }
    }

    /// Draws all but the result. `way_out` gives a paused fight up, and `standing` says what the
    /// fight is a part of.
    pub fn draw(
        &self,
        ui: &mut Ui,
        fight: &Fight,
        way_out: Button,
        standing: Option<Block>,
        context: &Context,
    ) {
        let is_over = fight.outcome().is_some();
        let field = self.deck.begin(ui, is_over, context);
        figures::draw(&mut ui.canvas, field, fight, &self.deck.effects, context);
        for zap in &self.zaps {
            figures::zap(&mut ui.canvas, field, zap.beam, zap.age);
        }
        self.deck.effects.draw(&mut ui.canvas, field, context);
        if matches!(fight.foe(), Foe::Flagship(_)) {
            room::storm(&mut ui.canvas, fight.ticks() as f32 * TICK);
        }
        self.banner.draw(ui, field);
        gauges::draw(ui, fight, standing, self.deck.effects.hurt_age);
        if self.deck.is_paused() {
            let note = format!("{} left", count(fight.left(), "foe", "foes"));
            self.deck.draw_pause(ui, &note, way_out);
        } else if !is_over {
            briefing::draw(ui, field, fight, context);
            self.deck.draw_steering(ui, None);
        }
    }
}

fn sound_of_a_blow(weapon: WeaponKind) -> Sound {
    match weapon {
        WeaponKind::Staff => Sound::Spell,
        WeaponKind::Axe => Sound::Heave,
        WeaponKind::Hands | WeaponKind::Sword => Sound::Swish,
    }
}
