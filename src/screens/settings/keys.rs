//! The page on which keys are rebound.

use super::Setting;
use crate::save::{Binding, Keys};
use crate::screens::Ui;
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look};
use macroquad::math::{Rect, vec2};

const NAMES: [&str; Binding::ALL.len()] = [
    "Move up",
    "Move left",
    "Move down",
    "Move right",
    "Fire up",
    "Fire left",
    "Fire down",
    "Fire right",
    "Dash",
    "Pause",
];

pub fn draw(ui: &mut Ui, body: Rect, keys: Keys, listening: Option<Binding>) {
    let view = ui.view();
    let panel = body.middle(body.size().min(vec2(900.0, 500.0)));
    ui.canvas.panel(panel);
    let mut room = panel.inset(view.pick(28.0, 14.0), view.pick(28.0, 14.0));
    let [reset, done] = room.cut_bottom(50.0, 6.0).columns(8.0);
    let always = "The arrows always move, Space always dashes and Esc always pauses.";
    ui.paragraph(always, room.cut_bottom(40.0, 4.0), BODY.color(SEPIA).centered());
    let (columns, rows) = if view.upright { (2, 5) } else { (4, 3) };
    for (index, (binding, name)) in Binding::ALL.into_iter().zip(NAMES).enumerate() {
        let (key, is_listening) = (ui.legend(keys.of(binding)), listening == Some(binding));
        let control =
            Control::new(format!("{name}, {key}"), Setting::Bind(binding)).chosen(is_listening);
        let (face, ink) =
            ui.blank_button(room.cell(columns, rows, 8.0, index), control, Look::Blue);
        let mut row = face.inset(12.0, 0.0);
        let cap = row.cut_right(34.0, 4.0).middle(vec2(34.0, 34.0));
        ui.canvas.rounded(cap, 8.0, INK);
        ui.canvas.text(
            &if is_listening { '?' } else { key }.to_string(),
            cap,
            LABEL.color(BRASS).centered(),
        );
        ui.canvas.text(if is_listening { "Press a key" } else { name }, row, LABEL.color(ink));
    }
    ui.button(
        reset,
        Button::new("Reset keys", Setting::ResetKeys).enabled(keys != Keys::default()),
    );
    ui.button(done, Button::new("Done", Setting::Keys).main());
}
