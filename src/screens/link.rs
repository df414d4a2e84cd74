//! What the flags or the address ask for, and the way back from that to an address to share.

use super::Game;
use crate::rules::battleship::{Level, Options};
use crate::rules::dice::Seed;
use crate::rules::monster::{Ability, Base, Recipe};

/// A wrong value is quoted up to this many characters.
const QUOTE_LIMIT: usize = 30;
const NAMES: &str = "game, seed, beat, assisted, level, rules and monster";
const OPTIONS: [&str; 3] = ["silent", "apart", "salvo"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub game: Option<Game>,
    pub seed: Option<Seed>,
    /// The sharer's result: seconds, shots or points.
    pub beat: Option<u32>,
    /// That result was made with an assist.
    pub is_assisted: bool,
    pub level: Option<Level>,
    pub options: Option<Options>,
    pub monster: Option<Recipe>,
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
        } else if link.monster.is_some() {
            link.game.get_or_insert(Game::Monster);
        }
        Reading { link, problems }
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
            "game" => {
                self.game = Some(
                    Game::ALL[choose("game", value, &Game::ALL.map(|game| game.keyword().into()))?],
                )
            }
            "seed" => self.seed = Some(Seed(number("seed", u64::MAX)?)),
            "beat" => self.beat = Some(number("score to beat", 1_000_000)? as u32),
            "assisted" => {
                self.is_assisted = choose("answer", value, &["no".into(), "yes".into()])? == 1
            }
            "level" => {
                self.level = Some(Level::ALL[choose("level", value, &Level::ALL.map(word))?])
            }
            "rules" => {
                let mut on = [false; 3];
                for part in value.split('-').filter(|_| !value.eq_ignore_ascii_case("usual")) {
                    on[choose("rule", part, &OPTIONS.map(String::from))?] = true;
                }
                self.options =
                    Some(Options { silent_hits: on[0], no_touching: on[1], salvo: on[2] });
            }
            "monster" => self.monster = Some(monster(value)?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The options that [`read`](Self::read) would turn back into this.
    pub fn write(&self) -> Vec<(&'static str, String)> {
        let rules = self.options.map(|options| {
            let all =
                OPTIONS.into_iter().zip([options.silent_hits, options.no_touching, options.salvo]);
            let on: Vec<&str> = all.filter_map(|(name, is_on)| is_on.then_some(name)).collect();
            if on.is_empty() { "usual".into() } else { on.join("-") }
        });
        let monster = self.monster.as_ref().map(|recipe| {
            recipe
                .abilities()
                .iter()
                .fold(word(recipe.base), |text, ability| format!("{text}-{}", word(ability)))
        });
        let all = [
            ("game", self.game.map(|game| game.keyword().into())),
            ("seed", self.seed.map(String::from)),
            ("level", self.level.map(word)),
            ("rules", rules),
            ("beat", self.beat.map(|score| score.to_string())),
            ("assisted", self.is_assisted.then(|| "yes".into())),
            ("monster", monster),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

fn word(choice: impl std::fmt::Debug) -> String {
    format!("{choice:?}").to_ascii_lowercase()
}

fn choose(what: &str, value: &str, choices: &[String]) -> Result<usize, String> {
    let chosen = choices.iter().position(|choice| choice.eq_ignore_ascii_case(value));
    chosen.ok_or_else(|| {
        format!("There is no {what} {}: the choices are {}", quote(value), choices.join(", "))
    })
}

/// Reads `beast-fire-flying`.
fn monster(value: &str) -> Result<Recipe, String> {
    let mut parts = value.split('-');
    let mut recipe = Recipe::new(
        Base::MENU[choose("monster", parts.next().unwrap_or_default(), &Base::MENU.map(word))?],
    );
    for part in parts {
        recipe
            .add(Ability::MENU[choose("ability", part, &Ability::MENU.map(word))?])
            .map_err(|why| why.to_string())?;
    }
    Ok(recipe)
}

/// Undoes what chats, mail and social sites do to a link: `&` written as `&amp;` or escaped once
/// more, a second `?` with their own parameters, and the punctuation of the sentence around it.
fn as_they_were_sent(options: &[(String, String)]) -> Vec<(String, String)> {
    let mut sent = Vec::new();
    for (name, value) in options {
        let whole = if name.contains('=') { name.clone() } else { format!("{name}={value}") };
        for option in whole.split(['&', '?']) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            let name = name.trim_start_matches("amp;").trim_matches(|c: char| !c.is_alphanumeric());
            let value = value.trim_end_matches(|c: char| !c.is_alphanumeric()).trim_start();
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
    let mut characters = value.chars().filter(|c| !c.is_control());
    let start: String = characters.by_ref().take(QUOTE_LIMIT).collect();
    format!("\"{start}{}\"", if characters.next().is_some() { "…" } else { "" })
}
