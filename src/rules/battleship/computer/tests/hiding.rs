//! Where the Admiral hides its fleet.

use super::*;
use rand::seq::SliceRandom;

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
