//! Where each level shoots.

use super::*;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn shots_at(fleet: Fleet, options: Options, squares: &[&str]) -> Vec<Shot> {
    let mut grid = TargetGrid::default();
    for name in squares {
        let square = at(name);
        grid.record(Shot { square, call: fleet.call(square, &grid, options) });
    }
    grid.shots().to_vec()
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
