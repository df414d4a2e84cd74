use crate::battleship::{firing, squares, win};
use crate::visitor::{Disk, TODAY, Visitor};
use crate::voyage::{enemy_fleet, set_sail, voyage};
use sink_or_swarm::app::Link;
use sink_or_swarm::platform::{Key, Role};
use sink_or_swarm::rules::calendar::Day;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::save::{Battle, Origin};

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
        shared(
            Visitor::open("game=dodge")
                .press_all(&["Pause", "Daily", "Play the daily"])
                .wait_for("Game over", 60),
        )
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

fn battle(visitor: &Visitor) -> &Battle {
    visitor.save().in_progress.battleship.as_ref().unwrap()
}

const BATTLESHIP: &str = "game=battleship&seed=5&level=admiral&rules=usual&beat=40";
const VOYAGE: &str = "game=voyage&seed=5&level=admiral&beat=900";
const GIVE_UP: [&str; 4] = ["Random", "Start", "Abandon", "Abandon"];

#[test]
fn a_link_is_used_by_one_game_and_then_the_address_is_cleared() {
    let disk = Disk::default();
    Visitor::with(&disk, BATTLESHIP)
        .press_all(&["Play now", "Back", "Play now", "Random", "Start"]);
    let mut visitor = Visitor::with(&disk, BATTLESHIP);
    assert!(!visitor.see("Your turn").page.is_link_spent);
    win(&mut visitor);
    assert!(visitor.see("17 shots, against 40").page.is_link_spent);
    win(visitor.wait(1.0).press_all(&["Play again", "Random", "Start"]));
    assert!(![Seed(5), Seed(5).next()].contains(&battle(&visitor).seed));
    assert_eq!(visitor.see("17 shots: your best!").save().battleship.tallies[0].wins, 1);

    let mut visitor = Visitor::open(VOYAGE);
    assert!(visitor.press("Set sail").press_all(&GIVE_UP).page.is_link_spent);
    visitor.wait(2.0).press_all(&["Sail again", "Set sail"]).press_all(&GIVE_UP);
    assert_ne!(voyage(&visitor).seed(), Seed(5));
    assert_eq!(visitor.save().voyage.tallies.map(|tally| tally.runs), [1, 0, 0]);

    let mut visitor = Visitor::open("game=dodge&seed=5&beat=40");
    assert!(visitor.see("Beat 40 seconds").wait_for("Game over", 60).page.is_link_spent);
    visitor.press("Play again").wait_for("Game over", 60);
    assert!(!shared(&mut visitor).contains("seed=5&"));

    assert!(Visitor::open("monster=beast-fire").press("Keep it").page.is_link_spent);
}

#[test]
fn a_game_remembers_its_challenge_without_the_link() {
    let disk = Disk::default();
    Visitor::with(&disk, VOYAGE).press("Set sail");
    Visitor::with(&disk, "game=voyage").press_all(&GIVE_UP).see("The score to beat was 900");
    // The same link again is another try, and does not wait behind that ending.
    Visitor::with(&disk, VOYAGE).see("Voyage: beat 900 points");
}

#[test]
fn a_link_that_is_declined_is_as_if_it_had_not_been_opened() {
    let disk = Disk::default();
    firing(&disk, "");
    let mut visitor = Visitor::with(&disk, BATTLESHIP);
    assert!(visitor.key(Key::Escape).page.is_link_spent);
    visitor.press_all(&["Resign", "Resign"]).wait(2.0).press("Play again");
    assert_eq!(battle(&visitor).origin, Origin::Free);

    set_sail(&disk, "");
    let mut visitor = Visitor::with(&disk, VOYAGE);
    assert!(visitor.press("Sail on").page.is_link_spent);
    visitor.press_all(&["Abandon", "Abandon"]).wait(2.0).press_all(&["Sail again", "Set sail"]);
    assert_eq!(visitor.press_all(&GIVE_UP).save().voyage.tallies[0].runs, 2);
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
    let seeds = || {
        let mut visitor = firing(&Disk::default(), "seed=5");
        let first = battle(&visitor).seed;
        visitor.press_all(&["Resign", "Resign"]).wait(2.0).press("Play again");
        assert!(!visitor.page.is_link_spent && !battle(&visitor).counts());
        [first, battle(&visitor).seed]
    };
    assert_eq!(seeds(), [Seed(5), Seed(5).next()]);
}

#[test]
fn no_link_and_no_other_game_shows_the_days_fleet() {
    let mut sailor = Visitor::open("game=voyage");
    let secret = enemy_fleet(sailor.press_all(&["Daily Voyage", "Random", "Start"]));
    let seed = TODAY.seed().0;
    for rest in ["", "&level=deckhand", "&level=admiral&beat=3", "&game=voyage&level=deckhand"] {
        let mut visitor = Visitor::open(&format!("seed={seed}{rest}"));
        if !visitor.has("Set sail") {
            visitor.press("Voyage");
        }
        visitor.press_all(&["Set sail", "Random", "Start"]);
        assert!(visitor.save().voyage.dailies.first_try(TODAY).is_some(), "{rest}");
    }
    for query in [format!("seed={seed}"), format!("game=battleship&seed={seed}&level=captain")] {
        let mut visitor = Visitor::open(&query);
        if !visitor.has("Play now") {
            visitor.press("Battleship");
        }
        visitor.press_all(&["Play now", "Random", "Start"]);
        let ships = squares(&visitor, true);
        assert!(ships.iter().any(|&square| secret.placement().ship_at(square).is_none()));
    }
    let mut early =
        Visitor::on(Day(TODAY.0 - 1), &Disk::default(), &format!("game=voyage&seed={seed}"));
    early.hear("has not begun").press_all(&["Voyage", "Set sail"]);
    assert_ne!(voyage(&early).seed(), TODAY.seed());
}

#[test]
fn a_link_works_as_chat_mail_and_social_sites_pass_it_on() {
    let read = |query: &str| {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Link::read(&Vec::from_iter(pairs.map(|(name, value)| (name.into(), value.into()))))
    };
    for link in [BATTLESHIP, "game=dodge&seed=5", "monster=beast-fire"] {
        let clean = read(link);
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
            assert_eq!(read(&format!("{link}{tail}")), clean, "{tail}");
        }
        assert_eq!(read(&link.replace('&', "&amp;")), clean);
        assert_eq!(read(&link.to_uppercase()), clean);
        // Escaped once more, the whole query reaches the game as one name.
        assert_eq!(Link::read(&[(link.into(), String::new())]), clean);
    }
}

#[test]
fn a_parameter_that_nobody_knows_covers_no_game_and_is_mentioned_on_the_title() {
    let mut visitor = Visitor::open("game=dodge&seed=5&beat=40&campaign=x");
    assert_eq!(visitor.see("Beat 40 seconds").status(), "");
    visitor.press_all(&["Pause", "Menu"]).after("There is no option \"campaign\"");
}

#[test]
fn a_score_with_an_assist_is_shared_and_marked() {
    let mut visitor = Visitor::open("seed=217");
    visitor.press_all(&["Settings", "Slow assist", "Menu", "RobotDodge"]).wait_for("Game over", 60);
    Visitor::open(&shared(&mut visitor))
        .see("Beat 17 seconds (assisted)")
        .wait_for("Game over", 60)
        .see("17 seconds: the score to beat is 17 (assisted)");
}
