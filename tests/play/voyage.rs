use crate::visitor::{Disk, TODAY, Visitor};
use sink_or_swarm::platform::{Event, Key};
use sink_or_swarm::rules::battleship::{Fleet, Side, Square};
use sink_or_swarm::rules::calendar::Day;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::voyage::{Stage, Voyage};

pub fn voyage(visitor: &Visitor) -> &Voyage {
    &visitor.save().in_progress.voyage.as_ref().unwrap().voyage
}

pub fn enemy_fleet(visitor: &Visitor) -> Fleet {
    serde_json::from_value(
        visitor.disk.json()["in_progress"]["voyage"]["voyage"]["game"]["computer_fleet"].take(),
    )
    .unwrap()
}

/// Makes the obvious move, knowing where the ships are, or else lets time pass.
pub fn sail_on(visitor: &mut Visitor) {
    let name = match voyage(visitor).stage() {
        Stage::Chart if visitor.has("Your turn") => {
            let (fleet, shots) =
                (enemy_fleet(visitor), voyage(visitor).game().unwrap().target_grid(Side::Person));
            let mut squares =
                fleet.placement().ships().flat_map(|(ship, berth)| berth.squares(ship));
            format!(
                "Target {}: unknown",
                squares.find(|&square| shots.call_at(square).is_none()).unwrap()
            )
        }
        Stage::Building(_) if voyage(visitor).can_board() => "Fight it".into(),
        Stage::Building(_) if visitor.has("Fight it") => visitor.first_named("Danger"),
        Stage::Forge(_) if visitor.has("Repair") && voyage(visitor).warrior().hp() < 40 => {
            "Heal fully".into()
        }
        Stage::Forge(_) if visitor.has("Repair") => visitor.first_named("Enchant"),
        _ => {
            // In a fight it runs round the deck.
            for (key, seconds) in
                [(Key::Up, 0.9), (Key::Left, 1.6), (Key::Down, 0.9), (Key::Right, 1.6)]
            {
                if visitor.has("Pause") {
                    visitor.hold(key, true).wait(seconds).hold(key, false);
                }
            }
            visitor.wait(0.1);
            return;
        }
    };
    visitor.press(&name).wait(0.55);
}

pub fn sail_until(visitor: &mut Visitor, name: &str) {
    (0..2000).for_each(|_| {
        if !visitor.has(name) {
            sail_on(visitor)
        }
    });
    visitor.see(name);
}

pub fn set_sail(disk: &Disk, query: &str) -> Visitor {
    let mut visitor = Visitor::with(disk, query);
    visitor
        .press_all(&["Settings", "Automatic aim", "Menu", "Voyage", "Set sail", "Random", "Start"])
        .hear("Sink a ship to board it");
    visitor
}

#[test]
fn a_voyage_is_won_through_the_screens_and_tells_its_story() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Sail again");
    let score = voyage(&visitor).score();
    visitor.see("Victory!").see(&format!("Score: {score}"));
    assert_eq!(&visitor.save().bestiary[..], voyage(&visitor).monsters());
    visitor.press_all(&["Menu", "Feats"]).see("Swashbuckler, earned: Win a Voyage with the Sword");
    visitor.press_all(&["Menu", "Voyage"]).see("Set sail");
}

#[test]
fn each_dare_shows_its_gain_and_danger_and_the_shots_are_then_free() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Dare 1 of 5?");
    let dare = visitor.first_named(", +2 free shots, +2 hp, +3 attack. Danger: ");
    visitor.press(&dare).press("Fight it");
    sail_until(&mut visitor, "Your turn");
    visitor.see("Free shots: 2").see("Ships taken: 1 of 5");
    let replies = |visitor: &Visitor| {
        voyage(visitor).game().unwrap().target_grid(Side::Computer).shots().len()
    };
    let before = replies(&visitor);
    sail_on(&mut visitor);
    assert_eq!(replies(visitor.see("Free shots: 1")), before);
}

#[test]
fn a_fight_left_midway_resumes_paused_and_ends_as_it_would_have() {
    let [mut steady, mut leaving] = [(); 2].map(|()| set_sail(&Disk::default(), "seed=2"));
    for visitor in [&mut steady, &mut leaving] {
        sail_until(visitor, "Pause");
        visitor.wait(11.3);
    }
    let left = leaving.send([Event::Blur]).after("Foes left: ");
    let mut back = Visitor::with(&leaving.disk, "");
    back.press("Voyage").wait(3.0).see("Paused").see(&format!("Foes left: {left}")).press("Resume");
    [&mut steady, &mut back].into_iter().for_each(|visitor| _ = visitor.wait_for("Repair", 90));
    assert_eq!(voyage(&back), voyage(&steady));
}

#[test]
fn the_daily_voyage_is_the_same_for_all_and_only_the_first_try_counts() {
    let sail = |disk: &Disk, day| {
        let mut visitor = Visitor::on(Day(day), disk, "game=voyage");
        let daily = visitor.first_named("Daily Voyage");
        visitor.press_all(&[&daily, "Random", "Start"]);
        let fleet = enemy_fleet(&visitor);
        visitor.press_all(&["Abandon", "Abandon", "Sail again"]);
        (
            fleet,
            visitor.first_named("Daily Voyage"),
            visitor.save().voyage.tallies.map(|tally| tally.runs),
        )
    };
    let disk = Disk::default();
    let first = sail(&disk, 20_812);
    assert!(
        first.1.starts_with("Daily Voyage, 2026-12-25. Today you scored 0") && first.2 == [0, 1, 0]
    );
    assert_eq!(
        [sail(&disk, 20_812), sail(&Disk::default(), 20_812)],
        [first.clone(), first.clone()]
    );
    let next = sail(&disk, 20_813);
    assert!(next.0 != first.0 && next.1.ends_with("2 days running, best 2"));
    assert!(sail(&disk, 20_815).1.ends_with("1 day running, best 2"));
}

#[test]
fn a_link_never_replaces_a_voyage_without_asking() {
    let disk = Disk::default();
    let before = set_sail(&disk, "").save().clone();
    let mut visitor = Visitor::with(&disk, "game=voyage&seed=1");
    assert_eq!(
        visitor.see("Abandon this Voyage?").press("Sail on").see("Your turn").save(),
        &before
    );
}

#[test]
fn yesterdays_daily_voyage_is_dropped_if_it_never_began() {
    let disk = Disk::default();
    let mut visitor = Visitor::on(Day(20_812), &disk, "game=voyage");
    visitor.press(&visitor.first_named("Daily Voyage"));
    Visitor::on(Day(20_812), &disk, "game=voyage").see("Place your fleet");
    Visitor::on(Day(20_813), &disk, "game=voyage").see("Set sail");
}

#[test]
fn against_the_captain_the_first_dare_also_shows_what_it_adds_to_the_crews() {
    let mut visitor = set_sail(&Disk::default(), "seed=1&level=captain");
    sail_until(&mut visitor, "Dare 1 of 5?");
    assert!(visitor.after("Danger: ").contains("Crew of 16"));
    let dare = visitor.first_named(", +2 free shots, +2 hp, +3 atk, +6 foes. Danger: ");
    assert!(visitor.press(&dare).after("Danger: ").contains("Crew of 22"));
    let dare = visitor.first_named(", +2 free shots, +2 hp, +3 attack. Danger: ");
    assert!(visitor.press(&dare).after("Danger: ").contains("Crew of 22"));
    visitor.press("Fight it").wait(1.0).see("Foes left: 22").see("Ship 1 of 5").see("4 free shots");
}

#[test]
fn choices_in_the_harbour_do_not_use_up_a_links_seed() {
    let mut visitor = Visitor::open("game=voyage&seed=1");
    assert_eq!(voyage(visitor.press_all(&["Axe", "Captain", "Set sail"])).seed(), Seed(1));
}

#[test]
fn a_link_to_todays_voyage_is_the_first_try_and_its_score_stands() {
    let disk = Disk::default();
    let mut visitor = set_sail(&disk, &format!("seed={}&level=captain", TODAY.seed().0));
    sail_until(&mut visitor, "Repair");
    sail_until(&mut visitor, "Your turn");
    let score = voyage(visitor.press_all(&["Abandon", "Abandon"])).score();
    let scored = format!("Today you scored {score} (assisted).");
    assert!(score > 100);
    let daily = visitor.wait(2.0).press("Sail again").first_named(&scored);
    visitor.press_all(&[&daily, "Random", "Start", "Abandon", "Abandon"]).see("Score: 0");
    assert_eq!(visitor.wait(2.0).press("Sail again").first_named("Daily Voyage"), daily);
}

#[test]
fn a_clock_that_was_once_far_ahead_does_not_block_the_daily_voyage() {
    let disk = Disk::default();
    for day in [Day(TODAY.0 + 300), TODAY] {
        let mut visitor = Visitor::on(day, &disk, "game=voyage");
        visitor.press_all(&[&visitor.first_named("The first try counts"), "Random", "Start"]);
        assert!(visitor.save().voyage.dailies.first_try(day).is_some());
        visitor.press_all(&["Abandon", "Abandon", "Sail again"]);
    }
}

#[test]
fn an_ending_waits_for_a_player_who_left_before_it_showed() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    // After one boarding it shoots only at water, and so is sunk.
    sail_until(&mut visitor, "Repair");
    let fleet = enemy_fleet(&visitor);
    let mut water = Square::all().filter(|&square| fleet.placement().ship_at(square).is_none());
    while voyage(&visitor).ending().is_none() {
        match visitor.has("Your turn") {
            true => _ = visitor.press(&format!("Target {}: unknown", water.next().unwrap())),
            false => sail_on(&mut visitor),
        }
    }
    visitor
        .wait(0.5)
        .see("Your last ship is going down")
        .press_all(&["Menu", "Voyage"])
        .wait(2.0)
        .see("Sunk");
}

#[test]
fn a_repair_at_the_forge_says_how_it_went_and_is_tried_once() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    while !visitor.has("Repair") || visitor.control("Repair").disabled {
        sail_on(&mut visitor);
    }
    let condition = |visitor: &Visitor| voyage(visitor).warrior().weapon().condition();
    let before = condition(&visitor);
    let after = condition(visitor.press("Repair"));
    assert!(visitor.hear(&format!(": condition {before} to {after}")).control("Repair").disabled);
}

#[test]
fn a_shared_daily_voyage_shows_the_challenge_and_is_not_to_be_had_at_another_level() {
    let mut visitor = Visitor::open("game=voyage");
    let daily = visitor.first_named("Daily Voyage");
    let give_up = ["Random", "Start", "Abandon", "Abandon"];
    let link = crate::links::shared(visitor.press(&daily).press_all(&give_up));
    let mut friend = Visitor::open(&link);
    friend.see("This is today's Voyage. The score to beat is 0").press("Set sail");
    assert!(
        friend
            .press_all(&give_up)
            .see("The score to beat was 0")
            .save()
            .voyage
            .dailies
            .first_try(TODAY)
            .is_some()
    );
    assert_ne!(
        voyage(Visitor::open(&link).press_all(&["Deckhand", "Set sail"])).seed(),
        TODAY.seed()
    );
}
