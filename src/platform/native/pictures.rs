//! Saving a picture as a PNG file, where the player will look for it.

use super::files::named;
use macroquad::texture::Image;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Returns where the file went.
pub(super) fn save(name: &str, image: &Image) -> Result<String, String> {
    let path = save_in(&folder(), name, image)?;
    Ok(path.display().to_string())
}

/// The first that exists of the player's pictures, downloads and home.
fn folder() -> PathBuf {
    let Some(folders) = directories::UserDirs::new() else { return ".".into() };
    let mut choices = [folders.picture_dir(), folders.download_dir()].into_iter().flatten();
    choices.find(|folder| folder.is_dir()).unwrap_or(folders.home_dir()).into()
}

fn save_in(folder: &Path, name: &str, image: &Image) -> Result<PathBuf, String> {
    let contents = encode(image).map_err(|error| error.to_string())?;
    let mut path = folder.join(format!("{name}.png"));
    let mut number = 1;
    loop {
        match write_new(&path, &contents) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            outcome => return named(&path, outcome).map(|()| path),
        }
        path = folder.join(format!("{name}-{number}.png"));
    }
}

/// It never replaces a file, and leaves none behind if it fails.
fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(contents);
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(path);
    }
    written
}

fn encode(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let mut contents = Vec::new();
    let mut encoder = png::Encoder::new(&mut contents, image.width.into(), image.height.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Default);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.bytes)?;
    writer.finish()?;
    Ok(contents)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn red_over_blue() -> Image {
        Image { bytes: vec![255, 0, 0, 255, 0, 0, 255, 255], width: 1, height: 2 }
    }

    #[test]
    fn a_picture_is_a_png_of_the_same_pixels() {
        let folder = tempfile::tempdir().unwrap();
        let path = save_in(folder.path(), "poster", &red_over_blue()).unwrap();
        let read = Image::from_file_with_format(&fs::read(path).unwrap(), None).unwrap();
        assert_eq!([read.width, read.height], [1, 2]);
        assert_eq!(read.bytes, red_over_blue().bytes);
    }

    #[test]
    fn a_picture_replaces_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let earlier = folder.path().join("poster.png");
        fs::write(&earlier, "someone's own").unwrap();
        for name in ["poster-2.png", "poster-3.png"] {
            let path = save_in(folder.path(), "poster", &red_over_blue());
            assert_eq!(path, Ok(folder.path().join(name)));
        }
        assert_eq!(fs::read_to_string(earlier).unwrap(), "someone's own");
    }

    #[test]
    fn a_failure_names_the_file_and_the_reason() {
        let folder = tempfile::tempdir().unwrap();
        let why = save_in(&folder.path().join("gone"), "poster", &red_over_blue()).unwrap_err();
        assert!(why.ends_with("poster.png: entity not found"), "{why}");
    }
}
