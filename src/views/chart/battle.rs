//! Lays out a game under way: both grids, the calls, the boards, the log and whose turn it is.

use super::boards::Board;
use super::calls::{self, Bubble};
use super::firing::{Firing, FiringAction};
use super::grid::{self, Grid};
use super::waters::{Notes, Waters};
use super::{Names, Rival};
use crate::platform::Typing;
use crate::rules::battleship::{SeatView, Side};
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Look, TextBox, Ui, View, motion};
use crate::views::art::{confetti, crew, room};
use crate::views::page;
use macroquad::math::Vec2;

const SIDE_WIDTH: Length = Length::new(490.0, 465.0, 465.0);
const RIVAL_HEIGHT: Length = Length::new(170.0, 130.0, 100.0);
const OWN_CALL_HEIGHT: Length = Length::always(58.0);
const LEAST_GRID: f32 = 300.0;
const LEAST_SMALL_OCEAN: Length = Length::always(100.0);
/// Holds three buttons and a call.
const NARROWEST_BAR: f32 = 380.0;

/// What a game has beside its chart.
pub struct Trim<'a> {
    /// Buttons that are always there.
    pub tools: Block<'a>,
    /// Once the game is over: a few words under the winner's name, and the button for another.
    pub verdict: &'a str,
    pub sequel: Option<Button>,
}

#[derive(Clone, Copy)]
pub struct Chart<'a> {
    pub game: SeatView<'a>,
    pub firing: &'a Firing,
    pub names: &'a Names,
    pub notes: Notes<'a>,
    /// A shot can be fired, for nothing stands over the chart.
    pub is_live: bool,
    pub context: &'a Context,
}

impl<'a> Chart<'a> {
    pub fn draw(self, ui: &mut Ui, trim: Trim<'a>) {
        room::wall(&mut ui.canvas, CHART_ROOM);
        let view = ui.view();
        let winner = self.game.winner();
        let page = if view.compact {
            self.compact(view, trim, winner)
        } else {
            self.wide(view, trim, winner)
        };
        ui.show("Chart", page, page::room(view));
        if winner == Some(Side::Own) {
            confetti::draw(&mut ui.canvas, self.firing.age(Side::Own));
        }
    }

    fn wide(self, view: View, trim: Trim<'a>, winner: Option<Side>) -> Block<'a> {
        let ocean =
            grid::block(view, LEAST_GRID, move |ui, grid| self.waters().draw_ocean(ui, grid));
        let target =
            grid::block(view, LEAST_GRID, move |ui, grid| self.waters().draw_target(ui, grid));
        let side =
            |grid, side| column(APART).with(grid).with(self.board(side).wide()).wide(SIDE_WIDTH);

        let news = match winner {
            Some(winner) => self.winner(winner, trim.verdict),
            None => column(NO_GAP)
                .with(self.call(Side::Enemy).with_a_taunt(self.rival().taunt()))
                .with(self.rival().bust().at_least_high(RIVAL_HEIGHT))
                .with(self.call(Side::Own).small().at_least_high(OWN_CALL_HEIGHT)),
        };
        let log = column(NO_GAP).with(self.log().grow()).described_as_heading("Shot log");
        let turn = match trim.sequel {
            Some(sequel) => column(NO_GAP).with(sequel.big()),
            None => column(CLOSE).with(self.turn()).with(self.trigger()),
        };
        let middle = column(CLOSE)
            .with(news)
            .with(log.panel().padded(APART, APART).grow())
            .with(trim.tools)
            .with(turn.frame().padded(APART, APART));

        // Each stands over its own grid.
        let names = row(NO_GAP)
            .with(self.name_plate(Side::Own).grow_by(11.0))
            .with(spacer().grow_by(6.5))
            .with(self.name_plate(Side::Enemy).grow_by(10.0));
        let body = row_from_the_right(APART)
            .with(side(target, Side::Enemy))
            .with(middle.grow())
            .with(side(ocean, Side::Own));
        column(APART).with(page::bar(names)).with(body.grow())
    }

    fn compact(self, view: View, trim: Trim<'a>, winner: Option<Side>) -> Block<'a> {
        let bar = page::bar(match winner {
            Some(winner) => self.winner_plate(winner),
            None => self.call(Side::Enemy).small(),
        });
        let target =
            grid::block(view, LEAST_GRID, move |ui, grid| self.waters().draw_target(ui, grid));

        let ocean = area(move |ui, rect| self.waters().draw_ocean(ui, Grid::new(rect)));
        let under_ocean = match winner {
            Some(_) => text(trim.verdict, NOTE.color(PAPER).centered()),
            None => self.turn(),
        };
        let left = column(HAIR)
            .with(ocean.at_least_wide(LEAST_SMALL_OCEAN).at_least_high(LEAST_SMALL_OCEAN).grow())
            .with(under_ocean);
        let own = self.board(Side::Own);
        let enemy = self.board(Side::Enemy);
        let log = column(NO_GAP).with(self.log().grow()).plate(PAPER).padded(HAIR, HAIR);
        let right = column(CLOSE)
            .with(if view.is_short() { own.beside(enemy) } else { own.list() })
            .with(log.grow());
        let last = trim.sequel.map_or_else(|| self.trigger(), Block::from);
        let rest = column(CLOSE)
            .with_if(!view.is_short(), enemy.strip())
            .with(even_row(CLOSE).with(left).with(right).grow())
            .with(wrapping_row(CLOSE).with(trim.tools.grow_by(4.0)).with(last.grow_by(5.0)))
            .grow();

        // The target grid is as large as can be, for fingers. Sideways it may take the bar's height.
        let room = page::room(view);
        if view.is_squat() && room.w - room.h >= NARROWEST_BAR {
            let target = target.wide(Length::always(room.h)).at_most_high(Length::always(room.h));
            let rest = rest.behind(|ui, rect| ui.toast_room = Some(rect));
            return row(APART).with(target).with(column(CLOSE).with(bar).with(rest).grow());
        }
        let panes = if view.upright { column(CLOSE) } else { even_row(APART) };
        column(CLOSE).with(bar).with(panes.with(target).with(rest).grow())
    }

    pub fn rival(self) -> Rival<'a> {
        Rival::of(self.game, self.firing, self.names)
    }

    pub fn log(self) -> Block<'a> {
        calls::log(self.game, self.names)
    }

    pub fn waters(self) -> Waters<'a> {
        Waters {
            game: self.game,
            firing: self.firing,
            notes: self.notes,
            shakes: self.context.shakes(),
        }
    }

    pub fn board(self, side: Side) -> Board<'a> {
        Board::new(self.game, side, self.names)
    }

    pub fn call(self, caller: Side) -> Bubble<'a> {
        Bubble {
            latest: self.firing.latest(self.game, caller.other()),
            caller,
            rival: self.rival(),
            captain: self.names.likeness,
            age: self.firing.age(caller.other()),
        }
    }

    fn name_plate(self, side: Side) -> Block<'a> {
        let figure =
            picture(move |canvas, rect| self.draw_figure(canvas, rect.center(), 60.0, side));
        let grid = if side == Side::Own { "Your ocean" } else { "Target grid" };
        row(APART)
            .with(figure.wide(TOUCH))
            .with(text(self.names.in_full(side), LABEL.color(PAPER)).grow())
            .with(text(grid, BODY.color(MIST)))
            .plate(INK.with_alpha(0.6))
            .padded(APART, NO_GAP)
    }

    /// The captain or the rival, reeling if their fleet has just been hit.
    fn draw_figure(self, canvas: &mut Canvas, at: Vec2, size: f32, side: Side) {
        let at = at + Vec2::X * size * 0.1 * motion::wobble(self.waters().hit_age(side));
        match side {
            Side::Own => {
                let body = self.names.likeness.sprite().at(at).wide(size * 0.9);
                crew::captain(canvas, body, 0.0);
            }
            Side::Enemy => self.rival().draw_face(canvas, at, size * 0.9),
        }
    }

    pub fn turn(self) -> Block<'a> {
        let style = TITLE.centered();
        if !self.is_live {
            return readout("", style);
        }
        if self.game.turn() != Some(Side::Own) || self.firing.is_loaded(self.game) {
            let words = format!("{} aims", self.names.of(Side::Enemy));
            return readout(&words, style.color(MIST)).described(words);
        }
        let words = match self.game.shots_for(Side::Own) {
            1 => "Your turn".into(),
            due => format!("Your turn ({}/{due})", self.firing.waiting.len()),
        };
        readout(&words, style.color(BRASS)).described(words)
    }

    /// The box to type a square in, and Fire.
    pub fn trigger(self) -> Block<'a> {
        let is_salvo_full = self.firing.waiting.len() >= self.game.shots_for(Side::Own).max(2);
        let fire = Button::new("Fire", FiringAction::Fire);
        let fire = match self.firing.aim() {
            Some(square) if self.notes.is_marking => fire.labelled(format!("Mark {square}")),
            Some(square) => fire.labelled(format!("Fire {square}")).look(Look::Brass),
            None if is_salvo_full => fire.look(Look::Brass),
            None => fire,
        };
        self.trigger_with(fire)
    }

    pub fn trigger_with(self, fire: Button) -> Block<'a> {
        let typed = TextBox {
            name: "Square",
            value: &self.firing.typed,
            placeholder: "Square",
            typing: Typing::Command,
        };
        // The button has a width of its own, so that it stays put as its words change.
        let fire = fire.grow_by(1.2).at_least_wide(Length::always(96.0));
        row(CLOSE).with(typed.block(FiringAction::Typed).grow()).with(fire)
    }

    fn winner(self, winner: Side, verdict: &str) -> Block<'a> {
        let figure = picture(move |canvas, rect| {
            canvas.glow(rect.center(), 100.0, BRASS.with_alpha(0.4));
            self.draw_figure(canvas, rect.center(), rect.h, winner);
        });
        column(HAIR)
            .with(figure.at_least_high(Length::new(120.0, 80.0, 80.0)))
            .with(heading(format!("{} wins", self.names.of(winner)), TITLE.color(BRASS).centered()))
            .with(text(verdict, BODY.centered()))
            .behind(move |ui, _| {
                ui.canvas.offset.y = -30.0 * (1.0 - motion::spring(self.firing.age(winner), 0.4));
            })
            .frame()
    }

    fn winner_plate(self, winner: Side) -> Block<'a> {
        let (plate, ink) = if winner == Side::Own { (BRASS, INK) } else { (WAX, WHITE) };
        heading(format!("{} wins", self.names.of(winner)), TITLE.color(ink).centered())
            .plate(plate)
            .over(|ui, rect| ui.canvas.outline(rect, 10.0, INK))
    }
}
