//! Exporting the save as a file, importing one, and undoing that.

use super::Setting;
use crate::platform;
use crate::save::{Save, format};
use crate::screens::{Action, Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look};
use macroquad::math::{Rect, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TransferAction {
    Export,
    Import,
    Replace,
    Cancel,
    Undo,
}

impl From<TransferAction> for Action {
    fn from(action: TransferAction) -> Action {
        Setting::Transfer(action).into()
    }
}

#[derive(Default)]
pub struct Transfer {
    /// A file that has been read and waits for the player's word, and for how long.
    offered: Option<(Save, f32)>,
    /// What the latest import replaced.
    replaced: Option<Save>,
    /// That has been brought back, so `replaced` is now the imported save.
    is_undone: bool,
}

impl Transfer {
    pub fn new(context: &Context) -> Transfer {
        Transfer { offered: None, replaced: context.store.before_import(), is_undone: false }
    }

    pub fn is_asking(&self) -> bool {
        self.offered.is_some()
    }

    pub fn press(&mut self, action: TransferAction, context: &mut Context) {
        let offered = self.offered.take().map(|offered| offered.0);
        match action {
            TransferAction::Export => {
                context.store.refresh();
                match platform::export(&format::write(context.save())) {
                    Ok(name) => context.messages.show(format!("Exported as {name}")),
                    Err(why) => context.refuse(format!("Could not export: {why}")),
                }
            }
            TransferAction::Import => platform::ask_for_file(),
            TransferAction::Replace => self.replace(offered, false, context),
            TransferAction::Undo => self.replace(self.replaced.clone(), !self.is_undone, context),
            TransferAction::Cancel => {}
        }
    }

    fn replace(&mut self, save: Option<Save>, is_undo: bool, context: &mut Context) {
        let Some(save) = save else { return };
        match context.replace_save(save) {
            Ok(old) => {
                if old != *context.save() {
                    (self.replaced, self.is_undone) = (Some(old), is_undo);
                }
                let verb = if is_undo { "Back to" } else { "Imported" };
                context.messages.show(format!("{verb} {}'s save", context.save().name.spoken()));
            }
            Err(why) => context.refuse(format!("Nothing was changed: {why}")),
        }
    }

    pub fn update(&mut self, seconds: f32, context: &mut Context) {
        self.offered.iter_mut().for_each(|offered| offered.1 += seconds);
        match context.file.take().map(|file| format::read_import(&file?)) {
            Some(Ok(save)) if *context.save() == Save::default() => {
                self.replace(Some(save), false, context)
            }
            Some(Ok(save)) => self.offered = Some((save, 0.0)),
            Some(Err(why)) => context.refuse(format!("That file was not imported: {why}")),
            None => {}
        }
    }

    pub fn draw_buttons(&self, ui: &mut Ui, mut room: Rect, context: &Context) {
        let [export, import] = room.cut_top(ui.view().pick(60.0, 48.0), 8.0).columns(8.0);
        ui.button(export, Button::new("Export save", TransferAction::Export));
        ui.button(import, Button::new("Import save", TransferAction::Import));
        if self.replaced.is_some() {
            let rect = room.cut_right(import.w, 8.0);
            ui.button(
                rect.middle(import.size()),
                Button::new(
                    if self.is_undone { "Redo import" } else { "Undo import" },
                    TransferAction::Undo,
                )
                .look(Look::Paper),
            );
        }
        let saving =
            context.store.trouble().unwrap_or("Everything is saved on this device as you play.");
        ui.paragraph(saving, room, SMALL.color(SEPIA).centered());
    }

    pub fn draw_question(&self, ui: &mut Ui, context: &Context) {
        let Some((offered, age)) = &self.offered else { return };
        let (title, now) = ("Replace your save?", context.save());
        ui.dialog(title, vec2(520.0, 470.0), *age, |ui, mut room| {
            let height = (room.h * 0.14).clamp(46.0, 56.0);
            ui.heading(title, room.cut_top(height - 14.0, 2.0), TITLE.centered());
            let [cancel, replace] = room.cut_bottom(height, 2.0).columns(10.0);
            let note = room.cut_bottom(height - 26.0, 0.0);
            compare(ui, room, now, offered);
            ui.text("This can be undone.", note, SMALL.color(SEPIA).centered());
            ui.button(cancel, Button::new("Cancel", TransferAction::Cancel).main());
            ui.button(replace, Button::new("Replace", TransferAction::Replace));
        });
    }
}

/// A table of what each save holds. A count that would fall is red, and says by how much.
fn compare(ui: &mut Ui, room: Rect, now: &Save, file: &Save) {
    let draw_row = |ui: &mut Ui, index: usize, [what, now, file]: [&str; 3], color| {
        let row = room.cell(1, 9, 0.0, index);
        if index % 2 == 1 {
            ui.canvas.rounded(row, 7.0, TAN);
        }
        let mut cells = row.inset(8.0, 0.0);
        ui.canvas.text(what, cells.cut_left(cells.w * 0.42, 4.0), BODY.color(SEPIA));
        let [left, right] = cells.columns(6.0);
        let style = if index == 0 { LABEL } else { BODY }.centered();
        ui.canvas.text(now, left, style);
        ui.canvas.text(file, right, style.color(color));
        if index > 0 {
            ui.describe(format!("{what}: {now} now, {file} in the file"), row);
        }
    };
    draw_row(ui, 0, ["", "Now", "The file"], INK);
    draw_row(ui, 1, ["Name", now.name.spoken(), file.name.spoken()], INK);
    for (index, ((what, now), (_, file))) in (2..).zip(now.counts().into_iter().zip(file.counts()))
    {
        let what = what[..1].to_ascii_uppercase() + &what[1..];
        let (file, color) = if file < now {
            (format!("{file} (-{})", now - file), WAX)
        } else {
            (file.to_string(), INK)
        };
        draw_row(ui, index, [&what, &now.to_string(), &file], color);
    }
}
