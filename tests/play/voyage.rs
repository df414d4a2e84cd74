//! The Voyage through its screens.

use crate::battleship::target;
use crate::sailing::{
    change_the_voyage, enemy_fleet, sail_on, sail_until, seed_with, set_sail, voyage,
};
use crate::visitor::{A_LOOK, Disk, Visitor};
use serde_json::json;
use sink_or_swarm::audio::Theme;
use sink_or_swarm::platform::{Event, Key};
use sink_or_swarm::rules::arena::BossKind;
use sink_or_swarm::rules::battleship::Square;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::voyage::Offer;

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
fn a_dare_shows_its_danger_pet_and_charge_and_once_beaten_gives_them() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Ability 1 of 1");
    assert!(!visitor.has("Optional"));
    sail_until(&mut visitor, "Dare 1 of 3?");
    visitor.see("Optional");
    let Offer::Ability(ability) = voyage(&visitor).offers().unwrap()[2] else { panic!() };
    let card = visitor.control(&ability.to_string()).name.clone();
    for part in ["Danger: ", "Your pet: ", &format!("{} charge: ", ability.charge().short_name())] {
        assert!(card.contains(part), "{card}");
    }
    visitor.key(Key::Char('3')).wait(A_LOOK).press("Fight it");
    let monster = voyage(&visitor).monsters()[0].clone();
    assert_eq!(monster.abilities().last(), Some(&ability));

    sail_until(&mut visitor, "Tamed!");
    visitor.hear("is tamed");
    sail_until(&mut visitor, "Your turn");
    visitor
        .see(&format!("Charge {}", ability.charge()))
        .see(&format!("Pet: {}", monster.short_name()));
    sail_until(&mut visitor, "Dare 1 of 3?");
    sail_until(&mut visitor, "Pause");
    assert_eq!(voyage(&visitor).fight_under_way().unwrap().encounter().pets, [monster]);
}

#[test]
fn the_pet_is_chosen_in_the_hold_and_before_the_boss() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    for stop in ["Pet 2", "Which pet fights beside you?"] {
        sail_until(&mut visitor, stop);
        visitor.wait(A_LOOK).press("Pet 1");
        sail_until(&mut visitor, "Pause");
        let pets = &voyage(&visitor).fight_under_way().unwrap().encounter().pets;
        assert_eq!(pets[..], voyage(&visitor).monsters()[..1]);
    }
}

#[test]
fn the_forge_says_what_a_gift_does_in_a_fight_and_offers_healing_only_to_the_hurt() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Take one gift");
    change_the_voyage(&mut visitor, |voyage| {
        voyage["warrior"]["hp"] = voyage["warrior"]["max_hp"].clone();
    });
    assert!(!visitor.has("Heal fully"));
    let gifts = visitor.controls().into_iter().filter(|gift| gift.name.starts_with("Enchant "));
    assert_eq!(gifts.filter(|gift| gift.name.split(' ').count() > 8).count(), 3);

    change_the_voyage(&mut visitor, |voyage| voyage["warrior"]["hp"] = json!(7));
    visitor.wait(A_LOOK).press("Heal fully");
    assert!(!voyage(&visitor).is_hurt());
}

#[test]
fn a_number_key_takes_the_gift_in_that_place() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    sail_until(&mut visitor, "Take one gift");
    let second = voyage(&visitor).enchantments()[1];
    visitor.wait(A_LOOK).key(Key::Char('5')).see("Take one gift").key(Key::Char('2'));
    assert_eq!(voyage(&visitor).warrior().weapon().enchantments(), [second]);

    sail_until(&mut visitor, "Take one gift");
    change_the_voyage(&mut visitor, |voyage| voyage["warrior"]["hp"] = json!(7));
    visitor.wait(A_LOOK).key(Key::Char('4'));
    assert!(!voyage(&visitor).is_hurt());
}

#[test]
fn a_fight_left_midway_resumes_paused_and_ends_as_it_would_have() {
    let mut steady = set_sail(&Disk::default(), "seed=2");
    let mut leaving = set_sail(&Disk::default(), "seed=2");
    for visitor in [&mut steady, &mut leaving] {
        sail_until(visitor, "Pause");
        sail_until(visitor, "Take one relic");
        visitor.wait(1.0).key(Key::Char('1')).wait(1.3);
    }
    leaving.send([Event::Blur]);
    let foes_left = leaving.after("Foes left: ");

    let mut back = Visitor::with(&leaving.disk, "");
    back.press("Voyage").wait(3.0).see("Paused").see(&format!("Foes left: {foes_left}"));
    sail_until(back.press("Resume"), "Tamed!");
    sail_until(&mut steady, "Tamed!");
    assert_eq!(voyage(&back), voyage(&steady));
}

#[test]
fn a_link_never_replaces_a_voyage_without_asking() {
    let disk = Disk::default();
    let before = set_sail(&disk, "").save().clone();
    let mut visitor = Visitor::with(&disk, "game=voyage&seed=1");
    visitor.see("Abandon this Voyage?").press("Sail on").see("Your turn");
    assert_eq!(visitor.save(), &before);
}

#[test]
fn each_of_three_dares_adds_a_pack_to_the_crew() {
    let mut visitor = set_sail(&Disk::default(), "seed=1&level=captain");
    sail_until(&mut visitor, "Dare 1 of 3?");
    for crew in [72, 83, 94] {
        assert!(visitor.after("Danger: ").contains(&format!("Crew of {crew}")));
        let dare = visitor.first_named(", +2 hp, +3 attack. Danger: ");
        visitor.press(&dare).wait(A_LOOK);
    }
    visitor.see("No more dares").press("Fight it").wait(0.5);
    visitor.see("Foes left: 105").see("On deck: 0").see("Ship 1 of 5");
}

#[test]
fn the_boss_is_named_from_the_start_has_its_own_music_and_can_then_be_fought_in_the_forge() {
    use BossKind::{Chimera, IronAdmiral, Kraken};
    for (kind, theme) in
        [(Kraken, Theme::Kraken), (IronAdmiral, Theme::IronAdmiral), (Chimera, Theme::Chimera)]
    {
        let seed = seed_with(kind);
        let mut visitor = set_sail(&Disk::default(), &format!("seed={}", seed.0));
        let boss = voyage(&visitor).boss().to_string();
        assert!(visitor.after("Ships taken: ").contains(&boss));
        sail_until(&mut visitor, "Phase: 1 of 3");
        visitor.wait(0.5);
        assert_eq!(visitor.app.theme(), theme);
        assert_eq!(voyage(&visitor).monsters().len(), 4);

        visitor.press_all(&["Pause", "Menu", "Forge", "Choose a foe", "Choose a deck"]);
        let locked = visitor
            .controls()
            .into_iter()
            .filter(|card| card.disabled && card.name.starts_with("The "));
        assert_eq!(locked.count(), 2);
        visitor.press_all(&[&boss, "Back", "Fight"]).see(&format!("{boss}: 100% left"));
    }
}

#[test]
fn a_raid_is_twenty_seconds_of_robots_that_cost_ten_hp_each_and_resumes_where_it_was() {
    let mut visitor = set_sail(&Disk::default(), "seed=1&level=admiral");
    let fleet = enemy_fleet(&visitor);
    let mut water = Square::all().filter(|&square| fleet.placement().ship_at(square).is_none());
    while voyage(&visitor).raid_under_way().is_none() {
        if visitor.has("Your turn") {
            visitor.press(&target(water.next().unwrap())).wait(1.5);
        } else {
            sail_on(&mut visitor);
        }
    }
    visitor.wait_for("Raid: 10 seconds to go", 20).press_all(&[
        "Pause",
        "Settings",
        "Automatic aim",
    ]);

    let mut back = Visitor::with(&visitor.disk, "game=voyage");
    back.see("Paused").see("Raid: 10 seconds to go").press("Resume").wait_for("Your turn", 15);
    let lost = 900 - voyage(&back).warrior().hp();
    assert!(lost > 0 && lost.is_multiple_of(10), "{lost}");
    assert_eq!(voyage(&back).warrior().weapon().condition().percent(), 100);
}

#[test]
fn choices_in_the_harbour_do_not_use_up_a_links_seed() {
    let mut visitor = Visitor::open("game=voyage&seed=1");
    visitor.press_all(&["Axe", "Captain", "Set sail"]);
    assert_eq!(voyage(&visitor).seed(), Seed(1));
}

#[test]
fn an_ending_waits_for_a_player_who_left_before_it_showed() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    // After one boarding it shoots only at water, and so is sunk.
    sail_until(&mut visitor, "Repair");
    let fleet = enemy_fleet(&visitor);
    let mut water = Square::all().filter(|&square| fleet.placement().ship_at(square).is_none());
    while voyage(&visitor).ending().is_none() {
        if visitor.has("Your turn") {
            visitor.press(&target(water.next().unwrap()));
        } else {
            sail_on(&mut visitor);
        }
    }
    visitor.wait(0.5).see("Your last ship is going down");
    visitor.press_all(&["Menu", "Voyage"]).wait(2.0).see("Sunk");
}

#[test]
fn a_repair_at_the_forge_says_how_it_went_and_is_tried_once() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    while !visitor.has("Repair") || visitor.control("Repair").disabled {
        assert_eq!(voyage(&visitor).ending(), None);
        sail_on(&mut visitor);
    }
    let before = voyage(&visitor).warrior().weapon().condition();
    visitor.press("Repair");
    let after = voyage(&visitor).warrior().weapon().condition();
    visitor.hear(&format!(": condition {before} to {after}"));
    assert!(visitor.control("Repair").disabled);
}
