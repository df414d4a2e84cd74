//! Prints the figures that the docs state about the rules. `./build.sh bench` runs it.
//! `cargo bench --bench figures -- NAME` runs one section.

mod arena;
mod battleship;
#[path = "../../tests/bots/mod.rs"]
mod bots;
mod dodge;
mod saving;
mod voyage;

use sink_or_swarm::rules::dice::Seed;
use std::thread;

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let sections: &[(&str, fn())] = &[
        ("battleship", battleship::run),
        ("dodge", dodge::run),
        ("ticks", dodge::ticks),
        ("saving", saving::run),
        ("arena", arena::run),
        ("voyage", voyage::run),
    ];
    for (_, run) in
        sections.iter().filter(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name))
    {
        run();
        println!();
    }
}

/// Runs `trial` with the seeds from 0 up to `count`, on every core.
fn trials<T: Send>(count: u64, trial: impl Fn(Seed) -> T + Sync) -> Vec<T> {
    let (cores, trial) = (thread::available_parallelism().map_or(1, usize::from), &trial);
    thread::scope(|scope| {
        let share = |core: usize| {
            scope.spawn(move || {
                (core as u64..count).step_by(cores).map(Seed).map(trial).collect::<Vec<T>>()
            })
        };
        let workers: Vec<_> = (0..cores).map(share).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

/// The mean and its standard error.
fn mean(samples: impl IntoIterator<Item = f64>) -> String {
    let samples: Vec<f64> = samples.into_iter().collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / count;
    format!("{mean:.2} ± {:.2}", (variance / count).sqrt())
}
