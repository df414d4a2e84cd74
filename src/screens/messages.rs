//! Telling the player things. The latest message is always the page's status.

use super::{Action, Ui};
use crate::platform::Status;
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Sprite, motion};
use macroquad::math::{Rect, vec2};

/// A toast stays this long, and longer by its length.
const TOAST_SECONDS: f32 = 2.2;
const FEAT_SECONDS: f32 = 3.5;
const SECONDS_PER_CHARACTER: f32 = 0.04;

#[derive(Default)]
pub struct Messages {
    lines: Vec<String>,
    serial: u32,
    /// How long the latest message has been on show as a toast.
    toast_age: Option<f32>,
    /// Trouble with the save or the link. It stands on the title screen until it is dismissed.
    warning: Option<String>,
    /// A feat just earned, and its age.
    feat: Option<(String, f32)>,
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
        self.feat = Some((feat, 0.0));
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
        self.feat = self
            .feat
            .take()
            .map(|(feat, age)| (feat, age + seconds))
            .filter(|feat| feat.1 < FEAT_SECONDS);
        let stay = self.stay();
        self.toast_age = self.toast_age.map(|age| age + seconds).filter(|&age| age < stay);
    }

    fn stay(&self) -> f32 {
        TOAST_SECONDS + SECONDS_PER_CHARACTER * self.lines.first().map_or(0, String::len) as f32
    }

    pub fn draw(&self, ui: &mut Ui, on_title: bool) -> Status {
        ui.canvas.settle();
        self.feat.iter().for_each(|(feat, age)| medal(ui, feat, *age));
        let latest = self.lines.first();
        let rect = match (self.warning.as_ref().filter(|_| on_title), latest.zip(self.toast_age)) {
            (Some(warning), _) => {
                let rect = banner(ui, warning);
                if latest != Some(warning) {
                    ui.describe(warning, rect);
                }
                Some(rect)
            }
            (None, Some((text, age))) => Some(toast(ui, text, age, self.stay() - age)),
            (None, None) => None,
        };
        Status { lines: self.lines.clone(), serial: self.serial, rect: rect.map(|r| ui.to_css(r)) }
    }
}

fn medal(ui: &mut Ui, text: &str, age: f32) {
    let (stage, canvas) = (ui.view().stage(), &mut ui.canvas);
    let width = (canvas.text_width(text, LABEL) + 84.0).min(stage.w - 16.0);
    let mut pill = Rect::around(
        stage.at(0.5, 0.0) + vec2(0.0, 60.0 + 46.0 * motion::spring(age, 0.3)),
        vec2(width, 50.0),
    );
    canvas.alpha = 0.95 - 0.95 * motion::fade(FEAT_SECONDS - age, 0.3);
    canvas.rounded(pill, 14.0, INK);
    canvas.outline(pill, 14.0, BRASS);
    canvas.draw(Sprite::IconMedal.within(pill.cut_left(60.0, 0.0)).scaled(1.2));
    canvas.text(text, pill.inset(8.0, 0.0), LABEL.color(BRASS));
    canvas.settle();
}

fn banner(ui: &mut Ui, text: &str) -> Rect {
    let stage = ui.view().stage();
    let (width, top) = ui.view().pick(
        (620.0, 76.0),
        (stage.w.min(460.0) - 16.0, 60.0 + if ui.view().upright { 60.0 } else { 0.0 }),
    );
    let height = ui.canvas.paragraph_height(text, width - 96.0, BODY).max(44.0) + 40.0;
    let panel =
        Rect::new(stage.right() - width - ui.view().pick(20.0, 8.0), stage.y + top, width, height);
    ui.canvas.panel(panel);
    let mut inside = panel.inset(20.0, 18.0);
    let close = inside.cut_right(46.0, 10.0).middle(vec2(46.0, 46.0));
    ui.canvas.paragraph(text, inside, BODY.color(WAX));
    ui.button(close, Button::icon("Dismiss", Sprite::GlyphCross, Action::DismissWarning));
    inside
}

fn toast(ui: &mut Ui, text: &str, age: f32, seconds_left: f32) -> Rect {
    let (view, style) = (ui.view(), BODY.sized(ui.view().pick(18.0, 14.0)).centered());
    let (stage, padding) = (view.stage(), view.pick(vec2(18.0, 13.0), vec2(10.0, 14.0)));
    // It stays clear of the buttons at both ends of the top bar.
    let usual = view.pick(
        Rect::new(stage.center().x - 320.0, stage.y + 28.0, 640.0, 0.0),
        Rect::new(stage.x + 67.0, stage.y + 22.0, stage.w - 184.0, 0.0),
    );
    let room = ui.toast_room.map_or(usual, |room| room.inset(padding.x, padding.y));
    let width = (ui.canvas.text_width(text, style) + 4.0).min(room.w);
    let height = ui.canvas.paragraph_height(text, width, style);
    let corner = room.at(0.5, 0.0);
    let words = Rect::new(corner.x - width / 2.0, corner.y, width, height);
    ui.canvas.offset.y = -30.0 * (1.0 - motion::spring(age, 0.25));
    ui.canvas.alpha = 1.0 - motion::fade(seconds_left, 0.2);
    let pill = words.inset(-padding.x, -padding.y);
    ui.canvas.rounded(pill.offset(vec2(0.0, 4.0)), 14.0, INK.with_alpha(0.45));
    ui.canvas.rounded(pill, 14.0, INK);
    ui.canvas.outline(pill, 14.0, BRASS);
    ui.canvas.paragraph(text, words, style.color(PAPER));
    words
}
