//! What has been said: the latest call in a speech bubble, and the log of shots.

use super::grid::peg;
use super::{Names, Rival};
use crate::rules::battleship::{Call, LogEntry, SeatView, Shot, Side};
use crate::rules::listed;
use crate::save::Likeness;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Geometry, Sprite, Ui, motion};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

/// A bubble keeps its height whatever is said, so that nothing moves under the player's hand.
const BUBBLE_HEIGHT: Length = Length::new(86.0, 82.0, 82.0);
const LARGE_BUBBLE_HEIGHT: Length = Length::new(104.0, 64.0, 56.0);
const LINE_HEIGHT: Length = Length::always(28.0);
const BUBBLE_RIM: Length = Length::always(3.0);
/// A call of more bytes needs the speaker's line too, in a small bubble.
const LONG_CALL: usize = 24;

/// What `caller` said to the latest shot at them.
#[derive(Clone, Copy)]
pub struct Bubble<'a> {
    pub latest: &'a [Shot],
    pub caller: Side,
    pub rival: Rival<'a>,
    pub captain: Likeness,
    pub age: f32,
}

impl<'a> Bubble<'a> {
    /// For over the rival's head.
    pub fn with_a_taunt(self, taunt: &'a str) -> Block<'a> {
        let bubble = area(move |ui, rect| {
            self.draw_paper(ui, rect);
            let root = rect.at(0.22, 1.0) - Vec2::Y * 3.0;
            ui.canvas.draw(Sprite::Tail.at(root).pivot(16.0, 0.0).scaled(0.9));
            let style = if self.is_long() { CAPTION.in_picture() } else { HEADING.in_picture() };
            let lines = column(NO_GAP).centered().with(self.lettering(style)).with_if(
                !self.is_long() && !taunt.is_empty(),
                label(taunt, SMALL.in_picture().color(SEPIA).centered()),
            );
            ui.place(lines.padded(CLOSE, BUBBLE_RIM), rect);
            ui.canvas.settle();
        });
        bubble.at_least_high(BUBBLE_HEIGHT)
    }

    /// The same on a phone, where it has room only for the call.
    pub fn in_a_line(self) -> Block<'a> {
        let bubble = area(move |ui, rect| {
            self.draw_paper(ui, rect);
            let words = if self.is_long() { "You sunk my ships!".into() } else { self.words() };
            ui.canvas.text(
                &words,
                rect.inset(6.0, 0.0),
                CAPTION.in_picture().color(self.color()).centered(),
            );
            ui.canvas.settle();
        });
        bubble.at_least_high(LINE_HEIGHT)
    }

    /// With the speaker's face in it.
    pub fn small(self) -> Block<'a> {
        let style = CAPTION.sized(if self.is_long() { 14.0 } else { 17.0 });
        self.with_a_face(ICON, style).at_least_high(TOUCH)
    }

    /// The same, where the call is the news of the page.
    pub fn large(self) -> Block<'a> {
        let style = if self.is_long() { CAPTION } else { TITLE };
        self.with_a_face(LARGE_ICON, style.in_picture()).at_least_high(LARGE_BUBBLE_HEIGHT)
    }

    fn with_a_face(self, face_side: Length, style: Style) -> Block<'a> {
        let face = square(face_side, move |canvas, rect| match self.caller {
            Side::Own => canvas.draw(self.captain.sprite().within(rect)),
            Side::Enemy => self.rival.draw_face(canvas, rect.center(), rect.w * 1.25),
        });
        area(move |ui, rect| {
            self.draw_paper(ui, rect);
            let lines = column(NO_GAP)
                .centered()
                .with_if(
                    !self.is_long(),
                    label(self.heading(), SMALL.in_picture().color(SEPIA).centered()),
                )
                .with(self.lettering(style));
            ui.place(row(HAIR).with(face).with(lines.grow()).padded(CLOSE, BUBBLE_RIM), rect);
            ui.canvas.settle();
        })
    }

    /// What is drawn next bounces with it, until the canvas is settled.
    fn draw_paper(self, ui: &mut Ui, rect: Rect) {
        ui.describe(format!("{}: {}", self.heading(), self.words()), rect);
        ui.canvas.offset.y = -5.0 * motion::wobble(self.age);
        ui.canvas.rounded(rect, 14.0, INK);
        ui.canvas.rounded(rect.inset(3.0, 3.0), 11.0, WHITE);
    }

    fn heading(self) -> String {
        let speaker = match self.caller {
            Side::Own => "You say".into(),
            Side::Enemy => format!("{} says", self.rival.name),
        };
        match self.latest {
            [shot] => format!("{}: {speaker}", shot.square),
            _ => speaker,
        }
    }

    fn words(self) -> String {
        match self.latest {
            [] if self.caller == Side::Own => "Ready!".into(),
            [] => "Take your shot".into(),
            [shot] => shot.call.to_string(),
            salvo => salvo_call(salvo),
        }
    }

    fn is_long(self) -> bool {
        self.words().len() > LONG_CALL
    }

    fn color(self) -> Color {
        match self.caller {
            _ if self.latest.iter().all(|shot| shot.call == Call::Miss) => INK,
            Side::Own => WAX,
            Side::Enemy => KELP,
        }
    }

    fn lettering(self, style: Style) -> Block<'a> {
        caption(self.words(), style.color(self.color()).centered())
    }
}

/// A whole salvo's calls in a few words. The log and the status have each one.
fn salvo_call(salvo: &[Shot]) -> String {
    let hits = salvo.iter().filter(|shot| shot.call != Call::Miss).count();
    let mut sunk = Vec::new();
    for shot in salvo {
        if let Call::Sunk(ship) = shot.call {
            sunk.push(ship.to_string());
        }
    }
    if !sunk.is_empty() {
        format!("You sunk my {}", listed(&sunk, "and"))
    } else if hits == 0 {
        "All missed".into()
    } else {
        format!("{hits} of {} hit", salvo.len())
    }
}

/// The latest shots that fit, newest first.
pub fn log<'a>(game: SeatView<'a>, names: &'a Names) -> Block<'a> {
    readout("", NOTE).padded(NO_GAP, HAIR).behind(move |ui, room| {
        let mut entries = game.log().into_iter().rev().peekable();
        let Some(latest) = entries.peek() else {
            return ui.place(text("No shots yet", NOTE.color(SEPIA).centered()), room);
        };
        let rows = (room.h / ui.height_of(log_line(latest, names), room.w) + 0.01).max(1.0);
        let lines = entries.take(rows as usize).map(|entry| log_line(&entry, names));
        ui.place(column(NO_GAP).with_all(lines), room);
    })
}

fn log_line<'a>(entry: &LogEntry, names: &Names) -> Block<'a> {
    let LogEntry { side, shot, .. } = *entry;
    let outcome = shot.call.outcome();
    let who = if side == Side::Own { "You" } else { names.of(side) };
    let sprite = peg(shot.call);
    let peg = picture(move |canvas, rect| canvas.draw(sprite.at(rect.center()).wide(rect.w)));
    row(CLOSE)
        .with(label(who, NOTE.color(SEPIA)).grow_by(5.0))
        .with(label(shot.square.to_string(), NOTE).grow_by(2.0))
        .with(peg.wide(SMALL_ICON))
        .with(
            label(outcome, NOTE.color(if shot.call == Call::Miss { INK } else { WAX }))
                .grow_by(2.5),
        )
        .plate(if side == Side::Own { TAN } else { PAPER })
        .described(format!("{} at {}: {}", names.of(side), shot.square, outcome.to_lowercase()))
}
