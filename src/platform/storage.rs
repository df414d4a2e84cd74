//! Where the save is kept: texts under names, as files in a folder or keys in `localStorage`.

use serde::Deserialize;
use std::fs::File;

/// No file or stored text that is larger is read.
pub const SIZE_LIMIT: usize = 5_000_000;

/// An error is a short reason that a player can read.
pub trait Storage {
    /// The stored bytes, if there are any. It may stop reading once it has over [`SIZE_LIMIT`].
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Stores the text whole, or changes nothing.
    fn write(&mut self, name: &str, text: &str) -> Result<(), String>;

    /// Copies what is stored, whatever it is, whole or not at all.
    fn copy(&mut self, from: &str, to: &str) -> Result<(), String>;

    /// It is no error if there is nothing under the name.
    fn remove(&mut self, name: &str) -> Result<(), String>;

    fn names(&self) -> Result<Vec<String>, String>;

    /// Makes other processes wait until the file is dropped. A page has no such lock, but only one
    /// tab is played at a time, and a fight in any other is paused.
    fn lock(&self) -> Option<File> {
        None
    }

    /// Asks the browser not to delete the storage of its own accord.
    fn ask_to_persist(&mut self) {}

    fn durability(&self) -> Durability {
        Durability::OnDisk
    }
}

/// How likely the storage is to last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Durability {
    #[default]
    OnDisk,
    /// The browser has agreed to keep it until the player clears it.
    Persistent,
    /// The browser may delete it, as Safari does after a week without a visit.
    Evictable,
}
