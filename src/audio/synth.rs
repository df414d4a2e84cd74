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

    /// One voice for each note, `beat` seconds apart. Notes are semitones from middle C.
    pub fn tune(self, notes: &[i8], beat: f32, gain: f32) -> Vec<Voice> {
        let note = |(index, &note): (usize, &i8)| {
            let pitch = 261.63 * (f32::from(note) / 12.0).exp2();
            let beats = if index + 1 == notes.len() { 5.0 } else { 2.0 };
            self.glide(pitch, pitch, beat * beats, gain).after(index as f32 * beat)
        };
        notes.iter().enumerate().map(note).collect()
    }
}

impl Voice {
    pub fn after(self, delay: f32) -> Voice {
        Voice { delay, ..self }
    }
}

/// Mono samples between -1 and 1, with every frequency multiplied by `pitch`.
pub fn render(voices: &[Voice], pitch: f32) -> Vec<f32> {
    let rate = SAMPLE_RATE as f32;
    let mut dice = Seed(0).dice(Purpose::Effects, 0);
    let mut samples = Vec::new();
    for voice in voices {
        let (start, count) = ((voice.delay * rate) as usize, (voice.seconds * rate) as usize);
        samples.resize(samples.len().max(start + count), 0.0);
        let slide = (voice.glide.1 / voice.glide.0).powf(1.0 / count as f32);
        let (mut step, mut phase, mut noise) = (voice.glide.0 * pitch / rate, 0.0f32, 0.0);
        for (index, sample) in samples[start..start + count].iter_mut().enumerate() {
            step *= slide;
            phase = (phase + step).fract();
            let value = match voice.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
                // Sloped edges keep it from sounding harsh.
                Wave::Square => (16.0 * (phase - 0.5).abs() - 4.0).clamp(-1.0, 1.0),
                Wave::Noise => {
                    noise += (dice.random_range(-2.0..2.0) - noise) * (step * TAU).min(1.0);
                    noise
                }
            };
            let left = 1.0 - index as f32 / count as f32;
            *sample += value * voice.gain * (index as f32 / rate / ATTACK).min(1.0) * left * left;
        }
    }
    samples.into_iter().map(f32::tanh).collect()
}
