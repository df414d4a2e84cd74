//! Draws the placing of ships: the ocean with its preview, the dock and the buttons.

use super::grid::Grid;
use super::placing::{Placing, PlacingAction, ROTATE_KEY};
use crate::rules::battleship::{Berth, Options, Placement, ShipKind};
use crate::save::Save;
use crate::screens::{Action, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite, motion};
use macroquad::math::{Rect, Vec2, vec2};

pub fn draw(
    ui: &mut Ui,
    mut body: Rect,
    placing: &Placing,
    placement: &Placement,
    options: Options,
    save: &Save,
) {
    ui.forget_places();
    let view = ui.view();
    let [map, mut side] = if view.compact {
        view.panes(body, body.w.min(body.h - 296.0))
    } else {
        body = body.inset(70.0, 0.0);
        [body.cut_left(body.h, 28.0), body]
    };
    let grid = Grid::new(map);
    let drag = placing.drag.filter(|drag| drag.is_lifted);
    grid.draw_water(&mut ui.canvas, OCEAN);
    let resting = placement.only(|ship| drag.is_none_or(|drag| drag.ship != ship));
    grid.draw_ships(&mut ui.canvas, &resting, |_| false);
    let content =
        |square| placement.ship_at(square).map_or("empty".into(), |ship| ship.to_string());
    grid.declare(ui, "Ocean", |square| PlacingAction::Square(square).into(), content);

    let (height, gap) = view.pick((60.0, 12.0), (52.0, 8.0));
    let mut last_row = side.cut_bottom(height, gap);
    let (row, has_last) = (side.cut_bottom(height, gap), save.battleship.last_fleet.is_some());
    let [rotate, random, last] =
        [0, 1, 2].map(|index| row.cell(2 + usize::from(has_last), 1, 8.0, index));
    let in_hand = placing.in_hand(placement);
    dock(ui, side, placing, placement);
    ui.button(rotate, Button::new("Rotate", PlacingAction::Rotate).glyph(Sprite::GlyphRotate));
    ui.button(random, Button::new("Random", PlacingAction::Random).glyph(Sprite::GlyphDice));
    if has_last {
        ui.button(last, Button::new("Last fleet", PlacingAction::LastFleet));
    }
    ui.button(last_row.cut_left(last_row.w * 0.28, gap), Button::new("Back", PlacingAction::Back));
    let start = Button::new("Start", PlacingAction::Start).glyph(Sprite::GlyphPlay).main();
    ui.button(
        last_row,
        match placement.unplaced().count() {
            0 => start,
            left => start.labelled(format!("Start ({left} to place)")).look(Look::Paper),
        },
    );

    let direction = placing.direction;
    if let Some(drag) = drag {
        if let Some(square) = drag.over {
            let berth = Berth::holding(drag.ship, drag.part, square, direction);
            preview(
                ui,
                grid,
                grid.span(drag.ship, berth),
                placement.check(drag.ship, berth, options).is_ok(),
            );
        }
        let (down, right) = direction.step();
        let to_middle = (drag.ship.length() - 1) as f32 / 2.0 - drag.part as f32;
        let at = drag.at + vec2(right as f32, down as f32) * to_middle * grid.pitch();
        let ship = grid.ship(drag.ship, at, direction).scaled(1.05).turned(-0.04);
        ui.canvas.draw(ship.moved_to(at + vec2(5.0, 10.0)).tinted(INK.with_alpha(0.35)));
        ui.canvas.draw(ship);
    } else if let (Some(ship), Some(Action::Placing(PlacingAction::Square(start)))) =
        (in_hand, ui.attention())
    {
        // Over the ship that was just put down, a preview would look like a mistake.
        if placement.berth(placing.latest).is_none_or(|latest| latest.start != start) {
            let berth = Berth { start, direction };
            preview(
                ui,
                grid,
                grid.span(ship, berth),
                placement.check(ship, berth, options).is_ok(),
            );
            let alpha = if berth.is_inside(ship) { 0.7 } else { 0.0 };
            ui.canvas
                .draw(grid.ship(ship, grid.span(ship, berth).center(), direction).faded(alpha));
        }
    } else if let Some(berth) = placement.berth(in_hand.unwrap_or(placing.latest)) {
        ui.canvas.outline(grid.span(in_hand.unwrap_or(placing.latest), berth), 8.0, BRASS);
    }
}

/// Where a ship would land. A tick or a cross says what the colour says.
fn preview(ui: &mut Ui, grid: Grid, span: Rect, is_legal: bool) {
    let (color, glyph) =
        if is_legal { (LIME, Sprite::GlyphCheck) } else { (RED, Sprite::GlyphCross) };
    let span = span.intersect(grid.water).unwrap_or(grid.water);
    ui.canvas.rounded(span, 8.0, color.with_alpha(0.5));
    ui.canvas.outline(span, 8.0, color);
    ui.badge(span.at(1.0, 1.0), glyph, color);
}

fn dock(ui: &mut Ui, rect: Rect, placing: &Placing, placement: &Placement) {
    let (view, in_hand) = (ui.view(), placing.in_hand(placement));
    ui.canvas.panel(rect);
    let mut room = rect.inset(view.pick(22.0, 12.0), view.pick(20.0, 12.0));
    let advice = match (in_hand, ui.expects_touch()) {
        (Some(ship), _) if ui.by_keyboard() => {
            format!("Enter on the grid: {ship}, {}", placing.direction)
        }
        (Some(ship), true) => format!("Tap or drag: {ship}, {}", placing.direction),
        (Some(ship), false) => format!("Click or drag: {ship}, {}", placing.direction),
        (None, true) => "Drag a ship to move it, tap to turn it".into(),
        (None, false) => format!("Drag a ship to move it, {} to turn it", ui.legend(ROTATE_KEY)),
    };
    ui.text(
        &advice,
        room.cut_top(view.pick(34.0, 24.0), 6.0),
        LABEL.sized(view.pick(22.0, 18.0)).centered(),
    );
    for (index, ship) in ShipKind::ALL.into_iter().enumerate() {
        let row = match (view.compact, index) {
            (false, _) => room.cell(1, 5, 8.0, index),
            (true, 0..2) => room.cell(1, 2, 6.0, 0).cell(2, 1, 6.0, index),
            (true, _) => room.cell(1, 2, 6.0, 1).cell(3, 1, 6.0, index - 2),
        };
        let is_placed = placement.berth(ship).is_some();
        let name = format!(
            "{ship}, {} squares, {}",
            ship.length(),
            if is_placed { "placed" } else { "to place" }
        );
        ui.control(
            row,
            Control::new(name, PlacingAction::Ship(ship)).chosen(in_hand == Some(ship)),
        );
        ui.canvas.offset.x =
            if is_placed { 0.0 } else { 8.0 * motion::wobble(placing.reminded_for) };
        berth_in_dock(ui, row, ship, is_placed);
        if in_hand == Some(ship) {
            ui.canvas.outline(row.inset(-3.0, -3.0), 12.0, INK);
            ui.canvas.outline(row, 10.0, BRASS);
        }
        ui.canvas.offset.x = 0.0;
    }
}

fn berth_in_dock(ui: &mut Ui, row: Rect, ship: ShipKind, is_placed: bool) {
    let canvas = &mut ui.canvas;
    canvas.rounded(row, 10.0, if is_placed { TAN } else { OCEAN[1] });
    let mut water = row;
    let pitch = if canvas.view.compact {
        let label = water.cut_bottom(22.0, 0.0);
        canvas.text(
            &ship.to_string(),
            label,
            SMALL.color(if is_placed { INK } else { WHITE }).centered(),
        );
        water.y += 3.0;
        water.h.min(32.0)
    } else {
        let label = water.cut_left(128.0, 8.0);
        canvas.rounded(label, 10.0, NAVY);
        let [name, length] = label.inset(12.0, 12.0).rows(0.0);
        canvas.text(&ship.to_string(), name, BODY.color(PAPER));
        canvas.text(&format!("{} squares", ship.length()), length, SMALL.color(MIST));
        water.w = 44.0 * ship.length() as f32;
        44.0
    };
    let stamp = ship.sprite().at(water.center()).scaled(pitch / 64.0);
    canvas.draw(stamp.faded(if is_placed { 0.45 } else { 1.0 }));
    if is_placed {
        let at = canvas
            .view
            .pick(row.at(1.0, 0.5) - Vec2::X * 22.0, row.at(1.0, 0.0) + vec2(-12.0, 12.0));
        canvas.draw(Sprite::GlyphCheck.at(at).wide(canvas.view.pick(26.0, 18.0)).tinted(KELP));
    }
}
