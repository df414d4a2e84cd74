//! Draws the placing of ships: the ocean with its preview, the dock and the buttons.

use super::grid::{self, Grid};
use super::placing::{Drag, Placing, PlacingAction, ROTATE_KEY};
use crate::rules::battleship::{Berth, Options, Placement, ShipKind, Step};
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Control, Geometry, Look, Sprite, Ui, View, motion};
use crate::views::art::room;
use crate::views::page;
use macroquad::math::{Rect, Vec2, vec2};
use strum::IntoEnumIterator;

const LEAST_OCEAN: f32 = 290.0;
/// The side of a square of a ship that lies in the dock.
const DOCK_PITCH: Length = Length::new(44.0, 26.0, 20.0);
const NAME_WIDTH: Length = Length::always(128.0);

#[derive(Clone, Copy)]
pub struct Dock<'a> {
    pub placing: &'a Placing,
    pub placement: &'a Placement,
    pub options: Options,
}

impl<'a> Dock<'a> {
    pub fn draw(self, ui: &mut Ui, save: &Save) {
        self.draw_titled(ui, "Place your fleet", save);
    }

    pub fn draw_titled(self, ui: &mut Ui, title: &str, save: &Save) {
        ui.forget_places();
        room::wall(&mut ui.canvas, CHART_ROOM);
        let view = ui.view();
        let ocean = grid::block(view, LEAST_OCEAN, move |ui, grid| self.draw_ocean(ui, grid))
            .on_top(move |ui, rect| self.draw_ship_in_hand(ui, Grid::new(rect)));
        let side = column(APART).with(self.ships(ui).grow()).with(self.buttons(save));
        page::game(ui, title, page::panes(view, ocean, side.grow()));
    }

    fn lifted(self) -> Option<Drag> {
        self.placing.drag.filter(|drag| drag.is_lifted)
    }

    fn draw_ocean(self, ui: &mut Ui, mut grid: Grid) {
        grid.is_draggable = self.placement.ships().next().is_some();
        grid.draw_water(&mut ui.canvas, OCEAN);
        let resting =
            self.placement.only(|ship| self.lifted().is_none_or(|drag| drag.ship != ship));
        grid.draw_ships(&mut ui.canvas, &resting, |_| false);
        let content =
            |square| self.placement.ship_at(square).map_or("empty".into(), |ship| ship.to_string());
        grid.declare(ui, "Ocean", PlacingAction::Square, content);
    }

    fn draw_ship_in_hand(self, ui: &mut Ui, grid: Grid) {
        let Dock { placing, placement, .. } = self;
        let direction = placing.direction;
        let in_hand = placing.in_hand(placement);
        if let Some(drag) = self.lifted() {
            self.draw_drag(&mut ui.canvas, grid, drag);
        } else if let (Some(ship), Some(PlacingAction::Square(start))) = (in_hand, ui.attention()) {
            // Over the ship that was just put down, a preview would look like a mistake.
            if placement.berth(placing.latest).is_some_and(|latest| latest.start == start) {
                return;
            }
            let berth = Berth { start, direction };
            self.draw_preview(&mut ui.canvas, grid, ship, berth);
            if berth.is_inside(ship) {
                ui.canvas
                    .draw(grid.ship(ship, grid.span(ship, berth).center(), direction).faded(0.7));
            }
        } else {
            let ship = in_hand.unwrap_or(placing.latest);
            if let Some(berth) = placement.berth(ship) {
                ui.canvas.outline(grid.span(ship, berth), 8.0, BRASS);
            }
        }
    }

    fn draw_drag(self, canvas: &mut Canvas, grid: Grid, drag: Drag) {
        let direction = self.placing.direction;
        if let Some(square) = drag.over {
            self.draw_preview(
                canvas,
                grid,
                drag.ship,
                Berth::holding(drag.ship, drag.part, square, direction),
            );
        }
        let Step { down, right } = direction.step();
        let to_middle = (drag.ship.length() - 1) as f32 / 2.0 - drag.part as f32;
        let at = drag.at + vec2(right as f32, down as f32) * to_middle * grid.pitch();
        let ship = grid.ship(drag.ship, at, direction).scaled(1.05).turned(-0.04);
        canvas.draw(ship.moved_to(at + vec2(5.0, 10.0)).tinted(INK.with_alpha(0.35)));
        canvas.draw(ship);
    }

    /// Where a ship would land. A tick or a cross says what the colour says.
    fn draw_preview(self, canvas: &mut Canvas, grid: Grid, ship: ShipKind, berth: Berth) {
        let is_legal = self.placement.check(ship, berth, self.options).is_ok();
        let (color, glyph) =
            if is_legal { (LIME, Sprite::GlyphCheck) } else { (RED, Sprite::GlyphCross) };
        let span = grid.span(ship, berth).intersect(grid.water).unwrap_or(grid.water);
        canvas.rounded(span, 8.0, color.with_alpha(0.5));
        canvas.outline(span, 8.0, color);
        canvas.badge(span.at(1.0, 1.0), 13.0, glyph, color);
    }

    fn buttons(self, save: &Save) -> Block<'a> {
        let tools = even_row(CLOSE)
            .with(Button::new("Rotate", PlacingAction::Rotate).glyph(Sprite::GlyphRotate))
            .with(Button::new("Random", PlacingAction::Random).glyph(Sprite::GlyphDice))
            .with_if(
                save.battleship.last_fleet.is_some() && !self.placing.is_secret,
                Button::new("Last fleet", PlacingAction::LastFleet),
            );
        let mut start = Button::new("Start", PlacingAction::Start).glyph(Sprite::GlyphPlay).main();
        let unplaced = self.placement.unplaced().count();
        if unplaced > 0 {
            start = start.labelled(format!("Start ({unplaced} to place)")).look(Look::Paper);
        }
        let going =
            even_row(CLOSE).with(Button::new("Back", PlacingAction::Back)).with(start.grow_by(2.5));
        column(CLOSE).with(tools).with(going)
    }

    fn advice(self, ui: &Ui) -> String {
        let direction = self.placing.direction;
        match (self.placing.in_hand(self.placement), ui.expects_touch()) {
            (Some(ship), _) if ui.by_keyboard() => {
                format!("Enter on the grid: {ship}, {direction}")
            }
            (Some(ship), true) => format!("Tap or drag: {ship}, {direction}"),
            (Some(ship), false) => format!("Click or drag: {ship}, {direction}"),
            (None, true) => "Drag a ship to move it, tap to turn it".into(),
            (None, false) => {
                format!("Drag a ship to move it, {} to turn it", ui.legend(ROTATE_KEY))
            }
        }
    }

    fn ships(self, ui: &Ui) -> Block<'a> {
        let view = ui.view();
        let advice = self.advice(ui);
        let mut berths = ShipKind::iter().map(|ship| self.berth(ship, view));
        let list = if view.compact {
            let long = even_row(CLOSE).with_all(berths.by_ref().take(2));
            column(CLOSE).with(long.grow()).with(even_row(CLOSE).with_all(berths).grow())
        } else {
            table(1, CLOSE, berths)
        };
        column(CLOSE)
            .with(readout(&advice, LABEL.centered()).described(advice))
            .with(list.grow())
            .panel()
    }

    /// One ship's place in the dock.
    fn berth(self, ship: ShipKind, view: View) -> Block<'a> {
        let is_placed = self.placement.berth(ship).is_some();
        let is_in_hand = self.placing.in_hand(self.placement) == Some(ship);
        let state = if is_placed { "placed" } else { "to place" };
        let name = format!("{ship}, {} squares, {state}", ship.length());
        let control =
            Control::new(name, PlacingAction::Ship(ship)).chosen(is_in_hand).draggable(true);

        let water = picture(move |canvas, rect| draw_docked(canvas, rect, ship, is_placed));
        let water = water.at_least_high(DOCK_PITCH).grow();
        let contents = if view.compact {
            let color = if is_placed { INK } else { WHITE };
            column(NO_GAP)
                .with(water)
                .with(label(ship.to_string(), SMALL.color(color).centered()))
                .padded(HAIR, HAIR)
        } else {
            let name = column(NO_GAP)
                .centered()
                .with(label(ship.to_string(), BODY.color(PAPER)))
                .with(label(format!("{} squares", ship.length()), SMALL.color(MIST)));
            row(CLOSE)
                .with(name.plate(NAVY).padded(APART, HAIR).at_least_wide(NAME_WIDTH))
                .with(water)
        };
        let reminder =
            if is_placed { 0.0 } else { 8.0 * motion::wobble(self.placing.reminded_for) };
        contents
            .at_least_high(TOUCH)
            .behind(move |ui, rect| {
                ui.control(rect, control);
                ui.canvas.offset.x = reminder;
                ui.canvas.rounded(rect, 10.0, if is_placed { TAN } else { OCEAN[1] });
            })
            .over(move |ui, rect| {
                if is_in_hand {
                    ui.canvas.outline(rect.inset(-3.0, -3.0), 12.0, INK);
                    ui.canvas.outline(rect, 10.0, BRASS);
                }
            })
    }
}

fn draw_docked(canvas: &mut Canvas, water: Rect, ship: ShipKind, is_placed: bool) {
    let view = canvas.view;
    let length = ship.length() as f32;
    let pitch = water.h.min(water.w / length).min(view.pick(44.0, 32.0));
    let alongside = water.at(0.0, 0.5) + Vec2::X * pitch * length / 2.0;
    let stamp = ship.sprite().at(view.pick(alongside, water.center())).scaled(pitch / 64.0);
    canvas.draw(stamp.faded(if is_placed { 0.45 } else { 1.0 }));
    if is_placed {
        let at =
            view.pick(water.at(1.0, 0.5) - Vec2::X * 22.0, water.at(1.0, 0.0) + vec2(-10.0, 10.0));
        canvas.draw(Sprite::GlyphCheck.at(at).wide(view.pick(26.0, 18.0)).tinted(KELP));
    }
}
