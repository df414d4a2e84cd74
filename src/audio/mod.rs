//! Sounds and music. A sound is synthesised when it is first played, and a theme a little in each
//! frame, so neither delays the first frame.

mod music;
mod sounds;
mod synth;

pub use music::Theme;
pub use sounds::Sound;

use crate::platform::Speaker;
use synth::Recording;

/// A sound that repeats takes these pitches in turn, so that it does not drone.
const PITCHES: [f32; 3] = [1.0, 1.07, 0.94];

#[derive(Default)]
enum Track {
    #[default]
    Unheard,
    Recording(Recording),
    Loaded(usize),
}

pub struct Audio {
    speaker: Option<Speaker>,
    /// The speaker's number for each sound at each pitch.
    loaded: Vec<((Sound, usize), usize)>,
    played: usize,
    tracks: [Track; 2],
    /// What is looping, and how loud.
    playing: Option<(usize, f32)>,
}

/// The ear hears ratios, so a squared setting feels even.
fn gain(loudness: f32) -> f32 {
    loudness * loudness
}

impl Audio {
    pub fn open() -> Audio {
        let (loaded, played, tracks, playing) = Default::default();
        Audio { speaker: Speaker::open(), loaded, played, tracks, playing }
    }

    /// `loudness` runs from 0 to 1.
    pub fn play(&mut self, sound: Sound, loudness: f32) {
        let Some(speaker) = self.speaker.as_mut().filter(|_| loudness > 0.0) else { return };
        self.played += 1;
        let key = (sound, if sound.varies() { self.played % PITCHES.len() } else { 0 });
        let known = self.loaded.iter().find(|entry| entry.0 == key).map(|entry| entry.1);
        let number =
            known.unwrap_or_else(|| speaker.load(&synth::render(&sound.voices(), PITCHES[key.1])));
        self.loaded.extend(known.is_none().then_some((key, number)));
        speaker.play(number, gain(loudness));
    }

    /// Call it in every frame.
    pub fn keep_playing(&mut self, theme: Theme, loudness: f32) {
        let Some(speaker) = self.speaker.as_mut() else { return };
        let (track, mut wanted) = (&mut self.tracks[theme as usize], None);
        match track {
            _ if loudness == 0.0 => {}
            Track::Unheard => *track = Track::Recording(Recording::of(theme.score())),
            Track::Recording(recording) => {
                if let Some(samples) = recording.work() {
                    *track = Track::Loaded(speaker.load(&samples));
                }
            }
            Track::Loaded(number) => wanted = Some((*number, gain(loudness))),
        }
        if self.playing != wanted {
            speaker.set_loop(wanted);
            self.playing = wanted;
        }
    }
}
