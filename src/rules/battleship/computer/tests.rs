//! How the computer shoots and learns.

use super::berths::{MASKS, Mask, bit, with_corners, with_sides};
use super::*;
use crate::rules::battleship::{
    Berth, Call, Direction, Fleet, Options, Placement, ShipKind, TargetGrid,
};
use crate::rules::dice::{Purpose, Seed};
use proptest::prelude::*;
use rand::seq::SliceRandom;
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

const SILENT: Options = Options { silent_hits: true, no_touching: false, salvo: false };

fn dice(seed: u64) -> Dice {
    Seed(seed).dice(Purpose::RandomFleet, 0)
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn after(fleets: &[Fleet]) -> Habits {
    let recollections: Vec<Recollection> =
        fleets.iter().copied().map(Recollection::of_a_fleet).collect();
    Learning::of(&recollections).habits
}

/// Five ships side by side.
fn huddle(top: i32) -> Fleet {
    let mut placement = Placement::default();
    for (row, ship) in (top..).zip(ShipKind::iter()) {
        let berth = Berth { start: Square::new(row, 2).unwrap(), direction: Direction::Across };
        placement.place(ship, berth, SILENT).unwrap();
    }
    placement.try_into().unwrap()
}

/// Every shot that a level takes to sink a fleet.
fn sink(fleet: Fleet, terms: Terms, habits: &Habits, seed: u64) -> Vec<Shot> {
    let mut grid = TargetGrid::default();
    let mut dice = dice(seed);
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
    for name in squares {
        let square = at(name);
        grid.record(Shot { square, call: fleet.call(square, &grid, options) });
    }
    grid.shots().to_vec()
}

/// Whether a ship on these squares would have given these calls, found by replaying the shots.
fn would_have_called(ship: ShipKind, mask: Mask, shots: &[Shot], options: Options) -> bool {
    let mut unhit = mask;
    for shot in shots {
        let is_hit = unhit & bit(shot.square) != 0;
        unhit &= !bit(shot.square);
        let agrees = if !is_hit {
            shot.call.ship() != Some(ship)
        } else if unhit == 0 {
            shot.call == Call::Sunk(ship)
        } else if options.silent_hits {
            shot.call == Call::Hit(None)
        } else {
            shot.call == Call::Hit(Some(ship))
        };
        if !agrees {
            return false;
        }
    }
    true
}

/// The squares of every legal fleet that would have given these calls, unless there are too many.
fn every_fleet(shots: &[Shot], options: Options) -> Option<Vec<Mask>> {
    let mut fleets: Vec<Mask> = vec![0];
    for ship in ShipKind::iter() {
        let mut masks = MASKS[ship as usize].to_vec();
        masks.retain(|&mask| mask != 0 && would_have_called(ship, mask, shots, options));
        if fleets.len() * masks.len() > 300_000 {
            return None;
        }
        let mut larger_fleets = Vec::new();
        for mask in masks {
            let claim = if options.no_touching { with_corners(mask) } else { mask };
            for fleet in &fleets {
                if fleet & claim == 0 {
                    larger_fleets.push(fleet | mask);
                }
            }
        }
        fleets = larger_fleets;
    }
    for shot in shots {
        if shot.call != Call::Miss {
            fleets.retain(|&fleet| has(fleet, shot.square.index()));
        }
    }
    Some(fleets)
}

/// The most by which any square's chance differs from the share of the fleets that hold it.
fn largest_error(chances: &Map, fleets: &[Mask]) -> f32 {
    let mut largest: f32 = 0.0;
    for (square, &chance) in chances.iter().enumerate() {
        let holders = fleets.iter().filter(|&&fleet| has(fleet, square)).count();
        let exact = holders as f32 / fleets.len() as f32;
        assert!(chance > 0.0 || exact == 0.0, "a possible square is ruled out");
        largest = largest.max((chance - exact).abs());
    }
    largest
}

#[test]
fn late_chances_match_exact_enumeration() {
    let habits = Habits::default();
    let mut errors = Vec::new();
    for seed in 0..48 {
        let options =
            Options { silent_hits: seed % 2 == 0, no_touching: seed % 8 < 2, salvo: false };
        let fleet = if seed % 8 > 5 { huddle(2) } else { Fleet::random(options, &mut dice(seed)) };
        let shots = sink(fleet, Terms { level: Level::Deckhand, options }, &habits, seed);
        for count in (30..shots.len()).step_by(3) {
            let known = &shots[..count];
            let Some(fleets) = every_fleet(known, options) else { continue };
            let error = largest_error(&chances(known, options.no_touching), &fleets);
            let sunk = known.iter().filter(|shot| matches!(shot.call, Call::Sunk(_))).count();
            let tolerance = if sunk == 4 && !options.silent_hits { 1e-4 } else { 0.05 };
            assert!(error < tolerance, "seed {seed}, {count} shots: {error}");
            errors.push(error);
        }
    }
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 300, "{} positions", errors.len());
    assert!(mean < 0.003, "{mean}");
}

#[test]
fn five_scattered_silent_hits_still_give_chances_that_add_up_to_the_fleet() {
    let hit = |name| Shot { square: at(name), call: Call::Hit(None) };
    let map = chances(&["B2", "B8", "E5", "H3", "H8"].map(hit), false);
    assert!((map.iter().sum::<f32>() - 17.0).abs() < 0.01);
    assert!(map[at("E5").index()] > 0.999);
    assert!((map[at("E4").index()] - map[at("D5").index()]).abs() < 0.03);
}

#[test]
fn calls_that_no_fleet_could_give_are_impossible() {
    let shot = |name, call| Shot { square: at(name), call };
    let hit = Call::Hit(None);
    let sunk = Call::Sunk(ShipKind::Destroyer);
    assert!(is_possible(&[shot("A1", hit), shot("A2", sunk)], false));
    assert!(!is_possible(&[shot("A1", sunk)], false));
    assert!(!is_possible(&[shot("A2", sunk), shot("A1", hit)], false));
    let cornered = [shot("A1", hit), shot("A2", Call::Miss), shot("B1", Call::Miss)];
    assert!(!is_possible(&cornered, false));
    let six_ships = ["A1", "A10", "J1", "J10", "D4", "G7"].map(|name| shot(name, hit));
    assert!(!is_possible(&six_ships, false));
    assert!(!is_possible(&[shot("A1", hit), shot("B2", hit)], true));
}

#[test]
fn the_deckhand_searches_the_whole_grid_at_random() {
    let terms = Terms { level: Level::Deckhand, options: SILENT };
    let habits = Habits::default();
    let mut squares = BTreeSet::new();
    for seed in 0..1500 {
        let first = choose(&[], 1, terms, &habits, &mut dice(seed))[0];
        squares.insert(first.index());
    }
    assert_eq!(squares.len(), 100);
}

#[test]
fn above_the_lowest_level_two_hits_in_a_row_are_followed_along_the_line() {
    let habits = Habits::default();
    for seed in 0..40 {
        let level = if seed % 2 == 0 { Level::Captain } else { Level::Admiral };
        let options = if seed % 4 < 2 { SILENT } else { Options::default() };
        let shots = shots_at(huddle(4), options, &["E4", "E5"]);
        let next = choose(&shots, 1, Terms { level, options }, &habits, &mut dice(seed));
        assert!(next == [at("E3")] || next == [at("E6")], "{level} chose {}", next[0]);
    }
}

/// Draws fleets until one has the habit.
fn fleet_with(habit: &dyn Fn(Square) -> bool, dice: &mut Dice) -> Fleet {
    loop {
        let mut placement = Placement::default();
        loop {
            let Some(ship) = placement.unplaced().next() else { break };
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

/// Three fleets that keep to the squares of a habit are enough to learn it.
fn assert_learns(
    habits: &mut Habits,
    habit: Habit,
    is_used: &dyn Fn(Square) -> bool,
    dice: &mut Dice,
) {
    for _ in 0..3 {
        habits.learn(&fleet_with(is_used, dice), &[]);
    }
    let (strongest, _) = habits.strongest();
    assert_eq!(strongest, habit);
    let expectation = habits.expectation();
    let used = Square::all().filter(|&square| is_used(square));
    let expected: f32 = used.map(|square| expectation[square.index()]).sum();
    assert!(expected > 14.0, "{habit:?}: {expected} of 17 squares");
}

fn is_rim(square: Square) -> bool {
    [square.row(), square.column()].iter().any(|line| line % 9 == 0)
}

fn is_middle(square: Square) -> bool {
    [square.row(), square.column()].iter().all(|line| (2..8).contains(line))
}

#[test]
fn the_admiral_learns_a_habit_and_notices_when_it_changes() {
    let mut habits = Habits::default();
    let dice = &mut dice(1);
    let is_left = |square: Square| square.column() < 5;
    assert_learns(&mut habits, Habit::Left, &is_left, dice);
    assert_learns(&mut habits, Habit::OnTheEdge, &is_rim, dice);
    assert_learns(&mut habits, Habit::InTheMiddle, &is_middle, dice);
}

#[test]
fn a_move_from_the_rim_to_the_middle_is_noticed_within_that_game() {
    let terms = Terms { level: Level::Admiral, options: SILENT };
    let games = 100;
    let mut shots = 0;
    for seed in 0..games {
        let dice = &mut dice(seed);
        let past: Vec<Fleet> = (0..4).map(|_| fleet_with(&is_rim, dice)).collect();
        shots += sink(fleet_with(&is_middle, dice), terms, &after(&past), seed).len();
    }
    let mean = shots as f64 / games as f64;
    assert!(mean < 35.0, "{mean} shots");
}

#[test]
fn a_fleet_used_twice_is_then_sunk_almost_without_a_miss() {
    let fleet = Fleet::random(SILENT, &mut dice(3));
    let terms = Terms { level: Level::Admiral, options: SILENT };
    assert!(sink(fleet, terms, &after(&[fleet, fleet]), 1).len() <= 19);
}

#[test]
fn it_learns_that_ships_are_kept_apart_and_unlearns_it_at_once() {
    let apart = Options { no_touching: true, ..SILENT };
    let mut habits = Habits::default();
    for seed in 0..4 {
        habits.learn(&Fleet::random(apart, &mut dice(seed)), &[]);
    }
    assert!(habits.expects_ships_apart());
    habits.learn(&huddle(0), &[]);
    assert!(!habits.expects_ships_apart());
}

proptest! {
    #![proptest_config(crate::rules::seeded(100))]

    #[test]
    fn every_level_finishes_without_a_repeat_under_every_option(
        seed: u64, level in 0..3usize, [silent_hits, no_touching, salvo, is_huddle]: [bool; 4],
    ) {
        let options = Options { silent_hits, no_touching, salvo };
        let terms = Terms { level: Level::iter().nth(level).unwrap(), options };
        let fleet = if is_huddle && !no_touching {
            huddle((seed % 4) as i32)
        } else {
            Fleet::random(options, &mut dice(seed))
        };
        // A memory that is quite wrong must not stop it either.
        let shots = sink(fleet, terms, &after(&[huddle(5); 4]), seed);
        for count in (0..shots.len()).step_by(7) {
            prop_assert!(is_possible(&shots[..count], no_touching));
        }
    }

    #[test]
    fn the_deckhand_shoots_beside_any_hit_on_a_ship_afloat(seed: u64, is_huddle: bool) {
        let fleet = if is_huddle { huddle(3) } else { Fleet::random(SILENT, &mut dice(seed)) };
        let terms = Terms { level: Level::Deckhand, ..Terms::default() };
        let mut open: Vec<Shot> = Vec::new();
        for shot in sink(fleet, terms, &Habits::default(), seed) {
            let beside = with_sides(bit(shot.square));
            prop_assert!(open.is_empty() || open.iter().any(|hit| has(beside, hit.square.index())));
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
    // One hit on the Submarine, and then the Destroyer under it is sunk.
    let shots = shots_at(huddle(4), Options::default(), &["H4", "I4", "I3"]);
    assert!(matches!(shots[2].call, Call::Sunk(_)));
    let habits = Habits::default();
    for level in Level::iter() {
        let terms = Terms { level, ..Terms::default() };
        for seed in 0..10 {
            let next = choose(&shots, 1, terms, &habits, &mut dice(seed))[0];
            assert!(["G4", "H3", "H5"].map(at).contains(&next), "{level} chose {next}");
        }
    }
}

fn squares_of(shots: &[Shot]) -> Vec<Square> {
    shots.iter().map(|shot| shot.square).collect()
}

/// The shots that a search in this order needs to find every ship.
fn shots_to_find(fleet: &Fleet, order: &[Square]) -> usize {
    let found =
        |ship| order.iter().position(|&square| fleet.placement().ship_at(square) == Some(ship));
    ShipKind::iter().map(|ship| found(ship).unwrap()).max().unwrap()
}

fn mean_shots_to_find(hideouts: &Hideouts, order: &[Square]) -> usize {
    (0..20).map(|seed| shots_to_find(&hideouts.hide(SILENT, &mut dice(seed)), order)).sum::<usize>()
        / 20
}

#[test]
fn it_hides_where_any_steady_search_comes_late_and_not_always_in_one_place() {
    for seed in 0..3 {
        let mut order: Vec<Square> = Square::all().collect();
        order.shuffle(&mut dice(seed));
        let mut hideouts = Hideouts::default();
        let as_a_stranger = mean_shots_to_find(&hideouts, &order);
        hideouts.learn(&order);
        hideouts.learn(&order);
        assert!(mean_shots_to_find(&hideouts, &order) > as_a_stranger + 20);
        assert_ne!(hideouts.hide(SILENT, &mut dice(1)), hideouts.hide(SILENT, &mut dice(2)));
    }
}

#[test]
fn it_hides_uniformly_from_a_stranger_and_from_one_who_looks_there_first() {
    let uniform = Fleet::random(SILENT, &mut dice(1));
    let mut hideouts = Hideouts::default();
    assert_eq!(hideouts.hide(SILENT, &mut dice(1)), uniform);
    let mut order: Vec<Square> = Square::all().collect();
    for _ in 0..4 {
        hideouts.learn(&order);
    }
    assert_eq!(hideouts.trust(), 1.0);
    order.reverse();
    hideouts.learn(&order);
    hideouts.learn(&order);
    assert_eq!(hideouts.hide(SILENT, &mut dice(1)), uniform);
}

#[test]
fn a_fleet_that_is_hidden_with_care_still_obeys_the_options() {
    let apart = Options { no_touching: true, ..SILENT };
    let mut hideouts = Hideouts::default();
    hideouts.learn(&Square::all().collect::<Vec<Square>>());
    for seed in 0..5 {
        assert_eq!(hideouts.hide(apart, &mut dice(seed)).placement().obeys(apart), Ok(()));
    }
}

#[test]
fn it_learns_that_a_person_hides_where_it_came_late() {
    let terms = Terms { level: Level::Admiral, options: SILENT };
    let mut habits = Habits::default();
    let mut watcher = Hideouts::default();
    for seed in 0..6 {
        let fleet = watcher.hide(SILENT, &mut dice(seed));
        // Its shots are a stranger's, so that the watcher's record holds good.
        let shots = squares_of(&sink(fleet, terms, &Habits::default(), 1));
        habits.learn(&fleet, &shots);
        watcher.learn(&shots);
    }
    assert_eq!(habits.strongest().0, Habit::WhereItComesLate);
}
