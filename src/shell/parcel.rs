//! What Share hands over.

use super::Link;
use super::emoji::{self, Emoji};
use super::words::with_commas;
use crate::rules::calendar::Day;
use crate::save::Score;
use crate::ui::Picture;

pub struct Parcel {
    /// A short invitation. A line of nothing but [`Emoji`] is drawn as art.
    pub words: String,
    pub link: Option<Link>,
    pub picture: Option<Picture>,
}

/// How a daily game went. It has no room for anything that would spoil that game.
pub struct DailyResult {
    pub game: &'static str,
    pub day: Day,
    pub score: Score,
    /// The score's unit, for one and for many.
    pub units: [&'static str; 2],
    pub is_first_try: bool,
    pub progress: Vec<Emoji>,
}

impl Parcel {
    pub fn of_a_daily(result: &DailyResult) -> Parcel {
        let DailyResult { game, day, score, units: [one, many], .. } = result;
        let unit = if score.value == 1 { one } else { many };
        let score = score.marked(format!("{} {unit}", with_commas(score.value)));
        let retry = if result.is_first_try { "" } else { ", on another try" };
        let progress = emoji::write(&result.progress);
        let words = format!("Sink or Swarm, daily {game} {day}\n{score}{retry}\n{progress}");
        Parcel { words, link: None, picture: None }
    }
}
