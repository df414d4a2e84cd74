//! The coach: each shot of a finished game beside the best that there was.

mod mistake;
#[cfg(test)]
mod tests;

pub use mistake::Mistake;

use super::computer::{self, Map};
use super::{Call, SeatView, Shot, Side, Square};
use mistake::Position;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use strum::IntoEnumIterator;

/// A square is better than another only by more than rounding could explain.
const ROUNDING: f32 = 1e-4;
/// A shot is weak if it gave away more than five points of chance, even when both are rounded.
const WEAK_SHOT_COST: f32 = 0.06;
const MOST_WEAK_SHOTS: usize = 3;

/// One shot, and what its shooter could have known.
pub struct ReviewedShot {
    pub shot: Shot,
    /// How many of the side's shots had been called.
    pub known: usize,
    pub chances: Map,
    /// The square that it is measured against. That is its own, if none was better.
    pub best: Square,
    /// A salvo that wins is not: it stops at the winning shot, so its order would matter.
    pub is_judged: bool,
    /// Only a weak shot has one.
    pub mistake: Option<Mistake>,
}

impl ReviewedShot {
    pub fn chance(&self) -> f32 {
        self.chances[self.shot.square.index()]
    }

    pub fn best_chance(&self) -> f32 {
        self.chances[self.best.index()]
    }

    /// The chance of a hit that was given away.
    pub fn cost(&self) -> f32 {
        self.best_chance() - self.chance()
    }

    pub fn was_lucky(&self) -> bool {
        self.mistake.is_some() && self.shot.call != Call::Miss
    }
}

/// One kind of mistake, over a whole game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weakness {
    pub mistake: Mistake,
    pub times: usize,
    /// The chances of a hit that it gave away, added up.
    pub cost: f32,
    /// The worst case of it, by its place in the game.
    pub example: usize,
}

/// The chances that shots took and the best that there were, each added up in steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marksmanship {
    taken: u32,
    best: u32,
}

impl Marksmanship {
    /// A turn at a time, so that no frame has a whole game to review.
    pub fn add_the_latest_turn(&mut self, game: SeatView, side: Side) {
        let all = game.target_grid(side).shots().len();
        self.add(&judge_a_turn(game, side, all - game.latest_turn(side).len()..all));
    }

    fn add(&mut self, moments: &[ReviewedShot]) {
        for moment in moments.iter().filter(|moment| moment.is_judged) {
            self.taken = self.taken.saturating_add_signed(in_steps(moment.chance()));
            self.best = self.best.saturating_add_signed(in_steps(moment.best_chance()));
        }
    }

    /// The chances taken as a share of the best, in percent.
    pub fn rating(self) -> u8 {
        // A game with no shots would otherwise divide by 0.
        let share = f64::from(self.taken) / f64::from(self.best.max(1));
        (100.0 * share.min(1.0)).round() as u8
    }
}

/// One side's game.
pub struct Review {
    pub moments: Vec<ReviewedShot>,
}

impl Review {
    pub fn of(game: SeatView, side: Side) -> Review {
        let mut entries = game.log();
        entries.retain(|entry| entry.side == side);
        let mut moments = Vec::new();
        for turn in entries.chunk_by(|one, next| one.known == next.known) {
            let known = turn[0].known;
            moments.extend(judge_a_turn(game, side, known..known + turn.len()));
        }
        Review { moments }
    }

    pub fn rating(&self) -> u8 {
        let mut marksmanship = Marksmanship::default();
        marksmanship.add(&self.moments);
        marksmanship.rating()
    }

    /// Up to three shots that gave away most, worst first, by their place in the game.
    pub fn costliest(&self) -> Vec<usize> {
        let mut costliest = self.weak_shots();
        costliest.truncate(MOST_WEAK_SHOTS);
        costliest
    }

    /// The habit that cost most.
    pub fn weakness(&self) -> Option<Weakness> {
        let mut weaknesses = Vec::new();
        for mistake in Mistake::iter() {
            let mut cases = self.weak_shots();
            cases.retain(|&place| self.moments[place].mistake == Some(mistake));
            if let Some(&example) = cases.first() {
                let cost = cases.iter().map(|&place| self.moments[place].cost()).sum();
                weaknesses.push(Weakness { mistake, times: cases.len(), cost, example });
            }
        }
        weaknesses.into_iter().max_by(|one, other| one.cost.total_cmp(&other.cost))
    }

    /// Worst first. Of two that cost the same, the one in the earlier turn.
    fn weak_shots(&self) -> Vec<usize> {
        let mut weak: Vec<usize> = (0..self.moments.len()).collect();
        weak.retain(|&place| self.moments[place].mistake.is_some());
        weak.sort_by_key(|&place| {
            let moment = &self.moments[place];
            (-in_steps(moment.cost()), moment.known, moment.shot.square.index())
        });
        weak
    }
}

/// Chances that differ only by rounding nearly always give the same number.
fn in_steps(chance: f32) -> i32 {
    (chance / ROUNDING).round() as i32
}

/// `turn` has the places of its shots among the side's.
fn judge_a_turn(game: SeatView, side: Side, turn: Range<usize>) -> Vec<ReviewedShot> {
    let shots = game.target_grid(side).shots();
    let has_won = turn.end == shots.len() && game.winner() == Some(side) && !game.was_resigned();
    let mut moments = judge(&shots[..turn.start], &shots[turn], game.options().no_touching);
    if has_won && game.options().salvo {
        for moment in &mut moments {
            moment.best = moment.shot.square;
            moment.is_judged = false;
            moment.mistake = None;
        }
    }
    moments
}

/// A salvo is judged as a whole, against as many of the likeliest squares. Its shots that are not
/// among those are matched with the squares that it left out, the poorest with the best.
fn judge(known: &[Shot], fired: &[Shot], no_touching: bool) -> Vec<ReviewedShot> {
    let survey = computer::survey(known, no_touching);
    let chances = survey.chances;
    let is_fired = |square: &Square| fired.iter().any(|shot| shot.square == *square);

    let mut ranking: Vec<Square> = Square::all().collect();
    ranking.retain(|&square| known.iter().all(|shot| shot.square != square));
    ranking.sort_by_key(|square| (-in_steps(chances[square.index()]), square.index()));
    let poorest_first = ranking.iter().copied().rev().filter(is_fired);
    let left_out = ranking.iter().copied().filter(|square| !is_fired(square));
    let matches: Vec<(Square, Square)> = poorest_first.zip(left_out).collect();

    let position = Position { known, survey: &survey };
    let mut moments = Vec::new();
    for &shot in fired {
        let chosen = shot.square;
        let cost = |other: Square| chances[other.index()] - chances[chosen.index()];
        let better =
            matches.iter().find(|&&(poor, other)| poor == chosen && cost(other) > ROUNDING);
        let best = better.map_or(chosen, |&(_, other)| other);
        let is_weak = cost(best) > WEAK_SHOT_COST;
        let mistake = if is_weak { position.mistake(chosen, best) } else { None };
        moments.push(ReviewedShot {
            shot,
            known: known.len(),
            chances,
            best,
            is_judged: true,
            mistake,
        });
    }
    moments
}
