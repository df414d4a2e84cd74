//! The browser: the address, the page's events and mirror, localStorage and Web Audio.

mod bridge;
mod local_storage;

pub use bridge::lend_font;

use super::{Arrival, EXPORT_NAME, Event, Lettering, Mirror, SAMPLE_RATE, SIZE_LIMIT, Startup};
use bridge::call;
use local_storage::LocalStorage;
use macroquad::miniquad::{RawId, RenderingBackend, TextureId};
use macroquad::texture::Image;
use serde_json::json;

/// The page draws the text in text boxes, and moves the focus on Tab.
pub const HAS_PAGE: bool = true;

pub fn start() -> Startup {
    Startup { options: call(json!(["parameters"])), storage: Box::new(LocalStorage), errand: None }
}

/// Refuses a wrong option. On the web the game goes on, and shows the problem itself.
pub fn reject(_problem: &str) {}

/// The web has no errands.
pub fn finish(_outcome: Result<String, String>) {}

/// Returns the file's name.
pub fn export(contents: &[u8]) -> Result<String, String> {
    call::<()>(json!(["download", EXPORT_NAME, String::from_utf8_lossy(contents)]));
    Ok(EXPORT_NAME.into())
}

/// The answer comes from [`Host::take_file`].
pub fn ask_for_file() {
    call::<()>(json!(["pickFile", SIZE_LIMIT]));
}

/// An address with these options.
pub fn link_to(options: &[(&str, String)]) -> String {
    call(json!(["linkTo", options]))
}

/// Puts text on the clipboard. Whether that worked is known only later, from [`Event::Copied`].
pub fn copy(text: &str) -> Option<bool> {
    call::<()>(json!(["copy", text]));
    None
}

/// Whether the browser has a share sheet.
pub fn can_send() -> bool {
    call(json!(["canSend"]))
}

/// Opens that. If it will not open, [`Event::NotSent`] follows.
pub fn send(words: &str, address: Option<&str>) {
    call::<()>(json!(["send", words, address]));
}

/// By the real clock. The one that the page gives miniquad is steadied, and tells no date.
pub fn unix_seconds() -> f64 {
    bridge::page_clock()
}

/// The page has its own.
pub fn window_icon() -> Option<macroquad::miniquad::conf::Icon> {
    None
}

/// Has the browser draw text that the game's fonts lack.
pub fn letter(text: &str, pixels: u32, color: [u8; 3]) -> Option<Lettering> {
    let height = (pixels * 3 / 2) as usize;
    let pixels = bridge::send(&json!(["letter", text, pixels, height, color]).to_string());
    if pixels.is_empty() {
        return None;
    }
    Some(Lettering { width: pixels.len() / 4 / height, height, pixels })
}

pub fn arrival_of(atlas: &str) -> Arrival {
    call(json!(["arrivalOf", atlas]))
}

/// The browser has decoded the atlas, beside the game and faster than the game could.
pub(super) fn fill_atlas(gl: &mut dyn RenderingBackend, texture: TextureId, atlas: &str) {
    // SAFETY: the page only fills the texture, and leaves every binding as it was.
    let RawId::OpenGl(name) = unsafe { gl.texture_raw_id(texture) };
    call::<()>(json!(["fillAtlas", name, atlas]));
}

/// The page.
pub struct Host {
    shown: Option<Mirror>,
    has_file: bool,
}

impl Host {
    pub fn open() -> Host {
        std::panic::set_hook(Box::new(|panic| call(json!(["crash", panic.to_string()]))));
        Host { shown: None, has_file: false }
    }

    pub fn events(&mut self) -> Vec<Event> {
        let events: Vec<Event> = call(json!(["events"]));
        let changes_the_page = |event: &Event| {
            matches!(
                event,
                Event::Edit(..) | Event::Focus(_) | Event::Back | Event::GraphicsAreBack
            )
        };
        if events.iter().any(changes_the_page) {
            // The page has changed itself, so it needs putting right even if the game has not.
            self.shown = None;
        }
        self.has_file |= events.contains(&Event::FileChosen);
        events
    }

    pub fn take_file(&mut self) -> Option<Result<Vec<u8>, String>> {
        if !self.has_file {
            return None;
        }
        self.has_file = false;
        Some(Ok(bridge::send(r#"["takeFile"]"#)))
    }

    /// The browser makes the PNG. How that went is known later, from [`Event::PictureSaved`].
    pub fn save_picture(&mut self, name: &str, image: &Image) {
        bridge::save_picture(&format!("{name}.png"), &image.bytes, image.width());
    }

    pub fn is_closing(&self) -> bool {
        false
    }

    pub fn pixel_ratio(&self) -> f32 {
        call(json!(["pixelRatio"]))
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        call(json!(["prefersReducedMotion"]))
    }

    /// Ends a frame. The HTML is touched only when what it mirrors has changed.
    pub fn present(&mut self, mirror: Mirror) {
        if self.shown.as_ref() != Some(&mirror) {
            bridge::send(
                &serde_json::to_string(&("present", &mirror)).expect("a mirror is plain data"),
            );
            self.shown = Some(mirror);
        }
    }
}

pub struct Speaker;

impl Speaker {
    pub fn open() -> Option<Speaker> {
        Some(Speaker)
    }

    /// Takes mono samples, and returns the number to play them by.
    pub fn load(&mut self, samples: &[f32]) -> usize {
        bridge::load_sound(samples, SAMPLE_RATE)
    }

    /// Loops one sound at a volume, in place of any other.
    pub fn set_loop(&mut self, wanted: Option<(usize, f32)>) {
        call::<()>(json!(["setLoop", wanted]));
    }

    pub fn play(&mut self, sound: usize, volume: f32) {
        call::<()>(json!(["play", sound, volume]));
    }
}
