//! The warrior's sheet: who they are, their hp and experience, and their stats.

use super::bench::{Bench, BenchAction, USUAL_HEALING};
use crate::platform::Typing;
use crate::rules::warrior::{Points, Stat, Warrior};
use crate::save::Save;
use crate::shell::count;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Geometry, Sprite, Switch, TextBox, View};
use crate::views::art::crew;
use crate::views::parts::health;
use crate::views::weapon_card::bonus_color;
use macroquad::color::Color;
use macroquad::math::Rect;
use strum::IntoEnumIterator;

const LIKENESS_WIDTH: Length = Length::new(104.0, 84.0, 70.0);
const NUMBER_WIDTH: Length = Length::new(56.0, 60.0, 60.0);
const AMOUNT_WIDTH: Length = Length::always(66.0);

/// The captain, or a grave.
pub fn draw_likeness(canvas: &mut Canvas, window: Rect, warrior: &Warrior, save: &Save) {
    if warrior.is_dead() {
        canvas.draw(Sprite::Grave.within(window.inset(8.0, 8.0)));
    } else {
        crew::captain(canvas, save.settings.captain.sprite().within(window.inset(4.0, 4.0)), 0.0);
    }
}

pub fn likeness<'a>(warrior: &'a Warrior, save: &'a Save) -> Block<'a> {
    picture(|canvas, window| {
        canvas.rounded(window, 10.0, NAVY);
        draw_likeness(canvas, window, warrior, save);
    })
}

pub fn life<'a>(warrior: &'a Warrior, bench: &'a Bench, save: &'a Save) -> Block<'a> {
    let can_heal = !warrior.is_dead() && warrior.hp() < warrior.max_hp();
    let amount = TextBox {
        name: "Hp to heal",
        value: &bench.amount,
        placeholder: USUAL_HEALING,
        typing: Typing::Number,
    };
    let healing = row(CLOSE)
        .with(amount.block(BenchAction::Amount).wide(AMOUNT_WIDTH))
        .with(Button::new("Heal", BenchAction::Heal).enabled(can_heal).low().grow())
        .with(
            Button::new("Heal fully", BenchAction::HealFully).enabled(can_heal).low().grow_by(1.6),
        );
    let identity = row(APART)
        .with(likeness(warrior, save).at_least_wide(LIKENESS_WIDTH).grow_by(2.0))
        .with(identity(warrior).grow_by(3.0));
    column(CLOSE)
        .with(identity.grow())
        .with(gauge(
            "Experience",
            warrior.experience(),
            warrior.next_mark(),
            warrior.progress(),
            VIOLET,
        ))
        .with(gauge("Hp", warrior.hp(), warrior.max_hp().into(), health(warrior), RED))
        .with(healing)
}

fn identity<'a>(warrior: &Warrior) -> Block<'a> {
    let mut class = warrior.class().to_string();
    if !warrior.sex().trim().is_empty() {
        class += &format!(", {}", warrior.sex().trim());
    }
    if warrior.is_dead() {
        class += ", dead";
    }
    let level = warrior.level();
    let plate = label(format!("Level {level}"), CAPTION.color(BRASS))
        .plate(INK)
        .described(format!("Level: {level}"));
    column(HAIR)
        .centered()
        .with(heading(warrior.name().spoken(), HEADING))
        .with(caption(&class, NOTE.color(SEPIA)).described(format!("Class: {class}")))
        .with(row(NO_GAP).with(plate))
}

fn gauge<'a>(name: &str, value: u32, most: u64, part: f32, color: Color) -> Block<'a> {
    let words = wrapping_row(CLOSE)
        .with(label(name, SMALL.color(SEPIA)).grow())
        .with(label(format!("{value} / {most}"), SMALL));
    column(NO_GAP)
        .with(words)
        .with(meter(part, color))
        .described(format!("{name}: {value} (of {most})"))
}

pub fn stats<'a>(warrior: &Warrior, points: Points, view: View) -> Block<'a> {
    let waiting = if warrior.is_dead() { 0 } else { warrior.unplaced_points() };
    // With little height, the stats stand two by two.
    let is_two_by_two = view.is_short();
    let mut head = match waiting {
        0 if is_two_by_two => {
            row(NO_GAP).with(caption("Base and weapon's bonus, then the total", SMALL.color(SEPIA)))
        }
        0 => row(NO_GAP).with(spacer()),
        _ => row(NO_GAP).with(
            text(format!("{} to place", count(waiting, "point", "points")), SMALL.color(KELP))
                .grow(),
        ),
    };
    if !is_two_by_two {
        let style = SMALL.in_picture().color(SEPIA).centered();
        head = head.with_all(
            ["Base", "Weapon", "Total"]
                .map(|title| label(title, style).at_least_wide(NUMBER_WIDTH)),
        );
    }
    let rows = Stat::iter().map(|stat| stat_row(warrior, stat, waiting > 0, is_two_by_two));
    column(CLOSE)
        .with(head)
        .with(table(if is_two_by_two { 2 } else { 1 }, CLOSE, rows).grow())
        .with(Switch::new("Choose my points", points == Points::Chosen, BenchAction::ChoosePoints))
}

fn stat_row<'a>(warrior: &Warrior, stat: Stat, can_raise: bool, is_narrow: bool) -> Block<'a> {
    let base = warrior.base()[stat];
    let bonus = warrior.weapon().bonus()[stat];
    let total = warrior.effective()[stat];
    let first = if can_raise {
        Button::icon(format!("Raise {stat}"), Sprite::GlyphPlus, BenchAction::Place(stat))
            .low()
            .hugged()
    } else {
        icon(stat.icon(), ICON)
    };
    let mut line = row(NO_GAP).with(first);
    if is_narrow {
        let parts = label(format!("{base} {bonus:+}"), SMALL.color(SEPIA));
        let words = column(NO_GAP).centered().with(label(stat.to_string(), SMALL)).with(parts);
        line = line.with(words.padded(CLOSE, NO_GAP).grow());
    } else {
        line = line
            .with(label(stat.to_string(), BODY).padded(HAIR, NO_GAP).grow())
            .with(readout(base.to_string(), LABEL.centered()).wide(NUMBER_WIDTH))
            .with(
                readout(format!("{bonus:+}"), LABEL.color(bonus_color(bonus)).centered())
                    .wide(NUMBER_WIDTH),
            );
    }
    let plate =
        readout(total.to_string(), LABEL.color(BRASS).centered()).plate(NAVY).padded(HAIR, HAIR);
    line.with(plate.wide(if is_narrow { Length::always(36.0) } else { TOUCH }).hugged())
        .plate(TAN)
        .padded(HAIR, NO_GAP)
        .described(format!("{stat}: {total} (base {base}, weapon {bonus:+})"))
}
