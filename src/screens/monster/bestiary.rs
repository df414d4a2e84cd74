//! The finished monsters, newest first.

use super::MonsterAction;
use crate::rules::monster::Base;
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Look, Sprite, Ui};
use crate::views::monster_sheet::summary;
use crate::views::page;
use crate::views::shelf::{self, Cards, PICTURE_CARD_WIDTH, Shelf};

pub fn draw(ui: &mut Ui, save: &Save, shelf: &Shelf, can_put_back: bool) {
    let monsters = &save.bestiary;
    let put_back = Button::new("Put it back", MonsterAction::PutBack).glyph(Sprite::GlyphUndo);
    let buttons = even_row(CLOSE)
        .with_if(can_put_back, put_back.look(Look::Paper))
        .with(Button::new("Make a monster", MonsterAction::Build).main());
    let make = |place: usize| {
        let index = monsters.len() - 1 - place;
        let control = Control::new(summary(&monsters[index]), MonsterAction::View(index));
        shelf::monster_card(control, monsters[index].clone(), None)
    };
    let body = if monsters.is_empty() {
        column(APART).centered().with(empty().with(buttons).at_most_wide(Length::always(460.0)))
    } else {
        shelf.block(
            ui.view(),
            Cards { count: monsters.len(), least_width: PICTURE_CARD_WIDTH, make: &make },
            buttons,
        )
    };
    page::game(ui, &format!("Bestiary ({})", monsters.len()), body);
}

fn empty<'a>() -> Block<'a> {
    let shadows = Base::MENU.map(|base| {
        picture(move |canvas, rect| {
            canvas.draw(base.sprite().within(rect).tinted(INK.with_alpha(0.25)));
        })
    });
    column(APART)
        .with(even_row(NO_GAP).with_all(shadows).at_least_high(Length::new(150.0, 110.0, 80.0)))
        .with(text("No monsters yet. Each one that you finish is kept here.", LEAD.centered()))
        .panel()
}
