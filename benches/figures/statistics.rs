//! Running many trials, and summing them up.

use sink_or_swarm::rules::dice::Seed;
use std::{fmt, thread};

/// Runs `trial` with the seeds from 0 up to `count`, on every core. The results are in the seeds' order.
pub fn trials<T: Send>(count: u64, trial: impl Fn(Seed) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let run_share_of = |core: usize| {
        let mut results = Vec::new();
        for number in (core as u64..count).step_by(cores) {
            results.push((number, trial(Seed(number))));
        }
        results
    };
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for core in 0..cores {
            workers.push(scope.spawn(move || run_share_of(core)));
        }
        let mut results = Vec::new();
        for worker in workers {
            results.extend(worker.join().unwrap());
        }
        results.sort_by_key(|&(number, _)| number);
        results.into_iter().map(|(_, result)| result).collect()
    })
}

pub struct Mean {
    pub value: f64,
    standard_error: f64,
}

impl Mean {
    /// The share of trials in which something held.
    pub fn percent(outcomes: impl Iterator<Item = bool>) -> Mean {
        let samples: Vec<f64> = outcomes.map(|has_held| 100.0 * f64::from(has_held)).collect();
        Mean::of(&samples)
    }

    pub fn of(samples: &[f64]) -> Mean {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squared_errors = samples.iter().map(|sample| (sample - value).powi(2));
        let variance = squared_errors.sum::<f64>() / count;
        Mean { value, standard_error: (variance / count).sqrt() }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places = f.precision().unwrap_or(2);
        write!(f, "{:.places$} ± {:.places$}", self.value, self.standard_error)
    }
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn highest(samples: &[f64]) -> f64 {
    samples.iter().copied().fold(f64::NEG_INFINITY, f64::max)
}

pub fn lowest(samples: &[f64]) -> f64 {
    samples.iter().copied().fold(f64::INFINITY, f64::min)
}
