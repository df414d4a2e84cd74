//! What the flags or the address ask for, and the way back from that to an address to share.

use super::Game;
use crate::rules::battleship::{Level, Options};
use crate::rules::dice::Seed;
use crate::rules::monster::{Ability, Base, Recipe};

/// A wrong value is quoted up to this many characters.
const QUOTE_LIMIT: usize = 30;
const OPTIONS: [&str; 3] = ["silent", "apart", "salvo"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub game: Option<Game>,
    pub seed: Option<Seed>,
    /// The sharer's result: seconds, shots or points.
    pub beat: Option<u32>,
    pub level: Option<Level>,
    pub options: Option<Options>,
    pub monster: Option<Recipe>,
}

impl Link {
    /// Also returns a line for each option that is wrong.
    pub fn read(options: &[(String, String)]) -> (Link, Vec<String>) {
        let (mut link, mut problems, mut has_wrong_value) = (Link::default(), Vec::new(), false);
        for (name, value) in options {
            match link.set(name, value.trim()) {
                Ok(true) => {}
                Ok(false) if is_added_by_others(name) => {}
                Ok(false) => problems.push(format!("There is no option {}: the choices are game, seed, beat, level, rules and monster", quote(name))),
                Err(problem) => {
                    has_wrong_value = true;
                    problems.push(problem);
                }
            }
        }
        link.game = link.game.or(link.monster.as_ref().map(|_| Game::Monster));
        // With a wrong value it would not be the game that the link meant, so the title opens.
        (if has_wrong_value { Link::default() } else { link }, problems)
    }

    /// A shared result is about its own game. A plain seed holds for them all.
    pub fn holds_for(&self, game: Game) -> bool {
        self.game.is_none_or(|named| named == game) || (self.beat.is_none() && self.level.is_none())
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

/// Parameters that sites append to any link that passes through them.
fn is_added_by_others(name: &str) -> bool {
    name.starts_with("utm_") || name.ends_with("clid") || ["ref", "v", "si", "igsh"].contains(&name)
}

fn quote(value: &str) -> String {
    let mut characters = value.chars().filter(|c| !c.is_control());
    let start: String = characters.by_ref().take(QUOTE_LIMIT).collect();
    format!("\"{start}{}\"", if characters.next().is_some() { "…" } else { "" })
}
