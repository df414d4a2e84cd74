//! Sounds. Each is synthesised when it is first played, so none delays the first frame.

mod sounds;
mod synth;

pub use sounds::Sound;

use crate::platform::Speaker;
use std::collections::BTreeMap;

/// A sound that repeats takes these pitches in turn, so that it does not drone.
const PITCHES: [f32; 3] = [1.0, 1.07, 0.94];

pub struct Audio {
    speaker: Option<Speaker>,
    /// The speaker's number for each sound at each pitch.
    loaded: BTreeMap<(Sound, usize), usize>,
    played: usize,
}

impl Audio {
    pub fn open() -> Audio {
        Audio { speaker: Speaker::open(), loaded: BTreeMap::new(), played: 0 }
    }

    /// `loudness` runs from 0 to 1.
    pub fn play(&mut self, sound: Sound, loudness: f32) {
        let Some(speaker) = self.speaker.as_mut().filter(|_| loudness > 0.0) else {
            return;
        };
        self.played += 1;
        let pitch = if sound.varies() { self.played % PITCHES.len() } else { 0 };
        let load = || speaker.load(&synth::render(&sound.voices(), PITCHES[pitch]));
        let number = *self.loaded.entry((sound, pitch)).or_insert_with(load);
        // The ear hears ratios, so a squared setting feels even.
        speaker.play(number, loudness * loudness);
    }
}
