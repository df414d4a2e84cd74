//! Links: what they open, what they may not replace, and how they are shared.

use crate::battleship::{battle, firing, ship_squares, win};
use crate::sailing::{START_AND_GIVE_UP, enemy_fleet, has_tried_the_daily, runs_by_level};
use crate::sailing::{set_sail, voyage};
use crate::visitor::{Disk, TODAY, Visitor, read_link};
use sink_or_swarm::app::Link;
use sink_or_swarm::platform::Key;
use sink_or_swarm::rules::calendar::Day;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::save::Origin;

const BATTLESHIP: &str = "game=battleship&seed=5&level=admiral&rules=usual&beat=40";
const VOYAGE: &str = "game=voyage&seed=5&level=admiral&beat=900";

/// Presses Share, and returns the query of its link. Natively the link is a command with flags.
pub fn shared(visitor: &mut Visitor) -> String {
    link_in_the_box(visitor.press("Share"))
}

pub fn link_in_the_box(visitor: &Visitor) -> String {
    let command = visitor.text_in("Link");
    let mut options = Vec::new();
    for flag in command.split(" --").skip(1) {
        options.push(flag.replace(' ', "="));
    }
    options.join("&")
}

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
    let mut visitor = Visitor::open("game=dodge&utm_source=x&fbclid=y");
    visitor.see("Lives: 5");
    assert_eq!(visitor.status(), "");
}

#[test]
fn a_seed_fixes_the_computers_fleet() {
    let fleet = |query| ship_squares(&firing(&Disk::default(), query));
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

#[test]
fn a_results_link_opens_the_same_seed_with_the_score_to_beat() {
    let mut visitor = Visitor::open("game=dodge");
    let score = visitor.wait_for("Game over", 60).number_after("Score: ");
    let mut friend = Visitor::open(&shared(&mut visitor));
    friend.wait_for("Game over", 60).see(&format!("{score} seconds: the score to beat is {score}"));

    let mut visitor = firing(&Disk::default(), "level=admiral&rules=silent-apart");
    win(&mut visitor);
    let mut friend = Visitor::open(&shared(&mut visitor));
    for name in ["Admiral", "Silent hits", "No touching"] {
        assert_eq!(friend.control(name).pressed, Some(true), "{name}");
    }
    friend.see("Battleship: beat 17 shots").press_all(&["Play now", "Random", "Start"]);
    assert_eq!(ship_squares(&friend), ship_squares(&visitor));
}

#[test]
fn a_monsters_link_shows_it_and_leaves_the_draft_alone() {
    let mut maker = Visitor::open("game=monster");
    maker.press_all(&["Beast", "Fire", "Lasers", "Finish"]);
    let link = shared(&mut maker);

    let disk = Disk::default();
    Visitor::with(&disk, "game=monster").press("Poison");
    let mut friend = Visitor::with(&disk, &link);
    friend.see("Name: Firey Beast with Lasers");
    friend.press_all(&["Keep it", "Bestiary", "Make a monster"]).see("Name: Poison Alien");
    assert_eq!(friend.save().bestiary.len(), 1);
}

fn play_the_daily_round() -> u32 {
    let mut visitor = Visitor::open("game=dodge");
    visitor.press_all(&["Pause", "Daily", "Play the daily"]).wait_for("Game over", 60);
    visitor.number_after("Score: ")
}

#[test]
fn the_daily_round_is_the_same_for_everyone() {
    let score = play_the_daily_round();
    assert_eq!(play_the_daily_round(), score);
    let mut by_link = Visitor::open(&format!("game=dodge&seed={}", TODAY.seed().0));
    by_link.see("The daily round, 2026-12-25").wait_for("Game over", 60);
    assert_eq!(by_link.number_after("Score: "), score);
}

#[test]
fn a_shared_result_leaves_the_other_games_alone() {
    let mut visitor = Visitor::open("game=dodge&seed=5&beat=40");
    visitor.press_all(&["Pause", "Menu", "Battleship"]).see("Battleship").press("Play now");
    assert!(battle(&visitor).counts());
}

#[test]
fn a_link_is_used_by_one_game_and_then_the_address_is_cleared() {
    let disk = Disk::default();
    let mut earlier = Visitor::with(&disk, BATTLESHIP);
    earlier.press_all(&["Play now", "Back", "Play now", "Random", "Start"]);
    let mut visitor = Visitor::with(&disk, BATTLESHIP);
    visitor.see("Your turn");
    assert!(!visitor.mirror.is_link_spent);
    win(&mut visitor);
    visitor.see("17 shots, against 40");
    assert!(visitor.mirror.is_link_spent);
    visitor.wait(1.0).press_all(&["Play again", "Random", "Start"]);
    win(&mut visitor);
    assert_ne!(battle(&visitor).seed, Seed(5));
    assert_ne!(battle(&visitor).seed, Seed(5).next());
    visitor.see("17 shots: your best!");
    assert_eq!(visitor.save().battleship.tallies[0].wins, 1);

    let mut visitor = Visitor::open(VOYAGE);
    visitor.press("Set sail").press_all(&START_AND_GIVE_UP);
    assert!(visitor.mirror.is_link_spent);
    visitor.wait(2.0).press("Sail again").press_all(&START_AND_GIVE_UP);
    assert_ne!(voyage(&visitor).seed(), Seed(5));
    assert_eq!(runs_by_level(&visitor), [1, 0, 0]);

    let mut visitor = Visitor::open("game=dodge&seed=5&beat=40");
    visitor.see("Beat 40 seconds").wait_for("Game over", 60);
    assert!(visitor.mirror.is_link_spent);
    visitor.press("Play again").wait_for("Game over", 60);
    assert!(!shared(&mut visitor).contains("seed=5&"));

    let mut visitor = Visitor::open("monster=beast-fire");
    visitor.press("Keep it");
    assert!(visitor.mirror.is_link_spent);
}

#[test]
fn a_game_remembers_its_challenge_without_the_link() {
    let disk = Disk::default();
    Visitor::with(&disk, VOYAGE).press("Set sail");
    let mut visitor = Visitor::with(&disk, "game=voyage");
    visitor.press_all(&START_AND_GIVE_UP).see("The score to beat was 900");
    // The same link again is another try, and does not wait behind that ending.
    let mut visitor = Visitor::with(&disk, VOYAGE);
    visitor
        .see("Voyage: beat 900 points")
        .see("The score to beat is 900. A challenge sets no record");
}

#[test]
fn a_link_that_is_declined_is_as_if_it_had_not_been_opened() {
    let disk = Disk::default();
    firing(&disk, "");
    let mut visitor = Visitor::with(&disk, BATTLESHIP);
    visitor.key(Key::Escape);
    assert!(visitor.mirror.is_link_spent);
    visitor.press_all(&["Resign", "Resign"]).wait(2.0).press("Play again");
    assert_eq!(battle(&visitor).origin, Origin::Free);

    set_sail(&disk, "");
    let mut visitor = Visitor::with(&disk, VOYAGE);
    visitor.press("Sail on");
    assert!(visitor.mirror.is_link_spent);
    visitor.press_all(&["Abandon", "Abandon"]).wait(2.0);
    visitor.press("Sail again").press_all(&START_AND_GIVE_UP);
    assert_eq!(runs_by_level(&visitor)[0], 2);
}

#[test]
fn a_link_to_one_game_asks_nothing_of_another() {
    for link in [BATTLESHIP, "game=battleship&seed=5"] {
        let disk = Disk::default();
        set_sail(&disk, "");
        let mut visitor = Visitor::with(&disk, link);
        visitor.press_all(&["Salvo", "Menu", "Voyage"]).see("Your turn");
        visitor.press_all(&["Menu", "Battleship", "Play now"]);
        assert_eq!(battle(&visitor).origin, Origin::Free);
    }
}

#[test]
fn a_seed_that_names_no_game_fixes_game_after_game() {
    let mut visitor = firing(&Disk::default(), "seed=5");
    assert_eq!(battle(&visitor).seed, Seed(5));
    visitor.press_all(&["Resign", "Resign"]).wait(2.0).press("Play again");
    assert_eq!(battle(&visitor).seed, Seed(5).next());
    assert!(!visitor.mirror.is_link_spent);
    assert!(!battle(&visitor).counts());
}

#[test]
fn no_link_and_no_other_game_shows_the_days_fleet() {
    let mut sailor = Visitor::open("game=voyage");
    sailor.press_all(&["Daily Voyage", "Random", "Start"]);
    let secret = enemy_fleet(&sailor);
    let Seed(seed) = TODAY.seed();

    for rest in ["", "&level=deckhand", "&level=admiral&beat=3", "&game=voyage&level=deckhand"] {
        let mut visitor = Visitor::open(&format!("seed={seed}{rest}"));
        if !visitor.has("Set sail") {
            visitor.press("Voyage");
        }
        visitor.press_all(&["Set sail", "Random", "Start"]);
        assert!(has_tried_the_daily(&visitor, TODAY), "{rest}");
    }

    for query in [format!("seed={seed}"), format!("game=battleship&seed={seed}&level=captain")] {
        let mut visitor = Visitor::open(&query);
        if !visitor.has("Play now") {
            visitor.press("Battleship");
        }
        visitor.press_all(&["Play now", "Random", "Start"]);
        let ships = ship_squares(&visitor);
        assert!(ships.iter().any(|&square| secret.placement().ship_at(square).is_none()));
    }

    let yesterday = Day(TODAY.0 - 1);
    let mut early = Visitor::on(yesterday, &Disk::default(), &format!("game=voyage&seed={seed}"));
    early.hear("has not begun").press_all(&["Voyage", "Set sail"]);
    assert_ne!(voyage(&early).seed(), TODAY.seed());
}

#[test]
fn a_link_works_as_chat_mail_and_social_sites_pass_it_on() {
    for link in [BATTLESHIP, "game=dodge&seed=5", "monster=beast-fire"] {
        let clean = read_link(link);
        assert!(clean.problems.is_empty());
        for tail in [
            ".",
            "...",
            "…",
            ",",
            "!",
            "?",
            ")",
            ").",
            ">",
            "\"",
            "”",
            "。",
            "/",
            " ",
            "\u{200b}",
            "&",
            "*",
            "&mc_cid=x&mc_eid=y",
            "&_hsenc=p&hsCtaTracking=1",
            "?utm_source=chat",
            "&s=09&t=ab",
            "&igshid=1.",
        ] {
            assert_eq!(read_link(&format!("{link}{tail}")), clean, "{tail}");
        }
        assert_eq!(read_link(&link.replace('&', "&amp;")), clean);
        assert_eq!(read_link(&link.to_uppercase()), clean);
        // Escaped once more, the whole query reaches the game as one name.
        assert_eq!(Link::read(&[(link.into(), String::new())]), clean);
    }
}

#[test]
fn a_parameter_that_nobody_knows_covers_no_game_and_is_mentioned_on_the_title() {
    let mut visitor = Visitor::open("game=dodge&seed=5&beat=40&campaign=x");
    visitor.see("Beat 40 seconds");
    assert_eq!(visitor.status(), "");
    visitor.press_all(&["Pause", "Menu"]).see_one_starting("There is no option \"campaign\"");
}

#[test]
fn a_score_with_an_assist_is_shared_and_marked() {
    let mut visitor = Visitor::open("seed=431");
    visitor.press_all(&["Settings", "Slow assist", "Menu", "RobotDodge"]).wait_for("Game over", 60);
    let mut friend = Visitor::open(&shared(&mut visitor));
    friend.see("Beat 17 seconds (assisted)");
    friend.wait_for("Game over", 60).see("17 seconds: the score to beat is 17 (assisted)");
}

#[test]
fn the_daily_round_in_place_of_a_friends_spends_the_link() {
    let mut visitor = Visitor::open("game=dodge&seed=5&beat=40");
    visitor.press_all(&["Pause", "Daily", "Play the daily"]);
    assert!(visitor.mirror.is_link_spent);
}

#[test]
fn a_monsters_link_is_spent_by_going_to_another_game() {
    let mut visitor = Visitor::open("monster=beast-fire");
    visitor.press_all(&["Menu", "Battleship"]);
    assert!(visitor.mirror.is_link_spent);
}
