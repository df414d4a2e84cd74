//! What the coach says.

use crate::rules::battleship::{Call, Mistake, ReviewedShot, Weakness};
use crate::shell::count;

pub const MEANING_OF_THE_MAP: &str = "Numbers: % chance. Outlines: the real ships";
pub const KEY: &str = "Ring: the worst shot. Star: the best";

pub fn percent(chance: f32) -> String {
    format!("{:.0}%", chance * 100.0)
}

/// In a few words.
pub fn verdict(moment: &ReviewedShot) -> &'static str {
    match moment.mistake {
        Some(_) if moment.was_lucky() => "A poor shot that was lucky",
        Some(Mistake::LeftAWoundedShip) => "You left a wounded ship",
        Some(Mistake::BrokeTheLine) => "You broke the line",
        Some(Mistake::CrampedSide) => "That ship had more room elsewhere",
        Some(Mistake::NoShipCouldFit) => "No ship could fit there",
        Some(Mistake::GapTooSmall) => "That gap was too small for what was afloat",
        Some(Mistake::BesideAMiss) => "You shot beside a miss",
        Some(Mistake::BesideAWreck) => "That ship had already sunk",
        Some(Mistake::LittleRoom) => "Ships had little room there",
        None if !moment.is_judged => "The salvo that won",
        None if moment.best == moment.shot.square => "The best shot",
        None => "A good shot",
    }
}

/// Of a shot that was fired alone, or in a salvo.
pub fn odds(moment: &ReviewedShot, is_in_a_salvo: bool) -> String {
    let square = moment.shot.square;
    let outcome = if moment.shot.call == Call::Miss { "missed" } else { "hit" };
    let own =
        format!("{square} (ringed) had a chance of {}, and {outcome}.", percent(moment.chance()));
    let best = format!("{} (starred), at {}", moment.best, percent(moment.best_chance()));
    match (moment.best == square, is_in_a_salvo) {
        _ if !moment.is_judged => own,
        (false, _) if percent(moment.chance()) == percent(moment.best_chance()) => {
            format!("{own} {} (starred) was as good.", moment.best)
        }
        (true, false) => format!("{own} No square was likelier."),
        (true, true) => format!("{own} It belonged in the best salvo."),
        (false, false) => format!("{own} The likeliest was {best}."),
        (false, true) => format!("{own} The salvo left out {best}."),
    }
}

pub fn habit(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::LeftAWoundedShip => "Leaving a wounded ship",
        Mistake::BrokeTheLine => "Breaking the line",
        Mistake::CrampedSide => "Trying the cramped side",
        Mistake::NoShipCouldFit => "Shooting where no ship fits",
        Mistake::GapTooSmall => "Shooting into small gaps",
        Mistake::BesideAMiss => "Shooting beside misses",
        Mistake::BesideAWreck => "Circling a sunken ship",
        Mistake::LittleRoom => "Shooting in tight spots",
    }
}

pub fn advice(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::LeftAWoundedShip => "After a hit, shoot next to it until that ship sinks",
        Mistake::BrokeTheLine => "After two hits in a row, shoot at the ends of that line",
        Mistake::CrampedSide => "After a hit, try the side with most open water first",
        Mistake::NoShipCouldFit => "Skip any square that no ship has room to cross",
        Mistake::GapTooSmall => "Skip gaps shorter than the smallest ship afloat",
        Mistake::BesideAMiss => "Spread your shots out, as on a checkerboard",
        Mistake::BesideAWreck => "Once a ship has sunk, move away from it",
        Mistake::LittleRoom => "Shoot in the middle of the widest open water",
    }
}

/// `example` is its worst case.
pub fn toll(weakness: Weakness, example: &ReviewedShot) -> String {
    format!(
        "It spoiled {}. In shot {}, {} (ringed) had a chance of {}, and {} (starred) had {}.",
        count(weakness.times, "shot", "shots"),
        weakness.example + 1,
        example.shot.square,
        percent(example.chance()),
        example.best,
        percent(example.best_chance()),
    )
}
