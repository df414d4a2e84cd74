//! Battleship's levels, options, records and coach.

use crate::battleship::{
    ship_squares, shoot, shoot_until_the_game_ends, shots, target, water_squares, win,
};
use crate::visitor::{Disk, Visitor};
use sink_or_swarm::platform::Phase;
use sink_or_swarm::rules::battleship::computer::{Hideouts, Learning};
use sink_or_swarm::rules::battleship::{COMPUTER, Options, Side, Square};
use sink_or_swarm::save::BattleStage;

fn start(disk: &Disk, query: &str, choices: &[&str]) -> Visitor {
    let mut visitor = Visitor::with(disk, query);
    visitor.press("Battleship").press_all(choices).press("Play now");
    let fleet = if visitor.has("Last fleet") { "Last fleet" } else { "Random" };
    visitor.press_all(&[fleet, "Start"]);
    visitor
}

/// Starts a game and misses until the computer wins. Returns the shots that the computer needed.
fn lose_a_game(disk: &Disk, query: &str) -> usize {
    let mut visitor = start(disk, query, &[]);
    let water = water_squares(&visitor);
    shoot_until_the_game_ends(&mut visitor, water);
    visitor.see("Play again");
    shots(&visitor, Side::Enemy).len()
}

fn press_targets(visitor: &mut Visitor, squares: &[&str]) {
    for square in squares {
        visitor.press(&target(square));
    }
}

#[test]
fn the_captain_is_the_default_and_every_option_is_off() {
    let visitor = Visitor::open("game=battleship");
    assert_eq!(visitor.control("Captain").pressed, Some(true));
    for name in ["Deckhand", "Admiral", "Silent hits", "No touching", "Salvo"] {
        assert_eq!(visitor.control(name).pressed, Some(false), "{name}");
    }
}

#[test]
fn the_admiral_learns_from_finished_games_shows_it_and_can_forget() {
    let disk = Disk::default();
    start(&disk, "", &["Admiral"]).press_all(&["Resign", "Resign"]).see("You resigned");
    let mut visitor = Visitor::with(&disk, "game=battleship");
    visitor.press("Admiral's notes").see_one_starting("The Admiral knows nothing");

    for _ in 0..3 {
        lose_a_game(&disk, "");
    }
    assert!(lose_a_game(&disk, "") <= 19);
    assert!(lose_a_game(&disk, "seed=1") > 19, "a given seed uses no memory");

    let mut visitor = Visitor::with(&disk, "game=battleship");
    visitor.press("Records").see("Admiral: won 0, lost 5").see("Captain: won 0, lost 0");
    visitor.press_all(&["Back", "Admiral's notes"]);
    assert!(visitor.after("From 4 fleets").contains("exactly where you have before"));
    visitor.press_all(&["Forget me", "Forget"]).see_one_starting("The Admiral knows nothing");
}

#[test]
fn silent_hits_name_a_ship_only_when_it_sinks() {
    let mut visitor = start(&Disk::default(), "seed=1", &["Silent hits"]);
    let first = ship_squares(&visitor)[0];
    visitor.press(&target(first)).hear(": Hit.");
    let mut afloat = visitor.nodes();
    afloat.retain(|node| node.name.ends_with(": afloat"));
    assert_eq!(afloat.len(), 5);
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
    press_targets(&mut visitor, &["E5", "A1", "C3", "A1", "J10", "B2"]);
    visitor.see("Your turn (4/5)");
    assert!(shots(&visitor, Side::Own).is_empty());
    press_targets(&mut visitor, &["H8"]);
    assert_eq!(shots(&visitor, Side::Own), ["E5", "C3", "J10", "B2", "H8"]);
    visitor.wait(0.5);
    assert_eq!(visitor.mirror.status.lines.len(), 10);

    let mut visitor = visitor.on_phone();
    press_targets(&mut visitor, &["A2", "A4", "A6", "A8", "A10", "C10"]);
    visitor.hear("salvo is full");
    assert_eq!(shots(&visitor, Side::Own).len(), 5, "by touch it waits for Fire");
    visitor.press("Fire");
    assert_eq!(shots(&visitor, Side::Own).len(), 10);
}

#[test]
fn marks_cost_no_shot_and_outlive_a_reload() {
    let disk = Disk::default();
    let mut visitor = start(&disk, "", &[]);
    let right_click = visitor.pointer(Phase::Secondary, visitor.middle("Target A1: unknown"));
    visitor.send([right_click]).press("Mark");
    press_targets(&mut visitor, &["B2", "C3", "B2"]);

    let mut visitor = Visitor::with(&disk, "game=battleship");
    visitor.see("Target A1: unknown, marked empty").see("Target C3: unknown, marked empty");
    assert!(!visitor.has("Target B2: unknown, marked empty"));
    visitor.send([]);
    assert!(shots(&visitor, Side::Own).is_empty());
}

#[test]
fn a_hint_shows_the_chances_and_the_game_then_sets_no_record() {
    let mut visitor = start(&Disk::default(), "", &[]);
    visitor.press_all(&["Hint", "Show hint"]);
    // Before any shot a corner holds a ship 8% of the time, and a middle square 21%.
    visitor.see("Target A1: unknown, 8%").see("Target E5: unknown, 21%");
    win(&mut visitor);
    visitor.see("17 shots, with hints");
    assert_eq!(visitor.save().battleship.tallies, []);
}

#[test]
fn the_coach_steps_through_both_sides_and_finds_the_costliest_shots() {
    let mut visitor = start(&Disk::default(), "seed=1", &[]);
    let hit = ship_squares(&visitor)[0];
    let misses = water_squares(&visitor);
    // After a hit it looks elsewhere three times.
    for square in [misses[40], hit, misses[82], misses[70], misses[60]] {
        shoot(&mut visitor, square);
    }
    visitor.press_all(&["Resign", "Resign", "Coach"]);
    visitor.see("Leaving a wounded ship").see_one_starting("It spoiled 3 shots.");
    visitor.see("Next game: After a hit, shoot next to it until that ship sinks");
    visitor.press("My shots").see("Shot 1 of 5").see("Chance A1: 8%").see("You: 1 in 5");
    visitor.see("Costly shot 3").see("Costly shot 4");
    visitor.press("Costly shot 5").see("Shot 5 of 5").hear("The likeliest was");
    visitor.see("You left a wounded ship");
    visitor.see(&format!("Chance {hit}: hit"));
    visitor.press_all(&["Its shots", "Previous shot"]).see("Shot 4 of 5");
    visitor.press_all(&["Back", "Play again", "Random", "Start"]).hear("Coach: After a hit");
}

#[test]
fn the_coach_plots_the_aim_of_each_game_that_had_no_hints() {
    let disk = Disk::default();
    lose_a_game(&disk, "");
    let mut hinted = start(&disk, "", &[]);
    let water = water_squares(hinted.press_all(&["Hint", "Show hint"]));
    shoot_until_the_game_ends(&mut hinted, water);
    let mut visitor = start(&disk, "", &[]);
    win(&mut visitor);
    let aims = visitor.save().battleship.aims();
    assert_eq!(visitor.save().battleship.recent.len(), 3);
    assert!(matches!(aims[..], [poor, good] if poor < good), "{aims:?}");
    visitor.press("Coach").see(&format!("Aim, game by game: {}, {}", aims[0], aims[1]));
    visitor.see(&format!("Your aim scores {} of 100", aims[1]));
}

/// Shoots every square from A1 on, so the bottom rows come last.
pub fn sweep(disk: &Disk, query: &str, level: &str) -> Vec<Square> {
    let mut visitor = start(disk, query, &[level]);
    let hidden = ship_squares(&visitor);
    shoot_until_the_game_ends(&mut visitor, Square::all().collect());
    hidden
}

#[test]
fn only_a_free_admiral_hides_where_the_player_comes_late_and_its_notes_say_so() {
    let disk = Disk::default();
    let strangers = sweep(&Disk::default(), "seed=1", "Admiral");
    for _ in 0..3 {
        sweep(&disk, "", "Admiral");
    }
    assert_eq!(sweep(&disk, "seed=1", "Admiral"), strangers);
    sweep(&disk, "", "Captain");

    let mut visitor = Visitor::with(&disk, "game=battleship");
    visitor.press_all(&["Admiral", "Admiral's notes", "Where it hides"]);
    assert!(visitor.after("From 3 games").contains("knows where you look late"));
    assert!(visitor.after("You come latest to ").starts_with('J'));
    visitor.press_all(&["Back", "Play now", "Random", "Start"]);
    let Some(battle) = visitor.save().in_progress.battleship.clone() else { panic!() };
    let BattleStage::Firing(game) = &battle.stage else { panic!() };
    let learned = Learning::of(&visitor.save().battleship.memory).hideouts;
    let hidden = battle.opponent().hide_a_fleet(Options::default(), &learned);
    assert_eq!(game.view(COMPUTER).own_fleet(), Some(hidden));
    assert_ne!(hidden, battle.opponent().hide_a_fleet(Options::default(), &Hideouts::default()));

    visitor.press_all(&["Resign", "Resign", "Menu", "Battleship", "Admiral's notes"]);
    visitor.press_all(&["Forget me", "Forget"]).see_one_starting("The Admiral has not yet seen");
}
