//! The desktop: flags, a window, a save file and a sound device.

mod atlases;
mod clipboard;
mod desktop;
mod engine;
mod files;
mod flags;
mod input;
mod layout;
mod pictures;
mod save_folder;
#[cfg_attr(not(speaker), path = "no_speaker.rs")]
mod speaker;

pub(super) use atlases::fill_atlas;
pub use atlases::{arrival_of, atlas_pixels};
pub use clipboard::copy;
pub use desktop::window_icon;
pub use files::{ask_for_file, export};
pub use flags::{finish, reject};
pub use save_folder::SaveFolder;
pub use speaker::Speaker;

use super::{Cursor, Event, Lettering, Mirror, Startup};
use macroquad::input::{show_mouse, utils};
use macroquad::miniquad::{CursorIcon, window};
use macroquad::texture::Image;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

/// Without vsync nothing else would stop the loop from taking a whole processor.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

const STILL_FRAME: Duration = Duration::from_millis(50);

/// Tests run the game without one.
static HAS_WINDOW: AtomicBool = AtomicBool::new(false);

/// With no page, the game itself draws text boxes and moves the focus on Tab.
pub const HAS_PAGE: bool = false;

/// Reads the flags. `--help`, `--version` and a wrong flag end the program here.
pub fn start() -> Startup {
    let flags = flags::read();
    // miniquad panics when there is no display or no OpenGL. `Host::open` removes this hook.
    panic::set_hook(Box::new(|_| {
        eprintln!("sink-or-swarm: cannot open a window: there is no display, or it lacks OpenGL");
        process::exit(1);
    }));
    Startup {
        options: flags.options,
        storage: Box::new(SaveFolder::new(flags.data_dir)),
        errand: flags.errand,
    }
}

/// Only a browser can draw letters that the game's fonts lack.
pub fn letter(_text: &str, _pixels: u32, _color: [u8; 3]) -> Option<Lettering> {
    None
}

/// A command with these options.
pub fn link_to(options: &[(&str, String)]) -> String {
    let mut command = String::from("sink-or-swarm");
    for (name, value) in options {
        command += &format!(" --{name} {value}");
    }
    command
}

/// Only a browser has a share sheet.
pub fn can_send() -> bool {
    false
}

pub fn send(_words: &str, _address: Option<&str>) {}

/// By the real clock.
pub fn unix_seconds() -> f64 {
    macroquad::miniquad::date::now()
}

/// There is no page to lend a font to.
pub fn lend_font(_font: &[u8]) {}

/// The open window.
pub struct Host {
    subscriber: usize,
    collector: input::Collector,
    desktop: desktop::Desktop,
    cursor: Cursor,
    last_frame: Instant,
}

impl Host {
    pub fn open() -> Host {
        drop(panic::take_hook());
        HAS_WINDOW.store(true, Ordering::Relaxed);
        // Closing waits for one more frame, in which a fight is stored.
        macroquad::input::prevent_quit();
        macroquad::input::simulate_mouse_with_touch(false);
        let subscriber = utils::register_input_subscriber();
        Host {
            subscriber,
            collector: input::Collector::new(),
            desktop: desktop::Desktop::open(),
            cursor: Cursor::Default,
            last_frame: Instant::now(),
        }
    }

    /// Everything since the last frame, in order. Polling would merge two clicks into one.
    pub fn events(&mut self) -> Vec<Event> {
        self.collector.ratio = self.pixel_ratio();
        utils::repeat_all_miniquad_input(&mut self.collector, self.subscriber);
        let mut events = std::mem::take(&mut self.collector.events);
        desktop::follow_the_mouse(&events);
        if self.is_closing() {
            events.push(Event::Blur);
        }
        events
    }

    pub fn take_file(&mut self) -> Option<Result<Vec<u8>, String>> {
        files::take_file()
    }

    /// How that went is among the next frame's events.
    pub fn save_picture(&mut self, name: &str, image: &Image) {
        self.collector.events.push(Event::PictureSaved(pictures::save(name, image)));
    }

    pub fn is_closing(&self) -> bool {
        macroquad::input::is_quit_requested()
    }

    pub fn pixel_ratio(&self) -> f32 {
        window::dpi_scale()
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// Ends a frame.
    pub fn present(&mut self, mirror: Mirror) {
        self.desktop.suit_the_keyboard_to(&mirror);
        if self.cursor != mirror.cursor {
            self.cursor = mirror.cursor;
            show_mouse(mirror.cursor != Cursor::None);
            match mirror.cursor {
                Cursor::Default => window::set_mouse_cursor(CursorIcon::Default),
                Cursor::Pointer => window::set_mouse_cursor(CursorIcon::Pointer),
                Cursor::None => {}
            }
        }
        let shortest = if mirror.is_still { STILL_FRAME } else { SHORTEST_FRAME };
        thread::sleep(shortest.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
    }
}
