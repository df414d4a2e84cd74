//! The themes, written down. Each is a loop in D minor.

use super::music::MusicLine::{Chord, Tune};
use super::music::{Composition, Drum, HOLD, MusicBar, MusicPart, REST};
use super::synth::Voice;
use super::synth::Wave::{Noise, Sine, Square, Triangle};
use strum::EnumCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Theme {
    /// A slow sea waltz.
    Chart,
    /// A quick reel over drums.
    Fight,
    /// A deep, heaving 6/8.
    Kraken,
    /// A mechanical march.
    IronAdmiral,
    /// A frantic, lopsided 7/8.
    Chimera,
}

impl Theme {
    pub(super) fn composition(self) -> &'static Composition {
        match self {
            Theme::Chart => &WALTZ,
            Theme::Fight => &REEL,
            Theme::Kraken => &HEAVE,
            Theme::IronAdmiral => &MARCH,
            Theme::Chimera => &FRENZY,
        }
    }
}

const D_MINOR: [i8; 3] = [2, 5, 9];
const C_MAJOR: [i8; 3] = [0, 4, 7];
const B_FLAT: [i8; 3] = [-2, 2, 5];
const A_MAJOR: [i8; 3] = [-3, 1, 4];
const F_MAJOR: [i8; 3] = [0, 5, 9];
const E_FLAT: [i8; 3] = [3, 7, 10];
const G_MINOR: [i8; 3] = [-5, -2, 2];
const A_FLAT: [i8; 3] = [-4, 0, 3];

const KICK: Voice = Sine.glide(130.0, 45.0, 0.16, 0.3);
const SNARE: Voice = Noise.glide(3500.0, 1200.0, 0.12, 0.14);
const SNARE_TAP: Voice = Noise.glide(3500.0, 1800.0, 0.06, 0.09);
const HAT: Voice = Noise.glide(7000.0, 6000.0, 0.03, 0.05);
const TOM: Voice = Sine.glide(220.0, 110.0, 0.13, 0.2);
const DEEP_DRUM: Voice = Sine.glide(95.0, 38.0, 0.5, 0.32);
const BACKWASH: Voice = Noise.glide(300.0, 1800.0, 0.8, 0.13);
const ANVIL: Voice = Triangle.glide(1760.0, 1740.0, 0.14, 0.06);
const STEAM: Voice = Noise.glide(7000.0, 3000.0, 0.22, 0.05);

#[rustfmt::skip]
const WALTZ: Composition = Composition {
    beat: 0.36,
    bars: &[
        MusicBar { chord: D_MINOR, tune: &[   9, HOLD,   14,   17, HOLD,   16] },
        MusicBar { chord: C_MAJOR, tune: &[  12, HOLD, HOLD,    7, HOLD, HOLD] },
        MusicBar { chord: B_FLAT,  tune: &[  10, HOLD,   14,   17, HOLD,   19] },
        MusicBar { chord: F_MAJOR, tune: &[  21, HOLD, HOLD, HOLD, HOLD, HOLD] },
        MusicBar { chord: D_MINOR, tune: &[  21, HOLD,   19,   17, HOLD,   14] },
        MusicBar { chord: C_MAJOR, tune: &[  19, HOLD,   17,   16, HOLD,   12] },
        MusicBar { chord: B_FLAT,  tune: &[  14, HOLD,   17,   14, HOLD,   10] },
        MusicBar { chord: A_MAJOR, tune: &[  13, HOLD, HOLD,    9, HOLD, HOLD] },
    ],
    parts: &[
        MusicPart { plays: Tune, wave: Sine, octaves: 0, ring: 1.0, gain: 0.11 },
        MusicPart { plays: Chord(&[0, 1, 2, 1, 2, 1]), wave: Triangle, octaves: -1, ring: 1.0, gain: 0.07 },
        MusicPart { plays: Chord(&[0]), wave: Sine, octaves: -2, ring: 5.0, gain: 0.13 },
    ],
    drums: &[],
};

#[rustfmt::skip]
const REEL: Composition = Composition {
    beat: 0.2,
    bars: &[
        MusicBar { chord: D_MINOR, tune: &[  14, HOLD,   14,   17,   21, HOLD,   17,   14] },
        MusicBar { chord: C_MAJOR, tune: &[  12, HOLD,   12,   16,   19, HOLD,   16,   12] },
        MusicBar { chord: D_MINOR, tune: &[  14, HOLD,   14,   17,   21,   19,   21,   24] },
        MusicBar { chord: A_MAJOR, tune: &[  21,   19,   16,   13,    9, HOLD, HOLD, HOLD] },
        MusicBar { chord: B_FLAT,  tune: &[  22, HOLD,   21,   22,   17, HOLD,   14,   17] },
        MusicBar { chord: F_MAJOR, tune: &[  21, HOLD,   19,   21,   17, HOLD,   12,   17] },
        MusicBar { chord: C_MAJOR, tune: &[  19,   21,   19,   17,   16,   17,   16,   12] },
        MusicBar { chord: A_MAJOR, tune: &[  13,   16,   21,   16,   14, HOLD, HOLD, HOLD] },
    ],
    parts: &[
        MusicPart { plays: Tune, wave: Square, octaves: 0, ring: 1.0, gain: 0.045 },
        MusicPart { plays: Chord(&[0, 0, 2, 0, 0, 0, 2, 1]), wave: Triangle, octaves: -2, ring: 1.0, gain: 0.17 },
    ],
    drums: &[
        Drum { voice: KICK, on: &[0.0, 4.0] },
        Drum { voice: SNARE, on: &[2.0, 6.0] },
        Drum { voice: HAT, on: &[1.0, 3.0, 5.0, 7.0] },
    ],
};

/// Long, short, long, short, like oars; the tune leans on the half step above D and sinks back.
#[rustfmt::skip]
const HEAVE: Composition = Composition {
    beat: 0.27,
    bars: &[
        MusicBar { chord: D_MINOR, tune: &[   2, HOLD, HOLD,    5, HOLD,    2] },
        MusicBar { chord: E_FLAT,  tune: &[   3, HOLD, HOLD, HOLD, HOLD,   -2] },
        MusicBar { chord: D_MINOR, tune: &[   2, HOLD,    5,    9, HOLD,    8] },
        MusicBar { chord: E_FLAT,  tune: &[   7, HOLD, HOLD,    3, HOLD, HOLD] },
        MusicBar { chord: G_MINOR, tune: &[  10, HOLD, HOLD,   14, HOLD,   10] },
        MusicBar { chord: B_FLAT,  tune: &[  17, HOLD,   14,   10, HOLD,    5] },
        MusicBar { chord: E_FLAT,  tune: &[  15, HOLD,   10,    7, HOLD,    3] },
        MusicBar { chord: A_MAJOR, tune: &[   4, HOLD,    1,   -3, HOLD, HOLD] },
    ],
    parts: &[
        MusicPart { plays: Tune, wave: Square, octaves: -1, ring: 1.5, gain: 0.075 },
        MusicPart { plays: Tune, wave: Sine, octaves: 0, ring: 1.5, gain: 0.06 },
        MusicPart { plays: Chord(&[0, HOLD, 0, 2, HOLD, 0]), wave: Triangle, octaves: -2, ring: 1.0, gain: 0.2 },
        MusicPart { plays: Chord(&[REST, 1, 2, REST, 2, 1]), wave: Sine, octaves: -1, ring: 1.0, gain: 0.05 },
    ],
    drums: &[
        Drum { voice: DEEP_DRUM, on: &[0.0, 3.0] },
        Drum { voice: TOM, on: &[5.0] },
        Drum { voice: BACKWASH, on: &[2.5] },
    ],
};

/// Every note is cut short, over an oom-pah, a side drum and a piston.
#[rustfmt::skip]
const MARCH: Composition = Composition {
    beat: 0.24,
    bars: &[
        MusicBar { chord: D_MINOR, tune: &[  14, REST,   14,   14,   14, REST,    9, REST] },
        MusicBar { chord: D_MINOR, tune: &[  14, REST,   17,   14,   21, HOLD, HOLD, REST] },
        MusicBar { chord: B_FLAT,  tune: &[  22, REST,   22,   22,   17, REST,   14, REST] },
        MusicBar { chord: A_MAJOR, tune: &[  21,   20,   21,   16,   13, REST,    9, REST] },
        MusicBar { chord: G_MINOR, tune: &[  19, REST,   19,   19,   22, REST,   19, REST] },
        MusicBar { chord: D_MINOR, tune: &[  17, REST,   17,   17,   21, REST,   14, REST] },
        MusicBar { chord: A_MAJOR, tune: &[  16,   16,   13,   13,    9,    9,   13,   16] },
        MusicBar { chord: D_MINOR, tune: &[  14, REST,    9, REST,    2, HOLD, REST, REST] },
    ],
    parts: &[
        MusicPart { plays: Tune, wave: Square, octaves: 0, ring: -0.1, gain: 0.07 },
        MusicPart { plays: Tune, wave: Square, octaves: -1, ring: -0.1, gain: 0.045 },
        MusicPart { plays: Chord(&[0, REST, 2, REST, 0, REST, 2, REST]), wave: Square, octaves: -2, ring: 0.3, gain: 0.13 },
        MusicPart { plays: Chord(&[REST, 1, REST, 1, REST, 1, REST, 1]), wave: Triangle, octaves: 0, ring: -0.4, gain: 0.1 },
    ],
    drums: &[
        Drum { voice: KICK, on: &[0.0, 2.0, 4.0, 6.0] },
        Drum { voice: SNARE, on: &[2.0, 6.0] },
        Drum { voice: SNARE_TAP, on: &[1.0, 1.5, 5.0, 7.0, 7.33, 7.67] },
        Drum { voice: ANVIL, on: &[0.0, 4.0] },
        Drum { voice: STEAM, on: &[3.0] },
    ],
};

/// Two, two and three beats to the bar, and chords that do not belong together.
#[rustfmt::skip]
const FRENZY: Composition = Composition {
    beat: 0.14,
    bars: &[
        MusicBar { chord: D_MINOR, tune: &[  14,   21,   14,   20,   21,   17,   14] },
        MusicBar { chord: E_FLAT,  tune: &[  15,   22,   15,   21,   22,   19,   15] },
        MusicBar { chord: D_MINOR, tune: &[  14,   21,   14,   20,   21,   24,   26] },
        MusicBar { chord: A_FLAT,  tune: &[  27, HOLD,   24, HOLD,   20,   15,   12] },
        MusicBar { chord: D_MINOR, tune: &[  26,   25,   26,   21,   17,   20,   21] },
        MusicBar { chord: E_FLAT,  tune: &[  27,   26,   27,   22,   19,   21,   22] },
        MusicBar { chord: G_MINOR, tune: &[  22,   19,   14,   19,   22,   25,   26] },
        MusicBar { chord: A_MAJOR, tune: &[  28, HOLD,   25, HOLD,   21,   22,   21] },
        MusicBar { chord: B_FLAT,  tune: &[  10, REST,   22, REST,   17,   16,   17] },
        MusicBar { chord: A_FLAT,  tune: &[   8, REST,   20, REST,   15,   14,   15] },
        MusicBar { chord: G_MINOR, tune: &[   7,   10,   14,   19,   22,   19,   14] },
        MusicBar { chord: A_MAJOR, tune: &[  25,   22,   21,   19,   16,   15,   13] },
    ],
    parts: &[
        MusicPart { plays: Tune, wave: Square, octaves: 0, ring: 0.5, gain: 0.05 },
        MusicPart { plays: Chord(&[0, 0, 2, 0, 0, 1, 2]), wave: Triangle, octaves: -2, ring: 0.8, gain: 0.19 },
        MusicPart { plays: Chord(&[2, REST, 2, REST, 1, HOLD, HOLD]), wave: Square, octaves: -1, ring: 0.0, gain: 0.04 },
    ],
    drums: &[
        Drum { voice: KICK, on: &[0.0, 4.0] },
        Drum { voice: SNARE, on: &[2.0] },
        Drum { voice: TOM, on: &[5.0, 6.0] },
        Drum { voice: HAT, on: &[1.0, 3.0, 5.0, 6.0, 6.5] },
    ],
};

#[cfg(test)]
mod tests {
    use super::{Chord, Theme};
    use crate::audio::synth::Recording;
    use strum::IntoEnumIterator;

    fn record(theme: Theme) -> Vec<f32> {
        let mut recording = Recording::of(theme.composition().score());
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
    fn each_theme_is_a_loop_with_no_click_and_the_charts_is_the_quietest() {
        let charts_power = power(&record(Theme::Chart));
        assert!(charts_power > 0.001, "{charts_power}");
        for theme in Theme::iter() {
            let samples = record(theme);
            assert!(samples.iter().all(|sample| sample.abs() < 0.9), "{theme:?}");
            let jump_at_the_seam = samples[0] - samples[samples.len() - 1];
            assert!(jump_at_the_seam.abs() < 0.02, "{theme:?}");
            let times_the_charts = power(&samples) / charts_power;
            assert!((1.0..5.0).contains(&times_the_charts), "{theme:?}: {times_the_charts}");
        }
    }

    #[test]
    fn every_bar_of_a_theme_is_in_its_metre_and_nothing_starts_after_the_bar() {
        for theme in Theme::iter() {
            let beats = match theme {
                Theme::Chart | Theme::Kraken => 6,
                Theme::Chimera => 7,
                Theme::Fight | Theme::IronAdmiral => 8,
            };
            let composition = theme.composition();
            assert!(composition.bars.iter().all(|bar| bar.tune.len() == beats), "{theme:?}");
            for part in composition.parts {
                if let Chord(places) = part.plays {
                    assert!(places.len() <= beats, "{theme:?}");
                }
            }
            for drum in composition.drums {
                assert!(drum.on.iter().all(|&beat| beat < beats as f32), "{theme:?}");
            }
        }
    }
}
