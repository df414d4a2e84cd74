//! Prints a figure beside its target, and remembers whether any target was missed.

use std::fmt;
use std::ops::RangeInclusive;
use std::process::ExitCode;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    Under(f64),
    Within(RangeInclusive<f64>),
}

impl Target {
    /// A value that is not a number, such as the mean of nothing, meets no target.
    fn is_met_by(&self, value: f64) -> bool {
        match self {
            Target::AtLeast(least) => value >= *least,
            Target::AtMost(most) => value <= *most,
            Target::Under(limit) => value < *limit,
            Target::Within(range) => range.contains(&value),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Target::AtLeast(least) => write!(f, "at least {least}"),
            Target::AtMost(most) => write!(f, "at most {most}"),
            Target::Under(limit) => write!(f, "under {limit}"),
            Target::Within(range) => write!(f, "{} to {}", range.start(), range.end()),
        }
    }
}

#[derive(Default)]
pub struct Report {
    has_missed_a_target: bool,
}

impl Report {
    /// `line` states the value in words.
    pub fn check(&mut self, line: &str, value: f64, target: &Target) {
        self.check_that(line, target.is_met_by(value), &target.to_string());
    }

    /// For a target that is not one number.
    pub fn check_that(&mut self, line: &str, is_met: bool, target: &str) {
        if is_met {
            println!("{line} (target: {target})");
        } else {
            println!("{line} (target: {target}) MISSED");
            self.has_missed_a_target = true;
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.has_missed_a_target { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

/// Guidance is worth knowing, but nothing fails for it.
pub fn print_guidance(line: &str, value: f64, guidance: &Target) {
    if guidance.is_met_by(value) {
        println!("{line} (guidance: {guidance})");
    } else {
        println!("{line} (guidance: {guidance}, not met)");
    }
}
