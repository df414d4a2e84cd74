//! The game's binary, as another program sees it.

use std::process::{Command, Output};

/// A command that starts the binary with no display.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sink-or-swarm"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// How a run ended, and what it wrote.
#[derive(Debug, PartialEq)]
pub struct Finished {
    /// There is none if a signal ended it.
    pub status: Option<i32>,
    pub output: String,
    pub error: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Finished {
        Finished {
            status: output.status.code(),
            output: String::from_utf8(output.stdout).unwrap(),
            error: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Finished {
    #[track_caller]
    pub fn assert_failed_in_one_line(&self, status: i32) {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert_eq!(self.error.lines().count(), 1, "{self:?}");
    }
}
