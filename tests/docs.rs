//! The docs' tables of relics, captains, storms and unlocks are the game's own.

use sink_or_swarm::rules::captain::Captain;
use sink_or_swarm::rules::relic::{Family, Relic};
use sink_or_swarm::rules::unlock::{Goal, UNLOCKS};
use sink_or_swarm::rules::voyage::Hardship;
use strum::VariantArray;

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
