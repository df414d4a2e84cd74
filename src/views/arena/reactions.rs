//! Turns a fight's events into sights and sounds.

use super::Arena;
use super::sights::Sight;
use crate::audio::Sound;
use crate::rules::arena::{
    Act, BossKind, Cause, Fight, FightEvent, FoeKind, Magic, Outcome, PHASES, Strike, StrikeKind,
};
use crate::rules::field::ticks;
use crate::rules::monster::Base;
use crate::rules::warrior::{LevelUp, WeaponKind};
use crate::shell::Context;
use crate::ui::theme::*;
use crate::ui::{Particle, Sprite};
use macroquad::math::{Vec2, vec2};

/// A streak ends after this long with nothing to add, and its sound climbs so many steps.
const STREAK_GAP: u32 = ticks(1.2);
const HIGHEST_STEP: u8 = 7;
/// A hurt of less than this is a nip, which neither reddens the screen nor shakes it much.
const BIG_HURT: u32 = 4;
/// The slain fly for as long as their shove would have carried them in so many seconds.
const FLIGHT_SECONDS: f32 = 0.3;
/// One who goes over the side lands this far out.
const OVERBOARD_FLIGHT: f32 = 85.0;

/// Things that come in quick succession, each sounding a note higher than the last.
#[derive(Default)]
pub struct Streak {
    step: u8,
    latest_tick: u32,
}

impl Streak {
    fn extend(&mut self, now: u32) -> u8 {
        if now > self.latest_tick + STREAK_GAP {
            self.step = 0;
        } else if now > self.latest_tick {
            self.step = HIGHEST_STEP.min(self.step + 1);
        }
        self.latest_tick = now;
        self.step
    }
}

impl Arena {
    /// Returns the sound that goes with it.
    pub(super) fn react(
        &mut self,
        event: FightEvent,
        fight: &Fight,
        context: &mut Context,
    ) -> Option<Sound> {
        let hero = fight.hero().body.position;
        match event {
            FightEvent::Swung { way } => {
                Some(self.show_swing(way, fight.warrior().weapon().kind()))
            }
            FightEvent::Dashed => {
                self.emit(Particle::shard(Sprite::Smoke, 26.0, 160.0), 5, hero);
                Some(Sound::Dash)
            }
            FightEvent::Wounded { at, damage, cause } => self.show_wound(at, damage, cause),
            FightEvent::Slain { kind, at, shove, is_overboard } => {
                Some(self.show_death(kind, at, shove, is_overboard, fight))
            }
            FightEvent::Blocked { at, gave_way } => Some(self.show_block(at, gave_way)),
            FightEvent::Spat => Some(Sound::Blub),
            FightEvent::BubbleBurst { at } => {
                self.emit(Particle::puff(Sprite::Ring, 24.0, 54.0, 0.2).tinted(PINK), 1, at);
                None
            }
            FightEvent::HornsLowered => Some(Sound::Bellow),
            FightEvent::Slipped => {
                self.emit(Particle::shard(Sprite::Snowflake, 20.0, 220.0), 4, hero);
                Some(Sound::Chill)
            }
            FightEvent::Split { at } => {
                self.emit(Particle::shard(Sprite::Smoke, 50.0, 380.0).tinted(VIOLET), 8, at);
                Some(Sound::Echo)
            }
            FightEvent::PetDid(trick) => Some(self.show_trick(trick)),
            FightEvent::HatchRattled => Some(Sound::Warning),
            FightEvent::HatchBurst { at } => {
                self.emit(Particle::shard(Sprite::Smoke, 44.0, 330.0).tinted(MIST), 6, at);
                Some(Sound::HatchBang)
            }
            FightEvent::Warned(kind) => Some(sound_of_a_warning(kind)),
            FightEvent::Struck(strike) => Some(self.show_strike(strike)),
            FightEvent::Collected => Some(Sound::Coin(self.coins.extend(fight.ticks()))),
            FightEvent::ChestFilled { healed } => {
                self.emit(Particle::shard(Sprite::Heart, 28.0, 420.0), 6, hero);
                if healed > 0 {
                    self.announce(format!("Rum in the chest: +{healed} hp"), context);
                }
                Some(Sound::Chest)
            }
            FightEvent::ChestOpened => Some(Sound::Chest),
            FightEvent::RelicActed(relic) => {
                self.show_relic(relic, context);
                None
            }
            FightEvent::Wrought(wonder) => self.show_wonder(wonder, hero),
            FightEvent::Felled(_) => None,
            FightEvent::Hurt { damage } => Some(self.show_hurt(hero, damage)),
            FightEvent::WeaponBroke => {
                self.emit(Particle::shard(Sprite::Bolt, 30.0, 700.0), 18, hero);
                self.deck.effects.jolt(18.0);
                self.deck.hold_breath();
                self.announce(format!("Your {} breaks!", fight.warrior().weapon().kind()), context);
                Some(Sound::Shatter)
            }
            FightEvent::LevelledUp(level_up) => Some(self.show_level_up(level_up, hero, context)),
            FightEvent::BossBegan(act) => self.show_act(act, fight, context),
            FightEvent::Over(outcome) => Some(self.show_end(outcome, fight, context)),
            FightEvent::Enchanted(magic) => self.show_magic(magic, hero),
        }
    }

    pub(super) fn emit(&mut self, particle: Particle, count: usize, at: Vec2) {
        self.deck.effects.particles.emit(particle, count, at);
    }

    fn show_swing(&mut self, way: Vec2, weapon: WeaponKind) -> Sound {
        match weapon {
            WeaponKind::Staff => Sound::Spell,
            WeaponKind::Axe => Sound::Heave,
            WeaponKind::Hands | WeaponKind::Sword => {
                self.sights.add(Sight::Slash { way, reach: weapon.handling().reach });
                Sound::Swish
            }
        }
    }

    fn show_block(&mut self, at: Vec2, gave_way: bool) -> Sound {
        self.emit(Particle::puff(Sprite::IconDefense, 26.0, 40.0, 0.3), 1, at);
        self.emit(Particle::shard(Sprite::Sparkle, 22.0, 420.0).tinted(BRASS), 3, at);
        if gave_way {
            self.emit(Particle::shard(Sprite::Splinter, 20.0, 380.0).tinted(ORANGE), 2, at);
        }
        Sound::Clack
    }

    fn show_wound(&mut self, at: Vec2, damage: u32, cause: Cause) -> Option<Sound> {
        let color = match cause {
            Cause::Burning => return None,
            Cause::Blow | Cause::Surplus => WHITE,
            Cause::Critical | Cause::Light => BRASS,
            Cause::Lightning | Cause::Shards | Cause::Pet | Cause::Relic | Cause::Haunting => CYAN,
            Cause::Hazard | Cause::Blast => ORANGE,
        };
        self.deck.effects.number(at, damage, cause == Cause::Critical, color);
        if cause == Cause::Critical {
            self.deck.hit_stop();
            self.deck.effects.jolt(5.0);
        }
        if !matches!(cause, Cause::Blow | Cause::Critical) {
            return None;
        }
        self.emit(Particle::puff(Sprite::HitStar, 20.0, 50.0, 0.16), 1, at);
        Some(Sound::Thud)
    }

    fn show_death(
        &mut self,
        kind: FoeKind,
        at: Vec2,
        shove: Vec2,
        is_overboard: bool,
        fight: &Fight,
    ) -> Sound {
        let mate = fight.encounter().monster().base;
        match kind {
            FoeKind::Runt(base) => {
                self.emit(Particle::shard(remains_of(base), 20.0, 340.0), 2, at);
                self.throw_body(base.runt(), 60.0, at, shove, is_overboard, fight);
                self.deck.effects.jolt(2.0);
                Sound::Kill(self.kills.extend(fight.ticks()))
            }
            FoeKind::Mate | FoeKind::Arm => {
                let (base, body) = if kind == FoeKind::Mate {
                    (mate, mate.sprite())
                } else {
                    (Base::Alien, Sprite::KrakenArm)
                };
                self.emit(Particle::puff(Sprite::Ring, 40.0, 240.0, 0.35), 1, at);
                self.emit(Particle::shard(remains_of(base), 30.0, 620.0), 10, at);
                self.throw_body(body, 124.0, at, shove * 3.0, false, fight);
                self.deck.hit_stop();
                self.deck.effects.jolt(11.0);
                Sound::Pop
            }
            FoeKind::Robot => {
                self.deck.effects.wreck(at, ORANGE);
                Sound::Pop
            }
            FoeKind::Boss(boss) => {
                let sprite = match boss {
                    BossKind::Kraken => Sprite::KrakenHead,
                    BossKind::IronAdmiral => Sprite::IronBody,
                    BossKind::Chimera => Sprite::ChimeraBody,
                };
                self.sights.add(Sight::Downfall { sprite, at });
                self.deck.hold_breath();
                Sound::Sunk
            }
        }
    }

    fn throw_body(
        &mut self,
        sprite: Sprite,
        width: f32,
        from: Vec2,
        shove: Vec2,
        is_overboard: bool,
        fight: &Fight,
    ) {
        let hull = &fight.plan().hull;
        let mut to = from + shove * FLIGHT_SECONDS;
        let is_into_the_sea = is_overboard || !hull.contains(to);
        if is_into_the_sea {
            to = vec2(to.x, (hull.half_beam_at(to.x) + OVERBOARD_FLIGHT).copysign(to.y));
        }
        self.sights.add(Sight::Tumble { sprite, width, from, to, is_into_the_sea });
    }

    fn show_blast(&mut self, at: Vec2, radius: f32) -> Sound {
        self.emit(Particle::shard(Sprite::Splinter, 30.0, 800.0), 7, at);
        self.emit(Particle::puff(Sprite::Blast, radius, 2.4 * radius, 0.4), 1, at);
        self.deck.effects.jolt(10.0);
        Sound::Blast
    }

    fn show_strike(&mut self, strike: Strike) -> Sound {
        let at = strike.area.center();
        match strike.kind {
            StrikeKind::Laser | StrikeKind::Claw => {
                self.sights.add(Sight::Ray(strike.area));
                if strike.kind == StrikeKind::Laser { Sound::Laser } else { Sound::Heave }
            }
            StrikeKind::Keg | StrikeKind::Shell | StrikeKind::Bomb => {
                self.show_blast(at, strike.area.radius)
            }
            StrikeKind::Broadside => {
                self.show_blast(strike.area.from, 50.0);
                Sound::Cannon
            }
            StrikeKind::Slam | StrikeKind::Stomp => {
                let ring = Particle::puff(Sprite::Ring, 40.0, 2.0 * strike.area.radius, 0.3);
                self.emit(ring.tinted(PINK), 1, at);
                self.emit(Particle::shard(Sprite::Splinter, 32.0, 900.0), 14, at);
                self.sights.add(Sight::Scar(at));
                self.deck.effects.jolt(16.0);
                Sound::Slam
            }
            StrikeKind::Wave | StrikeKind::Sweep => Sound::Surf,
            StrikeKind::DepthCharge => Sound::Creak,
            StrikeKind::Strafe => Sound::Shot,
        }
    }

    fn show_magic(&mut self, magic: Magic, hero: Vec2) -> Option<Sound> {
        match magic {
            Magic::Arced { from, to } => {
                self.sights.add(Sight::Bolt { from, to });
                Some(Sound::Crackle)
            }
            Magic::Froze { at } => {
                self.emit(Particle::shard(Sprite::Snowflake, 20.0, 200.0), 2, at);
                Some(Sound::Freeze)
            }
            Magic::Shattered { at } => {
                self.emit(Particle::shard(Sprite::IceShard, 26.0, 620.0), 9, at);
                Some(Sound::Crunch)
            }
            Magic::Pierced(line) => {
                self.sights.add(Sight::Lance(line));
                None
            }
            Magic::Hastened => {
                self.sights.add(Sight::Gust { from: hero });
                None
            }
            Magic::Rammed { at } => {
                self.emit(Particle::puff(Sprite::Ring, 20.0, 90.0, 0.22), 1, at);
                None
            }
            Magic::PoolBlew { at, radius } => Some(self.show_blast(at, radius)),
            Magic::Shone { radius } => {
                self.sights.add(Sight::Halo { radius });
                Some(Sound::Halo)
            }
        }
    }

    fn show_hurt(&mut self, hero: Vec2, damage: u32) -> Sound {
        self.deck.effects.number_over_a_head(hero, damage);
        if damage < BIG_HURT {
            self.emit(Particle::puff(Sprite::Burst, 40.0, 110.0, 0.25).tinted(LASER), 1, hero);
            self.deck.effects.jolt(7.0);
            return Sound::Nip;
        }
        self.deck.effects.hurt();
        self.deck.hit_stop();
        Sound::Hurt
    }

    fn show_level_up(&mut self, level_up: LevelUp, hero: Vec2, context: &mut Context) -> Sound {
        self.emit(Particle::shard(Sprite::Star, 28.0, 520.0), 12, hero);
        self.level_ups.push(level_up);
        self.announce(level_up.to_string(), context);
        Sound::LevelUp
    }

    fn show_act(&mut self, act: Act, fight: &Fight, context: &mut Context) -> Option<Sound> {
        let boss = fight.boss()?;
        match act {
            Act::Entering => context.messages.say(format!("{} is here", boss.kind)),
            Act::Roaring => {
                self.deck.hold_breath();
                let is_last = boss.phase + 1 == PHASES;
                self.announce(
                    if is_last { "Its last stand!" } else { "It is angry now!" }.into(),
                    context,
                );
            }
            Act::Fighting if !boss.kind.walks() => {
                self.announce("Strike its head!".into(), context);
            }
            Act::Lurking => return Some(Sound::Surf),
            Act::Fighting | Act::Beaten => return None,
        }
        self.deck.effects.jolt(20.0);
        Some(Sound::Roar)
    }

    fn show_end(&mut self, outcome: Outcome, fight: &Fight, context: &mut Context) -> Sound {
        self.over_for = Some(0.0);
        if outcome == Outcome::Lost {
            self.deck.effects.hurt();
            return Sound::Defeat;
        }
        let words = match fight.boss() {
            Some(boss) => format!("{} is beaten!", boss.kind),
            None => "The deck is clear!".into(),
        };
        self.announce(words, context);
        Sound::Victory
    }
}

fn remains_of(base: Base) -> Sprite {
    match base {
        Base::Alien | Base::Jelly => Sprite::Goo,
        Base::Beast => Sprite::Tuft,
        Base::Undead => Sprite::Bone,
        Base::Crab => Sprite::Splinter,
    }
}

fn sound_of_a_warning(kind: StrikeKind) -> Sound {
    match kind {
        StrikeKind::Keg | StrikeKind::Broadside => Sound::Fuse,
        StrikeKind::Strafe => Sound::Plane,
        StrikeKind::Bomb => Sound::Lob,
        StrikeKind::Slam | StrikeKind::Sweep | StrikeKind::Stomp | StrikeKind::Claw => Sound::Growl,
        StrikeKind::Laser | StrikeKind::DepthCharge | StrikeKind::Wave | StrikeKind::Shell => {
            Sound::Warning
        }
    }
}
