//! The sound device on Linux. The crates for ALSA need its development package to build, which a
//! fresh system lacks, so the few calls that are needed are declared here.

use super::{MONO, RATE};
use rodio::mixer::{Mixer, MixerSource};
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::thread;

const DEVICE_NAMES: [&CStr; 2] = [c"default", c"pipewire"];
const LATENCY_MICROSECONDS: c_uint = 60_000;
const SAMPLES_AT_A_TIME: usize = 512;

// From alsa/pcm.h.
const PLAYBACK: c_int = 0;
const NONBLOCK: c_int = 1;
const FLOAT_LE: c_int = 14;
const RW_INTERLEAVED: c_int = 3;

// Arguments that are a plain 0 or 1.
const BLOCK: c_int = 0;
const MAY_RESAMPLE: c_int = 1;
const SILENTLY: c_int = 1;

type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

unsafe extern "C" {
    fn snd_lib_error_set_handler(handler: ErrorHandler) -> c_int;
    fn snd_pcm_open(pcm: *mut *mut c_void, name: *const c_char, way: c_int, mode: c_int) -> c_int;
    fn snd_pcm_nonblock(pcm: *mut c_void, nonblock: c_int) -> c_int;
    fn snd_pcm_set_params(
        pcm: *mut c_void,
        format: c_int,
        access: c_int,
        channels: c_uint,
        rate: c_uint,
        may_resample: c_int,
        latency: c_uint,
    ) -> c_int;
    fn snd_pcm_writei(pcm: *mut c_void, samples: *const f32, count: c_ulong) -> c_long;
    fn snd_pcm_recover(pcm: *mut c_void, error: c_int, silent: c_int) -> c_int;
    fn snd_pcm_close(pcm: *mut c_void) -> c_int;
}

/// With no device, ALSA would print pages of complaints.
extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

pub fn open() -> Option<Mixer> {
    // SAFETY: the handler reads none of its arguments.
    unsafe { snd_lib_error_set_handler(ignore) };
    let device = DEVICE_NAMES.into_iter().find_map(AlsaDevice::open)?;
    let (mixer, output) = rodio::mixer::mixer(MONO, RATE);
    thread::spawn(move || device.play(output));
    Some(mixer)
}

/// An open handle.
struct AlsaDevice(*mut c_void);

// SAFETY: a handle may be used from any thread, and only its owner uses it.
unsafe impl Send for AlsaDevice {}

impl AlsaDevice {
    fn open(name: &CStr) -> Option<AlsaDevice> {
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the name ends in NUL, and the handle is used only if it has opened.
        unsafe {
            // A device that is busy must not hold the game up. Writing, though, should wait.
            if snd_pcm_open(&mut pcm, name.as_ptr(), PLAYBACK, NONBLOCK) < 0 {
                return None;
            }
            let device = AlsaDevice(pcm);
            let is_ready = snd_pcm_nonblock(pcm, BLOCK) >= 0
                && snd_pcm_set_params(
                    pcm,
                    FLOAT_LE,
                    RW_INTERLEAVED,
                    MONO.get().into(),
                    RATE.get(),
                    MAY_RESAMPLE,
                    LATENCY_MICROSECONDS,
                ) >= 0;
            if is_ready { Some(device) } else { None }
        }
    }

    /// Goes on until the device is lost.
    fn play(self, mut output: MixerSource) {
        loop {
            let samples: [f32; SAMPLES_AT_A_TIME] =
                std::array::from_fn(|_| output.next().unwrap_or(0.0));
            if !self.write(&samples) {
                return;
            }
        }
    }

    /// Returns whether the device is still there.
    fn write(&self, mut samples: &[f32]) -> bool {
        while !samples.is_empty() {
            // SAFETY: the handle is open, and ALSA reads no more than that many mono samples.
            let outcome =
                unsafe { snd_pcm_writei(self.0, samples.as_ptr(), samples.len() as c_ulong) };
            if let Ok(written) = usize::try_from(outcome) {
                samples = &samples[written..];
                continue;
            }
            // SAFETY: the handle is open. This starts again after running dry, or after sleep.
            if unsafe { snd_pcm_recover(self.0, outcome as c_int, SILENTLY) } < 0 {
                return false;
            }
        }
        true
    }
}

impl Drop for AlsaDevice {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { snd_pcm_close(self.0) };
    }
}
