//! The saves in storage: the one in use, and those set aside. Each step happens whole or not at all,
//! but for the copy in [`Vault::update_in_little_room`].

use super::format::{self, Document, Unusable};
use super::kept::{self, Kept, Reason};
use super::{Save, pages};
use crate::platform::{SIZE_LIMIT, Storage};
use crate::rules::calendar::Moment;
use serde_json::json;

/// The name of the save in use. Every release looks here, so an old tab finds a newer version
/// and keeps its hands off.
const HEAD: &str = "save";

pub(super) struct Vault {
    pub storage: Box<dyn Storage>,
    /// The head as it was last read or written. Any other comes from another window.
    pub seen: Option<Vec<u8>>,
    /// The date for a save that is set aside.
    pub now: Moment,
}

impl Vault {
    pub fn read_head(&self) -> Result<Option<Vec<u8>>, String> {
        self.storage.read(HEAD)
    }

    /// Empty if there is none.
    pub fn seen_head(&self) -> &[u8] {
        self.seen.as_deref().unwrap_or_default()
    }

    /// Makes `save` the one in use. With a reason, the one that is there is set aside first.
    pub fn write(&mut self, save: &mut Save, set_aside: Option<Reason>) -> Result<(), String> {
        let outcome = self.try_to_write(save, set_aside);
        if outcome.is_err() {
            if !self.is_head_illegible() {
                self.sweep();
            }
            pages::trust_only(self.seen_head(), save);
        }
        outcome
    }

    fn try_to_write(&mut self, save: &mut Save, set_aside: Option<Reason>) -> Result<(), String> {
        let head = pages::write(save, self.storage.as_mut())?;
        let old = self.seen_head();
        if old == head.as_bytes() {
            return Ok(());
        }
        let leaves_pages_unused = pages::has_dropped_any(old, &head);
        match set_aside {
            Some(reason) if self.seen.is_some() => self.supersede(&head, reason)?,
            _ => self.storage.write(HEAD, &head)?,
        }
        self.seen = Some(head.into_bytes());
        if leaves_pages_unused {
            self.sweep();
        }
        Ok(())
    }

    fn supersede(&mut self, head: &str, reason: Reason) -> Result<(), String> {
        let name = kept::next_name(reason, self.now, self.storage.as_ref())?;
        if self.is_head_illegible() {
            let pages = pages::stored(self.storage.as_ref())?;
            if !pages.is_empty() {
                self.storage.write(&kept::list_of_pages(&name), &json!(pages).to_string())?;
            }
        }
        match self.storage.copy(HEAD, &name) {
            Ok(()) => {}
            Err(_) if Document::parse(self.seen_head()).is_ok_and(|old| old.is_old()) => {
                return self.update_in_little_room(head, &name);
            }
            Err(why) => return Err(why),
        }
        let outcome = self.storage.write(HEAD, head);
        if outcome.is_err() {
            self.storage.remove(&name)?;
        }
        outcome
    }

    fn is_head_illegible(&self) -> bool {
        self.seen.is_some() && Document::parse(self.seen_head()).is_err()
    }

    /// A browser may have room for a large old save twice, but not three times: as it is, as a copy
    /// and as new pages. The new head holds all that could be read of the old one, so here it
    /// can go first. A kill between the two writes costs the copy, and nothing of the save in use.
    fn update_in_little_room(&mut self, head: &str, name: &str) -> Result<(), String> {
        let old = format::decode(self.seen_head()).unwrap_or_default();
        self.storage.write(HEAD, head)?;
        let outcome = self.storage.write(name, &old);
        if outcome.is_err() {
            self.storage.write(HEAD, &old)?;
        }
        outcome
    }

    /// Removes the pages that no save needs. If that fails they only take room until the next time.
    fn sweep(&mut self) {
        let Ok(kept) = self.kept() else { return };
        let mut heads = vec![HEAD.to_owned()];
        for kept in kept {
            if kept.may_have_pages() {
                heads.push(kept.list_of_pages());
                heads.push(kept.name);
            }
        }
        let _ = pages::sweep(&heads, self.storage.as_mut());
    }

    pub fn kept(&self) -> Result<Vec<Kept>, String> {
        kept::list(self.storage.as_ref())
    }

    fn bytes_of(&self, kept: &Kept) -> Result<Vec<u8>, String> {
        self.storage.read(&kept.name)?.ok_or("it is no longer there".into())
    }

    /// Reads a head and its pages.
    pub fn read(&self, head: &[u8]) -> Result<Save, Unusable> {
        pages::read(Document::parse(head)?, &mut Save::default(), self.storage.as_ref())
    }

    pub fn read_kept(&self, kept: &Kept) -> Result<Save, String> {
        let head = self.bytes_of(kept)?;
        self.read(&head).map_err(|unusable| unusable.cause())
    }

    /// A kept save as one file: as it is stored, with the entries of any pages put back in.
    pub fn export_kept(&self, kept: &Kept) -> Result<Vec<u8>, String> {
        let bytes = self.bytes_of(kept)?;
        if bytes.len() > SIZE_LIMIT {
            return Err(format!("it is over 5 MB. It is stored as {}", kept.name));
        }
        match pages::join(&bytes, self.storage.as_ref()) {
            Some(whole) => Ok(whole.into_bytes()),
            None => self.followed_by_its_pages(bytes, kept),
        }
    }

    /// For a head that cannot be read. Each page is on a line of its own.
    fn followed_by_its_pages(&self, mut file: Vec<u8>, kept: &Kept) -> Result<Vec<u8>, String> {
        let list = self.storage.read(&kept.list_of_pages())?.unwrap_or_default();
        for name in pages::names_in(&String::from_utf8_lossy(&list)) {
            if let Some(page) = pages::bytes_of(name, self.storage.as_ref()) {
                file.push(b'\n');
                file.extend(page);
            }
        }
        Ok(file)
    }

    pub fn delete(&mut self, kept: &Kept) -> Result<(), String> {
        self.storage.remove(&kept.name)?;
        self.storage.remove(&kept.list_of_pages())?;
        self.sweep();
        Ok(())
    }
}
