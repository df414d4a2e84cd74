//! The coach's two plots: hits in one game, and aim over many.

use super::Pupil;
use crate::rules::battleship::{Call, Review};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

/// The squares of a whole fleet.
const MOST_HITS: f32 = 17.0;
/// The plot of aim has room for at least so many games.
const FEWEST_GAMES: usize = 6;
const LEAST_PLOT_HEIGHT: Length = Length::always(44.0);

/// Hits against shots, for both sides, with a line at this `shot`.
pub fn hits(pupils: &[Pupil; 2], shot: usize) -> Block<'_> {
    let [mine, theirs] = pupils.each_ref().map(|pupil| &pupil.review);
    let line = |name: &str, review: &Review, color| {
        let hits = review.moments.iter().filter(|moment| moment.shot.call != Call::Miss).count();
        text(format!("{name}: {hits} in {}", review.moments.len()), SMALL.color(color))
    };
    let key = column(NO_GAP)
        .with(label("Hits", SMALL.color(MIST)))
        .with(line(&pupils[0].name, mine, BRASS))
        .with(line(&pupils[1].name, theirs, PINK));
    let plot = picture(move |canvas, plot| {
        let longest = mine.moments.len().max(theirs.moments.len()).max(1) as f32;
        canvas.fill(plot, DEEP[1]);
        let x = plot.at((shot + 1) as f32 / longest, 0.0).x;
        canvas.fill(Rect { x: x - 1.0, w: 2.0, ..plot }, MIST.with_alpha(0.5));
        draw_hits(canvas, plot, mine, longest, BRASS, 5.0);
        draw_hits(canvas, plot, theirs, longest, PINK, 2.5);
    });
    row(APART).with(key).with(plot.grow()).frame()
}

fn draw_hits(
    canvas: &mut Canvas,
    plot: Rect,
    review: &Review,
    longest: f32,
    color: Color,
    width: f32,
) {
    let mut hits = 0.0;
    let mut from = plot.at(0.0, 1.0);
    for (index, moment) in review.moments.iter().enumerate() {
        if moment.shot.call != Call::Miss {
            hits += 1.0;
        }
        let to = plot.at((index + 1) as f32 / longest, 1.0 - hits / MOST_HITS);
        canvas.line(from, to, width, color);
        from = to;
    }
}

/// `aims` is oldest first. A game with hints or a given seed is not among them.
pub fn aim(aims: &[u8], ends_with_this_game: bool) -> Block<'_> {
    let numbers: Vec<String> = aims.iter().map(u8::to_string).collect();
    picture(move |canvas, room| draw_aims(canvas, room, aims, ends_with_this_game))
        .at_least_high(LEAST_PLOT_HEIGHT)
        .described(format!("Aim, game by game: {}", numbers.join(", ")))
}

fn draw_aims(canvas: &mut Canvas, room: Rect, aims: &[u8], ends_with_this_game: bool) {
    canvas.fill(room, DEEP[1]);
    let style = SMALL.in_picture().color(MIST).right();
    let mut plot = room.inset(8.0, 10.0);
    let axis = plot.cut_left(canvas.text_width("100", style), 8.0);
    let lowest = aims.iter().min().map_or(50, |&aim| aim.min(50) / 25 * 25);
    let height_of = |aim: u8| f32::from(100 - aim) / f32::from(100 - lowest);
    for aim in [lowest, 100] {
        let y = plot.at(0.0, height_of(aim)).y;
        canvas.fill(Rect { y, h: 1.0, ..plot }, MIST.with_alpha(0.3));
        canvas.text(&aim.to_string(), Rect { y: y - 8.0, h: 16.0, ..axis }, style);
    }
    canvas.text("Game by game", Rect { y: plot.bottom() - 18.0, h: 16.0, ..plot }, style);
    let slots = aims.len().max(FEWEST_GAMES) as f32;
    let point = |(game, &aim): (usize, &u8)| plot.at((game as f32 + 0.5) / slots, height_of(aim));
    let points: Vec<Vec2> = aims.iter().enumerate().map(point).collect();
    for pair in points.windows(2) {
        canvas.line(pair[0], pair[1], 3.0, BRASS);
    }
    for &point in &points {
        canvas.disc(point, 4.5, BRASS);
    }
    if let Some(&latest) = points.last()
        && ends_with_this_game
    {
        canvas.disc(latest, 7.0, WHITE);
        canvas.disc(latest, 4.5, BRASS);
    }
}
