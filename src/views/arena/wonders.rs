//! Turns what a relic does into sights and sounds.

use super::Arena;
use super::sights::Sight;
use crate::audio::Sound;
use crate::rules::arena::Wonder;
use crate::rules::geometry::Capsule;
use crate::rules::relic::Relic;
use crate::shell::Context;
use crate::ui::theme::*;
use crate::ui::{Particle, Sprite};
use macroquad::math::Vec2;

impl Arena {
    pub(super) fn show_wonder(&mut self, wonder: Wonder, hero: Vec2) -> Option<Sound> {
        match wonder {
            Wonder::Blew(area) => {
                let blast = Particle::puff(Sprite::Blast, area.radius, 1.9 * area.radius, 0.25);
                self.emit(blast, 1, area.from);
                self.deck.effects.jolt(area.radius / 20.0);
                Some(Sound::Cannon)
            }
            Wonder::Shot(line) => {
                self.sights.add(Sight::Lance(line));
                Some(Sound::Shot)
            }
            Wonder::Smote { at } => {
                self.sights.add(Sight::Thunderbolt(at));
                self.emit(Particle::puff(Sprite::HitStar, 50.0, 140.0, 0.25).tinted(CYAN), 1, at);
                Some(Sound::Crackle)
            }
            Wonder::Frosted(ground) => {
                self.sights.add(Sight::Spikes(ground));
                Some(Sound::Freeze)
            }
            Wonder::Whirled(pool) => {
                self.sights.add(Sight::Whirlpool(pool));
                Some(Sound::Surf)
            }
            Wonder::Surged(wave) => {
                self.spread_a_ring(wave);
                self.emit(Particle::shard(Sprite::Splash, 64.0, 5.0 * wave.radius), 12, wave.from);
                Some(Sound::Surf)
            }
            Wonder::Harpooned(line) => {
                self.sights.add(Sight::Harpoon(line));
                self.emit(Particle::shard(Sprite::Snowflake, 22.0, 320.0), 5, line.center());
                Some(Sound::Heave)
            }
            Wonder::Leapt { from, to } => {
                self.sights.add(Sight::Beam(Capsule { from, to, radius: 14.0 }));
                Some(Sound::Growl)
            }
            Wonder::Bristled(reach) => {
                self.spread_a_ring(reach);
                self.emit(Particle::shard(Sprite::IceShard, 18.0, 420.0), 3, reach.from);
                Some(Sound::Swish)
            }
            Wonder::Bit { at } => {
                self.emit(Particle::puff(Sprite::HitStar, 16.0, 44.0, 0.16).tinted(CYAN), 1, at);
                None
            }
            Wonder::Healed { hp } => {
                self.emit(Particle::shard(Sprite::Heart, 26.0, 320.0), hp as usize, hero);
                Some(Sound::Heal)
            }
        }
    }

    pub(super) fn show_relic(&mut self, relic: Relic, context: &mut Context) {
        self.sockets.light(relic);
        if relic == Relic::Spyglass {
            self.announce("The Spyglass loads a Scout".into(), context);
        }
    }

    /// A chest has stopped the fight, and a relic has been taken from it.
    pub fn go_on_with_a_relic(&mut self) {
        self.deck.let_go();
        self.deck.hold_breath();
        self.sockets.note_taken();
    }
}
