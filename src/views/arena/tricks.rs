//! Turns what a pet does into sights and sounds.

use super::Arena;
use super::sights::Sight;
use crate::audio::Sound;
use crate::rules::arena::{RushKind, ThrowKind, Trick};
use crate::rules::geometry::Capsule;
use crate::ui::theme::*;
use crate::ui::{Particle, Sprite};

impl Arena {
    pub(super) fn show_trick(&mut self, trick: Trick) -> Sound {
        match trick {
            Trick::Zapped { from, to } => {
                self.sights.add(Sight::Bolt { from, to });
                Sound::Crackle
            }
            Trick::Stomped(ground) => {
                self.spread_a_ring(ground);
                self.emit(Particle::shard(Sprite::Smoke, 30.0, 340.0), 6, ground.from);
                Sound::Place
            }
            Trick::Slashed { from, way } => {
                self.sights.add(Sight::Hook { from, way });
                Sound::Swish
            }
            Trick::Pinched { at } => {
                self.emit(Particle::puff(Sprite::HitStar, 30.0, 80.0, 0.22).tinted(CYAN), 1, at);
                self.spread_a_ring(Capsule::round(at, 36.0));
                Sound::Clack
            }
            Trick::Threw(ThrowKind::Bubble) => Sound::Blub,
            Trick::Threw(ThrowKind::Bomb) => Sound::Lob,
            Trick::Landed(ThrowKind::Bubble, area) => {
                self.spread_a_ring(area);
                self.emit(Particle::shard(Sprite::Spit, 20.0, 300.0).tinted(CYAN), 6, area.from);
                Sound::Splash
            }
            Trick::Landed(ThrowKind::Bomb, area) => {
                let blast = Particle::puff(Sprite::Blast, area.radius, 2.0 * area.radius, 0.3);
                self.emit(blast, 1, area.from);
                self.spread_a_ring(area);
                self.deck.effects.jolt(4.0);
                Sound::Cannon
            }
            Trick::Breathed(flames) => {
                self.sights.add(Sight::Breath(flames));
                Sound::Fire
            }
            Trick::Beamed(beam) => {
                self.sights.add(Sight::Beam(beam));
                Sound::Spell
            }
            Trick::Fumed => Sound::Bubbles,
            Trick::Frosted(ground) => {
                self.sights.add(Sight::Spikes(ground));
                self.emit(Particle::shard(Sprite::Snowflake, 22.0, 320.0), 6, ground.from);
                Sound::Chill
            }
            Trick::SetOff(RushKind::Swoop) => Sound::Wings,
            Trick::SetOff(RushKind::Butt) => Sound::Heave,
            Trick::Butted { at } => {
                self.emit(Particle::puff(Sprite::HitStar, 50.0, 130.0, 0.25).tinted(BRASS), 1, at);
                self.deck.effects.jolt(4.0);
                Sound::HatchBang
            }
        }
    }

    pub(super) fn spread_a_ring(&mut self, circle: Capsule) {
        let ring = Particle::puff(Sprite::Ring, 30.0, 2.2 * circle.radius, 0.3);
        self.emit(ring.tinted(CYAN), 1, circle.from);
    }
}
