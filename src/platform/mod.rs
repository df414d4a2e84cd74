//! The desktop and the browser behind one small interface. Only this module has `cfg(target)` or
//! `unsafe`.
//!
//! Both sides offer the same public items, such as [`start`], [`Host`] and [`Speaker`].

#![allow(unsafe_code)]

mod event;
mod graphics;
mod mirror;
mod storage;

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
pub use mirror::{ControlId, Cursor, Mirror, Node, Role, Status, TextBoxLook, Typing};
pub use storage::{Durability, SIZE_LIMIT, Storage};

/// Samples a second in every sound.
pub const SAMPLE_RATE: u32 = 44_100;

/// What the command line or the address asks for, not yet checked, and where the save is.
pub struct Startup {
    pub options: Vec<(String, String)>,
    pub storage: Box<dyn Storage>,
    pub errand: Option<Errand>,
}

/// How far an atlas has come.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub enum Arrival {
    /// This part of it, from 0 to 1, has been downloaded.
    Coming(f32),
    /// The download has failed, and will be tried again.
    Failed,
    Here,
}

/// What an exported save is called.
const EXPORT_NAME: &str = "sink-or-swarm-save.json";

/// Work that the command line asks for in place of a game, with the means to reach its file.
#[allow(clippy::type_complexity)]
pub enum Errand {
    Export(Box<dyn FnOnce(&str) -> Result<(), String>>),
    Import(Box<dyn FnOnce() -> Result<Vec<u8>, String>>),
}

/// A line of text as premultiplied RGBA pixels, with its baseline 70% of the way down.
pub struct Lettering {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}
