//! Exporting the save as a file, importing one, and undoing that.

use super::Setting;
use crate::platform;
use crate::save::{Save, format};
use crate::screens::header::Question;
use crate::screens::{Action, Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look};
use macroquad::math::Rect;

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
}

impl Transfer {
    pub fn new(context: &Context) -> Transfer {
        Transfer { offered: None, replaced: context.store.before_import() }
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
            TransferAction::Replace => self.replace(offered, "Imported", context),
            TransferAction::Undo => self.replace(self.replaced.clone(), "Back to", context),
            TransferAction::Cancel => {}
        }
    }

    fn replace(&mut self, save: Option<Save>, verb: &str, context: &mut Context) {
        let Some(save) = save else { return };
        match context.replace_save(save) {
            Ok(old) => {
                if old != *context.save() {
                    self.replaced = Some(old);
                }
                context.messages.show(format!("{verb} {}", context.save().summary()));
            }
            Err(why) => context.refuse(format!("Nothing was changed: {why}")),
        }
    }

    pub fn update(&mut self, seconds: f32, context: &mut Context) {
        self.offered.iter_mut().for_each(|offered| offered.1 += seconds);
        match context.file.take().map(|file| format::read_import(&file?)) {
            Some(Ok(save)) if *context.save() == Save::default() => {
                self.replace(Some(save), "Imported", context)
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
                Button::new("Undo import", TransferAction::Undo).look(Look::Paper),
            );
        }
        let saving =
            context.store.trouble().unwrap_or("Everything is saved on this device as you play.");
        ui.paragraph(saving, room, SMALL.color(SEPIA).centered());
    }

    pub fn draw_question(&self, ui: &mut Ui, context: &Context) {
        let Some((offered, age)) = &self.offered else { return };
        let detail = &format!(
            "You now have {}.\nThe file has {}.\nThis can be undone.",
            context.save().summary(),
            offered.summary()
        );
        let (safe, bold) = (
            ("Cancel", TransferAction::Cancel.into()),
            ("Replace", TransferAction::Replace.into()),
        );
        Question { title: "Replace your save?", detail, safe, bold }.draw(ui, *age);
    }
}
