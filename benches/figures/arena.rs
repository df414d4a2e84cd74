//! Whether the danger shown before a fight is true.

use crate::bots::{AVERAGE, Bot, NOVICE, Skill};
use crate::report::Report;
use crate::season::{LONGEST_FIGHT, seconds_of};
use crate::statistics::trials;
use rand::RngExt;
use rand::seq::IndexedRandom;
use sink_or_swarm::rules::arena::{CREWS, Danger, Encounter, Fight, Odds, Outcome, Venue};
use sink_or_swarm::rules::battleship::ShipKind;
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use sink_or_swarm::rules::monster::{Ability, Base, Recipe};
use sink_or_swarm::rules::name::Name;
use sink_or_swarm::rules::warrior::{Enchantment, Points, Warrior, WeaponKind};
use strum::{IntoEnumIterator, VariantArray};

const FIGHTS: u64 = 1500;
const MOST_ENCHANTMENTS: u64 = 3;
const MOST_ABILITIES: u64 = 8;
const MOST_ABILITIES_OF_A_PET: u64 = 5;

struct FinishedFight {
    danger_shown: Danger,
    has_a_part_met_at_sea: bool,
    has_a_pet: bool,
    is_won: bool,
}

/// These figures have no targets.
pub fn run(_report: &mut Report) {
    println!("Arena fights won by the danger shown, over {FIGHTS} random fights");
    for skill in [NOVICE, AVERAGE] {
        let fights = trials(FIGHTS, |seed| random_fight(skill, seed));
        print_row(skill.name, &fights, |_| true);
        print_row("  sea parts", &fights, |fight| fight.has_a_part_met_at_sea);
        print_row("  with a pet", &fights, |fight| fight.has_a_pet);
    }
}

fn print_row(name: &str, fights: &[FinishedFight], counts: fn(&FinishedFight) -> bool) {
    print!("  {name:16}");
    for danger in [Danger::Easy, Danger::Fair, Danger::Risky, Danger::Deadly] {
        let mut fought = 0;
        let mut won = 0;
        for fight in fights {
            if fight.danger_shown == danger && counts(fight) {
                fought += 1;
                won += usize::from(fight.is_won);
            }
        }
        print!(" {danger} {}% of {fought},", 100 * won / fought.max(1));
    }
    println!();
}

fn random_monster(abilities: u64, dice: &mut Dice) -> Recipe {
    let mut monster = Recipe::new(one_of(Base::VARIANTS, dice));
    for _ in 0..abilities {
        monster.add(one_of(Ability::VARIANTS, dice)).unwrap();
    }
    monster
}

fn one_of<T: Copy>(choices: &[T], dice: &mut Dice) -> T {
    *choices.choose(dice).unwrap()
}

fn random_fight(skill: Skill, seed: Seed) -> FinishedFight {
    let weapons: Vec<WeaponKind> = WeaponKind::iter().collect();
    let enchantments: Vec<Enchantment> = Enchantment::iter().collect();
    let dice = &mut seed.dice(Purpose::Forge, 0);

    let mut warrior = Warrior::usual(Name::default(), one_of(&weapons, dice));
    // The seeds count up, so every number of enchantments meets every number of abilities.
    let Seed(number) = seed;
    for _ in 0..number % (MOST_ENCHANTMENTS + 1) {
        warrior.weapon_mut().enchant(one_of(&enchantments, dice)).unwrap();
    }
    let monster = random_monster(number % (MOST_ABILITIES + 1), dice);
    let has_a_part_met_at_sea = Base::AT_SEA.contains(&monster.base)
        || Ability::AT_SEA.iter().any(|&ability| monster.count(ability) > 0);
    let ships: Vec<ShipKind> = ShipKind::iter().collect();
    let venue = Venue::Ship(one_of(&ships, dice));
    let mut encounter = Encounter::practice(venue, monster, one_of(&CREWS, dice));
    let has_a_pet = dice.random();
    if has_a_pet {
        let abilities = dice.random_range(1..=MOST_ABILITIES_OF_A_PET);
        encounter = encounter.with_pet(random_monster(abilities, dice));
    }
    let danger_shown = Odds::of(&warrior, &encounter).danger();

    let mut fight = Fight::new(seed, warrior, Points::Drawn, encounter);
    let mut bot = Bot::new(skill, seed);
    while fight.outcome().is_none() && seconds_of(&fight) < LONGEST_FIGHT {
        fight.tick(bot.fight(&fight));
    }
    let is_won = fight.outcome() == Some(Outcome::Won);
    FinishedFight { danger_shown, has_a_part_met_at_sea, has_a_pet, is_won }
}
