//! The captains, the storms, and what a first run is without.

use super::*;
use crate::rules::arena::Encounter;
use crate::rules::calendar::Day;
use crate::rules::feat::Feat;
use crate::rules::unlock::{Prize, UNLOCKS};

fn under(captain: Captain) -> Voyage {
    sailing_with(1, Outfit { captain, ..Outfit::default() })
}

fn boarding(voyage: &Voyage) -> Encounter {
    voyage.encounter_with(&Recipe::new(Base::Alien))
}

#[test]
fn each_captain_sets_sail_with_their_own_hearts_charges_and_pets() {
    let mut starts = Vec::new();
    for &captain in Captain::VARIANTS {
        let voyage = under(captain);
        let hp = voyage.warrior().max_hp() as usize;
        starts.push([hp, voyage.hand().held().len(), boarding(&voyage).pets.len()]);
    }
    assert_eq!(starts, [[50, 0, 0], [50, 0, 1], [40, 3, 0], [50, 0, 0], [30, 0, 0]]);
}

#[test]
fn foes_are_weaker_by_a_percent_for_each_relic_that_is_locked() {
    let toughness =
        |locked| boarding(&sailing_with(1, Outfit { locked, ..Outfit::default() })).toughness;
    let all_locked = UNLOCKS.iter().flat_map(|unlock| unlock.prizes).copied().collect();
    assert_eq!(toughness(all_locked), toughness(Vec::new()) * 80 / 100);
}

#[test]
fn the_smith_takes_two_different_gifts_and_cannot_heal() {
    let mut voyage = under(Captain::Smith);
    voyage.warrior.take_damage(5);
    voyage.stage = Stage::Forge { has_repaired: false };
    assert_eq!(voyage.apply(Command::Heal), Err(NotNow));
    voyage.apply(Command::Enchant(1)).unwrap();
    assert_eq!(voyage.apply(Command::Enchant(1)), Err(NotNow));
    voyage.apply(Command::Enchant(0)).unwrap();
    assert_eq!(voyage.warrior().weapon().enchantments().len(), 2);
    assert_eq!((&voyage.stage, voyage.first_gift()), (&Stage::Chart, None));
}

/// What a hardship bears on, in a storm.
fn measure(hardship: Hardship, storm: Storm) -> u32 {
    let mut voyage = sailing_with(1, Outfit { storm, ..Outfit::default() });
    voyage.warrior.take_damage(40);
    take_the_prize(&mut voyage);
    match hardship {
        Hardship::Fog => voyage.flotsam_in_view().len() as u32,
        Hardship::PressGang => boarding(&voyage).mates(),
        Hardship::IronRain => {
            voyage.begin_raid();
            serde_json::json!(voyage.raid_under_way())["pressure_from"].as_u64().unwrap() as u32
        }
        Hardship::ShortRations => voyage.healing(),
        Hardship::ThickHides => boarding(&voyage).toughness,
        Hardship::DarkWatch => voyage.clues().len() as u32,
        Hardship::SharpTeeth => boarding(&voyage).ferocity,
        Hardship::ThinPickings => {
            voyage.find_a_chest();
            voyage.go_on();
            voyage.open_chest().unwrap().len() as u32
        }
        Hardship::HotTemper => voyage.anger().unwrap().extra_shots as u32,
        Hardship::Maelstrom => voyage.encounter_with_the_boss().brawn,
    }
}

#[test]
fn each_storm_brings_its_own_rule_and_keeps_those_before_it() {
    use Hardship::{DarkWatch, Fog, ShortRations, ThinPickings};
    for (before, &hardship) in Hardship::VARIANTS.iter().enumerate() {
        let before = Storm(before as u8);
        let [without, with, at_worst] =
            [before, before.next(), Storm::WORST].map(|storm| measure(hardship, storm));
        let takes_away = matches!(hardship, Fog | ShortRations | DarkWatch | ThinPickings);
        assert!(if takes_away { with < without } else { with > without }, "{hardship}");
        assert_eq!(with, at_worst, "{hardship}");
    }
}

#[test]
fn a_storm_adds_a_tenth_to_the_score() {
    let mut voyage = sailing_with(1, Outfit { storm: Storm(3), ..Outfit::default() });
    take_the_prize(&mut voyage);
    assert_eq!(voyage.score(), 130);
}

#[test]
fn every_feat_unlocks_something_and_no_prize_stands_twice() {
    assert!(Feat::VARIANTS.iter().all(|feat| feat.unlock().is_some()));
    let prizes: Vec<&Prize> = UNLOCKS.iter().flat_map(|unlock| unlock.prizes).collect();
    assert!(prizes.iter().enumerate().all(|(place, prize)| !prizes[..place].contains(prize)));
    assert_eq!(UNLOCKS[0].names(), "Crab, Frost and Horns");
}

#[test]
fn a_first_run_is_offered_only_the_monster_makers_own_parts() {
    let locked: Vec<Prize> = UNLOCKS.iter().flat_map(|unlock| unlock.prizes).copied().collect();
    for seed in 0..20 {
        let mut voyage = sailing_with(seed, Outfit { locked: locked.clone(), ..Outfit::default() });
        voyage.stage = Stage::Building(None);
        while let Some(offers) = voyage.offers() {
            assert!(offers.iter().all(|offer| match offer {
                Offer::Base(base) => Base::MENU.contains(base),
                Offer::Ability(ability) => Ability::MENU.contains(ability),
            }));
            voyage.apply(Command::Pick(0)).unwrap();
        }
    }
}

#[test]
fn the_date_fixes_the_dailys_captain_and_storm_and_nothing_is_locked_in_it() {
    let outfits: Vec<Outfit> = (0..60).map(|day| Outfit::of_the_day(Day(day))).collect();
    assert!(
        Captain::VARIANTS.iter().all(|&one| outfits.iter().any(|outfit| outfit.captain == one))
    );
    assert!(outfits.iter().all(|outfit| outfit.locked.is_empty() && outfit.storm <= Storm(3)));
    assert_eq!(outfits[7], Outfit::of_the_day(Day(7)));
}

#[test]
fn a_first_run_has_no_flotsam_until_a_ship_is_taken() {
    let mut voyage =
        sailing_with(1, Outfit { locked: UNLOCKS[0].prizes.to_vec(), ..Outfit::default() });
    let chest = all_flotsam(&voyage).into_iter().find(|one| one.cargo == Cargo::Chest).unwrap();
    assert_eq!(voyage.flotsam_in_view(), []);
    exchange(&mut voyage, chest.square);
    assert_eq!(voyage.stage, Stage::Chart);
    take_the_prize(&mut voyage);
    assert_eq!(voyage.flotsam_in_view().len(), 4);
}
