//! Draws a game under way: both grids, the calls, the boards, the log and whose turn it is.

use super::firing::{Firing, FiringAction};
use super::grid::Grid;
use super::{BattleshipAction, Names, boards};
use crate::rules::battleship::{Call, Game, Side, Square};
use crate::rules::dodge::RobotKind;
use crate::screens::art::{confetti, crew};
use crate::screens::header::{self, SQUARE};
use crate::screens::{Action, Context, Place, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look, Sprite, TextBox, motion};
use macroquad::math::{Rect, Vec2, vec2};

pub struct Chart<'a> {
    pub game: &'a Game,
    pub firing: &'a Firing,
    pub names: &'a Names,
    /// A few words to stand under the winner's name.
    pub verdict: &'a str,
    /// No dialog stands over it.
    pub is_live: bool,
}

impl Chart<'_> {
    pub fn draw(&self, ui: &mut Ui, context: &Context) {
        if ui.view().compact {
            self.draw_tall(ui, context)
        } else {
            self.draw_wide(ui, context)
        }
        if self.game.winner() == Some(Side::Person) {
            confetti::draw(&mut ui.canvas, self.firing.age(Side::Person));
        }
    }

    fn draw_wide(&self, ui: &mut Ui, context: &Context) {
        let (bar, mut body) = header::split(ui);
        let mut bar = header::buttons(ui, bar);
        let (mut own, mut enemy) = (body.cut_left(490.0, 14.0), body.cut_right(490.0, 14.0));
        let mut middle = body.combine_with(Rect { y: bar.y, ..body });

        self.name_plate(
            ui,
            bar.cut_left(own.right() - bar.x, enemy.x - own.right()),
            Side::Person,
            context,
        );
        self.name_plate(ui, bar, Side::Computer, context);
        self.target(ui, Grid::new(enemy.cut_top(490.0, 12.0)), context);
        let turn = middle.cut_bottom(enemy.h, 12.0);
        ui.canvas.frame(turn);
        let [upper, lower] = turn.inset(18.0, 16.0).rows(0.0);
        if self.game.winner().is_some() {
            let again = self.play_again();
            ui.button(upper.inset(0.0, 2.0), again);
            ui.button(lower.inset(0.0, 2.0), Button::new("No thanks", BattleshipAction::Decline));
        } else {
            self.turn(ui, upper, TITLE);
            self.trigger(ui, lower);
            let afresh = Button::new("New game", BattleshipAction::NewGame).look(Look::Paper);
            ui.button(middle.cut_bottom(SQUARE, 10.0), afresh);
        }
        self.ocean(ui, Grid::new(own.cut_top(490.0, 12.0)), context);
        boards::wide(ui, own, self.game, Side::Person, self.names);
        boards::wide(ui, enemy, self.game, Side::Computer, self.names);

        if let Some(winner) = self.game.winner() {
            self.winner(ui, middle.cut_top(250.0, 12.0), winner, context);
        } else {
            for side in [Side::Computer, Side::Person] {
                let bubble = middle.cut_top(112.0, 12.0);
                boards::call(
                    ui,
                    bubble,
                    self.game,
                    side,
                    self.names,
                    self.firing.age(side.other()),
                    context,
                );
            }
        }
        ui.canvas.panel(middle);
        let mut log = middle.inset(14.0, 16.0);
        ui.heading("Shot log", log.cut_top(28.0, 4.0).inset(8.0, 0.0), LABEL);
        boards::log(ui, log, self.game, self.names, 32.0);
    }

    fn draw_tall(&self, ui: &mut Ui, context: &Context) {
        let (mut bar, mut body) = header::split(ui);
        ui.button(bar.cut_left(SQUARE, 5.0), Button::icon("Menu", Sprite::GlyphHome, Place::Title));
        let mut last_row = body.cut_bottom(52.0, 8.0);
        if let Some(winner) = self.game.winner() {
            ui.canvas.rounded(bar, 12.0, NAVY);
            ui.canvas.outline(bar, 12.0, BRASS);
            let mut words = bar.inset(10.0, 4.0);
            let wins = format!("{} wins", self.names.of(winner));
            ui.heading(&wins, words.cut_top(23.0, 0.0), LABEL.color(BRASS).centered());
            ui.text(self.verdict, words, SMALL.color(PAPER).centered());
            let again = self.play_again();
            ui.button(last_row.cut_right(last_row.w * 0.58, 8.0), again);
            ui.button(last_row, Button::new("No thanks", BattleshipAction::Decline));
        } else {
            ui.button(
                bar.cut_right(SQUARE, 4.0),
                Button::icon("Help", Sprite::GlyphHelp, Place::Help),
            );
            let afresh = Button::icon("New game", Sprite::GlyphFlag, BattleshipAction::NewGame);
            ui.button(bar.cut_right(SQUARE, 5.0), afresh);
            boards::call(
                ui,
                bar,
                self.game,
                Side::Computer,
                self.names,
                self.firing.age(Side::Person),
                context,
            );
            let turn = last_row.cut_left(last_row.w * 0.34, 8.0);

            self.turn(ui, turn.inset(8.0, 0.0), LABEL);
            self.trigger(ui, last_row);
        }

        self.target(ui, Grid::new(body.cut_top(body.w.min(body.h - 250.0), 6.0)), context);
        boards::strip(
            ui,
            body.cut_top(70.0 + (body.h - 250.0).clamp(0.0, 14.0), 6.0),
            self.game,
            Side::Computer,
            self.names,
        );
        let mut left = body.cut_left((body.h - 60.0).min(body.w * 0.54), 6.0);
        self.ocean(ui, Grid::new(left.cut_top(left.w, 4.0)), context);
        boards::call(
            ui,
            left,
            self.game,
            Side::Person,
            self.names,
            self.firing.age(Side::Computer),
            context,
        );
        let log = body.cut_bottom(if body.h > 215.0 { 76.0 } else { 44.0 }, 6.0);
        boards::list(ui, body, self.game, Side::Person, self.names);
        ui.canvas.rounded(log, 10.0, PAPER);
        boards::log(
            ui,
            log.inset(3.0, 3.0),
            self.game,
            self.names,
            19.0_f32.max((log.h - 6.0) / 3.0),
        );
    }

    fn play_again(&self) -> Button<Action> {
        let since_end = self.firing.age(Side::Person).min(self.firing.age(Side::Computer));
        Button::new("Play again", BattleshipAction::PlayAgain).main_when(since_end > 1.5)
    }

    fn name_plate(&self, ui: &mut Ui, rect: Rect, side: Side, context: &Context) {
        ui.canvas.rounded(rect, 12.0, INK.with_alpha(0.6));
        let mut room = rect.inset(12.0, 0.0);
        self.figure(ui, room.cut_left(52.0, 10.0).center() - Vec2::Y * 2.0, 60.0, side, context);
        let grid = if side == Side::Person { "Your ocean" } else { "Target grid" };
        ui.text(grid, room.cut_right(100.0, 8.0), BODY.color(MIST).right());
        ui.text(self.names.of(side), room, LABEL.color(PAPER));
    }

    /// The captain or the robot, reeling if their fleet has just been hit.
    fn figure(&self, ui: &mut Ui, at: Vec2, size: f32, side: Side, context: &Context) {
        let at = at + Vec2::X * size * 0.1 * motion::wobble(self.hit_age(side));
        match side {
            Side::Person => {
                let body = context.save().settings.captain.sprite().at(at).wide(size * 0.9);
                crew::captain(&mut ui.canvas, body, 0.0);
            }
            Side::Computer => crew::hovering_robot(&mut ui.canvas, RobotKind::Boxy, at, size),
        }
    }

    /// Seconds since the latest shot at `side`, if it hit.
    fn hit_age(&self, side: Side) -> f32 {
        let latest = self.game.target_grid(side.other()).shots().last();
        let hit = latest.filter(|shot| shot.call != Call::Miss);
        hit.map_or(motion::LONG_AGO, |_| self.firing.age(side.other()))
    }

    /// The waters of `side`, with what the person may see of the ships there.
    fn waters(&self, ui: &mut Ui, grid: Grid, side: Side, context: &Context) {
        let (canvas, shots) = (&mut ui.canvas, self.game.target_grid(side.other()));
        if context.shakes() {
            canvas.offset = motion::rattle(self.hit_age(side), 0.3) * 4.0;
        }
        grid.draw_water(canvas, if side == Side::Person { OCEAN } else { DEEP });
        grid.draw_ships(canvas, &self.game.ships_in_view(side), shots);
        grid.draw_pegs(canvas, shots, self.firing.age(side.other()));
        canvas.settle();
    }

    fn ocean(&self, ui: &mut Ui, grid: Grid, context: &Context) {
        self.waters(ui, grid, Side::Person, context);
        let (ships, shots) =
            (self.game.ships_in_view(Side::Person), self.game.target_grid(Side::Computer));
        let content = |square| match (ships.ship_at(square), shots.call_at(square)) {
            (Some(ship), Some(_)) => format!("{ship} hit"),
            (Some(ship), None) => ship.to_string(),
            (None, Some(_)) => "miss".into(),
            (None, None) => "empty".into(),
        };
        grid.declare(ui, "Ocean", |square| FiringAction::Ocean(square).into(), content);
    }

    fn target(&self, ui: &mut Ui, grid: Grid, context: &Context) {
        self.waters(ui, grid, Side::Computer, context);
        let (ships, shots) =
            (self.game.ships_in_view(Side::Computer), self.game.target_grid(Side::Person));
        let content = |square| match (shots.call_at(square), ships.ship_at(square)) {
            (Some(Call::Miss), _) => "miss".into(),
            (Some(_), _) => "hit".into(),
            (None, Some(ship)) => format!("unknown, the {ship} was here"),
            (None, None) => "unknown".into(),
        };
        grid.declare(ui, "Target", |square| FiringAction::Target(square).into(), content);

        ui.entry = Square::new(4, 4).map(|middle| FiringAction::Target(middle).into());
        let pointed = match ui.attention() {
            Some(Action::Firing(FiringAction::Target(square))) => Some(square),
            _ => None,
        };
        let is_open =
            |square: &Square| shots.call_at(*square).is_none() && self.game.winner().is_none();
        let sight = |square| Sprite::Crosshair.within(grid.square(square));
        if let Some(square) = self.firing.aim().or(pointed).filter(is_open) {
            let Rect { x, y, w, h } = grid.square(square);
            ui.canvas.fill(Rect { x, w, ..grid.water }, BRASS.with_alpha(0.12));
            ui.canvas.fill(Rect { y, h, ..grid.water }, BRASS.with_alpha(0.12));
            ui.canvas.draw(
                sight(square).tinted(BRASS).scaled(1.0 + 0.05 * motion::sway(ui.canvas.time, 1.2)),
            );
        }
        self.firing.waiting.iter().for_each(|&square| ui.canvas.draw(sight(square)));
    }

    fn turn(&self, ui: &mut Ui, rect: Rect, style: crate::ui::Style) {
        if !self.is_live {
            return;
        }
        if self.game.turn() == Some(Side::Person) && self.firing.waiting.is_empty() {
            ui.text("Your turn", rect, style.color(BRASS).centered());
        } else {
            let aiming = format!("{} aims", self.names.of(Side::Computer));
            ui.text(&aiming, rect, style.color(MIST).centered());
        }
    }

    /// The box to type a square in, and Fire.
    fn trigger(&self, ui: &mut Ui, mut rect: Rect) {
        let value = &self.firing.typed;
        let typed = TextBox { name: "Square", value, placeholder: "Square", clears: true };
        ui.text_box(rect.cut_left(96.0, 8.0), typed, FiringAction::Typed);
        let fire = Button::new("Fire", FiringAction::Fire);
        ui.button(
            rect,
            match self.firing.aim() {
                Some(square) => fire.labelled(format!("Fire {square}")).look(Look::Brass),
                None => fire,
            },
        );
    }

    fn winner(&self, ui: &mut Ui, rect: Rect, winner: Side, context: &Context) {
        ui.canvas.offset.y = -30.0 * (1.0 - motion::spring(self.firing.age(winner), 0.4));
        ui.canvas.frame(rect);
        let mut room = rect.inset(18.0, 18.0);
        ui.text(self.verdict, room.cut_bottom(24.0, 0.0), BODY.color(PAPER).centered());
        let wins = format!("{} wins", self.names.of(winner));
        let words = room.cut_bottom(52.0, 0.0);
        ui.canvas.paragraph(&wins, words, TITLE.sized(38.0).color(BRASS).centered());
        ui.name_heading(&wins, words);
        ui.canvas.glow(room.center(), 100.0, BRASS.with_alpha(0.4));
        self.figure(ui, room.center() + vec2(0.0, 2.0), 128.0, winner, context);
        ui.canvas.settle();
    }
}
