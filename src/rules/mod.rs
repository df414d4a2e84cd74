//! The games themselves: plain data and functions, with no engine, no I/O and no clock.
//!
//! The same seed and inputs give the same game on every platform. So angles go through
//! [`geometry`], dice come from [`dice`], and nothing here depends on a hash's order.

pub mod arena;
pub mod battleship;
pub mod calendar;
pub mod captain;
pub mod dice;
pub mod dodge;
pub mod feat;
pub mod field;
pub mod geometry;
pub mod letter;
pub mod monster;
pub mod name;
pub mod relic;
pub mod unlock;
pub mod voyage;
pub mod warrior;

use serde::{Deserialize, Deserializer, de::Error};

/// Reads a stored list, and refuses one that is longer than the rules allow.
pub(crate) fn at_most<'de, const LIMIT: usize, T, D>(source: D) -> Result<Vec<T>, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    let list = Vec::deserialize(source)?;
    let length = list.len();
    if length > LIMIT {
        return Err(Error::custom(format!("a list of {length} is over its limit of {LIMIT}")));
    }
    Ok(list)
}

pub(crate) fn has_repeats<T: PartialEq>(list: &[T]) -> bool {
    list.iter().enumerate().any(|(index, entry)| list[..index].contains(entry))
}

/// `Crab, Frost and Horns`.
pub(crate) fn listed(names: &[String], last_joint: &str) -> String {
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {last_joint} {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// Property tests draw the same cases on every run.
#[cfg(test)]
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
