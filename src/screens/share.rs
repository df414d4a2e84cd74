//! The dialog that hands over a link.

use super::{Action, Context, Link, Ui};
use crate::platform;
use crate::ui::theme::*;
use crate::ui::{Button, Layout, TextBox};
use macroquad::math::vec2;

pub struct Share {
    address: String,
    pub age: f32,
}

impl Share {
    pub fn open(link: &Link, context: &mut Context) -> Share {
        let address = platform::share(&link.write());
        context.messages.say("The link is ready");
        Share { address, age: 0.0 }
    }

    pub fn draw(&self, ui: &mut Ui) {
        ui.dialog("Share", vec2(560.0, 280.0), self.age, |ui, mut room| {
            ui.heading("Pass it on", room.cut_top(44.0, 0.0), TITLE.centered());
            let (done, address) = (room.cut_bottom(54.0, 10.0), room.cut_bottom(48.0, 6.0));
            ui.paragraph("This opens the same game for a friend. Paste it anywhere, or copy it from the box.", room, BODY.centered());
            let link = TextBox { name: "Link", value: &self.address, placeholder: "", clears: false };
            ui.text_box(address, link, Action::SharedLink);
            ui.button(done, Button::new("Done", Action::CloseShare).main());
        });
    }
}
