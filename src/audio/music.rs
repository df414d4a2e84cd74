//! How a piece of music is written down, and how that becomes voices for the synthesiser.

use super::synth::{MusicScore, OCTAVE, Voice, Wave};

/// In a line of notes: the note before goes on, or nothing is played.
pub const HOLD: i8 = i8::MAX;
pub const REST: i8 = i8::MIN;

/// A loop. Every part and drum plays in every bar.
pub struct Composition {
    /// In seconds.
    pub beat: f32,
    pub bars: &'static [MusicBar],
    pub parts: &'static [MusicPart],
    pub drums: &'static [Drum],
}

/// Notes are in semitones from middle C.
pub struct MusicBar {
    pub chord: [i8; 3],
    /// One entry for each beat.
    pub tune: &'static [i8],
}

pub struct MusicPart {
    pub plays: MusicLine,
    pub wave: Wave,
    /// How far above the written notes it sounds.
    pub octaves: i8,
    /// The beats that a note sounds for after its own. Below 0 it is cut short.
    pub ring: f32,
    pub gain: f32,
}

pub enum MusicLine {
    Tune,
    /// Which note of the bar's chord sounds on each beat.
    Chord(&'static [i8]),
}

pub struct Drum {
    pub voice: Voice,
    /// When it is struck, in beats from the start of the bar.
    pub on: &'static [f32],
}

impl Composition {
    pub fn score(&self) -> MusicScore {
        let mut score = MusicScore::default();
        for bar in self.bars {
            let mut voices = Vec::new();
            for part in self.parts {
                voices.extend(part.voices(bar, self.beat));
            }
            for drum in self.drums {
                voices.extend(drum.on.iter().map(|beats| drum.voice.after(beats * self.beat)));
            }
            score.append(voices, bar.tune.len() as f32 * self.beat);
        }
        score
    }
}

impl MusicPart {
    fn voices(&self, bar: &MusicBar, beat: f32) -> Vec<Voice> {
        let line = match self.plays {
            MusicLine::Tune => bar.tune,
            MusicLine::Chord(places) => places,
        };
        let mut voices = Vec::new();
        for (index, &written) in line.iter().enumerate() {
            if written == HOLD || written == REST {
                continue;
            }
            let note = match self.plays {
                MusicLine::Tune => written,
                MusicLine::Chord(_) => bar.chord[written as usize],
            };
            let held = line[index + 1..].iter().take_while(|&&next| next == HOLD).count();
            let seconds = beat * ((held + 1) as f32 + self.ring);
            let voice = self.wave.note(note + self.octaves * OCTAVE, seconds, self.gain);
            voices.push(voice.after(index as f32 * beat));
        }
        voices
    }
}
