//! The review of a finished game: a summary, and each shot with the reason for its verdict.

mod map;
mod plots;
mod summary;
mod words;

pub use words::advice;

use crate::rules::battleship::{Mistake, Placement, Review, ReviewedShot, SeatView, Side, Square};
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Input, Look, Sprite, Ui, View};
use crate::views::chart::grid::{self, SMALLEST_LABELLED};
use crate::views::page;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum CoachAction {
    Summary,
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
        Pupil { whose: Some("Your".into()), ..Pupil::new(game, Side::Own, "You", "My shots") }
    }

    pub fn one_of_two(game: SeatView, name: &str) -> Pupil {
        Pupil { whose: Some(format!("{name}'s")), ..Pupil::new(game, Side::Own, name, name) }
    }

    pub fn computer(game: SeatView, side: Side, name: &str) -> Pupil {
        Pupil::new(game, side, name, "Its shots")
    }

    fn new(game: SeatView, side: Side, name: &str, button: &str) -> Pupil {
        Pupil {
            button: button.into(),
            name: name.into(),
            whose: None,
            review: Review::of(game, side),
            target: game.ships_in_view(side.other()),
        }
    }

    fn score(&self) -> String {
        let whose = self.whose.as_deref().unwrap_or_default();
        format!("{whose} aim scores {} of 100", self.review.rating())
    }

    /// The computer plans further ahead than the next hit, so its shots get no verdict.
    fn verdict(&self, moment: &ReviewedShot) -> Option<&'static str> {
        self.whose.as_ref().map(|_| words::verdict(moment))
    }

    fn odds(&self, moment: &ReviewedShot) -> String {
        let in_its_turn = self.review.moments.iter().filter(|other| other.known == moment.known);
        words::odds(moment, in_its_turn.count() > 1)
    }
}

pub struct Coach {
    pupils: [Pupil; 2],
    /// Which of them is on show.
    pupil: usize,
    shot: usize,
    is_summing_up: bool,
    /// Of the first pupil's recent games, oldest first.
    aims: Vec<u8>,
}

impl Coach {
    pub fn new(pupils: [Pupil; 2]) -> Coach {
        Coach { pupils, pupil: 0, shot: 0, is_summing_up: true, aims: Vec::new() }
    }

    pub fn with_aims(self, aims: Vec<u8>) -> Coach {
        Coach { aims, ..self }
    }

    /// The first pupil's costliest.
    pub fn habit(&self) -> Option<Mistake> {
        Some(self.pupils[0].review.weakness()?.mistake)
    }

    fn moments(&self) -> &[ReviewedShot] {
        &self.pupils[self.pupil].review.moments
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        let Some(action) = input.pressed::<CoachAction>() else { return };
        match action {
            CoachAction::Summary if self.pupils[self.pupil].whose.is_none() => self.pupil = 0,
            CoachAction::Summary => {}
            CoachAction::Pupil(pupil) => self.pupil = pupil,
            CoachAction::Step(step) => self.shot = self.shot.saturating_add_signed(step),
            CoachAction::Costly(shot) => self.shot = shot,
            CoachAction::Square(square) => {
                match self.moments().iter().position(|moment| moment.shot.square == square) {
                    Some(shot) => self.shot = shot,
                    None => return context.refuse(format!("No shot was fired at {square}")),
                }
            }
        }
        self.is_summing_up = action == CoachAction::Summary;
        self.shot = self.shot.min(self.moments().len().saturating_sub(1));
        context.messages.clear();
        let pupil = &self.pupils[self.pupil];
        if let Some(moment) = self.moments().get(self.shot)
            && !self.is_summing_up
        {
            if let Some(verdict) = pupil.verdict(moment) {
                context.messages.add(verdict);
            }
            context.messages.add(pupil.odds(moment));
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let view = ui.view();
        let pupil = &self.pupils[self.pupil];
        let example = pupil.review.weakness().map_or(0, |weakness| weakness.example);
        let shot = if self.is_summing_up { example } else { self.shot };
        let map =
            grid::block(view, SMALLEST_LABELLED, move |ui, grid| map::draw(ui, grid, pupil, shot));
        let side = if self.is_summing_up {
            let rival = &self.pupils[1 - self.pupil];
            let has_shots = !self.moments().is_empty();
            column(CLOSE)
                .with(summary::habit(pupil, view).grow())
                .with_if(has_shots, summary::score(pupil, rival, &self.aims, view).grow())
        } else {
            let lesson = column(CLOSE)
                .with(self.stepper(view))
                .with_if(pupil.whose.is_some(), self.costliest(view))
                .panel();
            column(CLOSE).with(lesson).with(plots::hits(&self.pupils, self.shot).grow())
        };
        // A phone on its side has more room for the buttons in the bar.
        let (bar, side) = if view.is_squat() {
            (row(CLOSE).with(page::title("Coach").grow()).with(self.tabs().grow_by(4.0)), side)
        } else {
            (page::title("Coach"), side.with(self.tabs()))
        };
        page::show(ui, "Coach", page::bar(bar), page::panes(view, map, side.grow()));
    }

    fn tabs(&self) -> Block<'_> {
        let tab = |pupil: usize| {
            Button::new(&self.pupils[pupil].button, CoachAction::Pupil(pupil))
                .chosen(pupil == self.pupil && !self.is_summing_up)
        };
        even_row(CLOSE)
            .with(Button::new("Summary", CoachAction::Summary).chosen(self.is_summing_up))
            .with(tab(0))
            .with(tab(1))
            .with(Button::new("Back", CloseCoach).look(Look::Paper))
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
        let pupil = &self.pupils[self.pupil];
        let color = if now.mistake.is_some() { WAX } else { KELP };
        let verdict = pupil.verdict(now).map(|verdict| {
            readout(verdict, view.pick(HEADING, CAPTION).color(color).centered()).described(verdict)
        });
        let lines = if view.extra_text > 0.0 { 3 } else { 2 };
        let odds = text(pupil.odds(now), view.pick(LEAD, SMALL).centered());
        column(view.pick(CLOSE, HAIR))
            .with(steps)
            .with_some(verdict)
            .with(odds.with_room_for_lines(lines))
    }

    fn costliest(&self, view: View) -> Block<'_> {
        let pupil = &self.pupils[self.pupil];
        let review = &pupil.review;
        let costliest = review.costliest();
        let verdict = if costliest.is_empty() { "No shot was weak" } else { "The weakest shots:" };
        let words = format!("{}. {verdict}", pupil.score());
        let buttons = costliest.into_iter().map(|shot| {
            let name = format!("Costly shot {}, {}", shot + 1, review.moments[shot].shot.square);
            Button::new(name, CoachAction::Costly(shot))
                .labelled(format!("Shot {}", shot + 1))
                .chosen(self.shot == shot)
        });
        let has_room = !review.moments.is_empty() && !view.is_short();
        column(CLOSE)
            .with_if(has_room, text(words, NOTE.color(SEPIA).centered()))
            .with(even_row(CLOSE).with_all(buttons))
    }
}
