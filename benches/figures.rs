//! Prints the figures that the docs state about the rules. `./build.sh bench` runs it.

use rand::seq::SliceRandom;
use sink_or_swarm::rules::battleship::{Fleet, Game, Side, Square};
use sink_or_swarm::rules::dice::{Purpose, Seed};
use sink_or_swarm::rules::dodge::Round;
use sink_or_swarm::rules::field::Controls;

const GAMES: u64 = 10_000;

fn main() {
    println!("Shots to sink a random fleet, over {GAMES} games");
    report("At random", (0..GAMES).map(Seed).map(random_shots));
    report("Deckhand", (0..GAMES).map(Seed).map(deckhand_shots));
    println!("Seconds of RobotDodge, over {GAMES} rounds");
    report("Standing still", (0..GAMES).map(Seed).map(seconds_standing));
}

fn report(name: &str, samples: impl Iterator<Item = usize>) {
    let samples: Vec<f64> = samples.map(|sample| sample as f64).collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / count;
    println!("  {name:16} {mean:.1} ± {:.2}", (variance / count).sqrt());
}

fn fleet(seed: Seed) -> Fleet {
    Fleet::random(&mut seed.dice(Purpose::RandomFleet, 0))
}

fn random_shots(seed: Seed) -> usize {
    let (fleet, mut squares) = (fleet(seed), Square::all().collect::<Vec<_>>());
    squares.shuffle(&mut seed.dice(Purpose::ComputerShot, 0));
    squares.iter().rposition(|&square| fleet.placement().ship_at(square).is_some()).unwrap() + 1
}

/// The other side misses for as long as it can, so that the Deckhand gets to finish.
fn deckhand_shots(seed: Seed) -> usize {
    let mut game = Game::new(seed, fleet(seed));
    let theirs = Fleet::random(&mut seed.dice(Purpose::ComputerFleet, 0));
    let mut squares: Vec<Square> = Square::all().collect();
    squares.sort_by_key(|&square| theirs.placement().ship_at(square).is_some());
    for square in squares {
        let _ = game.fire(square).and_then(|_| game.let_computer_fire());
    }
    game.target_grid(Side::Computer).shots().len()
}

fn seconds_standing(seed: Seed) -> usize {
    let mut round = Round::new(seed);
    while !round.is_over() {
        round.tick(Controls::default());
    }
    round.score() as usize
}
