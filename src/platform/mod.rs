//! The desktop and the browser behind one small interface. Only this module has `cfg(target)` or
//! `unsafe`.
//!
//! Both sides offer the same public items, such as [`start`], [`Host`] and [`Speaker`].

#![allow(unsafe_code)]

mod event;
mod graphics;
mod page;

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub use event::{Event, Key, Phase, Pointer};
pub use graphics::{blank_texture, load_atlas, restart_batcher};
pub use page::{ControlId, Cursor, Node, Page, Role, Status, TextBoxLook};

/// No file or save that is larger is read.
pub const SIZE_LIMIT: usize = 5_000_000;

/// Samples a second in every sound.
pub const SAMPLE_RATE: u32 = 44_100;

/// What the command line or the address asks for, not yet checked, and where the save is.
pub struct Startup {
    pub options: Vec<(String, String)>,
    pub storage: Box<dyn Storage>,
    pub errand: Option<Errand>,
}

/// What an exported save is called.
const EXPORT_NAME: &str = "sink-or-swarm-save.json";

/// Work that the command line asks for in place of a game, with the means to reach its file.
#[allow(clippy::type_complexity)]
pub enum Errand {
    Export(Box<dyn FnOnce(&str) -> Result<(), String>>),
    /// Takes the most bytes that are wanted.
    Import(Box<dyn FnOnce(usize) -> Result<Vec<u8>, String>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Save,
    /// The save that the latest import replaced.
    BeforeImport,
    /// The one that was there before it, in case an import is repeated or cut short.
    Earlier,
}

impl Slot {
    fn name(self) -> &'static str {
        match self {
            Slot::Save => "save",
            Slot::BeforeImport => "save.before-import",
            Slot::Earlier => "save.earlier",
        }
    }
}

/// The one place where the save is kept. An error is a short reason that a player can read.
pub trait Storage {
    /// The stored bytes, if there are any. It may stop reading once it has more than `limit`.
    fn read(&self, slot: Slot, limit: usize) -> Result<Option<Vec<u8>>, String>;

    /// Replaces the save whole, or not at all.
    fn write(&mut self, slot: Slot, text: &str) -> Result<(), String>;

    /// Copies the save, untouched, to a name that is not in use, and returns that name.
    fn set_aside(&mut self) -> Result<String, String>;
}

/// A line of text as premultiplied RGBA pixels, with its baseline 70% of the way down.
pub struct Lettering {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}
