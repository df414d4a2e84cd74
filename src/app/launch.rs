//! What the flags or the address ask for.

use crate::rules::dice::Seed;
use crate::screens::Game;

/// A wrong value is quoted up to this many characters.
const QUOTE_LIMIT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub game: Option<Game>,
    pub seed: Option<Seed>,
    /// One line for each option that is wrong.
    pub problems: Vec<String>,
}

impl Launch {
    pub fn read(options: &[(String, String)]) -> Launch {
        let mut launch = Launch::default();
        let mut has_wrong_value = false;
        for (name, value) in options {
            let outcome = match name.as_str() {
                "game" => game(value).map(|game| launch.game = Some(game)),
                "seed" => seed(value).map(|seed| launch.seed = Some(seed)),
                _ if is_added_by_others(name) => Ok(()),
                _ => {
                    let choices = "the choices are game and seed";
                    launch.problems.push(format!("There is no option {}: {choices}", quote(name)));
                    Ok(())
                }
            };
            has_wrong_value |= outcome.is_err();
            launch.problems.extend(outcome.err());
        }
        // With a wrong value it would not be the game that the link meant, so the title opens.
        launch.game = launch.game.filter(|_| !has_wrong_value);
        launch
    }
}

fn game(value: &str) -> Result<Game, String> {
    let is_named = |game: &Game| game.keyword().eq_ignore_ascii_case(value.trim());
    Game::ALL.into_iter().find(is_named).ok_or_else(|| {
        let choices = Game::ALL.map(Game::keyword).join(", ");
        format!("There is no game {}: the choices are {choices}", quote(value))
    })
}

fn seed(value: &str) -> Result<Seed, String> {
    let wrong =
        |_| format!("The seed {} is not a whole number from 0 to {}", quote(value), u64::MAX);
    value.trim().parse().map_err(wrong)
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
