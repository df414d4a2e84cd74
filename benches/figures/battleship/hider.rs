//! People who hide their fleets, most of them with a habit that could be learned.

use super::{GAMES_IN_A_SERIES, OPTIONS};
use rand::{RngExt, SeedableRng};
use sink_or_swarm::rules::battleship::{
    Berth, Direction, Fleet, Options, Placement, SIDE, ShipKind, Square, computer,
};
use sink_or_swarm::rules::dice::Dice;
use std::ops::Range;
use strum::IntoEnumIterator;

const MIDDLE_LINES: Range<i32> = 2..8;
const CORNER_SIDE: i32 = 6;
const FLEETS_IN_TURN: usize = 3;
/// One who watches the Admiral's shots picks the best of so many random fleets.
const FLEETS_TRIED: usize = 200;
/// To them, a square that was never shot counts as this many shots after the last.
const NEVER: usize = 10;

pub struct PastGame {
    pub fleet: Fleet,
    pub shots: Vec<Square>,
}

impl PastGame {
    /// The shots that it would have taken to find every ship of another fleet.
    fn shots_to_find(&self, fleet: &Fleet) -> usize {
        let found = |ship| {
            let squares = fleet.squares_of(ship);
            let first_hit = self.shots.iter().position(|shot| squares.contains(shot));
            first_hit.unwrap_or(self.shots.len() + NEVER)
        };
        ShipKind::iter().map(found).max().unwrap()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hider {
    Anywhere,
    LikeMostPeople,
    WhereItCameLast,
    OuterRing,
    Middle,
    Corner,
    EvenRows,
    AlwaysDown,
    NeverTouching,
    FleetsInTurn,
    RingThenMiddle,
}

impl Hider {
    pub const HABITS: [Hider; 8] = [
        Hider::OuterRing,
        Hider::Middle,
        Hider::Corner,
        Hider::EvenRows,
        Hider::AlwaysDown,
        Hider::NeverTouching,
        Hider::FleetsInTurn,
        Hider::RingThenMiddle,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Hider::Anywhere => "anywhere",
            Hider::LikeMostPeople => "like most people",
            Hider::WhereItCameLast => "where it came last",
            Hider::OuterRing => "outer ring",
            Hider::Middle => "middle 6 x 6",
            Hider::Corner => "one corner 6 x 6",
            Hider::EvenRows => "even rows",
            Hider::AlwaysDown => "always down",
            Hider::NeverTouching => "never touching",
            Hider::FleetsInTurn => "3 fleets in turn",
            Hider::RingThenMiddle => "ring, then middle",
        }
    }

    /// The fleet for the next game of a series.
    pub fn hide(self, past: &[PastGame], dice: &mut Dice) -> Fleet {
        let games_played = past.len();
        match self {
            Hider::Anywhere => Fleet::random(OPTIONS, dice),
            Hider::LikeMostPeople => fleet_like_most_people(dice),
            Hider::WhereItCameLast => fleet_found_last(past, dice),
            Hider::OuterRing => fleet_on(is_on_the_ring, dice),
            Hider::Middle => fleet_on(is_in_the_middle, dice),
            Hider::Corner => fleet_on(is_in_the_corner, dice),
            Hider::EvenRows => fleet_on(is_on_an_even_row, dice),
            Hider::AlwaysDown => fleet_where(|_, berth| berth.direction == Direction::Down, dice),
            Hider::NeverTouching => Fleet::random(Options { no_touching: true, ..OPTIONS }, dice),
            Hider::FleetsInTurn if games_played < FLEETS_IN_TURN => Fleet::random(OPTIONS, dice),
            Hider::FleetsInTurn => past[games_played - FLEETS_IN_TURN].fleet,
            Hider::RingThenMiddle if games_played < GAMES_IN_A_SERIES / 2 => {
                fleet_on(is_on_the_ring, dice)
            }
            Hider::RingThenMiddle => fleet_on(is_in_the_middle, dice),
        }
    }
}

fn fleet_found_last(past: &[PastGame], dice: &mut Dice) -> Fleet {
    let lateness = |fleet: &Fleet| past.iter().map(|game| game.shots_to_find(fleet)).sum::<usize>();
    (0..FLEETS_TRIED).map(|_| Fleet::random(OPTIONS, dice)).max_by_key(lateness).unwrap()
}

/// Each fleet is as likely as the product of people's pull over its squares.
fn fleet_like_most_people(dice: &mut Dice) -> Fleet {
    // No berth has more pull than this.
    let greatest = 5.0;
    loop {
        let mut luck = Dice::seed_from_u64(dice.random());
        let is_liked = |ship, berth: Berth| {
            let pull: f32 = berth.squares(ship).map(computer::pull_on_people).product();
            luck.random_range(0.0..greatest) < pull
        };
        if let Some(fleet) = try_a_fleet(is_liked, dice) {
            return fleet;
        }
    }
}

fn is_on_the_ring(square: Square) -> bool {
    let outer_lines = [0, SIDE - 1];
    outer_lines.contains(&square.row()) || outer_lines.contains(&square.column())
}

fn is_in_the_middle(square: Square) -> bool {
    MIDDLE_LINES.contains(&square.row()) && MIDDLE_LINES.contains(&square.column())
}

fn is_in_the_corner(square: Square) -> bool {
    square.row() < CORNER_SIDE && square.column() >= SIDE - CORNER_SIDE
}

fn is_on_an_even_row(square: Square) -> bool {
    square.row() % 2 == 0
}

fn fleet_on(is_liked: fn(Square) -> bool, dice: &mut Dice) -> Fleet {
    fleet_where(|ship, berth| berth.squares(ship).all(is_liked), dice)
}

/// Starts again whenever two ships overlap, so that every liked fleet is as likely as any other.
fn fleet_where(is_liked: impl Fn(ShipKind, Berth) -> bool, dice: &mut Dice) -> Fleet {
    loop {
        if let Some(fleet) = try_a_fleet(&is_liked, dice) {
            return fleet;
        }
    }
}

fn try_a_fleet(
    mut is_liked: impl FnMut(ShipKind, Berth) -> bool,
    dice: &mut Dice,
) -> Option<Fleet> {
    let mut placement = Placement::default();
    for ship in ShipKind::iter() {
        let mut berth = random_berth(dice);
        while !(berth.is_inside(ship) && is_liked(ship, berth)) {
            berth = random_berth(dice);
        }
        if placement.place(ship, berth, OPTIONS).is_err() {
            return None;
        }
    }
    Some(placement.try_into().unwrap())
}

fn random_berth(dice: &mut Dice) -> Berth {
    let row = dice.random_range(0..SIDE);
    let column = dice.random_range(0..SIDE);
    let direction = if dice.random() { Direction::Across } else { Direction::Down };
    Berth { start: Square::new(row, column).unwrap(), direction }
}
