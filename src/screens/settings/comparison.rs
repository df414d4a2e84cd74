//! The question before any save takes the place of the one in use, with a table of what each holds.

use crate::rules::name::Name;
use crate::save::{Count, Save};
use crate::shell::Context;
use crate::shell::dialogs::{Answer, Panel};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Ui};
use macroquad::color::{BLANK, Color};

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
    fn table<'a>(&self, now: &Save) -> Block<'a> {
        let mut rows = vec![self.line("Name", now.name.spoken(), self.name.spoken(), INK)];
        for (now, other) in now.counts().iter().zip(&self.counts) {
            let what = now.what[..1].to_ascii_uppercase() + &now.what[1..];
            let mut number = other.number.to_string();
            let mut color = INK;
            if other.number < now.number {
                number += &format!(" (-{})", now.number - other.number);
                color = WAX;
            }
            rows.push(self.line(&what, &now.number.to_string(), &number, color));
        }
        let headings = cells(
            "",
            caption("Now", CAPTION.centered()),
            caption(self.heading, CAPTION.centered()),
        );
        let mut table = column(NO_GAP).with(headings.plate(BLANK));
        for (index, row) in rows.into_iter().enumerate() {
            table = table.with(row.plate(if index % 2 == 0 { TAN } else { BLANK }));
        }
        table
    }

    fn line<'a>(&self, what: &str, now: &str, other: &str, color: Color) -> Block<'a> {
        let place = self.heading.to_ascii_lowercase();
        cells(what, caption(now, BODY.centered()), caption(other, BODY.color(color).centered()))
            .described(format!("{what}: {now} now, {other} in {place}"))
    }
}

fn cells<'a>(what: &str, now: Block<'a>, other: Block<'a>) -> Block<'a> {
    row(HAIR)
        .with(caption(what, BODY.color(SEPIA)).grow_by(1.5))
        .with(now.grow())
        .with(other.grow())
}

impl Panel for Comparison {
    fn draw(&self, ui: &mut Ui, age: f32, context: &Context) {
        let title = "Replace your save?";
        let fate = if context.store.is_blocked() {
            text("Your save now will be lost. Export it first.", SMALL.color(WAX).centered())
        } else {
            text(
                "Settings are replaced too. Your save is kept under Old saves.",
                SMALL.color(SEPIA).centered(),
            )
        };
        let answers = even_row(CLOSE)
            .with(Button::new("Cancel", Answer::Close).main())
            .with(Button::new("Replace", Answer::Confirm));
        let contents = column(CLOSE)
            .with(heading(title, TITLE.centered()))
            .with(self.table(context.save()))
            .with(fate)
            .with(answers);
        ui.dialog(title, 520.0, age, contents);
    }
}
