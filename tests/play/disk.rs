//! Storage in memory, which can fill up or be cut off. Clones share it, as two tabs do.

use serde_json::Value;
use sink_or_swarm::platform::{Durability, Storage};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

#[derive(Clone, Default)]
pub struct Disk(pub Rc<RefCell<Contents>>);

#[derive(Clone, Default)]
pub struct Contents {
    pub files: BTreeMap<String, Vec<u8>>,
    pub is_full: bool,
    /// The most bytes that it holds, as a browser counts them: once a write is done.
    pub quota: Option<usize>,
    /// After so many more writes and removals it takes none, as if the game had been killed.
    pub steps_left: Option<usize>,
    pub bytes_moved: usize,
    pub is_persistent: bool,
}

impl Disk {
    pub fn holding(save: impl Into<Vec<u8>>) -> Disk {
        let disk = Disk::default();
        disk.put("save", save);
        disk
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.0.borrow_mut().files.insert(name.into(), bytes.into());
    }

    /// Another disk with the same files.
    pub fn twin(&self) -> Disk {
        Disk(Rc::new(RefCell::new(Contents { files: self.files(), ..Contents::default() })))
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.0.borrow().files.clone()
    }

    /// What is stored under the names that begin so.
    pub fn all(&self, start: &str) -> Vec<Vec<u8>> {
        let files = self.files().into_iter();
        files.filter(|(name, _)| name.starts_with(start)).map(|(_, bytes)| bytes).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.0.borrow().files["save"]).unwrap()
    }
}

impl Contents {
    fn take_a_step(&mut self) -> Result<(), String> {
        if let Some(steps) = &mut self.steps_left {
            *steps = steps.checked_sub(1).ok_or("killed")?;
        }
        Ok(())
    }

    fn store(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), String> {
        self.take_a_step()?;
        let others = self.files.iter().filter(|(other, _)| *other != name);
        let total = bytes.len() + others.map(|(_, bytes)| bytes.len()).sum::<usize>();
        if self.is_full || self.quota.is_some_and(|quota| total > quota) {
            return Err("the disk is full".into());
        }
        self.bytes_moved += bytes.len();
        self.files.insert(name.into(), bytes);
        Ok(())
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let mut contents = self.0.borrow_mut();
        let bytes = contents.files.get(name).cloned();
        contents.bytes_moved += bytes.as_ref().map_or(0, Vec::len);
        Ok(bytes)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.0.borrow_mut().store(name, text.into())
    }

    fn copy(&mut self, from: &str, to: &str) -> Result<(), String> {
        let bytes = self.read(from)?.unwrap();
        self.0.borrow_mut().store(to, bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        let mut contents = self.0.borrow_mut();
        contents.take_a_step()?;
        contents.files.remove(name);
        Ok(())
    }

    fn names(&self) -> Result<Vec<String>, String> {
        Ok(self.0.borrow().files.keys().cloned().collect())
    }

    fn ask_to_persist(&mut self) {
        self.0.borrow_mut().is_persistent = true;
    }

    fn durability(&self) -> Durability {
        if self.0.borrow().is_persistent { Durability::Persistent } else { Durability::Evictable }
    }
}
