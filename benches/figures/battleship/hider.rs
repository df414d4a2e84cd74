//! People who hide their fleets, all but one of them with a habit that could be learned.

use super::{GAMES_IN_A_SERIES, OPTIONS};
use rand::RngExt;
use sink_or_swarm::rules::battleship::{
    Berth, Direction, Fleet, Options, Placement, SIDE, ShipKind, Square,
};
use sink_or_swarm::rules::dice::Dice;
use std::ops::Range;
use strum::{EnumIter, IntoEnumIterator};

const MIDDLE_LINES: Range<i32> = 2..8;
const CORNER_SIDE: i32 = 6;
const FLEETS_IN_TURN: usize = 3;

#[derive(Clone, Copy, PartialEq, EnumIter)]
pub enum Hider {
    Anywhere,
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
    pub fn name(self) -> &'static str {
        match self {
            Hider::Anywhere => "anywhere",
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
    pub fn hide(self, past_fleets: &[Fleet], dice: &mut Dice) -> Fleet {
        let games_played = past_fleets.len();
        match self {
            Hider::Anywhere => Fleet::random(OPTIONS, dice),
            Hider::OuterRing => fleet_on(is_on_the_ring, dice),
            Hider::Middle => fleet_on(is_in_the_middle, dice),
            Hider::Corner => fleet_on(is_in_the_corner, dice),
            Hider::EvenRows => fleet_on(is_on_an_even_row, dice),
            Hider::AlwaysDown => fleet_where(|_, berth| berth.direction == Direction::Down, dice),
            Hider::NeverTouching => Fleet::random(Options { no_touching: true, ..OPTIONS }, dice),
            Hider::FleetsInTurn if games_played < FLEETS_IN_TURN => Fleet::random(OPTIONS, dice),
            Hider::FleetsInTurn => past_fleets[games_played - FLEETS_IN_TURN],
            Hider::RingThenMiddle if games_played < GAMES_IN_A_SERIES / 2 => {
                fleet_on(is_on_the_ring, dice)
            }
            Hider::RingThenMiddle => fleet_on(is_in_the_middle, dice),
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

fn try_a_fleet(is_liked: impl Fn(ShipKind, Berth) -> bool, dice: &mut Dice) -> Option<Fleet> {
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
