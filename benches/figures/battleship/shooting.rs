//! How many shots each level of the computer needs, with silent hits, and how long it thinks.

use super::hider::{Hider, PastGame};
use super::{DUELS, GAMES_IN_A_DUEL, GAMES_IN_A_SERIES, GAMES_TO_SIZE_UP, OPTIONS};
use crate::report::{Report, Target};
use crate::statistics::{Mean, highest, trials};
use rand::RngExt;
use rand::seq::IndexedRandom;
use sink_or_swarm::rules::battleship::computer::{self, Habits};
use sink_or_swarm::rules::battleship::{
    Fleet, Game, Level, Opponent, Options, PERSON, ShipKind, Shot, Square, TargetGrid, Terms,
};
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use std::time::Instant;
use strum::EnumCount;

const UNIFORM_SERIES: u64 = 500;
const ADMIRALS_SERIES: u64 = 1500;
const GAMES_OF_SALVO: u64 = 500;
const SERIES_FOR_A_HABIT: u64 = 50;
/// Against a habit, these first games of a series are not counted.
const GAMES_TO_LEARN: usize = 5;
/// Added to a square's chance at random, to choose between squares that are equally likely.
const LARGEST_NUDGE: f32 = 1e-5;

#[derive(Clone, Copy, PartialEq)]
enum Shooter {
    Random,
    Likeliest,
    Computer(Level),
}

const ADMIRAL: Shooter = Shooter::Computer(Level::Admiral);

struct FinishedGame {
    shots: usize,
    seconds: f64,
    /// In seconds.
    longest_thought: f64,
}

pub fn run(report: &mut Report) {
    println!("Shots to sink uniform fleets, in {UNIFORM_SERIES} series of {GAMES_IN_A_SERIES}");
    for (name, shooter) in [
        ("at random", Shooter::Random),
        ("likeliest square", Shooter::Likeliest),
        ("Deckhand", Shooter::Computer(Level::Deckhand)),
        ("Captain", Shooter::Computer(Level::Captain)),
    ] {
        println!("{}", row(name, &in_series(UNIFORM_SERIES, shooter, Hider::Anywhere)));
    }
    run_the_admiral(report);

    println!(
        "Against habits, in {SERIES_FOR_A_HABIT} series, after {GAMES_TO_LEARN} games: \
         the Admiral, then the likeliest square"
    );
    for hider in Hider::HABITS {
        println!("{}", row(hider.name(), &against_a_habit(ADMIRAL, hider)));
        println!("{}", row("", &against_a_habit(Shooter::Likeliest, hider)));
    }
}

fn run_the_admiral(report: &mut Report) {
    println!(
        "The Admiral's shots, in {ADMIRALS_SERIES} series of {GAMES_IN_A_SERIES}, or {DUELS} duels"
    );
    let uniform = in_series(ADMIRALS_SERIES, ADMIRAL, Hider::Anywhere);
    let people = in_series(ADMIRALS_SERIES, ADMIRAL, Hider::LikeMostPeople);
    let duel = |seed| {
        play_series(GAMES_IN_A_DUEL, ADMIRAL, Hider::WhereItCameLast, seed)
            .split_off(GAMES_TO_SIZE_UP)
    };
    let duels: Vec<FinishedGame> = trials(DUELS, duel).into_iter().flatten().collect();
    for (hider, games, most) in [
        (Hider::Anywhere, &uniform, 44.0),
        (Hider::LikeMostPeople, &people, 44.4),
        (Hider::WhereItCameLast, &duels, 45.0),
    ] {
        report.check(&row(hider.name(), games), mean_shots(games).value, &Target::AtMost(most));
    }
    let pace = milliseconds_a_shot(&uniform);
    report.check(&format!("  It thinks for {pace:.2} ms a shot"), pace, &Target::AtMost(1.0));
    let mut thoughts: Vec<f64> = uniform.iter().map(|game| 1000.0 * game.longest_thought).collect();
    thoughts.sort_by(f64::total_cmp);
    let seldom_passed = thoughts[thoughts.len() * 99 / 100];
    println!("  In 99 games of 100, no shot takes over {seldom_passed:.1} ms");
    let mut salvos = trials(GAMES_OF_SALVO, longest_salvo);
    salvos.sort_by(f64::total_cmp);
    println!("    and no salvo of five over {:.1} ms", salvos[salvos.len() * 99 / 100]);
}

/// In milliseconds.
fn longest_salvo(seed: Seed) -> f64 {
    let options = Options { salvo: true, ..OPTIONS };
    let mut game =
        Game::hunt(options, Fleet::random(options, &mut seed.dice(Purpose::RandomFleet, 0)));
    let admiral = Opponent { seed, level: Level::Admiral };
    let habits = Habits::default();
    let mut thoughts = Vec::new();
    while game.winner().is_none() {
        let start = Instant::now();
        admiral.take_turn(&mut game, PERSON, &habits).unwrap();
        thoughts.push(1000.0 * start.elapsed().as_secs_f64());
    }
    highest(&thoughts)
}

fn in_series(count: u64, shooter: Shooter, hider: Hider) -> Vec<FinishedGame> {
    let all_series = trials(count, |seed| play_series(GAMES_IN_A_SERIES, shooter, hider, seed));
    all_series.into_iter().flatten().collect()
}

fn against_a_habit(shooter: Shooter, hider: Hider) -> Vec<FinishedGame> {
    let play =
        |seed| play_series(GAMES_IN_A_SERIES, shooter, hider, seed).split_off(GAMES_TO_LEARN);
    trials(SERIES_FOR_A_HABIT, play).into_iter().flatten().collect()
}

fn mean_shots(games: &[FinishedGame]) -> Mean {
    let shots: Vec<f64> = games.iter().map(|game| game.shots as f64).collect();
    Mean::of(&shots)
}

fn milliseconds_a_shot(games: &[FinishedGame]) -> f64 {
    let seconds: f64 = games.iter().map(|game| game.seconds).sum();
    let shots: usize = games.iter().map(|game| game.shots).sum();
    1000.0 * seconds / shots as f64
}

fn row(name: &str, games: &[FinishedGame]) -> String {
    format!("  {name:18} {}   {:.3} ms a shot", mean_shots(games), milliseconds_a_shot(games))
}

fn play_series(length: usize, shooter: Shooter, hider: Hider, seed: Seed) -> Vec<FinishedGame> {
    let mut hiders_dice = seed.dice(Purpose::RandomFleet, 0);
    let mut shooters_dice = seed.dice(Purpose::ComputerShot, 0);
    let mut habits = Habits::default();
    let mut past = Vec::new();
    let mut games = Vec::new();
    for _ in 0..length {
        let fleet = hider.hide(&past, &mut hiders_dice);
        let mut grid = TargetGrid::default();
        let mut thoughts = Vec::new();
        while grid.ships_sunk() < ShipKind::COUNT {
            let start = Instant::now();
            let square = aim(shooter, &grid, &habits, &mut shooters_dice);
            thoughts.push(start.elapsed().as_secs_f64());
            let call = fleet.call(square, &grid, OPTIONS);
            grid.record(Shot { square, call });
        }
        let shots: Vec<Square> = grid.shots().iter().map(|shot| shot.square).collect();
        if shooter == ADMIRAL {
            habits.learn(&fleet, &shots);
        }
        games.push(FinishedGame {
            shots: shots.len(),
            seconds: thoughts.iter().sum(),
            longest_thought: highest(&thoughts),
        });
        past.push(PastGame { fleet, shots });
    }
    games
}

fn aim(shooter: Shooter, grid: &TargetGrid, habits: &Habits, dice: &mut Dice) -> Square {
    match shooter {
        Shooter::Random => *unknown_squares(grid).choose(dice).unwrap(),
        Shooter::Likeliest => likeliest_square(grid, dice),
        Shooter::Computer(level) => {
            let terms = Terms { level, options: OPTIONS };
            computer::choose(grid.shots(), 1, terms, habits, dice)[0]
        }
    }
}

fn unknown_squares(grid: &TargetGrid) -> Vec<Square> {
    Square::all().filter(|&square| grid.call_at(square).is_none()).collect()
}

fn likeliest_square(grid: &TargetGrid, dice: &mut Dice) -> Square {
    let mut chances = computer::chances(grid.shots(), OPTIONS.no_touching);
    for chance in &mut chances {
        *chance += dice.random_range(0.0..LARGEST_NUDGE);
    }
    let by_chance = |a: &Square, b: &Square| chances[a.index()].total_cmp(&chances[b.index()]);
    unknown_squares(grid).into_iter().max_by(by_chance).unwrap()
}
