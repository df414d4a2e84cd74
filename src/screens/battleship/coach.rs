//! Stepping through a finished game, with the chance of a ship on every square.

use super::{BattleshipAction, BattleshipPage};
use crate::rules::battleship::{Call, Game, Placement, Review, ReviewedShot, Side, Square};
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Geometry, Input, Look, Sprite, Ui, View};
use crate::views::chart::grid::{self, Grid, SMALLEST_LABELLED, peg};
use crate::views::page;
use macroquad::color::Color;
use macroquad::math::Rect;

/// The squares of a whole fleet.
const MOST_HITS: f32 = 17.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum CoachAction {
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
    let square = moment.shot.square;
    let outcome = if moment.shot.call == Call::Miss { "missed" } else { "hit" };
    let chance = percent(moment.chance());
    if moment.best == square {
        return format!("{square} (ringed) {outcome}. No square beat its {chance} chance.");
    }
    format!(
        "{square} (ringed) {outcome}, at {chance}. The likeliest was {} (starred), at {}.",
        moment.best,
        percent(moment.best_chance())
    )
}

impl Coach {
    pub fn new(game: &Game) -> Coach {
        let reviews = SIDES.map(|side| Review::of(game, side));
        let targets = SIDES.map(|side| game.ships_in_view(side.other()));
        Coach { reviews, targets, side: Side::Person, shot: 0 }
    }

    fn moments(&self) -> &[ReviewedShot] {
        &self.reviews[self.side as usize].moments
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        let Some(action) = input.pressed::<CoachAction>() else { return };
        match action {
            CoachAction::Side(side) => self.side = side,
            CoachAction::Step(step) => self.shot = self.shot.saturating_add_signed(step),
            CoachAction::Costly(shot) => {
                self.side = Side::Person;
                self.shot = shot;
            }
            CoachAction::Square(square) => {
                match self.moments().iter().position(|moment| moment.shot.square == square) {
                    Some(shot) => self.shot = shot,
                    None => return context.refuse(format!("No shot was fired at {square}")),
                }
            }
        }
        self.shot = self.shot.min(self.moments().len().saturating_sub(1));
        if let Some(moment) = self.moments().get(self.shot) {
            context.messages.say(told(moment));
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let view = ui.view();
        let map = grid::block(view, SMALLEST_LABELLED, |ui, grid| self.draw_map(ui, grid));
        let side_button =
            |name: &str, side| Button::new(name, CoachAction::Side(side)).chosen(side == self.side);
        let buttons = even_row(CLOSE)
            .with(side_button("My shots", Side::Person))
            .with(side_button("Its shots", Side::Computer))
            .with(
                Button::new("Back", BattleshipAction::Open(BattleshipPage::Game)).look(Look::Paper),
            );
        let lesson = column(CLOSE).with(self.stepper(view)).with(self.costliest()).panel();
        let side = column(CLOSE).with(lesson).with(self.progress().grow());
        // A phone on its side has more room for the buttons in the bar.
        let (bar, side) = if view.is_squat() {
            (row(CLOSE).with(page::title("Coach").grow()).with(buttons.grow_by(3.0)), side)
        } else {
            (page::title("Coach"), side.with(buttons))
        };
        page::show(ui, "Coach", page::bar(bar), page::panes(view, map, side.grow()));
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
        grid.declare(ui, "Chance", CoachAction::Square, content);
    }

    fn stepper(&self, view: View) -> Block<'_> {
        let Some(now) = self.moments().get(self.shot) else {
            return text("No shot was fired", LABEL.centered());
        };
        let count = self.moments().len();
        let title = format!("Shot {} of {count}", self.shot + 1);
        let previous = Button::icon("Previous shot", Sprite::GlyphBack, CoachAction::Step(-1));
        let next = Button::icon("Next shot", Sprite::GlyphNext, CoachAction::Step(1));
        let steps = row(CLOSE)
            .with(previous.enabled(self.shot > 0))
            .with(readout(&title, TITLE.centered()).described_as_heading(title).grow())
            .with(next.enabled(self.shot + 1 < count).main());
        let lines = if view.extra_text > 0.0 { 3 } else { 2 };
        let style = view.pick(LEAD, SMALL).centered();
        column(CLOSE).with(steps).with(text(told(now), style).with_room_for_lines(lines))
    }

    fn costliest(&self) -> Block<'_> {
        let review = &self.reviews[Side::Person as usize];
        let costliest = review.costliest();
        let verdict = if costliest.is_empty() { "No shot was weak" } else { "Your weakest shots:" };
        let words = format!("Your aim scores {} of 100. {verdict}", review.rating());
        let buttons = costliest.into_iter().map(|shot| {
            let name = format!("Costly shot {}, {}", shot + 1, review.moments[shot].shot.square);
            let is_shown = self.side == Side::Person && self.shot == shot;
            Button::new(name, CoachAction::Costly(shot))
                .labelled(format!("Shot {}", shot + 1))
                .chosen(is_shown)
        });
        column(CLOSE)
            .with_if(!review.moments.is_empty(), text(words, NOTE.color(SEPIA).centered()))
            .with(even_row(CLOSE).with_all(buttons))
    }

    /// Hits against shots, for both sides.
    fn progress(&self) -> Block<'_> {
        let [mine, theirs] = &self.reviews;
        let line = |name: &str, review: &Review, color| {
            let hits =
                review.moments.iter().filter(|moment| moment.shot.call != Call::Miss).count();
            text(format!("{name}: {hits} in {}", review.moments.len()), SMALL.color(color))
        };
        let key = column(NO_GAP)
            .with(label("Hits", SMALL.color(MIST)))
            .with(line("You", mine, BRASS))
            .with(line("Enemy", theirs, PINK));
        let plot = picture(|canvas, plot| {
            let longest = mine.moments.len().max(theirs.moments.len()).max(1) as f32;
            canvas.fill(plot, DEEP[1]);
            let x = plot.at((self.shot + 1) as f32 / longest, 0.0).x;
            canvas.fill(Rect { x: x - 1.0, w: 2.0, ..plot }, MIST.with_alpha(0.5));
            draw_hits(canvas, plot, mine, longest, BRASS, 5.0);
            draw_hits(canvas, plot, theirs, longest, PINK, 2.5);
        });
        row(APART).with(key).with(plot.grow()).frame()
    }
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
