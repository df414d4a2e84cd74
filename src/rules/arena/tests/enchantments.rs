//! What each enchantment does, and how they combine.

use super::*;
use Enchantment::{Accuracy, Fire, God, Ice, Lightning, Speed, Unbreakable};

fn with(enchantments: &[Enchantment]) -> Fight {
    open_stage(enchanted(armed(WeaponKind::Sword, [0; 4]), enchantments))
}

fn sure_to_be_critical(enchantments: &[Enchantment]) -> Fight {
    open_stage(enchanted(armed(WeaponKind::Sword, [0, 0, SURE, 0]), enchantments))
}

#[test]
fn fire_burns_for_more_with_each_repeat_up_to_five() {
    for (repeats, burn) in [(1, 1), (3, 3), (100, 5)] {
        let mut fight = with(&vec![Fire; repeats]);
        fight.add_dummy(100.0, 0.0);
        fight.tick(CLICK);
        assert_eq!(wounds(&fight.run(300, IDLE), Cause::Burning), [burn; 4]);
    }
}

#[test]
fn fire_spreads_to_the_neighbours_of_one_that_dies_burning() {
    let mut fight = with(&[Fire]);
    fight.add_dummy(130.0, 0.0).hp = 1;
    fight.add_dummy(180.0, 0.0);
    fight.add_dummy(300.0, 0.0);
    fight.tick(CLICK);
    let burning: Vec<bool> = fight.foes.iter().map(Foe::is_burning).collect();
    assert_eq!(burning, [true, false]);
}

#[test]
fn fire_sets_off_a_pool_which_then_hurts_foes_and_is_gone() {
    let mut fight = with(&[Fire]);
    fight.hazards.spill_pool(vec2(200.0, 0.0), 66.0);
    fight.add_dummy(130.0, 0.0).hp = 1;
    fight.add_dummy(290.0, 0.0);
    fight.tick(CLICK);
    assert_eq!(fight.wounded(), [true]);
    assert_eq!(fight.hazards.pools, []);
}

#[test]
fn a_burning_foe_lights_a_keg() {
    for is_burning in [true, false] {
        let warrior = enchanted(swordsman(), &[Fire]);
        let mut fight = stage(DeckKind::Cruiser, warrior, Recipe::new(Base::Alien));
        fight.add_dummy(110.0, -120.0).ailments.burning_for = if is_burning { 100 } else { 0 };
        assert_eq!(fight.run(60, IDLE).contains(&FightEvent::Warned(StrikeKind::Keg)), is_burning);
    }
}

#[test]
fn lightning_jumps_twice_and_once_more_for_each_repeat() {
    for (repeats, wounded) in [(1, 3), (2, 4), (3, 5)] {
        let mut fight = with(&vec![Lightning; repeats]);
        for place in 0..6 {
            fight.add_dummy(100.0 + 75.0 * place as f32, 0.0);
        }
        fight.tick(CLICK);
        let expected: Vec<bool> = (0..6).map(|place| place < wounded).collect();
        assert_eq!(fight.wounded(), expected);
    }
}

#[test]
fn lightning_runs_through_water_to_all_who_stand_in_it() {
    let warrior = enchanted(swordsman(), &[Lightning]);
    let mut fight = stage(DeckKind::Submarine, warrior, Recipe::new(Base::Alien));
    fight.put_hero_at(vec2(20.0, 90.0));
    // The first two are in puddles that are far apart.
    for [x, y] in [[130.0, 90.0], [330.0, -60.0], [330.0, 100.0]] {
        fight.add_dummy(x, y);
    }
    fight.tick(CLICK);
    assert_eq!(fight.wounded(), [true, true, false]);
}

#[test]
fn ice_slows_and_then_freezes() {
    let mut fight = with(&[Ice]);
    fight.add_dummy(70.0, 0.0);
    fight.tick(CLICK);
    assert!(!fight.foes[0].is_frozen());
    let mut slowed = fight.clone();
    slowed.put_hero_at(vec2(-400.0, 0.0));
    slowed.run(60, IDLE);
    let pace =
        slowed.foes[0].body.step().length() * 60.0 / behaviour::of_base(Base::Undead).gait().speed;
    assert!((0.4..0.7).contains(&pace), "{pace}");

    fight.hero.reload = 0.0;
    fight.tick(CLICK);
    fight.run(40, IDLE);
    let frozen_at = fight.foes[0].position();
    fight.run(40, IDLE);
    assert!(fight.foes[0].is_frozen());
    assert_eq!(fight.foes[0].position(), frozen_at);
}

#[test]
fn the_frozen_shatter_under_a_critical_and_the_shards_hurt_their_neighbours() {
    for frozen_for in [100, 0] {
        let mut fight = sure_to_be_critical(&[Ice]);
        fight.add_dummy(130.0, 0.0).ailments.frozen_for = frozen_for;
        fight.add_dummy(190.0, 0.0);
        fight.tick(CLICK);
        assert_eq!(fight.wounded(), [true, frozen_for > 0]);
    }
}

#[test]
fn speed_shortens_the_wait_for_a_dash_but_never_to_nothing() {
    let waits = [0, 1, 2, 100].map(|repeats| {
        let mut fight = with(&vec![Speed; repeats]);
        fight.tick(Controls { dash: true, ..IDLE });
        fight.hero.dash_wait
    });
    assert!(waits.is_sorted_by(|earlier, later| earlier > later), "{waits:?}");
    assert!(waits[3] >= 2 * 11, "a dash itself lasts 11 ticks: {waits:?}");
}

#[test]
fn accuracys_criticals_pierce_those_in_line_behind() {
    for (enchantments, pierces) in [([Accuracy], true), ([Speed], false)] {
        let mut fight = sure_to_be_critical(&enchantments);
        for [x, y] in [[100.0, 0.0], [250.0, 0.0], [250.0, 80.0]] {
            fight.add_dummy(x, y);
        }
        fight.tick(CLICK);
        assert_eq!(fight.wounded(), [true, pierces, false]);
    }
}

#[test]
fn unbreakable_knocks_further_back() {
    let [plain, once, twice] = [0, 1, 2].map(|repeats| {
        let mut fight = with(&vec![Unbreakable; repeats]);
        fight.add_dummy(60.0, 0.0);
        fight.tick(CLICK);
        fight.run(14, IDLE);
        fight.foes[0].position().x - 60.0
    });
    assert!(once > 2.0 * plain && twice > once, "{plain} {once} {twice}");
}

#[test]
fn gods_ring_of_light_hurts_all_round_without_a_blow() {
    let mut fight = with(&[God]);
    for [x, y] in [[-120.0, 0.0], [0.0, 120.0], [220.0, 0.0]] {
        fight.add_dummy(x, y);
    }
    fight.run(90, IDLE);
    assert_eq!(fight.wounded(), [true, true, false]);
}
