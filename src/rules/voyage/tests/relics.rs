//! Chests, and the relics that act on the chart.

use super::*;
use crate::rules::arena::FightEvent;
use crate::rules::field::Controls;
use crate::rules::relic::{Family, WAKING};
use crate::rules::unlock::{Prize, UNLOCKS};

fn holding(relics: &[Relic]) -> Voyage {
    let mut voyage = sailing(1, &[]);
    for &relic in relics {
        voyage.gain(relic);
    }
    voyage
}

fn carrier(voyage: &Voyage) -> Vec<Square> {
    fleet(voyage).squares_of(ShipKind::Carrier)
}

fn floating(voyage: &Voyage, cargo: Cargo) -> Square {
    all_flotsam(voyage).iter().find(|flotsam| flotsam.cargo == cargo).unwrap().square
}

fn a_chest_of(voyage: &mut Voyage) -> Vec<Relic> {
    voyage.find_a_chest();
    voyage.go_on();
    voyage.open_chest().unwrap()
}

/// Sinks the Carrier, and begins the fight on it.
fn board(voyage: &mut Voyage) {
    for square in carrier(voyage) {
        exchange(voyage, square);
    }
    while !voyage.can_board() {
        voyage.apply(Command::Pick(0)).unwrap();
    }
    voyage.apply(Command::Board).unwrap();
}

/// The captain is kept well, and chases the first foe, until an event comes.
fn fight_until(voyage: &mut Voyage, is_it: fn(&VoyageEvent) -> bool) {
    loop {
        if voyage.open_chest().is_some() {
            voyage.chests = 0;
        }
        let Stage::Fighting(fight) = &mut voyage.stage else { panic!("the fight has ended") };
        fight.swarm(0);
        let here = fight.hero().body.position;
        let aim = fight.foes().first().map_or(here, |foe| foe.position());
        let controls = Controls { walk: aim - here, aim, hold: true, ..Controls::default() };
        if voyage.apply(Command::Tick(controls)).unwrap().iter().any(is_it) {
            return;
        }
    }
}

#[test]
fn a_chest_at_sea_offers_three_and_the_chart_goes_on_once_one_is_taken() {
    let mut voyage = holding(&[]);
    let chest = floating(&voyage, Cargo::Chest);
    assert!(voyage.apply(Command::Fire(&[chest])).unwrap().contains(&VoyageEvent::ChestOpened));
    let offer = voyage.open_chest().unwrap();
    assert_eq!(voyage.apply(Command::Take(3)), Err(NotNow));
    assert_eq!(voyage.apply(Command::Take(2)), Ok(vec![VoyageEvent::Took(offer[2])]));
    assert_eq!((&voyage.stage, voyage.relics().held()), (&Stage::Chart, &offer[2..]));
}

#[test]
fn doubloons_fill_a_chest_which_stops_the_fight_until_a_relic_is_taken() {
    let mut voyage = holding(&[]);
    board(&mut voyage);
    fight_until(&mut voyage, |event| *event == VoyageEvent::OnDeck(FightEvent::ChestOpened));
    assert_eq!(voyage.apply(Command::Tick(Controls::default())), Err(NotNow));
    voyage.apply(Command::Take(0)).unwrap();
    assert_eq!(&voyage.fight_under_way().unwrap().kit().relics, voyage.relics());
    assert!(voyage.apply(Command::Tick(Controls::default())).is_ok());
}

#[test]
fn a_raid_gives_a_relic_only_to_the_untouched() {
    for was_hurt in [false, true] {
        let mut voyage = holding(&[]);
        let last_tick = serde_json::json!({ "seed": "1", "pressure_from": 0, "ticks": 1199 });
        voyage.stage = Stage::Raided(serde_json::from_value(last_tick).unwrap());
        voyage.was_hurt_in_the_raid = was_hurt;
        voyage.apply(Command::Tick(Controls::default())).unwrap();
        assert_eq!(voyage.open_chest().is_some(), !was_hurt);
    }
}

#[test]
fn chests_offer_nothing_held_or_locked_and_run_out_without_stopping_the_run() {
    let locked: Vec<Prize> = UNLOCKS.iter().flat_map(|unlock| unlock.prizes).copied().collect();
    let mut voyage = sailing_with(1, Outfit { locked: locked.clone(), ..Outfit::default() });
    voyage.find_a_chest();
    voyage.go_on();
    while let Some(offer) = voyage.open_chest() {
        for relic in offer {
            assert!(!voyage.relics().has(relic) && !locked.contains(&Prize::Relic(relic)));
            assert!(!relic.needs_a_pet());
        }
        voyage.find_a_chest();
        voyage.apply(Command::Take(0)).unwrap();
    }
    assert_eq!(voyage.stage, Stage::Chart);
    // Half of all, less the Whistle, which needs a pet.
    assert_eq!(voyage.relics().held().len(), 19);
    assert!(Family::VARIANTS.iter().all(|&family| voyage.relics().is_awake(family)));
}

#[test]
fn chests_lean_to_a_family_that_is_held_but_not_in_the_daily() {
    let kin_on_offer = |has_blind_chests| {
        let mut kin = 0;
        for seed in 0..200 {
            let mut voyage = sailing_with(seed, Outfit { has_blind_chests, ..Outfit::default() });
            voyage.gain(Relic::Conch);
            kin += a_chest_of(&mut voyage)
                .iter()
                .filter(|relic| relic.family() == Family::Deep)
                .count();
        }
        kin
    };
    assert!(kin_on_offer(false) > kin_on_offer(true) + 20);
}

#[test]
fn the_spyglass_loads_a_scout() {
    let mut voyage = holding(&[Relic::Spyglass]);
    board(&mut voyage);
    fight_until(&mut voyage, |event| {
        *event == VoyageEvent::OnDeck(FightEvent::RelicActed(Relic::Spyglass))
    });
    assert_eq!(voyage.hand().held(), [Charge::Scout]);
}

#[test]
fn the_lucky_gull_shows_all_flotsam_and_picking_it_up_costs_no_turn() {
    let mut voyage = holding(&[Relic::LuckyGull]);
    assert_eq!(voyage.flotsam_in_view(), all_flotsam(&voyage));
    let rum = floating(&voyage, Cargo::Rum);
    exchange(&mut voyage, rum);
    assert_eq!(shots_by(&voyage, Side::Enemy), 0);
    miss(&mut voyage);
    assert_eq!(shots_by(&voyage, Side::Enemy), 1);
}

#[test]
fn a_grudge_grows_with_each_miss_and_is_spent_in_the_next_fight() {
    let mut voyage = holding(&[Relic::Grudge]);
    for _ in 0..3 {
        miss(&mut voyage);
    }
    board(&mut voyage);
    assert_eq!((voyage.fight_under_way().unwrap().kit().grudge, voyage.grudge()), (15, 0));
}

#[test]
fn the_sextant_sights_a_ship_after_a_boarding() {
    let mut voyage = holding(&[Relic::Sextant]);
    board(&mut voyage);
    fight_until(&mut voyage, |event| matches!(event, VoyageEvent::Tamed(_)));
    assert_eq!(voyage.clues().len(), 2);
    assert_nothing_lies(&voyage);
}

#[test]
fn grog_heals_at_a_hit_and_not_at_a_miss() {
    let mut voyage = holding(&[Relic::Grog]);
    voyage.warrior.take_damage(10);
    miss(&mut voyage);
    let bow = carrier(&voyage)[0];
    exchange(&mut voyage, bow);
    assert_eq!(voyage.warrior().hp(), 42);
}

#[test]
fn the_hourglass_lengthens_the_fuse_and_the_black_spot_rots_ships_and_angers_the_rival() {
    let anger = |relics| {
        let mut voyage = holding(relics);
        take_the_prize(&mut voyage);
        voyage.anger().unwrap()
    };
    assert_eq!(anger(&[Relic::Hourglass]).whole_fuse, anger(&[]).whole_fuse + 2);
    assert_eq!(anger(&[Relic::BlackSpot]).extra_shots, anger(&[]).extra_shots + 1);

    let mut voyage = holding(&[Relic::BlackSpot]);
    voyage.hand.gain(Charge::Rot);
    let bow = carrier(&voyage)[0];
    exchange(&mut voyage, bow);
    miss(&mut voyage);
    assert_eq!(game(&voyage).hits_on(Side::Enemy, ShipKind::Carrier), 2);
    assert_eq!(voyage.rotting(), [ShipKind::Carrier]);
    assert_eq!(voyage.hand().held(), [Charge::Mortar]);
}

#[test]
fn with_the_chart_awake_the_first_hit_on_a_ship_goes_unanswered() {
    let chart = [Relic::Grog, Relic::Grudge, Relic::Sextant];
    for (held, answers) in [(WAKING - 1, 3), (WAKING, 2)] {
        let mut voyage = holding(&chart[..held]);
        for square in carrier(&voyage).into_iter().take(3) {
            exchange(&mut voyage, square);
        }
        assert_eq!(shots_by(&voyage, Side::Enemy), answers);
    }
}

#[test]
fn waking_the_pack_gives_a_heart_and_a_second_pet_at_once_and_in_later_fights() {
    let mut voyage = holding(&[Relic::Egg, Relic::Parrot]);
    board(&mut voyage);
    assert!(voyage.gain(Relic::Cheese).contains(&VoyageEvent::Woke(Family::Pack)));
    assert_eq!(voyage.fight_under_way().unwrap().pets().on_deck.len(), 1);
    assert_eq!([voyage.warrior().hp(), voyage.warrior().max_hp()], [60, 60]);
    voyage.taken += 1;
    assert_eq!(voyage.encounter_with_the_boss().pets.len(), 2);
}
