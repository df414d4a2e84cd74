//! The page of saves that have been set aside, to restore, export or delete.

use super::comparison::Comparison;
use super::transfer;
use crate::save::{Kept, Reason, Save};
use crate::shell::dialogs::{Dialog, Question};
use crate::shell::{Context, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Look, Ui};
use crate::views::page;
use crate::views::shelf::{Cards, Shelf};

const CARD_WIDTH: Length = Length::new(480.0, 330.0, 330.0);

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

struct OldSave {
    kept: Kept,
    /// What it holds, or why it cannot be read. It is read when the page is first open.
    contents: Option<Result<String, String>>,
}

#[derive(Default)]
pub struct OldSaves {
    pub is_open: bool,
    /// The latest first.
    entries: Vec<OldSave>,
    pub shelf: Shelf,
    /// The one that the player has been asked about. Another tab may change the list meanwhile.
    in_question: Option<Kept>,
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
        count(save.bestiary.len(), "monster", "monsters"),
        count(save.forge.warriors.len(), "warrior", "warriors"),
        count(save.records.feats.len(), "feat", "feats"),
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
            self.entries.push(OldSave { kept, contents });
        }
        self.is_open &= !self.entries.is_empty();
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The place of the save that an import has replaced, unless a restore has come since.
    pub fn before_latest_import(&self) -> Option<usize> {
        let was_replaced =
            |entry: &OldSave| matches!(entry.kept.reason, Reason::Import | Reason::Restore);
        let place = self.entries.iter().position(was_replaced)?;
        let kept = &self.entries[place].kept;
        if kept.reason == Reason::Import && kept.at.is_some() { Some(place) } else { None }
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

    pub fn draw(&self, ui: &mut Ui, context: &Context) {
        let make = |place: usize| self.entries[place].card(place);
        let cards = Cards { count: self.entries.len(), least_width: CARD_WIDTH, make: &make };
        let done = Block::from(Button::new("Done", OldSavesAction::Close).main());
        let body = self.shelf.block(ui.view(), cards, done.at_least_wide(Length::always(250.0)));
        page::aside(ui, "Old saves", body, context);
    }
}

impl OldSave {
    fn card<'a>(&self, place: usize) -> Block<'a> {
        let contents = match &self.contents {
            Some(Ok(brief)) => text(brief, NOTE),
            Some(Err(why)) => text(format!("Cause: {why}"), SMALL.color(WAX)),
            None => spacer(),
        };
        let button = |verb: &str, action: OldSavesAction| {
            Button::new(format!("{verb}, {}, {}", title(&self.kept), date(&self.kept)), action)
                .labelled(verb)
        };
        let is_readable = matches!(self.contents, Some(Ok(_)));
        let buttons = even_row(CLOSE)
            .with(button("Restore", OldSavesAction::AskToRestore(place)).enabled(is_readable).low())
            .with(button("Export", OldSavesAction::Export(place)).low())
            .with(button("Delete", OldSavesAction::AskToDelete(place)).look(Look::Paper).low());
        column(HAIR)
            .with(heading(title(&self.kept), LABEL))
            .with(text(date(&self.kept), SMALL.color(SEPIA)))
            .with(contents.grow())
            .with(buttons)
            .panel()
    }
}
