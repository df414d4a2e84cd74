//! The dialog that hands over a link, and says whether it was copied.

use super::dialogs::{Answer, Dialog, Panel};
use super::messages::Messages;
use super::{Context, Link};
use crate::platform::{self, Typing};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Button, Input, Sprite, TextBox, Ui};

const COPIED: &str = "Copied. Paste it anywhere";
const NOT_COPIED: &str = "The game cannot copy here. Take the link from the box";

/// The action that hands over a link to what is on show.
#[derive(Clone, Copy, Hash)]
pub struct Share;

/// Both copy the link.
#[derive(Clone, Copy, Hash)]
enum CopyBy {
    Button,
    EnterInTheBox,
}

struct Sharing {
    address: String,
    /// Whether it was copied, once that is known.
    is_copied: Option<bool>,
}

/// Opens the dialog, and tries to copy the link at once.
pub fn open(link: &Link, context: &mut Context) {
    let mut share = Sharing { address: platform::link_to(&link.write()), is_copied: None };
    share.copy(&mut context.messages);
    context.dialogs.open(Dialog::new(share));
}

impl Sharing {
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

impl Panel for Sharing {
    fn handle(&mut self, input: &Input, messages: &mut Messages) {
        if input.pressed::<CopyBy>().is_some() {
            self.copy(messages);
        } else if let Input::Copied(is_copied) = *input {
            self.report(is_copied, messages);
        }
    }

    fn draw(&self, ui: &mut Ui, age: f32, _context: &Context) {
        let link = TextBox {
            name: "Link",
            value: &self.address,
            placeholder: "",
            typing: Typing::Nothing,
        };
        let outcome = match self.is_copied {
            Some(true) => text(COPIED, BODY.color(KELP).centered()),
            Some(false) => text(NOT_COPIED, BODY.color(WAX).centered()),
            None => caption("", BODY),
        };
        let buttons = even_row(CLOSE)
            .with(Button::new("Copy", CopyBy::Button).glyph(Sprite::GlyphLink))
            .with(Button::new("Done", Answer::Close).main());
        let contents = column(CLOSE)
            .with(heading("Pass it on", TITLE.centered()))
            .with(text("This opens the same game for a friend.", BODY.centered()))
            .with(link.block(CopyBy::EnterInTheBox))
            .with(outcome.with_room_for_lines(2))
            .with(buttons);
        ui.dialog("Share", 560.0, age, contents);
    }
}
