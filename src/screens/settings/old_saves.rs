//! The page of saves that have been set aside, to restore, export or delete.

use super::comparison::Comparison;
use super::{Setting, transfer};
use crate::save::{Kept, Reason, Save};
use crate::screens::dialogs::{Dialog, Question};
use crate::screens::header::count;
use crate::screens::shelf::{Shelf, Table, Turn};
use crate::screens::{Action, Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look, View};
use macroquad::math::{Rect, vec2};

/// A number is a place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OldSavesAction {
    Open,
    Close,
    UndoImport,
    AskToRestore(usize),
    Export(usize),
    AskToDelete(usize),
    Restore,
    Delete,
}

impl From<OldSavesAction> for Action {
    fn from(action: OldSavesAction) -> Action {
        Setting::OldSaves(action).into()
    }
}

struct Entry {
    kept: Kept,
    /// What it holds, or why it cannot be read. It is read when the page is first open.
    contents: Option<Result<String, String>>,
}

#[derive(Default)]
pub struct OldSaves {
    pub is_open: bool,
    /// The latest first.
    entries: Vec<Entry>,
    shelf: Shelf,
    /// The one that the player has been asked about. Another tab may change the list meanwhile.
    in_question: Option<Kept>,
}

fn table(view: View) -> Table {
    view.pick((2, 3), if view.upright { (1, 3) } else { (2, 1) })
}

fn title(kept: &Kept) -> &'static str {
    match kept.reason {
        Reason::Unreadable => "Could not be read",
        Reason::Update { .. } => "Before the game's update",
        Reason::Import => "Before an import",
        Reason::Restore => "Before a restore",
    }
}

fn date(kept: &Kept) -> String {
    kept.at.map_or("Kept by an earlier version, with no date".into(), |at| at.to_string())
}

fn in_brief(save: &Save) -> String {
    format!(
        "{}: {}, {}, {}",
        save.name.spoken(),
        count(save.bestiary.len(), "monster"),
        count(save.forge.warriors.len(), "warrior"),
        count(save.records.feats.len(), "feat"),
    )
}

impl OldSaves {
    /// Follows storage, which this screen or another tab may have changed.
    pub fn refresh(&mut self, context: &Context) {
        let mut before = std::mem::take(&mut self.entries);
        for kept in context.store.kept() {
            let known = before.iter_mut().find(|entry| entry.kept == kept);
            let mut contents = known.and_then(|entry| entry.contents.take());
            if contents.is_none() && self.is_open {
                contents = Some(context.store.read_kept(&kept).map(|save| in_brief(&save)));
            }
            self.entries.push(Entry { kept, contents });
        }
        self.is_open &= !self.entries.is_empty();
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The place of the save that an import has replaced, unless a restore has come since.
    pub fn before_latest_import(&self) -> Option<usize> {
        let was_replaced =
            |entry: &Entry| matches!(entry.kept.reason, Reason::Import | Reason::Restore);
        let place = self.entries.iter().position(was_replaced)?;
        let kept = &self.entries[place].kept;
        (kept.reason == Reason::Import && kept.at.is_some()).then_some(place)
    }

    pub fn turn(&mut self, turn: Turn, view: View) {
        self.shelf.turn(turn, self.entries.len(), table(view));
    }

    pub fn press(&mut self, action: OldSavesAction, context: &mut Context) {
        match action {
            OldSavesAction::Open => self.is_open = true,
            OldSavesAction::Close => self.is_open = false,
            OldSavesAction::UndoImport => {
                if let Some(place) = self.before_latest_import() {
                    self.ask_to_restore(place, context);
                }
            }
            OldSavesAction::AskToRestore(place) => self.ask_to_restore(place, context),
            OldSavesAction::Export(place) => {
                match context.store.export_kept(&self.entries[place].kept) {
                    Ok(contents) => transfer::export(&contents, context),
                    Err(why) => context.refuse(format!("Could not export: {why}")),
                }
            }
            OldSavesAction::AskToDelete(place) => self.ask_to_delete(place, context),
            OldSavesAction::Restore => {
                let Some(kept) = self.in_question.take() else { return };
                match context.store.restore(&kept) {
                    Ok(()) => {
                        self.is_open = false;
                        context.note_new_save("Back to");
                    }
                    Err(why) => transfer::refuse_to_replace(&why, context),
                }
            }
            OldSavesAction::Delete => {
                let Some(kept) = self.in_question.take() else { return };
                match context.store.delete_kept(&kept) {
                    Ok(()) => context.messages.show("The old save is deleted"),
                    Err(why) => context.refuse(format!("Could not delete it: {why}")),
                }
            }
        }
    }

    fn ask_to_restore(&mut self, place: usize, context: &mut Context) {
        let kept = &self.entries[place].kept;
        match context.store.read_kept(kept) {
            Ok(save) => {
                self.in_question = Some(kept.clone());
                let dialog = Dialog::new(Comparison::with_old_save(&save));
                context.dialogs.open(dialog.if_confirmed(OldSavesAction::Restore));
            }
            Err(why) => context.refuse(format!("It cannot be restored: {why}")),
        }
    }

    fn ask_to_delete(&mut self, place: usize, context: &mut Context) {
        let kept = &self.entries[place].kept;
        let question = Question {
            title: "Delete this old save?",
            detail: format!("{}. {}.\nIt will be gone for good.", title(kept), date(kept)),
            safe: "Keep",
            bold: "Delete",
        };
        self.in_question = Some(kept.clone());
        context.dialogs.open(Dialog::new(question).if_confirmed(OldSavesAction::Delete));
    }

    pub fn draw(&self, ui: &mut Ui, body: Rect) {
        let card = |ui: &mut Ui, rect, place: usize| self.entries[place].draw(ui, rect, place);
        let mut foot = self.shelf.draw(ui, body, self.entries.len(), table(ui.view()), &card);
        let done = foot.cut_right(ui.view().pick(250.0, foot.w), 0.0);
        ui.button(done, Button::new("Done", OldSavesAction::Close).main());
    }
}

impl Entry {
    fn draw(&self, ui: &mut Ui, rect: Rect, place: usize) {
        ui.canvas.panel(rect);
        let mut room = rect.inset(20.0, 16.0);
        let [restore, export, delete] = room.cut_bottom(46.0, 4.0).columns(6.0);
        room = room.middle(vec2(room.w, room.h.min(110.0)));
        ui.heading(title(&self.kept), room.cut_top(26.0, 0.0), LABEL);
        ui.text(&date(&self.kept), room.cut_top(20.0, 0.0), SMALL.color(SEPIA));
        match &self.contents {
            Some(Ok(brief)) => ui.paragraph(brief, room, BODY),
            Some(Err(why)) => ui.paragraph(&format!("Cause: {why}"), room, SMALL.color(WAX)),
            None => {}
        }
        let button = |verb: &str, action: OldSavesAction| {
            let name = format!("{verb}, {}, {}", title(&self.kept), date(&self.kept));
            Button::new(name, action).labelled(verb)
        };
        let is_readable = matches!(self.contents, Some(Ok(_)));
        ui.button(
            restore,
            button("Restore", OldSavesAction::AskToRestore(place)).enabled(is_readable),
        );
        ui.button(export, button("Export", OldSavesAction::Export(place)));
        ui.button(delete, button("Delete", OldSavesAction::AskToDelete(place)).look(Look::Paper));
    }
}
