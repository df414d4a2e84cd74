//! Each deck's shape, and what it does to both sides.

use super::*;
use crate::rules::arena::decks::DeckHazard;
use crate::rules::geometry::heading;
use strum::IntoEnumIterator;

fn aboard(deck: DeckKind) -> Fight {
    stage(deck, swordsman(), Recipe::new(Base::Undead))
}

/// Places all over a deck, at its rail and against its obstacles too.
fn places_on(deck: DeckKind, radius: f32) -> Vec<Vec2> {
    let mut places = Vec::new();
    for x in [-1.0, -0.7, -0.45, 0.0, 0.35, 0.6, 1.0] {
        for y in [-1.0, 0.0, 0.3] {
            places.push(deck.plan().free_place(deck.plan().hull.half_size() * vec2(x, y), radius));
        }
    }
    places
}

#[test]
fn a_runt_finds_its_way_from_anywhere_to_anywhere() {
    for deck in ShipKind::iter().map(DeckKind::of) {
        for (turn, hero) in places_on(deck, 16.0).into_iter().enumerate() {
            for start in places_on(deck, 21.0) {
                let mut fight = aboard(deck);
                fight.put_hero_at(hero);
                fight.add_foe(FoeKind::Runt(Base::MENU[turn % 3]), start);
                let leader = fight.leaders_behaviour();
                let has_arrived = |_| {
                    fight.move_foes(leader.as_ref());
                    fight.keep_foes_aboard(leader.as_ref());
                    fight.foes[0].distance_to(hero) < 40.0
                };
                assert!((0..30 * 60).any(has_arrived), "{deck}: from {start} to {hero}");
            }
        }
    }
}

#[test]
fn the_hero_walks_up_to_the_rail_and_never_through_it_or_an_obstacle() {
    for deck in DeckKind::iter() {
        let plan = deck.plan();
        let mut hero = Hero::default();
        for turn in 0..24 {
            let controls = Controls { walk: heading(turn as f32 * 2.4), dash: true, ..IDLE };
            for _ in 0..300 {
                hero.walk(controls, plan, false);
                let at = hero.body.position;
                assert!(
                    (0..8).all(|way| plan.hull.contains(at + heading(way as f32 * 0.785) * 13.0)),
                    "{deck} {at}"
                );
                assert_eq!(plan.obstacle_within(at, 15.0), None, "{deck} {at}");
            }
        }
    }
}

#[test]
fn the_start_the_hatches_and_the_fittings_are_all_on_open_deck() {
    for deck in DeckKind::iter() {
        let plan = deck.plan();
        let mut places = vec![Vec2::ZERO];
        places.extend(plan.hatches.iter().chain(&plan.lift));
        match plan.hazard {
            DeckHazard::Kegs(kegs) => places.extend(kegs),
            DeckHazard::Broadsides(guns) => places.extend(guns.iter().map(|gun| gun.plate)),
            _ => {}
        }
        for place in places {
            assert_eq!(plan.free_place(place, 24.0), place, "{deck}");
        }
    }
}

#[test]
fn depth_charges_waves_and_planes_mark_the_heros_ground_and_spare_one_who_leaves_it() {
    for deck in [DeckKind::Destroyer, DeckKind::Submarine, DeckKind::Carrier] {
        let mut fight = aboard(deck);
        while fight.hazards.strikes.is_empty() {
            fight.tick(IDLE);
        }
        let strike = fight.hazards.strikes[0];
        let mut leaver = fight.clone();
        fight.add_dummy(0.0, 0.0).body.position = strike.way() * 60.0;
        fight.foes[0].hp = 10;
        let events = fight.run(200, IDLE);
        assert!(fight.is_hero_hurt(), "{deck}");
        assert_eq!(count(&events, |event| matches!(event, FightEvent::Slain { .. })), 1, "{deck}");

        // It takes half a second to notice.
        leaver.run(30, IDLE);
        leaver.run(30, Controls { walk: strike.way().perp(), ..IDLE });
        leaver.run(140, IDLE);
        assert!(!leaver.is_hero_hurt(), "{deck}");
    }
}

#[test]
fn a_runt_is_knocked_into_the_sea_through_a_gap_but_not_through_the_rail() {
    for (x, goes_overboard) in [(-60.0, true), (-220.0, false)] {
        let mut fight = aboard(DeckKind::Destroyer);
        fight.put_hero_at(vec2(x, 130.0));
        fight.add_dummy(x, 195.0);
        fight.tick(Controls { aim: vec2(x, 1000.0), ..CLICK });
        let events = fight.run(30, IDLE);
        let splashes =
            count(&events, |event| matches!(event, FightEvent::Slain { is_overboard: true, .. }));
        assert_eq!(splashes == 1, goes_overboard);
    }
}

#[test]
fn a_struck_keg_burns_its_fuse_then_hurts_both_sides_and_sets_off_the_next() {
    let mut fight = aboard(DeckKind::Cruiser);
    fight.put_hero_at(vec2(70.0, 185.0));
    fight.add_dummy(290.0, 130.0);
    let events = fight.tick(Controls { aim: vec2(70.0, 1000.0), ..CLICK });
    assert_eq!(count(&events, |event| *event == FightEvent::Warned(StrikeKind::Keg)), 0);
    fight.put_hero_at(vec2(30.0, 185.0));
    fight.hero.reload = 0.0;
    fight.tick(CLICK);
    fight.put_hero_at(vec2(70.0, 185.0));
    fight.run(50, IDLE);
    assert!(!fight.is_hero_hurt());
    let events = fight.run(150, IDLE);
    assert_eq!(count(&events, |event| matches!(event, FightEvent::Struck(_))), 3);
    assert!(fight.is_hero_hurt());
    assert_eq!(fight.wounded(), [true]);
}

#[test]
fn standing_on_a_plate_fires_one_broadside_down_its_lane() {
    let mut fight = aboard(DeckKind::Battleship);
    let DeckHazard::Broadsides(guns) = fight.plan().hazard else { panic!() };
    let in_the_lane = guns[0].muzzle + guns[0].aim * 300.0;
    fight.add_dummy(in_the_lane.x, in_the_lane.y);
    fight.add_dummy(in_the_lane.x, in_the_lane.y + 200.0);
    assert_eq!(fight.run(60, IDLE), []);
    fight.put_hero_at(guns[0].plate);
    let events = fight.run(80, IDLE);
    assert_eq!(count(&events, |event| *event == FightEvent::Warned(StrikeKind::Broadside)), 1);
    assert_eq!(fight.wounded(), [true, false]);
}

#[test]
fn the_carriers_lift_brings_up_packs() {
    let encounter =
        Encounter::practice(Venue::Ship(ShipKind::Carrier), Recipe::new(Base::Alien), 60);
    let mut fight = Fight::new(Seed(1), swordsman(), Points::Drawn, encounter);
    let lift = fight.plan().lift.unwrap();
    assert!(fight.run(150, IDLE).contains(&FightEvent::HatchBurst { at: lift }));
}
