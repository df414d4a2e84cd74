//! The logbook, which opens over the harbour: the relics taken, the foes met and the last runs.

mod collections;
mod entry;
mod runs;

use crate::rules::relic::{Family, Relic};
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Input, Sprite, Ui, View};
use crate::views::art::room;
use crate::views::page;
use crate::views::shelf::{Shelf, Turn};
use entry::Entry;
use strum::{Display, VariantArray};

const BOOK: Length = Length::new(52.0, 36.0, 30.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clasp {
    Open,
    Shut,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, VariantArray)]
enum Chapter {
    #[default]
    Relics,
    Foes,
    Runs,
}

#[derive(Default)]
pub struct OpenLogbook {
    chapter: Chapter,
    /// The one that was pressed last in this chapter.
    marked: Option<Entry>,
    runs: Shelf,
}

/// The way in, from the harbour.
pub fn button<'a>(view: View, save: &Save) -> Block<'a> {
    let taken = format!("{} of {}", save.met.relics.held().len(), Relic::VARIANTS.len());
    let control = Control::new(format!("Logbook, {taken} relics"), Clasp::Open);
    let words = column(NO_GAP)
        .centered()
        .with(label("Logbook", view.pick(LABEL, CAPTION)))
        .with(label(view.pick(format!("{taken} relics"), taken), SMALL));
    row(CLOSE)
        .with(icon(Sprite::Logbook, BOOK))
        .with(words)
        .padded(view.pick(APART, CARD_MARGIN), BUTTON_MARGIN)
        .pressable(control)
}

impl OpenLogbook {
    pub fn handle(&mut self, input: &Input) {
        if let Some(chapter) = input.pressed::<Chapter>() {
            self.chapter = chapter;
            self.marked = None;
        } else if let Some(entry) = input.pressed::<Entry>() {
            self.marked = Some(entry);
        } else if let Some(family) = input.pressed::<Family>() {
            self.marked = Entry::relics_of(family).first().copied();
        } else if let Some(turn) = input.pressed::<Turn>() {
            self.runs.turn(turn);
        }
    }

    pub fn draw(&self, ui: &mut Ui, save: &Save) {
        let view = ui.view();
        room::wall(&mut ui.canvas, CHART_ROOM);
        let considered = ui.attention::<Entry>().or(self.marked);
        let make = |index| runs::card(save, index);
        let chapter = match self.chapter {
            Chapter::Relics => collections::relics(view, save, considered),
            Chapter::Foes => collections::foes(view, save, considered),
            Chapter::Runs => runs::on_a_shelf(view, &self.runs, save, &make),
        };
        self.show(ui, chapter);
    }

    /// Shows a chapter under the title and the tabs.
    fn show(&self, ui: &mut Ui, chapter: Block) {
        let view = ui.view();
        let back = Button::new("Back", Clasp::Shut).glyph(Sprite::GlyphBack).main().low().hugged();
        let bar = row(CLOSE)
            .with(page::menu())
            .with(page::title("Logbook").grow())
            .with_if(!view.upright, self.tabs().grow_by(view.pick(1.0, 2.0)))
            .with_if(!view.compact, spacer().grow_by(0.8))
            .with(back);
        let body = column(APART).with_if(view.upright, self.tabs()).with(chapter.grow());
        page::show(ui, &format!("Logbook: {}", self.chapter), bar, body);
    }

    fn tabs<'a>(&self) -> Block<'a> {
        row(CLOSE).with_all(Chapter::VARIANTS.iter().map(|&chapter| {
            let tab = Button::new(chapter.to_string(), chapter);
            tab.chosen(chapter == self.chapter).low().grow()
        }))
    }
}
