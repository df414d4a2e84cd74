//! The Voyage's balance, as bots find it, against the criteria of docs/voyage.md.

use crate::bots::voyager::{Policy, fit_out, set_sail};
use crate::bots::{AVERAGE, EXPERT, NOVICE, Skill};
use crate::report::{Report, Target, print_guidance};
use crate::season::{Log, Season, voyages};
use crate::statistics::{Mean, highest, lowest};
use sink_or_swarm::rules::arena::{Danger, Odds};
use sink_or_swarm::rules::battleship::Level;
use sink_or_swarm::rules::voyage::{Deed, Ending, HOLDS, MOST_DARES, Outfit, Storm};
use sink_or_swarm::rules::warrior::WeaponKind;
use sink_or_swarm::save::Save;

// How long a person takes over what a bot does at once.
const SECONDS_TO_SET_UP: f64 = 30.0;
const SECONDS_AN_EXCHANGE: f64 = 2.0;
const SECONDS_A_CHARGE: f64 = 4.0;
const SECONDS_A_TAMING: f64 = 4.0;
const SECONDS_A_MENU: f64 = 15.0;
const SECONDS_A_CHEST: f64 = 5.0;
const SECONDS_A_RAID: f64 = 20.0;

const PERCENT_THROUGH_THE_FIRST_BOARDING: Target = Target::AtLeast(95.0);
const PERCENT_WON_IN_THE_WORST_STORM: Target = Target::Within(3.0..=20.0);
const GAP_BETWEEN_WEAPONS: Target = Target::AtMost(20.0);
const MINUTES_FOR_A_WIN: Target = Target::Within(10.0..=14.0);
const LEAD_OF_THE_BEST_POLICY: Target = Target::AtLeast(8.0);
const LEAD_OF_SPENDING: Target = Target::AtLeast(15.0);
const PERCENT_OF_LOSSES_ON_THE_CHART: Target = Target::Within(20.0..=50.0);

/// A bot and the level that it plays against.
struct Pairing {
    skill: Skill,
    level: Level,
    percent_won: Target,
}

const PAIRINGS: [Pairing; 3] = [
    Pairing { skill: NOVICE, level: Level::Deckhand, percent_won: Target::Within(40.0..=60.0) },
    Pairing { skill: AVERAGE, level: Level::Captain, percent_won: Target::Within(35.0..=55.0) },
    Pairing { skill: EXPERT, level: Level::Admiral, percent_won: Target::Within(35.0..=60.0) },
];

pub fn run(report: &mut Report) {
    println!("Voyages won by bots that dare by their hp, in percent of {}", voyages());
    for Pairing { skill, level, percent_won } in PAIRINGS {
        let season = if skill == AVERAGE {
            Season::usual()
        } else {
            &Season::sail(skill, level, Policy::daring(None))
        };
        let won = season.percent_won();
        let line = format!("  Fair: the {} bot wins {won:.1}% against the {level}", skill.name);
        report.check(&line, won.value, &percent_won);
        if skill == NOVICE {
            let firsts = season.logs.iter().filter_map(|log| log.fights.first());
            let lived = Mean::percent(firsts.map(|fight| fight.is_won));
            let line = format!("    It lives through the first boarding in {lived:.1}%");
            report.check(&line, lived.value, &PERCENT_THROUGH_THE_FIRST_BOARDING);
        }
        check_weapons(report, season);
        print_the_race(season);
        print_dangers(season);
        if skill == AVERAGE {
            check_dares(report, season);
            check_the_chart(report, season);
            print_length(season);
        }
    }
    check_the_ends_of_the_scale(report);
}

fn check_the_ends_of_the_scale(report: &mut Report) {
    let percent_won = |skill, level, outfit: Outfit| {
        Season::brief(skill, Policy::daring(None), |seed| fit_out(seed, level, outfit.clone()))
            .percent_won()
    };
    let won =
        percent_won(EXPERT, Level::Admiral, Outfit { storm: Storm::WORST, ..Outfit::default() });
    let line =
        format!("  Fair: the expert bot wins {won:.1}% against the Admiral in the tenth storm");
    report.check(&line, won.value, &PERCENT_WON_IN_THE_WORST_STORM);

    let won = percent_won(
        NOVICE,
        Level::Deckhand,
        Outfit { locked: Save::default().locked(), ..Outfit::default() },
    );
    let line =
        format!("  With nothing unlocked, the novice bot wins {won:.1}% against the Deckhand");
    print_guidance(&line, won.value, &PAIRINGS[0].percent_won);
}

fn check_weapons(report: &mut Report, season: &Season) {
    let mut wins = Vec::new();
    let mut broken = Vec::new();
    for weapon in [WeaponKind::Sword, WeaponKind::Axe, WeaponKind::Staff] {
        let logs = season.logs.iter().filter(|log| log.voyage.warrior().weapon().kind() == weapon);
        wins.push(Mean::percent(logs.clone().map(Log::is_won)).value);
        broken.push(Mean::percent(logs.map(|log| log.voyage.deeds().contains(&Deed::Broke))).value);
    }
    let gap = highest(&wins) - lowest(&wins);
    let line = format!(
        "    Sword, Axe and Staff break in {broken:.0?} and win {wins:.0?}, within {gap:.1} points"
    );
    report.check(&line, gap, &GAP_BETWEEN_WEAPONS);
}

fn share_of_losses(season: &Season, ending: Ending) -> Mean {
    let losses = season.logs.iter().filter(|log| !log.is_won());
    Mean::percent(losses.map(|log| log.voyage.ending() == Some(ending)))
}

fn print_the_race(season: &Season) {
    let [chart, boarding, boss, raid] =
        [Ending::Sunk, Ending::Slain, Ending::Crushed, Ending::Overrun]
            .map(|ending| share_of_losses(season, ending).value);
    println!(
        "    Of its losses, {boarding:.0}% are in a boarding, {boss:.0}% to the boss, {raid:.0}% in a raid \
         and {chart:.0}% on the chart"
    );
    let mean = |ending, value: fn(&Log) -> u32| {
        let logs = season.logs.iter().filter(|log| log.voyage.ending() == Some(ending));
        Mean::of(&logs.map(|log| f64::from(value(log))).collect::<Vec<_>>()).value
    };
    println!(
        "    A win has {:.0} turns on the chart and {:.1} charges spent; a rival that wins takes {:.0} turns",
        mean(Ending::Victory, |log| log.turns),
        mean(Ending::Victory, |log| log.charges_spent),
        mean(Ending::Sunk, |log| log.turns),
    );
}

fn print_dangers(season: &Season) {
    print!("    Fights won by the danger shown:");
    for danger in [Danger::Easy, Danger::Fair, Danger::Risky, Danger::Deadly] {
        let mut outcomes = Vec::new();
        for fight in season.logs.iter().flat_map(|log| &log.fights) {
            let start = &fight.at_the_start;
            if Odds::with_relics(start.warrior(), start.encounter(), &start.kit().relics).danger()
                == danger
            {
                outcomes.push(fight.is_won);
            }
        }
        let won = outcomes.iter().filter(|&&is_won| is_won).count();
        print!(" {danger} {}% of {},", 100 * won / outcomes.len().max(1), outcomes.len());
    }
    println!();
}

fn check_dares(report: &mut Report, by_hp: &Season) {
    let fixed: Vec<Season> = (0..=MOST_DARES)
        .map(|dares| Season::sail(AVERAGE, Level::Captain, Policy::daring(Some(dares))))
        .collect();
    let early = Season::sail(
        AVERAGE,
        Level::Captain,
        Policy { late_caution: 2, ..Policy::daring(Some(2)) },
    );
    let wins: Vec<f64> = fixed.iter().map(|season| season.percent_won().value).collect();
    let better = |one: &&Season, other: &&Season| {
        one.percent_won().value.total_cmp(&other.percent_won().value)
    };
    let best = fixed.iter().chain([by_hp, &early]).max_by(better).unwrap();
    let extreme = [&fixed[0], &fixed[MOST_DARES]].into_iter().max_by(better).unwrap();
    let lead = best.lead_over(extreme);
    let line = format!(
        "  Dares matter: with 0 to {MOST_DARES} dares it wins {wins:.0?}, and with 2 early and none late {:.0}; \
         the best policy leads none and all by {lead:.1} points",
        early.percent_won().value
    );
    report.check(&line, lead.value, &LEAD_OF_THE_BEST_POLICY);
}

fn check_the_chart(report: &mut Report, spending: &Season) {
    let share = share_of_losses(spending, Ending::Sunk);
    let line = format!("  The chart matters: it causes {share:.1}% of the losses");
    report.check(&line, share.value, &PERCENT_OF_LOSSES_ON_THE_CHART);
    let never = Policy { spends: false, ..Policy::daring(None) };
    let hoarding = Season::brief(AVERAGE, never, |seed| set_sail(seed, Level::Captain));
    let lead = spending.lead_over(&hoarding);
    let line = format!("    Spending charges leads never spending by {lead:.1} points");
    report.check(&line, lead.value, &LEAD_OF_SPENDING);
}

fn print_length(season: &Season) {
    let wins = season.logs.iter().filter(|log| log.is_won());
    let minutes: Vec<f64> = wins.map(minutes_for_a_person).collect();
    let minutes = Mean::of(&minutes);
    print_guidance(
        &format!("    A win takes {minutes:.1} minutes"),
        minutes.value,
        &MINUTES_FOR_A_WIN,
    );
}

fn minutes_for_a_person(log: &Log) -> f64 {
    let fighting: f64 = log.fights.iter().map(|fight| fight.seconds).sum();
    // Each hold has a forge after it, and the boss a choice of pet before it.
    let menus = 2.0 * HOLDS as f64 + 1.0 + f64::from(log.meetings);
    let seconds = SECONDS_TO_SET_UP
        + SECONDS_AN_EXCHANGE * f64::from(log.turns)
        + SECONDS_A_CHARGE * f64::from(log.charges_spent)
        + SECONDS_A_TAMING * HOLDS as f64
        + SECONDS_A_MENU * menus
        + SECONDS_A_CHEST * log.voyage.relics().held().len() as f64
        + SECONDS_A_RAID * f64::from(log.raids)
        + fighting;
    seconds / 60.0
}
