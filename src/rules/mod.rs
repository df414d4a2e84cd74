//! The games themselves: plain data and functions, with no engine, no I/O and no clock.
//!
//! The same seed and inputs give the same game on every platform. So angles go through
//! [`geometry`], dice come from [`dice`], and nothing here depends on a hash's order.

pub mod battleship;
pub mod dice;
pub mod dodge;
pub mod field;
pub mod geometry;
pub mod monster;
pub mod name;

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
