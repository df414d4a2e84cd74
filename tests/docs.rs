//! The docs' tables for the Voyage are the game's own.

use sink_or_swarm::rules::arena::Crew;
use sink_or_swarm::rules::battleship::Level;
use sink_or_swarm::rules::captain::Captain;
use sink_or_swarm::rules::relic::{Family, Relic};
use sink_or_swarm::rules::unlock::{Goal, UNLOCKS};
use sink_or_swarm::rules::voyage::offers::{Difficulty, abilities_needed, chest, crew, difficulty};
use sink_or_swarm::rules::voyage::{HOLDS, Hardship};
use strum::{IntoEnumIterator, VariantArray};

#[track_caller]
fn assert_holds(page: &str, rows: &str) {
    let text = std::fs::read_to_string(page).unwrap();
    assert!(text.contains(&format!("---|\n{rows}\n")), "{page} should have the table:\n{rows}");
}

#[test]
fn the_relics() {
    let mut bonuses = String::new();
    for &family in Family::VARIANTS {
        bonuses += &format!("| {family} | {} |\n", family.bonus());
        let mut rows = String::new();
        for relic in Relic::VARIANTS.iter().filter(|relic| relic.family() == family) {
            let curse = relic.curse().map(|curse| format!(". **Cursed**: {curse}"));
            rows += &format!("| {relic} | {}{} |\n", relic.line(), curse.unwrap_or_default());
        }
        assert_holds("docs/relics.md", &rows);
    }
    assert_holds("docs/relics.md", &bonuses);
}

#[test]
fn the_captains() {
    let row = |captain: &Captain| format!("| {captain} | {} |\n", captain.rule());
    assert_holds("docs/voyage.md", &Captain::VARIANTS.iter().map(row).collect::<String>());
}

#[test]
fn the_storms() {
    let mut rows = String::new();
    for (place, hardship) in Hardship::VARIANTS.iter().enumerate() {
        rows += &format!("| {} | {hardship} | {} |\n", place + 1, hardship.rule());
    }
    assert_holds("docs/voyage.md", &rows);
}

#[test]
fn the_unlocks() {
    let mut rows = String::new();
    for unlock in UNLOCKS {
        let feat = if let Goal::Feat(feat) = unlock.goal { feat.title() } else { "" };
        rows += &format!("| {} | {feat} | {} |\n", unlock.goal, unlock.names());
    }
    assert_holds("docs/voyage.md", &rows);
}

#[test]
fn the_levels() {
    let mut rows = String::new();
    for level in Level::iter() {
        let Difficulty { ferocity, raid_pressure, fuse } = difficulty(level);
        rows += &format!("| {level} | {ferocity}% | {raid_pressure} s | {fuse} |\n");
    }
    assert_holds("docs/voyage.md", &rows);
}

#[test]
fn the_boardings() {
    let mut rows = String::new();
    for boarding in 1..=HOLDS {
        let Crew { mates, packs, runts_in_a_pack, toughness, brawn, is_mixed, .. } =
            crew(boarding, 0);
        rows += &format!(
            "| {boarding} | {} | {mates} | {}{} | {runts_in_a_pack} | {toughness}% | {}% | {} |\n",
            abilities_needed(boarding),
            packs * runts_in_a_pack,
            if is_mixed { ", some of other bases" } else { "" },
            toughness * (100 + brawn) / 100,
            chest(boarding),
        );
    }
    assert_holds("docs/voyage.md", &rows);
}
