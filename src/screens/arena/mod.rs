//! A fight on screen. The game that shows it says what comes after it.

mod briefing;
mod figures;
mod gauges;
pub mod result;

pub use briefing::{danger_tag, odds_in_words};

use super::art::room;
use super::deck::{Deck, hud};
use super::header::count;
use super::{Action, Context, Input, Ui};
use crate::audio::Sound;
use crate::rules::arena::{Beam, Fight, FightEvent, Foe, Outcome};
use crate::rules::field::ticks;
use crate::rules::warrior::{LevelUp, WeaponKind};
use crate::ui::motion::LONG_AGO;
use crate::ui::theme::*;
use crate::ui::{Particle, Sprite};

/// The result waits this long after the last blow, so that a late click presses nothing.
const RESULT_DELAY: f32 = 1.0;
/// A fight is stored this often, and at once when something is lost or it is paused.
const SAVE_GAP: u32 = ticks(2.0);
/// Resuming gives a moment of slow motion no more often than this, or pausing would be an assist.
const BREATH_GAP: u32 = ticks(15.0);

pub struct Arena {
    pub fight: Fight,
    deck: Deck,
    /// Beams that have struck, each with its age.
    zaps: Vec<(Beam, f32)>,
    /// The latest words over the field, and their age.
    banner: (String, f32),
    level_ups: Vec<LevelUp>,
    /// The tick that is in the save.
    saved_at: u32,
    /// The tick from which resuming gives slow motion again.
    next_breath: u32,
    over_for: f32,
}

impl Arena {
    pub fn new(fight: Fight) -> Arena {
        let (deck, zaps, level_ups, over_for) = Default::default();
        let (saved_at, banner) = (fight.ticks(), (String::new(), LONG_AGO));
        Arena { fight, deck, zaps, banner, level_ups, saved_at, next_breath: 0, over_for }
    }

    /// Follows the stored fight, which a reload or another tab may have moved on. One that is
    /// taken from the save waits, paused. One that has ended here stays on show.
    pub fn follow(shown: &mut Option<Arena>, stored: Option<&Fight>) {
        match (stored, shown.as_ref().map(|arena| &arena.fight)) {
            (Some(stored), Some(shown))
                if stored.seed() == shown.seed() && stored.ticks() <= shown.ticks() => {}
            (None, Some(shown)) if shown.outcome().is_some() => {}
            _ => {
                *shown = stored.cloned().map(Arena::new);
                shown.iter_mut().for_each(Arena::wait);
            }
        }
    }

    /// Pauses a fight that is under way.
    pub fn wait(&mut self) {
        if self.fight.outcome().is_none() {
            self.deck.pause();
        }
    }

    /// Pauses, and returns false if there was nothing running to pause.
    pub fn step_back(&mut self) -> bool {
        self.fight.outcome().is_none() && self.deck.step_back()
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        let was_paused = self.deck.is_paused();
        if self.fight.outcome().is_none() {
            self.deck.handle(input, context);
        }
        if was_paused && !self.deck.is_paused() && self.fight.ticks() >= self.next_breath {
            // The dialog has hidden what is about to strike.
            self.deck.hold_breath();
            self.next_breath = self.fight.ticks() + BREATH_GAP;
        }
    }

    /// Returns whether the fight should now be stored.
    pub fn update(&mut self, seconds: f32, context: &mut Context) -> bool {
        let mut is_urgent = self.deck.is_paused();
        for _ in 0..self.deck.advance(seconds, context) {
            let (foes, reach) = (
                self.fight.enemies().iter().map(|enemy| &enemy.body),
                self.fight.warrior().weapon().kind().handling().reach,
            );
            let controls =
                self.deck.controls(self.fight.hero().body.position, foes, reach, context);
            for event in self.fight.tick(controls) {
                is_urgent |= matches!(
                    event,
                    FightEvent::Hurt { .. } | FightEvent::WeaponBroke | FightEvent::Over(_)
                );
                self.react(event, context);
            }
            if matches!(self.fight.foe(), Foe::Flagship(_))
                && self
                    .fight
                    .enemies()
                    .last()
                    .is_some_and(|enemy| enemy.age == 1 && enemy.is_giant())
            {
                self.deck.effects.jolt(22.0);
                self.deck.hold_breath();
                self.announce("Their chief!".into(), context);
                context.play(Sound::Growl);
            }
        }
        self.zaps
            .retain_mut(|(_, age)| std::mem::replace(age, *age + seconds) < figures::ZAP_SECONDS);
        self.banner.1 += seconds;
        self.over_for += if self.fight.outcome().is_some() { seconds } else { 0.0 };

        let is_due = self.fight.ticks() - self.saved_at >= if is_urgent { 1 } else { SAVE_GAP };
        if is_due {
            self.saved_at = self.fight.ticks();
        }
        is_due
    }

    fn react(&mut self, event: FightEvent, context: &mut Context) {
        let (effects, hero) = (&mut self.deck.effects, self.fight.hero().body.position);
        let weapon = self.fight.warrior().weapon();
        let sound = match event {
            FightEvent::Threw if weapon.kind() == WeaponKind::Staff => Sound::Spell,
            FightEvent::Threw if weapon.kind() == WeaponKind::Axe => Sound::Heave,
            FightEvent::Threw => Sound::Swish,
            FightEvent::Struck { at, damage, is_critical } => {
                effects.number(at, damage, is_critical, if is_critical { BRASS } else { WHITE });
                effects.particles.emit(
                    Particle::shard(Sprite::Sparkle, 18.0, 300.0).tinted(PAPER),
                    3,
                    at,
                );
                Sound::Thud
            }
            FightEvent::Slain { at } => {
                match self.fight.monster() {
                    Some(monster) => effects.splat(at, figures::color_of(monster.base)),
                    None => effects.wreck(at, ORANGE),
                }
                Sound::Pop
            }
            FightEvent::Marked => Sound::Warning,
            FightEvent::Zapped(beam) => {
                self.zaps.push((beam, 0.0));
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
                self.announce(format!("Your {} breaks!", weapon.kind()), context);
                Sound::Shatter
            }
            FightEvent::LevelledUp(level_up) => {
                effects.particles.emit(Particle::shard(Sprite::Star, 28.0, 520.0), 12, hero);
                self.level_ups.push(level_up);
                self.announce(level_up.to_string(), context);
                Sound::LevelUp
            }
            FightEvent::Over(Outcome::Won) => {
                self.announce("The deck is clear!".into(), context);
                Sound::Victory
            }
            FightEvent::Over(Outcome::Lost) => Sound::Defeat,
        };
        context.play(sound);
    }

    fn announce(&mut self, words: String, context: &mut Context) {
        context.messages.say(words.clone());
        self.banner = (words, 0.0);
    }

    /// Once the result is due, how long it has been.
    pub fn result_age(&self) -> Option<f32> {
        Some(self.over_for - RESULT_DELAY).filter(|&age| age > 0.0)
    }

    /// Draws all but the result. `way_out` is the button that gives a paused fight up, and
    /// `standing` two short lines on what the fight is a part of.
    pub fn draw(
        &self,
        ui: &mut Ui,
        way_out: (&str, Action),
        standing: Option<[String; 2]>,
        context: &Context,
    ) {
        let is_over = self.fight.outcome().is_some();
        let field = self.deck.begin(ui, is_over, context);
        figures::draw(&mut ui.canvas, field, &self.fight, &self.deck.effects, context);
        self.zaps.iter().for_each(|&(beam, age)| figures::zap(&mut ui.canvas, field, beam, age));
        self.deck.effects.draw(&mut ui.canvas, field, context);
        if matches!(self.fight.foe(), Foe::Flagship(_)) {
            room::storm(&mut ui.canvas, self.fight.ticks() as f32 * crate::rules::field::TICK);
        }
        hud::banner(ui, field, &self.banner.0, self.banner.1);
        gauges::draw(ui, &self.fight, standing, self.deck.effects.hurt_age);
        if self.deck.is_paused() {
            self.deck.draw_pause(
                ui,
                &format!("{} left", count(self.fight.left(), "foe")),
                Some(way_out),
            );
        } else if !is_over {
            briefing::draw(ui, field, &self.fight, context);
            self.deck.draw_steering(ui, None);
        }
    }
}
