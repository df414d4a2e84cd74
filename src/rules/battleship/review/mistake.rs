//! What was wrong with a weak shot, as a person could have seen it on the grid.

use crate::rules::battleship::computer::Survey;
use crate::rules::battleship::{Call, Direction, ShipKind, Shot, Square, Step};
use strum::{EnumIter, IntoEnumIterator};

/// A square with more than this chance of a ship that has been hit is a lead.
const LEAD: f32 = 0.2;
const DIRECTIONS: [Direction; 2] = [Direction::Across, Direction::Down];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Mistake {
    LeftAWoundedShip,
    BrokeTheLine,
    /// It went after a wounded ship where that was unlikely to lie.
    CrampedSide,
    NoShipCouldFit,
    GapTooSmall,
    BesideAMiss,
    BesideAWreck,
    /// None of the others: it was near an edge or other pegs, where few berths pass.
    LittleRoom,
}

/// The grid as it stood before a turn.
pub struct Position<'a> {
    pub known: &'a [Shot],
    pub survey: &'a Survey,
}

/// The squares along a line from this one, leaving it out. `sign` is 1 or -1.
fn ray(from: Square, direction: Direction, sign: i32) -> impl Iterator<Item = Square> {
    let Step { down, right } = direction.step();
    (1..).map_while(move |distance| {
        Square::new(from.row() + down * sign * distance, from.column() + right * sign * distance)
    })
}

/// How many squares follow this one, on both sides together, for as long as they `belong`.
fn run(square: Square, direction: Direction, belongs: impl Fn(&Square) -> bool) -> usize {
    let towards = |sign| ray(square, direction, sign).take_while(&belongs).count();
    towards(1) + towards(-1)
}

fn is_beside(one: Square, other: Square) -> bool {
    (one.row() - other.row()).abs() + (one.column() - other.column()).abs() == 1
}

impl Position<'_> {
    /// Of a shot at `chosen`, where `best` was much likelier. A salvo that has surrounded its hits
    /// may search with the rest, though it could have guessed further along their lines.
    pub fn mistake(&self, chosen: Square, best: Square) -> Option<Mistake> {
        let had_a_lead = self.is_a_lead(best);
        let is_following_up = self.is_a_lead(chosen) || self.is_beside_a_wound(chosen);
        let is_hopeless = self.survey.chances[chosen.index()] == 0.0;
        if self.is_beside_a_wreck(chosen) && !is_following_up && !is_hopeless {
            Some(Mistake::BesideAWreck)
        } else if had_a_lead && self.is_beside_a_wound(best) && !is_following_up {
            Some(Mistake::LeftAWoundedShip)
        } else if had_a_lead && self.extends_a_line(best) && !self.extends_a_line(chosen) {
            Some(Mistake::BrokeTheLine)
        } else if is_hopeless && (2..self.shortest_afloat()).contains(&self.gap_at(chosen)) {
            Some(Mistake::GapTooSmall)
        } else if is_hopeless {
            Some(Mistake::NoShipCouldFit)
        } else if had_a_lead && is_following_up {
            Some(Mistake::CrampedSide)
        } else if had_a_lead {
            None
        } else if self.misses_beside(chosen) > self.misses_beside(best) {
            Some(Mistake::BesideAMiss)
        } else {
            Some(Mistake::LittleRoom)
        }
    }

    fn is_a_lead(&self, square: Square) -> bool {
        self.survey.wounded[square.index()] > LEAD
    }

    fn is_beside_a_wound(&self, square: Square) -> bool {
        self.survey.open_hits.iter().any(|&hit| is_beside(hit, square))
    }

    fn is_beside_a_wreck(&self, square: Square) -> bool {
        let is_on_a_wreck =
            |shot: &&Shot| shot.call != Call::Miss && !self.survey.open_hits.contains(&shot.square);
        self.known.iter().filter(is_on_a_wreck).any(|hit| is_beside(hit.square, square))
    }

    /// Whether it is next to two open hits in a row, or between two.
    fn extends_a_line(&self, square: Square) -> bool {
        let is_open = |other: &Square| self.survey.open_hits.contains(other);
        DIRECTIONS.into_iter().any(|direction| run(square, direction, is_open) >= 2)
    }

    /// The most squares in a line through this one that a ship afloat could use.
    fn gap_at(&self, square: Square) -> usize {
        let is_free = |other: &Square| {
            self.survey.open_hits.contains(other)
                || self.known.iter().all(|shot| shot.square != *other)
        };
        let [across, down] = DIRECTIONS.map(|direction| run(square, direction, is_free));
        1 + across.max(down)
    }

    fn shortest_afloat(&self) -> usize {
        let is_afloat =
            |&ship: &ShipKind| self.known.iter().all(|shot| shot.call != Call::Sunk(ship));
        ShipKind::iter().filter(is_afloat).map(|ship| ship.length() as usize).min().unwrap_or(0)
    }

    fn misses_beside(&self, square: Square) -> usize {
        let misses = self.known.iter().filter(|shot| shot.call == Call::Miss);
        misses.filter(|miss| is_beside(miss.square, square)).count()
    }
}
