//! The daily Voyage.

use crate::sailing::{
    START_AND_GIVE_UP, enemy_fleet, has_tried_the_daily, runs_by_level, sail_until, set_sail,
    voyage,
};
use crate::visitor::{Disk, TODAY, Visitor};
use sink_or_swarm::rules::battleship::Fleet;
use sink_or_swarm::rules::calendar::Day;
use sink_or_swarm::rules::dice::Seed;

/// What a try at the daily Voyage met, and what it left behind.
#[derive(Debug, PartialEq)]
struct DailyTry {
    enemy_fleet: Fleet,
    button_afterwards: String,
    runs_by_level: Vec<u32>,
}

fn try_the_daily(disk: &Disk, day: Day) -> DailyTry {
    let mut visitor = Visitor::on(day, disk, "game=voyage");
    let daily = visitor.first_named("Daily Voyage");
    visitor.press_all(&[&daily, "Random", "Start"]);
    let enemy_fleet = enemy_fleet(&visitor);
    visitor.press_all(&["Abandon", "Abandon", "Harbour"]);
    DailyTry {
        enemy_fleet,
        button_afterwards: visitor.first_named("Daily Voyage"),
        runs_by_level: runs_by_level(&visitor),
    }
}

#[test]
fn the_daily_voyage_is_the_same_for_all_and_only_the_first_try_counts() {
    let disk = Disk::default();
    let first = try_the_daily(&disk, TODAY);
    assert!(first.button_afterwards.starts_with("Daily Voyage, 2026-12-25. Today you scored 0"));
    assert_eq!(first.runs_by_level, [0, 1, 0]);

    let second = try_the_daily(&disk, TODAY);
    assert_eq!(second, first);
    let someone_elses = try_the_daily(&Disk::default(), TODAY);
    assert_eq!(someone_elses, first);

    let next_day = try_the_daily(&disk, Day(TODAY.0 + 1));
    assert_ne!(next_day.enemy_fleet, first.enemy_fleet);
    assert!(next_day.button_afterwards.ends_with("2 days running, best 2"));
    let after_a_day_off = try_the_daily(&disk, Day(TODAY.0 + 3));
    assert!(after_a_day_off.button_afterwards.ends_with("1 day running, best 2"));
}

#[test]
fn yesterdays_daily_voyage_is_dropped_if_it_never_began() {
    let disk = Disk::default();
    let mut visitor = Visitor::on(TODAY, &disk, "game=voyage");
    visitor.press(&visitor.first_named("Daily Voyage"));
    Visitor::on(TODAY, &disk, "game=voyage").see("Place your fleet");
    Visitor::on(Day(TODAY.0 + 1), &disk, "game=voyage").see("Set sail");
}

#[test]
fn a_link_to_todays_voyage_is_the_first_try_and_its_score_stands() {
    let Seed(seed) = TODAY.seed();
    let mut visitor = set_sail(&Disk::default(), &format!("seed={seed}&level=captain"));
    sail_until(&mut visitor, "Repair");
    sail_until(&mut visitor, "Your turn");
    visitor.press_all(&["Abandon", "Abandon"]);
    let score = voyage(&visitor).score();
    assert!(score > 100);

    visitor.wait(2.0).press("Harbour");
    let daily = visitor.first_named(&format!("Today you scored {score} (assisted)."));
    visitor.press(&daily).press_all(&START_AND_GIVE_UP).see("Score: 0");
    visitor.wait(2.0).press("Harbour");
    assert_eq!(visitor.first_named("Daily Voyage"), daily);
}

#[test]
fn a_clock_that_was_once_far_ahead_does_not_block_the_daily_voyage() {
    let disk = Disk::default();
    for day in [Day(TODAY.0 + 300), TODAY] {
        let mut visitor = Visitor::on(day, &disk, "game=voyage");
        let daily = visitor.first_named("The first try counts");
        visitor.press_all(&[&daily, "Random", "Start"]);
        assert!(has_tried_the_daily(&visitor, day));
        visitor.press_all(&["Abandon", "Abandon", "Harbour"]);
    }
}

#[test]
fn a_link_to_the_daily_voyage_shows_the_challenge_and_is_not_to_be_had_at_another_level() {
    let link = format!("game=voyage&seed={}&level=captain&beat=0", TODAY.seed().0);
    let mut friend = Visitor::open(&link);
    friend.see("This is today's Voyage. The score to beat is 0").press("Set sail");
    friend.press_all(&START_AND_GIVE_UP).see("The score to beat was 0");
    assert!(has_tried_the_daily(&friend, TODAY));

    let mut cautious = Visitor::open(&link);
    cautious.press_all(&["Deckhand", "Set sail"]);
    assert_ne!(voyage(&cautious).seed(), TODAY.seed());
}
