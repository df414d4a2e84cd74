//! Robots on the deck, as RobotDodge and the Voyage's raids show them.

mod figures;

pub use figures::{Sailor, draw, draw_player};

use crate::audio::Sound;
use crate::rules::dodge::{DodgeEvent, Formation, RobotKind, Round};
use crate::shell::Context;
use crate::ui::theme::MIST;
use crate::ui::{Particle, Sprite};
use crate::views::deck::Effects;
use crate::views::deck::hud::Banner;

/// The sights and sounds of an event. What `Over` brings is left to the screen.
pub fn react(
    event: DodgeEvent,
    round: &Round,
    effects: &mut Effects,
    banner: &mut Banner,
    context: &mut Context,
) {
    match event {
        DodgeEvent::Fired => context.play(Sound::Shot),
        DodgeEvent::Warned => context.play(Sound::Warning),
        DodgeEvent::Dashed => {
            let dust = Particle::shard(Sprite::Disc, 18.0, 160.0).tinted(MIST.with_alpha(0.6));
            effects.particles.emit(dust, 8, round.player().body().previous);
            context.play(Sound::Dash);
        }
        DodgeEvent::WaveBegan(formation) => {
            banner.raise(cry_at(formation));
            context.play(Sound::Horn);
        }
        DodgeEvent::Introduced(kind) => {
            banner.raise(introduction_of(kind));
            context.play(Sound::Horn);
        }
        DodgeEvent::Destroyed { kind, at } => {
            effects.wreck(at, kind.color());
            context.play(Sound::Pop);
        }
        DodgeEvent::Hurt => {
            effects.hurt();
            context.play(Sound::Hurt);
        }
        DodgeEvent::Over => {}
    }
}

fn cry_at(formation: Formation) -> &'static str {
    match formation {
        Formation::Wall => "A wall! Find the gap",
        Formation::Pincer => "From both sides!",
        Formation::Ring => "Surrounded!",
        Formation::Spiral => "A whirlpool!",
        Formation::Snake => "A sea serpent!",
        Formation::Zipper => "The jaws are closing!",
        Formation::Crossing => "Two walls, two gaps!",
        Formation::Fan => "Boomerangs!",
    }
}

fn introduction_of(kind: RobotKind) -> &'static str {
    match kind {
        RobotKind::Boxy => "Boxy flies straight!",
        RobotKind::Roundy => "Roundy follows you!",
        RobotKind::Spiky => "Spiky waits, then rushes!",
        RobotKind::Wavy => "Here comes Wavy!",
        RobotKind::Loopy => "Loopy comes back!",
    }
}
