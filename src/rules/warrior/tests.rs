use super::Enchantment::*;
use super::WeaponKind::*;
use super::*;
use crate::rules::dice::{Purpose, Seed};
use proptest::prelude::*;

const DRAWS: usize = 100_000;

fn dice() -> Dice {
    Seed(1).dice(Purpose::Forge, 0)
}

fn worn(kind: &str, condition: u8) -> Weapon {
    serde_json::from_value(
        serde_json::json!({"kind": kind, "enchantments": [], "condition": condition}),
    )
    .unwrap()
}

fn enchanted(mut weapon: Weapon, enchantments: &[Enchantment]) -> Weapon {
    enchantments.iter().for_each(|&enchantment| weapon.enchant(enchantment).unwrap());
    weapon
}

fn values(weapon: &Weapon) -> (u32, u32, [i32; 4], u8, u8) {
    let (low, high) = weapon.damage().into_inner();
    (low, high, weapon.bonus().0, weapon.breakability(), weapon.condition().percent())
}

fn warrior() -> Warrior {
    Warrior::new(Name::fit("Ann").0, Name::fit("f").0, Stats([1, 2, 3, 4]), 30)
}

/// Within half a point, which is over three standard deviations at this many draws.
#[track_caller]
fn assert_percent(count: usize, percent: f64) {
    assert!((count as f64 * 100.0 / DRAWS as f64 - percent).abs() < 0.5, "{count} for {percent}%");
}

#[test]
fn new_weapons_have_the_values_of_the_table() {
    for (kind, name, row) in [
        (Hands, "Hands", (1, 3, [0, 0, 0, 0], 0, 100)),
        (Sword, "Sword", (4, 8, [0, 0, 1, 1], 5, 100)),
        (Axe, "Axe", (6, 12, [2, 0, -1, -1], 1, 100)),
        (Staff, "Staff", (3, 5, [0, 4, 0, 0], 2, 100)),
    ] {
        let weapon = Weapon::new(kind);
        assert_eq!((weapon.full_name().as_str(), values(&weapon)), (name, row));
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
        let (sword, mut dice, mut counts) =
            (enchanted(worn("sword", condition), &[Lightning]), dice(), [0; 14]);
        (0..DRAWS).for_each(|_| counts[sword.clone().strike(&mut dice) as usize] += 1);
        assert_eq!(counts[low..=high].iter().sum::<usize>(), DRAWS, "at {condition}");
        counts[low..=high]
            .iter()
            .for_each(|&count| assert_percent(count, 100.0 / (high - low + 1) as f64));
    }
}

#[test]
fn each_enchantment_has_its_suffix_and_effect() {
    for (enchantment, name, row) in [
        (Fire, "Sword of fire", (6, 10, [1, 0, 1, 1], 5, 60)),
        (Lightning, "Sword of lightning", (4, 13, [0, 0, 1, 1], 5, 60)),
        (Ice, "Sword of ice", (4, 8, [0, 2, 1, 1], 5, 60)),
        (Speed, "Sword of speed", (4, 8, [0, 0, 1, 3], 5, 60)),
        (Unbreakable, "Sword of unbreakability", (4, 8, [0, 0, 1, 1], 0, 100)),
        (Accuracy, "Sword of accuracy", (4, 8, [0, 0, 4, 1], 5, 60)),
        (God, "Sword of god", (14, 18, [2, 2, 3, 3], 0, 60)),
    ] {
        let sword = enchanted(worn("sword", 60), &[enchantment]);
        assert_eq!((sword.full_name().as_str(), values(&sword)), (name, row));
    }
}

#[test]
fn effects_add_up_and_the_name_keeps_the_latest_suffix() {
    let staff = enchanted(Weapon::new(Staff), &[Fire, Fire, Ice]);
    assert_eq!(
        (staff.full_name().as_str(), values(&staff)),
        ("Staff of ice", (7, 9, [2, 6, 0, 0], 2, 100))
    );
}

#[test]
fn accuracy_stops_at_ten_and_never_lowers_what_god_gave() {
    let accuracy =
        |list: &[Enchantment]| enchanted(Weapon::new(Hands), list).bonus()[Stat::Accuracy];
    assert_eq!(
        [accuracy(&[Accuracy; 3]), accuracy(&[Accuracy; 4]), accuracy(&[Accuracy; 5])],
        [9, 10, 10]
    );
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
        let (new, mut dice) = (worn(kind, before), dice());
        let used = (0..DRAWS).map(|_| {
            let mut weapon = new.clone();
            weapon.strike(&mut dice);
            weapon.condition().percent()
        });
        let changed: Vec<u8> = used.filter(|&condition| condition != before).collect();
        assert!(changed.iter().all(|&condition| condition == after));
        assert_percent(changed.len(), 5.0);
    }
}

#[test]
fn a_repair_restores_half_destroys_a_tenth_and_else_swings_by_up_to_twenty() {
    let (sword, mut dice, mut counts) = (worn("sword", 50), dice(), [0; 101]);
    for _ in 0..DRAWS {
        let mut sword = sword.clone();
        sword.repair(&mut dice);
        counts[usize::from(sword.condition().percent())] += 1;
    }
    let [better, worse] = [&counts[51..=70], &counts[30..=49]];
    assert_percent(counts[100], 50.0);
    assert_percent(counts[0], 10.0);
    assert_percent(better.iter().sum(), 20.0);
    assert_percent(worse.iter().sum(), 20.0);
    better.iter().chain(worse).for_each(|&count| assert_percent(count, 1.0));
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
    assert_eq!((ann.name().spoken(), ann.sex(), ann.class()), ("Ann", "f", Class::Warrior));
    assert_eq!((ann.level(), ann.experience(), ann.hp(), ann.max_hp()), (1, 0, 30, 30));
    assert_eq!((ann.weapon(), ann.effective()), (&Weapon::new(Hands), Stats([1, 2, 3, 4])));
}

#[test]
fn a_new_weapon_replaces_the_old_one_and_its_bonuses() {
    let mut ann = warrior();
    ann.equip(Weapon::new(Staff));
    assert_eq!(ann.equip(Weapon::new(Axe)), Weapon::new(Staff));
    assert_eq!((ann.base(), ann.effective()), (Stats([1, 2, 3, 4]), Stats([3, 2, 2, 3])));
}

#[test]
fn reaching_a_mark_is_enough_and_classes_come_at_three_five_and_eight() {
    let classes =
        ["Warrior", "Veteran", "Veteran", "Champion", "Champion", "Champion", "Warlord", "Warlord"];
    let mut ann = warrior();
    for ((level, mark), class) in
        (2..).zip([500, 1000, 2000, 4000, 8000, 16_000, 32_000, 64_000]).zip(classes)
    {
        assert_eq!(ann.gain(mark - 1 - ann.experience(), Points::Drawn, &mut dice()), []);
        assert_eq!((ann.level(), ann.next_mark()), (level - 1, mark.into()));
        assert_eq!(ann.gain(1, Points::Drawn, &mut dice()).len(), 1);
        assert_eq!((ann.level(), ann.class().to_string().as_str()), (level, class));
    }
}

#[test]
fn one_gain_may_bring_several_levels_and_experience_saturates() {
    let mut ann = warrior();
    let levels: Vec<u32> =
        ann.gain(4000, Points::Drawn, &mut dice()).iter().map(|up| up.level).collect();
    assert_eq!((levels, ann.base().total(), ann.hp()), (vec![2, 3, 4, 5], 10 + 8, 30));
    ann.gain(u32::MAX, Points::Drawn, &mut dice());
    assert_eq!((ann.gain(1, Points::Drawn, &mut dice()), ann.experience()), (vec![], u32::MAX));
}

#[test]
fn each_point_is_drawn_on_its_own_with_attack_twice_as_likely() {
    let (mut dice, mut counts) = (dice(), [[0; 4]; 4]);
    for _ in 0..DRAWS {
        let [first, second] = warrior().gain(500, Points::Drawn, &mut dice)[0].raised.unwrap();
        counts[first as usize][second as usize] += 1;
    }
    let odds = [0.4, 0.2, 0.2, 0.2];
    (0..16).for_each(|n| assert_percent(counts[n / 4][n % 4], 100.0 * odds[n / 4] * odds[n % 4]));
}

#[test]
fn chosen_points_wait_for_the_player() {
    let mut ann = warrior();
    assert_eq!(ann.gain(500, Points::Chosen, &mut dice()), [LevelUp { level: 2, raised: None }]);
    assert_eq!([Stat::Speed; 3].map(|stat| ann.place_point(stat)), [true, true, false]);
    assert_eq!(ann.base(), Stats([1, 2, 3, 6]));
}

#[test]
fn healing_stops_at_the_maximum_and_does_nothing_for_the_dead() {
    let mut ann = warrior();
    ann.take_damage(29);
    assert_eq!((ann.is_dead(), ann.heal(5), ann.heal(u32::MAX), ann.hp()), (false, 5, 24, 30));
    ann.take_damage(10);
    assert_eq!((ann.heal_fully(), ann.hp()), (10, 30));
    ann.take_damage(31);
    assert_eq!((ann.is_dead(), ann.heal(5), ann.heal_fully(), ann.hp()), (true, 0, 0, 0));
}

proptest! {
    #![proptest_config(crate::rules::seeded(300))]

    #[test]
    fn any_operations_keep_the_condition_the_name_and_the_stats_true(
        seed: u64,
        steps in prop::collection::vec((0..9, 0..3000u32), 0..150),
    ) {
        let (mut ann, mut dice) = (warrior(), Seed(seed).dice(Purpose::Forge, 0));
        for (operation, amount) in steps {
            match operation {
                0 => _ = ann.equip(Weapon::new(WeaponKind::ALL[amount as usize % 4])),
                1 => _ = ann.weapon_mut().enchant(Enchantment::ALL[amount as usize % 7]),
                2 | 3 => _ = ann.weapon_mut().repair(&mut dice),
                4 | 5 => (0..amount / 10).for_each(|_| _ = ann.weapon_mut().strike(&mut dice)),
                6 => _ = ann.gain(amount, Points::Drawn, &mut dice),
                7 => ann.take_damage(amount % 12),
                _ => _ = ann.heal(amount % 12),
            }
            let (weapon, condition) = (ann.weapon(), ann.weapon().condition().percent());
            prop_assert!(condition <= 100 && ann.is_possible());
            prop_assert_eq!(weapon.full_name().starts_with("Broken "), condition == 0);
            prop_assert_eq!(weapon.full_name().matches("Broken").count(), usize::from(condition == 0));
            for stat in Stat::ALL {
                prop_assert_eq!(ann.effective()[stat], ann.base()[stat] + weapon.bonus()[stat]);
            }
        }
    }
}
