//! A save in storage: a small head, and the pages of its collections that the head names.
//!
//! A page is named after its contents and never changes. New pages are written first and the head
//! last, so a kill at any moment leaves either the old save or the new one.

use super::Save;
use super::collection::{ChangedPage, Paged, SavePage};
use super::format::{self, Document, Unusable};
use crate::platform::Storage;
use serde_json::{Value, json};
use std::hash::{DefaultHasher, Hash, Hasher};

const PAGE_PREFIX: &str = "save.page-";
/// Where the collections are in a document, in the order of [`collections`].
const PLACES: [&str; 2] = ["/bestiary", "/forge/warriors"];

fn collections(save: &mut Save) -> [&mut dyn Paged; 2] {
    [&mut save.bestiary, &mut save.forge.warriors]
}

/// The names of each collection's pages, as a head lists them.
fn index(save: &mut Save) -> Value {
    let mut index = json!({});
    for (place, collection) in PLACES.into_iter().zip(collections(save)) {
        if !collection.pages().is_empty() {
            index[place] = collection.pages().iter().map(|page| page.name.clone()).collect();
        }
    }
    index
}

/// Makes every entry loose, so that the save is written as one document.
pub fn unbind(save: &mut Save) {
    for collection in collections(save) {
        collection.pages().clear();
    }
}

/// A page that the stored head does not name may be removed at any time, so it must be written again.
pub fn trust_only(head: &[u8], save: &mut Save) {
    let head = String::from_utf8_lossy(head);
    for collection in collections(save) {
        for page in collection.pages() {
            if let Some(name) = &page.name
                && !head.contains(name.as_str())
            {
                page.name = None;
            }
        }
    }
}

/// Stores the pages that have changed. Returns the head that makes them a save, not yet stored.
pub fn write(save: &mut Save, storage: &mut dyn Storage) -> Result<String, String> {
    for collection in collections(save) {
        for ChangedPage { place, text } in collection.changed_pages() {
            let name = name_for(&text);
            storage.write(&name, &text)?;
            collection.pages()[place].name = Some(name);
        }
    }
    let mut head = format::document(save);
    let index = index(save);
    if index != json!({}) {
        head[format::PAGES] = index;
    }
    Ok(head.to_string())
}

fn name_for(text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    format!("{PAGE_PREFIX}{:016x}", hasher.finish())
}

/// Whether `new` lacks a page that `old` names.
pub fn has_dropped_any(old: &[u8], new: &str) -> bool {
    let old = String::from_utf8_lossy(old);
    let mut new_names = names_in(new);
    // Pages keep their order, so one pass through the new names is enough.
    for name in names_in(&old) {
        let is_still_named = new_names.any(|new_name| new_name == name);
        if !is_still_named {
            return true;
        }
    }
    false
}

/// The pages that a head names, even one that is damaged.
pub fn names_in(head: &str) -> impl Iterator<Item = &str> {
    head.split('"').filter(|part| part.starts_with(PAGE_PREFIX))
}

/// The names of all the pages in storage.
pub fn stored(storage: &dyn Storage) -> Result<Vec<String>, String> {
    let mut names = storage.names()?;
    names.retain(|name| name.starts_with(PAGE_PREFIX));
    Ok(names)
}

/// Removes the pages that none of these heads names.
pub fn sweep(heads: &[String], storage: &mut dyn Storage) -> Result<(), String> {
    let mut unused = stored(storage)?;
    for head in heads {
        if unused.is_empty() {
            break;
        }
        let bytes = storage.read(head)?.unwrap_or_default();
        let text = format::decode(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes).into());
        for used in names_in(&text) {
            unused.retain(|name| name != used);
        }
    }
    for name in unused {
        storage.remove(&name)?;
    }
    Ok(())
}

/// Reads the save that `head` begins. If `known` has the very same pages, they are not read again.
pub fn read(mut head: Document, known: &mut Save, storage: &dyn Storage) -> Result<Save, Unusable> {
    let Some(listed) = head.take_pages() else { return head.into_save() };
    if !head.is_old()
        && listed == index(known)
        && let Ok(mut save) = head.clone().into_save()
    {
        save.bestiary.take_pages_of(&known.bestiary);
        save.forge.warriors.take_pages_of(&known.forge.warriors);
        return Ok(save);
    }

    let is_old = head.is_old();
    let pages = PLACES.map(|place| gather(&mut head.parts, place, &listed[place], storage));
    let mut save = head.into_save()?;
    let [Some(monsters), Some(warriors)] = pages else {
        let cause = "some of its monsters or warriors are missing".into();
        return Err(Unusable::Partly { cause, rest: Box::new(save) });
    };
    // Old pages are in the old format, so a save that has been migrated needs new ones.
    if !is_old {
        *save.bestiary.pages() = monsters;
        *save.forge.warriors.pages() = warriors;
    }
    Ok(save)
}

/// A head that names pages, with their entries put back in. It need not be a save that can be used.
pub fn join(head: &[u8], storage: &dyn Storage) -> Option<String> {
    let text = format::decode(head)?;
    let mut head: Value = serde_json::from_str(&text).ok()?;
    let listed = head.as_object_mut()?.remove(format::PAGES)?;
    for place in PLACES {
        gather(&mut head, place, &listed[place], storage);
    }
    Some(head.to_string())
}

/// Puts the entries of a collection's pages before its loose ones. Returns the pages, unless one
/// could not be read.
fn gather(
    head: &mut Value,
    place: &str,
    names: &Value,
    storage: &dyn Storage,
) -> Option<Vec<SavePage>> {
    if names.is_null() {
        return Some(Vec::new());
    }
    let names = names.as_array()?;
    let mut entries = Vec::new();
    let mut pages = Vec::new();
    for name in names.iter().filter_map(Value::as_str) {
        if let Some(page) = read_page(name, storage) {
            pages.push(SavePage { length: page.len(), name: Some(name.into()) });
            entries.extend(page);
        }
    }
    let loose = head.pointer_mut(place)?.as_array_mut()?;
    loose.splice(..0, entries);
    if pages.len() == names.len() { Some(pages) } else { None }
}

pub fn bytes_of(name: &str, storage: &dyn Storage) -> Option<Vec<u8>> {
    if is_name_of_a_page(name) { storage.read(name).ok()? } else { None }
}

fn read_page(name: &str, storage: &dyn Storage) -> Option<Vec<Value>> {
    let text = String::from_utf8(bytes_of(name, storage)?).ok()?;
    match serde_json::from_str(&text) {
        Ok(Value::Array(entries)) => Some(entries),
        _ => None,
    }
}

fn is_name_of_a_page(name: &str) -> bool {
    name.strip_prefix(PAGE_PREFIX).is_some_and(|digits| u64::from_str_radix(digits, 16).is_ok())
}
