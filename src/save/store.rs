//! Keeps the save in play and the one in storage in step, and never writes over what it could not read.

use super::format::{Document, Unusable};
use super::kept::{Kept, Reason};
use super::vault::Vault;
use super::{Save, pages};
use crate::platform::{Durability, Storage};
use crate::rules::calendar::Moment;

/// An old save of more bytes than this takes so long to update that, once that has failed, it is
/// tried again only now and then, and not at every move.
const LARGE_HEAD: usize = 100_000;
const SECONDS_BETWEEN_TRIES: u64 = 30;
const IS_NEWER: &str = "the stored save is from a newer version, and is left as it is";

pub struct Store {
    vault: Vault,
    save: Save,
    stored: Stored,
    /// Why changes are not being stored, while they are not.
    trouble: Option<String>,
    news: Vec<String>,
    failed_at: Option<Moment>,
    has_asked_to_persist: bool,
}

/// What may be done with the save that is in storage.
#[derive(Clone, Copy, PartialEq)]
enum Stored {
    Writable,
    /// It may be written over once it has been set aside.
    ToSetAside(Reason),
    /// It must stay as it is, so changes last only until the game closes.
    Newer,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>, now: Moment) -> Store {
        let mut store = Store {
            vault: Vault { storage, seen: None, now },
            save: Save::default(),
            stored: Stored::Writable,
            trouble: None,
            news: Vec::new(),
            failed_at: None,
            has_asked_to_persist: false,
        };
        store.refresh();
        store
    }

    /// Reads what is stored, and changes none of it.
    pub fn peek(storage: Box<dyn Storage>) -> Result<Option<Save>, String> {
        let _lock = storage.lock();
        let vault = Vault { storage, seen: None, now: Moment::default() };
        let Some(head) = vault.read_head()? else { return Ok(None) };
        let save = vault.read(&head).map_err(|unusable| unusable.cause())?;
        Ok(Some(save))
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn set_clock(&mut self, now: Moment) {
        self.vault.now = now;
    }

    /// Makes a change and stores it. The change is applied to what is stored at this moment, so
    /// two tabs add to each other's records and monsters.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Save) -> T) -> T {
        let _lock = self.vault.storage.lock();
        let may_write = self.catch_up();
        let outcome = change(&mut self.save);
        if may_write && !self.is_too_soon_to_try_again() {
            self.write();
        }
        outcome
    }

    fn is_too_soon_to_try_again(&self) -> bool {
        let Some(failed_at) = self.failed_at else { return false };
        self.vault.seen_head().len() > LARGE_HEAD
            && self.stored != Stored::Writable
            && self.vault.now.0.abs_diff(failed_at.0) < SECONDS_BETWEEN_TRIES
    }

    /// Takes in what another window has stored.
    pub fn refresh(&mut self) {
        let _lock = self.vault.storage.lock();
        let may_write = self.catch_up();
        if may_write && self.stored != Stored::Writable {
            self.write();
        }
    }

    /// Puts a save from a file in this one's place. This one is set aside, unless it is blank.
    pub fn import(&mut self, save: Save) -> Result<(), String> {
        let _lock = self.vault.storage.lock();
        self.replace(save, Reason::Import)
    }

    /// Puts a kept save in this one's place, which is set aside in its turn.
    pub fn restore(&mut self, kept: &Kept) -> Result<(), String> {
        let _lock = self.vault.storage.lock();
        let save = self.vault.read_kept(kept)?;
        self.replace(save, Reason::Restore)?;
        // The copy from before an update is the only one that the earlier release can open.
        if !matches!(kept.reason, Reason::Update { .. }) && self.trouble.is_none() {
            let _ = self.vault.delete(kept);
        }
        Ok(())
    }

    fn replace(&mut self, mut save: Save, reason: Reason) -> Result<(), String> {
        let may_write = self.catch_up();
        if self.stored == Stored::Newer {
            return Err(IS_NEWER.into());
        }
        // Where storage is blocked, an import is the only way to play on from an earlier day.
        if !may_write {
            pages::unbind(&mut save);
            self.save = save;
            return Ok(());
        }
        if self.trouble.is_some() || self.stored != Stored::Writable {
            self.try_to_write()?;
        }
        if save != self.save {
            let is_blank = self.save == Save::default();
            let set_aside = if is_blank { None } else { Some(reason) };
            self.vault.write(&mut save, set_aside)?;
            self.save = save;
        }
        Ok(())
    }

    /// The saves that have been set aside, the latest first.
    pub fn kept(&self) -> Vec<Kept> {
        self.vault.kept().unwrap_or_default()
    }

    pub fn read_kept(&self, kept: &Kept) -> Result<Save, String> {
        self.vault.read_kept(kept)
    }

    pub fn export_kept(&self, kept: &Kept) -> Result<Vec<u8>, String> {
        self.vault.export_kept(kept)
    }

    /// Deletes a kept save. What could not be stored for want of room is then tried again.
    pub fn delete_kept(&mut self, kept: &Kept) -> Result<(), String> {
        let _lock = self.vault.storage.lock();
        let may_write = self.catch_up();
        if self.stored == Stored::Newer {
            // Its pages might be taken for unused ones.
            return Err(IS_NEWER.into());
        }
        self.vault.delete(kept)?;
        pages::trust_only(self.vault.seen_head(), &mut self.save);
        if may_write && self.trouble.is_some() {
            self.write();
        }
        Ok(())
    }

    /// Returns whether storage may be written.
    fn catch_up(&mut self) -> bool {
        match self.vault.read_head() {
            Err(why) => {
                self.cannot_save(&why);
                return false;
            }
            Ok(head) if head == self.vault.seen => {}
            Ok(head) => self.take_in(head),
        }
        self.stored != Stored::Newer
    }

    /// Reads a head that this window has not seen before.
    fn take_in(&mut self, head: Option<Vec<u8>>) {
        let was_up_to_date = self.vault.seen.is_some() && self.stored == Stored::Writable;
        self.vault.seen = head;
        pages::trust_only(self.vault.seen_head(), &mut self.save);
        self.stored = Stored::Writable;
        if self.vault.seen.is_none() {
            return;
        }
        let Some(mut found) = self.read_what_can_be_used() else { return };
        if was_up_to_date && self.stored != Stored::Writable {
            // An old tab or a stray write has gone over the save. This window has the better one.
            self.save.absorb(&found);
            return;
        }
        if self.trouble.is_some() {
            found.absorb(&self.save);
        }
        self.save = found;
    }

    /// Reads as much of the stored save as it can, and tells the player about the rest.
    fn read_what_can_be_used(&mut self) -> Option<Save> {
        match self.read_stored() {
            Ok(save) => Some(save),
            Err(Unusable::Newer) => {
                self.stored = Stored::Newer;
                self.cannot_save(
                    "your save is from a newer version, and is left as it is. Reload to update",
                );
                None
            }
            Err(Unusable::Damaged(cause)) => {
                self.report_damage("Your save", &cause);
                None
            }
            Err(Unusable::Partly { cause, rest }) => {
                self.report_damage("Part of your save", &cause);
                Some(*rest)
            }
        }
    }

    /// One of an earlier version is marked to be set aside.
    fn read_stored(&mut self) -> Result<Save, Unusable> {
        let head = Document::parse(self.vault.seen_head())?;
        if head.is_old() {
            self.stored = Stored::ToSetAside(Reason::Update { version: head.version });
        }
        pages::read(head, &mut self.save, self.vault.storage.as_ref())
    }

    fn report_damage(&mut self, what: &str, cause: &str) {
        self.stored = Stored::ToSetAside(Reason::Unreadable);
        self.news.push(format!("{what} could not be read: {cause}."));
    }

    fn write(&mut self) {
        if let Err(why) = self.try_to_write() {
            self.failed_at = Some(self.vault.now);
            self.cannot_save(&why);
        }
    }

    fn try_to_write(&mut self) -> Result<(), String> {
        let set_aside = match self.stored {
            Stored::ToSetAside(reason) => Some(reason),
            Stored::Writable | Stored::Newer => None,
        };
        self.vault.write(&mut self.save, set_aside)?;
        if set_aside == Some(Reason::Unreadable) {
            self.news
                .push("The damaged save is kept untouched, under Old saves in Settings.".into());
        }
        self.stored = Stored::Writable;
        self.failed_at = None;
        self.trouble = None;
        Ok(())
    }

    /// Tells the player once, however many changes fail after this one.
    fn cannot_save(&mut self, why: &str) {
        if self.trouble.is_some() {
            return;
        }
        let advice = if self.stored == Stored::Newer || self.kept().is_empty() {
            "You can still play."
        } else {
            "Old saves, in Settings, can be deleted to make room."
        };
        let message = format!("The game cannot save: {why}. {advice}");
        self.news.push(message.clone());
        self.trouble = Some(message);
    }

    /// Nothing can be read or written, so no save can be set aside.
    pub fn is_blocked(&self) -> bool {
        self.vault.read_head().is_err()
    }

    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// What the player should be told, and has not been yet.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    /// Asks once in a visit, and only when there is something to lose: some browsers ask the player.
    pub fn ask_to_persist(&mut self) {
        if !self.has_asked_to_persist && self.save.counts().iter().any(|count| count.number > 0) {
            self.has_asked_to_persist = true;
            self.vault.storage.ask_to_persist();
        }
    }

    pub fn durability(&self) -> Durability {
        self.vault.storage.durability()
    }
}
