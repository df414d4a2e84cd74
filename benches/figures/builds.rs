//! Whether relics and captains make runs that differ, with none that must be had.

use crate::bots::AVERAGE;
use crate::bots::voyager::{Picking, Policy, fit_out, set_sail};
use crate::report::{Report, Target};
use crate::season::{Log, Season, voyages};
use crate::statistics::{Mean, highest, lowest};
use sink_or_swarm::rules::battleship::Level;
use sink_or_swarm::rules::captain::Captain;
use sink_or_swarm::rules::relic::{Family, Relic};
use sink_or_swarm::rules::voyage::Outfit;
use strum::VariantArray;

const PICKS_IN_A_WIN: Target = Target::Within(11.0..=15.0);
const LEAD_OF_A_FAMILY: Target = Target::AtLeast(10.0);
/// Of the runs in which the bot goes for one family, and wakes it.
const PERCENT_WON_BY_A_FAMILY: Target = Target::AtLeast(20.0);
const GAP_BETWEEN_CAPTAINS: Target = Target::AtMost(20.0);
const PERCENT_SHARED: Target = Target::Under(50.0);
const MOST_POINTS_FOR_A_RELIC: f64 = 20.0;
/// A relic has an effect if it acts in so many of the runs. Two only change a number, and always act.
const LEAST_PERCENT_ACTED: f64 = 50.0;
const ALWAYS_AT_WORK: [Relic; 2] = [Relic::FullMoon, Relic::Hourglass];

pub fn run(report: &mut Report) {
    println!("The builds of the average bot against the Captain, in {} Voyages", voyages());
    let usual = Season::usual();
    let wins: Vec<&Log> = usual.logs.iter().filter(|log| log.is_won()).collect();
    let picks: Vec<f64> = wins.iter().map(|log| log.voyage.relics().held().len() as f64).collect();
    let picks = Mean::of(&picks);
    report.check(
        &format!("  Builds matter: a win has {picks:.1} picks"),
        picks.value,
        &PICKS_IN_A_WIN,
    );

    let at_random = Policy { picking: Picking::AtRandom, ..Policy::daring(None) };
    let lead = usual.lead_over(&Season::sail(AVERAGE, Level::Captain, at_random));
    let line = format!(
        "  Builds matter: picking for a family leads picking at random by {lead:.1} points"
    );
    report.check(&line, lead.value, &LEAD_OF_A_FAMILY);
    for &family in Family::VARIANTS {
        let policy = Policy { picking: Picking::For(family), ..Policy::daring(None) };
        let season = Season::brief(AVERAGE, policy, |seed| set_sail(seed, Level::Captain));
        let is_a_win_with_it = |log: &Log| log.is_won() && log.voyage.relics().is_awake(family);
        let won = Mean::percent(season.logs.iter().map(is_a_win_with_it));
        let line = format!("    Picking for {family}, it wins {won:.1}% with that awake");
        report.check(&line, won.value, &PERCENT_WON_BY_A_FAMILY);
    }
    check_captains(report);
    check_variety(report, &wins);
}

fn check_captains(report: &mut Report) {
    let mut wins = vec![Season::usual().percent_won().value];
    for &captain in &Captain::VARIANTS[1..] {
        let launch = |seed| fit_out(seed, Level::Captain, Outfit { captain, ..Outfit::default() });
        wins.push(Season::brief(AVERAGE, Policy::daring(None), launch).percent_won().value);
    }
    let gap = highest(&wins) - lowest(&wins);
    let line =
        format!("  No must-have: {:?} win {wins:.0?}, within {gap:.1} points", Captain::VARIANTS);
    report.check(&line, gap, &GAP_BETWEEN_CAPTAINS);
}

/// Wins have most relics, and so share most.
fn check_variety(report: &mut Report, wins: &[&Log]) {
    let mut shares = Vec::new();
    for pair in wins.chunks_exact(2) {
        let held = pair[0].voyage.relics().held();
        shares.push(
            Mean::percent(held.iter().map(|&relic| pair[1].voyage.relics().has(relic))).value,
        );
    }
    let shared = Mean::of(&shares);
    let line = format!("  Variety: two wins share {shared:.1}% of their relics");
    report.check(&line, shared.value, &PERCENT_SHARED);
}

pub fn run_each_relic(report: &mut Report) {
    let count = voyages() * 2 / 3;
    println!("What a relic given at the start adds to the average bot's wins, in {count} Voyages");
    let usual = Season::usual();
    for &relic in Relic::VARIANTS {
        let season = Season::of(count, AVERAGE, Policy::daring(None), |seed| {
            let mut voyage = set_sail(seed, Level::Captain);
            voyage.gain(relic);
            voyage
        });
        let lead = season.lead_over(usual);
        let has_acted =
            |log: &Log| ALWAYS_AT_WORK.contains(&relic) || log.relics_at_work.has(relic);
        let acted = Mean::percent(season.logs.iter().map(has_acted)).value;
        let line =
            format!("  {:14} {lead:.1} points, and acts in {acted:.0}% of runs", relic.to_string());
        let is_met = lead.value <= MOST_POINTS_FOR_A_RELIC && acted >= LEAST_PERCENT_ACTED;
        report.check_that(&line, is_met, "at most 20 points, and at least 50%");
    }
}
