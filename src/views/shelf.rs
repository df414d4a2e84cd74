//! A long list as pages of cards, so that a thousand entries cost no more than ten.
//!
//! It measures the cards, and a page has as many as fit.

use super::art::portrait;
use crate::rules::monster::Recipe;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Control, Geometry, Look, Sprite, Ui, View};
use macroquad::math::{Rect, Vec2, vec2};
use std::cell::Cell;

/// The tallest of so many cards sets the height of all.
const CARDS_MEASURED: usize = 16;
pub const PICTURE_CARD_WIDTH: Length = Length::new(220.0, 160.0, 160.0);
const LEAST_WINDOW_HEIGHT: Length = Length::new(140.0, 84.0, 50.0);
const LEAST_SHELF_HEIGHT: Length = Length::always(220.0);
const PAGER_WIDTH: Length = Length::always(260.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Back,
    On,
}

#[derive(Default)]
pub struct Shelf {
    page: usize,
    /// As it was last drawn.
    pages: Cell<usize>,
}

pub struct Cards<'a> {
    pub count: usize,
    /// At the usual text size.
    pub least_width: Length,
    pub make: &'a dyn Fn(usize) -> Block<'a>,
}

impl Shelf {
    /// Past either end it comes round to the other.
    pub fn turn(&mut self, turn: Turn) {
        let pages = self.pages.get().max(1);
        let step = if turn == Turn::On { 1 } else { pages - 1 };
        self.page = (self.page_on_show() + step) % pages;
    }

    fn page_on_show(&self) -> usize {
        self.page.min(self.pages.get().saturating_sub(1))
    }

    /// The cards, and below them the way to other pages and the screen's own `buttons`.
    pub fn block<'a>(&'a self, view: View, cards: Cards<'a>, buttons: Block<'a>) -> Block<'a> {
        let cards = area(move |ui, room| self.draw_cards(ui, room, &cards));
        let pager = area(|ui, room| self.draw_pager(ui, room)).at_least_high(TOUCH);
        let foot = if view.upright {
            column(CLOSE).with(pager).with(buttons)
        } else {
            wrapping_row(APART)
                .with(pager.wide(PAGER_WIDTH))
                .with(spacer())
                .with(buttons.grow_by(view.pick(1.5, 6.0)))
        };
        column(APART).with(cards.at_least_high(LEAST_SHELF_HEIGHT).grow()).with(foot)
    }

    fn draw_cards(&self, ui: &mut Ui, room: Rect, cards: &Cards) {
        let view = ui.view();
        let gap = APART.units(view);
        let text_scale = SMALL.size(view) / SMALL.in_picture().size(view);
        let fitting = |room: f32, each: f32| (((room + gap) / (each + gap)) as usize).max(1);
        let columns = fitting(room.w, cards.least_width.units(view) * text_scale);

        let width = room.cell(columns, 1, gap, 0).w;
        let mut height = 0.0_f32;
        for index in 0..cards.count.min(CARDS_MEASURED) {
            height = height.max(ui.height_of((cards.make)(index), width));
        }
        let rows = if cards.count == 0 { 1 } else { fitting(room.h, height) };

        let on_a_page = columns * rows;
        self.pages.set(cards.count.div_ceil(on_a_page));
        for place in 0..on_a_page {
            let slot = room.cell(columns, rows, gap, place);
            let index = self.page_on_show() * on_a_page + place;
            if index < cards.count {
                ui.place((cards.make)(index), slot);
            } else {
                ui.canvas.rounded(slot, 12.0, INK.with_alpha(0.3));
            }
        }
    }

    fn draw_pager(&self, ui: &mut Ui, room: Rect) {
        if self.pages.get() <= 1 {
            return;
        }
        let words = format!("Page {} of {}", self.page_on_show() + 1, self.pages.get());
        let pager = row(CLOSE)
            .with(Button::icon("Previous page", Sprite::GlyphBack, Turn::Back).look(Look::Paper))
            .with(readout(&words, BODY.color(PAPER).centered()).described(words).grow())
            .with(Button::icon("Next page", Sprite::GlyphNext, Turn::On).look(Look::Paper));
        ui.place(pager, room);
    }
}

/// A lit window for a card's picture. What is added to it stands in its top left corner.
pub fn window<'a>(paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Block<'a> {
    row(NO_GAP).at_least_high(LEAST_WINDOW_HEIGHT).behind(|ui, rect| {
        ui.canvas.rounded(rect, 8.0, NAVY);
        ui.canvas.glow(rect.center(), rect.h * 0.6, TEAL.with_alpha(0.3));
        paint(&mut ui.canvas, rect);
    })
}

/// A button with a title and a note under a window.
pub fn card<'a>(control: Control, window: Block<'a>, title: &str, note: &str) -> Block<'a> {
    column(HAIR)
        .with(window.grow())
        .with(caption(title, CAPTION.centered()).with_room_for_lines(2))
        .with(caption(note, SMALL.color(SEPIA).centered()))
        .padded(BUTTON_MARGIN, CARD_MARGIN)
        .pressable(control.look(Look::Paper))
}

pub fn monster_card<'a>(control: Control, recipe: Recipe, tag: Option<Block<'a>>) -> Block<'a> {
    let monster = recipe.build();
    let stats = format!("Hp {}   Attack {}", monster.hp(), monster.attack());
    let name = super::monster_sheet::name_for_a_card(&recipe);
    let window = window(move |canvas, rect| {
        let scale = (rect.size() / vec2(600.0, 520.0)).min_element();
        portrait::standing(canvas, &recipe, rect.at(0.5, 0.93), Vec2::splat(scale));
    });
    card(control, window.with(column(NO_GAP).with_some(tag)), &name, &stats)
}
