//! Challenges and haunted fleets, passed between two devices by their links.

use crate::battleship::{firing, target};
use crate::links::link_in_the_box;
use crate::sailing::{enemy_fleet, make_the_warrior_mighty, sail_until, set_sail, voyage};
use crate::visitor::{A_LOOK, Disk, TODAY, Visitor, read_link};
use rand::RngExt;
use sink_or_swarm::platform::Key;
use sink_or_swarm::rules::battleship::{Fleet, Square};
use sink_or_swarm::rules::dice::{Purpose, Seed};
use sink_or_swarm::rules::letter::{HauntedFleet, Letter};

fn letter_in(link: &str) -> Letter {
    read_link(link).link.letter.unwrap()
}

fn fleet_in(link: &str) -> Fleet {
    let Letter::Challenge(challenge) = letter_in(link) else { panic!("{link} is no challenge") };
    challenge.fleet
}

fn haunted_in(link: &str) -> HauntedFleet {
    let Letter::Haunted(haunted) = letter_in(link) else { panic!("{link} is not haunted") };
    haunted
}

/// Leaves Share open.
pub fn challenge_from(name: &str, disk: &Disk) -> Visitor {
    let mut visitor = Visitor::with(disk, "seed=1");
    visitor.press("Battleship").fill("Your name", name);
    visitor.press_all(&["Challenge a friend", "Random", "Start"]);
    visitor
}

/// Sinks the fleet in `link` with so many misses.
pub fn hunt(visitor: &mut Visitor, link: &str, misses: usize) {
    let fleet = fleet_in(link);
    let (ships, water): (Vec<Square>, Vec<Square>) =
        Square::all().partition(|&square| fleet.placement().ship_at(square).is_some());
    for square in water.iter().take(misses).chain(&ships) {
        visitor.press(&target(square));
    }
    visitor.wait(5.0);
}

#[test]
fn two_friends_trade_fleets_and_both_get_the_verdict() {
    let challenge = link_in_the_box(&challenge_from("Ann", &Disk::default()));

    let mut bob = Visitor::open(&challenge);
    bob.see("Sink Ann's fleet").see("Your turn");
    hunt(&mut bob, &challenge, 5);
    bob.see("Sunk in 22 shots").fill("Your name", "Bob").see("Bob: 22 shots on their fleet");
    let admirals: u32 = bob.after("The Admiral: ").split(' ').next().unwrap().parse().unwrap();
    assert!((17..=100).contains(&admirals));
    bob.press_all(&["Hide my fleet", "Random", "Start"]);
    assert!(bob.mirror.is_link_spent);
    let reply = link_in_the_box(&bob);

    // She opens it in another browser, which knows nothing of her.
    let mut ann = Visitor::open(&reply);
    ann.see_one_starting("Bob sank yours in 22 shots");
    hunt(&mut ann, &reply, 3);
    ann.see("Ann wins").see("Ann: 20 shots on their fleet").see("Bob: 22 shots on your fleet");
    let verdict = link_in_the_box(ann.press("Share"));

    let mut bob = Visitor::with(&bob.disk, &verdict);
    bob.see("Ann wins").see("Bob: 22 shots on their fleet").see("Ann: 20 shots on your fleet");
    bob.press_all(&["Play again", "Random", "Start"]);
    assert!(
        matches!(letter_in(&link_in_the_box(&bob)), Letter::Challenge(next) if next.reply.is_none())
    );
    assert!(bob.save().battleship.tallies.is_empty() && bob.save().battleship.memory.is_empty());
}

#[test]
fn the_admiral_takes_as_many_shots_on_every_device() {
    let link = link_in_the_box(&challenge_from("Ann", &Disk::default()));
    let counts = [0, 9].map(|misses| {
        let mut visitor = Visitor::open(&link);
        hunt(&mut visitor, &link, misses);
        visitor.after("The Admiral: ")
    });
    assert_eq!(counts[0], counts[1]);
}

#[test]
fn neither_a_reload_nor_leaving_gives_a_fresh_try() {
    let link = link_in_the_box(&challenge_from("Ann", &Disk::default()));
    let other = link_in_the_box(&challenge_from("Cy", &Disk::default()));
    let disk = Disk::default();
    Visitor::with(&disk, &link).press_all(&["Target A1: unknown", "Target B2: unknown"]);
    Visitor::with(&disk, "").press("Battleship").see("Shots: 2");
    Visitor::with(&disk, &link).see("Shots: 2").press("Leave").hear("Your shots are kept");
    Visitor::with(&disk, &other).see("Sink Cy's fleet").see("Shots: 0");
    Visitor::with(&disk, &link).see("Shots: 2");
}

#[test]
fn a_fleet_that_is_hidden_waits_to_be_sent_after_a_restart() {
    let disk = Disk::default();
    let link = link_in_the_box(&challenge_from("Ann", &disk));
    let mut later = Visitor::with(&disk, "");
    later.press("Battleship").see("Your fleet is hidden").press("Share");
    assert_eq!(link_in_the_box(&later), link);
}

#[test]
fn a_game_against_the_computer_waits_beneath_a_challenge() {
    let link = link_in_the_box(&challenge_from("Ann", &Disk::default()));
    let disk = Disk::default();
    let before = firing(&disk, "").save().in_progress.battleship.clone();
    let mut visitor = Visitor::with(&disk, &link);
    visitor.press_all(&["Target A1: unknown", "Leave"]).see("Resign");
    assert_eq!(visitor.save().in_progress.battleship, before);
}

#[test]
fn the_senders_options_hold_for_the_hunt_and_the_reply() {
    let mut ann = Visitor::open("game=battleship");
    ann.press_all(&["Silent hits", "No touching", "Challenge a friend", "Random", "Start"]);
    let link = link_in_the_box(&ann);
    let mut bob = Visitor::open(&link);
    assert!(bob.has_text_ending("With silent hits, no touching."));
    hunt(&mut bob, &link, 0);
    bob.press_all(&["Hide my fleet", "Random", "Start"]);
    let Letter::Challenge(reply) = letter_in(&link_in_the_box(&bob)) else { panic!() };
    assert!(reply.options.silent_hits && reply.options.no_touching && !reply.options.salvo);

    let verdict = Letter::Verdict(reply.verdict(30).unwrap());
    let mut elsewhere = Visitor::open(&format!("friend={}", verdict.code()));
    elsewhere.press_all(&["Play again", "Random", "Start"]);
    let Letter::Challenge(next) = letter_in(&link_in_the_box(&elsewhere)) else { panic!() };
    assert_eq!(next.options, reply.options);
}

#[test]
fn my_own_fleet_outlasts_other_links() {
    let anns = link_in_the_box(&challenge_from("Ann", &Disk::default()));
    let cys = link_in_the_box(&challenge_from("Cy", &Disk::default()));
    let disk = Disk::default();
    let mut bob = Visitor::with(&disk, &anns);
    hunt(&mut bob, &anns, 2);
    bob.press_all(&["Hide my fleet", "Ocean A1: empty"]);

    let mut bob = Visitor::with(&disk, &anns);
    bob.wait(2.0).press("Hide my fleet").see("Ocean A1: Carrier");

    let mut bob = Visitor::with(&disk, &cys);
    hunt(&mut bob, &cys, 0);
    bob.press("Hide my fleet").see("Hide a new fleet?").press_all(&["Keep it", "Leave"]);
    bob.see("Ocean A1: Carrier").press_all(&["Back", "Leave"]).see("Sink Ann's fleet");

    let reply = link_in_the_box(bob.press_all(&["Hide my fleet", "Random", "Start"]));
    let mut bob = Visitor::with(&disk, "game=battleship&seed=5&beat=40");
    bob.see("Two players").press("Challenge a friend").see("Your fleet is hidden");
    assert_eq!(link_in_the_box(bob.press("Share")), reply);
}

#[test]
fn an_answer_clears_the_fleet_that_it_answers() {
    let disk = Disk::default();
    let challenge = link_in_the_box(&challenge_from("Ann", &disk));
    let mut bob = Visitor::open(&challenge);
    hunt(&mut bob, &challenge, 0);
    let reply = link_in_the_box(bob.press_all(&["Hide my fleet", "Random", "Start"]));
    let for_another = Disk::default();
    Visitor::with(&for_another, "seed=2").press_all(&[
        "Battleship",
        "Challenge a friend",
        "Random",
        "Start",
    ]);
    assert!(Visitor::with(&for_another, &reply).save().in_progress.outbox.is_some());
    let mut ann = Visitor::with(&disk, &reply);
    hunt(&mut ann, &reply, 1);
    let verdict = link_in_the_box(ann.press("Share"));
    assert_eq!(ann.save().in_progress.outbox, None);
    assert_eq!(Visitor::with(&bob.disk, &verdict).save().in_progress.outbox, None);
}

#[test]
fn the_admirals_count_is_never_a_part_of_it() {
    let link = link_in_the_box(&challenge_from("Ann", &Disk::default()));
    let mut bob = Visitor::open(&link);
    hunt(&mut bob, &link, 0);
    let mut reloaded = Visitor::with(&bob.disk, &link);
    reloaded.see("The Admiral is still hunting").wait(5.0);
    assert_eq!(reloaded.after("The Admiral: "), bob.after("The Admiral: "));
}

#[test]
fn a_shot_typed_after_the_last_renames_nobody() {
    let link = link_in_the_box(&challenge_from("Ann", &Disk::default()));
    let fleet = fleet_in(&link);
    let mut bob = Visitor::open(&link);
    for square in Square::all().filter(|&square| fleet.placement().ship_at(square).is_some()) {
        bob.wait(A_LOOK).fill("Square", &square.to_string()).key(Key::Enter);
    }
    bob.fill("Your name", "B7").key(Key::Enter).see("Sunk in 17 shots");
    assert!(bob.save().name.is_blank());
}

/// A checksum stops accidents, and not someone who writes a letter of their own.
#[test]
fn whatever_forged_letter_is_accepted_can_be_played_and_saved() {
    let mut dice = Seed(1).dice(Purpose::Letters, 0);
    let mut played = 0;
    for code in include_str!("../fixtures/letters-v1.txt").lines().cycle().take(300) {
        let mut bytes = postcard::to_allocvec(&code.parse::<Letter>().unwrap()).unwrap();
        let place = dice.random_range(0..bytes.len());
        bytes[place] ^= 1 << dice.random_range(0..8);
        let Ok(forged) = postcard::from_bytes::<Letter>(&bytes) else { continue };
        let mut visitor = Visitor::open(&format!("friend={}", forged.code()));
        for name in ["Set sail", "Play again", "Random", "Start", "Target A1: unknown"] {
            if visitor.has(name) {
                visitor.press(name);
                played += 1;
            }
        }
        assert_eq!(Visitor::with(&visitor.disk, "").save(), visitor.save(), "{forged:?}");
    }
    assert!(played > 100, "{played} presses");
}

#[test]
fn a_link_that_is_cut_altered_oversized_or_newer_says_so_and_changes_nothing() {
    let link = link_in_the_box(&challenge_from("Ann", &Disk::default()));
    let disk = Disk::default();
    let before = firing(&disk, "").disk.json();
    let mut altered = link.clone();
    altered.replace_range(20..21, if &link[20..21] == "a" { "b" } else { "a" });
    for (bad, notice) in [
        (link[..link.len() - 3].to_owned(), "cut short or altered"),
        ("friend".to_owned(), "cut short or altered"),
        (altered, "cut short or altered"),
        (link.clone() + &"a".repeat(100_000), "too long"),
        (link.replacen("=1-", "=2-", 1), "newer version"),
    ] {
        Visitor::with(&disk, &bad).hear(notice).see("Monster Maker");
        assert_eq!(disk.json(), before);
    }
}

#[test]
fn a_link_opens_as_chats_pass_it_on() {
    let link = link_in_the_box(&challenge_from("<b>Ann</b> & 海", &Disk::default()));
    for passed_on in [format!("{link})."), format!("fbclid=x&{link}"), link.to_uppercase()] {
        Visitor::open(&passed_on).see("Sink <b>Ann</b> & 海's fleet");
    }
}

/// Ann has tamed two monsters, and turned back.
pub fn haunted_link(disk: &Disk) -> (Visitor, String) {
    Visitor::with(disk, "game=battleship").fill("Your name", "Ann");
    let mut ann = set_sail(disk, "seed=1");
    for _ in 0..2 {
        sail_until(&mut ann, "Tamed!");
        sail_until(&mut ann, "Your turn");
    }
    ann.press_all(&["Abandon", "Abandon"]).wait(2.0).press("Share");
    let link = link_in_the_box(&ann);
    (ann, link)
}

#[test]
fn a_friend_sails_against_my_fleet_meets_my_monsters_and_sends_a_revenge() {
    let (ann, link) = haunted_link(&Disk::default());
    let monsters = voyage(&ann).monsters().to_vec();
    let anns_fleet = voyage(&ann).game().unwrap().own_fleet().unwrap();
    let anns_score = voyage(&ann).score();

    let disk = Disk::default();
    Visitor::with(&disk, "").press_all(&["Settings", "Automatic aim"]);
    let mut bob = Visitor::with(&disk, &link);
    bob.see("Ann's haunted fleet").see(&format!("In a hold: {}", monsters[1].build().name()));
    bob.see("In a hold: Never opened").press_all(&["Set sail", "Random", "Start"]);
    let bobs_fleet = voyage(&bob).game().unwrap().own_fleet().unwrap();
    assert_ne!(bobs_fleet, anns_fleet);
    assert_eq!(enemy_fleet(&bob), anns_fleet);
    bob.see("Ann's fleet: 0 of 5 sunk");
    make_the_warrior_mighty(&mut bob);
    for hold in 0..3 {
        sail_until(&mut bob, "Fight it");
        assert!(voyage(&bob).can_board());
        if let Some(monster) = monsters.get(hold) {
            assert_eq!(voyage(&bob).draft(), Some(monster));
            bob.see_one_starting("Ann left it here");
        }
        bob.press(&bob.first_named("Danger")).wait(A_LOOK).press("Fight it");
        sail_until(&mut bob, "Tamed!");
        sail_until(&mut bob, "Your turn");
    }
    assert_eq!(voyage(&bob).monsters()[0].abilities().len(), monsters[0].abilities().len() + 1);
    bob.press_all(&["Abandon", "Abandon"]).wait(2.0);
    assert!(bob.has_text_ending("Share your revenge"));

    let unsigned = link_in_the_box(bob.press("Share"));
    let held = HauntedFleet { score: 0, ..haunted_in(&unsigned) };
    Visitor::open(&format!("friend={}", Letter::Haunted(held).code()))
        .see_one_starting("Your fleet held");
    Visitor::open(&unsigned).see_one_starting("Revenge! Your friend answers");
    let revenge =
        link_in_the_box(bob.fill("Your name", "Bob").see("The link has changed. Copy it again"));
    assert_eq!(bob.save().name.as_typed(), "Bob");
    let haunted = haunted_in(&revenge);
    assert_eq!(haunted.answers, Some(anns_score));
    assert_eq!(haunted.haunting.monsters, voyage(&bob).monsters());
    let mut ann = Visitor::with(&ann.disk, &revenge);
    ann.see_one_starting("Revenge! Bob answers").press_all(&["Set sail", "Random", "Start"]);
    assert_ne!(voyage(&ann).game().unwrap().own_fleet(), Some(bobs_fleet));
}

#[test]
fn a_haunted_link_asks_before_it_ends_a_run_even_on_the_same_seed() {
    let (_, link) = haunted_link(&Disk::default());
    let disk = Disk::default();
    set_sail(&disk, "seed=1");
    Visitor::with(&disk, &link)
        .see("Abandon this Voyage?")
        .press("Abandon")
        .see("Ann's haunted fleet");
    Visitor::with(&disk, &link).press_all(&["Harbour", "Axe", "Set sail", "Random", "Start"]);
    let mut reloaded = Visitor::with(&disk, &link);
    assert!(voyage(reloaded.see("Your turn")).outfit().haunting.is_some());

    let forged = HauntedFleet { seed: TODAY.seed(), ..haunted_in(&link) };
    Visitor::open(&format!("friend={}", Letter::Haunted(forged).code())).hear("altered");
}
