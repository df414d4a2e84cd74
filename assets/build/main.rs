//! The build script: packs the art into atlases, draws the icons and finds the sound library.

mod alsa;
mod atlas;
mod drawing;
mod icons;
mod palette;

use std::{env, error::Error, path::PathBuf};

type Outcome<T> = Result<T, Box<dyn Error>>;

const ICON: &str = "web/root/icon.svg";

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=assets/art");
    println!("cargo::rerun-if-changed={ICON}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    atlas::pack_all("assets/art".as_ref(), &out)?;
    icons::draw(ICON.as_ref(), &out)?;
    alsa::link(&out)
}
