//! What Share hands over of a run. Of a daily, that is only a text which spoils nothing.

use super::{card, words};
use crate::rules::letter::{HIGHEST_SCORE, HauntedFleet, Letter};
use crate::rules::name::Name;
use crate::rules::voyage::{BOARDINGS, Ending, Voyage};
use crate::save::{Origin, Run, Score};
use crate::shell::{Context, DailyResult, Emoji, Link, Parcel, count, with_commas};

/// Nothing, for a run that is not over.
pub fn parcel(run: &Run, context: &Context) -> Option<Parcel> {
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
    let haunted = haunted_fleet(run, context.save().name.clone())?;
    let words = match haunted.answers {
        Some(yours) if haunted.score <= yours => format!(
            "Your fleet held: I scored {score} to your {}. Now face mine.",
            with_commas(yours)
        ),
        Some(yours) => format!(
            "Revenge! I {deed}, and scored {score} to your {}. Now face my fleet.",
            with_commas(yours)
        ),
        None => format!(
            "I {deed} in Sink or Swarm, and scored {score}. Dare you sail against my haunted fleet?"
        ),
    };
    Some(Parcel {
        words,
        link: Some(Link::carrying(Letter::Haunted(haunted))),
        picture: Some(card::of(run, ending, context)),
    })
}

/// A run against a friend's fleet leaves a revenge.
fn haunted_fleet(run: &Run, name: Name) -> Option<HauntedFleet> {
    let voyage = &run.voyage;
    let outfit = voyage.outfit();
    let answered = if outfit.haunting.is_some() { run.origin.to_beat() } else { None };
    Some(HauntedFleet {
        haunting: voyage.haunting_by(name)?,
        seed: voyage.seed(),
        level: voyage.level(),
        captain: outfit.captain,
        storm: outfit.storm,
        score: voyage.score().min(HIGHEST_SCORE),
        assisted: run.assisted,
        answers: answered.map(|score| score.value),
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
