//! Challenges and haunted fleets, passed between two devices by their links.

use crate::battleship::{firing, target};
use crate::links::link_in_the_box;
use crate::visitor::{A_LOOK, Disk, TODAY, Visitor, read_link};
use crate::voyage::{enemy_fleet, make_the_warrior_mighty, sail_until, set_sail, voyage};
use sink_or_swarm::rules::battleship::{Fleet, Square};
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
    bob.see("In a hold: Something unknown").press_all(&["Set sail", "Random", "Random", "Start"]);
    assert_eq!(enemy_fleet(&bob), anns_fleet);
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

    let revenge = link_in_the_box(bob.press("Share"));
    let haunted = haunted_in(&revenge);
    assert_eq!(haunted.answers, Some(anns_score));
    assert_eq!(haunted.haunting.monsters, voyage(&bob).monsters());
    Visitor::with(&ann.disk, &revenge).see_one_starting("Revenge! Your friend answers");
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
