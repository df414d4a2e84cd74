//! Whether the danger shown before a fight is true.

use crate::bots::{AVERAGE, Bot, NOVICE, Skill};
use crate::trials;
use rand::seq::IndexedRandom;
use sink_or_swarm::rules::arena::{CREWS, Danger, Fight, Foe, Odds, Outcome};
use sink_or_swarm::rules::dice::{Purpose, Seed};
use sink_or_swarm::rules::monster::{Ability, Base, Recipe};
use sink_or_swarm::rules::warrior::{Enchantment, Points, Warrior, WeaponKind};

const FIGHTS: u64 = 2000;

pub fn run() {
    println!("Arena fights won by the danger shown, over {FIGHTS} random fights");
    for skill in [NOVICE, AVERAGE] {
        let fights = trials(FIGHTS, |seed| random_fight(skill, seed));
        print!("  {:16}", skill.name);
        for danger in [Danger::Easy, Danger::Fair, Danger::Risky, Danger::Deadly] {
            let wins: Vec<bool> =
                fights.iter().filter(|fight| fight.0 == danger).map(|fight| fight.1).collect();
            print!(
                " {danger} {}% of {},",
                100 * wins.iter().filter(|&&won| won).count() / wins.len(),
                wins.len()
            );
        }
        println!();
    }
}

fn random_fight(skill: Skill, seed: Seed) -> (Danger, bool) {
    let dice = &mut seed.dice(Purpose::Forge, 0);
    let mut warrior = Warrior::usual(Default::default(), *WeaponKind::ALL.choose(dice).unwrap());
    let mut monster = Recipe::new(*Base::MENU.choose(dice).unwrap());
    (0..seed.0 % 4).for_each(|_| {
        warrior.weapon_mut().enchant(*Enchantment::ALL.choose(dice).unwrap()).unwrap()
    });
    (0..seed.0 % 9).for_each(|_| monster.add(*Ability::MENU.choose(dice).unwrap()).unwrap());
    let crew = *CREWS.choose(dice).unwrap();
    let danger = Odds::of(&warrior, &monster, crew).danger();
    let (mut fight, mut bot) =
        (Fight::new(seed, warrior, Points::Drawn, Foe::Crew(monster), crew), Bot::new(skill, seed));
    while fight.outcome().is_none() {
        fight.tick(bot.fight(&fight));
    }
    (danger, fight.outcome() == Some(Outcome::Won))
}
