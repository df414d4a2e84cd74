//! The rules of a fight.

use super::*;
use crate::rules::dice::Purpose;
use crate::rules::field::{Body, CENTER, Controls};
use crate::rules::geometry::vec2;
use crate::rules::monster::Ability::{self, Fire, Flying, Lasers, Poison};
use crate::rules::monster::Base::{self, Alien, Beast, Undead};
use crate::rules::name::Name;
use crate::rules::warrior::{Enchantment, Stats, Weapon, WeaponKind};
use proptest::prelude::*;

const IDLE: Controls =
    Controls { walk: Vec2::ZERO, aim: vec2(1280.0, 360.0), click: false, hold: false, dash: false };
const HOLD: Controls = Controls { hold: true, ..IDLE };

fn armed(kind: WeaponKind, stats: [i32; 4]) -> Warrior {
    let mut warrior = Warrior::new(Name::default(), Name::default(), Stats(stats), 5000);
    warrior.equip(Weapon::new(kind));
    warrior
}

fn recipe(base: Base, abilities: &[Ability]) -> Recipe {
    let mut recipe = Recipe::new(base);
    for &ability in abilities {
        recipe.add(ability).unwrap();
    }
    recipe
}

/// A fight with one monster left, which stands `distance` to the right of the hero.
fn duel(warrior: Warrior, base: Base, abilities: &[Ability], distance: f32) -> Fight {
    let foe = Foe::Crew(recipe(base, abilities));
    let body = Body::new(CENTER + Vec2::X * distance, 20.0);
    let enemy = Enemy::new(body, foe.member().hp, 0);
    let mut fight = Fight::new(Seed(1), warrior, Points::Drawn, foe, 1);
    fight.enemies.push(enemy);
    fight.entered = 1;
    fight
}

fn facing(base: Base, abilities: &[Ability], distance: f32) -> Fight {
    duel(armed(WeaponKind::Sword, [2; 4]), base, abilities, distance)
}

fn run(fight: &mut Fight, ticks: u32, controls: Controls) -> Vec<FightEvent> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        events.extend(fight.tick(controls));
    }
    events
}

fn count(events: &[FightEvent], wanted: FightEvent) -> usize {
    events.iter().filter(|&&event| event == wanted).count()
}

/// The monster's velocity in each of the next ticks.
fn velocities(fight: &mut Fight, ticks: u32) -> Vec<Vec2> {
    let mut velocities = Vec::new();
    for _ in 0..ticks {
        fight.tick(IDLE);
        velocities.push((fight.enemies[0].body.step() * 60.0).round());
    }
    velocities
}

#[test]
fn an_alien_spirals_and_an_undead_walks_straight() {
    assert_eq!(velocities(&mut facing(Alien, &[], 300.0), 1), [vec2(-80.0, -150.0)]);
    assert_eq!(velocities(&mut facing(Undead, &[], 300.0), 30), [vec2(-145.0, 0.0); 30]);
}

#[test]
fn a_beast_stands_then_charges_along_a_fixed_line_then_walks() {
    let mut fight = facing(Beast, &[], 251.0);
    assert_eq!(velocities(&mut fight, 2), [vec2(-80.0, 0.0), Vec2::ZERO]);
    fight.hero.body.position.y += 200.0;
    assert_eq!(velocities(&mut fight, 35), [Vec2::ZERO; 35]);
    assert_eq!(velocities(&mut fight, 36), [vec2(-420.0, 0.0); 36]);
    assert!(velocities(&mut fight, 90).iter().all(|velocity| velocity.length().round() == 80.0));
    assert_eq!(velocities(&mut fight, 1), [Vec2::ZERO]);
}

#[test]
fn flying_adds_three_tenths_of_the_speed_each_time_up_to_five() {
    for (repeats, speed) in [(2, 232.0), (4, 319.0), (5, 362.5), (100, 362.5)] {
        let velocity = velocities(&mut facing(Undead, &vec![Flying; repeats], 300.0), 1)[0];
        assert!((velocity.length() - speed).abs() <= 0.5, "{repeats}");
    }
}

#[test]
fn fire_drops_four_flames_a_second_that_last_longer_with_repeats() {
    for (repeats, burning) in [(1, 10), (2, 20), (9, 50)] {
        let mut fight = facing(Alien, &vec![Fire; repeats], 300.0);
        run(&mut fight, 900, IDLE);
        assert_eq!(fight.hazards.flames.len(), burning);
    }
}

#[test]
fn a_flame_hurts_only_when_the_heros_centre_is_inside() {
    for (distance, is_hurt) in [(25.0, true), (27.0, false)] {
        let mut fight = facing(Alien, &[], 600.0);
        fight.hazards.drop_flame(CENTER + Vec2::Y * distance, 10);
        assert_eq!(!fight.tick(IDLE).is_empty(), is_hurt);
    }
}

#[test]
fn a_beam_strikes_its_marked_line_after_the_delay_and_can_be_sidestepped() {
    for (aside, is_hurt) in [(21.0, true), (23.0, false)] {
        let mut fight = facing(Beast, &[Lasers; 3], 600.0);
        assert_eq!(run(&mut fight, 179, IDLE), []);
        assert_eq!(fight.tick(IDLE), [FightEvent::Marked]);
        assert!(fight.hazards.beams[0].to.distance(vec2(0.0, 360.0)) < 0.01);
        fight.hero.body.position.y += aside;
        // The monster dies, and another is still to come.
        fight.enemies.clear();
        fight.crew = 2;
        assert_eq!(run(&mut fight, 47, IDLE), []);
        let events = fight.tick(IDLE);
        assert!(matches!(events[0], FightEvent::Zapped(_)));
        assert_eq!(events.len() == 2, is_hurt);
    }
}

#[test]
fn poison_leaves_a_pool_for_six_seconds_where_the_monster_dies() {
    let mut fight =
        duel(armed(WeaponKind::Axe, [50, 0, 0, 0]), Beast, &[Poison, Poison, Flying], 200.0);
    fight.crew = 2;
    while fight.tick(HOLD).len() < 2 {}
    let [pool] = fight.hazards.pools[..] else { panic!() };
    assert_eq!(pool.center, CENTER + Vec2::X * 200.0);
    assert_eq!(pool.radius, 50.0);
    assert_eq!(pool.ticks_left, 360);
}

#[test]
fn each_weapon_has_its_rate_and_reach() {
    use WeaponKind::{Axe, Hands, Staff, Sword};
    // At speed 2, with the weapon's own bonus, over ten seconds.
    for (kind, blows, reach) in
        [(Hands, 36, 160.0), (Sword, 33, 360.0), (Axe, 19, 285.0), (Staff, 30, 420.0)]
    {
        let mut fight = duel(armed(kind, [2; 4]), Beast, &[Flying; 100], -600.0);
        fight.enemies[0].hp = u32::MAX;
        let events = run(&mut fight, 600, HOLD);
        assert_eq!(count(&events, FightEvent::Threw), blows, "{kind}");
        let mut dice = Seed(0).dice(Purpose::Blows, 0);
        let mut missile = Hero::new().throw(&mut fight.warrior, &mut dice);
        for _ in 0..60 {
            missile.fly();
        }
        assert!((missile.bullet.body.position.x - CENTER.x - reach).abs() < 0.01, "{kind}");
    }
}

#[test]
fn a_blow_is_the_roll_plus_attack_and_doubles_one_time_in_ten_per_accuracy() {
    let mut dice = Seed(1).dice(Purpose::Blows, 0);
    let mut criticals = 0;
    for _ in 0..20_000 {
        let missile = Hero::new().throw(&mut armed(WeaponKind::Sword, [5, 0, 2, 0]), &mut dice);
        if missile.is_critical {
            criticals += 1;
            assert!((18..=26).contains(&missile.damage));
        } else {
            assert!((9..=13).contains(&missile.damage));
        }
    }
    assert!((5800..6200).contains(&criticals), "{criticals}");
}

#[test]
fn defense_softens_a_hit_and_the_hero_is_then_safe_for_a_second() {
    for (defense, attack, taken) in [(0, 7, 7), (2, 7, 5), (5, 7, 4), (2, 10, 7), (200, 4, 1)] {
        let warrior = armed(WeaponKind::Hands, [0, defense, 0, 0]);
        assert_eq!(warrior.damage_taken(attack), taken);
    }
    let mut fight = facing(Undead, &[], 0.0);
    assert_eq!(run(&mut fight, 60, IDLE), [FightEvent::Hurt { damage: 5 }]);
    assert_eq!(fight.tick(IDLE), [FightEvent::Hurt { damage: 5 }]);
}

#[test]
fn extreme_stats_are_bounded() {
    let feeble = armed(WeaponKind::Axe, [0; 4]);
    let mighty = armed(WeaponKind::Sword, [200; 4]);
    assert_eq!(feeble.critical_percent(), 0);
    assert_eq!(mighty.critical_percent(), 100);
    assert_eq!(mighty.attacks_per_second(), 20.0);
    assert_eq!(armed(WeaponKind::Staff, [0; 4]).damage_dealt(0), 1);
}

#[test]
fn misses_wear_a_weapon_until_it_breaks_once_and_it_still_throws() {
    let mut fight = duel(armed(WeaponKind::Sword, [0, 0, 0, 60]), Alien, &[], 600.0);
    fight.enemies[0].hp = u32::MAX;
    let events = run(&mut fight, 3600, HOLD);
    assert_eq!(count(&events, FightEvent::WeaponBroke), 1);
    assert!(run(&mut fight, 3, HOLD).contains(&FightEvent::Threw));
}

#[test]
fn the_crew_enter_evenly_and_each_kill_is_worth_hp_plus_attack() {
    let mut warrior = armed(WeaponKind::Sword, [2; 4]);
    warrior.weapon_mut().enchant(Enchantment::God).unwrap();
    let mut fight =
        Fight::new(Seed(1), warrior, Points::Chosen, Foe::Crew(recipe(Beast, &[Fire, Flying])), 24);
    run(&mut fight, 120 + 1199, IDLE);
    assert_eq!(fight.enemies.len(), 12);
    let mut events = Vec::new();
    while fight.outcome().is_none() {
        let aim = fight.enemies.first().map_or(CENTER, |enemy| enemy.body.position);
        events.extend(fight.tick(Controls { aim, ..HOLD }));
    }
    assert_eq!(events.last(), Some(&FightEvent::Over(Outcome::Won)));
    assert_eq!(fight.warrior.experience(), 24 * (12 + 10));
    assert_eq!(fight.warrior.unplaced_points(), 2);
}

#[test]
fn at_no_hp_the_fight_is_lost_and_stays_as_it_is() {
    let mut fight = facing(Undead, &[], 0.0);
    fight.warrior.take_damage(4999);
    assert_eq!(fight.tick(IDLE).last(), Some(&FightEvent::Over(Outcome::Lost)));
    let ended = fight.clone();
    assert_eq!(run(&mut fight, 60, HOLD), []);
    assert_eq!(fight, ended);
}

#[test]
fn a_hundred_abilities_stay_within_the_limits() {
    let monster = recipe(Alien, &Ability::MENU.repeat(25));
    let warrior = armed(WeaponKind::Staff, [0, 200, 0, 0]);
    let mut fight = Fight::new(Seed(1), warrior, Points::Drawn, Foe::Crew(monster), 48);
    let mut most_flames = 0;
    let mut most_beams = 0;
    for _ in 0..3000 {
        fight.tick(IDLE);
        most_flames = most_flames.max(fight.hazards.flames.len());
        most_beams = most_beams.max(fight.hazards.beams.len());
    }
    assert_eq!(most_flames, 150);
    assert_eq!(most_beams, 6);
    assert_eq!(fight.enemies.len(), 48);
}

#[test]
fn a_robot_flies_straight_costs_a_heart_whatever_the_defense_and_gives_no_experience() {
    let mut fight =
        Fight::new(Seed(1), armed(WeaponKind::Staff, [2, 90, 2, 2]), Points::Drawn, Foe::Robots, 5);
    let events = run(&mut fight, 25 * 60, IDLE);
    assert_eq!(count(&events, FightEvent::Hurt { damage: 10 }), 5);
    assert_eq!(fight.outcome(), Some(Outcome::Won));
    assert_eq!(fight.warrior.experience(), 0);
}

#[test]
fn the_last_of_a_flagships_crew_is_a_giant() {
    let warrior = armed(WeaponKind::Staff, [2; 4]);
    let flagship = Foe::Flagship(recipe(Beast, &[]));
    let mut fight = Fight::new(Seed(1), warrior, Points::Drawn, flagship, 3);
    run(&mut fight, 40 * 60, IDLE);
    let hp: Vec<u32> = fight.enemies.iter().map(|enemy| enemy.hp).collect();
    assert_eq!(hp, [8, 8, 80]);
}

proptest! {
    #![proptest_config(crate::rules::seeded(24))]

    #[test]
    fn monsters_enter_far_away_and_a_saved_fight_goes_on_the_same(
        seed: u64,
        base in 0..3usize,
        moves in prop::collection::vec((-1..=1, -1..=1, 0.0..1280f32, any::<bool>()), 30),
    ) {
        let monster = recipe(Base::MENU[base], &Ability::MENU);
        let warrior = armed(WeaponKind::Sword, [2; 4]);
        let mut fight = Fight::new(Seed(seed), warrior, Points::Drawn, Foe::Crew(monster), 48);
        for (right, down, aim_x, hold) in moves {
            let walk = vec2(right as f32, down as f32);
            let controls = Controls { walk, aim: vec2(aim_x, 300.0), hold, ..IDLE };
            let stored = serde_json::json!(fight).to_string();
            let mut reopened: Fight = serde_json::from_str(&stored).unwrap();
            for _ in 0..70 {
                prop_assert_eq!(fight.tick(controls), reopened.tick(controls));
                for enemy in fight.enemies.iter().filter(|enemy| enemy.age == 1) {
                    prop_assert!(enemy.body.previous.distance(fight.hero.body.position) >= 250.0);
                }
            }
            prop_assert!(fight.is_possible());
            prop_assert_eq!(&fight, &reopened);
        }
    }
}
