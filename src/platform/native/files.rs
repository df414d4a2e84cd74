//! The save as a file to carry. There is no file dialog, so the window uses one agreed path.

use crate::platform::{EXPORT_NAME, SIZE_LIMIT};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

static IS_ASKED_FOR: AtomicBool = AtomicBool::new(false);

/// Reads a file, but no further than shows that it is over the limit.
pub(super) fn read_up_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file whole, or not at all.
pub(super) fn write_whole(path: &Path, mut contents: impl Read) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        // A pipe or a device, such as /dev/stdout, cannot be replaced.
        io::copy(&mut contents, &mut File::create(path)?)?;
        return Ok(());
    }
    // Where the path is a link, the file behind it is replaced and the link stays.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    io::copy(&mut contents, &mut draft)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Names the path in an error.
pub(super) fn named<T>(path: &Path, outcome: io::Result<T>) -> Result<T, String> {
    outcome.map_err(|error| format!("{}: {}", path.display(), error.kind()))
}

fn agreed_path() -> PathBuf {
    let Some(folders) = directories::UserDirs::new() else {
        return Path::new(".").join(EXPORT_NAME);
    };
    let folder = folders.download_dir().unwrap_or(folders.home_dir());
    folder.join(EXPORT_NAME)
}

/// Returns where the file went.
pub fn export(contents: &[u8]) -> Result<String, String> {
    let path = agreed_path();
    named(&path, write_beside_earlier(&path, contents))?;
    Ok(path.display().to_string())
}

/// The file that is there may be someone's only backup, so it stays under a numbered name.
fn write_beside_earlier(path: &Path, contents: &[u8]) -> io::Result<()> {
    if path.exists() && read_up_to_limit(path)? != contents {
        write_whole(&free_numbered_name(path), File::open(path)?)?;
    }
    write_whole(path, contents)
}

fn free_numbered_name(path: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let numbered = path.with_extension(format!("{number}.json"));
        if !numbered.exists() {
            return numbered;
        }
        number += 1;
    }
}

/// The answer comes from [`Host::take_file`](super::Host::take_file).
pub fn ask_for_file() {
    IS_ASKED_FOR.store(true, Ordering::Relaxed);
}

pub(super) fn take_file() -> Option<Result<Vec<u8>, String>> {
    let was_asked_for = IS_ASKED_FOR.swap(false, Ordering::Relaxed);
    if !was_asked_for {
        return None;
    }
    let path = agreed_path();
    let contents = named(&path, read_up_to_limit(&path));
    Some(contents.map_err(|why| format!("{why}. Put the file there, or use --import")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_from_the_window_keeps_each_earlier_one() {
        let folder = tempfile::tempdir().unwrap();
        for contents in ["first", "second", "second", "third"] {
            write_beside_earlier(&folder.path().join("save.json"), contents.as_bytes()).unwrap();
        }
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(read("save.1.json"), "first");
        assert_eq!(read("save.2.json"), "second");
        assert_eq!(read("save.json"), "third");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }
}
