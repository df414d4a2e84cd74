//! The practice dummy, and a plot of the rolls against it.

use super::bench::Roll;
use crate::rules::warrior::Weapon;
use crate::screens::Ui;
use crate::screens::art::weapon::condition_color;
use crate::screens::header::count;
use crate::ui::theme::*;
use crate::ui::{Canvas, Layout, Sprite, motion};
use macroquad::math::{Rect, Vec2, vec2};

/// `age` is the seconds since the last blow.
pub fn draw(ui: &mut Ui, mut room: Rect, weapon: &Weapon, rolls: &[Roll], age: f32) {
    let stand = room.cut_left((room.w * 0.26).min(room.h * 0.6), 4.0);
    let dummy = Sprite::Dummy.at(stand.at(0.5, 1.0)).pivot(80.0, 232.0).wide(stand.w);
    ui.canvas.draw(dummy.turned(-0.25 * motion::wobble(age)));
    if age < 0.3 {
        let burst =
            Sprite::Burst.at(dummy.place(vec2(80.0, 126.0))).wide(stand.w * (0.4 + 1.5 * age));
        ui.canvas.draw(burst.faded(motion::fade(age, 0.3)));
    }

    ui.canvas.frame(room);
    let mut plot = room.inset(ui.view().pick(22.0, 15.0), ui.view().pick(18.0, 12.0));
    let Some(last) = rolls.last() else {
        return ui.paragraph(
            "Strike the dummy to plot your rolls",
            plot,
            BODY.color(MIST).centered(),
        );
    };
    let mean = rolls.iter().map(|roll| roll.damage as f32).sum::<f32>() / rolls.len() as f32;
    let words = format!("{}: mean {mean:.1}, last {}", count(rolls.len(), "roll"), last.damage);
    ui.text(&words, plot.cut_top(20.0, 0.0), SMALL.color(PAPER).centered());
    let key = "Dots: damage. Line: condition, 100 down to 0";
    ui.text(key, plot.cut_bottom(16.0, 6.0), SMALL.sized(12.0).color(MIST).centered());
    plot.cut_top(8.0, 0.0);
    scatter_plot(&mut ui.canvas, plot, weapon, rolls);
}

fn scatter_plot(canvas: &mut Canvas, mut plot: Rect, weapon: &Weapon, rolls: &[Roll]) {
    let (low, high) = weapon.damage().into_inner();
    let top = rolls.iter().map(|roll| roll.damage).fold(high, u32::max) as f32;
    let axis = plot.cut_left(26.0, 6.0);
    for level in [0, low, high] {
        let y = plot.at(0.0, 1.0 - level as f32 / top).y;
        canvas.fill(Rect { y: y - 0.5, h: 1.0, ..plot }, MIST.with_alpha(0.35));
        // A label gives way to the one above it.
        if level == high
            || (level as f32 / top).fract().min(1.0 - level as f32 / top) * plot.h > 12.0
            || level == 0
        {
            canvas.text(
                &level.to_string(),
                Rect { y: y - 8.0, h: 16.0, ..axis },
                SMALL.sized(12.0).color(MIST).right(),
            );
        }
    }
    let across = |index: usize| (index as f32 + 0.5) / rolls.len().max(20) as f32;
    let worn = |index: usize| {
        plot.at(across(index), 1.0 - f32::from(rolls[index].condition.percent()) / 100.0)
    };
    for index in 1..rolls.len() {
        let (from, to): (Vec2, Vec2) = (worn(index - 1), worn(index));
        canvas.fill(
            Rect::new(from.x, from.y - 1.0, (to.x - from.x).max(1.5), (to.y - from.y).abs() + 2.0),
            VIOLET,
        );
    }
    for (index, roll) in rolls.iter().enumerate() {
        let at = plot.at(across(index), 1.0 - roll.damage as f32 / top);
        canvas.disc(at, if rolls.len() > 100 { 2.2 } else { 3.5 }, condition_color(roll.condition));
    }
}
