//! The one stack of dialogs. While any is open, the top one gets every press, and Esc and the
//! browser's Back close it alone.

use super::Context;
use super::messages::Messages;
use crate::rules::name::Name;
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Action, Button, Input, Picture, Ui};
use std::any::Any;
use std::hash::Hash;

/// The actions that close the top dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Confirm,
    Close,
}

/// What a dialog shows. Its buttons are [`Answer`]s, or its own.
pub trait Panel {
    /// `age` is the seconds since it opened.
    fn draw(&self, ui: &mut Ui, age: f32, context: &Context);

    fn handle(&mut self, _input: &Input, _messages: &mut Messages) {}

    /// A name that the player has just typed as their own.
    fn take_new_name(&mut self) -> Option<Name> {
        None
    }

    /// A picture that the player has just asked to have as a file.
    fn take_picture_to_save(&mut self) -> Option<Picture> {
        None
    }
}

/// Whether what a dialog is about is still in the save, as it was.
type Subject = Box<dyn Fn(&Save) -> bool>;

#[must_use]
pub struct Dialog {
    panel: Box<dyn Panel>,
    if_confirmed: Option<Action>,
    otherwise: Option<Action>,
    subject: Subject,
    age: f32,
}

impl Dialog {
    pub fn new(panel: impl Panel + 'static) -> Dialog {
        Dialog {
            panel: Box::new(panel),
            if_confirmed: None,
            otherwise: None,
            subject: Box::new(|_| true),
            age: 0.0,
        }
    }

    /// The screen gets this press if the player confirms.
    pub fn if_confirmed(self, action: impl Any + Hash) -> Dialog {
        Dialog { if_confirmed: Some(Action::new(action)), ..self }
    }

    /// The screen gets this press if the dialog closes in any other way.
    pub fn otherwise(self, action: impl Any + Hash) -> Dialog {
        Dialog { otherwise: Some(Action::new(action)), ..self }
    }

    /// It closes by itself once this is false, as when another tab has moved a game on.
    pub fn only_while(self, subject: impl Fn(&Save) -> bool + 'static) -> Dialog {
        Dialog { subject: Box::new(subject), ..self }
    }
}

#[derive(Default)]
pub struct Dialogs {
    stack: Vec<Dialog>,
}

impl Dialogs {
    pub fn open(&mut self, dialog: Dialog) {
        self.stack.push(dialog);
    }

    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    /// Closes the top dialog. This and the next two return the press that the screen is to get.
    pub fn close(&mut self) -> Option<Action> {
        self.stack.pop()?.otherwise
    }

    pub fn confirm(&mut self, save: &Save) -> Option<Action> {
        let dialog = self.stack.pop()?;
        if (dialog.subject)(save) { dialog.if_confirmed } else { dialog.otherwise }
    }

    pub fn close_if_subject_is_gone(&mut self, save: &Save) -> Option<Action> {
        self.stack.pop_if(|dialog| !(dialog.subject)(save))?.otherwise
    }

    pub fn handle(&mut self, input: &Input, messages: &mut Messages) {
        if let Some(dialog) = self.stack.last_mut() {
            dialog.panel.handle(input, messages);
        }
    }

    pub fn take_new_name(&mut self) -> Option<Name> {
        self.stack.last_mut()?.panel.take_new_name()
    }

    pub fn take_picture_to_save(&mut self) -> Option<Picture> {
        self.stack.last_mut()?.panel.take_picture_to_save()
    }

    pub fn update(&mut self, seconds: f32) {
        for dialog in &mut self.stack {
            dialog.age += seconds;
        }
    }

    pub fn draw(&self, ui: &mut Ui, context: &Context) {
        for dialog in &self.stack {
            dialog.panel.draw(ui, dialog.age, context);
        }
    }
}

/// A question with two answers. Enter gives the safe one.
pub struct Question {
    pub title: &'static str,
    pub detail: String,
    pub safe: &'static str,
    pub bold: &'static str,
}

impl Panel for Question {
    fn draw(&self, ui: &mut Ui, age: f32, _context: &Context) {
        let answers = even_row(CLOSE)
            .with(Button::new(self.safe, Answer::Close).main())
            .with(Button::new(self.bold, Answer::Confirm));
        let contents = column(APART)
            .with(heading(self.title, TITLE.centered()))
            .with(text(&self.detail, BODY.centered()))
            .with(answers);
        ui.dialog(self.title, 500.0, age, contents);
    }
}
