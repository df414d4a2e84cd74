//! What holds on every chart, whatever moves are made.

use super::*;
use crate::rules::dice::Dice;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// Any move at all. There is always one, until the boss is in sight or the run is over.
fn move_at_random(voyage: &mut Voyage, dice: &mut Dice) {
    let mut fresh: Vec<Square> = Square::all().collect();
    fresh.retain(|&square| is_fresh(voyage, square));
    let square = Square::nearest(dice.random_range(0..10), dice.random_range(0..10));
    let direction = if dice.random() { Direction::Across } else { Direction::Down };
    let charge = *Charge::VARIANTS.choose(dice).unwrap();
    match voyage.stage {
        Stage::Building(_) => take_the_prize(voyage),
        Stage::Raided(_) => {
            voyage.go_on();
        }
        Stage::Looting => {
            voyage.apply(Command::Take(dice.random_range(0..3))).unwrap();
        }
        Stage::Meeting(_) => {
            if voyage.apply(Command::Accept(dice.random_range(0..2))).is_err() {
                voyage.apply(Command::SailOn).unwrap();
            }
        }
        _ if game(voyage).turn() == Some(Side::Enemy) => {
            voyage.apply(Command::Reply(&Habits::default())).unwrap();
        }
        _ => {
            if voyage.hand().held().len() < HAND {
                voyage.hand.gain(charge);
            }
            let before = voyage.clone();
            let charge = *voyage.hand().held().choose(dice).unwrap();
            if voyage.apply(Command::Spend(charge, Aim { square, direction })).is_err() {
                assert_eq!(*voyage, before);
                voyage.apply(Command::Fire(&[*fresh.choose(dice).unwrap()])).unwrap();
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(48))]

    #[test]
    fn no_charge_or_clue_lies_and_the_run_can_always_go_on(
        seed: u64,
        relics in prop::sample::subsequence(Relic::VARIANTS, 0..=30),
    ) {
        let mut voyage = sailing(seed, &[]);
        for relic in relics {
            voyage.gain(relic);
        }
        let mut dice = Seed(seed).dice(Purpose::Effects, 0);
        for _ in 0..500 {
            if matches!(voyage.stage, Stage::Awaiting | Stage::Over(_)) {
                break;
            }
            move_at_random(&mut voyage, &mut dice);
            assert_nothing_lies(&voyage);
            prop_assert!(voyage.is_possible());
            let stored = serde_json::to_string(&voyage).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Voyage>(&stored).unwrap(), &voyage);
        }
        let has_taken_every_hold = voyage.stage == Stage::Awaiting && voyage.tamed().len() == HOLDS;
        prop_assert_eq!(&voyage.hailing, &[]);
        prop_assert!(has_taken_every_hold || voyage.ending() == Some(Ending::Sunk));
    }
}
