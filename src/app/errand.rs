//! `--export` and `--import`, which need no window.

use crate::platform::{Errand, Storage};
use crate::save::{Store, format};

/// Returns a line to print, as the outcome or as the reason that nothing was done.
pub fn run(errand: Errand, storage: Box<dyn Storage>) -> Result<String, String> {
    match errand {
        Errand::Export(write) => {
            let save = Store::peek(storage.as_ref())
                .map_err(|why| format!("nothing was exported: {why}"))?;
            write(&format::write(&save)).map(|()| format!("Exported {}", save.summary()))
        }
        Errand::Import(read) => {
            let refusal = |why| format!("nothing was imported: {why}");
            let save = read(format::SIZE_LIMIT)
                .and_then(|bytes| format::read_import(&bytes))
                .map_err(refusal)?;
            let (new, mut store) = (save.summary(), Store::open(storage));
            let old = store
                .replace(save)
                .and_then(|old| store.trouble().map_or(Ok(old), |why| Err(why.into())))
                .map_err(refusal)?;
            let news: String =
                store.take_news().into_iter().map(|news| format!("\n{news}")).collect();
            let fate = match old == *store.save() {
                true => "That is what was stored already.".into(),
                false => format!(
                    "It replaced {}. Undo import, in Settings, brings that back.",
                    old.summary()
                ),
            };
            Ok(format!("Imported {new}.\n{fate}{news}"))
        }
    }
}
