//! The save in the browser. `web/storage.js` has the other end.

use super::bridge::call;
use crate::platform::{Durability, Storage};
use serde_json::json;

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let text: Result<Option<String>, String> = call(json!(["readStored", name]));
        Ok(text?.map(Vec::from))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        call(json!(["writeStored", name, text]))
    }

    fn copy(&mut self, from: &str, to: &str) -> Result<(), String> {
        call(json!(["copyStored", from, to]))
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        call(json!(["removeStored", name]))
    }

    fn names(&self) -> Result<Vec<String>, String> {
        call(json!(["storedNames"]))
    }

    fn ask_to_persist(&mut self) {
        call::<()>(json!(["askToPersist"]));
    }

    fn durability(&self) -> Durability {
        call(json!(["durability"]))
    }
}
