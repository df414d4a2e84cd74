//! A weapon's values and a repair's odds, on paper.

use super::parts::condition_meter;
use crate::audio::Sound;
use crate::rules::warrior::{Condition, Repair, Stat, Weapon};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Geometry, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use std::cmp::Ordering;
use std::ops::RangeInclusive;
use strum::IntoEnumIterator;

/// How a repair went.
pub struct RepairNews {
    pub outcome: Repair,
    pub words: String,
    pub sound: Sound,
}

impl RepairNews {
    /// For a repair that found `weapon` in the condition `before`.
    pub fn new(outcome: Repair, before: Condition, weapon: &Weapon) -> RepairNews {
        let sound = match outcome {
            _ if weapon.is_broken() => Sound::Shatter,
            Repair::Worse => Sound::Thud,
            _ => Sound::Clang,
        };
        let after = weapon.condition();
        let verdict = if after == before { "No luck".into() } else { outcome.to_string() };
        RepairNews { outcome, words: format!("{verdict}: condition {before} to {after}"), sound }
    }
}

pub fn bonus_color(bonus: i32) -> Color {
    match bonus.cmp(&0) {
        Ordering::Less => WAX,
        Ordering::Equal => SEPIA,
        Ordering::Greater => KELP,
    }
}

fn range(damage: RangeInclusive<u32>) -> String {
    let (low, high) = damage.into_inner();
    if low == high { low.to_string() } else { format!("{low}-{high}") }
}

/// `now`, and what it would become if that differs.
fn change(now: impl ToString, then: impl ToString) -> String {
    let now = now.to_string();
    let then = then.to_string();
    if now == then { now } else { format!("{now} » {then}") }
}

/// `preview` is the weapon as the enchantment in question would leave it.
pub fn block<'a>(weapon: &Weapon, preview: Option<&Weapon>) -> Block<'a> {
    let next = preview.unwrap_or(weapon);
    let card = column(CLOSE)
        .with(name_and_damage(weapon, next))
        .with(even_row(HAIR).with_all(Stat::iter().map(|stat| bonus(stat, weapon, next))))
        .with(wear(weapon, next))
        .panel();
    match preview {
        Some(preview) => card.described(format!("Preview: {preview}")),
        None => card,
    }
}

fn name_and_damage<'a>(weapon: &Weapon, next: &Weapon) -> Block<'a> {
    let color = if weapon.rolls() == next.rolls() { WAX } else { KELP };
    let damage = label(change(range(weapon.rolls()), range(next.rolls())), HEADING.color(color));
    let name = weapon.full_name();
    wrapping_row(CLOSE)
        .with(label(&name, HEADING).described(format!("Weapon: {name}")).grow())
        .with(
            row(CLOSE)
                .with(label("Damage", SMALL.color(SEPIA)))
                .with(damage)
                .described(format!("Damage: {}", range(weapon.damage()))),
        )
}

fn bonus<'a>(stat: Stat, weapon: &Weapon, next: &Weapon) -> Block<'a> {
    let now = weapon.bonus()[stat];
    let then = next.bonus()[stat];
    let value =
        label(change(format!("{now:+}"), format!("{then:+}")), CAPTION.color(bonus_color(then)));
    let top = row(HAIR).centered().with_if(now == then, icon(stat.icon(), SMALL_ICON)).with(value);
    column(NO_GAP)
        .with(top.at_least_high(SMALL_ICON))
        .with(label(stat.to_string(), SMALL.centered()))
        .plate(if now == then { TAN } else { LIME.with_alpha(0.55) })
        .padded(HAIR, HAIR)
        .described(format!("Bonus to {}: {now:+}", stat.to_string().to_lowercase()))
}

fn wear<'a>(weapon: &Weapon, next: &Weapon) -> Block<'a> {
    let mut name = readout("Condition", SMALL.color(SEPIA));
    if weapon.rolls() != weapon.damage() {
        name = readout(format!("Worn from {}", range(weapon.damage())), SMALL.color(WAX))
            .described(format!("rolls {}", range(weapon.rolls())));
    }
    let bar = condition_meter(weapon).over(|ui, bar| {
        for band in Condition::BANDS {
            let mark = bar.at(f32::from(band) / 100.0, 0.5);
            ui.canvas.fill(Rect::around(mark, vec2(2.0, bar.h - 2.0)), INK);
        }
    });
    let condition = column(HAIR)
        .centered()
        .with(
            row(CLOSE)
                .with(name.grow())
                .with(label(change(weapon.condition(), next.condition()), SMALL)),
        )
        .with(bar)
        .described(format!("Condition: {}", weapon.condition()));
    let breakability = column(NO_GAP)
        .with(label("Breakability", SMALL.color(SEPIA).centered()))
        .with(label(change(weapon.breakability(), next.breakability()), CAPTION.centered()))
        .described(format!("Breakability: {}", weapon.breakability()));
    row(APART).with(condition.grow()).with(breakability)
}

/// Its colour in the bar of odds, and what it does to the weapon.
fn key_to(repair: Repair) -> (Color, &'static str) {
    match repair {
        Repair::Restored => (TEAL, "as new"),
        Repair::Better => (LIME, "up 1-20"),
        Repair::Worse => (ORANGE, "down 1-20"),
        Repair::Destroyed => (RED, "destroyed"),
    }
}

/// The odds as a bar and a key. After a repair, how it went is marked and told.
pub fn repair_odds<'a>(news: Option<&RepairNews>) -> Block<'a> {
    let outcome = news.map(|news| news.outcome);
    let title = match news {
        Some(news) => {
            let is_good = matches!(news.outcome, Repair::Restored | Repair::Better);
            text(&news.words, CAPTION.color(if is_good { KELP } else { WAX }))
        }
        None => heading("Odds of a repair", CAPTION),
    };
    let bar = picture(move |canvas, bar| {
        canvas.rounded(bar, 5.0, INK);
        let mut rest = bar.inset(2.5, 2.5);
        let whole = rest.w + 2.0;
        for (repair, percent) in Repair::ODDS {
            let part = rest.cut_left(whole * percent as f32 / 100.0 - 2.0, 2.0);
            let (color, _) = key_to(repair);
            canvas.fill(part, color);
            if outcome == Some(repair) {
                canvas.badge(part.center(), 13.0, Sprite::GlyphDice, PAPER);
            }
        }
    });
    let keys = Repair::ODDS.map(|(repair, percent)| {
        let (color, meaning) = key_to(repair);
        let dot = square(Length::always(14.0), move |canvas, rect| {
            canvas.disc(rect.center(), 7.0, INK);
            canvas.disc(rect.center(), 5.0, color);
        });
        let words = format!("{percent}% {meaning}");
        row(HAIR).with(dot).with(label(&words, SMALL)).described(words)
    });
    column(CLOSE)
        .centered()
        .with(title)
        .with(bar.at_least_high(SMALL_ICON))
        .with(table(2, HAIR, keys))
}
