//! Every sound in the game, as a recipe for the synthesiser.

use super::synth::Wave::{Noise, Sine, Square, Triangle};
use super::synth::{OCTAVE, Voice};

/// The notes that a streak climbs, in semitones from middle C: D minor's five-note scale, which
/// suits every theme.
const STREAK: [i8; 8] = [2, 5, 7, 9, 12, 14, 17, 19];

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
    /// A Crab's claw.
    Clack,
    /// A Jelly.
    Blub,
    Chill,
    Bellow,
    /// A bomb is thrown.
    Lob,
    /// One becomes two.
    Echo,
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
    // Boardings and bosses
    /// A keg goes up.
    Blast,
    /// Lightning.
    Crackle,
    Freeze,
    /// Ice shatters.
    Crunch,
    Halo,
    HatchBang,
    Slam,
    Roar,
    /// A wave breaks over the deck.
    Surf,
    Plane,
    Cannon,
    Fuse,
    Chest,
    /// A small hurt.
    Nip,
    /// The step of a streak, from 0 to 7, picks a rising note. Later steps keep the highest.
    Coin(u8),
    /// It climbs as `Coin` does.
    Kill(u8),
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
                | Sound::Blast
                | Sound::Crackle
                | Sound::Crunch
                | Sound::Cannon
                | Sound::Nip
                | Sound::Clack
                | Sound::Blub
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
            Sound::Clack => clack(),
            Sound::Blub => blub(),
            Sound::Chill => chill(),
            Sound::Bellow => bellow(),
            Sound::Lob => lob(),
            Sound::Echo => echo(),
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
            Sound::Blast => blast(),
            Sound::Crackle => crackle(),
            Sound::Freeze => freezing(),
            Sound::Crunch => crunch(),
            Sound::Halo => halo(),
            Sound::HatchBang => hatch_bang(),
            Sound::Slam => slam(),
            Sound::Roar => roar(),
            Sound::Surf => surf(),
            Sound::Plane => plane(),
            Sound::Cannon => vec![Noise.glide(1300.0, 90.0, 0.4, 0.8), thump(0.28, 0.75)],
            Sound::Fuse => Voice::in_turn(&[Noise.glide(6500.0, 4000.0, 0.11, 0.08); 8], 0.06),
            Sound::Chest => chest(),
            Sound::Nip => vec![Square.glide(480.0, 190.0, 0.1, 0.17), thump(0.08, 0.3)],
            Sound::Coin(step) => coin(streak_note(step)),
            Sound::Kill(step) => kill(streak_note(step)),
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

/// Two snaps of a shell, and a short ring.
fn clack() -> Vec<Voice> {
    let mut voices = Voice::in_turn(&[Square.glide(1500.0, 700.0, 0.03, 0.2); 2], 0.07);
    voices.push(Noise.glide(6000.0, 2000.0, 0.04, 0.25));
    voices.push(Sine.glide(1870.0, 1840.0, 0.2, 0.12).after(0.07));
    voices
}

fn blub() -> Vec<Voice> {
    vec![Sine.glide(420.0, 150.0, 0.1, 0.3), Sine.glide(170.0, 640.0, 0.16, 0.3).after(0.08)]
}

/// A cold wind, and icicles that tinkle in it.
fn chill() -> Vec<Voice> {
    let mut voices = Triangle.tune(&[29, 36, 33, 41], 0.07, 0.1);
    voices.push(Noise.glide(1200.0, 5200.0, 0.55, 0.16));
    voices
}

/// A snort, and then a bull's rising call.
fn bellow() -> Vec<Voice> {
    vec![
        Noise.glide(1400.0, 300.0, 0.12, 0.5),
        Square.glide(98.0, 165.0, 0.5, 0.2).after(0.1),
        Triangle.glide(196.0, 330.0, 0.5, 0.25).after(0.1),
    ]
}

/// A pop, a fuse, and a falling whistle.
fn lob() -> Vec<Voice> {
    vec![
        thump(0.12, 0.5),
        Noise.glide(6500.0, 4000.0, 0.3, 0.07),
        Sine.glide(1700.0, 600.0, 0.6, 0.13).after(0.06),
    ]
}

/// A call, and the same call a fifth higher.
fn echo() -> Vec<Voice> {
    let call = |pitch, gain| Triangle.glide(pitch, pitch * 1.5, 0.16, gain);
    Voice::in_turn(
        &[call(294.0, 0.35), call(440.0, 0.3), call(294.0, 0.12), call(440.0, 0.1)],
        0.12,
    )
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

/// A crack, a long boom, and planks that come down after it.
fn blast() -> Vec<Voice> {
    vec![
        Noise.glide(6000.0, 1500.0, 0.08, 0.4),
        Noise.glide(1600.0, 50.0, 0.8, 0.9),
        Sine.glide(110.0, 30.0, 0.6, 0.85),
        Triangle.glide(420.0, 300.0, 0.05, 0.14).after(0.32),
        Triangle.glide(330.0, 240.0, 0.05, 0.1).after(0.45),
    ]
}

fn crackle() -> Vec<Voice> {
    let spark = |pitch| Square.glide(pitch, pitch * 0.4, 0.04, 0.11);
    let sparks = [spark(2400.0), spark(1300.0), spark(3100.0), spark(1700.0), spark(2700.0)];
    let mut voices = Voice::in_turn(&sparks, 0.028);
    voices.push(Noise.glide(7000.0, 2500.0, 0.2, 0.16));
    voices
}

fn freezing() -> Vec<Voice> {
    let mut voices = Sine.tune(&[38, 33, 31, 26], 0.045, 0.11);
    voices.push(Noise.glide(2500.0, 7000.0, 0.3, 0.07));
    voices
}

fn crunch() -> Vec<Voice> {
    let mut voices = Voice::in_turn(&[Noise.glide(5000.0, 1200.0, 0.05, 0.28); 3], 0.035);
    voices.push(Triangle.glide(2900.0, 2700.0, 0.12, 0.12).after(0.04));
    voices.push(Triangle.glide(3700.0, 3500.0, 0.12, 0.08).after(0.09));
    voices
}

/// A major chord, which nothing else in D minor has.
fn halo() -> Vec<Voice> {
    Voice::in_turn(&[14, 18, 21, 26].map(|note| Sine.note(note, 0.7, 0.1)), 0.025)
}

/// The lid is thrown back, and bounces once.
fn hatch_bang() -> Vec<Voice> {
    vec![
        Triangle.glide(210.0, 90.0, 0.13, 0.55),
        Noise.glide(2000.0, 400.0, 0.09, 0.4),
        Triangle.glide(180.0, 100.0, 0.08, 0.28).after(0.14),
        Noise.glide(1500.0, 400.0, 0.05, 0.18).after(0.14),
    ]
}

fn slam() -> Vec<Voice> {
    vec![
        Sine.glide(120.0, 28.0, 0.55, 0.9),
        Square.glide(85.0, 40.0, 0.22, 0.25),
        Noise.glide(900.0, 70.0, 0.35, 0.8),
    ]
}

/// Two throats that are out of tune rise and then fall.
fn roar() -> Vec<Voice> {
    vec![
        Square.glide(75.0, 150.0, 0.4, 0.22),
        Square.glide(135.0, 52.0, 1.1, 0.26).after(0.15),
        Square.glide(153.0, 61.0, 1.1, 0.2).after(0.15),
        Noise.glide(1100.0, 180.0, 1.1, 0.55).after(0.12),
    ]
}

/// A voice only dies away, so a swell is several, each louder than the last.
fn surf() -> Vec<Voice> {
    let swell = [
        Noise.glide(250.0, 700.0, 0.6, 0.25),
        Noise.glide(500.0, 1300.0, 0.6, 0.28),
        Noise.glide(900.0, 2200.0, 0.6, 0.28),
        Noise.glide(3000.0, 450.0, 1.1, 0.3),
    ];
    Voice::in_turn(&swell, 0.14)
}

/// The beats of a propeller, louder as it nears and lower once it has passed.
fn plane() -> Vec<Voice> {
    const BEATS: u8 = 24;
    let mut beats = Vec::new();
    for beat in 0..BEATS {
        let passed = f32::from(beat) / f32::from(BEATS);
        let pitch = 190.0 - 80.0 * passed * passed;
        let nearness = 1.0 - (2.0 * passed - 1.0).abs();
        beats.push(Square.glide(pitch, pitch, 0.09, 0.03 + 0.14 * nearness));
    }
    Voice::in_turn(&beats, 0.045)
}

/// A hinge, and then the glitter inside.
fn chest() -> Vec<Voice> {
    let mut voices = vec![Square.glide(90.0, 190.0, 0.2, 0.12)];
    for glint in Triangle.tune(&[17, 21, 24, 29, 33], 0.065, 0.22) {
        voices.push(glint.after(0.14));
    }
    voices
}

fn streak_note(step: u8) -> i8 {
    STREAK[usize::from(step).min(STREAK.len() - 1)]
}

fn coin(note: i8) -> Vec<Voice> {
    vec![Sine.note(note + OCTAVE, 0.04, 0.08), Sine.note(note + 2 * OCTAVE, 0.1, 0.08).after(0.03)]
}

fn kill(note: i8) -> Vec<Voice> {
    vec![Triangle.note(note, 0.12, 0.18), Noise.glide(2200.0, 500.0, 0.04, 0.1)]
}

#[cfg(test)]
mod tests {
    use super::Sound;
    use crate::audio::synth::render;
    use strum::IntoEnumIterator;

    #[test]
    fn every_sound_is_audible_unclipped_and_free_of_clicks() {
        let tops_of_streaks = [Sound::Coin(7), Sound::Kill(7)];
        for sound in Sound::iter().chain(tops_of_streaks) {
            let samples = render(&sound.voices(), 1.0);
            let peak = samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
            assert!((0.05..0.99).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.01, "{sound:?} begins with a click");
            assert!(samples[samples.len() - 1].abs() < 0.01, "{sound:?} ends with a click");
        }
    }

    /// How often a sound crosses zero in its last half, where only its note is left.
    fn crossings(sound: Sound) -> usize {
        let samples = render(&sound.voices(), 1.0);
        samples[samples.len() / 2..].windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
    }

    #[test]
    fn a_streak_climbs_for_eight_steps_and_then_stays() {
        for streak in [Sound::Coin, Sound::Kill] {
            for step in 0..7 {
                assert!(crossings(streak(step)) < crossings(streak(step + 1)));
            }
            assert_eq!(crossings(streak(u8::MAX)), crossings(streak(7)));
        }
    }
}
