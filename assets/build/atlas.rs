//! Packs each folder of `assets/art` into an atlas, and lists the atlases and their sprites as Rust.

use crate::Outcome;
use crate::drawing::{CLEAR, Drawing, variant_name};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

/// An atlas is the first of these that holds its sprites. WebGL makes mipmaps only for powers of two.
const SIZES: [[usize; 2]; 4] = [[1024, 512], [1024, 1024], [2048, 1024], [2048, 2048]];
/// Each sprite's edge is repeated this far, so that tiles show no seam when scaled down.
const BLEED: i32 = 4;
/// One draw call reads every atlas and the sheet of letters, and WebGL promises eight textures.
const MOST_ATLASES: usize = 7;

/// The lines of Rust that describe what has been packed.
#[derive(Default)]
struct Lists {
    atlases: String,
    sizes: String,
    files: String,
    sprites: String,
    regions: String,
}

pub fn pack_all(art: &Path, out: &Path) -> Outcome<()> {
    let mut folders = entries(art)?;
    folders.retain(|path| path.is_dir());
    if folders.len() > MOST_ATLASES {
        return Err(format!("there can be no more than {MOST_ATLASES} atlases").into());
    }
    // The site takes every file here, so none may be left from an earlier build.
    let files = out.join("atlases");
    if files.exists() {
        fs::remove_dir_all(&files)?;
    }
    fs::create_dir(&files)?;

    let mut lists = Lists::default();
    for folder in folders {
        pack(&folder, &files, &mut lists)?;
    }
    let Lists { atlases, sizes, files, sprites, regions } = lists;
    let source = format!(
        "/// A sheet of sprites, named after its folder in `assets/art`.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, IntoStaticStr)]\n\
         #[strum(serialize_all = \"kebab-case\")]\n\
         pub enum Atlas {{\n{atlases}}}\n\n\
         static ATLAS_SIZES: &[[u32; 2]] = &[\n{sizes}];\n\n\
         /// A picture in an atlas, named after its file.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
         pub enum Sprite {{\n{sprites}}}\n\n\
         #[allow(clippy::approx_constant)]\n\
         static REGIONS: &[Region] = &[\n{regions}];\n"
    );
    fs::write(out.join("sprites.rs"), source)?;
    fs::write(out.join("atlas_files.rs"), format!("&[\n{files}]\n"))?;
    Ok(())
}

fn pack(folder: &Path, files: &Path, lists: &mut Lists) -> Outcome<()> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let atlas = variant_name(folder);
    let drawings = draw_all(folder)?;
    let Some(([width, height], cells)) = find_places(&drawings) else {
        return Err(format!("the atlas {name} is full: move some sprites to another").into());
    };

    let mut pixels = vec![CLEAR; width * height];
    for crunch::PackedItem { data: drawing, rect } in cells {
        for y in 0..rect.h {
            for x in 0..rect.w {
                let color = drawing.color(x as i32 - BLEED, y as i32 - BLEED);
                pixels[(rect.y + y) * width + rect.x + x] = color;
            }
        }
        let uv = [
            (rect.x as f32 + BLEED as f32) / width as f32,
            (rect.y as f32 + BLEED as f32) / height as f32,
            drawing.inked.width() as f32 / width as f32,
            drawing.inked.height() as f32 / height as f32,
        ];
        let canvas = drawing.canvas;
        let inked = drawing.inked_in_units();
        writeln!(lists.sprites, "    {},", drawing.name)?;
        writeln!(lists.regions, "    Region::new(Atlas::{atlas}, {canvas:?}, {inked:?}, {uv:?}),")?;
    }

    writeln!(lists.atlases, "    {atlas},")?;
    writeln!(lists.sizes, "    [{width}, {height}],")?;
    writeln!(lists.files, "    ({name:?}, include_bytes!(\"atlases/{name}.webp\")),")?;
    crate::palette::write(&pixels, width, &files.join(format!("{name}.webp")))
}

/// The size of the atlas, and where each drawing goes in it.
fn find_places(drawings: &[Drawing]) -> Option<([usize; 2], Vec<crunch::PackedItem<&Drawing>>)> {
    let padded = |pixels: u32| pixels as usize + 2 * BLEED as usize;
    for [width, height] in SIZES {
        let items = drawings.iter().map(|drawing| {
            let across = padded(drawing.inked.width());
            let down = padded(drawing.inked.height());
            crunch::Item::new(drawing, across, down, crunch::Rotation::None)
        });
        if let Ok(cells) = crunch::pack(crunch::Rect::of_size(width, height), items) {
            return Some(([width, height], cells));
        }
    }
    None
}

/// Every SVG in a folder, and in the folders inside it.
fn draw_all(folder: &Path) -> Outcome<Vec<Drawing>> {
    let mut drawings = Vec::new();
    for path in entries(folder)? {
        if path.is_dir() {
            drawings.extend(draw_all(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "svg") {
            let drawing = Drawing::from_file(&path);
            drawings.push(drawing.map_err(|why| format!("{}: {why}", path.display()))?);
        }
    }
    Ok(drawings)
}

/// In order of name, so that every build packs alike.
fn entries(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}
