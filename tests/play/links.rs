use crate::battleship::{firing, squares, win};
use crate::visitor::{Disk, Visitor};
use sink_or_swarm::platform::Role;

#[test]
fn a_wrong_value_gets_a_notice_on_the_title_screen() {
    for (query, words) in [
        ("game=chess", "no game \"chess\": the choices are voyage, dodge, battleship"),
        ("game=dodge&seed=-1", "The seed \"-1\" is not a whole number"),
        ("seed=18446744073709551616", "is not a whole number"),
        ("monster=beast-fir", "no ability \"fir\""),
        ("game=voyage&beat=lots", "score to beat"),
        ("sead=1", "no option \"sead\""),
    ] {
        Visitor::open(query).hear(words).see("Monster Maker").see("Dismiss");
    }
}

#[test]
fn what_other_sites_add_to_a_link_is_ignored() {
    assert_eq!(Visitor::open("game=dodge&utm_source=x&fbclid=y").see("Lives: 5").status(), "");
}

#[test]
fn a_seed_fixes_the_computers_fleet() {
    let fleet = |query| squares(&firing(&Disk::default(), query), true);
    assert_eq!(fleet("seed=5"), fleet("seed=5"));
    assert_ne!(fleet("seed=5"), fleet("seed=6"));
}

#[test]
fn a_link_never_replaces_a_game_without_asking() {
    let disk = Disk::default();
    let before = firing(&disk, "seed=5").save().clone();
    Visitor::with(&disk, "game=battleship&seed=5").see("Your turn");
    let mut visitor = Visitor::with(&disk, "game=battleship&seed=6");
    visitor.see("Start a new game?").wait(1.0).press("Keep playing").see("Your turn");
    assert_eq!(visitor.save(), &before);
}

/// The options of the link that Share hands over. Natively it is a command.
pub fn shared(visitor: &mut Visitor) -> String {
    let Role::Textbox(link) = &visitor.press("Share").control("Link").role else { panic!() };
    link.value.split(" --").skip(1).map(|flag| flag.replace(' ', "=")).collect::<Vec<_>>().join("&")
}

#[test]
fn a_results_link_opens_the_same_seed_with_the_score_to_beat() {
    let mut visitor = Visitor::open("game=dodge");
    let score: String = visitor
        .wait_for("Game over", 60)
        .after("Score: ")
        .chars()
        .take_while(char::is_ascii_digit)
        .collect();
    Visitor::open(&shared(&mut visitor))
        .wait_for("Game over", 60)
        .see(&format!("{score} seconds: the score to beat is {score}"));

    let mut visitor = firing(&Disk::default(), "level=admiral&rules=silent-apart");
    win(&mut visitor);
    let link = shared(&mut visitor);
    let mut friend = Visitor::open(&link);
    assert!(
        ["Admiral", "Silent hits", "No touching"]
            .iter()
            .all(|name| friend.control(name).pressed == Some(true))
    );
    friend.see("Battleship: beat 17 shots").press_all(&["Play now", "Random", "Start"]);
    assert_eq!(squares(&friend, true), squares(&visitor, true));
}

#[test]
fn a_monsters_link_shows_it_and_leaves_the_draft_alone() {
    let link =
        shared(Visitor::open("game=monster").press_all(&["Beast", "Fire", "Lasers", "Finish"]));
    let disk = Disk::default();
    Visitor::with(&disk, "game=monster").press("Poison");
    let mut friend = Visitor::with(&disk, &link);
    friend
        .see("Name: Firey Beast with Lasers")
        .press_all(&["Keep it", "Bestiary", "Make a monster"])
        .see("Name: Poison Alien");
    assert_eq!(friend.save().bestiary.len(), 1);
}

#[test]
fn the_daily_round_is_the_same_for_everyone() {
    let [one, other] = [(); 2].map(|()| {
        shared(Visitor::open("game=dodge").press_all(&["Pause", "Daily"]).wait_for("Game over", 60))
    });
    assert_eq!(one, other);
    Visitor::open(one.split("&beat").next().unwrap()).see("The daily round, 2026-12-25");
}

#[test]
fn a_shared_result_leaves_the_other_games_alone() {
    let mut visitor = Visitor::open("game=dodge&seed=5&beat=40");
    visitor.press_all(&["Pause", "Menu", "Battleship"]).see("Battleship").press("Play now");
    assert!(visitor.save().in_progress.battleship.as_ref().unwrap().counts());
}
