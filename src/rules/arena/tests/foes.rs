//! How runts and mates come, move and attack, and what the slain leave.

use super::*;
use Ability::{Fire, Flying, Lasers, Poison};
use Base::{Alien, Beast, Undead};
use strum::VariantArray;

fn first_step(mut fight: Fight) -> Vec2 {
    fight.tick(IDLE);
    fight.foes[0].body.step()
}

#[test]
fn an_alien_spirals_and_an_undead_walks_straight() {
    let spiral = first_step(facing(Alien, &[], 400.0));
    assert!(spiral.x < 0.0 && spiral.y.abs() > 0.9 * spiral.x.abs());
    let straight = first_step(facing(Undead, &[], 400.0));
    assert!(straight.x < 0.0 && straight.y == 0.0);
}

#[test]
fn a_beast_winds_up_from_afar_then_charges_along_the_line_that_it_showed() {
    for (aside, is_hurt) in [(0.0, true), (60.0, false)] {
        let mut fight = facing(Beast, &[], 260.0);
        fight.tick(IDLE);
        let lane = fight.foes[0].threat().unwrap().lane;
        fight.put_hero_at(Vec2::Y * aside);
        fight.run(45, IDLE);
        assert_eq!(fight.foes[0].position(), lane.from);
        fight.run(45, IDLE);
        assert!(fight.foes[0].position().distance(lane.to) < 50.0);
        assert_eq!(fight.is_hero_hurt(), is_hurt);
    }
}

#[test]
fn a_runt_winds_up_before_it_strikes_and_deals_about_two_hp() {
    for &base in Base::VARIANTS {
        let mut fight = open_stage(swordsman());
        fight.add_foe(FoeKind::Runt(base), vec2(40.0, 0.0));
        let mut ticks_warned = 0;
        while !fight.is_hero_hurt() {
            fight.tick(IDLE);
            ticks_warned += u32::from(fight.foes[0].threat().is_some());
        }
        assert!(ticks_warned >= 30, "{base}");
        assert!((2..=3).contains(&(AMPLE_HP - fight.warrior.hp())), "{base}");
    }
}

#[test]
fn a_mate_has_nine_times_its_monsters_hp() {
    assert_eq!(facing(Beast, &[Fire, Flying], 300.0).foes[0].hp, 9 * 12);
}

#[test]
fn flying_adds_a_quarter_of_the_speed_each_time_up_to_five() {
    let walking = first_step(facing(Undead, &[], 450.0)).length();
    for (repeats, factor) in [(2, 1.5), (5, 2.25), (100, 2.25)] {
        let flying = first_step(facing(Undead, &vec![Flying; repeats], 450.0)).length();
        assert!((flying / walking - factor).abs() < 0.01, "{repeats}");
    }
}

#[test]
fn fire_leaves_a_trail_that_lasts_longer_with_repeats() {
    let [once, twice] = [1, 2].map(|repeats| {
        let mut fight = facing(Undead, &vec![Fire; repeats], 500.0);
        fight.run(100, IDLE);
        assert!(fight.hazards.flames.len() >= 4);
        fight.hazards.flames[0].age + fight.hazards.flames[0].ticks_left
    });
    assert_eq!(twice, 2 * once);
}

#[test]
fn a_flame_hurts_only_once_it_has_grown_and_when_the_heros_centre_is_inside() {
    for (distance, is_hurt) in [(25.0, true), (27.0, false)] {
        let mut fight = open_stage(swordsman());
        fight.hazards.drop_flame(Vec2::Y * distance, 100);
        assert_eq!(fight.run(30, IDLE), []);
        fight.run(30, IDLE);
        assert_eq!(fight.is_hero_hurt(), is_hurt);
    }
}

#[test]
fn a_laser_strikes_its_marked_line_after_the_delay_and_can_be_sidestepped() {
    for (aside, is_hurt) in [(14.0, true), (16.0, false)] {
        let mut fight = facing(Beast, &[Lasers], 550.0);
        while !fight.tick(IDLE).contains(&FightEvent::Warned(StrikeKind::Laser)) {}
        fight.foes.clear();
        fight.put_hero_at(Vec2::Y * aside);
        assert_eq!(fight.run(53, IDLE), []);
        assert!(matches!(fight.tick(IDLE)[0], FightEvent::Struck(_)));
        assert_eq!(fight.is_hero_hurt(), is_hurt);
    }
}

#[test]
fn a_poisonous_mate_dies_into_a_pool_but_its_runts_leave_nothing() {
    let mut fight = facing(Beast, &[Poison, Fire, Lasers], 400.0);
    fight.foes.clear();
    fight.add_foe(FoeKind::Runt(Beast), vec2(400.0, 0.0)).hp = 1;
    fight.run(600, HOLD);
    assert_eq!(fight.slain, 1);
    assert_eq!(fight.hazards, Hazards::default());

    fight.hero.reload = 0.0;
    fight.add_foe(FoeKind::Mate, vec2(100.0, 0.0)).hp = 1;
    fight.tick(HOLD);
    assert_eq!(fight.hazards.pools[0].center, vec2(100.0, 0.0));
}

#[test]
fn a_crowd_of_a_hundred_never_stacks_into_one_sprite() {
    let mut fight = open_stage(swordsman());
    for place in 0..100 {
        let at = vec2((place / 10) as f32 - 12.0, (place % 10) as f32 - 4.5) * 42.0;
        fight.add_foe(FoeKind::Runt(Base::MENU[place % 3]), at);
    }
    for _ in 0..600 {
        fight.tick(IDLE);
        // One that attacks keeps to its line, whoever is in the way.
        let calm: Vec<&Foe> =
            fight.foes.iter().filter(|foe| foe.doing == Doing::Approaching).collect();
        let is_stacked = |one: &&&Foe| {
            calm.iter().any(|other| {
                other.number != one.number && other.position().distance(one.position()) < 21.0
            })
        };
        assert!(calm.iter().filter(is_stacked).count() <= 4);
    }
}

#[test]
fn a_pack_comes_after_a_warning_and_the_next_as_soon_as_the_deck_thins() {
    let encounter = Encounter::practice(Venue::Ship(ShipKind::Battleship), Recipe::new(Undead), 60);
    let crowd = encounter.crowd;
    let mut fight = Fight::new(Seed(1), swordsman(), Points::Drawn, encounter);
    while !fight.tick(IDLE).contains(&FightEvent::HatchRattled) {}
    fight.run(55, IDLE);
    assert_eq!(fight.on_deck(), 0);
    fight.run(600, IDLE);
    assert!((crowd..crowd + 10).contains(&fight.on_deck()));
    assert_eq!(fight.left(), 60);

    fight.foes.truncate(crowd as usize - 1);
    assert!(fight.tick(IDLE).contains(&FightEvent::HatchRattled));
}

#[test]
fn the_crowd_is_capped_by_the_decks_area() {
    let crowd_on = |ship| Encounter::practice(Venue::Ship(ship), Recipe::new(Alien), 200).crowd;
    assert!(crowd_on(ShipKind::Destroyer) < crowd_on(ShipKind::Carrier));
}

#[test]
fn doubloons_fly_to_a_hero_who_is_near_and_fifty_fill_a_chest_that_heals() {
    let mut fight = open_stage(swordsman());
    fight.warrior.take_damage(10);
    fight.loot.doubloons = fight.chest() - 1;
    fight.add_dummy(120.0, 0.0).hp = 1;
    fight.tick(CLICK);
    fight.put_hero_at(vec2(-300.0, 0.0));
    assert_eq!(fight.run(120, IDLE), []);
    fight.put_hero_at(Vec2::ZERO);
    assert_eq!(fight.run(30, IDLE), [FightEvent::Collected, FightEvent::ChestFilled { healed: 4 }]);
    assert_eq!(fight.warrior.hp(), AMPLE_HP - 6);
}
