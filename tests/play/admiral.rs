//! Battleship's levels, options, records and coach.

use crate::battleship::{shoot, shots, squares, win};
use crate::visitor::{Disk, Visitor};
use sink_or_swarm::platform::Phase;
use sink_or_swarm::rules::battleship::Side;

fn start(disk: &Disk, query: &str, choices: &[&str]) -> Visitor {
    let mut visitor = Visitor::with(disk, query);
    visitor.press("Battleship").press_all(choices).press("Play now");
    let fleet = if visitor.has("Last fleet") { "Last fleet" } else { "Random" };
    visitor.press_all(&[fleet, "Start"]);
    visitor
}

/// Misses until the computer wins, and returns the shots that it needed.
fn lose(mut visitor: Visitor) -> usize {
    for square in squares(&visitor, false) {
        if !visitor.has("Play again") {
            shoot(&mut visitor, square);
        }
    }
    shots(visitor.see("Play again"), Side::Computer).len()
}

#[test]
fn the_captain_is_the_default_and_every_option_is_off() {
    let visitor = Visitor::open("game=battleship");
    let on = ["Deckhand", "Captain", "Admiral", "Silent hits", "No touching", "Salvo"]
        .map(|name| visitor.control(name).pressed);
    assert_eq!(on.map(Option::unwrap), [false, true, false, false, false, false]);
}

#[test]
fn the_admiral_learns_from_finished_games_shows_it_and_can_forget() {
    let disk = Disk::default();
    start(&disk, "", &["Admiral"]).press_all(&["Resign", "Resign"]).see("You resigned");
    Visitor::with(&disk, "game=battleship")
        .press("Admiral's notes")
        .after("The Admiral knows nothing");
    (0..3).for_each(|_| _ = lose(start(&disk, "", &[])));
    assert!(lose(start(&disk, "", &[])) <= 19);
    assert!(lose(start(&disk, "seed=1", &[])) > 19, "a given seed uses no memory");

    let mut visitor = Visitor::with(&disk, "game=battleship");
    visitor
        .press("Records")
        .see("Admiral: won 0, lost 5")
        .see("Captain: won 0, lost 0")
        .press("Back");
    assert!(
        visitor
            .press("Admiral's notes")
            .after("From 4 fleets")
            .contains("exactly where you have before")
    );
    visitor.press_all(&["Forget me", "Forget"]).after("The Admiral knows nothing");
}

#[test]
fn silent_hits_name_a_ship_only_when_it_sinks() {
    let mut visitor = start(&Disk::default(), "seed=1", &["Silent hits"]);
    let first = squares(&visitor, true)[0];
    visitor.press(&format!("Target {first}: unknown")).hear(": Hit.");
    assert_eq!(visitor.nodes().iter().filter(|node| node.name.ends_with(": afloat")).count(), 5);
}

#[test]
fn no_touching_refuses_a_ship_at_a_corner() {
    let mut visitor = Visitor::open("game=battleship");
    visitor.press_all(&["No touching", "Play now", "Ocean A1: empty", "Ocean B6: empty"]);
    visitor.hear("The Battleship would touch the Carrier").see("Ocean B6: empty");
}

#[test]
fn a_salvo_is_all_chosen_and_then_called_in_order() {
    let mut visitor = start(&Disk::default(), "seed=1", &["Salvo"]);
    let press = |visitor: &mut Visitor, squares: &str| {
        squares
            .split(' ')
            .for_each(|square| _ = visitor.press(&format!("Target {square}: unknown")))
    };
    press(&mut visitor, "E5 A1 C3 A1 J10 B2");
    assert!(shots(visitor.see("Your turn (4/5)"), Side::Person).is_empty());
    press(&mut visitor, "H8");
    assert_eq!(shots(&visitor, Side::Person), ["E5", "C3", "J10", "B2", "H8"]);
    assert_eq!(visitor.wait(0.5).page.status.lines.len(), 10);

    let mut visitor = visitor.on_phone();
    press(&mut visitor, "A2 A4 A6 A8 A10 C10");
    assert_eq!(
        shots(visitor.hear("salvo is full"), Side::Person).len(),
        5,
        "by touch it waits for Fire"
    );
    assert_eq!(shots(visitor.press("Fire"), Side::Person).len(), 10);
}

#[test]
fn marks_cost_no_shot_and_outlive_a_reload() {
    let disk = Disk::default();
    let mut visitor = start(&disk, "", &[]);
    let right_click = visitor.pointer(Phase::Secondary, visitor.middle("Target A1: unknown"));
    visitor.send([right_click]).press_all(&[
        "Mark",
        "Target B2: unknown",
        "Target C3: unknown",
        "Target B2: unknown",
    ]);
    let mut visitor = Visitor::with(&disk, "game=battleship");
    let marked = ["A1", "B2", "C3"]
        .map(|square| visitor.has(&format!("Target {square}: unknown, marked empty")));
    assert_eq!((marked, shots(visitor.send([]), Side::Person).len()), ([true, false, true], 0));
}

#[test]
fn a_hint_shows_the_chances_and_the_game_then_sets_no_record() {
    let mut visitor = start(&Disk::default(), "", &[]);
    // Before any shot a corner holds a ship 8% of the time, and a middle square 21%.
    visitor
        .press_all(&["Hint", "Show hint"])
        .see("Target A1: unknown, 8%")
        .see("Target E5: unknown, 21%");
    win(&mut visitor);
    assert_eq!(visitor.see("17 shots, with hints").save().battleship.tallies, []);
}

#[test]
fn the_coach_steps_through_both_sides_and_finds_the_costliest_shots() {
    let mut visitor = start(&Disk::default(), "seed=1", &[]);
    let (hit, misses) = (squares(&visitor, true)[0], squares(&visitor, false));
    // After a hit it looks elsewhere three times.
    [misses[40], hit, misses[82], misses[70], misses[60]]
        .into_iter()
        .for_each(|square| shoot(&mut visitor, square));
    visitor
        .press_all(&["Resign", "Resign", "Coach"])
        .see("Shot 1 of 5")
        .see("Chance A1: 8%")
        .see("You: 1 in 5");
    visitor
        .see("Costly shot 3")
        .see("Costly shot 4")
        .press("Costly shot 5")
        .see("Shot 5 of 5")
        .hear("The likeliest was");
    visitor
        .see(&format!("Chance {hit}: hit"))
        .press_all(&["Its shots", "Previous shot"])
        .see("Shot 4 of 5");
    visitor.press("Back").see("Play again");
}
