//! What lasts on a Voyage's target grid: flotsam, clues and rot.

use crate::rules::battleship::{SeatView, ShipKind, Side, Square, TargetGrid};
use crate::rules::voyage::{Cargo, Clue, Stranger, Voyage, Zone};
use crate::shell::count;
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite, Ui, corners};
use crate::views::charges::COUNTED;
use crate::views::chart::grid::Grid;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const DASH: f32 = 7.0;
const ANSWER_WIDTH: f32 = 100.0;

impl Cargo {
    pub(in crate::screens::voyage) fn sprite(self) -> Sprite {
        match self {
            Cargo::Bottle => Sprite::FlotsamBottle,
            Cargo::Rum => Sprite::FlotsamRum,
            Cargo::Chest => Sprite::FlotsamChest,
            Cargo::Stranger(one) if Stranger::CASTAWAYS.contains(&one) => Sprite::FlotsamRaft,
            Cargo::Stranger(_) => Sprite::FlotsamCrate,
        }
    }

    /// As far as can be seen from the deck.
    pub(in crate::screens::voyage) fn in_words(self) -> &'static str {
        match self {
            Cargo::Bottle => "a bottled clue",
            Cargo::Rum => "a cask of rum",
            Cargo::Chest => "a chest of relics",
            Cargo::Stranger(one) if Stranger::CASTAWAYS.contains(&one) => "a castaway",
            Cargo::Stranger(_) => "a trader",
        }
    }
}

pub fn span(grid: Grid, zone: Zone) -> Rect {
    grid.square(zone.first).combine_with(grid.square(zone.last))
}

/// A sighting has done its work once its ship has been hit.
fn is_on_show(clue: Clue, shots: &TargetGrid) -> bool {
    clue.ship.is_none() || clue.still_hidden(shots) == clue.ship_squares
}

fn is_ruled_out(voyage: &Voyage, square: Square, shots: &TargetGrid) -> bool {
    shots.call_at(square).is_none()
        && voyage.clues().iter().any(|clue| clue.rules_out(square, shots))
}

fn rotting_ship_at(voyage: &Voyage, square: Square, shots: &TargetGrid) -> Option<ShipKind> {
    shots.call_at(square)?.ship().filter(|ship| voyage.rotting().contains(ship))
}

/// What a screen reader is told of each square, beyond its peg.
pub fn remarks(voyage: &Voyage, game: SeatView) -> Vec<String> {
    let shots = game.target_grid(Side::Own);
    let mut remarks = vec![String::new(); Square::all().count()];
    for flotsam in voyage.flotsam_in_view() {
        remarks[flotsam.square.index()] = format!(", flotsam, {}", flotsam.cargo.in_words());
    }
    for square in Square::all() {
        let remark = &mut remarks[square.index()];
        if is_ruled_out(voyage, square, shots) {
            *remark += ", no ship here";
        } else if let Some(ship) = rotting_ship_at(voyage, square, shots) {
            *remark += &format!(", the {ship} is rotting");
        }
    }
    remarks
}

/// These lie on the water, under the pegs.
pub fn draw_under(canvas: &mut Canvas, grid: Grid, voyage: &Voyage, game: SeatView) {
    let shots = game.target_grid(Side::Own);
    let pitch = grid.pitch();
    for &clue in voyage.clues() {
        let rect = span(grid, clue.zone);
        let has_more = clue.still_hidden(shots) > 0;
        if clue.ship.is_some() && is_on_show(clue, shots) {
            canvas.fill(rect, BRASS.with_alpha(0.17 + 0.04 * sway(canvas.time, 0.5)));
            draw_dashes(canvas, rect.inset(1.5, 1.5), BRASS);
        } else if clue.ship.is_none() && has_more {
            canvas.fill(rect, COUNTED.with_alpha(0.14));
            draw_dashes(canvas, rect.inset(3.0, 3.0), COUNTED);
        }
    }
    for square in Square::all() {
        let rect = grid.square(square);
        if is_ruled_out(voyage, square, shots) {
            canvas.fill(rect, INK.with_alpha(0.4));
            canvas.draw(
                Sprite::GlyphCross.at(rect.center()).wide(pitch * 0.36).tinted(MIST).faded(0.7),
            );
        } else if rotting_ship_at(voyage, square, shots).is_some() {
            canvas.rounded(rect.inset(2.0, 2.0), pitch * 0.2, LIME.with_alpha(0.75));
        }
    }
    for flotsam in voyage.flotsam_in_view() {
        let time = canvas.time + flotsam.square.index() as f32 * 0.37;
        let at = grid.square(flotsam.square).center() + Vec2::Y * pitch * 0.04 * sway(time, 0.5);
        canvas
            .draw(flotsam.cargo.sprite().at(at).wide(pitch * 1.05).turned(0.08 * sway(time, 0.31)));
    }
}

/// The clues' names and counts, and the rot's skull.
pub fn draw_over(ui: &mut Ui, grid: Grid, voyage: &Voyage, game: SeatView) {
    let shots = game.target_grid(Side::Own);
    for &clue in voyage.clues() {
        if !is_on_show(clue, shots) {
            continue;
        }
        let rect = span(grid, clue.zone);
        if let Some(ship) = clue.ship {
            ui.describe(clue.to_string(), rect);
            // At the top it would hide the columns' numbers.
            let edge = if clue.zone.first.row() == 0 { 1.0 } else { 0.0 };
            ui.canvas.tag(
                &format!("{ship} in here"),
                rect.at(0.5, edge),
                BRASS,
                SMALL.in_picture(),
            );
        } else {
            let hidden = clue.still_hidden(shots);
            ui.describe(format!("{clue}, {hidden} not yet hit"), rect);
            // A spent count leaves only its crosses, once there is a newer clue.
            if hidden > 0 || voyage.clues().last() == Some(&clue) {
                draw_answer(&mut ui.canvas, grid, rect, &answer(clue.ship_squares, hidden));
            }
        }
    }
    for &ship in voyage.rotting() {
        if let Some(wound) = shots.shots().iter().find(|shot| shot.call.ship() == Some(ship)) {
            let corner = grid.square(wound.square).at(0.85, 0.15);
            let pulse = 1.0 + 0.08 * sway(ui.canvas.time, 1.0);
            ui.canvas.draw(Sprite::ChargeRot.at(corner).wide(grid.pitch() * 0.62 * pulse));
        }
    }
}

/// Says what is afloat on the square that is being aimed at.
pub fn name_the_flotsam(canvas: &mut Canvas, grid: Grid, voyage: &Voyage, aim: Option<Square>) {
    for flotsam in voyage.flotsam_in_view() {
        if Some(flotsam.square) == aim {
            let room = grid.water.inset(grid.pitch() * 3.0, 0.0);
            let above = grid.square(flotsam.square).at(0.5, -0.35);
            let words = format!("Shoot to pick up {}", flotsam.cargo.in_words());
            let at = vec2(above.x.clamp(room.left(), room.right()), above.y);
            canvas.tag(&words, at, PAPER, SMALL.in_picture());
        }
    }
}

/// What a Scout or a Scan has counted, of which `hidden` are not yet hit.
fn answer(ship_squares: usize, hidden: usize) -> String {
    match (ship_squares, hidden) {
        (0, _) => "No ships here".into(),
        (_, 0) => "No more here".into(),
        _ => format!("{} to find", count(hidden, "hit", "hits")),
    }
}

/// On the zone's lower edge, and never off the side of the water.
fn draw_answer(canvas: &mut Canvas, grid: Grid, zone: Rect, words: &str) {
    let room = grid.water.inset(ANSWER_WIDTH / 2.0, 0.0);
    let at = vec2(zone.center().x.max(room.left()).min(room.right()), zone.bottom());
    canvas.tag(words, at, COUNTED, SMALL.in_picture());
}

fn draw_dashes(canvas: &mut Canvas, rect: Rect, color: Color) {
    let corners = corners(rect);
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let dashes = (from.distance(to) / (2.0 * DASH)).round().max(1.0);
        for dash in 0..dashes as usize {
            let start = (dash as f32 + 0.2) / dashes;
            canvas.band(from.lerp(to, start), from.lerp(to, start + 0.6 / dashes), 2.5, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::answer;

    #[test]
    fn a_count_says_how_many_hits_are_left_to_find() {
        assert_eq!(answer(0, 0), "No ships here");
        assert_eq!(answer(3, 3), "3 hits to find");
        assert_eq!(answer(3, 1), "1 hit to find");
        assert_eq!(answer(3, 0), "No more here");
    }
}
