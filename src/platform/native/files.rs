//! The save as a file to carry. There is no file dialog, so the window uses one agreed path.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

static IS_ASKED_FOR: AtomicBool = AtomicBool::new(false);

/// Reads a file, but no further than shows that it is over `limit`.
pub(super) fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file whole, or not at all.
pub(super) fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    // Where the path is a link, the file behind it is replaced and the link stays.
    let path = std::fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    if path.exists() && !path.is_file() {
        return std::fs::write(path, text);
    }
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

pub(super) fn named<T>(path: &Path, outcome: io::Result<T>) -> Result<T, String> {
    outcome.map_err(|error| format!("{}: {}", path.display(), error.kind()))
}

fn carried() -> PathBuf {
    let folders = directories::UserDirs::new();
    let folder =
        folders.as_ref().map(|folders| folders.download_dir().unwrap_or(folders.home_dir()));
    folder.unwrap_or(Path::new(".")).join(crate::platform::EXPORT_NAME)
}

/// Returns where the file went.
pub fn export(text: &str) -> Result<String, String> {
    let path = carried();
    named(&path, write_whole(&path, text)).map(|()| path.display().to_string())
}

/// The answer comes from [`Host::take_file`](super::Host::take_file).
pub fn ask_for_file() {
    IS_ASKED_FOR.store(true, Ordering::Relaxed);
}

pub(super) fn take_file(limit: usize) -> Option<Result<Vec<u8>, String>> {
    let read = || {
        named(&carried(), read_up_to(&carried(), limit))
            .map_err(|why| format!("{why}. Put the file there, or use --import"))
    };
    IS_ASKED_FOR.swap(false, Ordering::Relaxed).then(read)
}
