//! The two themes, as scores for the synthesiser. Each is a loop in D minor.

use super::synth::Wave::{self, Noise, Sine, Square, Triangle};
use super::synth::{MusicScore, Voice};
use strum::EnumCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Theme {
    /// A slow sea waltz.
    Chart,
    /// A quick reel over drums.
    Fight,
}

/// In a tune, the note before goes on.
const HOLD: i8 = i8::MAX;
const OCTAVE: i8 = 12;

/// Semitones from middle C.
const D_MINOR: [i8; 3] = [2, 5, 9];
const C_MAJOR: [i8; 3] = [0, 4, 7];
const B_FLAT: [i8; 3] = [-2, 2, 5];
const A_MAJOR: [i8; 3] = [-3, 1, 4];
const F_MAJOR: [i8; 3] = [0, 5, 9];

struct MusicBar<const BEATS: usize> {
    chord: [i8; 3],
    tune: [i8; BEATS],
}

const WALTZ_BEAT: f32 = 0.36;
const WALTZ_BAR: f32 = 6.0 * WALTZ_BEAT;
const WALTZ_TUNE_GAIN: f32 = 0.11;
const WALTZ_RIPPLE_GAIN: f32 = 0.07;
const WALTZ_BASS_GAIN: f32 = 0.13;
/// Which note of the chord sounds on each beat.
const WALTZ_RIPPLE: [usize; 6] = [0, 1, 2, 1, 2, 1];
#[rustfmt::skip]
const WALTZ: [MusicBar<6>; 8] = [
    MusicBar { chord: D_MINOR, tune: [   9, HOLD,   14,   17, HOLD,   16] },
    MusicBar { chord: C_MAJOR, tune: [  12, HOLD, HOLD,    7, HOLD, HOLD] },
    MusicBar { chord: B_FLAT,  tune: [  10, HOLD,   14,   17, HOLD,   19] },
    MusicBar { chord: F_MAJOR, tune: [  21, HOLD, HOLD, HOLD, HOLD, HOLD] },
    MusicBar { chord: D_MINOR, tune: [  21, HOLD,   19,   17, HOLD,   14] },
    MusicBar { chord: C_MAJOR, tune: [  19, HOLD,   17,   16, HOLD,   12] },
    MusicBar { chord: B_FLAT,  tune: [  14, HOLD,   17,   14, HOLD,   10] },
    MusicBar { chord: A_MAJOR, tune: [  13, HOLD, HOLD,    9, HOLD, HOLD] },
];

const REEL_BEAT: f32 = 0.2;
const REEL_BAR: f32 = 8.0 * REEL_BEAT;
const REEL_TUNE_GAIN: f32 = 0.045;
const REEL_BASS_GAIN: f32 = 0.17;
/// Which note of the chord sounds on each beat.
const REEL_BASS: [usize; 8] = [0, 0, 2, 0, 0, 0, 2, 1];
#[rustfmt::skip]
const REEL: [MusicBar<8>; 8] = [
    MusicBar { chord: D_MINOR, tune: [  14, HOLD,   14,   17,   21, HOLD,   17,   14] },
    MusicBar { chord: C_MAJOR, tune: [  12, HOLD,   12,   16,   19, HOLD,   16,   12] },
    MusicBar { chord: D_MINOR, tune: [  14, HOLD,   14,   17,   21,   19,   21,   24] },
    MusicBar { chord: A_MAJOR, tune: [  21,   19,   16,   13,    9, HOLD, HOLD, HOLD] },
    MusicBar { chord: B_FLAT,  tune: [  22, HOLD,   21,   22,   17, HOLD,   14,   17] },
    MusicBar { chord: F_MAJOR, tune: [  21, HOLD,   19,   21,   17, HOLD,   12,   17] },
    MusicBar { chord: C_MAJOR, tune: [  19,   21,   19,   17,   16,   17,   16,   12] },
    MusicBar { chord: A_MAJOR, tune: [  13,   16,   21,   16,   14, HOLD, HOLD, HOLD] },
];

impl Theme {
    pub(super) fn score(self) -> MusicScore {
        let mut score = MusicScore::default();
        match self {
            Theme::Chart => {
                for bar in &WALTZ {
                    score.append(waltz_voices(bar), WALTZ_BAR);
                }
            }
            Theme::Fight => {
                for bar in &REEL {
                    score.append(reel_voices(bar), REEL_BAR);
                }
            }
        }
        score
    }
}

fn waltz_voices(bar: &MusicBar<6>) -> Vec<Voice> {
    let ripple = WALTZ_RIPPLE.map(|note| bar.chord[note] - OCTAVE);
    let bass = bar.chord[0] - 2 * OCTAVE;
    let mut voices = melody(Sine, &bar.tune, WALTZ_BEAT, WALTZ_TUNE_GAIN);
    voices.extend(melody(Triangle, &ripple, WALTZ_BEAT, WALTZ_RIPPLE_GAIN));
    voices.push(Sine.note(bass, WALTZ_BAR, WALTZ_BASS_GAIN));
    voices
}

fn reel_voices(bar: &MusicBar<8>) -> Vec<Voice> {
    let bass = REEL_BASS.map(|note| bar.chord[note] - 2 * OCTAVE);
    let mut voices = melody(Square, &bar.tune, REEL_BEAT, REEL_TUNE_GAIN);
    voices.extend(melody(Triangle, &bass, REEL_BEAT, REEL_BASS_GAIN));

    let kick = Sine.glide(130.0, 45.0, 0.16, 0.3);
    let snare = Noise.glide(3500.0, 1200.0, 0.12, 0.14);
    let hat = Noise.glide(7000.0, 6000.0, 0.03, 0.05);
    voices.extend(Voice::in_turn(&[kick, hat, snare, hat, kick, hat, snare, hat], REEL_BEAT));
    voices
}

/// Each note rings on for a beat into the next.
fn melody(wave: Wave, tune: &[i8], beat: f32, gain: f32) -> Vec<Voice> {
    let mut voices = Vec::new();
    for (index, &note) in tune.iter().enumerate() {
        if note == HOLD {
            continue;
        }
        let held = tune[index + 1..].iter().take_while(|&&next| next == HOLD).count();
        let seconds = beat * (held + 2) as f32;
        voices.push(wave.note(note, seconds, gain).after(index as f32 * beat));
    }
    voices
}

#[cfg(test)]
mod tests {
    use super::Theme;
    use crate::audio::synth::Recording;

    fn record(theme: Theme) -> Vec<f32> {
        let mut recording = Recording::of(theme.score());
        loop {
            if let Some(samples) = recording.work() {
                return samples;
            }
        }
    }

    fn power(samples: &[f32]) -> f32 {
        let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
        energy / samples.len() as f32
    }

    #[test]
    fn each_theme_is_a_loop_with_no_click_and_the_fights_is_the_louder() {
        let chart = record(Theme::Chart);
        let fight = record(Theme::Fight);
        for samples in [&chart, &fight] {
            assert!(samples.iter().all(|sample| sample.abs() < 0.9));
            let jump_at_the_seam = samples[0] - samples[samples.len() - 1];
            assert!(jump_at_the_seam.abs() < 0.02);
        }
        assert!(power(&chart) > 0.001, "{}", power(&chart));
        assert!(power(&chart) < power(&fight), "{} {}", power(&chart), power(&fight));
    }
}
