//! The strip above the field, and words that appear on it.

use super::field_view::HUD_HEIGHT;
use super::{DeckAction, FieldView, thinning};
use crate::rules::captain::HP_IN_A_HEART;
use crate::rules::warrior::Warrior;
use crate::save::{Binding, Keys};
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Geometry, Sprite, Ui, motion};
use crate::views::parts::health;
use macroquad::math::{Rect, Vec2, vec2};

pub const HEARTS: usize = 5;
const MOST_HEARTS: usize = 10;
/// How long the controls are shown for at the start.
pub const HINT_SECONDS: f32 = 7.0;
const BANNER_SECONDS: f32 = 1.8;
const NEAR_THE_TOP: f32 = 0.14;
const FRAME_RIM: Length = Length::always(9.0);
const WIDEST_HEARTS: Length = Length::new(250.0, 190.0, 170.0);
const COUNTER_WIDTH: Length = Length::new(220.0, 164.0, 160.0);

/// The hearts and the counter, each in a frame, with `middle` between them and Pause at the end.
pub fn bar(ui: &mut Ui, hearts: Block, middle: Block, counter: Block, can_pause: bool) {
    let view = ui.view();
    let width = view.pick(view.size.x - 32.0, view.stage().w - 12.0);
    let room =
        Rect::new((view.size.x - width) / 2.0, 6.0, width, HUD_HEIGHT - view.pick(10.0, 18.0));
    let pause = if can_pause {
        Button::icon("Pause", Sprite::GlyphPause, DeckAction::Pause).low().hugged()
    } else {
        spacer().wide(TOUCH)
    };
    let bar = row(HAIR)
        .with(hearts.frame().padded(APART, FRAME_RIM).grow_first().at_most_wide(WIDEST_HEARTS))
        .with(middle.grow())
        .with(counter.frame().padded(APART, FRAME_RIM).at_least_wide(COUNTER_WIDTH))
        .with(pause);
    ui.place(bar, room);
}

/// Five hearts, of which `full` are left; the last may be partly so. The one after them broke
/// `broken_for` seconds ago.
pub fn hearts<'a>(full: f32, broken_for: f32) -> Block<'a> {
    picture(move |canvas, room| draw_hearts(canvas, room, HEARTS, full, broken_for)).grow()
}

/// A heart for each 10 hp that the warrior can have, or five in all if that would be too many.
pub fn hearts_of<'a>(warrior: &Warrior, broken_for: f32) -> Block<'a> {
    let hearts = warrior.max_hp().div_ceil(HP_IN_A_HEART) as usize;
    let hearts = if hearts > MOST_HEARTS { HEARTS } else { hearts };
    let full = hearts as f32 * health(warrior);
    picture(move |canvas, room| draw_hearts(canvas, room, hearts, full, broken_for)).grow()
}

fn draw_hearts(canvas: &mut Canvas, room: Rect, hearts: usize, full: f32, broken_for: f32) {
    for index in 0..hearts {
        let cell = room.cell(HEARTS.max(hearts), 1, 0.0, index);
        let at = cell.center();
        // More than five overlap, and do not shrink.
        let width = (room.w / HEARTS as f32).min(cell.h * 1.1);
        let left = full - index as f32;
        let beat = if full <= 1.0 { 1.0 + 0.1 * motion::sway(canvas.time, 2.0) } else { 1.0 };
        // A lost heart shrinks too, for those who cannot see its red go.
        canvas.draw(Sprite::HeartEmpty.at(at).wide(width * if left > 0.0 { 1.0 } else { 0.6 }));
        if left > 0.0 {
            if left < 1.0 {
                let whole = Rect::around(at, Vec2::splat(width * 2.0));
                canvas.clip = Some(Rect { w: width * (0.6 + 0.8 * left), ..whole });
            }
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

/// A big number with two short lines beside it. It swells as `pop` nears 1.
pub fn counter<'a>(number: u32, upper: &str, lower: &str, pop: f32) -> Block<'a> {
    let digits = picture(move |canvas, rect| {
        let size = canvas.view.pick(40.0, 32.0) + 6.0 * pop.round();
        canvas.text(&number.to_string(), rect, HUGE.sized(size).color(BRASS).right());
    });
    let lines =
        column(NO_GAP).centered().with(label(upper, SMALL)).with(label(lower, SMALL.color(MIST)));
    row(CLOSE).with(digits.at_least_wide(TOUCH).grow()).with(lines.grow())
}

/// The keys for the four directions, as the player's keyboard names them: `WASD`.
pub fn key_names(ui: &Ui, keys: Keys, bindings: [Binding; 4]) -> String {
    bindings.into_iter().map(|binding| ui.legend(keys.of(binding))).collect()
}

/// The controls, as what is done and with what, for the first seconds. Play does not wait.
/// They thin over any of `places`.
pub fn hints(
    ui: &mut Ui,
    field: FieldView,
    seconds: f32,
    attack: &str,
    places: &[Vec2],
    context: &Context,
) {
    if seconds >= HINT_SECONDS {
        return;
    }
    let settings = context.save().settings;
    let by_touch = ui.expects_touch();
    let keys = |bindings| key_names(ui, settings.keys, bindings);
    let walking =
        if by_touch { "left thumb".into() } else { format!("{} or arrows", keys(Binding::MOVES)) };
    let firing = match (settings.auto_aim, by_touch) {
        (true, _) => "automatic".into(),
        (_, true) => "right thumb, or tap".into(),
        _ => format!("click, or {}", keys(Binding::FIRES)),
    };

    let shade = INK.with_alpha(0.55 + 0.25 * motion::fade(seconds - 3.2, 0.5));
    let hint = |what: &str, how: &str| {
        row(APART)
            .with(label(what, LABEL.color(BRASS)))
            .with(label(how, BODY.color(PAPER)))
            .plate(shade)
            .padded(APART, CLOSE)
            .described(format!("{what}: {how}"))
    };
    let view = ui.view();
    let mut hints = if view.upright { column(CLOSE) } else { wrapping_row(CLOSE).centered() };
    hints = hints.with(hint("Move", &walking)).with(hint(attack, &firing));
    hints = hints.with_if(!by_touch, hint("Dash", "Space"));
    let alpha = 1.0 - motion::fade(HINT_SECONDS - seconds, 1.0);
    let hints = hints.behind(|ui, rect| ui.canvas.alpha = alpha * thinning::opacity(rect, places));
    let down = if view.upright { 0.68 } else { view.pick(0.88, 0.74) };
    ui.float(hints, across(field, ui), vec2(0.5, down));
}

/// As high as the field, and as wide as the stage.
pub fn across(field: FieldView, ui: &Ui) -> Rect {
    Rect { y: field.rect.y, h: field.rect.h, ..ui.view().stage().inset(8.0, 0.0) }
}

/// A few words that spring up over the field and fade.
#[derive(Default)]
pub struct Banner {
    words: String,
    seconds_left: f32,
}

impl Banner {
    pub fn raise(&mut self, words: impl Into<String>) {
        *self = Banner { words: words.into(), seconds_left: BANNER_SECONDS };
    }

    pub fn update(&mut self, seconds: f32) {
        self.seconds_left -= seconds;
    }

    pub fn draw(&self, ui: &mut Ui, field: FieldView) {
        self.draw_at(ui, field, NEAR_THE_TOP);
    }

    /// `down` is the share of the field's height that lies above it.
    pub fn draw_at(&self, ui: &mut Ui, field: FieldView, down: f32) {
        if self.seconds_left <= 0.0 {
            return;
        }
        let age = BANNER_SECONDS - self.seconds_left;
        ui.canvas.alpha = 1.0 - motion::fade(self.seconds_left, 0.4);
        ui.canvas.offset.y = 24.0 * (1.0 - motion::spring(age, 0.3));
        let words = text(&self.words, TITLE.color(BRASS).centered());
        let banner = words.plate(INK.with_alpha(0.6)).padded(FAR, CLOSE);
        ui.float(banner, across(field, ui), vec2(0.5, down));
        ui.canvas.settle();
    }
}
