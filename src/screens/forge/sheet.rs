//! The warrior's sheet: who they are, their hp and experience, and their stats.

use super::bench::{Bench, BenchAction, USUAL_HEALING};
use crate::platform::Typing;
use crate::rules::warrior::{Points, Stat, Warrior};
use crate::save::Save;
use crate::screens::Ui;
use crate::screens::art::crew;
use crate::screens::header::count;
use crate::ui::theme::*;
use crate::ui::{Button, Canvas, Layout, Sprite, TextBox};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

/// The captain, or a grave.
pub fn likeness(canvas: &mut Canvas, window: Rect, warrior: &Warrior, save: &Save) {
    match warrior.is_dead() {
        true => canvas.draw(Sprite::Grave.within(window.inset(8.0, 8.0))),
        false => crew::captain(
            canvas,
            save.settings.captain.sprite().within(window.inset(4.0, 4.0)),
            0.0,
        ),
    }
}

pub fn draw_life(ui: &mut Ui, mut room: Rect, warrior: &Warrior, bench: &Bench, save: &Save) {
    let mut healing = room.cut_bottom(46.0, 8.0);
    let (hp, experience) = (room.cut_bottom(38.0, 4.0), room.cut_bottom(38.0, 6.0));

    let window = room.cut_left(room.h.min(110.0), 12.0);
    ui.canvas.rounded(window, 10.0, NAVY);
    likeness(&mut ui.canvas, window, warrior, save);
    let [name, class, level] = room.middle(vec2(room.w, room.h.min(100.0))).rows(0.0);
    ui.heading(warrior.name().spoken(), name, TITLE.sized(28.0));
    let class_words: [&str; 3] = [
        &warrior.class().to_string(),
        warrior.sex().trim(),
        if warrior.is_dead() { "dead" } else { "" },
    ];
    let class_words: Vec<&str> =
        class_words.into_iter().filter(|words| !words.is_empty()).collect();
    ui.canvas.text(&class_words.join(", "), class, BODY.color(SEPIA));
    ui.describe(format!("Class: {}", class_words.join(", ")), class);
    let plate = Rect { w: 104.0, ..level };
    ui.canvas.rounded(plate, 9.0, INK);
    ui.canvas.text(
        &format!("Level {}", warrior.level()),
        plate,
        LABEL.sized(20.0).color(BRASS).centered(),
    );
    ui.describe(format!("Level: {}", warrior.level()), plate);

    gauge(
        ui,
        experience,
        "Experience",
        (warrior.experience(), warrior.next_mark()),
        warrior.progress(),
        VIOLET,
    );
    let part = warrior.hp() as f32 / warrior.max_hp() as f32;
    gauge(ui, hp, "Hp", (warrior.hp(), warrior.max_hp().into()), part, RED);

    let can_heal = !warrior.is_dead() && warrior.hp() < warrior.max_hp();
    let amount = TextBox {
        name: "Hp to heal",
        value: &bench.amount,
        placeholder: USUAL_HEALING,
        typing: Typing::Number,
    };
    ui.text_box(healing.cut_left(66.0, 6.0), amount, BenchAction::Amount);
    ui.button(
        healing.cut_left(healing.w * 0.38, 6.0),
        Button::new("Heal", BenchAction::Heal).enabled(can_heal),
    );
    ui.button(healing, Button::new("Heal fully", BenchAction::HealFully).enabled(can_heal));
}

fn gauge(
    ui: &mut Ui,
    mut rect: Rect,
    label: &str,
    (value, of): (u32, u64),
    part: f32,
    color: Color,
) {
    ui.describe(format!("{label}: {value} (of {of})"), rect);
    ui.meter(rect.cut_bottom(18.0, 0.0), part, color);
    ui.canvas.text(label, rect, SMALL.color(SEPIA));
    ui.canvas.text(&format!("{value} / {of}"), rect, SMALL.right());
}

pub fn draw_stats(ui: &mut Ui, mut room: Rect, warrior: &Warrior, points: Points) {
    let waiting = if warrior.is_dead() { 0 } else { warrior.unplaced_points() };
    let switch = room.cut_bottom(46.0, 4.0);
    // With little height, points are placed by the same rows laid out two by two.
    let is_squat = room.h < 213.0;
    let mut head = room.cut_top(18.0, 2.0);
    if !is_squat {
        for title in ["Total", "Weapon", "Base"] {
            ui.canvas.text(
                title,
                head.cut_right(54.0, 0.0),
                SMALL.sized(13.0).color(SEPIA).centered(),
            );
        }
    }
    match waiting {
        0 if is_squat => {
            ui.canvas.text("Base and weapon's bonus, then the total", head, SMALL.color(SEPIA))
        }
        0 => {}
        _ => ui.text(&format!("{} to place", count(waiting, "point")), head, SMALL.color(KELP)),
    }
    for (index, stat) in Stat::ALL.into_iter().enumerate() {
        let mut row =
            if is_squat { room.cell(2, 2, 4.0, index) } else { room.cell(1, 4, 3.0, index) };
        let (base, bonus, total) =
            (warrior.base()[stat], warrior.weapon().bonus()[stat], warrior.effective()[stat]);
        ui.canvas.rounded(row, 10.0, TAN);
        ui.describe(format!("{stat}: {total} (base {base}, weapon {bonus:+})"), row);
        let icon = row.cut_left(46.0, 4.0).middle(vec2(46.0, 46.0));
        match waiting {
            0 => ui.canvas.draw(stat.icon().within(icon.inset(7.0, 7.0))),
            _ => ui.button(
                icon,
                Button::icon(&format!("Raise {stat}"), Sprite::GlyphPlus, BenchAction::Place(stat)),
            ),
        }
        let plate = row.cut_right(if is_squat { 46.0 } else { 54.0 }, 0.0).middle(vec2(40.0, 34.0));
        ui.canvas.rounded(plate, 8.0, NAVY);
        ui.canvas.text(&total.to_string(), plate.inset(2.0, 0.0), LABEL.color(BRASS).centered());
        if is_squat {
            let [name, parts] = row.middle(vec2(row.w, 38.0)).rows(0.0);
            ui.canvas.text(&stat.to_string(), name, SMALL);
            ui.canvas.text(&format!("{base} {bonus:+}"), parts, SMALL.color(SEPIA));
        } else {
            ui.canvas.text(
                &format!("{bonus:+}"),
                row.cut_right(54.0, 0.0),
                LABEL.color(bonus_color(bonus)).centered(),
            );
            ui.canvas.text(&base.to_string(), row.cut_right(54.0, 0.0), LABEL.centered());
            ui.canvas.text(&stat.to_string(), row, BODY);
        }
    }
    ui.switch(switch, "Choose my points", points == Points::Chosen, BenchAction::ChoosePoints);
}

pub fn bonus_color(bonus: i32) -> Color {
    [WAX, SEPIA, KELP][(bonus.signum() + 1) as usize]
}
