//! A long list as pages of cards, so that a thousand entries cost no more than ten.

use super::art::portrait;
use super::header::SQUARE;
use super::{Action, Ui};
use crate::rules::monster::Recipe;
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite, View};
use macroquad::math::{Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Back,
    On,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Shelf {
    page: usize,
}

/// Columns and rows.
pub type Table = (usize, usize);

/// The table for cards with a picture.
pub fn cards(view: View) -> Table {
    view.pick((5, 2), if view.upright { (2, 3) } else { (4, 1) })
}

fn page_count(entries: usize, (columns, rows): Table) -> usize {
    entries.div_ceil(columns * rows).max(1)
}

impl Shelf {
    /// Past either end it comes round to the other.
    pub fn turn(&mut self, turn: Turn, entries: usize, table: Table) {
        let count = page_count(entries, table);
        self.page =
            (self.page.min(count - 1) + if turn == Turn::On { 1 } else { count - 1 }) % count;
    }

    /// Calls `card` for each entry on the page. Returns room at the foot for the screen's buttons.
    pub fn draw(
        self,
        ui: &mut Ui,
        mut body: Rect,
        entries: usize,
        table: Table,
        card: &dyn Fn(&mut Ui, Rect, usize),
    ) -> Rect {
        let (view, count) = (ui.view(), page_count(entries, table));
        let (page, (columns, rows)) = (self.page.min(count - 1), table);
        let mut foot = body.cut_bottom(52.0, 10.0);
        let mut pager =
            if view.upright { body.cut_bottom(SQUARE, 8.0) } else { foot.cut_left(240.0, 10.0) };
        for place in 0..columns * rows {
            let slot = body.cell(columns, rows, view.pick(16.0, 8.0), place);
            match page * columns * rows + place {
                index if index < entries => card(ui, slot, index),
                _ => ui.canvas.rounded(slot, 12.0, INK.with_alpha(0.3)),
            }
        }
        if count > 1 {
            let back = Button::icon("Previous page", Sprite::GlyphBack, Turn::Back);
            ui.button(pager.cut_left(SQUARE, 4.0), back.look(Look::Paper));
            let on = Button::icon("Next page", Sprite::GlyphNext, Turn::On);
            ui.button(pager.cut_right(SQUARE, 4.0), on.look(Look::Paper));
            ui.text(&format!("Page {} of {count}", page + 1), pager, BODY.color(PAPER).centered());
        }
        let width = foot.w.min(720.0);
        foot.cut_right(width, 0.0)
    }
}

/// A button with a title and a note under a window, which is returned to draw in.
pub fn card(ui: &mut Ui, rect: Rect, control: Control<Action>, title: &str, note: &str) -> Rect {
    let (face, ink) = ui.blank_button(rect, control, Look::Paper);
    let (canvas, mut room) = (&mut ui.canvas, face.inset(9.0, 9.0));
    canvas.text(note, room.cut_bottom(18.0, 0.0), SMALL.color(SEPIA).centered());
    let words = room.cut_bottom(canvas.view.pick(48.0, 36.0), 2.0);
    canvas.paragraph(title, words, LABEL.sized(19.0).color(ink).centered());
    canvas.rounded(room, 8.0, NAVY);
    canvas.glow(room.center(), room.h * 0.6, TEAL.with_alpha(0.3));
    room
}

pub fn monster_card(ui: &mut Ui, rect: Rect, control: Control<Action>, recipe: &Recipe) -> Rect {
    let monster = recipe.build();
    let stats = format!("Hp {}   Attack {}", monster.hp(), monster.attack());
    let window = card(ui, rect, control, &recipe.short_name(), &stats);
    let scale = (window.size() / vec2(600.0, 520.0)).min_element();
    portrait::standing(&mut ui.canvas, recipe, window.at(0.5, 0.93), Vec2::splat(scale));
    window
}
