//! Stands in for the speaker in a Linux build that found no ALSA library to link.

pub enum Speaker {}

impl Speaker {
    pub fn open() -> Option<Speaker> {
        eprintln!("sink-or-swarm: built without ALSA (libasound2), so the game is silent");
        None
    }

    pub fn load(&mut self, _samples: &[f32]) -> usize {
        match *self {}
    }

    pub fn set_loop(&mut self, _wanted: Option<(usize, f32)>) {
        match *self {}
    }

    pub fn play(&mut self, _sound: usize, _volume: f32) {
        match *self {}
    }
}
