//! The Voyage's balance, as bots find it, against the numbered criteria of docs/voyage.md.
//! `VOYAGES=200` gives a quicker, rougher run.

use crate::bots::voyager::{Policy, Voyager, set_sail};
use crate::bots::{AVERAGE, EXPERT, NOVICE, Skill};
use crate::report::{Report, Target, print_guidance};
use crate::statistics::{Mean, highest, lowest, percent, trials};
use sink_or_swarm::rules::battleship::{Level, Side};
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::field::TICKS_PER_SECOND;
use sink_or_swarm::rules::monster::{Ability, Base};
use sink_or_swarm::rules::voyage::{Deed, Ending, Offer, Voyage};
use sink_or_swarm::rules::warrior::WeaponKind;

const USUAL_VOYAGES: u64 = 1000;
/// With fewer, chance would swamp the small differences that the guidance is about.
const VOYAGES_FOR_GUIDANCE: u64 = 500;
/// The dares in each boarding that are tried. So is daring by hp.
const FIXED_DARES: [usize; 5] = [0, 1, 2, 3, 5];
const HP_IN_A_HEART: f64 = 10.0;

// How long a person takes over what a bot does at once.
const SECONDS_TO_SET_UP: f64 = 30.0;
const SECONDS_AN_EXCHANGE: f64 = 2.0;
const SECONDS_A_MENU: f64 = 15.0;
/// Five holds and four forges.
const MENUS_IN_A_WIN: f64 = 9.0;

// The targets. The percent won is with each pairing.
const LEAD_OF_THE_BEST_POLICY: Target = Target::AtLeast(10.0);
const GAP_BETWEEN_WEAPONS: Target = Target::AtMost(20.0);
const PERCENT_OF_LOSSES_ON_THE_CHART: Target = Target::Within(30.0..=70.0);
const MINUTES_FOR_A_WIN: Target = Target::Within(8.0..=12.0);
const LEVEL_AT_A_WIN: Target = Target::Within(4.0..=6.0);
const SECONDS_OF_A_BOARDING: Target = Target::Under(150.0);

// The guidance.
const LEAD_OF_A_FAVOURITE: Target = Target::AtMost(0.0);
const LEAD_OF_MIXED_FORGING: Target = Target::AtLeast(10.0);
const PERCENT_THAT_REPAIR: Target = Target::AtLeast(40.0);
const PERCENT_THAT_BREAK_A_WEAPON: Target = Target::Within(10.0..=25.0);
const HEARTS_LOST_IN_A_RAID: Target = Target::Within(0.2..=0.5);

/// A bot and the level that it plays against.
struct Pairing {
    skill: Skill,
    level: Level,
    /// Only a pairing that has this target is judged by the others.
    percent_won: Option<Target>,
}

const PAIRINGS: [Pairing; 6] = [
    Pairing { skill: NOVICE, level: Level::Deckhand, percent_won: Some(Target::AtLeast(50.0)) },
    Pairing { skill: NOVICE, level: Level::Captain, percent_won: None },
    Pairing {
        skill: AVERAGE,
        level: Level::Captain,
        percent_won: Some(Target::Within(35.0..=55.0)),
    },
    Pairing { skill: EXPERT, level: Level::Captain, percent_won: None },
    Pairing { skill: AVERAGE, level: Level::Admiral, percent_won: None },
    Pairing { skill: EXPERT, level: Level::Admiral, percent_won: Some(Target::AtMost(60.0)) },
];

/// A Voyage, and what was noted in its fights.
struct Log {
    voyage: Voyage,
    fight_seconds: f64,
    longest_boarding: f64,
    raids: u32,
    hp_lost_in_raids: u32,
}

/// Many Voyages of one pairing, by one policy.
struct Season {
    policy: Policy,
    logs: Vec<Log>,
}

pub fn run(report: &mut Report) {
    let voyages = voyages_in_a_season();
    println!("Voyages won by bots, in percent of {voyages}, daring {FIXED_DARES:?}, and by hp");
    let mut best_dares_against_the_captain = Vec::new();
    for pairing in &PAIRINGS {
        let fixed = FIXED_DARES.map(|dares| pairing.sail_a_season(Policy::daring(Some(dares))));
        let by_hp = pairing.sail_a_season(Policy::daring(None));
        let [no_dares, .., five_dares] = &fixed;
        let wins = fixed.each_ref().map(Season::percent_won);
        println!(
            "  {} against the {}: {wins:.0?}, and {:.0}; with no dares it takes {:.1} ships",
            pairing.skill.name,
            pairing.level,
            by_hp.percent_won(),
            no_dares.mean_ships_taken()
        );

        let best_fixed = fixed.iter().fold(no_dares, better_of);
        if pairing.level == Level::Captain {
            best_dares_against_the_captain.push(best_fixed.policy.dares.unwrap());
        }

        let Some(target) = &pairing.percent_won else { continue };
        let best = better_of(best_fixed, &by_hp);
        let won = best.percent_won();
        report.check(&format!("    1. The best policy wins {won:.1}%"), won, target);
        let lead = won - f64::max(no_dares.percent_won(), five_dares.percent_won());
        let line = format!("    2. It beats no dares and five by {lead:.1} points");
        report.check(&line, lead, &LEAD_OF_THE_BEST_POLICY);
        check_weapons(report, best);
        check_losses(report, best);
        if pairing.skill == AVERAGE && voyages >= VOYAGES_FOR_GUIDANCE {
            print_guidance_on_favourites(pairing, best);
            print_guidance_on_the_forge(pairing, best);
            print_guidance_on_wear(best);
        }
        check_length(report, best);
    }
    report.check_that(
        &format!("  2. Against the Captain, the best dares are {best_dares_against_the_captain:?}"),
        best_dares_against_the_captain.is_sorted_by(|earlier, later| earlier < later),
        "rising with skill",
    );
}

fn voyages_in_a_season() -> u64 {
    match std::env::var("VOYAGES") {
        Ok(count) => count.parse().expect("VOYAGES must be a whole number"),
        Err(_) => USUAL_VOYAGES,
    }
}

/// A tie goes to the first.
fn better_of<'a>(first: &'a Season, second: &'a Season) -> &'a Season {
    if second.percent_won() > first.percent_won() { second } else { first }
}

fn check_weapons(report: &mut Report, season: &Season) {
    let mut wins = Vec::new();
    for weapon in [WeaponKind::Sword, WeaponKind::Axe, WeaponKind::Staff] {
        let sailed = season.count(|log| log.weapon() == weapon);
        let won = season.count(|log| log.weapon() == weapon && log.is_won());
        wins.push(percent(won, sailed));
    }
    let gap = highest(&wins) - lowest(&wins);
    let line = format!("    3. Sword, Axe and Staff win {wins:.0?}, within {gap:.1} points");
    report.check(&line, gap, &GAP_BETWEEN_WEAPONS);
}

fn check_losses(report: &mut Report, season: &Season) {
    let lost = season.count(|log| !log.is_won());
    let sunk = season.count(|log| log.voyage.ending() == Some(Ending::Sunk));
    let on_the_chart = percent(sunk, lost);
    let line = format!("    3. Of the losses, {on_the_chart:.1}% are on the chart");
    report.check(&line, on_the_chart, &PERCENT_OF_LOSSES_ON_THE_CHART);
}

fn check_length(report: &mut Report, season: &Season) {
    let mut minutes = Vec::new();
    let mut levels = Vec::new();
    let mut longest = 0.0;
    for log in &season.logs {
        if log.is_won() {
            minutes.push(log.minutes());
            levels.push(f64::from(log.voyage.warrior().level()));
        }
        longest = f64::max(longest, log.longest_boarding);
    }
    let minutes = Mean::of(&minutes).value;
    report.check(&format!("    6. A win takes {minutes:.1} minutes"), minutes, &MINUTES_FOR_A_WIN);
    let level = Mean::of(&levels).value;
    report.check(&format!("    6. A win ends at level {level:.2}"), level, &LEVEL_AT_A_WIN);
    let line = format!("    6. The longest boarding lasts {longest} s");
    report.check(&line, longest, &SECONDS_OF_A_BOARDING);
}

fn print_guidance_on_favourites(pairing: &Pairing, best: &Season) {
    let favourites: [fn(&Offer) -> bool; 7] = [
        |offer| *offer == Offer::Base(Base::Alien),
        |offer| *offer == Offer::Base(Base::Beast),
        |offer| *offer == Offer::Base(Base::Undead),
        |offer| *offer == Offer::Ability(Ability::Fire),
        |offer| *offer == Offer::Ability(Ability::Flying),
        |offer| *offer == Offer::Ability(Ability::Lasers),
        |offer| *offer == Offer::Ability(Ability::Poison),
    ];
    let mut wins = Vec::new();
    for favours in favourites {
        let season = pairing.sail_a_season(Policy { favours, ..best.policy });
        wins.push(season.percent_won());
    }
    let lead = highest(&wins) - best.percent_won();
    let line = format!(
        "    4. Favouring each base and ability wins {wins:.0?}, at best {lead:.1} points more"
    );
    print_guidance(&line, lead, &LEAD_OF_A_FAVOURITE);
}

fn print_guidance_on_the_forge(pairing: &Pairing, best: &Season) {
    let healing = pairing.sail_a_season(Policy { heals_at: u32::MAX, ..best.policy }).percent_won();
    let enchanting = pairing.sail_a_season(Policy { heals_at: 0, ..best.policy }).percent_won();
    let lead = best.percent_won() - f64::max(healing, enchanting);
    let line = format!(
        "    4. Always healing wins {healing:.0}% and always enchanting {enchanting:.0}%; \
         a mix leads by {lead:.1} points"
    );
    print_guidance(&line, lead, &LEAD_OF_MIXED_FORGING);
}

fn print_guidance_on_wear(season: &Season) {
    let repaired = season.percent_that(Log::has_tried_a_repair);
    print_guidance(&format!("    5. {repaired:.0}% try a repair"), repaired, &PERCENT_THAT_REPAIR);

    let broke = season.percent_that(|log| log.voyage.deeds().contains(&Deed::Broke));
    let line = format!("    5. {broke:.0}% break a weapon");
    print_guidance(&line, broke, &PERCENT_THAT_BREAK_A_WEAPON);

    let hp_lost: u32 = season.logs.iter().map(|log| log.hp_lost_in_raids).sum();
    let raids: u32 = season.logs.iter().map(|log| log.raids).sum();
    let hearts = f64::from(hp_lost) / HP_IN_A_HEART / f64::from(raids);
    let line = format!("    5. A raid costs {hearts:.2} hearts");
    print_guidance(&line, hearts, &HEARTS_LOST_IN_A_RAID);
}

impl Pairing {
    fn sail_a_season(&self, policy: Policy) -> Season {
        let logs = trials(voyages_in_a_season(), |seed| self.sail(policy, seed));
        Season { policy, logs }
    }

    fn sail(&self, policy: Policy, seed: Seed) -> Log {
        let mut bot = Voyager::new(self.skill, policy, seed);
        let mut log = Log {
            voyage: set_sail(seed, self.level),
            fight_seconds: 0.0,
            longest_boarding: 0.0,
            raids: 0,
            hp_lost_in_raids: 0,
        };
        while log.voyage.ending().is_none() {
            log.play_a_step(&mut bot);
        }
        log
    }
}

impl Season {
    fn count(&self, holds: impl Fn(&Log) -> bool) -> usize {
        self.logs.iter().filter(|log| holds(log)).count()
    }

    fn percent_that(&self, holds: impl Fn(&Log) -> bool) -> f64 {
        percent(self.count(holds), self.logs.len())
    }

    fn percent_won(&self) -> f64 {
        self.percent_that(Log::is_won)
    }

    fn mean_ships_taken(&self) -> f64 {
        let ships: usize = self.logs.iter().map(|log| log.voyage.ships_taken()).sum();
        ships as f64 / self.logs.len() as f64
    }
}

impl Log {
    /// One move, or one second of a fight.
    fn play_a_step(&mut self, bot: &mut Voyager) {
        let Some(fight) = self.voyage.fight_under_way() else {
            bot.step(&mut self.voyage, TICKS_PER_SECOND);
            return;
        };
        let is_raid = fight.monster().is_none();
        let seconds_before = fight.ticks() / TICKS_PER_SECOND;
        let hp_before = self.voyage.warrior().hp();

        bot.step(&mut self.voyage, TICKS_PER_SECOND);
        self.fight_seconds += 1.0;
        if is_raid {
            self.hp_lost_in_raids += hp_before - self.voyage.warrior().hp();
            if self.voyage.fight_under_way().is_none() {
                self.raids += 1;
            }
        } else {
            self.longest_boarding = self.longest_boarding.max(f64::from(seconds_before + 1));
        }
    }

    fn is_won(&self) -> bool {
        self.voyage.ending() == Some(Ending::Victory)
    }

    fn weapon(&self) -> WeaponKind {
        self.voyage.warrior().weapon().kind()
    }

    fn has_tried_a_repair(&self) -> bool {
        self.voyage.deeds().iter().any(|deed| matches!(deed, Deed::Repaired { .. }))
    }

    /// How long a person would have taken over this win.
    fn minutes(&self) -> f64 {
        let game = self.voyage.game().unwrap();
        let exchanges = game.target_grid(Side::Person).shots().len() as f64;
        let seconds = SECONDS_TO_SET_UP
            + SECONDS_AN_EXCHANGE * exchanges
            + SECONDS_A_MENU * MENUS_IN_A_WIN
            + self.fight_seconds;
        seconds / 60.0
    }
}
