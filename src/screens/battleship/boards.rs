//! What stands around the grids: the status boards, the calls and the log.

use super::Names;
use super::grid::{SUNK, peg};
use crate::rules::battleship::{Call, Game, LogEntry, ShipKind, ShipState, Shot, Side};
use crate::screens::{Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Canvas, Layout, Sprite, Style, motion};
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// The state of one side's fleet, which is told by the shots fired at it.
struct Board<'a> {
    game: &'a Game,
    side: Side,
    owner: &'a str,
}

impl<'a> Board<'a> {
    fn new(game: &'a Game, side: Side, names: &'a Names) -> Board<'a> {
        Board { game, side, owner: names.of(side) }
    }

    /// Mirrors the count of ships sunk, and returns it.
    fn describe_tally(&self, ui: &mut Ui, rect: Rect) -> usize {
        let sunk = self.game.target_grid(self.side.other()).ships_sunk();
        ui.describe(format!("{}'s fleet: {sunk} of 5 sunk", self.owner), rect);
        sunk
    }

    fn tally(&self, ui: &mut Ui, rect: Rect, style: Style) {
        let (verb, sunk) = (["Lost", "Sunk"][self.side as usize], self.describe_tally(ui, rect));
        ui.canvas.text(&format!("{verb} {sunk} of 5"), rect, style);
    }

    /// Draws a line through `rect` once the ship has sunk.
    fn strike_out(&self, canvas: &mut Canvas, rect: Rect, ship: ShipKind) {
        if self.game.state_of(self.side, ship) == ShipState::Sunk {
            canvas.fill(rect.middle(vec2(rect.w, 1.5)), WAX);
        }
    }

    /// Mirrors a ship's state, and returns the style for its name.
    fn describe(&self, ui: &mut Ui, rect: Rect, ship: ShipKind) -> Style {
        let state = self.game.state_of(self.side, ship);
        ui.describe(format!("{}'s {ship}: {state}", self.owner), rect);
        SMALL.color(if matches!(state, ShipState::Safe | ShipState::Afloat) { INK } else { WAX })
    }

    fn picture(&self, canvas: &mut Canvas, at: Vec2, pitch: f32, ship: ShipKind) {
        let is_sunk = self.game.state_of(self.side, ship) == ShipState::Sunk;
        let tint = if is_sunk { SUNK.with_alpha(0.5) } else { WHITE };
        canvas.draw(ship.sprite().at(at).scaled(pitch / 64.0).tinted(tint));
    }

    /// A dot for each square of a ship, and a burst for each hit.
    fn pips(&self, canvas: &mut Canvas, first: Vec2, pitch: f32, ship: ShipKind) {
        for index in 0..ship.length() {
            let at = first + Vec2::X * pitch * index as f32;
            if index < self.game.hits_on(self.side, ship) {
                canvas.draw(Sprite::PegHit.at(at).wide(pitch * 1.15));
            } else {
                canvas.disc(at, pitch * 0.32, INK);
                canvas.disc(at, pitch * 0.2, MIST);
            }
        }
    }
}

/// The status board under a grid.
pub fn wide(ui: &mut Ui, rect: Rect, game: &Game, side: Side, names: &Names) {
    let (board, room) = (Board::new(game, side, names), rect.inset(18.0, 12.0));
    ui.canvas.panel(rect);
    for (ship, place) in ShipKind::ALL.into_iter().zip([0, 2, 4, 1, 3]) {
        let mut cell = room.cell(2, 3, 0.0, place);
        let style = board.describe(ui, cell, ship);
        board.picture(&mut ui.canvas, cell.cut_left(90.0, 8.0).center(), 17.0, ship);
        let [name, pips] = cell.rows(0.0);
        let label = match board.game.state_of(board.side, ship) {
            ShipState::Safe | ShipState::Afloat => ship.to_string(),
            state => format!("{ship} {state}"),
        };
        ui.canvas.text(&label, name, style);
        board.pips(&mut ui.canvas, pips.at(0.0, 0.4) + Vec2::X * 6.0, 15.0, ship);
    }
    let plate = room.cell(2, 3, 0.0, 5).inset(12.0, 3.0);
    ui.canvas.rounded(plate, 10.0, INK);
    board.tally(ui, plate, LABEL.color(BRASS).centered());
}

/// The status board as one row of ships, for a phone.
pub fn strip(ui: &mut Ui, rect: Rect, game: &Game, side: Side, names: &Names) {
    let (board, mut room) = (Board::new(game, side, names), rect.inset(10.0, 9.0));
    ui.canvas.panel(rect);
    let title = room.cut_top(18.0, 0.0).inset(10.0, 0.0);
    ui.canvas.text(&format!("{}'s fleet", board.owner), Rect { w: title.w * 0.7, ..title }, SMALL);
    board.tally(ui, title, SMALL.color(SEPIA).right());
    for (index, ship) in ShipKind::ALL.into_iter().enumerate() {
        let mut cell = room.cell(ShipKind::ALL.len(), 1, 2.0, index);
        let style = board.describe(ui, cell, ship);
        name(
            &mut ui.canvas,
            cell.cut_bottom(18.0, 0.0),
            style.sized(13.0).centered(),
            &board,
            ship,
        );
        let first = cell.center() - Vec2::X * 6.5 * (ship.length() - 1) as f32;
        match board.game.hits_on(board.side, ship) {
            0 => board.picture(&mut ui.canvas, cell.center(), 13.0, ship),
            _ => board.pips(&mut ui.canvas, first, 13.0, ship),
        }
    }
}

/// The person's status board as a narrow list, for a phone.
pub fn list(ui: &mut Ui, rect: Rect, game: &Game, names: &Names) {
    let (board, room) = (Board::new(game, Side::Person, names), rect.inset(14.0, 10.0));
    ui.canvas.panel(rect);
    let mut title = room.cell(1, 6, 0.0, 0);
    ui.canvas.text("Your fleet", title.cut_left(title.w * 0.48, 2.0), SMALL);
    board.tally(ui, title, SMALL.color(SEPIA).right());
    for (index, ship) in ShipKind::ALL.into_iter().enumerate() {
        let mut row = room.cell(1, 6, 0.0, index + 1);
        let style = board.describe(ui, row, ship);
        board.pips(&mut ui.canvas, row.cut_right(56.0, 10.0).at(0.0, 0.5), 12.5, ship);
        name(&mut ui.canvas, row, style, &board, ship);
    }
}

/// Both status boards on either side of one list of names, for a short phone.
pub fn both(ui: &mut Ui, rect: Rect, game: &Game, names: &Names) {
    let room = rect.inset(13.0, 10.0);
    ui.canvas.panel(rect);
    let row = |index: usize| room.cell(1, 6, 0.0, index);
    for (side, verb) in [(Side::Person, "lost"), (Side::Computer, "sank")] {
        let (board, is_left) = (Board::new(game, side, names), side == Side::Person);
        let style = if is_left { SMALL.color(SEPIA) } else { SMALL.color(SEPIA).right() };
        let title = row(0).cell(2, 1, 0.0, side as usize);
        let sunk = board.describe_tally(ui, title);
        ui.canvas.text(&format!("You {verb} {sunk}"), title, style);
        for (index, ship) in ShipKind::ALL.into_iter().enumerate() {
            let (mut row, width) = (row(index + 1), 11.0 * ship.length() as f32);
            let cell = if is_left { row.cut_left(width, 0.0) } else { row.cut_right(width, 0.0) };
            _ = board.describe(ui, cell, ship);
            board.pips(&mut ui.canvas, cell.at(0.0, 0.5) + Vec2::X * 5.5, 11.0, ship);
            board.strike_out(&mut ui.canvas, cell, ship);
        }
    }
    for (index, ship) in ShipKind::ALL.into_iter().enumerate() {
        ui.canvas.text(&ship.to_string(), row(index + 1).inset(58.0, 0.0), SMALL.centered());
    }
}

/// A ship's name, struck out once it has sunk.
fn name(canvas: &mut Canvas, rect: Rect, style: Style, board: &Board, ship: ShipKind) {
    canvas.text(&ship.to_string(), rect, style);
    board.strike_out(canvas, rect, ship);
}

/// A speech bubble with what `caller` said to the latest shot at them, `age` seconds ago.
pub fn call(
    ui: &mut Ui,
    rect: Rect,
    game: &Game,
    caller: Side,
    names: &Names,
    age: f32,
    context: &Context,
) {
    let (canvas, latest) = (&mut ui.canvas, game.latest_turn(caller.other()));
    let (speaker, face, hit_color) = match caller {
        Side::Computer => {
            (format!("{} says", names.of(caller)), names.level.robot().sprite(), KELP)
        }
        Side::Person => ("You say".into(), context.save().settings.captain.sprite(), WAX),
    };
    let (heading, words) = match (latest, caller) {
        ([], Side::Computer) => (speaker, "Take your shot".into()),
        ([], Side::Person) => (speaker, "Ready!".into()),
        ([shot], _) => (format!("{}: {speaker}", shot.square), shot.call.to_string()),
        (salvo, _) => (speaker, salvo_call(salvo)),
    };
    canvas.offset.y = -5.0 * motion::wobble(age);
    canvas.rounded(rect, 14.0, INK);
    canvas.rounded(rect.inset(3.0, 3.0), 11.0, WHITE);
    let is_large = rect.h > 90.0;
    if is_large {
        // The tail points at the speaker's grid.
        let way = if caller == Side::Computer { 1.0 } else { -1.0 };
        let root = rect.center() + Vec2::X * way * (rect.w / 2.0 - 3.0);
        canvas.draw(Sprite::Tail.at(root).pivot(16.0, 0.0).scaled(0.9).turned(-way * FRAC_PI_2));
    }
    let mut room =
        if is_large { rect.inset(14.0, 10.0) } else { rect.middle(vec2(rect.w - 16.0, 38.0)) };
    canvas.draw(face.within(room.cut_left(if is_large { 46.0 } else { 30.0 }, 2.0)));
    let (small, large) = if is_large { (14.0, 26.0) } else { (12.0, 19.0) };
    // In a small bubble, the call for several sinkings needs the heading's line too.
    let has_heading = is_large || canvas.text_width(&words, TITLE.sized(SMALL.size)) < room.w;
    if has_heading {
        let style = SMALL.sized(small).color(SEPIA).centered();
        canvas.text(&heading, room.cut_top(small + 3.0, 0.0), style);
    }
    let is_hit = latest.iter().any(|shot| shot.call != Call::Miss);
    let style = TITLE.sized(large).color(if is_hit { hit_color } else { INK }).centered();
    if is_large {
        canvas.paragraph(&words, room, style)
    } else if has_heading {
        canvas.text(&words, room, style)
    } else {
        canvas.paragraph(&words, room, style.sized(15.0))
    }
    canvas.settle();
    ui.describe(format!("{heading}: {words}"), rect);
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
pub fn log(ui: &mut Ui, mut room: Rect, game: &Game, names: &Names, row_height: f32) {
    let (rows, style) = ((room.h / row_height + 0.01) as usize, ui.view().pick(BODY, SMALL));
    if game.log().is_empty() {
        return ui.text("No shots yet", room, style.color(SEPIA).centered());
    }
    for &LogEntry { side, shot, .. } in game.log().iter().rev().take(rows) {
        let row = room.cut_top(row_height, 0.0);
        if side == Side::Person {
            ui.canvas.rounded(row.inset(0.0, 1.0), 7.0, TAN);
        }
        let (outcome, color) =
            (shot.call.outcome(), if shot.call == Call::Miss { INK } else { WAX });
        let mut words = row.inset(6.0, 0.0);
        ui.canvas.text(outcome, words.cut_right(style.size * 2.6, 2.0), style.color(color));
        ui.canvas.draw(peg(shot.call).within(words.cut_right(style.size * 1.6, 0.0)));
        ui.canvas.text(&shot.square.to_string(), words.cut_right(style.size * 2.1, 4.0), style);
        let who = if side == Side::Person { "You" } else { names.of(side) };
        ui.canvas.text(who, words, style.color(SEPIA));
        ui.describe(
            format!("{} at {}: {}", names.of(side), shot.square, outcome.to_lowercase()),
            row,
        );
    }
}
