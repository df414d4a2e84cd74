//! People who hunt the Admiral's fleets. Hits name their ship, and a hit ship is finished first.

use rand::RngExt;
use sink_or_swarm::rules::battleship::{Berth, Direction, Fleet, SIDE, ShipKind, Square};
use sink_or_swarm::rules::dice::Dice;
use strum::{EnumIter, IntoEnumIterator};

const SQUARES: usize = (SIDE * SIDE) as usize;
/// More than any other reason to want a square.
const FIRST_OF_ALL: i32 = 1000;

#[derive(Clone, Copy, PartialEq, EnumIter)]
pub enum Hunter {
    Density,
    Sweep,
    Parity,
    EdgeFirst,
    MiddleOut,
    Columns,
    Anywhere,
    /// Looks first where the last game's search came last.
    Contrary,
}

/// A ship that is afloat, and the squares of each berth that it may have.
struct Quarry {
    ship: ShipKind,
    berths: Vec<Vec<Square>>,
    hits: i32,
}

impl Quarry {
    fn new(ship: ShipKind) -> Quarry {
        let mut berths = Vec::new();
        for start in Square::all() {
            for direction in [Direction::Across, Direction::Down] {
                let berth = Berth { start, direction };
                if berth.is_inside(ship) {
                    berths.push(berth.squares(ship).collect());
                }
            }
        }
        Quarry { ship, berths, hits: 0 }
    }

    fn hear(&mut self, shot: Square, struck: Option<ShipKind>) {
        let is_hit = struck == Some(self.ship);
        self.berths.retain(|berth| berth.contains(&shot) == is_hit);
        self.hits += i32::from(is_hit);
    }
}

impl Hunter {
    pub fn name(self) -> &'static str {
        match self {
            Hunter::Density => "the most berths",
            Hunter::Sweep => "a checkerboard, from the top",
            Hunter::Parity => "a checkerboard, at random",
            Hunter::EdgeFirst => "a checkerboard, from the edge in",
            Hunter::MiddleOut => "every square, from the middle out",
            Hunter::Columns => "every third diagonal, from the right",
            Hunter::Anywhere => "at random",
            Hunter::Contrary => "where it came last, first",
        }
    }

    /// How much they want a square that so many `berths` cross.
    fn want(self, square: Square, berths: i32, last_hunt: &[Square]) -> i32 {
        let diagonal = square.row() + square.column();
        let on_the_checkerboard = FIRST_OF_ALL * (diagonal % 2);
        let from_edge = |line: i32| line.min(SIDE - 1 - line);
        let depth = from_edge(square.row()).min(from_edge(square.column()));
        match self {
            Hunter::Density => berths,
            Hunter::Sweep => on_the_checkerboard - square.row(),
            Hunter::Parity => on_the_checkerboard,
            Hunter::EdgeFirst => on_the_checkerboard - depth,
            Hunter::MiddleOut => depth,
            Hunter::Columns => FIRST_OF_ALL * i32::from(diagonal % 3 == 0) + square.column(),
            Hunter::Anywhere => 0,
            Hunter::Contrary => {
                let shot = last_hunt.iter().position(|&shot| shot == square);
                on_the_checkerboard + shot.unwrap_or(SQUARES) as i32
            }
        }
    }

    /// The squares that they shoot, in order.
    pub fn hunt(self, fleet: &Fleet, last_hunt: &[Square], dice: &mut Dice) -> Vec<Square> {
        let mut afloat: Vec<Quarry> = ShipKind::iter().map(Quarry::new).collect();
        let mut shots = Vec::new();
        while !afloat.is_empty() {
            let has_a_lead = afloat.iter().any(|quarry| quarry.hits > 0);
            let mut berths = [0; SQUARES];
            for quarry in afloat.iter().filter(|quarry| quarry.hits > 0 || !has_a_lead) {
                for square in quarry.berths.iter().flatten() {
                    berths[square.index()] += 1;
                }
            }
            let style = if has_a_lead { Hunter::Density } else { self };
            let shot = Square::all()
                .filter(|square| berths[square.index()] > 0 && !shots.contains(square))
                .max_by_key(|&square| {
                    (style.want(square, berths[square.index()], last_hunt), dice.random::<u32>())
                })
                .expect("a ship that is afloat has a square left");
            shots.push(shot);
            for quarry in &mut afloat {
                quarry.hear(shot, fleet.placement().ship_at(shot));
            }
            afloat.retain(|quarry| quarry.hits < quarry.ship.length());
        }
        shots
    }
}
