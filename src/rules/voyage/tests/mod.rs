//! The chart's rules. Fights are skipped here; `tests/voyages.rs` plays them.

mod outfits;
mod relics;
mod whole_charts;

use super::*;
use crate::rules::battleship::computer::Habits;
use crate::rules::battleship::{Direction, Fleet, Options, ShipState, Square};
use crate::rules::captain::Captain;
use crate::rules::dice::Purpose;
use crate::rules::monster::{Ability, Base};
use crate::rules::relic::Relic;
use crate::rules::warrior::WeaponKind;
use strum::{IntoEnumIterator, VariantArray};

fn sailing_with(seed: u64, outfit: Outfit) -> Voyage {
    let warrior = Warrior::usual(Default::default(), WeaponKind::Sword);
    let mut voyage = Voyage::fitted_out(Seed(seed), Level::Deckhand, warrior, outfit);
    let fleet = Fleet::random(Options::default(), &mut Seed(seed).dice(Purpose::RandomFleet, 0));
    voyage.apply(Command::Start(fleet)).unwrap();
    voyage
}

fn sailing(seed: u64, charges: &[Charge]) -> Voyage {
    let mut voyage = sailing_with(seed, Outfit::default());
    for &charge in charges {
        voyage.hand.gain(charge);
    }
    voyage
}

fn game(voyage: &Voyage) -> SeatView<'_> {
    voyage.game().unwrap()
}

fn fleet(voyage: &Voyage) -> Fleet {
    *voyage.hidden_fleet().unwrap()
}

fn shots_by(voyage: &Voyage, side: Side) -> usize {
    game(voyage).target_grid(side).shots().len()
}

fn across(square: Square) -> Aim {
    Aim { square, direction: Direction::Across }
}

fn is_fresh(voyage: &Voyage, square: Square) -> bool {
    game(voyage).target_grid(Side::Own).call_at(square).is_none()
}

fn all_flotsam(voyage: &Voyage) -> Vec<Flotsam> {
    flotsam::scatter(voyage.seed, &fleet(voyage))
}

fn open_water(voyage: &Voyage) -> Square {
    let is_bare = |square| all_flotsam(voyage).iter().all(|flotsam| flotsam.square != square);
    let is_empty = |square| fleet(voyage).placement().ship_at(square).is_none();
    Square::all()
        .find(|&square| is_fresh(voyage, square) && is_bare(square) && is_empty(square))
        .unwrap()
}

/// The person's shot, and the rival's answer if one is due.
fn exchange(voyage: &mut Voyage, square: Square) -> Vec<VoyageEvent> {
    let mut events = voyage.apply(Command::Fire(&[square])).unwrap();
    events.extend(voyage.apply(Command::Reply(&Habits::default())).unwrap_or_default());
    events
}

fn miss(voyage: &mut Voyage) -> Vec<VoyageEvent> {
    exchange(voyage, open_water(voyage))
}

/// As if the ship had been boarded and its crew beaten.
fn take_the_prize(voyage: &mut Voyage) {
    voyage.monsters.push(Recipe::new(Base::Alien));
    voyage.taken += 1;
    voyage.go_on();
}

#[test]
fn each_ability_gives_its_own_charge() {
    let charges: Vec<Charge> = Ability::VARIANTS.iter().map(|ability| ability.charge()).collect();
    assert_eq!(charges, Charge::VARIANTS);
}

#[test]
fn a_charge_covers_its_shape_and_slides_inside_the_grid() {
    let zone = |charge: Charge, square: &str, direction| {
        charge.zone(Aim { square: square.parse().unwrap(), direction }).to_string()
    };
    assert_eq!(zone(Charge::Mortar, "E5", Direction::Across), "E4 to E6");
    assert_eq!(zone(Charge::Mortar, "A1", Direction::Down), "A1 to C1");
    assert_eq!(zone(Charge::Scout, "J10", Direction::Across), "H8 to J10");
    assert_eq!(zone(Charge::Scan, "C7", Direction::Across), "row C");
    assert_eq!(zone(Charge::Scan, "C7", Direction::Down), "column 7");
    assert_eq!(zone(Charge::Torpedo, "C7", Direction::Down), "row C");
    assert_eq!(zone(Charge::Depth, "J4", Direction::Across), "I4 to J5");
}

#[test]
fn a_charge_does_not_use_up_the_turn_but_there_is_one_in_each() {
    let mut voyage = sailing(1, &[Charge::Scout, Charge::Scan]);
    let aim = across(Square::nearest(4, 4));
    voyage.apply(Command::Spend(Charge::Scout, aim)).unwrap();
    assert_eq!(game(&voyage).turn(), Some(Side::Own));
    assert_eq!(voyage.can_spend(Charge::Scan, aim), Err(Misfire::OneATurn));
    miss(&mut voyage);
    assert_eq!(voyage.can_spend(Charge::Scan, aim), Ok(()));
    assert_eq!(voyage.can_spend(Charge::Scout, aim), Err(Misfire::NotHeld));
}

#[test]
fn a_torpedo_runs_from_the_nearer_end_until_it_hits() {
    for column in [0, 9] {
        let mut voyage = sailing(1, &[Charge::Torpedo]);
        let row = fleet(&voyage).squares_of(ShipKind::Carrier)[0].row();
        voyage
            .apply(Command::Spend(Charge::Torpedo, across(Square::nearest(row, column))))
            .unwrap();
        let shots = game(&voyage).target_grid(Side::Own).shots();
        let (last, before) = shots.split_last().unwrap();
        assert_eq!(shots[0].square, Square::nearest(row, column));
        assert_ne!(last.call, Call::Miss);
        assert!(before.iter().all(|shot| shot.call == Call::Miss));
        assert_eq!(last.square.column().abs_diff(column) as usize, before.len());
    }
}

#[test]
fn rot_needs_a_wound_and_then_takes_a_square_each_turn_until_the_ship_sinks() {
    let mut voyage = sailing(1, &[Charge::Rot]);
    let wound = fleet(&voyage).squares_of(ShipKind::Battleship)[1];
    assert_eq!(voyage.can_spend(Charge::Rot, across(wound)), Err(Misfire::NoWound));
    exchange(&mut voyage, wound);
    voyage.apply(Command::Spend(Charge::Rot, across(wound))).unwrap();
    for hits in 2..=4 {
        let events = miss(&mut voyage);
        assert!(events.iter().any(|event| matches!(event, VoyageEvent::Rotted(_))));
        assert_eq!(game(&voyage).hits_on(Side::Enemy, ShipKind::Battleship), hits);
    }
    assert_eq!(voyage.prize(), Some(ShipKind::Battleship));
    assert_eq!(voyage.rotting(), []);
}

#[test]
fn a_freeze_makes_the_rival_miss_two_turns_and_holds_its_fuse() {
    let mut voyage = sailing(1, &[Charge::Freeze]);
    voyage.taken = 1;
    let anger = voyage.anger();
    voyage.apply(Command::Spend(Charge::Freeze, across(Square::nearest(0, 0)))).unwrap();
    miss(&mut voyage);
    miss(&mut voyage);
    assert_eq!((shots_by(&voyage, Side::Enemy), voyage.anger()), (0, anger));
    miss(&mut voyage);
    assert_eq!(shots_by(&voyage, Side::Enemy), 1);
}

#[test]
fn an_echo_keeps_the_next_charge_and_only_that() {
    let mut voyage = sailing(1, &[Charge::Echo, Charge::Echo, Charge::Scan]);
    let row = |row| across(Square::nearest(row, 0));
    voyage.apply(Command::Spend(Charge::Echo, row(0))).unwrap();
    miss(&mut voyage);
    assert_eq!(voyage.can_play(Charge::Echo), Err(Misfire::Echoing));
    voyage.apply(Command::Spend(Charge::Scan, row(5))).unwrap();
    assert_eq!(voyage.hand().held(), [Charge::Echo, Charge::Scan]);
    miss(&mut voyage);
    assert_eq!(voyage.can_spend(Charge::Scan, row(5)), Err(Misfire::Counted));
    voyage.apply(Command::Spend(Charge::Scan, row(6))).unwrap();
    assert_eq!(voyage.hand().held(), [Charge::Echo]);
}

#[test]
fn the_hand_holds_five_and_the_rest_wait_for_a_place() {
    let mut charges = vec![Charge::Scout; HAND];
    charges.push(Charge::Mortar);
    let mut voyage = sailing(1, &charges);
    assert_eq!(voyage.can_play(Charge::Mortar), Err(Misfire::NotHeld));
    voyage.apply(Command::Spend(Charge::Scout, across(Square::nearest(4, 4)))).unwrap();
    assert_eq!(voyage.hand().held().last(), Some(&Charge::Mortar));
    assert_eq!(voyage.hand().waiting(), []);
}

#[test]
fn each_ship_taken_adds_a_shot_when_the_fuse_runs_out() {
    for taken in 0..=HOLDS {
        let mut voyage = sailing(2, &[]);
        voyage.taken = taken;
        let fuse = offers::difficulty(Level::Deckhand).fuse;
        for turns_left in (1..=fuse).rev() {
            assert_eq!(shots_by(&voyage, Side::Enemy), (fuse - turns_left) as usize);
            assert!(voyage.anger().is_none_or(|anger| anger.turns_left == turns_left));
            miss(&mut voyage);
        }
        assert_eq!(shots_by(&voyage, Side::Enemy), fuse as usize + taken);
        assert_eq!(voyage.anger().is_some(), taken > 0);
    }
}

#[test]
fn ten_empty_squares_hold_flotsam_and_half_of_it_shows() {
    let voyage = sailing(3, &[]);
    let flotsam = all_flotsam(&voyage);
    assert_eq!((flotsam.len(), voyage.flotsam_in_view().len()), (10, 5));
    for (place, one) in flotsam.iter().enumerate() {
        assert_eq!(fleet(&voyage).placement().ship_at(one.square), None);
        assert!(flotsam[..place].iter().all(|other| other.square != one.square));
    }
}

fn pick_up(voyage: &mut Voyage, cargo: Cargo) {
    let mut afloat = all_flotsam(voyage);
    afloat.retain(|flotsam| flotsam.cargo == cargo && is_fresh(voyage, flotsam.square));
    exchange(voyage, afloat[0].square);
}

#[test]
fn rum_heals_or_else_is_sold_and_a_bottle_sights_another_ship() {
    let mut voyage = sailing(3, &[]);
    pick_up(&mut voyage, Cargo::Rum);
    assert_eq!(voyage.doubloons(), flotsam::RUM_DOUBLOONS);
    voyage.warrior.take_damage(30);
    pick_up(&mut voyage, Cargo::Rum);
    assert_eq!(voyage.warrior().hp(), 20 + flotsam::RUM_HP);

    pick_up(&mut voyage, Cargo::Bottle);
    let [opening, bottled] = voyage.clues() else { panic!("{:?}", voyage.clues()) };
    assert!(bottled.ship.is_some() && opening.ship.is_some() && bottled.ship != opening.ship);
}

/// What a bargain can change.
#[derive(Debug, PartialEq)]
struct Means {
    hp: u32,
    doubloons: u32,
    charges: Vec<Charge>,
    enchantments: Vec<Enchantment>,
    clues: usize,
}

fn means(voyage: &Voyage) -> Means {
    Means {
        hp: voyage.warrior().hp(),
        doubloons: voyage.doubloons(),
        charges: voyage.hand().held().to_vec(),
        enchantments: voyage.warrior().weapon().enchantments().to_vec(),
        clues: voyage.clues().len(),
    }
}

#[test]
fn every_bargain_costs_its_price_and_gives_its_reward() {
    for &stranger in Stranger::VARIANTS {
        for (index, bargain) in stranger.bargains().into_iter().enumerate() {
            let mut voyage = sailing(1, &[Charge::Echo]);
            voyage.doubloons = 500;
            voyage.warrior.take_damage(30);
            voyage.stage = Stage::Meeting(stranger);
            let mut expected = means(&voyage);
            match bargain.price {
                Price::Nothing => {}
                Price::Doubloons(price) => expected.doubloons -= price,
                Price::Hp(price) => expected.hp -= price,
                Price::Charge => expected.charges.clear(),
            }
            match bargain.reward {
                Reward::Hp(hp) => expected.hp += hp,
                Reward::Doubloons(doubloons) => expected.doubloons += doubloons,
                Reward::Charge(charge) => expected.charges.push(charge),
                Reward::Enchantment(enchantment) => expected.enchantments.push(enchantment),
                Reward::Sighting => expected.clues += 1,
            }
            voyage.apply(Command::Accept(index)).unwrap();
            assert_eq!(means(&voyage), expected, "{stranger}");
            assert_eq!(voyage.stage, Stage::Chart);
        }
    }
}

#[test]
fn a_new_captain_can_deal_with_every_stranger_and_no_bargain_kills() {
    let mut voyage = sailing(1, &[]);
    for &stranger in Stranger::VARIANTS {
        assert!(
            stranger.bargains().into_iter().any(|bargain| voyage.snag(bargain).is_none()),
            "{stranger}"
        );
    }
    voyage.warrior.take_damage(40);
    voyage.stage = Stage::Meeting(Stranger::Diver);
    assert_eq!(voyage.snag(Stranger::Diver.bargains()[0]), Some(Snag::TooWeak));
    assert_eq!(voyage.apply(Command::Accept(0)), Err(NotNow));
    assert_eq!(voyage.apply(Command::Accept(1)), Err(NotNow));
    assert!(voyage.apply(Command::SailOn).is_ok());
}

/// A run with two ships that each lack one hit, both under the Depth charge that is returned.
fn two_ships_under_one_charge() -> (Voyage, Aim, Vec<ShipKind>) {
    for seed in 0..100 {
        let mut voyage = sailing(seed, &[Charge::Depth]);
        for aim in Square::all().map(across) {
            let covered = Charge::Depth.zone(aim).squares();
            let mut ships: Vec<ShipKind> = ShipKind::iter().collect();
            ships.retain(|&ship| {
                fleet(&voyage).squares_of(ship).iter().any(|part| covered.contains(part))
            });
            if ships.len() != 2 {
                continue;
            }
            for &ship in &ships {
                let mut squares = fleet(&voyage).squares_of(ship);
                squares.retain(|square| !covered.contains(square));
                for square in squares {
                    voyage.game.as_mut().unwrap().fire_extra(PERSON, square).unwrap();
                }
            }
            return (voyage, aim, ships);
        }
    }
    panic!("no two ships touch");
}

#[test]
fn a_charge_that_sinks_two_ships_gives_two_boardings() {
    let (mut voyage, aim, ships) = two_ships_under_one_charge();
    voyage.apply(Command::Spend(Charge::Depth, aim)).unwrap();
    let mut boarded = Vec::new();
    while voyage.stage == Stage::Building(None) {
        boarded.extend(voyage.prize());
        take_the_prize(&mut voyage);
    }
    assert!(boarded.len() == 2 && ships.iter().all(|ship| boarded.contains(ship)));
    assert_eq!(game(&voyage).turn(), Some(Side::Own));
}

#[test]
fn a_charge_that_sinks_the_last_two_gives_a_hold_a_forge_and_the_boss() {
    let (mut voyage, aim, ships) = two_ships_under_one_charge();
    for ship in ShipKind::iter().filter(|ship| !ships.contains(ship)) {
        for square in fleet(&voyage).squares_of(ship) {
            voyage.game.as_mut().unwrap().fire_extra(PERSON, square).unwrap();
        }
        take_the_prize(&mut voyage);
    }
    voyage.apply(Command::Spend(Charge::Depth, aim)).unwrap();
    assert_eq!((&voyage.stage, voyage.boarding()), (&Stage::Building(None), HOLDS));
    take_the_prize(&mut voyage);
    voyage.stage = Stage::Forge { has_repaired: false };
    assert!(voyage.is_possible());
    voyage.apply(Command::Enchant(0)).unwrap();
    assert_eq!(voyage.stage, Stage::Awaiting);
    assert_eq!(voyage.apply(Command::Board), Ok(vec![VoyageEvent::BossCame]));
}

#[test]
fn the_forge_heals_only_the_hurt() {
    let mut voyage = sailing(1, &[]);
    voyage.stage = Stage::Forge { has_repaired: false };
    assert_eq!(voyage.apply(Command::Heal), Err(NotNow));
    voyage.warrior.take_damage(1);
    assert_eq!(voyage.apply(Command::Heal), Ok(vec![VoyageEvent::Healed]));
}

#[test]
fn a_stored_clue_that_is_false_is_refused() {
    let mut voyage = sailing(1, &[Charge::Scan]);
    voyage.apply(Command::Spend(Charge::Scan, across(Square::nearest(3, 3)))).unwrap();
    assert!(voyage.is_possible());
    voyage.clues[1].ship_squares += 1;
    assert!(!voyage.is_possible());
}

/// Checked against the fleet square by square, and not by the code that made the clue.
fn assert_nothing_lies(voyage: &Voyage) {
    let ships = *fleet(voyage).placement();
    let grid = game(voyage).target_grid(Side::Own);
    for &clue in voyage.clues() {
        let mut meant = clue.zone.squares();
        meant.retain(|&square| {
            ships.ship_at(square).is_some_and(|ship| clue.ship.is_none_or(|named| named == ship))
        });
        assert_eq!(meant.len(), clue.ship_squares);
        assert!(clue.ship.is_none_or(|ship| ship.length() as usize == meant.len()));
        meant.retain(|&square| is_fresh(voyage, square));
        assert_eq!(meant.len(), clue.still_hidden(grid));
        assert!(meant.iter().all(|&square| !clue.rules_out(square, grid)));
    }
    for shot in grid.shots() {
        assert_eq!(shot.call.ship(), ships.ship_at(shot.square));
    }
    for flotsam in voyage.flotsam_in_view() {
        assert_eq!(ships.ship_at(flotsam.square), None);
    }
    for &ship in voyage.rotting() {
        assert_eq!(game(voyage).state_of(Side::Enemy, ship), ShipState::Hit);
    }
}
