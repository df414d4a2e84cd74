//! How many shots each level of the computer needs, with silent hits, and how long it thinks.

use crate::{mean, trials};
use rand::RngExt;
use rand::seq::IndexedRandom;
use sink_or_swarm::rules::battleship::computer::{self, Habits};
use sink_or_swarm::rules::battleship::{
    Berth, Direction, Fleet, Level, Options, Placement, ShipKind,
};
use sink_or_swarm::rules::battleship::{Shot, Square, TargetGrid, Terms};
use sink_or_swarm::rules::dice::{Dice, Purpose};
use std::time::Instant;

const OPTIONS: Options = Options { silent_hits: true, no_touching: false, salvo: false };
/// Games with one person. The memory is wiped between series.
const SERIES: usize = 20;

#[derive(Clone, Copy)]
enum Shooter {
    Random,
    Likeliest,
    Level(Level),
}

/// Gives the fleet for a game of a series, and may look at the earlier ones.
type Placer<'a> = &'a (dyn Fn(&[Fleet], &mut Dice) -> Fleet + Sync);

pub fn run() {
    let anywhere: Placer = &|_, dice| Fleet::random(OPTIONS, dice);
    println!("Shots to sink uniform fleets, in 500 series of {SERIES}");
    report("at random", Shooter::Random, anywhere, 500, 0);
    report("likeliest square", Shooter::Likeliest, anywhere, 500, 0);
    Level::ALL
        .into_iter()
        .for_each(|level| report(&level.to_string(), Shooter::Level(level), anywhere, 500, 0));

    let is_rim = |square: Square| square.row() % 9 == 0 || square.column() % 9 == 0;
    let is_middle =
        |square: Square| [square.row(), square.column()].iter().all(|line| (2..8).contains(line));
    let habits: [(&str, Placer); 8] = [
        ("outer ring", &|_, dice| fleet_where(dice, |square, _| is_rim(square))),
        ("middle 6 x 6", &|_, dice| fleet_where(dice, |square, _| is_middle(square))),
        ("one corner 6 x 6", &|_, dice| {
            fleet_where(dice, |square, _| square.row() < 6 && square.column() > 3)
        }),
        ("even rows", &|_, dice| fleet_where(dice, |square, _| square.row() % 2 == 0)),
        ("always down", &|_, dice| fleet_where(dice, |_, direction| direction == Direction::Down)),
        ("never touching", &|_, dice| {
            Fleet::random(Options { no_touching: true, ..OPTIONS }, dice)
        }),
        ("3 fleets in turn", &|past, dice| {
            past.iter().nth_back(2).copied().unwrap_or_else(|| anywhere(past, dice))
        }),
        ("ring, then middle", &|past, dice| {
            fleet_where(
                dice,
                |square, _| if past.len() < 10 { is_rim(square) } else { is_middle(square) },
            )
        }),
    ];
    println!(
        "Against habits, in 50 series, from the sixth game: the Admiral, then the likeliest square"
    );
    for (name, placer) in habits {
        report(name, Shooter::Level(Level::Admiral), placer, 50, 5);
        report("", Shooter::Likeliest, placer, 50, 5);
    }
}

fn fleet_where(dice: &mut Dice, is_liked: impl Fn(Square, Direction) -> bool) -> Fleet {
    loop {
        let mut placement = Placement::default();
        let mut place = |ship| loop {
            let start = Square::new(dice.random_range(0..10), dice.random_range(0..10)).unwrap();
            let berth = Berth {
                start,
                direction: if dice.random() { Direction::Across } else { Direction::Down },
            };
            if berth.is_inside(ship)
                && berth.squares(ship).all(|square| is_liked(square, berth.direction))
            {
                return placement.place(ship, berth, OPTIONS).is_ok();
            }
        };
        if ShipKind::ALL.into_iter().all(&mut place) {
            return placement.try_into().unwrap();
        }
    }
}

fn report(name: &str, shooter: Shooter, placer: Placer, series: u64, skipped: usize) {
    let games = trials(series, |seed| {
        let (mut habits, mut past, mut games) = (Habits::default(), Vec::new(), Vec::new());
        let [mut placing, mut shooting] =
            [Purpose::RandomFleet, Purpose::ComputerShot].map(|purpose| seed.dice(purpose, 0));
        for _ in 0..SERIES {
            let (fleet, mut grid, start) =
                (placer(&past, &mut placing), TargetGrid::default(), Instant::now());
            while grid.ships_sunk() < 5 {
                let square = aim(shooter, &grid, &habits, &mut shooting);
                grid.record(Shot { square, call: fleet.call(square, &grid, OPTIONS) });
            }
            if matches!(shooter, Shooter::Level(Level::Admiral)) {
                habits.learn(&fleet);
            }
            past.push(fleet);
            games.push((grid.shots().len() as f64, start.elapsed().as_secs_f64()));
        }
        games.split_off(skipped)
    })
    .concat();
    let (shots, seconds) =
        games.iter().fold((0.0, 0.0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
    println!(
        "  {name:18} {}   {:.3} ms a shot",
        mean(games.iter().map(|game| game.0)),
        1000.0 * seconds / shots
    );
}

fn aim(shooter: Shooter, grid: &TargetGrid, habits: &Habits, dice: &mut Dice) -> Square {
    let fresh = || Square::all().filter(|&square| grid.call_at(square).is_none());
    match shooter {
        Shooter::Random => *fresh().collect::<Vec<_>>().choose(dice).unwrap(),
        Shooter::Likeliest => {
            let chances = computer::chances(grid.shots(), false)
                .map(|chance| chance + dice.random_range(0.0..1e-5));
            fresh().max_by(|a, b| chances[a.index()].total_cmp(&chances[b.index()])).unwrap()
        }
        Shooter::Level(level) => {
            computer::choose(grid.shots(), 1, Terms { level, options: OPTIONS }, habits, dice)[0]
        }
    }
}
