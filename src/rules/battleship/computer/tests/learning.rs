//! What the Admiral learns from the fleets that it has seen.

use super::*;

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

fn squares_of(shots: &[Shot]) -> Vec<Square> {
    shots.iter().map(|shot| shot.square).collect()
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
