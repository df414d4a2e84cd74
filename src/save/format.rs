//! The save as JSON text, under one version number.

use super::{BESTIARY_LIMIT, Bout, InProgress, Run, Save};
pub use crate::platform::SIZE_LIMIT;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

const FORMAT: &str = "sink-or-swarm";
const VERSION: u64 = 1;
/// The cause of damage may quote the file, so it is cut to this many characters.
const CAUSE_LIMIT: usize = 100;

/// Why stored bytes are not a save that this release can use.
#[derive(Debug, PartialEq)]
pub enum Unusable {
    Newer,
    Damaged(String),
    /// Only a game in progress is damaged. Here is the rest.
    Partly(String, Box<Save>),
}

impl Unusable {
    pub fn cause(&self) -> String {
        match self {
            Unusable::Newer => "it is from a newer version of the game".into(),
            Unusable::Damaged(cause) | Unusable::Partly(cause, _) => {
                cause.chars().filter(|c| !c.is_control()).take(CAUSE_LIMIT).collect()
            }
        }
    }
}

/// A file that a player brings is taken whole or not at all.
pub fn read_import(bytes: &[u8]) -> Result<Save, String> {
    read(bytes).map_err(|unusable| unusable.cause())
}

pub fn write(save: &Save) -> String {
    let Save { name, settings, records, bestiary, battleship, forge, voyage, in_progress } = save;
    let document = json!({
        "format": FORMAT,
        "version": VERSION,
        "name": name,
        "settings": settings,
        "records": records,
        "bestiary": bestiary,
        "battleship": battleship,
        "forge": forge,
        "voyage": voyage,
        "in_progress": in_progress,
    });
    document.to_string()
}

pub fn read(bytes: &[u8]) -> Result<Save, Unusable> {
    let mut fields = parse(bytes).map_err(Unusable::Damaged)?;
    if fields.remove("format").is_none_or(|format| format != FORMAT) {
        return Err(Unusable::Damaged("it is not a Sink or Swarm save".into()));
    }
    match fields.remove("version").and_then(|version| version.as_u64()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Unusable::Newer),
        _ => return Err(Unusable::Damaged("it has no valid version".into())),
    }
    let mut damage = None;
    let in_progress = read_games(take(&mut fields, "in_progress"), &mut damage);
    let save = Save { in_progress, ..read_earnings(fields).map_err(Unusable::Damaged)? };
    match damage {
        None => Ok(save),
        Some(why) => Err(Unusable::Partly(why, Box::new(save))),
    }
}

/// The games in progress. Each stands or falls alone.
fn read_games(
    games: Result<Map<String, Value>, String>,
    damage: &mut Option<String>,
) -> InProgress {
    fn salvage<T: Default>(part: Result<T, String>, damage: &mut Option<String>) -> T {
        part.map_err(|why| *damage = Some(why)).unwrap_or_default()
    }
    let mut games = salvage(games, damage);
    let in_progress = InProgress {
        battleship: salvage(take(&mut games, "battleship"), damage),
        monster: salvage(take(&mut games, "monster"), damage),
        voyage: salvage(
            possible(take(&mut games, "voyage"), |run: &Run| run.voyage.is_possible()),
            damage,
        ),
        fight: salvage(
            possible(take(&mut games, "fight"), |bout: &Bout| bout.fight.is_possible()),
            damage,
        ),
    };
    salvage(no_strays(&games), damage);
    in_progress
}

fn possible<T>(
    game: Result<Option<T>, String>,
    is_possible: fn(&T) -> bool,
) -> Result<Option<T>, String> {
    match game? {
        Some(game) if !is_possible(&game) => Err("it has impossible values".into()),
        game => Ok(game),
    }
}

fn no_strays(fields: &Map<String, Value>) -> Result<(), String> {
    fields.keys().next().map_or(Ok(()), |stray| Err(format!("it has an unknown part, {stray}")))
}

fn parse(bytes: &[u8]) -> Result<Map<String, Value>, String> {
    if bytes.len() > SIZE_LIMIT {
        return Err("it is over 5 MB".into());
    }
    let text = decode(bytes).ok_or("it is not text")?;
    match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Ok(Map::new()),
        Err(_) if text.trim().is_empty() => Err("it is empty".into()),
        Err(error) if error.to_string().starts_with("recursion") => {
            Err("it is nested too deeply".into())
        }
        Err(error) if error.is_eof() => Err("it is cut short".into()),
        Err(error) => Err(format!("it is not JSON: {error}")),
    }
}

/// UTF-8, or the UTF-16 that some Windows editors write.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        // A file that is cut in the middle of a letter is cut short, and not something other than text.
        _ => {
            return match std::str::from_utf8(bytes) {
                Err(error) if error.error_len().is_some() => None,
                _ => Some(String::from_utf8_lossy(bytes).into_owned()),
            };
        }
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).ok()
}

/// Everything but the games in progress.
fn read_earnings(mut fields: Map<String, Value>) -> Result<Save, String> {
    let save = Save {
        name: take(&mut fields, "name")?,
        settings: take(&mut fields, "settings")?,
        records: take(&mut fields, "records")?,
        bestiary: take(&mut fields, "bestiary")?,
        battleship: take(&mut fields, "battleship")?,
        voyage: take(&mut fields, "voyage")?,
        forge: take(&mut fields, "forge")?,
        in_progress: Default::default(),
    };
    no_strays(&fields)?;
    if save.settings.volume.max(save.settings.music) > 100 {
        Err("the volume is over 100".into())
    } else if !save.battleship.is_possible() {
        Err("a Battleship record is impossible".into())
    } else if !save.forge.is_possible() {
        Err("the Forge has impossible values".into())
    } else if (1..save.records.feats.len())
        .any(|n| save.records.feats[..n].contains(&save.records.feats[n]))
    {
        Err("a feat stands twice".into())
    } else if !save.voyage.is_possible() {
        Err("the Voyage's records are impossible".into())
    } else if save.bestiary.len() > BESTIARY_LIMIT {
        Err(format!("it has over {BESTIARY_LIMIT} monsters"))
    } else {
        Ok(save)
    }
}

/// One part of the document. A part that is missing has its default.
fn take<T: DeserializeOwned + Default>(
    fields: &mut Map<String, Value>,
    part: &str,
) -> Result<T, String> {
    let parsed = fields.remove(part).map(serde_json::from_value);
    parsed.unwrap_or_else(|| Ok(T::default())).map_err(|error| format!("in {part}: {error}"))
}
