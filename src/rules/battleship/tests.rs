//! The rules of Battleship.

use super::Direction::{Across, Down};
use super::ShipKind::{Battleship, Carrier, Cruiser, Destroyer, Submarine};
use super::computer::Habits;
use super::*;
use crate::rules::dice::{Purpose, Seed};
use proptest::prelude::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use strum::{EnumCount, IntoEnumIterator};

const USUAL: Options = Options { silent_hits: false, no_touching: false, salvo: false };

const DECKHAND: Opponent = Opponent { seed: Seed(1), level: Level::Deckhand };

static STRANGER: LazyLock<Habits> = LazyLock::new(Habits::default);

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn berth(start: &str, direction: Direction) -> Berth {
    Berth { start: at(start), direction }
}

/// Five touching ships from column 1, the Carrier on row `top` and the Destroyer four below.
fn stacked(top: i32) -> Fleet {
    let mut placement = Placement::default();
    for (row, ship) in (top..).zip(ShipKind::iter()) {
        let start = Square::new(row, 0).unwrap();
        placement.place(ship, Berth { start, direction: Across }, USUAL).unwrap();
    }
    placement.try_into().unwrap()
}

fn random_fleet(seed: u64) -> Fleet {
    Fleet::random(USUAL, &mut Seed(seed).dice(Purpose::RandomFleet, 0))
}

fn squares_of(fleet: &Fleet) -> Vec<Square> {
    fleet.placement().ships().flat_map(|(ship, berth)| berth.squares(ship)).collect()
}

fn stored_and_reopened(game: &Game) -> Game {
    serde_json::from_value(serde_json::json!(game)).unwrap()
}

fn game() -> Game {
    with(USUAL)
}

fn with(options: Options) -> Game {
    Game::between(options, stacked(5), stacked(0))
}

/// The person's shot and the computer's reply. Returns the call for the first.
fn exchange(game: &mut Game, square: Square) -> Call {
    exchange_with(DECKHAND, game, square)
}

fn exchange_with(opponent: Opponent, game: &mut Game, square: Square) -> Call {
    let shot = game.fire(PERSON, &[square]).unwrap()[0];
    if game.winner().is_none() {
        opponent.take_turn(game, COMPUTER, &STRANGER).unwrap();
    }
    shot.call
}

/// A game in which the person shoots at the computer's ships last, so the computer wins or
/// fires 99 shots.
fn dawdle(seed: u64, fleet: Fleet) -> Game {
    let level = Level::iter().nth((seed % Level::COUNT as u64) as usize).unwrap();
    let opponent = Opponent { seed: Seed(seed), level };
    let mut game = Game::between(USUAL, fleet, stacked(0));
    let mut squares: Vec<Square> = Square::all().collect();
    squares.sort_by_key(|&square| stacked(0).placement().ship_at(square).is_some());
    for square in squares {
        if game.winner().is_none() {
            exchange_with(opponent, &mut game, square);
        }
    }
    game
}

#[test]
fn the_grid_has_rows_a_to_j_and_columns_1_to_10() {
    let names: Vec<String> = Square::all().map(String::from).collect();
    assert_eq!(names.len(), 100);
    assert_eq!([&names[0], &names[9], &names[10], &names[99]], ["A1", "A10", "B1", "J10"]);
}

#[test]
fn a_square_can_be_typed_in_several_ways() {
    for text in ["B7", "b7", "b 7", "7B", "7 b", "  B7 "] {
        assert_eq!(text.parse().ok(), Square::new(1, 6), "{text}");
    }
    assert_eq!("10j".parse().ok(), Square::new(9, 9));
}

#[test]
fn a_square_that_does_not_exist_is_refused() {
    for text in ["", "B", "7", "K1", "A0", "A11", "A256", "B+7", "BB7", "B7B", "A1 0", "é7", "B７"]
    {
        assert_eq!(text.parse::<Square>(), Err(NoSuchSquare), "{text}");
    }
}

#[test]
fn the_fleet_is_five_ships_of_5_4_3_3_and_2() {
    let fleet: Vec<String> =
        ShipKind::iter().map(|ship| format!("{ship} {}", ship.length())).collect();
    assert_eq!(fleet, ["Carrier 5", "Battleship 4", "Cruiser 3", "Submarine 3", "Destroyer 2"]);
}

#[test]
fn an_illegal_placement_says_why_and_changes_nothing() {
    let mut placement = Placement::default();
    placement.place(Carrier, berth("B2", Across), USUAL).unwrap();
    placement.place(Cruiser, berth("H1", Down), USUAL).unwrap();
    let before = placement;
    for (wrong, why) in [
        (berth("A4", Down), "The Cruiser would overlap the Carrier at B4"),
        (berth("A9", Across), "The Cruiser would stick out of the grid"),
        (berth("I1", Down), "The Cruiser would stick out of the grid"),
    ] {
        assert_eq!(placement.place(Cruiser, wrong, USUAL).unwrap_err().to_string(), why);
        assert_eq!(placement, before);
    }
}

#[test]
fn ships_may_touch_and_a_ship_may_move_over_its_own_squares() {
    let mut placement = *stacked(0).placement();
    assert_eq!(placement.place(Carrier, berth("A2", Across), USUAL), Ok(()));
    assert_eq!(placement.ship_at(at("A1")), None);
    assert_eq!(placement.ship_at(at("A6")), Some(Carrier));
}

#[test]
fn a_held_ship_slides_back_inside_the_grid() {
    assert_eq!(Berth::holding(Carrier, 0, at("C9"), Across), berth("C6", Across));
    assert_eq!(Berth::holding(Carrier, 3, at("B9"), Down), berth("A9", Down));
    assert_eq!(Berth::holding(Cruiser, 1, at("E5"), Down), berth("D5", Down));
}

#[test]
fn the_reminder_names_the_unplaced_ships() {
    let reminder = |placed: &[ShipKind]| {
        let placement = stacked(0).placement().only(|ship| placed.contains(&ship));
        Fleet::try_from(placement).unwrap_err().to_string()
    };
    assert_eq!(
        reminder(&[Carrier, Cruiser]),
        "Still to place: Battleship, Submarine and Destroyer"
    );
    assert_eq!(reminder(&[Carrier, Battleship, Submarine, Destroyer]), "Still to place: Cruiser");
}

#[test]
fn the_computer_takes_a_name_from_a_list_but_never_the_persons() {
    let names = |person| -> BTreeSet<&str> {
        (0..200).map(|seed| computer_name(Seed(seed), person)).collect()
    };
    assert_eq!(names("Ann").len(), 8);
    assert!(!names("rusty").contains("Rusty"));
}

#[test]
fn the_person_shoots_first_and_turns_alternate_hit_or_miss() {
    let mut game = game();
    for square in ["A1", "J10"] {
        assert_eq!(DECKHAND.take_turn(&mut game, COMPUTER, &STRANGER), Err(Illegal::OutOfTurn));
        game.fire(PERSON, &[at(square)]).unwrap();
        assert_eq!(game.fire(PERSON, &[at("H8")]), Err(Illegal::OutOfTurn));
        DECKHAND.take_turn(&mut game, COMPUTER, &STRANGER).unwrap();
    }
    let sides: Vec<Side> = game.view(PERSON).log().iter().map(|entry| entry.side).collect();
    assert_eq!(sides, [Side::Own, Side::Enemy, Side::Own, Side::Enemy]);
}

#[test]
fn a_square_already_shot_at_costs_no_turn() {
    let mut game = game();
    exchange(&mut game, at("J10"));
    let before = game.clone();
    assert_eq!(game.fire(PERSON, &[at("J10")]), Err(Illegal::AlreadyShot(at("J10"))));
    assert_eq!(game, before);
}

#[test]
fn the_calls_take_a_ship_from_safe_to_hit_to_sunk() {
    let mut game = game();
    for (square, call, state, sunk) in [
        ("C4", "Miss", ShipState::Safe, 0),
        ("C1", "You hit my Cruiser", ShipState::Hit, 0),
        ("C3", "You hit my Cruiser", ShipState::Hit, 0),
        ("C2", "You sunk my Cruiser", ShipState::Sunk, 1),
    ] {
        let called = exchange(&mut game, at(square));
        let grid = game.view(PERSON).target_grid(Side::Own);
        assert_eq!(called.to_string(), call);
        assert_eq!(grid.call_at(at(square)), Some(called));
        assert_eq!(game.view(PERSON).state_of(Side::Enemy, Cruiser), state);
        assert_eq!(grid.ships_sunk(), sunk);
    }
}

#[test]
fn the_first_to_sink_five_ships_wins_and_nobody_shoots_again() {
    let mut game = game();
    for square in squares_of(&stacked(0)) {
        assert_eq!(game.winner(), None);
        exchange(&mut game, square);
    }
    assert_eq!(game.winner(), Some(PERSON));
    assert_eq!(game.turn(), None);
    assert_eq!(DECKHAND.take_turn(&mut game, COMPUTER, &STRANGER), Err(Illegal::GameOver));
    assert_eq!(game.fire(PERSON, &[at("J10")]), Err(Illegal::GameOver));
}

#[test]
fn the_computers_ships_are_hidden_until_sunk_or_the_game_is_over() {
    let mut game = game();
    for square in ["A1", "E1", "E2"] {
        exchange(&mut game, at(square));
    }
    let in_view: Vec<_> = game.view(PERSON).ships_in_view(Side::Enemy).ships().collect();
    assert_eq!(in_view, [(Destroyer, berth("E1", Across))]);

    let lost = dawdle(1, stacked(5));
    assert_eq!(lost.winner(), Some(COMPUTER));
    assert_eq!(lost.view(PERSON).ships_in_view(Side::Enemy), *stacked(0).placement());
}

#[test]
fn random_fleets_are_legal_and_reach_every_square() {
    let mut covered = BTreeSet::new();
    for seed in 0..300 {
        let squares: BTreeSet<_> =
            squares_of(&random_fleet(seed)).iter().map(|square| square.index()).collect();
        assert_eq!(squares.len(), 17);
        covered.extend(squares);
    }
    assert_eq!(covered.len(), 100);
}

#[test]
fn silent_hits_hide_the_name_the_state_and_the_squares_until_the_end() {
    let mut game = with(Options { silent_hits: true, ..USUAL });
    assert_eq!(exchange(&mut game, at("E1")).to_string(), "Hit");
    assert_eq!(game.view(PERSON).state_of(Side::Enemy, Destroyer), ShipState::Afloat);
    assert_eq!(exchange(&mut game, at("E2")).to_string(), "You sunk my Destroyer");
    assert_eq!(game.view(PERSON).state_of(Side::Enemy, Destroyer), ShipState::Sunk);
    assert_eq!(game.view(PERSON).ships_in_view(Side::Enemy), Placement::default());
    game.resign(PERSON);
    assert_eq!(game.winner(), Some(COMPUTER));
    assert_eq!(game.view(PERSON).ships_in_view(Side::Enemy), *stacked(0).placement());
}

#[test]
fn with_no_touching_not_even_corners_meet() {
    let options = Options { no_touching: true, ..USUAL };
    let mut placement = Placement::default();
    placement.place(Carrier, berth("A1", Across), options).unwrap();
    assert_eq!(
        placement.check(Cruiser, berth("B6", Down), options),
        Err(Misplaced::Touch { ship: Cruiser, other: Carrier })
    );
    assert_eq!(placement.check(Cruiser, berth("B7", Down), options), Ok(()));
    for seed in 0..50 {
        let fleet = Fleet::random(options, &mut Seed(seed).dice(Purpose::RandomFleet, 0));
        assert_eq!(fleet.placement().obeys(options), Ok(()));
    }
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat() {
    let mut game = with(Options { salvo: true, ..USUAL });
    assert_eq!(game.fire(PERSON, &[at("A1")]), Err(Illegal::WrongCount(5)));
    assert_eq!(
        game.fire(PERSON, &["A1", "A2", "A1", "A4", "A5"].map(at)),
        Err(Illegal::AlreadyShot(at("A1")))
    );
    let shots = game.fire(PERSON, &["E2", "J1", "E1", "A1", "J2"].map(at)).unwrap();
    let calls: Vec<&str> = shots.iter().map(|shot| shot.call.outcome()).collect();
    assert_eq!(calls, ["Hit", "Miss", "Sunk", "Hit", "Miss"]);
    assert_eq!(DECKHAND.take_turn(&mut game, COMPUTER, &STRANGER).unwrap().len(), 4);
}

#[test]
fn free_shots_make_the_computer_miss_that_many_turns() {
    let mut game = game();
    game.fire(PERSON, &[at("J1")]).unwrap();
    game.grant_free_shots(2);
    for (square, left) in [("J2", 2), ("J3", 1)] {
        assert_eq!(game.turn(), Some(PERSON));
        assert_eq!(game.view(PERSON).free_shots(), left);
        assert_eq!(stored_and_reopened(&game), game);
        game.fire(PERSON, &[at(square)]).unwrap();
    }
    assert_eq!(game.turn(), Some(COMPUTER));
    assert_eq!(game.view(PERSON).free_shots(), 0);
}

#[test]
fn each_seat_sees_its_own_ships_and_none_of_the_other_that_are_afloat() {
    let mut game = game();
    game.fire(Seat::First, &[at("A1")]).unwrap();
    for (seat, fleet) in [(Seat::First, stacked(5)), (Seat::Second, stacked(0))] {
        assert_eq!(game.view(seat).ships_in_view(Side::Own), *fleet.placement());
        assert_eq!(game.view(seat).ships_in_view(Side::Enemy), Placement::default());
    }
    assert_eq!(game.view(Seat::Second).turn(), Some(Side::Own));
    assert_eq!(game.view(Seat::Second).log()[0].side, Side::Enemy);
}

#[test]
fn in_a_hunt_nobody_shoots_back() {
    let mut hunt = Game::hunt(USUAL, stacked(0));
    for square in squares_of(&stacked(0)) {
        assert_eq!(hunt.fire(Seat::Second, &[square]), Err(Illegal::OutOfTurn));
        hunt.fire(Seat::First, &[square]).unwrap();
        assert_eq!(stored_and_reopened(&hunt), hunt);
    }
    assert_eq!(hunt.winner(), Some(Seat::First));
}

proptest! {
    #![proptest_config(crate::rules::seeded(60))]

    #[test]
    fn the_computer_shoots_alike_at_two_fleets_until_their_calls_differ(seed: u64, other: u64) {
        let game = dawdle(seed, random_fleet(seed));
        let other_game = dawdle(seed, random_fleet(other));
        let shots = game.view(PERSON).target_grid(Side::Enemy).shots();
        let other_shots = other_game.view(PERSON).target_grid(Side::Enemy).shots();
        for (shot, other_shot) in shots.iter().zip(other_shots) {
            prop_assert_eq!(shot.square, other_shot.square);
            if shot.call != other_shot.call {
                break;
            }
        }
    }

    #[test]
    fn a_stored_game_goes_on_as_it_would_have(
        seed: u64,
        [silent_hits, no_touching, salvo]: [bool; 3],
    ) {
        let options = Options { silent_hits, no_touching, salvo };
        let habits = Habits::default();
        let dice = &mut Seed(seed).dice(Purpose::RandomFleet, 0);
        let opponent = Opponent { seed: Seed(seed), level: Level::Deckhand };
        let mut game =
            Game::between(options, Fleet::random(options, dice), opponent.hide_a_fleet(options, &Default::default()));
        while let Some(seat) = game.turn() {
            let mut reopened = stored_and_reopened(&game);
            let play = |game: &mut Game| opponent.take_turn(game, seat, &habits);
            prop_assert_eq!(play(&mut reopened).unwrap(), play(&mut game).unwrap());
        }
        prop_assert_eq!(stored_and_reopened(&game), game);
    }

    #[test]
    fn any_text_is_a_square_or_refused(text in "[a-kA-K0-9 é+-]{0,4}") {
        if let Ok(square) = text.parse::<Square>() {
            prop_assert!(text.to_uppercase().contains(square.row_letter()));
            prop_assert!(text.contains(&(square.column() + 1).to_string()));
        }
    }
}
