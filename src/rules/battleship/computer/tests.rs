use super::berths::{MASKS, with_corners};
use super::*;
use crate::rules::battleship::{
    Berth, Call, Direction, Fleet, Options, Placement, ShipKind, TargetGrid,
};
use crate::rules::dice::{Purpose, Seed};
use proptest::prelude::*;
use std::collections::BTreeSet;

const SILENT: Options = Options { silent_hits: true, no_touching: false, salvo: false };

fn dice(seed: u64) -> Dice {
    Seed(seed).dice(Purpose::RandomFleet, 0)
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

/// Five ships side by side.
fn huddle(top: i32) -> Fleet {
    let mut placement = Placement::default();
    for (row, ship) in (top..).zip(ShipKind::ALL) {
        let berth = Berth { start: Square::new(row, 2).unwrap(), direction: Direction::Across };
        placement.place(ship, berth, SILENT).unwrap();
    }
    placement.try_into().unwrap()
}

/// Every shot that a level takes to sink a fleet.
fn sink(fleet: Fleet, terms: Terms, habits: &Habits, seed: u64) -> Vec<Shot> {
    let (mut grid, mut dice) = (TargetGrid::default(), dice(seed));
    while grid.ships_sunk() < 5 {
        let count = if terms.options.salvo { 5.min(100 - grid.shots().len()) } else { 1 };
        let squares = choose(grid.shots(), count, terms, habits, &mut dice);
        assert_eq!(squares.len(), count);
        for square in squares {
            assert_eq!(grid.call_at(square), None, "{square} again");
            grid.record(Shot { square, call: fleet.call(square, &grid, terms.options) });
        }
    }
    grid.shots().to_vec()
}

fn shots_at(fleet: Fleet, options: Options, squares: &[&str]) -> Vec<Shot> {
    let mut grid = TargetGrid::default();
    squares.iter().for_each(|name| {
        grid.record(Shot { square: at(name), call: fleet.call(at(name), &grid, options) })
    });
    grid.shots().to_vec()
}

/// Counts every legal fleet that would have given these calls, by replaying the shots at it.
fn exact_chances(shots: &[Shot], options: Options) -> Option<Vec<f32>> {
    let fits = |ship: ShipKind, mask: Mask| {
        let mut left = mask;
        let is_same = |shot: &Shot| {
            let is_hit = left & bit(shot.square) != 0;
            left &= !bit(shot.square);
            match shot.call {
                _ if !is_hit => shot.call.ship() != Some(ship),
                call if left == 0 => call == Call::Sunk(ship),
                call => call == Call::Hit(Some(ship).filter(|_| !options.silent_hits)),
            }
        };
        mask != 0 && shots.iter().all(is_same)
    };
    let hits: Mask =
        shots.iter().filter(|shot| shot.call != Call::Miss).map(|shot| bit(shot.square)).sum();
    let mut fleets: Vec<Mask> = vec![0];
    for ship in ShipKind::ALL {
        let masks: Vec<Mask> =
            MASKS[ship as usize].into_iter().filter(|&mask| fits(ship, mask)).collect();
        if fleets.len() * masks.len() > 300_000 {
            return None;
        }
        let is_clear = |fleet: Mask, mask: Mask| {
            fleet & if options.no_touching { with_corners(mask) } else { mask } == 0
        };
        fleets = fleets
            .iter()
            .flat_map(|&fleet| {
                masks
                    .iter()
                    .filter(move |&&mask| is_clear(fleet, mask))
                    .map(move |mask| fleet | mask)
            })
            .collect();
    }
    fleets.retain(|fleet| fleet & hits == hits);
    Some(
        (0..100)
            .map(|square| {
                fleets.iter().filter(|&&fleet| has(fleet, square)).count() as f32
                    / fleets.len() as f32
            })
            .collect(),
    )
}

#[test]
fn late_chances_match_exact_enumeration() {
    let (habits, mut errors) = (Habits::default(), Vec::new());
    for seed in 0..48 {
        let options =
            Options { silent_hits: seed % 2 == 0, no_touching: seed % 8 < 2, salvo: false };
        let fleet = if seed % 8 > 5 { huddle(2) } else { Fleet::random(options, &mut dice(seed)) };
        let shots = sink(fleet, Terms { level: Level::Deckhand, options }, &habits, seed);
        for known in (30..shots.len()).step_by(3).map(|count| &shots[..count]) {
            let Some(exact) = exact_chances(known, options) else { continue };
            let ours = chances(known, options.no_touching);
            assert!((0..100).all(|square| ours[square] > 0.0 || exact[square] == 0.0));
            let error =
                (0..100).map(|square| (ours[square] - exact[square]).abs()).fold(0.0, f32::max);
            let afloat = 5 - known.iter().filter(|shot| matches!(shot.call, Call::Sunk(_))).count();
            assert!(
                error < if afloat == 1 && !options.silent_hits { 1e-4 } else { 0.05 },
                "seed {seed}, {} shots: {error}",
                known.len()
            );
            errors.push(error);
        }
    }
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 300 && mean < 0.003, "{} positions, {mean}", errors.len());
}

#[test]
fn five_scattered_silent_hits_still_give_chances_that_add_up_to_the_fleet() {
    let hit = |name| Shot { square: at(name), call: Call::Hit(None) };
    let map = chances(&["B2", "B8", "E5", "H3", "H8"].map(hit), false);
    assert!((map.iter().sum::<f32>() - 17.0).abs() < 0.01 && map[at("E5").index()] > 0.999);
    assert!((map[at("E4").index()] - map[at("D5").index()]).abs() < 0.03);
}

#[test]
fn calls_that_no_fleet_could_give_are_impossible() {
    let shot = |name, call| Shot { square: at(name), call };
    let (hit, sunk) = (Call::Hit(None), Call::Sunk(ShipKind::Destroyer));
    assert!(is_possible(&[shot("A1", hit), shot("A2", sunk)], false));
    assert!(!is_possible(&[shot("A1", sunk)], false));
    assert!(!is_possible(&[shot("A2", sunk), shot("A1", hit)], false));
    assert!(!is_possible(
        &[shot("A1", hit), shot("A2", Call::Miss), shot("B1", Call::Miss)],
        false
    ));
    assert!(!is_possible(
        &["A1", "A10", "J1", "J10", "D4", "G7"].map(|name| shot(name, hit)),
        false
    ));
    assert!(!is_possible(&[shot("A1", hit), shot("B2", hit)], true));
}

#[test]
fn the_deckhand_searches_the_whole_grid_at_random() {
    let (terms, habits) = (Terms { level: Level::Deckhand, options: SILENT }, Habits::default());
    let squares: BTreeSet<usize> =
        (0..1500).map(|seed| choose(&[], 1, terms, &habits, &mut dice(seed))[0].index()).collect();
    assert_eq!(squares.len(), 100);
}

#[test]
fn above_the_lowest_level_two_hits_in_a_row_are_followed_along_the_line() {
    let habits = Habits::default();
    for (level, options, seed) in (0..40).map(|n| {
        (Level::ALL[1 + n % 2], if n % 4 < 2 { SILENT } else { Options::default() }, n as u64)
    }) {
        let next = choose(
            &shots_at(huddle(4), options, &["E4", "E5"]),
            1,
            Terms { level, options },
            &habits,
            &mut dice(seed),
        );
        assert!(next == [at("E3")] || next == [at("E6")], "{level} chose {}", next[0]);
    }
}

/// Draws fleets until one has the habit.
fn fleet_with(habit: &dyn Fn(Square) -> bool, dice: &mut Dice) -> Fleet {
    loop {
        let mut placement = Placement::default();
        while let Some(ship) =
            ShipKind::ALL.into_iter().find(|&ship| placement.berth(ship).is_none())
        {
            let berth = Fleet::random(SILENT, dice).placement().berth(ship).unwrap();
            if berth.squares(ship).all(habit) && placement.place(ship, berth, SILENT).is_err() {
                break;
            }
        }
        if let Ok(fleet) = placement.try_into() {
            return fleet;
        }
    }
}

#[test]
fn the_admiral_learns_a_habit_and_notices_when_it_changes() {
    let (mut habits, dice) = (Habits::default(), &mut dice(1));
    let is_left = |square: Square| square.column() < 5;
    let is_rim = |square: Square| [square.row(), square.column()].iter().any(|line| line % 9 == 0);
    let is_middle =
        |square: Square| [square.row(), square.column()].iter().all(|line| (2..8).contains(line));
    let all: [(Habit, &dyn Fn(Square) -> bool); 3] =
        [(Habit::Left, &is_left), (Habit::OnTheEdge, &is_rim), (Habit::InTheMiddle, &is_middle)];
    for (habit, is_used) in all {
        (0..3).for_each(|_| habits.learn(&fleet_with(is_used, dice)));
        assert_eq!(habits.strongest().0, habit);
        let expected: f32 = Square::all()
            .filter(|&square| is_used(square))
            .map(|square| habits.expectation()[square.index()])
            .sum();
        assert!(expected > 14.0, "{habit:?}: {expected} of 17 squares");
    }
}

#[test]
fn a_fleet_used_twice_is_then_sunk_almost_without_a_miss() {
    let (fleet, terms) =
        (Fleet::random(SILENT, &mut dice(3)), Terms { level: Level::Admiral, options: SILENT });
    assert!(sink(fleet, terms, &Habits::of(&[fleet, fleet]), 1).len() <= 19);
}

#[test]
fn it_learns_that_ships_are_kept_apart_and_unlearns_it_at_once() {
    let apart: Vec<Fleet> = (0..4)
        .map(|seed| Fleet::random(Options { no_touching: true, ..SILENT }, &mut dice(seed)))
        .collect();
    let mut habits = Habits::of(&apart);
    assert!(habits.expects_ships_apart());
    habits.learn(&huddle(0));
    assert!(!habits.expects_ships_apart());
}

proptest! {
    #![proptest_config(crate::rules::seeded(100))]

    #[test]
    fn every_level_finishes_without_a_repeat_under_every_option(
        seed: u64, level in 0..3usize, [silent_hits, no_touching, salvo, is_huddle]: [bool; 4],
    ) {
        let options = Options { silent_hits, no_touching, salvo };
        let fleet = if is_huddle && !no_touching { huddle(seed as i32 & 3) } else { Fleet::random(options, &mut dice(seed)) };
        // A memory that is quite wrong must not stop it either.
        let shots = sink(fleet, Terms { level: Level::ALL[level], options }, &Habits::of(&[huddle(5); 4]), seed);
        prop_assert!((0..shots.len()).step_by(7).all(|count| is_possible(&shots[..count], no_touching)));
    }

    #[test]
    fn the_deckhand_shoots_beside_any_hit_on_a_ship_afloat(seed: u64, is_huddle: bool) {
        let fleet = if is_huddle { huddle(3) } else { Fleet::random(SILENT, &mut dice(seed)) };
        let mut open = Vec::<Shot>::new();
        for shot in sink(fleet, Terms { level: Level::Deckhand, ..Terms::default() }, &Habits::default(), seed) {
            prop_assert!(open.is_empty() || open.iter().any(|hit| with_sides(bit(hit.square)) & bit(shot.square) != 0));
            match shot.call {
                Call::Miss => {}
                Call::Hit(_) => open.push(shot),
                Call::Sunk(ship) => open.retain(|hit| hit.call.ship() != Some(ship)),
            }
        }
    }
}

#[test]
fn every_level_goes_back_to_its_hits_on_the_second_of_two_ships_side_by_side() {
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..10).map(move |n| (level, n))) {
        // One hit on the Submarine, and then the Destroyer under it is sunk.
        let shots = shots_at(huddle(4), Options::default(), &["H4", "I4", "I3"]);
        assert!(matches!(shots[2].call, Call::Sunk(_)));
        let terms = Terms { level, ..Terms::default() };
        let next = choose(&shots, 1, terms, &Habits::default(), &mut dice(seed))[0];
        assert!(["G4", "H3", "H5"].map(at).contains(&next), "{level} chose {next}");
    }
}
