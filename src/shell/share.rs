//! The dialog that hands over a parcel, and says what came of copying, sending or saving it.

use super::dialogs::{Answer, Dialog, Panel};
use super::messages::Messages;
use super::{Context, Link, Parcel, emoji};
use crate::platform::{self, HAS_PAGE, Typing};
use crate::rules::letter::{HauntedFleet, Letter};
use crate::rules::name::Name;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Geometry, Input, Look, Picture, Sprite, TextBox, Ui, View};
use macroquad::color::Color;

const COPIED: &str = "Copied. Paste it anywhere";
const LINK_NOT_COPIED: &str = "The game cannot copy here. Take the link from the box";
const WORDS_NOT_COPIED: &str = "The game cannot copy here. Take the words from above";
const SIGNED: &str = "The link has changed. Copy it again";
const NOT_SENT: &str = "The game cannot send from here. Copy it instead";

const WIDTH: f32 = 560.0;
const SQUAT_WIDTH: f32 = 640.0;
const WIDTH_FOR_A_LONG_LINK: f32 = 800.0;
const PREVIEW_HEIGHT: Length = Length::new(266.0, 178.0, 110.0);
const SQUAT_PREVIEW_HEIGHT: Length = Length::new(84.0, 84.0, 56.0);
const SQUAT_PREVIEW_WIDTH: Length = Length::new(160.0, 160.0, 108.0);
const EMOJI_SIDE: Length = Length::new(32.0, 24.0, 20.0);
/// With no page a link is shown whole, and one of more characters takes the preview's room.
const LONGEST_SHORT_LINK: usize = 130;

/// The action that hands over the parcel of the screen that is on show.
#[derive(Clone, Copy, Hash)]
pub struct Share;

#[derive(Clone, Copy, Hash)]
enum ShareAction {
    Copy,
    /// Enter in the box.
    CopyTheLinkAlone,
    /// Enter in the box for a name.
    Sign,
    Send,
    SavePicture,
}

/// What came of the latest press.
struct Receipt {
    words: String,
    color: Color,
}

struct Sharing {
    words: String,
    address: Option<String>,
    picture: Option<Picture>,
    /// A haunted fleet whose captain had no name, and can be given one here.
    to_sign: Option<HauntedFleet>,
    new_name: Option<Name>,
    can_send: bool,
    is_picture_wanted: bool,
    receipt: Option<Receipt>,
}

/// Opens the dialog, and tries to copy the words and the link at once.
pub fn open(parcel: Parcel, context: &mut Context) {
    let to_sign = match parcel.link.as_ref().and_then(|link| link.letter.as_ref()) {
        Some(Letter::Haunted(haunted)) if haunted.haunting.name.is_blank() => Some(haunted.clone()),
        _ => None,
    };
    let mut sharing = Sharing {
        to_sign,
        new_name: None,
        words: parcel.words,
        address: parcel.link.map(|link| platform::link_to(&link.write())),
        picture: parcel.picture,
        can_send: platform::can_send(),
        is_picture_wanted: false,
        receipt: None,
    };
    sharing.press(ShareAction::Copy, &mut context.messages);
    context.dialogs.open(Dialog::new(sharing));
}

impl Sharing {
    fn press(&mut self, action: ShareAction, messages: &mut Messages) {
        self.receipt = None;
        messages.clear();
        match (action, self.address.clone()) {
            (ShareAction::Copy | ShareAction::Sign, Some(address)) => {
                self.copy(&format!("{}\n{address}", self.words), messages);
            }
            (ShareAction::CopyTheLinkAlone, Some(address)) => self.copy(&address, messages),
            (ShareAction::Copy | ShareAction::Sign | ShareAction::CopyTheLinkAlone, None) => {
                self.copy(&self.words.clone(), messages);
            }
            (ShareAction::Send, address) => platform::send(&self.words, address.as_deref()),
            (ShareAction::SavePicture, _) => self.is_picture_wanted = true,
        }
    }

    fn sign(&mut self, typed: &str, messages: &mut Messages) {
        let Some(haunted) = &mut self.to_sign else { return };
        haunted.haunting.name = Name::fit(typed);
        self.new_name = Some(haunted.haunting.name.clone());
        let link = Link::carrying(Letter::Haunted(haunted.clone()));
        self.address = Some(platform::link_to(&link.write()));
        match Name::check_length(typed) {
            Ok(()) => self.report(SIGNED, SEPIA, messages),
            Err(why) => self.report(&why.to_string(), WAX, messages),
        }
    }

    fn name_box(&self) -> Option<Block<'_>> {
        let name = TextBox {
            name: "Your name",
            value: self.to_sign.as_ref()?.haunting.name.as_typed(),
            placeholder: "Your name",
            typing: Typing::Words,
        };
        Some(name.block(ShareAction::Sign))
    }

    fn copy(&mut self, text: &str, messages: &mut Messages) {
        messages.say("It is ready to pass on");
        if let Some(is_copied) = platform::copy(text) {
            self.report_copying(is_copied, messages);
        }
    }

    fn report_copying(&mut self, is_copied: bool, messages: &mut Messages) {
        if is_copied {
            self.report(COPIED, KELP, messages);
        } else if self.address.is_some() {
            self.report(LINK_NOT_COPIED, WAX, messages);
        } else {
            self.report(WORDS_NOT_COPIED, WAX, messages);
        }
    }

    fn report(&mut self, words: &str, color: Color, messages: &mut Messages) {
        messages.say(words);
        self.receipt = Some(Receipt { words: words.into(), color });
    }

    fn has_a_link_of_many_lines(&self) -> bool {
        !HAS_PAGE && self.address.as_ref().is_some_and(|link| link.len() > LONGEST_SHORT_LINK)
    }

    fn width(&self, view: View) -> f32 {
        if self.has_a_link_of_many_lines() {
            WIDTH_FOR_A_LONG_LINK
        } else if view.is_squat() {
            SQUAT_WIDTH
        } else {
            WIDTH
        }
    }

    /// The picture and the words, as a friend will get them.
    fn parcel(&self, view: View) -> Block<'_> {
        let words = if self.address.is_some() {
            lines(&self.words, BODY)
        } else {
            lines(&self.words, LEAD.color(PAPER)).plate(NAVY).padded(APART, APART)
        };
        match &self.picture {
            Some(_) if self.has_a_link_of_many_lines() && view.compact => words,
            Some(picture) if view.is_squat() => {
                let small = preview(picture).wide(SQUAT_PREVIEW_WIDTH);
                row(APART).with(small.at_least_high(SQUAT_PREVIEW_HEIGHT)).with(words.grow())
            }
            Some(picture) => {
                column(CLOSE).with(preview(picture).at_least_high(PREVIEW_HEIGHT)).with(words)
            }
            None => words,
        }
    }

    fn buttons(&self, view: View) -> Block<'_> {
        let send = Button::new("Send", ShareAction::Send).glyph(Sprite::GlyphPeople);
        let copy = Button::new("Copy", ShareAction::Copy).glyph(Sprite::GlyphLink);
        let save = Button::new("Save picture", ShareAction::SavePicture).look(Look::Paper);
        let done = Button::new("Done", Answer::Close).main();
        let for_the_words = even_row(CLOSE).with_if(self.can_send, send).with(copy);
        if self.picture.is_none() {
            for_the_words.with(done)
        } else if self.can_send && !view.is_squat() {
            column(CLOSE).with(for_the_words).with(even_row(CLOSE).with(save).with(done))
        } else {
            for_the_words.with(save).with(done)
        }
    }
}

fn lines<'a>(words: &str, style: Style) -> Block<'a> {
    let mut lines = column(HAIR).centered();
    for line in words.lines() {
        lines = lines.with(match emoji::read(line) {
            Some(all) => {
                let art = all
                    .into_iter()
                    .map(|emoji| square(EMOJI_SIDE, move |canvas, rect| emoji.draw(canvas, rect)));
                wrapping_row(HAIR).centered().with_all(art).padded(NO_GAP, HAIR).described(line)
            }
            None => text(line, style.centered()),
        });
    }
    lines
}

fn preview(shown: &Picture) -> Block<'_> {
    let preview = picture(|canvas, room| {
        let rim = 3.0;
        let scale = (room.inset(rim, rim).size() / Picture::SIZE).min_element();
        let rect = room.middle(Picture::SIZE * scale);
        canvas.rounded(rect.inset(-rim, -rim), rim * 2.0, INK);
        shown.draw(canvas, rect);
    });
    preview.described(&shown.description)
}

impl Panel for Sharing {
    fn handle(&mut self, input: &Input, messages: &mut Messages) {
        if let Some(action) = input.pressed::<ShareAction>() {
            return self.press(action, messages);
        }
        match input {
            Input::Edit(_, typed) => self.sign(typed, messages),
            Input::Copied(is_copied) => self.report_copying(*is_copied, messages),
            Input::NotSent => self.report(NOT_SENT, WAX, messages),
            Input::PictureSaved(Ok(place)) => {
                self.report(&format!("Saved as {place}"), KELP, messages);
            }
            Input::PictureSaved(Err(why)) => {
                self.report(&format!("The game cannot save the picture ({why})"), WAX, messages);
            }
            _ => {}
        }
    }

    fn take_new_name(&mut self) -> Option<Name> {
        self.new_name.take()
    }

    fn take_picture_to_save(&mut self) -> Option<Picture> {
        if std::mem::take(&mut self.is_picture_wanted) { self.picture.clone() } else { None }
    }

    fn draw(&self, ui: &mut Ui, age: f32, _context: &Context) {
        let view = ui.view();
        // With no link, a page's box holds the words, so that they can be copied by hand.
        let words_in_one_line = self.words.replace('\n', ", ");
        let link = TextBox {
            name: "Link",
            value: self.address.as_ref().unwrap_or(&words_in_one_line),
            placeholder: "",
            typing: Typing::Nothing,
        };
        let receipt = match &self.receipt {
            Some(Receipt { words, color }) => text(words, BODY.color(*color).centered()),
            None => caption("", BODY),
        };
        let contents = column(CLOSE)
            .with(
                row(APART)
                    .with(heading("Pass it on", TITLE.centered()).grow())
                    .with_some(self.name_box().map(Block::grow)),
            )
            .with(self.parcel(view))
            .with_if(self.address.is_some() || HAS_PAGE, link.block(ShareAction::CopyTheLinkAlone))
            .with(receipt.with_room_for_lines(if view.is_squat() { 1 } else { 2 }))
            .with(self.buttons(view));
        ui.dialog("Share", self.width(view), age, contents);
    }
}
