//! The rules of warriors and weapons.

use super::Enchantment::{Accuracy, Fire, God, Ice, Lightning, Speed, Unbreakable};
use super::WeaponKind::{Axe, Hands, Staff, Sword};
use super::*;
use crate::rules::dice::{Purpose, Seed};
use proptest::prelude::*;
use std::ops::RangeInclusive;
use strum::IntoEnumIterator;

const DRAWS: usize = 100_000;

fn dice() -> Dice {
    Seed(1).dice(Purpose::Forge, 0)
}

fn worn(kind: &str, condition: u8) -> Weapon {
    let stored = serde_json::json!({"kind": kind, "enchantments": [], "condition": condition});
    serde_json::from_value(stored).unwrap()
}

fn enchanted(mut weapon: Weapon, enchantments: &[Enchantment]) -> Weapon {
    for &enchantment in enchantments {
        weapon.enchant(enchantment).unwrap();
    }
    weapon
}

#[track_caller]
fn assert_values(weapon: &Weapon, damage: RangeInclusive<u32>, bonus: [i32; 4], breakability: u8) {
    assert_eq!(weapon.damage(), damage, "{weapon}");
    assert_eq!(weapon.bonus(), Stats(bonus), "{weapon}");
    assert_eq!(weapon.breakability(), breakability, "{weapon}");
}

fn warrior() -> Warrior {
    let name = Name::fit("Ann");
    let sex = Name::fit("f");
    Warrior::new(name, sex, Stats([1, 2, 3, 4]), 30)
}

/// Within half a point, which is over three standard deviations at this many draws.
#[track_caller]
fn assert_percent(count: usize, percent: f64) {
    let measured = count as f64 * 100.0 / DRAWS as f64;
    assert!((measured - percent).abs() < 0.5, "{count} for {percent}%");
}

#[test]
fn new_weapons_have_the_values_of_the_table() {
    for (kind, name, damage, bonus, breakability) in [
        (Hands, "Hands", 1..=3, [0, 0, 0, 0], 0),
        (Sword, "Sword", 4..=8, [0, 0, 1, 1], 5),
        (Axe, "Axe", 6..=12, [2, 0, -1, -1], 1),
        (Staff, "Staff", 3..=5, [0, 4, 0, 0], 2),
    ] {
        let weapon = Weapon::new(kind);
        assert_eq!(weapon.full_name(), name);
        assert_values(&weapon, damage, bonus, breakability);
        assert_eq!(weapon.condition().percent(), 100);
    }
}

#[test]
fn the_text_form_lists_every_value() {
    assert_eq!(
        enchanted(worn("axe", 0), &[Ice]).to_string(),
        "Broken Axe of ice (Axe): damage 6-12, attack +2, defense +2, accuracy -1, speed -1, breakability 1, condition 0"
    );
}

#[test]
fn rolls_are_even_over_the_band_that_the_condition_allows() {
    // With lightning a sword is 4-13, whose middle, 8.5, rounds down.
    for (condition, low, high) in
        [(100, 4, 13), (75, 4, 13), (74, 4, 8), (50, 4, 8), (49, 4, 4), (1, 4, 4), (0, 0, 0)]
    {
        let sword = enchanted(worn("sword", condition), &[Lightning]);
        let mut dice = dice();
        let mut counts = [0; 14];
        for _ in 0..DRAWS {
            let roll = sword.clone().strike(&mut dice);
            counts[roll as usize] += 1;
        }
        assert_eq!(counts[low..=high].iter().sum::<usize>(), DRAWS, "at {condition}");
        for &count in &counts[low..=high] {
            assert_percent(count, 100.0 / (high - low + 1) as f64);
        }
    }
}

#[test]
fn each_enchantment_has_its_suffix_and_effect() {
    for (enchantment, name, damage, bonus, breakability, condition) in [
        (Fire, "Sword of fire", 6..=10, [1, 0, 1, 1], 5, 60),
        (Lightning, "Sword of lightning", 4..=13, [0, 0, 1, 1], 5, 60),
        (Ice, "Sword of ice", 4..=8, [0, 2, 1, 1], 5, 60),
        (Speed, "Sword of speed", 4..=8, [0, 0, 1, 3], 5, 60),
        (Unbreakable, "Sword of unbreakability", 4..=8, [0, 0, 1, 1], 0, 100),
        (Accuracy, "Sword of accuracy", 4..=8, [0, 0, 4, 1], 5, 60),
        (God, "Sword of god", 14..=18, [2, 2, 3, 3], 0, 60),
    ] {
        let sword = enchanted(worn("sword", 60), &[enchantment]);
        assert_eq!(sword.full_name(), name);
        assert_values(&sword, damage, bonus, breakability);
        assert_eq!(sword.condition().percent(), condition);
    }
}

#[test]
fn effects_add_up_and_the_name_keeps_the_latest_suffix() {
    let staff = enchanted(Weapon::new(Staff), &[Fire, Fire, Ice]);
    assert_eq!(staff.full_name(), "Staff of ice");
    assert_values(&staff, 7..=9, [2, 6, 0, 0], 2);
    assert_eq!(staff.condition().percent(), 100);
}

#[test]
fn accuracy_stops_at_ten_and_never_lowers_what_god_gave() {
    let accuracy =
        |list: &[Enchantment]| enchanted(Weapon::new(Hands), list).bonus()[Stat::Accuracy];
    assert_eq!(accuracy(&[Accuracy; 3]), 9);
    assert_eq!(accuracy(&[Accuracy; 4]), 10);
    assert_eq!(accuracy(&[Accuracy; 5]), 10);
    assert_eq!(accuracy(&[Accuracy, Accuracy, Accuracy, Accuracy, God, Accuracy]), 12);
}

#[test]
fn the_hundred_and_first_enchantment_changes_nothing() {
    let full = enchanted(worn("axe", 3), &[Fire; 100]);
    let mut axe = full.clone();
    assert_eq!(axe.enchant(Unbreakable), Err(TooManyEnchantments));
    assert_eq!(axe, full);
}

#[test]
fn one_use_in_twenty_wears_by_the_breakability_but_not_below_zero() {
    for (kind, before, after) in
        [("sword", 100, 95), ("axe", 100, 99), ("staff", 100, 98), ("sword", 3, 0)]
    {
        let new = worn(kind, before);
        let mut dice = dice();
        let mut times_worn = 0;
        for _ in 0..DRAWS {
            let mut weapon = new.clone();
            weapon.strike(&mut dice);
            if weapon.condition().percent() != before {
                assert_eq!(weapon.condition().percent(), after);
                times_worn += 1;
            }
        }
        assert_percent(times_worn, 5.0);
    }
}

#[test]
fn a_repair_restores_half_destroys_a_tenth_and_else_swings_by_up_to_twenty() {
    let sword = worn("sword", 50);
    let mut dice = dice();
    let mut counts = [0; 101];
    for _ in 0..DRAWS {
        let mut sword = sword.clone();
        sword.repair(&mut dice);
        counts[usize::from(sword.condition().percent())] += 1;
    }
    let better = &counts[51..=70];
    let worse = &counts[30..=49];
    assert_percent(counts[100], 50.0);
    assert_percent(counts[0], 10.0);
    assert_percent(better.iter().sum(), 20.0);
    assert_percent(worse.iter().sum(), 20.0);
    for &count in better.iter().chain(worse) {
        assert_percent(count, 1.0);
    }
    assert_eq!(counts.iter().filter(|&&count| count > 0).count(), 42);
}

#[test]
fn broken_stands_at_zero_and_goes_with_unbreakable() {
    assert_eq!(worn("sword", 1).full_name(), "Sword");
    assert_eq!(enchanted(worn("sword", 0), &[God, Fire]).full_name(), "Broken Sword of fire");
    assert_eq!(enchanted(worn("sword", 0), &[Unbreakable]).full_name(), "Sword of unbreakability");
}

#[test]
fn a_new_warrior_is_level_one_at_full_hp_holding_hands() {
    let ann = warrior();
    assert_eq!(ann.name().spoken(), "Ann");
    assert_eq!(ann.sex(), "f");
    assert_eq!(ann.class(), Class::Warrior);
    assert_eq!(ann.level(), 1);
    assert_eq!(ann.experience(), 0);
    assert_eq!(ann.hp(), 30);
    assert_eq!(ann.max_hp(), 30);
    assert_eq!(ann.weapon(), &Weapon::new(Hands));
    assert_eq!(ann.effective(), Stats([1, 2, 3, 4]));
}

#[test]
fn a_new_weapon_replaces_the_old_one_and_its_bonuses() {
    let mut ann = warrior();
    ann.equip(Weapon::new(Staff));
    assert_eq!(ann.equip(Weapon::new(Axe)), Weapon::new(Staff));
    assert_eq!(ann.base(), Stats([1, 2, 3, 4]));
    assert_eq!(ann.effective(), Stats([3, 2, 2, 3]));
}

#[test]
fn reaching_a_mark_is_enough_and_classes_come_at_three_five_and_eight() {
    let mut ann = warrior();
    for (level, mark, class) in [
        (2, 500, "Warrior"),
        (3, 1000, "Veteran"),
        (4, 2000, "Veteran"),
        (5, 4000, "Champion"),
        (6, 8000, "Champion"),
        (7, 16_000, "Champion"),
        (8, 32_000, "Warlord"),
        (9, 64_000, "Warlord"),
    ] {
        assert_eq!(ann.gain(mark - 1 - ann.experience(), Points::Drawn, &mut dice()), []);
        assert_eq!(ann.level(), level - 1);
        assert_eq!(ann.next_mark(), u64::from(mark));
        assert_eq!(ann.gain(1, Points::Drawn, &mut dice()).len(), 1);
        assert_eq!(ann.level(), level);
        assert_eq!(ann.class().to_string(), class);
    }
}

#[test]
fn one_gain_may_bring_several_levels_and_experience_saturates() {
    let mut ann = warrior();
    let level_ups = ann.gain(4000, Points::Drawn, &mut dice());
    let levels: Vec<u32> = level_ups.iter().map(|level_up| level_up.level).collect();
    assert_eq!(levels, [2, 3, 4, 5]);
    assert_eq!(ann.base().total(), 10 + 8);
    assert_eq!(ann.hp(), 30);
    ann.gain(u32::MAX, Points::Drawn, &mut dice());
    assert_eq!(ann.gain(1, Points::Drawn, &mut dice()), []);
    assert_eq!(ann.experience(), u32::MAX);
}

#[test]
fn each_point_is_drawn_on_its_own_with_attack_twice_as_likely() {
    let mut dice = dice();
    let mut counts = [[0; 4]; 4];
    for _ in 0..DRAWS {
        let [first, second] = warrior().gain(500, Points::Drawn, &mut dice)[0].raised.unwrap();
        counts[first as usize][second as usize] += 1;
    }
    let odds = [0.4, 0.2, 0.2, 0.2];
    for first in 0..4 {
        for second in 0..4 {
            assert_percent(counts[first][second], 100.0 * odds[first] * odds[second]);
        }
    }
}

#[test]
fn chosen_points_wait_for_the_player() {
    let mut ann = warrior();
    assert_eq!(ann.gain(500, Points::Chosen, &mut dice()), [LevelUp { level: 2, raised: None }]);
    assert!(ann.place_point(Stat::Speed));
    assert!(ann.place_point(Stat::Speed));
    assert!(!ann.place_point(Stat::Speed));
    assert_eq!(ann.base(), Stats([1, 2, 3, 6]));
}

#[test]
fn healing_stops_at_the_maximum_and_does_nothing_for_the_dead() {
    let mut ann = warrior();
    ann.take_damage(29);
    assert!(!ann.is_dead());
    assert_eq!(ann.heal(5), 5);
    assert_eq!(ann.heal(u32::MAX), 24);
    assert_eq!(ann.hp(), 30);
    ann.take_damage(10);
    assert_eq!(ann.heal_fully(), 10);
    assert_eq!(ann.hp(), 30);
    ann.take_damage(31);
    assert!(ann.is_dead());
    assert_eq!(ann.heal(5), 0);
    assert_eq!(ann.heal_fully(), 0);
    assert_eq!(ann.hp(), 0);
}

/// Does one of the things that can happen to a warrior. `amount` says with what, or how much.
fn operate(ann: &mut Warrior, operation: i32, amount: u32, dice: &mut Dice) {
    match operation {
        0 => {
            let kind = WeaponKind::iter().cycle().nth(amount as usize).unwrap();
            ann.equip(Weapon::new(kind));
        }
        1 => {
            let enchantment = Enchantment::iter().cycle().nth(amount as usize).unwrap();
            // A weapon that is full refuses it.
            let _ = ann.weapon_mut().enchant(enchantment);
        }
        2 | 3 => {
            ann.weapon_mut().repair(dice);
        }
        4 | 5 => {
            for _ in 0..amount / 10 {
                ann.weapon_mut().strike(dice);
            }
        }
        6 => {
            ann.gain(amount, Points::Drawn, dice);
        }
        7 => ann.take_damage(amount % 12),
        _ => {
            ann.heal(amount % 12);
        }
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(300))]

    #[test]
    fn any_operations_keep_the_condition_the_name_and_the_stats_true(
        seed: u64,
        steps in prop::collection::vec((0..9, 0..3000u32), 0..150),
    ) {
        let mut ann = warrior();
        let mut dice = Seed(seed).dice(Purpose::Forge, 0);
        for (operation, amount) in steps {
            operate(&mut ann, operation, amount, &mut dice);
            let weapon = ann.weapon();
            let condition = weapon.condition().percent();
            let name = weapon.full_name();
            prop_assert!(condition <= 100);
            prop_assert!(ann.is_possible());
            prop_assert_eq!(name.starts_with("Broken "), condition == 0);
            prop_assert_eq!(name.matches("Broken").count(), usize::from(condition == 0));
            for stat in Stat::iter() {
                prop_assert_eq!(ann.effective()[stat], ann.base()[stat] + weapon.bonus()[stat]);
            }
        }
    }
}
