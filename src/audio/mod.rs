//! Sounds and music. A sound is synthesised when it is first played, and a theme a little in each
//! frame, so neither delays the first frame.

mod music;
mod sounds;
mod synth;
mod themes;

pub use sounds::Sound;
pub use themes::Theme;

use crate::platform::Speaker;
use strum::EnumCount;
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

/// A sound that the speaker holds.
struct LoadedSound {
    sound: Sound,
    pitch: f32,
    /// What the speaker knows it by.
    number: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct PlayingTrack {
    number: usize,
    gain: f32,
}

pub struct Audio {
    speaker: Option<Speaker>,
    loaded: Vec<LoadedSound>,
    /// How many sounds have been played.
    played: usize,
    tracks: [Track; Theme::COUNT],
    playing: Option<PlayingTrack>,
}

/// The ear hears ratios, so a squared setting feels even.
fn gain(loudness: f32) -> f32 {
    loudness * loudness
}

impl Track {
    /// Does a frame's share of making it ready. Returns the speaker's number for it, once it is.
    fn prepare(&mut self, theme: Theme, speaker: &mut Speaker) -> Option<usize> {
        match self {
            Track::Unheard => *self = Track::Recording(Recording::of(theme.composition().score())),
            Track::Recording(recording) => {
                if let Some(samples) = recording.work() {
                    *self = Track::Loaded(speaker.load(&samples));
                }
            }
            Track::Loaded(number) => return Some(*number),
        }
        None
    }
}

impl Audio {
    pub fn open() -> Audio {
        Audio {
            speaker: Speaker::open(),
            loaded: Vec::new(),
            played: 0,
            tracks: Default::default(),
            playing: None,
        }
    }

    /// `loudness` runs from 0 to 1.
    pub fn play(&mut self, sound: Sound, loudness: f32) {
        let Some(speaker) = &mut self.speaker else { return };
        if loudness <= 0.0 {
            return;
        }
        self.played += 1;
        let pitch = if sound.varies() { PITCHES[self.played % PITCHES.len()] } else { PITCHES[0] };
        let known = self.loaded.iter().find(|known| known.sound == sound && known.pitch == pitch);
        let number = match known {
            Some(known) => known.number,
            None => {
                let number = speaker.load(&synth::render(&sound.voices(), pitch));
                self.loaded.push(LoadedSound { sound, pitch, number });
                number
            }
        };
        speaker.play(number, gain(loudness));
    }

    /// Call it in every frame.
    pub fn keep_playing(&mut self, theme: Theme, loudness: f32) {
        let Some(speaker) = &mut self.speaker else { return };
        let mut wanted = None;
        if loudness > 0.0
            && let Some(number) = self.tracks[theme as usize].prepare(theme, speaker)
        {
            wanted = Some(PlayingTrack { number, gain: gain(loudness) });
        }
        if self.playing != wanted {
            speaker.set_loop(wanted.map(|track| (track.number, track.gain)));
            self.playing = wanted;
        }
    }
}
