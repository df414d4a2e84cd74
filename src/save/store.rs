//! Keeps the save and its storage in step, and never writes over what it could not read.

use super::Save;
use super::format::{self, SIZE_LIMIT, Unusable};
use crate::platform::{Slot, Storage};

pub struct Store {
    storage: Box<dyn Storage>,
    save: Save,
    /// The bytes last read or written. Any others come from another window.
    seen: Option<Vec<u8>>,
    /// What is stored must stay as it is, so changes last only until the game closes.
    hands_off: bool,
    /// Why changes are not being stored, while they are not.
    trouble: Option<String>,
    news: Vec<String>,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let (save, seen, hands_off, trouble, news) = Default::default();
        let mut store = Store { storage, save, seen, hands_off, trouble, news };
        store.refresh();
        store
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Makes a change and stores it. The change is applied to what is stored at this moment, so
    /// two tabs add to each other's records and monsters.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Save) -> T) -> T {
        let readable = self.refresh();
        let outcome = change(&mut self.save);
        if readable {
            self.write();
        }
        outcome
    }

    /// Reads what is stored, and touches nothing.
    pub fn peek(storage: &dyn Storage) -> Result<Save, String> {
        storage
            .read(Slot::Save, SIZE_LIMIT)?
            .map_or(Ok(Save::default()), |bytes| format::read_import(&bytes))
    }

    /// Puts another save in this one's place. Returns this one, which is also kept in storage.
    pub fn replace(&mut self, save: Save) -> Result<Save, String> {
        let is_writable = self.refresh();
        if self.hands_off {
            return Err(
                "the stored save is from a newer version or cannot be read, and is left as it is"
                    .into(),
            );
        } else if is_writable && save != self.save {
            // In this order, no save is ever only in memory.
            let earlier = self.before_import().map(|earlier| format::write(&earlier));
            earlier.iter().try_for_each(|earlier| self.storage.write(Slot::Earlier, earlier))?;
            self.storage.write(Slot::BeforeImport, &format::write(&self.save))?;
            let text = format::write(&save);
            if let Err(why) = self.storage.write(Slot::Save, &text) {
                earlier
                    .iter()
                    .try_for_each(|earlier| self.storage.write(Slot::BeforeImport, earlier))?;
                return Err(why);
            }
            (self.seen, self.trouble) = (Some(text.into_bytes()), None);
        }
        Ok(std::mem::replace(&mut self.save, save))
    }

    /// The save that the latest import replaced.
    pub fn before_import(&self) -> Option<Save> {
        format::read(&self.storage.read(Slot::BeforeImport, SIZE_LIMIT).ok()??).ok()
    }

    /// Takes in what another window has stored. Returns whether storage may be written.
    pub fn refresh(&mut self) -> bool {
        match self.storage.read(Slot::Save, SIZE_LIMIT) {
            Err(why) => {
                self.cannot_save(&why);
                return false;
            }
            Ok(stored) if stored == self.seen => {}
            Ok(stored) => {
                (self.seen, self.hands_off) = (stored, false);
                match self.seen.as_deref().map(format::read) {
                    None => {}
                    Some(Ok(mut save)) => {
                        if self.trouble.is_some() {
                            save.absorb(&self.save);
                        }
                        self.save = save;
                    }
                    Some(Err(unusable)) => self.protect(unusable),
                }
            }
        }
        !self.hands_off
    }

    fn protect(&mut self, unusable: Unusable) {
        let cause = unusable.cause();
        let rest = match unusable {
            Unusable::Newer => {
                self.hands_off = true;
                return self.cannot_save("your save is from a newer version, and is left as it is");
            }
            Unusable::Damaged(_) => None,
            Unusable::Partly(_, rest) => Some(*rest),
        };
        let what = if rest.is_some() { "A game in progress in your save" } else { "Your save" };
        self.save = rest.unwrap_or_else(|| self.save.clone());
        match self.storage.set_aside() {
            Ok(name) => {
                self.news.push(format!(
                    "{what} could not be read ({cause}). The save is kept untouched as {name}."
                ));
                self.write();
            }
            Err(why) => {
                self.hands_off = true;
                self.cannot_save(&format!("the old save could not be read ({cause}), and {why}"));
            }
        }
    }

    fn write(&mut self) {
        let text = format::write(&self.save);
        if self.seen.as_deref() == Some(text.as_bytes()) {
            return;
        }
        match self.storage.write(Slot::Save, &text) {
            Ok(()) => (self.seen, self.trouble) = (Some(text.into_bytes()), None),
            Err(why) => self.cannot_save(&why),
        }
    }

    /// Tells the player once, however many changes fail after this one.
    fn cannot_save(&mut self, why: &str) {
        if self.trouble.is_none() {
            let message = format!("The game cannot save: {why}. You can still play.");
            self.news.push(message.clone());
            self.trouble = Some(message);
        }
    }

    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// What the player should be told, and has not been yet.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }
}
