//! What Share hands over of a round.

use super::DodgeScreen;
use crate::rules::calendar::Day;
use crate::save::{Origin, Score};
use crate::shell::{Context, DailyResult, Emoji, GameKind, Link, Parcel, count};

const SECONDS_A_SQUARE: u32 = 10;
const FEWEST_SQUARES: usize = 6;
/// A round that outlasts this many gets a medal.
const MOST_SQUARES: usize = 10;

pub fn of(screen: &DodgeScreen, context: &Context) -> Parcel {
    let score = Score { value: screen.round.score(), assisted: screen.marks.is_assisted };
    if let Some(day) = day_of(screen, context) {
        return Parcel::of_a_daily(&DailyResult {
            game: "RobotDodge",
            day,
            score,
            units: ["second", "seconds"],
            is_first_try: true,
            progress: progress(score.value),
        });
    }
    let time = score.marked(count(score.value, "second", "seconds"));
    let link = Link {
        game: Some(GameKind::Dodge),
        seed: Some(screen.seed),
        beat: Some(score.value),
        is_assisted: score.assisted,
        ..Link::default()
    };
    let words = format!("I dodged the robots of Sink or Swarm for {time}. Can you last longer?");
    Parcel { words, link: Some(link), picture: None }
}

/// A link, too, can lead to today's round.
fn day_of(screen: &DodgeScreen, context: &Context) -> Option<Day> {
    match screen.origin {
        Origin::Daily { day, .. } => Some(day),
        _ if screen.seed == context.today().seed() => Some(context.today()),
        _ => None,
    }
}

fn progress(seconds: u32) -> Vec<Emoji> {
    let passed = (seconds / SECONDS_A_SQUARE) as usize;
    let mut line = vec![Emoji::Passed; passed.min(MOST_SQUARES)];
    line.push(if passed >= MOST_SQUARES { Emoji::Medal } else { Emoji::Failed });
    line.resize(line.len().max(FEWEST_SQUARES), Emoji::NotReached);
    line
}

#[cfg(test)]
mod tests {
    use super::Emoji::{Failed, Medal, NotReached, Passed};
    use super::*;

    #[test]
    fn a_square_is_ten_seconds_and_a_hundred_seconds_earn_a_medal() {
        assert_eq!(progress(29), [Passed, Passed, Failed, NotReached, NotReached, NotReached]);
        assert_eq!(progress(99)[8..], [Passed, Failed]);
        assert_eq!(progress(100)[9..], [Passed, Medal]);
        assert_eq!(progress(5000), progress(100));
    }
}
