//! The command line.

use lexopt::prelude::*;
use std::{io::Write, path::PathBuf, process};

const HELP: &str = "\
Sink or Swarm: RobotDodge, Battleship, Monster Maker and the Forge

Usage: sink-or-swarm [OPTIONS]

  --game NAME      Open dodge, battleship, monster or forge at once
  --seed N         Fix the dice: the same seed and inputs give the same game
  --data-dir DIR   Keep the save in DIR, not in the usual folder
  --help           Print this help
  --version        Print the version";

const CHOICES: &str = "the flags are --game, --seed, --data-dir, --help and --version";

#[derive(Default)]
pub struct Flags {
    /// Those that the address has too.
    pub options: Vec<(String, String)>,
    pub data_dir: Option<PathBuf>,
}

pub fn read() -> Flags {
    parse().unwrap_or_else(|error| fail(&format!("{error}; {CHOICES}")))
}

/// Refuses a wrong option. Natively that ends the program.
pub fn reject(problem: &str) {
    fail(problem)
}

fn parse() -> Result<Flags, lexopt::Error> {
    let mut flags = Flags::default();
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long(name @ ("game" | "seed")) => {
                let name = name.to_owned();
                let value = parser.value().unwrap_or_default();
                flags.options.push((name, value.to_string_lossy().into_owned()));
            }
            Long("data-dir") => match parser.value()? {
                folder if folder.is_empty() => return Err("--data-dir needs a folder".into()),
                folder => flags.data_dir = Some(folder.into()),
            },
            Short('h') | Long("help") => answer(HELP),
            Short('V') | Long("version") => {
                answer(concat!("sink-or-swarm ", env!("CARGO_PKG_VERSION")))
            }
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(flags)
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
