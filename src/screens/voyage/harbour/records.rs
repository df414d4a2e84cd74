//! What there is to beat at the chosen level: a friend's score, or the player's own.

use super::sailing::{self, given_seed, is_link_to_daily, to_beat};
use crate::rules::battleship::Level;
use crate::shell::Context;
use crate::ui::Block;
use crate::ui::layout::*;
use crate::ui::theme::*;

pub fn block<'a>(context: &Context) -> Block<'a> {
    let level = sailing::level(context);
    let earlier = earlier_record(level, context);
    column(NO_GAP)
        .with(text(record(level, context), NOTE.color(PAPER).centered()))
        .with_some(earlier.map(|words| text(words, SMALL.color(MIST).centered())))
}

fn record(level: Level, context: &Context) -> String {
    let tally = context.save().voyage.tallies[level as usize];
    let difficulty = match level {
        Level::Deckhand => "Easy",
        Level::Captain => "Fair",
        Level::Admiral => "Hard",
    };
    match (to_beat(context), tally.runs) {
        (Some(score), _) if is_link_to_daily(context) => {
            format!("This is today's Voyage. The score to beat is {score}")
        }
        (Some(score), _) => format!("The score to beat is {score}. A challenge sets no record"),
        _ if is_link_to_daily(context) => "This is today's Voyage".into(),
        _ if given_seed(context).is_some() => format!("{difficulty}. A challenge sets no record"),
        (None, 0) => format!("{difficulty}. Not sailed yet"),
        (None, runs) if tally.best_assisted > 0 => {
            format!(
                "Won {} of {runs}, best {}, assisted {}",
                tally.wins, tally.best_score, tally.best_assisted
            )
        }
        (None, runs) if tally.best_score == 0 => {
            format!("{difficulty}. Won {} of {runs}", tally.wins)
        }
        (None, runs) => {
            format!("{difficulty}. Won {} of {runs}, best {}", tally.wins, tally.best_score)
        }
    }
}

fn earlier_record(level: Level, context: &Context) -> Option<String> {
    let tally = context.save().voyage.tallies[level as usize];
    let scores = match (tally.earlier_best_score, tally.earlier_best_assisted) {
        (0, 0) => return None,
        (best, 0) => best.to_string(),
        (0, assisted) => format!("{assisted} assisted"),
        (best, assisted) => format!("{best}, assisted {assisted}"),
    };
    Some(format!("Best under the earlier rules: {scores}"))
}
