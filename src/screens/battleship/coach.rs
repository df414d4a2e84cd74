//! Stepping through a finished game, with the chance of a ship on every square.

use crate::rules::battleship::{Call, Placement, Review, ReviewedShot, SeatView, Side, Square};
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
    Pupil(usize),
    Step(isize),
    Costly(usize),
    Square(Square),
}

/// The action of the button that leaves the review.
#[derive(Clone, Copy, Hash)]
pub struct CloseCoach;

/// One of the two whose shots are reviewed.
pub struct Pupil {
    /// On the button that shows their shots.
    button: String,
    name: String,
    /// Whose aim it is, if they get advice on it. The computer needs none.
    whose: Option<String>,
    review: Review,
    /// The fleet that they shot at.
    target: Placement,
}

impl Pupil {
    pub fn player(game: SeatView) -> Pupil {
        let pupil = Pupil::computer(game, Side::Own, "You");
        Pupil { button: "My shots".into(), whose: Some("Your".into()), ..pupil }
    }

    pub fn one_of_two(game: SeatView, name: &str) -> Pupil {
        let pupil = Pupil::computer(game, Side::Own, name);
        Pupil { button: name.into(), whose: Some(format!("{name}'s")), ..pupil }
    }

    pub fn computer(game: SeatView, side: Side, name: &str) -> Pupil {
        Pupil {
            button: "Its shots".into(),
            name: name.into(),
            whose: None,
            review: Review::of(game, side),
            target: game.ships_in_view(side.other()),
        }
    }
}

pub struct Coach {
    pupils: [Pupil; 2],
    /// Which of them is on show.
    pupil: usize,
    shot: usize,
}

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
    pub fn new(pupils: [Pupil; 2]) -> Coach {
        Coach { pupils, pupil: 0, shot: 0 }
    }

    fn moments(&self) -> &[ReviewedShot] {
        &self.pupils[self.pupil].review.moments
    }

    /// Which pupil the advice is for.
    fn advised(&self) -> usize {
        if self.pupils[self.pupil].whose.is_some() { self.pupil } else { 0 }
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        let Some(action) = input.pressed::<CoachAction>() else { return };
        match action {
            CoachAction::Pupil(pupil) => self.pupil = pupil,
            CoachAction::Step(step) => self.shot = self.shot.saturating_add_signed(step),
            CoachAction::Costly(shot) => {
                self.pupil = self.advised();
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
        let pupil_button = |pupil: usize| {
            Button::new(&self.pupils[pupil].button, CoachAction::Pupil(pupil))
                .chosen(pupil == self.pupil)
        };
        let buttons = even_row(CLOSE)
            .with(pupil_button(0))
            .with(pupil_button(1))
            .with(Button::new("Back", CloseCoach).look(Look::Paper));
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
        for (ship, berth) in self.pupils[self.pupil].target.ships() {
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
        let Pupil { review, whose, .. } = &self.pupils[self.advised()];
        let whose = whose.as_deref().unwrap_or_default();
        let costliest = review.costliest();
        let verdict = if costliest.is_empty() { "No shot was weak" } else { "The weakest shots:" };
        let words = format!("{whose} aim scores {} of 100. {verdict}", review.rating());
        let buttons = costliest.into_iter().map(|shot| {
            let name = format!("Costly shot {}, {}", shot + 1, review.moments[shot].shot.square);
            let is_shown = self.pupil == self.advised() && self.shot == shot;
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
        let [mine, theirs] = self.pupils.each_ref().map(|pupil| &pupil.review);
        let line = |name: &str, review: &Review, color| {
            let hits =
                review.moments.iter().filter(|moment| moment.shot.call != Call::Miss).count();
            text(format!("{name}: {hits} in {}", review.moments.len()), SMALL.color(color))
        };
        let key = column(NO_GAP)
            .with(label("Hits", SMALL.color(MIST)))
            .with(line(&self.pupils[0].name, mine, BRASS))
            .with(line(&self.pupils[1].name, theirs, PINK));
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
