//! The warrior: weapons, stats and the dash.

use super::*;
use crate::rules::geometry::Capsule;
use WeaponKind::{Axe, Hands, Staff, Sword};

#[test]
fn the_sword_cuts_all_in_an_arc_in_front_and_within_its_reach() {
    let mut fight = open_stage(swordsman());
    // A runt's radius is 21, and the reach 126.
    for [x, y] in
        [[146.0, 0.0], [50.0, 80.0], [50.0, -80.0], [130.0, 72.0], [0.0, 110.0], [-60.0, 0.0]]
    {
        fight.add_dummy(x, y);
    }
    fight.tick(CLICK);
    assert_eq!(fight.wounded(), [true, true, true, false, false, false]);
}

#[test]
fn the_axe_ploughs_through_a_line_and_again_as_it_comes_back() {
    let mut fight = open_stage(armed(Axe, [0; 4]));
    for x in [80.0, 150.0, 220.0, 500.0] {
        fight.add_dummy(x, 0.0).ailments.frozen_for = 1000;
    }
    let mut events = fight.tick(CLICK);
    events.extend(fight.run(55, IDLE));
    assert_eq!(wounds(&events, Cause::Blow).len(), 6);
    assert_eq!(fight.wounded(), [true, true, true, false]);
    assert!(fight.missiles.is_empty());
}

#[test]
fn the_staffs_bolts_seek_a_far_foe_that_they_were_not_aimed_at() {
    let mut fight = open_stage(armed(Staff, [0; 4]));
    fight.add_dummy(380.0, 70.0);
    let mut events = fight.tick(CLICK);
    events.extend(fight.run(60, IDLE));
    assert!(wounds(&events, Cause::Blow).len() >= 2);
}

#[test]
fn hands_shove_further_than_the_sword_does() {
    let [shoved, cut] = [Hands, Sword].map(|weapon| {
        let mut fight = open_stage(armed(weapon, [0; 4]));
        fight.add_dummy(60.0, 0.0);
        fight.tick(CLICK);
        fight.run(14, IDLE);
        fight.foes[0].position().x - 60.0
    });
    assert!(cut > 30.0 && shoved > 1.5 * cut, "{cut} {shoved}");
}

#[test]
fn one_swing_is_one_use_of_the_weapon_however_many_it_hits() {
    for weapon in [Sword, Axe, Staff] {
        let [alone, crowded] = [0, 30].map(|dummies| {
            let mut fight = open_stage(armed(weapon, [0, 200, 0, 30]));
            for place in 0..dummies {
                fight.add_dummy(60.0 + place as f32, 0.0);
            }
            fight.run(1500, HOLD);
            fight.warrior.weapon().condition().percent()
        });
        assert!(alone < 100);
        assert_eq!(alone, crowded, "{weapon}");
    }
}

#[test]
fn misses_wear_a_weapon_until_it_breaks_once_and_it_still_strikes() {
    let mut fight = open_stage(armed(Sword, [3, 0, 0, 60]));
    let events = fight.run(9000, HOLD);
    assert_eq!(count(&events, |event| *event == FightEvent::WeaponBroke), 1);
    fight.add_dummy(60.0, 0.0);
    let events = fight.run(12, HOLD);
    assert!(
        wounds(&events, Cause::Blow).contains(&3) || wounds(&events, Cause::Critical).contains(&6)
    );
}

#[test]
fn each_point_of_speed_adds_eight_percent_to_the_rate() {
    for weapon in [Hands, Staff] {
        let mut fight = open_stage(armed(weapon, [0, 0, 0, 5]));
        let swings =
            count(&fight.run(1200, HOLD), |event| matches!(event, FightEvent::Swung { .. }));
        assert!((swings as f32 - 20.0 * 1.4 * weapon.handling().rate).abs() <= 1.0, "{swings}");
    }
}

#[test]
fn a_blow_is_the_roll_plus_attack_and_doubles_six_times_in_a_hundred_per_accuracy() {
    let mut fight = open_stage(swordsman());
    let mut events = Vec::new();
    for _ in 0..10_000 {
        fight.warrior = armed(Sword, [5, 0, 4, 0]);
        fight.foes.clear();
        fight.add_dummy(60.0, 0.0);
        fight.hero.reload = 0.0;
        events.extend(fight.tick(CLICK));
    }
    let criticals = wounds(&events, Cause::Critical);
    assert!(wounds(&events, Cause::Blow).iter().all(|blow| (9..=13).contains(blow)));
    assert!(criticals.iter().all(|blow| (18..=26).contains(blow)));
    assert!((2850..3150).contains(&criticals.len()), "{}", criticals.len());
}

#[test]
fn eight_points_of_defense_halve_a_hit() {
    for (defense, attack, taken) in [(0, 7, 7), (2, 10, 8), (8, 10, 5), (200, 4, 1)] {
        assert_eq!(armed(Hands, [0, defense, 0, 0]).damage_taken(attack), taken);
    }
}

#[test]
fn extreme_stats_are_bounded() {
    let mighty = armed(Sword, [200; 4]);
    assert_eq!(armed(Axe, [0; 4]).critical_percent(), 0);
    assert_eq!(mighty.critical_percent(), 100);
    assert_eq!(mighty.attacks_per_second(), 6.0);
    assert_eq!(armed(Staff, [0; 4]).damage_dealt(0), 1);
}

#[test]
fn the_hero_is_safe_for_a_moment_after_a_hit() {
    let mut fight = open_stage(swordsman());
    fight.hazards.spill_pool(Vec2::ZERO, 60.0);
    while !fight.is_hero_hurt() {
        fight.tick(IDLE);
    }
    assert_eq!(fight.run(41, IDLE), []);
    assert!(matches!(fight.tick(IDLE)[..], [FightEvent::Hurt { .. }]));
}

#[test]
fn a_dash_is_quick_passes_through_harm_and_then_has_to_be_waited_for() {
    let dash = Controls { dash: true, walk: Vec2::X, ..IDLE };
    let mut fight = open_stage(swordsman());
    fight.hazards.warn(StrikeKind::Stomp, Capsule::round(Vec2::ZERO, 190.0));
    fight.run(StrikeKind::Stomp.rules().warning - 3, IDLE);
    let mut events = fight.run(11, dash);
    assert_eq!(fight.hero.body.position.x.round(), 165.0);
    assert!(!fight.is_hero_hurt());
    events.extend(fight.run(79, dash));
    assert_eq!(count(&events, |event| *event == FightEvent::Dashed), 1);
    assert_eq!(fight.tick(dash), [FightEvent::Dashed]);
}

#[test]
fn what_a_killing_blow_has_to_spare_goes_on_to_the_next_foe() {
    let mut fight = open_stage(armed(Hands, [20, 0, 0, 0]));
    fight.add_dummy(90.0, 0.0).hp = 5;
    fight.add_dummy(150.0, 0.0);
    let events = fight.tick(CLICK);
    assert_eq!(wounds(&events, Cause::Surplus), [wounds(&events, Cause::Blow)[0] - 5]);
}
