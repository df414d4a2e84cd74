//! The command line.

use super::engine;
use super::files::{named, read_up_to_limit, write_whole};
use crate::platform::Errand;
use crate::rules::{battleship::Level, dice::Seed};
use lexopt::prelude::*;
use std::{ffi::OsStr, io::Write, path::PathBuf, process};
use strum::IntoEnumIterator;

const HELP: &str = "\
Sink or Swarm: RobotDodge, Battleship, Monster Maker, the Forge, and the Voyage that joins them

Usage: sink-or-swarm [OPTIONS]
       sink-or-swarm engine [--level deckhand|captain|admiral] [--seed N]

  --game NAME      Open voyage, dodge, battleship, monster or forge at once
  --seed N         Fix the dice: the same seed and inputs give the same game
  --data-dir DIR   Keep the save in DIR, not in the usual folder
  --export FILE    Copy the save to FILE, and exit
  --import FILE    Replace the save with FILE, and exit
  --level NAME     Play against the deckhand, captain or admiral
  --captain NAME   With a seed, sail as the skipper, tamer, gunner, smith or ghost
  --storm N        With a seed, sail in storm 0 to 10
  --rules LIST     Battleship's options: usual, or any of silent-apart-salvo
  --beat N         Show N as the score to beat
  --assisted yes   Say that that score was made with an assist
  --monster NAME   Show a monster, such as beast-fire-flying
  --friend CODE    Open a friend's challenge or haunted fleet. The whole link will do too
  --help           Print this help
  --version        Print the version

`engine` plays the computer's side of Battleship over standard input and output.";

const VERSION: &str = concat!("sink-or-swarm ", env!("CARGO_PKG_VERSION"));

/// The flags that the address has too.
const OPTIONS: [&str; 10] =
    ["game", "seed", "beat", "assisted", "level", "captain", "storm", "rules", "monster", "friend"];

const CHOICES: &str = "the flags are --game, --seed, --data-dir, --export, --import, --level, --captain, --storm, --rules, --beat, --assisted, --monster, --friend, --help and --version, and the command is engine";

#[derive(Default)]
pub struct Flags {
    /// Those that the address has too.
    pub options: Vec<(String, String)>,
    pub data_dir: Option<PathBuf>,
    pub errand: Option<Errand>,
}

struct EngineFlags {
    level: Level,
    seed: Seed,
}

pub fn read() -> Flags {
    parse().unwrap_or_else(|error| fail(&format!("{error}; {CHOICES}")))
}

/// Refuses a wrong option. Natively that ends the program.
pub fn reject(problem: &str) {
    fail(problem);
}

/// Ends the program after an errand.
pub fn finish(outcome: Result<String, String>) {
    match outcome {
        Ok(report) => answer(&report),
        Err(problem) => fail(&problem),
    }
}

fn parse() -> Result<Flags, lexopt::Error> {
    let mut flags = Flags::default();
    let mut parser = lexopt::Parser::from_env();
    let is_engine = parser.raw_args()?.next_if(|first| first == "engine").is_some();
    if is_engine {
        run_engine(parser);
    }
    while let Some(argument) = parser.next()? {
        match argument {
            Long(name) if OPTIONS.contains(&name) => {
                let name = name.to_owned();
                let value = parser.value().unwrap_or_default();
                let value = value.to_string_lossy();
                // A friend's code may come with the address round it.
                let value = value.split_once("#friend=").map_or(&*value, |(_, code)| code);
                flags.options.push((name, value.to_owned()));
            }
            Long("export" | "import") if flags.errand.is_some() => {
                return Err("give one --export or --import".into());
            }
            Long("export") => flags.errand = Some(export_to(parser.value()?.into())),
            Long("import") => flags.errand = Some(import_from(parser.value()?.into())),
            Long("data-dir") => {
                let folder = parser.value()?;
                if folder.is_empty() {
                    return Err("--data-dir needs a folder".into());
                }
                flags.data_dir = Some(folder.into());
            }
            Short('h') | Long("help") => answer(HELP),
            Short('V') | Long("version") => answer(VERSION),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(flags)
}

fn export_to(path: PathBuf) -> Errand {
    let write = move |text: &str| named(&path, write_whole(&path, text.as_bytes()));
    Errand::Export(Box::new(write))
}

fn import_from(path: PathBuf) -> Errand {
    let read = move || named(&path, read_up_to_limit(&path));
    Errand::Import(Box::new(read))
}

fn run_engine(parser: lexopt::Parser) -> ! {
    let flags = match parse_engine(parser) {
        Ok(flags) => flags,
        Err(error) => fail(&format!("{error}; engine's flags are --level and --seed")),
    };
    match engine::run(flags.level, flags.seed, std::io::stdin().lock(), std::io::stdout().lock()) {
        Ok(()) => process::exit(0),
        Err(problem) => fail(&problem),
    }
}

fn parse_engine(mut parser: lexopt::Parser) -> Result<EngineFlags, lexopt::Error> {
    let mut level = Level::Admiral;
    let mut seed = Seed(getrandom::u64().unwrap_or_default());
    while let Some(argument) = parser.next()? {
        match argument {
            Long("level") => level = level_or_fail(&parser.value().unwrap_or_default()),
            Long("seed") => seed = seed_or_fail(&parser.value().unwrap_or_default()),
            Short('h') | Long("help") => answer(HELP),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(EngineFlags { level, seed })
}

fn level_or_fail(name: &OsStr) -> Level {
    for level in Level::iter() {
        if name.eq_ignore_ascii_case(level.to_string()) {
            return level;
        }
    }
    fail(&format!("There is no level {name:?}: the choices are deckhand, captain, admiral"))
}

fn seed_or_fail(text: &OsStr) -> Seed {
    match text.to_string_lossy().trim().parse() {
        Ok(seed) => seed,
        Err(_) => fail(&format!("The seed {text:?} is not a whole number from 0 to {}", u64::MAX)),
    }
}

fn answer(text: &str) -> ! {
    // A reader that has gone, as with `| head -1`, is no error.
    let _ = writeln!(std::io::stdout(), "{text}");
    process::exit(0)
}

fn fail(problem: &str) -> ! {
    eprintln!("sink-or-swarm: {}", problem.replace(char::is_control, " "));
    process::exit(2)
}
