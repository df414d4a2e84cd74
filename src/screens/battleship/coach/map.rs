//! The grid as it stood before a shot, with the chance of a ship on every square.

use super::words::{MEANING_OF_THE_MAP, percent};
use super::{CoachAction, Pupil};
use crate::rules::battleship::{Call, ReviewedShot, Square};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite, Ui};
use crate::views::chart::grid::{Grid, peg};
use macroquad::math::Rect;

pub fn draw(ui: &mut Ui, grid: Grid, pupil: &Pupil, shot: usize) {
    grid.draw_water(&mut ui.canvas, DEEP);
    let moments = &pupil.review.moments;
    let Some(now) = moments.get(shot) else { return };
    let before = &moments[..now.known];
    let earlier = |square: Square| before.iter().find(|moment| moment.shot.square == square);
    let canvas = &mut ui.canvas;
    grid.draw_chances(canvas, &now.chances, |square| earlier(square).is_none());
    for (ship, berth) in pupil.target.ships() {
        canvas.outline(grid.span(ship, berth), 14.0, INK.with_alpha(0.7));
        canvas.outline(grid.span(ship, berth).inset(2.0, 2.0), 12.0, WHITE.with_alpha(0.8));
    }
    for ReviewedShot { shot, .. } in before {
        canvas.draw(peg(shot.call).at(grid.square(shot.square).center()).wide(grid.pitch() * 0.86));
    }
    for (ship, berth) in pupil.target.ships() {
        if before.iter().any(|moment| moment.shot.call == Call::Sunk(ship)) {
            strike_out(canvas, grid.span(ship, berth));
        }
    }
    for other in moments.iter().filter(|moment| moment.known == now.known) {
        canvas.draw(Sprite::Ring.within(grid.square(other.shot.square)).tinted(MIST));
    }
    draw_star(canvas, grid, now.best);
    canvas.draw(Sprite::Ring.within(grid.square(now.shot.square).inset(-7.0, -7.0)).tinted(INK));
    canvas.draw(Sprite::Ring.within(grid.square(now.shot.square).inset(-4.0, -4.0)).tinted(PINK));
    canvas.draw(Sprite::Ring.within(grid.square(now.shot.square).inset(-1.0, -1.0)).tinted(PINK));
    grid.draw_caption(canvas, MEANING_OF_THE_MAP);
    let content = |square| match earlier(square) {
        Some(moment) => moment.shot.call.outcome().to_lowercase(),
        None => percent(now.chances[square.index()]),
    };
    grid.declare(ui, "Chance", CoachAction::Square, content);
}

fn strike_out(canvas: &mut Canvas, wreck: Rect) {
    canvas.rounded(wreck, 14.0, NAVY.with_alpha(0.65));
    let to_the_keel = wreck.w.min(wreck.h) / 2.0 - 1.5;
    canvas.fill(wreck.inset(to_the_keel, to_the_keel), PAPER);
}

/// It fills its square, in place of the number.
fn draw_star(canvas: &mut Canvas, grid: Grid, square: Square) {
    let rect = grid.square(square);
    canvas.fill(rect.inset(1.0, 1.0), NAVY);
    canvas.draw(Sprite::Star.at(rect.center()).wide(grid.pitch() * 0.8));
}
