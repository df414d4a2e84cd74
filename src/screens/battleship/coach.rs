//! Stepping through a finished game, with the chance of a ship on every square.

use super::grid::{Grid, peg};
use super::{BattleshipAction, Page};
use crate::rules::battleship::{Call, Game, Placement, Review, ReviewedShot, Side, Square};
use crate::screens::header::{self, SQUARE};
use crate::screens::{Action, Context, Input, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Canvas, Layout, Look, Sprite};
use macroquad::math::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CoachAction {
    Side(Side),
    Step(isize),
    Costly(usize),
    Square(Square),
}

pub struct Coach {
    reviews: [Review; 2],
    /// The fleet that each side shot at.
    targets: [Placement; 2],
    side: Side,
    shot: usize,
}

const SIDES: [Side; 2] = [Side::Person, Side::Computer];

fn percent(chance: f32) -> String {
    format!("{:.0}%", chance * 100.0)
}

fn told(moment: &ReviewedShot) -> String {
    let (square, outcome) =
        (moment.shot.square, if moment.shot.call == Call::Miss { "missed" } else { "hit" });
    let (chance, best) = (percent(moment.chance()), moment.best);
    match best == square {
        true => format!("{square} (ringed) {outcome}. No square beat its {chance} chance."),
        false => format!(
            "{square} (ringed) {outcome}, at {chance}. The likeliest was {best} (starred), at {}.",
            percent(moment.best_chance())
        ),
    }
}

impl Coach {
    pub fn new(game: &Game) -> Coach {
        let (reviews, targets) = (
            SIDES.map(|side| Review::of(game, side)),
            SIDES.map(|side| game.ships_in_view(side.other())),
        );
        Coach { reviews, targets, side: Side::Person, shot: 0 }
    }

    fn moments(&self) -> &[ReviewedShot] {
        &self.reviews[self.side as usize].moments
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) {
        let Input::Press(Action::Coach(action)) = input else { return };
        match action {
            CoachAction::Side(side) => self.side = side,
            CoachAction::Step(step) => self.shot = self.shot.saturating_add_signed(step),
            CoachAction::Costly(shot) => (self.side, self.shot) = (Side::Person, shot),
            CoachAction::Square(square) => {
                match self.moments().iter().position(|moment| moment.shot.square == square) {
                    Some(shot) => self.shot = shot,
                    None => return context.refuse(format!("No shot was fired at {square}")),
                }
            }
        }
        self.shot = self.shot.min(self.moments().len().saturating_sub(1));
        self.moments()
            .get(self.shot)
            .into_iter()
            .for_each(|moment| context.messages.say(told(moment)));
    }

    pub fn draw(&self, ui: &mut Ui) {
        let (view, body) = (ui.view(), header::game_bar(ui, "Coach"));
        let [map, mut side] = header::pair(view, body, body.w.min(body.h - 308.0));
        self.draw_map(ui, Grid::new(map));
        let (height, gap) = view.pick((56.0, 12.0), (SQUARE, 5.0));
        let [mine, theirs, back] = side.cut_bottom(height, gap).columns(6.0);
        let plot = side.cut_bottom(side.h - view.pick(270.0, 172.0), gap);
        ui.canvas.panel(side);
        let mut room = side.inset(view.pick(26.0, 14.0), view.pick(22.0, 12.0));
        let costliest = room.cut_bottom(height + view.pick(34.0, 20.0), gap);
        self.draw_stepper(ui, room);
        self.draw_costliest(ui, costliest, height);
        self.draw_progress(ui, plot);
        for (rect, name, side) in
            [(mine, "My shots", Side::Person), (theirs, "Its shots", Side::Computer)]
        {
            ui.button(rect, Button::new(name, CoachAction::Side(side)).chosen(side == self.side));
        }
        ui.button(back, Button::new("Back", BattleshipAction::Open(Page::Game)).look(Look::Paper));
    }

    fn draw_map(&self, ui: &mut Ui, grid: Grid) {
        grid.draw_water(&mut ui.canvas, DEEP);
        let Some(now) = self.moments().get(self.shot) else { return };
        let before = &self.moments()[..now.known];
        let earlier = |square: Square| before.iter().find(|moment| moment.shot.square == square);
        let canvas = &mut ui.canvas;
        grid.draw_chances(canvas, &now.chances, |square| earlier(square).is_none());
        for (ship, berth) in self.targets[self.side as usize].ships() {
            canvas.outline(grid.span(ship, berth), 14.0, INK.with_alpha(0.7));
            canvas.outline(grid.span(ship, berth).inset(2.0, 2.0), 12.0, WHITE.with_alpha(0.8));
        }
        for ReviewedShot { shot, .. } in before {
            canvas.draw(
                peg(shot.call).at(grid.square(shot.square).center()).wide(grid.pitch() * 0.86),
            );
        }
        canvas
            .draw(Sprite::Ring.within(grid.square(now.shot.square).inset(-6.0, -6.0)).tinted(INK));
        canvas.draw(Sprite::Ring.within(grid.square(now.shot.square).inset(-3.0, -3.0)));
        canvas.draw(Sprite::Star.at(grid.square(now.best).at(0.9, 0.1)).wide(grid.pitch() * 0.55));
        grid.draw_caption(canvas, "Chance in %. The ships are outlined");
        let content = |square| {
            earlier(square).map_or_else(
                || percent(now.chances[square.index()]),
                |moment| moment.shot.call.outcome().to_lowercase(),
            )
        };
        grid.declare(ui, "Chance", |square| CoachAction::Square(square).into(), content);
    }

    fn draw_stepper(&self, ui: &mut Ui, mut room: Rect) {
        let (count, view) = (self.moments().len(), ui.view());
        let Some(now) = self.moments().get(self.shot) else {
            return ui.text("No shot was fired", room, LABEL.centered());
        };
        let step = |name, glyph, step| Button::icon(name, glyph, CoachAction::Step(step));
        let square = |rect: Rect| rect.middle(rect.size().with_y(view.pick(64.0, 56.0)));
        ui.button(
            square(room.cut_left(view.pick(56.0, SQUARE), 8.0)),
            step("Previous shot", Sprite::GlyphBack, -1).enabled(self.shot > 0),
        );
        ui.button(
            square(room.cut_right(view.pick(56.0, SQUARE), 8.0)),
            step("Next shot", Sprite::GlyphNext, 1).enabled(self.shot + 1 < count).main(),
        );
        let title = format!("Shot {} of {count}", self.shot + 1);
        ui.heading(
            &title,
            room.cut_top(room.h * 0.4, 0.0),
            TITLE.sized(view.pick(32.0, 22.0)).centered(),
        );
        ui.paragraph(&told(now), room, view.pick(BODY.sized(18.0), SMALL).centered());
    }

    fn draw_costliest(&self, ui: &mut Ui, mut room: Rect, height: f32) {
        let review = &self.reviews[Side::Person as usize];
        let (buttons, costliest) =
            (room.cut_bottom(height, 2.0).columns::<3>(6.0), review.costliest());
        let verdict = if costliest.is_empty() { "No shot was weak" } else { "Your weakest shots:" };
        if !review.moments.is_empty() {
            let words = format!("Your aim scores {} of 100. {verdict}", review.rating());
            ui.text(&words, room, ui.view().pick(BODY.sized(18.0), SMALL).color(SEPIA).centered());
        }
        for (shot, rect) in costliest.into_iter().zip(buttons) {
            let (moment, is_shown) =
                (&review.moments[shot], (self.side, self.shot) == (Side::Person, shot));
            let button = Button::new(
                format!("Costly shot {}, {}", shot + 1, moment.shot.square),
                CoachAction::Costly(shot),
            );
            ui.button(rect, button.labelled(format!("Shot {}", shot + 1)).chosen(is_shown));
        }
    }

    /// Hits against shots, for both sides.
    fn draw_progress(&self, ui: &mut Ui, frame: Rect) {
        ui.canvas.frame(frame);
        let mut plot = frame.inset(ui.view().pick(26.0, 16.0), ui.view().pick(20.0, 12.0));
        let mut key = plot.cut_left(112.0, 8.0);
        let longest =
            self.reviews.iter().map(|review| review.moments.len()).fold(1, usize::max) as f32;
        ui.canvas.fill(plot, DEEP[1]);
        let x = plot.at((self.shot + 1) as f32 / longest, 0.0).x;
        ui.canvas.fill(Rect { x: x - 1.0, w: 2.0, ..plot }, MIST.with_alpha(0.5));
        let line_height = (key.h / 3.0).min(26.0);
        ui.canvas.text("Hits", key.cut_top(line_height, 0.0), SMALL.color(MIST));
        for (review, name, color, width) in
            [(&self.reviews[0], "You", BRASS, 5.0), (&self.reviews[1], "Enemy", PINK, 2.5)]
        {
            let hits = progress(&mut ui.canvas, plot, review, longest, (color, width));
            ui.text(
                &format!("{name}: {hits} in {}", review.moments.len()),
                key.cut_top(line_height, 0.0),
                SMALL.color(color),
            );
        }
    }
}

/// Draws one side's line, and returns its hits.
fn progress(
    canvas: &mut Canvas,
    plot: Rect,
    review: &Review,
    longest: f32,
    (color, width): (macroquad::color::Color, f32),
) -> u32 {
    let (mut hits, mut from) = (0, plot.at(0.0, 1.0));
    for (index, moment) in review.moments.iter().enumerate() {
        hits += u32::from(moment.shot.call != Call::Miss);
        let to = plot.at((index + 1) as f32 / longest, 1.0 - hits as f32 / 17.0);
        canvas.line(from, to, width, color);
        from = to;
    }
    hits
}
