//! Lets a Linux build link without ALSA's development package.
//!
//! The linker wants `libasound.so`, which only that package has, but the run-time library does
//! as well under that name. With neither, `cfg(speaker)` stays off and the game is silent.

use crate::Outcome;
use std::{env, fs, path::Path, path::PathBuf, process::Command};

pub fn link(out: &Path) -> Outcome<()> {
    println!("cargo::rustc-check-cfg=cfg(speaker)");
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        let Some(library) = run_time_library() else {
            return Ok(());
        };
        // The binary records the library's own name, so the copy is not needed to run it.
        fs::write(out.join("libasound.so"), fs::read(library)?)?;
        println!("cargo::rustc-link-search=native={}", out.display());
        println!("cargo::rustc-link-lib=asound");
    }
    println!("cargo::rustc-cfg=speaker");
    Ok(())
}

fn run_time_library() -> Option<PathBuf> {
    let linker = env::var("RUSTC_LINKER").unwrap_or_else(|_| "cc".into());
    let answer = Command::new(linker).arg("-print-file-name=libasound.so.2").output().ok()?;
    let printed = String::from_utf8(answer.stdout).ok()?;
    let path = PathBuf::from(printed.trim());
    if path.is_file() { Some(path) } else { None }
}
