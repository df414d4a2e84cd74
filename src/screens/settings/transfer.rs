//! Exporting the save as a file, importing one, and undoing that.

use super::comparison::Comparison;
use super::old_saves::{OldSaves, OldSavesAction};
use crate::platform::{self, Durability};
use crate::save::{Save, format};
use crate::shell::Context;
use crate::shell::dialogs::Dialog;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Look};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TransferAction {
    Export,
    Import,
    Replace,
}

#[derive(Default)]
pub struct Transfer {
    /// A file that has been read and waits for the player's word.
    offered: Option<Save>,
}

pub fn export(contents: &[u8], context: &mut Context) {
    match platform::export(contents) {
        Ok(name) => context.messages.show(format!("Exported as {name}")),
        Err(why) => context.refuse(format!("Could not export: {why}")),
    }
}

/// Says why a save could not take this one's place, and what may help.
pub fn refuse_to_replace(why: &str, context: &mut Context) {
    let has_old_saves = !context.store.kept().is_empty();
    let advice = if has_old_saves && why.contains("full") {
        ". Delete an old save to make room"
    } else {
        ""
    };
    context.refuse(format!("Nothing was changed: {why}{advice}"));
}

impl Transfer {
    pub fn press(&mut self, action: TransferAction, context: &mut Context) {
        match action {
            TransferAction::Export => {
                context.store.refresh();
                export(format::write_export(context.save()).as_bytes(), context);
            }
            TransferAction::Import => platform::ask_for_file(),
            TransferAction::Replace => {
                let Some(save) = self.offered.take() else { return };
                match context.store.import(save) {
                    Ok(()) => context.note_new_save("Imported"),
                    Err(why) => refuse_to_replace(&why, context),
                }
            }
        }
    }

    /// Takes a file that has been chosen.
    pub fn receive(&mut self, file: Result<Vec<u8>, String>, context: &mut Context) {
        let save = match file.and_then(|bytes| format::read_import(&bytes)) {
            Ok(save) => save,
            Err(why) => return context.refuse(format!("That file was not imported: {why}")),
        };
        let comparison = Comparison::with_file(&save);
        self.offered = Some(save);
        context.store.refresh();
        if *context.save() == Save::default() {
            self.press(TransferAction::Replace, context);
        } else {
            context.dialogs.open(Dialog::new(comparison).if_confirmed(TransferAction::Replace));
        }
    }
}

pub fn block<'a>(old_saves: &OldSaves, context: &Context) -> Block<'a> {
    let files = even_row(CLOSE)
        .with(Button::new("Export save", TransferAction::Export))
        .with(Button::new("Import save", TransferAction::Import));
    let list = Button::new(format!("Old saves ({})", old_saves.count()), OldSavesAction::Open);
    let undo = Button::new("Undo import", OldSavesAction::UndoImport);
    let kept = even_row(CLOSE)
        .with(list.look(Look::Paper))
        .with_if(old_saves.before_latest_import().is_some(), undo.look(Look::Paper));
    let state = match context.store.trouble() {
        Some(trouble) => text(trouble, SMALL.color(WAX).centered()),
        None => text(safety(context.store.durability()), SMALL.color(SEPIA).centered()),
    };
    column(CLOSE).with(files).with_if(old_saves.count() > 0, kept).with(state)
}

fn safety(durability: Durability) -> &'static str {
    match durability {
        Durability::OnDisk => "Saved on this computer as you play. Export a copy to keep it safe.",
        Durability::Persistent => {
            "Saved in this browser, until its site data is cleared. Export a copy to keep it safe."
        }
        Durability::Evictable => {
            "This browser may delete the save after a week away. Export a copy, or install the game, to keep it safe."
        }
    }
}
