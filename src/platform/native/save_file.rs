//! The save as a file that is always whole.

use super::files::{named, read_up_to, write_whole};
use crate::platform::{Slot, Storage};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct SaveFile {
    folder: Option<PathBuf>,
}

impl SaveFile {
    pub fn new(folder: Option<PathBuf>) -> SaveFile {
        let usual = || directories::ProjectDirs::from("", "", "sink-or-swarm");
        SaveFile { folder: folder.or_else(|| Some(usual()?.data_dir().to_owned())) }
    }

    /// Runs `work` on the folder and the slot's path, and names the path in any error.
    fn with<T>(
        &self,
        slot: Slot,
        work: impl FnOnce(&Path, &Path) -> io::Result<T>,
    ) -> Result<T, String> {
        let folder = self.folder.as_deref().ok_or("there is no home folder; use --data-dir")?;
        let path = folder.join(format!("{}.json", slot.name()));
        named(&path, work(folder, &path))
    }
}

impl Storage for SaveFile {
    fn read(&self, slot: Slot, limit: usize) -> Result<Option<Vec<u8>>, String> {
        self.with(slot, |_, path| match read_up_to(path, limit) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some),
        })
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), String> {
        self.with(slot, |folder, path| {
            fs::create_dir_all(folder).and_then(|()| write_whole(path, text))
        })
    }

    fn set_aside(&mut self) -> Result<String, String> {
        self.with(Slot::Save, |folder, path| {
            let mut names = (1..).map(|n| folder.join(format!("save.unreadable-{n}.json")));
            let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
            fs::copy(path, &free)?;
            Ok(free.display().to_string())
        })
    }
}
