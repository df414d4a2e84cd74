//! A position for each thing that the coach can say.

use super::*;
use crate::rules::battleship::{
    Berth, Direction, Fleet, Game, Level, Opponent, Options, PERSON, Placement, ShipKind,
};
use crate::rules::dice::{Purpose, Seed};
use proptest::prelude::*;
use rand::seq::SliceRandom;

const SALVO: Options = Options { silent_hits: false, no_touching: false, salvo: true };

/// The Carrier is on E3 to E7, the Battleship on C3 to C6, the Cruiser on G3 to G5, the Submarine
/// on J8 to J10, and the Destroyer on A9 and A10.
fn fleet() -> Fleet {
    let mut placement = Placement::default();
    for (ship, start) in ShipKind::iter().zip(["E3", "C3", "G3", "J8", "A9"]) {
        let berth = Berth { start: start.parse().unwrap(), direction: Direction::Across };
        placement.place(ship, berth, SALVO).unwrap();
    }
    placement.try_into().unwrap()
}

fn review(options: Options, shots: &str) -> Review {
    let squares: Vec<Square> = shots.split(' ').map(|name| name.parse().unwrap()).collect();
    let mut game = Game::hunt(options, fleet());
    for turn in squares.chunks(if options.salvo { 5 } else { 1 }) {
        game.fire(PERSON, turn).unwrap();
    }
    Review::of(game.view(PERSON), Side::Own)
}

fn last_of(shots: &str) -> ReviewedShot {
    review(Options::default(), shots).moments.pop().unwrap()
}

#[test]
fn each_mistake_is_named_in_its_position() {
    for (shots, mistake) in [
        ("E5 H8", Mistake::LeftAWoundedShip),
        ("E5 E6 D5", Mistake::BrokeTheLine),
        ("E3 E2", Mistake::CrampedSide),
        ("E5 E6 E8", Mistake::BrokeTheLine),
        ("A2 B1 A1", Mistake::NoShipCouldFit),
        // The Destroyer has sunk, and A1 and A2 are walled in.
        ("A9 A10 A3 B1 B2 A1", Mistake::GapTooSmall),
        ("F5 F7 F6", Mistake::BesideAMiss),
        ("A9 A10 B10", Mistake::BesideAWreck),
        ("A1", Mistake::LittleRoom),
    ] {
        let moment = last_of(shots);
        assert_eq!(moment.mistake, Some(mistake), "{shots}");
        assert!(!moment.was_lucky(), "{shots}");
    }
}

#[test]
fn a_poor_shot_that_hits_is_lucky_and_a_good_one_is_not() {
    assert!(last_of("A10").was_lucky());
    assert!(last_of("E5 G3").was_lucky());
    assert!(!last_of("E5").was_lucky());
}

#[test]
fn a_gap_is_no_mistake_of_its_own_while_a_ship_that_fits_is_afloat() {
    assert_eq!(last_of("A3 B1 B2 A1").mistake, Some(Mistake::BesideAMiss));
}

#[test]
fn where_ships_may_not_touch_none_fits_beside_a_wreck() {
    let apart = Options { no_touching: true, ..Options::default() };
    assert_eq!(review(apart, "A9 A10 B8").moments[2].mistake, Some(Mistake::NoShipCouldFit));
}

#[test]
fn a_shot_within_a_few_points_of_the_best_is_not_blamed() {
    let moment = last_of("D3");
    assert!((0.01..0.05).contains(&moment.cost()), "{}", moment.cost());
    assert_eq!(moment.mistake, None);
}

#[test]
fn a_searching_square_is_not_blamed_for_a_lead_that_the_same_salvo_takes() {
    let review = review(SALVO, "G3 G4 A1 J1 H10 D7 D5 E6 G2 G5");
    assert!(review.moments[5..].iter().all(|moment| moment.mistake.is_none()));
}

#[test]
fn a_salvo_that_leaves_one_lead_out_is_blamed_once() {
    let review = review(SALVO, "G3 G4 A1 J1 H10 D7 D5 E6 C4 G2");
    let salvo = review.moments[5..].iter();
    let blamed: Vec<&ReviewedShot> = salvo.filter(|moment| moment.mistake.is_some()).collect();
    assert_eq!(blamed.len(), 1);
    assert_eq!(blamed[0].mistake, Some(Mistake::LeftAWoundedShip));
    assert_eq!(blamed[0].best.to_string(), "G5");
}

#[test]
fn a_salvo_that_surrounds_its_hit_may_search_with_the_rest() {
    let review = review(SALVO, "E5 A1 J1 H10 J5 D5 F5 E4 E6 H8");
    assert!(review.moments[5..].iter().all(|moment| moment.mistake.is_none()));
}

#[test]
fn the_habit_is_the_one_that_cost_most_and_not_the_commonest() {
    let review = review(Options::default(), "A1 J1 A5 E5 E6 H8");
    let Weakness { mistake, times, example, .. } = review.weakness().unwrap();
    assert_eq!((mistake, times, example), (Mistake::LeftAWoundedShip, 1, 5));
    assert_eq!(review.costliest(), [5, 1, 0]);
}

#[test]
fn the_admirals_own_play_is_seldom_blamed() {
    let mut shots = 0;
    let mut blamed = 0;
    for seed in (0..20).map(Seed) {
        let fleet = Fleet::random(Options::default(), &mut seed.dice(Purpose::RandomFleet, 0));
        let mut game = Game::hunt(Options::default(), fleet);
        let admiral = Opponent { seed, level: Level::Admiral };
        while admiral.take_turn(&mut game, PERSON, &Default::default()).is_ok() {}
        let review = Review::of(game.view(PERSON), Side::Own);
        shots += review.moments.len();
        blamed += review.weak_shots().len();
    }
    assert!(blamed * 10 < shots, "{blamed} of {shots}");
}

proptest! {
    #![proptest_config(crate::rules::seeded(40))]

    #[test]
    fn the_order_in_which_a_salvo_is_picked_changes_nothing(seed: u64) {
        let dice = &mut Seed(seed).dice(Purpose::RandomFleet, 0);
        let mut squares: Vec<Square> = Square::all().collect();
        squares.shuffle(dice);
        let findings = [0, 1].map(|_| {
            let mut game = Game::hunt(SALVO, fleet());
            for turn in squares.chunks_mut(5) {
 if game.winner().is_some() { break; }
                turn.shuffle(dice);
                game.fire(PERSON, turn).unwrap();
            }
            let review = Review::of(game.view(PERSON), Side::Own);
            let square = |place: usize| review.moments[place].shot.square;
            let mut verdicts: Vec<_> = review.moments.iter().filter(|moment| moment.is_judged).map(|moment| (moment.shot.square.index(), moment.best, moment.mistake)).collect();
            verdicts.sort_by_key(|verdict| verdict.0);
            let weakness = review.weakness().map(|weakness| (weakness.mistake, square(weakness.example)));
            let costliest: Vec<Square> = review.costliest().into_iter().map(square).collect();
            (verdicts, review.rating(), weakness, costliest)
        });
        prop_assert_eq!(&findings[0], &findings[1]);
    }
}
