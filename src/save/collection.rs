//! A list that can grow long, and that knows which of its pages have changed since they were stored.
//!
//! The older entries are bound into pages, which are stored apart from the rest of the save. So a
//! move writes the same few kilobytes, however much has been collected.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::Deref;

/// So many loose entries are bound into a page.
const PAGE_LENGTH: usize = 16;

#[derive(Clone, Debug)]
pub struct Collection<T> {
    entries: Vec<T>,
    /// They hold the first entries, in order. The rest are loose.
    pages: Vec<SavePage>,
}

#[derive(Clone, Debug)]
pub(super) struct SavePage {
    pub length: usize,
    /// What it is stored as, unless it has changed since.
    pub name: Option<String>,
}

/// A page that has to be stored.
pub(super) struct ChangedPage {
    /// Among the collection's pages.
    pub place: usize,
    pub text: String,
}

impl<T> Collection<T> {
    pub fn push(&mut self, entry: T) {
        self.entries.push(entry);
    }

    pub fn insert(&mut self, index: usize, entry: T) {
        if let Some(page) = self.change_page_of(index) {
            page.length += 1;
        }
        self.entries.insert(index, entry);
    }

    pub fn remove(&mut self, index: usize) -> T {
        if let Some(page) = self.change_page_of(index) {
            page.length -= 1;
        }
        self.pages.retain(|page| page.length > 0);
        self.entries.remove(index)
    }

    pub fn edit(&mut self, index: usize) -> &mut T {
        self.change_page_of(index);
        &mut self.entries[index]
    }

    /// Marks the page that holds an entry as changed. A loose entry has none.
    fn change_page_of(&mut self, index: usize) -> Option<&mut SavePage> {
        let mut end = 0;
        for page in &mut self.pages {
            end += page.length;
            if index < end {
                page.name = None;
                return Some(page);
            }
        }
        None
    }

    fn bound_length(&self) -> usize {
        self.pages.iter().map(|page| page.length).sum()
    }

    /// Puts the bound entries of `earlier` before this one's, which must all be loose.
    pub(super) fn take_pages_of(&mut self, earlier: &Collection<T>)
    where
        T: Clone,
    {
        let bound = &earlier.entries[..earlier.bound_length()];
        self.entries.splice(..0, bound.iter().cloned());
        self.pages = earlier.pages.clone();
    }
}

/// What storage needs of a collection, whatever it holds.
pub(super) trait Paged {
    fn pages(&mut self) -> &mut Vec<SavePage>;

    /// Binds as many loose entries as fill pages. Returns each page that has changed.
    fn changed_pages(&mut self) -> Vec<ChangedPage>;
}

impl<T: Serialize> Paged for Collection<T> {
    fn pages(&mut self) -> &mut Vec<SavePage> {
        &mut self.pages
    }

    fn changed_pages(&mut self) -> Vec<ChangedPage> {
        let loose = self.entries.len() - self.bound_length();
        for _ in 0..loose / PAGE_LENGTH {
            self.pages.push(SavePage { length: PAGE_LENGTH, name: None });
        }
        let mut changed = Vec::new();
        let mut start = 0;
        for (place, page) in self.pages.iter().enumerate() {
            if page.name.is_none() {
                let entries = &self.entries[start..start + page.length];
                changed.push(ChangedPage { place, text: serde_json::json!(entries).to_string() });
            }
            start += page.length;
        }
        changed
    }
}

impl<T> Deref for Collection<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.entries
    }
}

impl<T> From<Vec<T>> for Collection<T> {
    fn from(entries: Vec<T>) -> Collection<T> {
        Collection { entries, pages: Vec::new() }
    }
}

impl<T> Default for Collection<T> {
    fn default() -> Collection<T> {
        Vec::new().into()
    }
}

/// How the entries are stored makes no difference.
impl<T: PartialEq> PartialEq for Collection<T> {
    fn eq(&self, other: &Collection<T>) -> bool {
        self.entries == other.entries
    }
}

/// Only the loose entries: the others are in their pages.
impl<T: Serialize> Serialize for Collection<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entries[self.bound_length()..].serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Collection<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Collection<T>, D::Error> {
        Vec::deserialize(source).map(Collection::from)
    }
}
