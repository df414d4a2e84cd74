//! A weapon's values and a repair's odds, on paper.

use super::sheet::bonus_color;
use crate::rules::warrior::{Condition, Repair, Stat, Weapon};
use crate::screens::Ui;
use crate::screens::art::weapon::condition_color;
use crate::ui::theme::*;
use crate::ui::{Layout, Sprite};
use macroquad::math::{Rect, vec2};

fn range(damage: std::ops::RangeInclusive<u32>) -> String {
    if damage.start() == damage.end() {
        damage.start().to_string()
    } else {
        format!("{}-{}", damage.start(), damage.end())
    }
}

/// `now`, and what it would become if that differs.
fn change(now: String, then: String) -> String {
    if now == then { now } else { format!("{now} » {then}") }
}

/// `preview` is the weapon as the enchantment in question would leave it.
pub fn weapon(ui: &mut Ui, mut room: Rect, weapon: &Weapon, preview: Option<&Weapon>) {
    let (view, next) = (ui.view(), preview.unwrap_or(weapon));
    preview.into_iter().for_each(|preview| ui.describe(format!("Preview: {preview}"), room));
    let mut title = room.cut_top(view.pick(34.0, 26.0), 4.0);
    let (damage, style) =
        (change(range(weapon.rolls()), range(next.rolls())), TITLE.sized(view.pick(28.0, 22.0)));
    let numbers = title.cut_right(ui.canvas.text_width(&damage, style) + 1.0, 6.0);
    ui.canvas.text(
        &damage,
        numbers,
        style.color(if weapon.rolls() == next.rolls() { WAX } else { KELP }),
    );
    ui.canvas.text("Damage", title.cut_right(56.0, 6.0), SMALL.color(SEPIA).right());
    ui.describe(format!("Damage: {}", range(weapon.damage())), numbers);
    ui.canvas.text(&weapon.full_name(), title, style);
    ui.describe(format!("Weapon: {}", weapon.full_name()), title);

    let mut wear = room.cut_bottom(view.pick(40.0, 34.0), 5.0);
    for (stat, mut chip) in Stat::ALL.into_iter().zip(room.columns::<4>(5.0)) {
        let (now, then) = (weapon.bonus()[stat], next.bonus()[stat]);
        ui.canvas.rounded(chip, 9.0, if now == then { TAN } else { LIME.with_alpha(0.55) });
        ui.describe(format!("Bonus to {}: {now:+}", stat.to_string().to_lowercase()), chip);
        let below = (!view.compact).then(|| chip.cut_bottom(20.0, -3.0));
        let mut row = chip.inset(view.pick(5.0, 3.0), 0.0);
        let icon = row.cut_left(view.pick(24.0, 20.0), 0.0);
        ui.canvas.draw(stat.icon().at(icon.center()).wide(icon.w));
        let label = below.unwrap_or_else(|| row.cut_bottom(17.0, -3.0));
        ui.canvas.text(&stat.to_string(), label, SMALL.sized(view.pick(14.0, 12.0)).centered());
        ui.canvas.text(
            &change(format!("{now:+}"), format!("{then:+}")),
            row,
            LABEL.sized(view.pick(20.0, 18.0)).color(bonus_color(then)).centered(),
        );
    }

    let [label, value] = wear.cut_right(92.0, 12.0).rows(0.0);
    ui.canvas.text("Breakability", label, SMALL.color(SEPIA).centered());
    let breakability = change(weapon.breakability().to_string(), next.breakability().to_string());
    ui.canvas.text(&breakability, value, LABEL.sized(20.0).centered());
    ui.describe(format!("Breakability: {}", weapon.breakability()), label);

    let (condition, rolls) = (weapon.condition(), weapon.rolls());
    ui.describe(format!("Condition: {condition}"), wear);
    let bar = wear.cut_bottom(wear.h / 2.0, 0.0);
    ui.meter(bar, f32::from(condition.percent()) / 100.0, condition_color(condition));
    for band in Condition::BANDS {
        ui.canvas
            .fill(Rect::around(bar.at(f32::from(band) / 100.0, 0.5), vec2(2.0, bar.h - 2.0)), INK);
    }
    ui.canvas.text("Condition", wear.cut_left(72.0, 0.0), SMALL.color(SEPIA));
    ui.canvas.text(
        &change(condition.to_string(), next.condition().to_string()),
        wear.cut_right(62.0, 0.0),
        SMALL.right(),
    );
    if rolls != weapon.damage() {
        ui.canvas.text(&format!("worn from {}", range(weapon.damage())), wear, SMALL.color(WAX));
        ui.describe(format!("rolls {}", range(rolls)), wear);
    }
}

/// The odds as a bar and a key. After a repair, `outcome` is marked and told.
pub fn repair_odds(ui: &mut Ui, mut room: Rect, outcome: Option<&(Repair, String)>) {
    let title = room.cut_top(24.0, 4.0);
    match outcome {
        Some((Repair::Restored | Repair::Better, words)) => {
            ui.text(words, title, LABEL.sized(20.0).color(KELP))
        }
        Some((_, words)) => ui.text(words, title, LABEL.sized(20.0).color(WAX)),
        None => ui.heading("Odds of a repair", title, LABEL.sized(20.0)),
    }
    let bar = room.cut_top(20.0, 4.0);
    ui.canvas.rounded(bar, 5.0, INK);
    let mut rest = bar.inset(2.5, 2.5);
    let whole = rest.w + 2.0;
    for (index, ((repair, percent), color)) in
        Repair::ODDS.into_iter().zip([TEAL, LIME, ORANGE, RED]).enumerate()
    {
        let part = rest.cut_left(whole * percent as f32 / 100.0 - 2.0, 2.0);
        ui.canvas.fill(part, color);
        if outcome.is_some_and(|outcome| outcome.0 == repair) {
            ui.badge(part.center(), Sprite::GlyphDice, PAPER);
        }
        let mut key = room.cell(2, 2, 0.0, index);
        let dot = key.cut_left(14.0, 5.0).center();
        ui.canvas.disc(dot, 7.0, INK);
        ui.canvas.disc(dot, 5.0, color);
        let meaning = ["as new", "up 1-20", "down 1-20", "destroyed"][index];
        ui.text(&format!("{percent}% {meaning}"), key, SMALL);
    }
}
