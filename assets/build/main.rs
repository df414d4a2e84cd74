//! The build script: packs the art into one atlas and finds the sound library.

mod alsa;
mod atlas;
mod palette;

use std::{env, error::Error, path::PathBuf};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=assets/art");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    atlas::pack("assets/art".as_ref(), &out)?;
    alsa::link(&out)
}
