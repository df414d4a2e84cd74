//! Mixes the sounds and the music, for the sound device if there is one.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "sound_device.rs")]
mod device;

use crate::platform::SAMPLE_RATE;
use rodio::buffer::SamplesBuffer;
use rodio::mixer::Mixer;
use rodio::{ChannelCount, Player, SampleRate, Source};

const MONO: ChannelCount = ChannelCount::new(1).unwrap();
const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).unwrap();

pub struct Speaker {
    mixer: Mixer,
    sounds: Vec<SamplesBuffer>,
    looping: Option<Loop>,
}

/// It stops when it is dropped.
struct Loop {
    sound: usize,
    player: Player,
}

impl Speaker {
    pub fn open() -> Option<Speaker> {
        let Some(mixer) = device::open() else {
            eprintln!("sink-or-swarm: no sound device, so the game is silent");
            return None;
        };
        Some(Speaker::on(mixer))
    }

    fn on(mixer: Mixer) -> Speaker {
        Speaker { mixer, sounds: Vec::new(), looping: None }
    }

    /// Takes mono samples, and returns the number to play them by.
    pub fn load(&mut self, samples: &[f32]) -> usize {
        self.sounds.push(SamplesBuffer::new(MONO, RATE, samples));
        self.sounds.len() - 1
    }

    /// Loops one sound at a volume, in place of any other. The same one again only changes the volume.
    pub fn set_loop(&mut self, wanted: Option<(usize, f32)>) {
        let Some((sound, volume)) = wanted else {
            self.looping = None;
            return;
        };
        match &self.looping {
            Some(looping) if looping.sound == sound => looping.player.set_volume(volume),
            _ => {
                let (player, output) = Player::new();
                player.set_volume(volume);
                player.append(self.sounds[sound].clone().repeat_infinite());
                // Added while it is still empty, it would start at the wrong sample rate.
                self.mixer.add(output);
                self.looping = Some(Loop { sound, player });
            }
        }
    }

    pub fn play(&mut self, sound: usize, volume: f32) {
        self.mixer.add(self.sounds[sound].clone().amplify(volume));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// So many samples of the output, from the first that can be heard.
    fn hear(output: &mut impl Source, count: usize) -> Vec<f32> {
        output.skip_while(|&sample| sample == 0.0).take(count).collect()
    }

    #[test]
    fn a_loop_comes_round_with_no_sample_lost_or_added() {
        let (mixer, mut output) = rodio::mixer::mixer(MONO, RATE);
        let mut speaker = Speaker::on(mixer);
        // Its length is a prime, so that it fits no buffer.
        let ramp: Vec<f32> = (1..=50_021).map(|step| step as f32 / 65_536.0).collect();
        let sound = speaker.load(&ramp);
        speaker.set_loop(Some((sound, 1.0)));
        assert!(hear(&mut output, 3 * ramp.len()) == ramp.repeat(3));
    }

    #[test]
    fn a_sound_plays_once_at_its_volume() {
        let (mixer, mut output) = rodio::mixer::mixer(MONO, RATE);
        let mut speaker = Speaker::on(mixer);
        let sound = speaker.load(&[0.5, -1.0]);
        speaker.play(sound, 0.5);
        let mut heard = hear(&mut output, 100);
        heard.retain(|&sample| sample != 0.0);
        assert_eq!(heard, [0.25, -0.5]);
    }
}
