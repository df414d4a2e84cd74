//! `--export` and `--import`, which need no window.

use crate::platform::{Errand, Storage};
use crate::rules::calendar::Moment;
use crate::save::{Save, Store, format};

/// Returns what to print, as the outcome or as the reason that nothing was done.
pub fn run(errand: Errand, storage: Box<dyn Storage>, now: Moment) -> Result<String, String> {
    match errand {
        Errand::Export(write) => {
            export(storage, write).map_err(|why| format!("nothing was exported: {why}"))
        }
        Errand::Import(read) => read()
            .and_then(|file| import(&file, storage, now))
            .map_err(|why| format!("nothing was imported: {why}")),
    }
}

fn export(
    storage: Box<dyn Storage>,
    write: impl FnOnce(&str) -> Result<(), String>,
) -> Result<String, String> {
    let save =
        Store::peek(storage)?.ok_or("there is no save in the data folder. Check --data-dir")?;
    write(&format::write_export(&save))?;
    Ok(format!("Exported {}", save.summary()))
}

fn import(file: &[u8], storage: Box<dyn Storage>, now: Moment) -> Result<String, String> {
    let save = format::read_import(file)?;
    let mut store = Store::open(storage, now);
    let mut lines = vec![format!("Imported {}.", save.summary())];
    if *store.save() == save {
        lines.push("That is what was stored already.".into());
    } else if *store.save() != Save::default() {
        let old = store.save().summary();
        lines.push(format!("It replaced {old}. Undo import, in Settings, brings that back."));
    }
    store.import(save)?;
    if let Some(trouble) = store.trouble() {
        return Err(trouble.into());
    }
    lines.extend(store.take_news());
    Ok(lines.join("\n"))
}
