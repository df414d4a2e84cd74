//! The strip above the field, and words that appear on it.

use super::field_view::HUD_HEIGHT;
use super::{DeckAction, FieldView};
use crate::save::{Binding, Keys};
use crate::screens::header::SQUARE;
use crate::screens::{Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Canvas, Layout, Sprite, motion};
use macroquad::math::{Rect, Vec2, vec2};

const HEARTS: usize = 5;
/// How long the controls are shown for at the start.
pub const HINT_SECONDS: f32 = 7.0;

/// Draws two frames, and Pause if `can_pause`. Returns the room inside the left and the right.
pub fn frames(ui: &mut Ui, can_pause: bool) -> [Rect; 2] {
    let view = ui.view();
    let width = view.pick(view.size.x - 32.0, view.stage().w - 12.0);
    let mut bar =
        Rect::new((view.size.x - width) / 2.0, 6.0, width, HUD_HEIGHT - view.pick(10.0, 18.0));
    let pause = bar.cut_right(SQUARE, view.pick(12.0, 5.0)).middle(Vec2::splat(SQUARE));
    if can_pause {
        ui.button(pause, Button::icon("Pause", Sprite::GlyphPause, DeckAction::Pause));
    }
    let left = bar.cut_left(view.pick(250.0, (bar.w * 0.52).min(190.0)), 5.0);
    [left, bar.cut_right(bar.w.min(view.pick(220.0, 156.0)), 0.0)].map(|rect| {
        ui.canvas.frame(rect);
        rect.inset(view.pick(18.0, 12.0), view.pick(12.0, 9.0))
    })
}

/// Five hearts, of which `full` are left; the last may be partly so. The one after them broke
/// `broken_for` seconds ago.
pub fn hearts(canvas: &mut Canvas, room: Rect, full: f32, broken_for: f32) {
    for index in 0..HEARTS {
        let (cell, left) = (room.cell(HEARTS, 1, 0.0, index), full - index as f32);
        let (at, width) = (cell.center(), cell.w.min(cell.h * 1.1));
        let beat = if full <= 1.0 { 1.0 + 0.1 * motion::sway(canvas.time, 2.0) } else { 1.0 };
        // A lost heart shrinks too, for those who cannot see its red go.
        canvas.draw(Sprite::HeartEmpty.at(at).wide(width * if left > 0.0 { 1.0 } else { 0.6 }));
        if left > 0.0 {
            let part = Rect::around(at, Vec2::splat(width * 2.0));
            canvas.clip = (left < 1.0).then_some(Rect { w: width * (0.6 + 0.8 * left), ..part });
            canvas.draw(Sprite::Heart.at(at).wide(width * beat));
            canvas.clip = None;
        }
        if index == full as usize && broken_for < 1.0 {
            for (half, side) in [(Sprite::HeartLeft, -1.0), (Sprite::HeartRight, 1.0)] {
                let flight = vec2(side * 40.0, 190.0 * broken_for - 30.0) * broken_for;
                let piece = half.at(at + flight).wide(width * 1.4).turned(side * broken_for * 1.6);
                canvas.draw(piece.faded(1.0 - broken_for.powi(3)));
            }
        }
    }
}

/// A big number with two short lines beside it.
pub fn counter(canvas: &mut Canvas, mut room: Rect, number: u32, lines: [&str; 2], pop: f32) {
    let size = canvas.view.pick(40.0, 32.0) + 6.0 * pop.round();
    let digits = room.cut_left(room.w * 0.46, 8.0);
    canvas.text(&number.to_string(), digits, HUGE.sized(size).color(BRASS).right());
    let [upper, lower] = room.rows(0.0);
    canvas.text(lines[0], upper, SMALL.color(PAPER));
    canvas.text(lines[1], lower, SMALL.color(MIST));
}

/// The keys for the four directions, as the player's keyboard names them: `WASD`.
pub fn key_names(ui: &Ui, keys: Keys, binding: fn(u8) -> Binding) -> String {
    (0..4).map(|way| ui.legend(keys.of(binding(way)))).collect()
}

/// The controls, as what is done and with what, for the first seconds. Play does not wait.
pub fn hints(
    ui: &mut Ui,
    field: FieldView,
    seconds: f32,
    attack: &str,
    dash: Option<&str>,
    context: &Context,
) {
    if seconds >= HINT_SECONDS {
        return;
    }
    let (settings, by_touch) = (context.save().settings, ui.expects_touch());
    let keys = |binding| key_names(ui, settings.keys, binding);
    let walking =
        if by_touch { "left thumb".into() } else { format!("{} or arrows", keys(Binding::Move)) };
    let firing = match (settings.auto_aim, by_touch) {
        (true, _) => "automatic".into(),
        (_, true) => "right thumb, or tap".into(),
        _ => format!("click, or {}", keys(Binding::Fire)),
    };
    let mut hints = vec![("Move", walking), (attack, firing)];
    hints.extend(dash.filter(|_| !by_touch).map(|key| ("Dash", key.into())));
    ui.canvas.alpha = 1.0 - motion::fade(HINT_SECONDS - seconds, 1.0);
    let (columns, rows) = if ui.view().upright { (1, hints.len()) } else { (hints.len(), 1) };
    let size = vec2((250.0 * columns as f32).min(ui.view().size.x - 16.0), 46.0 * rows as f32);
    let block = Rect::around(
        field.rect.at(0.5, ui.view().pick(0.85, if ui.view().upright { 0.68 } else { 0.72 })),
        size,
    );
    for (index, (what, how)) in hints.iter().enumerate() {
        let pill = block.cell(columns, rows, 8.0, index);
        ui.canvas.rounded(pill, 12.0, INK.with_alpha(0.3 + 0.4 * motion::fade(seconds - 3.2, 0.5)));
        let mut words = pill.inset(14.0, 0.0);
        ui.canvas.text(what, words.cut_left(62.0, 6.0), LABEL.color(BRASS));
        ui.canvas.text(how, words, BODY.color(PAPER).centered());
        ui.describe(format!("{what}: {how}"), pill);
    }
    ui.canvas.alpha = 1.0;
}

/// A few words that spring up over the field and fade, `age` seconds after their cause.
pub fn banner(ui: &mut Ui, field: FieldView, text: &str, age: f32) {
    let canvas = &mut ui.canvas;
    canvas.alpha = 1.0 - motion::fade(1.8 - age, 0.4);
    if canvas.alpha > 0.0 {
        let style = TITLE.sized(canvas.view.pick(32.0, 22.0)).color(BRASS).centered();
        let size = vec2(canvas.text_width(text, style) + 36.0, style.size + 18.0);
        let rise = Vec2::Y * 24.0 * (1.0 - motion::spring(age, 0.3));
        let pill = Rect::around(field.rect.at(0.5, 0.17) + rise, size.min(field.rect.size()));
        canvas.rounded(pill, 12.0, INK.with_alpha(0.6));
        ui.text(text, pill.inset(10.0, 0.0), style);
    }
    ui.canvas.alpha = 1.0;
}
