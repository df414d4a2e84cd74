//! What the flags or the address ask for, and the way back from that to an address to share.

use super::GameKind;
use crate::rules::battleship::{Level, Options};
use crate::rules::captain::Captain;
use crate::rules::dice::Seed;
use crate::rules::letter::{HIGHEST_SCORE, Letter, Unreadable};
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::voyage::Storm;
use std::fmt::Display;
use strum::{IntoEnumIterator, VariantArray};

/// A wrong value is quoted up to this many characters.
const QUOTE_LIMIT: usize = 30;
const NAMES: &str = "game, seed, beat, assisted, level, captain, storm, rules, monster and friend";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub game: Option<GameKind>,
    pub seed: Option<Seed>,
    /// The sharer's result: seconds, shots or points.
    pub beat: Option<u32>,
    /// That result was made with an assist.
    pub is_assisted: bool,
    pub level: Option<Level>,
    pub captain: Option<Captain>,
    pub storm: Option<Storm>,
    pub options: Option<Options>,
    pub monster: Option<Recipe>,
    /// It says all that there is to say, so a link with one has no other option.
    pub letter: Option<Letter>,
}

/// A link, and a line for each thing that is wrong with it.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub link: Link,
    pub problems: Vec<String>,
}

impl Link {
    pub fn read(options: &[(String, String)]) -> Reading {
        let mut link = Link::default();
        let mut problems = Vec::new();
        let mut has_wrong_value = false;
        for (name, value) in as_they_were_sent(options) {
            match link.set(&name, &value) {
                Ok(true) => {}
                Ok(false) if is_added_by_others(&name) => {}
                Ok(false) => problems
                    .push(format!("There is no option {}: the choices are {NAMES}", quote(&name))),
                Err(problem) => {
                    has_wrong_value = true;
                    problems.push(problem);
                }
            }
        }
        if has_wrong_value {
            // It would not be the game that the link meant, so the title opens.
            link = Link::default();
        } else if let Some(letter) = link.letter {
            link = Link::carrying(letter);
        } else if link.monster.is_some() {
            link.game.get_or_insert(GameKind::Monster);
        }
        Reading { link, problems }
    }

    /// With the game that the letter is about.
    pub fn carrying(letter: Letter) -> Link {
        let link = match &letter {
            Letter::Challenge(_) | Letter::Verdict(_) => {
                Link { game: Some(GameKind::Battleship), ..Link::default() }
            }
            Letter::Haunted(haunted) => Link {
                game: Some(GameKind::Voyage),
                seed: Some(haunted.seed),
                beat: Some(haunted.score),
                is_assisted: haunted.assisted,
                level: Some(haunted.level),
                captain: Some(haunted.captain),
                storm: Some(haunted.storm),
                ..Link::default()
            },
        };
        Link { letter: Some(letter), ..link }
    }

    /// Returns whether there is such an option.
    fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        let number = |what: &str, most: u64| {
            let number = value.parse().ok().filter(|&number| number <= most);
            number.ok_or_else(|| {
                format!("The {what} {} is not a whole number from 0 to {most}", quote(value))
            })
        };
        match name {
            "game" => self.game = Some(choose("game", value, GameKind::iter())?),
            "seed" => self.seed = Some(Seed(number("seed", u64::MAX)?)),
            "beat" => self.beat = Some(number("score to beat", HIGHEST_SCORE.into())? as u32),
            "assisted" => self.is_assisted = choose("answer", value, ["no", "yes"])? == "yes",
            "level" => self.level = Some(choose("level", value, Level::iter())?),
            "captain" => self.captain = Some(*choose("captain", value, Captain::VARIANTS)?),
            "storm" => self.storm = Some(Storm(number("storm", Storm::WORST.0.into())? as u8)),
            "rules" => self.options = Some(read_rules(value)?),
            "monster" => self.monster = Some(read_monster(value)?),
            "friend" => {
                self.letter = Some(value.parse().map_err(|why: Unreadable| why.to_string())?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The options that [`read`](Self::read) would turn back into this.
    pub fn write(&self) -> Vec<(&'static str, String)> {
        if let Some(letter) = &self.letter {
            return vec![("friend", letter.code())];
        }
        let mut options = Vec::new();
        if let Some(game) = self.game {
            options.push(("game", word(game)));
        }
        if let Some(seed) = self.seed {
            options.push(("seed", seed.into()));
        }
        if let Some(level) = self.level {
            options.push(("level", word(level)));
        }
        if let Some(captain) = self.captain {
            options.push(("captain", word(captain)));
        }
        if let Some(Storm(number)) = self.storm {
            options.push(("storm", number.to_string()));
        }
        if let Some(rules) = self.options {
            options.push(("rules", write_rules(rules)));
        }
        if let Some(score) = self.beat {
            options.push(("beat", score.to_string()));
        }
        if self.is_assisted {
            options.push(("assisted", "yes".into()));
        }
        if let Some(recipe) = &self.monster {
            options.push(("monster", write_monster(recipe)));
        }
        options
    }
}

/// What a choice is called in a link.
fn word(choice: impl Display) -> String {
    choice.to_string().to_ascii_lowercase()
}

fn choose<T: Display>(
    what: &str,
    value: &str,
    choices: impl IntoIterator<Item = T>,
) -> Result<T, String> {
    let mut words = Vec::new();
    for choice in choices {
        if word(&choice).eq_ignore_ascii_case(value) {
            return Ok(choice);
        }
        words.push(word(choice));
    }
    Err(format!("There is no {what} {}: the choices are {}", quote(value), words.join(", ")))
}

/// Reads `usual`, or `silent-salvo`.
fn read_rules(value: &str) -> Result<Options, String> {
    let mut options = Options::default();
    if value.eq_ignore_ascii_case("usual") {
        return Ok(options);
    }
    for part in value.split('-') {
        match choose("rule", part, ["silent", "apart", "salvo"])? {
            "silent" => options.silent_hits = true,
            "apart" => options.no_touching = true,
            _ => options.salvo = true,
        }
    }
    Ok(options)
}

fn write_rules(options: Options) -> String {
    let mut parts = Vec::new();
    if options.silent_hits {
        parts.push("silent");
    }
    if options.no_touching {
        parts.push("apart");
    }
    if options.salvo {
        parts.push("salvo");
    }
    if parts.is_empty() { "usual".into() } else { parts.join("-") }
}

/// Reads `beast-fire-flying`.
fn read_monster(value: &str) -> Result<Recipe, String> {
    let mut parts = value.split('-');
    let base = choose("monster", parts.next().unwrap_or_default(), Base::VARIANTS)?;
    let mut recipe = Recipe::new(*base);
    for part in parts {
        let ability = choose("ability", part, Ability::VARIANTS)?;
        recipe.add(*ability).map_err(|why| why.to_string())?;
    }
    Ok(recipe)
}

fn write_monster(recipe: &Recipe) -> String {
    let mut parts = vec![word(recipe.base)];
    parts.extend(recipe.abilities().iter().map(word));
    parts.join("-")
}

/// Undoes what chats, mail and social sites do to a link: `&` written as `&amp;` or escaped once
/// more, a second `?` with their own parameters, and the punctuation of the sentence around it.
fn as_they_were_sent(options: &[(String, String)]) -> Vec<(String, String)> {
    let is_punctuation = |letter: char| !letter.is_alphanumeric();
    let mut sent = Vec::new();
    for (name, value) in options {
        let whole = if name.contains('=') { name.clone() } else { format!("{name}={value}") };
        for option in whole.split(['&', '?']) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            let name = name.trim_start_matches("amp;").trim_matches(is_punctuation);
            let value = value.trim_end_matches(is_punctuation).trim_start();
            if !name.is_empty() {
                sent.push((name.to_ascii_lowercase(), value.to_owned()));
            }
        }
    }
    sent
}

/// Parameters that sites append to any link that passes through them. None of ours has a `_`.
fn is_added_by_others(name: &str) -> bool {
    let usual = ["ref", "v", "si", "igsh", "s", "t", "trk", "feature", "source", "amp"];
    name.contains('_') || name.ends_with("id") || name.starts_with("hs") || usual.contains(&name)
}

fn quote(value: &str) -> String {
    let mut characters = value.chars().filter(|letter| !letter.is_control());
    let start: String = characters.by_ref().take(QUOTE_LIMIT).collect();
    format!("\"{start}{}\"", if characters.next().is_some() { "…" } else { "" })
}
