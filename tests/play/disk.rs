//! Storage in memory, which can fill up or be cut off. Clones share it, as two tabs do.

use serde_json::Value;
use sink_or_swarm::platform::{Durability, Storage};
use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Disk {
    shared: Rc<RefCell<Contents>>,
}

#[derive(Clone, Default)]
pub struct Contents {
    pub files: BTreeMap<String, Vec<u8>>,
    pub is_full: bool,
    /// The most bytes that it holds, as a browser counts them: once a write is done.
    pub quota: Option<usize>,
    /// After so many more writes and removals it takes none, as if the game had been killed.
    pub steps_left: Option<usize>,
    bytes_moved: usize,
    pub is_persistent: bool,
}

impl Disk {
    pub fn holding(save: impl Into<Vec<u8>>) -> Disk {
        let disk = Disk::default();
        disk.put("save", save);
        disk
    }

    pub fn contents(&self) -> RefMut<'_, Contents> {
        self.shared.borrow_mut()
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.contents().files.insert(name.into(), bytes.into());
    }

    /// Another disk with the same files.
    pub fn twin(&self) -> Disk {
        let twin = Disk::default();
        twin.contents().files = self.files();
        twin
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.contents().files.clone()
    }

    /// What is stored under the names that begin so.
    pub fn all(&self, start: &str) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        for (name, bytes) in self.files() {
            if name.starts_with(start) {
                found.push(bytes);
            }
        }
        found
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.contents().files["save"]).unwrap()
    }

    /// The bytes that have been read or written since this was last asked.
    pub fn take_bytes_moved(&self) -> usize {
        std::mem::take(&mut self.contents().bytes_moved)
    }
}

impl Contents {
    fn take_a_step(&mut self) -> Result<(), String> {
        match self.steps_left {
            Some(0) => return Err("killed".into()),
            Some(steps) => self.steps_left = Some(steps - 1),
            None => {}
        }
        Ok(())
    }

    fn has_room_for(&self, name: &str, size: usize) -> bool {
        if self.is_full {
            return false;
        }
        let Some(quota) = self.quota else { return true };
        let used: usize = self.files.values().map(Vec::len).sum();
        let replaced = self.files.get(name).map_or(0, Vec::len);
        used - replaced + size <= quota
    }

    fn store(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), String> {
        self.take_a_step()?;
        if !self.has_room_for(name, bytes.len()) {
            return Err("the disk is full".into());
        }
        self.bytes_moved += bytes.len();
        self.files.insert(name.into(), bytes);
        Ok(())
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let mut contents = self.contents();
        let bytes = contents.files.get(name).cloned();
        contents.bytes_moved += bytes.as_ref().map_or(0, Vec::len);
        Ok(bytes)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.contents().store(name, text.into())
    }

    fn copy(&mut self, from: &str, to: &str) -> Result<(), String> {
        let bytes = self.read(from)?.unwrap();
        self.contents().store(to, bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        let mut contents = self.contents();
        contents.take_a_step()?;
        contents.files.remove(name);
        Ok(())
    }

    fn names(&self) -> Result<Vec<String>, String> {
        Ok(self.contents().files.keys().cloned().collect())
    }

    fn ask_to_persist(&mut self) {
        self.contents().is_persistent = true;
    }

    fn durability(&self) -> Durability {
        if self.contents().is_persistent { Durability::Persistent } else { Durability::Evictable }
    }
}
