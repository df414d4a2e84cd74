//! What has been said: the latest call in a speech bubble, and the log of shots.

use super::Names;
use super::grid::peg;
use crate::rules::battleship::{Call, Game, LogEntry, Shot, Side};
use crate::save::Captain;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Geometry, Sprite, Ui, motion};
use macroquad::math::{Rect, Vec2};
use std::f32::consts::FRAC_PI_2;

/// A bubble keeps its height whatever is said, so that nothing moves under the player's hand.
const BUBBLE_HEIGHT: Length = Length::new(100.0, 92.0, 92.0);
const BUBBLE_RIM: Length = Length::always(3.0);
/// A call of more bytes needs the speaker's line too, in a small bubble.
const LONG_CALL: usize = 24;

/// What `caller` said to the latest shot at them.
pub struct Bubble<'a> {
    pub game: &'a Game,
    pub caller: Side,
    pub names: &'a Names,
    pub captain: Captain,
    pub age: f32,
}

impl<'a> Bubble<'a> {
    pub fn large(self) -> Block<'a> {
        area(move |ui, rect| self.draw(ui, rect, true)).at_least_high(BUBBLE_HEIGHT)
    }

    pub fn small(self) -> Block<'a> {
        area(move |ui, rect| self.draw(ui, rect, false)).at_least_high(TOUCH)
    }

    fn draw(self, ui: &mut Ui, rect: Rect, is_large: bool) {
        let latest = self.game.latest_turn(self.caller.other());
        let is_mine = self.caller == Side::Person;
        let speaker =
            if is_mine { "You say".into() } else { format!("{} says", self.names.of(self.caller)) };
        let (heading, words) = match latest {
            [] if is_mine => (speaker, "Ready!".into()),
            [] => (speaker, "Take your shot".into()),
            [shot] => (format!("{}: {speaker}", shot.square), shot.call.to_string()),
            salvo => (speaker, salvo_call(salvo)),
        };
        ui.describe(format!("{heading}: {words}"), rect);

        ui.canvas.offset.y = -5.0 * motion::wobble(self.age);
        ui.canvas.rounded(rect, 14.0, INK);
        ui.canvas.rounded(rect.inset(3.0, 3.0), 11.0, WHITE);
        if is_large {
            // The tail points at the speaker's grid.
            let way = if is_mine { -1.0 } else { 1.0 };
            let root = rect.center() + Vec2::X * way * (rect.w / 2.0 - 3.0);
            ui.canvas
                .draw(Sprite::Tail.at(root).pivot(16.0, 0.0).scaled(0.9).turned(-way * FRAC_PI_2));
        }

        let face = if is_mine { self.captain.sprite() } else { self.names.level.robot().sprite() };
        let color = match (latest.iter().any(|shot| shot.call != Call::Miss), is_mine) {
            (false, _) => INK,
            (true, true) => WAX,
            (true, false) => KELP,
        };
        let is_long = words.len() > LONG_CALL;
        let style = match (is_large, is_long) {
            (true, false) => HEADING,
            (true, true) | (false, false) => CAPTION,
            (false, true) => CAPTION.sized(14.0),
        };
        let lines = column(NO_GAP)
            .centered()
            .with_if(is_large || !is_long, label(heading, SMALL.color(SEPIA).centered()))
            .with(caption(words, style.color(color).centered()));
        ui.place(
            row(HAIR).with(icon(face, ICON)).with(lines.grow()).padded(CLOSE, BUBBLE_RIM),
            rect,
        );
        ui.canvas.settle();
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
    match sunk.split_last() {
        Some((only, [])) => format!("You sunk my {only}"),
        Some((last, others)) => format!("You sunk my {} and {last}", others.join(", ")),
        None if hits == 0 => "All missed".into(),
        None => format!("{hits} of {} hit", salvo.len()),
    }
}

/// The latest shots that fit, newest first.
pub fn log<'a>(game: &'a Game, names: &'a Names) -> Block<'a> {
    readout("", NOTE).padded(NO_GAP, HAIR).behind(move |ui, room| {
        let mut entries = game.log().iter().rev().peekable();
        let Some(latest) = entries.peek() else {
            return ui.place(text("No shots yet", NOTE.color(SEPIA).centered()), room);
        };
        let rows = (room.h / ui.height_of(log_line(latest, names), room.w) + 0.01).max(1.0);
        let lines = entries.take(rows as usize).map(|entry| log_line(entry, names));
        ui.place(column(NO_GAP).with_all(lines), room);
    })
}

fn log_line<'a>(entry: &LogEntry, names: &Names) -> Block<'a> {
    let LogEntry { side, shot, .. } = *entry;
    let outcome = shot.call.outcome();
    let who = if side == Side::Person { "You" } else { names.of(side) };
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
        .plate(if side == Side::Person { TAN } else { PAPER })
        .described(format!("{} at {}: {}", names.of(side), shot.square, outcome.to_lowercase()))
}
