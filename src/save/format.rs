//! The save as one JSON document, under a version number.

use super::migrations::{self, VERSION};
use super::{Save, damage, pages};
use crate::platform::SIZE_LIMIT;
use serde_json::{Value, json};

const BYTE_ORDER_MARK: char = '\u{feff}';
const FORMAT: &str = "sink-or-swarm";
/// The field in which a stored save names its pages. An exported one has none.
pub(super) const PAGES: &str = "pages";

/// Why stored bytes are not a save that this release can use.
#[derive(Debug, PartialEq)]
pub enum Unusable {
    Newer,
    Damaged(String),
    /// Only some parts are damaged. Here is the rest.
    Partly {
        cause: String,
        rest: Box<Save>,
    },
}

impl Unusable {
    pub fn cause(&self) -> String {
        match self {
            Unusable::Newer => "it is from a newer version of the game".into(),
            Unusable::Damaged(cause) | Unusable::Partly { cause, .. } => cause.clone(),
        }
    }
}

/// JSON that says it is a save, of this version or an older one.
#[derive(Clone)]
pub(super) struct Document {
    pub version: usize,
    /// An object with all but the format and the version.
    pub parts: Value,
}

impl Document {
    pub fn parse(bytes: &[u8]) -> Result<Document, Unusable> {
        let foreign = || Unusable::Damaged("it is not a Sink or Swarm save".into());
        let json = parse_json(bytes).map_err(Unusable::Damaged)?;
        let Value::Object(mut parts) = json else {
            return Err(foreign());
        };
        if parts.remove("format").is_none_or(|format| format != FORMAT) {
            return Err(foreign());
        }
        match parts.remove("version").and_then(|version| version.as_u64()) {
            None | Some(0) => Err(Unusable::Damaged("it has no valid version".into())),
            Some(version) if version > VERSION as u64 => Err(Unusable::Newer),
            Some(version) => Ok(Document { version: version as usize, parts: parts.into() }),
        }
    }

    pub fn is_old(&self) -> bool {
        self.version < VERSION
    }

    pub fn take_pages(&mut self) -> Option<Value> {
        self.parts.as_object_mut()?.remove(PAGES)
    }

    pub fn into_save(mut self) -> Result<Save, Unusable> {
        migrations::bring_up_to_date(&mut self.parts, self.version);
        match damage::read(&self.parts) {
            Ok(save) => Ok(save),
            Err(_) => Err(damage::salvage(self.parts)),
        }
    }
}

/// A file that a player brings is taken whole or not at all.
pub fn read_import(bytes: &[u8]) -> Result<Save, String> {
    let mut document = Document::parse(bytes).map_err(|unusable| unusable.cause())?;
    if document.take_pages().is_some() {
        return Err("it is only one piece of a large save. Export save makes a whole one".into());
    }
    document.into_save().map_err(|unusable| unusable.cause())
}

/// The whole save, as one file.
pub fn write_export(save: &Save) -> String {
    let mut whole = save.clone();
    pages::unbind(&mut whole);
    document(&whole).to_string()
}

pub(super) fn document(save: &Save) -> Value {
    let mut document = json!(save);
    document["format"] = FORMAT.into();
    document["version"] = VERSION.into();
    document
}

fn parse_json(bytes: &[u8]) -> Result<Value, String> {
    if bytes.len() > SIZE_LIMIT {
        return Err("it is over 5 MB".into());
    }
    let text = decode(bytes).ok_or("it is not text")?;
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    serde_json::from_str(text).map_err(|error| {
        if text.trim().is_empty() {
            "it is empty".into()
        } else if error.is_eof() {
            "it is cut short".into()
        } else if error.to_string().starts_with("recursion") {
            "it is nested too deeply".into()
        } else {
            format!("it is not JSON, as a save is (see line {})", error.line())
        }
    })
}

/// UTF-8, or the UTF-16 that some Windows editors write.
pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    // UTF-16 shows by its byte order mark, or else by the zero beside its first character.
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => decode_utf8(bytes),
    }
}

fn decode_utf16(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, _odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit_of).collect();
    String::from_utf16(&units).ok()
}

fn decode_utf8(bytes: &[u8]) -> Option<String> {
    if let Err(error) = std::str::from_utf8(bytes) {
        // A file that is cut in the middle of a letter is cut short, and not something other than text.
        let is_only_cut_short = error.error_len().is_none();
        if !is_only_cut_short {
            return None;
        }
    }
    Some(String::from_utf8_lossy(bytes).into_owned())
}
