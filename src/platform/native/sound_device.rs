//! The sound device on Windows and macOS.

use rodio::DeviceSinkBuilder;
use rodio::mixer::Mixer;

pub fn open() -> Option<Mixer> {
    let device = DeviceSinkBuilder::open_default_sink().ok()?;
    // It plays only while it exists, and it is wanted until the program ends.
    let device = Box::leak(Box::new(device));
    Some(device.mixer().clone())
}
