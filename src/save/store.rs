//! Keeps the save and its storage in step, and never writes over what it could not read.

use super::Save;
use super::format::{self, SIZE_LIMIT, Unusable};
use crate::platform::Storage;

/// The cause of damage may quote the file, so it is cut to this many characters.
const CAUSE_LIMIT: usize = 100;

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

    /// Takes in what another window has stored. Returns whether storage may be written.
    pub fn refresh(&mut self) -> bool {
        match self.storage.read(SIZE_LIMIT) {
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
        let (cause, rest) = match unusable {
            Unusable::Newer => {
                self.hands_off = true;
                return self.cannot_save("your save is from a newer version, and is left as it is");
            }
            Unusable::Damaged(cause) => (cause, None),
            Unusable::Partly(cause, rest) => (cause, Some(*rest)),
        };
        let cause: String = cause.chars().take(CAUSE_LIMIT).collect();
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
        match self.storage.write(&text) {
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
