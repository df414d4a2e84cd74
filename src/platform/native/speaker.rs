//! The sound device, if there is one.

use crate::platform::SAMPLE_RATE;
use quad_snd::{AudioContext, PlaySoundParams, Sound};
use std::io::Cursor;

pub struct Speaker {
    context: AudioContext,
    sounds: Vec<Sound>,
    looping: Option<usize>,
}

impl Speaker {
    pub fn open() -> Option<Speaker> {
        if !has_device() {
            eprintln!("sink-or-swarm: no sound device, so the game is silent");
            return None;
        }
        Some(Speaker { context: AudioContext::new(), sounds: Vec::new(), looping: None })
    }

    /// Takes mono samples, and returns the number to play them by.
    pub fn load(&mut self, samples: &[f32]) -> usize {
        let file = wav(samples).expect("writing to memory cannot fail");
        self.sounds.push(Sound::load(&self.context, &file));
        self.sounds.len() - 1
    }

    /// Loops one sound at a volume, in place of any other. The same one again only changes the volume.
    pub fn set_loop(&mut self, wanted: Option<(usize, f32)>) {
        let before = std::mem::replace(&mut self.looping, wanted.map(|wanted| wanted.0));
        before
            .filter(|_| before != self.looping)
            .into_iter()
            .for_each(|old| self.sounds[old].stop(&self.context));
        match wanted {
            Some((sound, volume)) if before == Some(sound) => {
                self.sounds[sound].set_volume(&self.context, volume)
            }
            Some((sound, volume)) => {
                _ = self.sounds[sound].play(&self.context, PlaySoundParams { looped: true, volume })
            }
            None => {}
        }
    }

    pub fn play(&mut self, sound: usize, volume: f32) {
        self.sounds[sound].play(&self.context, PlaySoundParams { looped: false, volume });
    }
}

fn wav(samples: &[f32]) -> hound::Result<Vec<u8>> {
    let sample_format = hound::SampleFormat::Float;
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()?;
    Ok(file.into_inner())
}

#[cfg(not(target_os = "linux"))]
fn has_device() -> bool {
    true
}

/// Tries the devices that quad-snd would, because it panics when none opens.
#[cfg(target_os = "linux")]
fn has_device() -> bool {
    use std::ffi::{c_char, c_int, c_void};

    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
        fn snd_pcm_open(
            pcm: *mut *mut c_void,
            name: *const c_char,
            way: c_int,
            mode: c_int,
        ) -> c_int;
        fn snd_pcm_close(pcm: *mut c_void) -> c_int;
    }
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }
    const PLAYBACK: c_int = 0;
    const NONBLOCK: c_int = 1;

    // SAFETY: the handler reads none of its arguments, the names end in NUL, and a handle is
    // closed only after it has opened.
    unsafe {
        snd_lib_error_set_handler(ignore);
        [c"default", c"pipewire"].iter().any(|name| {
            let mut pcm = std::ptr::null_mut();
            let opened = snd_pcm_open(&mut pcm, name.as_ptr(), PLAYBACK, NONBLOCK) >= 0;
            opened && snd_pcm_close(pcm) >= 0
        })
    }
}
