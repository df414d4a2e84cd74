//! The save as a file that is always whole.

use crate::platform::Storage;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub struct SaveFile {
    folder: Option<PathBuf>,
}

impl SaveFile {
    pub fn new(folder: Option<PathBuf>) -> SaveFile {
        let usual = || directories::ProjectDirs::from("", "", "sink-or-swarm");
        SaveFile { folder: folder.or_else(|| Some(usual()?.data_dir().to_owned())) }
    }

    /// Runs `work` on the folder and the save's path, and names the path in any error.
    fn with<T>(&self, work: impl FnOnce(&Path, &Path) -> io::Result<T>) -> Result<T, String> {
        let folder = self.folder.as_deref().ok_or("there is no home folder; use --data-dir")?;
        let path = folder.join("save.json");
        work(folder, &path).map_err(|error| format!("{}: {}", path.display(), error.kind()))
    }
}

impl Storage for SaveFile {
    fn read(&self, limit: usize) -> Result<Option<Vec<u8>>, String> {
        self.with(|_, path| match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            file => {
                let mut bytes = Vec::new();
                file?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
                Ok(Some(bytes))
            }
        })
    }

    fn write(&mut self, text: &str) -> Result<(), String> {
        self.with(|folder, path| {
            fs::create_dir_all(folder)?;
            // Where the save is a link, the file behind it is replaced and the link stays.
            let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(folder))?;
            draft.write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(path)?;
            Ok(())
        })
    }

    fn set_aside(&mut self) -> Result<String, String> {
        self.with(|folder, path| {
            let mut names = (1..).map(|n| folder.join(format!("save.unreadable-{n}.json")));
            let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
            fs::copy(path, &free)?;
            Ok(free.display().to_string())
        })
    }
}
