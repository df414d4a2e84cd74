//! What Share hands over of a run. Of a daily, that is only a text which spoils nothing.

use super::{card, words};
use crate::rules::voyage::{BOARDINGS, Ending, Voyage};
use crate::save::{Origin, Run, Score};
use crate::shell::{Context, DailyResult, Emoji, Link, Parcel, count, with_commas};

/// Nothing, for a run that is not over.
pub fn parcel(run: &Run, link: Link, context: &Context) -> Option<Parcel> {
    let voyage = &run.voyage;
    let ending = voyage.ending()?;
    let score = Score { value: voyage.score(), assisted: run.assisted };
    if let Origin::Daily { day, is_first_try, .. } = run.origin {
        return Some(Parcel::of_a_daily(&DailyResult {
            game: "Voyage",
            day,
            score,
            units: ["point", "points"],
            is_first_try,
            progress: progress(voyage.ships_taken(), ending),
        }));
    }
    let score = score.marked(with_commas(score.value));
    let deed = deed(voyage, ending);
    Some(Parcel {
        words: format!("I {deed} in Sink or Swarm, and scored {score}. Can you beat that?"),
        link: Some(link),
        picture: Some(card::of(run, ending, context)),
    })
}

fn deed(voyage: &Voyage, ending: Ending) -> String {
    match (ending, voyage.ships_taken()) {
        // A run from the first release may have a fifth monster, and no boss.
        (Ending::Victory, _) if voyage.monsters().len() < BOARDINGS => {
            format!("beat {}", words::in_a_sentence(voyage.boss()))
        }
        (_, 0) => "set sail".into(),
        (_, ships) => format!("took {}", count(ships, "ship", "ships")),
    }
}

/// A square for each ship. Every defeat looks the same, and no square says what was aboard.
fn progress(ships_taken: usize, ending: Ending) -> Vec<Emoji> {
    let mut line = vec![Emoji::Passed; ships_taken];
    match ending {
        Ending::Victory => line.push(Emoji::Medal),
        Ending::Abandoned => {}
        _ => line.push(Emoji::Failed),
    }
    line.resize(line.len().max(BOARDINGS), Emoji::NotReached);
    line
}
