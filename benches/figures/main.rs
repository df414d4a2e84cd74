//! Prints the figures that the docs state about the rules, and fails if one misses its target.
//! `./build.sh bench` runs it. `cargo bench --bench figures -- NAME...` runs only those sections.

mod arena;
mod battleship;
#[path = "../../tests/bots/mod.rs"]
mod bots;
mod builds;
mod dodge;
mod report;
mod saving;
mod season;
mod statistics;
mod swarm;
mod ticks;
mod voyage;

use report::Report;
use std::process::ExitCode;

const WRONG_USAGE: u8 = 2;

struct Section {
    name: &'static str,
    run: fn(&mut Report),
}

const SECTIONS: [Section; 9] = [
    Section { name: "battleship", run: battleship::run },
    Section { name: "dodge", run: dodge::run },
    Section { name: "ticks", run: ticks::run },
    Section { name: "saving", run: saving::run },
    Section { name: "arena", run: arena::run },
    Section { name: "swarm", run: swarm::run },
    Section { name: "voyage", run: voyage::run },
    Section { name: "builds", run: builds::run },
    Section { name: "relics", run: builds::run_each_relic },
];

fn main() -> ExitCode {
    let mut wanted: Vec<String> = std::env::args().skip(1).collect();
    // Cargo adds a flag of its own.
    wanted.retain(|argument| argument != "--bench");

    let choices = SECTIONS.map(|section| section.name);
    for name in &wanted {
        if !choices.contains(&name.as_str()) {
            eprintln!("there is no section {name}; the choices are {}", choices.join(", "));
            return ExitCode::from(WRONG_USAGE);
        }
    }

    let mut report = Report::default();
    for section in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|name| name == section.name) {
            (section.run)(&mut report);
            println!();
        }
    }
    report.exit_code()
}
