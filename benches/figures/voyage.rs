//! The Voyage's balance, as bots find it. `VOYAGES=200` gives a quicker, rougher run.

use crate::bots::voyager::{Policy, Voyager, set_sail};
use crate::bots::{AVERAGE, EXPERT, NOVICE, Skill};
use crate::trials;
use sink_or_swarm::rules::battleship::{Level, Side};
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::monster::{Ability, Base};
use sink_or_swarm::rules::voyage::{Deed, Ending, Offer, Stage, Voyage};
use sink_or_swarm::rules::warrior::WeaponKind;

const DARES: [Option<usize>; 6] = [Some(0), Some(1), Some(2), Some(3), Some(5), None];
/// A person's seconds for setting up, for an exchange of shots and for a menu.
const SETUP: f64 = 30.0;
const EXCHANGE: f64 = 2.0;
const MENU: f64 = 15.0;

struct Log {
    voyage: Voyage,
    fight_seconds: f64,
    longest_boarding: f64,
    raids: u32,
    hp_lost_in_raids: u32,
}

impl Log {
    fn is_won(&self) -> bool {
        self.voyage.ending() == Some(Ending::Victory)
    }

    fn minutes(&self) -> f64 {
        let shots = self.voyage.game().unwrap().target_grid(Side::Person).shots().len() as f64;
        (SETUP + EXCHANGE * shots + MENU * 9.0 + self.fight_seconds) / 60.0
    }
}

fn sail(skill: Skill, level: Level, policy: Policy, seed: Seed) -> Log {
    let mut log = Log {
        voyage: set_sail(seed, level),
        fight_seconds: 0.0,
        longest_boarding: 0.0,
        raids: 0,
        hp_lost_in_raids: 0,
    };
    let mut bot = Voyager::new(skill, policy, seed);
    while log.voyage.ending().is_none() {
        let (hp, fight) = (
            log.voyage.warrior().hp(),
            log.voyage.fight_under_way().map(|fight| (fight.monster().is_none(), fight.ticks())),
        );
        bot.step(&mut log.voyage, 60);
        let Some((is_raid, ticks)) = fight else { continue };
        log.fight_seconds += 1.0;
        if is_raid {
            log.hp_lost_in_raids += hp - log.voyage.warrior().hp();
            log.raids += u32::from(!matches!(log.voyage.stage(), Stage::Fighting(_)));
        } else {
            log.longest_boarding = log.longest_boarding.max(f64::from(ticks / 60 + 1));
        }
    }
    log
}

fn percent<'a>(logs: impl IntoIterator<Item = &'a Log>, holds: impl Fn(&Log) -> bool) -> f64 {
    let (count, all) =
        logs.into_iter().fold((0, 0), |(count, all), log| (count + u32::from(holds(log)), all + 1));
    100.0 * f64::from(count) / f64::from(all.max(1))
}

fn verdict(number: u32, holds: bool, figures: String) {
    println!("    criterion {number} {}: {figures}", if holds { "holds" } else { "FAILS" });
}

pub fn run() {
    let voyages = std::env::var("VOYAGES").map_or(1000, |count| count.parse().unwrap());
    let fleet = |skill, level, policy| trials(voyages, |seed| sail(skill, level, policy, seed));
    println!("Voyages won by bots, in percent of {voyages}, daring 0, 1, 2, 3, 5, and by hp");
    let pairings = [
        (NOVICE, Level::Deckhand, Some(50.0..=100.0)),
        (NOVICE, Level::Captain, None),
        (AVERAGE, Level::Captain, Some(35.0..=55.0)),
        (EXPERT, Level::Captain, None),
        (AVERAGE, Level::Admiral, None),
        (EXPERT, Level::Admiral, Some(0.0..=60.0)),
    ];
    let mut best_on_captain = Vec::new();
    for (skill, level, wanted) in pairings {
        let all = DARES.map(|dares| fleet(skill, level, Policy::daring(dares)));
        let wins = all.each_ref().map(|logs| percent(logs, Log::is_won));
        let best_of =
            |count| (0..count).rev().max_by(|&a: &usize, &b| wins[a].total_cmp(&wins[b])).unwrap();
        let ships = all[0].iter().map(|log| log.voyage.ships_taken()).sum::<usize>() as f64
            / voyages as f64;
        println!(
            "  {} against the {level}: {wins:.0?}; with no dares it takes {ships:.1} ships",
            skill.name
        );
        best_on_captain.extend(DARES[best_of(5)].filter(|_| level == Level::Captain));
        let (best, Some(wanted)) = (best_of(6), wanted) else { continue };
        verdict(1, wanted.contains(&wins[best]), format!("{:.0}% won", wins[best]));
        let margin = wins[best] - wins[0].max(wins[4]);
        verdict(
            2,
            margin >= 10.0,
            format!("the best policy beats no dares and five by {margin:.1}"),
        );
        judge(&all[best]);
        if skill == AVERAGE && voyages >= 500 {
            guidance(&all[best], Policy::daring(DARES[best]), |policy| {
                percent(&fleet(skill, level, policy), Log::is_won)
            });
        }
    }
    verdict(
        2,
        best_on_captain.is_sorted_by(|a, b| a < b),
        format!("against the Captain, the best dares by skill are {best_on_captain:?}"),
    );
}

fn judge(logs: &[Log]) {
    let with = |kind: &WeaponKind| {
        percent(
            logs.iter().filter(|log| log.voyage.warrior().weapon().kind() == *kind),
            Log::is_won,
        )
    };
    let weapons: Vec<f64> = WeaponKind::ALL[1..].iter().map(with).collect();
    let gap =
        weapons.iter().fold(0.0, |gap: f64, a| weapons.iter().fold(gap, |gap, b| gap.max(a - b)));
    let chart = percent(logs.iter().filter(|log| !log.is_won()), |log| {
        log.voyage.ending() == Some(Ending::Sunk)
    });
    verdict(
        3,
        gap <= 20.0 && (30.0..=70.0).contains(&chart),
        format!("Sword, Axe, Staff {weapons:.0?}; {chart:.0}% of losses on the chart"),
    );

    let won: Vec<&Log> = logs.iter().filter(|log| log.is_won()).collect();
    let mean =
        |value: fn(&Log) -> f64| won.iter().map(|log| value(log)).sum::<f64>() / won.len() as f64;
    let (minutes, level) = (mean(Log::minutes), mean(|log| log.voyage.warrior().level().into()));
    let longest = logs.iter().map(|log| log.longest_boarding).fold(0.0, f64::max);
    let holds = (8.0..=12.0).contains(&minutes) && (4.0..=6.0).contains(&level) && longest < 150.0;
    verdict(
        6,
        holds,
        format!(
            "a win takes {minutes:.1} minutes and ends at level {level:.1}; the longest boarding {longest} s"
        ),
    );
}

fn guidance(logs: &[Log], policy: Policy, wins: impl Fn(Policy) -> f64) {
    let favourites: [fn(&Offer) -> bool; 7] = [
        |offer| *offer == Offer::Base(Base::Alien),
        |offer| *offer == Offer::Base(Base::Beast),
        |offer| *offer == Offer::Base(Base::Undead),
        |offer| *offer == Offer::Ability(Ability::Fire),
        |offer| *offer == Offer::Ability(Ability::Flying),
        |offer| *offer == Offer::Ability(Ability::Lasers),
        |offer| *offer == Offer::Ability(Ability::Poison),
    ];
    let (suited, favoured) =
        (percent(logs, Log::is_won), favourites.map(|favours| wins(Policy { favours, ..policy })));
    let always = [u32::MAX, 0].map(|heals_at| wins(Policy { heals_at, ..policy }));
    let holds = favoured.iter().all(|&wins| wins <= suited)
        && always.iter().all(|&wins| wins + 10.0 <= suited);
    verdict(
        4,
        holds,
        format!(
            "favouring each base and ability {favoured:.0?}; always healing, always enchanting {always:.0?}"
        ),
    );

    let repaired = percent(logs, |log| {
        log.voyage.deeds().iter().any(|deed| matches!(deed, Deed::Repaired(..)))
    });
    let broke = percent(logs, |log| log.voyage.deeds().contains(&Deed::Broke));
    let total = |value: fn(&Log) -> u32| f64::from(logs.iter().map(value).sum::<u32>());
    let hearts = total(|log| log.hp_lost_in_raids) / 10.0 / total(|log| log.raids);
    let holds = repaired >= 40.0 && (10.0..=25.0).contains(&broke) && (0.2..=0.5).contains(&hearts);
    verdict(
        5,
        holds,
        format!(
            "{repaired:.0}% try a repair, {broke:.0}% break a weapon, a raid costs {hearts:.2} hearts"
        ),
    );
}
