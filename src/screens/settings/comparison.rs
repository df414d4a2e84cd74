//! The question before any save takes the place of the one in use, with a table of what each holds.

use crate::rules::name::Name;
use crate::save::{Count, Save};
use crate::screens::dialogs::Panel;
use crate::screens::{Action, Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

/// The headings, the name and the counts.
const ROWS: usize = 9;

pub struct Comparison {
    /// What the other save is called.
    heading: &'static str,
    name: Name,
    counts: Vec<Count>,
}

impl Comparison {
    pub fn with_file(save: &Save) -> Comparison {
        Comparison { heading: "The file", name: save.name.clone(), counts: save.counts().into() }
    }

    pub fn with_old_save(save: &Save) -> Comparison {
        Comparison { heading: "The old save", ..Comparison::with_file(save) }
    }

    /// A count that would fall is red, and says by how much.
    fn draw_table(&self, ui: &mut Ui, room: Rect, now: &Save) {
        self.draw_row(ui, room, 0, ["", "Now", self.heading], INK);
        self.draw_row(ui, room, 1, ["Name", now.name.spoken(), self.name.spoken()], INK);
        for (index, (now, other)) in now.counts().iter().zip(&self.counts).enumerate() {
            let what = now.what[..1].to_ascii_uppercase() + &now.what[1..];
            let mut number = other.number.to_string();
            let mut color = INK;
            if other.number < now.number {
                number += &format!(" (-{})", now.number - other.number);
                color = WAX;
            }
            self.draw_row(ui, room, index + 2, [&what, &now.number.to_string(), &number], color);
        }
    }

    fn draw_row(&self, ui: &mut Ui, table: Rect, index: usize, words: [&str; 3], color: Color) {
        let [what, now, other] = words;
        let row = table.cell(1, ROWS, 0.0, index);
        if index % 2 == 1 {
            ui.canvas.rounded(row, 7.0, TAN);
        }
        let mut cells = row.inset(8.0, 0.0);
        ui.canvas.text(what, cells.cut_left(cells.w * 0.42, 4.0), BODY.color(SEPIA));
        let [left, right] = cells.columns(6.0);
        let style = if index == 0 { LABEL } else { BODY }.centered();
        ui.canvas.text(now, left, style);
        ui.canvas.text(other, right, style.color(color));
        if index > 0 {
            let place = self.heading.to_ascii_lowercase();
            ui.describe(format!("{what}: {now} now, {other} in {place}"), row);
        }
    }
}

impl Panel for Comparison {
    fn draw(&self, ui: &mut Ui, age: f32, context: &Context) {
        let title = "Replace your save?";
        ui.dialog(title, vec2(520.0, 470.0), age, |ui, mut room| {
            let height = (room.h * 0.14).clamp(46.0, 56.0);
            ui.heading(title, room.cut_top(height - 14.0, 2.0), TITLE.centered());
            let [cancel, replace] = room.cut_bottom(height, 2.0).columns(10.0);
            let note = room.cut_bottom(height - 26.0, 0.0);
            self.draw_table(ui, room, context.save());
            ui.text("Your save now is kept under Old saves.", note, SMALL.color(SEPIA).centered());
            ui.button(cancel, Button::new("Cancel", Action::Close).main());
            ui.button(replace, Button::new("Replace", Action::Confirm));
        });
    }
}
