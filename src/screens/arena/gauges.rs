//! The warrior's hp, weapon and level during a fight, and the count of those left to beat.

use crate::rules::arena::Fight;
use crate::rules::warrior::Warrior;
use crate::screens::Ui;
use crate::screens::art::weapon::condition_color;
use crate::screens::deck::hud;
use crate::ui::theme::*;
use crate::ui::{Layout, motion};
use macroquad::math::{Rect, vec2};

pub fn draw(ui: &mut Ui, fight: &Fight, standing: Option<[String; 2]>, hurt_age: f32) {
    let (view, warrior) = (ui.view(), fight.warrior());
    let frames @ [mut left, right] = hud::frames(ui, fight.outcome().is_none());
    ui.describe(format!("Hp: {}, of {}", warrior.hp(), warrior.max_hp()), left);
    let style = LABEL.sized(view.pick(22.0, 18.0) + (5.0 * motion::fade(hurt_age, 0.3)).round());
    ui.canvas.text(
        &warrior.hp().to_string(),
        left.cut_right(view.pick(32.0, 24.0), 2.0),
        style.color(PAPER).centered(),
    );
    hud::hearts(
        &mut ui.canvas,
        left,
        5.0 * warrior.hp() as f32 / warrior.max_hp() as f32,
        hurt_age,
    );
    hud::counter(
        &mut ui.canvas,
        right,
        fight.left(),
        ["left", &format!("of {}", fight.crew())],
        0.0,
    );
    ui.describe(format!("Foes left: {}", fight.left()), right);

    let count = 2 + usize::from(standing.is_some());
    let (plate, padding, columns) = if view.upright {
        // Between the two sticks.
        let size = vec2(108.0, 10.0 + 35.0 * count as f32);
        let plate = Rect::around(view.rect().at(0.5, 1.0) - vec2(0.0, 8.0 + size.y / 2.0), size);
        (plate, vec2(6.0, 5.0), 1)
    } else {
        // Between the two frames.
        let gap = Rect::new(
            frames[0].right(),
            right.center().y - 24.0,
            frames[1].x - frames[0].right(),
            48.0,
        );
        let width = (gap.w - view.pick(100.0, 36.0)).min(view.pick(230.0, 130.0) * count as f32);
        (gap.middle(vec2(width, gap.h)), vec2(view.pick(12.0, 8.0), 6.0), count)
    };
    ui.canvas.rounded(plate, 10.0, INK.with_alpha(if view.upright { 0.6 } else { 0.85 }));
    let gap = if view.upright { 2.0 } else { view.pick(14.0, 6.0) };
    let cell = |index| plate.inset(padding.x, padding.y).cell(columns, count / columns, gap, index);
    weapon_gauge(ui, cell(0), warrior);
    level_gauge(ui, cell(1), warrior);
    for ((line, color), row) in
        standing.iter().flatten().zip([BRASS, MIST]).zip(cell(2).rows::<2>(0.0))
    {
        ui.text(line, row, SMALL.color(color).centered());
    }
}

fn weapon_gauge(ui: &mut Ui, mut rect: Rect, warrior: &Warrior) {
    let (weapon, bar) = (warrior.weapon(), rect.cut_bottom(14.0, 1.0));
    let condition = weapon.condition();
    let color = if weapon.is_broken() { PINK } else { PAPER };
    ui.canvas.text(&weapon.full_name(), rect, SMALL.color(color));
    ui.meter(bar, f32::from(condition.percent()) / 100.0, condition_color(condition));
    ui.describe(format!("Weapon: {}", weapon.full_name()), rect);
    ui.describe(format!("Condition: {condition}"), bar);
}

fn level_gauge(ui: &mut Ui, mut rect: Rect, warrior: &Warrior) {
    ui.meter(rect.cut_bottom(14.0, 1.0), warrior.progress(), VIOLET);
    ui.canvas.text(&format!("Level {}", warrior.level()), rect, SMALL.color(PAPER));
    ui.describe(format!("Level: {}", warrior.level()), rect);
}
