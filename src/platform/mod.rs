//! The desktop and the browser behind one small interface. Only this module has `cfg(target)` or
//! `unsafe`.
//!
//! Both sides offer the same items: [`start`], [`reject`], [`Host`], [`Speaker`] and [`letter`].

#![allow(unsafe_code)]

mod event;
mod page;
mod textures;

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub use event::{Event, Key, Phase, Pointer};
pub use page::{ControlId, Cursor, Node, Page, Role, Status, TextBoxLook};
pub use textures::{blank_texture, load_atlas};

/// Samples a second in every sound.
pub const SAMPLE_RATE: u32 = 44_100;

/// What the command line or the address asks for, not yet checked, and where the save is.
pub struct Startup {
    pub options: Vec<(String, String)>,
    pub storage: Box<dyn Storage>,
}

/// The one place where the save is kept. An error is a short reason that a player can read.
pub trait Storage {
    /// The stored bytes, if there are any. It may stop reading once it has more than `limit`.
    fn read(&self, limit: usize) -> Result<Option<Vec<u8>>, String>;

    /// Replaces the save whole, or not at all.
    fn write(&mut self, text: &str) -> Result<(), String>;

    /// Copies the save, untouched, to a name that is not in use, and returns that name.
    fn set_aside(&mut self) -> Result<String, String>;
}

/// A line of text as premultiplied RGBA pixels, with its baseline 70% of the way down.
pub struct Lettering {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}
