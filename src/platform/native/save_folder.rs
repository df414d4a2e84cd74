//! The save as a folder of JSON files, each of which is always whole.

use super::files::{named, read_up_to_limit, write_whole};
use crate::platform::Storage;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct SaveFolder {
    folder: Option<PathBuf>,
}

impl SaveFolder {
    /// With no folder given, it is the platform's usual one.
    pub fn new(folder: Option<PathBuf>) -> SaveFolder {
        SaveFolder { folder: folder.or_else(usual_folder) }
    }

    fn folder(&self) -> Result<&Path, String> {
        self.folder.as_deref().ok_or("there is no home folder; use --data-dir".into())
    }

    fn path(&self, name: &str) -> Result<PathBuf, String> {
        Ok(self.folder()?.join(format!("{name}.json")))
    }
}

fn usual_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "sink-or-swarm")?;
    Some(folders.data_dir().to_owned())
}

impl Storage for SaveFolder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path(name)?;
        match read_up_to_limit(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => named(&path, bytes).map(Some),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        let path = self.path(name)?;
        named(&path, fs::create_dir_all(self.folder()?))?;
        named(&path, write_whole(&path, text.as_bytes()))
    }

    fn copy(&mut self, from: &str, to: &str) -> Result<(), String> {
        let from = self.path(from)?;
        let to = self.path(to)?;
        let original = named(&from, File::open(&from))?;
        named(&to, write_whole(&to, original))
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        let path = self.path(name)?;
        match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => named(&path, outcome),
        }
    }

    fn names(&self) -> Result<Vec<String>, String> {
        let folder = self.folder()?;
        let entries = match fs::read_dir(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => named(folder, entries)?,
        };
        let mut names = Vec::new();
        for entry in entries {
            let file_name = named(folder, entry)?.file_name();
            if let Some(name) = file_name.to_string_lossy().strip_suffix(".json") {
                names.push(name.to_owned());
            }
        }
        Ok(names)
    }

    fn lock(&self) -> Option<File> {
        // With no save there is nothing to guard, and a mistyped folder must be left as it is.
        let save = self.path("save").ok()?;
        if !save.exists() {
            return None;
        }
        let file = File::create(save.with_extension("lock")).ok()?;
        file.lock().ok()?;
        Some(file)
    }
}
