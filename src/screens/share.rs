//! The dialog that hands over a link, and says whether it was copied.

use super::dialogs::{Dialog, Panel};
use super::messages::Messages;
use super::{Action, Context, Input, Link, Ui};
use crate::platform::{self, Typing};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Sprite, TextBox};
use macroquad::math::vec2;

const COPIED: &str = "Copied. Paste it anywhere";
const NOT_COPIED: &str = "The game cannot copy here. Take the link from the box";

struct Share {
    address: String,
    /// Whether it was copied, once that is known.
    is_copied: Option<bool>,
}

/// Opens the dialog, and tries to copy the link at once.
pub fn open(link: &Link, context: &mut Context) {
    let mut share = Share { address: platform::link_to(&link.write()), is_copied: None };
    share.copy(&mut context.messages);
    context.dialogs.open(Dialog::new(share));
}

impl Share {
    fn copy(&mut self, messages: &mut Messages) {
        self.is_copied = None;
        messages.say("The link is ready");
        if let Some(is_copied) = platform::copy(&self.address) {
            self.report(is_copied, messages);
        }
    }

    fn report(&mut self, is_copied: bool, messages: &mut Messages) {
        self.is_copied = Some(is_copied);
        messages.say(if is_copied { COPIED } else { NOT_COPIED });
    }
}

impl Panel for Share {
    fn handle(&mut self, input: Input, messages: &mut Messages) {
        match input {
            Input::Press(Action::Copy | Action::SharedLink) => self.copy(messages),
            Input::Copied(is_copied) => self.report(is_copied, messages),
            _ => {}
        }
    }

    fn draw(&self, ui: &mut Ui, age: f32, _context: &Context) {
        ui.dialog("Share", vec2(560.0, 300.0), age, |ui, mut room| {
            ui.heading("Pass it on", room.cut_top(44.0, 0.0), TITLE.centered());
            let [copy, done] = room.cut_bottom(54.0, 4.0).columns(10.0);
            let outcome = room.cut_bottom(40.0, 4.0);
            let address = room.cut_bottom(48.0, 6.0);
            ui.paragraph("This opens the same game for a friend.", room, BODY.centered());
            let link = TextBox {
                name: "Link",
                value: &self.address,
                placeholder: "",
                typing: Typing::Nothing,
            };
            ui.text_box(address, link, Action::SharedLink);
            match self.is_copied {
                Some(true) => ui.paragraph(COPIED, outcome, BODY.color(KELP).centered()),
                Some(false) => ui.paragraph(NOT_COPIED, outcome, BODY.color(WAX).centered()),
                None => {}
            }
            ui.button(copy, Button::new("Copy", Action::Copy).glyph(Sprite::GlyphLink));
            ui.button(done, Button::new("Done", Action::Close).main());
        });
    }
}
