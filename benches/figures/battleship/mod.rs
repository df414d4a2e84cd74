//! The computer at Battleship, with silent hits.

mod hider;
mod hiding;
mod hunter;
mod shooting;

use crate::report::Report;
use sink_or_swarm::rules::battleship::Options;

const OPTIONS: Options = Options { silent_hits: true, no_touching: false, salvo: false };
/// A series is played with one person. The memory is wiped between series.
const GAMES_IN_A_SERIES: usize = 20;
/// A duel is a shorter series, in which one side goes by the other's shots.
const DUELS: u64 = 200;
const GAMES_IN_A_DUEL: usize = 10;
/// These first games of a duel are not counted.
const GAMES_TO_SIZE_UP: usize = 2;

pub fn run(report: &mut Report) {
    hiding::run(report);
    shooting::run(report);
}
