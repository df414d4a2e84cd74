//! Draws a game under way: both grids, the calls, the boards, the log and whose turn it is.

use super::firing::{Firing, FiringAction};
use super::grid::Grid;
use super::{Names, boards};
use crate::platform::Typing;
use crate::rules::battleship::computer::Map;
use crate::rules::battleship::{Call, Game, ShipState, Side, Square};

use crate::screens::art::{confetti, crew};
use crate::screens::header::{self, SQUARE};
use crate::screens::{Action, Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look, Sprite, TextBox, motion};
use macroquad::math::{Rect, Vec2, vec2};

/// Holds three buttons and a call.
const NARROWEST_BAR: f32 = 380.0;

/// What the person has added to the target grid.
#[derive(Clone, Copy, Default)]
pub struct Notes<'a> {
    pub marks: &'a [Square],
    /// A square that is chosen is marked, and not shot at.
    pub is_marking: bool,
    pub chances: Option<&'a Map>,
}

/// Draws something in the top bar.
pub type Strip<'a> = &'a dyn Fn(&mut Ui, Rect);

pub struct Chart<'a> {
    pub game: &'a Game,
    pub firing: &'a Firing,
    pub names: &'a Names,
    pub notes: Notes<'a>,
    /// A few words to stand under the winner's name.
    pub verdict: &'a str,
    /// A shot can be fired, for nothing stands over the chart.
    pub is_live: bool,
    /// Takes the place of the names.
    pub strip: Option<Strip<'a>>,
}

impl Chart<'_> {
    /// Returns two places for buttons: one that is always free, and one that is once the game is over.
    pub fn draw(&self, ui: &mut Ui, context: &Context) -> [Rect; 2] {
        let places = if ui.view().compact {
            self.draw_compact(ui, context)
        } else {
            self.draw_wide(ui, context)
        };
        if self.winner_shown() == Some(Side::Person) {
            confetti::draw(&mut ui.canvas, self.firing.age(Side::Person));
        }
        places
    }

    fn draw_wide(&self, ui: &mut Ui, context: &Context) -> [Rect; 2] {
        let (bar, mut middle) = header::split(ui);
        let mut bar = header::buttons(ui, bar);
        let (mut own, mut enemy) = (middle.cut_left(490.0, 14.0), middle.cut_right(490.0, 14.0));
        if let Some(strip) = self.strip {
            strip(ui, bar);
        } else {
            middle = middle.combine_with(Rect { y: bar.y, ..middle });
            self.name_plate(
                ui,
                bar.cut_left(own.right() - bar.x, enemy.x - own.right()),
                Side::Person,
                context,
            );
            self.name_plate(ui, bar, Side::Computer, context);
        }
        let [ocean, target] =
            [&mut own, &mut enemy].map(|side| Grid::new(side.cut_top(490.0, 12.0)));
        self.target(ui, target, context);
        let (turn, tools) = (middle.cut_bottom(enemy.h, 12.0), middle.cut_bottom(54.0, 10.0));
        ui.canvas.frame(turn);
        if let Some(winner) = self.winner_shown() {
            self.winner(ui, middle.cut_top(250.0, 12.0), winner, context);
        } else {
            let [upper, lower] = turn.inset(18.0, 16.0).rows(0.0);
            self.turn(ui, upper, TITLE);
            self.trigger(ui, lower);
            for side in [Side::Computer, Side::Person] {
                self.call(ui, middle.cut_top(104.0, 10.0), side, context);
            }
        }
        self.ocean(ui, ocean, context);
        if self.strip.is_some() {
            ocean.draw_caption(&mut ui.canvas, "Your ocean");
            target.draw_caption(&mut ui.canvas, "Target grid: fire here");
        }
        boards::wide(ui, own, self.game, Side::Person, self.names);
        boards::wide(ui, enemy, self.game, Side::Computer, self.names);
        ui.canvas.panel(middle);
        let mut log = middle.inset(14.0, 16.0);
        ui.heading("Shot log", log.cut_top(28.0, 4.0).inset(8.0, 0.0), LABEL);
        boards::log(ui, log, self.game, self.names, 30.0);
        [tools, turn.inset(20.0, 26.0)]
    }

    fn draw_compact(&self, ui: &mut Ui, context: &Context) -> [Rect; 2] {
        let (view, (mut bar, mut body)) = (ui.view(), header::split(ui));
        // The target grid is as large as can be, for fingers. Sideways it may take the bar's height.
        let mut whole = bar.combine_with(body);
        let map = if view.is_squat() && whole.w - whole.h >= NARROWEST_BAR {
            let map = whole.cut_left(whole.h, 10.0);
            (bar, body) = (whole.cut_top(SQUARE, 8.0), whole);
            ui.toast_room = Some(body);
            map
        } else {
            let [map, rest] = view.panes(body, body.w.min(body.h - 250.0));
            body = rest;
            map
        };
        let bar = header::buttons(ui, bar);
        self.target(ui, Grid::new(map), context);
        let mut last_row = body.cut_bottom(50.0, 6.0);
        let tools = last_row.cut_left(
            if self.strip.is_some() { 132.0 } else { (last_row.w * 0.45).max(144.0) },
            6.0,
        );
        let is_roomy = body.h >= 236.0;
        if is_roomy {
            let height = 68.0 + (body.h - 250.0).clamp(0.0, 14.0);
            boards::strip(ui, body.cut_top(height, 6.0), self.game, Side::Computer, self.names);
        }
        let mut left =
            body.cut_left((body.h - 30.0).min(body.w * if is_roomy { 0.52 } else { 0.41 }), 6.0);
        self.ocean(ui, Grid::new(left.cut_top(left.w, 2.0)), context);
        match self.winner_shown() {
            Some(_) => ui.text(self.verdict, left, BODY.color(PAPER).centered()),
            None => {
                self.turn(ui, left, TITLE.sized(26.0));
                self.trigger(ui, last_row);
            }
        }
        if let Some(strip) = self.strip {
            strip(ui, bar);
            if body.h > 200.0 {
                self.call(ui, body.cut_top(SQUARE, 4.0), Side::Computer, context);
            }
        } else if let Some(winner) = self.game.winner() {
            let (plate, ink) = if winner == Side::Person { (BRASS, INK) } else { (WAX, WHITE) };
            ui.canvas.rounded(bar, 14.0, INK);
            ui.canvas.rounded(bar.inset(3.0, 3.0), 11.0, plate);
            let wins = format!("{} wins", self.names.of(winner));
            ui.heading(&wins, bar.inset(10.0, 0.0), TITLE.color(ink).centered());
        } else {
            self.call(ui, bar, Side::Computer, context);
        }
        let log = body.cut_bottom((body.h - 126.0).clamp(24.0, 76.0), 4.0);
        if is_roomy {
            boards::list(ui, body, self.game, self.names);
        } else {
            boards::both(ui, body, self.game, self.names);
        }
        ui.canvas.rounded(log, 10.0, PAPER);
        boards::log(
            ui,
            log.inset(3.0, 3.0),
            self.game,
            self.names,
            18.0_f32.max((log.h - 6.0) / 3.0),
        );
        [tools, last_row]
    }

    /// In a Voyage the chart is not the end of it.
    fn winner_shown(&self) -> Option<Side> {
        self.game.winner().filter(|_| self.strip.is_none())
    }

    fn call(&self, ui: &mut Ui, rect: Rect, caller: Side, context: &Context) {
        boards::call(
            ui,
            rect,
            self.game,
            caller,
            self.names,
            self.firing.age(caller.other()),
            context,
        );
    }

    fn name_plate(&self, ui: &mut Ui, rect: Rect, side: Side, context: &Context) {
        ui.canvas.rounded(rect, 12.0, INK.with_alpha(0.6));
        let mut room = rect.inset(12.0, 0.0);
        self.figure(ui, room.cut_left(52.0, 10.0).center() - Vec2::Y * 2.0, 60.0, side, context);
        let grid = if side == Side::Person { "Your ocean" } else { "Target grid" };
        ui.text(grid, room.cut_right(100.0, 8.0), BODY.color(MIST).right());
        ui.text(&self.names.in_full(side), room, LABEL.color(PAPER));
    }

    /// The captain or the robot, reeling if their fleet has just been hit.
    fn figure(&self, ui: &mut Ui, at: Vec2, size: f32, side: Side, context: &Context) {
        let at = at + Vec2::X * size * 0.1 * motion::wobble(self.hit_age(side));
        match side {
            Side::Person => {
                let body = context.save().settings.captain.sprite().at(at).wide(size * 0.9);
                crew::captain(&mut ui.canvas, body, 0.0);
            }
            Side::Computer => {
                crew::hovering_robot(&mut ui.canvas, self.names.level.robot(), at, size)
            }
        }
    }

    /// Seconds since the latest shot at `side`, if it hit.
    fn hit_age(&self, side: Side) -> f32 {
        let hit = self.game.latest_turn(side.other()).iter().find(|shot| shot.call != Call::Miss);
        hit.map_or(motion::LONG_AGO, |_| self.firing.age(side.other()))
    }

    /// The waters of `side`, with what the person may see of the ships there.
    fn waters(&self, ui: &mut Ui, grid: Grid, side: Side, context: &Context) {
        let (canvas, shots) = (&mut ui.canvas, self.game.target_grid(side.other()));
        if context.shakes() {
            canvas.offset = motion::rattle(self.hit_age(side), 0.3) * 4.0;
        }
        grid.draw_water(canvas, if side == Side::Person { OCEAN } else { DEEP });
        grid.draw_ships(canvas, &self.game.ships_in_view(side), |ship| {
            self.game.state_of(side, ship) == ShipState::Sunk
        });
        grid.draw_pegs(
            canvas,
            shots.shots(),
            self.game.latest_turn(side.other()).len(),
            self.firing.age(side.other()),
        );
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
            (None, None) => {
                let chance = self
                    .notes
                    .chances
                    .map(|chances| format!(", {:.0}%", chances[square.index()] * 100.0));
                let chosen =
                    if self.firing.waiting.contains(&square) && self.game.terms().options.salvo {
                        ", chosen"
                    } else {
                        ""
                    };
                let mark = if self.notes.marks.contains(&square) { ", marked empty" } else { "" };
                format!("unknown{}{mark}{chosen}", chance.unwrap_or_default())
            }
        };
        let stop =
            grid.declare(ui, "Target", |square| FiringAction::Target(square).into(), content);

        ui.entry = stop.or(Square::new(4, 4).map(|middle| FiringAction::Target(middle).into()));
        let pointed = match ui.attention() {
            Some(Action::Firing(FiringAction::Target(square))) => Some(square),
            _ => None,
        };
        let is_open =
            |square: &Square| shots.call_at(*square).is_none() && self.game.winner().is_none();
        if let Some(map) = self.notes.chances {
            grid.draw_chances(&mut ui.canvas, map, |square| {
                is_open(&square) && !self.notes.marks.contains(&square)
            });
            grid.draw_caption(&mut ui.canvas, "Chance of a ship, in %");
        }
        for square in self.notes.marks.iter().copied().filter(is_open) {
            ui.canvas.draw(
                Sprite::GlyphCross
                    .at(grid.square(square).center())
                    .wide(grid.pitch() * 0.5)
                    .tinted(MIST),
            );
        }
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
        if self.game.turn() == Some(Side::Person) && !self.firing.is_loaded(self.game) {
            let words = match self.game.shots_due() {
                1 if self.game.free_shots() > 0 => {
                    format!("Your turn ({} free)", self.game.free_shots())
                }
                1 => "Your turn".into(),
                due => format!("Your turn ({}/{due})", self.firing.waiting.len()),
            };
            ui.text(&words, rect, style.color(BRASS).centered());
        } else {
            let aiming = format!("{} aims", self.names.of(Side::Computer));
            ui.text(&aiming, rect, style.color(MIST).centered());
        }
    }

    /// The box to type a square in, and Fire.
    fn trigger(&self, ui: &mut Ui, mut rect: Rect) {
        let value = &self.firing.typed;
        let typed =
            TextBox { name: "Square", value, placeholder: "Square", typing: Typing::Command };
        ui.text_box(rect.cut_left(rect.w * 0.46, 6.0), typed, FiringAction::Typed);
        let fire = Button::new("Fire", FiringAction::Fire);
        ui.button(
            rect,
            match self.firing.aim() {
                Some(square) if self.notes.is_marking => fire.labelled(format!("Mark {square}")),
                Some(square) => fire.labelled(format!("Fire {square}")).look(Look::Brass),
                None if self.firing.waiting.len() >= self.game.shots_due().max(2) => {
                    fire.look(Look::Brass)
                }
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
