//! The practice dummy, and a plot of the rolls against it.

use super::bench::Roll;
use crate::rules::warrior::Weapon;
use crate::shell::count;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite, motion};
use crate::views::art::weapon::condition_color;
use macroquad::math::{Rect, vec2};

const LEAST_PLOT_HEIGHT: Length = Length::new(80.0, 44.0, 36.0);

/// `age` is the seconds since the last blow.
pub fn block<'a>(weapon: &'a Weapon, rolls: &'a [Roll], age: f32) -> Block<'a> {
    let dummy = picture(move |canvas, stand| draw_dummy(canvas, stand, age));
    row(HAIR).with(dummy.grow()).with(plot(weapon, rolls).frame().grow_by(3.5))
}

fn draw_dummy(canvas: &mut Canvas, stand: Rect, age: f32) {
    let width = stand.w.min(stand.h * 0.6);
    let dummy = Sprite::Dummy.at(stand.at(0.5, 1.0)).pivot(80.0, 232.0).wide(width);
    canvas.draw(dummy.turned(-0.25 * motion::wobble(age)));
    if age < 0.3 {
        let burst =
            Sprite::Burst.at(dummy.place(vec2(80.0, 126.0))).wide(width * (0.4 + 1.5 * age));
        canvas.draw(burst.faded(motion::fade(age, 0.3)));
    }
}

fn plot<'a>(weapon: &'a Weapon, rolls: &'a [Roll]) -> Block<'a> {
    let Some(last) = rolls.last() else {
        return text("Strike the dummy to plot your rolls", BODY.color(MIST).centered());
    };
    let mean = rolls.iter().map(|roll| roll.damage as f32).sum::<f32>() / rolls.len() as f32;
    let words =
        format!("{}: mean {mean:.1}, last {}", count(rolls.len(), "roll", "rolls"), last.damage);
    let plot = picture(|canvas, rect| scatter_plot(canvas, rect.inset(0.0, 6.0), weapon, rolls));
    column(HAIR)
        .with(text(words, SMALL.centered()))
        .with(plot.at_least_high(LEAST_PLOT_HEIGHT).grow())
        .with(text("Dots: damage. Line: condition", SMALL.color(MIST).centered()))
}

fn scatter_plot(canvas: &mut Canvas, mut plot: Rect, weapon: &Weapon, rolls: &[Roll]) {
    let (low, high) = weapon.damage().into_inner();
    let top = rolls.iter().map(|roll| roll.damage).fold(high, u32::max) as f32;
    let style = SMALL.in_picture().color(MIST).right();
    let axis = plot.cut_left(canvas.text_width(&high.to_string(), style), 6.0);
    for level in [0, low, high] {
        let y = plot.at(0.0, 1.0 - level as f32 / top).y;
        canvas.fill(Rect { y: y - 0.5, h: 1.0, ..plot }, MIST.with_alpha(0.35));
        // The label of the lowest roll gives way to the other two.
        let height = level as f32 / top * plot.h;
        let is_clear = height.min(plot.h - height) > 14.0;
        if level == high || level == 0 || is_clear {
            canvas.text(&level.to_string(), Rect { y: y - 8.0, h: 16.0, ..axis }, style);
        }
    }
    let across = |index: usize| (index as f32 + 0.5) / rolls.len().max(20) as f32;
    let worn = |index: usize| {
        plot.at(across(index), 1.0 - f32::from(rolls[index].condition.percent()) / 100.0)
    };
    for index in 1..rolls.len() {
        let from = worn(index - 1);
        let to = worn(index);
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
