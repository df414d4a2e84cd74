//! Lays out the first page of Settings.

use super::keys::KeysAction;
use super::old_saves::OldSaves;
use super::{Setting, transfer};
use crate::save::{Likeness, TextSize};
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Look, Switch, View};
use crate::views::art::crew;
use crate::views::page;
use strum::IntoEnumIterator;

const NAME_WIDTH: Length = Length::new(110.0, 84.0, 76.0);
const PERCENT_WIDTH: Length = Length::always(56.0);

pub fn block<'a>(view: View, old_saves: &OldSaves, context: &Context) -> Block<'a> {
    let settings = context.save().settings;
    let switches = [
        Switch::new("Mute", settings.muted, Setting::Mute),
        Switch::new("Shake", context.shakes(), Setting::Shake),
        Switch::new("Flashes", context.flashes(), Setting::Flashes),
    ];
    let assists = [
        Switch::new("Slow assist", settings.slow, Setting::Slow)
            .noted("Fights at 70% speed; records say so"),
        Switch::new("Automatic aim", settings.auto_aim, Setting::AutoAim)
            .noted("Fires for you; records say so"),
    ];
    let mut rows = vec![
        slider("Volume", settings.volume, Setting::Volume),
        slider("Music", settings.music, Setting::Music),
    ];
    if view.compact {
        rows.push(even_row(CLOSE).with_all(switches.map(Switch::stacked)));
    } else {
        rows.extend(switches.map(Block::from));
    }
    rows.extend(assists.map(Block::from));
    let first = column(CLOSE).with_all(rows.into_iter().map(Block::grow));

    let looks = even_row(CLOSE)
        .with(captain("Captain with a beard", Likeness::Beard, settings.captain))
        .with(captain("Captain with a braid", Likeness::Braid, settings.captain));
    let keys = Button::new("Keys", KeysAction::OpenOrClose).look(Look::Paper);
    let second = column(CLOSE).with(text_sizes(settings.text_size));
    let second = if view.compact && view.is_short() {
        second.with(looks.with(keys).grow())
    } else {
        second.with(looks.grow()).with(keys)
    };
    let second = second.with(transfer::block(old_saves, context));
    page::panes(view, first.panel().grow(), second.panel().grow())
}

fn slider<'a>(name: &str, percent: u8, setting: Setting) -> Block<'a> {
    row(APART)
        .with(label(name, LABEL).at_least_wide(NAME_WIDTH))
        .with(Control::new(name, setting).slider(percent).grow())
        .with(readout(format!("{percent}%"), BODY.right()).wide(PERCENT_WIDTH))
        .plate(TAN)
        .padded(APART, NO_GAP)
}

fn text_sizes<'a>(chosen: TextSize) -> Block<'a> {
    // They stay as they are, and where they are, whichever is chosen.
    let sizes = TextSize::iter().map(|size| {
        let control =
            Control::new(format!("{size} text"), Setting::TextSize(size)).chosen(size == chosen);
        let sample = label(size.to_string(), LABEL.sized(16.0 + size.extra_pixels()).centered());
        sample.at_least_high(BUTTON).pressable(control).grow()
    });
    row(CLOSE).with(label("Text", LABEL.in_picture()).padded(CLOSE, NO_GAP)).with_all(sizes)
}

fn captain<'a>(name: &str, captain: Likeness, chosen: Likeness) -> Block<'a> {
    let figure =
        picture(move |canvas, rect| crew::captain(canvas, captain.sprite().within(rect), 0.0));
    row(NO_GAP)
        .with(figure.grow())
        .pressable(Control::new(name, Setting::Captain(captain)).chosen(captain == chosen))
}
