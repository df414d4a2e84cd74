use crate::battleship::{firing, squares};
use crate::visitor::{Disk, Visitor};

#[test]
fn a_wrong_value_gets_a_notice_on_the_title_screen() {
    for (query, words) in [
        ("game=chess", "no game \"chess\": the choices are voyage, dodge, battleship"),
        ("game=dodge&seed=-1", "The seed \"-1\" is not a whole number"),
        ("seed=18446744073709551616", "is not a whole number"),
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
