//! Lays out a Voyage's chart: both grids, the hand of charges, and the rival with its fuse.

pub mod aiming;
mod anger;
pub mod flashes;
mod hand;
mod marks;

use super::strip;
use crate::rules::battleship::{Side, Square};
use crate::rules::voyage::{Charge, Voyage};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Look, Ui, View};
use crate::views::art::room;
use crate::views::chart::firing::FiringAction;
use crate::views::chart::grid::{self, Grid};
use crate::views::chart::{Chart, Rival, square_in_question};
use crate::views::{page, relics};
use aiming::Aiming;
use flashes::Flashes;

const OCEAN_SIDE: Length = Length::new(290.0, 280.0, 270.0);
const RIVAL_WIDTH: Length = Length::new(330.0, 330.0, 320.0);
const TRAY_HEIGHT: Length = Length::new(64.0, 48.0, 32.0);
const LEAST_GRID: f32 = 300.0;
const LEAST_SMALL_OCEAN: Length = Length::always(84.0);
const LEAST_RIVAL_HEIGHT: Length = Length::new(120.0, 44.0, 36.0);
/// Holds three buttons and the strip.
const NARROWEST_BAR: f32 = 330.0;

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub chart: Chart<'a>,
    pub voyage: &'a Voyage,
    pub aiming: &'a Aiming,
    pub flashes: &'a Flashes,
}

impl<'a> Table<'a> {
    pub fn draw(self, ui: &mut Ui, abandon: Button) {
        room::wall(&mut ui.canvas, CHART_ROOM);
        let view = ui.view();
        let page =
            if view.compact { self.compact(view, abandon) } else { self.wide(view, abandon) };
        if self.flashes.is_raging() && self.chart.context.flashes() {
            room::edges(&mut ui.canvas, RED.with_alpha(0.5));
        }
        ui.show("Chart", page, page::room(view));
    }

    fn wide(self, view: View, abandon: Button) -> Block<'a> {
        let chart = self.chart;
        let middle = column(APART).with(self.target(view)).with(self.hand(view));
        let notes = match self.aiming.charge {
            Some(charge) => hand::briefing(charge),
            None => {
                let held = self.voyage.relics().held();
                let tray = relics::tray(held).at_least_high(TRAY_HEIGHT);
                let notes = column(HAIR).with_if(!held.is_empty(), tray).with(chart.log().grow());
                notes.panel().padded(APART, APART)
            }
        };
        let turn = match self.aiming.charge {
            Some(charge) => hand::buttons(charge, view),
            None => chart.turn(),
        };
        let turn = column(CLOSE).with(turn.at_least_high(BUTTON)).with(self.trigger());
        let left = column(APART)
            .with(self.ocean().at_least_high(OCEAN_SIDE))
            .with(notes.grow())
            .with(turn.frame().padded(APART, APART));
        let rival = column(NO_GAP)
            .with(chart.call(Side::Enemy).with_a_taunt(self.rival().taunt()))
            .with(self.rival().bust().at_least_high(LEAST_RIVAL_HEIGHT).grow())
            .with(anger::block(self.voyage, self.rival(), view));
        let right = column(CLOSE).with(rival.grow()).with(chart.board(Side::Enemy).fleet());

        // The target grid and the hand come first for Tab and for a screen reader.
        let play = row_from_the_right(APART).with(middle.grow()).with(left.wide(OCEAN_SIDE));
        let body = row(APART).with(play.grow()).with(right.wide(RIVAL_WIDTH));
        let bar = row(CLOSE).with(strip::block(self.voyage).grow()).with(abandon.low());
        column(APART).with(page::bar(bar)).with(body.grow())
    }

    fn compact(self, view: View, abandon: Button) -> Block<'a> {
        let chart = self.chart;
        let ocean = self.ocean().at_least_wide(LEAST_SMALL_OCEAN).at_least_high(LEAST_SMALL_OCEAN);
        let turn = match self.aiming.charge {
            Some(_) => readout("Aiming", TITLE.color(CYAN).centered()),
            None => chart.turn(),
        };
        let left = column(NO_GAP).with(ocean.grow()).with(turn);
        let right = match self.aiming.charge {
            Some(charge) => hand::briefing(charge),
            None => column(NO_GAP)
                .with_if(!view.is_short(), chart.call(Side::Enemy).in_a_line())
                .with(self.rival().bust().at_least_high(LEAST_RIVAL_HEIGHT).grow())
                .with(anger::block(self.voyage, self.rival(), view)),
        };
        // The share of each is fixed, so that nothing moves as the words change.
        let company = area(move |ui, rect| {
            ui.place(row(CLOSE).with(left.grow_by(4.0)).with(right.grow_by(5.0)), rect);
        });
        let company = company.at_least_high(Length::always(122.0)).grow();
        let buttons = match self.aiming.charge {
            Some(charge) => hand::buttons(charge, view),
            None => row(CLOSE).with(abandon.without_words().low()),
        };
        let controls =
            column(CLOSE).with(self.hand(view)).with(buttons.with(self.trigger().grow()));
        let bar = page::bar(strip::block(self.voyage));
        let fleet = chart.board(Side::Enemy).fleet_in_a_line();

        let target = self.target(view);
        let room = page::room(view);
        if view.upright {
            let top = column(CLOSE).with(bar).with(company).with_if(!view.is_short(), fleet);
            let held = self.voyage.relics().held();
            let tray = relics::tray(held).at_least_high(ICON);
            let top = top.with_if(!view.is_short() && !held.is_empty(), tray);
            return top.with(target).with(controls);
        }
        let side = Length::always(room.h.min(room.w - NARROWEST_BAR).max(LEAST_GRID));
        let company = company.behind(|ui, rect| ui.toast_room = Some(rect));
        let rest = column(CLOSE).with(bar).with(company).with(controls);
        row(APART).with(target.wide(side)).with(rest.grow())
    }

    fn rival(self) -> Rival<'a> {
        anger::simmering(self.chart.rival(), self.voyage, self.flashes.is_raging())
    }

    fn hand(self, view: View) -> Block<'a> {
        hand::block(self.voyage, self.aiming.charge, view)
    }

    fn ocean(self) -> Block<'a> {
        let board = self.chart.board(Side::Own);
        let ocean = area(move |ui, rect| {
            let grid = Grid::new(rect);
            self.chart.waters().draw_ocean(ui, grid);
            if !ui.view().compact {
                grid.draw_caption(
                    &mut ui.canvas,
                    &format!("Your ocean: {} afloat", board.afloat()),
                );
            }
        });
        ocean.described(board.fleet_in_words())
    }

    fn target(self, view: View) -> Block<'a> {
        grid::block(view, LEAST_GRID, move |ui, grid| {
            let Table { voyage, aiming, .. } = self;
            let game = self.chart.game;
            let waters = self.chart.waters();
            waters.draw_water(&mut ui.canvas, grid, Side::Enemy);
            marks::draw_under(&mut ui.canvas, grid, voyage, game);
            waters.draw_pegs(&mut ui.canvas, grid, Side::Enemy);
            waters.declare_target(ui, grid, &self.remarks());
            marks::draw_over(ui, grid, voyage, game);
            match aiming.charge {
                Some(charge) if charge.needs_aim() => self.draw_aim(ui, grid, charge),
                Some(_) => {}
                None => {
                    waters.draw_sights(ui, grid);
                    let square = self.chart.firing.aim().or(square_in_question(ui));
                    marks::name_the_flotsam(&mut ui.canvas, grid, voyage, square);
                }
            }
            self.flashes.draw(&mut ui.canvas, grid, game);
        })
    }

    /// While a charge is aimed, each square also says what the charge would cover from there.
    fn remarks(self) -> Vec<String> {
        let mut remarks = marks::remarks(self.voyage, self.chart.game);
        let Some(charge) = self.aiming.charge else { return remarks };
        for square in Square::all() {
            let remark = &mut remarks[square.index()];
            if charge == Charge::Rot {
                if let Some(ship) = self.voyage.ship_to_rot(square) {
                    *remark += &format!(", Rot on the {ship}");
                }
            } else if charge.needs_aim() {
                *remark += &format!(", {charge} on {}", charge.zone(self.aiming.at(square)));
            }
        }
        remarks
    }

    fn draw_aim(self, ui: &mut Ui, grid: Grid, charge: Charge) {
        if charge == Charge::Rot {
            flashes::draw_wounds(&mut ui.canvas, grid, self.voyage);
        }
        if let Some(square) = self.aiming.square(self.chart.firing).or(square_in_question(ui)) {
            flashes::draw_preview(
                &mut ui.canvas,
                grid,
                self.voyage,
                charge,
                self.aiming.at(square),
            );
        }
    }

    /// With a charge in hand, Fire spends that.
    fn trigger(self) -> Block<'a> {
        let Some(charge) = self.aiming.charge else { return self.chart.trigger() };
        let name = charge.short_name();
        let fire = Button::new("Fire", FiringAction::Fire);
        let fire = match self.aiming.square(self.chart.firing) {
            _ if !charge.needs_aim() => fire.labelled(format!("Use {name}")).look(Look::Brass),
            Some(square) => fire.labelled(format!("{name} {square}")).look(Look::Brass),
            None => fire.labelled(name),
        };
        self.chart.trigger_with(fire)
    }
}
