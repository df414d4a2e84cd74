//! Telling the player things. The latest message is always the page's status.

use crate::platform::Status;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Geometry, Sprite, Ui, motion};
use macroquad::math::{Rect, vec2};

/// A toast stays this long, and longer by its length.
const TOAST_SECONDS: f32 = 2.2;
const SECONDS_PER_CHARACTER: f32 = 0.04;
const FEAT_SECONDS: f32 = 3.5;
const WIDEST_MESSAGE: f32 = 660.0;

/// The action of the button on a warning.
#[derive(Clone, Copy, Hash)]
pub struct DismissWarning;

/// A feat that has just been earned.
struct Hail {
    words: String,
    age: f32,
}

#[derive(Default)]
pub struct Messages {
    lines: Vec<String>,
    serial: u32,
    /// How long the latest message has been on show as a toast.
    toast_age: Option<f32>,
    /// Trouble with the save or the link. It stands on the title screen until it is dismissed.
    warning: Option<String>,
    feat: Option<Hail>,
}

impl Messages {
    /// For screen readers: the screen shows this in its own way.
    pub fn say(&mut self, message: impl Into<String>) {
        self.clear();
        self.add(message);
    }

    /// Goes on from the last message, which may not have been read out yet.
    pub fn add(&mut self, message: impl Into<String>) {
        self.lines.push(message.into());
    }

    /// Says it, and shows it for a few seconds.
    pub fn show(&mut self, message: impl Into<String>) {
        self.say(message);
        self.toast_age = Some(0.0);
    }

    pub fn warn(&mut self, message: String) {
        let whole = match self.warning.take() {
            Some(earlier) if !earlier.contains(&message) => format!("{earlier}\n{message}"),
            _ => message,
        };
        self.show(whole.clone());
        self.warning = Some(whole);
    }

    pub fn hail(&mut self, feat: String) {
        self.add(feat.clone());
        self.feat = Some(Hail { words: feat, age: 0.0 });
    }

    pub fn dismiss_warning(&mut self) {
        self.warning = None;
        self.clear();
    }

    pub fn clear(&mut self) {
        self.lines.clear();
        self.serial += 1;
        self.toast_age = None;
    }

    pub fn is_moving(&self) -> bool {
        self.toast_age.is_some() || self.feat.is_some()
    }

    pub fn hide_toast(&mut self) {
        self.toast_age = None;
    }

    pub fn update(&mut self, seconds: f32) {
        if let Some(hail) = &mut self.feat {
            hail.age += seconds;
            if hail.age >= FEAT_SECONDS {
                self.feat = None;
            }
        }
        let stay = self.stay();
        self.toast_age = self.toast_age.map(|age| age + seconds).filter(|&age| age < stay);
    }

    fn stay(&self) -> f32 {
        TOAST_SECONDS + SECONDS_PER_CHARACTER * self.lines.first().map_or(0, String::len) as f32
    }

    pub fn draw(&self, ui: &mut Ui, on_title: bool) -> Status {
        ui.canvas.settle();
        if let Some(hail) = &self.feat {
            draw_medal(ui, hail);
        }
        let latest = self.lines.first();
        let mut rect = None;
        if let Some(warning) = &self.warning
            && on_title
        {
            let banner = draw_warning(ui, warning);
            if latest != Some(warning) {
                ui.describe(warning, banner);
            }
            rect = Some(ui.to_css(banner));
        } else if let (Some(words), Some(age)) = (latest, self.toast_age) {
            let toast = draw_toast(ui, words, age, self.stay() - age);
            rect = Some(ui.to_css(toast));
        }
        Status { lines: self.lines.clone(), serial: self.serial, rect }
    }
}

/// Dark, with a brass rim.
fn pill(contents: Block) -> Block {
    contents.padded(APART, APART).behind(|ui, rect| {
        ui.canvas.rounded(rect.offset(vec2(0.0, 4.0)), 14.0, INK.with_alpha(0.45));
        ui.canvas.rounded(rect, 14.0, INK);
        ui.canvas.outline(rect, 14.0, BRASS);
    })
}

/// The stage below so many rows of buttons.
fn below_buttons(ui: &Ui, rows: f32) -> Rect {
    let view = ui.view();
    let margin = APART.units(view);
    let mut room = view.stage().inset(margin, margin);
    room.cut_top(rows * (TOUCH.units(view) + margin), 0.0);
    room
}

fn draw_medal(ui: &mut Ui, hail: &Hail) {
    ui.canvas.offset.y = -46.0 * (1.0 - motion::spring(hail.age, 0.3));
    ui.canvas.alpha = 0.95 - 0.95 * motion::fade(FEAT_SECONDS - hail.age, 0.3);
    let medal = row(CLOSE)
        .with(icon(Sprite::IconMedal, ICON))
        .with(caption(&hail.words, LABEL.color(BRASS)));
    ui.float(pill(medal), below_buttons(ui, 1.0), vec2(0.5, 0.0));
    ui.canvas.settle();
}

fn draw_warning(ui: &mut Ui, words: &str) -> Rect {
    let mut room = below_buttons(ui, if ui.view().upright { 2.0 } else { 1.0 });
    let room = room.cut_right(room.w.min(WIDEST_MESSAGE), 0.0);
    let dismiss = Button::icon("Dismiss", Sprite::GlyphCross, DismissWarning).low().hugged();
    let warning = row(APART).with(caption(words, BODY.color(WAX))).with(dismiss).panel();
    ui.float(warning, room, vec2(1.0, 0.0))
}

fn draw_toast(ui: &mut Ui, words: &str, age: f32, seconds_left: f32) -> Rect {
    // It stays clear of the buttons at both ends of the top bar.
    let button = TOUCH.units(ui.view()) + CLOSE.units(ui.view());
    let mut between = below_buttons(ui, 0.0);
    between.cut_left(button, 0.0);
    between.cut_right(2.0 * button, 0.0);
    let room = ui.toast_room.unwrap_or(between);
    let room = room.middle(vec2(room.w.min(WIDEST_MESSAGE), room.h));
    ui.canvas.offset.y = -30.0 * (1.0 - motion::spring(age, 0.25));
    ui.canvas.alpha = 1.0 - motion::fade(seconds_left, 0.2);
    let style = ui.view().pick(LEAD, SMALL).color(PAPER).centered();
    ui.float(pill(caption(words, style)), room, vec2(0.5, 0.0))
}
