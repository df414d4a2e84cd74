//! Whether the Voyage's fights are swarms that leave no waiting, and need playing.

use crate::bots::mindless::Mindless;
use crate::bots::voyager::Policy;
use crate::bots::{AVERAGE, Bot};
use crate::report::{Report, Target};
use crate::season::{FightLog, LONGEST_FIGHT, Season, seconds_of, voyages};
use crate::statistics::{Mean, median, trials};
use serde_json::json;
use sink_or_swarm::rules::arena::{BossKind, Encounter, Fight};
use sink_or_swarm::rules::battleship::Level;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::voyage::HOLDS;
use sink_or_swarm::rules::warrior::{Points, Warrior};
use strum::VariantArray;

const ON_DECK_IN_THE_FIRST: Target = Target::AtLeast(10.0);
const ON_DECK_IN_THE_FOURTH: Target = Target::AtLeast(30.0);
const PERCENT_EMPTY: Target = Target::Under(5.0);
const SECONDS_OF_A_BOARDING: Target = Target::Within(35.0..=70.0);
const SECONDS_OF_A_BOSS: Target = Target::Within(60.0..=90.0);
const PERCENT_SOONER: Target = Target::AtLeast(25.0);
const PERCENT_WON_MINDLESSLY: Target = Target::Under(5.0);
/// So that both fights of a pair are seen to their end.
const AMPLE_HP: u32 = 10_000;

pub fn run(report: &mut Report) {
    println!("The fights that the average bot wins against the Captain, in {} Voyages", voyages());
    let season = Season::usual();
    check_the_swarm(report, season);
    check_the_lengths(report, season);
    check_twice_the_damage(report, season);
    for mindless in [Mindless::StandingStill, Mindless::WalkingASquare] {
        let policy = Policy { mindless: Some(mindless), ..Policy::daring(Some(0)) };
        let season = Season::sail(AVERAGE, Level::Deckhand, policy);
        let won = season.percent_won();
        let line = format!(
            "  Play matters: {mindless} with automatic aim wins {won:.1}% against the Deckhand"
        );
        report.check(&line, won.value, &PERCENT_WON_MINDLESSLY);
    }
}

fn boardings(season: &Season) -> impl Iterator<Item = &FightLog> {
    (0..HOLDS).flat_map(|place| season.fights_won(place))
}

fn check_the_swarm(report: &mut Report, season: &Season) {
    for (place, target) in [(0, ON_DECK_IN_THE_FIRST), (HOLDS - 1, ON_DECK_IN_THE_FOURTH)] {
        let counts = season.fights_won(place).flat_map(|fight| &fight.counts_on_deck);
        let count = median(counts.copied().map(f64::from).collect());
        let line = format!("  Swarm: boarding {} has a median of {count} foes on deck", place + 1);
        report.check(&line, count, &target);
    }
    let mut shares = Vec::new();
    for fight in boardings(season) {
        shares.push(Mean::percent(fight.counts_on_deck.iter().map(|&count| count == 0)).value);
    }
    let empty = Mean::of(&shares);
    let line = format!("  Swarm: after the first pack the deck is empty for {empty}% of a fight");
    report.check(&line, empty.value, &PERCENT_EMPTY);
}

fn mean_seconds<'a>(fights: impl Iterator<Item = &'a FightLog>) -> Mean {
    let seconds: Vec<f64> = fights.map(|fight| fight.seconds).collect();
    Mean::of(&seconds)
}

fn check_the_lengths(report: &mut Report, season: &Season) {
    for place in 0..HOLDS {
        let seconds = mean_seconds(season.fights_won(place));
        let line = format!("  No waiting: boarding {} lasts {seconds:.1} s", place + 1);
        report.check(&line, seconds.value, &SECONDS_OF_A_BOARDING);
    }
    for &boss in BossKind::VARIANTS {
        let fights = season.fights_won(HOLDS);
        let seconds =
            mean_seconds(fights.filter(|fight| fight.at_the_start.encounter().boss == Some(boss)));
        report.check(&format!("  {boss} lasts {seconds:.1} s"), seconds.value, &SECONDS_OF_A_BOSS);
    }
}

/// Each boarding is fought twice more from its start, with the relics held then. Blows, pets and
/// relics all deal damage, so it is doubled by halving the foes' hp.
fn check_twice_the_damage(report: &mut Report, season: &Season) {
    let starts: Vec<&Fight> = boardings(season).map(|fight| &fight.at_the_start).collect();
    let savings = trials(starts.len() as u64, |Seed(place)| {
        let start = starts[place as usize];
        let toughness = start.encounter().toughness;
        100.0 * (1.0 - seconds_to_win(start, toughness / 2) / seconds_to_win(start, toughness))
    });
    let sooner = Mean::of(&savings);
    let line = format!("  No waiting: twice the damage ends a boarding {sooner:.1}% sooner");
    report.check(&line, sooner.value, &PERCENT_SOONER);
}

fn seconds_to_win(start: &Fight, toughness: u32) -> f64 {
    let mut stored = json!(start.warrior());
    stored["hp"] = json!(AMPLE_HP);
    stored["max_hp"] = json!(AMPLE_HP);
    let warrior: Warrior = serde_json::from_value(stored).unwrap();

    let encounter = Encounter { toughness, ..start.encounter().clone() };
    let mut fight =
        Fight::new(start.seed(), warrior, Points::Drawn, encounter).with_kit(start.kit().clone());
    let mut bot = Bot::new(AVERAGE, start.seed());
    while fight.outcome().is_none() && seconds_of(&fight) < LONGEST_FIGHT {
        fight.tick(bot.fight(&fight));
    }
    seconds_of(&fight)
}
