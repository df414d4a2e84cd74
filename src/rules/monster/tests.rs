//! The rules of Monster Maker.

use super::Ability::{Fire, Flying, Lasers, Poison};
use super::*;
use proptest::prelude::*;
use strum::VariantArray;

fn recipe(base: Base, abilities: &[Ability]) -> Recipe {
    let mut recipe = Recipe::new(base);
    for &ability in abilities {
        recipe.add(ability).unwrap();
    }
    recipe
}

#[track_caller]
fn assert_builds(recipe: &Recipe, name: &str, hp: u32, attack: u32) {
    let monster = recipe.build();
    assert_eq!(monster.name(), name);
    assert_eq!(monster.hp(), hp);
    assert_eq!(monster.attack(), attack);
}

#[test]
fn the_bases_have_their_stats() {
    assert_eq!(bases::Alien.stats(), ["Name: Alien", "Hp: 5", "Attack: 5"]);
    assert_eq!(bases::Beast.stats(), ["Name: Beast", "Hp: 8", "Attack: 4"]);
    assert_eq!(bases::Undead.stats(), ["Name: Undead", "Hp: 4", "Attack: 7"]);
}

#[test]
fn the_stats_follow_each_ability_as_it_is_added() {
    let mut alien = Recipe::new(Base::Alien);
    for (ability, name, hp, attack) in [
        (Lasers, "Alien with Lasers", 7, 8),
        (Fire, "Firey Alien with Lasers", 9, 11),
        (Poison, "Poison Firey Alien with Lasers", 11, 14),
        (Flying, "Flying Poison Firey Alien with Lasers", 13, 17),
        (Fire, "Firey Flying Poison Firey Alien with Lasers", 15, 20),
        (Fire, "Firey Firey Flying Poison Firey Alien with Lasers", 17, 23),
    ] {
        alien.add(ability).unwrap();
        assert_builds(&alien, name, hp, attack);
    }
}

#[test]
fn the_parts_met_at_sea_have_their_names_and_stats() {
    assert_builds(&Recipe::new(Base::Jelly), "Jelly", 3, 6);
    assert_builds(
        &recipe(Base::Crab, &Ability::AT_SEA),
        "Twin Horned Frosty Crab with Bombs",
        14,
        17,
    );
}

#[test]
fn every_part_is_either_on_the_menu_or_met_at_sea() {
    assert_eq!([&Base::MENU[..], &Base::AT_SEA].concat(), Base::VARIANTS);
    assert_eq!([Ability::MENU, Ability::AT_SEA].concat(), Ability::VARIANTS);
}

#[test]
fn lasers_twice_are_named_twice() {
    let monster = recipe(Base::Alien, &[Lasers, Lasers]).build();
    assert_eq!(monster.name(), "Alien with Lasers with Lasers");
}

#[test]
fn an_ability_wraps_any_monster_even_one_that_it_has_never_heard_of() {
    struct Kraken;
    impl Monster for Kraken {
        fn name(&self) -> String {
            "Kraken".into()
        }
        fn hp(&self) -> u32 {
            90
        }
        fn attack(&self) -> u32 {
            1
        }
    }
    let monster = abilities::Poison(Box::new(abilities::Lasers(Box::new(Kraken))));
    assert_eq!(monster.stats(), ["Name: Poison Kraken with Lasers", "Hp: 94", "Attack: 7"]);
}

#[test]
fn the_hundred_and_first_ability_is_refused() {
    let mut full = recipe(Base::Beast, &[Flying; 100]);
    assert_eq!(full.add(Fire), Err(TooManyAbilities));
    let name = "Flying ".repeat(100) + "Beast";
    assert_builds(&full, &name, 208, 304);
}

proptest! {
    #![proptest_config(crate::rules::seeded(200))]

    #[test]
    fn every_ability_adds_2_hp_and_3_attack_and_undo_takes_it_off(
        base in prop::sample::select(Base::VARIANTS),
        abilities in prop::collection::vec(prop::sample::select(Ability::VARIANTS), 1..=100),
    ) {
        let (&last, inner) = abilities.split_last().unwrap();
        let before = recipe(base, inner).build();
        let mut whole = recipe(base, &abilities);
        prop_assert_eq!(whole.build().hp(), before.hp() + 2);
        prop_assert_eq!(whole.build().attack(), before.attack() + 3);
        prop_assert_eq!(whole.undo(), Some(last));
        prop_assert_eq!(whole, recipe(base, inner));
    }
}
