//! The page on which keys are rebound.

use crate::save::{Binding, Keys};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Ui};
use strum::IntoEnumIterator;

const WIDEST_PANEL: Length = Length::always(900.0);
const KEY_CAP: Length = Length::new(36.0, 32.0, 30.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeysAction {
    OpenOrClose,
    Bind(Binding),
    Reset,
}

fn name(binding: Binding) -> &'static str {
    match binding {
        Binding::MoveUp => "Move up",
        Binding::MoveLeft => "Move left",
        Binding::MoveDown => "Move down",
        Binding::MoveRight => "Move right",
        Binding::FireUp => "Fire up",
        Binding::FireLeft => "Fire left",
        Binding::FireDown => "Fire down",
        Binding::FireRight => "Fire right",
        Binding::Dash => "Dash",
        Binding::Pause => "Pause",
    }
}

pub fn block<'a>(ui: &Ui, keys: Keys, listening: Option<Binding>) -> Block<'a> {
    let buttons = Binding::iter().map(|binding| {
        key_button(binding, ui.legend(keys.of(binding)), listening == Some(binding))
    });
    let always = "The arrows always move, Space always dashes and Esc always pauses.";
    let foot = even_row(CLOSE)
        .with(Button::new("Reset keys", KeysAction::Reset).enabled(keys != Keys::default()))
        .with(Button::new("Done", KeysAction::OpenOrClose).main());
    let panel = column(APART)
        .with(table(if ui.view().upright { 2 } else { 4 }, CLOSE, buttons))
        .with(text(always, BODY.color(SEPIA).centered()))
        .with(foot)
        .panel();
    column(NO_GAP).centered().with(panel.at_most_wide(WIDEST_PANEL))
}

fn key_button<'a>(binding: Binding, key: char, is_listening: bool) -> Block<'a> {
    let control = Control::new(format!("{}, {key}", name(binding)), KeysAction::Bind(binding));
    let shown = if is_listening { '?' } else { key };
    let cap = square(KEY_CAP, move |canvas, rect| {
        canvas.rounded(rect, 8.0, INK);
        canvas.text(&shown.to_string(), rect, LABEL.in_picture().color(BRASS).centered());
    });
    row(HAIR)
        .with(label(if is_listening { "Press a key" } else { name(binding) }, LABEL).grow())
        .with(cap)
        .at_least_high(BIG_BUTTON)
        .pressable(control.chosen(is_listening))
}
