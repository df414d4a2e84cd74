//! A tiny synthesiser: a sound is a few voices, each one gliding tone or noise that dies away.

use crate::platform::SAMPLE_RATE;
use crate::rules::dice::{Purpose, Seed};
use rand::RngExt;
use std::f32::consts::TAU;

/// The rise at the start of a voice, in seconds. Without one it would click.
const ATTACK: f32 = 0.004;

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
    /// In hertz, at the start and at the end.
    glide: (f32, f32),
    seconds: f32,
    gain: f32,
    delay: f32,
}

impl Wave {
    pub fn glide(self, from: f32, to: f32, seconds: f32, gain: f32) -> Voice {
        Voice { wave: self, glide: (from, to), seconds, gain, delay: 0.0 }
    }

    /// A note, in semitones from middle C.
    pub fn note(self, note: i8, seconds: f32, gain: f32) -> Voice {
        let pitch = 261.63 * (f32::from(note) / 12.0).exp2();
        self.glide(pitch, pitch, seconds, gain)
    }

    /// One voice for each note, `beat` seconds apart.
    pub fn tune(self, notes: &[i8], beat: f32, gain: f32) -> Vec<Voice> {
        let note = |(index, &note): (usize, &i8)| {
            let beats = if index + 1 == notes.len() { 5.0 } else { 2.0 };
            self.note(note, beat * beats, gain).after(index as f32 * beat)
        };
        notes.iter().enumerate().map(note).collect()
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

    /// Adds it to `samples`. What runs past their end comes round to their start.
    fn mix_into(self, samples: &mut [f32], pitch: f32) {
        let (rate, count) = (SAMPLE_RATE as f32, samples_in(self.seconds));
        let mut dice = Seed(0).dice(Purpose::Effects, 0);
        let slide = (self.glide.1 / self.glide.0).powf(1.0 / count as f32);
        let (mut step, mut phase, mut noise) = (self.glide.0 * pitch / rate, 0.0f32, 0.0);
        let (wrapped, rest) = samples.split_at_mut(samples_in(self.delay));
        for (index, sample) in rest.iter_mut().chain(wrapped).take(count).enumerate() {
            step *= slide;
            phase = (phase + step).fract();
            let triangle = 4.0 * (phase - 0.5).abs() - 1.0;
            let value = match self.wave {
                // A rounded triangle is as good to the ear, and far cheaper.
                Wave::Sine => triangle * (1.5 - 0.5 * triangle * triangle),
                Wave::Triangle => triangle,
                // Sloped edges keep it from sounding harsh.
                Wave::Square => (4.0 * triangle).clamp(-1.0, 1.0),
                Wave::Noise => {
                    noise += (dice.random_range(-2.0..2.0) - noise) * (step * TAU).min(1.0);
                    noise
                }
            };
            let left = 1.0 - index as f32 / count as f32;
            *sample += value * self.gain * (index as f32 / rate / ATTACK).min(1.0) * left * left;
        }
    }
}

/// Mono samples between -1 and 1, with every frequency multiplied by `pitch`.
pub fn render(voices: &[Voice], pitch: f32) -> Vec<f32> {
    let end = |voice: &Voice| samples_in(voice.delay) + samples_in(voice.seconds);
    let mut samples = vec![0.0; voices.iter().map(end).max().unwrap_or(0)];
    voices.iter().for_each(|voice| voice.mix_into(&mut samples, pitch));
    samples.into_iter().map(|sample| sample / (1.0 + sample * sample).sqrt()).collect()
}

/// A loop that is rendered a few voices at a time, so that no frame waits for it.
pub struct Recording {
    voices: Vec<Voice>,
    samples: Vec<f32>,
}

impl Recording {
    const SECONDS_AT_A_TIME: f32 = 2.5;

    pub fn of((voices, seconds): (Vec<Voice>, f32)) -> Recording {
        Recording { voices, samples: vec![0.0; samples_in(seconds)] }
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
