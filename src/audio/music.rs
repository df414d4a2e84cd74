//! The two themes, as scores for the synthesiser. Each is a loop in D minor.

use super::synth::Voice;
use super::synth::Wave::{self, Noise, Sine, Square, Triangle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// A slow sea waltz.
    Chart,
    /// A quick reel over drums.
    Fight,
}

/// In a tune, the note before goes on.
const O: i8 = i8::MAX;

/// Semitones from middle C.
const D_MINOR: [i8; 3] = [2, 5, 9];
const C_MAJOR: [i8; 3] = [0, 4, 7];
const B_FLAT: [i8; 3] = [-2, 2, 5];
const A_MAJOR: [i8; 3] = [-3, 1, 4];
const F_MAJOR: [i8; 3] = [0, 5, 9];

const WALTZ_BEAT: f32 = 0.36;
#[rustfmt::skip]
const WALTZ: [([i8; 3], [i8; 6]); 8] = [
    (D_MINOR, [ 9,  O, 14, 17,  O, 16]),
    (C_MAJOR, [12,  O,  O,  7,  O,  O]),
    (B_FLAT,  [10,  O, 14, 17,  O, 19]),
    (F_MAJOR, [21,  O,  O,  O,  O,  O]),
    (D_MINOR, [21,  O, 19, 17,  O, 14]),
    (C_MAJOR, [19,  O, 17, 16,  O, 12]),
    (B_FLAT,  [14,  O, 17, 14,  O, 10]),
    (A_MAJOR, [13,  O,  O,  9,  O,  O]),
];

const REEL_BEAT: f32 = 0.2;
#[rustfmt::skip]
const REEL: [([i8; 3], [i8; 8]); 8] = [
    (D_MINOR, [14,  O, 14, 17, 21,  O, 17, 14]),
    (C_MAJOR, [12,  O, 12, 16, 19,  O, 16, 12]),
    (D_MINOR, [14,  O, 14, 17, 21, 19, 21, 24]),
    (A_MAJOR, [21, 19, 16, 13,  9,  O,  O,  O]),
    (B_FLAT,  [22,  O, 21, 22, 17,  O, 14, 17]),
    (F_MAJOR, [21,  O, 19, 21, 17,  O, 12, 17]),
    (C_MAJOR, [19, 21, 19, 17, 16, 17, 16, 12]),
    (A_MAJOR, [13, 16, 21, 16, 14,  O,  O,  O]),
];

fn melody(wave: Wave, tune: &[i8], beat: f32, gain: f32) -> impl Iterator<Item = Voice> {
    tune.iter().enumerate().filter(|&(_, &note)| note != O).map(move |(index, &note)| {
        let held = tune[index + 1..].iter().take_while(|&&next| next == O).count();
        wave.note(note, beat * (held + 2) as f32, gain).after(index as f32 * beat)
    })
}

impl Theme {
    /// The voices, and the seconds after which they come round again.
    pub(super) fn score(self) -> (Vec<Voice>, f32) {
        let mut voices = Vec::new();
        let mut start = 0.0;
        let mut add_bar = |bar: Vec<Voice>, seconds: f32| {
            voices.extend(bar.into_iter().map(|voice| voice.after(start)));
            start += seconds;
        };
        match self {
            Theme::Chart => {
                for (chord, tune) in WALTZ {
                    let ripple = [0, 1, 2, 1, 2, 1].map(|step| chord[step] - 12);
                    let bass = Sine.note(chord[0] - 24, 6.0 * WALTZ_BEAT, 0.13);
                    let bar = melody(Sine, &tune, WALTZ_BEAT, 0.11)
                        .chain(melody(Triangle, &ripple, WALTZ_BEAT, 0.07));
                    add_bar(bar.chain([bass]).collect(), 6.0 * WALTZ_BEAT);
                }
            }
            Theme::Fight => {
                for (chord, tune) in REEL {
                    let bass = [0, 0, 2, 0, 0, 0, 2, 1].map(|step| chord[step] - 24);
                    let drums = (0..8).map(|beat| {
                        match beat % 4 {
                            0 => Sine.glide(130.0, 45.0, 0.16, 0.3),
                            2 => Noise.glide(3500.0, 1200.0, 0.12, 0.14),
                            _ => Noise.glide(7e3, 6e3, 0.03, 0.05),
                        }
                        .after(beat as f32 * REEL_BEAT)
                    });
                    let bar = melody(Square, &tune, REEL_BEAT, 0.045)
                        .chain(melody(Triangle, &bass, REEL_BEAT, 0.17));
                    add_bar(bar.chain(drums).collect(), 8.0 * REEL_BEAT);
                }
            }
        }
        (voices, start)
    }
}

#[cfg(test)]
mod tests {
    use super::Theme;
    use crate::audio::synth::Recording;

    #[test]
    fn each_theme_is_a_loop_with_no_click_and_the_fights_is_the_louder() {
        let [chart, fight] = [Theme::Chart, Theme::Fight].map(|theme| {
            let mut recording = Recording::of(theme.score());
            let samples = (0..).find_map(|_| recording.work()).unwrap();
            assert!(
                samples.iter().all(|sample| sample.abs() < 0.9)
                    && (samples[0] - samples[samples.len() - 1]).abs() < 0.02
            );
            samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
        });
        assert!(0.001 < chart && chart < fight, "{chart} {fight}");
    }
}
