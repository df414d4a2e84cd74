//! Whether the danger shown before a fight is true.

use crate::bots::{AVERAGE, Bot, NOVICE, Skill};
use crate::report::Report;
use crate::statistics::trials;
use rand::seq::IndexedRandom;
use sink_or_swarm::rules::arena::{CREWS, Danger, Encounter, Fight, Odds, Outcome, Venue};
use sink_or_swarm::rules::battleship::ShipKind;
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use sink_or_swarm::rules::monster::{Ability, Base, Recipe};
use sink_or_swarm::rules::name::Name;
use sink_or_swarm::rules::warrior::{Enchantment, Points, Warrior, WeaponKind};
use strum::IntoEnumIterator;

const FIGHTS: u64 = 1500;
const MOST_ENCHANTMENTS: u64 = 3;
const MOST_ABILITIES: u64 = 8;

struct FinishedFight {
    danger_shown: Danger,
    is_won: bool,
}

/// These figures have no targets.
pub fn run(_report: &mut Report) {
    println!("Arena fights won by the danger shown, over {FIGHTS} random fights");
    for skill in [NOVICE, AVERAGE] {
        let fights = trials(FIGHTS, |seed| random_fight(skill, seed));
        print!("  {:16}", skill.name);
        for danger in [Danger::Easy, Danger::Fair, Danger::Risky, Danger::Deadly] {
            let mut fought = 0;
            let mut won = 0;
            for fight in &fights {
                if fight.danger_shown == danger {
                    fought += 1;
                    won += usize::from(fight.is_won);
                }
            }
            print!(" {danger} {}% of {fought},", 100 * won / fought.max(1));
        }
        println!();
    }
}

fn one_of<T: Copy>(choices: &[T], dice: &mut Dice) -> T {
    *choices.choose(dice).unwrap()
}

fn random_fight(skill: Skill, seed: Seed) -> FinishedFight {
    let weapons: Vec<WeaponKind> = WeaponKind::iter().collect();
    let enchantments: Vec<Enchantment> = Enchantment::iter().collect();
    let dice = &mut seed.dice(Purpose::Forge, 0);

    let mut warrior = Warrior::usual(Name::default(), one_of(&weapons, dice));
    let mut monster = Recipe::new(one_of(&Base::MENU, dice));
    // The seeds count up, so every number of enchantments meets every number of abilities.
    let Seed(number) = seed;
    for _ in 0..number % (MOST_ENCHANTMENTS + 1) {
        warrior.weapon_mut().enchant(one_of(&enchantments, dice)).unwrap();
    }
    for _ in 0..number % (MOST_ABILITIES + 1) {
        monster.add(one_of(&Ability::MENU, dice)).unwrap();
    }
    let ships: Vec<ShipKind> = ShipKind::iter().collect();
    let venue = Venue::Ship(one_of(&ships, dice));
    let encounter = Encounter::practice(venue, monster, one_of(&CREWS, dice));
    let danger_shown = Odds::of(&warrior, &encounter).danger();

    let mut fight = Fight::new(seed, warrior, Points::Drawn, encounter);
    let mut bot = Bot::new(skill, seed);
    while fight.outcome().is_none() {
        fight.tick(bot.fight(&fight));
    }
    FinishedFight { danger_shown, is_won: fight.outcome() == Some(Outcome::Won) }
}
