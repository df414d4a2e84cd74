//! Every sound in the game, as a recipe for the synthesiser.

use super::synth::Voice;
use super::synth::Wave::{Noise, Sine, Square, Triangle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Sound {
    Click,
    Refused,
    Victory,
    Defeat,
    // RobotDodge
    Shot,
    Dash,
    Warning,
    Horn,
    Pop,
    Hurt,
    // Battleship
    Place,
    Splash,
    Hit,
    Sunk,
    // Monster Maker
    Growl,
    Fire,
    Wings,
    Laser,
    Bubbles,
    Undo,
    // The Forge and the arena
    Swish,
    Heave,
    Spell,
    Thud,
    Clang,
    Shatter,
    Heal,
    LevelUp,
    Creak,
}

impl Sound {
    /// Whether it comes so often that its pitch should vary.
    pub(super) fn varies(self) -> bool {
        matches!(
            self,
            Sound::Shot
                | Sound::Pop
                | Sound::Splash
                | Sound::Place
                | Sound::Swish
                | Sound::Heave
                | Sound::Spell
                | Sound::Thud
        )
    }

    /// A glide takes its first and last pitch in hertz, its seconds and its gain. A tune takes its
    /// notes, the seconds between them and its gain.
    pub(super) fn voices(self) -> Vec<Voice> {
        match self {
            Sound::Click => vec![Triangle.glide(620.0, 820.0, 0.06, 0.3)],
            Sound::Refused => Square.tune(&[-5, -8], 0.05, 0.14),
            Sound::Victory => Triangle.tune(&[0, 4, 7, 12, 7, 12, 16], 0.11, 0.35),
            Sound::Defeat => Triangle.tune(&[3, 2, -2, -5, -12], 0.17, 0.4),
            Sound::Shot => {
                vec![Square.glide(520.0, 130.0, 0.09, 0.12), Noise.glide(3000.0, 500.0, 0.07, 0.2)]
            }
            Sound::Dash => vec![Noise.glide(400.0, 3500.0, 0.2, 0.45)],
            Sound::Warning => vec![Sine.glide(880.0, 990.0, 0.07, 0.08)],
            Sound::Horn => Square.tune(&[-17, -10], 0.16, 0.18),
            Sound::Pop => vec![
                Noise.glide(4000.0, 300.0, 0.22, 0.4),
                thump(0.15, 0.45),
                Triangle.glide(1500.0, 1300.0, 0.09, 0.1).after(0.03),
            ],
            Sound::Hurt => vec![Square.glide(330.0, 60.0, 0.4, 0.3), thump(0.35, 0.7)],
            Sound::Place => {
                vec![Sine.glide(240.0, 110.0, 0.12, 0.55), Noise.glide(1500.0, 400.0, 0.05, 0.2)]
            }
            Sound::Splash => {
                vec![Sine.glide(220.0, 700.0, 0.1, 0.3), Noise.glide(3000.0, 700.0, 0.34, 0.25)]
            }
            Sound::Hit => vec![Noise.glide(2200.0, 120.0, 0.45, 0.7), thump(0.3, 0.7)],
            Sound::Sunk => sinking(),
            Sound::Growl => {
                vec![Square.glide(110.0, 70.0, 0.4, 0.22), Square.glide(133.0, 82.0, 0.4, 0.18)]
            }
            Sound::Fire => vec![Noise.glide(250.0, 2800.0, 0.5, 0.8), thump(0.25, 0.3)],
            Sound::Wings => Voice::in_turn(&[Noise.glide(900.0, 150.0, 0.13, 0.9); 3], 0.13),
            Sound::Laser => Voice::in_turn(&[Square.glide(1900.0, 220.0, 0.22, 0.15); 2], 0.1),
            Sound::Bubbles => bubbles(),
            Sound::Swish => vec![Noise.glide(4500.0, 900.0, 0.11, 0.25)],
            Sound::Heave => vec![Noise.glide(300.0, 1400.0, 0.2, 0.55)],
            Sound::Spell => {
                vec![Sine.glide(600.0, 1500.0, 0.16, 0.18), Sine.glide(900.0, 2250.0, 0.16, 0.1)]
            }
            Sound::Thud => vec![thump(0.1, 0.45), Noise.glide(1800.0, 500.0, 0.05, 0.25)],
            Sound::Clang => clang(),
            Sound::Shatter => shattering(),
            Sound::Creak => vec![Square.glide(70.0, 150.0, 0.4, 0.12), thump(0.2, 0.5)],
            Sound::Heal => Sine.tune(&[7, 12, 16], 0.07, 0.25),
            Sound::LevelUp => Triangle.tune(&[12, 16, 19, 24], 0.06, 0.3),
            Sound::Undo => vec![Triangle.glide(700.0, 260.0, 0.14, 0.3)],
        }
    }
}

fn thump(seconds: f32, gain: f32) -> Voice {
    Sine.glide(150.0, 40.0, seconds, gain)
}

fn bubbles() -> Vec<Voice> {
    let bubble = |pitch| Sine.glide(pitch, pitch * 2.2, 0.09, 0.3);
    Voice::in_turn(&[bubble(260.0), bubble(340.0), bubble(220.0), bubble(400.0)], 0.07)
}

/// A blast, and then slow bubbles.
fn sinking() -> Vec<Voice> {
    let mut voices = Vec::new();
    for (index, bubble) in bubbles().into_iter().enumerate() {
        voices.push(bubble.after((index + 4) as f32 * 0.1));
    }
    voices.push(Noise.glide(1800.0, 60.0, 1.0, 0.9));
    voices.push(thump(0.7, 0.8));
    voices
}

fn clang() -> Vec<Voice> {
    let ring = |pitch| Sine.glide(pitch, pitch * 0.99, 0.6, 0.17);
    vec![ring(880.0), ring(1370.0), ring(2210.0)]
}

fn shattering() -> Vec<Voice> {
    let shard = |pitch| Triangle.glide(pitch, pitch * 0.9, 0.2, 0.16);
    let shards = [shard(2600.0), shard(1900.0), shard(3100.0), shard(1400.0)];
    let mut voices = Voice::in_turn(&shards, 0.06);
    voices.push(Noise.glide(7000.0, 900.0, 0.45, 0.4));
    voices.push(thump(0.3, 0.6));
    voices
}

#[cfg(test)]
mod tests {
    use super::Sound;
    use crate::audio::synth::render;
    use strum::IntoEnumIterator;

    #[test]
    fn every_sound_is_audible_unclipped_and_free_of_clicks() {
        for sound in Sound::iter() {
            let samples = render(&sound.voices(), 1.0);
            let peak = samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
            assert!((0.05..0.99).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.01, "{sound:?} begins with a click");
            assert!(samples[samples.len() - 1].abs() < 0.01, "{sound:?} ends with a click");
        }
    }
}
