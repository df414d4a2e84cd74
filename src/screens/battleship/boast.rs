//! The words that go with a link to a finished game.

use crate::rules::battleship::Level;
use crate::save::Score;
use crate::shell::Link;

pub fn words(link: &Link, level: Level) -> String {
    let Some(value) = link.beat else {
        return format!("The {level} beat me at Battleship in Sink or Swarm. Can you avenge me?");
    };
    let shots = Score { value, assisted: link.is_assisted }.marked(format!("{value} shots"));
    format!("I sank the {level}'s fleet in {shots} in Sink or Swarm. Can you do it in fewer?")
}
