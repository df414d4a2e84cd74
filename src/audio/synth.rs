//! A tiny synthesiser: a sound is a few voices, each one gliding tone or noise that dies away.

use crate::platform::SAMPLE_RATE;
use crate::rules::dice::{Dice, Purpose, Seed};
use rand::RngExt;
use std::f32::consts::TAU;

/// The rise at the start of a voice, in seconds. Without one it would click.
const ATTACK: f32 = 0.004;
/// In hertz.
const MIDDLE_C: f32 = 261.63;
/// In semitones.
pub const OCTAVE: i8 = 12;
/// How many beats a note of a tune rings for.
const NOTE_BEATS: f32 = 2.0;
const LAST_NOTE_BEATS: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// Its pitch is where a low-pass filter cuts in.
    Noise,
}

#[derive(Clone, Copy, Debug)]
pub struct Voice {
    wave: Wave,
    first_hertz: f32,
    last_hertz: f32,
    seconds: f32,
    gain: f32,
    delay: f32,
}

impl Wave {
    pub const fn glide(self, from: f32, to: f32, seconds: f32, gain: f32) -> Voice {
        Voice { wave: self, first_hertz: from, last_hertz: to, seconds, gain, delay: 0.0 }
    }

    /// A note, in semitones from middle C.
    pub fn note(self, note: i8, seconds: f32, gain: f32) -> Voice {
        let pitch = MIDDLE_C * (f32::from(note) / 12.0).exp2();
        self.glide(pitch, pitch, seconds, gain)
    }

    /// One voice for each note, `beat` seconds apart.
    pub fn tune(self, notes: &[i8], beat: f32, gain: f32) -> Vec<Voice> {
        let mut voices = Vec::new();
        for (index, &note) in notes.iter().enumerate() {
            let beats = if index + 1 == notes.len() { LAST_NOTE_BEATS } else { NOTE_BEATS };
            voices.push(self.note(note, beat * beats, gain));
        }
        Voice::in_turn(&voices, beat)
    }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

impl Voice {
    /// Starts it that much later.
    pub fn after(self, seconds: f32) -> Voice {
        Voice { delay: self.delay + seconds, ..self }
    }

    /// Starts each voice `gap` seconds after the one before.
    pub fn in_turn(voices: &[Voice], gap: f32) -> Vec<Voice> {
        voices.iter().enumerate().map(|(index, voice)| voice.after(index as f32 * gap)).collect()
    }

    /// Adds it to `samples`. What runs past their end comes round to their start.
    fn mix_into(self, samples: &mut [f32], pitch: f32) {
        let rate = SAMPLE_RATE as f32;
        let count = samples_in(self.seconds);
        let slide = (self.last_hertz / self.first_hertz).powf(1.0 / count as f32);
        let mut step = self.first_hertz * pitch / rate;
        let mut oscillator = Oscillator::new(self.wave);
        let (before_start, from_start) = samples.split_at_mut(samples_in(self.delay));
        let looped = from_start.iter_mut().chain(before_start);
        for (index, sample) in looped.take(count).enumerate() {
            step *= slide;
            let rise = (index as f32 / rate / ATTACK).min(1.0);
            let left = 1.0 - index as f32 / count as f32;
            *sample += oscillator.advance(step) * self.gain * rise * left * left;
        }
    }
}

/// Makes a wave, one sample at a time.
struct Oscillator {
    wave: Wave,
    /// How far through a cycle it is, from 0 to 1.
    phase: f32,
    noise: f32,
    dice: Dice,
}

impl Oscillator {
    fn new(wave: Wave) -> Oscillator {
        Oscillator { wave, phase: 0.0, noise: 0.0, dice: Seed(0).dice(Purpose::Effects, 0) }
    }

    /// Goes on by `step` of a cycle, and returns the sample there.
    fn advance(&mut self, step: f32) -> f32 {
        self.phase = (self.phase + step).fract();
        let triangle = 4.0 * (self.phase - 0.5).abs() - 1.0;
        match self.wave {
            // A rounded triangle is as good to the ear, and far cheaper.
            Wave::Sine => triangle * (1.5 - 0.5 * triangle * triangle),
            Wave::Triangle => triangle,
            // Sloped edges keep it from sounding harsh.
            Wave::Square => (4.0 * triangle).clamp(-1.0, 1.0),
            Wave::Noise => {
                let white_noise = self.dice.random_range(-2.0..2.0);
                let share_let_through = (step * TAU).min(1.0);
                self.noise += (white_noise - self.noise) * share_let_through;
                self.noise
            }
        }
    }
}

/// Mono samples between -1 and 1, with every frequency multiplied by `pitch`.
pub fn render(voices: &[Voice], pitch: f32) -> Vec<f32> {
    let end = |voice: &Voice| samples_in(voice.delay) + samples_in(voice.seconds);
    let length = voices.iter().map(end).max().unwrap_or(0);
    let mut samples = vec![0.0; length];
    for voice in voices {
        voice.mix_into(&mut samples, pitch);
    }
    samples.into_iter().map(soften).collect()
}

/// Bends a loud sample to stay between -1 and 1, where cutting it off would crackle.
fn soften(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

/// The voices of a loop, and the seconds after which they come round again.
#[derive(Default)]
pub struct MusicScore {
    voices: Vec<Voice>,
    seconds: f32,
}

impl MusicScore {
    /// Adds a bar that lasts this long at the end.
    pub fn append(&mut self, bar: Vec<Voice>, seconds: f32) {
        for voice in bar {
            self.voices.push(voice.after(self.seconds));
        }
        self.seconds += seconds;
    }
}

/// A loop that is rendered a few voices at a time, so that no frame waits for it.
pub struct Recording {
    voices: Vec<Voice>,
    samples: Vec<f32>,
}

impl Recording {
    const SECONDS_AT_A_TIME: f32 = 2.5;

    pub fn of(score: MusicScore) -> Recording {
        Recording { voices: score.voices, samples: vec![0.0; samples_in(score.seconds)] }
    }

    /// Returns the samples once they are complete.
    pub fn work(&mut self) -> Option<Vec<f32>> {
        let mut budget = Recording::SECONDS_AT_A_TIME;
        while budget > 0.0 {
            let Some(voice) = self.voices.pop() else {
                return Some(std::mem::take(&mut self.samples));
            };
            voice.mix_into(&mut self.samples, 1.0);
            budget -= voice.seconds;
        }
        None
    }
}
