//! The chances of each square, against a count of every fleet that fits the calls.

use super::*;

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
